op: pad
summary: >-
  x with elements added before and after each axis: zeros, or the edge repeated, or x mirrored without or with its edge,
  or x again.
operands:
  x: {dtypes: all, shape: "[*n]"}
presumed: bool
attributes:
  widths: {type: integer, min: 0, max: 9, also: [-1, -2, 0, 1, 33], length: 2, per_axis: true}
  mode: {type: choice, choices: [constant, edge, reflect, symmetric, wrap]}
shape: "[*(widths[0] + n + widths[1])]"
dtype: x
let:
  at: i - widths[0]
  wider: max(widths[0], widths[1])
  reflected: n - 1 - abs(at % (2 * n - 2) - (n - 1))
  mirrored: min(at % (2 * n), (-1 - at) % (2 * n))
  # An index that is out of range is taken for the nearest, which is the edge.
  source: where(mode == "reflect", reflected, where(mode == "symmetric", mirrored, where(mode == "wrap", at % n, at)))
  padded: where(mode == "constant" and not every_axis(0 <= at < n), 0, x[source])
value: padded
special:
  - rule: unclear-cut
    says: More is cut than the axis has, or what is repeated may be cut first, so the dialect says whether the call is refused.
    when: some_axis(n + min(widths[0], 0) + min(widths[1], 0) < where(mode == "constant", 0, n))
    default: open
  - rule: negative-width
    says: A width is below zero, so the dialect says whether the axis is cut.
    when: some_axis(min(widths[0], widths[1]) < 0)
    default: open
    options:
      cut: padded
  - rule: nothing-to-repeat
    says: An axis has no element to pad with, so the dialect says whether the call is refused.
    when: mode != "constant" and some_axis(n == 0)
    default: open
  - rule: wide-mirror
    says: The padding is wider than one mirror image of the axis, so the dialect says whether the mirroring goes on.
    when: mode == "reflect" and some_axis(wider >= n) or mode == "symmetric" and some_axis(wider > n)
    options:
      repeat: padded
examples:
  - {x: "int8 [[1, 2]]", widths: [[1, 0], [0, 2]], result: "int8 [[0, 0, 0, 0], [1, 2, 0, 0]]"}
  - {x: "int8 [1, 2, 3]", widths: [[2, 1]], mode: edge, result: "int8 [1, 1, 1, 2, 3, 3]"}
  - {x: "int8 [1, 2, 3]", widths: [[2, 4]], mode: reflect, result: "int8 [3, 2, 1, 2, 3, 2, 1, 2, 3]"}
  - {x: "int8 [1, 2, 3]", widths: [[2, 1]], mode: symmetric, result: "int8 [2, 1, 1, 2, 3, 3]"}
  - {x: "bool [true, false]", widths: [[1, 1]], mode: wrap, result: "bool [false, true, false, true]"}
