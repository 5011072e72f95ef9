// Starts the editor, and keeps its parts in step with the open file.
import { type Studio, loadStudio } from "lvlkit-studio";
import { unpack } from "../bytes";
import { counted, find } from "../dom";
import { Desk } from "./desk";
import { dialog, notify, showFailure, showText } from "./dialogs";
import { exportsOf, linkTo } from "./exports";
import { Generating } from "./generating";
import { addIcons } from "./icons";
import { watchKeys } from "./keys";
import { Proposals } from "./proposals";
import { Solver } from "./solver";
import { Start, familyButtons } from "./start";
import { Strip } from "./strip";
import { Trial } from "./trial";
import { VerdictPanel } from "./verdict";
import type { Change, Work } from "./work";

const WORDS = ["id", "title", "world", "intro"] as const;

function input(id: string): HTMLInputElement {
  return find(id) as HTMLInputElement;
}

function onClick(actions: Record<string, () => unknown>): void {
  for (const [id, action] of Object.entries(actions))
    find(id).onclick = async () => {
      find(id).closest("dialog")?.close();
      try {
        await action();
      } catch (failure) {
        showFailure("That could not be done", failure);
      }
    };
}

class Page {
  readonly start: Start;
  private readonly verdict: VerdictPanel;
  private readonly proposals: Proposals;
  private readonly generating: Generating;
  private readonly stripSolver: Solver;
  private strip: Strip | undefined;
  private desk: Desk | undefined;
  private trial: Trial | undefined;
  /** Which level the desk is for, and which of its boards it shows. */
  private onDesk = { level: "", revision: -1 };

  constructor(
    private readonly studio: Studio,
    module: WebAssembly.Module,
  ) {
    const maker = new Solver(module);
    this.verdict = new VerdictPanel(new Solver(module), new Solver(module));
    this.proposals = new Proposals(maker, this.verdict);
    this.generating = new Generating(studio, maker);
    this.stripSolver = new Solver(module);
    this.start = new Start(studio, (work) => this.use(work));
    watchKeys((key) => this.press(key));
  }

  private use(work: Work): void {
    this.strip?.close();
    this.strip = new Strip(work, this.stripSolver);
    this.clearDesk();
    work.onChange = (change) => this.show(work, change);
    onbeforeunload = (event) => {
      if (work.isAtRisk) event.preventDefault();
    };
    this.wireFile(work);
    this.wireLevel(work);
    this.show(work, { isInStroke: false });
  }

  private wireFile(work: Work): void {
    input("pack-title").onchange = () =>
      work.apply({ kind: "pack-title", value: input("pack-title").value });
    const add = familyButtons((value) => {
      dialog("adding").close();
      work.apply({ kind: "new", level: work.nextIndex, value });
    });
    find("add-families").replaceChildren(...add);
    onClick({
      new: () => this.start.show(),
      open: () => this.start.choose(),
      save: () => work.save(),
      export: () => {
        onClick(exportsOf(this.studio, work.editor, work.index));
        dialog("exporting").showModal();
      },
      undo: () => work.undo(),
      redo: () => work.redo(),
      keys: () => dialog("shortcuts").showModal(),
      add: () => dialog("adding").showModal(),
      generate: () => this.generating.open(work),
    });
  }

  private wireLevel(work: Work): void {
    for (const kind of WORDS)
      input(`level-${kind}`).onchange = () =>
        work.apply({ kind, level: work.index, value: input(`level-${kind}`).value });
    const move = (by: number) =>
      work.apply({ kind: "move", level: work.index, number: work.index + by });
    onClick({
      repair: () => this.desk && this.proposals.repair(work, this.desk),
      fill: () => this.desk && this.proposals.fill(work, this.desk),
      "draw-again": () => this.desk && this.proposals.drawAgain(work, this.desk),
      play: () => this.togglePlay(work),
      duplicate: () => work.apply({ kind: "duplicate", level: work.index }),
      delete: () => {
        if (work.apply({ kind: "delete", level: work.index }))
          notify("Deleted. Undo brings it back.");
      },
      earlier: () => move(-1),
      later: () => move(1),
      previous: () => work.goTo(work.index - 1),
      next: () => work.goTo(work.index + 1),
      link: async () => {
        const text = await linkTo(work.editor.text(work.index, { bare: true }));
        const words =
          "The link holds the whole level. It opens wherever this editor has this address.";
        showText({ title: "A link to this level", words, text });
      },
    });
  }

