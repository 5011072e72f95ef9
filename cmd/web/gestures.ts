// Telling taps, long presses, strokes, drags and pinches apart. Places are in the element's pixels.
import type { StrokePhase, Tap } from "./board";
import { type Point, distance, middleOf, minus } from "./geometry";

const DRAG_PIXELS = 8;
const HOLD_MILLISECONDS = 450;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export type Press = Omit<Tap, "reach">;

export interface GestureListener {
  tap(press: Press): void;
  /** True at the start takes the gesture, which is then no tap or drag. */
  stroke(phase: StrokePhase, press: Press): boolean;
  /** A finger has rested here so long that lifting it makes a long press, or no longer does. */
  hold(at: Point | undefined): void;
  drag(at: Point, by: Point): void;
  pinch(at: Point, factor: number): void;
  hover(at: Point | undefined): void;
}

function placeOf(event: PointerEvent): Point {
  return [event.offsetX, event.offsetY];
}

function kindOf(event: PointerEvent): Tap["kind"] {
  if (event.button === MIDDLE_BUTTON || event.ctrlKey || event.metaKey) return "held";
  return event.button === RIGHT_BUTTON || event.shiftKey ? "other" : "plain";
}

function spreadOf(fingers: Point[]): number {
  return fingers[0] && fingers[1] ? Math.max(distance(fingers[0], fingers[1]), 1) : 1;
}

export function watchGestures(
  element: HTMLElement,
  listener: GestureListener,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  let tap: Press | undefined; // while the gesture may still be one
  let stroke: Press | undefined;
  let holdTimer = 0;

  function forgetTap(): void {
    tap = undefined;
    clearTimeout(holdTimer);
    listener.hold(undefined);
  }

  function endStroke(phase: StrokePhase): void {
    if (stroke) listener.stroke(phase, stroke);
    stroke = undefined;
  }

  function down(event: PointerEvent): void {
    const byTouch = event.pointerType !== "mouse";
    const press = { at: placeOf(event), kind: kindOf(event), byTouch };
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, press.at);
    element.setPointerCapture(event.pointerId);
    forgetTap();
    endStroke("cancel");
    if (fingers.size > 1) return;
    if (event.button !== MIDDLE_BUTTON && listener.stroke("start", press)) stroke = press;
    else tap = press;
    // A long press acts only when it ends, since it may yet turn out to be a slow drag.
    if (tap && byTouch)
      holdTimer = window.setTimeout(() => {
        press.kind = "held";
        listener.hold(press.at);
      }, HOLD_MILLISECONDS);
  }

  function move(event: PointerEvent): void {
    const at = placeOf(event);
    if (!fingers.has(event.pointerId)) {
      listener.hover(at);
      return;
    }
    if (tap && distance(at, tap.at) < DRAG_PIXELS) return;
    forgetTap();
    const before = [...fingers.values()];
    const after = [...fingers.set(event.pointerId, at).values()];
    if (stroke) listener.stroke("move", (stroke = { ...stroke, at }));
    else listener.drag(at, minus(middleOf(after), middleOf(before)));
    if (after.length > 1) listener.pinch(middleOf(after), spreadOf(after) / spreadOf(before));
  }

  function up(event: PointerEvent): void {
    const isLifted = event.type === "pointerup";
    if (tap && isLifted) listener.tap(tap);
    forgetTap();
    endStroke(isLifted ? "end" : "cancel");
    fingers.delete(event.pointerId);
  }

  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("pointerleave", () => listener.hover(undefined), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", forgetTap);
}
