op: flip
aliases: [reverse]
summary: x in reverse order along an axis.
operands:
  x: {dtypes: all, shape: "[..., n]"}
presumed: bool
attributes: {axis: axis}
shape: x
dtype: x
value: x[n - 1 - i]
examples:
  - {x: "int8 [[1, 2], [3, 4]]", axis: 0, result: "int8 [[3, 4], [1, 2]]"}
