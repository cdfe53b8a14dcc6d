op: tril
summary: Each matrix of x with zeros above a diagonal, which lies k places to the right of the main one.
operands:
  x: {dtypes: all, shape: "[..., m, n]"}
presumed: bool
attributes:
  k: {type: integer, min: -m - 1, max: n + 1, also: [n - 1, 1 - m, 2147483647, -2147483648, 4294967297]}
shape: x
dtype: x
value: where(j - i <= k, x[i, j], 0)
typical:
  - {m: 128, n: 128}
  - {m: 7, n: 135, k: 128}
examples:
  - {x: "float32 [[1, nan, inf], [4, 5, -6]]", result: "float32 [[1, 0, 0], [4, 5, 0]]"}
  - {x: "int8 [[1, 2], [3, 4]]", k: -1, result: "int8 [[0, 0], [3, 0]]"}
