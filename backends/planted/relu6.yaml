name: selection_relu6_loses_nan
adapter: python/selection_relu6_loses_nan.py
dialect: numpy # the array API standard has no relu6
