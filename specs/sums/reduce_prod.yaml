op: reduce_prod
summary: The product of x along some axes, or along all of them, with its factors taken in any order.
operands:
  x: {dtypes: real}
attributes: {axis: axes, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: x
let:
  total: product(x)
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
  - {x: "float32 [[1, 2], [3, -4.5]]", axis: 0, result: "float32 [3, -9]"}
  - {x: "int8 [100, -100]", result: "int64 -10000"}
  - {x: "float32 [inf, 0]", result: "float32 nan"}
  - {x: "float32 []", result: "float32 1"}
