// Painting a pipes board, in the manner of the previews.
import {
  type Point,
  at,
  between,
  boxAt,
  clamp,
  grown,
  middleOf,
  minus,
  overlap,
  plus,
} from "../geometry";
import { type Pen, circle, line, rounded } from "../pen";
import type { Layout, Shape, Tile } from "./layout";

/** How one cell looks at this moment. */
export interface Look {
  piece: number;
  /** Only if it has several: the sides of each channel, and those that the water can fill. */
  channels?: { sums: number[]; wet: number } | undefined;
  /** The sides on which it meets a neighbour's arm, and those on which water runs out. */
  joins: number;
  leaks: number;
  /** The steps clockwise that its turn has yet to go. */
  behind: number;
  /** From 0 to 1. */
  wetness: number;
  isMarked: boolean;
  /** The ink of a ring around it. */
  ring: string | undefined;
  /** The sides that the player has marked. */
  joined?: number;
  apart?: number;
  /** Whether a hint's reason rests on it, or on these sides, and its channels after the hint. */
  isOutlined?: boolean;
  hintedSides?: number;
  wanted?: number[] | undefined;
}

const ORIGIN: Point = [0, 0];
const PIPE_WIDTH = 0.28;
const BORE_WIDTH = 0.15;
/** With fewer pixels to a unit, a hollow pipe would only look pale. */
const LEAST_BORE_SCALE = 16;
const BRIDGE_REACH = 0.34;
const TILE_GAP = 0.03;
const TILE_ROUNDING = 0.09;
const ECHO_OPACITY = 0.35;
/** Tiles overlap a little, or a pipe would show a hairline where it crosses. */
const SEAM_OVERLAP = 0.02;

const DROP = new Path2D("M0-.17C.2.06.1.15 0 .15S-.2.06 0-.17");
const LOCK_BODY = new Path2D("M-.1-.03h.2v.15h-.2z");
const SHACKLE = new Path2D("M-.05-.02v-.04a.05.05 0 0 1 .1 0v.04");
const DRAIN = rounded(grown(boxAt(ORIGIN), 0.19), 0.08);
const LINK = line([-0.13, 0], [0.13, 0]);
const CROSS = new Path2D("M-.08-.08.08.08M-.08.08.08-.08");
const PUMP = circle(ORIGIN, 0.29);

function sidesOf(bits: number): number[] {
  return bits === 0 ? [] : [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => (bits >> side) & 1);
}

function outlineOf({ corners, middles }: Shape, inset: number): Path2D {
  const share = 1 - inset / Math.hypot(...at(middles, 0));
  const inner = corners.map((corner) => between(ORIGIN, corner, share));
  const path = new Path2D();
  path.moveTo(...between(at(inner, inner.length - 1), at(inner, 0), 0.5));
  inner.forEach((corner, i) =>
    path.arcTo(...corner, ...at(inner, (i + 1) % inner.length), TILE_ROUNDING),
  );
  path.closePath();
  return path;
}

/** Where an arm points when it is `side` steps round the tile, which need not be a whole number. */
function armEnd({ middles }: Shape, side: number): Point {
  const whole = Math.floor(side);
  const middle = (index: number) => at(middles, (index + 8 * middles.length) % middles.length);
  const [from, to] = [middle(whole), middle(whole + 1)];
  const [x, y] = between(from, to, side - whole);
  const stretch = Math.hypot(...from) / Math.hypot(x, y);
  return [x * stretch, y * stretch];
}

/** With `sharesTile`, it keeps away from the centre, where the piece's other channels pass. */
function traceChannel(ends: Point[], sharesTile: boolean): Path2D {
  const path = new Path2D();
  const inward = (end: Point, share: number) => between(ORIGIN, end, share);
  const [first, second] = ends;
  if (first && second && ends.length === 2) {
    path.moveTo(...first);
    if (sharesTile) {
      path.bezierCurveTo(...inward(first, 0.45), ...inward(second, 0.45), ...second);
    } else {
      path.lineTo(...inward(first, 0.7));
      path.quadraticCurveTo(0, 0, ...inward(second, 0.7));
      path.lineTo(...second);
    }
  } else {
    const hub = first && sharesTile ? inward(middleOf(ends), 0.6) : ORIGIN;
    for (const end of ends) line(hub, end, path);
  }
  return path;
}

