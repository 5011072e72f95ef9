// Driving the editor, as browser.mjs drives the page to play.
import { Player } from "./browser.mjs";
import { tool } from "./pages.mjs";

export class Designer extends Player {
  /** The browser's file pickers cannot be driven, so it goes without, as Firefox and Safari do. */
  static async arrive(browser, device, prepare) {
    const player = await Player.arrive(browser, device, async (context) => {
      await context.addInitScript(() => {
        window.showSaveFilePicker = window.showOpenFilePicker = undefined;
      });
      await prepare?.(context);
    });
    return Object.assign(new Designer(), player);
  }

  async openTab() {
    return Object.assign(new Designer(), await super.openTab());
  }

  async isReady() {
    await this.page.locator("#editor[aria-busy=false]").waitFor();
  }

  async hasVerdict(verdict) {
    await this.page.locator(`#verdict[data-verdict=${verdict}]`).waitFor();
  }

  /** Of the open dialog, if there is one. */
  get reach() {
    return this.page.locator("dialog[open], body:not(:has(dialog[open])) > main");
  }

  /** A level's card has its verdict's mark after its name. */
  button(name) {
    return this.reach.getByRole("button", { name: new RegExp(`^${name}( [✓!])?$`) });
  }

  async press(name) {
    await (this.byTouch ? this.button(name).tap() : this.button(name).click());
  }

  async set(label, value) {
    const control = this.reach.getByLabel(label, { exact: true });
    await control.fill(String(value));
    await control.blur();
  }

  /** Through places on the board. */
  async trace(places) {
    const board = this.page.locator("canvas[data-view]:visible");
    await board.scrollIntoViewIfNeeded();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const [box, view] = [await board.boundingBox(), await board.getAttribute("data-view")];
    const [scale, left, top] = JSON.parse(view);
    const spots = places.map(([x, y]) => [box.x + left + x * scale, box.y + top + y * scale]);
    if (this.byTouch) return this.touch(spots.map((spot) => [spot]));
    await this.page.mouse.move(...spots[0]);
    await this.page.mouse.down();
    for (const spot of spots.slice(1)) await this.page.mouse.move(...spot);
    await this.page.mouse.up();
  }

  /** Through the middles of square cells. */
  drag(...cells) {
    return this.trace(cells.map(([x, y]) => [x + 0.5, y + 0.5]));
  }

  /** Slantwise through the middle of the canvas, wherever the cells lie. */
  async dragAcross() {
    const { x, y, width, height } = await this.page.locator("#board").boundingBox();
    await this.page.mouse.move(x + width / 2 - 70, y + height / 2 - 20);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + 70, y + height / 2 + 20);
    await this.page.mouse.up();
  }

  async use(toolName, ...cells) {
    await this.press(toolName);
    await this.drag(...cells);
  }

  /** Along the floor of a hex well. */
  async paint(colour, ...columns) {
    await this.press(colour);
    await this.trace(columns.map((column) => [column / 2, 0]));
  }

  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** The path of what the button downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    const path = `downloads/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }

  async export(name) {
    await this.press("Export");
    return this.download(name);
  }

  async savedLevels() {
    return JSON.parse(tool("lvl-convert", await this.download("Save"), "--to", "json")).levels;
  }
}
