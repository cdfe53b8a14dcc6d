# The standard says how a Python scalar becomes a float. A family that does not may do it in these ways too.
extends: array-api
rules:
  scalar-rounding: either
  out-of-range-scalar: open
