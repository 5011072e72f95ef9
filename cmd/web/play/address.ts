// The level that the address names.
import type { Level } from "lvlkit";
import { isInFrame } from "../dom";

/** An id may have been typed as it is, with a per cent sign that escapes nothing. */
export function idInAddress(): string {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

export function addressOf(level: Level): string {
  return `#${encodeURIComponent(level.id)}`;
}

/** Without a level it goes to the list. */
export function goTo(level?: Level): void {
  location.hash = level ? addressOf(level) : "";
}

/** Publishing puts six hex digits in place of the seed in an id. This is what both forms share. */
export function withoutSeed(id: string): string {
  return id.replace(/[0-9a-f]{6,}/g, "*");
}

/** By its id in the page, or by the one that it has in its pack. */
export function levelNamed(levels: Level[], id: string): Level | undefined {
  const exact = levels.find((level) => level.id === id);
  if (exact) return exact;
  const alike = levels.filter((level) => withoutSeed(level.id) === withoutSeed(id));
  return alike.length === 1 ? alike[0] : undefined;
}

/** Back from a link to a level reaches the list. A frame leaves its host's history alone. */
export function keepListBehind(): void {
  if (isInFrame) return;
  const { hash, href } = location;
  const markAsSeen = () => history.replaceState("seen", "");
  if (hash !== "" && history.state === null) {
    history.replaceState("seen", "", href.slice(0, href.indexOf("#")));
    history.pushState("seen", "", href);
  }
  addEventListener("hashchange", markAsSeen);
}
