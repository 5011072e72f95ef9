// Times a page of lvl-web in Chromium, and prints the seconds.
//
// usage: web.mjs start PAGE ID    from the start of loading until the level is painted
//        web.mjs turn PAGE SIDE   the work of the slowest frame after a click, as the median of some
import { DESKTOP, Player, launch } from "../../tests/js/browser.mjs";

const TURNS = 40;
const SETTLING_MILLISECONDS = 250;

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

/** The clicks go down the board's diagonal. */
async function turn(player, file, side) {
  await player.visit(file);
  const times = [];
  for (let i = 0; i < TURNS; i++) {
    const along = Math.floor((i * side) / TURNS) + 0.5;
    const spot = await player.spot([along, along]);
    await player.page.evaluate(() => (window.slowestFrame = 0));
    await player.page.mouse.click(...spot);
    await player.page.waitForTimeout(SETTLING_MILLISECONDS);
    times.push(await player.page.evaluate(() => window.slowestFrame));
  }
  return times.sort((a, b) => a - b)[TURNS / 2];
}

const [what, ...operands] = process.argv.slice(2);
const browser = await launch();
const player = await Player.arrive(browser, DESKTOP, (context) =>
  context.addInitScript(timeFrames),
);
console.log((await { start, turn }[what](player, ...operands)) / 1000);
await player.leave();
await browser.close();
