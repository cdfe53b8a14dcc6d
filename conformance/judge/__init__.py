"""Compare outcomes with the reference, reduce failures and name their causes."""
