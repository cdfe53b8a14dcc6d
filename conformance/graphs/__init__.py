"""Graphs of several ops: grow them, judge them, shrink them, and tell their faults from those of single steps."""
