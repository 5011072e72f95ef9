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
}

const ORIGIN: Point = [0, 0];
const PIPE_WIDTH = 0.28;
const BORE_WIDTH = 0.15;
const TILE_GAP = 0.03;
const TILE_ROUNDING = 0.09;
const ECHO_OPACITY = 0.35;
/** With fewer pixels to a unit, finer details are left out. */
const DETAILED_SCALE = 14;

const DROP = new Path2D("M0-.17C.2.06.1.15 0 .15S-.2.06 0-.17");
const LOCK_BODY = new Path2D("M-.1-.03h.2v.15h-.2z");
const SHACKLE = new Path2D("M-.05-.02v-.04a.05.05 0 0 1 .1 0v.04");
const DRAIN = rounded(grown(boxAt(ORIGIN), 0.19), 0.08);
const PUMP = circle(ORIGIN, 0.29);

function sidesOf(bits: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => (bits >> side) & 1);
}

function remembered(shape: Shape, key: string, trace: () => Path2D): Path2D {
  const path = shape.paths.get(key) ?? trace();
  shape.paths.set(key, path);
  return path;
}

function outlineOf(shape: Shape, inset: number): Path2D {
  return remembered(shape, `outline ${inset}`, () => {
    const { corners, middles } = shape;
    const share = 1 - inset / Math.hypot(...at(middles, 0));
    const inner = corners.map((corner) => between(ORIGIN, corner, share));
    const path = new Path2D();
    path.moveTo(...between(at(inner, inner.length - 1), at(inner, 0), 0.5));
    inner.forEach((corner, i) =>
      path.arcTo(...corner, ...at(inner, (i + 1) % inner.length), TILE_ROUNDING),
    );
    path.closePath();
    return path;
  });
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

function traceArms(shape: Shape, look: Look, gauge: number): Path2D {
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
  private readonly tiles: [Tile, Look][];

  constructor(
    private readonly pen: Pen,
    private readonly layout: Layout,
    lookOf: (number: number) => Look,
  ) {
    this.tiles = layout.tiles
      .filter((tile) => overlap(grown(tile.box, layout.squares.length > 0 ? 0.5 : 0), pen.visible))
      .map((tile) => [tile, lookOf(tile.number)]);
  }

  paint(): void {
    const { pen, layout } = this;
    const width = PIPE_WIDTH * layout.gauge;
    const opacityOf = (tile: Tile) => (tile.isEcho ? ECHO_OPACITY : 1);
    for (const [tile, look] of this.tiles) this.ground(tile, look);
    this.squares();
    // Layer by layer, so that joined pipes show no seam.
    this.pipes((arms, tile, look) => {
      if (look.wetness < 1) pen.stroke(arms, "pipe", width, opacityOf(tile));
    });
    if (pen.scale >= DETAILED_SCALE)
      this.pipes((arms, tile, look) => {
        if (look.wetness < 1 && !tile.isEcho) pen.stroke(arms, "grid", BORE_WIDTH * layout.gauge);
      });
    this.pipes((arms, tile, look) => {
      if (look.wetness > 0) pen.stroke(arms, "water", width, look.wetness * opacityOf(tile));
    });
    for (const [tile, look] of this.tiles) if (!tile.isEcho) this.fittings(tile, look);
    for (const [{ centre, shape }, { ring }] of this.tiles) {
      const ringWidth = Math.max(0.07, 2 / pen.scale);
      if (ring) pen.placed(centre, 1, 0, () => pen.stroke(outlineOf(shape, 0.05), ring, ringWidth));
    }
  }

  private ground({ number, cell, shape, centre, isEcho }: Tile, look: Look): void {
    const { pen } = this;
    const outline = outlineOf(shape, TILE_GAP);
    const isFaint = isEcho || !this.layout.holdsPiece(number);
    pen.placed(centre, 1, 0, () => {
      pen.fill(outline, cell.locked ? "tile-fixed" : "tile", isFaint ? 0.3 : 1);
      if (!isFaint && pen.scale >= DETAILED_SCALE) pen.stroke(outline, "grid", 1 / pen.scale);
      if (look.isMarked && !isEcho) pen.fill(outline, "gain", 0.25);
    });
  }

  private squares(): void {
    for (const { centre, isBig } of this.layout.squares) {
      const frame = rounded(grown(boxAt(centre), 0.96), 0.16);
      if (isBig) this.pen.fill(frame, "plank", 0.12);
      if (isBig) this.pen.stroke(frame, "plank", 0.05);
      else this.pen.dash(frame, "plank", 0.05);
    }
  }

  private pipes(draw: (arms: Path2D, tile: Tile, look: Look) => void): void {
    const { pen, layout } = this;
    for (const [tile, look] of this.tiles) {
      if (look.piece === 0) continue;
      const square = tile.isEcho ? undefined : layout.squareOf.get(tile.number);
      const trace = () =>
        traceArms(tile.shape, square ? { ...look, behind: 0 } : look, layout.gauge);
      const isStill = look.behind === 0;
      const key = `${look.piece} ${look.joins}`;
      const arms = isStill ? remembered(tile.shape, key, trace) : trace();
      if (square && !isStill)
        pen.placed(square.centre, 1, (-look.behind * Math.PI) / 2, () =>
          pen.placed(minus(tile.centre, square.centre), 1, 0, () => draw(arms, tile, look)),
        );
      else pen.placed(tile.centre, 1, 0, () => draw(arms, tile, look));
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
