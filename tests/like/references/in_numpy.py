"""References as people write them in NumPy. Each must be traced, and must pass as its own kernel."""

import math
from functools import cache
from typing import Annotated

import numpy as np

Vector = Annotated[np.ndarray, "float32[n]"]
Rows = Annotated[np.ndarray, "floating[..., n]"]
Labels = Annotated[np.ndarray, "int64[m]"]
Matrix = Annotated[np.ndarray, "float32[m, n]"]


def silu(x):
    return x / (1 + np.exp(-x))


def gelu_by_tanh(x):
    return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


def sigmoid_by_halves(x):
    result = np.empty_like(x)
    is_positive = x >= 0
    result[is_positive] = 1 / (1 + np.exp(-x[is_positive]))
    below = np.exp(x[~is_positive])
    result[~is_positive] = below / (1 + below)
    return result


def leaky_relu(x, slope: Annotated[float, "in [0, 0.3]"]):
    return np.where(x > 0, x, slope * x)


def huber(x, y, delta=1.0):
    distance = np.abs(x - y)
    return np.where(distance <= delta, 0.5 * distance**2, delta * (distance - 0.5 * delta))


def naive_softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def log_softmax_in_double(x: Rows):
    wide = np.array(x, dtype=np.float64)
    wide -= wide.max(axis=-1, keepdims=True)
    return (wide - np.log(np.add.reduce(np.exp(wide), axis=-1, keepdims=True))).astype(x.dtype)


def layer_norm_with_statistics(x: Annotated[np.ndarray, "float32[..., n]"], weight: Vector, bias: Vector, eps=1e-5):
    mean, scale = x.mean(-1, keepdims=True), 1 / np.sqrt(x.var(-1, keepdims=True) + eps)
    return (x - mean) * scale * weight + bias, mean[..., 0], scale.squeeze(-1)


def geglu(x: Annotated[np.ndarray, "float32[..., 2 * h]"]):
    gate, value = np.split(x, 2, axis=-1)
    return gelu_by_tanh(gate) * value


@cache
def _frequencies(width):
    return 10000.0 ** (-np.arange(0, width, 2) / width)


def rotary(x: Annotated[np.ndarray, "float32[..., s, 2 * h]"]):
    angles = np.outer(np.arange(x.shape[-2]), _frequencies(x.shape[-1]))
    result = np.zeros(x.shape, x.dtype)
    result[..., ::2] = x[..., ::2] * np.cos(angles) - x[..., 1::2] * np.sin(angles)
    result[..., 1::2] = x[..., ::2] * np.sin(angles) + x[..., 1::2] * np.cos(angles)
    return result


def cross_entropy_gradient(logits: Matrix, labels: Labels):
    gradient = naive_softmax(logits - logits.max(1)[:, None])
    loss = -np.log(gradient[np.arange(len(labels)), labels]).mean()
    gradient[np.arange(len(labels)), labels] -= 1
    return loss, gradient / len(labels)


def causal_attention(
    q: Annotated[np.ndarray, "float32[..., s, d]"],
    k: Annotated[np.ndarray, "float32[..., s, d]"],
    v: Annotated[np.ndarray, "float32[..., s, e]"],
):
    scores = np.einsum("...id,...jd->...ij", q, k) / np.sqrt(q.shape[-1])
    scores = scores + np.triu(np.full((q.shape[-2],) * 2, -np.inf), 1)
    return naive_softmax(scores - scores.max(-1, keepdims=True)) @ v


def linear_relu(x: Matrix, weight: Annotated[np.ndarray, "float32[k, n]"], bias: Annotated[np.ndarray, "float32[k]"]):
    return np.maximum(np.dot(x, weight.T) + bias, 0)


def cosine_similarity(x: Rows, y: Rows):
    return np.vecdot(x, y) / np.clip(np.linalg.norm(x, axis=-1) * np.linalg.norm(y, axis=-1), 1e-3, None)


def quantised_rows(x: Annotated[np.ndarray, "float32[..., n] in [-8, 8]"]):
    scale = np.abs(x).max(-1, keepdims=True) / 127 + 1e-9
    return np.round(x / scale).clip(-127, 127).astype(np.int8), scale


def integer_product(x: Annotated[np.ndarray, "int8[m, k]"], y: Annotated[np.ndarray, "uint8[k, n]"]):
    return x.astype(np.int32) @ (y.astype(np.int32) - 128) >> 2


def embedding(table: Annotated[np.ndarray, "float32[v, d]"], tokens: Annotated[np.ndarray, "int32|int64[m]"]):
    return table[tokens]


def smoothed(x: Vector):
    padded = np.pad(x, 1, mode="edge")
    return (padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4


def decayed_scan(x: Annotated[np.ndarray, "float32[n <= 20, d]"]):
    state, states = 0, []
    for row in x:
        state = 0.9 * state + row
        states.append(state)
    return np.stack(states)


def best_of_scaled(x: Matrix, scale: Vector):
    return (x * scale).argmax(-1), np.sort(x * scale)[:, -1]


def masked_mean(x: Matrix, mask: Annotated[np.ndarray, "bool[m, n]"]):
    return (x * mask).sum(1) / np.maximum(mask.sum(1), 1)


def adam(
    weight: Vector, gradient: Vector, mean: Vector, square: Annotated[np.ndarray, "float32[n] in [0, 9]"], rate: Vector
):
    mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * np.square(gradient)
    return weight - rate * mean / (square**0.5 + 1e-8)


def space_to_depth(x: Annotated[np.ndarray, "uint8|float32[c, 2 * h, 2 * w]"]):
    c, h, w = x.shape
    return x.reshape(c, h // 2, 2, w // 2, 2).transpose(0, 2, 4, 1, 3).reshape(4 * c, h // 2, -1)
