op: bitwise_not
aliases: [bitwise_invert, invert]
summary: x with every bit flipped.

operands:
  x: {dtypes: [bool, integer]}
presumed: bool
shape: x
dtype: x
value: ~x

examples:
  - {x: "int8 [0, -128]", result: "int8 [-1, 127]"}
  - {x: "uint64 1", result: "uint64 18446744073709551614"}
  - {x: "bool [true, false]", result: "bool [false, true]"}
