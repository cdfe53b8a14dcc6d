op: concat
aliases: [concatenate, cat]
summary: x followed by y along an axis.
operands:
  x: {dtypes: all, shape: "[*batch, n]"}
  y: {dtypes: all, shape: "[*batch, m]"}
presumed: bool
attributes: {axis: axis}
shape: "[*batch, n + m]"
dtype: promote(x, y)
value: where(i < n, x[i], y[i - n])
examples:
  - {x: "int8 [[1, 2]]", y: "int8 [[3, 4], [5, 6]]", axis: 0, result: "int8 [[1, 2], [3, 4], [5, 6]]"}
  - {x: "int8 [-1]", y: "uint8 [255]", result: "int16 [-1, 255]"}
  - {x: "int8 [[1, 2]]", y: "int8 [[3]]", axis: 0, result: refused}
