// A part of the front page that stays as the build drew it until it comes near the window.
//
// Taking over the whole page at once would hold up a cheap phone for half a second.

import { type ComponentChildren, render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../../platform/language/catalogue";

const NEAR = "25% 0px";

interface IslandProps {
  /** Unique on the page. */
  id: string;
  tag: "li" | "article" | "div";
  class: string;
  /** Nothing in it moves, so only a change of language draws it again. */
  still?: boolean;
  children: ComponentChildren;
}

export function Island({ id, tag, class: classes, still, children }: IslandProps): VNode {
  const Tag = tag as "div";
  const element = useRef<HTMLDivElement>(null);
  const [drawn] = useState(() => languageDrawn(id));
  const [near, setNear] = useState(false);
  const live = near || drawn !== language.value;
  const wasLive = useRef(false);

  useEffect(() => {
    if (!drawn || still || !element.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: NEAR },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  // Drawn as a root of its own, it keeps the elements that are there.
  useLayoutEffect(() => {
    wasLive.current ||= live;
    if (drawn && wasLive.current && element.current) render(children, element.current);
  });
  useLayoutEffect(() => {
    const root = element.current;
    return () => void (drawn && root && render(null, root));
  }, []);

  // Hydration leaves the inside of such an element alone.
  const content = drawn ? { dangerouslySetInnerHTML: { __html: "" } } : { children };
  return <Tag ref={element} id={id} class={classes} lang={language.value} {...content} />;
}

/** The language in which the build drew an island, if the page came with it. */
function languageDrawn(id: string): string | undefined {
  return import.meta.env.SSR ? undefined : document.getElementById(id)?.lang;
}
