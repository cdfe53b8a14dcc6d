summary: NumPy, with bfloat16 from ml_dtypes.
adapter: adapter.py
standalone: true
by_default: true
dialect: numpy
claims:
  dtypes: all
ops:
  clip_by_value: np.clip
  maximum: np.maximum
  minimum: np.minimum
