// The analysis board's keys, which are Lichess's wherever it has one.

import { useLayoutEffect } from "preact/hooks";

/** A letter is named in lower case, and any other key as the browser names it. */
export const KEYS = {
  previous: ["ArrowLeft", "k"],
  next: ["ArrowRight", "j"],
  first: ["ArrowUp", "Home", "0"],
  last: ["ArrowDown", "End", "$"],
  enter: ["Shift+ArrowRight", "Shift+j"],
  leave: ["Shift+ArrowLeft", "Shift+k"],
  above: ["Shift+ArrowUp"],
  below: ["Shift+ArrowDown"],
  flip: ["f"],
  engine: ["l"],
  best: ["Space"],
  arrow: ["a"],
  comment: ["c", "d"],
  judge: ["1", "2", "3", "4", "5", "6"],
  draw: ["s"],
  promote: ["p"],
  remove: ["Delete"],
  undo: ["Ctrl+z"],
  help: ["?"],
};

export type Action = keyof typeof KEYS;

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

export function nameOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: Press): string {
  // A Bengali or Hindi layout has no Latin letters, so there a key goes by its place.
  const place = key > "~" ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : undefined;
  const typed = key === " " ? "Space" : (place ?? key);
  const isSign = /^[^a-z]$/i.test(typed);
  const held = [altKey && "Alt", (ctrlKey || metaKey) && "Ctrl", shiftKey && !isSign && "Shift"];
  return [...held, typed.length === 1 ? typed.toLowerCase() : typed].filter(Boolean).join("+");
}

/** Fields and dialogs keep every key, and buttons their Space. The board stops its own arrows. */
function isTaken(target: EventTarget | null, name: string): boolean {
  if (!(target instanceof Element)) return false;
  const pressable = name === "Space" && target.closest("button:not([aria-current]), summary");
  return Boolean(pressable || target.closest("input, textarea, select, dialog, [role=dialog]"));
}

export function useKeys(act: (action: Action, key: string) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const name = nameOf(event);
      const action = (Object.keys(KEYS) as Action[]).find((one) => KEYS[one].includes(name));
      if (!action || isTaken(event.target, name) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      // A held Delete would eat the whole line.
      if (!event.repeat || action === "previous" || action === "next") act(action, name);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
