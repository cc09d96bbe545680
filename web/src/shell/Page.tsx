// Which page an address shows. Each folder of `pages` lists its own in `routes.tsx`.

import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../i18n/catalogue";
import { Notice } from "../widgets/Notice";
import type { Route } from "./route";
import { parameterOf, path } from "./router";
import { useTitle } from "./title";

const ROUTES = Object.values(
  import.meta.glob<Route[]>("../pages/*/routes.tsx", { eager: true, import: "routes" }),
).flat();

export function Page(): VNode {
  const [error] = useErrorBoundary((error) => reportError(error));
  return error ? <Broken /> : <Routed />;
}

function Routed(): VNode {
  for (const { address, page } of ROUTES) {
    if (address === path.value) return page("");
    const parameter = typeof address === "function" && parameterOf(address);
    if (parameter) return page(parameter);
  }
  return <Missing />;
}

function Missing(): VNode {
  useTitle(t().site.missing);
  return <Notice text={t().site.missing} />;
}

function Broken(): VNode {
  useTitle(t().site.broken);
  return <Notice text={t().site.broken} onRetry={() => location.reload()} />;
}
