// lvlkit for JavaScript. Options have the names of the tools' flags, in camel case.

/** Without `bytes`, it loads lvlkit.wasm from beside this file. */
export function load(bytes?: ArrayBuffer | ArrayBufferView): Promise<Lvlkit>;

/** Every method throws an `LvlError` when it fails, and the module stays usable. */
export interface Lvlkit {
  /** As `lvl-gen --to json`, parsed. Without a seed, one is drawn; each level's origin has it. */
  generate(request: Request): Pack;
  generate(recipe: Recipe | string, options?: RecipeOptions): Pack;

  /** Text in any format that the tools read, as a pack. */
  read(text: string, options?: ReadOptions): Pack;
  /** As `lvl-convert`. */
  convert(input: Input, options: ConvertOptions): string;

  /** What `lvl-verify --json` prints. A level that fails is a report, and throws nothing. */
  verify(input: Input, options?: VerifyOptions): Report[];
  /** What `lvl-solve --json` prints. */
  solve(input: Input, options?: SolveOptions): SolveReport[];
  /** What `lvl-repair --json` prints. */
  repair(input: Input, options?: RepairOptions): RepairReport[];

  /** As `lvl-convert --to data`, parsed. */
  data(input: Input): PackData;
  /** SVG text. Several levels make a sheet. */
  render(input: Input, options?: RenderOptions): string;

  /** Whether these turns, fills or drops, from the start of a level, win it. */
  judge(level: Input, moves: Move[]): Judgement;
  game(level: Input, options?: GameOptions): Game;

  /** Of the latest call, as the tools would print them on standard error. */
  readonly warnings: Diagnostic[];
  /** The size of the module's memory, which grows to what the largest call has needed. */
  readonly memoryBytes: number;
}

export class LvlError extends Error {
  readonly diagnostics: Diagnostic[];
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Stable, such as "bad-value". */
  code: string;
  message: string;
  line?: number | null;
  column?: number | null;
}

// Packs

export type Family = "pipes" | "cave" | "hex" | "sand";
export type Expectation = "unique" | "solvable";
export type Verdict = "unique" | "multiple" | "unsolvable" | "invalid" | "no-goal" | "unknown";
export type Technique =
  | "fit"
  | "dead-end"
  | "look-ahead"
  | "long-look-ahead"
  | "guess"
  | "only-slot"
  | "helps-most"
  | "aim";

/** A level as a pack holds it. Its other keys are its family's. */
export type Lesson = Technique | "walls" | "locks" | "wrap" | "channels";

export interface Level {
  id: string;
  family: Family;
  title?: string;
  world?: string;
  intro?: string;
  teaches?: Lesson;
  difficulty?: number;
  meta?: unknown;
  [key: string]: unknown;
}

export interface Pack {
  lvlkit: 1;
  title?: string;
  meta?: unknown;
  levels: [Level, ...Level[]];
}

/** A string is the text of a file, in any format. */
export type Input = Pack | Level | Level[] | { family: Family; [key: string]: unknown } | string;

/** A game's own format, as docs/own-games.md describes it: a legend's text, or its keys. */
export type Legend = string | { "lvlkit-legend": number; pieces: object; [key: string]: unknown };

export interface ByLegend {
  /** Text that is no pack is read by it, and levels are made, repaired and written for it. */
  legend?: Legend;
}

export interface ReadOptions extends ByLegend {
  from?: string;
  select?: string;
  /** Such as `wrap`, `kind` or `floor`. */
  [option: string]: Legend | number | boolean | undefined;
}

export interface ConvertOptions extends ReadOptions {
  to: string;
}

// Generating

export interface Budgeted {
  /** Units of work for each level. One is about ten nanoseconds. */
  budget?: number;
}

export interface Request extends Budgeted, ByLegend {
  family: Family;
  /** A whole number below 2^53. */
  seed?: number;
  count?: number;
  /** A band of grades, such as "40-60". */
  difficulty?: string | number;
  ramp?: boolean;
  expect?: Expectation;
  id?: string;
  generator?: number;
  teaches?: Lesson;
  size?: string | number;
  /** A name, or the text or rows of an outline. */
  shape?: string | string[];
  /** The text of a file; for pipes also its rows, and for the other families a level. */
  base?: string | string[] | Level;
  /** The family's other options, such as `wrap` or `maxTechnique`. */
  [option: string]: unknown;
}

