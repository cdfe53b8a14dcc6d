op: atan2
aliases: arctan2
summary: The angle of the point whose ordinate is x and whose abscissa is y, from -pi to pi.

operands:
  x: {dtypes: floating, forms: [tensor, scalar]}
  y: {dtypes: floating, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: atan2(x, y)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: Along the positive axis, the angle is a zero with the sign of x.
    when: x == 0 and not signbit(y) and not isnan(y) or isfinite(x) and y == inf
    options:
      exact: nearest(atan2(x, y))
      approximate: atan2(x, y)

examples:
  - {x: "float32 [1, 0, -0.0, -0.0, inf]", y: "float32 [2, -1, -1, 1, inf]", result: "float32 [0.4636476, 3.1415927, -3.1415927, -0.0, 0.7853982]"}
