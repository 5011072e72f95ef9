// Drawing on a canvas in a board's units and the style sheet's inks.
import { darkScheme } from "./dom";
import { type Box, type Point, clamp, moved } from "./geometry";

const SMALLEST_TEXT_PIXELS = 11;
/** With more pixels to a unit, few things are in view, and each is drawn afresh. */
const LARGEST_STAMPED_SCALE = 40;
const MOST_STAMPS = 2000;

const inks = new Map<string, string>();
const stamps = new Map<string, HTMLCanvasElement>();
darkScheme.addEventListener("change", () => {
  inks.clear();
  stamps.clear();
});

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

  /** Around what a hint moves. A pale rim sets it off from any ground. */
  ring(path: Path2D, ink = "highlight"): void {
    const width = clamp(0.08, 2.5 / this.scale, 5 / this.scale);
    this.stroke(path, "page", width + 2 / this.scale);
    this.stroke(path, ink, width);
  }

  /** Around what a hint's reason rests on. */
  outline(path: Path2D): void {
    const width = clamp(0.06, 2 / this.scale, 3.5 / this.scale);
    this.stroke(path, "page", width + 2 / this.scale);
    this.dash(path, "highlight", width);
  }

  /** Until the end of the `placed` or `stamp` that it is in. */
  clip(path: Path2D): void {
    this.context.clip(path);
  }

  /**
   * Draws what lies in `box` with the origin at `centre`. Thousands of small things are too slow to
   * draw in one frame, so a picture is kept for each `key`.
   */
  stamp(key: string, centre: Point, box: Box, opacity: number, draw: (pen: Pen) => void): void {
    if (this.scale > LARGEST_STAMPED_SCALE && opacity === 1) {
      this.placed(centre, 1, 0, () => draw(this));
      return;
    }
    // Sharpness comes in steps, so that zooming seldom needs new pictures.
    const sharpness = 2 ** Math.ceil(Math.log2(this.scale * devicePixelRatio));
    const name = `${sharpness} ${key}`;
    const picture = stamps.get(name) ?? makeStamp(name, box, sharpness, draw);
    const [width, height] = [picture.width / sharpness, picture.height / sharpness];
    this.context.globalAlpha = opacity;
    this.context.drawImage(picture, centre[0] + box.left, centre[1] + box.top, width, height);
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

  /** The pill that `text` would put these words on, around the origin. */
  pillOf(words: string, height: number): Box {
    const pixels = this.setFont(height);
    const across = (this.context.measureText(words).width / 2 + pixels * 0.45) / this.scale;
    const down = (pixels * 0.7) / this.scale;
    return { left: -across, top: -down, right: across, bottom: down };
  }

  /** Centred, never too small to read, and on a pill of `ground` if there is one. */
  text(words: string, centre: Point, height: number, ink: string, ground?: string): void {
    if (!this.showsWords) return;
    if (ground) {
      const pill = moved(this.pillOf(words, height), centre);
      this.fill(rounded(pill, (pill.bottom - pill.top) / 2), ground);
    }
    this.placed(centre, 1 / this.scale, 0, () => {
      const pixels = this.setFont(height);
      this.context.globalAlpha = 1;
      this.context.fillStyle = colourOf(ink);
      this.context.fillText(words, 0, pixels * 0.05);
    });
  }

  /** Gives its size in pixels. */
  private setFont(height: number): number {
    const pixels = Math.max(height * this.scale, SMALLEST_TEXT_PIXELS);
    this.context.font = `700 ${pixels}px system-ui, sans-serif`;
    return pixels;
  }
}

function makeStamp(name: string, box: Box, sharpness: number, draw: (pen: Pen) => void) {
  const picture = document.createElement("canvas");
  picture.width = Math.ceil((box.right - box.left) * sharpness);
  picture.height = Math.ceil((box.bottom - box.top) * sharpness);
  const context = picture.getContext("2d");
  context?.scale(sharpness, sharpness);
  context?.translate(-box.left, -box.top);
  if (context) draw(new Pen(context, sharpness, box, false));
  if (stamps.size >= MOST_STAMPS) stamps.clear();
  stamps.set(name, picture);
  return picture;
}
