// Playing pipes: turning and marking pieces, with the turn and the water animated.
import type { GameState, Hint, Move, PipesData, PipesState } from "lvlkit";
import type { Board, Host, KeyHelp, Tap } from "../board";
import { counted, reducedMotion } from "../dom";
import { ARROWS, type Box, at, cheapest, clamp, distance, minus } from "../geometry";
import type { Pen } from "../pen";
import { Arrows } from "./arrows";
import { Layout } from "./layout";
import { type Look, PipesPainter } from "./paint";
import { type Tool, Tools } from "./tools";

const TURN_MILLISECONDS = 130;
const FILL_MILLISECONDS = 90;
const FLOW_MILLISECONDS_A_CELL = 30;
const LONGEST_FLOW_MILLISECONDS = 900;

type PieceTool = Exclude<Tool, "edge">;

const KEY_TOOLS: Record<string, PieceTool> = {
  " ": "clockwise",
  Enter: "clockwise",
  x: "clockwise",
  z: "anticlockwise",
  m: "mark",
};
const KEY_MOVES: Record<string, "checkpoint" | "return"> = { c: "checkpoint", b: "return" };

type Channels = PipesState["channels"][number];

function channelsByCell({ channels }: PipesState): Map<number, Channels> {
  return new Map(channels.map((each) => [each.cell, each]));
}

function sumsAt(state: PipesState, cell: number): number[] {
  return state.channels.find((each) => each.cell === cell)?.sums ?? [at(state.pieces, cell)];
}

export class PipesBoard implements Board {
  readonly pans = true;
  readonly areaPerFrame = 400;
  readonly keys: KeyHelp[] = [
    ["Arrows", "Move"],
    ["Space, Z", "Turn right, left"],
    ["M", "Mark as settled"],
    ["1 to 8", "Mark an edge"],
    ["C, B", "Checkpoint, and back to it"],
    ["+, −", "Zoom"],
  ];
  readonly layout: Layout;
  private readonly arrows: Arrows;
  private state: PipesState;
  private marked: Set<number>;
  private channels: Map<number, Channels>;
  /** When the water reaches each wet cell. */
  private wetFrom: Map<number, number>;
  private readonly turns = new Map<number, { steps: number; start: number }>();
  /** Until when each cell must be painted again. */
  private readonly stale = new Map<number, number>();
  private hinted: number[] = [];
  private hint: Hint | undefined;
  /** The pieces that the hint turns, as it would leave them. */
  private wanted = new Map<number, number[]>();
  private readonly tools: Tools;
  private latestMove: Move["kind"] | undefined;
  private cursor: number;
  private showsCursor = false;

  constructor(
    private readonly data: PipesData,
    state: GameState,
    private readonly host: Host,
  ) {
    this.layout = new Layout(data);
    this.arrows = new Arrows(this.layout);
    this.tools = new Tools(host);
    this.state = state as PipesState;
    this.marked = new Set(this.state.marked);
    this.channels = channelsByCell(this.state);
    this.wetFrom = new Map(this.wetCells().map((cell) => [cell, -Infinity]));
    this.cursor = this.state.wet[0] ?? 0;
  }

  bounds(): Box {
    return this.layout.bounds;
  }

  task(): string {
    const wrap = this.data.wrap ? " The edges wrap, to the faint pieces beyond them." : "";
    return this.state.task + wrap;
  }

  controls(byTouch: boolean): string {
    const tap = byTouch ? "Tap" : "Click";
    if (this.tools.inHand === "edge")
      return `${tap} an edge to mark it as joined, again as apart, and again to clear it.`;
    if (this.tools.inHand === "mark")
      return `${tap} a piece to mark it as settled, so that it turns no more.`;
    return byTouch
      ? "Tap a piece to turn it. Hold it to mark it as settled. Pinch to zoom."
      : "Click turns a piece, right-click turns it back, and Ctrl-click marks it as settled.";
  }

  summary(): string {
    const { cells, kind } = this.data;
    const { pieces } = this.state;
    const hasSpares = kind === "drains" || kind === "inlet-outlet";
    const wanted = this.layout.cells.filter(({ number }) =>
      hasSpares ? at(cells, number).drain : at(pieces, number) !== 0,
    );
    const isFull = (cell: number) =>
      (this.channels.get(cell)?.wet ?? pieces[cell]) === pieces[cell] && this.wetFrom.has(cell);
    const done = wanted.filter(({ number }) => isFull(number)).length;
    const tally = `${done} of ${counted(wanted.length, hasSpares ? "drain" : "piece")}`;
    if (kind === "loops") return `${tally} joined`;
    if (this.data.leaks) return `${tally} wet`;
    return `${tally} wet · ${this.state.leaks.some(Boolean) ? "leaking" : "no leak"}`;
  }

