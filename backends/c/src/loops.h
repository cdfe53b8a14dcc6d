// What the ops share. An op is one contiguous loop per dtype; `run` reduces every call to those loops.
#pragma once
#include "kernels.h"

// Where an op has no loop for a 16-bit float, it is computed in float32. That has over twice the precision,
// so rounding a second time still gives the correctly rounded result.
typedef uint8_t BOOL_t;
typedef int8_t INT8_t;
typedef int16_t INT16_t;
typedef int32_t INT32_t;
typedef int64_t INT64_t;
typedef uint8_t UINT8_t;
typedef uint16_t UINT16_t;
typedef uint32_t UINT32_t;
typedef uint64_t UINT64_t;
typedef float FLOAT32_t;
typedef double FLOAT64_t;

static inline int is_signed(int dtype) { return INT8 <= dtype && dtype <= INT64; }
static inline int is_unsigned(int dtype) { return UINT8 <= dtype && dtype <= UINT64; }
static inline int is_floating(int dtype) { return dtype >= FLOAT16; }
static inline int computed_as(int dtype) { return dtype == FLOAT16 || dtype == BFLOAT16 ? FLOAT32 : dtype; }
static inline int size_of(int dtype) {
  static const uint8_t sizes[DTYPES] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8};
  return sizes[dtype];
}

typedef void loop(size_t n, void *out, const void *a, const void *b, const void *c);

enum signature {
  SAME,       // the operands are promoted, and the result has that dtype
  PREDICATE,  // the result is bool
  CHOICE,     // the first operand is bool and takes no part in promotion
  BOUNDED,    // the result has the first operand's dtype; the others are bounds, and may be omitted
  CAST,       // the caller names the result's dtype
};

struct op {
  int arity;
  enum signature signature;
  loop *loops[DTYPES];
};

union value {
  uint64_t bits;
  int64_t integer;
  double real;
  char bytes[8];
};

// promote.c
int common_dtype(int x, int y);  // negative if there is none
enum status promote(const struct op *op, const struct call *call, int *dtype);
enum status scalar_as(int dtype, int from, union value scalar, union value *converted);
union value extreme(int dtype, int highest);

// convert.c. A block is the most elements that are converted or gathered at once: few enough to stay in cache.
enum { BLOCK = 512 };
void convert(size_t n, int to, void *out, int from, const void *in);

// transcendental.c
double exp_of(double x);

// run.c
enum status run(const struct op *op, struct call *call);

#define PUBLIC __attribute__((visibility("default")))
#define INLINE static inline __attribute__((always_inline, unused))
#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)

// The library is built for the oldest x86-64, so each loop has a twin for AVX2, chosen at run time.
#if defined(__x86_64__) && !defined(NO_DISPATCH)
#define DISPATCHES
extern int has_avx2;
#define AVX2_TWIN(name, ...) __attribute__((target("avx2"))) static void name##_avx2 LOOP_PARAMETERS { __VA_ARGS__ }
#define TRY_AVX2_TWIN(name) if (has_avx2) { name##_avx2(n, out, a, b, c); return; }
#else
#define AVX2_TWIN(name, ...)
#define TRY_AVX2_TWIN(name)
#endif

#define LOOP_PARAMETERS (size_t n, void *restrict out, const void *a, const void *b, const void *c)
#define FILL(Result, element) for (size_t i = 0; i < n; i++) ((Result *)out)[i] = element;
#ifdef __wasm__
// WASM has no unsigned comparison of 64-bit lanes, and taking the vectors apart costs more than plain code.
#define LOOP_BODY(Result, element)                                                          \
  if (_Generic((Result)0, uint64_t: 1, default: 0)) {                                       \
    _Pragma("clang loop vectorize(disable) unroll_count(4)") FILL(Result, element)          \
  } else {                                                                                  \
    _Pragma("clang loop unroll(disable)") FILL(Result, element)                             \
  }
#else
#define LOOP_BODY(Result, element) _Pragma("clang loop interleave_count(2) unroll(disable)") FILL(Result, element)
#endif
#define LOOP(name, Result, element)           \
  AVX2_TWIN(name, LOOP_BODY(Result, element)) \
  static void name LOOP_PARAMETERS { TRY_AVX2_TWIN(name) LOOP_BODY(Result, element) }

#define AT(operand, D) ((const D##_t *)operand)[i]
#define ARGUMENTS_1(First, D) AT(a, First)
#define ARGUMENTS_2(First, D) AT(a, First), AT(b, D)
#define ARGUMENTS_3(First, D) AT(a, First), AT(b, D), AT(c, D)
#define OP_LOOP(D, name, arity, First, Result) \
  LOOP(name##_loop_##D, Result##_t, name##_##D(ARGUMENTS_##arity(First, D)))
#define SAME_LOOP(D, name, arity) OP_LOOP(D, name, arity, D, D)
#define BOUNDED_LOOP SAME_LOOP
#define PREDICATE_LOOP(D, name, arity) OP_LOOP(D, name, arity, D, BOOL)
#define CHOICE_LOOP(D, name, arity) OP_LOOP(D, name, arity, BOOL, D)
#define TABLE_ENTRY(D, name) [D] = name##_loop_##D,

#define BOOLS(X, ...) X(BOOL, __VA_ARGS__)
#define INTEGERS(X, ...)                                                                  \
  X(INT8, __VA_ARGS__) X(INT16, __VA_ARGS__) X(INT32, __VA_ARGS__) X(INT64, __VA_ARGS__) \
  X(UINT8, __VA_ARGS__) X(UINT16, __VA_ARGS__) X(UINT32, __VA_ARGS__) X(UINT64, __VA_ARGS__)
#define FLOATS(X, ...) X(FLOAT32, __VA_ARGS__) X(FLOAT64, __VA_ARGS__)
#define BOOLS_AND_INTEGERS(X, ...) BOOLS(X, __VA_ARGS__) INTEGERS(X, __VA_ARGS__)
#define NUMBERS(X, ...) INTEGERS(X, __VA_ARGS__) FLOATS(X, __VA_ARGS__)
#define ALL(X, ...) BOOLS(X, __VA_ARGS__) NUMBERS(X, __VA_ARGS__)

#define EXPORT(name, ...)                           \
  PUBLIC int32_t tensor_##name(struct call *call) { \
    static const struct op op = {__VA_ARGS__};      \
    return run(&op, call);                          \
  }

// Defines `tensor_NAME` from the scalar functions `NAME_INT8`, `NAME_INT16` and so on.
#define OP(name, arity, signature, GROUP) \
  GROUP(signature##_LOOP, name, arity)    \
  EXPORT(name, arity, signature, {GROUP(TABLE_ENTRY, name)})
