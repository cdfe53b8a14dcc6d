# Calls that every run includes. `conformance try --save` adds to this file, and keeps your comments.
format: 1
calls:
  - op: minimum
    operands:
      x: int32 [48611]
      y: '0'
    note: Seen in a customer's model
  - op: reduce_min
    operands:
      x: int32 [[1, 2], [0, 5]] order=(1, 0)
    attributes:
      axis: [0, 1]
      keepdims: true
