// The editor in Chromium, driven as a designer would: by the pointer and by what it shows.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, launch } from "./browser.mjs";
import { Designer } from "./designer.mjs";
import { GRIDS, HOSTILE, generated, tool } from "./pages.mjs";

const TABLET = { viewport: { width: 800, height: 1100 }, hasTouch: true, isMobile: true };
const PACK = `# A comment that must stay
lvlkit: 1
title: ${JSON.stringify(HOSTILE)}
levels:
  - {id: first,   family: pipes, code: "2x2:h301"}  # and this one

  - id: second
    family: pipes
    code: "2x2:h11h"
`;

const browser = await launch();
after(() => browser.close());

function editorOf(name, ...inputs) {
  tool("lvl-web", "--edit", ...inputs, "-o", name);
  return resolve(name);
}

writeFileSync("pack.yaml", PACK);
const [EMPTY, WITH_PACK] = [editorOf("empty.html"), editorOf("pack.html", "pack.yaml")];

function scenario(name, page, steps, device = DESKTOP, prepare = undefined) {
  test(name, async () => {
    const designer = await Designer.arrive(browser, device, prepare);
    await designer.visit(page);
    await designer.isReady();
    await steps(designer);
    await designer.leave();
  });
}

/** A network of 4x3 with a second solution. */
async function drawPipes(designer) {
  await designer.set("Width", 4);
  await designer.set("Height", 3);
  await designer.drag([0, 0], [1, 0], [1, 2], [2, 2]);
  await designer.drag([0, 2], [0, 1], [3, 1], [3, 0]);
  await designer.drag([2, 1], [2, 0]);
  await designer.drag([3, 1], [3, 2]);
  await designer.use("Pump", [0, 0]);
}

async function drawCave(designer) {
  await designer.drag([7, 12], [7, 15], [11, 15], [11, 12]);
  await designer.use("Cup", [8, 13], [10, 14]);
  await designer.use("Slot", [11, 4], [14, 4]);
  await designer.drag([11, 8], [14, 8]);
}

async function drawSand(designer) {
  await designer.drag([3, 12], [3, 14], [7, 14], [7, 12]);
  await designer.use("Sand", [12, 0], [12, 4], [13, 4], [13, 0]);
  await designer.use("Cup", [4, 12], [6, 13]);
  await designer.set("Least in cup 1", 1);
  await designer.use("Slot", [7, 7], [17, 7]);
  await designer.drag([7, 9], [17, 9]);
}

async function drawHex(designer) {
  await designer.paint("Red", 0, 6);
  await designer.paint("Blue", 8, 10);
  await designer.paint("Red", 12, 18);
  await designer.press("Add a triple");
  await designer.set("Chain to make", 1);
}

async function repair(designer) {
  await designer.press("Repair");
  await designer.sees("A repair of");
  await designer.press("Accept");
  await designer.hasVerdict("unique");
}

scenario("a level of each family is drawn, repaired and saved", EMPTY, async (designer) => {
  const drawings = { Pipes: drawPipes, Cave: drawCave, Sand: drawSand, Hex: drawHex };
  for (const [family, draw] of Object.entries(drawings)) {
    if (family !== "Pipes") await designer.press("Add");
    await designer.press(family);
    await draw(designer);
    await designer.hasVerdict(family === "Sand" ? "unsolvable" : "multiple");
    await repair(designer);
  }
  const saved = await designer.download("Save");
  assert.match(tool("lvl-verify", "--strict", "--cross-check", saved), /4 levels, 4 passed/);

  const data = readFileSync(await designer.export("Data for a game"), "utf8");
  assert.equal(data, tool("lvl-convert", saved, "--to", "data"));
  assert.match(readFileSync(await designer.export("SVG"), "utf8"), /^<svg /);
  assert.equal(readFileSync(await designer.export("PNG"), "latin1").slice(1, 4), "PNG");
  const page = await designer.export("Page to play");
  assert.equal(readFileSync(page, "utf8"), tool("lvl-web", saved));
  assert.doesNotMatch(readFileSync(page, "utf8"), /Fill the rest/);
});

scenario(
  "a finger draws, and a second one takes the stroke back",
  EMPTY,
  async (designer) => {
    await designer.press("Pipes");
    await drawPipes(designer);
    await designer.hasVerdict("multiple");
    await designer.press("Erase");
    const [a, b] = [await designer.spot([0.5, 0.5]), await designer.spot([3.5, 2.5])];
    await designer.touch([
      [a, b],
      [a, [b[0] + 20, b[1]]],
    ]);
    await designer.hasVerdict("multiple");
  },
  TABLET,
);

scenario(
  "a stroke is one step to undo, and a repair waits to be accepted",
  EMPTY,
  async (designer) => {
    await designer.press("Pipes");
    await drawPipes(designer);
    await designer.press("Repair");
    await designer.sees("Locked the pump's end");
    await designer.page.keyboard.press("Escape");
    await designer.hasVerdict("multiple");
    await designer.page.keyboard.press("f");
    await designer.page.keyboard.press("f");
    await designer.page.getByRole("button", { name: "Show solution 2", pressed: true }).waitFor();
    await designer.use("Cut", [0, 1], [3, 1]);
    await designer.hasVerdict("unsolvable");
    await designer.page.keyboard.press("Control+z");
    await designer.hasVerdict("multiple");
    await designer.page.keyboard.press("Control+y");
    await designer.hasVerdict("unsolvable");
  },
);

