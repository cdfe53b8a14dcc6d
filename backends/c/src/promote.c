// The array API standard's type promotion and its rules for Python scalars. What it leaves unspecified is refused.
#include "loops.h"

enum { NONE = -1 };

int common_dtype(int x, int y) {
  if (x == y) return x;
  int lower = x < y ? x : y, higher = x < y ? y : x;
  if (is_floating(lower)) return higher == BFLOAT16 ? FLOAT32 : higher;
  if (lower == BOOL || is_floating(higher)) return NONE;
  if (is_signed(lower) == is_signed(higher)) return higher;
  if (higher == UINT64) return NONE;
  int twice_as_wide = higher - UINT8 + INT16;
  return lower > twice_as_wide ? lower : twice_as_wide;
}

enum status promote(const struct op *op, const struct call *call, int *dtype) {
  *dtype = NONE;
  for (int k = op->signature == CHOICE; k < op->arity; k++) {
    const struct tensor *operand = &call->operands[k];
    if (operand->form != TENSOR) continue;
    *dtype = *dtype == NONE ? operand->dtype : common_dtype(*dtype, operand->dtype);
    if (*dtype == NONE) return NO_PROMOTION;
  }
  const struct tensor *first = &call->operands[0];
  if (*dtype == NONE) return NO_PROMOTION;
  if (op->signature == CHOICE && first->dtype != BOOL) return NO_KERNEL;
  if (op->signature == BOUNDED && first->form == TENSOR && first->dtype != *dtype) return NO_PROMOTION;
  return op->signature == CAST || op->loops[computed_as(*dtype)] ? OK : NO_KERNEL;
}

static uint64_t highest_integer(int dtype) { return UINT64_MAX >> (64 - 8 * size_of(dtype) + is_signed(dtype)); }

enum status scalar_as(int dtype, int from, union value scalar, union value *converted) {
  if ((dtype == BOOL) != (from == BOOL) || (is_floating(from) && !is_floating(dtype))) return SCALAR_KIND;
  if (is_signed(dtype) || is_unsigned(dtype)) {
    int negative = from == INT64 && scalar.integer < 0;
    if (negative && is_unsigned(dtype)) return SCALAR_RANGE;
    if ((negative ? ~scalar.bits : scalar.bits) > highest_integer(dtype)) return SCALAR_RANGE;
  }
  convert(1, dtype, converted, from, &scalar);
  return OK;
}

// The bound that clips nothing.
union value extreme(int dtype, int highest) {
  union value wide, converted;
  if (is_floating(dtype)) wide.real = highest ? __builtin_inf() : -__builtin_inf();
  else wide.bits = highest ? highest_integer(dtype) : is_signed(dtype) ? ~highest_integer(dtype) : 0;
  convert(1, dtype, &converted, is_floating(dtype) ? FLOAT64 : UINT64, &wide);
  return converted;
}
