// One level in play: the buttons and words around its board, and the counts of its play.
import type { Game, GameState, Level, Move } from "lvlkit";
import type { KeyHelp } from "../board";
import { clockTime, counted, find, make, makeButton } from "../dom";
import { Driver, type Onlooker } from "../driver";
import type { Engine } from "../engine";
import { goTo } from "./address";
import { Clock } from "./clock";
import { nameOf } from "./list";
import { isLogOpen } from "./log";
import { type Panel, showPanel, takeFocus } from "./panel";
import { type Play, changeProgress, isProgressAtRisk, progressOn } from "./progress";

const COUNTS: Partial<Record<Move["kind"], "moves" | "undos" | "restarts">> = {
  turn: "moves",
  fill: "moves",
  empty: "moves",
  pour: "moves",
  drop: "moves",
  undo: "undos",
  restart: "restarts",
};

const SHORTCUTS: Record<string, string> = { u: "undo", r: "restart", h: "hint", "?": "show-keys" };
const COMMON_KEYS: KeyHelp[] = [
  ["U, Ctrl+Z", "Undo"],
  ["R", "Restart"],
  ["H", "Hint"],
];

/** Where the player can go when a level ends. */
export interface Onward {
  next: Level | undefined;
  hasList: boolean;
  /** Opens this level again, as it is stored. */
  reopen: () => void;
}

export class Session implements Onlooker {
  private readonly fingerprint: string;
  private readonly canvas = find("board") as HTMLCanvasElement;
  private readonly driver: Driver;
  private readonly clock: Clock;
  private readonly life = new AbortController();
  /** All that leads to the present position, undoing too. */
  private readonly moves: Move[] = [];
  private panel: Panel["kind"] | undefined;

  constructor(
    readonly level: Level,
    engine: Engine,
    private readonly onward: Onward,
  ) {
    const { data, game } = engine.open(level);
    const { signal } = this.life;
    this.fingerprint = data.fingerprint;
    this.clock = new Clock(this.canvas, () => !this.panel && !isLogOpen(), signal);
    this.resume(game);
    this.driver = new Driver(data, game, this.canvas, this, signal);
    this.layDesk();
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("pagehide", () => this.count(), { signal });
    document.addEventListener("visibilitychange", () => this.count(), { signal });
    showPanel(undefined);
    takeFocus(this.canvas);
    this.driver.show();
    if (level.intro && this.moves.length === 0 && !this.panel) this.introduce(level.intro);
  }

  /** Whether another tab has played on since. */
  get isOutdated(): boolean {
    return JSON.stringify(progressOn(this.level)?.position ?? []) !== JSON.stringify(this.moves);
  }

  /** Time in an outdated session is no play, and the other tab may still be writing. */
  close(): void {
    if (!this.isOutdated) this.count();
    this.life.abort();
  }

  /** Stores the time, any other change to the counts, which end with the first win, and a position. */
  count(change?: (play: Play) => void, position?: Move[]): Play {
    const seconds = this.clock.take();
    return changeProgress(this.level, this.fingerprint, (progress) => {
      const { play } = progress;
      progress.position = position ?? progress.position;
      if (play.outcome === "won") return;
      play.seconds += seconds;
      change?.(play);
    }).play;
  }

  notice(state: GameState, move: Move | undefined): void {
    const changes = move !== undefined && move.kind !== "aim";
    if (changes) this.record(move);
    find("summary").textContent = this.driver.board.summary();
    find("undo").ariaDisabled = String(!state.can_undo);
    find("undo").classList.toggle("hinted", this.driver.hint?.play?.kind === "undo");
    find("at-risk").hidden = !isProgressAtRisk();
    if (state.status === "won") this.win();
    else if (state.status === "lost") this.lose();
    else if (changes) this.setPanel(undefined);
  }

  say(words: string, kind: string): void {
    const message = find("message");
    message.className = kind;
    if (message.textContent !== words) message.textContent = words;
  }

  speak(words: string): void {
    find("spoken").textContent = words;
  }

