// What the solver says of the level in view. What it said of any other board is never shown.
import type { Verdict } from "lvlkit";
import type { Analysis, LevelText } from "lvlkit-studio";
import { find, make, makeButton, sentence } from "../dom";
import type { Desk } from "./desk";
import type { Mark } from "./easel";
import type { Solver } from "./solver";

export const VERDICT_NAMES: Record<Verdict, string> = {
  unique: "Unique",
  multiple: "Several solutions",
  unsolvable: "No solution",
  invalid: "Not a level yet",
  "no-goal": "No goal yet",
  unknown: "Undecided",
};

const EXPLANATIONS: Partial<Record<Verdict, string>> = {
  unique: "It has exactly one solution.",
  unsolvable: "The notes below say where it goes wrong.",
  invalid: "The note below says what it lacks.",
  "no-goal": "Give it a goal, and the solver will judge it.",
  unknown: "The search is too long for the editor. lvl-verify searches for longer.",
};

type Note = Analysis["notes"][number];

function markOf(note: Note): Mark {
  return { places: note, ink: note.severity === "error" ? "loss" : "yellow" };
}

function factsOf({ difficulty, effort, technique, par }: Analysis): HTMLElement[] {
  const facts = { Grade: difficulty, Effort: effort, Par: par, Technique: technique };
  return Object.entries(facts).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [make("div", "", make("dt", "", name), make("dd", "", String(value)))],
  );
}

export class VerdictPanel {
  analysis: Analysis | undefined;
  private desk: Desk | undefined;

  /** Each has a worker, so that no verdict waits for the lints of the board before. */
  constructor(
    private readonly judging: Solver,
    private readonly linting: Solver,
  ) {}

  /** Until the next `judge`. */
  clear(words = "Thinking…"): void {
    this.judging.drop();
    this.linting.drop();
    this.analysis = undefined;
    find("verdict").dataset.verdict = "";
    find("verdict-name").textContent = words;
    for (const id of ["verdict-words", "facts", "solutions", "notes"]) find(id).replaceChildren();
  }

  /** The verdict comes first, since the grade and the lints can take far longer. With no desk,
   * nothing is marked. */
  async judge(level: LevelText, desk?: Desk): Promise<void> {
    this.clear();
    this.desk = desk;
    try {
      for (const thorough of [false, true]) {
        const solver = thorough ? this.linting : this.judging;
        this.analysis = await solver.ask("analyse", level, { thorough });
        this.show();
        if (this.analysis.verdict === "unknown") return;
      }
    } catch (failure) {
      this.clear("Not judged");
      find("verdict-words").textContent = sentence(failure);
    }
  }

  /** Goes on to the next solution, and from the last to the level as drawn. */
  flip(): void {
    const solutions = this.analysis?.solutions ?? [];
    const next = this.indexShown() + 1;
    this.desk?.show(solutions[solutions.length > 1 ? next % solutions.length : next]);
    this.show();
  }

  /** Draws it afresh, as when the desk shows another solution. */
  show(): void {
    const { analysis, desk } = this;
    if (!analysis) return;
    const { verdict, difference, notes, solutions } = analysis;
    find("verdict").dataset.verdict = verdict;
    find("verdict-name").textContent = VERDICT_NAMES[verdict];
    find("verdict-words").textContent = difference
      ? "They differ at the marks. Flip with F."
      : (EXPLANATIONS[verdict] ?? "");
    find("facts").replaceChildren(...factsOf(analysis));
    const offered = desk && (solutions.length > 1 || desk.easel.hidesSolution) ? solutions : [];
    find("solutions").replaceChildren(...offered.map((_, index) => this.buttonFor(index)));
    const marks = [
      ...notes.map(markOf),
      ...(difference ? [{ places: difference, ink: "highlight" }] : []),
    ];
    find("notes").replaceChildren(...notes.map((note) => this.itemFor(note, marks)));
    desk?.mark(marks);
  }

  private indexShown(): number {
    const shown = JSON.stringify(this.desk?.shown);
    return this.analysis?.solutions.findIndex((each) => JSON.stringify(each) === shown) ?? -1;
  }

  private buttonFor(index: number): HTMLElement {
    const solutions = this.analysis?.solutions ?? [];
    const isShown = index === this.indexShown();
    const button = makeButton(solutions.length > 1 ? String(index + 1) : "Show it", () => {
      this.desk?.show(isShown ? undefined : solutions[index]);
      this.show();
      (find("solutions").children[index] as HTMLElement).focus();
    });
    button.ariaLabel = `Show solution ${index + 1}`;
    button.ariaPressed = String(isShown);
    return button;
  }

  /** Pointing at a note leaves only its own place marked. */
  private itemFor(note: Note, marks: Mark[]): HTMLElement {
    const item = make("li", note.severity, sentence(note));
    item.tabIndex = 0;
    item.onpointerenter = item.onfocus = () => this.desk?.mark([markOf(note)]);
    item.onpointerleave = item.onblur = () => this.desk?.mark(marks);
    return item;
  }
}
