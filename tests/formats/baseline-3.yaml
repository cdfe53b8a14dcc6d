# Findings that we know of, and the cells that must stay tested. `conformance accept` writes this file.
# It keeps your comments, and you may edit any summary or reason.
format: 3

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
    answers: [operand]

tested:
  kernels:
    minimum: [int16, float32]

claimed:
  kernels:
    - {ops: [minimum], forms: {x: [scalar, tensor], y: [scalar, tensor]}, layouts: [offset, repeated, reversed, stepped, transposed]}

tallies:
  kernels:
    minimum:
      AVX-512:
        int16: ['core grid: 1b03a022', 'sequences: d20d7e75', 'grid: 28b148dd', 'hypothesis: 3319443e', 'probes: 12ee64a8']
        float32: ['core grid: 480707fb 4938 65433 05a87f58 eNpTYPrwn58BDP79//+fkQE3+PMfAoHgPBgBAQMDM0jKAIyA4P9/dobVGgzOjipuaUBQpuagwuCQopSYxKieliTExMCmysTEwCCgoOLCBFJeAwDa/CQw', 'sequences: 25b92be0 18 35 e642e467 eNpjYOBiAAMRCKUBAAFvAEc=', 'grid: 1a574341 113771 1048635 5816373a eNq9jzFOQzEMhv/kSe0TQsKJlzKR9F0giUcG3lG4SRl6IV4v0KN0YwSJpV0IDg8JBlSY+GzJifz/tmxwnmOdMfgPfth2vPl6v2z+NGX/fGVoBAgY+wVwH/oArQu7BVLfGqS9S2v0T+N4ftqhPtUlVh/xG03bQtm8tVSWs+/BtFRWGNuhp8rRrdFNSXInkosVL7wrOWv9RPUUArwvMbKXGLOhJM5YT+GWM/sgnD1Tlh0XNl5SUYFOmM1SctTqHLk1eaBDvEYcHHh4DAgWuPCTuDQZWCqRucigRv5+UXmtp7t3TolL4g==', 'hypothesis: 43bc9513 1503 2915 f80e33f7 eNpjUGBQYHDgZIAAxoZGFxCtACIcvNR5XZROqM4tueSp1phyw1ENyFo6ua/BZZIjS2cKUIUAAwPPglKwRgYBDgaGVZ7sMxUAj/kRpQ==', 'probes: daa9b4e7 67 67 298a2c43 eNpjaAAAAIIAgQ==']
