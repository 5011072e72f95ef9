// The keyboard. A button names its own keys in aria-keyshortcuts, and the rest go to `press`.

const TYPED_INTO = "input:not([type=checkbox]), textarea, select";

function nameOf(event: KeyboardEvent): string {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // On a Mac, Alt turns a letter into a symbol.
  const key = altKey && code.startsWith("Key") ? code.slice("Key".length) : event.key;
  const isChord = ctrlKey || metaKey || altKey;
  const held = [(ctrlKey || metaKey) && "Control", altKey && "Alt", isChord && shiftKey && "Shift"];
  return [...held.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join("+");
}

export function watchKeys(press: (key: string) => boolean): void {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const target = document.activeElement as HTMLElement;
    const pressesControl =
      target.matches("button, summary, input") && [" ", "Enter"].includes(name);
    if (document.querySelector("dialog[open]") || pressesControl) return;
    if (target.matches(TYPED_INTO)) {
      if (name !== "Control+s") return;
      // What is being typed counts as changed only once it is left.
      target.blur();
    }
    const buttons = document.querySelectorAll<HTMLElement>(".commands [aria-keyshortcuts]");
    const button = [...buttons].find((each) => each.ariaKeyShortcuts?.split(" ").includes(name));
    if (press(name)) event.preventDefault();
    else if (button) {
      event.preventDefault();
      button.click();
    }
  });
}
