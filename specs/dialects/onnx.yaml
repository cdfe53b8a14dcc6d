dialect: onnx
summary: The ONNX operators, as of opset 21.
extends: array-api

promotion:
  source: "ONNX operator schemas: the operands of an op share one type variable."
  otherwise: refuse

rules:
  subnormals:
    pick: keep
    source: "ONNX Runtime's session options: flushing is off unless session.set_denormal_as_zero is set."
  nan:
    pick: propagate
    source: The schemas are silent; measured on ONNX Runtime's CPU provider, for every float dtype.
  nan-bound:
    pick: propagate
    source: "ONNX Clip: it is equivalent to Min(max, Max(input, min)), and those keep a NaN."
  crossed-bounds:
    pick: upper
    source: "ONNX Clip: when min is greater than max, every value becomes max."
  omitted-bound:
    pick: finite
    source: "ONNX Clip: the bounds default to numeric_limits::lowest() and numeric_limits::max()."