  private press(key: string): boolean {
    if (key === "Escape" && this.trial) find("play").click();
    else if (key === "Escape") this.proposals.cancel();
    else if (this.trial) return this.trial.press(key);
    else if (key === "f") this.verdict.flip();
    else return this.desk?.press(key) ?? false;
    return true;
  }

  private togglePlay(work: Work): void {
    const level = work.editor.text(work.index);
    const trial = this.trial ? undefined : new Trial(this.studio, level);
    this.proposals.cancel();
    this.setTrial(trial);
  }

  private setTrial(trial: Trial | undefined): void {
    this.trial?.close();
    this.trial = trial;
    find("editor").classList.toggle("playing", trial !== undefined);
    find("play").ariaPressed = String(trial !== undefined);
  }

  private clearDesk(): void {
    this.desk?.close();
    this.desk = undefined;
    this.onDesk = { level: "", revision: -1 };
  }

  private show(work: Work, { edit, isInStroke }: Change): void {
    if (isInStroke) {
      this.proposals.drop();
      this.verdict.clear("Drawing…");
      this.onDesk.revision = -1;
      this.desk?.follow(edit, true);
      return;
    }
    this.showFile(work);
    this.showWords(work);
    this.showLevel(work, edit);
    this.strip?.show();
  }

  private showFile({ outline, index, isAtRisk }: Work): void {
    const { name, title, levels, isUnsaved, canUndo, canRedo } = outline;
    document.title = `${isUnsaved ? "• " : ""}${name} – lvlkit editor`;
    input("pack-title").value = title ?? "";
    find("file-facts").textContent = [
      name,
      counted(levels.length, "level"),
      ...(isUnsaved ? ["unsaved"] : []),
    ].join(" · ");
    find("no-storage").hidden = !isAtRisk;
    const isEditable = levels[index]?.unreadable === null;
    const enabled = {
      undo: canUndo,
      redo: canRedo,
      earlier: index > 0,
      previous: index > 0,
      later: index + 1 < levels.length,
      next: index + 1 < levels.length,
      delete: levels.length > 0,
      save: levels.length > 0,
      export: levels.length > 0,
      duplicate: isEditable,
      "draw-again": isEditable,
      link: isEditable,
    };
    for (const [id, isOn] of Object.entries(enabled)) input(id).disabled = !isOn;
    find("editor").classList.toggle("empty", !isEditable);
  }

  private showWords({ entry }: Work): void {
    for (const kind of WORDS) input(`level-${kind}`).value = entry?.[kind] ?? "";
    find("spoils").hidden = !entry?.spoilsSaves;
    find("blank").textContent = entry?.unreadable
      ? `This level cannot be read, and is saved as it is: ${entry.unreadable}`
      : "This pack has no level yet. Add one, or generate some.";
  }

  private showLevel(work: Work, edit: Change["edit"]): void {
    const { entry } = work;
    const level = entry && !entry.unreadable ? `${entry.key} ${entry.family}` : "";
    const hasChanged = level !== this.onDesk.level || entry?.revision !== this.onDesk.revision;
    if (!hasChanged) {
      this.desk?.showControls();
      this.verdict.show();
      return;
    }
    this.proposals.drop();
    this.setTrial(undefined);
    this.verdict.clear();
    if (level !== this.onDesk.level) this.clearDesk();
    else if (this.onDesk.revision < 0) this.desk?.showControls();
    else this.desk?.follow(edit, false);
    this.onDesk = { level, revision: entry?.revision ?? -1 };
    if (!level) return;
    this.desk ??= new Desk(this.studio, work);
    void this.verdict.judge(work.editor.text(work.index), this.desk);
  }
}

async function main(): Promise<void> {
  const module = await WebAssembly.compile(await unpack(find("module").textContent).arrayBuffer());
  await new Page(await loadStudio(module), module).start.begin();
  find("editor").ariaBusy = "false";
}

addIcons();
for (const button of document.querySelectorAll<HTMLElement>("dialog .close"))
  button.onclick = () => button.closest("dialog")?.close();
addEventListener("error", (event) => showFailure("Something has gone wrong", event.error ?? event));
main().catch((failure: unknown) => showFailure("The editor cannot start", failure));
