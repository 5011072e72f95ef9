// The page of lvl-web, played in Chromium from a file: address. Every test also fails on a request
// or a console error.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, Player, centreOf, launch } from "./browser.mjs";
import { GRIDS, HOSTILE, generated, publish, publishFamilies, tool } from "./pages.mjs";

const [families, [pipes, cave, hex, sand]] = publishFamilies();
const TINY = { id: "tiny", family: "pipes", code: "3x2:h51000" };
const [single, [tiny]] = publish("single", [TINY]);
const LARGE = generated("large", "pipes --size 40x40");
const [large] = publish("large", [LARGE]);

const STILL = { ...DESKTOP, reducedMotion: "reduce" };

function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** A long page with a frame at its top. */
function framing(name, attributes = "") {
  const frame = `<iframe src="${name}" ${attributes} width="300" height="480"></iframe>`;
  const head = '<meta name="viewport" content="width=device-width">';
  writeFileSync("framed.html", `${head}${frame}<div style="height: 3000px"></div>`);
  return resolve("framed.html");
}

async function cellWidth(player) {
  return (await player.spot([1, 0]))[0] - (await player.spot([0, 0]))[0];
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

/** A hint leaves the cursor, or the aim, where its move is to be made, and stays until that is done. */
async function followHint(page) {
  await page.getByRole("button", { name: "Hint" }).click();
  const hint = page.locator("#message.hint", { hasNotText: "Thinking" });
  assert.ok(await hint.evaluate((box) => box.scrollHeight <= box.clientHeight), "it is cut off");
  const key = (await page.locator(".hinted").count()) > 0 ? "Enter" : "Space";
  do await page.locator(":focus").press(key);
  while ((await hint.count()) > 0);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP }))
  playing(`a level of each family is won on a ${name}`, device, async (player, page) => {
    await player.visit(families);
    await player.sees("0 of 4 solved");
    await player.press("pipes pipes", "link");
    for (const level of [pipes, cave, hex, sand]) {
      await player.sees(`/4 · ${level.family}`);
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
    const requests = GRIDS.slice(1).map((grid) => [grid, `pipes --size 2x2 --grid ${grid}`]);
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

playing("hints and keys win", STILL, async (player, page) => {
  for (const level of [pipes, cave, hex, sand]) {
    await player.visit(families, level.id);
    await player.sees(`/4 · ${level.family}`);
    while (await page.locator("#panel").isHidden()) await followHint(page);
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
  await page.locator("#message.hint", { hasNotText: "Thinking" }).waitFor();
  await player.tap(straight);
  await player.press("Give up");
  const saved = await player.savedLog();
  const log = readJson(saved);
  assert.equal(readJson(await player.savedLog()).tester, log.tester);
  const [{ seconds, ...counts }] = log.levels;
  assert.ok(seconds > 0);
  const { id, fingerprint } = tiny;
  const expected = { outcome: "gave-up", moves: 3, undos: 1, hints: 1, restarts: 0 };
  assert.deepEqual(counts, { id, fingerprint, ...expected });
  const stats = tool("lvl-pack", "stats", "single.json", "--plays", saved);
  assert.match(stats, /tiny/);
  await player.press("Play log");
  await player.press("Erase");
  await player.press("Erase all");
  assert.notEqual(readJson(await player.savedLog()).tester, log.tester);
  await player.solve(tiny);
  await player.sees("with no hints");
});

playing("one level plays in a frame that has no storage", DESKTOP, async (player, page) => {
  await player.visit(framing("single.html", 'sandbox="allow-scripts"'));
  const inner = page.frameLocator("iframe");
  for (let i = 0; i < 3; i++) await followHint(inner);
  await inner.getByText("Solved!", { exact: true }).waitFor();
  assert.ok(await inner.getByRole("button", { name: "Levels" }).isHidden());
  await inner.getByText("Progress cannot be kept").waitFor();
  await inner.getByRole("button", { name: "Play log" }).click();
  await inner.getByRole("button", { name: "Save" }).click();
  await inner.getByText("may block downloads").waitFor();
  assert.equal(JSON.parse(await inner.locator("#log-text").inputValue()).levels[0].hints, 3);
  player.faults = player.faults.filter((fault) => !fault.includes("Download is disallowed"));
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

playing("a seed keeps all its digits", DESKTOP, async (player) => {
  const scene = { id: "seeded", family: "sand", board: ["o", "."], steps: 1, seed: 7 };
  const widen = (text) => text.replace('"seed":7', '"seed":18446744073709551557');
  const [seeded, [{ fingerprint }]] = publish("seeded", [scene], widen);
  await player.visit(seeded);
  await player.press("Pour");
  assert.equal((await player.counts("seeded")).fingerprint, fingerprint);
});

// Progress

const RELEASE_2 = resolve(import.meta.dirname, "../release-2");

playing("what release 2's page stored opens whole", STILL, async (player, page) => {
  const pack = `${RELEASE_2}/page-pack.yaml`;
  tool("lvl-web", pack, "-o", "release-2.html");
  const file = resolve("release-2.html");
  const [, marked, , oldCave, oldHex] = JSON.parse(
    tool("lvl-convert", pack, "--to", "data"),
  ).levels;
  await player.visit(file);
  const stored = readJson(`${RELEASE_2}/page-progress.json`);
  await page.evaluate((items) => Object.assign(localStorage, items) && null, stored);
  await page.reload();
  await player.sees("2 of 7 solved");
  const withoutIds = ({ levels }) => levels.map((play) => ({ ...play, id: "" }));
  const saved = await player.savedLog();
  assert.deepEqual(
    withoutIds(readJson(saved)),
    withoutIds(readJson(`${RELEASE_2}/page-plays.json`)),
  );
  const rowsOf = (...logs) =>
    tool("lvl-pack", "stats", pack, "--plays", ...logs).match(/^(pipes-|comb|cave|hex|sand).*/gm);
  const rows = rowsOf(`${RELEASE_2}/page-plays.json`);
  assert.ok(rows.some((row) => row.startsWith(marked.id)));
  // The page has other ids, and its two logs are one tester's.
  assert.deepEqual(rowsOf(saved, await player.savedLog()), rows);

  await player.visit(file, marked.id);
  await player.tap(centreOf(marked.cells[5]));
  await player.sees("This piece is marked as settled.");
  await player.visit(file, oldCave.id);
  await player.sees("1 of 2 planks");
  await player.pourOver(oldCave, oldCave.solution.slice(1));
  await player.sees("Solved!");
  await player.visit(file, oldHex.id);
  await player.sees("1 drop left");
  await player.dropTriples(oldHex.solution.slice(1));
  await player.sees("Solved!");
});

playing("two tabs lose no win and no move", STILL, async (player, page) => {
  await player.visit(families);
  await player.sees("0 of 4 solved");
  const other = await player.openTab();
  await other.visit(families, "cave");
  await other.solve(cave);
  await player.sees("1 of 4 solved");
  await player.press("cave cave", "link");
  await player.sees("Your first win took");
  await player.press("Levels");
  await page.reload();
  await player.sees("1 of 4 solved");

  for (const tab of [player, other]) await tab.visit(families, "hex");
  await other.dropTriples(hex.solution.slice(0, 1));
  await player.sees("1 drop left");
  await player.dropTriples(hex.solution.slice(1));
  await other.sees("2 moves");
});

playing("a won level stays won until it is played again", STILL, async (player, page) => {
  for (const level of [sand, hex]) {
    await player.visit(families, level.id);
    await player.sees(`/4 · ${level.family}`);
    await player.solve(level);
    await page.reload();
    await player.sees("Solved!");
  }
  await player.press("Play again");
  await page.reload();
  await player.sees("2 drops left");
  await player.sees("hex · solved");
});

playing("no second tap acts on what the first revealed", STILL, async (player, page) => {
  await player.visit(families, "hex");
  await player.sees("2 drops left");
  await player.pressTwice("Drop");
  await player.sees("1 drop left");
  await player.press("Undo");
  await player.tapTwice(await player.spot([3, -2]));
  await player.sees("1 drop left");
  await player.pressTwice("Give up");
  await player.sees("Given up");

  await player.visit(families, "cave");
  await player.sees("/4 · cave");
  await player.pressTwice("Pour");
  assert.equal((await player.counts("cave")).moves, 1);
  await player.solve(cave);
  await player.press("Play log");
  await player.pressTwice("Erase");
  await player.press("Keep it");
  await player.press("Close");
  await player.pressTwice("Play again");
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  await player.sees("cave · solved");
});

playing("Back from a link to a level reaches the list", PHONE, async (player, page) => {
  await player.visit(families, "cave");
  await player.sees("2/4");
  await page.reload();
  await player.sees("2/4");
  await page.goBack();
  await player.sees("0 of 4 solved");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

// Frames

playing("a frame lets its host scroll, and stops its clock", PHONE, async (player, page) => {
  await player.visit(framing("large.html"));
  const inner = page.frameLocator("iframe");
  await inner.locator("#board[data-view]").waitFor();
  await player.touch([300, 250, 200, 150].map((y) => [[150, y]]));
  await page.waitForFunction(() => scrollY > 50);

  const secondsAfter = async (milliseconds) => {
    await page.waitForTimeout(milliseconds);
    await page.frames()[1].evaluate(() => dispatchEvent(new Event("pagehide")));
    return (await player.counts("large")).seconds;
  };
  await page.evaluate(() => scrollTo(0, 2000));
  let [before, now] = [-1, 0];
  // It takes the frame a moment to learn that it is out of sight.
  for (let tries = 0; tries < 10 && now !== before; tries++)
    [before, now] = [now, await secondsAfter(300)];
  assert.ok(now > 0 && now === before);
});

// Controls

playing("a click drops what is shown", STILL, async (player, page) => {
  await player.visit(families, "hex");
  await player.sees("2 drops left");
  const [x, y] = await player.spot([hex.solution[0].column > 8 ? 1 : 8, -2]);
  for (const nudge of [1, 0]) {
    await page.mouse.move(x, y);
    await page.keyboard.press("h");
    await page.locator("#message.hint", { hasNotText: "Thinking" }).waitFor();
    await page.mouse.click(x + nudge, y);
  }
  await player.sees("Solved!");
});

playing("a slow pan marks nothing", PHONE, async (player, page) => {
  await player.visit(large);
  await player.press("Zoom in");
  const [x, y] = await player.spot([20, 20]);
  await player.touch(
    [0, 3, 20, 40].map((step) => [[x + step, y]]),
    700,
  );
  assert.ok((await player.spot([20, 20]))[0] > x + 20);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
});

playing("Ctrl+Z undoes, and the keys are shown", DESKTOP, async (player, page) => {
  await player.visit(single);
  await player.sees("U, Ctrl+Z");
  await player.tap(centreOf(tiny.cells[0]));
  await page.keyboard.press("Control+z");
  assert.equal((await player.counts("tiny")).undos, 1);
});

playing("edge marks and a checkpoint outlast a reload", DESKTOP, async (player, page) => {
  await player.visit(single);
  const [pump, straight] = tiny.cells.map(centreOf);
  const picture = async () => {
    await page.reload();
    await player.spot(pump);
    return page.evaluate(() => document.querySelector("#board").toDataURL());
  };
  const pictures = [await picture()];
  for (let i = 0; i < 2; i++) {
    await player.press("Edge");
    await player.tap([0.95, 0.5]);
    pictures.push(await picture());
  }
  await player.press("Checkpoint");
  await player.tap(straight);
  pictures.push(await picture());
  assert.equal(new Set(pictures).size, 4);
  await player.press("Return");
  assert.ok((await picture()) === pictures[2]);
  await player.press("Edge");
  await player.tap([1.05, 0.5]);
  assert.ok((await picture()) === pictures[0]);
});

const LESSONS = {
  bridge: {
    width: 3,
    height: 3,
    kind: "inlet-outlet",
    cells: [0, 3, 3, 1, "5+10", 3, 0, 1, 0],
    sources: [3],
    drains: [7],
  },
  bends: {
    width: 3,
    height: 3,
    kind: "inlet-outlet",
    cells: [0, 3, 3, 1, "3+12", 3, 0, 1, 0],
    sources: [3],
    drains: [7],
  },
  leaks: {
    width: 3,
    height: 2,
    kind: "drains",
    leaks: true,
    cells: [1, 7, 1, 0, 5, 0],
    sources: [0],
    drains: [2],
  },
  row: { width: 3, height: 1, cells: [2, 10, 1], sources: [0] },
};

playing("worlds of small lessons, with channels and leaks", PHONE, async (player, page) => {
  const levels = Object.entries(LESSONS).map(([id, layout], index) => {
    const words = { world: index < 2 ? HOSTILE : "Second", intro: `<b>About ${id}.` };
    return { id, family: "pipes", layout, ...words };
  });
  await player.visit(publish("lessons", levels)[0]);
  await player.press("bridge", "link");
  for (const { id } of levels) {
    await player.sees(`<b>About ${id}.`);
    await player.press("Play");
    while (await page.locator("#panel").isHidden()) await followHint(page);
    await player.sees("Solved!");
    await player.press(id === "row" ? "All levels" : "Next level");
  }
  await player.sees("4 of 4 solved");
  assert.deepEqual(await page.locator(".world").allTextContents(), [
    `${HOSTILE}2 of 2`,
    "Second2 of 2",
  ]);
});

playing("a landing that a coin decides is not shown as certain", PHONE, async (player, page) => {
  const pile = { id: "coin", family: "hex", board: [". . R . . ."], queue: ["RRR"] };
  await player.visit(
    publish("coin", [{ ...pile, rules: { connect: 4 }, goal: { clear: "R" } }])[0],
  );
  const isTossed = [];
  for (let column = 1; column < 10; column++) {
    await player.tap([column / 2, -2]);
    isTossed.push((await page.locator("#message").textContent()).includes("coin toss"));
  }
  assert.deepEqual([isTossed.includes(true), isTossed.at(-1)], [true, false]);
});

playing("a level says what it pours, and how much", PHONE, async (player) => {
  const levels = [
    generated("water", "sand --size 14x12 --slots 4 --place 1 --rules water"),
    generated("grains", "cave --slots 5 --place 1 --grains 40"),
  ];
  const [file] = publish("materials", levels);
  await player.visit(file, "water");
  await player.sees("The water");
  await player.visit(file, "grains");
  await player.sees("40 grains left");
});
