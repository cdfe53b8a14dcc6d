op: rms_norm
summary: Each row of x over the root of its mean square plus eps, times weight.
operands:
  x: {dtypes: floating, shape: "[..., n]"}
  weight: {dtypes: floating, shape: "[n]"}
  eps: {dtypes: float64, shape: "[]", forms: scalar, range: [1e-6, 0.01]}
shape: "[..., n]"
dtype: promote(x, weight)
let:
  scale: rsqrt(sum(x * x) / n + eps)
  normal: x * scale * weight
value: normal
special:
  - rule: empty-row
    says: There is nothing to normalise.
    when: n == 0
    default: open
  - rule: extreme-weight
    says: The weight may be applied before the scale, or to it, and that product leaves the range.
    when: abs(to_float32(weight)) > 1e18 or abs(weight) < sqrt(smallest_normal)
    any_of: [normal, x * weight * scale, x * (weight * scale)]
typical:
  - {n: 768}
  - {n: 5120}
  - {n: 8192}
examples:
  - {x: "float32 [[3, 4], [0, 0]]", weight: "float32 [1, 2]", eps: 0.01, result: "float32 [[0.8481889, 2.2618372], [0, 0]]"}
  - {x: "float16 [-300, 300]", weight: "float16 [1, 1]", eps: 1.0e-5, result: "float16 [-1, 1]"}
