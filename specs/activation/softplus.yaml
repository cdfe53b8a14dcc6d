op: softplus
summary: The logarithm of 1 plus the exponential of x, with no overflow on the way.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: max(x, 0) + log1p(exp(-abs(x)))

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  # As in log(1 + exp(x)), which keeps only absolute accuracy. In 16 bits, it is still float32's.
  absolute: where(x < 0, 4 * min(epsilon, 1.1920929e-7), 0)
  dtypes: {"float16, bfloat16": {ulps: 3}}

examples:
  - {x: "float32 [1, 0, -20, 1000, -inf]", result: "float32 [1.3132616, 0.6931472, 2.0611537e-09, 1000, 0]"}
