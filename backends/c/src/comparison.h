// Comparisons, and the ops that choose by one, of single elements.

INLINE BOOL_t OF(equal)(T x, T y) { return x == y; }
INLINE BOOL_t OF(not_equal)(T x, T y) { return x != y; }
INLINE BOOL_t OF(less)(T x, T y) { return x < y; }
INLINE BOOL_t OF(less_equal)(T x, T y) { return x <= y; }
INLINE BOOL_t OF(greater)(T x, T y) { return x > y; }
INLINE BOOL_t OF(greater_equal)(T x, T y) { return x >= y; }

INLINE BOOL_t OF(is_nan)(T x) { return IS_NAN(x); }
INLINE BOOL_t OF(is_finite)(T x) { return x - x == 0; }
INLINE BOOL_t OF(is_inf)(T x) { return !IS_NAN(x) && !OF(is_finite)(x); }

INLINE T OF(where)(BOOL_t condition, T x, T y) { return condition ? x : y; }
INLINE T OF(relu)(T x) { return x <= 0 ? 0 : x; }
INLINE T OF(relu6)(T x) { return x > 6 ? 6 : OF(relu)(x); }
