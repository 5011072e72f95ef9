// What a player has done on each level: kept in the browser if it allows, else until a reload.
// Other tabs write too, so nothing is cached, and each change starts from what is stored.
import type { Level, Move } from "lvlkit";
import { withoutSeed } from "./address";

/** A level's entry in a play log. It counts up to the first win. */
export interface Play {
  id: string;
  fingerprint: string;
  outcome: "won" | "gave-up" | "unfinished";
  seconds: number;
  moves: number;
  undos: number;
  hints: number;
  restarts: number;
}

export interface Progress {
  play: Play;
  /** The moves that lead to where the player left off. */
  position: Move[];
}

const NOT_THE_PUZZLE = new Set(["title", "difficulty", "solution", "world", "intro"]);
const TESTER_KEY = "lvlkit/tester";

/** What the browser would not store. */
const unstored = new Map<string, string>();
const keys = new Map<Level, string>();

/** Even naming `localStorage` throws where it is turned off, and writing does where it is full. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function read(key: string): string | undefined {
  return unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

function write(key: string, text: string): void {
  unstored.set(key, text);
  attempt(() => {
    localStorage.setItem(key, text);
    unstored.delete(key);
  });
}

function remove(key: string): void {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(key));
}

/** Files on one disk share their storage, so the key holds a hash of the puzzle too. */
function makeKey(level: Level): string {
  const puzzle = JSON.stringify(Object.entries(level).filter(([key]) => !NOT_THE_PUZZLE.has(key)));
  let hash = 0;
  for (let i = 0; i < puzzle.length; i++) hash = (Math.imul(hash, 31) + puzzle.charCodeAt(i)) | 0;
  return `lvlkit/${hash >>> 0}/${level.id}`;
}

/** Release 2's pages stored progress under ids that still had their seeds. */
const seededKeys = (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
  const id = /^lvlkit\/\d+\/(.*\d{6}.*)$/s.exec(key)?.[1];
  return id ? [{ key, id, shape: withoutSeed(id) }] : [];
});

function keyOf(level: Level): string {
  const known = keys.get(level);
  if (known) return known;
  const shape = withoutSeed(level.id);
  const seeded = seededKeys.find(
    (each) => each.shape === shape && each.key === makeKey({ ...level, id: each.id }),
  );
  const key = seeded?.key ?? makeKey(level);
  keys.set(level, key);
  return key;
}

export function progressOn(level: Level): Progress | undefined {
  const stored = attempt(() => JSON.parse(read(keyOf(level)) ?? "") as Partial<Progress> | null);
  const { play, position } = stored ?? {};
  return play && Array.isArray(position) ? { play, position } : undefined;
}

export function changeProgress(
  level: Level,
  fingerprint: string,
  change: (progress: Progress) => void,
): Progress {
  const counts = { seconds: 0, moves: 0, undos: 0, hints: 0, restarts: 0 };
  const progress = progressOn(level) ?? {
    play: { id: level.id, fingerprint, outcome: "unfinished", ...counts },
    position: [],
  };
  change(progress);
  // A tab learns late of another's writes, so a needless one could undo them.
  const text = JSON.stringify(progress);
  if (text !== read(keyOf(level))) write(keyOf(level), text);
  return progress;
}

export function isSolved(level: Level): boolean {
  return progressOn(level)?.play.outcome === "won";
}

export function isProgressAtRisk(): boolean {
  return unstored.size > 0;
}

/** A random name, by which two logs are known to come from one player. */
export function testerName(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const name = read(TESTER_KEY) ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  write(TESTER_KEY, name);
  return name;
}

/** Whoever plays next is a new tester. */
export function eraseProgress(levels: Level[]): void {
  [TESTER_KEY, ...levels.map(keyOf)].forEach(remove);
}