export interface Recipe {
  "lvlkit-recipe": number;
  sections: object[];
  [key: string]: unknown;
}

export interface RecipeOptions extends Budgeted {
  /** In place of the recipe's. */
  seed?: number;
}

// Reports

export interface VerifyOptions extends Budgeted, ByLegend {
  expect?: Expectation;
  strict?: boolean;
  lint?: boolean;
  maxTechnique?: Technique;
  minTechnique?: Technique;
}

export interface SolveOptions extends Budgeted, ByLegend {
  limit?: number;
  grade?: boolean;
  explain?: boolean;
}

export interface RepairOptions extends Budgeted, ByLegend {
  seed?: number;
  /** Kinds of edit, such as "lock,wall". */
  allow?: string;
  /** Areas, such as "0,0 -> 4,2; 7,7". */
  protect?: string;
  maxEdits?: number;
}

/** A level passed if none of its diagnostics is an error. */
export interface Report {
  id: string;
  family: Family | null;
  verdict: Verdict;
  diagnostics: Diagnostic[];
  [key: string]: unknown;
}

export interface SolveReport extends Report {
  difficulty?: number;
  /** The model player's work, on one scale for the whole family. */
  effort?: number;
  /** For pipes: the fewest single turns, either way, that win. */
  par?: number;
  technique?: Technique;
  steps?: Step[];
}

export interface RepairReport extends Report {
  edits: { edit: string; words: string; [key: string]: unknown }[];
  minimal: boolean;
  level: Level;
}

export interface RenderOptions extends Budgeted, ByLegend {
  to?: "svg" | "ascii";
  view?: "start" | "solution" | "diff" | "animation" | "rules";
  theme?: "light" | "dark";
  /** A cell's side in pixels. */
  cell?: number;
  sheet?: boolean;
  unicode?: boolean;
  rulers?: boolean;
  bare?: boolean;
  answers?: boolean;
  columns?: number;
  /** What a palette file holds, such as `{ water: "#0af" }`. */
  palette?: object;
}

// Levels as data

export interface PackData {
  "lvlkit-data": 1;
  title: string | null;
  meta: unknown;
  levels: [LevelData, ...LevelData[]];
}

/** schemas/data.schema.json describes each field. A scene with no goal has no `solution`. */
export type LevelData = PipesData | CaveData | SandData | HexData;

export interface CommonData {
  id: string;
  title: string | null;
  world?: string;
  intro?: string;
  teaches?: Lesson;
  difficulty: number | null;
  meta: unknown;
  fingerprint: string;
}

export interface PipesData extends CommonData {
  family: "pipes";
  grid: string;
  kind: "network" | "drains" | "inlet-outlet" | "loops";
  wrap: boolean;
  /** Water may run out anywhere. */
  leaks?: true;
  width: number;
  height: number;
  cells: PipesCell[];
  bigs: number[][];
  blocks: number[][];
  /** By cell, the clockwise turns that solve it. */
  solution: number[];
}

/** Sides run clockwise, and a set of them is bits. */
export interface PipesCell {
  corners: [x: number, y: number][];
  next: number[];
  back: number[];
  start: number;
  solution: number;
  /** Of a piece with several channels, the sides of each. */
  channels?: number[];
  solution_channels?: number[];
  walls?: number;
  pump?: true;
  drain?: true;
  locked?: true;
}

/** A rectangle of cells, inclusive. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Goal {
  area: Area | null;
  min: number;
  max: number | null;
}

export interface PlankData extends CommonData {
  slots: { number: number; areas: Area[] }[];
  place: number;
  goal?: Goal[];
  /** Slots by their numbers, from 1. */
  solution?: number[];
}

export interface CaveData extends PlankData {
  family: "cave";
  source: [x: number, y: number];
  grains: number | null;
  lowest_row: number;
  floor: number | null;
  rocks: Area[];
}

