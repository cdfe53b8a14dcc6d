"""Correct kernels of the ops that move, index, order and quantise data. The planted ones borrow their parts."""

import builtins

import numpy as np

reshape, broadcast_to, flip, roll, tril = np.reshape, np.broadcast_to, np.flip, np.roll, np.tril
take, take_along_axis, searchsorted, transpose = np.take, np.take_along_axis, np.searchsorted, np.transpose


def tile(x, repeats):
    return np.tile(x, repeats)


def slice(x, axis, start, stop, step):
    return np.moveaxis(np.moveaxis(x, axis, 0)[builtins.slice(start, stop, step)], 0, axis)


def concat(x, y, axis):
    return np.concatenate([x, y], axis)


def places(indices, axis):
    """An index of every axis, for elements that have their own along one."""
    found = list(np.indices(indices.shape, sparse=True))
    found[axis] = indices
    return tuple(found)


def scatter_add(x, indices, updates, axis):
    result = x.copy()
    np.add.at(result, places(indices, axis), updates)
    return result


def argsort(x, axis, descending):
    if not descending:
        return np.argsort(x, axis, kind="stable")
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(x, axis), axis, kind="stable"), axis)


def sort(x, axis, descending):
    return np.take_along_axis(x, argsort(x, axis, descending), axis)


def top_k(x, k, axis):
    indices = slice(argsort(x, axis, True), axis, 0, k, 1)
    return np.take_along_axis(x, indices, axis), indices


def quantize(x, scale, zero_point, dtype):
    limits = np.iinfo(dtype)
    return np.clip(np.rint(x / scale).astype(np.float64) + zero_point, limits.min, limits.max).astype(dtype)


def dequantize(x, scale, zero_point):
    return np.asarray((x.astype(np.float64) - zero_point) * scale, scale.dtype)


def resized(x, size, scale, along):
    """`along` resizes the last axis, given its new length and the ratio of the old one to that."""
    for at in (0, 1):
        old = x.shape[2 + at]
        new = size[at] if size else int(old * scale[at])
        x = np.swapaxes(along(np.swapaxes(x, 2 + at, 3), new, old / new if size else 1 / scale[at]), 2 + at, 3)
    return x


def nearest(x, length, ratio):
    return x[..., np.minimum((np.arange(length) * ratio).astype(int), x.shape[-1] - 1)]


def between(x, place):
    place = np.clip(place, 0, x.shape[-1] - 1)
    before = place.astype(int)
    weight = (place - before).astype(x.dtype)
    return x[..., before] * (1 - weight) + x[..., np.minimum(before + 1, x.shape[-1] - 1)] * weight


def linear(x, length, ratio):
    return between(x, (np.arange(length) + 0.5) * ratio - 0.5)


def resize(x, size, scale, mode):
    return resized(x, size, scale, nearest if mode == "nearest" else linear)
