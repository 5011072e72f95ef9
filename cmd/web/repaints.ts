// Which parts of a board to paint in a frame, given what has changed.
import { type Box, areaOf, around, common, overlap } from "./geometry";

const MOST_PARTS = 8;

/** Joins boxes that touch, so that nothing is painted twice. Many are quicker as one. */
function joined(boxes: Box[]): Box[] {
  let parts: Box[] = [];
  for (const box of boxes) {
    const touching = parts.filter((part) => overlap(part, box));
    parts = [...parts.filter((part) => !touching.includes(part)), touching.reduce(around, box)];
    if (parts.length > MOST_PARTS) return [boxes.reduce(around)];
  }
  return parts;
}

function bandsOf(box: Box, count: number): Box[] {
  const height = (box.bottom - box.top) / count;
  return Array.from({ length: count }, (_, index) => ({
    ...box,
    top: box.top + index * height,
    bottom: box.top + (index + 1) * height,
  }));
}

/** A change too large for one frame is painted over several, a band in each. */
export class Repaints {
  private bands: Box[] = [];
  /** What has changed since those bands were cut. */
  private waiting: Box[] = [];

  constructor(private readonly mostArea: number) {}

  get isBehind(): boolean {
    return this.bands.length + this.waiting.length > 0;
  }

  next(changes: Box[], visible: Box): Box[] {
    const parts = joined(changes)
      .filter((part) => overlap(part, visible))
      .map((part) => common(part, visible));
    this.waiting.push(...parts.filter((part) => areaOf(part) > this.mostArea));
    if (this.bands.length === 0 && this.waiting.length > 0) {
      const whole = this.waiting.splice(0).reduce(around);
      this.bands = bandsOf(whole, Math.ceil(areaOf(whole) / this.mostArea));
    }
    return [...parts.filter((part) => areaOf(part) <= this.mostArea), ...this.bands.splice(0, 1)];
  }
}
