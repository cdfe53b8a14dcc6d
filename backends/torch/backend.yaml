summary: PyTorch in eager mode, on the CPU.
adapter: adapter.py
wrap: on_tensors
standalone: true
requires: torch
install: pip install torch
dialect: torch
known_faults: known-faults.yaml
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
  abs: torch.abs
  add: {call: torch.add, operands: {y: [tensor, scalar]}}
  argmax: {call: torch.argmax, dtypes: [uint8, signed, floating]}
  argmin: {call: torch.argmin, dtypes: [uint8, signed, floating]}
  bitwise_and: torch.bitwise_and
  bitwise_left_shift: {call: torch.bitwise_left_shift, forms: [tensor, scalar]}
  bitwise_not: torch.bitwise_not
  bitwise_or: torch.bitwise_or
  bitwise_right_shift: {call: torch.bitwise_right_shift, forms: [tensor, scalar]}
  bitwise_xor: torch.bitwise_xor
  cast: {call: converted, dtypes: all}
  ceil: torch.ceil
  clip_by_value: {call: torch.clamp, dtypes: [uint8, signed, floating], forms: [tensor, scalar, omitted]}
  divide: {call: torch.divide, operands: {y: [tensor, scalar]}}
  equal: {call: torch.eq, operands: {y: [tensor, scalar]}}
  exp: torch.exp
  floor: torch.floor
  floor_divide: {call: torch.floor_divide, forms: [tensor, scalar]}
  greater: {call: torch.greater, operands: {y: [tensor, scalar]}}
  greater_equal: {call: torch.greater_equal, operands: {y: [tensor, scalar]}}
  is_finite: torch.isfinite
  is_inf: torch.isinf
  is_nan: torch.isnan
  less: {call: torch.less, operands: {y: [tensor, scalar]}}
  less_equal: {call: torch.less_equal, operands: {y: [tensor, scalar]}}
  logical_and: torch.logical_and
  logical_not: torch.logical_not
  logical_or: torch.logical_or
  matmul: {call: torch.matmul, dtypes: [uint8, signed, floating]}
  maximum: torch.maximum
  minimum: torch.minimum
  multiply: {call: torch.multiply, operands: {y: [tensor, scalar]}}
  negative: torch.negative
  not_equal: {call: torch.not_equal, operands: {y: [tensor, scalar]}}
  pad: {call: "lambda x, widths, mode: torch.nn.functional.pad(x, sum(widths[::-1], ()), mode)", attributes: {mode: constant}}
  reduce_max: torch.amax
  reduce_min: torch.amin
  relu: torch.relu
  relu6: torch.nn.functional.relu6
  remainder: {call: torch.remainder, forms: [tensor, scalar]}
  round: torch.round
  sign: torch.sign
  softmax: "lambda x, axis: torch.softmax(x, axis)"
  sqrt: torch.sqrt
  subtract: {call: torch.subtract, operands: {y: [tensor, scalar]}}
  where: {call: torch.where, forms: [tensor, scalar]}
