// The package's entry.
import type * as Api from "./lvlkit.js";
import { LvlError, Module } from "./module.js";
import { Toolkit } from "./toolkit.js";

export { LvlError };

async function moduleBeside(): Promise<BufferSource> {
  const address = new URL("./lvlkit.wasm", import.meta.url);
  if (address.protocol !== "file:") {
    const response = await fetch(address);
    if (!response.ok) throw new LvlError(`cannot load ${address.href}: ${response.statusText}`);
    return response.arrayBuffer();
  }
  // In a variable, so that a bundler for the browser does not look for it.
  const nodeFiles = "node:fs/promises";
  const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ nodeFiles)) as {
    readFile: (file: URL) => Promise<BufferSource>;
  };
  return files.readFile(address);
}

export const load: typeof Api.load = async (bytes) =>
  new Toolkit(await Module.load(bytes ?? (await moduleBeside())));
