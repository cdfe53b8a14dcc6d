#define SCALARS "bits.h"
#include "each_dtype.h"

OP(bitwise_and, 2, SAME, BOOLS_AND_INTEGERS)
OP(bitwise_or, 2, SAME, BOOLS_AND_INTEGERS)
OP(bitwise_xor, 2, SAME, BOOLS_AND_INTEGERS)
OP(bitwise_not, 1, SAME, BOOLS_AND_INTEGERS)
OP(bitwise_left_shift, 2, SAME, INTEGERS)
OP(bitwise_right_shift, 2, SAME, INTEGERS)
OP(logical_and, 2, SAME, BOOLS)
OP(logical_or, 2, SAME, BOOLS)
OP(logical_not, 1, SAME, BOOLS)
