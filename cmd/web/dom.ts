// Finding and making the page's elements. Users' text only ever goes in as text.

const ICONS: Record<string, string> = {
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  keys: "M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h.1M8 14h8",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  restart: "M6 5v14M19 5v14l-9-7z",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  clockwise: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  anticlockwise: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  mark: "m5 13 5 5 9-11",
  edge: "M12 3v5M12 16v5M6 12h12",
  pin: "M12 21c-4-5-6-8-6-11a6 6 0 0 1 12 0c0 3-2 6-6 11zM12 10v.1",
  return: "M4 5v14M12 8l-4 4 4 4M8 12h12",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  drop: "M12 4v12M7 11l5 5 5-5M6 20h12",
  pour: "M4 4h16l-6 7v2h-4v-2zM12 17v.1M12 21v.1",
};

export function find(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** `outline` is a path in a square of 24. */
export function setIcon(button: HTMLElement, outline: string): void {
  const icon = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${outline}"/></svg>`;
  button.dataset.icon ??= "";
  button.insertAdjacentHTML("afterbegin", icon);
}

/** Draws the icon that the button's `data-icon` names. */
export function addIcon(button: HTMLElement): void {
  setIcon(button, ICONS[button.dataset.icon ?? ""] ?? "");
}

export function makeButton(label: string, action: () => void, icon?: string): HTMLButtonElement {
  const button = make("button", "", label);
  button.onclick = action;
  if (icon) {
    button.dataset.icon = icon;
    addIcon(button);
  }
  return button;
}

export const isInFrame = self !== top;
export const darkScheme = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const touchScreen = matchMedia("(pointer: coarse)");

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function clockTime(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message of the library, or of the browser, as a sentence. */
export function sentence(error: unknown): string {
  const { diagnostics, message } = error as { diagnostics?: Error[]; message?: string };
  const text = diagnostics?.[0]?.message ?? message ?? String(error);
  return `${capitalised(text.replace(/\.$/, ""))}.`;
}
