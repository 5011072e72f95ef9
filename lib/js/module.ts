// The WebAssembly module, and passing text in and out of it. call.h is the other side.
import type { Diagnostic } from "./lvlkit.js";

type Pointer = number;

type Run = (
  name: Pointer,
  input: Pointer,
  size: number,
  options: Pointer,
  owner: Pointer,
) => Pointer;

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  strlen(text: Pointer): number;
  js_call_run: Run;
  /** Only the editor's module has it. */
  js_studio_run?: Run;
  js_call_outcome(call: Pointer): Pointer;
  js_call_answer(call: Pointer): Pointer;
  js_call_free(call: Pointer): void;
}

interface Outcome {
  failure?: string;
  diagnostics: Diagnostic[];
}

export class LvlError extends Error {
  override readonly name = "LvlError";
  readonly diagnostics: Diagnostic[];

  constructor(failure: string, diagnostics: Diagnostic[] = []) {
    super(diagnostics.find((item) => item.severity === "error")?.message ?? failure);
    this.diagnostics = diagnostics;
  }
}

export class Module {
  /** Of the latest call that did not throw. */
  warnings: Diagnostic[] = [];
  private readonly exports: Exports;

  private constructor(exports: Exports) {
    this.exports = exports;
  }

  static async load(code: BufferSource | WebAssembly.Module): Promise<Module> {
    const compiled = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    const instance = await WebAssembly.instantiate(compiled);
    return new Module(instance.exports as unknown as Exports);
  }

  get memoryBytes(): number {
    return this.exports.memory.buffer.byteLength;
  }

  /** Makes a call and returns its answer. `owner` is what `start` returned. */
  ask(name: string, input: string, options: object, owner: Pointer = 0): string {
    const call = this.start(name, input, options, owner);
    try {
      return this.read(this.exports.js_call_answer(call));
    } finally {
      this.end(call);
    }
  }

  /** Makes a call that stays in the module's memory until it is given to `end`. */
  start(name: string, input: string | Uint8Array, options: object, owner: Pointer = 0): Pointer {
    const encoder = new TextEncoder();
    const head = encoder.encode(`${name}\0${JSON.stringify(options)}\0`);
    const body = typeof input === "string" ? encoder.encode(input) : input;
    const block = this.exports.malloc(head.length + body.length) >>> 0;
    if (block === 0) throw new LvlError("out of memory");
    const memory = new Uint8Array(this.exports.memory.buffer, block);
    memory.set(head);
    memory.set(body, head.length);
    const optionsAt = block + name.length + 1;
    const run = this.exports.js_studio_run ?? this.exports.js_call_run;
    const call = run(block, block + head.length, body.length, optionsAt, owner);
    this.exports.free(block);
    if (call === 0) throw new LvlError("out of memory");

    const outcome = JSON.parse(this.read(this.exports.js_call_outcome(call))) as Outcome;
    if (outcome.failure !== undefined) {
      this.end(call);
      throw new LvlError(outcome.failure, outcome.diagnostics);
    }
    this.warnings = outcome.diagnostics;
    return call;
  }

  end(call: Pointer): void {
    this.exports.js_call_free(call);
  }

  private read(text: Pointer): string {
    // A pointer past 2 GiB arrives as a negative number.
    const bytes = new Uint8Array(this.exports.memory.buffer, text >>> 0, this.exports.strlen(text));
    return new TextDecoder().decode(bytes);
  }
}

// What is dropped without `free` is freed when JavaScript collects it.
const forgotten = new FinalizationRegistry<() => void>((release) => {
  release();
});

/** A call that stays in the module's memory, such as a game, and that later calls are about. */
export class Held {
  private readonly module: Module;
  private readonly noun: string;
  private call: Pointer;

  constructor(module: Module, call: Pointer, noun: string) {
    this.module = module;
    this.call = call;
    this.noun = noun;
    forgotten.register(this, module.end.bind(module, call), this);
  }

  ask(name: string, options: object = {}, input = ""): string {
    if (this.call === 0) throw new LvlError(`the ${this.noun} has been freed`);
    return this.module.ask(name, input, options, this.call);
  }

  free(): void {
    if (this.call === 0) return;
    forgotten.unregister(this);
    this.module.end(this.call);
    this.call = 0;
  }
}
