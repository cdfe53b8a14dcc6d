"""Fills TensorFlow's table of kernels before workers are forked, which halves the time that each takes to start.

The first op in a process would do the same. It would also start threads, which do not survive a fork.

This rests on private modules, so it is tried only on the releases below, and a failure costs nothing but that time.
tests/test_private_interfaces.py checks it.
"""

import contextlib

import tensorflow as tf

RELEASES = ("2.22",)


def warm_up():
    from tensorflow.python.framework import kernels
    from tensorflow.python.util import pywrap_xla_ops

    pywrap_xla_ops.get_cpu_kernel_names()
    kernels.get_registered_kernels_for_op("NoOp")


if ".".join(tf.__version__.split(".")[:2]) in RELEASES:
    with contextlib.suppress(Exception):
        warm_up()
