// The page of lvl-web, played in Chromium from a file: address. Every test also fails on a request
// or a console error.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Player, centreOf, launch } from "./browser.mjs";

const HOSTILE = "</script><!--<img src=x onerror=alert(1)> 100% #é";
const OTHER_GRIDS =
  "hex octagonal cube etrat trihexagonal snubsquare triangular rhombitrihexagonal".split(" ");

function tool(name, ...words) {
  return execFileSync(`${process.env.LVL_BIN}/${name}`, words, { encoding: "utf8", stdio: "pipe" });
}

function generated(id, request) {
  const words = [...request.split(" "), "--seed", "1", "--jobs", "1", "--to", "json"];
  return { ...JSON.parse(tool("lvl-gen", ...words)).levels[0], id };
}

/** Makes NAME.html, and returns its path and its levels in the format "data". */
function publish(name, levels, edit = (text) => text) {
  writeFileSync(`${name}.json`, edit(JSON.stringify({ lvlkit: 1, title: HOSTILE, levels })));
  tool("lvl-web", `${name}.json`, "-o", `${name}.html`);
  const data = JSON.parse(tool("lvl-convert", `${name}.json`, "--to", "data"));
  return [resolve(`${name}.html`), data.levels];
}

const [families, [pipes, cave, hex, sand]] = publish("families", [
  generated("pipes", "pipes --size 4x4 --wrap --blocks 1"),
  generated("cave", "cave --slots 5 --place 1"),
  generated("hex", "hex --moves 2"),
  { ...generated(HOSTILE, "sand --size 14x12 --slots 4 --place 1"), title: HOSTILE },
]);
const TINY = { id: "tiny", family: "pipes", code: "3x2:h51000" };
const [single, [tiny]] = publish("single", [TINY]);
const LARGE = generated("large", "pipes --size 40x40");
const [large] = publish("large", [LARGE]);

async function cellWidth(player) {
  return (await player.spot([1, 0]))[0] - (await player.spot([0, 0]))[0];
}

/** A hint leaves the cursor, or the aim, where its move is to be made. */
function keysFor(hint) {
  if (hint.includes("Now pour")) return ["Enter"];
  const steps = Number(/(\d) steps? \w*clockwise/.exec(hint)?.[1] ?? 1);
  return Array(steps).fill(hint.includes("anticlockwise") ? "z" : "Space");
}

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

function playing(name, device, play, prepare) {
  test(name, async () => {
    const player = await Player.arrive(browser, device, prepare);
    await play(player, player.page);
    await player.leave();
  });
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP }))
  playing(`a level of each family is won on a ${name}`, device, async (player, page) => {
    await player.visit(families);
    await player.sees("0 of 4 solved");
    await player.press("pipes · grade", "link");
    for (const level of [pipes, cave, hex, sand]) {
      await player.sees(`${level.family} · grade ${level.difficulty}`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, device.viewport.width);
      await player.solve(level);
      await player.press(level === sand ? "All levels" : "Next level");
    }
    await player.sees("4 of 4 solved");
    await page.reload();
    await player.sees("4 of 4 solved");
  });

playing(
  "every grid is won",
  { ...DESKTOP, colorScheme: "dark", reducedMotion: "reduce" },
  async (player) => {
    const requests = OTHER_GRIDS.map((grid) => [grid, `pipes --size 2x2 --grid ${grid}`]);
    requests.push(["loops", "pipes --size 4x4 --kind loops"]);
    const [page, levels] = publish(
      "grids",
      requests.map((request) => generated(...request)),
    );
    for (const level of levels) {
      await player.visit(page, level.id);
      await player.sees(`${levels.indexOf(level) + 1}/${levels.length}`);
      await player.solve(level);
    }
  },
);

playing("hints and keys win", { ...DESKTOP, reducedMotion: "reduce" }, async (player, page) => {
  for (const level of [pipes, cave, hex, sand]) {
    await player.visit(families, level.id);
    await player.sees(`${level.family} · grade`);
    while (await page.locator("#ending").isHidden()) {
      await page.keyboard.press("h");
      const hint = await page.locator("#message.hint", { hasNotText: "Thinking" }).textContent();
      for (const key of keysFor(hint)) await page.keyboard.press(key);
    }
    await player.sees("Solved!");
  }
});

playing("addresses and titles", DESKTOP, async (player, page) => {
  await player.visit(families, "nowhere");
  await player.sees("There is no level “nowhere” here.");
  assert.equal(await page.title(), HOSTILE);
  await player.press(HOSTILE, "link");
  await player.sees("4/4");
  assert.equal(await page.locator("#level-title").textContent(), HOSTILE);
  await page.goBack();
  await player.sees("0 of 4 solved");
  assert.equal(await page.locator("img").count(), 0);
});

playing("a loss and a miss lead on", PHONE, async (player) => {
  await player.visit(families, "hex");
  await player.dropTriples(hex.queue.map(() => ({ column: 1, turn: 0 })));
  await player.sees("Not this time");
  await player.press("Undo");
  await player.sees("1 drop left");
  await player.visit(families, "cave");
  await player.pourOver(cave, []);
  await player.sees("Not yet");
});

