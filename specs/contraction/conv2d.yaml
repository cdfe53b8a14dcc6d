op: conv2d
summary: The cross-correlation of x in NCHW, padded with zeros, and weight in OIHW, with its terms added in any order.
operands:
  x: {dtypes: floating, shape: "[batch, channels, h, w]"}
  weight: {dtypes: floating, shape: "[filters, c, kh, kw]"}
attributes:
  stride: {type: integer, min: 1, max: 3, length: 2}
  padding: {type: integer, min: 0, max: 3, length: 2}
  dilation: {type: integer, min: 1, max: 3, length: 2}
  groups: {type: integer, min: 1, max: 4}
sizes:
  channels: groups * c
  filters: filters + -filters % groups
  h: max(h, dilation[0] * (kh - 1) + 1 - 2 * padding[0])
  w: max(w, dilation[1] * (kw - 1) + 1 - 2 * padding[1])
shape: >-
  [batch, filters,
  (h + 2 * padding[0] - dilation[0] * (kh - 1) - 1) // stride[0] + 1,
  (w + 2 * padding[1] - dilation[1] * (kw - 1) - 1) // stride[1] + 1]
index: [b, f, i, j]
dtype: promote(x, weight)
let:
  first: f // max(filters // groups, 1) * c
  row: i * stride[0] + index(kh) * dilation[0] - padding[0]
  column: j * stride[1] + index(kw) * dilation[1] - padding[1]
  seen: where(0 <= row < h and 0 <= column < w, x[b, first + index(c), row, column], 0)
  total: sum(seen * weight, c, kh, kw)
value: total
special:
  - rule: empty-image
    says: There are no channels, filters or pixels.
    when: c * filters * h * w * kh * kw == 0
    default: open
  - rule: padded-infinity
    says: A kernel may skip the padding, or may multiply its zeros by a weight that is not finite.
    when: padding[0] + padding[1] > 0 and any(not isfinite(weight), c, kh, kw)
    default: open
typical:
  - {batch: 1, c: 8, filters: 16, h: 14, w: 14, kh: 3, kw: 3, padding: [1, 1]}
  - {batch: 2, c: 32, filters: 24, h: 7, w: 7, kh: 1, kw: 1}
  - {batch: 1, c: 1, filters: 16, h: 14, w: 14, kh: 3, kw: 3, padding: [1, 1], groups: 16}
  - {batch: 1, c: 3, filters: 8, h: 16, w: 16, kh: 4, kw: 4, stride: [4, 4]}
  - {batch: 1, c: 3, filters: 16, h: 40, w: 40, kh: 7, kw: 7, padding: [3, 3], stride: [2, 2]}
  - {batch: 1, c: 64, filters: 64, h: 8, w: 8, kh: 3, kw: 3, padding: [1, 1]}
  - {batch: 2, c: 16, filters: 16, h: 12, w: 12, kh: 3, kw: 3, padding: [2, 2], dilation: [2, 2]}
examples:
  - {x: "float32 [[[[1, 2, 3], [4, 5, 6]]]]", weight: "float32 [[[[1, 10]]]]", result: "float32 [[[[21, 32], [54, 65]]]]"}
  - {x: "float32 [[[[1, 2, 3]]]]", weight: "float32 [[[[1, 10]]]]", padding: [0, 1], stride: [1, 2], dilation: [1, 2], result: "float32 [[[[20, 2]]]]"}
  - {x: "float32 [[[[1]], [[2]]]]", weight: "float32 [[[[10]]], [[[100]]]]", groups: 2, result: "float32 [[[[10]], [[200]]]]"}
