// A player of an invitation, as a name to put in a sentence.

import type { Invitation } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { wordName } from "../../widgets/PlayerName";

export function wordPerson(person: Invitation["host"]): string {
  return person.computer ? `${wordName(person)} (${t().computer})` : wordName(person);
}
