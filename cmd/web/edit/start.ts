// Opening something: a new level, a file, unsaved work, a link, or what the page came with.
import type { Family } from "lvlkit";
import type { Studio } from "lvlkit-studio";
import { capitalised, find, make, makeButton, setIcon } from "../dom";
import { dialog, showFailure } from "./dialogs";
import {
  type Draft,
  discard,
  discardSavedDrafts,
  ownDraft,
  sourceOf,
  unsavedDrafts,
} from "./drafts";
import { takeLinkedLevel } from "./exports";
import { FAMILIES } from "./families";
import { type Source, chooseFiles, droppedFiles } from "./files";
import { Work } from "./work";

const NEW_PACK: Source = { name: "levels.yaml", bytes: undefined, reading: {} };

/** The file that lvl-web wrote into the page. Each of its texts is bytes in hexadecimal. */
function carriedSource(json: string): Source {
  const { bytes, name, ...reading } = JSON.parse(json, (key, value: unknown) => {
    if (typeof value !== "string") return value;
    const decoded = Uint8Array.from(value.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    return key === "bytes" ? decoded : new TextDecoder().decode(decoded);
  }) as Source & Source["reading"];
  return { name, bytes, reading };
}

function textOf({ bytes }: Source): string {
  return new TextDecoder().decode(bytes);
}

function endingOf({ name }: Source): string | undefined {
  return name.split(".").at(-1);
}

function isLegend(source: Source): boolean {
  return /^[\s{"']*lvlkit-legend["']?\s*:/m.test(textOf(source));
}

export function familyButtons(choose: (family: Family) => void): HTMLElement[] {
  return Object.entries(FAMILIES).map(([family, { icon }]) => {
    const button = makeButton(capitalised(family), () => choose(family as Family));
    setIcon(button, icon);
    return button;
  });
}

export class Start {
  private work: Work | undefined;
  /** The latest file that was tried, for which a legend may follow. */
  private tried: Source | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly use: (work: Work) => void,
  ) {
    const begin = (value: Family) => this.open(NEW_PACK)?.apply({ kind: "new", level: 0, value });
    find("start-families").replaceChildren(...familyButtons(begin));
    find("start-open").onclick = () => this.choose();
    addEventListener("hashchange", () => void this.followLink());
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.take(droppedFiles(event.dataTransfer));
    });
  }

  async begin(): Promise<void> {
    const [own, carried] = [ownDraft(), find("levels").textContent];
    if (await this.followLink()) return;
    if (own && this.restore(own)) return;
    discardSavedDrafts();
    if (carried) this.open(carriedSource(carried));
    if (this.work && unsavedDrafts().length === 0) return;
    if (!this.work) this.open(NEW_PACK);
    this.show();
  }

  show(): void {
    const drafts = unsavedDrafts().filter(({ id }) => id !== this.work?.draftId);
    find("start-drafts").hidden = drafts.length === 0;
    find("drafts").replaceChildren(...drafts.map((draft) => this.rowFor(draft)));
    if (!dialog("failure").open) dialog("start").showModal();
  }

  choose(): void {
    this.take(chooseFiles());
  }

  private rowFor(draft: Draft): HTMLElement {
    const when = new Date(draft.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const drop = () => {
      if (confirm(`Discard the unsaved work on ${draft.name} for good?`)) discard(draft);
      this.show();
    };
    const buttons = [makeButton("Restore", () => this.restore(draft)), makeButton("Discard", drop)];
    return make("li", "field", make("span", "", `${draft.name}, ${when}`), ...buttons);
  }

  private restore(draft: Draft): boolean {
    try {
      return this.open(sourceOf(draft), draft) !== undefined;
    } catch (failure) {
      showFailure("The unsaved work cannot be restored", failure);
      return false;
    }
  }

  private async followLink(): Promise<boolean> {
    try {
      const level = await takeLinkedLevel();
      if (level === undefined) return false;
      this.studio.view(level);
      return this.open(NEW_PACK)?.apply({ kind: "add", level: 0, value: level }) ?? false;
    } catch (failure) {
      showFailure("The link cannot be opened", failure);
      return false;
    }
  }

  /** A legend among the files is for the other one, or else for the file that was tried last. It then
   * serves the next file with the same ending too. */
  private take(files: Promise<Source[]>): void {
    const read = (sources: Source[]) => {
      if (sources.length === 0) return;
      const legend = sources.find(isLegend);
      const [source = this.tried, another] = sources.filter((each) => each !== legend);
      if (!source) throw new Error("this is a legend; choose it together with a file of levels");
      if (another) throw new Error("the editor opens one file of levels at a time");
      this.tried = source;
      const before = this.work?.source;
      const isAlike = before && endingOf(before) === endingOf(source);
      const lastLegend = isAlike ? before.reading.legend : undefined;
      this.open({ ...source, reading: { legend: legend ? textOf(legend) : lastLegend } });
    };
    files.then(read).catch((failure: unknown) => showFailure("Nothing was opened", failure));
  }

  /** After a failure, what was open stays so. */
  private open(source: Source, draft?: Draft): Work | undefined {
    const question = "The browser cannot keep your unsaved work. Leave it all the same?";
    if (this.work?.isAtRisk && !confirm(question)) return undefined;
    let work: Work;
    try {
      work = new Work(this.studio, source, draft);
    } catch (failure) {
      const legend = makeButton("Choose its legend…", () => this.choose());
      showFailure(`${source.name} cannot be opened`, failure, ...(draft ? [] : [legend]));
      return undefined;
    }
    for (const id of ["start", "failure"]) dialog(id).close();
    const before = this.work;
    this.use((this.work = work));
    before?.close();
    return work;
  }
}
