op: exp
summary: e to the power of x, within the accuracy of the primitive.
operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: exp(x)
special:
  - rule: exact-points
    says: The exponential of a zero is 1, that of -inf is 0.0 and that of inf is inf, unless the dialect promises less.
    when: x == 0 or isinf(x)
    options:
      exact: where(x == 0, 1, where(x > 0, x, 0))
      approximate: exp(x)
examples:
  - {x: "float32 [1, -1, 0, -inf, inf, nan]", result: "float32 [2.7182817, 0.36787945, 1, 0, inf, nan]"}
  - {x: "float16 [11, 12]", result: "float16 [59870, inf]"}
  - {x: "float64 -745", result: "float64 5e-324"}
