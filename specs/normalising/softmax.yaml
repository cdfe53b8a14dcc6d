op: softmax
summary: The exponential of each element of x, over their sum along an axis.
operands:
  x: {dtypes: floating, shape: "[..., n]"}
attributes: {axis: axis}
shape: "[..., n]"
dtype: x
let:
  e: exp(x - greatest(x))
value: e / sum(e)
special:
  - rule: masked-row
    says: Where every element is -inf the quotient is 0 / 0, so the dialect says what results.
    when: all(x == -inf)
    options:
      either: [nan, 0]
      nan: nan
      zero: 0
  - rule: infinite-logit
    says: Beside inf, which gives NaN itself, a number gives NaN or zero.
    when: greatest(x) == inf and not any(isnan(x))
    any_of: [nan, "where(x == inf, nan, 0)"]
examples:
  - {x: "float32 [[1, 2], [1000, 1000]]", result: "float32 [[0.26894143, 0.7310586], [0.5, 0.5]]"}
  - {x: "float32 [[1, -inf], [1, 3]]", axis: 0, result: "float32 [[0.5, 0], [0.5, 1]]"}
  - {x: "float32 [1, nan]", result: "float32 [nan, nan]"}
  - {x: "float32 [1, 2]", axis: 1, result: refused}
