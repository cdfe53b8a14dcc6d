"""The stored formats: result.json and the baseline."""
