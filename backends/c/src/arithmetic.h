// Arithmetic and rounding of single elements. Integers wrap (the build has -fwrapv), and dividing one by zero gives 0.

INLINE T OF(add)(T x, T y) { return x + y; }
INLINE T OF(subtract)(T x, T y) { return x - y; }
INLINE T OF(multiply)(T x, T y) { return x * y; }
INLINE T OF(negative)(T x) { return -x; }
INLINE T OF(sign)(T x) { return x > 0 ? 1 : x < 0 ? -1 : IS_NAN(x) ? x : 0; }

#if IS_FLOAT

INLINE T OF(divide)(T x, T y) { return x / y; }
INLINE T OF(abs)(T x) { return __builtin_elementwise_abs(x); }
INLINE T OF(sqrt)(T x) { return __builtin_elementwise_sqrt(x); }

// From `whole` on, floats are integers. Adding it rounds half to even, with no help from a maths library.
INLINE T OF(round)(T x) {
  T whole = D == FLOAT32 ? 0x1p23 : 0x1p52, size = OF(abs)(x);
  return size < whole ? __builtin_elementwise_copysign(size + whole - whole, x) : x;
}

INLINE T OF(floor)(T x) { return OF(round)(x) > x ? OF(round)(x) - 1 : OF(round)(x); }
INLINE T OF(ceil)(T x) { return -OF(floor)(-x); }
INLINE T OF(floor_divide)(T x, T y) { return OF(floor)(x / y); }

INLINE T OF(remainder)(T x, T y) {
  T rest = truncated_remainder(x, y);
  return rest == 0 ? __builtin_elementwise_copysign((T)0, y) : (rest < 0) != (y < 0) ? rest + y : rest;
}

#else

INLINE T OF(abs)(T x) { return x < 0 ? -x : x; }
INLINE T OF(round)(T x) { return x; }
INLINE T OF(floor)(T x) { return x; }
INLINE T OF(ceil)(T x) { return x; }

// The processor traps on the lowest integer divided by -1.
INLINE T OF(floor_divide)(T x, T y) {
  if (y == 0) return 0;
  if (y < 0 && y == (T)-1) return -x;
  return x / y - (x % y != 0 && (x < 0) != (y < 0));
}

INLINE T OF(remainder)(T x, T y) { return y == 0 ? 0 : x - OF(floor_divide)(x, y) * y; }

#endif
