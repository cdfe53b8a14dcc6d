op: minimum
aliases: [min]
summary: The smaller of x and y, element by element.

operands:
  x: {dtypes: all, forms: [tensor, scalar]}
  y: {dtypes: all, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: where(x < y, x, y)

special:
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    dtypes: floating
    when: isnan(x) or isnan(y)
    options:
      propagate: nan
      skip: where(isnan(x), y, x)
      first: x
      second: y
  - rule: signed-zero
    says: The two zeros are equal, so the dialect says which one results.
    dtypes: floating
    when: x == 0 and y == 0
    options:
      either: [y, x]
      ordered: where(signbit(x), x, y)

examples:
  - {x: "int16 1", y: "int16 2", result: "int16 1"}
  - {x: "int8 [-128, 127]", y: "uint8 0", result: "int16 [-128, 0]"}
  - {x: "float32 [1, 2]", y: 1.5, result: "float32 [1.0, 1.5]"}
  - {x: "float32 [1, nan]", y: "float32 [nan, 1]", result: "float32 [nan, nan]"}
  - {x: "float64 0.0", y: "float64 -0.0", result: ["float64 0.0", "float64 -0.0"]}
  - {x: "int32 [1, 2]", y: "int32 [1, 2, 3]", result: refused}
  - {x: "int32 1", y: "float32 2", result: open}
  - {x: "int32 1", y: "float32 2", dialect: numpy, result: "float64 1"}
