// Times a page of lvl-web in Chromium, and prints the seconds.
//
// usage: web.mjs start PAGE ID       from the start of loading until the level is painted
//        web.mjs turn PAGE X,Y...    each cell is turned, and turned back: the median, over these
//                                    clicks, of the work in the slowest frame that follows one
import { DESKTOP, Player, launch } from "../../tests/js/browser.mjs";

const SETTLING_MILLISECONDS = 1200;

/** Runs in the page. Reading a pixel makes the canvas finish its drawing. */
function timeFrames() {
  const request = requestAnimationFrame;
  let clickTime = 0;
  let clickStart = 0;
  Object.assign(window, { slowestFrame: 0, firstPaint: 0 });
  addEventListener("pointerup", () => (clickStart = performance.now()), true);
  addEventListener("pointerup", () => (clickTime = performance.now() - clickStart));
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

async function start(player, file, id) {
  await player.visit(file, id);
  return (
    await player.page.waitForFunction(() => window.firstPaint, null, { polling: 50 })
  ).jsonValue();
}

async function turn(player, file, ...cells) {
  await player.visit(file);
  const times = [];
  for (const cell of cells) {
    const spot = await player.spot(cell.split(",").map((value) => Number(value) + 0.5));
    for (const button of ["left", "right"]) {
      await player.page.evaluate(() => (window.slowestFrame = 0));
      await player.page.mouse.click(...spot, { button });
      await player.page.waitForTimeout(SETTLING_MILLISECONDS);
      times.push(await player.page.evaluate(() => window.slowestFrame));
    }
  }
  return times.sort((a, b) => a - b)[times.length / 2];
}

const [what, ...operands] = process.argv.slice(2);
const browser = await launch();
const player = await Player.arrive(browser, DESKTOP, (context) =>
  context.addInitScript(timeFrames),
);
console.log((await { start, turn }[what](player, ...operands)) / 1000);
await player.leave();
await browser.close();
