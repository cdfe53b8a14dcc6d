op: log_softmax
summary: The logarithm of the softmax of x along an axis. It stays finite where the softmax underflows.
operands:
  x: {dtypes: floating, shape: "[..., n]"}
attributes: {axis: axis}
shape: "[..., n]"
dtype: x
let:
  shifted: x - greatest(x)
value: shifted - log(sum(exp(shifted)))
special:
  - rule: masked-row
    says: Where every element is -inf the quotient is 0 / 0, so the dialect says what results.
    when: all(x == -inf)
    options:
      either: [nan, -inf]
      nan: nan
      zero: -inf
  - rule: infinite-logit
    says: Beside inf, which gives NaN itself, a number gives NaN or -inf.
    when: greatest(x) == inf and not any(isnan(x))
    any_of: [nan, "where(x == inf, nan, -inf)"]
examples:
  - {x: "float32 [[0, 0], [1000, 0]]", result: "float32 [[-0.6931472, -0.6931472], [0, -1000]]"}
  - {x: "float32 [1, -inf]", result: "float32 [0, -inf]"}