scenario("the rest is filled around a drawing, on every grid", EMPTY, async (designer) => {
  await designer.press("Pipes");
  await designer.set("Width", 3);
  await designer.set("Height", 3);
  for (const grid of GRIDS) {
    await designer.reach.getByLabel("Grid").selectOption(grid);
    await designer.dragAcross();
    await designer.press("Fill the rest");
    await designer.sees("Filled around");
    await designer.press("Accept");
    await designer.hasVerdict("unique");
  }
});

scenario("no verdict is shown during a stroke", EMPTY, async (designer) => {
  await designer.press("Pipes");
  await drawPipes(designer);
  await designer.hasVerdict("multiple");
  await designer.press("Erase");
  await designer.page.mouse.move(...(await designer.spot([3.5, 2.5])));
  await designer.page.mouse.down();
  assert.equal(await designer.page.locator("#verdict").innerText(), "Drawing…");
});

scenario("slots and goals are tried, moved, resized and removed", EMPTY, async (designer) => {
  await designer.press("Cave");
  await drawCave(designer);
  await designer.use("Select", [12, 8], [13, 9]);
  await designer.drag([15, 9], [17, 9]);
  await designer.drag([12, 4]);
  await designer.page.getByRole("button", { name: "Show solution 1", pressed: true }).waitFor();
  await designer.page.keyboard.press("Delete");
  await designer.drag([9, 13], [9, 12]);
  const [level] = await designer.savedLevels();
  assert.deepEqual([level.slots, level.goal[0].area], [["12,9 -> 17,9"], "8,12 -> 10,13"]);
});

scenario("sand's rules are edited as grids and as JSON", EMPTY, async (designer) => {
  await designer.press("Sand");
  await designer.page.getByLabel("Rules", { exact: true }).selectOption("fall");
  await designer.page.getByText("Rules (1)").click();
  await designer.page.getByLabel("Rule 1 needs at 0, 1").selectOption("#");
  await designer.press("JSON…");
  const area = designer.page.getByRole("textbox", { name: "The rules as JSON" });
  const rules = JSON.parse(await area.inputValue());
  assert.equal(rules.settings.definition[0][0][3], "#");
  rules.settings.definition.push(rules.settings.definition[0]);
  await area.fill(JSON.stringify(rules));
  await designer.press("Use these");
  await designer.sees("Rules (2)");
});

scenario("a level is played in place", WITH_PACK, async (designer) => {
  await designer.press("Play");
  const [{ solution }] = JSON.parse(tool("lvl-convert", "pack.yaml", "--to", "data")).levels;
  for (const [cell, turns] of solution.entries())
    for (let i = 0; i < turns; i++) await designer.drag([cell % 2, Math.floor(cell / 2)]);
  await designer.sees("Solved!");
});

scenario(
  "saving keeps untouched levels and comments, and a change warns",
  WITH_PACK,
  async (designer) => {
    assert.equal(await designer.page.getByLabel("The pack's title").inputValue(), HOSTILE);
    assert.equal(readFileSync(await designer.download("Save"), "utf8"), PACK);
    await designer.press("second");
    await repair(designer);
    await designer.sees("spoils players' saves");
    const saved = await designer.download("Save");
    assert.ok(readFileSync(saved, "utf8").startsWith(PACK.slice(0, PACK.indexOf("    code"))));
    assert.match(tool("lvl-verify", "--strict", saved), /2 passed/);
  },
);

scenario("the pack is added to, worded and reordered", WITH_PACK, async (designer) => {
  await designer.press("Generate");
  await designer.set("Count", 2);
  await designer.page.locator("#generate-go").click();
  await designer.sees("Added 2 levels");
  await designer.set("Title", HOSTILE);
  await designer.set("World", "Garden");
  await designer.set("Intro", "Turn them.");
  await designer.press("Draw again");
  await designer.press("Accept");
  await designer.press("Duplicate");
  await designer.press("Delete");
  await designer.button("second").dragTo(designer.button("first"));
  await designer.page.getByRole("heading", { name: "Garden" }).waitFor();
  await designer.page.waitForFunction(
    () => document.querySelector("#curve .dots").getAttribute("d").split("M").length === 5,
  );
  const levels = await designer.savedLevels();
  assert.deepEqual(
    levels.slice(0, 2).map(({ id }) => id),
    ["second", "first"],
  );
  const { title, world, intro } = levels[2];
  assert.deepEqual([levels.length, title, world, intro], [4, HOSTILE, "Garden", "Turn them."]);
});

