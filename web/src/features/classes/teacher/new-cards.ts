// The codes that are still to be printed. The server tells each once, so they outlast a reload and
// other pages. They sign children in, so they go with the tab.

import { signal } from "@preact/signals";
import { guardUnsaved } from "../../../domain/site/unsaved";
import { fieldsOf, recallForTab, rememberForTab } from "../../../platform/storage/storage";

/** By a class's id, and then by a pupil's. */
type Codes = Record<string, unknown>;

const kept = signal<Codes>(fieldsOf(recallForTab("new-cards")));

interface Issued {
  id: string;
  pupils: readonly { id: string; code: string }[];
}

/** A pupil's new code takes the place of their last. */
export function keepCards({ id, pupils }: Issued): void {
  const codes = Object.fromEntries(pupils.map((pupil) => [pupil.id, pupil.code]));
  if (pupils.length > 0) store({ ...kept.peek(), [id]: { ...Object(kept.peek()[id]), ...codes } });
}

export function forgetCards(id: string): void {
  store(Object.fromEntries(Object.entries(kept.peek()).filter(([other]) => other !== id)));
}

export function hasCards(id: string): boolean {
  return id in kept.value;
}

/** The names are today's, so one that was mended is printed rightly, and one who has left is not. */
export function cardsOf<Named extends { id: string }>(
  id: string,
  pupils: readonly Named[],
): (Named & { code: string })[] {
  const codes = Object(kept.value[id]);
  return pupils.flatMap((pupil) => {
    const code: unknown = codes[pupil.id];
    return typeof code === "string" ? { ...pupil, code } : [];
  });
}

/** Has the browser ask before the tab is closed on them. */
export function guardNewCards(): void {
  guardUnsaved(() => Boolean(recallForTab("new-cards")));
}

function store(codes: Codes): void {
  kept.value = codes;
  rememberForTab("new-cards", Object.keys(codes).length > 0 ? JSON.stringify(codes) : null);
}
