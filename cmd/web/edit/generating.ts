// Adding generated levels, by a form of the family's own options.
import type { Family } from "lvlkit";
import type { Field, Studio, Value } from "lvlkit-studio";
import { counted, find, sentence } from "../dom";
import { dialog, notify } from "./dialogs";
import { FAMILIES } from "./families";
import { Form } from "./form";
import { type Solver, freshSeed } from "./solver";
import type { Work } from "./work";

const MOST_LEVELS = 500;

export class Generating {
  /** What the user has set. The rest is left to the generator. */
  private values: Record<string, Value> = {};
  private readonly request = { family: "pipes" as Family, count: 1, difficulty: "" };
  private readonly common = new Form(find("generate-common"), (name, value) => {
    Object.assign(this.request, { [name]: value });
    if (name === "family") this.showFamily();
  });
  private readonly options = new Form(find("generate-options"), (name, value) => {
    if (value === undefined || value === "") Reflect.deleteProperty(this.values, name);
    else this.values[name] = value;
  });

  constructor(
    private readonly studio: Studio,
    private readonly solver: Solver,
  ) {
    dialog("generating").onclose = () => solver.drop();
    this.showFamily();
  }

  open(work: Work): void {
    const family = work.entry?.family ?? this.request.family;
    if (family !== this.request.family) {
      this.request.family = family;
      this.showFamily();
    }
    find("generate-news").textContent = "";
    find("generate-go").onclick = () => this.generate(work);
    dialog("generating").showModal();
  }

  private showFamily(): void {
    const { family, count, difficulty } = this.request;
    const fields: Field[] = [
      { name: "family", help: "", type: "choice", choices: Object.keys(FAMILIES), value: family },
      {
        name: "count",
        help: "how many levels",
        type: "integer",
        low: 1,
        high: MOST_LEVELS,
        value: count,
      },
      {
        name: "difficulty",
        help: "a band of grades, such as 40-60",
        type: "text",
        value: difficulty,
      },
    ];
    this.values = {};
    this.common.show(fields);
    this.options.show(this.studio.generatorFields(family));
  }

  private async generate(work: Work): Promise<void> {
    const { family, count, difficulty } = this.request;
    const { legend } = work.source.reading;
    find("generate-news").textContent = "Generating…";
    try {
      const levels = await this.solver.ask("makeLevels", family, this.values, {
        seed: freshSeed(),
        count: Math.min(count || 1, MOST_LEVELS),
        difficulty: difficulty || undefined,
        legend,
      });
      work.add(levels);
      dialog("generating").close();
      notify(`Added ${counted(levels.length, "level")}.`);
    } catch (failure) {
      find("generate-news").textContent = sentence(failure);
    }
  }
}
