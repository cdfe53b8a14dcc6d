op: attention
aliases: [scaled_dot_product_attention]
summary: >-
  The rows of value, weighted by the softmax of each query's products with the keys over sqrt(d). If causal, query i
  sees keys 0 to i.
operands:
  query: {dtypes: floating, shape: "[*batch, m, d]"}
  key: {dtypes: floating, shape: "[*batch, n, d]"}
  value: {dtypes: floating, shape: "[*batch, n, e]"}
attributes: {causal: flag}
shape: "[*batch, m, e]"
dtype: promote(query, key, value)
let:
  scores: where(causal and index(n) > i, -inf, sum(key * (query / sqrt(d)), d))
  weights: exp(scores - greatest(scores, n))
value: sum(weights / sum(weights, n) * value, n)
special:
  - rule: no-keys
    says: There is nothing to weigh.
    when: n == 0 or d == 0
    default: open
  - rule: huge-operand
    says: A score is infinite, or a sum overflows that a kernel may scale before or after.
    when: >-
      any(abs(to_float32(query)) > 1e15, d) or
      any(any(abs(to_float32(key)) > 1e15, d) or any(isfinite(value) and abs(to_float32(value)) > 1e30, e), n)
    default: open
  - rule: masked-nan
    says: A kernel may skip a masked key and its value, or may multiply by zero.
    when: causal and any(index(n) > i and (any(isnan(key), d) or not isfinite(value)), n)
    default: open
typical:
  - {m: 5, n: 18, d: 16, e: 16}
  - {m: 1, n: 512, d: 64, e: 64}
  - {m: 48, n: 48, d: 32, e: 32, causal: true}
  - {m: 40, n: 77, d: 40, e: 40}
  - {m: 1, n: 4096, d: 128, e: 128}
  - {m: 197, n: 197, d: 64, e: 64}
  - {m: 600, n: 600, d: 8, e: 8, causal: true}
examples:
  - {query: "float32 [[0], [0]]", key: "float32 [[1], [2]]", value: "float32 [[1], [3]]", result: "float32 [[2], [2]]"}
  - {query: "float32 [[0], [0]]", key: "float32 [[1], [2]]", value: "float32 [[1], [3]]", causal: true, result: "float32 [[1], [2]]"}
  - {query: "float32 [[1, 1, 1, 1]]", key: "float32 [[1, 1, 0, 0], [0, 0, 0, 0]]", value: "float32 [[1], [0]]", result: "float32 [[0.7310586]]"}
