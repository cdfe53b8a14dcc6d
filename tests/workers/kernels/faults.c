// int8 minimum, with one fault each. None shows in the values that a careless check would compare.
#include <stddef.h>
#include <stdint.h>

#define KERNEL(name) void name(volatile int8_t *x, const int8_t *y, volatile int8_t *out, size_t n)

KERNEL(correct) { for (size_t i = 0; i < n; i++) out[i] = x[i] < y[i] ? x[i] : y[i]; }
KERNEL(reads_after) { correct(x, y, out, n); (void)x[n]; }
KERNEL(reads_far_after) { correct(x, y, out, n); (void)x[n + 16]; }
KERNEL(reads_before) { correct(x, y, out, n); (void)x[-1]; }
KERNEL(writes_after) { correct(x, y, out, n); out[n] = 0; }
KERNEL(writes_before) { correct(x, y, out, n); out[-1] = 0; }
KERNEL(writes_after_input) { correct(x, y, out, n); x[n] = 0; }
KERNEL(skips_last) { correct(x, y, out, n - 1); }
KERNEL(changes_input) { correct(x, y, out, n); x[0] = out[0]; }
KERNEL(traps) { __builtin_trap(); }
KERNEL(strays) { *(volatile char *)-8 = 0; }

KERNEL(not_in_place) {
  for (size_t i = 0; i < n; i++) out[i] = y[i];
  for (size_t i = 0; i < n; i++) if (x[i] < out[i]) out[i] = x[i];
}

// A trap skips the code that gives a frame back.
KERNEL(reads_after_with_a_large_frame) {
  volatile int8_t frame[1 << 18];
  frame[n] = 0;
  correct(x, y, out, n);
  if (n == 1) frame[0] = x[n];
}
