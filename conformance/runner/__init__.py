"""Plan a run, spread its units over processes and assemble the result."""
