"""Manifests, the worker protocol and worker processes."""
