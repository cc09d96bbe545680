// A box of the projector's view. Its text shrinks until all of it fits, so no name is cut short.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { listenTo } from "../../platform/device/events";

const SMALLEST_PERCENT = 30;
const STEP_PERCENT = 5;

interface FittedProps {
  class: string;
  children: ComponentChildren;
}

export function Fitted({ class: extra, children }: FittedProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  function fit(): void {
    const element = box.current;
    for (let size = 100; element && size >= SMALLEST_PERCENT; size -= STEP_PERCENT) {
      element.style.fontSize = `${size}%`;
      if (element.scrollHeight <= element.clientHeight) return;
    }
  }
  useLayoutEffect(fit);
  useEffect(() => listenTo([window, "resize", fit], [document.fonts, "loadingdone", fit]), []);
  return (
    <div ref={box} class={`fitted ${extra}`}>
      {children}
    </div>
  );
}
