op: logical_and
summary: Whether both x and y are true.

operands:
  x: {dtypes: bool, forms: [tensor, scalar]}
  y: {dtypes: bool, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: bool
value: x and y

examples:
  - {x: "bool [true, true, false]", y: "bool [true, false, false]", result: "bool [true, false, false]"}
