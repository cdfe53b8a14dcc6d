"""Standalone scripts that show a finding."""
