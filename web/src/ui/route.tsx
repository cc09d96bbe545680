// What a list of routes is made of.

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../platform/language/catalogue";
import { go } from "../platform/navigation/router";
import { reloadWhenReachable } from "../platform/offline/reload";
import { Notice, Spinner } from "./widgets/Notice";

export interface Route {
  address: string | ((parameter: string) => string);
  page(parameter: string): VNode;
}

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (page) => {
          Loaded = page;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    useEffect(() => (state === "failed" ? reloadWhenReachable() : undefined), [state]);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return <Spinner />;
    return <Notice text={t().site.loadFailed} onRetry={() => location.reload()} />;
  };
}

export function Redirect({ to }: { to: string }): null {
  useEffect(() => go(to, "replaceState"), [to]);
  return null;
}
