// Painting a hex pile and its queue.
import type { HexData, HexState } from "lvlkit";
import type { Places } from "lvlkit-studio";
import { capitalised, make, makeButton } from "../dom";
import { type Box, type Point, at, between, boxAt, distance, grown } from "../geometry";
import { COLOUR_NAMES, ROW_PITCH, placeOf } from "../hex/paint";
import { circle } from "../pen";
import { ERASER_ICON, Easel, type Region, type Stroke, type Tool } from "./easel";

type Cell = [row: number, column: number];

const BALL_ICON = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16";
/** A quick pointer is followed in steps of this many balls. */
const STEP = 0.3;

export class HexEasel extends Easel<HexData, HexState> {
  override readonly ownSettings = ["queue", "clear"];

  tools(): Tool[] {
    const brushes = COLOUR_NAMES.slice(1).map((ink, index) => ({
      label: capitalised(ink),
      key: String(index + 1),
      icon: BALL_ICON,
      ink,
      help: `Drag to paint ${ink} balls.`,
      draw: (stroke: Stroke) => this.brush(stroke, stroke.takesAway ? 0 : index + 1),
    }));
    const help = "Drag to take balls away.";
    const draw = (stroke: Stroke) => this.brush(stroke, 0);
    return [...brushes, { label: "Erase", key: "e", icon: ERASER_ICON, help, draw }];
  }

  override panel(): HTMLElement[] {
    const { queue } = this.data;
    const add = () => this.setQueue([...queue, queue.at(-1) ?? [1, 1, 1]]);
    return [
      this.goalRow(),
      ...queue.map((_, index) => this.tripleRow(index)),
      make(
        "div",
        "row",
        makeButton("Add a triple", add),
        makeButton("Settle", () => this.press("s")),
      ),
    ];
  }

  override press(key: string): boolean {
    return key === "s" && this.bench.edit({ kind: "settle" });
  }

  bounds(): Box {
    return this.board.bounds();
  }

  placesAt(place: Point): Partial<Places> {
    return { cells: this.cellsAt(place) };
  }

  protected regionsOf({ cells = [] }: Partial<Places>): Region[] {
    return (cells as Cell[]).map(([row, column]) => {
      const centre = placeOf({ row, column });
      return { outline: circle(centre, 0.52), box: grown(boxAt(centre), 0.52) };
    });
  }

  /** The nearest cell, or none outside the well. Odd rows have the odd columns. */
  private cellsAt([x, y]: Point): Cell[] {
    const row = Math.round(-y / ROW_PITCH) + 0;
    const column = 2 * Math.round(x - (row % 2) / 2) + (row % 2);
    const { width, height } = this.data;
    return row >= 0 && row < height && column >= 0 && column < 2 * width - 1 ? [[row, column]] : [];
  }

  private brush({ last, at: place }: Stroke, value: number): void {
    const steps = Math.ceil(distance(last, place) / STEP) || 1;
    const points = Array.from({ length: steps }, (_, i) => between(last, place, (i + 1) / steps));
    const cells = points.flatMap((point) => this.cellsAt(point));
    if (cells.length > 0) this.bench.edit({ kind: "paint", cells, value });
  }

  private goalRow(): HTMLElement {
    const wanted = this.data.goal?.clear ?? [];
    const toggles = COLOUR_NAMES.slice(1).map((name, index) => {
      const others = wanted.filter((colour) => colour !== index + 1);
      const colours = others.length < wanted.length ? others : [...wanted, index + 1];
      const value = colours.map((colour) => at(COLOUR_NAMES, colour).charAt(0)).join("");
      const toggle = makeButton("", () => this.bench.edit({ kind: "set", key: "clear", value }));
      toggle.className = "ball";
      toggle.ariaLabel = `The goal is to clear ${name}`;
      toggle.ariaPressed = String(wanted.includes(index + 1));
      toggle.style.setProperty("--ink", `var(--${name})`);
      return toggle;
    });
    return make("div", "field", make("span", "", "To clear"), ...toggles);
  }

  private setQueue(queue: number[][]): void {
    const value = queue.map((triple) => triple.join("")).join(" ");
    this.bench.edit({ kind: "set", key: "queue", value });
  }

  private tripleRow(index: number): HTMLElement {
    const { queue } = this.data;
    const triple = at(queue, index);
    const balls = triple.map((colour, ball) => {
      const options = COLOUR_NAMES.slice(1).map((name) => new Option(capitalised(name)));
      const choice = make("select", "ball", ...options);
      choice.selectedIndex = colour - 1;
      choice.ariaLabel = `Ball ${ball + 1} of triple ${index + 1}`;
      choice.style.setProperty("--ink", `var(--${at(COLOUR_NAMES, colour)})`);
      choice.onchange = () =>
        this.setQueue(queue.with(index, triple.with(ball, choice.selectedIndex + 1)));
      return choice;
    });
    const remove = makeButton("×", () => this.setQueue(queue.toSpliced(index, 1)));
    remove.ariaLabel = `Remove triple ${index + 1}`;
    return make("div", "field", make("span", "", `Triple ${index + 1}`), ...balls, remove);
  }
}
