// Painting a pipes board, in the manner of the previews.
import { type Point, at, between, boxAt, clamp, grown, minus, overlap, plus } from "../geometry";
import { type Pen, circle, line, rounded } from "../pen";
import type { Layout, Shape, Tile } from "./layout";

/** How one cell looks at this moment. */
export interface Look {
  piece: number;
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
  /** Whether a hint's reason rests on it, and the piece as the hint would leave it. */
  isOutlined?: boolean;
  wanted?: number | undefined;
}

const ORIGIN: Point = [0, 0];
const PIPE_WIDTH = 0.28;
const BORE_WIDTH = 0.15;
/** With fewer pixels to a unit, a hollow pipe would only look pale. */
const LEAST_BORE_SCALE = 16;
const TILE_GAP = 0.03;
const TILE_ROUNDING = 0.09;
const ECHO_OPACITY = 0.35;
/** Tiles overlap a little, or a pipe would show a hairline where it crosses. */
const SEAM_OVERLAP = 0.02;

const DROP = new Path2D("M0-.17C.2.06.1.15 0 .15S-.2.06 0-.17");
const LOCK_BODY = new Path2D("M-.1-.03h.2v.15h-.2z");
const SHACKLE = new Path2D("M-.05-.02v-.04a.05.05 0 0 1 .1 0v.04");
const DRAIN = rounded(grown(boxAt(ORIGIN), 0.19), 0.08);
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

function traceArms(
  shape: Shape,
  look: Pick<Look, "piece" | "joins" | "behind">,
  gauge: number,
): Path2D {
  const ends = sidesOf(look.piece).map((side) => {
    const end = armEnd(shape, side - look.behind);
    const shortfall =
      (look.joins >> side) & 1 ? 0 : (0.55 * PIPE_WIDTH * gauge) / Math.hypot(...end);
    return between(ORIGIN, end, 1 - shortfall);
  });
  const path = new Path2D();
  const [first, second] = ends;
  if (first && second && ends.length === 2) {
    line(first, between(ORIGIN, first, 0.7), path);
    path.quadraticCurveTo(0, 0, ...between(ORIGIN, second, 0.7));
    path.lineTo(...second);
  } else {
    for (const end of ends) line(ORIGIN, end, path);
  }
  return path;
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
      const piece = look.behind === 0 ? look.piece : 0;
      if (look.wetness < 1) this.stamp(tile, { ...look, piece, wetness: 0 }, 1);
      if (look.wetness > 0) this.stamp(tile, { ...look, piece, wetness: 1 }, look.wetness);
    }
    this.squares();
    for (const [tile, look] of tiles) if (look.behind !== 0) this.turning(tile, look);
    for (const [tile, look] of tiles) if (!tile.isEcho) this.fittings(tile, look);
    for (const [tile, look] of tiles)
      if (look.isOutlined) this.onTile(tile, () => pen.outline(outlineOf(tile.shape, 0.08)));
    for (const [tile, { ring, wanted }] of tiles) {
      if (wanted) this.onTile(tile, () => this.ghost(tile.shape, wanted));
      if (ring) this.onTile(tile, () => pen.ring(outlineOf(tile.shape, 0.05), ring));
    }
  }

  private onTile({ centre }: Tile, draw: () => void): void {
    this.pen.placed(centre, 1, 0, draw);
  }

  private ghost(shape: Shape, piece: number): void {
    this.pen.ring(traceArms(shape, { piece, joins: 0, behind: 0 }, this.layout.gauge));
  }

  /** A tile at rest. Its pipe is cut off at its edge, where the neighbour's goes on. */
  private stamp(tile: Tile, look: Look, opacity: number): void {
    const { number, cell, shape, centre, isEcho } = tile;
    const isFaint = isEcho || !this.layout.holdsPiece(number);
    const ground = cell.locked ? "locked-tile" : "tile";
    const { piece, joins, wetness, isMarked } = look;
    const key = [shape.name, ground, isFaint, isMarked, piece, joins, wetness].join();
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
    const arms = traceArms(shape, look, gauge);
    const isWet = look.wetness > 0;
    pen.stroke(arms, isWet ? "water" : "pipe", PIPE_WIDTH * gauge, isEcho ? ECHO_OPACITY : 1);
    if (!isWet && !isEcho && pen.scale > LEAST_BORE_SCALE)
      pen.stroke(arms, "grid", BORE_WIDTH * gauge);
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
      pen.fill(drip, "loss");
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
