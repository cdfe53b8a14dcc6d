"""Turn a plain Python function into the spec of an op, by tracing it into steps."""
