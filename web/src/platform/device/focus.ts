// Keeps the keyboard's place when the control that has the focus goes away.

/** The browser would drop the focus to the top of the page. It goes to what held the control. */
export function keepFocus(root: HTMLElement): void {
  /** The element that last had the focus, and then its ancestors. */
  let trail: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node): node is HTMLElement => node instanceof HTMLElement);
  });

  new MutationObserver(() => {
    const [last, ...ancestors] = trail;
    if (!last || (last.isConnected && !last.matches(":disabled"))) return;
    trail = [];
    if (document.activeElement !== document.body && document.activeElement !== last) return;
    const holder = ancestors.find((one) => one.isConnected && !one.matches(":disabled"));
    if (!holder || holder.contains(root)) return;
    if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
