"""result.json: its model, and how two are merged or compared."""
