"""Limits on input, all far above real use. docs/limits.md lists them."""

MIB = 1 << 20

YAML_BYTES = 8 * MIB
YAML_NODES = 200_000  # counted after aliases are expanded
YAML_DEPTH = 40
EXPRESSION_NODES = 400
EXPRESSION_DEPTH = 40
OPERANDS = 4
TENSOR_RANK = 16
TENSOR_ELEMENTS = 1 << 22
SHARED_MEMORY_BYTES = 512 * MIB
REPLY_BYTES = 16 * MIB
MESSAGE_CHARACTERS = 600
RESULT_BYTES = 512 * MIB
