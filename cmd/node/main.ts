// The command `lvlkit`. The tools run in a worker, so that this thread is free to hear Ctrl-C.
import { readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { runModule } from "./host.js";
import { Interrupts } from "./interrupts.js";

const EXIT_TROUBLE = 2;
const STACK_MEGABYTES = 64;

interface Job {
  words: string[];
  shared: SharedArrayBuffer;
}

function start(): void {
  const interrupts = new Interrupts();
  interrupts.listen();
  const job: Job = { words: process.argv.slice(2), shared: interrupts.shared };
  // A worker's streams would otherwise be piped to this thread's, which makes those non-blocking.
  const worker = new Worker(__filename, {
    workerData: job,
    stdout: true,
    stderr: true,
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  worker.on("error", (error) => {
    writeSync(2, `lvlkit: error: ${error.stack ?? error.message}\n`);
    process.exit(EXIT_TROUBLE);
  });
  worker.on("exit", (status) => process.exit(status));
}

function work({ words, shared }: Job): void {
  const module = new WebAssembly.Module(readFileSync(join(__dirname, "tools.wasm")));
  runModule(module, ["lvlkit", ...words], new Interrupts(shared));
}

if (isMainThread) start();
else work(workerData as Job);
