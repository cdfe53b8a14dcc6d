"""JAX, one jax.numpy call at a time or under jax.jit, on the default device."""

import math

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
        return jax.tree.map(np.asarray, function(*given, **attributes))

    return call


def jitted(graph, forms, optimise, examples):
    """Constants and Python scalars are baked in."""

    def function(*tensors):
        baked = (jnp.array(each) if form == "constant" else each for each, form in zip(examples, forms))
        return graph(*[each if form == "tensor" else other for each, other, form in zip(tensors, baked, forms)])

    def tensors_of(operands):
        return [jax.device_put(each) if form == "tensor" else None for each, form in zip(operands, forms)]

    compiled = jax.jit(function).lower(*tensors_of(examples)).compile() if optimise else function
    return lambda *operands: jax.tree.map(np.asarray, compiled(*tensors_of(operands)))


def astype(x, dtype):
    return jnp.astype(x, dtype)


def layer_norm(x, weight, bias, eps):
    return jax.nn.standardize(x, epsilon=eps) * weight + bias


def attention(query, key, value, causal):
    """JAX takes one axis for the batch and one for the heads, and one width for all three. Zeros fill the narrower."""
    widths = query.shape[-1], value.shape[-1]

    def as_heads(each):
        heads = each.reshape(math.prod(each.shape[:-2]), each.shape[-2], 1, each.shape[-1])
        return jnp.pad(heads, [(0, 0)] * 3 + [(0, max(widths) - each.shape[-1])])

    result = jax.nn.dot_product_attention(
        *map(as_heads, (query, key, value)), scale=widths[0] ** -0.5, is_causal=causal
    )
    return result[..., : widths[1]].reshape(*query.shape[:-1], widths[1])


def conv2d(x, weight, stride, padding, dilation, groups):
    sides = [(each, each) for each in padding]
    return jax.lax.conv_general_dilated(x, weight, stride, sides, rhs_dilation=dilation, feature_group_count=groups)


def max_pool2d(x, window, stride, padding):
    sides = [(each, each) for each in (0, 0, *padding)]
    return jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (1, 1, *window), (1, 1, *stride), sides)


def sliced(x, axis, start, stop, step):
    index = [slice(None)] * x.ndim
    index[axis] = slice(start, stop, step)
    return x[tuple(index)]


def scatter_add(x, indices, updates, axis):
    places = list(np.indices(indices.shape, sparse=True))
    places[axis] = indices
    return x.at[tuple(places)].add(updates)


def resize(x, size, scale, mode):
    return jax.image.resize(x, (*x.shape[:2], *size), mode, antialias=False)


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
