// The buttons of a pipes board: the tool that a tap uses, and the checkpoint.
import type { Host } from "../board";
import { make, makeButton } from "../dom";

const LABELS = { clockwise: "Right", anticlockwise: "Left", mark: "Mark", edge: "Edge" };
export type Tool = keyof typeof LABELS;

export class Tools {
  private tool: Tool = "clockwise";
  private readonly choices = new Map<Tool, HTMLElement>();
  private returnButton: HTMLElement | undefined;

  constructor(private readonly host: Host) {}

  get inHand(): Tool {
    return this.tool;
  }

  takeUp(tool: Tool): void {
    this.tool = tool;
    for (const [each, button] of this.choices) button.ariaPressed = String(each === tool);
  }

  offerReturn(hasCheckpoint: boolean): void {
    if (this.returnButton) this.returnButton.ariaDisabled = String(!hasCheckpoint);
  }

  buttons(): HTMLElement[] {
    const { host } = this;
    for (const tool of Object.keys(LABELS) as Tool[]) this.choices.set(tool, this.buttonFor(tool));
    this.takeUp(this.tool);
    this.returnButton = makeButton("Return", () => host.play({ kind: "return" }), "return");
    return [
      make("span", "choice", ...this.choices.values()),
      makeButton("Checkpoint", () => host.play({ kind: "checkpoint" }), "pin"),
      this.returnButton,
    ];
  }

  private buttonFor(tool: Tool): HTMLElement {
    const choose = () => {
      this.takeUp(tool);
      this.host.refresh();
    };
    const button = makeButton(LABELS[tool], choose, tool);
    if (tool.endsWith("clockwise")) button.ariaLabel = `Turn ${LABELS[tool].toLowerCase()}`;
    return button;
  }
}
