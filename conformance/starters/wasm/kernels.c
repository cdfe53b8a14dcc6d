#include <stddef.h>

// A NaN in any operand gives NaN. To see a finding, take out a test for NaN.
void clip_f32(const float *x, float *out, float min, float max, size_t n) {
  for (size_t i = 0; i < n; i++) {
    float raised = x[i] < min || __builtin_isnan(min) ? min : x[i];
    out[i] = raised > max || __builtin_isnan(max) ? max : raised;
  }
}

void minimum_f32(const float *x, const float *y, float *out, size_t n) {
  for (size_t i = 0; i < n; i++) out[i] = x[i] < y[i] || __builtin_isnan(x[i]) ? x[i] : y[i];
}
