name: effect_c_writes_past_end
summary: The tail is stored as a whole vector.
library: build/planted.so
requires: file:build/planted.so
install: python backends/c/compile.py
kernels:
  minimum: void minimum_writes_past_end(const int16_t *x, const int16_t *y, int16_t *out, size_t n)
variants:
  effect_c_reads_past_end:
    summary: A pipelined loop loads one element beyond the end of x.
    kernels:
      minimum: void minimum_reads_past_end(const int32_t *x, const int32_t *y, int32_t *out, size_t n)
  effect_c_leaves_nan:
    summary: Neither branch is taken for NaN, so that element is not written.
    kernels:
      minimum: void minimum_leaves_nan(const float *x, const float *y, float *out, size_t n)
  value_c_tail_at_page_end:
    summary: A tail whose vector would cross a page is done one element at a time, with no test for NaN.
    kernels:
      minimum: void minimum_at_page_end(const float *x, const float *y, float *out, size_t n)
  correct_c_declared_over_read:
    summary: The pipelined loop again, with a manifest that allows its read.
    over_read: 4
    kernels:
      minimum: void minimum_reads_past_end(const int32_t *x, const int32_t *y, int32_t *out, size_t n)
