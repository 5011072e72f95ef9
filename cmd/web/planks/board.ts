// Playing a cave or a board of sand: filling slots and pouring.
import type { CaveData, GameState, Hint, PlankState, SandData } from "lvlkit";
import type { Board, Host, Tap } from "../board";
import { counted, makeButton } from "../dom";
import {
  ARROWS,
  type Box,
  type Point,
  at,
  centreOf,
  cheapest,
  distance,
  distanceToBox,
  grown,
  stepToward,
} from "../geometry";
import type { Pen } from "../pen";
import { boxOf, paintPlanks, quotaOf } from "./paint";

/** Rings and badges reach this far past the board. */
const OVERHANG = 3;
const BADGE_ROOM = 1;

export class PlankBoard implements Board {
  readonly pans = true;
  private state: PlankState;
  private readonly centres: Point[];
  private readonly pourButton = makeButton("Pour", () => this.host.play({ kind: "pour" }), "pour");
  /** Slots by their numbers, from 1. */
  private cursor = 1;
  private showsCursor = false;
  private hinted: number | undefined;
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
    const box = grown(boxOf(this.state.window), 0.5);
    return { ...box, bottom: box.bottom + BADGE_ROOM };
  }

  task(): string {
    const { goal, place } = this.data;
    if (!goal) return "There is no goal here. Pour, and watch.";
    const aims = [
      goal.some((each) => each.max !== 0) && "each cup gets its quota of sand",
      goal.some((each) => each.max === 0) && "the red places stay dry",
    ].filter(Boolean);
    const purpose = aims.length > 0 ? ` so that ${aims.join(" and ")}` : "";
    return `Place up to ${counted(place, "plank")}${purpose}.`;
  }

  controls(byTouch: boolean): string {
    if (this.centres.length === 0) return byTouch ? "" : "Enter pours.";
    return byTouch
      ? "Tap a slot to put a plank in or take it out. Then pour."
      : "Click a slot to put a plank in or take it out. Then pour. Keys: arrows, Space, Enter.";
  }

  /** A goal with no area has no badge, so it is told here. */
  summary(): string {
    const { goal = [], place } = this.data;
    const { goals, filled, pour } = this.state;
    const parts = [`${filled.length} of ${counted(place, "plank")} placed`];
    goal.forEach((each, index) => {
      if (!each.area) parts.push(`sand in all ${goals[index]?.count ?? 0} / ${quotaOf(each)}`);
    });
    const met = goals.filter((each) => each.met).length;
    if (pour === "ended") parts.push(`${met} of ${counted(goal.length, "goal")} met`);
    return this.data.goal ? parts.join(" · ") : "";
  }

  news(): string | undefined {
    const { pour, status } = this.state;
    if (pour === "failed") return "This pour cannot be finished. Move the planks and pour again.";
    if (pour === "running") return "Pouring…";
    const hasMissed = pour === "ended" && status !== "won" && this.data.goal;
    return hasMissed ? "Not yet. Move the planks and pour again." : undefined;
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

  highlight(step: Hint | undefined): void {
    this.hinted = step?.play && "place" in step.play ? step.play.place : undefined;
    if (this.hinted) this.moveCursor(this.hinted, this.showsCursor);
  }

  paint(pen: Pen): void {
    const rings = new Map<number, string>();
    if (this.showsCursor) rings.set(this.cursor, "text");
    if (this.hinted) rings.set(this.hinted, "highlight");
    paintPlanks(pen, { data: this.data, state: this.state, rings });
  }

  takeChanges(): Box[] {
    const changes = this.isStale ? [grown(this.bounds(), OVERHANG)] : [];
    this.isStale = false;
    return changes;
  }

  /** Where slots overlap, the one whose number is nearest is meant. */
  tap({ at: place, reach }: Tap): void {
    const costs = this.data.slots.map(({ areas }, index) => {
      const gap = Math.min(...areas.map((area) => distanceToBox(place, boxOf(area))));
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
