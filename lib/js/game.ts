// A game in progress, which lives in the module's memory.
import type { Game, GameState, GameStatus, Hint, Move, Step } from "./lvlkit.js";
import { Held, type Module } from "./module.js";

const ALL_TICKS = 2 ** 32 - 1;

export class ModuleGame extends Held implements Game {
  constructor(module: Module, level: string, options: object) {
    super(module, module.start("start", level, options), "game");
  }

  get status(): GameStatus {
    return this.ask("status") as GameStatus;
  }

  move(move: Move): void {
    this.ask("move", move);
  }

  undo(): void {
    this.move({ kind: "undo" });
  }

  restart(): void {
    this.move({ kind: "restart" });
  }

  tick(ticks = 1): void {
    this.ask("tick", { ticks: Math.min(ticks, ALL_TICKS) });
  }

  state(): GameState {
    return JSON.parse(this.ask("state")) as GameState;
  }

  hint(): Hint {
    const [moveLine = "", stepLine = ""] = this.ask("hint").split("\n");
    const move = JSON.parse(moveLine) as Move | { kind: "none" };
    return { ...(JSON.parse(stepLine) as Step), play: move.kind === "none" ? null : move };
  }
}
