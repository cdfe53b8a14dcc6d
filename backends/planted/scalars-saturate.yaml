name: correct_scalars_saturate
adapter: python/correct_scalars_saturate.py
dialect: lenient-scalars.yaml
