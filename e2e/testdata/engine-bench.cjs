// Usage: node engine-bench.cjs WASM_EXEC ENGINE LARGE_BLUEPRINT SMALL_BLUEPRINT
const fs = require("node:fs");

const [runtime, engineFile, large, small] = process.argv.slice(2);
require(runtime);

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function startEngine() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(engineFile), go.importObject);
  const answer = await new Promise((engineStarted) => {
    globalThis.engineStarted = engineStarted;
    go.run(instance);
  });
  const ask = (method, params, file, blobs = []) => {
    const sync = file && { entry: "b.yaml", files: [{ path: "b.yaml", ...file }], baseline: [] };
    const reply = JSON.parse(answer(JSON.stringify({ method, params, sync }), blobs).json);
    if (reply.error) throw new Error(reply.error);
    return reply.result;
  };
  return { ask, megabytes: () => instance.exports.mem.buffer.byteLength / 1e6 };
}

async function timeLayout() {
  const { ask } = await startEngine();
  ask("analyze", {}, { bytes: 0 }, [fs.readFileSync(large)]);
  return Array.from({ length: 7 }, () => {
    const start = cpuMilliseconds();
    ask("arrange", { fresh: true });
    return cpuMilliseconds() - start;
  });
}

async function watchMemory() {
  const { ask, megabytes } = await startEngine();
  const text = fs.readFileSync(small);
  ask("analyze", {}, { bytes: 0 }, [text]);
  const from = text.indexOf("5432");
  const sizes = [];
  for (let edit = 1, since = 0; edit <= 2000; edit++) {
    ask("analyze", {}, { splice: { from, to: from + 4, text: String(1000 + edit) } });
    since = ask("graph", { since, references: true }).serial;
    if (edit % 100 === 0) sizes.push(megabytes());
  }
  return sizes;
}

(async () => {
  console.log(JSON.stringify({ layout: await timeLayout(), megabytes: await watchMemory() }));
  process.exit();
})();
