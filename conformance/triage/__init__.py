"""Sort a run's failures into causes, so that no fault hides another."""
