// One level in play: it passes moves to the game, runs its animation, and keeps the play's counts.
import type { Game, Level, Move } from "lvlkit";
import type { Board, Host } from "../board";
import { clockTime, counted, find, makeButton, reducedMotion, sentence, touchScreen } from "../dom";
import { type Engine, TICK_MILLISECONDS } from "../engine";
import { boardFor } from "../families";
import type { Point } from "../geometry";
import { goTo } from "./list";
import { isLogOpen } from "./log";
import { type Progress, beginProgress, saveProgress } from "./progress";
import { Stage } from "../stage";

const CLOCK_MILLISECONDS = 1000;
/** A longer gap between two looks at the clock means that the device slept. */
const LONGEST_GAP_SECONDS = 5;

/** Where the player can go when a level ends. */
export interface Onward {
  next: Level | undefined;
  hasList: boolean;
}

export class Session implements Host {
  private readonly game: Game;
  private readonly board: Board;
  private readonly stage: Stage;
  private readonly progress: Progress;
  /** The steps that undoing would take back. A win is not kept, so that the level opens afresh. */
  private readonly moves: Move[];
  private readonly life = new AbortController();
  private readonly clock = window.setInterval(() => this.countTime(), CLOCK_MILLISECONDS);
  private lastLook = performance.now();
  private tickTimer = 0;
  private isOver = false;

  constructor(
    readonly level: Level,
    engine: Engine,
    private readonly onward: Onward,
  ) {
    const { data, game } = engine.open(level);
    this.game = game;
    this.progress = beginProgress(level, data.fingerprint);
    this.moves = this.progress.position;
    this.resume();
    this.board = boardFor(data, game.state(), this);
    find("task").textContent = this.board.task();
    find("own-buttons").replaceChildren(...this.board.buttons());
    find("undo").onclick = () => this.play({ kind: "undo" });
    find("restart").onclick = () => this.play({ kind: "restart" });
    find("hint").onclick = () => this.hint();
    find("give-up").onclick = () => this.giveUp();
    const { signal } = this.life;
    addEventListener("keydown", (event) => this.press(event), { signal });
    document.addEventListener("visibilitychange", () => this.save(), { signal });
    this.stage = new Stage(find("board") as HTMLCanvasElement, this.board, signal);
    find("zoom").replaceChildren(this.stage.zoomButtons);
    this.show();
  }

  close(): void {
    this.save();
    this.life.abort();
    clearInterval(this.clock);
    clearTimeout(this.tickTimer);
    this.game.free();
  }

  play(move: Move): void {
    const leadsOn = move.kind === "undo" || move.kind === "restart";
    if (this.isOver && !leadsOn) return;
    try {
      this.game.move(move);
    } catch (refusal) {
      this.say(sentence(refusal), "news");
      return;
    }
    if (move.kind !== "aim") {
      this.record(move);
      this.board.highlight(undefined);
    }
    if (reducedMotion.matches) this.game.tick(Infinity);
    this.show(move);
  }

  redraw(): void {
    this.stage.redraw();
  }

  pointAt(place: Point, words: string): void {
    this.stage.reveal(place);
    find("spoken").textContent = words;
  }

  /** A stored position that no longer plays is dropped from where it goes wrong. */
  private resume(): void {
    for (const [index, move] of this.moves.entries()) {
      try {
        this.game.move(move);
      } catch {
        this.moves.length = index;
      }
    }
    this.game.tick(Infinity);
  }

  private get isCounting(): boolean {
    return this.progress.play.outcome !== "won";
  }

  private countTime(): void {
    const now = performance.now();
    const seconds = Math.min((now - this.lastLook) / 1000, LONGEST_GAP_SECONDS);
    if (this.isCounting && !this.isOver && !document.hidden && !isLogOpen())
      this.progress.play.seconds += seconds;
    this.lastLook = now;
  }

  private save(): void {
    this.countTime();
    saveProgress(this.level);
  }

  private record(move: Move): void {
    const { play } = this.progress;
    if (move.kind === "undo") this.moves.pop();
    else if (move.kind !== "pour") this.moves.push(move);
    this.progress.position = this.moves;
    if (this.isCounting) {
      if (move.kind === "undo") play.undos++;
      else if (move.kind === "restart") play.restarts++;
      else if (move.kind !== "mark" && move.kind !== "unmark") play.moves++;
    }
    this.save();
  }

