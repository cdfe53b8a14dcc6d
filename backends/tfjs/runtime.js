// Load TensorFlow.js from an npm project: into this process, or into a page.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const { openPage } = require("./browser.js");
const { guardHeap } = require("./guard.js");
const { openSession } = require("./session.js");

/** A session (see session.js), wherever the backend runs. */
async function openRuntime(project, options, ops) {
  const load = createRequire(path.join(project, "package.json"));
  const session = await (options.browser ? inPage : inProcess)(load, options, ops);
  const { versions } = session.description;
  for (const name of options.packages) versions[path.basename(name)] = load(`${name}/package.json`).version;
  versions.node = process.versions.node;
  return session;
}

async function inProcess(load, options, ops) {
  const [tf] = options.packages.map((name) => load(name));
  const session = await openSession(tf, options, ops);
  if (options.backend !== "wasm") return session;
  const hasOverrun = guardHeap(tf.backend().wasm);
  return {
    ...session,
    call(...given) {
      const endings = session.call(...given);
      return hasOverrun() ? endings.map(() => ({ effect: "out-of-bounds", error: "it wrote past the end of a tensor" })) : endings;
    },
  };
}

async function inPage(load, options, ops) {
  const page = await openPage(load, options.packages);
  await page.evaluate(`(${serveInPage})(${openSession}, ${JSON.stringify(options)}, ${JSON.stringify(ops)})`);
  const description = await page.evaluate("session.description");
  description.versions.chromium = page.version;
  const packed = ({ bytes, ...rest }) => ({ ...rest, bytes: bytes && Buffer.from(bytes).toString("base64") });
  return {
    description,
    async call(steps, operands, outputs) {
      const endings = await page.evaluate(`call(...${JSON.stringify([steps, operands.map(packed), outputs])})`);
      return endings.map(({ bytes, ...rest }) => (bytes === undefined ? rest : { ...rest, bytes: Buffer.from(bytes, "base64") }));
    },
    endBatch: () => [],
  };
}

/** Runs in the page. Bytes cross as base64, since JSON has no NaN and no -0. */
async function serveInPage(openSession, options, ops) {
  const session = await openSession(tf, options, ops);
  const gl = tf.backend().gpgpu.gl;
  let draws = 0;
  const drawElements = gl.drawElements.bind(gl);
  gl.drawElements = (...given) => ((draws += 1), drawElements(...given));
  tf.tidy(() => void tf.minimum([1], [2]));
  if (!draws) throw new Error("TensorFlow.js ran no shader for a small tensor");
  const { UNMASKED_RENDERER_WEBGL } = gl.getExtension("WEBGL_debug_renderer_info");
  session.description.flags.renderer = gl.getParameter(UNMASKED_RENDERER_WEBGL);

  function fromBase64(text) {
    const characters = atob(text);
    return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  }

  function toBase64(bytes) {
    let characters = "";
    for (let at = 0; at < bytes.length; at += 8192) characters += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
    return btoa(characters);
  }

  globalThis.session = session;
  globalThis.call = (steps, operands, outputs) => {
    const given = operands.map((operand) => ({ ...operand, bytes: fromBase64(operand.bytes ?? "") }));
    const endings = session.call(steps, given, outputs);
    if (gl.isContextLost()) throw new Error("the WebGL context was lost");
    return endings.map(({ bytes, ...rest }) => (bytes ? { ...rest, bytes: toBase64(bytes) } : rest));
  };
}

module.exports = { openRuntime };
