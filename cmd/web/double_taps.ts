// The second tap of a double tap, or a second press of Space or Enter, must not act on what the
// first one revealed. It is swallowed here, before anything else in the page sees it.
import { type Point, distance } from "./geometry";

const DOUBLE_MILLISECONDS = 500;
const DOUBLE_PIXELS = 32;

interface Press {
  /** A place in the window, or a key. */
  what: Point | string;
  control: Element | null;
  time: number;
  isSingle?: true;
}

let latest: Press | undefined;

/** The press that is being acted on must not act again, though its control stays where it is. */
export function actOnce(): void {
  if (latest) latest.isSingle = true;
}

function controlFor(what: Press["what"]): Element | null {
  if (typeof what === "string") return document.activeElement;
  return document.elementFromPoint(...what)?.closest("button, a, canvas") ?? null;
}

function isSame(a: Press["what"], b: Press["what"]): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : distance(a, b) < DOUBLE_PIXELS;
}

/** Notes a press, unless it is a second one that must not act. */
function admit(what: Press["what"], time: number, isHeld = false): boolean {
  const first = latest;
  const isSoon = first && (isHeld || time - first.time < DOUBLE_MILLISECONDS);
  if (isSoon && isSame(what, first.what))
    if (first.isSingle || controlFor(first.what) !== first.control) return false;
  latest = { what, control: controlFor(what), time };
  return true;
}

export function guardAgainstDoubleTaps(): void {
  let isSwallowing = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    note?: (event: WindowEventMap[Type]) => void,
  ) => {
    const filter = (event: WindowEventMap[Type]) => {
      note?.(event);
      if (!isSwallowing) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      // A click that no press leads to, as from a screen reader, must get through.
      if (type === "click" || type === "keyup") isSwallowing = false;
    };
    addEventListener(type, filter, { capture: true });
  };
  listen("pointerdown", ({ clientX, clientY, timeStamp, button }) => {
    if (button !== 0) latest = undefined;
    isSwallowing = button === 0 && !admit([clientX, clientY], timeStamp);
  });
  listen("pointerup", ({ timeStamp }) => {
    if (latest && !isSwallowing) latest.time = timeStamp;
  });
  listen("keydown", ({ key, timeStamp, repeat }) => {
    if (key !== " " && key !== "Enter") latest = undefined;
    isSwallowing = (key === " " || key === "Enter") && !admit(key, timeStamp, repeat);
  });
  listen("keyup");
  listen("click");
}
