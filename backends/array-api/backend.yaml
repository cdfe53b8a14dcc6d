summary: Any module that follows the Python array API standard.
adapter: adapter.py
argument: module
wrap: from_module
standalone: true
dialect: array-api
cost: {slow_start: true, slow_calls: true}
hang_seconds: 10
# The dtypes are those for which the standard defines the function. The module says which of them it has.
ops:
  clip_by_value: {call: standard.clip, dtypes: real, forms: [tensor, scalar, omitted]}
  maximum: {call: standard.maximum, dtypes: real}
  minimum: {call: standard.minimum, dtypes: real}
