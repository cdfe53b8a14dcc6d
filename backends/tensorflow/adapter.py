"""TensorFlow in each of its modes. The manifest's `wrap` picks one."""

import importlib.util

import tensorflow as tf


def describe_backend(ops):
    described = {"versions": {"tensorflow": tf.__version__}}
    if importlib.util.find_spec("ml_dtypes") is None:
        # Old releases come without it, and then the worker can make no bfloat16 array.
        described["claims"] = {"dtypes": ["bool", "integer", "float16", "float32", "float64"]}
    return described


def eager(function, forms):
    def call(*operands, **attributes):
        given = [tf.constant(each) if form == "tensor" else each for form, each in zip(forms, operands)]
        return function(*given, **attributes).numpy()

    return call
