dialect: tfjs
summary: TensorFlow.js 4. Where its docs are silent, what its plain JavaScript backend does.
inherited: observed

promotion:
  source: 'TensorFlow.js API reference, of each binary op: the second tensor "must have the same type" as the first.'
  otherwise: open

scalars:
  observed: true
  source: >-
    An op makes a float32 tensor of any number, and a bool tensor of a boolean. Beside another dtype, that breaks the
    precondition of one type. Measured: int32 with a number gives float32.
  table:
    bool: {bool: tensor}
    float32: {int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: open
    dtypes: {floating: wrap}
    observed: true
    source: The docs are silent; measured. A number beyond float32 becomes an infinity.
  subnormals:
    pick: keep
    observed: true
    source: The docs are silent; measured.
  incompatible-shapes:
    pick: refuse
    observed: true
    source: The docs say that the ops support broadcasting; measured, other shapes throw.
  invalid-axis:
    pick: open
    observed: true
    source: The docs are silent; measured, an axis out of range throws, and a repeated one is let through.
  nan:
    pick: propagate
    observed: true
    source: The docs do not name NaN; measured, a NaN operand gives NaN.
  signed-zero:
    pick: either
    source: 'tf.minimum is documented as "a < b ? a : b", for which the zeros are equal.'
  overflow:
    pick: wrap
    observed: true
    source: The docs are silent; measured.
  division-by-zero:
    pick: zero
    observed: true
    source: The docs are silent; measured.
  integer-division:
    pick: floor
    observed: true
    source: The docs are silent; tf.div hands two int32 tensors to tf.floorDiv.
  division-rounding:
    pick: floor
    source: 'tf.floorDiv rounds "with floor function"; tf.mod promises floor(x / y) * y + mod(x, y) = x.'
  halfway:
    pick: even-either-zero
    source: tf.round "implements banker's rounding".
  rounded-to-zero:
    pick: either
    observed: true
    source: The docs are silent; measured, -0.3 gives -0 and -0.5 gives 0.
  nan-to-integer:
    pick: zero
    observed: true
    source: The docs are silent; measured.
  float-out-of-range:
    pick: wrap
    observed: true
    source: The docs are silent; measured.
  empty-axis:
    pick: open
    observed: true
    source: The docs are silent; measured, tf.min of no elements is 0 in int32 and NaN in float32.
  ties:
    pick: first
    observed: true
    source: The docs are silent; measured.
  invalid-indices:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  negative-index:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  negative-axes:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."
  nan-rank:
    pick: [greatest, last, least, by-sign]
    observed: true
    source: "The docs are silent, so any one rank will do."
  zero-rank:
    pick: [equal, by-sign]
    observed: true
    source: "The docs are silent."
  wide-mirror:
    pick: refuse
    source: "tf.mirrorPad: the padding must be no greater than the axis, or than one less for `reflect`."

ops:
  top_k:
    rules:
      ties:
        pick: first
        source: "tf.topk: of two equal elements, the lower index comes first."
  top_k, searchsorted:
    returns:
      source: TensorFlow.js has no int64.
      table: {int64: int32}
  searchsorted:
    rules:
      nan:
        pick: open
        source: "tf.searchSorted says nothing of NaN."
      signed-zero:
        pick: either
        source: "tf.searchSorted says nothing of the two zeros."
  resize:
    rules:
      nearest-pixel:
        pick: corner
        source: "tf.image.resizeNearestNeighbor: alignCorners and halfPixelCenters are false by default."
      linear-pixel:
        pick: corner
        source: "tf.image.resizeBilinear: alignCorners and halfPixelCenters are false by default."
  argmin, argmax:
    returns:
      observed: true
      source: TensorFlow.js has no int64; measured.
      table: {int64: int32}
    rules:
      nan:
        pick: open
        observed: true
        source: The docs are silent; measured, a NaN is picked if it comes first, and skipped if not.
  floor_divide:
    rules:
      infinite-operand:
        pick: ieee
        source: 'tf.floorDiv: A / B, "rounded with floor function".'
      inexact-quotient:
        pick: rounded
        source: 'tf.floorDiv: A / B, "rounded with floor function".'
      zero-sign:
        pick: either
        observed: true
        source: The docs are silent; measured, a zero result has no sign.
  remainder:
    rules:
      infinite-operand:
        pick: [python, nan]
        observed: true
        source: The docs are silent; measured, x where the signs agree, and NaN where they differ.
      zero-sign:
        pick: either
        observed: true
        source: The docs are silent; measured, it follows neither operand alone.
  sign:
    rules:
      nan:
        pick: zero
        observed: true
        source: The docs are silent; measured.
      zero-sign:
        pick: positive
        observed: true
        source: The docs are silent; measured.
  minimum, maximum:
    computes:
      observed: true
      source: The docs are silent; measured.
      table: {bool: int32}
  clip_by_value:
    scalars:
      observed: true
      source: The bounds of tf.clipByValue are numbers. The docs are silent on its dtype; measured, it is that of x.
      table:
        int32: {int: tensor, float: tensor}
        float32: {int: tensor, float: tensor}
    rules:
      fractional-scalar:
        pick: truncate
        observed: true
        source: The docs are silent; measured.
      nan-bound:
        pick: refuse
        source: tf.clipByValue asserts that min is less than or equal to max, which no NaN is.
      crossed-bounds:
        pick: refuse
        source: tf.clipByValue asserts that min is less than or equal to max.
