# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: NaN in x is dropped
    backend: kernels
    kind: value
    summary: 'float32 with NaN in x: the wrong elements equal y'
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float32 [nan]
        y: float32 [1.0]
    actual: float32 [1.0]
    answers: [operand]
    shows:
      - {id: 6bad0abfaa, op: maximum}
      - {id: b64dad519b, op: minimum}
