// The panel that takes the place of the buttons, before a level begins and when it ends.
import { find, isInFrame } from "../dom";

export interface Panel {
  kind: "intro" | "won" | "lost" | "gave-up";
  title: string;
  words: string;
  /** The first is the main one. */
  buttons: HTMLElement[];
}

export function showPanel(panel: Panel | undefined): void {
  find("desk").inert = panel !== undefined;
  Object.assign(find("panel"), { hidden: !panel, className: panel?.kind ?? "" });
  if (!panel) return;
  find("panel-title").textContent = panel.title;
  find("panel-text").textContent = panel.words;
  find("spoken").textContent = `${panel.title} ${panel.words}`;
  find("panel-buttons").replaceChildren(...panel.buttons);
  panel.buttons[0]?.classList.add("main");
  takeFocus(panel.buttons[0]);
}

/** A frame must not take the focus from the page around it. */
export function takeFocus(element: HTMLElement | undefined): void {
  if (!isInFrame || document.hasFocus()) element?.focus({ preventScroll: true });
}
