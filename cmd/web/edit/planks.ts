// Drawing a cave or a board of sand, which is always shown as its pour ends.
import type { Area, CaveData, PlankState, SandData } from "lvlkit";
import type { Edit, LevelText, Places, Playground, Solution } from "lvlkit-studio";
import { NO_HOST } from "../board";
import { make, makeButton } from "../dom";
import { TICK_MILLISECONDS } from "../engine";
import { boardFor } from "../families";
import {
  type Box,
  type Point,
  around,
  at,
  boxOf,
  cheapest,
  distance,
  distanceToBox,
  grown,
  minus,
  plus,
} from "../geometry";
import { type Pen, circle, rounded } from "../pen";
import { ERASER_ICON, Easel, type Region, type Stroke, type Tool } from "./easel";
import { numberInput } from "./form";
import { rulesPanel } from "./rules";

type Cell = [x: number, y: number];

/** A slot or a goal, by its number. */
interface Thing {
  kind: "slot" | "goal";
  number: number;
  areas: Area[];
}

/** A cave has no size, so there is always room to draw beside and below it. */
const CAVE_ROOM = { beside: 12, below: 20, margin: 3 };

function cellAt([x, y]: Point): Cell {
  return [Math.floor(x), Math.floor(y)];
}

function cornersOf({ left, top, right, bottom }: Area): Cell[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

function middleOfCell(cell: Cell): Point {
  return plus(cell, [0.5, 0.5]);
}

export class PlankEasel extends Easel<CaveData | SandData, PlankState> {
  private chosen: Omit<Thing, "areas"> | undefined;
  /** What the stroke has taken hold of, and for resizing, the corner that stays. */
  private held: { thing: Thing; anchor: Cell | undefined } | undefined;
  private playground: Playground | undefined;
  private timer = 0;
  private isPaused = false;

  tools(): Tool[] {
    const own: Tool =
      this.data.family === "sand"
        ? this.brush("Sand", "a", "M12 5v.1M9 11v.1M15 11v.1M4 20c4-7 12-7 16 0z", "o")
        : {
            label: "Source",
            key: "o",
            icon: "M4 4h16l-6 7v2h-4v-2zM12 17v.1M12 21v.1",
            help: "Tap where the sand should pour from.",
            draw: ({ at }) =>
              this.bench.edit({ kind: "set", key: "source", value: cellAt(at).join() }),
          };
    return [
      this.brush("Rock", "r", "m3 19 4-9 4 3 4-8 6 14z", "#"),
      own,
      { ...this.brush("Erase", "e", ERASER_ICON, "."), help: "Drag to clear cells." },
      this.dragging("slot", "Slot", "s", "M3 9h18v6H3z", "a place for a plank"),
      this.dragging("cup", "Cup", "c", "M5 5v14h14V5M5 12h14", "an area that must fill"),
      this.dragging("dry", "Dry", "d", "M4 5h16v14H4zM9 9l6 6M15 9l-6 6", "a place to keep dry"),
      {
        label: "Select",
        key: "v",
        icon: "m6 3 13 9-6 1.5 3 6-3 1.5-3-6-4 4z",
        help: "Tap a slot to try a plank in it. Drag a slot or goal to move it, or its corner to resize it.",
        draw: (stroke) => this.handle(stroke),
      },
    ];
  }

  override panel(): HTMLElement[] {
    const goals = (this.data.goal ?? []).map((_, index) => this.goalRow(index + 1));
    const thing = this.chosenThing();
    const removal =
      thing?.kind === "slot"
        ? [makeButton(`Remove slot ${thing.number}`, () => this.remove(thing))]
        : [];
    const running = this.isPlayground ? [this.playgroundButtons()] : [];
    return [...running, ...goals, ...removal, ...rulesPanel(this.view, this.bench)];
  }

  override follow(edit: Edit | undefined, filled: Solution | undefined): Solution | undefined {
    if (edit?.kind.startsWith("remove")) this.chosen = undefined;
    this.playground?.follow(edit?.kind === "replace" ? undefined : edit);
    if (edit?.kind === "replace") return this.solutionOf(edit.value);
    const keepsNumbers = this.held ?? (edit && edit.kind !== "remove-slot");
    return keepsNumbers ? filled : undefined;
  }

  override solutionOf(level: LevelText): Solution | undefined {
    return (JSON.parse(level) as { solution?: Solution }).solution;
  }

  override intended(): Solution | undefined {
    const { filled, goals } = this.state;
    return filled.length > 0 && goals.every((goal) => goal.met) ? filled : undefined;
  }

  override press(key: string): boolean {
    const thing = ["Delete", "Backspace"].includes(key) ? this.chosenThing() : undefined;
    if (thing) this.remove(thing);
    return thing !== undefined;
  }

  override close(): void {
    clearInterval(this.timer);
    this.playground?.free();
    this.playground = undefined;
  }

  override takeChanges(): Box[] {
    if (!this.isPlayground) this.close();
    else if (!this.playground) {
      this.playground = this.bench.playground();
      this.timer = window.setInterval(() => this.tick(), TICK_MILLISECONDS);
    }
    return super.takeChanges();
  }

  bounds(): Box {
    const { data } = this;
    if (data.family === "sand") return this.board.bounds();
    const [x, y] = data.source;
    const { beside, below, margin } = CAVE_ROOM;
    const room = { left: x - beside, top: y - 0.5, right: x + beside + 1, bottom: y + below };
    const drawn = [...data.rocks, ...this.things().flatMap((thing) => thing.areas)];
    const all = drawn.map((area) => grown(boxOf(area), margin)).reduce(around, room);
    return { ...all, top: Math.max(all.top, -0.5) };
  }

  placesAt(place: Point): Partial<Places> {
    return { cells: [cellAt(place)] };
  }

  protected regionsOf({ cells = [], slots = [], goals = [] }: Partial<Places>): Region[] {
    const named = this.things().filter(({ kind, number }) =>
      (kind === "slot" ? slots : goals).includes(number),
    );
    const boxes = [
      ...(cells as Cell[]).map(([x, y]) => boxOf({ left: x, top: y, right: x, bottom: y })),
      ...named.flatMap((thing) => thing.areas.map((area) => grown(boxOf(area), 0.2))),
    ];
    return boxes.map((box) => ({ box, outline: rounded(box, 0.25) }));
  }

  protected override paintDraft(pen: Pen): void {
    this.paintGround(pen);
    const state = this.playground?.state();
    (state ? boardFor(this.data, state, NO_HOST) : this.board).paint(pen, Infinity);
    const areas = this.isPreview ? [] : (this.chosenThing()?.areas ?? []);
    for (const area of areas)
      pen.stroke(rounded(grown(boxOf(area), 0.15), 0.3), "blue", 2 / pen.scale);
    for (const corner of areas.length === 1 ? areas.flatMap(cornersOf) : [])
      pen.fill(circle(middleOfCell(corner), 0.2), "blue");
  }

  /** A dot on each cell to draw by, and a ring where sand lies before it runs. */
  private paintGround(pen: Pen): void {
    const { data } = this;
    const { left, top, right, bottom } =
      data.family === "sand"
        ? { left: 0, top: 0, right: data.width, bottom: data.height }
        : pen.visible;
    const [dots, sand] = [new Path2D(), new Path2D()];
    for (let y = Math.max(Math.floor(top), 0); y < bottom && pen.scale > 8; y++)
      for (let x = Math.floor(left); x < right; x++) {
        const holdsSand = data.family === "sand" && (data.cells[y]?.[x] ?? 0) > 0;
        circle(middleOfCell([x, y]), holdsSand ? 0.36 : 0.05, holdsSand ? sand : dots);
      }
    pen.fill(dots, "pipe", 0.7);
    pen.stroke(sand, "grains", 0.1);
  }

  private get isPlayground(): boolean {
    return this.data.family === "sand" && !this.data.goal && !this.isPreview;
  }

  private tick(): void {
    if (this.isPaused) return;
    this.playground?.tick();
    this.repaint();
  }

  private playgroundButtons(): HTMLElement {
    const pause = makeButton("Pause", () => {
      this.isPaused = !this.isPaused;
      pause.ariaPressed = String(this.isPaused);
    });
    pause.ariaPressed = String(this.isPaused);
    const restart = makeButton("Run again", () => {
      this.playground?.follow();
      this.repaint();
    });
    return make("div", "row", pause, restart);
  }

  private goalRow(number: number): HTMLElement {
    const goal = at(this.data.goal ?? [], number - 1);
    const name = `${goal.max === 0 ? "Dry" : "Cup"} ${number}`;
    const bounds = (["min", "max"] as const).map((kind) => {
      const input = numberInput(`${kind === "min" ? "Least" : "Most"} in ${name.toLowerCase()}`, 0);
      input.value = String(goal[kind] ?? "");
      input.placeholder = "any";
      input.onchange = () =>
        this.bench.edit({
          kind,
          number,
          value: input.value === "" ? undefined : input.valueAsNumber,
        });
      return input;
    });
    const remove = makeButton("×", () => this.remove({ kind: "goal", number }));
    remove.ariaLabel = `Remove ${name.toLowerCase()}`;
    const row = make(
      "div",
      "field",
      make("span", "", name),
      at(bounds, 0),
      "to",
      at(bounds, 1),
      remove,
    );
    row.classList.toggle("chosen", this.chosen?.kind === "goal" && this.chosen.number === number);
    return row;
  }

  private things(): Thing[] {
    const { slots, goal = [] } = this.data;
    return [
      ...slots.map(({ number, areas }): Thing => ({ kind: "slot", number, areas })),
      ...goal.map(({ area }, i): Thing => ({
        kind: "goal",
        number: i + 1,
        areas: area ? [area] : [],
      })),
    ];
  }

  private chosenThing(): Thing | undefined {
    const { chosen } = this;
    return this.things().find(
      ({ kind, number }) => kind === chosen?.kind && number === chosen.number,
    );
  }

  private thingAt({ from, reach }: Stroke): Thing | undefined {
    const things = this.things();
    const gaps = things.map(({ areas }) =>
      Math.min(...areas.map((area) => distanceToBox(from, boxOf(area)))),
    );
    return things[cheapest(gaps.map((gap) => (gap <= reach ? gap : Infinity)))];
  }

  private remove({ kind, number }: Omit<Thing, "areas">): void {
    this.bench.edit({ kind: `remove-${kind}`, number });
  }

  private brush(label: string, key: string, icon: string, symbol: string): Tool {
    const draw = ({ last, at, takesAway }: Stroke) =>
      this.bench.edit({
        kind: "brush",
        cells: [cellAt(last), cellAt(at)],
        value: takesAway ? "." : symbol,
      });
    return { label, key, icon, help: `Drag to brush ${label.toLowerCase()}.`, draw };
  }

  /** A tap on what is there already acts as it does with the tool that selects. */
  private dragging(
    kind: "slot" | "cup" | "dry",
    label: string,
    key: string,
    icon: string,
    what: string,
  ): Tool {
    const draw = (stroke: Stroke) => {
      const cells: [Cell, Cell] = [cellAt(stroke.from), cellAt(stroke.at)];
      const isTap = distance(...cells) === 0;
      this.bench.retract();
      const thing = isTap || stroke.takesAway ? this.thingAt(stroke) : undefined;
      if (thing && stroke.phase === "end") this.tap(thing, stroke.takesAway);
      else if (!thing && !stroke.takesAway) this.bench.edit({ kind, cells });
    };
    return { label, key, icon, help: `Drag out ${what}.`, draw };
  }

  private tap(thing: Thing, takesAway: boolean): void {
    this.chosen = thing;
    const { filled } = this.state;
    const others = filled.filter((number) => number !== thing.number);
    if (takesAway) this.remove(thing);
    else if (thing.kind === "goal") this.repaint();
    else this.bench.show(others.length < filled.length ? others : [...filled, thing.number]);
  }

  /** Only what is chosen already is resized, since a short slot is nothing but corners. */
  private takeHold(stroke: Stroke): void {
    const chosen = this.chosenThing();
    const corners = chosen?.areas.length === 1 ? chosen.areas.flatMap(cornersOf) : [];
    const gaps = corners.map((corner) => distance(stroke.from, middleOfCell(corner)));
    const corner = cheapest(
      gaps.map((gap) => (gap <= Math.max(stroke.reach, 0.5) ? gap : Infinity)),
    );
    const thing = corner >= 0 ? chosen : this.thingAt(stroke);
    this.held = thing && { thing, anchor: corner >= 0 ? corners[(corner + 2) % 4] : undefined };
    this.chosen = thing;
    this.repaint();
  }

  private handle(stroke: Stroke): void {
    if (stroke.phase === "start") this.takeHold(stroke);
    if (this.held) this.drag(this.held.thing, this.held.anchor, stroke);
    if (stroke.phase === "end") this.held = undefined;
  }

  private drag(thing: Thing, anchor: Cell | undefined, stroke: Stroke): void {
    const { kind, number } = thing;
    const [from, to] = [cellAt(stroke.from), cellAt(stroke.at)];
    this.bench.retract();
    if (distance(from, to) === 0) {
      if (stroke.phase === "end") this.tap(thing, stroke.takesAway);
    } else if (anchor) {
      this.bench.edit({ kind: kind === "slot" ? "slot" : "area", number, cells: [anchor, to] });
    } else if (kind === "slot") {
      this.bench.edit({ kind: "shift-slot", number, cells: [from, to] });
    } else {
      const moved = cornersOf(at(thing.areas, 0)).map((corner) =>
        cellAt(plus(corner, minus(to, from))),
      );
      this.bench.edit({ kind: "area", number, cells: [at(moved, 0), at(moved, 2)] });
    }
  }
}
