op: ceil
summary: The least whole number that is not below x.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: ceil(x)

special:
  - rule: rounded-to-zero
    says: A negative number that rounds to zero keeps its sign in IEEE 754. The dialect says whether it must.
    dtypes: floating
    when: -1 < x < 0
    options:
      keep: -0.0
      either: [-0.0, 0.0]

examples:
  - {x: "float32 [-1.5, -0.0, 0.5, 2, -inf, nan]", result: "float32 [-1, -0.0, 1, 2, -inf, nan]"}
  - {x: "float32 -0.5", dialect: numpy, result: "float32 -0.0"}
  - {x: "int64 9007199254740993", result: "int64 9007199254740993"}