playing("a position, its marks and its log outlast a reload", DESKTOP, async (player, page) => {
  await player.visit(single);
  const [pump, straight] = tiny.cells.map(centreOf);
  await page.mouse.click(...(await player.spot(pump)), { button: "right" });
  await player.press("Undo");
  await player.tap(pump);
  await page.keyboard.press("m");
  await page.reload();
  await player.tap(pump);
  await player.sees("This piece is marked as settled.");
  await player.press("Hint");
  await player.sees("clockwise");
  await player.tap(straight);
  await player.press("Give up");
  await player.press("Play log");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save")]);
  const log = JSON.parse(readFileSync(await download.path(), "utf8"));
  const [{ seconds, ...counts }] = log.levels;
  assert.ok(seconds > 0);
  const { id, fingerprint } = tiny;
  const expected = { outcome: "gave-up", moves: 3, undos: 1, hints: 1, restarts: 0 };
  assert.deepEqual(counts, { id, fingerprint, ...expected });
  const stats = tool("lvl-pack", "stats", "single.json", "--plays", await download.path());
  assert.match(stats, /tiny/);
  await player.press("Erase");
  await player.press("Erase");
  await player.solve(tiny);
  await player.sees("with no hints");
});

playing("one level plays in a frame that has no storage", DESKTOP, async (player, page) => {
  const frame = '<iframe src="single.html" sandbox="allow-scripts" width="400" height="560">';
  writeFileSync("framed.html", frame);
  await player.visit(resolve("framed.html"));
  const inner = page.frameLocator("iframe");
  for (const name of ["Hint", "Hint", "Hint"]) {
    await inner.getByRole("button", { name }).click();
    const hint = await inner.locator("#message.hint", { hasText: "clockwise" }).textContent();
    for (const key of keysFor(hint)) await inner.locator("#board").press(key);
  }
  await inner.getByText("Solved!", { exact: true }).waitFor();
  assert.ok(await inner.getByRole("button", { name: "Levels" }).isHidden());
});

playing("a large board zooms and pans without a turn", DESKTOP, async (player, page) => {
  await player.visit(large);
  const fitted = await cellWidth(player);
  await player.press("Zoom in");
  assert.ok((await cellWidth(player)) > 1.4 * fitted);
  const [x, y] = await player.spot([20, 20]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 50, { steps: 2 });
  await page.mouse.up();
  assert.equal(Math.round((await player.spot([20, 20]))[1] - y), 50);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
});

playing("a pinch zooms without a turn", PHONE, async (player, page) => {
  await player.visit(large);
  const fitted = await cellWidth(player);
  const [x, y] = await player.spot([20, 20]);
  const apart = (gap) => [-gap, gap].map((offset) => [x + offset, y]);
  await player.touch([20, 40, 60, 80].map(apart));
  assert.ok((await cellWidth(player)) > 2 * fitted);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
});

playing("a long press marks a piece", PHONE, async (player) => {
  await player.visit(single);
  const pump = centreOf(tiny.cells[0]);
  await player.touch([[await player.spot(pump)]], 1500);
  await player.tap(pump);
  await player.sees("This piece is marked as settled.");
});

playing(
  "the log is copied",
  { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
  async (player, page) => {
    await player.visit(single);
    await player.tap(centreOf(tiny.cells[0]));
    await player.press("Play log");
    await player.press("Copy");
    await player.sees("Copied.");
    const log = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(log.levels[0].moves, 1);
  },
);

playing("a turn that drains a large board leaves no water on it", DESKTOP, async (player, page) => {
  const code = LARGE.solution.slice(0, -4) + LARGE.code.slice(-4);
  const [flooded, [{ cells }]] = publish("flooded", [{ ...LARGE, code }]);
  await player.visit(flooded);
  const pump = centreOf(cells.find((cell) => cell.pump));
  await player.spot(pump);
  // Runs in the page: the share of the canvas that has the water's colour.
  await page.evaluate(() => {
    const canvas = document.querySelector("#board");
    const water = getComputedStyle(canvas).getPropertyValue("--water");
    const colour = [1, 3, 5].map((at) => parseInt(water.slice(at, at + 2), 16));
    window.wetShare = () => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let wet = 0;
      for (let at = 0; at < data.length; at += 4)
        wet += colour.every((value, channel) => Math.abs(data[at + channel] - value) < 12);
      return (4 * wet) / data.length;
    };
  });
  const before = await page.evaluate(() => window.wetShare());
  assert.ok(before > 0.02);
  await player.tap(pump);
  await page.waitForFunction((most) => window.wetShare() < most, before / 50);
});

playing("a seed keeps all its digits", DESKTOP, async (player, page) => {
  const scene = { id: "seeded", family: "sand", board: ["o", "."], steps: 1, seed: 7 };
  const widen = (text) => text.replace('"seed":7', '"seed":18446744073709551557');
  const [seeded, [{ fingerprint }]] = publish("seeded", [scene], widen);
  await player.visit(seeded);
  await player.press("Pour");
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem(localStorage.key(0))));
  assert.equal(stored.play.fingerprint, fingerprint);
});
