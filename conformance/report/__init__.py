"""One file per output format. Each reads the result and nothing else."""
