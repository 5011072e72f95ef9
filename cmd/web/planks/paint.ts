// Painting a cave or a board of sand, in the manner of the previews.
import type { CaveData, PlankState, SandData } from "lvlkit";
import {
  type Box,
  type Point,
  around,
  at,
  boxAt,
  boxOf,
  centreOf,
  grown,
  overlap,
} from "../geometry";
import { type Pen, circle, line, rounded } from "../pen";
import { paintBadges } from "./badges";

export interface PlankScene {
  data: CaveData | SandData;
  state: PlankState;
  /** The inks of rings, by slot number. */
  rings: Map<number, string>;
  /** What a hint points at: goals by their index, and the sand's way before and after its move. */
  cups?: number[] | undefined;
  stream?: Point[] | undefined;
  newStream?: Point[] | undefined;
}

const FUNNEL = new Path2D("M-.7-.45H.7L.2.15V.55H-.2V.15z");
/** With fewer pixels to a cell, sand is not shown grain by grain. */
const GRAINY_SCALE = 6;
/** With fewer, slots' numbers would hide each other, and amounts their cells. */
const NUMBERED_SCALE = 5;
const DIGIT_SCALE = 10;
const RIM_WIDTH = 0.3;

/** The runs of matching cells, across and down, make one body with round corners. */
function bodyOf({ rows, window }: PlankState, cells: RegExp): Path2D {
  const path = new Path2D();
  const runs = new RegExp(`${cells.source}+`, "g");
  rows.forEach((row, index) => {
    const top = window.top + index;
    for (const { 0: run, index: start } of row.matchAll(runs)) {
      const left = window.left + start;
      rounded({ left, top, right: left + run.length, bottom: top + 1 }, 0.25, path);
      const below = rows[index + 1]?.slice(start, start + run.length) ?? "";
      for (const shared of below.matchAll(runs))
        path.rect(left + shared.index, top + 0.5, shared[0].length, 1);
    }
  });
  return path;
}

function dotsOf(pen: Pen, state: PlankState, cells: RegExp, radius: number): Path2D {
  const path = new Path2D();
  const { rows, window } = state;
  rows.forEach((row, index) => {
    const y = window.top + index + 0.5;
    if (y < pen.visible.top - 1 || y > pen.visible.bottom + 1) return;
    for (const cell of row.matchAll(cells))
      circle([window.left + cell.index + 0.5, y], radius, path);
  });
  return path;
}

function inkOf({ material }: PlankState): string {
  return material === "water" ? "water" : "grains";
}

function paintSand(pen: Pen, state: PlankState): void {
  const ink = inkOf(state);
  const isGrainy = pen.scale >= GRAINY_SCALE && state.material === "sand";
  pen.fill(bodyOf(state, /[o2-9]/), ink, isGrainy ? 0.55 : 1);
  pen.fill(dotsOf(pen, state, /:/g, 0.2), ink);
  pen.fill(dotsOf(pen, state, /~/g, 0.1), "loss");
  if (!isGrainy) return;
  pen.fill(dotsOf(pen, state, /o/g, 0.42), ink);
  pen.fill(bodyOf(state, /[2-9]/), ink);
}

/** Silos that touch, which are listed row by row, as one. */
function heapsOf({ silos }: PlankState): { box: Box; amount: number }[] {
  let heaps: { box: Box; amount: number }[] = [];
  for (const { x, y, amount } of silos) {
    const own = { box: boxOf(boxAt([x, y])), amount };
    const touching = heaps.filter((heap) => overlap(heap.box, own.box));
    const joined = touching.reduce(
      (a, b) => ({ box: around(a.box, b.box), amount: a.amount + b.amount }),
      own,
    );
    heaps = [...heaps.filter((heap) => !touching.includes(heap)), joined];
  }
  return heaps;
}

