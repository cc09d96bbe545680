// Which page an address shows.

import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { parameterOf, path } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { Missing, Notice } from "../../ui/widgets/Notice";
import { ROUTES } from "../routes";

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

function Broken(): VNode {
  useTitle(t().site.broken);
  return <Notice text={t().site.broken} onRetry={() => location.reload()} />;
}
