// Playing a cave or a board of sand: filling slots and pouring.
import type { CaveData, GameState, Hint, PlankState, SandData } from "lvlkit";
import type { Board, Host, KeyHelp, Tap } from "../board";
import { counted, makeButton } from "../dom";
import {
  ARROWS,
  type Box,
  type Point,
  at,
  boxOf,
  centreOf,
  cheapest,
  distance,
  distanceToBox,
  grown,
  stepToward,
} from "../geometry";
import type { Pen } from "../pen";
import { boundsOf, quotaOf } from "./badges";
import { paintPlanks } from "./paint";

/** Rings and badges reach this far past the board. */
const OVERHANG = 3;

export class PlankBoard implements Board {
  readonly pans = true;
  readonly keys: KeyHelp[] = [
    ["Arrows", "Pick a slot"],
    ["Space", "Fill or empty it"],
    ["Enter", "Pour"],
    ["+, −", "Zoom"],
  ];
  private state: PlankState;
  private readonly centres: Point[];
  private readonly pourButton = makeButton("Pour", () => this.host.play({ kind: "pour" }), "pour");
  /** Slots by their numbers, from 1. */
  private cursor = 1;
  private showsCursor = false;
  private hint: Hint | undefined;
  /** The planks for which the hint's streams hold. */
  private hintedPlanks = "";
  private isStale = true;

  constructor(
    private readonly data: CaveData | SandData,
    state: GameState,
    private readonly host: Host,
  ) {
    this.state = state as PlankState;
    this.centres = data.slots.map((slot) => centreOf(boxOf(at(slot.areas, 0))));
  }

  bounds(): Box {
    return boundsOf(this.state);
  }

  task(): string {
    return this.state.task;
  }

  controls(byTouch: boolean): string {
    if (this.centres.length === 0) return byTouch ? "" : "Enter pours.";
    return `${byTouch ? "Tap" : "Click"} a slot to put a plank in or take it out. Then pour.`;
  }

  /** A goal with no area has no badge, so it is told here. */
  summary(): string {
    const { goal = [], place } = this.data;
    const { goals, filled, material, grains_left } = this.state;
    const parts = this.data.goal ? [`${filled.length} of ${counted(place, "plank")} placed`] : [];
    if (grains_left !== null) parts.push(`${counted(grains_left, "grain")} left`);
    goal.forEach((each, index) => {
      if (!each.area)
        parts.push(`${material} in all ${goals[index]?.count ?? 0} / ${quotaOf(each)}`);
    });
    return parts.join(" · ");
  }

  news(): string | undefined {
    const { pour, status, goals } = this.state;
    if (pour === "failed") return "This pour cannot be finished. Move the planks and pour again.";
    if (pour === "running") return "Pouring…";
    const hasMissed = pour === "ended" && status !== "won" && this.data.goal;
    const met = `${goals.filter((each) => each.met).length} of ${counted(goals.length, "goal")} met`;
    return hasMissed ? `Not yet: ${met}. Move the planks and pour again.` : undefined;
  }

  buttons(): HTMLElement[] {
    this.pourButton.classList.add("main");
    return [this.pourButton];
  }

  update(state: GameState): void {
    this.state = state as PlankState;
    const label = this.pourButton.lastChild;
    if (label) label.textContent = this.state.pour === "running" ? "Skip" : "Pour";
    this.isStale = true;
  }

  highlight(hint: Hint | undefined): void {
    this.hint = hint;
    this.hintedPlanks = this.state.filled.join();
    this.pourButton.classList.toggle("hinted", hint?.play?.kind === "pour");
    if (this.hintedSlot) this.moveCursor(this.hintedSlot, this.showsCursor);
  }

  isHintPending(): boolean {
    const slot = this.hintedSlot;
    return slot > 0 && this.state.filled.includes(slot) === (this.hint?.play?.kind === "empty");
  }

  paint(pen: Pen): void {
    const { data, state, hint } = this;
    const rings = new Map<number, string>();
    if (this.showsCursor) rings.set(this.cursor, "text");
    if (this.hintedSlot) rings.set(this.hintedSlot, "highlight");
    const streams = state.filled.join() === this.hintedPlanks ? hint : undefined;
    paintPlanks(pen, {
      data,
      state,
      rings,
      cups: hint?.cups,
      stream: streams?.stream,
      newStream: streams?.new_stream,
    });
  }

  takeChanges(): Box[] {
    const changes = this.isStale ? [grown(this.bounds(), OVERHANG)] : [];
    this.isStale = false;
    return changes;
  }

  /** Where slots crowd, the hinted one is meant, or else the one whose number is nearest. */
  tap({ at: place, reach }: Tap): void {
    const costs = this.data.slots.map(({ areas }, index) => {
      const gap = Math.min(...areas.map((area) => distanceToBox(place, boxOf(area))));
      if (index + 1 === this.hintedSlot && gap <= reach / 3) return 0;
      return gap <= reach ? gap + distance(place, at(this.centres, index)) / 1000 : Infinity;
    });
    if (cheapest(costs) < 0) return;
    this.cursor = cheapest(costs) + 1;
    this.showsCursor = false;
    this.toggle();
  }

  press(key: string): boolean {
    const way = ARROWS[key];
    if (key === "Enter") {
      this.host.play({ kind: "pour" });
      return true;
    }
    if (this.centres.length === 0 || (!way && key !== " ")) return false;
    if (!way) this.toggle();
    const steps = way && this.showsCursor;
    this.moveCursor(steps ? stepToward(this.centres, this.cursor - 1, way) + 1 : this.cursor, true);
    return true;
  }

  /** 0 for none. */
  private get hintedSlot(): number {
    const move = this.hint?.play;
    return move && "place" in move ? move.place : 0;
  }

  private toggle(): void {
    const place = this.cursor;
    this.host.play({ kind: this.state.filled.includes(place) ? "empty" : "fill", place });
  }

  private moveCursor(slot: number, isShown: boolean): void {
    this.cursor = slot;
    this.showsCursor = isShown;
    this.isStale = true;
    const content = this.state.filled.includes(slot) ? "filled" : "empty";
    this.host.pointAt(at(this.centres, slot - 1), `Slot ${slot}, ${content}`);
  }
}
