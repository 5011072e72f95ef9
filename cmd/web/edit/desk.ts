// The level in view: its canvas, its tools and its settings.
import type { Edit, LevelEdit, LevelText, Playground, Solution, Studio, View } from "lvlkit-studio";
import type { StrokePhase, Surface, Tap } from "../board";
import { find, make, makeButton, setIcon } from "../dom";
import type { Box, Point } from "../geometry";
import type { Pen } from "../pen";
import { Stage } from "../stage";
import type { Bench, Easel, Mark, Tool } from "./easel";
import { easelFor } from "./families";
import { Form } from "./form";
import type { Work } from "./work";

/** By family, the label of the tool that was last in hand. */
const lastTools = new Map<string, string>();

export class Desk implements Surface, Bench {
  readonly pans = true;
  readonly areaPerFrame: number | undefined;
  readonly stage: Stage;
  readonly easel: Easel;
  private view: View;
  private tools: Tool[] = [];
  private tool: Tool | undefined;
  private solution: Solution | undefined;
  /** A level that is shown in place of the one being edited. */
  private preview: LevelText | undefined;
  private marks: Mark[] = [];
  private pointer: Point | undefined;
  /** While a stroke lasts: where it began and last was, and the bounds, which hold still. */
  private trace: { from: Point; last: Point; bounds: Box } | undefined;
  private readonly life = new AbortController();
  private readonly settings = new Form(find("settings"), (key, value) => {
    if (value !== undefined) this.edit({ kind: "set", key, value });
  });

  constructor(
    private readonly studio: Studio,
    private readonly work: Work,
  ) {
    this.view = work.editor.view(work.index);
    this.easel = easelFor(this.view, this);
    this.areaPerFrame = this.easel.areaPerFrame;
    this.showControls();
    this.stage = new Stage(find("board") as HTMLCanvasElement, this, this.life.signal);
    find("zoom").replaceChildren(this.stage.zoomButtons);
  }

  close(): void {
    this.life.abort();
    this.easel.close?.();
  }

  /** After a change to the level. Without an edit it may have been any change. */
  follow(edit: Edit | undefined, isInStroke: boolean): void {
    this.preview = undefined;
    this.solution = this.easel.follow?.(edit, this.solution);
    this.marks = [];
    this.look();
    if (!isInStroke) this.showControls();
  }

  showPreview(level: LevelText | undefined, marks: Mark[]): void {
    this.preview = level;
    this.marks = marks;
    this.look();
  }

  mark(marks: Mark[]): void {
    this.marks = marks;
    this.point(this.pointer);
  }

  press(key: string): boolean {
    const tool = this.tools.find((each) => each.key === key);
    if (tool) this.choose(tool);
    return tool !== undefined || this.stage.press(key) || (this.easel.press?.(key) ?? false);
  }

  showControls(): void {
    const { easel, view } = this;
    const focus = document.activeElement?.ariaLabel;
    this.settings.show(view.settings.filter(({ name }) => !easel.ownSettings.includes(name)));
    find("own-panel").replaceChildren(...(easel.panel?.() ?? []));
    for (const control of find("own-panel").querySelectorAll<HTMLElement>("[aria-label]"))
      if (control.ariaLabel === focus) control.focus();
    const tools = easel.tools();
    if (tools.length === this.tools.length) return;
    this.tools = tools;
    find("tools").replaceChildren(...tools.map((tool) => this.buttonFor(tool)));
    this.choose(tools.find(({ label }) => label === lastTools.get(view.data.family)) ?? tools[0]);
  }

  // What an easel may ask

  get shown(): Solution | undefined {
    return this.solution;
  }

  show(solution: Solution | undefined): void {
    this.solution = solution;
    this.look();
  }

  edit(edit: LevelEdit): boolean {
    return this.work.apply({ ...edit, level: this.work.index });
  }

  retract(): void {
    this.work.retract();
  }

  playground(): Playground {
    return this.work.editor.playground(this.work.index);
  }

  redraw(): void {
    this.stage.redraw();
  }

  // What the stage asks

  bounds(): Box {
    return this.trace?.bounds ?? this.easel.bounds();
  }

  paint(pen: Pen): void {
    this.easel.paint(pen);
  }

  takeChanges(): Box[] {
    return this.easel.takeChanges();
  }

  /** A tap is a stroke like any other, so only one with Ctrl or on a preview comes here. */
  tap(): void {}

  point(at: Point | undefined): void {
    this.pointer = at;
    const hover = at && !this.preview ? [{ places: this.easel.placesAt(at), ink: "blue" }] : [];
    this.easel.mark([...this.marks, ...hover]);
    this.redraw();
  }

  stroke(phase: StrokePhase, { at, kind, reach, byTouch }: Tap): boolean {
    if (phase === "start") {
      if (kind === "held" || this.preview) return false;
      find("board").focus({ preventScroll: true });
      this.trace = { from: at, last: at, bounds: this.easel.bounds() };
      this.work.beginStroke();
    }
    const { trace } = this;
    if (!trace) return false;
    if (phase === "cancel") this.retract();
    else this.tool?.draw({ ...trace, phase, at, reach, takesAway: kind === "other" });
    trace.last = at;
    this.point(byTouch ? undefined : at);
    if (phase === "end" || phase === "cancel") {
      this.trace = undefined;
      this.work.endStroke();
    }
    return true;
  }

  private look(): void {
    const { editor, index } = this.work;
    this.view = this.preview
      ? this.studio.view(this.preview, { solution: this.easel.solutionOf?.(this.preview) })
      : editor.view(index, { solution: this.solution });
    this.easel.show(this.view, this.preview !== undefined);
    this.point(this.pointer);
  }

  private buttonFor(tool: Tool): HTMLElement {
    const button = makeButton(tool.label, () => this.choose(tool));
    // A tap just after a quick stroke may give no click, since browsers take it to stop a fling.
    button.onpointerup = () => this.choose(tool);
    setIcon(button, tool.icon);
    button.append(Object.assign(make("kbd", "", tool.key), { ariaHidden: "true" }));
    button.ariaKeyShortcuts = tool.key;
    button.title = tool.help;
    if (tool.ink) button.style.setProperty("--ink", `var(--${tool.ink})`);
    return button;
  }

  private choose(tool: Tool | undefined): void {
    if (!tool || this.trace) return;
    this.tool = tool;
    lastTools.set(this.view.data.family, tool.label);
    find("help").textContent = tool.help;
    for (const [index, button] of [...find("tools").children].entries())
      button.ariaPressed = String(this.tools[index] === tool);
  }
}
