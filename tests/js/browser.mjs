// Driving a page of lvl-web in Chromium, as a player would: by the pointer and by what it shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(import.meta.url)("../../build/npm/node_modules/playwright-core");

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function programPath(name) {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? programPath("chromium") });
}

export class Player {
  static async arrive(browser, device, prepare = () => {}) {
    const player = new Player();
    player.byTouch = device.hasTouch;
    player.context = await browser.newContext(device);
    await prepare(player.context);
    player.page = await player.context.newPage();
    player.faults = [];
    player.page.on("pageerror", (error) => player.faults.push(error.stack));
    player.page.on("console", (line) => line.type() === "error" && player.faults.push(line.text()));
    player.page.on("request", (request) => {
      const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
      if (!isPage && !request.url().startsWith("blob:"))
        player.faults.push(`a request for ${request.url()}`);
    });
    return player;
  }

  /** The same player, in another tab. */
  async openTab() {
    return Object.assign(new Player(), this, { page: await this.context.newPage() });
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }

  async visit(file, id) {
    await this.page.goto(pathToFileURL(file) + (id ? `#${encodeURIComponent(id)}` : ""));
  }

  async sees(text) {
    await this.page.getByText(text).locator("visible=true").first().waitFor();
  }

  /** An idle key, after which no tap is the second of a double tap. It saves waiting. */
  async pause() {
    await this.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })));
  }

  async press(name, role = "button") {
    const control = this.page.getByRole(role, { name, exact: role === "button" });
    await this.pause();
    await (this.byTouch ? control.tap() : control.click());
  }

  /** Two taps on a button's place. Their times are given, since a busy machine would spread them. */
  async pressTwice(name) {
    const box = await this.page.getByRole("button", { name, exact: true }).boundingBox();
    await this.tapTwice([box.x + box.width / 2, box.y + box.height / 2]);
  }

  async tapTwice([x, y]) {
    await this.pause();
    const mouse = await this.context.newCDPSession(this.page);
    const timestamp = Date.now() / 1000;
    for (const type of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"]) {
      const event = { type, x, y, timestamp, button: "left", clickCount: 1 };
      await mouse.send("Input.dispatchMouseEvent", event);
    }
  }

  /** The stored counts of the level with this id. */
  async counts(id) {
    const stored = await this.page.evaluate(() => Object.entries(localStorage));
    return JSON.parse(stored.find(([key]) => key.endsWith(`/${id}`))[1]).play;
  }

  async savedLog() {
    await this.press("Play log");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save")]);
    await this.press("Close");
    return download.path();
  }

  /** Where a place on the board is in the window, once the board has been painted. */
  async spot([x, y]) {
    const board = this.page.locator("#board[data-view]");
    const box = await board.boundingBox();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const [scale, left, top] = JSON.parse(await board.getAttribute("data-view"));
    return [box.x + left + x * scale, box.y + top + y * scale];
  }

  async tap(place) {
    const spot = await this.spot(place);
    await this.pause();
    await (this.byTouch ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot));
  }

  /** Puts a finger on each of the spots of `path[0]`, waits, moves them along it, and lifts them. */
  async touch(path, milliseconds = 0) {
    const screen = await this.context.newCDPSession(this.page);
    const send = (type, spots) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spots.map(([x, y], id) => ({ x, y, id })),
      });
    await send("touchStart", path[0]);
    await this.page.waitForTimeout(milliseconds);
    for (const spots of path.slice(1)) await send("touchMove", spots);
    await send("touchEnd", []);
  }

  /** `level` is in the format "data". */
  async solve(level) {
    if (level.family === "pipes") await this.turnPieces(level);
    else if (level.family === "hex") await this.dropTriples(level.solution);
    else await this.pourOver(level, level.solution);
    await this.sees("Solved!");
  }

  async turnPieces({ cells, solution }) {
    for (const [number, turns] of solution.entries())
      for (let i = 0; i < turns; i++) await this.tap(centreOf(cells[number]));
  }

  async pourOver({ slots }, numbers) {
    for (const number of numbers) await this.tap(centreOfSlot(slots[number - 1]));
    await this.press("Pour");
  }

  async dropTriples(moves) {
    for (const { column, turn } of moves) {
      await this.page.locator("#board[aria-busy=false]").waitFor();
      for (let i = 0; i < turn; i++) await this.press("Turn");
      await this.tap([column / 2, -2]);
      if (this.byTouch) await this.press("Drop");
    }
  }
}

export function centreOf({ corners }) {
  return [0, 1].map((axis) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length);
}

export function centreOfSlot({ areas: [{ left, top, right, bottom }] }) {
  return [(left + right + 1) / 2, (top + bottom + 1) / 2];
}