export interface SandData extends PlankData {
  family: "sand";
  width: number;
  height: number;
  /** Rows of units of sand, with -1 for a wall. */
  cells: number[][];
  unit: number;
  stencil: { width: number; height: number };
  smoothing: number;
  rules: {
    when: { dx: number; dy: number; is: "present" | "absent" | "sand" | "open" }[];
    add: { dx: number; dy: number; amount: number; needs_heads: boolean }[];
  }[];
  steps: number;
  seed: { high: number; low: number };
}

export interface Ball {
  row: number;
  column: number;
  /** 1 to 6: red, blue, green, yellow, purple, cyan. */
  colour: number;
}

export interface HexData extends CommonData {
  family: "hex";
  width: number;
  height: number;
  connect: number;
  shapes: string[];
  ties: "random" | "left" | "right";
  turns: { row: number; column: number }[][];
  balls: Ball[];
  queue: number[][];
  goal?: { clear: number[]; chain: number; shapes: string[] };
  solution?: { column: number; turn: number }[];
}

// Playing

export type Move =
  | { kind: "turn" | "aim" | "drop"; place: number; turn: number }
  | { kind: "mark-joined" | "mark-apart" | "unmark-edge"; place: number; turn: number }
  | { kind: "mark" | "unmark" | "fill" | "empty"; place: number }
  | { kind: "pour" | "undo" | "restart" | "checkpoint" | "return" };

export type Judgement = { wins: true } | { wins: false; fault: string };

export interface GameOptions extends Budgeted, ByLegend {
  /** For games of chance. */
  seed?: number;
}

/** While a game is moving, it wants a tick every 40 milliseconds. */
export type GameStatus = "waiting" | "moving" | "won" | "lost";

/** Caves and sand share a state. docs/games.md describes each field. */
export type GameState = PipesState | PlankState | HexState;

export interface CommonState {
  status: GameStatus;
  can_undo: boolean;
  has_checkpoint: boolean;
}

export interface PipesState extends CommonState {
  task: string;
  pieces: number[];
  leaks: number[];
  wet: number[];
  marked: number[];
  channels: { cell: number; sums: number[]; wet: number }[];
  joined: number[];
  apart: number[];
}

export interface PlankState extends CommonState {
  pour: "waiting" | "running" | "ended" | "failed";
  filled: number[];
  goals: { count: number; met: boolean }[];
  window: Area;
  rows: string[];
  /** The goal, the physics and any limit on grains, in words. */
  task: string;
  material: "sand" | "water";
  grains_left: number | null;
  /** Whether the bottom of `window` holds sand in. */
  floor: boolean;
  /** The cells that hold more than one unit. */
  silos: { x: number; y: number; amount: number }[];
}

export interface HexState extends CommonState {
  task: string;
  aim: { column: number; turn: number };
  balls: Ball[];
  held: Ball[];
  landing: (Ball & { certain: boolean })[];
  clearing: Ball[];
  rolled: [] | [from: Ball, to: Ball];
  queue: number[][];
  chain: number;
  score: number;
}

export interface Step {
  technique: string;
  cells: (number | [number, number])[];
  text: string;
  [key: string]: unknown;
}

export interface Hint extends Step {
  /** The move that takes the step, or mends the mistake. */
  play: Move | null;
  /** Pipes: the sides of the first cell that the reason is about. */
  sides?: number;
  /** Planks: the slot, from 1, and as an index into `goal`, the one that the text calls marked. */
  slot?: number;
  cups?: number[];
  /** Planks: the cells that the sand runs through, now and after the move. */
  stream?: [x: number, y: number][];
  new_stream?: [x: number, y: number][];
  /** Hex: the balls that the reason is about. */
  targets?: [row: number, column: number][];
}

export interface Game {
  readonly status: GameStatus;
  /** A move that the rules refuse throws, with the reason in words for the player. */
  move(move: Move): void;
  undo(): void;
  restart(): void;
  /** Runs the animation on. `Infinity` skips to its end. */
  tick(ticks?: number): void;
  state(): GameState;
  hint(): Hint;
  /** Releases the game's memory now, and not when JavaScript collects it. */
  free(): void;
}
