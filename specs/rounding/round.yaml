op: round
aliases: [rint, around]
summary: The whole number nearest to x.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: round_even(x)

special:
  - rule: halfway
    says: Two whole numbers are equally near, so the dialect says which one results.
    dtypes: floating
    when: abs(x - trunc(x)) == 0.5
    options:
      even: round_even(x)
      even-either-zero: [round_even(x), round_even(x) + 0]  # -0.5 gives a zero of either sign
      away: x + copysign(0.5, x)
      up: ceil(x)
  - rule: rounded-to-zero
    says: A negative number that rounds to zero keeps its sign in IEEE 754. The dialect says whether it must.
    dtypes: floating
    when: -0.5 < x < 0
    options:
      keep: -0.0
      either: [-0.0, 0.0]

examples:
  - {x: "float32 [0.5, 1.5, 2.5, -2.5, 0.49999997]", result: "float32 [0, 2, 2, -2, 0]"}
  - {x: "float32 [8388609, -0.0, inf, nan]", result: "float32 [8388609, -0.0, inf, nan]"}
  - {x: "int64 9007199254740993", result: "int64 9007199254740993"}
