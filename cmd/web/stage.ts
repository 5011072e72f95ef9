// The canvas that a board is played on: its size, its view, and when it is painted.
import type { Surface, Tap } from "./board";
import { Camera } from "./camera";
import { darkScheme, isInFrame, make, makeButton } from "./dom";
import type { Box, Point } from "./geometry";
import { type Press, watchGestures } from "./gestures";
import { Pen } from "./pen";
import { Repaints } from "./repaints";

const ZOOM_STEP = 1.5;
const WHEEL_PIXELS_TO_DOUBLE = 300;
const FINGER_PIXELS = 22;
const POINTER_PIXELS = 8;
/** Below this many pixels to a unit, zooming is offered. */
const COMFORTABLE_SCALE = 26;
const THUMBNAIL_PIXELS = 320;

/** Paints the part of the board that lies in `part`. */
function paint(canvas: HTMLCanvasElement, board: Surface, camera: Camera, part: Box, now?: number) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const isThumbnail = now === undefined;
  const density = isThumbnail ? 1 : devicePixelRatio;
  const [left, top] = camera.toScreen([part.left, part.top]);
  const [right, bottom] = camera.toScreen([part.right, part.bottom]);
  // Whole pixels, or the edge of the part would show as a seam.
  const [x, y] = [Math.floor(left * density), Math.floor(top * density)];
  const [width, height] = [Math.ceil(right * density) - x, Math.ceil(bottom * density) - y];
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.clearRect(x, y, width, height);
  context.scale(density, density);
  context.translate(...camera.toScreen([0, 0]));
  context.scale(camera.scale, camera.scale);
  board.paint(new Pen(context, camera.scale, part, !isThumbnail), now ?? Infinity);
  context.restore();
}

export function paintThumbnail(canvas: HTMLCanvasElement, board: Surface): void {
  canvas.width = canvas.height = THUMBNAIL_PIXELS;
  const camera = new Camera();
  camera.frame(board.bounds(), [THUMBNAIL_PIXELS, THUMBNAIL_PIXELS]);
  paint(canvas, board, camera, camera.visible());
}

export class Stage {
  /** For the page to place. They are hidden while the board is large enough without them. */
  readonly zoomButtons = make(
    "div",
    "zoom",
    this.zoomButton("Zoom in", "plus", ZOOM_STEP),
    this.zoomButton("Zoom out", "minus", 1 / ZOOM_STEP),
  );
  private readonly halo = make("div", "halo");
  private readonly camera = new Camera();
  private readonly repaints: Repaints;
  private frameRequest = 0;
  private isAllStale = true;

  /** It stops listening when `signal` is aborted. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly board: Surface,
    private readonly signal: AbortSignal,
  ) {
    this.repaints = new Repaints(board.areaPerFrame ?? Infinity);
    const sizes = new ResizeObserver(() => this.resize());
    sizes.observe(this.canvas);
    signal.addEventListener("abort", () => sizes.disconnect());
    darkScheme.addEventListener("change", () => this.redrawAll(), { signal });
    this.canvas.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    watchGestures(
      this.canvas,
      {
        tap: (press) => board.tap(this.onBoard(press)),
        stroke: (phase, press) => board.stroke?.(phase, this.onBoard(press)) ?? false,
        hold: (at) => this.showHalo(at),
        drag: (at, by) => this.drag(at, by),
        pinch: (at, factor) => this.zoom(factor, at),
        hover: (at) => board.point?.(at && this.camera.toBoard(at)),
      },
      signal,
    );
    this.resize();
  }

  /** Paints what the board says has changed, and goes on until nothing does. */
  redraw(): void {
    this.frameRequest ||= requestAnimationFrame(() => this.paintFrame());
  }

  reveal(place: Point): void {
    this.camera.reveal(place);
    this.redrawAll();
  }

  press(key: string): boolean {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
    if (factor) this.zoom(factor);
    return factor !== undefined;
  }

  private get isCramped(): boolean {
    return this.board.pans && (this.camera.isZoomed || this.camera.scale < COMFORTABLE_SCALE);
  }

  /** While all of the board is in view, swipes and the wheel are for the page around a frame. */
  private get letsHostScroll(): boolean {
    return isInFrame && !this.camera.isZoomed && !this.board.stroke;
  }

  private zoomButton(label: string, icon: string, factor: number): HTMLElement {
    const button = makeButton("", () => this.zoom(factor), icon);
    button.ariaLabel = label;
    return button;
  }

  private showHalo(at: Point | undefined): void {
    if (at) this.canvas.after(this.halo);
    else this.halo.remove();
    this.halo.style.translate = at ? `${at[0]}px ${at[1]}px` : "";
  }

  private redrawAll(): void {
    this.isAllStale = true;
    this.redraw();
  }

  private resize(): void {
    this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    this.isAllStale = true;
    this.paintFrame();
  }

  private paintFrame(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    const { canvas, board, camera } = this;
    if (this.signal.aborted || canvas.width === 0) return;
    const now = performance.now();
    camera.frame(board.bounds(), [canvas.clientWidth, canvas.clientHeight]);
    // Whoever drives the page can tell from this where a place on the board is.
    const view = JSON.stringify([camera.scale, ...camera.toScreen([0, 0])]);
    const changes = board.takeChanges(now);
    const isWhole = this.isAllStale || view !== canvas.dataset.view;
    const parts = isWhole ? [camera.visible()] : this.repaints.next(changes, camera.visible());
    for (const part of parts) paint(canvas, board, camera, part, now);
    canvas.dataset.view = view;
    this.zoomButtons.hidden = !this.isCramped;
    canvas.style.touchAction = this.letsHostScroll ? "pan-y" : "none";
    this.isAllStale = false;
    if (changes.length > 0 || this.repaints.isBehind) this.redraw();
  }

  private zoom(factor: number, pivot?: Point): void {
    if (this.board.pans) this.camera.zoom(factor, pivot);
    this.redraw();
  }

  private wheel(event: WheelEvent): void {
    if (!this.isCramped || (this.letsHostScroll && !event.ctrlKey)) return;
    event.preventDefault();
    this.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), [event.offsetX, event.offsetY]);
  }

  private drag(at: Point, by: Point): void {
    if (this.board.pans) this.camera.pan(by);
    else this.board.point?.(this.camera.toBoard(at));
    this.redraw();
  }

  private onBoard(press: Press): Tap {
    const reach = (press.byTouch ? FINGER_PIXELS : POINTER_PIXELS) / this.camera.scale;
    return { ...press, at: this.camera.toBoard(press.at), reach };
  }
}
