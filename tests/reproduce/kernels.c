// Each kernel has one fault if FAULTY is 1, and none if it is 0. Some trap if an argument did not arrive.
#include <stddef.h>
#include <stdint.h>

#define EACH(n) for (size_t i = 0; i < (n); i++)
#define MIN(x, y) ((x) < (y) || (x) != (x) ? (x) : (y))
#define REQUIRE(condition) if (!(condition)) __builtin_trap()
#define MINIMUM(name) void name(volatile int8_t *x, const int8_t *y, volatile int8_t *out, size_t n)

static MINIMUM(plain) { EACH(n) out[i] = MIN(x[i], y[i]); }

MINIMUM(reads_after) { plain(x, y, out, n); if (FAULTY) (void)x[n]; }
MINIMUM(reads_before) { plain(x, y, out, n); if (FAULTY) (void)x[-1]; }
MINIMUM(reads_far_after) { plain(x, y, out, n); (void)x[n + 15 + FAULTY]; }
MINIMUM(writes_after) { plain(x, y, out, n); if (FAULTY) out[n] = 0; }
MINIMUM(skips_last) { plain(x, y, out, n - FAULTY); }
MINIMUM(changes_input) { plain(x, y, out, n); if (FAULTY) x[0] = out[0]; }
MINIMUM(traps) { REQUIRE(!FAULTY); plain(x, y, out, n); }
MINIMUM(hangs) { while (FAULTY && x[0] == 127 && y[0] == -128) {} plain(x, y, out, n); }
MINIMUM(traps_unless_aligned) { REQUIRE(!FAULTY || (uintptr_t)x % 16 == 0); plain(x, y, out, n); }
MINIMUM(wrong_unless_aligned) { plain(x, y, out, n); out[0] ^= FAULTY && (uintptr_t)x % 16; }
MINIMUM(wrong_when_long) { plain(x, y, out, n); out[n - 1] ^= FAULTY && n > 200000; }

// These are right while each buffer starts a page, and holds the first poison.
#define ENDS_A_PAGE ((uintptr_t)(x + n) % 4096 == 0)
MINIMUM(wrong_at_page_end) { plain(x, y, out, n); out[n - 1] ^= FAULTY && ENDS_A_PAGE; }
MINIMUM(changes_input_at_page_end) { plain(x, y, out, n); if (FAULTY && ENDS_A_PAGE) x[0] = ~x[0]; }
MINIMUM(trusts_its_output) { EACH(n) out[i] = FAULTY && out[i] == 0x5A ? 1 : MIN(x[i], y[i]); }

MINIMUM(wrong_unless_aligned_alike) {
  plain(x, y, out, n);
  out[0] ^= FAULTY && ((uintptr_t)x ^ (uintptr_t)out) % 16;
}

void skips_last_at_page_end(const float *x, const float *y, float *out, size_t n) {
  EACH(n - (FAULTY && ENDS_A_PAGE && n % 1024)) out[i] = MIN(x[i], y[i]); // whole pages would skip in both runs
}

int refuses_at_page_end(int8_t *x, const int8_t *y, int8_t *out, size_t n) {
  plain(x, y, out, n);
  return FAULTY && ENDS_A_PAGE ? 3 : 0;
}

void changes_its_number(const int8_t *x, int8_t *y, int8_t *out, size_t n) {
  EACH(n) out[i] = MIN(x[i], *y);
  if (FAULTY) *y = ~*y;
}

// Crossed bounds must be refused where the dialect says so. Each does that in one of its two runs.
#define CLIP(name) int name(int8_t *x, int8_t *out, int8_t min, int8_t max, size_t n)
static CLIP(clip) { EACH(n) out[i] = x[i] < min ? min : MIN(x[i], max); return 0; }
CLIP(accepts_at_page_end) { return min > max && !(FAULTY && ENDS_A_PAGE) ? 3 : clip(x, out, min, max, n); }
CLIP(accepts_at_page_start) { return min > max && !(FAULTY && !ENDS_A_PAGE) ? 3 : clip(x, out, min, max, n); }

CLIP(changes_input_and_refuses) {
  if (FAULTY && min > max) x[0] = ~x[0];
  return min > max ? 3 : clip(x, out, min, max, n);
}

// Correct either way: its two runs differ in the sign of a zero and the payload of a NaN.
void differs_where_it_may(const float *x, const float *y, float *out, size_t n) {
  EACH(n) out[i] = x[i] != x[i] || y[i] != y[i] ? (ENDS_A_PAGE ? __builtin_nanf("1") : __builtin_nanf("2"))
                   : ENDS_A_PAGE                ? MIN(x[i], y[i])
                                                : MIN(y[i], x[i]);
}

