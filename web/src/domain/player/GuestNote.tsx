// Tells a guest what an account would give them.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import "./guest-note.css";

export function GuestNote(): VNode {
  return (
    <div class="card guest-note">
      <p>{t().settings.guest}</p>
      <a class="button primary" href={addresses.signUp}>
        {t().account.create}
      </a>
    </div>
  );
}