/** Each cell's amount where a digit fits in one, and else each heap's. */
function paintAmounts(pen: Pen, state: PlankState): void {
  const ink = state.material === "water" ? "on-solid" : "on-grains";
  if (pen.scale >= DIGIT_SCALE)
    for (const { x, y, amount } of state.silos)
      pen.text(String(amount), [x + 0.5, y + 0.5], 0.65, ink);
  else
    for (const { box, amount } of heapsOf(state))
      pen.text(String(amount), centreOf(box), 0.65, ink, inkOf(state));
}

/** A board of sand is closed on all sides, and a cave may have a floor. */
function paintRim(pen: Pen, { data, state }: PlankScene): void {
  const box = grown(boxOf(state.window), RIM_WIDTH / 2);
  const floor = line([box.left, box.bottom], [box.right, box.bottom]);
  if (data.family === "sand") pen.stroke(rounded(box, 0.1), "rock", RIM_WIDTH);
  else if (state.floor) pen.stroke(floor, "rock", RIM_WIDTH);
}

/** It stands off far enough to leave a slot's number legible on a small board. */
function frameOf(pen: Pen, area: Box): Path2D {
  const gap = Math.max(0.25, 4 / pen.scale);
  return rounded(grown(boxOf(area), gap), 1.5 * gap);
}

/** A pale band where the sand runs now, and dots where the hint would send it besides. */
function paintStreams(pen: Pen, { state, stream = [], newStream = [] }: PlankScene): void {
  const [band, dots] = [new Path2D(), new Path2D()];
  const present = new Set(stream.map(String));
  for (const [x, y] of stream) band.rect(x, y, 1, 1);
  for (const [x, y] of newStream.filter((cell) => !present.has(String(cell))))
    circle([x + 0.5, y + 0.5], Math.max(0.19, 1.3 / pen.scale), dots);
  pen.fill(band, inkOf(state), 0.4);
  pen.fill(dots, "highlight");
}

function paintSlots(pen: Pen, { data, state, rings }: PlankScene): void {
  const isFilled = (number: number) => state.filled.includes(number);
  const emptyFirst = data.slots.toSorted((a, b) => +isFilled(a.number) - +isFilled(b.number));
  for (const { number, areas } of emptyFirst) {
    const outline = new Path2D();
    for (const area of areas)
      rounded(grown(boxOf(area), isFilled(number) ? 0 : -0.1), 0.2, outline);
    if (isFilled(number)) pen.fill(outline, "plank");
    else pen.stroke(outline, "slot", 0.1);
    if (pen.scale < NUMBERED_SCALE && !rings.has(number)) continue;
    pen.text(
      String(number),
      centreOf(boxOf(at(areas, 0))),
      0.6,
      isFilled(number) ? "on-solid" : "slot",
    );
  }
  for (const [number, ink] of rings)
    for (const area of at(data.slots, number - 1).areas) pen.ring(frameOf(pen, area), ink);
}

export function paintPlanks(pen: Pen, scene: PlankScene): void {
  const { data, state } = scene;
  const goals = data.goal ?? [];
  for (const { area, max } of goals)
    if (area) pen.fill(rounded(boxOf(area), 0.15), max === 0 ? "loss" : "goal", 0.15);
  for (const area of data.slots.flatMap((slot) => slot.areas))
    pen.fill(rounded(grown(boxOf(area), -0.1), 0.2), "tile");
  paintStreams(pen, scene);
  paintSand(pen, state);
  pen.fill(bodyOf(state, /#/), "rock");
  paintRim(pen, scene);
  paintAmounts(pen, state);
  for (const { area, max } of goals) {
    const outline = area && rounded(grown(boxOf(area), -0.05), 0.15);
    if (outline && max === 0) pen.dash(outline, "loss", 0.08);
    else if (outline) pen.stroke(outline, "goal", 0.08);
  }
  if (data.family === "cave")
    pen.placed([data.source[0] + 0.5, data.source[1] + 0.4], 1, 0, () => {
      pen.fill(FUNNEL, "source");
      pen.stroke(FUNNEL, "source", 0.12);
    });
  for (const index of scene.cups ?? []) {
    const area = goals[index]?.area;
    if (area) pen.ring(frameOf(pen, area));
  }
  paintSlots(pen, scene);
  paintBadges(pen, data, state);
}
