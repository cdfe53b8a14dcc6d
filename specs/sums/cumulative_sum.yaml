op: cumulative_sum
aliases: [cumsum]
summary: The sum of each element of x and all before it along an axis, added in any order.
operands:
  x: {dtypes: real, shape: "[..., n]"}
attributes: {axis: axis}
shape: "[..., n]"
dtype: x
let:
  total: running_sum(x)
value: total
special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: integer
    when: not fits(total)
    default: open
    options:
      wrap: total
      saturate: saturate(total)
examples:
  - {x: "float32 [[1, 2], [3, 4.5]]", axis: 0, result: "float32 [[1, 2], [4, 6.5]]"}
  - {x: "uint8 [200, 200]", result: "uint64 [200, 400]"}
  - {x: "float32 [1, inf, -inf, 1]", result: "float32 [1, inf, nan, nan]"}
