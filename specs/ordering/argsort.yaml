op: argsort
summary: The indices that put x in order along an axis. Equal elements keep the order that they had.
operands:
  x: {dtypes: all, shape: "[..., n]"}
attributes: {axis: axis, descending: flag}
shape: x
dtype: int64
let:
  is_tiny: abs(x) < smallest_normal # it may be taken for zero
  # What is put in order, in which -0.0 is below 0.0 and a NaN is beyond the infinity of its sign.
  nan_key: where(nan_rank == "by-sign", x, where(nan_rank == "least", -nan, where(nan_rank == "last" and descending, -nan, nan)))
  key: where(floating, where(isnan(x), nan_key, where(zero_rank == "equal" and x == 0, 0, x)), x)
  order: where(descending, descending(key), ascending(key))
  opposite: where(descending, ascending(key), descending(key))
  is_like_best: key[result] == key[order[i]] or isnan(key[result]) and isnan(key[order[i]])
  is_valid: distinct(result[p] for p in n) and 0 <= result < n and is_like_best
value: order[i]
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
    probe: {x: "float32 [0, -0.0]"}
  - rule: ties
    says: Several elements are equal, so the dialect says in which order they come.
    when: not distinct(key)
    options:
      first: order[i]
      last: opposite[n - 1 - i]
      any: where(is_valid, result, order[i])
examples:
  - {x: "int8 [2, 1, 2, 1]", result: "int64 [1, 3, 0, 2]"}
  - {x: "int8 [2, 1, 2, 1]", descending: true, result: "int64 [0, 2, 1, 3]"}
  - {x: "float32 [nan, inf, -1]", dialect: numpy, descending: true, result: "int64 [1, 2, 0]"}
