"""The Python API, which `conformance` exports."""
