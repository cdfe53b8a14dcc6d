// Conversion between any two dtypes. It rounds once, to nearest and ties to even. Integers wrap into narrower ones.
// Floats are truncated into integers and saturate, and NaN becomes 0.
#include "loops.h"

INLINE uint32_t bits_of(float x) { return (union { float real; uint32_t bits; }){.real = x}.bits; }
INLINE float float_of(uint32_t x) { return (union { float real; uint32_t bits; }){.bits = x}.real; }

INLINE float from_float16(uint16_t x) {
  int32_t magnitude = x & 0x7fff;
  uint32_t normal = (magnitude << 13) + (magnitude >= 0x7c00 ? 224 << 23 : 112 << 23);
  uint32_t subnormal = bits_of((float)magnitude * 0x1p-24f);
  return float_of((uint32_t)(x & 0x8000) << 16 | (magnitude < 0x400 ? subnormal : normal));
}

INLINE uint16_t to_float16(float x) {
  int32_t magnitude = bits_of(x) & 0x7fffffff;
  int32_t normal = (magnitude - (112 << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
  // Floats near 0.5 are as far apart as float16's subnormals, so the addition does the rounding.
  int32_t subnormal = bits_of(float_of(magnitude) + 0.5f) - bits_of(0.5f);
  int32_t rounded = magnitude < 113 << 23 ? subnormal : normal < 0x7c00 ? normal : 0x7c00;
  return (bits_of(x) >> 16 & 0x8000) | (x != x ? 0x7e00 : rounded);
}

INLINE float from_bfloat16(uint16_t x) { return float_of((uint32_t)x << 16); }

INLINE uint16_t to_bfloat16(float x) {
  uint32_t bits = bits_of(x);
  return (x != x ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// Rounding to odd keeps a trace of the lost bits, so that a later rounding to fewer bits is as good as the only one.
INLINE float odd_FLOAT64(double x) {
  float nearest = (float)x;
  if (nearest == x || x != x) return nearest;
  return float_of((bits_of(nearest) - (__builtin_fabs(nearest) > __builtin_fabs(x))) | 1);
}

INLINE float odd_UINT64(uint64_t x) { return odd_FLOAT64(x >> 53 && x & 0x7ff ? (x & ~0x7ffull) | 0x800 : x); }
INLINE float odd_INT64(int64_t x) { return x < 0 ? -odd_UINT64(-(uint64_t)x) : odd_UINT64(x); }

LOOP(widen_float16, float, from_float16(AT(a, UINT16)))
LOOP(widen_bfloat16, float, from_bfloat16(AT(a, UINT16)))
LOOP(narrow_float16, uint16_t, to_float16(AT(a, FLOAT32)))
LOOP(narrow_bfloat16, uint16_t, to_bfloat16(AT(a, FLOAT32)))
LOOP(odd_from_INT32, float, odd_FLOAT64(AT(a, INT32)))
LOOP(odd_from_UINT32, float, odd_FLOAT64(AT(a, UINT32)))
LOOP(odd_from_INT64, float, odd_INT64(AT(a, INT64)))
LOOP(odd_from_UINT64, float, odd_UINT64(AT(a, UINT64)))
LOOP(odd_from_FLOAT64, float, odd_FLOAT64(AT(a, FLOAT64)))

static loop *const to_odd_float32[DTYPES] = {
    [INT32] = odd_from_INT32,   [UINT32] = odd_from_UINT32,   [INT64] = odd_from_INT64,
    [UINT64] = odd_from_UINT64, [FLOAT64] = odd_from_FLOAT64,
};

// Every other conversion goes through the widest type of its source's kind, which holds it exactly.
#define HIGHEST(D) ((D##_t)(UINT64_MAX >> (64 - 8 * sizeof(D##_t) + is_signed(D))))
#define LOWEST(D) ((D##_t)~HIGHEST(D))
#define SATURATED(x, D) (x != x ? 0 : x <= (double)LOWEST(D) ? LOWEST(D) : x >= (double)HIGHEST(D) ? HIGHEST(D) : (D##_t)x)

#define WIDENING(D, Wide) LOOP(widen_loop_##D, Wide##_t, AT(a, D))
#define PLAIN(D, Wide) LOOP(Wide##_loop_##D, D##_t, AT(a, Wide))
#define SATURATING(D, Wide) LOOP(Wide##_loop_##D, D##_t, SATURATED(AT(a, Wide), D))
#define NONZERO(D, Wide) LOOP(Wide##_loop_##D, D##_t, AT(a, Wide) != 0)

BOOLS_AND_INTEGERS(WIDENING, INT64) FLOATS(WIDENING, FLOAT64)
BOOLS(NONZERO, INT64) NUMBERS(PLAIN, INT64)
FLOATS(PLAIN, UINT64)
BOOLS(NONZERO, FLOAT64) INTEGERS(SATURATING, FLOAT64) FLOATS(PLAIN, FLOAT64)

static loop *const widen[DTYPES] = {ALL(TABLE_ENTRY, widen)};
static loop *const from_int64[DTYPES] = {ALL(TABLE_ENTRY, INT64)};
static loop *const from_uint64[DTYPES] = {FLOATS(TABLE_ENTRY, UINT64)};
static loop *const from_float64[DTYPES] = {ALL(TABLE_ENTRY, FLOAT64)};

// `n` is at most BLOCK.
void convert(size_t n, int to, void *out, int from, const void *in) {
  _Alignas(64) union value between[BLOCK];
  if (computed_as(from) != from) {
    (from == FLOAT16 ? widen_float16 : widen_bfloat16)(n, to == FLOAT32 ? out : between, in, 0, 0);
    if (to != FLOAT32) convert(n, to, out, FLOAT32, between);
  } else if (computed_as(to) != to) {
    if (to_odd_float32[from]) to_odd_float32[from](n, between, in, 0, 0);
    else if (from != FLOAT32) convert(n, FLOAT32, between, from, in);
    (to == FLOAT16 ? narrow_float16 : narrow_bfloat16)(n, out, from == FLOAT32 ? in : between, 0, 0);
  } else {
    if (size_of(from) < 8) widen[from](n, between, in, 0, 0);
    loop *const *loops = is_floating(from) ? from_float64 : from == UINT64 && is_floating(to) ? from_uint64 : from_int64;
    loops[to](n, out, size_of(from) < 8 ? between : in, 0, 0);
  }
}

EXPORT(cast, 1, CAST, {0})
