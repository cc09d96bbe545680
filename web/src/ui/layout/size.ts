// The size of an element, for layouts that container queries would serve in newer browsers.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `onSize` before the element is first painted, and whenever its size changes. */
export function useSize<Sized extends HTMLElement>(
  ref: RefObject<Sized | null>,
  onSize: (element: Sized) => void,
): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    onSize(element);
    const observer = new ResizeObserver(() => onSize(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
}
