op: searchsorted
summary: For each value, the first or the last place at which it could go into x, which ascends, and leave that in order.
operands:
  x: {dtypes: real, shape: "[n]", sorted: true}
  values: {dtypes: real}
attributes:
  side: {type: choice, choices: [left, right]}
shape: "[...]"
compute: promote(x, values)
dtype: int64
let:
  place: >-
    where(side == "left", how_many(x < values or isnan(values) and not isnan(x)), how_many(x <= values or isnan(values)))
value: place
special:
  - rule: nan
    says: NaN is unordered, so the dialect says where it goes.
    dtypes: floating
    when: isnan(values) or any(isnan(x))
    default: open
    options:
      greatest: place
    probe: {x: "float32 [1, 2, nan]", values: "float32 [nan, 3]"}
  - rule: signed-zero
    says: The two zeros are equal, so the dialect says whether their signs put them in order.
    dtypes: floating
    when: values == 0 and any(x == 0 and signbit(x) != signbit(values))
    options:
      equal: place
      either: where(how_many(x < 0) <= result <= how_many(x <= 0), result, place)
examples:
  - {x: "int8 [1, 3, 3, 5]", values: "int8 [[0, 3], [4, 9]]", result: "int64 [[0, 1], [3, 4]]"}
  - {x: "int8 [1, 3, 3, 5]", values: "int8 3", side: right, result: "int64 3"}
  - {x: "float32 [1, nan]", values: "float32 [inf, nan]", dialect: numpy, result: "int64 [1, 1]"}
  - {x: "int8 [2, 1]", values: "int8 1", result: open}
