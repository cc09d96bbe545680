// Keeps a pupil from the pages that list strangers.

import type { VNode } from "preact";
import { wordFailure } from "../../platform/language/catalogue";
import { isPupil } from "../../platform/storage/roster";
import { Notice } from "../../ui/widgets/Notice";

export function unlessPupil(page: VNode): VNode {
  return isPupil() ? <Notice text={wordFailure("pupil")} /> : page;
}
