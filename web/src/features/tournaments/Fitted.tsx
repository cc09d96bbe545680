// A box of the projector's view. Its text shrinks until all of it fits, so no name is cut short.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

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
  // A font that comes late changes the content's size, and the live boards change the box's.
  useEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={`fitted ${extra}`}>
      {children}
    </div>
  );
}
