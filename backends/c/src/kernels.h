// The library's interface. Each op is one exported function, `int32_t tensor_NAME(struct call *)`.
// Every field is 64 bits wide, so the structs lie alike on the host and on wasm32.
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { MAX_RANK = 8, MAX_OPERANDS = 3 };

enum dtype {
  BOOL, INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64, FLOAT16, BFLOAT16, FLOAT32, FLOAT64, DTYPES
};

enum form { OMITTED, TENSOR, SCALAR };

enum status { OK, NO_KERNEL, NO_PROMOTION, SCALAR_KIND, SCALAR_RANGE, NO_BROADCAST, BAD_CALL, BAD_AXIS };

struct tensor {
  int64_t form, dtype, rank;
  int64_t shape[MAX_RANK];
  int64_t strides[MAX_RANK];  // in elements; negative and zero are fine
};

struct call {
  // Where the result goes, in row-major order. With 0, the op only fills in `result`, so that the caller can allocate.
  uint64_t output;
  // A tensor's first element's address, or a scalar's bits. A scalar's dtype is BOOL, INT64, UINT64 or FLOAT64.
  uint64_t data[MAX_OPERANDS];
  struct tensor operands[MAX_OPERANDS];
  // The op sets its dtype and shape. For a cast, the caller sets its dtype.
  struct tensor result;
  // For an op along some axes. A negative count stands for all of them.
  int64_t keepdims, axis_count, axes[MAX_RANK];
};
