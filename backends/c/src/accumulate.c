// Ops in which an element of the result has many terms. Floats are added in float64, and integers wrap in 64 bits.
#include "loops.h"

// Some axes of an operand, walked in row-major order.
struct axes {
  int rank;
  int64_t count, shape[MAX_RANK], steps[MAX_RANK];  // steps are in bytes
};

static void add_axis(struct axes *axes, int64_t size, int64_t step) {
  axes->count = axes->rank ? axes->count * size : size;
  axes->shape[axes->rank] = size;
  axes->steps[axes->rank++] = step;
}

static int64_t count_of(const struct axes *axes) { return axes->rank ? axes->count : 1; }

static int64_t offset_of(const struct axes *axes, int64_t place) {
  int64_t offset = 0;
  for (int axis = axes->rank - 1; axis > 0; place /= axes->shape[axis--])
    offset += place % axes->shape[axis] * axes->steps[axis];
  return axes->rank ? offset + place * axes->steps[0] : 0;
}

static int64_t step_of(const struct tensor *tensor, int axis) { return tensor->strides[axis] * size_of(tensor->dtype); }
static const char *data_of(const struct call *call, int k) { return (const char *)(uintptr_t)call->data[k]; }
static int widest(int dtype) { return is_floating(dtype) ? FLOAT64 : is_signed(dtype) ? INT64 : UINT64; }

INLINE union value load(int dtype, const char *at) {
  union value wide;
  switch (dtype) {
#define WIDENED(D, field) case D: return (union value){.field = *(const D##_t *)at};
    INTEGERS(WIDENED, bits) FLOATS(WIDENED, real)
  }
  convert(1, widest(dtype), &wide, dtype, at);
  return wide;
}

static void store(struct call *call, int64_t place, union value wide) {
  int dtype = call->result.dtype;
  convert(1, dtype, (char *)(uintptr_t)call->output + place * size_of(dtype), widest(dtype), &wide);
}

static enum status check(const struct call *call, int k) {
  const struct tensor *operand = &call->operands[k];
  if (operand->form != TENSOR || (uint64_t)operand->rank > MAX_RANK) return BAD_CALL;
  return operand->dtype > BOOL && operand->dtype < DTYPES ? OK : NO_KERNEL;
}

// A bit for each axis that the call names.
static enum status named_axes(const struct call *call, unsigned *mask) {
  int64_t rank = call->operands[0].rank;
  *mask = call->axis_count < 0 ? (1u << rank) - 1 : 0;
  for (int k = 0; k < call->axis_count; k++) {
    int64_t axis = call->axes[k] < 0 ? call->axes[k] + rank : call->axes[k];
    if (k == MAX_RANK || axis < 0 || axis >= rank || *mask >> axis & 1) return BAD_AXIS;
    *mask |= 1u << axis;
  }
  return OK;
}

PUBLIC int32_t tensor_reduce_sum(struct call *call) {
  const struct tensor *x = &call->operands[0];
  struct tensor *result = &call->result;
  struct axes kept, summed;
  unsigned mask;
  enum status status;
  if ((status = check(call, 0)) || (status = named_axes(call, &mask))) return status;
  result->dtype = is_floating(x->dtype) ? x->dtype : widest(x->dtype);
  result->rank = kept.rank = summed.rank = 0;
  for (int axis = 0; axis < x->rank; axis++) {
    int is_summed = mask >> axis & 1;
    add_axis(is_summed ? &summed : &kept, x->shape[axis], step_of(x, axis));
    if (!is_summed || call->keepdims) result->shape[result->rank++] = is_summed ? 1 : x->shape[axis];
  }
  for (int64_t place = 0; call->output && place < count_of(&kept); place++) {
    const char *row = data_of(call, 0) + offset_of(&kept, place);
    union value total = {0};
    for (int64_t p = 0; p < count_of(&summed); p++) {
      union value term = load(x->dtype, row + offset_of(&summed, p));
      if (is_floating(x->dtype)) total.real += term.real;
      else total.bits += term.bits;
    }
    store(call, place, total);
  }
  return OK;
}

