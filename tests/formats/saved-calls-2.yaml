format: 2
calls:
  - operands: {a: "int32 [48610]", b: "int32 [1]"}
    steps:
      - {op: add, operands: [a, b], results: c}
      - {op: minimum, operands: [c, b], results: d}
