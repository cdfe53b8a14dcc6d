op: slice
summary: The elements of x from start up to stop, a step apart, along an axis. The ends are read as Python reads them.
operands:
  x: {dtypes: all, shape: "[..., n]"}
presumed: bool
attributes:
  axis: axis
  start: {type: integer, min: -n - 2, max: n + 2, also: &far [n, n - 1, -n, -n - 1, 2147483647, -2147483648, 4294967297]}
  stop: {type: integer, min: -n - 2, max: n + 2, also: *far, default: 1}
  step: {type: integer, min: -3, max: 4, also: [1, -1, n, -n - 1, 17], default: 1}
let:
  before: where(step < 0, -1, 0)
  begin: min(max(where(start < 0, start + n, start), before), n + before)
  end: min(max(where(stop < 0, stop + n, stop), before), n + before)
shape: "[..., max(-((begin - end) // step), 0)]"
dtype: x
value: x[begin + i * step]
special:
  - rule: zero-step
    says: A step of zero leads nowhere, so the dialect says whether the call is refused.
    when: step == 0
    default: open
  - rule: backward-from-before
    says: A backward slice starts before the axis, so the dialect says whether it is empty.
    when: step < 0 and start < -n
    ways: [empty]
  - rule: negative-step
    says: The step is below zero, so the dialect says whether the slice runs backwards.
    when: step < 0
    options:
      backwards: x[begin + i * step]
examples:
  - {x: "int8 [1, 2, 3, 4, 5]", start: 1, stop: 99, step: 2, result: "int8 [2, 4]"}
  - {x: "int8 [1, 2, 3, 4, 5]", start: -2, stop: -99, step: -1, result: "int8 [4, 3, 2, 1]"}
  - {x: "int8 [[1, 2], [3, 4]]", axis: 0, start: 1, stop: 0, result: "int8(0, 2) []"}