PUBLIC int32_t tensor_softmax(struct call *call) {
  const struct tensor *x = &call->operands[0];
  struct axes others;
  unsigned mask;
  enum status status;
  if ((status = check(call, 0)) || (status = named_axes(call, &mask))) return status;
  if (!is_floating(x->dtype)) return NO_KERNEL;
  if (call->axis_count != 1) return BAD_AXIS;
  int along = __builtin_ctz(mask);
  int64_t length = x->shape[along], step = step_of(x, along), inner = 1;
  call->result.dtype = x->dtype;
  call->result.rank = x->rank;
  others.rank = 0;
  for (int axis = 0; axis < x->rank; axis++) {
    call->result.shape[axis] = x->shape[axis];
    if (axis != along) add_axis(&others, x->shape[axis], step_of(x, axis));
    if (axis > along) inner *= x->shape[axis];
  }
  for (int64_t place = 0; call->output && place < count_of(&others); place++) {
    const char *row = data_of(call, 0) + offset_of(&others, place);
    double top = -__builtin_inf(), total = 0;
    for (int64_t p = 0; p < length; p++) {
      double logit = load(x->dtype, row + p * step).real;
      if (logit > top) top = logit;
    }
    for (int64_t p = 0; p < length; p++) total += exp_of(load(x->dtype, row + p * step).real - top);
    for (int64_t p = 0; p < length; p++) {
      double share = exp_of(load(x->dtype, row + p * step).real - top) / total;
      store(call, (place / inner * length + p) * inner + place % inner, (union value){.real = share});
    }
  }
  return OK;
}

// One operand of a matrix product. A vector is one row of x, or one column of y.
struct matrices {
  struct axes batch;
  int64_t outer, outer_step, inner, inner_step;
};

static void open_matrices(struct matrices *of, const struct tensor *operand, int is_right) {
  int is_matrix = operand->rank > 1, inner = operand->rank - 1 - (is_matrix && is_right);
  int outer = operand->rank - 2 + is_right;
  of->batch.rank = 0;
  of->inner = operand->shape[inner];
  of->inner_step = step_of(operand, inner);
  of->outer = is_matrix ? operand->shape[outer] : 1;
  of->outer_step = is_matrix ? step_of(operand, outer) : 0;
}

PUBLIC int32_t tensor_matmul(struct call *call) {
  const struct tensor *x = &call->operands[0], *y = &call->operands[1];
  struct tensor *result = &call->result;
  struct matrices left, right;
  enum status status;
  if ((status = check(call, 0)) || (status = check(call, 1))) return status;
  if (!x->rank || !y->rank) return NO_BROADCAST;
  if ((result->dtype = common_dtype(x->dtype, y->dtype)) < 0) return NO_PROMOTION;
  open_matrices(&left, x, 0);
  open_matrices(&right, y, 1);
  if (left.inner != right.inner) return NO_BROADCAST;
  result->rank = 0;
  for (int back = x->rank > y->rank ? x->rank : y->rank; back > 2; back--) {
    int64_t rows = back > x->rank ? 1 : x->shape[x->rank - back], columns = back > y->rank ? 1 : y->shape[y->rank - back];
    if (rows != columns && rows != 1 && columns != 1) return NO_BROADCAST;
    int64_t size = result->shape[result->rank++] = rows == 1 ? columns : rows;
    add_axis(&left.batch, size, rows == 1 ? 0 : step_of(x, x->rank - back));
    add_axis(&right.batch, size, columns == 1 ? 0 : step_of(y, y->rank - back));
  }
  if (x->rank > 1) result->shape[result->rank++] = left.outer;
  if (y->rank > 1) result->shape[result->rank++] = right.outer;
  int64_t plane = left.outer * right.outer;
  for (int64_t place = 0; call->output && place < count_of(&left.batch) * plane; place++) {
    const char *row = data_of(call, 0) + offset_of(&left.batch, place / plane);
    const char *column = data_of(call, 1) + offset_of(&right.batch, place / plane);
    row += place % plane / right.outer * left.outer_step;
    column += place % right.outer * right.outer_step;
    union value total = {0};
    for (int64_t p = 0; p < left.inner; p++) {
      union value a = load(x->dtype, row + p * left.inner_step), b = load(y->dtype, column + p * right.inner_step);
      if (is_floating(x->dtype)) total.real += a.real * b.real;
      else total.bits += a.bits * b.bits;
    }
    store(call, place, total);
  }
  return OK;
}
