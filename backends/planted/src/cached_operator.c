// clip as TF.js runs it on WASM: through a float32 operator that is created for a pair of bounds, and cached.
// Each exported function but clip_sound has one of that design's faults.
#include "planted.h"

enum { SLOTS = 256 };

struct operator {
  int is_used;
  float min, max;
};

static struct operator cache[SLOTS];

static uint32_t bits_of(float x) {
  uint32_t bits;
  __builtin_memcpy(&bits, &x, sizeof bits);
  return bits;
}

static int identical(float a, float b) { return bits_of(a) == bits_of(b); }

// Bounds match if they agree to about six digits, as they do in a key that was printed.
static int nearly_equal(float a, float b) { return FAULTY ? bits_of(a) >> 4 == bits_of(b) >> 4 : identical(a, b); }

// Null if the operator cannot be created.
static const struct operator *find_operator(float min, float max, int (*matches)(float, float)) {
  static size_t next;
  if (min != min || max != max) return 0;
  for (size_t i = 0; i < SLOTS; i++)
    if (cache[i].is_used && matches(cache[i].min, min) && matches(cache[i].max, max)) return &cache[i];
  struct operator *created = &cache[next++ % SLOTS];
  *created = (struct operator){1, min, max};
  return created;
}

static void run_operator(struct operator op, const float *x, float *out, size_t n) {
  for (size_t i = 0; i < n; i++) out[i] = clip_float(x[i], op.min, op.max);
}

EXPORT void clip_sound(const float *x, float *out, float min, float max, size_t n) {
  const struct operator *op = find_operator(min, max, identical);
  run_operator(op ? *op : (struct operator){1, min, max}, x, out, n);
}

EXPORT void clip_lossy_key(const float *x, float *out, float min, float max, size_t n) {
  const struct operator *op = find_operator(min, max, nearly_equal);
  run_operator(op ? *op : (struct operator){1, min, max}, x, out, n);
}

EXPORT void clip_unchecked_creation(const float *x, float *out, float min, float max, size_t n) {
  const struct operator *op = find_operator(min, max, identical);
  if (op) run_operator(*op, x, out, n);
  else if (!FAULTY) clip_sound(x, out, min, max, n);
}

EXPORT void clip_int32_as_float(const int32_t *x, int32_t *out, int32_t min, int32_t max, size_t n) {
  if (FAULTY) clip_sound((const float *)x, (float *)out, min, max, n);
  else for (size_t i = 0; i < n; i++) out[i] = x[i] < min ? min : x[i] > max ? max : x[i];
}
