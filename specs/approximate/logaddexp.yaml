op: logaddexp
summary: The logarithm of the sum of the exponentials of x and y, with no overflow on the way.

operands:
  x: {dtypes: floating, forms: [tensor, scalar]}
  y: {dtypes: floating, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
let:
  rest: log1p(exp(where(x == y, 0, -abs(x - y))))
value: max(x, y) + rest

accuracy:
  ulps: 8
  input_ulps: {x: 2, y: 2}
  # The two terms cancel where the result is near zero, and the second may underflow.
  absolute: where(max(x, y) < 0, 8 * epsilon * rest, 0) + where(rest < smallest_normal, rest, 0)
  dtypes: {"float16, bfloat16": {ulps: 3}}

examples:
  - {x: "float32 [1, 1000, -inf, -inf, inf]", y: "float32 [2, 1000, 3, -inf, inf]", result: "float32 [2.3132617, 1000.6932, 3, -inf, inf]"}
