op: sqrt
summary: The square root of x, correctly rounded. That of a negative number is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: sqrt(x)

examples:
  - {x: "float32 [4, 2, -0.0, -1, inf]", result: "float32 [2, 1.4142135, -0.0, nan, inf]"}
  - {x: "bfloat16 2", result: "bfloat16 1.4140625"}
