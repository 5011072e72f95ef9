// The open file, and the level of it that is in view. Every change goes through here.
import type { Edit, Editor, Entry, LevelText, Outcome, Outline, Studio } from "lvlkit-studio";
import { sentence } from "../dom";
import { notify } from "./dialogs";
import { type Draft, Keeper, discard } from "./drafts";
import { Destination, type Source } from "./files";

/** Within a stroke only the board changes, so that the rest of the page can wait for its end. */
export interface Change {
  edit?: Edit;
  isInStroke: boolean;
}

export class Work {
  readonly editor: Editor;
  outline: Outline;
  index = 0;
  onChange: (change: Change) => void = () => {};
  private readonly life = new AbortController();
  private readonly keeper: Keeper;
  private destination: Destination;
  private stroke: { hasChanged: boolean } | undefined;

  /** Throws if the file cannot be read. */
  constructor(
    studio: Studio,
    readonly source: Source,
    draft?: Draft,
  ) {
    const options = { name: source.name, changes: draft?.changes };
    this.editor = source.bytes
      ? studio.open(source.bytes, { ...source.reading, ...options })
      : studio.create(options);
    if (draft && !draft.isUnsaved) this.editor.markSaved();
    this.outline = this.editor.outline();
    this.index = Math.min(draft?.level ?? 0, Math.max(this.outline.levels.length - 1, 0));
    this.keeper = new Keeper(source, this.life.signal);
    this.destination = new Destination(source);
    // With storage nearly full, there is room for one copy only.
    if (draft) discard(draft);
    this.keep();
  }

  get entry(): Entry | undefined {
    return this.outline.levels[this.index];
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    return this.outline.isUnsaved && this.keeper.isFailing;
  }

  /** Where a new level goes. */
  get nextIndex(): number {
    return Math.min(this.index + 1, this.outline.levels.length);
  }

  get draftId(): string {
    return this.keeper.id;
  }

  /** Unsaved work stays in storage. */
  close(): void {
    this.life.abort();
    if (!this.outline.isUnsaved) discard(this.keeper);
    this.editor.free();
  }

  /** A refusal is told to the user, unless a stroke may yet move on to where it makes sense. */
  apply(edit: Edit, joins = this.stroke?.hasChanged ?? false): boolean {
    let outcome: Outcome;
    try {
      outcome = this.editor.apply(edit, { joins });
    } catch (refusal) {
      notify(sentence(refusal));
      if (!this.stroke) this.onChange({ isInStroke: false });
      return false;
    }
    if (this.stroke) this.stroke.hasChanged ||= outcome.changed;
    if (outcome.changed || !this.stroke) this.take(outcome, edit);
    return true;
  }

  /** After the level in view, as one step. */
  add(levels: LevelText[]): void {
    const first = this.nextIndex;
    levels.forEach((value, i) =>
      this.editor.apply({ kind: "add", level: first + i, value }, { joins: i > 0 }),
    );
    this.index = first;
    this.settle();
  }

  beginStroke(): void {
    this.stroke = { hasChanged: false };
  }

  retract(): void {
    if (!this.stroke?.hasChanged) return;
    this.stroke.hasChanged = false;
    this.take(this.editor.undo());
  }

  endStroke(): void {
    this.stroke = undefined;
    this.settle();
  }

  undo(): void {
    if (!this.stroke) this.take(this.editor.undo());
  }

  redo(): void {
    if (!this.stroke) this.take(this.editor.redo());
  }

  goTo(index: number): void {
    if (this.stroke || !this.outline.levels[index]) return;
    this.index = index;
    this.settle();
  }

  async save(): Promise<void> {
    const { name, bytes, whyElsewhere } = this.editor.save();
    const saved = this.editor.changes();
    const destination = whyElsewhere ? new Destination() : this.destination;
    const outcome = await destination.save(name, new Uint8Array(bytes));
    if (outcome === "cancelled" || this.life.signal.aborted) return;
    if (saved === this.editor.changes()) this.editor.markSaved();
    const words = {
      written: `Saved ${name}.`,
      downloaded: `Saved ${name} as a download.`,
      "changed-on-disk": `Another program has changed ${name}, so your version is a download.`,
    }[outcome];
    notify(whyElsewhere ? `${words} ${sentence({ message: whyElsewhere })}` : words);
    this.settle();
  }

  private take({ level }: Outcome, edit?: Edit): void {
    this.index = level ?? this.index;
    if (this.stroke) this.onChange({ edit, isInStroke: true });
    else this.settle(edit);
  }

  private settle(edit?: Edit): void {
    this.outline = this.editor.outline();
    this.index = Math.min(this.index, Math.max(this.outline.levels.length - 1, 0));
    this.keep();
    this.onChange({ edit, isInStroke: false });
  }

  private keep(): void {
    const { name, isUnsaved } = this.outline;
    this.keeper.keep({ name, isUnsaved, level: this.index, changes: this.editor.changes() });
  }
}
