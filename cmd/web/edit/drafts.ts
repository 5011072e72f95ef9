// Keeping work in the browser's storage, through a reload, a crash or a second tab.
//
// Each opening of a file has keys of its own, so no tab writes over another's work. A tab that
// restores a draft removes the old keys, and if their owner is still open, it writes them again.
import { fromBase64, toBase64 } from "../bytes";
import type { Source } from "./files";

const PREFIX = "lvlkit-draft ";
const SOURCE_PREFIX = "lvlkit-draft-source ";
const OWN_DRAFT = "lvlkit-own-draft";

export interface Draft {
  id: string;
  name: string;
  time: number;
  /** A draft that has been saved is kept only for a reload of its own tab. */
  isUnsaved: boolean;
  level: number;
  changes: string;
}

type StoredSource = Omit<Source, "bytes" | "handle"> & { bytes: string | undefined };

/** With storage turned off, even naming it throws. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function read(key: string): unknown {
  return attempt((): unknown => JSON.parse(localStorage.getItem(key) ?? "")) ?? undefined;
}

function allDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX) && (read(key) as Draft | undefined)) || []);
}

/** The draft that this tab had before it was reloaded. */
export function ownDraft(): Draft | undefined {
  const id = attempt(() => sessionStorage.getItem(OWN_DRAFT));
  return allDrafts().find((draft) => draft.id === id);
}

export function unsavedDrafts(): Draft[] {
  return allDrafts()
    .filter((draft) => draft.isUnsaved)
    .sort((a, b) => b.time - a.time);
}

export function sourceOf({ id }: Draft): Source {
  const stored = read(SOURCE_PREFIX + id) as StoredSource | undefined;
  if (!stored) throw new Error("the browser has cleared the file that this work began from");
  return { ...stored, bytes: stored.bytes === undefined ? undefined : fromBase64(stored.bytes) };
}

export function discard({ id }: Pick<Draft, "id">): void {
  attempt(() => [PREFIX, SOURCE_PREFIX].forEach((prefix) => localStorage.removeItem(prefix + id)));
}

export function discardSavedDrafts(): void {
  for (const draft of allDrafts()) if (!draft.isUnsaved) discard(draft);
}

/** Keeps the work on one open file, until `signal` is aborted. */
export class Keeper {
  readonly id = `${Date.now()}-${Math.random()}`;
  isFailing = false;
  private latest: Draft | undefined;
  private hasSource = false;

  constructor(
    private readonly source: Source,
    signal: AbortSignal,
  ) {
    const mend = ({ key, newValue }: StorageEvent) => {
      if (newValue !== null || (key !== null && !key.endsWith(this.id))) return;
      this.hasSource = false;
      if (this.latest) this.keep(this.latest);
    };
    addEventListener("storage", mend, { signal });
  }

  keep(work: Omit<Draft, "id" | "time">): void {
    const draft = (this.latest = { ...work, id: this.id, time: Date.now() });
    this.isFailing = !attempt(() => {
      if (!this.hasSource) localStorage.setItem(SOURCE_PREFIX + this.id, this.sourceText());
      localStorage.setItem(PREFIX + this.id, JSON.stringify(draft));
      sessionStorage.setItem(OWN_DRAFT, this.id);
      return true;
    });
    // A source with no draft would take up room for good.
    if (this.isFailing && !read(PREFIX + this.id)) discard(this);
    this.hasSource = !this.isFailing;
  }

  private sourceText(): string {
    const { name, bytes, reading } = this.source;
    const stored: StoredSource = { name, reading, bytes: bytes && toBase64(bytes) };
    return JSON.stringify(stored);
  }
}
