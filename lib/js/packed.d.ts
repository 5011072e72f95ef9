/** lvlkit.wasm, gzipped. The build writes packed.js. */
export const base64: string;
