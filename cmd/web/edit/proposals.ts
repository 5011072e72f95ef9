// What the solver offers in place of the level in view: a repair, a filling or a fresh draw.
// Nothing changes until the designer accepts it.
import type { LevelText, Proposal } from "lvlkit-studio";
import { counted, find, make, sentence } from "../dom";
import type { Desk } from "./desk";
import { type Solver, freshSeed } from "./solver";
import type { VerdictPanel } from "./verdict";
import type { Work } from "./work";

type Offer = Pick<Proposal, "level" | "edits"> & { title: string };

export class Proposals {
  /** Shows the level as it is again. */
  private withdraw = () => {};

  constructor(
    private readonly solver: Solver,
    private readonly verdict: VerdictPanel,
  ) {
    find("offer-cancel").onclick = () => this.cancel();
  }

  get isOpen(): boolean {
    return !find("offer").hidden;
  }

  /** For when the level has changed. */
  drop(): void {
    this.solver.drop();
    find("offer").hidden = true;
  }

  cancel(): void {
    if (!this.isOpen) return;
    this.drop();
    this.withdraw();
  }

  repair(work: Work, desk: Desk): void {
    const options = { legend: work.source.reading.legend, solution: desk.easel.intended?.() };
    void this.offer(work, desk, "Repairing…", false, async (level) => {
      const proposal = await this.solver.ask("proposeRepair", level, options);
      const { edits, minimal } = proposal;
      if (edits.length === 0) throw new Error("the level needs no repair");
      const count = counted(edits.length, "edit");
      return {
        ...proposal,
        title: `A repair of ${count}${minimal ? ", the fewest possible" : ""}`,
      };
    });
  }

  fill(work: Work, desk: Desk): void {
    const options = { legend: work.source.reading.legend, blanks: desk.easel.holes?.() };
    void this.offer(work, desk, "Filling…", true, async (drawn) => {
      const level = await this.solver.ask("fill", drawn, { ...options, seed: freshSeed() });
      return { level, edits: [], title: "Filled around what you drew" };
    });
  }

  drawAgain(work: Work, desk: Desk): void {
    const { legend } = work.source.reading;
    void this.offer(work, desk, "Drawing…", true, async (old) => {
      const level = await this.solver.ask("drawAgain", old, { legend, seed: freshSeed() });
      return { level, edits: [], title: "A new level of the same kind" };
    });
  }

  private async offer(
    work: Work,
    desk: Desk,
    meanwhile: string,
    hasOtherTries: boolean,
    search: (level: LevelText) => Promise<Offer>,
  ): Promise<void> {
    this.withdraw = () => {
      desk.showPreview(undefined, []);
      void this.verdict.judge(work.editor.text(work.index), desk);
    };
    this.present(meanwhile, []);
    find("offer-again").hidden = !hasOtherTries;
    find("offer-again").onclick = () => this.offer(work, desk, meanwhile, hasOtherTries, search);
    try {
      const { level, edits, title } = await search(work.editor.text(work.index));
      this.present(
        title,
        edits.map(({ words }) => words),
        () => work.apply({ kind: "replace", level: work.index, value: level }),
      );
      desk.showPreview(
        level,
        edits.map((places) => ({ places, ink: "gain" })),
      );
      void this.verdict.judge(level);
    } catch (failure) {
      this.present("Nothing to offer", [(failure as Error).message]);
      this.withdraw();
    }
  }

  private present(title: string, lines: string[], accept?: () => void): void {
    find("offer").hidden = false;
    find("offer-title").textContent = title;
    find("offer-lines").replaceChildren(
      ...lines.map((message) => make("li", "", sentence({ message }))),
    );
    Object.assign(find("offer-accept"), { disabled: !accept, onclick: accept });
    if (accept) find("offer-accept").focus();
  }
}
