name: correct_wasm_cache
summary: The cached operator, with exact keys and a check that creating it worked.
library: build/planted.wasm
requires: file:build/planted.wasm
install: python backends/c/compile.py
options: {clip: clip_sound}
kernels:
  clip_by_value: void $clip(const float *x, float *out, float min, float max, size_t n)
variants:
  defining_cache_lossy_key:
    summary: The key of the cached operator keeps only about six digits of each bound.
    options: {clip: clip_lossy_key}
  defining_cache_creation_fails:
    summary: No operator can be created for a NaN bound, and the call returns the output as it found it.
    options: {clip: clip_unchecked_creation}
  defining_cache_int32_as_float:
    summary: int32 data goes through the float32 operator as it lies in memory.
    kernels:
      clip_by_value: void clip_int32_as_float(const int32_t *x, int32_t *out, int32_t min, int32_t max, size_t n)
  effect_wasm_writes_before_start:
    summary: The last vector overlaps the one before it, and starts before an output of under four elements.
    kernels:
      minimum: void minimum_writes_before_start(const int32_t *x, const int32_t *y, int32_t *out, size_t n)
  effect_wasm_leaves_last:
    summary: The tail after a vector body never writes an odd last element.
    kernels:
      minimum: void minimum_leaves_last(const uint8_t *x, const uint8_t *y, uint8_t *out, size_t n)
  crash_wasm_trap:
    summary: An assertion traps when the upper bound is infinity.
    options: {clip: clip_traps_on_infinity}
