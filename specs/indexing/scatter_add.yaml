op: scatter_add
summary: x with each update added at its index along an axis, in any order. Indices and updates have one shape.
operands:
  x: {dtypes: real, shape: "[*batch, n]"}
  indices: {dtypes: integer, shape: "[*batch, k]", range: [0, n - 1]}
  updates: {dtypes: real, shape: "[*batch, k]"}
attributes: {axis: axis}
shape: x
dtype: promote(x, updates)
let:
  from_end: where(indices < 0 and negative_index == "from-end", indices + n, indices)
  at: >-
    where(invalid_indices == "clip", min(max(from_end, 0), n - 1),
    where(invalid_indices == "wrap", indices % n, from_end))
  # x is one of the terms, since a kernel may add it first or last.
  total: sum(where(p == k, x[i], where(at[p] == i, updates[p], 0)) for p in k + 1)
value: total
special:
  - rule: nothing-to-take
    says: The axis has no element, so the dialect says whether the call is refused.
    when: n == 0
    default: open
  - rule: invalid-indices
    says: An index lies beyond the axis, so the dialect says where its update goes.
    when: any(not -n <= indices < n, k)
    default: refuse
    ways: [drop, clip, wrap]
    probe: {x: "float32 [1, 2, 3]", indices: "int64 [4]", updates: "float32 [10]"}
  - rule: negative-index
    says: An index is below zero, so the dialect says whether it counts from the end.
    when: any(indices < 0, k)
    ways: [from-end, invalid]
    probe: {x: "float32 [1, 2, 3]", indices: "int64 [-1]", updates: "float32 [10]"}
  - rule: overflow
    says: The true sum is beyond the dtype's range, so the dialect says what results.
    dtypes: integer
    when: not fits(total)
    default: open
    options:
      wrap: total
      saturate: saturate(total)
examples:
  - {x: "int8 [1, 2, 3]", indices: "int64 [2, 0, -1]", updates: "int8 [10, 20, 30]", result: "int8 [21, 2, 43]"}
  - {x: "float32 [[1, 2], [3, 4]]", indices: "int32 [[1, 0]]", updates: "float32 [[0.5, nan]]", axis: 0, result: "float32 [[1, nan], [3.5, 4]]"}
