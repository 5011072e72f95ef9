// Telling taps, long presses, drags and pinches apart. Places are in the element's pixels.
import type { Tap } from "./board";
import { type Point, distance, middleOf, minus } from "./geometry";

const DRAG_PIXELS = 8;
const HOLD_MILLISECONDS = 450;

export interface GestureListener {
  tap(at: Point, kind: Tap["kind"], byTouch: boolean): void;
  drag(at: Point, by: Point): void;
  pinch(at: Point, factor: number): void;
  hover(at: Point | undefined): void;
}

function kindOf(event: PointerEvent): Tap["kind"] {
  if (event.button === 1 || event.ctrlKey || event.metaKey) return "held";
  return event.button === 2 || event.shiftKey ? "other" : "plain";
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
  let tapStart: Point | undefined; // while the gesture may still be a tap
  let holdTimer = 0;

  function down(event: PointerEvent): void {
    const at: Point = [event.offsetX, event.offsetY];
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at);
    element.setPointerCapture(event.pointerId);
    tapStart = fingers.size === 1 ? at : undefined;
    clearTimeout(holdTimer);
    if (event.pointerType === "mouse") return;
    holdTimer = window.setTimeout(() => {
      if (tapStart && !signal.aborted) listener.tap(tapStart, "held", true);
      tapStart = undefined;
    }, HOLD_MILLISECONDS);
  }

  function move(event: PointerEvent): void {
    const at: Point = [event.offsetX, event.offsetY];
    if (!fingers.has(event.pointerId)) {
      listener.hover(at);
      return;
    }
    if (tapStart && distance(at, tapStart) < DRAG_PIXELS) return;
    tapStart = undefined;
    const before = [...fingers.values()];
    const after = [...fingers.set(event.pointerId, at).values()];
    listener.drag(at, minus(middleOf(after), middleOf(before)));
    if (after.length > 1) listener.pinch(middleOf(after), spreadOf(after) / spreadOf(before));
  }

  function up(event: PointerEvent): void {
    if (tapStart && event.type === "pointerup")
      listener.tap(tapStart, kindOf(event), event.pointerType !== "mouse");
    tapStart = undefined;
    fingers.delete(event.pointerId);
  }

  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("pointerleave", () => listener.hover(undefined), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
