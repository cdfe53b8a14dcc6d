name: correct_scalars_truncated
adapter: python/correct_scalars_truncated.py
dialect: lenient-scalars.yaml
