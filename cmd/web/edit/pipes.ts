// Drawing pipes as they stand when solved.
import type { PipesData, PipesState } from "lvlkit";
import type { Places, View } from "lvlkit-studio";
import { makeButton } from "../dom";
import {
  type Box,
  type Point,
  around,
  at,
  between,
  cheapest,
  distance,
  overlap,
  plus,
} from "../geometry";
import { type Pen, line } from "../pen";
import { PipesBoard } from "../pipes/board";
import type { Layout } from "../pipes/layout";
import { ERASER_ICON, Easel, type Region, type Stroke, type Tool } from "./easel";
import { freshSeed } from "./solver";

/** A stroke enters a cell only this near its middle, so that it may graze a corner. */
const CORE_SHARE = 0.85;
/** A quick pointer is followed in steps of this many units. */
const STEP = 0.2;

type Fitting = "pump" | "drain" | "lock" | "big" | "block";

function polygon(corners: Point[]): Path2D {
  const path = new Path2D();
  for (const corner of corners) path.lineTo(...corner);
  path.closePath();
  return path;
}

function signatureOf({ data, state }: View, number: number): string {
  const { cells, bigs, blocks } = data as PipesData;
  const { pieces, leaks } = state as PipesState;
  const { walls, pump, drain, locked, channels } = at(cells, number);
  const squares = bigs.length + blocks.length;
  return [pieces[number], leaks[number], walls, pump, drain, locked, channels, squares].join();
}

export class PipesEasel extends Easel<PipesData, PipesState> {
  override readonly hidesSolution = false;
  private readonly blanks = new Set<number>();
  /** The cells that the stroke has come through. */
  private trail: number[] = [];

  private get layout(): Layout {
    if (!(this.board instanceof PipesBoard)) throw new TypeError("this is no board of pipes");
    return this.board.layout;
  }

  tools(): Tool[] {
    const tools: Tool[] = [
      {
        label: "Pipe",
        key: "p",
        icon: "M4 18h5a3 3 0 0 0 3-3V9a3 3 0 0 1 3-3h5",
        help: "Drag to lay pipe as it stands when solved, or tap near a side for a lone arm.",
        draw: (stroke) => this.lay(stroke, stroke.takesAway ? "cut" : "lay"),
      },
      {
        label: "Cut",
        key: "c",
        icon: "M3 12h5M16 12h5M14 5l-4 14",
        help: "Drag along a pipe to part it.",
        draw: (stroke) => this.lay(stroke, "cut"),
      },
      {
        label: "Erase",
        key: "e",
        icon: ERASER_ICON,
        help: "Drag to empty cells.",
        draw: (stroke) => this.erase(stroke, false),
      },
      {
        label: "Ground",
        key: "g",
        icon: "M4 4h16v16H4zM4 12l8-8M4 20 20 4M12 20l8-8",
        help: "Drag to mark blank ground, which “Fill the rest” leaves alone.",
        draw: (stroke) => this.erase(stroke, !stroke.takesAway),
      },
      this.fitting("pump", "Pump", "u", "M12 4c7 9 4 15 0 15s-7-6 0-15"),
      this.fitting("drain", "Drain", "d", "M5 5h14v14H5zM10 10h4v4h-4z"),
      this.fitting("lock", "Lock", "l", "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3"),
      {
        label: "Wall",
        key: "w",
        icon: "M11 3h2v18h-2zM3 12h4M17 12h4",
        help: "Tap between two cells to put a wall there or take it away.",
        draw: ({ phase, at }) => phase === "start" && this.toggleSide("wall", at),
      },
      this.tapping(
        "Channels",
        "x",
        "M3 12h5M16 12h5M12 3v18",
        "Tap a piece of four arms to make it a crossover or a double bend.",
        (cell) => this.bench.edit({ kind: "channels", cells: [cell] }),
      ),
      this.tapping(
        "Turn",
        "t",
        "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
        "Tap a piece to turn it.",
        (cell, back) => this.bench.edit({ kind: "turn", cells: [cell], number: back ? -1 : 1 }),
      ),
    ];
    const squares = [
      this.fitting("block", "Block", "b", "M4 4h16v16H4zM12 4v16M4 12h16"),
      this.fitting("big", "Big piece", "i", "M4 4h16v16H4zM4 9h5a6 6 0 0 1 6 6v5"),
    ];
    return this.data.grid === "square" ? [...tools, ...squares] : tools;
  }

  override panel(): HTMLElement[] {
    const scramble = () => this.bench.edit({ kind: "scramble", number: freshSeed() });
    return [makeButton("Scramble afresh", scramble)];
  }

  override holes(): number[] {
    return [...this.blanks].filter((cell) => this.state.pieces[cell] === 0);
  }

