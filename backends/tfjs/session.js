// Make calls on a TensorFlow.js backend. The function is also sent to a page as text, so it uses nothing around it.
"use strict";

async function openSession(tf, { backend, flags, browser }, expressions) {
  const ARRAYS = {
    bool: Uint8Array,
    int32: Int32Array,
    float32: Float32Array,
    int64: BigInt64Array,
    uint64: BigUint64Array,
    float64: Float64Array,
  };
  const REPORTED_FLAGS = /^(WASM_HAS_|WEBGL_(VERSION|CPU_FORWARD|PACK|RENDER_FLOAT32_ENABLED)$)/;

  for (const [name, value] of Object.entries(flags)) tf.env().set(name, value);
  if (!(await tf.setBackend(backend))) throw new Error(`TensorFlow.js could not start its ${backend} backend`);
  const functions = new Map(Object.entries(expressions).map(([op, text]) => [op, new Function("tf", `return ${text}`)(tf)]));

  // Tensors that are read again when the batch ends. A shader cannot write to any texture but its output.
  let watched = [];
  let calls = 0;

  const bytesOf = (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

  function handOver({ form, dtype, shape, bytes }) {
    if (form === "omitted") return undefined;
    const values = dtype in ARRAYS ? new ARRAYS[dtype](bytes.slice().buffer) : [];
    if (form === "scalar") return dtype === "bool" ? Boolean(values[0]) : Number(values[0]);
    if (!["bool", "int32", "float32"].includes(dtype)) throw new TypeError(`TensorFlow.js has no dtype ${dtype}`);
    return tf.tensor(values, shape, dtype);
  }

  function handBack(result) {
    if (!(result instanceof tf.Tensor)) return { invalid: `a value of type ${typeof result}` };
    const { dtype, shape } = result;
    const data = result.dataSync();
    if (!(dtype in ARRAYS)) return { invalid: `a tensor of dtype ${dtype}` };
    if (data.length !== result.size) return { invalid: "data whose length is not the size of its shape" };
    // Some kernels keep a result in an array of another type than its dtype. That is unseen while the numbers fit.
    const values = new ARRAYS[dtype](data);
    const differs = (value, at) => value !== data[at] && !Object.is(value, data[at]);
    if ((!(data instanceof ARRAYS[dtype]) && values.some(differs)) || (dtype === "bool" && values.some((value) => value > 1))) {
      return { invalid: `${dtype} data with a value outside ${dtype}` };
    }
    return { dtype, shape, bytes: bytesOf(values) };
  }

  function watch(tensor, bytes, effect) {
    if (!(tensor instanceof tf.Tensor)) return;
    if (browser || !bytes) tensor.dispose();
    else watched.push({ tensor, bytes, effect });
  }

  /** How each output ended. Values are numbered: the operands, and then each step's results. */
  function call(steps, operands, outputs) {
    const index = calls++;
    const given = [];
    try {
      for (const operand of operands) given.push(handOver(operand));
      const values = [...given];
      for (const { op, operands, attributes, results } of steps) {
        const result = functions.get(op)(...operands.map((at) => values[at]), ...(Object.keys(attributes).length ? [attributes] : []));
        values.push(...(results > 1 ? Array.from({ length: results }, (_, at) => result[at]) : [result]));
      }
      const endings = outputs.map((at) => handBack(values[at]));
      values.slice(given.length).forEach((each, at) => {
        const output = outputs.indexOf(given.length + at);
        if (!given.includes(each)) watch(each, endings[output]?.bytes, { index, output, effect: "result-changed" });
      });
      return endings;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error; // a trap is a crash: the heap is not to be trusted
      return outputs.map(() => ({ error: String(error), exception: String(error?.name ?? "") }));
    } finally {
      given.forEach((each, operand) => watch(each, operands[operand].bytes, { index, effect: "input-changed", operand }));
    }
  }

  function hasChanged({ tensor, bytes }) {
    const now = tensor.isDisposed ? undefined : handBack(tensor).bytes;
    return now?.length !== bytes.length || Buffer.compare(now, bytes) !== 0;
  }

  /** What the calls since the last time did to their inputs, and to earlier results. */
  function endBatch() {
    const effects = watched.filter(hasChanged).map(({ effect }) => effect);
    for (const { tensor } of watched) tensor.dispose();
    [watched, calls] = [[], 0];
    return effects;
  }

  const reported = Object.entries(tf.env().getFlags()).filter(([name]) => REPORTED_FLAGS.test(name));
  const description = {
    ops: [...functions.keys()].filter((op) => typeof functions.get(op) === "function"),
    versions: backend === "tensorflow" ? { libtensorflow: tf.backend().binding.TF_Version } : {},
    flags: Object.fromEntries(reported.map(([name, value]) => [name, String(value)])),
  };
  return { description, call, endBatch };
}

module.exports = { openSession };
