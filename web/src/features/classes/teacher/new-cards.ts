// The codes that are still to be printed. The server tells each once, so they outlast a reload and
// other pages. They sign children in, so they go with the tab.

import { signal } from "@preact/signals";
import { guardUnsaved } from "../../../domain/site/unsaved";
import { fieldsOf, recallForTab, rememberForTab } from "../../../platform/storage/storage";

/** By a class's id, and then by a pupil's. */
type Codes = Record<string, unknown>;
type Entry = [pupil: string, card: unknown];

const kept = signal<Codes>(fieldsOf(recallForTab("new-cards")));

interface Marked {
  id: string;
  card_mark: string;
}

interface Issued {
  id: string;
  pupils: readonly (Marked & { code: string })[];
}

/** A pupil's new card takes the place of their last. */
export function keepCards({ id, pupils }: Issued): void {
  const cards = pupils.map(({ id, code, card_mark }): Entry => [id, { code, card_mark }]);
  storeClass(id, [...keptIn(id), ...cards]);
}

/**
 * Reads a class, and drops the cards that no longer work: another device has replaced them, or
 * their pupils have left. One that is issued meanwhile may be newer than the answer, and stays.
 */
export async function droppingDeadCards<Read extends { pupils: readonly Marked[] }>(
  id: string,
  read: () => Promise<Read>,
): Promise<Read> {
  const before = keptIn(id);
  const group = await read();
  const marks = new Map(group.pupils.map((pupil) => [pupil.id, pupil.card_mark]));
  const dead = before.flatMap(([pupil, card]) =>
    Object(card).card_mark === marks.get(pupil) ? [] : [card],
  );
  if (dead.length > 0) {
    storeClass(
      id,
      keptIn(id).filter(([, card]) => !dead.includes(card)),
    );
  }
  return group;
}

export function forgetCards(id: string): void {
  storeClass(id, []);
}

export function hasCards(id: string): boolean {
  return id in kept.value;
}

/** The names are today's, so one that was mended is printed rightly, and one who has left is not. */
export function cardsOf<Named extends { id: string }>(
  id: string,
  pupils: readonly Named[],
): (Named & { code: string })[] {
  const cards = Object(kept.value[id]);
  return pupils.flatMap((pupil) => {
    const code: unknown = cards[pupil.id]?.code;
    return typeof code === "string" ? { ...pupil, code } : [];
  });
}

/** Has the browser ask before the tab is closed on them. */
export function guardNewCards(): void {
  guardUnsaved(() => Boolean(recallForTab("new-cards")));
}

function keptIn(id: string): Entry[] {
  return Object.entries(Object(kept.peek()[id]));
}

function storeClass(id: string, cards: Entry[]): void {
  const { [id]: _, ...codes } = kept.peek();
  if (cards.length > 0) codes[id] = Object.fromEntries(cards);
  kept.value = codes;
  rememberForTab("new-cards", Object.keys(codes).length > 0 ? JSON.stringify(codes) : null);
}
