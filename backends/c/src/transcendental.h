// Every float is computed in float64, and rounded from there.

#if IS_FLOAT
INLINE T OF(exp)(T x) { return exponential(x); }
INLINE T OF(tanh)(T x) { return hyperbolic_tangent(x); }
#endif
