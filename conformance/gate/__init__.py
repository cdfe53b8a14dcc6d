"""Whether anything got worse than the baseline says: by evidence, whatever the diagnosis."""
