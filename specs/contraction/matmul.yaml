op: matmul
summary: The matrix product of x and y, with its terms added in any order. A vector stands for one row, or one column.
operands:
  x: {dtypes: real, shape: "[..., m?, k]"}
  y: {dtypes: real, shape: "[..., k, n?]"}
shape: "[..., m, n]"
dtype: promote(x, y)
let:
  total: sum(x[i, p] * y[p, j] for p in k)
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
typical:
  - {m: 1, k: 768, n: 48}
  - {m: 32, k: 64, n: 96}
  - {m: 1, k: 8192, n: 128}
  - {m: 8, k: 4096, n: 64}
  - {m: 1, k: 16, n: 50257}
  - {m: 50257, k: 16, n: 1}
  - {m: 197, k: 64, n: 197}
examples:
  - {x: "int32 [[1, 2], [3, 4]]", y: "int32 [[5], [6]]", result: "int32 [[17], [39]]"}
  - {x: "float32 [1, 2]", y: "float32 [[[3], [4]], [[inf], [0]]]", result: "float32 [[11], [inf]]"}
  - {x: "float32(2, 0) []", y: "float32(0, 1) []", result: "float32 [[0], [0]]"}
  - {x: "int8 [100, 100]", y: "int8 [1, 1]", dialect: numpy, result: "int8 -56"}
  - {x: "float32 [[1, 2]]", y: "float32 [[1, 2]]", result: refused}