/** Two channels cross if, going round the tile, their arms take turns more than once. */
function cross(a: number, b: number): boolean {
  const owners = sidesOf(a | b).map((side) => (a >> side) & 1);
  return owners.filter((owner, i) => owner !== owners.at(i - 1)).length > 2;
}

export class PipesPainter {
  constructor(
    private readonly pen: Pen,
    private readonly layout: Layout,
  ) {}

  paint(lookOf: (number: number) => Look): void {
    const { pen, layout } = this;
    const near = grown(pen.visible, layout.squares.length > 0 ? 0.5 : 0);
    const tiles = layout.tiles
      .filter((tile) => overlap(tile.box, near))
      .map((tile) => [tile, lookOf(tile.number)] as const);
    for (const [tile, look] of tiles) {
      const resting = look.behind === 0 ? look : { ...look, piece: 0, channels: undefined };
      if (look.wetness < 1) this.stamp(tile, { ...resting, wetness: 0 }, 1);
      if (look.wetness > 0) this.stamp(tile, { ...resting, wetness: 1 }, look.wetness);
    }
    this.squares();
    for (const [tile, look] of tiles) if (look.behind !== 0) this.turning(tile, look);
    for (const [tile, look] of tiles) if (!tile.isEcho) this.fittings(tile, look);
    for (const [tile, look] of tiles) if (!tile.isEcho) this.edgeMarks(tile, look);
    for (const [tile, look] of tiles)
      if (look.isOutlined) this.onTile(tile, () => pen.outline(outlineOf(tile.shape, 0.08)));
    for (const [tile, look] of tiles) {
      const { ring, wanted } = look;
      if (ring) this.onTile(tile, () => pen.ring(outlineOf(tile.shape, 0.05), ring));
      if (ring || wanted) this.onTile(tile, () => this.hint(tile.shape, look));
    }
  }

  private onTile({ centre }: Tile, draw: () => void): void {
    this.pen.placed(centre, 1, 0, draw);
  }

  /** A thin line shows how the piece is to lie, and bars the sides that the reason is about. */
  private hint(shape: Shape, { wanted = [], hintedSides = 0 }: Look): void {
    for (const channel of wanted) {
      const ends = this.armEnds(shape, channel, { joins: 0, behind: 0 });
      this.pen.ring(traceChannel(ends, wanted.length > 1));
    }
    for (const side of sidesOf(hintedSides)) {
      const [from, to] = [at(shape.corners, side), shape.corners[side + 1] ?? at(shape.corners, 0)];
      this.pen.stroke(line(between(from, to, 0.25), between(from, to, 0.75)), "highlight", 0.15);
    }
  }

  /** An arm that meets none stops short of the edge. */
  private armEnds(shape: Shape, sides: number, look: Pick<Look, "joins" | "behind">): Point[] {
    return sidesOf(sides).map((side) => {
      const end = armEnd(shape, side - look.behind);
      const shortfall = (look.joins >> side) & 1 ? 0 : 0.55 * PIPE_WIDTH * this.layout.gauge;
      return between(ORIGIN, end, 1 - shortfall / Math.hypot(...end));
    });
  }

  /** A tile at rest. Its pipe is cut off at its edge, where the neighbour's goes on. */
  private stamp(tile: Tile, look: Look, opacity: number): void {
    const { number, cell, shape, centre, isEcho } = tile;
    const isFaint = isEcho || !this.layout.holdsPiece(number);
    const ground = cell.locked ? "locked-tile" : "tile";
    const { piece, channels, joins, wetness, isMarked } = look;
    const pipes = [piece, joins, wetness, channels?.sums, channels?.wet];
    const key = [shape.name, ground, isFaint, isMarked, pipes].join();
    this.pen.stamp(key, centre, shape.box, opacity, (pen) => {
      const outline = outlineOf(shape, TILE_GAP);
      pen.fill(outline, ground, isFaint ? 0.3 : 1);
      if (!isFaint) pen.stroke(outline, "grid", 0.02);
      if (!isFaint && isMarked) pen.fill(outline, "gain", 0.25);
      pen.clip(outlineOf(shape, -SEAM_OVERLAP));
      this.pipe(pen, tile, look);
    });
  }

