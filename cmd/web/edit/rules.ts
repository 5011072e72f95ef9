// A sand level's rules, each as a pair of small grids, and as the playground's JSON.
import type { View } from "lvlkit-studio";
import { make, makeButton } from "../dom";
import { showText } from "./dialogs";
import type { Bench } from "./easel";

type Rules = NonNullable<View["rules"]>;

const CONDITIONS = {
  "*": "anything",
  X: "sand",
  O: "an empty cell",
  ".": "any cell that is no wall",
  "#": "a wall",
};

function gridOf(rules: Rules, controls: HTMLElement[]): HTMLElement {
  const grid = make("div", "stencil", ...controls);
  grid.style.gridTemplateColumns = `repeat(${rules.settings.stencil_size.x}, auto)`;
  controls[(controls.length - 1) / 2]?.classList.add("centre");
  return grid;
}

function ruleOf(rules: Rules, number: number, bench: Bench): HTMLElement {
  const [when = [], add = []] = rules.settings.definition[number - 1] ?? [];
  const width = rules.settings.stencil_size.x;
  const wire = (
    kind: "rule-when" | "rule-add",
    control: HTMLInputElement | HTMLSelectElement,
    value: string,
    index: number,
  ) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    control.value = control.dataset.symbol = value;
    control.ariaLabel = `Rule ${number} ${kind === "rule-when" ? "needs" : "adds"} at ${x}, ${y}`;
    control.onchange = () =>
      bench.edit({ kind, number, cells: [[x, y]], value: control.value.trim() || "*" });
    return control;
  };
  const conditions = when.map((symbol, index) => {
    const options = Object.entries(CONDITIONS).map(
      ([key, words]) => new Option(`${key} \u2003 ${words}`, key),
    );
    return wire("rule-when", make("select", "", ...options), symbol, index);
  });
  const amounts = add.map((amount, index) =>
    wire("rule-add", make("input"), String(amount), index),
  );
  const copy = makeButton("Copy", () => bench.edit({ kind: "new-rule", number }));
  const remove = makeButton("×", () => bench.edit({ kind: "remove-rule", number }));
  copy.ariaLabel = `Copy rule ${number}`;
  remove.ariaLabel = `Remove rule ${number}`;
  const heading = make("div", "field", make("span", "", `Rule ${number}`), copy, remove);
  const pair = make("div", "pair", gridOf(rules, conditions), "→", gridOf(rules, amounts));
  return make("div", "rule", heading, pair);
}

/** The panel is made afresh after each edit, and stays as open as it was. */
let isOpen = false;

export function rulesPanel({ rules }: View, bench: Bench): HTMLElement[] {
  if (!rules) return [];
  const { definition } = rules.settings;
  const asJson = () =>
    showText({
      title: "The rules as JSON",
      words: "Copy them to the playground, or paste its export here.",
      text: JSON.stringify(rules),
      use: (value) => bench.edit({ kind: "set", key: "rules", value }),
    });
  const details = make(
    "details",
    "",
    make("summary", "", `Rules (${definition.length})`),
    make(
      "p",
      "aside",
      "Where the left grid matches, the amounts on the right are added. + and - are half a unit, and +R and -R need heads.",
    ),
    ...definition.map((_, index) => ruleOf(rules, index + 1, bench)),
    make(
      "div",
      "row",
      makeButton("New rule", () => bench.edit({ kind: "new-rule" })),
      makeButton("JSON…", asJson),
    ),
  );
  details.open = isOpen;
  details.ontoggle = () => (isOpen = details.open);
  return [details];
}
