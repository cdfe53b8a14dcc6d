"""Differential conformance testing for tensor ops."""

__version__ = "0.1.0"
