op: sigmoid
aliases: expit logistic
summary: The logistic function of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: 1 / (1 + exp(-x))

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  # As in (1 + tanh(x / 2)) / 2, which keeps only absolute accuracy. In 16 bits, it is still float32's.
  absolute: where(x < 0, 4 * min(epsilon, 1.1920929e-7), 0)
  dtypes: {"float16, bfloat16": {ulps: 3}}

examples:
  - {x: "float32 [1, 0, -20, 100, -inf]", result: "float32 [0.7310586, 0.5, 2.0611537e-09, 1, 0]"}
