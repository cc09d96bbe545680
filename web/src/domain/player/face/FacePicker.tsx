// The sheet in which a player chooses their face. What it holds is fetched when it first opens.

import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Sheet } from "../../../ui/widgets/Sheet";

const FaceGrid = lazy(async () => (await import("./FaceGrid")).loadFaceGrid());

export function FacePicker({ open, onClose }: { open: boolean; onClose(): void }): VNode | null {
  return open ? (
    <Sheet title={t().faces.choose} onClose={onClose}>
      <FaceGrid onDone={onClose} />
    </Sheet>
  ) : null;
}
