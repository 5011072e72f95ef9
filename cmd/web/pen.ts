// Drawing on a canvas in a board's units and the style sheet's inks.
import { darkScheme } from "./dom";
import type { Box, Point } from "./geometry";

const SMALLEST_TEXT_PIXELS = 11;

const inks = new Map<string, string>();
darkScheme.addEventListener("change", () => inks.clear());

function colourOf(ink: string): string {
  const colour =
    inks.get(ink) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${ink}`);
  inks.set(ink, colour);
  return colour;
}

export function line(from: Point, to: Point, path = new Path2D()): Path2D {
  path.moveTo(...from);
  path.lineTo(...to);
  return path;
}

export function circle([x, y]: Point, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rounded(box: Box, radius: number, path = new Path2D()): Path2D {
  path.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
  return path;
}

export class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    /** Screen pixels to a unit. */
    readonly scale: number,
    /** Nothing outside this needs drawing. */
    readonly visible: Box,
    readonly showsWords: boolean,
  ) {
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  fill(path: Path2D, ink: string, opacity = 1): void {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = colourOf(ink);
    this.context.fill(path);
  }

  stroke(path: Path2D, ink: string, width: number, opacity = 1): void {
    this.context.globalAlpha = opacity;
    this.context.strokeStyle = colourOf(ink);
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  dash(path: Path2D, ink: string, width: number): void {
    this.context.setLineDash([2.5 * width, 2.5 * width]);
    this.stroke(path, ink, width);
    this.context.setLineDash([]);
  }

  /** Draws with the origin at `centre`, scaled by `size` and turned clockwise by `angle`. */
  placed(centre: Point, size: number, angle: number, draw: () => void): void {
    this.context.save();
    this.context.translate(...centre);
    this.context.scale(size, size);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }

  /** Centred, never too small to read, and on a pill of `ground` if there is one. */
  text(words: string, centre: Point, height: number, ink: string, ground?: string): void {
    if (!this.showsWords) return;
    const pixels = Math.max(height * this.scale, SMALLEST_TEXT_PIXELS);
    this.placed(centre, 1 / this.scale, 0, () => {
      this.context.font = `700 ${pixels}px system-ui, sans-serif`;
      const [across, down] = [this.context.measureText(words).width / 2 + pixels / 2, pixels * 0.7];
      const pill = { left: -across, top: -down, right: across, bottom: down };
      if (ground) this.fill(rounded(pill, down), ground);
      this.context.globalAlpha = 1;
      this.context.fillStyle = colourOf(ink);
      this.context.fillText(words, 0, pixels * 0.05);
    });
  }
}
