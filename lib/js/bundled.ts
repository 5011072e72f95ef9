// The package's entry for bundlers, which move files apart: the module comes as JavaScript.
import type * as Api from "./lvlkit.js";
import { Module } from "./module.js";
import { Toolkit } from "./toolkit.js";

export * from "./index.js";

/** Imported only now, so that a bundler can leave it in a chunk of its own. */
async function packedModule(): Promise<ArrayBuffer> {
  const text = atob((await import("./packed.js")).base64);
  const packed = new Blob([Uint8Array.from(text, (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const load: typeof Api.load = async (bytes) =>
  new Toolkit(await Module.load((bytes as BufferSource | undefined) ?? (await packedModule())));
