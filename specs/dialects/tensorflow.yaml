dialect: tensorflow
summary: TensorFlow 2. Where its docs are silent, what eager mode does on the CPU.

promotion:
  source: 'tf.minimum and the other binary ops: y "must have the same type as x". A NumPy operand of another dtype is cast, which no page promises.'
  otherwise: refuse
  host: open

scalars:
  source: "tf.clip_by_value: Python integers bound a float tensor, and Python floats with an integer tensor raise TypeError."
  table:
    bool: {bool: tensor}
    integer: {int: tensor, float: refuse}
    floating: {int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: [wrap, refuse]
    source: The docs are silent; measured. A Python integer wraps around, unless it is beyond int64 too.
  subnormals:
    pick: may-flush
    dtypes: {float16: keep}
    source: The docs are silent; measured. Kernels run with flush-to-zero set, which does not touch float16.
  incompatible-shapes:
    pick: refuse
    source: "tf.minimum and the other binary ops follow NumPy's broadcasting."
  omitted-operand:
    pick: refuse
    source: "tf.clip_by_value: both bounds are required."
  nan:
    pick: propagate
    source: The docs are silent, but for an illustrative formula; measured on every float dtype.
  nan-bound:
    pick: propagate
    source: The docs are silent; measured on every float dtype.
  signed-zero:
    pick: either
    source: The docs are silent; measured. The sign depends on the position in the tensor.
  crossed-bounds:
    pick: open
    source: "tf.clip_by_value: clip_value_min must not be above clip_value_max, for correct results."

ops:
  clip_by_value:
    rules:
      larger-operand:
        pick: refuse
        source: "tf.clip_by_value: broadcasting fails, on purpose, if it would make the result larger than the input."
