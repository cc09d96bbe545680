// Forms and their fields, for accounts, tournaments and the operator.

import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useId } from "preact/hooks";
import { isUnsure } from "../../platform/api/connection";
import { t } from "../../platform/language/catalogue";
import type { Action } from "./action";
import { Alert } from "./Notice";
import "./form.css";

const NICKNAME = { type: "text", autocomplete: "off", maxLength: 20, pattern: ".*\\S.*" } as const;

/** What each field is for. Password managers go by `autocomplete`. */
const FIELDS = {
  name: { type: "text", autocomplete: "username", autocapitalize: "none" },
  code: { type: "text", autocomplete: "off", autocapitalize: "characters" },
  password: { type: "password", autocomplete: "current-password" },
  newPassword: { type: "password", autocomplete: "new-password" },
  tokenName: { type: "text", autocomplete: "off", maxLength: 40 },
  tournamentName: { type: "text", autocomplete: "off" },
  alias: { type: "text", autocomplete: "off", autocapitalize: "words" },
  nickname: NICKNAME,
  ownNickname: NICKNAME,
  text: { type: "text", autocomplete: "off", maxLength: 500 },
  digits: { type: "text", autocomplete: "off", inputMode: "numeric" },
} as const;

export type Values = Record<keyof typeof FIELDS, string>;

interface FormProps {
  action: Action;
  submit: string;
  tone?: "primary" | "plain" | "danger";
  onSubmit(values: Values): Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({ action, submit, tone = "primary", onSubmit, children }: FormProps): VNode {
  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    const read = (field: keyof Values): string => String(data.get(field) ?? "");
    void action.run(async () => {
      await onSubmit({
        // A phone's keyboard puts a space after a word that it completes.
        name: read("name").trim(),
        code: read("code"),
        password: read("password"),
        newPassword: read("newPassword"),
        tokenName: read("tokenName").trim(),
        tournamentName: read("tournamentName"),
        alias: read("alias"),
        nickname: read("nickname").trim(),
        ownNickname: read("ownNickname").trim(),
        text: read("text").trim(),
        digits: read("digits"),
      });
      form.reset();
    });
  }

  return (
    <form class="account-form" onSubmit={send}>
      {children}
      <Alert failure={action.failure} />
      {action.busy && isUnsure.value && (
        <p class="alert" role="alert">
          {t().account.unsure}
        </p>
      )}
      <button type="submit" class={`button ${tone}`} disabled={action.busy}>
        {submit}
      </button>
    </form>
  );
}

interface FieldProps {
  name: keyof Values;
  label: string;
  rule?: string;
  /** What it holds at first. */
  given?: string | undefined;
}

export function Field({ name, label, rule, given }: FieldProps): VNode {
  const id = useId();
  return (
    <>
      <label for={id}>{label}</label>
      <input
        id={id}
        name={name}
        defaultValue={given}
        required
        spellcheck={false}
        aria-describedby={rule && `${id}rule`}
        {...FIELDS[name]}
      />
      {rule && <small id={`${id}rule`}>{rule}</small>}
    </>
  );
}
