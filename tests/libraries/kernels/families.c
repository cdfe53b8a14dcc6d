// Families of kernels. Each macro that a test may define changes one of them.
#include <stddef.h>

#define SOUND (x[i] != x[i] || x[i] < y[i] ? x[i] : y[i])
#define LOSES_NAN_IN_X (x[i] < y[i] ? x[i] : y[i])
#define LOSES_NAN_IN_Y (y[i] < x[i] ? y[i] : x[i])
#define MIN(name, value) \
  void name(size_t n, const float *x, const float *y, float *out) { for (size_t i = 0; i < n; i++) out[i] = value; }

MIN(min_vector_u4, LOSES_NAN_IN_X)
MIN(min_vector_u8, LOSES_NAN_IN_X)
MIN(min_careful_u1, SOUND)
#ifdef MENDED
MIN(min_scalar_u1, SOUND)
#else
MIN(min_scalar_u1, LOSES_NAN_IN_Y)
#endif
#ifdef WORSE // still only where y is NaN
MIN(min_scalar_u2, y[i] != y[i] && i == 40 ? 0 : LOSES_NAN_IN_Y)
#else // its zeros are another's, so it shares the fault and not all the bits
MIN(min_scalar_u2, x[i] == y[i] ? y[i] : LOSES_NAN_IN_Y)
#endif
#ifdef GAINS
MIN(min_careful_u2, LOSES_NAN_IN_Y)
#elif !defined GONE
MIN(min_careful_u2, SOUND)
#endif
void min_future(void) { __builtin_trap(); }
void helper(void) {}

#define NEGATE(name, count, also) \
  int name(size_t n, int *x, int *out) { for (size_t i = 0; i < count; i++) out[i] = -(unsigned)x[i]; also; return 0; }
NEGATE(negate_a, n, )
NEGATE(negate_changes_large_inputs, n, if (n > 20000) x[0] ^= 1)
NEGATE(negate_changes_them_back, n, if (n > 20000) x[0] ^= 1)
NEGATE(negate_crashes, n, if (n == 17) __builtin_trap())
NEGATE(negate_reads_on, n, ((volatile int *)x)[n])
NEGATE(negate_refuses, n, if (n == 16) return 3)
NEGATE(negate_skips_the_last, n - (n > 4), )
NEGATE(negate_writes_on, n, out[n] = 0)
NEGATE(negate_z, n, )

void rsubc(size_t n, const float *y, const float x[1], float *out) { for (size_t i = 0; i < n; i++) out[i] = *x - y[i]; }
void sub(size_t n, const float *x, const float *y, float *out) { for (size_t i = 0; i < n; i++) out[i] = x[i] - y[i]; }

#define ABS(name, but) \
  void name(size_t n, const short *x, short *out) { while (n--) out[n] = (x[n] < 0 ? -x[n] : x[n]) + (but); }
ABS(abs_a, 0)
ABS(abs_b, 0)
ABS(abs_wrong_once, x[n] == 12345)

static int left_by_a;
void not_a(size_t n, const int *x, int *out) { for (left_by_a = 1; n--;) out[n] = ~x[n]; }
void not_b(size_t n, const int *x, int *out) { while (n--) out[n] = ~x[n] ^ left_by_a; }
