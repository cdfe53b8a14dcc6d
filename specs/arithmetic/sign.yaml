op: sign
summary: 1 where x is positive, -1 where it is negative, and zero where it is zero.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: (x > 0) - (x < 0)

special:
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    dtypes: floating
    when: isnan(x)
    options:
      propagate: nan
      zero: 0
  - rule: zero-sign
    says: The dialect says which sign a zero result has.
    dtypes: floating
    when: x == 0 and signbit(x)
    options:
      either: [0, x]
      positive: 0
      keep: x

examples:
  - {x: "int8 [-128, 0, 127]", result: "int8 [-1, 0, 1]"}
  - {x: "float32 [-inf, 0, 0.5, nan]", result: "float32 [-1, 0, 1, nan]"}
  - {x: "float32 -0.0", result: ["float32 0.0", "float32 -0.0"]}
