// The icons that only the editor has, as outlines on a square of 24.
import { addIcon, setIcon } from "../dom";

const ICONS: Record<string, string> = {
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  folder: "M3 6h6l2 2h10v11H3z",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  link: "M10 14l4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M16 13l2.5-2.5a3.5 3.5 0 0 0-5-5L11 8",
  wrench: "M4 17l7-7a5 5 0 0 1 6-6l-2 3 2 2 3-2a5 5 0 0 1-6 6l-7 7z",
  sparkle: "M11 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  play: "M7 4l13 8-13 8z",
  copy: "M9 9h11v11H9zM5 15V4h11",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export function addIcons(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    const outline = ICONS[button.dataset.icon ?? ""];
    if (outline) setIcon(button, outline);
    else addIcon(button);
  }
}
