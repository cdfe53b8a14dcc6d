op: broadcast_to
aliases: [expand]
summary: x repeated along new leading axes, and along those where it has one element.
operands:
  x: {dtypes: all, shape: "[*n]"}
presumed: bool
attributes: {shape: broadcasting}
shape: "[*n]"
dtype: x
value: x[i]
examples:
  - {x: "int8 [[1], [2]]", shape: [1, 2, 2], result: "int8 [[[1, 1], [2, 2]]]"}
  - {x: "int8 [1, 2]", shape: [1], result: refused}
