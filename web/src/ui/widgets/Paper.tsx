// Sheets of paper, and the button that prints them.

import { printingText } from "virtual:text/printing";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isInApp } from "../../platform/device/in-app";
import { t } from "../../platform/language/catalogue";
import { lazy } from "../route";
import { Copyable } from "./Copyable";
import "../styles/print.css";

interface PaperProps {
  /** For the sheet, which is a block unless this says otherwise. */
  class?: string;
  children: ComponentChildren;
}

/**
 * One A4 sheet, which starts a page in print and is scaled to fit on a screen.
 * What fits in 190 by 258 mm is one page on US Letter too. More than that runs on to the next page.
 */
export function Paper({ class: extra = "", children }: PaperProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = ref.current as HTMLElement;
    const sheet = frame.firstElementChild as HTMLElement;
    const rescale = (): void => {
      const scale = Math.min(frame.clientWidth / sheet.offsetWidth, 1);
      frame.style.setProperty("--scale", String(scale));
      frame.style.setProperty("--height", `${sheet.offsetHeight * scale}px`);
    };
    rescale();
    // Resizing what is observed, within the observer's call, is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(rescale));
    observer.observe(frame);
    observer.observe(sheet);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="a4-frame" ref={ref}>
      <article class={`a4 ${extra}`}>{children}</article>
    </div>
  );
}

const CannotPrint = lazy(async () => {
  await printingText.load();
  return () => (
    <div class="cannot-print screen-only">
      <p>{printingText().cannot}</p>
      <Copyable label={printingText().link} text={location.href} primary />
    </div>
  );
});

export function PrintButton(): VNode {
  // In a browser inside another app, `print` is there but does nothing.
  if (!("print" in window) || isInApp()) return <CannotPrint />;
  return (
    <button type="button" class="button primary" onClick={() => print()}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z" />
      </svg>
      {t().site.print}
    </button>
  );
}
