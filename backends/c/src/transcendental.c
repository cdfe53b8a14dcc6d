#include "loops.h"

// 2^k, for k within the normal range.
INLINE double two_to(int32_t k) { return (union value){.bits = (uint64_t)(k + 1023) << 52}.real; }

// Writes x as k * log(2) + r, with |r| at most log(2) / 2, and gives e^r - 1 by its Taylor series.
INLINE double reduced_expm1(double x, int32_t *k) {
  double whole = x * 0x1.71547652b82fep0 + 0x1.8p52 - 0x1.8p52;
  // The first part of log(2) is so short that its product with k is exact.
  double r = x - whole * 0x1.62e42feep-1 - whole * 0x1.a39ef35793c76p-33, sum = 1;
#pragma clang loop unroll(full)
  for (int order = 14; order > 2; order--) sum = 1 + sum * r * (1.0 / order);
  *k = (int32_t)whole;
  return r + r * r * 0.5 * sum;
}

// The scale goes on in two steps, so that only the last can overflow or become subnormal.
INLINE double exponential(double x) {
  int32_t k;
  double fraction = 1 + reduced_expm1(x > 710 ? 710 : x > -746 ? x : -746, &k);
  return x == x ? fraction * two_to(k / 2) * two_to(k - k / 2) : x;
}

double exp_of(double x) { return exponential(x); }

// With e = expm1(2|x|), it is e / (e + 2), in which nothing cancels.
INLINE double hyperbolic_tangent(double x) {
  int32_t k;
  double size = __builtin_fabs(x), rest = reduced_expm1(size < 20 ? 2 * size : 40, &k);
  double e = rest * two_to(k) + (two_to(k) - 1);
  return x == x ? __builtin_copysign(e / (e + 2), x) : x;
}

#define SCALARS "transcendental.h"
#include "each_dtype.h"

OP(exp, 1, SAME, FLOATS)
OP(tanh, 1, SAME, FLOATS)
