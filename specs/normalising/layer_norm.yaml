op: layer_norm
summary: Each row of x less its mean, over the root of its variance plus eps, times weight, plus bias.
operands:
  x: {dtypes: floating, shape: "[..., n]"}
  weight: {dtypes: floating, shape: "[n]"}
  bias: {dtypes: floating, shape: "[n]"}
  eps: {dtypes: float64, shape: "[]", forms: scalar, range: [1e-6, 0.01]}
shape: "[..., n]"
dtype: promote(x, weight, bias)
let:
  mean: sum(x + 0) / n # as in reduce_mean
  distance: x - mean
  scale: rsqrt(sum(distance * distance) / n + eps)
  normal: distance * scale * weight + bias
value: normal
special:
  - rule: empty-row
    says: There is nothing to normalise.
    when: n == 0
    default: open
  - rule: huge-operand
    says: The variance overflows, or the weight does once it is scaled, which may give NaN.
    when: any(abs(to_float32(x)) > 1e18 and abs(x) > sqrt(finite_highest) / 1e4) or abs(to_float32(weight)) > 1e18
    any_of: [normal, nan, inf, -inf]
  - rule: tiny-weight
    says: The weight may be applied to the scale, and that product underflows.
    when: abs(weight) < sqrt(smallest_normal)
    any_of: [normal, x * (weight * scale) + (bias - mean * (weight * scale))]
typical:
  - {n: 768}
  - {n: 5120}
  - {n: 8192}
examples:
  - x: "float32 [10000, 10001, 10002]"
    weight: "float32 [1, 1, 2]"
    bias: "float32 [0, 5, 0]"
    eps: 1.0e-5
    result: "float32 [-1.2247357, 5, 2.4494714]"
  - {x: "float16 [-300, 300]", weight: "float16 [1, 1]", bias: "float16 [0, 0]", eps: 1.0e-5, result: "float16 [-1, 1]"}
