// What a page shows in place of content that is on its way, missing or refused.

import type { VNode } from "preact";
import type { Failure } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import type { Loading } from "../../platform/api/loading";
import { t, wordFailure } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";

export function Spinner(): VNode {
  return <div class="spinner" role="progressbar" aria-label={t().site.loading} />;
}

export function Notice({ text, onRetry }: { text: string; onRetry?: () => void }): VNode {
  return (
    <div class="notice">
      <i class="token t3rminators" />
      <h1>{text}</h1>
      {onRetry ? (
        <button type="button" class="button" onClick={onRetry}>
          {t().site.retry}
        </button>
      ) : (
        <a class="button" href={addresses.front}>
          {t().site.toFront}
        </a>
      )}
    </div>
  );
}

export function Missing(): VNode {
  useTitle(t().site.missing);
  return <Notice text={t().site.missing} />;
}

/** For a page that waits to hear who the player is, which goes on being asked. */
export function Unheard(): VNode {
  return serverAway.value ? <Notice text={wordFailure("unreachable")} /> : <Spinner />;
}

export function NotLoaded({ failure, isSettled, retry }: Loading<unknown>): VNode {
  if (!failure) return <Spinner />;
  const text = wordFailure(failure);
  return isSettled ? <Notice text={text} /> : <Notice text={text} onRetry={retry} />;
}

export function Alert({ failure }: { failure: Failure | null | undefined }): VNode | null {
  return failure ? (
    <p class="alert" role="alert">
      {wordFailure(failure)}
    </p>
  ) : null;
}
