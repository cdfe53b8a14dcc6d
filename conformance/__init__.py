"""Differential conformance testing for tensor ops."""
