op: reduce_mean
summary: The mean of x along some axes, or along all of them. That of no elements is NaN.
operands:
  x: {dtypes: floating}
attributes: {axis: axes, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: x
value: sum(x + 0) / count(x) # `+ 0` is a step, so a kernel may round each term, as a running mean does
examples:
  - {x: "float32 [[1, 2], [3, 5]]", axis: 0, result: "float32 [2, 3.5]"}
  - {x: "float16 [60000, 60000]", result: "float16 60000"}
  - {x: "float32 []", result: "float32 nan"}
