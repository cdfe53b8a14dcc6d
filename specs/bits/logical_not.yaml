op: logical_not
summary: Whether x is false.

operands:
  x: {dtypes: bool}
shape: x
dtype: bool
value: not x

examples:
  - {x: "bool [true, false]", result: "bool [false, true]"}
