op: cast
aliases: [astype]
summary: x in another dtype. Floats round to nearest even, an integer drops any fraction, and all but zero is true.

operands:
  x: {dtypes: [all, float8]}
presumed: bool
attributes: {dtype: dtype}
shape: x
dtype: dtype
let:
  held: saturate(min(max(to_float32(x), -65536), 65536))
value: x

special:
  - rule: nan-to-integer
    says: No integer stands for NaN, so the dialect says what it becomes.
    dtypes: [floating, float8]
    results: integer
    when: isnan(x)
    default: open
    options:
      zero: 0
      lowest: saturate(-inf)
  - rule: float-out-of-range
    says: The float is beyond the integer dtype's range, so the dialect says what it becomes.
    dtypes: [floating, float8]
    results: integer
    when: not fits(x) and not isnan(x)
    default: open
    options:
      saturate: saturate(x)
      lowest: saturate(-inf)
      wrap: convert(x)
  - rule: narrowing
    says: The integer is beyond the new dtype's range, so the dialect says what it becomes.
    dtypes: integer
    results: integer
    when: not fits(x)
    default: open
    options:
      wrap: x
      saturate: saturate(x)
  - rule: saturation
    says: The value is beyond the range of a float8 dtype, so the dialect says what it becomes.
    results: float8
    # A float8 infinity that stays in its own dtype is not converted.
    when: not isnan(x) and not isfinite(convert(x)) and not (bits == 8 and isinf(convert(x)))
    options:
      overflow: x
      saturate: held
      infinity-or-saturate: where(isinf(convert(x)), convert(x), held)
      saturate-finite: saturate(x)
    probe: {x: "float32 [1000, inf]", dtype: float8_e4m3fn}
  - rule: double-rounding
    says: Going through float32 rounds twice, which here gives another 16-bit float than rounding once.
    dtypes: [int32, int64, uint32, uint64, float64]
    results: [float16, bfloat16]
    when: &rounds-twice not isnan(x) and convert(to_float32(x)) != convert(x)
    options: &roundings
      once: x
      twice: to_float32(x)
  - rule: float8-double-rounding
    says: Going through float32 rounds twice, which here gives another float8 than rounding once.
    dtypes: float64
    results: float8
    when: *rounds-twice
    options: *roundings
  - rule: subnormals
    says: A result that is normal only once it is rounded may be flushed to zero wherever a subnormal one may.
    dtypes: float64
    results: [bfloat16, float32]
    when: abs(x) < 1.1754943508222875e-38 <= abs(convert(x))
    options:
      keep: x
      may-flush: [x, x * 0]

examples:
  - {x: "float32 [-1.9, 1.9, 127.5]", dtype: int8, result: "int8 [-1, 1, 127]"}
  - {x: "float32 [0, -0.0, 0.5, nan]", dtype: bool, result: "bool [false, false, true, true]"}
  - {x: "int32 [16777217, 16777219]", dtype: float32, result: "float32 [16777216, 16777220]"}
  - {x: "float64 [65519, 65520]", dtype: float16, result: "float16 [65504, inf]"}
  - {x: "int32 16842753", dtype: bfloat16, result: "bfloat16 16908288"}
  - {x: "float32 nan", dtype: int32, result: open}
  - {x: "int32 300", dtype: uint8, dialect: numpy, result: "uint8 44"}
  - {x: "float32 [0.3, 464, 465]", dtype: float8_e4m3fn, result: "float8_e4m3fn [0.3125, 448, nan]"}
  - {x: "float32 [1e5, -inf]", dtype: float8_e5m2, dialect: onnx, result: "float8_e5m2 [57344, -57344]"}
