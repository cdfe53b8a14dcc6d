# A spec says what an op means. Test with `conformance run --spec . --backend kernels.py --op hard_shrink`
op: hard_shrink
summary: Each element of x, or zero where its magnitude is at most the threshold.

operands:
  x: {dtypes: floating}
  threshold: {dtypes: floating, forms: [tensor, scalar]}
shape: broadcast(x, threshold)
dtype: promote(x, threshold)
value: where(abs(x) > threshold, x, 0)

# The first rule whose condition an element meets gives its value. A finding cites the rule that was broken.
special:
  - rule: nan-input
    says: A NaN in x stays NaN.
    when: isnan(x)
    value: nan
  - rule: nan-threshold
    says: Nothing is promised for a NaN threshold.
    when: isnan(threshold)
    default: open

# These check the spec itself, before any backend runs.
examples:
  - {x: "float32 [-2, 0.5, 3]", threshold: 0.5, result: "float32 [-2, 0, 3]"}
  - {x: "float32 [nan]", threshold: 0.5, result: "float32 [nan]"}
  - {x: "float32 [1]", threshold: nan, result: open}
