"""A specimen with a mistake in it: the one that TF.js on Node made up to release 2.3.0."""

import numpy as np
import tensorflow as tf


def clip_by_value(x, low, high):
    # The mistake: the bounds become float32 tensors, whatever the dtype of x.
    low, high = tf.constant(np.array(low, np.float32)), tf.constant(np.array(high, np.float32))
    below_high = tf.raw_ops.Minimum(x=tf.constant(x), y=high)
    return tf.raw_ops.Maximum(x=below_high, y=low).numpy()
