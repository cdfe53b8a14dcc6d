#define SCALARS "comparison.h"
#include "each_dtype.h"

OP(equal, 2, PREDICATE, ALL)
OP(not_equal, 2, PREDICATE, ALL)
OP(less, 2, PREDICATE, NUMBERS)
OP(less_equal, 2, PREDICATE, NUMBERS)
OP(greater, 2, PREDICATE, NUMBERS)
OP(greater_equal, 2, PREDICATE, NUMBERS)
OP(is_nan, 1, PREDICATE, NUMBERS)
OP(is_inf, 1, PREDICATE, NUMBERS)
OP(is_finite, 1, PREDICATE, NUMBERS)
OP(where, 3, CHOICE, ALL)
OP(relu, 1, SAME, NUMBERS)
OP(relu6, 1, SAME, NUMBERS)
