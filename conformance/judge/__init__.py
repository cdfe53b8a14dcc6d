"""Make calls, compare what comes back with the reference, and measure the error."""
