"""The vocabulary that every layer shares: dtypes, layouts, cases and their text form."""
