// Keeps the page true under a browser's translator, which swaps text nodes for `<font>` elements.
//
// Preact would go on writing to the nodes that were taken out. So each is put back, empty, beside
// its translation. When Preact changes or removes one, the translation goes, to be made afresh.

/** What the translator has done inside one element. */
interface Swap {
  fonts: Node[];
  /** Each original, and the text that it held. */
  texts: Map<Text, string>;
}

const swaps = new WeakMap<Node, Swap>();

export function surviveTranslation(root: HTMLElement): void {
  const observer = new MutationObserver((records) => {
    for (const record of records) dropStale(record);
    // Putting nodes back in the reverse order of their removal restores their order.
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
    for (const record of translated) noteFonts(record);
    for (const record of records.reverse()) {
      if (translated.some(({ target }) => target === record.target)) putBack(record);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}

function noteFonts({ target, addedNodes }: MutationRecord): void {
  // Inside a translation, the nodes are the translator's own.
  if (isFont(target)) return;
  const swap: Swap = swaps.get(target) ?? { fonts: [], texts: new Map() };
  swap.fonts.push(...[...addedNodes].filter(isFont));
  swaps.set(target, swap);
}

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  const swap = swaps.get(target);
  for (const node of removedNodes) {
    if (!swap || !(node instanceof Text) || node.parentNode) continue;
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    swap.texts.set(node, node.data);
    node.data = "";
  }
}

/** Undoes a swap if the record changes or removes any of its nodes. */
function dropStale({ type, target, removedNodes }: MutationRecord): void {
  const parent = type === "characterData" ? target.parentNode : target;
  const swap = parent && swaps.get(parent);
  const touched = type === "characterData" ? [target] : [...removedNodes];
  if (!swap || !touched.some((node) => swap.texts.has(node as Text) || swap.fonts.includes(node))) {
    return;
  }
  swaps.delete(parent);
  for (const font of swap.fonts) font.parentNode?.removeChild(font);
  for (const [node, text] of swap.texts) if (node !== target && !node.data) node.data = text;
}
