op: bitwise_or
summary: The bits that are set in x or y.

operands:
  x: {dtypes: [bool, integer], forms: [tensor, scalar]}
  y: {dtypes: [bool, integer], forms: [tensor, scalar]}
presumed: bool
shape: broadcast(x, y)
dtype: promote(x, y)
value: x | y

examples:
  - {x: "uint8 [12, 255]", y: 10, result: "uint8 [14, 255]"}
  - {x: "int8 -2", y: "uint8 129", result: "int16 -1"}
  - {x: "bool [true, true, false]", y: "bool [true, false, false]", result: "bool [true, true, false]"}
