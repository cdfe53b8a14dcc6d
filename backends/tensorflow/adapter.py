"""TensorFlow in each of its modes. The manifest's `wrap` or `compile` picks one."""

import functools
import importlib.util
import inspect

import numpy as np
import tensorflow as tf


def describe_backend(ops, **litert_options):
    described = {"versions": {"tensorflow": tf.__version__}}
    if litert_options:
        described["versions"]["ai-edge-litert"] = importlib.import_module("ai_edge_litert").__version__
    if importlib.util.find_spec("ml_dtypes") is None:
        # Old releases come without it, and then the worker can make no bfloat16 array.
        described["claims"] = {"dtypes": ["bool", "integer", "float16", "float32", "float64"]}
    return described


def raw(op):
    """One of tf.raw_ops, which take only keywords, as a function of positional operands."""
    names = list(inspect.signature(op).parameters)
    return lambda *operands: op(**dict(zip(names, operands)))


def one_axis(function):
    """tf.argmin and tf.argmax have no `keepdims`."""
    return lambda x, axis, keepdims: function(x, axis)


def with_paddings(function):
    """tf.pad takes its widths as integers of shape [rank, 2], which an empty tuple is not."""
    return lambda x, widths, mode: function(x, tf.constant(widths, tf.int32, (len(widths), 2)), mode)


def with_integers(function):
    """Its one attribute is a tensor of integers, which an empty tuple is not."""
    return lambda x, **attribute: function(x, tf.constant(*attribute.values(), tf.int32))


def direction(descending):
    return "DESCENDING" if descending else "ASCENDING"


def sliced(x, axis, start, stop, step):
    index = [slice(None)] * len(x.shape)
    index[axis] = slice(*map(np.int64, (start, stop, step)))
    return tf.convert_to_tensor(x)[tuple(index)]


def searchsorted(x, values, side):
    """TensorFlow takes values of the same rank as x."""
    return tf.reshape(tf.searchsorted(x, tf.reshape(values, [-1]), side), values.shape)


def take_along_axis(x, indices, axis):
    """tf.gather does this along the last axis."""
    order = list(range(len(x.shape)))
    order[axis], order[-1] = order[-1], order[axis]
    taken = tf.gather(tf.transpose(x, order), tf.transpose(indices, order), batch_dims=len(order) - 1)
    return tf.transpose(taken, order)


def scatter_add(x, indices, updates, axis):
    """TensorFlow takes an index of every axis."""
    places = [tf.constant(each, indices.dtype) for each in np.indices(indices.shape)]
    places[axis] = indices
    return tf.tensor_scatter_nd_add(x, tf.stack(places, -1), updates)


def resize(x, size, scale, mode):
    image = tf.image.resize(tf.transpose(x, (0, 2, 3, 1)), size, "bilinear" if mode == "linear" else mode)
    return tf.transpose(image, (0, 3, 1, 2))


def quantize(x, scale, zero_point, dtype):
    limits = {"quantization_min_val": -128, "quantization_max_val": 127}
    op = functools.partial(tf.raw_ops.UniformQuantize, Tout=tf.qint8, **limits)
    return tf.bitcast(per_tensor_or_axis(op, x, scale, zero_point), tf.int8)


def dequantize(x, scale, zero_point):
    limits = {"quantization_min_val": x.dtype.min, "quantization_max_val": x.dtype.max}

    def op(input, **parameters):
        stored = tf.bitcast(input, f"q{x.dtype.name}")
        return tf.raw_ops.UniformDequantize(input=stored, Tout=tf.float32, **limits, **parameters)

    return per_tensor_or_axis(op, x, scale, tf.cast(zero_point, tf.int32))


def per_tensor_or_axis(op, *operands):
    """Parameters that vary along several axes make each element a channel of its own."""
    x, *spread = np.broadcast_arrays(*operands)
    axes = {axis for each in operands[1:] for axis in range(-len(each.shape), 0) if each.shape[axis] != 1}
    shape, index = x.shape, tuple(slice(None) if axis in axes else 0 for axis in range(-x.ndim, 0))
    if len(axes) > 1 or not x.size:
        x, spread, axes, index = x.flatten(), [each.flatten() for each in spread], {-1}, slice(None)
    axis = x.ndim + axes.pop() if axes else -1
    scales, zero_points = (np.array(each[index]) for each in spread)
    result = op(input=x, scales=scales, zero_points=zero_points, quantization_axis=axis)
    return tf.reshape(result, tf.constant(shape, tf.int32))