  private say(words: string, kind: "" | "news" | "hint"): void {
    const message = find("message");
    message.className = kind;
    if (message.textContent !== words) message.textContent = words;
  }

  private show(move?: Move): void {
    const state = this.game.state();
    this.board.update(state, move, performance.now());
    this.stage.redraw();
    find("summary").textContent = this.board.summary();
    this.stage.canvas.ariaBusy = String(state.status === "moving");
    find("undo").ariaDisabled = String(!state.can_undo);
    const news = this.board.news?.();
    if (move?.kind !== "aim")
      this.say(news ?? this.board.controls(touchScreen.matches), news ? "news" : "");

    clearTimeout(this.tickTimer);
    if (state.status === "moving")
      this.tickTimer = window.setTimeout(() => this.tick(), TICK_MILLISECONDS);
    if (state.status === "won") this.win();
    else if (state.status === "lost") this.lose();
    else this.showEnding();
  }

  private tick(): void {
    this.game.tick(1);
    this.show();
  }

  /** The search blocks the page, so it waits until "Thinking" has been painted. */
  private hint(): void {
    if (this.isOver) return;
    this.say("Thinking…", "hint");
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (this.life.signal.aborted) return;
        const step = this.game.hint();
        this.show();
        this.board.highlight(step);
        this.say(step.text, "hint");
        if (this.isCounting) this.progress.play.hints++;
        this.save();
      }),
    );
  }

  private onwardButtons(): HTMLElement[] {
    const { next, hasList } = this.onward;
    if (next) return [makeButton("Next level", () => goTo(next))];
    return hasList ? [makeButton("All levels", () => goTo())] : [];
  }

  private win(): void {
    const { play } = this.progress;
    this.countTime();
    const hints = play.hints > 0 ? counted(play.hints, "hint") : "no hints";
    const effort = `${counted(play.moves, "move")} in ${clockTime(play.seconds)}, with ${hints}.`;
    const words = this.isCounting ? effort : "You have solved this one before.";
    play.outcome = "won";
    this.progress.position = [];
    this.save();
    const again = makeButton("Play again", () => this.play({ kind: "restart" }));
    this.showEnding("Solved!", words, [...this.onwardButtons(), again], "won");
  }

  private lose(): void {
    this.showEnding("Not this time", this.board.news?.() ?? "", [
      makeButton("Undo", () => this.play({ kind: "undo" })),
      makeButton("Restart", () => this.play({ kind: "restart" })),
    ]);
  }

  private giveUp(): void {
    clearTimeout(this.tickTimer);
    if (this.isCounting) this.progress.play.outcome = "gave-up";
    this.save();
    const stay = makeButton("Keep trying", () => this.show());
    this.showEnding("Given up", "It will be here as you left it.", [...this.onwardButtons(), stay]);
  }

  /** The first button is the main one. With no title, play goes on. */
  private showEnding(title = "", words = "", buttons: HTMLElement[] = [], tone = ""): void {
    const wasOver = this.isOver;
    this.isOver = title !== "";
    find("desk").inert = this.isOver;
    Object.assign(find("ending"), { hidden: !this.isOver, className: tone });
    if (wasOver && !this.isOver) this.stage.canvas.focus({ preventScroll: true });
    if (!this.isOver) return;
    find("ending-title").textContent = title;
    find("ending-text").textContent = words;
    find("spoken").textContent = `${title} ${words}`;
    find("ending-buttons").replaceChildren(...buttons);
    buttons[0]?.classList.add("main");
    buttons[0]?.focus({ preventScroll: true });
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
    if (event.ctrlKey || event.metaKey || event.altKey || pressesButton || isLogOpen()) return;
    const shortcut = { u: "undo", r: "restart", h: "hint" }[key];
    if (shortcut) find(shortcut).click();
    else if (this.stage.press(key) || (!this.isOver && this.board.press(key))) {
      if (!this.isOver) this.stage.canvas.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  }
}
