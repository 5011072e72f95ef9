// Playing hex: aiming a triple, dropping it, and watching the chain.
import type { Ball, GameState, HexData, HexState, Hint, Move } from "lvlkit";
import type { Board, Host, KeyHelp, Tap } from "../board";
import { counted, makeButton, reducedMotion } from "../dom";
import { TICK_MILLISECONDS } from "../engine";
import { type Box, type Point, at, clamp } from "../geometry";
import type { Pen } from "../pen";
import { COLOUR_NAMES, type HexHint, boundsOf, paintHex, placeOf } from "./paint";

const CLEARING_MILLISECONDS = 8 * TICK_MILLISECONDS;
const LEAST_HEADROOM = 2;
const USUAL_HEADROOM = 5;

/** What a key adds to the column and to the turn. */
const KEY_AIMS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  x: [0, 1],
  z: [0, -1],
};

export class HexBoard implements Board {
  readonly pans = false;
  readonly keys: KeyHelp[] = [
    ["Left, Right", "Aim"],
    ["Up, Z", "Turn right, left"],
    ["Space", "Drop"],
  ];
  private state: HexState;
  /** How much of the well is shown. It never shrinks, so that the view stays calm. */
  private rows = 0;
  private wasHeld: Ball[] = [];
  private updatedAt = -Infinity;
  private clearingFrom = -Infinity;
  private hint: HexHint | undefined;
  /** The column under a mouse that is over the well, and whether the aim is to go there. */
  private pointed: number | undefined;
  private followsPointer = false;
  private isStale = true;

  constructor(
    private readonly data: HexData,
    state: GameState,
    private readonly host: Host,
  ) {
    this.state = state as HexState;
    this.makeRoom();
  }

  bounds(): Box {
    return boundsOf(this.data, this.rows);
  }

  task(): string {
    return this.state.task;
  }

  controls(byTouch: boolean): string {
    return byTouch
      ? "Drag to aim, turn with the button, and drop. The hollow balls show where it will land."
      : "Point to aim, right-click to turn, and click to drop. The hollow balls show where it " +
          "will land.";
  }

  summary(): string {
    const { queue, held, chain, score } = this.state;
    const left = `${counted(queue.length + (held.length > 0 ? 1 : 0), "drop")} left`;
    const lead = this.data.goal ? left : `Score ${score}`;
    return chain > 0 ? `${lead} · chain of ${chain}` : lead;
  }

  news(): string | undefined {
    const { status, balls, landing } = this.state;
    if (status === "waiting" && landing.some((ball) => !ball.certain))
      return "A coin toss decides this drop. A ball may land in any of the dashed places.";
    if (status !== "lost") return undefined;
    const isOverfull = balls.some((ball) => ball.row >= this.data.height);
    return isOverfull ? "The pile is over the line." : "The triples ran out before the goal.";
  }

  buttons(): HTMLElement[] {
    const drop = makeButton("Drop", () => this.drop(), "drop");
    drop.classList.add("main");
    return [
      makeButton("Left", () => this.aimBy([-1, 0]), "left"),
      makeButton("Right", () => this.aimBy([1, 0]), "right"),
      makeButton("Turn", () => this.aimBy([0, 1]), "clockwise"),
      drop,
    ];
  }

  update(state: GameState, move: Move | undefined, now: number): void {
    const before = this.state;
    this.state = state as HexState;
    this.wasHeld = move?.kind === "aim" || this.state.status === "moving" ? before.held : [];
    this.updatedAt = reducedMotion.matches ? -Infinity : now;
    if (before.clearing.length === 0) this.clearingFrom = now;
    this.makeRoom();
    this.isStale = true;
    if (move?.kind !== "aim") queueMicrotask(() => this.followPointer());
  }

  highlight(hint: Hint | undefined): void {
    const placesOf = (cells: Point[]) => cells.map(([row, column]) => placeOf({ row, column }));
    this.hint = hint && {
      held: hint.play?.kind === "drop" ? this.state.held : [],
      cells: placesOf(hint.cells as Point[]),
      targets: placesOf(hint.targets ?? []),
    };
    if (hint) this.followsPointer = false;
  }

  isHintPending(): boolean {
    return false;
  }

  paint(pen: Pen, now: number): void {
    const { data, state, rows, wasHeld, hint } = this;
    const tickShare = clamp((now - this.updatedAt) / TICK_MILLISECONDS, 0, 1);
    const clearingShare = clamp((now - this.clearingFrom) / CLEARING_MILLISECONDS, 0, 1);
    paintHex(pen, { data, state, rows, wasHeld, tickShare, clearingShare, hint });
  }

  takeChanges(now: number): Box[] {
    const changes = this.isStale ? [this.bounds()] : [];
    this.isStale = now < this.updatedAt + TICK_MILLISECONDS;
    return changes;
  }

  /** A click drops what is shown. A finger cannot hover to see that, so its tap only aims. */
  tap({ at: place, kind, byTouch }: Tap): void {
    if (byTouch) this.pointed = undefined;
    if (byTouch) this.point(place);
    if (kind !== "plain") this.aimBy([0, 1]);
    else if (!byTouch) this.drop();
  }

  /** Only a move to another column of the well takes the aim from a hint or the keys. */
  point(place: Point | undefined): void {
    const isOverWell = place && place[0] <= this.data.width && place[1] <= 0.6;
    const column = isOverWell ? this.columnNear(Math.round(2 * place[0])) : undefined;
    if (column === this.pointed) return;
    this.pointed = column;
    this.followsPointer = true;
    this.followPointer();
  }

  press(key: string): boolean {
    const change = KEY_AIMS[key];
    const drops = [" ", "Enter", "ArrowDown"].includes(key);
    if (drops) this.drop();
    if (!change) return drops;
    if (change[0] !== 0) this.followsPointer = false;
    this.aimBy(change);
    const { aim, landing } = this.state;
    const balls = landing.map(
      ({ row, column, colour, certain }) =>
        `${certain ? "" : "perhaps "}${at(COLOUR_NAMES, colour)} in row ${row}, column ${column}`,
    );
    const words = `Column ${aim.column}, turn ${aim.turn}: ${balls.join("; ")}`;
    this.host.pointAt(placeOf({ row: 0, column: aim.column }), words);
    return true;
  }

  private followPointer(): void {
    if (!this.followsPointer || this.pointed === undefined) return;
    const shift = this.pointed - this.state.aim.column;
    if (shift !== 0) this.aimBy([shift, 0]);
  }

  private makeRoom(): void {
    const top = Math.max(0, ...this.state.balls.map((ball) => ball.row));
    const isCrowded = top + LEAST_HEADROOM > this.rows;
    if (isCrowded) this.rows = Math.min(top + USUAL_HEADROOM, this.data.height);
  }

  private columnNear(column: number): number {
    return clamp(column, 1, 2 * this.data.width - 3);
  }

  /** Aiming would cut the chain short, so it waits. */
  private aimBy([columns, turns]: Point): void {
    const { aim, status } = this.state;
    if (status !== "waiting") return;
    const count = this.data.turns.length;
    const turn = (aim.turn + turns + count) % count;
    this.host.play({ kind: "aim", place: this.columnNear(aim.column + columns), turn });
  }

  private drop(): void {
    const { aim, status } = this.state;
    if (status === "waiting") this.host.play({ kind: "drop", place: aim.column, turn: aim.turn });
  }
}
