op: tile
summary: The whole of x, so many times along each axis.
operands:
  x: {dtypes: all, shape: "[*n]"}
presumed: bool
attributes:
  repeats: {type: integer, min: 0, max: 4, per_axis: true, default: 1}
shape: "[*(n * repeats)]"
dtype: x
value: x[i % n]
examples:
  - {x: "int8 [[1, 2]]", repeats: [2, 2], result: "int8 [[1, 2, 1, 2], [1, 2, 1, 2]]"}
  - {x: "int8 [1, 2]", repeats: [0], result: "int8 []"}