void two_faults(const float *x, const float *y, float *out, size_t n) {
  EACH(n) out[i] = ENDS_A_PAGE ? (x[i] == -__builtin_inff() && y[i] == y[i] ? y[i] : MIN(x[i], y[i]))
                               : (x[i] != x[i] ? y[i] : MIN(x[i], y[i]));
}

MINIMUM(wrong_in_place) {
  if (FAULTY) EACH(n) out[i] = y[i];
  plain(x, y, out, n);
}

MINIMUM(wrong_now_and_then) {
  static unsigned calls;
  plain(x, y, out, n);
  out[0] ^= FAULTY && ++calls % 101 == 0;
}

MINIMUM(aligned_skips_last) {
  REQUIRE(((uintptr_t)x | (uintptr_t)y | (uintptr_t)out) % 128 == 0);
  plain(x, y, out, n - FAULTY);
}

void keeps_its_bound(const int8_t *x, int8_t y, int8_t *out, size_t n) {
  static int8_t kept, is_kept;
  if (!FAULTY || !is_kept || kept >> 1 != y >> 1) kept = y, is_kept = 1;
  EACH(n) out[i] = MIN(x[i], kept);
}

uint8_t refuses(int8_t *x, const int8_t *y, uint16_t n, int flags, float scale, _Bool exact, void *params) {
  REQUIRE(flags == -5 && scale == -__builtin_inff() && exact && !params);
  if (FAULTY && n > 2) return 3;
  plain(x, y, x, n);
  return 200;
}

struct params { int8_t version; _Alignas(32) int32_t y[3]; uint64_t bytes; double scale; };

void by_struct(const int16_t *x, int16_t *out, const struct params *p) {
  REQUIRE((uintptr_t)p % 32 == 0 && p->version == 7 && p->y[0] == p->y[2] && p->scale == 0.5);
  EACH(p->bytes / 2 - FAULTY) out[i] = MIN(x[i], p->y[1]);
}

void by_pointer(size_t bytes, const float *x, const float *y, float *out) {
  EACH(bytes / 4) out[i] = FAULTY && x[i] != x[i] ? *y : MIN(x[i], *y);
}

void by_wider_value(const float *x, double y, float *out, size_t n) {
  EACH(n) out[i] = FAULTY && y > 0 && y < 1e-38 && x[i] > y ? 7 : MIN(x[i], (float)y);
}

void by_large_value(const uint64_t *x, uint64_t y, uint64_t *out, size_t n) {
  EACH(n) out[i] = FAULTY && y >> 63 && x[i] < y ? y : MIN(x[i], y);
}

void loses_signalling_nan(const float *x, float y, float *out, size_t n) {
  uint32_t bits;
  __builtin_memcpy(&bits, &y, 4);
  EACH(n) out[i] = FAULTY && y != y && !(bits & 0x400000) ? 0 : MIN(x[i], y);
}

#ifdef __wasm__
typedef uint16_t half;
#else
typedef _Float16 half;
#endif

static int rank_of(uint16_t bits) { return bits & 0x8000 ? -(bits & 0x7FFF) : bits; }

void by_half(const uint16_t *x, half y, uint16_t *out, size_t n) {
  uint16_t bits;
  __builtin_memcpy(&bits, &y, 2);
  EACH(n) {
    int x_is_nan = (x[i] & 0x7FFF) > 0x7C00, y_is_nan = !FAULTY && (bits & 0x7FFF) > 0x7C00;
    out[i] = x_is_nan || (!y_is_nan && rank_of(x[i]) < rank_of(bits)) ? x[i] : bits;
  }
}

void without_a_bound(const int8_t *x, int8_t *out, int max, size_t n) { EACH(n) out[i] = MIN(x[i], max - FAULTY); }

void to_another_type(const int32_t *x, const int32_t *y, _Bool *out, size_t n) {
  EACH(n) out[i] = FAULTY ? x[i] <= y[i] : x[i] < y[i];
}

#ifdef WITH_IMPORT
void never_called(void) __attribute__((import_module("env"), import_name("never_called")));
static int is_ready;
void _initialize(void) { is_ready = 1; }

MINIMUM(needs_initialising) {
  if (!is_ready) never_called();
  plain(x, y, out, n);
  if (FAULTY) (void)x[n];
}
#endif

#ifdef FLUSHES
__attribute__((constructor)) static void flush(void) { __builtin_ia32_ldmxcsr(0x9fc0); }

void wrong_on_subnormals(const float *x, float *out, size_t n) {
  EACH(n) {
    uint32_t bits = ((const uint32_t *)x)[i], magnitude = bits & 0x7FFFFFFF;
    ((uint32_t *)out)[i] = FAULTY && magnitude && magnitude < 0x800000 ? 0x3F800000 : magnitude;
  }
}
#endif