  private pipe(pen: Pen, { shape, isEcho }: Tile, look: Look): void {
    const { gauge } = this.layout;
    const { sums, wet } = look.channels ?? { sums: [look.piece], wet: look.piece };
    sums.forEach((sides, index) => {
      const arms = traceChannel(this.armEnds(shape, sides, look), sums.length > 1);
      const isWet = look.wetness > 0 && (sides & wet) !== 0;
      if (!isEcho && sums.slice(0, index).some((lower) => cross(lower, sides)))
        this.bridge(pen, arms);
      pen.stroke(arms, isWet ? "water" : "pipe", PIPE_WIDTH * gauge, isEcho ? ECHO_OPACITY : 1);
      if (!isWet && !isEcho && pen.scale > LEAST_BORE_SCALE)
        pen.stroke(arms, "grid", BORE_WIDTH * gauge);
    });
  }

  /** A deck with a parapet on each side, under the pipe that passes over. */
  private bridge(pen: Pen, arms: Path2D): void {
    const { gauge } = this.layout;
    pen.placed(ORIGIN, 1, 0, () => {
      pen.clip(circle(ORIGIN, BRIDGE_REACH * gauge));
      pen.stroke(arms, "rock", (PIPE_WIDTH + 0.2) * gauge);
      pen.stroke(arms, "tile", (PIPE_WIDTH + 0.1) * gauge);
    });
  }

  /** A square turns as one body, and any other piece arm by arm. */
  private turning(tile: Tile, look: Look): void {
    const { pen } = this;
    const square = tile.isEcho ? undefined : this.layout.squareOf.get(tile.number);
    const pivot = square?.centre ?? tile.centre;
    pen.placed(pivot, 1, square ? (-look.behind * Math.PI) / 2 : 0, () =>
      pen.placed(minus(tile.centre, pivot), 1, 0, () =>
        this.pipe(pen, tile, square ? { ...look, behind: 0 } : look),
      ),
    );
  }

  private squares(): void {
    for (const { centre, isBig } of this.layout.squares) {
      const frame = rounded(grown(boxAt(centre), 0.96), 0.16);
      if (isBig) this.pen.fill(frame, "plank", 0.12);
      if (isBig) this.pen.stroke(frame, "plank", 0.05);
      else this.pen.dash(frame, "plank", 0.05);
    }
  }

  private edgeMarks({ shape, centre }: Tile, { joined = 0, apart = 0 }: Look): void {
    const { pen } = this;
    for (const side of sidesOf(joined | apart)) {
      const middle = at(shape.middles, side);
      const [mark, ink] = (joined >> side) & 1 ? [LINK, "gain"] : [CROSS, "loss"];
      pen.placed(plus(centre, middle), 1, Math.atan2(middle[1], middle[0]), () => {
        pen.stroke(mark, "tile", mark === LINK ? 0.17 : 0.12);
        pen.stroke(mark, ink, mark === LINK ? 0.11 : 0.06);
      });
    }
  }

  private fittings({ cell, shape, centre }: Tile, look: Look): void {
    const { pen } = this;
    const { gauge } = this.layout;
    const cornerOf = (side: number) => plus(centre, at(shape.corners, side % shape.corners.length));
    for (const side of sidesOf(cell.walls ?? 0))
      pen.stroke(line(cornerOf(side), cornerOf(side + 1)), "rock", 0.14);
    for (const side of sidesOf(look.wetness === 1 && look.behind === 0 ? look.leaks : 0)) {
      const end = at(shape.middles, side);
      const share = clamp(1 - (0.13 * gauge) / Math.hypot(...end), 0, 1);
      const drip = circle(plus(centre, between(ORIGIN, end, share)), 0.075 * gauge);
      pen.stroke(drip, "tile", 0.05 * gauge);
      pen.fill(drip, this.layout.mayLeak ? "water" : "loss");
    }
    if (cell.pump)
      pen.placed(centre, gauge, 0, () => {
        pen.fill(PUMP, "source");
        pen.fill(DROP, "on-solid");
      });
    if (cell.drain)
      pen.placed(centre, gauge, 0, () => {
        pen.fill(DRAIN, "grid");
        pen.fill(DRAIN, "water", look.wetness);
        pen.stroke(DRAIN, "goal", 0.1);
      });
    if (cell.locked)
      pen.placed(between(centre, cornerOf(1), 0.62), gauge, 0, () => {
        pen.stroke(SHACKLE, "text", 0.035);
        pen.fill(LOCK_BODY, "text");
      });
  }
}
