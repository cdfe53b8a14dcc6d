// Kernels for AArch64 and for RISC-V. `add_four` takes a vector to hold four floats, as it does at 128 bits.
#include <stddef.h>
#include <stdint.h>

#ifdef __aarch64__
#include <arm_sve.h>
#define LANES svcntw()
static void add_vector(const float *x, const float *y, float *out, size_t left) {
  svbool_t some = svwhilelt_b32((uint64_t)0, (uint64_t)left);
  svst1(some, out, svadd_x(some, svld1(some, x), svld1(some, y)));
}
#define ROUND_UP "msr fpcr, %0" : : "r"(1l << 22)
#else
#include <riscv_vector.h>
#define LANES __riscv_vsetvlmax_e32m1()
static void add_vector(const float *x, const float *y, float *out, size_t left) {
  size_t some = left < LANES ? left : LANES;
  vfloat32m1_t sum = __riscv_vfadd(__riscv_vle32_v_f32m1(x, some), __riscv_vle32_v_f32m1(y, some), some);
  __riscv_vse32(out, sum, some);
}
#define ROUND_UP "fsrm %0" : : "r"(3l)
#endif

void add_any(const float *x, const float *y, float *out, size_t n) {
  for (size_t i = 0; i < n; i += LANES) add_vector(x + i, y + i, out + i, n - i);
}

void add_four(const float *x, const float *y, float *out, size_t n) {
  size_t i = 0;
  for (; i + 4 <= n; i += 4) add_vector(x + i, y + i, out + i, LANES);
  add_vector(x + i, y + i, out + i, n - i);
}

void rounds_up(const float *x, const float *y, float *out, size_t n) {
  add_any(x, y, out, n);
  __asm__ volatile(ROUND_UP);
}

// More integers than there are registers, among floats of both widths.
int many(int8_t a, float b, uint32_t c, double d, int64_t e, int f, int g, int h, int i, const float *x, int16_t j,
         float y, float *out, uint32_t n) {
  if (a != -1 || b != 0.5f || c != 0xF0000000 || d != -2.25 || e != -5 || f + g + h + i != 10 || j != -7) return -1;
  while (n--) out[n] = x[n] * y;
  return 0;
}

float total(const float *x, int n) { return n ? x[0] + total(x + 1, n - 1) : 0; }
