op: reduce_sum
summary: The sum of x along some axes, or along all of them, with its terms added in any order.
operands:
  x: {dtypes: real}
attributes: {axis: axes, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: x
let:
  total: sum(x)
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
  - {x: "float32 [[1, 2], [3, 4.5]]", axis: 0, result: "float32 [4, 6.5]"}
  - {x: "int8 [100, 100]", result: "int64 200"}
  - {x: "int8 [100, 100]", dialect: tensorflow, result: "int8 -56"}
  - {x: "bfloat16(1000) [1]", result: "bfloat16 1000"}
  - {x: "float32 [inf, -inf]", result: "float32 nan"}
  - {x: "float32 []", result: "float32 0"}
