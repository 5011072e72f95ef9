// The editor's engine for JavaScript. It is a second module, which holds the library's calls too.
import type {
  GameState,
  LevelData,
  Lvlkit,
  PlankState,
  Verdict,
  Family,
  Diagnostic,
} from "./lvlkit.js";

export function loadStudio(code: BufferSource | WebAssembly.Module): Promise<Studio>;

export { LvlError } from "./lvlkit.js";

/**
 * One level as a line of JSON, valid or not. Pass it to a worker, to `game`, `render` or `data`, to
 * an `add` or `replace` edit, or put it in a link and `open` it.
 */
export type LevelText = string;

/** Every method throws an `LvlError` when it fails, and leaves everything as it was. */
export interface Studio extends Lvlkit {
  /** Throws, with the file's diagnostics, if it holds no level that can be edited. */
  open(file: Uint8Array | string, options?: OpenOptions): Editor;
  /** A YAML pack with no level yet. `changes` is as for `open`. */
  create(options?: Pick<OpenOptions, "name" | "changes">): Editor;

  // The rest need only a level's text, so a worker with a module of its own can do them.

  /** As `Editor.view`, such as for a repair or a fill that has not been accepted yet. */
  view(level: LevelText, options?: ViewOptions): View;
  analyse(level: LevelText, options?: AnalyseOptions): Analysis;
  /** Where there is no repair it throws, and the message names the edits that could help. */
  proposeRepair(level: LevelText, options?: ProposalOptions): Proposal;
  /** Generates around what is drawn. Another seed is another try. */
  fill(level: LevelText, options: FillOptions): LevelText;
  /** A new level by the options that made this one, or else of its size and kind. */
  drawAgain(level: LevelText, options: Chance): LevelText;
  /** The options of `lvl-gen FAMILY`, for a form. Those that name a file are left out. */
  generatorFields(family: Family): Field[];
  /** `values` go by the fields' names. Leave out what the user did not set. */
  makeLevels(family: Family, values: Record<string, Value>, options: MakeOptions): LevelText[];
}

export interface OpenOptions {
  /** The file's name, which gives default ids and the name to save under. */
  name?: string;
  /** A format's name, where the content does not tell. */
  from?: string;
  /** The text of a legend. */
  legend?: string;
  /** As the flags `--wrap`, `--kind` and the like. */
  settings?: Record<string, Value>;
  /** What `Editor.changes` gave for this same file: brings unsaved work back. */
  changes?: string;
}

// The open file

/** Levels go by their index, from 0. One history serves the levels and the pack. */
export interface Editor {
  /**
   * With `joins`, the edit belongs to the same step to undo as the edit before, as do all but the
   * first of a stroke. (If those before it changed nothing, it starts the step.) An edit that
   * makes no sense throws, with the reason in words. One that only makes the level invalid is made.
   */
  apply(edit: Edit, options?: { joins?: boolean }): Outcome;
  undo(): Outcome;
  redo(): Outcome;

  /** About a millisecond for 100 levels, so a stroke uses its `Outcome` instead. */
  outline(): Outline;
  view(level: number, options?: ViewOptions): View;
  /** `bare` leaves out `meta`, `origin` and the grade, for a link. */
  text(level: number, options?: { bare?: boolean }): LevelText;
  /** All levels as a JSON pack, for `convert(.., {to: "data"})` and `render`. */
  pack(): string;
  /** The JSON that `lvl-web` puts in its page. Throws if a level is invalid or has no solution. */
  pageLevels(): string;
  /** For a sand level with no goal. The caller frees it. */
  playground(level: number): Playground;

  /** The file's new bytes. Changed levels get their solution and grade afresh. */
  save(): Saved;
  /** Call it once those bytes are safely written. */
  markSaved(): void;
  /** All that differs from the opened file, as a short text to keep in storage. */
  changes(): string;
  free(): void;
}

export interface Standing {
  canUndo: boolean;
  canRedo: boolean;
  isUnsaved: boolean;
}

export interface Outcome extends Standing {
  changed: boolean;
  /** The level to show now: the edited, added or moved one, or a deleted one's neighbour. */
  level: number | null;
  entry: Entry | null;
}

export interface Outline extends Standing {
  name: string;
  /** Such as "yaml", "net" or "legend". */
  format: string;
  title: string | null;
  levels: Entry[];
}

export interface Entry {
  /** The same through edits, moves and undoing. */
  key: number;
  /** Names this very board: no other board of this editor has it. For caches and stale verdicts. */
  revision: number;
  id: string;
  family: Family | null;
  title: string | null;
  world: string | null;
  intro: string | null;
  teaches: string | null;
  /** The stored grade, while it still holds. */
  difficulty: number | null;
  width: number;
  height: number;
  /** The level was in the opened file, and its fingerprint or id is now another. */
  spoilsSaves: boolean;
  /** Why the level could not be read. It can be moved, replaced and deleted, but has no view. */
  unreadable: string | null;
}

