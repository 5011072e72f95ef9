// Times a page of lvl-web in Chromium, and prints the seconds.
//
// usage: web.mjs start PAGE ID       from the start of loading until the level is painted
//        web.mjs turn PAGE X,Y...    each cell is turned, and turned back: the median, over these
//                                    clicks, of the work in the slowest frame that follows one
//        web.mjs ready EDITOR        from the start of loading until the first verdict is shown
//        web.mjs stroke EDITOR X,Y...  a stroke is drawn through the cells: the median, over its
//                                      moves, of the work in the slowest frame that follows one
//        web.mjs verdict EDITOR TOOL X,Y  the cell is tapped with the tool, and that is undone: the
//                                         median wait for the verdict
import { DESKTOP, Player, launch } from "../../tests/js/browser.mjs";

const SETTLING_MILLISECONDS = 1200;

/** Runs in the page. Reading a pixel makes the canvas finish its drawing. */
function timeFrames() {
  const request = requestAnimationFrame;
  let clickTime = 0;
  let clickStart = 0;
  Object.assign(window, { slowestFrame: 0, firstPaint: 0, verdictWait: 0 });
  for (const type of ["pointerup", "pointermove", "keydown"]) {
    addEventListener(type, () => (clickStart = performance.now()), true);
    addEventListener(type, () => (clickTime += performance.now() - clickStart));
  }
  new MutationObserver(() => {
    const isShown = document.querySelector("#verdict")?.dataset.verdict;
    if (isShown) window.verdictWait ||= performance.now() - clickStart;
  }).observe(document, { subtree: true, attributeFilter: ["data-verdict"] });
  window.requestAnimationFrame = (paint) =>
    request((time) => {
      const start = performance.now();
      paint(time);
      document.querySelector("#board").getContext("2d").getImageData(0, 0, 1, 1);
      window.slowestFrame = Math.max(window.slowestFrame, clickTime + performance.now() - start);
      window.firstPaint ||= performance.now();
      clickTime = 0;
    });
}

async function awaited(player, name) {
  const value = await player.page.waitForFunction((key) => window[key], name, { polling: 50 });
  return value.jsonValue();
}

function middleOf(player, cell) {
  return player.spot(cell.split(",").map((value) => Number(value) + 0.5));
}

function median(times) {
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}

async function slowestFrameAfter(player, action, milliseconds) {
  await player.page.evaluate(() => (window.slowestFrame = 0));
  await action();
  await player.page.waitForTimeout(milliseconds);
  return player.page.evaluate(() => window.slowestFrame);
}

async function start(player, file, id) {
  await player.visit(file, id);
  return awaited(player, "firstPaint");
}

async function turn(player, file, ...cells) {
  await player.visit(file);
  const times = [];
  for (const cell of cells) {
    const spot = await middleOf(player, cell);
    for (const button of ["left", "right"]) {
      const click = () => player.page.mouse.click(...spot, { button });
      times.push(await slowestFrameAfter(player, click, SETTLING_MILLISECONDS));
    }
  }
  return median(times);
}

async function ready(player, file) {
  await player.visit(file);
  return awaited(player, "verdictWait");
}

async function stroke(player, file, first, ...cells) {
  await ready(player, file);
  await player.page.mouse.move(...(await middleOf(player, first)));
  await player.page.mouse.down();
  const times = [];
  for (const cell of cells) {
    const spot = await middleOf(player, cell);
    times.push(await slowestFrameAfter(player, () => player.page.mouse.move(...spot), 200));
  }
  return median(times);
}

async function verdict(player, file, tool, cell) {
  await ready(player, file);
  await player.press(tool);
  const spot = await middleOf(player, cell);
  const tap = () => player.page.mouse.click(...spot);
  const undo = () => player.page.keyboard.press("Control+z");
  const times = [];
  for (const action of [tap, undo, tap, undo, tap, undo]) {
    await player.page.waitForTimeout(SETTLING_MILLISECONDS);
    await player.page.evaluate(() => (window.verdictWait = 0));
    await action();
    times.push(await awaited(player, "verdictWait"));
  }
  return median(times);
}

const [what, ...operands] = process.argv.slice(2);
const browser = await launch();
const player = await Player.arrive(browser, DESKTOP, (context) =>
  context.addInitScript(timeFrames),
);
console.log((await { start, turn, ready, stroke, verdict }[what](player, ...operands)) / 1000);
await player.leave();
await browser.close();
