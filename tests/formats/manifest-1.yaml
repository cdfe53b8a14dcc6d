format: 1
name: kernels
adapter: kernels.py
dialect: dialect-1.yaml
cost: {slow_calls: true}
claims: {dtypes: [int16, int32], forms: [tensor], layouts: [transposed]}
ops:
  argmin: {call: last_least, attributes: {axis: [0, -1], keepdims: false}}
