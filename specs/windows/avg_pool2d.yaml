op: avg_pool2d
summary: The mean of each window of x, in NCHW, with its terms added in any order.
operands:
  x: {dtypes: floating, shape: "[batch, channels, h, w]"}
attributes:
  window: {type: integer, min: 1, max: 5, length: 2}
  stride: {type: integer, min: 1, max: 3, length: 2}
  padding: {type: integer, min: 0, max: 2, length: 2}
sizes:
  h: max(h, window[0] - 2 * padding[0])
  w: max(w, window[1] - 2 * padding[1])
shape: >-
  [batch, channels,
  (h + 2 * padding[0] - window[0]) // stride[0] + 1,
  (w + 2 * padding[1] - window[1]) // stride[1] + 1]
index: [b, c, i, j]
dtype: x
let:
  top: i * stride[0] - padding[0]
  left: j * stride[1] - padding[1]
  area: window[0] * window[1]
  inside: (min(top + window[0], h) - max(top, 0)) * (min(left + window[1], w) - max(left, 0))
  # `+ 0` is a step, so a kernel may scale each term before it adds.
  total: >-
    sum(where(0 <= top + p < h and 0 <= left + q < w, x[b, c, top + p, left + q], 0) + 0
    for p in window[0] for q in window[1])
value: total / area
special:
  - rule: wide-padding
    says: The padding is more than half the window, or there are no channels or pixels.
    when: 2 * padding[0] > window[0] or 2 * padding[1] > window[1] or channels * h * w == 0
    default: open
  - rule: padded-window
    says: The window covers padding, so the dialect says whether that counts in the mean.
    when: inside < area
    options:
      either: [total / area, total / inside]
      counted: total / area
      skipped: total / inside
typical:
  - {batch: 1, channels: 16, h: 14, w: 14, window: [2, 2], stride: [2, 2]}
  - {batch: 2, channels: 8, h: 28, w: 28, window: [3, 3], stride: [2, 2], padding: [1, 1]}
  - {batch: 1, channels: 64, h: 7, w: 7, window: [7, 7]}
  - {batch: 1, channels: 3, h: 56, w: 56, window: [56, 56]}
examples:
  - {x: "float32 [[[[1, 5, 3], [4, 2, -6]]]]", window: [2, 2], result: "float32 [[[[3, 1]]]]"}
  - {x: "float32 [[[[4, 2]]]]", window: [1, 2], padding: [0, 1], result: ["float32 [[[[2, 3, 1]]]]", "float32 [[[[4, 3, 2]]]]"]}
