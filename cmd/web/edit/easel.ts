// What a family is to the editor. An easel paints a draft through the board that plays it, and
// turns strokes into edits. What an edit does is for the library alone to say.
import type { GameState, LevelData } from "lvlkit";
import type { Edit, LevelEdit, LevelText, Places, Playground, Solution, View } from "lvlkit-studio";
import { type Board, NO_HOST, type StrokePhase } from "../board";
import { boardFor } from "../families";
import { type Box, type Point, grown } from "../geometry";
import type { Pen } from "../pen";

/** What an easel may ask of the editor. */
export interface Bench {
  /** All edits of one stroke are one step to undo. False if it was refused. */
  edit(edit: LevelEdit): boolean;
  /** Takes back what the stroke has done so far, so that a drag can put it elsewhere. */
  retract(): void;
  /** Shows the level with this solution, or these slots filled. */
  show(solution: Solution | undefined): void;
  playground(): Playground;
  redraw(): void;
}

export interface Stroke {
  phase: Exclude<StrokePhase, "cancel">;
  from: Point;
  /** Where it was at the call before. */
  last: Point;
  at: Point;
  /** With the right button or Shift, a tool takes away. */
  takesAway: boolean;
  reach: number;
}

export interface Tool {
  label: string;
  key: string;
  /** An outline on a square of 24, as in dom.ts. */
  icon: string;
  ink?: string;
  help: string;
  draw(stroke: Stroke): void;
}

export interface Mark {
  places: Partial<Places>;
  ink: string;
}

export interface Region {
  outline: Path2D;
  box: Box;
}

export const ERASER_ICON = "m4 15 9-10 7 6-7 8H8zM9 10l7 6M13 19h7";

/** Rings and badges reach this far past a board. */
const OVERHANG = 3;

export abstract class Easel<
  Data extends LevelData = LevelData,
  State extends GameState = GameState,
> {
  /** The settings that its panel has controls of its own for. */
  readonly ownSettings: string[] = [];
  /** Whether a draft shows its start, and not its solution. */
  readonly hidesSolution: boolean = true;
  protected board: Board;
  protected isPreview = false;
  protected stale: Box[] = [];
  private marks: (Region & { ink: string })[] = [];

  constructor(
    protected view: View,
    protected readonly bench: Bench,
  ) {
    this.board = boardFor(view.data, view.state, NO_HOST);
  }

  protected get data(): Data {
    return this.view.data as Data;
  }

  protected get state(): State {
    return this.view.state as State;
  }

  get areaPerFrame(): number | undefined {
    return this.board.areaPerFrame;
  }

  abstract tools(): Tool[];
  abstract bounds(): Box;
  /** The places of the cell under the pointer. */
  abstract placesAt(at: Point): Partial<Places>;
  protected abstract regionsOf(places: Partial<Places>): Region[];

  /** Controls beyond the settings. */
  panel?(): HTMLElement[];
  /** Told of each edit, or with none, of an undo or the like. It gives what to go on showing. */
  follow?(edit: Edit | undefined, shown: Solution | undefined): Solution | undefined;
  /** The solution with which to show a level that is on offer. */
  solutionOf?(level: LevelText): Solution | undefined;
  /** The solution that a repair should keep, if the level does not hold it. */
  intended?(): Solution | undefined;
  /** The cells that "fill the rest" leaves blank. */
  holes?(): number[];
  /** False if the key means nothing here. */
  press?(key: string): boolean;
  close?(): void;

  show(view: View, isPreview: boolean): void {
    const before = this.view;
    this.isPreview = isPreview;
    this.view = view;
    this.board = boardFor(view.data, view.state, NO_HOST);
    this.stale.push(...this.changesSince(before));
  }

  mark(marks: Mark[]): void {
    const before = this.marks;
    this.marks = marks.flatMap(({ places, ink }) =>
      this.regionsOf(places).map((region) => ({ ...region, ink })),
    );
    for (const { box } of [...before, ...this.marks]) this.stale.push(grown(box, 0.5));
  }

  paint(pen: Pen): void {
    this.paintDraft(pen);
    for (const { outline, ink } of this.marks) {
      pen.fill(outline, ink, 0.14);
      pen.stroke(outline, ink, 2.5 / pen.scale);
    }
  }

  takeChanges(): Box[] {
    return this.stale.splice(0);
  }

  protected paintDraft(pen: Pen): void {
    this.board.paint(pen, Infinity);
  }

  protected changesSince(before: View): Box[] {
    return before === this.view ? [] : [this.everything()];
  }

  protected everything(): Box {
    return grown(this.bounds(), OVERHANG);
  }

  protected repaint(): void {
    this.stale.push(this.everything());
    this.bench.redraw();
  }
}