  bounds(): Box {
    return this.layout.tiles.map((tile) => tile.box).reduce(around);
  }

  placesAt(place: Point): Partial<Places> {
    const tile = this.layout.tileAt(place);
    return { cells: tile ? [tile.number] : [] };
  }

  protected regionsOf({ cells = [] }: Partial<Places>): Region[] {
    return cells.flatMap((number) => {
      const tile = this.layout.cells[number as number];
      const corners = tile?.cell.corners.map((corner) => between(tile.centre, corner, 0.92));
      return tile && corners ? [{ outline: polygon(corners), box: tile.box }] : [];
    });
  }

  protected override paintDraft(pen: Pen): void {
    for (const tile of this.layout.cells)
      if (overlap(tile.box, pen.visible) && !this.layout.holdsPiece(tile.number))
        pen.stamp(`blank ${tile.shape.name}`, tile.centre, tile.shape.box, 1, (own) =>
          own.stroke(polygon(tile.shape.corners), "grid", 0.04),
        );
    super.paintDraft(pen);
    for (const cell of this.holes()) {
      const { centre } = at(this.layout.cells, cell);
      const cross = line(plus(centre, [-0.15, -0.15]), plus(centre, [0.15, 0.15]));
      line(plus(centre, [0.15, -0.15]), plus(centre, [-0.15, 0.15]), cross);
      pen.stroke(cross, "muted", 0.05);
    }
  }

  protected override changesSince(before: View): Box[] {
    const [old, now] = [before.data as PipesData, this.data];
    const keys = ["grid", "width", "height", "wrap", "kind"] as const;
    if (keys.some((key) => old[key] !== now[key])) {
      if (old.grid !== now.grid || old.width !== now.width) this.blanks.clear();
      return [this.everything()];
    }
    const [wasWet, isWet] = [new Set((before.state as PipesState).wet), new Set(this.state.wet)];
    return now.cells.flatMap((_, cell) =>
      wasWet.has(cell) === isWet.has(cell) &&
      signatureOf(before, cell) === signatureOf(this.view, cell)
        ? []
        : this.layout.boxesOf(cell),
    );
  }

  private fitting(kind: Fitting, label: string, key: string, icon: string): Tool {
    const help = `Tap a cell to add a ${label.toLowerCase()} or take it away.`;
    return this.tapping(label, key, icon, help, (cell) => this.bench.edit({ kind, cells: [cell] }));
  }

  private tapping(
    label: string,
    key: string,
    icon: string,
    help: string,
    use: (cell: number, takesAway: boolean) => void,
  ): Tool {
    const draw = ({ phase, at, takesAway }: Stroke) => {
      const tile = this.layout.tileAt(at);
      if (phase === "start" && tile) use(tile.number, takesAway);
    };
    return { label, key, icon, help, draw };
  }

  /** The cells that the stroke has entered since the call before. */
  private advance({ phase, last, at: place }: Stroke): number[] {
    if (phase === "start") this.trail = [];
    const known = this.trail.length;
    const steps = Math.ceil(distance(last, place) / STEP) || 1;
    for (let step = 1; step <= steps; step++) {
      const point = between(last, place, step / steps);
      const tile = this.layout.tileAt(point);
      if (!tile || tile.number === this.trail.at(-1)) continue;
      const core = CORE_SHARE * Math.hypot(...at(tile.shape.middles, 0));
      if (phase === "start" || distance(point, tile.centre) <= core) this.trail.push(tile.number);
    }
    return this.trail.slice(known);
  }

  private lay(stroke: Stroke, kind: "lay" | "cut"): void {
    const entered = this.advance(stroke).length;
    if (entered > 0 && this.trail.length > 1)
      this.bench.edit({ kind, cells: this.trail.slice(-entered - 1) });
    if (stroke.phase === "end" && this.trail.length === 1)
      this.toggleSide("arm", stroke.from, kind === "cut" ? false : undefined);
  }

  private erase(stroke: Stroke, staysBlank: boolean): void {
    const cells = this.advance(stroke);
    for (const cell of cells) {
      if (staysBlank) this.blanks.add(cell);
      else this.blanks.delete(cell);
      this.stale.push(...this.layout.boxesOf(cell));
    }
    if (cells.length > 0) this.bench.edit({ kind: "erase", cells });
  }

  private toggleSide(kind: "wall" | "arm", place: Point, value?: boolean): void {
    const tile = this.layout.tileAt(place);
    if (!tile) return;
    const gaps = tile.shape.middles.map((middle) => distance(place, plus(tile.centre, middle)));
    const side = cheapest(gaps);
    const isNearSide = at(gaps, side) < 1.5 * distance(place, tile.centre);
    if (isNearSide) this.bench.edit({ kind, cells: [tile.number], number: side, value });
  }
}