scenario(
  "a file comes back in its own format, and a bad one costs nothing",
  WITH_PACK,
  async (designer) => {
    await designer.set("Title", "Mine");
    await designer.drop({ "bad.yaml": "lvlkit: 1\nlevels: [\n" });
    await designer.sees("Line 3");
    await designer.press("Close");
    await designer.button("Mine").waitFor();
    const codes = "# two codes\r\n2x2:h301\r\n2x2:h11h\r\n";
    await designer.drop({ "codes.txt": codes });
    await designer.press("codes-2");
    await repair(designer);
    assert.match(
      readFileSync(await designer.download("Save"), "utf8"),
      /^# two codes\r\n2x2:h301\r\n2x2:\w+;\w+\r\n$/,
    );
  },
);

scenario("a game's own file opens and saves by its legend", EMPTY, async (designer) => {
  const legend =
    "lvlkit-legend: 1\npieces: {e: 1, L: 3, I: 5, T: 7}\ncell: '{piece}{turn}'\nbetween: ' '\n";
  await designer.drop({ "level7.txt": "L0 L0\ne0 e0\n", "game.yaml": legend });
  await designer.hasVerdict("unique");
  await designer.press("Scramble afresh");
  writeFileSync("game.yaml", legend);
  const saved = await designer.download("Save");
  assert.match(readFileSync(saved, "utf8"), /^L\d L\d\ne\d e\d\n$/);
  assert.match(tool("lvl-verify", "--strict", "--legend", "game.yaml", saved), /1 passed/);
  const again = await designer.openTab();
  await again.visit(editorOf("legend.html", "--legend", "game.yaml", saved));
  await again.hasVerdict("unique");
});

/** The browser's own file picker cannot be driven, so this one hands over a file in memory. */
function pickerInMemory(text) {
  const handle = {
    getFile: async () => new File([window.onDisk], "pack.yaml"),
    createWritable: async () => ({
      write: (bytes) => (window.onDisk = new TextDecoder().decode(bytes)),
      close: () => {},
    }),
  };
  Object.assign(window, { onDisk: text, showOpenFilePicker: async () => [handle] });
}

scenario(
  "a file is saved in place, unless another program has changed it",
  EMPTY,
  async (designer) => {
    await designer.page.evaluate(pickerInMemory, PACK);
    await designer.press("Open a file…");
    await designer.set("Title", "Mine");
    await designer.press("Save");
    await designer.sees("Saved pack.yaml.");
    assert.match(await designer.page.evaluate(() => window.onDisk), /must stay[^]*Mine/);
    await designer.page.evaluate(() => (window.onDisk = "theirs"));
    assert.match(readFileSync(await designer.download("Save"), "utf8"), /Mine/);
    assert.equal(await designer.page.evaluate(() => window.onDisk), "theirs");
  },
);

scenario(
  "unsaved work survives a reload, a second tab and a crash",
  WITH_PACK,
  async (designer) => {
    await designer.set("Title", "One");
    await designer.page.reload();
    await designer.button("One").waitFor();

    const second = await designer.openTab();
    await second.visit(WITH_PACK);
    await second.press("Restore");
    await second.set("Title", "Two");
    await designer.page.waitForFunction(() => localStorage.length === 4);
    await designer.page.reload();
    await designer.button("One").waitFor();

    await second.page.close();
    await designer.page.close();
    const third = await designer.openTab();
    await third.visit(EMPTY);
    await third.button("Restore").nth(1).click();
    await third.button("Two").waitFor();
  },
);

for (const [state, script] of Object.entries({
  off: () => Object.defineProperty(window, "localStorage", { get: () => window.nothing.there }),
  full: () => (Storage.prototype.setItem = () => window.nothing.there),
}))
  scenario(
    `with storage ${state}, the editor says so`,
    WITH_PACK,
    async (designer) => {
      await designer.set("Title", "One");
      await designer.sees("storage is off or full");
    },
    DESKTOP,
    (context) => context.addInitScript(script),
  );

scenario("a link holds one level, and nothing private", EMPTY, async (designer) => {
  const level = { ...generated("linked", "hex --moves 1"), meta: { secret: 1 } };
  await designer.drop({ "one.json": JSON.stringify({ lvlkit: 1, levels: [level] }) });
  await designer.press("Link");
  const link = await designer.page.getByRole("textbox", { name: "A link" }).inputValue();
  const friend = await designer.openTab();
  await friend.page.goto(link);
  await friend.hasVerdict("unique");
  const [{ board, meta, origin }] = await friend.savedLevels();
  assert.deepEqual([board, meta, origin], [level.board, undefined, undefined]);
  await friend.page.goto(link.slice(0, -20));
  await friend.sees("cut short");
});

test("the editor is under 2 MB, and takes several inputs but no malformed one", () => {
  assert.ok(readFileSync(EMPTY).length < 2e6);
  writeFileSync("code.txt", "2x2:h301\n");
  const merged = readFileSync(editorOf("merged.html", "pack.yaml", "code.txt"), "utf8");
  assert.ok(merged.includes(Buffer.from("id: code").toString("hex")));
  writeFileSync("bad.yaml", "lvlkit: 1\nlevels: [\n");
  assert.throws(() => editorOf("bad.html", "bad.yaml"), /bad.yaml:3/);
  assert.ok(!existsSync("bad.html"));
});
