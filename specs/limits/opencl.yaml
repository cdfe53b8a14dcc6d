source: 'OpenCL C specification, "Relative Error as ULPs", for the full profile; and its conformance tests.'

ops:
  exp, expm1, log, log2:
    dtypes: {"float32, float64": {ulps: 3}, float16: {ulps: 2}}
  log1p:
    dtypes: {"float32, float64": {ulps: 2}, float16: {ulps: 2}}
  sin, cos, asin, acos, sinh, cosh, asinh, acosh, hypot:
    dtypes: {"float32, float64": {ulps: 4}, float16: {ulps: 2}}
  tan, atan, tanh, atanh:
    dtypes: {"float32, float64": {ulps: 5}, float16: {ulps: 2}}
  atan2:
    dtypes: {"float32, float64": {ulps: 6}, float16: {ulps: 2}}
  erf, pow:
    dtypes: {"float32, float64": {ulps: 16}, float16: {ulps: 4}}
  rsqrt:
    dtypes: {"float32, float64": {ulps: 2}, float16: {ulps: 1}}
  sqrt:
    dtypes: {float32: {ulps: 3}}
  divide:
    dtypes: {float32: {ulps: 2.5}}
