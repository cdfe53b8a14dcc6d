source: 'WebGPU Shading Language, "Floating Point Accuracy".'

# Nothing is promised of infinities and NaN. A formula that has a division gets its 2.5 ulp on top, and where WGSL
# takes the worse of two limits, they are added.
ops:
  exp:
    dtypes:
      float32: {ulps: 3 + 2 * abs(x), when: isfinite(x) and abs(result) <= finite_highest}
      float16: {ulps: 1 + 2 * abs(x), when: isfinite(x) and abs(result) <= finite_highest}
  log, log2:
    dtypes:
      float32:
        ulps: where(0.5 <= x <= 2, 0, 3)
        absolute: where(0.5 <= x <= 2, exp2(-21), 0)
        when: isfinite(result)
      float16:
        ulps: where(0.5 <= x <= 2, 0, 3)
        absolute: where(0.5 <= x <= 2, exp2(-7), 0)
        when: isfinite(result)
  sin, cos:
    dtypes:
      float32: {absolute: exp2(-11), when: abs(x) <= acos(-1)}
      float16: {absolute: exp2(-7), when: abs(x) <= acos(-1)}
  tan:
    dtypes:
      float32, float16: {ulps: 2.5, inherited: "sin(x) / cos(x)", when: isfinite(x) and abs(result) <= finite_highest}
  atan:
    dtypes:
      float32: {ulps: 4096, when: isfinite(x) and abs(result) <= finite_highest}
      float16: {ulps: 5, when: isfinite(x) and abs(result) <= finite_highest}
  atan2:
    dtypes:
      float32:
        ulps: 4096
        when: smallest_normal <= abs(y) <= 1 / smallest_normal and smallest_normal <= abs(x) < inf
      float16:
        ulps: 5
        when: smallest_normal <= abs(y) <= 1 / smallest_normal and smallest_normal <= abs(x) < inf
  asin:
    dtypes:
      float32: {absolute: 6.81e-5, inherited: "atan2(x, sqrt(1 - x * x))", when: abs(x) <= 1}
      float16: {absolute: 3.91e-3, inherited: "atan2(x, sqrt(1 - x * x))", when: abs(x) <= 1}
  acos:
    dtypes:
      float32: {absolute: 6.77e-5, inherited: "atan2(sqrt(1 - x * x), x)", when: abs(x) <= 1}
      float16: {absolute: 3.91e-3, inherited: "atan2(sqrt(1 - x * x), x)", when: abs(x) <= 1}
  sinh:
    dtypes:
      float32, float16: {inherited: "(exp(x) - exp(-x)) * 0.5", when: exp(abs(x)) <= finite_highest}
  cosh:
    dtypes:
      float32, float16: {inherited: "(exp(x) + exp(-x)) * 0.5", when: exp(abs(x)) <= finite_highest}
  tanh:
    dtypes:
      float32, float16: {ulps: 2.5, absolute: 1e-5, inherited: "sinh(x) / cosh(x)", when: exp(abs(x)) <= finite_highest}
  asinh:
    dtypes:
      float32, float16: {inherited: "log(x + sqrt(x * x + 1))", when: x * x <= finite_highest}
  acosh:
    dtypes:
      float32, float16: {inherited: "log(x + sqrt(x * x - 1))", when: 1 <= x <= sqrt(finite_highest)}
  atanh:
    dtypes:
      float32, float16: {absolute: 1.25 * epsilon, inherited: "log((1 + x) / (1 - x)) * 0.5", when: abs(x) < 1}
  pow: # exp2 of a product, whose limit grows faster than that of exp
    dtypes:
      float32, float16:
        ulps: 0.62 * abs(y * log2(x))
        inherited: exp(y * log2(x) * 0.6931471805599453)
        when: 0 < x < inf and isfinite(y) and result <= finite_highest
  rsqrt:
    dtypes:
      float32, float16: {ulps: 2, when: 0 < x < inf}
  sqrt:
    dtypes:
      float32, float16: {ulps: 2.5, relative: 2 * epsilon, when: 0 < x < inf}
  divide:
    dtypes:
      float32, float16:
        ulps: 2.5
        when: smallest_normal <= abs(y) <= 1 / smallest_normal and abs(result) <= finite_highest
