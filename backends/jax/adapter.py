"""JAX, one jax.numpy call at a time, on the default device."""

import jax
import jax.numpy as jnp
import numpy as np

# JAX keeps about 1.6 MB for each signature that it has compiled. An op of the default profile has fewer than this.
MOST_SIGNATURES = 500
signatures = set()


def on_device(function, forms):
    def call(*operands, **attributes):
        forget_when_full((function, *map(signature, operands), *attributes.values()))
        given = [jax.device_put(each) if form == "tensor" else each for each, form in zip(operands, forms)]
        return np.asarray(function(*given, **attributes))

    return call


def astype(x, dtype):
    return jnp.astype(x, dtype)


def signature(operand):
    return (operand.dtype, operand.shape) if isinstance(operand, np.ndarray) else type(operand)


def forget_when_full(key):
    if key not in signatures and len(signatures) == MOST_SIGNATURES:
        signatures.clear()
        jax.clear_caches()
    signatures.add(key)


def describe_backend(ops):
    return {
        "versions": {"jax": jax.__version__, "jaxlib": jax.lib.__version__},
        "flags": {"device": jax.default_backend(), "default integer": jnp.result_type(int).name},
    }
