// The button that reports a player or a tournament. Its form is fetched when it is first pressed.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { lazy } from "../../ui/route";
import { Icon } from "../../ui/widgets/Icon";
import { Sheet } from "../../ui/widgets/Sheet";
import { me } from "../player/session";
import type { Reported } from "./ReportForm";

const ReportForm = lazy(async () => (await import("./ReportForm")).loadReportForm());

export function ReportButton({ look, ...reported }: Reported & { look: string }): VNode | null {
  const [open, setOpen] = useState(false);
  if (!me.value || me.value.pupil) return null;
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {t().site.report}
      </button>
      {open && (
        <Sheet title={t().site.report} onClose={() => setOpen(false)}>
          <ReportForm {...reported} />
        </Sheet>
      )}
    </>
  );
}
