# Build with `make`, then test with `conformance run --backend .`
library: kernels.so
dialect: array-api

# Each kernel's declaration. Name its parameters after the op's operands, `out`, and `n` (elements) or `bytes`.
kernels:
  clip_by_value: void clip_f32(const float *x, float *out, float min, float max, size_t n)
  minimum: void minimum_f32(const float *x, const float *y, float *out, size_t n)
