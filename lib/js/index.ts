// The package's entry.
import type * as Api from "./lvlkit.js";
import { LvlError, Module } from "./module.js";
import { Toolkit } from "./toolkit.js";

export { LvlError };

const WASM_MAGIC = "\0asm";

async function readBeside(): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  const address = new URL("./lvlkit.wasm", import.meta.url);
  if (address.protocol !== "file:") return (await fetch(address)).arrayBuffer();
  // In a variable, so that a bundler for the browser does not look for it.
  const nodeFiles = "node:fs/promises";
  const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ nodeFiles)) as {
    readFile: (file: URL) => Promise<Uint8Array<ArrayBuffer>>;
  };
  return files.readFile(address);
}

/** A development server answers a request for a missing file with its index page. */
async function moduleBeside(): Promise<BufferSource> {
  const bytes = await readBeside().catch(() => new ArrayBuffer(0));
  if (new TextDecoder().decode(bytes.slice(0, WASM_MAGIC.length)) === WASM_MAGIC) return bytes;
  throw new LvlError(
    'lvlkit.wasm is not beside lvlkit.js; copy it there, pass its bytes to load(), or import from "lvlkit/bundled", which holds them',
  );
}

export const load: typeof Api.load = async (bytes) =>
  new Toolkit(await Module.load((bytes as BufferSource | undefined) ?? (await moduleBeside())));
