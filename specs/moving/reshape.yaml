op: reshape
summary: The elements of x, in row-major order, in another shape. One entry of that may be -1, for the rest.
operands:
  x: {dtypes: all, shape: "[*n]"}
presumed: bool
attributes: {shape: reshaping}
shape: "[*n]"
dtype: x
value: x[i]
examples:
  - {x: "int8 [[1, 2, 3], [4, 5, 6]]", shape: [3, -1], result: "int8 [[1, 2], [3, 4], [5, 6]]"}
  - {x: "bool [[true]]", shape: [], result: "bool true"}
  - {x: "int8 [1, 2, 3]", shape: [2, -1], result: refused}
