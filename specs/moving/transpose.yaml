op: transpose
aliases: [permute, permute_dims]
summary: x with its axes in another order. Each entry of `axes` is the axis of x that comes to lie there.
operands:
  x: {dtypes: all, shape: "[*n]"}
presumed: bool
attributes: {axes: permutation}
shape: "[*n]"
dtype: x
value: x[i]
special:
  - rule: negative-axes
    says: An axis is below zero, so the dialect says whether it counts from the end.
    when: some_axis(axes < 0)
    options:
      from-end: x[i]
examples:
  - {x: "int8 [[[1, 2, 3], [4, 5, 6]]]", axes: [2, 0, 1], result: "int8 [[[1, 4]], [[2, 5]], [[3, 6]]]"}
  - {x: "int8 [[1, 2]]", axes: [-1, 0], result: "int8 [[1], [2]]"}
  - {x: "int8 [[1, 2]]", axes: [0, 2], result: refused}
