// The frame around every page.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { offline } from "../api/socket";
import { t } from "../i18n/catalogue";
import { cancelSeek, seeking } from "../lobby/seek";
import { Icon } from "../widgets/Icon";
import { addresses } from "./addresses";
import { Header } from "./Header";
import { Page } from "./Page";
import { path } from "./router";
import "./shell.css";

export function App(): VNode {
  const main = useRef<HTMLElement>(null);
  const visited = useRef(false);
  // A page load would put the focus at the top of the new page, so a change of address does too.
  useEffect(() => {
    if (visited.current) main.current?.focus({ preventScroll: true });
    visited.current = true;
  }, [path.value]);

  return (
    <>
      <Header />
      <main key={path.value} ref={main} tabIndex={-1}>
        <Page />
      </main>
      <div class="toasts" aria-live="polite">
        {offline.value && (
          <p class="toast offline">
            <Icon name="offline" />
            {t().site.offline}
          </p>
        )}
        {seeking.value && path.value !== addresses.lobby && (
          <p class="toast">
            {t().lobby.looking}
            <button type="button" class="button small" onClick={cancelSeek}>
              {t().lobby.cancel}
            </button>
          </p>
        )}
      </div>
    </>
  );
}
