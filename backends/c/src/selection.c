#define SCALARS "selection.h"
#include "each_dtype.h"

// These ops only pick an operand, so the 16-bit floats need not be widened. With a negative one's magnitude flipped,
// their bits are in the order of int16. Flipping again undoes it.
INLINE int16_t ordered(int16_t bits) { return bits ^ (bits >> 15 & 0x7fff); }

INLINE int16_t larger(int16_t x, int16_t y) { return x > y ? x : y; }

// All ones, which is a NaN, if any operand is one.
INLINE int16_t nan_mask(int16_t infinity, int16_t x, int16_t y, int16_t z) {
  return (int16_t)(infinity - larger(x & 0x7fff, larger(y & 0x7fff, z & 0x7fff))) >> 15;
}

#define PICKING(D, infinity)                                                                                       \
  typedef int16_t D##_t;                                                                                           \
  INLINE int16_t minimum_##D(int16_t x, int16_t y) {                                                               \
    return ordered(minimum_INT16(ordered(x), ordered(y))) | nan_mask(infinity, x, y, 0);                           \
  }                                                                                                                \
  INLINE int16_t maximum_##D(int16_t x, int16_t y) {                                                               \
    return ordered(maximum_INT16(ordered(x), ordered(y))) | nan_mask(infinity, x, y, 0);                           \
  }                                                                                                                \
  INLINE int16_t clip_by_value_##D(int16_t x, int16_t min, int16_t max) {                                          \
    return ordered(clip_by_value_INT16(ordered(x), ordered(min), ordered(max))) | nan_mask(infinity, x, min, max); \
  }

PICKING(FLOAT16, 0x7c00)
PICKING(BFLOAT16, 0x7f80)

#define REALS(X, ...) NUMBERS(X, __VA_ARGS__) X(FLOAT16, __VA_ARGS__) X(BFLOAT16, __VA_ARGS__)

OP(minimum, 2, SAME, REALS)
OP(maximum, 2, SAME, REALS)
OP(clip_by_value, 3, BOUNDED, REALS)
