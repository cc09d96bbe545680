// What the operator's page calls a player or a tournament.

import { t } from "../../platform/language/catalogue";
import { wordName } from "../../ui/widgets/PlayerName";

/** A deleted player keeps a name for the staff, and later a number, which is not a guest's. */
export function nameForStaff(name: string): string {
  const number = /^Anonymous( #\d+)$/.exec(name)?.[1];
  return number ? t().names.deleted + number : wordName({ name });
}
