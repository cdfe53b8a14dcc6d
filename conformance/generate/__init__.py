"""The sources of cases: the edge grid, Hypothesis and exhaustive sweeps."""
