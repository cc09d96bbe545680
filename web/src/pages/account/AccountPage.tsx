// Signing up and signing in.

import type { TargetedSubmitEvent, VNode } from "preact";
import { signIn, signUp } from "../../account/session";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import "./account.css";

export function AccountPage({ mode }: { mode: "signUp" | "signIn" }): VNode {
  const { account } = t();
  const words = account[mode];
  const isNew = mode === "signUp";
  const action = useAction();
  useTitle(words.title);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    // A phone's keyboard puts a space after a word that it completes.
    const name = String(form.get("name")).trim();
    const password = String(form.get("password"));
    void action.run(() => (isNew ? signUp : signIn)({ name, password }));
  }

  return (
    <div class="column account">
      <form class="card" onSubmit={submit}>
        <i class={`token ${isNew ? "soldiers" : "t3rminators"}`} />
        <h1>{words.title}</h1>
        <p class="muted">{words.text}</p>
        <label for="name">{account.name}</label>
        <input
          id="name"
          name="name"
          required
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          aria-describedby={isNew ? "name-rule" : undefined}
        />
        {isNew && <small id="name-rule">{account.nameRule}</small>}
        <label for="password">{account.password}</label>
        <input
          id="password"
          name="password"
          type="password"
          required
          autocomplete={isNew ? "new-password" : "current-password"}
          aria-describedby={isNew ? "password-rule" : undefined}
        />
        {isNew && <small id="password-rule">{account.passwordRule}</small>}
        <Alert failure={action.failure} />
        <button type="submit" class="button primary" disabled={action.busy}>
          {words.submit}
        </button>
      </form>
      <a href={isNew ? addresses.signIn : addresses.signUp}>{words.other}</a>
    </div>
  );
}
