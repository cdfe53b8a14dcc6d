op: bitwise_xor
summary: The bits that are set in exactly one of x and y.

operands:
  x: {dtypes: [bool, integer], forms: [tensor, scalar]}
  y: {dtypes: [bool, integer], forms: [tensor, scalar]}
presumed: bool
shape: broadcast(x, y)
dtype: promote(x, y)
value: x ^ y

examples:
  - {x: "uint8 [12, 255]", y: 10, result: "uint8 [6, 245]"}
  - {x: "int8 -2", y: "uint8 129", result: "int16 -129"}
  - {x: "bool [true, true, false]", y: "bool [true, false, false]", result: "bool [false, true, false]"}
