op: max_pool2d
summary: The greatest element in each window of x, in NCHW. The padding never wins.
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
  # An index beyond the image stands for the nearest pixel, which is in the window too.
  best: greatest(x[b, c, top + p, left + q] for p in window[0] for q in window[1])
value: best
special:
  - rule: wide-padding
    says: The padding is more than half the window, or there are no channels or pixels.
    when: 2 * padding[0] > window[0] or 2 * padding[1] > window[1] or channels * h * w == 0
    default: open
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    when: any(isnan(x[b, c, top + p, left + q]) for p in window[0] for q in window[1])
    options:
      propagate: nan
      skip: [best, "where(best == 0, -best, best)"]
  - rule: either-zero
    says: The two zeros are equal, so a window that has both may give either.
    when: best == 0 and any(x[b, c, top + p, left + q] == 0 and signbit(x[b, c, top + p, left + q]) != signbit(best) for p in window[0] for q in window[1])
    any_of: [0.0, -0.0]
typical:
  - {batch: 1, channels: 16, h: 14, w: 14, window: [2, 2], stride: [2, 2]}
  - {batch: 2, channels: 8, h: 28, w: 28, window: [3, 3], stride: [2, 2], padding: [1, 1]}
  - {batch: 1, channels: 64, h: 7, w: 7, window: [7, 7]}
  - {batch: 1, channels: 3, h: 56, w: 56, window: [56, 56]}
examples:
  - {x: "float32 [[[[1, 5, 3], [4, 2, -6]]]]", window: [2, 2], result: "float32 [[[[5, 5]]]]"}
  - {x: "float32 [[[[-1, -5, -3]]]]", window: [1, 2], stride: [1, 2], padding: [0, 1], result: "float32 [[[[-1, -3]]]]"}
  - {x: "float32 [[[[1, nan, -inf, -inf]]]]", window: [1, 2], stride: [1, 2], result: "float32 [[[[nan, -inf]]]]"}
