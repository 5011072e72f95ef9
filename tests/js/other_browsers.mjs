// Wins a level of each family in another browser, by real clicks, and finds the wins after a reload.
//
// usage: other_browsers.mjs firefox|webkit        WebKit needs a display, as from xvfb-run
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { centreOf, centreOfSlot, programPath } from "./browser.mjs";
import { publishFamilies } from "./pages.mjs";

const PATIENCE_MILLISECONDS = 60_000;
/** A click that comes sooner, at the same place, may be taken for half of a double tap. */
const PAUSE_MILLISECONDS = 550;

async function until(what, attempt) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(`waited in vain for ${what}`);
}

async function firefox() {
  const puppeteer = createRequire(import.meta.url)("../../build/npm/node_modules/puppeteer-core");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: programPath("firefox-esr"),
    timeout: PATIENCE_MILLISECONDS,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (code, argument) => page.evaluate(code, argument),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  driver.unref();
  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = "POST") => {
    const answer = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    assert.ok(answer.ok, JSON.stringify(value));
    return value;
  };
  await until("the driver", () => send("/status", undefined, "GET").catch(() => false));
  address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    run: (code, argument = null) =>
      send("/execute/sync", { script: `return (${code})(...arguments)`, args: [argument] }),
    click: (x, y) => {
      const actions = [{ type: "pointerMove", x, y }, ...press];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send("", undefined, "DELETE"),
  };
}

const [file, levels] = publishFamilies();
const browser = await { firefox, webkit }[process.argv[2]]();

function sees(text) {
  return until(text, () => browser.run((words) => document.body.innerText.includes(words), text));
}

async function clickWhere(find, argument) {
  const spot = await until(JSON.stringify(argument), () => browser.run(find, argument));
  await browser.click(...spot.map(Math.round));
}

function press(name) {
  return clickWhere((label) => {
    const controls = [...document.querySelectorAll("button, .card b")];
    const control = controls.find((each) => each.offsetParent && each.innerText.trim() === label);
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, name);
}

function tap(place) {
  return clickWhere(([x, y]) => {
    const board = document.querySelector("#board[aria-busy=false]");
    if (!board) return null;
    const [scale, left, top] = JSON.parse(board.dataset.view);
    const box = board.getBoundingClientRect();
    return [box.x + left + x * scale, box.y + top + y * scale];
  }, place);
}

async function solve({ family, solution, cells, slots }) {
  if (family === "pipes") {
    for (const [number, turns] of solution.entries())
      for (let i = 0; i < turns; i++) await tap(centreOf(cells[number]));
  } else if (family === "hex") {
    for (const { column, turn } of solution) {
      await until("rest", () => browser.run(() => !!document.querySelector("[aria-busy=false]")));
      for (let i = 0; i < turn; i++) await press("Turn");
      await tap([column / 2, -2]);
      await sleep(PAUSE_MILLISECONDS);
    }
  } else {
    for (const number of solution) await tap(centreOfSlot(slots[number - 1]));
    await press("Pour");
  }
}

try {
  await browser.open(`${pathToFileURL(file)}#cave`);
  await sees("2/4");
  await browser.run(() => void setTimeout(() => history.back()));
  await sees("0 of 4 solved");
  await press(levels[0].id);
  for (const level of levels) {
    await sees(`/4 · ${level.family}`);
    await sleep(PAUSE_MILLISECONDS);
    await solve(level);
    await sees("Solved!");
    await sleep(PAUSE_MILLISECONDS);
    await press(level === levels.at(-1) ? "All levels" : "Next level");
  }
  await sees("4 of 4 solved");
  await browser.reload();
  await sees("4 of 4 solved");
  assert.ok(await browser.run(() => document.querySelector("#failure").hidden));
} finally {
  await browser.close();
}
