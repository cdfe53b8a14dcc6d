op: resize
aliases: [interpolate, upsample]
summary: >-
  Each image of x, in NCHW, with another height and width, which are given or scaled and rounded down. A pixel is the
  nearest one of x, or lies on a line between the four around it.
operands:
  x: {dtypes: floating, shape: "[batch, channels, h, w]"}
attributes:
  size: {type: integer, min: 1, max: 12, also: [h, w, 2 * h, 2 * w, 33], length: 2, default: 2}
  scale: {type: real, min: 0.3, max: 3, also: [0.5, 1, 1.2, 1.5, 2], length: 2, default: 2, instead_of: size}
  mode: {type: choice, choices: [nearest, linear]}
let:
  is_aligned: where(mode == "nearest", nearest_pixel == "aligned", linear_pixel == "aligned")
  is_down: nearest_pixel == "centre-down"
  is_centred: where(mode == "nearest", nearest_pixel == "centre" or is_down, linear_pixel == "centre")
  to_border: nearest_pixel != "corner"
  height: size[0] + whole(h * scale[0])
  # A pixel of the result spans row_span / row_unit pixels of x. Its place in x is row_place / row_parts.
  row_is_scaled: >-
    scale[0] > 0 and (ratio == "scale" or ratio == "scale-unless-whole" and height != h and (mode == "linear" or height != 2 * h))
  row_span: where(is_aligned, h - 1, where(row_is_scaled, 1073741824, h))
  row_unit: where(is_aligned, max(height - 1, 1), where(row_is_scaled, whole(scale[0] * 1073741824), height))
  row_parts: 2 * row_unit
  row_place: where(is_centred, (2 * i + 1) * row_span - row_unit, 2 * i * row_span)
  row_border: row_place + to_border * row_unit - is_down
  row_is_rounded: row_span * 4096 % row_unit + row_unit * 4096 % row_span != 0
  row_low: (row_border - where(row_is_rounded, row_border // 2097152 + 1 - is_down, 0)) // row_parts
  row_high: (row_border + where(row_is_rounded, row_border // 2097152 + is_down, 0)) // row_parts
  row_before: row_place // row_parts
  row_past: row_place % row_parts
  width: size[1] + whole(w * scale[1])
  column_is_scaled: >-
    scale[1] > 0 and (ratio == "scale" or ratio == "scale-unless-whole" and width != w and (mode == "linear" or width != 2 * w))
  column_span: where(is_aligned, w - 1, where(column_is_scaled, 1073741824, w))
  column_unit: where(is_aligned, max(width - 1, 1), where(column_is_scaled, whole(scale[1] * 1073741824), width))
  column_parts: 2 * column_unit
  column_place: where(is_centred, (2 * j + 1) * column_span - column_unit, 2 * j * column_span)
  column_border: column_place + to_border * column_unit - is_down
  column_is_rounded: column_span * 4096 % column_unit + column_unit * 4096 % column_span != 0
  column_low: (column_border - where(column_is_rounded, column_border // 2097152 + 1 - is_down, 0)) // column_parts
  column_high: (column_border + where(column_is_rounded, column_border // 2097152 + is_down, 0)) // column_parts
  column_before: column_place // column_parts
  column_past: column_place % column_parts
  # An index beyond the image stands for the nearest pixel.
  between: >-
    sum(where(p == 0, row_parts - row_past, row_past) / row_parts
    * (where(q == 0, column_parts - column_past, column_past) / column_parts)
    * x[b, c, row_before + p, column_before + q] for p in 2 for q in 2)
  largest: max(abs(x[b, c, row_before + p - 1, column_before + q - 1]) for p in 4 for q in 4)
  # Kernels work a place out in float32, and may scale the difference of two pixels.
  slack: (abs(row_before) + abs(column_before) + 4) / 2097152 + 2 * epsilon
shape: "[batch, channels, height, width]"
index: [b, c, i, j]
dtype: x
value: >-
  where(mode == "nearest", x[b, c, row_border // row_parts, column_border // column_parts],
  near(between, (largest + largest) * (slack / 2)))
special:
  - rule: no-pixels
    says: The image or the result has no pixels or channels, so the dialect says whether the call is refused.
    when: channels * h * w * height * width == 0
    default: open
  - rule: nearest-pixel
    says: >-
      The dialect says where pixels lie. They are measured from their corners, from their centres with a tie going up or
      down, or so that the first and the last of each image are aligned.
    when: mode == "nearest"
    ways: [corner, centre, centre-down, aligned]
    probe: {x: "float32 [[[[0, 1, 2, 3, 4, 5, 6, 7]]]]", size: [1, 4]}
  - rule: linear-pixel
    says: >-
      The dialect says where pixels lie. They are measured from their centres, from their corners, or so that the first
      and the last of each image are aligned.
    when: mode == "linear"
    ways: [centre, corner, aligned]
    probe: {x: "float32 [[[[0, 12]]]]", size: [1, 4], mode: linear}
  - rule: ratio
    says: The scaled size was rounded down, so the dialect says whether places go by the scale or by the two sizes.
    when: scale[0] > 0 and (height != h * scale[0] or width != w * scale[1])
    ways: [scale, sizes, scale-unless-whole]
    probe: {x: "float32 [[[[0, 1, 2, 3, 4]]]]", scale: [1, 1.5]}
  - rule: pixel-border
    says: A place lies on the border of two pixels, to within a rounding of the ratio, so either may be taken.
    when: mode == "nearest" and (row_low != row_high or column_low != column_high)
    any_of:
      - x[b, c, row_low, column_low]
      - x[b, c, row_low, column_high]
      - x[b, c, row_high, column_low]
      - x[b, c, row_high, column_high]
typical:
  - {batch: 1, channels: 16, h: 13, w: 13, scale: [2, 2]}
  - {batch: 1, channels: 8, h: 16, w: 16, scale: [2, 2], mode: linear}
  - {batch: 1, channels: 3, h: 48, w: 64, size: [28, 28], mode: linear}
  - {batch: 1, channels: 3, h: 48, w: 64, size: [100, 77]}
examples:
  - {x: "float32 [[[[1, 2]]]]", size: [2, 4], result: "float32 [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]"}
  - {x: "float32 [[[[0, 4]]]]", scale: [1, 2], mode: linear, result: "float32 [[[[0, 1, 3, 4]]]]"}
  - {x: "float32 [[[[1, 2, 3]]]]", scale: [1, 1.2], dialect: torch, result: "float32 [[[[1, 2, 3]]]]"}
