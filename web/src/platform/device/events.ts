// Event listeners that are easy to remove. Our oldest browsers ignore a listener's `signal`.

type Listening = [target: EventTarget, type: string, listener: () => void];

/** Adds the listeners, and returns the function that removes them all. */
export function listenTo(...all: Listening[]): () => void {
  for (const [target, type, listener] of all) target.addEventListener(type, listener);
  return () => {
    for (const [target, type, listener] of all) target.removeEventListener(type, listener);
  };
}
