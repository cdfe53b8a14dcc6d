"""Load and check specs and dialects."""
