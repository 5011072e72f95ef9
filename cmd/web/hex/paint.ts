// Painting a hex level, in the manner of the previews. A ball is one unit wide.
import type { Ball, HexData, HexState } from "lvlkit";
import { type Box, type Point, at, between, plus } from "../geometry";
import { type Pen, circle, line } from "../pen";

/** How a hint holds the triple, where that lands, and the balls that the hint speaks of. */
export interface HexHint {
  held: Ball[];
  cells: Point[];
  targets: Point[];
}

export interface HexScene {
  data: HexData;
  state: HexState;
  /** Of the well. The empty ones above are left out. */
  rows: number;
  /** Where the triple was held a tick ago. */
  wasHeld: Ball[];
  /** How far the latest tick, and the latest clearing, have come: from 0 to 1. */
  tickShare: number;
  clearingShare: number;
  hint: HexHint | undefined;
}

type Place = Pick<Ball, "row" | "column">;

export const COLOUR_NAMES = ["", "red", "blue", "green", "yellow", "purple", "cyan"];

export const ROW_PITCH = Math.sqrt(3) / 2;
const QUEUE_WIDTH = 2.2;
const QUEUE_BALL = 0.75;
const TRIPLE_HEIGHT = 2.4;
const BALL = circle([0, 0], 0.47);

/** Each colour has a mark of its own, for players who cannot tell the colours apart. */
const MARKS = [
  "",
  "M.21 0A.21.21 0 1 0-.21 0A.21.21 0 1 0 .21 0M.11 0A.11.11 0 1 1-.11 0A.11.11 0 1 1 .11 0",
  "M-.17-.17H.17V.17H-.17z",
  "M0-.24L.22.15H-.22z",
  "M0-.26L.2 0 0 .26-.2 0z",
  "M-.06-.23H.06V-.06H.23V.06H.06V.23H-.06V.06H-.23V-.06H-.06z",
  "M-.25-.07H.25V.07H-.25z",
].map((outline) => new Path2D(outline));

export function placeOf({ row, column }: Place): Point {
  return [column / 2, -row * ROW_PITCH];
}

export function boundsOf(data: HexData, rows: number): Box {
  const top = -(rows + 1) * ROW_PITCH - 0.8;
  return { left: -1, top, right: data.width + QUEUE_WIDTH, bottom: 1 };
}

function isAt(a: Place, b: Place | undefined): boolean {
  return a.row === b?.row && a.column === b.column;
}

/** A triple that is above the part of the well that is shown waits at its top. */
function lowered(triple: Ball[], rows: number): Ball[] {
  const excess = Math.max(0, Math.min(...triple.map((ball) => ball.row)) - rows);
  return triple.map((ball) => ({ ...ball, row: ball.row - excess }));
}

function paintBall(pen: Pen, centre: Point, colour: number, size = 1): void {
  pen.placed(centre, size, 0, () => {
    pen.fill(BALL, at(COLOUR_NAMES, colour));
    pen.fill(at(MARKS, colour), "on-solid");
  });
}

/** Where a coin decides, each place that the ball may take is dashed. Two colours share a place. */
function paintLanding(pen: Pen, { landing }: HexState): void {
  for (const ball of landing) {
    const ink = at(COLOUR_NAMES, ball.colour);
    const rivals = landing.filter((other) => isAt(ball, other));
    const angle = (2 * Math.PI * rivals.indexOf(ball)) / rivals.length;
    const [size, apart] = rivals.length > 1 ? [0.52, 0.24] : [ball.certain ? 0.9 : 0.8, 0];
    const centre = plus(placeOf(ball), [-apart * Math.cos(angle), apart * Math.sin(angle)]);
    pen.placed(centre, size, 0, () => {
      pen.fill(BALL, "tile", ball.certain ? 1 : 0.5);
      if (ball.certain) pen.stroke(BALL, ink, 0.08);
      else pen.dash(BALL, ink, 0.07);
      pen.fill(at(MARKS, ball.colour), ink, ball.certain ? 1 : 0.6);
    });
  }
}

function paintWell(pen: Pen, { data, rows }: HexScene): void {
  const dots = new Path2D();
  for (let row = 0; row < rows; row++)
    for (let column = row % 2; column < 2 * data.width - 1; column += 2)
      circle(placeOf({ row, column }), 0.07, dots);
  pen.fill(dots, "grid");
  const [left, right, top] = [-0.6, data.width - 0.4, -(rows - 1) * ROW_PITCH - 0.5];
  if (rows === data.height) pen.dash(line([left, top], [right, top]), "loss", 0.05);
  pen.stroke(new Path2D(`M${left} ${top}V.6H${right}V${top}`), "rock", 0.12);
}

function paintQueue(pen: Pen, { data, state, rows }: HexScene): void {
  const { top } = boundsOf(data, rows);
  const x = data.width + QUEUE_WIDTH / 2 - 0.15;
  const size = Math.min(QUEUE_BALL, -(top + 1) / (state.queue.length * TRIPLE_HEIGHT));
  pen.text(state.queue.length > 0 ? "next" : "", [x, top + 0.7], 0.42, "muted");
  state.queue.forEach((triple, index) => {
    const base: Point = [x, top + 1.2 + (index * TRIPLE_HEIGHT + 1.4) * size];
    at(data.turns, 0).forEach((offset, ball) => {
      const centre = plus(base, between([0, 0], placeOf(offset), size));
      paintBall(pen, centre, at(triple, ball), size);
    });
  });
}

function paintHint(pen: Pen, { held, cells, targets }: HexHint, rows: number): void {
  for (const centre of targets) pen.outline(circle(centre, 0.5));
  for (const centre of cells) pen.ring(circle(centre, 0.52));
  for (const ball of lowered(held, rows)) {
    pen.ring(circle(placeOf(ball), 0.52));
    paintBall(pen, placeOf(ball), ball.colour, 0.5);
  }
}

export function paintHex(pen: Pen, scene: HexScene): void {
  const { state, wasHeld, tickShare, clearingShare } = scene;
  paintWell(pen, scene);
  paintQueue(pen, scene);
  paintLanding(pen, state);
  const [rolledFrom, rolledTo] = state.rolled;
  for (const ball of state.balls) {
    const from = rolledFrom && isAt(ball, rolledTo) ? rolledFrom : ball;
    const centre = between(placeOf(from), placeOf(ball), tickShare);
    const isGoing = state.clearing.some((other) => isAt(ball, other));
    const ink = at(COLOUR_NAMES, ball.colour);
    if (isGoing) pen.stroke(circle(centre, 0.5 + clearingShare / 4), ink, 0.08, 1 - clearingShare);
    paintBall(pen, centre, ball.colour, isGoing ? 1.001 - clearingShare ** 3 : 1);
  }
  if (scene.hint) paintHint(pen, scene.hint, scene.rows);
  const [before, held] = [lowered(wasHeld, scene.rows), lowered(state.held, scene.rows)];
  held.forEach((ball, index) => {
    const from = placeOf(before[index] ?? ball);
    paintBall(pen, between(from, placeOf(ball), tickShare), ball.colour);
  });
}
