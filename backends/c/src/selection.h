// minimum, maximum and clip of single elements, for every type T. A NaN in any operand gives NaN:
// a comparison with NaN is false, which picks y.

INLINE T OF(minimum)(T x, T y) {
  return x < y || IS_NAN(x) ? x : y;
}

INLINE T OF(maximum)(T x, T y) {
  return x > y || IS_NAN(x) ? x : y;
}

INLINE T OF(clip_by_value)(T x, T min, T max) {
  T raised = x < min || IS_NAN(min) ? min : x;
  return raised > max || IS_NAN(max) ? max : raised;
}
