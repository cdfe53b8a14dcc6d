// Checks a call, broadcasts its operands, and feeds the op's contiguous loop one block at a time.
#include "loops.h"

#ifdef DISPATCHES
#include <cpuid.h>

int has_avx2;

__attribute__((constructor)) static void detect_avx2(void) {
  unsigned a, b, c, d, saved_registers;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return;
  __asm__("xgetbv" : "=a"(saved_registers), "=d"(d) : "c"(0));
  has_avx2 = (saved_registers & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}
#endif

struct source {
  const char *row;
  int stored, computed;          // dtypes
  ptrdiff_t steps[MAX_RANK + 1];  // in bytes, along the walk's axes
  union value scalar;
  const char *repeated;  // the element that fills `block`, if one does
  _Alignas(64) union value block[BLOCK];
};

// The result's axes, fastest first, with neighbours merged where every operand allows it.
struct walk {
  int rank, arity;
  size_t shape[MAX_RANK + 1];
  struct source sources[MAX_OPERANDS];
};

static enum status check(const struct op *op, const struct call *call) {
  for (int k = 0; k < op->arity; k++) {
    const struct tensor *operand = &call->operands[k];
    if (operand->form == OMITTED && !(op->signature == BOUNDED && k > 0)) return BAD_CALL;
    if ((uint64_t)operand->dtype >= DTYPES || (uint64_t)operand->rank > MAX_RANK) return BAD_CALL;
  }
  return op->signature == CAST && (uint64_t)call->result.dtype >= DTYPES ? BAD_CALL : OK;
}

static enum status broadcast(int arity, struct call *call) {
  struct tensor *result = &call->result;
  result->rank = 0;
  for (int k = 0; k < arity; k++)
    if (call->operands[k].rank > result->rank) result->rank = call->operands[k].rank;
  for (int axis = 0; axis < result->rank; axis++) result->shape[axis] = 1;
  for (int k = 0; k < arity; k++) {
    const struct tensor *operand = &call->operands[k];
    int64_t *sizes = result->shape + result->rank - operand->rank;
    for (int axis = 0; axis < operand->rank; axis++) {
      if (sizes[axis] == 1) sizes[axis] = operand->shape[axis];
      else if (operand->shape[axis] != 1 && operand->shape[axis] != sizes[axis]) return NO_BROADCAST;
    }
  }
  return OK;
}

static enum status open_source(struct source *source, const struct call *call, int k, int dtype, int computed) {
  const struct tensor *operand = &call->operands[k];
  int is_tensor = operand->form == TENSOR;
  source->row = is_tensor ? (const char *)(uintptr_t)call->data[k] : source->scalar.bytes;
  source->stored = is_tensor ? operand->dtype : dtype;
  source->computed = computed;
  source->repeated = 0;
  if (operand->form == OMITTED) source->scalar = extreme(dtype, k == 2);
  if (operand->form != SCALAR) return OK;
  return scalar_as(dtype, operand->dtype, (union value){call->data[k]}, &source->scalar);
}

static void merge_axes(struct walk *walk, const struct call *call) {
  walk->rank = 0;
  for (int back = 1; back <= call->result.rank; back++) {
    size_t size = call->result.shape[call->result.rank - back];
    if (size == 1) continue;
    int next = walk->rank, merges = next > 0;
    for (int k = 0; k < walk->arity; k++) {
      const struct tensor *operand = &call->operands[k];
      ptrdiff_t *steps = walk->sources[k].steps;
      int axis = operand->rank - back;
      steps[next] = axis < 0 || operand->shape[axis] == 1 ? 0 : operand->strides[axis] * size_of(operand->dtype);
      merges = merges && steps[next] == steps[next - 1] * (ptrdiff_t)walk->shape[next - 1];
    }
    if (merges) walk->shape[next - 1] *= size;
    else walk->shape[walk->rank++] = size;
  }
  if (walk->rank) return;
  walk->shape[walk->rank++] = 1;
  for (int k = 0; k < walk->arity; k++) walk->sources[k].steps[0] = 0;
}

#define GATHER(Bits)                                                                              \
  if (step) for (size_t i = 0; i < n; i++) ((Bits *)out)[i] = *(const Bits *)(in + (ptrdiff_t)i * step); \
  else for (size_t i = 0; i < n; i++) ((Bits *)out)[i] = *(const Bits *)in;                       \
  break;

static void gather(size_t n, void *restrict out, const char *restrict in, ptrdiff_t step, int size) {
  switch (size) {
    case 1: GATHER(uint8_t)
    case 2: GATHER(uint16_t)
    case 4: GATHER(uint32_t)
    default: GATHER(uint64_t)
  }
}

static int is_ready(const struct source *source) {
  return source->steps[0] == size_of(source->stored) && source->stored == source->computed;
}

// `n` elements of the current row, side by side and in the dtype of the loop.
static const void *load(struct source *source, size_t first, size_t n) {
  _Alignas(64) union value gathered[BLOCK];
  ptrdiff_t step = source->steps[0];
  const char *in = source->row + (ptrdiff_t)first * step;
  int size = size_of(source->stored), converts = source->stored != source->computed;
  if (is_ready(source)) return in;
  if (!step && source->repeated == in) return source->block;
  source->repeated = in;
  if (step != size) gather(n, converts ? gathered : source->block, in, step, size);
  if (converts) convert(n, source->computed, source->block, source->stored, step == size ? in : (char *)gathered);
  return source->block;
}

static void run_row(struct walk *walk, loop *kernel, int produced, int stored, char *out) {
  _Alignas(64) union value results[BLOCK];
  // Where nothing is converted, a block can hold more of a narrow dtype.
  int widest = produced == stored && kernel ? 1 : 8;
  for (int k = 0; k < walk->arity; k++) {
    const struct source *source = &walk->sources[k];
    int size = source->stored == source->computed ? size_of(source->stored) : 8;
    if (size > widest) widest = size;
  }
  size_t length = walk->shape[0], most = BLOCK * 8 / widest;
  for (size_t first = 0; first < length; first += most) {
    size_t n = length - first < most ? length - first : most;
    const void *in[MAX_OPERANDS] = {0};
    for (int k = 0; k < walk->arity; k++) in[k] = load(&walk->sources[k], first, n);
    char *target = out + first * size_of(stored);
    if (kernel) kernel(n, produced == stored ? target : (char *)results, in[0], in[1], in[2]);
    if (!kernel || produced != stored) convert(n, stored, target, produced, kernel ? results : in[0]);
  }
}

// Moves every source to the next row. False after the last.
static int advance(struct walk *walk, size_t *index) {
  for (int axis = 1; axis < walk->rank; axis++) {
    int wraps = ++index[axis] == walk->shape[axis];
    ptrdiff_t moves = wraps ? 1 - (ptrdiff_t)walk->shape[axis] : 1;
    for (int k = 0; k < walk->arity; k++) walk->sources[k].row += moves * walk->sources[k].steps[axis];
    if (!wraps) return 1;
    index[axis] = 0;
  }
  return 0;
}

enum status run(const struct op *op, struct call *call) {
  int dtype;
  enum status status;
  if ((status = check(op, call)) || (status = promote(op, call, &dtype)) || (status = broadcast(op->arity, call)))
    return status;
  if (op->signature != CAST) call->result.dtype = op->signature == PREDICATE ? BOOL : dtype;
  if (!call->output) return OK;

  struct walk walk;
  walk.arity = op->arity;
  int computed = op->loops[dtype] ? dtype : computed_as(dtype);
  for (int k = 0; k < op->arity; k++) {
    int is_condition = op->signature == CHOICE && k == 0;
    status = open_source(&walk.sources[k], call, k, is_condition ? BOOL : dtype, is_condition ? BOOL : computed);
    if (status) return status;
  }
  for (int axis = 0; axis < call->result.rank; axis++)
    if (!call->result.shape[axis]) return OK;
  merge_axes(&walk, call);

  int produced = op->signature == PREDICATE ? BOOL : computed, stored = call->result.dtype;
  char *out = (char *)(uintptr_t)call->output;
  size_t index[MAX_RANK] = {0};
  do {
    run_row(&walk, op->loops[computed], produced, stored, out);
    out += walk.shape[0] * size_of(stored);
  } while (advance(&walk, index));
  return OK;
}
