op: variance
summary: The sum of the squared distances of x from its mean along some axes, over their count less the correction.
operands:
  x: {dtypes: floating}
attributes:
  axis: axes
  keepdims: flag
  correction: {type: integer, min: 0, max: 2}
shape: reduce(x, axis, keepdims)
dtype: x
let:
  distance: x - sum(x + 0) / count(x) # as in reduce_mean
  spread: sum(distance * distance) / (count(x) - correction)
value: spread
special:
  - rule: no-freedom
    says: The correction leaves no elements to divide by.
    when: count(x) <= correction
    default: open
  - rule: huge-operand
    says: A square overflows, or the distance between two elements does, which may give NaN.
    when: any(isfinite(x) and abs(x) > 1e18 and abs(x) > sqrt(finite_highest) / 1e4)
    any_of: [spread, nan, inf]
examples:
  - {x: "float32 [10000, 10001, 10002]", correction: 1, result: "float32 1"}
  - {x: "float32 [[1, 2], [3, 6]]", axis: 0, result: "float32 [1, 4]"}
  - {x: "float32 [1]", correction: 1, result: open}
