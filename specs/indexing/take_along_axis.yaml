op: take_along_axis
aliases: [take_along_dim, gather_elements]
summary: From each row of x along an axis, the elements at that row's own indices. The other axes broadcast.
operands:
  x: {dtypes: all, shape: "[..., n]"}
  indices: {dtypes: integer, shape: "[..., k]", range: [0, n - 1]}
presumed: bool
attributes: {axis: axis}
shape: "[..., k]"
compute: promote(x)
dtype: x
let:
  at: indices[i]
  taken: x[where(at < 0, at + n, at)]
value: taken
special:
  - rule: nothing-to-take
    says: The axis has no element, so the dialect says whether the call is refused.
    when: n == 0
    default: open
  - rule: invalid-indices
    says: An index lies beyond the axis, so the dialect says what it gives. It may never give what lies there in memory.
    when: not -n <= at < n
    default: refuse
    options:
      # An index that is out of range is taken for the nearest.
      clip: taken
      wrap: x[at % n]
      zero: 0
      fill: where(floating, nan, where(lowest < 0, lowest, highest))
    probe: {x: "float32 [1, 2, 3]", indices: "int64 [4]"}
  - rule: negative-index
    says: An index is below zero, so the dialect says whether it counts from the end.
    when: at < 0
    options:
      from-end: taken
      clip: x[at]
      zero: 0
    probe: {x: "float32 [1, 2, 3]", indices: "int64 [-1]"}
examples:
  - {x: "int8 [[1, 2], [3, 4]]", indices: "int64 [[1], [-2]]", result: "int8 [[2], [3]]"}
  - {x: "int8 [[1, 2], [3, 4]]", indices: "int32 [[1, 0]]", axis: 0, result: "int8 [[3, 2]]"}
