op: top_k
aliases: [topk]
summary: The k greatest elements of x along an axis, the greatest first, and their indices.
operands:
  x: {dtypes: real, shape: "[..., n]"}
attributes:
  k: {type: integer, min: 0, max: n + 1, also: [n, "min(n, 5)", "min(n, 50)"], default: 1}
  axis: axis
shape: "[..., k]"
let:
  is_tiny: abs(x) < smallest_normal # it may be taken for zero
  # What is put in order, in which -0.0 is below 0.0 and a NaN is beyond the infinity of its sign.
  nan_key: where(nan_rank == "by-sign", x, where(nan_rank == "least", -nan, where(nan_rank == "last", -nan, nan)))
  key: where(floating, where(isnan(x), nan_key, where(zero_rank == "equal" and x == 0, 0, x)), x)
  order: descending(key)
  best: x[order[i]]
  has_own_zeros: >-
    how_many(result[p] == 0 and signbit(result[p]) for p in k) <= how_many(x == 0 and signbit(x), n)
    and how_many(result[p] == 0 and not signbit(result[p]) for p in k) <= how_many(x == 0 and not signbit(x), n)
  is_like_best: key[result] == key[order[i]] or isnan(key[result]) and isnan(key[order[i]])
  is_valid: distinct(result[p] for p in k) and 0 <= result < n and is_like_best
results:
  values:
    dtype: x
    value: best
    special:
      - rule: tied-zeros
        says: Only the zeros show which of several equal elements was taken, so the dialect says whether that is fixed.
        dtypes: floating
        when: best == 0
        default: any
        options:
          first: best
          any: where(result == 0 and has_own_zeros, result, best)
  indices:
    dtype: int64
    value: order[i]
    special:
      - rule: ties
        says: Several elements are equal, so the dialect says in which order they come.
        when: not distinct(key)
        default: any
        options:
          first: order[i]
          any: where(is_valid, result, order[i])
        probe: {x: "float32 [1, 2, 2, 1, 2]", k: 4}
special:
  - rule: too-few
    says: The axis has fewer than k elements, so the dialect says whether the call is refused.
    when: k > n
    default: open
  - rule: nan-rank
    says: NaN is unordered, so the dialect says where it goes. It goes there wherever it stood.
    dtypes: floating
    when: any(isnan(x))
    ways: [greatest, last, least, by-sign]
    probe: {x: "float32 [1, nan, 3, -nan]", k: 4}
  - rule: zero-rank
    says: The two zeros are equal, so the dialect says whether their signs put them in order.
    dtypes: floating
    when: any(is_tiny and signbit(x)) and any(is_tiny and not signbit(x))
    ways: [equal, by-sign]
examples:
  - {x: "int8 [1, 7, 3, 7]", k: 3, result: {values: "int8 [7, 7, 3]", indices: ["int64 [1, 3, 2]", "int64 [3, 1, 2]"]}}
  - {x: "float32 [[1, 5], [2, 4]]", k: 1, axis: 0, result: {values: "float32 [[2, 5]]", indices: "int64 [[1, 0]]"}}
