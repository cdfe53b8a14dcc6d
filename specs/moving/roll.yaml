op: roll
summary: x with each element moved `shift` places on along an axis. Those that pass one end come in at the other.
operands:
  x: {dtypes: all, shape: "[..., n]"}
presumed: bool
attributes:
  shift: {type: integer, min: -n - 1, max: n + 1, also: [n, -n, 2 * n + 1, -2 * n - 1, 2147483647, -4294967297], default: 1}
  axis: axis
shape: x
dtype: x
value: x[(i - shift) % n]
examples:
  - {x: "int8 [1, 2, 3]", shift: 1, result: "int8 [3, 1, 2]"}
  - {x: "int8 [1, 2, 3]", shift: -4, result: "int8 [2, 3, 1]"}
