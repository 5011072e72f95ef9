// Playing the level in place, as a player will meet it.
import type { GameState } from "lvlkit";
import type { LevelText, Studio } from "lvlkit-studio";
import { find } from "../dom";
import { Driver, type Onlooker } from "../driver";
import { HINT_BUDGET } from "../engine";

export class Trial implements Onlooker {
  private readonly life = new AbortController();
  private readonly driver: Driver;

  /** Throws if the level is invalid. It need not have a solution. */
  constructor(studio: Studio, level: LevelText) {
    const game = studio.game(level, { budget: HINT_BUDGET });
    const canvas = find("trial-board") as HTMLCanvasElement;
    const driver = new Driver(studio.view(level).data, game, canvas, this, this.life.signal);
    this.driver = driver;
    find("trial-task").textContent = driver.board.task();
    find("trial-moves").replaceChildren(...driver.board.buttons());
    find("trial-zoom").replaceChildren(driver.stage.zoomButtons);
    find("trial-undo").onclick = () => driver.play({ kind: "undo" });
    find("trial-restart").onclick = () => driver.play({ kind: "restart" });
    find("trial-hint").onclick = () => driver.askForHint();
    driver.show();
  }

  close(): void {
    this.life.abort();
  }

  press(key: string): boolean {
    const id = { "Control+z": "undo", u: "undo", r: "restart", h: "hint" }[key];
    if (id) find(`trial-${id}`).click();
    return id !== undefined || this.driver.press(key);
  }

  notice({ status }: GameState): void {
    const ending = { won: "Solved!", lost: "Lost.", waiting: "", moving: "" }[status];
    this.driver.isHalted = ending !== "";
    find("trial-summary").textContent = ending || this.driver.board.summary();
    find("trial-summary").className = status;
  }

  say(words: string, kind: string): void {
    Object.assign(find("trial-message"), { textContent: words, className: kind });
  }

  speak(words: string): void {
    find("spoken").textContent = words;
  }
}
