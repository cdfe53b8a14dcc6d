// The worker protocol (docs/protocol.md) for TensorFlow.js.
"use strict";

const fs = require("node:fs");
const net = require("node:net");
const readline = require("node:readline");
const { openRuntime } = require("./runtime.js");

const [REQUESTS, REPLIES, MEMORY] = [3, 4, 5];
const ITEM_SIZES = { bool: 1, int32: 4, float32: 4, int64: 8, uint64: 8, float64: 8 };
const ALIGNMENT = 64;

function reply(message) {
  fs.writeFileSync(REPLIES, JSON.stringify(message) + "\n");
}

function countCall(started) {
  fs.writeSync(MEMORY, BigUint64Array.of(BigInt(started)), 0, 8, 0);
}

/** One call's operand, with a copy of its bytes. The manifest claims no layouts, so they lie side by side. */
function operandOf(inputs, { form, dtype, shape, offset, pitch }, call) {
  if (form === "omitted") return { form };
  const start = offset + call * pitch;
  const length = shape.reduce((product, size) => product * size, ITEM_SIZES[dtype] ?? 0);
  return { form, dtype, shape, bytes: inputs.slice(start, start + length) };
}

/** The results of one request, gathered so that they are written at once. */
class Results {
  constructor(start) {
    this.start = this.end = start;
    this.chunks = [];
  }

  /** Add a call's ending to a case's runs: to the last one, if that ended alike. */
  add(runs, { bytes, ...ending }) {
    const key = JSON.stringify(ending);
    if (!runs.length || key !== this.lastKey) {
      this.append(new Uint8Array((ALIGNMENT - (this.end % ALIGNMENT)) % ALIGNMENT));
      runs.push({ ...ending, count: 0, offset: this.end });
      this.lastKey = key;
    }
    runs.at(-1).count += 1;
    if (bytes) this.append(bytes);
  }

  append(bytes) {
    this.chunks.push(bytes);
    this.end += bytes.length;
  }

  write() {
    fs.writeSync(MEMORY, Buffer.concat(this.chunks), 0, this.end - this.start, this.start);
  }
}

async function answer(runtime, { cases, output }) {
  const inputs = new Uint8Array(output);
  fs.readSync(MEMORY, inputs, 0, output, 0);
  const results = new Results(output);
  const calls = [];
  const replies = [];
  for (const { steps, outputs, count, operands } of cases) {
    const answers = outputs.map(() => ({ runs: [], effects: [] }));
    replies.push({ ...answers[0], ...(outputs.length > 1 && { others: answers.slice(1) }) });
    const endings = [];
    for (let call = 0; call < count; call++) {
      countCall(calls.push({ answers, call }));
      const given = operands.map((operand) => operandOf(inputs, operand, call));
      endings.push(await runtime.call(steps, given, outputs));
    }
    answers.forEach(({ runs }, output) => endings.forEach((ending) => results.add(runs, ending[output])));
  }
  for (const { index, output = 0, ...effect } of await runtime.endBatch()) {
    calls[index].answers[output].effects.push({ call: calls[index].call, ...effect });
  }
  results.write();
  return { cases: replies };
}

async function serve() {
  let runtime;
  for await (const line of readline.createInterface({ input: new net.Socket({ fd: REQUESTS, writable: false }) })) {
    const request = JSON.parse(line);
    if (runtime) {
      reply(await answer(runtime, request));
      continue;
    }
    try {
      runtime = await openRuntime(process.env.CONFORMANCE_NPM_PROJECT, request.options, request.ops);
      reply({ protocol: 2, ...runtime.description });
    } catch (error) {
      reply({ error: String(error) });
    }
  }
  process.exit(0);
}

serve().catch((error) => {
  console.error(error);
  process.exit(1);
});
