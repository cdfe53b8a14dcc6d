# Test with `conformance run --backend .`
adapter: kernels.py
dialect: array-api

# Only calls that are claimed are made. Take out what your kernels do not handle.
claims:
  dtypes: [integer, float16, float32, float64]
  forms: [tensor, scalar, omitted]
  broadcast: full
  layouts: [transposed, stepped, reversed, repeated, offset]
