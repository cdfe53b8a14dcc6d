# Findings that we know of, and the cells that must stay tested. `conformance accept` writes this file.
# It keeps your comments, and you may edit any summary or reason.
format: 1

findings:
  - id: b64dad519b
    op: minimum
    backend: kernels
    kind: value
    summary: 'float32 with NaN in x: the wrong elements equal y'
    reason: NaN in x is dropped; to be fixed in 2.1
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

tested:
  kernels:
    minimum: [int16, float32]