  buttons(): HTMLElement[] {
    return this.tools.buttons();
  }

  news(): string | undefined {
    return this.latestMove === "checkpoint"
      ? "Checkpoint set. Return brings you back here."
      : undefined;
  }

  update(state: GameState, move: Move | undefined, now: number): void {
    const before = this.state;
    this.latestMove = move?.kind;
    this.state = state as PipesState;
    const { pieces, leaks, marked, joined, apart } = this.state;
    this.tools.offerReturn(state.has_checkpoint);
    const pace = reducedMotion.matches ? 0 : 1;
    const settled = now + pace * TURN_MILLISECONDS;
    if (move?.kind === "turn" && pace > 0)
      for (const cell of this.layout.groupOf(move.place)) {
        this.turns.set(cell, { steps: move.turn + this.behind(cell, now), start: now });
        this.touchWithNeighbours(cell, settled);
      }
    pieces.forEach((piece, cell) => {
      if (piece !== before.pieces[cell]) this.touchWithNeighbours(cell, settled);
      if (leaks[cell] !== before.leaks[cell]) this.touch(cell, now);
      if (joined[cell] !== before.joined[cell] || apart[cell] !== before.apart[cell])
        this.touch(cell, now);
    });
    const hadChannels = this.channels;
    this.channels = channelsByCell(this.state);
    for (const cell of [...hadChannels.keys(), ...this.channels.keys()])
      if (JSON.stringify(hadChannels.get(cell)) !== JSON.stringify(this.channels.get(cell)))
        this.touch(cell, settled);
    const wasMarked = this.marked;
    this.marked = new Set(marked);
    for (const cell of [...wasMarked, ...marked])
      if (wasMarked.has(cell) !== this.marked.has(cell)) this.touch(cell, now);
    this.flow(pace > 0 ? settled : -Infinity);
  }

  highlight(hint: Hint | undefined, foresee: (move: Move) => GameState): void {
    const touchAll = () =>
      [...this.hinted, ...this.wanted.keys()].forEach((cell) => this.touch(cell, 0));
    const move = hint?.play ?? undefined;
    touchAll();
    this.hinted = (hint?.cells ?? []) as number[];
    this.hint = hint;
    this.wanted = new Map();
    if (move?.kind === "turn") {
      if (!this.tools.inHand.endsWith("clockwise")) this.tools.takeUp("clockwise");
      const after = foresee(move) as PipesState;
      for (const cell of this.layout.groupOf(move.place))
        this.wanted.set(cell, sumsAt(after, cell));
    }
    touchAll();
    if (move && "place" in move) this.moveCursor(move.place, this.showsCursor);
  }

  isHintPending(): boolean {
    if (this.hint?.play?.kind === "unmark") return this.marked.has(this.hint.play.place);
    return [...this.wanted].some(([cell, sums]) => sumsAt(this.state, cell).join() !== sums.join());
  }

  paint(pen: Pen, now: number): void {
    new PipesPainter(pen, this.layout).paint((cell) => this.lookOf(cell, now));
  }

  takeChanges(now: number): Box[] {
    const boxes: Box[] = [];
    for (const [cell, until] of this.stale) {
      // A cell that the water has yet to reach can wait, but another frame must come.
      const isWaiting = (this.wetFrom.get(cell) ?? 0) > now && !this.turns.has(cell);
      if (!isWaiting || boxes.length === 0) boxes.push(...this.layout.boxesOf(cell));
      if (until > now) continue;
      this.stale.delete(cell);
      this.turns.delete(cell);
    }
    return boxes;
  }

  tap({ at: place, kind }: Tap): void {
    const tile = this.layout.tileAt(place);
    if (!tile || !this.layout.holdsPiece(tile.number)) return;
    this.touch(this.cursor, 0);
    this.cursor = tile.number;
    this.showsCursor = false;
    const other = this.tools.inHand === "anticlockwise" ? "clockwise" : "anticlockwise";
    const tool = ({ plain: this.tools.inHand, other, held: "mark" } as const)[kind];
    const inner = minus(place, tile.centre);
    if (tool === "edge")
      this.markEdge(cheapest(tile.shape.middles.map((each) => distance(each, inner))));
    else this.use(tool);
  }

  press(key: string): boolean {
    const [tool, kind] = [KEY_TOOLS[key], KEY_MOVES[key]];
    let { cursor } = this;
    if (tool) this.use(tool);
    else if (kind) this.host.play({ kind });
    else if (/^[1-8]$/.test(key)) this.markEdge(Number(key) - 1);
    else if (!ARROWS[key]) return false;
    else if (this.showsCursor) cursor = this.arrows.step(cursor, key);
    if (!kind) this.moveCursor(cursor, true);
    return true;
  }

