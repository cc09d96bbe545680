// Where a study is kept, in words.

import { savedText } from "virtual:text/saved";
import { refusals } from "../../../domain/studies/exchange";
import { isOnlyInMemory, isUnsent, type Study } from "../../../domain/studies/stored";
import { wordFailure } from "../../../platform/language/catalogue";
import { player } from "../../../platform/storage/roster";

export function wordStanding(study: Study): string {
  const [words, id] = [savedText().standing, player.value.known?.id];
  if (isOnlyInMemory(study)) return words.unsaved;
  if (!id) return words.onDevice;
  if (isUnsent(study, id)) return refusals.value[study.key] ? words.onDevice : words.unsent;
  return study.link ? words.shared : words.saved;
}

/** What its owner must be told of, if anything. */
export function wordTrouble(study: Study): string | undefined {
  if (isOnlyInMemory(study)) return savedText().deviceFull;
  const refusal = refusals.value[study.key] ?? (study.removed ? "study-removed" : undefined);
  if (refusal === "list-full") return savedText().serverFull;
  return refusal && wordFailure(refusal);
}
