// Makes a double tap one tap, whatever the first one has put under the finger.
//
// For a moment after a control is pressed, an unseen shield covers that spot and takes any touch.

const SHIELD_MS = 500;
const SHIELD_PX = 56;
const CONTROLS = "a, button, summary";
/** These are meant to be pressed again at once. */
const REPEATABLE = "[data-point], [data-repeatable]";

export function shieldDoubleTaps(): void {
  addEventListener(
    "click",
    ({ target, detail, clientX, clientY }) => {
      const control = target instanceof Element && target.closest(CONTROLS);
      // A key's click has no detail.
      if (control && detail > 0 && !control.matches(REPEATABLE)) raiseShield(clientX, clientY);
    },
    { capture: true },
  );
}

function raiseShield(x: number, y: number): void {
  const shield = document.createElement("div");
  // The focus stays where the first tap put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  // Nothing outside a modal dialog can cover it, and inside one the page's coordinates do not hold.
  function place(): void {
    const dialog = [...document.querySelectorAll("dialog[open]")].pop();
    const parent = dialog ?? document.body;
    if (shield.parentNode === parent) return;
    const area = dialog
      ? "left:0;top:0;width:100%;height:100%"
      : `left:${x - SHIELD_PX / 2}px;top:${y - SHIELD_PX / 2}px;width:${SHIELD_PX}px;height:${SHIELD_PX}px`;
    shield.style.cssText = `position:fixed;z-index:200000;touch-action:none;${area}`;
    parent.append(shield);
  }

  const changes = new MutationObserver(place);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  place();
  // An animation ends on time even where timers are held back.
  shield.animate(null, SHIELD_MS).onfinish = () => {
    changes.disconnect();
    shield.remove();
  };
}
