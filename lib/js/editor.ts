// The entry of the editor's module. studio.d.ts says what it offers, and studio.c is the other side.
import type { Family, Level, PipesCell, PipesData, PlankState } from "./lvlkit.js";
import { Held, LvlError, Module } from "./module.js";
import type * as Api from "./studio.js";
import { Toolkit, asFlags } from "./toolkit.js";

export { LvlError };

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** The module knows only UTF-8, and keeps a byte order mark as a character. */
function encodingOf(file: Uint8Array | string): Encoding {
  if (file[0] === 0xff && file[1] === 0xfe) return "utf-16le";
  return file[0] === 0xfe && file[1] === 0xff ? "utf-16be" : "utf-8";
}

function decode(file: Uint8Array | string): Uint8Array | string {
  if (typeof file === "string" || encodingOf(file) === "utf-8") return file;
  try {
    return new TextDecoder(encodingOf(file), { fatal: true, ignoreBOM: true }).decode(file);
  } catch {
    throw new LvlError("the file starts as UTF-16, but holds a broken character");
  }
}

/** A file that was written afresh has lost its mark, and stays UTF-8. */
function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8" || !text.startsWith("\ufeff")) return new TextEncoder().encode(text);
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++)
    units.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}

/** The module leaves out the lists that a family has no use for. */
function withPlaces<Item extends object>(item: Item): Item & Api.Places {
  return { cells: [], slots: [], goals: [], moves: [], ...item };
}

/** An edit as `lvl-repair --json` gives it. */
interface ReportedEdit {
  edit: string;
  words: string;
  cell?: number;
  x?: number;
  y?: number;
  row?: number;
  column?: number;
  slot?: number;
  goal?: number;
  triple?: number;
  /** Such as "3,8 -> 5,9". */
  area?: string;
}

function cellsOf({ cell, x, y, row, column, area, slot, goal }: ReportedEdit): Api.Cell[] {
  if (cell !== undefined) return [cell];
  if (x !== undefined && y !== undefined) return [[x, y]];
  if (row !== undefined && column !== undefined) return [[row, column]];
  if (!area || slot !== undefined || goal !== undefined) return [];
  const [left = 0, top = 0, right = left, bottom = top] = area.split(/,|->/).map(Number);
  const width = right - left + 1;
  const length = width * (bottom - top + 1);
  return Array.from({ length }, (_, i) => [left + (i % width), top + Math.floor(i / width)]);
}

function placedEdit(reported: ReportedEdit): Api.Proposal["edits"][number] {
  const { edit, words, slot, goal, triple } = reported;
  const listOf = (item?: number): number[] => (item === undefined ? [] : [item]);
  const [slots, goals, moves] = [listOf(slot), listOf(goal), listOf(triple)];
  return { edit, words, cells: cellsOf(reported), slots, goals, moves };
}

class ModulePlayground implements Api.Playground {
  private readonly module: Module;
  private readonly levelText: () => string;
  private game: Held;

  constructor(module: Module, levelText: () => string) {
    this.module = module;
    this.levelText = levelText;
    this.game = this.start();
  }

  tick(ticks = 1): void {
    this.game.ask("run", { ticks });
  }

  state(): PlankState {
    return JSON.parse(this.game.ask("state")) as PlankState;
  }

  follow(edit?: Api.Edit): void {
    if (edit && this.game.ask("follow", edit, this.levelText()) === "followed") return;
    const fresh = this.start();
    this.game.free();
    this.game = fresh;
  }

  free(): void {
    this.game.free();
  }

  private start(): Held {
    const call = this.module.start("playground", this.levelText(), {});
    return new Held(this.module, call, "playground");
  }
}

interface ModuleSaving {
  text: string;
  why: string | null;
  keepsFormat: boolean;
}

class ModuleEditor implements Api.Editor {
  private readonly module: Module;
  private readonly held: Held;
  private readonly encoding: Encoding;
  /** The cells' shapes and neighbours in the latest view, which the module need not send again. */
  private ground = { number: 0, cells: [] as PipesCell[] };

  constructor(module: Module, file: Uint8Array | string, options: object) {
    this.module = module;
    this.encoding = encodingOf(file);
    this.held = new Held(module, module.start("open", decode(file), options), "editor");
  }

  apply(edit: Api.Edit, { joins = false } = {}): Api.Outcome {
    return JSON.parse(this.held.ask("apply", { ...edit, joins })) as Api.Outcome;
  }

