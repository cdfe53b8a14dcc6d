summary: PyTorch in eager mode, on the CPU.
adapter: adapter.py
wrap: on_tensors
standalone: true
requires: torch
install: pip install ".[torch]"
dialect: torch
environment:
  # Large tensors are still split between threads, in the same way on every machine, and idle threads do not spin.
  OMP_NUM_THREADS: "2"
  OMP_WAIT_POLICY: PASSIVE
preload: torch
cost: {slow_start: true}
claims:
  # The docs promise only limited support for uint16, uint32 and uint64.
  dtypes: [bool, uint8, signed, floating]
  forms: [tensor]
  # A tensor cannot have a negative stride.
  layouts: [transposed, stepped, repeated, offset]
ops:
  clip_by_value: {call: torch.clamp, dtypes: [uint8, signed, floating], forms: [tensor, scalar, omitted]}
  maximum: torch.maximum
  minimum: torch.minimum
