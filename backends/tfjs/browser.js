// A blank page in headless Chromium, driven over a pipe with the DevTools protocol. It ends with this process.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const BROWSER_FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--use-angle=swiftshader", // shaders run on the CPU, so no GPU is needed and none changes the results
  "--enable-unsafe-swiftshader",
  "--disable-gpu-watchdog",
  "--disable-gpu-compositing",
  "--disable-gpu-shader-disk-cache",
  "--no-first-run",
  "--no-startup-window",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-extensions",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []), // Chromium has no sandbox for root
];

/** Returns a function that sends a command and gives a promise of its result. */
function startBrowser() {
  const places = process.env.PATH.split(path.delimiter);
  const program = BROWSERS.flatMap((name) => places.map((place) => path.join(place, name))).find(fs.existsSync);
  if (!program) throw new Error(`none of ${BROWSERS.join(", ")} is on PATH`);
  const folder = fs.mkdtempSync(path.resolve(os.tmpdir(), "chromium-"));
  const browser = spawn(program, [...BROWSER_FLAGS, `--user-data-dir=${folder}`], {
    cwd: folder, // with a relative TMPDIR, the path of Chromium's socket stays within the 108 bytes that it may have
    env: { ...process.env, TMPDIR: ".", XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder },
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    detached: true, // its processes end as one group, so none writes to the folder while that is removed
  });
  process.on("exit", () => {
    for (const step of [() => process.kill(-browser.pid, "SIGKILL"), () => fs.rmSync(folder, { recursive: true })]) {
      try {
        step();
      } catch {} // an error here would change the exit code, which tells if a fault is there
    }
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  const [, , printed, commands, answers] = browser.stdio;
  let lastWords = "";
  printed.on("data", (text) => (lastWords = (lastWords + text).slice(-1000)));

  const waiting = new Map();
  let sent = 0;
  let ending;
  function end(cause) {
    ending ??= new Error(`${program} ${cause}\n${lastWords}`.trim());
    for (const { reject } of waiting.values()) reject(ending);
  }
  browser.on("error", (error) => end(`did not start: ${error.message}`));
  browser.on("close", (status, signal) => end(`ended with ${signal ?? `status ${status}`}`));
  for (const pipe of [commands, answers]) pipe.on("error", () => {}); // its end is told above

  let unfinished = "";
  answers.setEncoding("utf8").on("data", (text) => {
    const messages = text.split("\0");
    messages[0] = unfinished + messages[0];
    unfinished = messages.pop();
    for (const { id, method, result, error } of messages.map((message) => JSON.parse(message))) {
      if (method === "Inspector.targetCrashed") end("lost its page");
      if (error) waiting.get(id)?.reject(new Error(error.message));
      else waiting.get(id)?.resolve(result);
      waiting.delete(id);
    }
  });
  return (method, params = {}, sessionId = undefined) =>
    new Promise((resolve, reject) => {
      if (ending) throw ending;
      waiting.set(++sent, { resolve, reject });
      commands.write(JSON.stringify({ id: sent, method, params, sessionId }) + "\0");
    });
}

/** A page that has run the browser bundles of these npm packages. `load` is the npm project's `require`. */
async function openPage(load, packages) {
  const send = startBrowser();
  const { product } = await send("Browser.getVersion");
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });

  async function evaluate(expression) {
    const request = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await send("Runtime.evaluate", request, sessionId);
    if (exceptionDetails) throw new Error((result.description ?? String(result.value)).split("\n")[0]);
    return result.value;
  }

  for (const name of packages) {
    const bundle = load.resolve(`${name}/${load(`${name}/package.json`).unpkg}`);
    await evaluate(`${fs.readFileSync(bundle, "utf8")}\n;undefined`);
  }
  return { evaluate, version: product.split("/").at(-1) };
}

module.exports = { openPage };
