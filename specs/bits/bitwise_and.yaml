op: bitwise_and
summary: The bits that are set in both x and y.

operands:
  x: {dtypes: [bool, integer], forms: [tensor, scalar]}
  y: {dtypes: [bool, integer], forms: [tensor, scalar]}
presumed: bool
shape: broadcast(x, y)
dtype: promote(x, y)
value: x & y

examples:
  - {x: "uint8 [12, 255]", y: 10, result: "uint8 [8, 10]"}
  - {x: "int8 -2", y: "uint8 129", result: "int16 128"}
  - {x: "bool [true, true, false]", y: "bool [true, false, false]", result: "bool [true, false, false]"}
