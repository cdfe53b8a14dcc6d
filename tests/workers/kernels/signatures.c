// Correct kernels, with the parameter lists that XNNPACK and CMSIS-DSP declare, and some others.
#include <stddef.h>
#include <stdint.h>

#define CLIP(x, min, max) ((min) != (min) ? (min) : (max) != (max) ? (max) : (x) < (min) ? (min) : (x) > (max) ? (max) : (x))
#define MIN(x, y) ((x) < (y) || (x) != (x) ? (x) : (y))
#define EACH(n) for (size_t i = 0; i < (n); i++)

struct f32_minmax_params { struct { float min, max; } scalar; };
struct s8_minmax_params { struct { int32_t min, max; } scalar; };
union wide_minmax_params { struct { _Alignas(16) float min[4]; _Alignas(16) float max[4]; } sse; };
struct f32_default_params { char unused; };

void f32_vclamp__scalar(size_t batch, const float *input, float *output, const struct f32_minmax_params *params) {
  EACH(batch / sizeof(float)) output[i] = CLIP(input[i], params->scalar.min, params->scalar.max);
}

// Loads whole vectors, the last one too.
void f32_vclamp__vector(size_t batch, const float *input, float *output, const struct f32_minmax_params *params) {
  EACH((batch + 15) / 16 * 4) (void)((const volatile float *)input)[i];
  f32_vclamp__scalar(batch, input, output, params);
}

void f32_vclamp__wide(size_t batch, const float *input, float *output, const union wide_minmax_params params[1]) {
  if ((uintptr_t)params % 16) __builtin_trap();
  EACH(batch / sizeof(float)) output[i] = CLIP(input[i], params->sse.min[i % 4], params->sse.max[i % 4]);
}

void s8_vclamp(size_t batch, const int8_t *input, int8_t *output, const struct s8_minmax_params *params) {
  EACH(batch) output[i] = CLIP(input[i], params->scalar.min, params->scalar.max);
}

void f32_vmin(size_t batch, const float *a, const float *b, float *output, const struct f32_default_params *params) {
  if (params) __builtin_trap();
  EACH(batch / sizeof(float)) output[i] = MIN(a[i], b[i]);
}

void f32_vminc(size_t batch, const float *a, const float *b, float *output, const struct f32_default_params *params) {
  EACH(batch / sizeof(float)) output[i] = MIN(a[i], *b);
}

void clip_f32(const float *source, float *target, float low, float high, uint32_t samples) {
  EACH(samples) target[i] = CLIP(source[i], low, high);
}

void clip_q15(const int16_t *source, int16_t *target, int16_t low, int16_t high, uint32_t samples) {
  EACH(samples) target[i] = CLIP(source[i], low, high);
}

void clip_u64(const uint64_t *source, uint64_t *target, uint64_t low, uint64_t high, uint32_t samples) {
  EACH(samples) target[i] = CLIP(source[i], low, high);
}

#ifndef __wasm__
// Copies its bound's bits, to show that they arrived.
void fill_f16(const uint16_t *source, uint16_t *target, _Float16 low, uint32_t samples) {
  EACH(samples) __builtin_memcpy(&target[i], &low, 2);
}
#endif

int clip_in_place(double *x, uint8_t n, double min, double max, int flags) {
  if (min > max || flags != 5) return -22;
  EACH(n) x[i] = CLIP(x[i], min, max);
  return 1;
}

void minimum_aligned(const float *x, const float *y, float *out, size_t n) {
  if (((uintptr_t)x | (uintptr_t)y | (uintptr_t)out) % 32) __builtin_trap();
  EACH(n) out[i] = MIN(x[i], y[i]);
}
