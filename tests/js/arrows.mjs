// On every grid, each neighbour of a cell is at most two arrow presses away. The page's two modules
// are bundled in the current folder.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { GRIDS, tool } from "./pages.mjs";

const { Arrows } = await import(resolve("arrows.mjs"));
const { Layout } = await import(resolve("layout.mjs"));
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

for (const grid of GRIDS)
  for (const size of [["--size=2x2"], ["--size=5x4"], ["--size=4x4", "--wrap"]]) {
    const request = ["pipes", "--grid", grid, ...size, "--seed=1", "--to=data"];
    const [data] = JSON.parse(tool("lvl-gen", ...request)).levels;
    const layout = new Layout(data);
    const arrows = new Arrows(layout);
    const after = (cell) => KEYS.map((key) => arrows.step(cell, key));
    data.cells.forEach(({ next }, cell) => {
      const reached = [-1, ...after(cell), ...after(cell).flatMap(after)];
      const missed = next.filter((neighbour) => !reached.includes(neighbour));
      assert.deepEqual(missed, [], `from cell ${cell} of ${request.join(" ")}`);
    });
    if (grid === "hex" && data.width === 5)
      assert.equal(arrows.step(arrows.step(1, "ArrowDown"), "ArrowDown"), 1 + 2 * data.width);
  }
