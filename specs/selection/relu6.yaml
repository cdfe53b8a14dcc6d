op: relu6
summary: Each element of x, raised to 0 if it is below that and lowered to 6 if it is above.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: where(x > 6, 6, where(x > 0, x, 0))

special:
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    dtypes: floating
    when: isnan(x)
    options:
      propagate: nan
      skip: [0, 6]
  - rule: signed-zero
    says: The two zeros are equal, so the dialect says which one results.
    dtypes: floating
    when: x == 0 and signbit(x)
    options:
      either: [0, x]
      ordered: 0

examples:
  - {x: "int8 [-128, 0, 5, 7]", result: "int8 [0, 0, 5, 6]"}
  - {x: "float32 [-inf, -1, 0.5, inf, nan]", result: "float32 [0, 0, 0.5, 6, nan]"}
  - {x: "float32 -0.0", result: ["float32 0.0", "float32 -0.0"]}