  undo(): Api.Outcome {
    return JSON.parse(this.held.ask("undo")) as Api.Outcome;
  }

  redo(): Api.Outcome {
    return JSON.parse(this.held.ask("redo")) as Api.Outcome;
  }

  outline(): Api.Outline {
    return JSON.parse(this.held.ask("outline")) as Api.Outline;
  }

  view(level: number, options: Api.ViewOptions = {}): Api.View {
    const known = this.ground;
    const text = this.held.ask("view", { ...options, level, ground: known.number });
    const { ground, ...view } = JSON.parse(text) as Api.View & { ground: number };
    const cells = ground === 0 ? [] : (view.data as PipesData).cells;
    if (ground !== known.number) this.ground = { number: ground, cells };
    else
      cells.forEach((cell, index) => {
        const { corners, next, back } = known.cells[index] ?? cell;
        [cell.corners, cell.next, cell.back] = [corners, next, back];
      });
    return view;
  }

  text(level: number, { bare = false } = {}): Api.LevelText {
    return this.held.ask("text", { level, bare }).trimEnd();
  }

  pack(): string {
    return this.held.ask("pack");
  }

  pageLevels(): string {
    return this.module.ask("publish", this.pack(), {});
  }

  playground(level: number): Api.Playground {
    return new ModulePlayground(this.module, () => this.text(level));
  }

  save(): Api.Saved {
    const { text, why, keepsFormat } = JSON.parse(this.held.ask("save")) as ModuleSaving;
    const reasons = [why, ...this.module.warnings.map((warning) => warning.message)];
    const { name } = this.outline();
    const bytes = encode(text, this.encoding);
    if (why === null) return { name, bytes, whyElsewhere: null };
    return {
      name: name.replace(/(\.[^./]*)?$/, keepsFormat ? ".edited$&" : ".edited.yaml"),
      bytes,
      whyElsewhere: `This is a new file, since ${reasons.join(": ")}.`,
    };
  }

  markSaved(): void {
    this.held.ask("mark-saved");
  }

  changes(): string {
    return this.held.ask("changes");
  }

  free(): void {
    this.held.free();
  }
}

class ModuleStudio extends Toolkit implements Api.Studio {
  open(file: Uint8Array | string, options: Api.OpenOptions = {}): Api.Editor {
    const settings = asFlags(options.settings ?? {});
    return new ModuleEditor(this.module, file, { ...options, settings });
  }

  create(options: Pick<Api.OpenOptions, "name" | "changes"> = {}): Api.Editor {
    return this.open("lvlkit: 1\nlevels: []\n", { name: "levels.yaml", ...options });
  }

  view(level: Api.LevelText, options: Api.ViewOptions = {}): Api.View {
    return JSON.parse(this.module.ask("view", level, options)) as Api.View;
  }

  analyse(level: Api.LevelText, { thorough, budget }: Api.AnalyseOptions = {}): Api.Analysis {
    const options = { grades: Boolean(thorough), lints: thorough === true, budget };
    const found = JSON.parse(this.module.ask("analyse", level, options)) as Api.Analysis;
    const difference = found.difference && withPlaces(found.difference);
    return { ...found, difference, notes: found.notes.map(withPlaces) };
  }

  proposeRepair(level: Api.LevelText, options: Api.ProposalOptions = {}): Api.Proposal {
    const found = JSON.parse(this.module.ask("propose", level, options)) as Omit<
      Api.Proposal,
      "edits"
    > & { edits: ReportedEdit[] };
    return { ...found, edits: found.edits.map(placedEdit) };
  }

  fill(level: Api.LevelText, options: Api.FillOptions): Api.LevelText {
    return this.module.ask("fill", level, options).trimEnd();
  }

  drawAgain(level: Api.LevelText, options: Api.Chance): Api.LevelText {
    return this.module.ask("draw-again", level, options).trimEnd();
  }

  generatorFields(family: Family): Api.Field[] {
    return JSON.parse(this.module.ask("fields", "", { family })) as Api.Field[];
  }

  makeLevels(
    family: Family,
    values: Record<string, Api.Value>,
    options: Api.MakeOptions,
  ): Api.LevelText[] {
    const { levels } = this.generate({ ...values, ...options, family });
    return levels.map((level: Level) => JSON.stringify(level));
  }
}

export const loadStudio: typeof Api.loadStudio = async (code) =>
  new ModuleStudio(await Module.load(code));
