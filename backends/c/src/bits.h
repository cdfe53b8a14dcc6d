// Bitwise and logical ops on single elements. A shift by a negative count, or by the width or more, shifts all out.

#if !IS_FLOAT
INLINE T OF(bitwise_and)(T x, T y) { return x & y; }
INLINE T OF(bitwise_or)(T x, T y) { return x | y; }
INLINE T OF(bitwise_xor)(T x, T y) { return x ^ y; }
INLINE T OF(bitwise_not)(T x) { return D == BOOL ? !x : ~x; }

INLINE int OF(is_within_width)(T count) { return count >= 0 && count < (T)(8 * sizeof(T)); }
INLINE T OF(bitwise_left_shift)(T x, T y) { return OF(is_within_width)(y) ? (uint64_t)x << y : 0; }
INLINE T OF(bitwise_right_shift)(T x, T y) { return OF(is_within_width)(y) ? x >> y : -(x < 0); }

INLINE T OF(logical_and)(T x, T y) { return x && y; }
INLINE T OF(logical_or)(T x, T y) { return x || y; }
INLINE T OF(logical_not)(T x) { return !x; }
#endif
