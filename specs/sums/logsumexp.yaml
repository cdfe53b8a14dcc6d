op: logsumexp
summary: The logarithm of the sum of the exponentials of x along some axes. It overflows only if the result does.
operands:
  x: {dtypes: floating}
attributes: {axis: axes, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: x
let:
  top: greatest(x)
value: top + log(sum(exp(x - top)))
special:
  - rule: no-terms
    says: A sum of no terms is zero, and its logarithm is -inf. The dialect says whether that is refused.
    when: count(x) == 0
    default: open
    options:
      identity: -inf
  - rule: infinite-logit
    says: An infinite greatest element is the result.
    when: isinf(top) and not any(isnan(x))
    value: top
examples:
  - {x: "float32 [[0, 0], [1000, 1000]]", axis: 1, result: "float32 [0.6931472, 1000.6932]"}
  - {x: "float32 [-inf, -inf]", result: "float32 -inf"}
  - {x: "float32 [inf, 1]", result: "float32 inf"}
