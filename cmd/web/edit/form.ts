// A form for the library's fields: a level's settings, or a generator's options.
import type { Field, Value } from "lvlkit-studio";
import { capitalised, make } from "../dom";

type Control = HTMLInputElement | HTMLSelectElement;

export function numberInput(label: string, low?: number, high?: number): HTMLInputElement {
  const input = Object.assign(make("input"), { type: "number", ariaLabel: label });
  if (low !== undefined) input.min = String(low);
  if (high !== undefined) input.max = String(high);
  return input;
}

/** Where a key of the pack says too little by itself. */
const LABELS: Record<string, string> = {
  place: "Planks",
  chain: "Chain to make",
  connect: "Group that clears",
  shapes: "Shapes that clear",
};

function labelOf({ name }: Field): string {
  return LABELS[name] ?? capitalised(name.replaceAll("-", " "));
}

function controlsOf(field: Field): Control[] {
  const { type, choices = [], low, high } = field;
  if (type === "size") return ["Width", "Height"].map((half) => numberInput(half, low, high));
  if (type === "point")
    return ["x", "y"].map((half) => numberInput(`${labelOf(field)} ${half}`, low, high));
  if (type === "integer") return [numberInput(labelOf(field), low, high)];
  const noChoice = Object.assign(new Option("–", ""), { hidden: true });
  const control =
    type === "choice"
      ? make("select", "", noChoice, ...choices.map((choice) => new Option(choice)))
      : Object.assign(make("input"), { type: type === "switch" ? "checkbox" : "text" });
  control.ariaLabel = labelOf(field);
  return [control];
}

function separatorOf({ type }: Field): string | undefined {
  return type === "size" ? "x" : type === "point" ? "," : undefined;
}

/** Undefined while a part of it is empty. */
function valueOf(field: Field, controls: Control[]): Value | undefined {
  if (field.type === "switch") return (controls[0] as HTMLInputElement).checked;
  const parts = controls.map((control) => control.value);
  if (field.type !== "text" && parts.includes("")) return undefined;
  return field.type === "integer" ? Number(parts[0]) : parts.join(separatorOf(field));
}

function showValue(field: Field, controls: Control[]): void {
  const text = String(field.value ?? "");
  const separator = separatorOf(field);
  const parts = separator ? text.split(separator) : [text];
  controls.forEach((control, index) => (control.value = parts[index] ?? ""));
  if (field.type === "switch") (controls[0] as HTMLInputElement).checked = field.value === true;
}

export class Form {
  private readonly controls = new Map<string, Control[]>();
  private shape = "";

  constructor(
    private readonly element: HTMLElement,
    private readonly onChange: (name: string, value: Value | undefined) => void,
  ) {}

  /** The same fields keep their controls, and so the focus. */
  show(fields: Field[]): void {
    const shape = JSON.stringify(fields.map((field) => ({ ...field, value: null })));
    if (shape !== this.shape) this.element.replaceChildren(...fields.map((each) => this.row(each)));
    this.shape = shape;
    for (const field of fields) showValue(field, this.controls.get(field.name) ?? []);
  }

  private row(field: Field): HTMLElement {
    const controls = controlsOf(field);
    this.controls.set(field.name, controls);
    const row = make("label", "field", make("span", "", labelOf(field)), ...controls);
    row.title = capitalised(field.help);
    row.onchange = () => this.onChange(field.name, valueOf(field, controls));
    return row;
  }
}
