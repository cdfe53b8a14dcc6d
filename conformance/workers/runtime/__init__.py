"""Files that run in a backend's own environment: Python 3.7 or later, NumPy, and nothing of the engine."""
