// test_package.py runs this where the package is installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { LvlError, load } from "lvlkit";

const lvl = await load();

const REQUESTS = [
  { family: "pipes", size: "9x9", wrap: true, count: 3 },
  { family: "pipes", size: 6, grid: "hex", kind: "drains", difficulty: "20-70", generator: 1 },
  { family: "pipes", size: 5, grid: "snubsquare", shape: "heart", maxTechnique: "look-ahead" },
  { family: "pipes", size: 8, grid: "octagonal", kind: "loops", symmetry: "mirror" },
  { family: "cave", count: 2 },
  { family: "cave", floor: true, generator: 1 },
  { family: "hex", count: 2 },
  { family: "sand" },
  { family: "sand", rules: "scatter", size: "16x12", slots: 5, place: 2, generator: 1 },
].map((request) => ({ ...request, seed: 2 ** 52 + 1 }));

function tool(name, flags, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" };
  return execFileSync(`${process.env.LVL_BIN}/${name}`, flags, options);
}

function asFlags({ family, ...options }) {
  const spell = (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const flag = ([key, value]) => (value === true ? [spell(key)] : [spell(key), String(value)]);
  return [family, ...Object.entries(options).flatMap(flag)];
}

const generated = (request) => JSON.parse(tool("lvl-gen", [...asFlags(request), "--to", "json"]));

function reports(name, flags, text) {
  const lines = tool(name, ["-", "--json", ...flags], text)
    .trim()
    .split("\n");
  return lines.map((line) => ({ ...JSON.parse(line), file: "input" }));
}

function playByHints(level) {
  const game = lvl.game(level);
  const moves = [];
  while (game.status !== "won" && moves.length < 1000) {
    moves.push(game.hint().play);
    game.move(moves.at(-1));
    game.tick(Infinity);
  }
  assert.equal(game.status, "won");
  game.free();
  return moves.filter((move) => move.kind !== "pour");
}

function assertThrows(work, code) {
  assert.throws(work, (error) => error instanceof LvlError && error.diagnostics[0].code === code);
}

for (const request of REQUESTS) {
  test(`the tools' bytes for ${asFlags(request).join(" ")}`, () => {
    const pack = lvl.generate(request);
    const text = JSON.stringify(pack);
    assert.equal(text, JSON.stringify(generated(request)));
    assert.deepEqual(lvl.verify(pack, { lint: true }), reports("lvl-verify", ["--lint"], text));
    const explained = reports("lvl-solve", ["--grade", "--explain"], text);
    assert.deepEqual(lvl.solve(pack, { grade: true, explain: true }), explained);
    assert.equal(
      lvl.convert(pack, { to: "data" }),
      tool("lvl-convert", ["-", "--to", "data"], text),
    );
    const level = pack.levels[0];
    const picture = tool(
      "lvl-render",
      ["-", "--to", "svg", "--view", "animation"],
      JSON.stringify(level),
    );
    assert.equal(lvl.render(level, { view: "animation" }), picture);

    assert.deepEqual(lvl.judge(level, playByHints(level)), { wins: true });
    assert.equal(lvl.judge(level, []).wins, false);
  });
}

test("a recipe may be text or an object", () => {
  const recipe = {
    "lvlkit-recipe": 2,
    seed: 3,
    title: "Æ ⭐",
    sections: [{ name: "a", family: "hex" }],
  };
  writeFileSync("recipe.json", JSON.stringify(recipe));
  const expected = JSON.parse(tool("lvl-gen", ["--recipe", "recipe.json", "--to", "json"]));
  assert.deepEqual(lvl.generate(recipe), expected);
  assert.deepEqual(lvl.generate(JSON.stringify(recipe)), expected);
  assert.notDeepEqual(lvl.generate(recipe, { seed: 4 }), expected);
});

test("a drawing is repaired, and a base is given as its text", () => {
  const drawing = "┌┬┬┐\n├┼┼┤\n└┴┴┘\n";
  const ambiguous = JSON.stringify({ id: "a", family: "pipes", code: "2x2:h11h" });
  assert.deepEqual(
    lvl.repair(ambiguous, { seed: 3 }),
    reports("lvl-repair", ["--seed=3"], ambiguous),
  );
  assert.equal(lvl.repair(drawing)[0].verdict, "unique");

  const silo = lvl.generate({ family: "sand", seed: 1, generator: 1 }).levels[0];
  for (const [family, base] of [
    ["pipes", "?????\n?┌─┐?\n?????\n"],
    ["sand", JSON.stringify({ family: "sand", board: silo.board, steps: silo.steps })],
  ]) {
    writeFileSync("base.txt", base);
    const expected = generated({ family, base: "base.txt", seed: 1 });
    assert.deepEqual(lvl.generate({ family, base, seed: 1 }), expected);
  }
});

test("errors are thrown with their diagnostics, and the module goes on", () => {
  assertThrows(() => lvl.generate({ family: "maze" }), "bad-value");
  assertThrows(() => lvl.generate({ family: "pipes", szie: 5 }), "unknown-key");
  assertThrows(() => lvl.generate({ family: "pipes", size: 3, locked: 50 }), "infeasible");
  assertThrows(() => lvl.generate({ family: "sand", rules: "mine.json" }), "cannot-read");
  assertThrows(() => lvl.data("2x2:h301\n2x2:h!"), "bad-code");
  const data = lvl.data("2x2:h301");
  for (const given of [data, data.levels, data.levels[0]])
    assert.throws(() => lvl.game(given), /pass the pack/);
  assertThrows(() => lvl.game("2x2:h301\n2x2:h11h"), "bad-value");
  assert.equal(lvl.verify("[".repeat(100000))[0].verdict, "invalid");

  const game = lvl.game("2x2:h301");
  assert.throws(() => game.move({ kind: "turn", place: 4, turn: 1 }), LvlError);
  game.free();
  game.free();
  assert.throws(() => game.state(), /freed/);
  assert.equal(lvl.verify("2x2:h301")[0].verdict, "unique");
});

test("repeated calls leak nothing", async () => {
  const fresh = await load();
  const round = (seed) => {
    const pack = fresh.generate({ family: seed % 2 ? "pipes" : "cave", seed, generator: 1 });
    fresh.verify(pack);
    fresh.data(pack);
    fresh.render(pack);
    const game = fresh.game(pack);
    game.move(game.hint().play);
    game.free();
    assert.throws(() => fresh.render("nonsense"));
  };
  const manyRounds = (count) => Array.from({ length: count }, (_, index) => round(index % 2));
  manyRounds(20);
  const before = fresh.memoryBytes;
  manyRounds(600);
  assert.equal(fresh.memoryBytes, before);
});

test("the module imports nothing", () => {
  const module = new WebAssembly.Module(readFileSync("node_modules/lvlkit/lvlkit.wasm"));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});

test("a legend reads and writes a game's own levels", () => {
  const legend = { "lvlkit-legend": 1, cell: "{piece}{turn}", pieces: { e: 1, b: 3, i: 5, t: 7 } };
  const text = "e0i0e0\n";
  for (const given of [legend, JSON.stringify(legend)]) {
    const options = { legend: given };
    assert.deepEqual(lvl.read(text, options).levels[0].layout.cells, [1, 5, 1]);
    assert.equal(lvl.verify(text, options)[0].verdict, "unique");
    assert.equal(lvl.game(text, options).status, "waiting");
    const pack = lvl.generate({ family: "pipes", size: 4, seed: 1, ...options });
    const written = lvl.convert(pack, { to: "legend", ...options });
    assert.match(written, /^(([ebit]\d){4}\n){4}$/);
  }
  assert.throws(() => lvl.read(text, { legend: "lvlkit-legend: 1" }), /pieces/);
});
