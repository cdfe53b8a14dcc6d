// Includes the file that SCALARS names once for each dtype that has loops. There, T is the C type, OF(name) is a
// function's name for that type, and IS_FLOAT tells the kind.
#include "loops.h"

#define T JOIN(D, t)
#define OF(name) JOIN(name, D)
#define IS_NAN(x) ((x) != (x))

#define IS_FLOAT 0
#define D BOOL
#include SCALARS
#undef D
#define D INT8
#include SCALARS
#undef D
#define D INT16
#include SCALARS
#undef D
#define D INT32
#include SCALARS
#undef D
#define D INT64
#include SCALARS
#undef D
#define D UINT8
#include SCALARS
#undef D
#define D UINT16
#include SCALARS
#undef D
#define D UINT32
#include SCALARS
#undef D
#define D UINT64
#include SCALARS
#undef D
#undef IS_FLOAT

#define IS_FLOAT 1
#define D FLOAT32
#include SCALARS
#undef D
#define D FLOAT64
#include SCALARS
#undef D
#undef IS_FLOAT
#undef SCALARS
