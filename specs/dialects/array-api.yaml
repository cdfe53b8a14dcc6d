dialect: array-api
summary: The Python array API standard, 2024.12 or later, with the 16-bit floats following float32's rules.

promotion:
  source: 'Array API standard, "Type Promotion Rules". Mixed kinds, and int64 with uint64, are left unspecified.'
  widens:
    int8: int16
    int16: int32
    int32: int64
    uint8: [uint16, int16]
    uint16: [uint32, int32]
    uint32: [uint64, int64]
    float16: float32
    bfloat16: float32
    float32: float64
  exceptions:
    - {dtypes: [float16, bfloat16], result: open}
  otherwise: open

scalars:
  source: 'Array API standard, "Mixing arrays with Python scalars": a scalar of a compatible kind takes the array''s dtype.'
  table:
    bool: {bool: tensor}
    integer: {int: tensor}
    floating: {int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: open
    source: 'Array API standard, "Mixing arrays with Python scalars": unspecified outside the dtype''s bounds.'
  subnormals:
    pick: may-flush
    source: 'Array API standard, "Data Types": support for subnormal numbers is not required.'
  incompatible-shapes:
    pick: refuse
    source: 'Array API standard, "Broadcasting": shapes that are not compatible must raise an exception.'
  nan:
    pick: propagate
    source: "Array API standard, special cases of minimum, maximum and clip: a NaN operand gives NaN."
  nan-bound:
    pick: propagate
    source: "Array API standard, special cases of clip: a NaN bound gives NaN."
  signed-zero:
    pick: either
    source: "Array API standard, notes on minimum and maximum: the order of signed zeros is unspecified."
  crossed-bounds:
    pick: open
    source: "Array API standard, notes on clip: unspecified where min is greater than max."

ops:
  clip_by_value:
    promotion:
      source: "Array API standard, clip: the result has the dtype of x; bounds of another dtype are unspecified."
      otherwise: open
