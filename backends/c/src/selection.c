#define SCALARS "selection.h"
#include "each_dtype.h"

OP(minimum, 2, SAME, NUMBERS)
OP(maximum, 2, SAME, NUMBERS)
OP(clip_by_value, 3, BOUNDED, NUMBERS)