  private use(tool: PieceTool): void {
    const place = this.cursor;
    if (tool === "mark")
      this.host.play({ kind: this.marked.has(place) ? "unmark" : "mark", place });
    else this.host.play({ kind: "turn", place, turn: tool === "clockwise" ? 1 : -1 });
  }

  /** From no mark to joined, to apart, and back. */
  private markEdge(side: number): void {
    const has = (marks: number[]) => (at(marks, this.cursor) >> side) & 1;
    const next = has(this.state.joined) ? "mark-apart" : "mark-joined";
    const kind = has(this.state.apart) ? "unmark-edge" : next;
    this.host.play({ kind, place: this.cursor, turn: side });
  }

  private moveCursor(cell: number, isShown: boolean): void {
    this.touch(this.cursor, 0);
    this.touch(cell, 0);
    this.cursor = cell;
    this.showsCursor = isShown;
    const { centre, shape } = at(this.layout.cells, cell);
    const open = shape.middles.filter((_, side) => (at(this.state.pieces, cell) >> side) & 1);
    const hours = open.map(
      ([x, y]) => ((Math.round((Math.atan2(x, -y) * 6) / Math.PI) + 11) % 12) + 1,
    );
    const arms = hours.length > 0 ? `opens to ${hours.join(", ")} o'clock` : "blank";
    this.host.pointAt(
      centre,
      `Cell ${cell + 1}, ${this.wetFrom.has(cell) ? "wet" : "dry"}, ${arms}`,
    );
  }

  /** A board of loops has no water, so colour goes to the pieces whose arms are all met. */
  private wetCells(): number[] {
    const { wet, leaks } = this.state;
    return this.data.kind === "loops" ? wet.filter((cell) => leaks[cell] === 0) : wet;
  }

  /** The state lists cells in the order that the water comes to them. */
  private flow(start: number): void {
    const before = this.wetFrom;
    const wet = this.wetCells();
    const fresh = wet.filter((cell) => !before.has(cell));
    const gap = Math.min(FLOW_MILLISECONDS_A_CELL, LONGEST_FLOW_MILLISECONDS / fresh.length);
    this.wetFrom = new Map(wet.map((cell) => [cell, before.get(cell) ?? 0]));
    fresh.forEach((cell, index) => {
      this.wetFrom.set(cell, start + index * gap);
      this.touch(cell, start + index * gap + FILL_MILLISECONDS);
    });
    for (const cell of before.keys()) if (!this.wetFrom.has(cell)) this.touch(cell, 0);
  }

  private touch(cell: number, until: number): void {
    this.stale.set(cell, Math.max(until, this.stale.get(cell) ?? 0));
  }

  private touchWithNeighbours(cell: number, until: number): void {
    for (const each of [cell, ...at(this.data.cells, cell).next])
      if (each >= 0) this.touch(each, until);
  }

  private behind(cell: number, now: number): number {
    const turn = this.turns.get(cell);
    return turn ? turn.steps * clamp(1 - (now - turn.start) / TURN_MILLISECONDS, 0, 1) ** 2 : 0;
  }

  private ringOf(cell: number): string | undefined {
    if (cell === this.hinted[0]) return "highlight";
    return this.showsCursor && cell === this.cursor ? "text" : undefined;
  }

  private lookOf(cell: number, now: number): Look {
    const { pieces, leaks } = this.state;
    const { next, back } = at(this.data.cells, cell);
    const piece = at(pieces, cell);
    const behind = this.behind(cell, now);
    let joins = 0;
    next.forEach((other, side) => {
      const isMet = other >= 0 && (at(pieces, other) >> at(back, side)) & 1;
      if (isMet && behind === 0 && this.behind(other, now) === 0) joins |= piece & (1 << side);
    });
    const since = this.wetFrom.get(cell);
    return {
      piece,
      joins,
      leaks: at(leaks, cell),
      behind,
      wetness: since === undefined ? 0 : clamp((now - since) / FILL_MILLISECONDS, 0, 1),
      isMarked: this.marked.has(cell),
      ring: this.ringOf(cell),
      channels: this.channels.get(cell),
      joined: at(this.state.joined, cell),
      apart: at(this.state.apart, cell),
      hintedSides: cell === this.hinted[0] ? (this.hint?.sides ?? 0) : 0,
      isOutlined: this.hinted.indexOf(cell) > 0,
      wanted: this.wanted.get(cell),
    };
  }
}
