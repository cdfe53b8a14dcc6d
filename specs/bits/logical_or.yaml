op: logical_or
summary: Whether x or y is true.

operands:
  x: {dtypes: bool, forms: [tensor, scalar]}
  y: {dtypes: bool, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: bool
value: x or y

examples:
  - {x: "bool [true, true, false]", y: "bool [true, false, false]", result: "bool [true, true, false]"}