def channels_last(function):
    """TensorFlow's CPU kernels take images in NHWC, filters in HWIO, and the padding of each side of each axis."""

    def call(x, *filters, padding, **attributes):
        sides = [[each, each] for each in (0, *padding, 0)] if any(padding) else "VALID"
        filters = [tf.transpose(each, (2, 3, 1, 0)) for each in filters]
        return tf.transpose(function(tf.transpose(x, (0, 2, 3, 1)), *filters, sides, **attributes), (0, 3, 1, 2))

    return call


@channels_last
def conv2d(x, filters, sides, stride, dilation, groups):
    """The groups follow from the shapes."""
    return tf.nn.conv2d(x, filters, stride, sides, dilations=dilation)


def pool(function):
    return channels_last(lambda x, sides, window, stride: function(x, window, stride, sides))


def to_numpy(result):
    return tuple(each.numpy() for each in result) if isinstance(result, tuple) else result.numpy()


def eager(function, forms):
    def call(*operands, **attributes):
        given = [tf.constant(each) if form == "tensor" else each for form, each in zip(forms, operands)]
        return to_numpy(function(*given, **attributes))

    return call


def of_tensors(graph, forms, examples):
    """A function of just the tensors. Constants and Python scalars are baked into it."""

    def function(*tensors):
        fed = iter(tensors)
        baked = (tf.constant(each) if form == "constant" else each for each, form in zip(examples, forms))
        return graph(*[next(fed) if form == "tensor" else each for each, form in zip(baked, forms)])

    return function


def tensors_among(operands, forms):
    return [each for each, form in zip(operands, forms) if form == "tensor"]


def xla(graph, forms, optimise, examples):
    function = of_tensors(graph, forms, examples)
    if optimise:
        specs = [tf.TensorSpec(each.shape, each.dtype) for each in tensors_among(examples, forms)]
        function = tf.function(function, specs, autograph=False, jit_compile=True).get_concrete_function()
    return lambda *operands: to_numpy(function(*map(tf.constant, tensors_among(operands, forms))))


def litert(graph, forms, optimise, examples, delegate, resized=False):
    """A model is converted for the inputs' shapes or, if `resized`, for vectors of any length."""
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    inputs = enumerate(tensors_among(examples, forms))
    specs = [tf.TensorSpec([None] if resized else each.shape, each.dtype, f"input{at}") for at, each in inputs]
    traced = tf.function(of_tensors(graph, forms, examples), specs, autograph=False).get_concrete_function()
    model = tf.lite.TFLiteConverter.from_concrete_functions([traced]).convert()
    resolver = OpResolverType.AUTO if delegate and optimise else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES

    @functools.lru_cache(maxsize=1)
    def load(*shapes):
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        by_name = {each["name"]: each["index"] for each in interpreter.get_input_details()}  # in any order
        indices = [by_name[spec.name] for spec in specs]
        for index, shape in zip(indices, shapes) if resized else ():
            interpreter.resize_tensor_input(index, shape)
        interpreter.allocate_tensors()
        return interpreter, indices

    def call(*operands):
        tensors = tensors_among(operands, forms)
        interpreter, indices = load(*(each.shape for each in tensors))
        for index, each in zip(indices, tensors):
            interpreter.set_tensor(index, each)
        interpreter.invoke()
        results = tuple(interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details())
        return results if len(results) > 1 else results[0]

    return call


def resizing(function, forms, **options):
    """One model for each pair of dtypes. All operands are tensors."""
    models = {}

    def call(*operands):
        dtypes = tuple(each.dtype for each in operands)
        if dtypes not in models:
            models[dtypes] = litert(function, forms, True, operands, **options)
        return models[dtypes](*operands)

    return call
