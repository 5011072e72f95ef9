// A game on a stage: it passes the board's moves to the game, runs the animation, and keeps a hint
// until it is done.
import type { Game, GameState, Hint, LevelData, Move } from "lvlkit";
import type { Board, Host } from "./board";
import { reducedMotion, sentence, touchScreen } from "./dom";
import { actOnce } from "./double_taps";
import { TICK_MILLISECONDS } from "./engine";
import { boardFor } from "./families";
import type { Point } from "./geometry";
import { Stage } from "./stage";

/** Moves that nobody means to make twice in a moment. */
const SINGLE_MOVES: Move["kind"][] = ["pour", "drop", "restart", "return"];

export interface Onlooker {
  /** After each move, tick and hint. */
  notice(state: GameState, move: Move | undefined): void;
  say(words: string, kind: "controls" | "news" | "hint"): void;
  /** For a screen reader. */
  speak(words: string): void;
}

export class Driver implements Host {
  readonly board: Board;
  readonly stage: Stage;
  hint: Hint | undefined;
  /** While it is set, only undoing and restarting lead on. */
  isHalted = false;
  private tickTimer = 0;

  /** When `signal` is aborted, it stops and frees the game. The onlooker hears nothing before `show`. */
  constructor(
    data: LevelData,
    private readonly game: Game,
    canvas: HTMLCanvasElement,
    private readonly onlooker: Onlooker,
    private readonly signal: AbortSignal,
  ) {
    this.board = boardFor(data, game.state(), this);
    this.stage = new Stage(canvas, this.board, signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.tickTimer);
      game.free();
    });
  }

  play(move: Move): void {
    if (this.signal.aborted) return;
    if (this.isHalted && move.kind !== "undo" && move.kind !== "restart") return;
    try {
      this.game.move(move);
    } catch (refusal) {
      this.onlooker.say(sentence(refusal), "news");
      return;
    }
    if (SINGLE_MOVES.includes(move.kind)) actOnce();
    if (reducedMotion.matches) this.game.tick(Infinity);
    this.show(move);
  }

  refresh(): void {
    this.show();
  }

  pointAt(place: Point, words: string): void {
    this.stage.reveal(place);
    this.onlooker.speak(words);
  }

  /** False if the key means nothing to the stage or the board. */
  press(key: string): boolean {
    return this.stage.press(key) || (!this.isHalted && this.board.press(key));
  }

  /** Whether the hint is a new one. The search blocks the page, so "Thinking" is painted first. */
  async askForHint(): Promise<boolean> {
    if (this.isHalted) return false;
    this.onlooker.say("Thinking…", "hint");
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    if (this.signal.aborted) return false;
    const [before, hint] = [this.hint, this.game.hint()];
    // Asking ends any animation, and the board must know that before it points.
    this.board.update(this.game.state(), undefined, performance.now());
    this.setHint(hint);
    this.show();
    return hint.play !== null && JSON.stringify(hint) !== JSON.stringify(before);
  }

  show(move?: Move): void {
    const { board, onlooker } = this;
    const state = this.game.state();
    board.update(state, move, performance.now());
    if (state.status === "won" || (move && !this.hintOutlasts(move))) this.setHint(undefined);
    this.stage.redraw();
    this.stage.canvas.ariaBusy = String(state.status === "moving");
    const news = board.news?.();
    if (this.hint) onlooker.say(this.hint.text, "hint");
    else onlooker.say(news ?? board.controls(touchScreen.matches), news ? "news" : "controls");
    clearTimeout(this.tickTimer);
    if (state.status === "moving")
      this.tickTimer = window.setTimeout(() => this.tick(), TICK_MILLISECONDS);
    onlooker.notice(state, move);
  }

  private tick(): void {
    this.game.tick(1);
    this.show();
  }

  private hintOutlasts({ kind }: Move): boolean {
    if (kind === "aim" || kind === "checkpoint") return true;
    return kind !== "restart" && kind !== "return" && this.board.isHintPending();
  }

  private setHint(hint: Hint | undefined): void {
    this.hint = hint;
    this.board.highlight(hint, (move) => {
      this.game.move(move);
      const state = this.game.state();
      this.game.undo();
      return state;
    });
  }
}
