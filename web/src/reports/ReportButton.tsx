// The button that reports a player or a tournament. Its form is fetched when it is first pressed.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../account/session";
import { t } from "../i18n/catalogue";
import { lazy } from "../shell/route";
import { Icon } from "../widgets/Icon";
import { Sheet } from "../widgets/Sheet";
import type { Reported } from "./ReportForm";

const ReportForm = lazy(async () => (await import("./ReportForm")).loadReportForm());

export function ReportButton({ look, ...reported }: Reported & { look: string }): VNode | null {
  const [open, setOpen] = useState(false);
  if (!me.value) return null;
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
