"""Fills TensorFlow's table of kernels before workers are forked, which halves the time that each takes to start.

The first op in a process would do the same. It would also start threads, which do not survive a fork.
"""

from tensorflow.python.framework import kernels
from tensorflow.python.util import pywrap_xla_ops

pywrap_xla_ops.get_cpu_kernel_names()
kernels.get_registered_kernels_for_op("NoOp")
