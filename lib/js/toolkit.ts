// JavaScript's values in and out of the module. lvlkit.d.ts says what it offers.
import { ModuleGame } from "./game.js";
import type * as Api from "./lvlkit.js";
import { LvlError, type Module } from "./module.js";

const KEYS_OF_ANY_LEVEL = [
  "id",
  "title",
  "family",
  "expect",
  "solution",
  "difficulty",
  "origin",
  "meta",
];

function isData(item: unknown): boolean {
  return item instanceof Object && ("fingerprint" in item || "lvlkit-data" in item);
}

function asText(input: Api.Input): string {
  if (typeof input === "string") return input;
  if ([input].flat().some(isData)) {
    const message =
      "this is data for a game, which is only written; pass the pack that it was made from, or one of that pack's levels";
    throw new LvlError(message, [{ severity: "error", code: "unknown-format", message }]);
  }
  return JSON.stringify(Array.isArray(input) ? { lvlkit: 1, levels: input } : input);
}

/** Options go by their flags' names, so `maxTechnique` is `max-technique`. */
export function asFlags(options: object): Record<string, unknown> {
  const flagName = (key: string): string =>
    key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [flagName(key), value]));
}

/** The module takes a legend as text. */
function withLegendText(options: { legend?: unknown }): object {
  const { legend } = options;
  return legend instanceof Object ? { ...options, legend: JSON.stringify(legend) } : options;
}

function parseLines<Line>(text: string): Line[] {
  const lines = text.split("\n").filter((line) => line !== "");
  return lines.map((line) => JSON.parse(line) as Line);
}

function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

function isRecipe(request: Api.Request | Api.Recipe | string): request is Api.Recipe | string {
  return typeof request === "string" || "lvlkit-recipe" in request;
}

export class Toolkit implements Api.Lvlkit {
  protected readonly module: Module;

  constructor(module: Module) {
    this.module = module;
  }

  get warnings(): Api.Diagnostic[] {
    return this.module.warnings;
  }

  get memoryBytes(): number {
    return this.module.memoryBytes;
  }

  generate(request: Api.Request | Api.Recipe | string, options: Api.RecipeOptions = {}): Api.Pack {
    if (isRecipe(request)) {
      const text = typeof request === "string" ? request : JSON.stringify(request);
      const seeding = {
        seed: options.seed ?? freshSeed(),
        overridesSeed: options.seed !== undefined,
      };
      return JSON.parse(this.ask("generate", text, { ...options, ...seeding })) as Api.Pack;
    }
    const { seed = freshSeed(), budget, generator, legend, ...section } = request;
    const recipe = {
      "lvlkit-recipe": 3,
      generators: { [request.family]: generator },
      sections: [asFlags({ ...section, ...this.filesAsValues(request) })],
    };
    const asked = { request: recipe, seed, budget, legend };
    return JSON.parse(this.ask("generate", "", asked)) as Api.Pack;
  }

  read(text: string, options: Api.ReadOptions = {}): Api.Pack {
    return JSON.parse(this.convert(text, { ...options, to: "json" })) as Api.Pack;
  }

  convert(input: Api.Input, options: Api.ConvertOptions): string {
    const { to, from, select, legend, ...settings } = options;
    return this.ask("convert", input, { to, from, select, legend, settings: asFlags(settings) });
  }

  verify(input: Api.Input, options: Api.VerifyOptions = {}): Api.Report[] {
    return parseLines(this.ask("verify", input, options));
  }

  solve(input: Api.Input, options: Api.SolveOptions = {}): Api.SolveReport[] {
    return parseLines(this.ask("solve", input, options));
  }

  repair(input: Api.Input, options: Api.RepairOptions = {}): Api.RepairReport[] {
    return parseLines(this.ask("repair", input, options));
  }

  data(input: Api.Input): Api.PackData {
    return JSON.parse(this.convert(input, { to: "data" })) as Api.PackData;
  }

  render(input: Api.Input, options: Api.RenderOptions = {}): string {
    const palette = options.palette && JSON.stringify(options.palette);
    return this.ask("render", input, { ...options, palette });
  }

  judge(level: Api.Input, moves: Api.Move[]): Api.Judgement {
    const fault = this.ask("judge", level, { moves });
    return fault === "" ? { wins: true } : { wins: false, fault };
  }

  game(level: Api.Input, options: Api.GameOptions = {}): Api.Game {
    return new ModuleGame(this.module, asText(level), withLegendText(options));
  }

  private ask(name: string, input: Api.Input, options: object): string {
    return this.module.ask(name, asText(input), asFlags(withLegendText(options)));
  }

  /** Where the tools take a file's name, the package takes its text, and a recipe its content. */
  private filesAsValues({ family, shape, base }: Api.Request): object {
    const rowsOf = (text: string): string[] => text.replace(/\r?\n$/, "").split(/\r?\n/);
    const values: Record<string, unknown> = {};
    if (typeof shape === "string" && shape.includes("\n")) values["shape"] = rowsOf(shape);
    if (base === undefined || Array.isArray(base)) return values;
    if (typeof base === "string" && family === "pipes") return { ...values, base: rowsOf(base) };
    const level = typeof base === "string" ? this.read(base).levels[0] : base;
    const ownKeys = Object.entries(level).filter(([key]) => !KEYS_OF_ANY_LEVEL.includes(key));
    return { ...values, base: Object.fromEntries(ownKeys) };
  }
}
