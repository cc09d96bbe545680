// The size of an element, for layouts that container queries would serve in newer browsers.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `fit` before the element is first painted, and whenever its size changes. */
export function useSize<Sized extends HTMLElement>(
  ref: RefObject<Sized | null>,
  fit: (element: Sized) => void,
): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    fit(element);
    const observer = new ResizeObserver(() => fit(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
}
