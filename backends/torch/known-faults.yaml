# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: torch.clamp has no overload for one bound a number and the other a tensor, though its docs give each bound as Number or Tensor.
    id: 977135963c
    op: clip_by_value
    backend: torch
    kind: error
    summary: 'every dtype with min or max a Python scalar, and the other a tensor: the call is refused'
    dtypes: [signed, uint8, floating]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(max), tensor(min)]
      - [scalar(min), tensor(max)]
    call:
      operands:
        x: int8 [1]
        min: int8 [2]
        max: '3'
    actual: "TypeError: clamp() received an invalid combination of arguments - got (Tensor, Tensor, int), but expected one of:\n * (Tensor input, Tensor min = None, Tensor max = None, *, Tensor out = None)\n * (Tensor input, Number min = None, Number max = None, *, Tensor out = None)\n"
    answers: [refused]
  - reason: "torch.remainder gives a zero result the sign of the dividend. Its docs promise Python's modulus and the sign of the divisor."
    id: 685c23e590
    op: remainder
    backend: torch
    kind: value
    summary: 'floats where the rule `zero-sign` applies: the result is that of the option `dividend`'
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, dividend)']
    call:
      operands:
        x: float32 [-3.0]
        y: float32 [3.0]
    actual: float32 [-0.0]
    answers: [model, constant(nan)]
  - reason: "The CPU build's square root is sometimes off by one unit in the last place. IEEE 754 requires it to be correctly rounded."
    id: a7bbb583ac
    op: sqrt
    backend: torch
    kind: value
    summary: 'float32 and float64: the result is close, but not correctly rounded'
    dtypes: [float32, float64]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [37.0]
    actual: float32 [6.0827622]
    answers: [ulps(1)]
