// The text of a file that the browser cannot save.

import type { VNode } from "preact";
import { fileToCopy } from "../../platform/device/files";
import { t } from "../../platform/language/catalogue";
import { Copyable } from "../../ui/widgets/Copyable";
import { Sheet } from "../../ui/widgets/Sheet";

export function FileToCopy(): VNode | null {
  const file = fileToCopy.value;
  const words = t().copying;
  return (
    file && (
      <Sheet title={words.cannotSave} onClose={() => (fileToCopy.value = null)}>
        <p>{words.copyInstead}</p>
        <Copyable label={file.name} text={file.text} primary />
      </Sheet>
    )
  );
}
