// The frame of games, study and tasks. It fits the window, and the board takes what is left.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../../ui/layout/size";
import { SearchSign } from "../activity/SearchSign";
import "./full-height.css";

interface FullHeightProps {
  /** The frame's class. The root element has it as `data-screen`, for styling the shell. */
  screen: "game" | "study" | "task";
  class?: string;
  children: ComponentChildren;
}

/** A grid as high as the window. Each screen's style sheet lays out its areas. */
export function FullHeight({ screen, class: more = "", children }: FullHeightProps): VNode {
  return (
    <div class={`full-height ${screen} ${more}`}>
      <RootMark screen={screen} />
      {children}
    </div>
  );
}

/** Sets `data-screen`. As the first child, it does so before the board's area is measured. */
function RootMark({ screen }: Pick<FullHeightProps, "screen">): null {
  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-screen", screen);
    return () => document.documentElement.removeAttribute("data-screen");
  }, [screen]);
  return null;
}

/** The frame's `board` area. The board inside it is as large as fits. */
export function BoardArea(props: { class?: string; children: ComponentChildren }): VNode {
  const area = useRef<HTMLDivElement>(null);
  useSize(area, ({ style, clientWidth, clientHeight }) => {
    style.setProperty("--area-width", `${clientWidth}px`);
    style.setProperty("--area-height", `${clientHeight}px`);
  });
  return (
    <div ref={area} class={`board-area ${props.class ?? ""}`}>
      {props.children}
      <SearchSign />
    </div>
  );
}
