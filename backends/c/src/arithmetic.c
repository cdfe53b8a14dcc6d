#include "loops.h"

// |x| as `significand * 2^(exponent - 1075)`.
static uint64_t significand_of(double x, int *exponent) {
  uint64_t bits = (union value){.real = x}.bits, fraction = bits & ((1ull << 52) - 1);
  int field = bits >> 52 & 0x7ff;
  *exponent = field ? field : 1;
  return field ? fraction | 1ull << 52 : fraction;
}

// C's fmod, which is always exact: long division of the significands, as many bits at a time as fit in 64.
static double truncated_remainder(double x, double y) {
  if (x - x != 0 || y != y || y == 0) return __builtin_nan("");
  if (__builtin_fabs(x) < __builtin_fabs(y)) return x;
  int high, low;
  uint64_t rest = significand_of(x, &high), divisor = significand_of(y, &low);
  int left = high - low, spare = __builtin_ctzll(divisor) < left ? __builtin_ctzll(divisor) : left;
  divisor >>= spare;
  left -= spare;
  rest %= divisor;
  for (int room = __builtin_clzll(divisor); left > 0; left -= room) rest = (rest << (left < room ? left : room)) % divisor;
  double unit = (union value){.bits = (uint64_t)low << 52}.real * 0x1p-52;
  return __builtin_copysign((double)(int64_t)(rest << spare) * unit, x);
}

#define SCALARS "arithmetic.h"
#include "each_dtype.h"

OP(add, 2, SAME, NUMBERS)
OP(subtract, 2, SAME, NUMBERS)
OP(multiply, 2, SAME, NUMBERS)
OP(divide, 2, SAME, FLOATS)
OP(floor_divide, 2, SAME, NUMBERS)
OP(remainder, 2, SAME, NUMBERS)
OP(negative, 1, SAME, NUMBERS)
OP(abs, 1, SAME, NUMBERS)
OP(sign, 1, SAME, NUMBERS)
OP(sqrt, 1, SAME, FLOATS)
OP(floor, 1, SAME, NUMBERS)
OP(ceil, 1, SAME, NUMBERS)
OP(round, 1, SAME, NUMBERS)
