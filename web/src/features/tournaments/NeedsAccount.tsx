// Says why an account is needed, and offers the two ways to one.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";

export function NeedsAccount({ text }: { text: string }): VNode {
  return (
    <>
      <p>{text}</p>
      <div class="buttons">
        <a class="button" href={addresses.signUp}>
          {t().site.signUp}
        </a>
        <a class="button" href={addresses.signIn}>
          {t().site.signIn}
        </a>
      </div>
    </>
  );
}
