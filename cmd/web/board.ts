// What a family's board is to the rest of the page. A board draws the game's state and turns
// gestures into moves. What a move does is for the library alone to say.
import type { GameState, Hint, Move } from "lvlkit";
import type { Box, Point } from "./geometry";
import type { Pen } from "./pen";

export interface Host {
  play(move: Move): void;
  /** Paints again, and asks the board for its words again. */
  refresh(): void;
  /** Brings the keyboard's cursor into view, and tells a screen reader what is there. */
  pointAt(place: Point, words: string): void;
}

/** For a board that is only painted. */
export const NO_HOST: Host = { play() {}, refresh() {}, pointAt() {} };

export interface Tap {
  at: Point;
  /** `other` is the right button or Shift, and `held` a long press, the middle button or Ctrl. */
  kind: "plain" | "other" | "held";
  byTouch: boolean;
  /** The width of a finger or pointer, in the board's units. */
  reach: number;
}

export type KeyHelp = readonly [keys: string, meaning: string];

export type StrokePhase = "start" | "move" | "end" | "cancel";

/** What a stage shows, and passes gestures to. */
export interface Surface {
  /** Whether dragging and pinching move the view. If not, dragging points. */
  readonly pans: boolean;
  /** In square units, how much of it one frame has time to paint, if not all. */
  readonly areaPerFrame?: number;
  bounds(): Box;
  paint(pen: Pen, now: number): void;
  /** The parts that have changed since the last call or are still changing. */
  takeChanges(now: number): Box[];

  tap(tap: Tap): void;
  /** Drawing with one finger or button. True at the start takes the gesture from taps and pans. */
  stroke?(phase: StrokePhase, tap: Tap): boolean;
  /** The pointer is over this place, or has left. */
  point?(at: Point | undefined): void;
}

export interface Board extends Surface {
  /** Sentences for the player. */
  task(): string;
  controls(byTouch: boolean): string;
  summary(): string;
  /** What has just happened, if the picture does not say it all. */
  news?(): string | undefined;
  buttons(): HTMLElement[];
  readonly keys: KeyHelp[];

  /** Takes the game's latest state, and the move that led to it if there was one. */
  update(state: GameState, move: Move | undefined, now: number): void;
  /** `foresee` gives the state that a move would lead to. */
  highlight(hint: Hint | undefined, foresee: (move: Move) => GameState): void;
  /** Whether the move of the latest hint is still to be made. */
  isHintPending(): boolean;
  /** False if the key means nothing here. */
  press(key: string): boolean;
}