export interface Saved {
  name: string;
  bytes: Uint8Array;
  /**
   * Null if these are the opened file's bytes with only the changes made. Otherwise why that could
   * not be, as a sentence; the bytes then have a new name, and must not replace the opened file.
   * They are in its format if that can hold the levels, and else a YAML pack.
   */
  whyElsewhere: string | null;
}

// Looking at a level

/** A pipes cell's number; `[x, y]` in a cave or sand; `[row, column]` in hex. As in `Step`. */
export type Cell = number | [number, number];

/** A solution as a pack holds it. For caves and sand it is any slots, by their numbers from 1. */
export type Solution = string | string[] | number[];

export interface ViewOptions {
  /**
   * Pipes: face the pieces so, and not as drawn. Caves and sand: fill these slots, even more than
   * `place`. Hex: make these moves (a solution, or its first few).
   */
  solution?: Solution;
  /** Caves and sand: false shows the level before the pour. By default it shows the pour's end. */
  pours?: boolean;
}

/**
 * `data` and `state` have the shapes that the playing page paints, for any draft. Pipes stand as
 * drawn: `state.pieces`, and each cell's `start` and `solution` alike. A hex state holds no triple,
 * so its `queue` is all that are left. A draft with no goal has no `data.goal`. `data.solution` is
 * not to be relied on, and of its common keys `data` has only `id` and `family`. While a pipes
 * board keeps its shape and walls, its views share their `corners`, `next` and `back`. A cave has no size, so it may be brushed outside `state.window`.
 */
export interface View {
  data: LevelData;
  state: GameState;
  /** With their present values. A `set` edit changes one. */
  settings: Field[];
  /** Sand only: the rules as the playground's JSON. Each grid runs row by row from the top. */
  rules?: {
    name: string;
    settings: {
      stencil_size: { x: number; y: number };
      smoothing_enabled: boolean;
      smoothing_factor: number;
      definition: [when: string[], add: (string | number)[]][];
    };
  };
}

export type Value = string | number | boolean;

export interface Field {
  name: string;
  help: string;
  /** A size is "WxH", and a point "X,Y". */
  type: "switch" | "integer" | "size" | "point" | "choice" | "text";
  choices?: string[];
  /** Of an integer, or of each half of a size or point. */
  low?: number;
  high?: number;
  /** A setting's present value, or an option's default. Null is none, or not one of the choices. */
  value: Value | null;
}

/** Sand that runs without end. */
export interface Playground {
  tick(ticks?: number): void;
  state(): PlankState;
  /**
   * Call it after each `apply` to its level, with the same edit: a brush paints into the running
   * sand, and new rules take over. Without an edit, as after undoing, it starts again.
   */
  follow(edit?: Edit): void;
  free(): void;
}

// Edits

export type Edit = PackEdit | (LevelEdit & { level: number });

export type PackEdit =
  /** A blank level, which comes to stand at `level`. It takes the world of the one before. */
  | { kind: "new"; level: number; value: Family }
  /** It comes to stand at `level`, with another id if its own is taken. */
  | { kind: "add"; level: number; value: LevelText }
  /** Takes the text's board, solution and origin. The level's id, words and meta stay. */
  | { kind: "replace"; level: number; value: LevelText }
  | { kind: "duplicate" | "delete"; level: number }
  /** It comes to stand at index `number`. */
  | { kind: "move"; level: number; number: number }
  /** An empty text removes the key. An id may be neither empty nor taken. */
  | { kind: "id" | "title" | "world" | "intro" | "teaches"; level: number; value: string }
  | { kind: "pack-title"; value: string };

export type LevelEdit = SetEdit | PipesEdit | PlankEdit | SandRuleEdit | HexEdit;

/**
 * `View.settings` lists the keys. A new size keeps the top left, and in hex the bottom left.
 *   pipes: size, grid (which clears the board), kind, wrap, leaks
 *   cave:  place, source, floor, grains (0 for no end)
 *   sand:  place, size, steps, seed, rules (a name, or pasted JSON), stencil, smoothing (0 is off)
 *   hex:   size, rules, connect, shapes ("hexagon pyramid"), ties, queue ("RRB GYR"; the digits 1
 *          to 6 do too), and the goal: clear ("all", "RB" or ""), chain (0 for none), shape
 */
export interface SetEdit {
  kind: "set";
  key: string;
  value: Value;
}

