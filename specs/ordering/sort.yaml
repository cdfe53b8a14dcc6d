op: sort
summary: x in order along an axis. Equal elements keep the order that they had.
operands:
  x: {dtypes: all, shape: "[..., n]"}
attributes: {axis: axis, descending: flag}
shape: x
dtype: x
let:
  is_tiny: abs(x) < smallest_normal # it may be taken for zero
  # What is put in order, in which -0.0 is below 0.0 and a NaN is beyond the infinity of its sign.
  nan_key: where(nan_rank == "by-sign", x, where(nan_rank == "least", -nan, where(nan_rank == "last" and descending, -nan, nan)))
  key: where(floating, where(isnan(x), nan_key, where(zero_rank == "equal" and x == 0, 0, x)), x)
  order: where(descending, descending(key), ascending(key))
  best: x[order[i]]
  has_own_zeros: >-
    how_many(result[p] == 0 and signbit(result[p]) for p in n) <= how_many(x == 0 and signbit(x), n)
    and how_many(result[p] == 0 and not signbit(result[p]) for p in n) <= how_many(x == 0 and not signbit(x), n)
value: best
special:
  - rule: nan-rank
    says: NaN is unordered, so the dialect says where it goes. It goes there wherever it stood.
    dtypes: floating
    when: any(isnan(x))
    ways: [greatest, last, least, by-sign]
    probe: {x: "float32 [1, nan, 3, -nan]", descending: true}
  - rule: zero-rank
    says: The two zeros are equal, so the dialect says whether their signs put them in order.
    dtypes: floating
    when: any(is_tiny and signbit(x)) and any(is_tiny and not signbit(x))
    ways: [equal, by-sign]
  - rule: tied-zeros
    says: Only the zeros show whether equal elements keep their order, so the dialect says whether they must.
    dtypes: floating
    when: best == 0
    options:
      first: best
      any: where(result == 0 and has_own_zeros, result, best)
examples:
  - {x: "int8 [[3, 1], [2, 4]]", axis: 0, descending: true, result: "int8 [[3, 4], [2, 1]]"}
  - {x: "float32 [nan, 0, inf, -0.0, -1]", result: ["float32 [-1, 0, -0.0, inf, nan]", "float32 [-1, -0.0, 0, inf, nan]"]}
