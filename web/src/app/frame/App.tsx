// The frame around every page.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ChallengeSheet } from "../../features/people/ChallengeSheet";
import { t } from "../../platform/language/catalogue";
import { path } from "../../platform/navigation/router";
import { arrival } from "../../platform/navigation/title";
import { FileToCopy } from "./FileToCopy";
import { Header } from "./Header";
import { Page } from "./Page";
import { Toasts } from "./Toasts";
import "./shell.css";

export function App(): VNode {
  const main = useRef<HTMLElement>(null);
  const visited = useRef(false);
  // A page load would put the focus at the top of the new page, so a change of address does too.
  useEffect(() => {
    const placed = main.current?.contains(document.activeElement);
    if (visited.current && !placed) main.current?.focus({ preventScroll: true });
    visited.current = true;
  }, [path.value]);

  return (
    <>
      <a class="button skip-link" href="#content">
        {t().site.skip}
      </a>
      <Header />
      <main id="content" key={path.value} ref={main} tabIndex={-1}>
        <Page />
      </main>
      <Toasts />
      <ChallengeSheet />
      <FileToCopy />
      <p class="unseen arrival" aria-live="polite">
        {arrival}
      </p>
    </>
  );
}
