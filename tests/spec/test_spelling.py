"""A suggestion is either right or absent."""

from conformance.spec.spelling import near_ops, plain

OPS = "conv2d exp floor layer_norm log1p logical_or bitwise_xor max_pool2d reduce_mean relu softmax tanh"
SPELLINGS = {plain(op): op for op in OPS.split()} | {"rint": "round"}


def test_slips_parts_and_paths_lead_to_the_op():
    meant = {
        "tf.math.floor": "floor",
        "aten::rint": "round",
        "sofmax": "softmax",
        "tnah": "tanh",
        "conv": "conv2d",
        "MaxPool": "max_pool2d",
        "mean": "reduce_mean",
    }
    assert {word: near_ops(word, SPELLINGS) for word in meant} == {word: [op] for word, op in meant.items()}


def test_the_name_of_another_function_leads_nowhere():
    others = ["frobnicate", "lstm", "batch_norm", "conv3d", "log10", "exp2", "selu", "softmin", "logical_xor", ""]
    assert [word for word in others if near_ops(word, SPELLINGS)] == []
