// Making the pages that the tests play, in the current folder.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";

export const HOSTILE = "</script><!--<img src=x onerror=alert(1)> 100% #é";

export function tool(name, ...words) {
  return execFileSync(`${process.env.LVL_BIN}/${name}`, words, { encoding: "utf8", stdio: "pipe" });
}

export function generated(id, request) {
  const words = [...request.split(" "), "--seed", "1", "--jobs", "1", "--to", "json"];
  return { ...JSON.parse(tool("lvl-gen", ...words)).levels[0], id };
}

/** Makes NAME.html, and returns its path and its levels in the format "data". */
export function publish(name, levels, edit = (text) => text) {
  writeFileSync(`${name}.json`, edit(JSON.stringify({ lvlkit: 1, title: HOSTILE, levels })));
  tool("lvl-web", `${name}.json`, "-o", `${name}.html`);
  const data = JSON.parse(tool("lvl-convert", `${name}.json`, "--to", "data"));
  return [resolve(`${name}.html`), data.levels];
}

export const GRIDS =
  "square hex octagonal cube etrat trihexagonal snubsquare triangular rhombitrihexagonal".split(
    " ",
  );

/** A small level of each family. */
export function publishFamilies() {
  return publish("families", [
    generated("pipes", "pipes --size 4x4 --wrap --blocks 1"),
    generated("cave", "cave --slots 5 --place 1"),
    generated("hex", "hex --moves 2"),
    { ...generated(HOSTILE, "sand --size 14x12 --slots 4 --place 1"), title: HOSTILE },
  ]);
}
