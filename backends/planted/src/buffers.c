// Kernels that stray outside their buffers, leave part of the output unwritten, or depend on where a buffer lies.
#include "planted.h"

#define MIN(x, y) ((x) < (y) ? (x) : (y))

// The tail is stored as a whole vector of 8.
EXPORT void minimum_writes_past_end(const int16_t *x, const int16_t *y, int16_t *out, size_t n) {
  for (size_t i = 0; i < n; i++) out[i] = MIN(x[i], y[i]);
  for (size_t i = n; FAULTY && i % 8; i++) out[i] = 0;
}

// The tail is a vector that ends at the last element, and so starts before an output that is too short for it.
EXPORT void minimum_writes_before_start(const int32_t *x, const int32_t *y, int32_t *out, size_t n) {
  for (size_t i = 0; i < n; i++) out[i] = MIN(x[i], y[i]);
  for (ptrdiff_t i = (ptrdiff_t)n - 4; FAULTY && i < 0; i++) out[i] = 0;
}

// The loop is pipelined: each turn loads the next element of x, and so does the last.
EXPORT void minimum_reads_past_end(const int32_t *x, const int32_t *y, int32_t *out, size_t n) {
  const volatile int32_t *ahead = x;
  int32_t next = ahead[0];
  for (size_t i = 0; i < n; i++) {
    out[i] = MIN(next, y[i]);
    if (FAULTY || i + 1 < n) next = ahead[i + 1];
  }
}

// After a body of 16 lanes, the tail takes 8, 4 and 2 elements, and forgets an odd one.
EXPORT void minimum_leaves_last(const uint8_t *x, const uint8_t *y, uint8_t *out, size_t n) {
  size_t end = FAULTY && n > 16 ? n & ~(size_t)1 : n;
  for (size_t i = 0; i < end; i++) out[i] = MIN(x[i], y[i]);
}

// Two branches, neither of which is taken for NaN.
EXPORT void minimum_leaves_nan(const float *x, const float *y, float *out, size_t n) {
  for (size_t i = 0; i < n; i++) {
    if (x[i] <= y[i]) out[i] = x[i];
    else if (x[i] > y[i]) out[i] = y[i];
    else if (!FAULTY) out[i] = x[i] + y[i];
  }
}

// The tail is a masked vector of 4, unless that would cross a page. The loop for that case does not test for NaN.
EXPORT void minimum_at_page_end(const float *x, const float *y, float *out, size_t n) {
  size_t body = n - n % 4;
  int crosses = (uintptr_t)(x + body) % 4096 > 4096 - 16;
  for (size_t i = 0; i < n; i++) out[i] = x[i] != x[i] && !(FAULTY && crosses && i >= body) ? x[i] : MIN(x[i], y[i]);
}

// An assertion on a bound that is valid.
EXPORT void clip_traps_on_infinity(const float *x, float *out, float min, float max, size_t n) {
  if (FAULTY && max == __builtin_inff()) __builtin_trap();
  for (size_t i = 0; i < n; i++) out[i] = clip_float(x[i], min, max);
}
