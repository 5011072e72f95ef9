// Which part of a board a canvas shows. Screen places are in CSS pixels.
import { type Box, type Point, centreOf, clamp, minus, plus } from "./geometry";

const LARGEST_FITTED_SCALE = 110;
const LARGEST_SCALE = 90;

export class Camera {
  /** Pixels to a unit. */
  scale = 1;
  private fittedScale = 1;
  private centre: Point = [0, 0];
  private size: Point = [1, 1];
  private bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };

  get isZoomed(): boolean {
    return this.scale > this.fittedScale * 1.001;
  }

  /** A view that showed the whole board goes on doing so. */
  frame(bounds: Box, size: Point): void {
    const wasZoomed = this.isZoomed;
    this.bounds = bounds;
    this.size = size;
    this.fittedScale = Math.min(
      size[0] / (bounds.right - bounds.left),
      size[1] / (bounds.bottom - bounds.top),
      LARGEST_FITTED_SCALE,
    );
    this.scale = wasZoomed ? Math.max(this.scale, this.fittedScale) : this.fittedScale;
    this.moveTo(this.centre);
  }

  toScreen(place: Point): Point {
    const [x, y] = minus(place, this.centre);
    return [x * this.scale + this.size[0] / 2, y * this.scale + this.size[1] / 2];
  }

  toBoard([x, y]: Point): Point {
    const offset = [
      (x - this.size[0] / 2) / this.scale,
      (y - this.size[1] / 2) / this.scale,
    ] as const;
    return plus(this.centre, offset);
  }

  visible(): Box {
    const [[left, top], [right, bottom]] = [this.toBoard([0, 0]), this.toBoard(this.size)];
    return { left, top, right, bottom };
  }

  pan([x, y]: Point): void {
    this.moveTo(minus(this.centre, [x / this.scale, y / this.scale]));
  }

  /** What is under `pivot` stays there. */
  zoom(factor: number, pivot: Point = this.toScreen(this.centre)): void {
    const held = this.toBoard(pivot);
    const largest = Math.max(LARGEST_SCALE, this.fittedScale);
    this.scale = clamp(this.scale * factor, this.fittedScale, largest);
    this.pan(minus(pivot, this.toScreen(held)));
  }

  /** Pans no more than it must to show a place with a unit's room around it. */
  reveal([x, y]: Point): void {
    const across = Math.max(this.size[0] / 2 / this.scale - 1.5, 0);
    const down = Math.max(this.size[1] / 2 / this.scale - 1.5, 0);
    this.moveTo([
      clamp(this.centre[0], x - across, x + across),
      clamp(this.centre[1], y - down, y + down),
    ]);
  }

  private moveTo(wanted: Point): void {
    const { left, top, right, bottom } = this.bounds;
    const [x, y] = centreOf(this.bounds);
    const across = Math.max(right - left - this.size[0] / this.scale, 0) / 2;
    const down = Math.max(bottom - top - this.size[1] / this.scale, 0) / 2;
    this.centre = [clamp(wanted[0], x - across, x + across), clamp(wanted[1], y - down, y + down)];
  }
}
