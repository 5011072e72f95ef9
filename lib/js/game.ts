// A game in progress, which lives in the module's memory.
import type { Game, GameState, GameStatus, Hint, Move, Step } from "./lvlkit.js";
import { LvlError, type Module } from "./module.js";

const ALL_TICKS = 2 ** 32 - 1;

// A game that is dropped without `free` is freed when JavaScript collects it.
const forgotten = new FinalizationRegistry<() => void>((release) => {
  release();
});

export class ModuleGame implements Game {
  private readonly module: Module;
  private call: number;

  constructor(module: Module, level: string, options: object) {
    this.module = module;
    this.call = module.start("start", level, options);
    forgotten.register(this, module.end.bind(module, this.call), this);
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

  free(): void {
    if (this.call === 0) return;
    forgotten.unregister(this);
    this.module.end(this.call);
    this.call = 0;
  }

  private ask(name: string, options: object = {}): string {
    if (this.call === 0) throw new LvlError("the game has been freed");
    return this.module.ask(name, "", options, this.call);
  }
}
