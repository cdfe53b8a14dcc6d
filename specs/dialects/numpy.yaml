dialect: numpy
summary: NumPy 2, with bfloat16 from ml_dtypes.
extends: array-api

promotion:
  source: 'NumPy manual, "Data type promotion in NumPy": the smallest dtype that every operand can be cast to safely.'
  widens:
    bool: [int8, uint8]
    int8: [int16, float16, bfloat16]
    int16: [int32, float32]
    int32: [int64, float64]
    int64: float64
    uint8: [uint16, int16, float16, bfloat16]
    uint16: [uint32, int32, float32]
    uint32: [uint64, int64, float64]
    uint64: float64
    float16: float32
    bfloat16: float32
    float32: float64

scalars:
  source: "NEP 50: a Python scalar takes the array's dtype, unless it is of a higher kind."
  table:
    bool: {bool: tensor, int: int64, float: float64}
    integer: {bool: tensor, int: tensor, float: float64}
    floating: {bool: tensor, int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: refuse
    dtypes: {floating: wrap}
    source: "NEP 50: a Python integer outside the dtype's range raises OverflowError; a float overflows to infinity."
  subnormals:
    pick: keep
    source: The docs are silent; measured on every float dtype.
  crossed-bounds:
    pick: upper
    source: "numpy.clip: when a_min is greater than a_max, every value becomes a_max."

ops:
  clip_by_value:
    rules:
      out-of-range-scalar:
        pick: [saturate, refuse]
        dtypes: {floating: wrap}
        source: The docs are silent; measured. A bound beyond the dtype's range on its own side is ignored.