  /** A stored position that no longer plays is dropped from where it goes wrong. */
  private resume(game: Game): void {
    for (const move of progressOn(this.level)?.position ?? []) {
      try {
        game.move(move);
      } catch {
        break;
      }
      this.moves.push(move);
    }
    game.tick(Infinity);
    this.count(undefined, this.moves);
  }

  private layDesk(): void {
    find("task").textContent = this.driver.board.task();
    find("own-buttons").replaceChildren(...this.driver.board.buttons());
    find("zoom").replaceChildren(this.driver.stage.zoomButtons);
    find("keys").replaceChildren(
      ...[...this.driver.board.keys, ...COMMON_KEYS].flatMap(([keys, meaning]) => [
        make("dt", "", keys),
        make("dd", "", meaning),
      ]),
    );
    find("undo").onclick = () => this.driver.play({ kind: "undo" });
    find("restart").onclick = () => this.driver.play({ kind: "restart" });
    find("hint").onclick = () => void this.askForHint();
    find("give-up").onclick = () => this.giveUp();
    // After a click on a button, Space is for the board again.
    find("desk").onclick = ({ detail }) => {
      if (detail > 0 && !this.panel) takeFocus(this.canvas);
    };
  }

  /** A pour lasts only until the next move. */
  private record(move: Move): void {
    if (this.moves.at(-1)?.kind === "pour") this.moves.pop();
    this.moves.push(move);
    const counter = COUNTS[move.kind];
    this.count((play) => counter && play[counter]++, this.moves);
  }

  private async askForHint(): Promise<void> {
    if (this.panel === "intro") this.setPanel(undefined);
    if (!this.panel) takeFocus(this.canvas);
    if (await this.driver.askForHint()) this.count((play) => play.hints++);
  }

  private setPanel(panel: Panel | undefined): void {
    const hadPanel = this.panel !== undefined;
    this.panel = panel?.kind;
    this.driver.isHalted = panel !== undefined && panel.kind !== "intro";
    showPanel(panel);
    this.clock.look();
    if (hadPanel && !panel) takeFocus(this.canvas);
  }

  private onwardButtons(): HTMLElement[] {
    const { next, hasList } = this.onward;
    if (next) return [makeButton("Next level", () => goTo(next))];
    return hasList ? [makeButton("All levels", () => goTo())] : [];
  }

  private introduce(words: string): void {
    const buttons = [makeButton("Play", () => this.setPanel(undefined))];
    this.setPanel({ kind: "intro", title: nameOf(this.level), words, buttons });
  }

  private win(): void {
    let lead = "Your first win took ";
    const { moves, seconds, hints } = this.count((play) => {
      play.outcome = "won";
      lead = "";
    });
    const help = hints > 0 ? counted(hints, "hint") : "no hints";
    const words = `${lead}${counted(moves, "move")} in ${clockTime(seconds)}, with ${help}.`;
    const again = makeButton("Play again", () => {
      this.count(undefined, []);
      this.onward.reopen();
    });
    const buttons = [...this.onwardButtons(), again];
    this.setPanel({ kind: "won", title: "Solved!", words, buttons });
  }

  private lose(): void {
    const buttons = [
      makeButton("Undo", () => this.driver.play({ kind: "undo" })),
      makeButton("Restart", () => this.driver.play({ kind: "restart" })),
    ];
    const words = this.driver.board.news?.() ?? "";
    this.setPanel({ kind: "lost", title: "Not this time", words, buttons });
  }

  private giveUp(): void {
    this.count((play) => (play.outcome = "gave-up"));
    const buttons = [
      ...this.onwardButtons(),
      makeButton("Keep trying", () => this.setPanel(undefined)),
    ];
    const words = "It will be here as you left it.";
    this.setPanel({ kind: "gave-up", title: "Given up", words, buttons });
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.altKey || pressesButton || isLogOpen()) return;
    if (isCommand && (key !== "z" || event.shiftKey)) return;
    const shortcut = isCommand ? "undo" : SHORTCUTS[key];
    if (shortcut) find(shortcut).click();
    else if (this.driver.press(key)) {
      if (!this.panel) takeFocus(this.canvas);
    } else return;
    event.preventDefault();
  }
}
