"""The files of known faults and saved calls: read them, and record a run in them."""