/** Sides are numbered as in `data`. Where `value` is optional, leaving it out toggles. */
export type PipesEdit =
  /** Joins, or parts, each cell and the next. Gaps that a quick pointer leaves are bridged. */
  | { kind: "lay" | "cut"; cells: number[] }
  /** Blank ground. The arms that joined the cells go too. */
  | { kind: "erase"; cells: number[] }
  /** A square is named by its top left cell, and removed by any of its cells. */
  | { kind: "pump" | "drain" | "lock" | "big" | "block"; cells: number[]; value?: boolean }
  /** On side `number`. A lone arm is for spares, and for what `fill` should carry on from. */
  | { kind: "wall" | "arm"; cells: [number]; number: number; value?: boolean }
  /** By `number` steps clockwise. */
  | { kind: "turn"; cells: [number]; number: number }
  /** The next way to part the cell's arms: one channel, a crossover, each double bend. */
  | { kind: "channels"; cells: [number] }
  /** Every edit keeps the level scrambled. This one scrambles it afresh, by the seed `number`. */
  | { kind: "scramble"; number: number };

type XY = [x: number, y: number];

/** Slots and goals go by their numbers, from 1. */
export type PlankEdit =
  /** Along the line through the cells. "#" is rock and "." air; sand has "o" and "2" to "9" too. */
  | { kind: "brush"; cells: XY[]; value: string }
  /** From end to end, straightened along its longer side. With `number`, that slot moves there. */
  | { kind: "slot"; cells: [XY, XY]; number?: number }
  /** A new goal between two corners. A cup's quota starts as its width. */
  | { kind: "cup" | "dry"; cells: [XY, XY] }
  /** Moves or resizes a goal. */
  | { kind: "area"; number: number; cells: [XY, XY] }
  /** Moves a slot of any shape by the step from the first cell to the second. */
  | { kind: "shift-slot"; number: number; cells: [XY, XY] }
  /** A goal's quota. A `max` without a value is no bound. */
  | { kind: "min" | "max"; number: number; value?: number }
  | { kind: "remove-slot" | "remove-goal"; number: number };

/** Rules go by their numbers, from 1. */
export type SandRuleEdit =
  /** One symbol of a rule's two grids, counted from the stencil's top left. */
  | { kind: "rule-when" | "rule-add"; number: number; cells: [XY]; value: string | number }
  /** Appends a copy of rule `number`, or else a rule that does nothing. */
  | { kind: "new-rule"; number?: number }
  | { kind: "remove-rule"; number: number };

export type HexEdit =
  /** A colour from 1 to 6, or 0 to empty the cells. */
  | { kind: "paint"; cells: [row: number, column: number][]; value: number }
  /** Lets the pile fall and clear until it is at rest. */
  | { kind: "settle" };

// The solver

export interface Places {
  cells: Cell[];
  /** By their numbers, from 1. `moves` are also the triples of a hex queue. */
  slots: number[];
  goals: number[];
  moves: number[];
}

export interface AnalyseOptions {
  /** Adds the grade, effort, technique and lints, which can take far longer than the verdict.
   * "grade" leaves out the lints. */
  thorough?: boolean | "grade";
  /** Units of about ten nanoseconds. The default is a few seconds' worth. */
  budget?: number;
}

export interface Analysis {
  verdict: Verdict;
  /** Up to two, each for `ViewOptions`. For pipes the drawn one comes first if it wins. */
  solutions: Solution[];
  /** For `multiple`. The words complete "two solutions differ ...". */
  difference: (Places & { words: string }) | null;
  /** Why it is invalid, where an unsolvable level goes wrong, warnings, and lints. */
  notes: (Places & Pick<Diagnostic, "severity" | "code" | "message">)[];
  /** With `thorough`, of a solvable level: these and the rest of `lvl-solve --grade`. */
  difficulty?: number;
  effort?: number;
  technique?: string;
  par?: number;
  margin?: number | null;
}

export interface ProposalOptions {
  /** Kinds of edit, such as "lock,wall". By default the family's usual ones, and then all. */
  allow?: string;
  /** The solution to keep, such as the slots that are filled. */
  solution?: Solution;
  /** The open file's legend, so that the result can be saved by it. */
  legend?: string;
  budget?: number;
}

export interface Proposal {
  /** Empty if the level needs nothing. Places are those of the level before the repair. */
  edits: (Places & { edit: string; words: string })[];
  minimal: boolean;
  /** Accept it with a `replace` edit. */
  level: LevelText;
}

export interface Chance {
  seed: number;
  legend?: string;
  budget?: number;
}

export interface FillOptions extends Chance {
  /** Pipes: the blank cells that stay blank ground. All others are filled. */
  blanks?: number[];
}

export interface MakeOptions extends Chance {
  count?: number;
  /** A band of grades, such as "40-60". */
  difficulty?: string;
}
