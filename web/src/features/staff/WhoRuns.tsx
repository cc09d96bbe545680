// Says who runs the site and how to reach them, unless the server's flags do.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import type { components } from "../../platform/api/schema";
import { SettingForm } from "./SettingForm";

const FIELDS = ["operator", "contact"] as const;

type WhoRunsProps = Pick<components["schemas"]["SiteSettings"], "operator" | "contact"> & {
  onDone(): void;
};

export function WhoRuns({ onDone, ...settings }: WhoRunsProps): VNode {
  const words = operatorText().about;
  const fields = FIELDS.map((name) => (
    <label key={name}>
      {words[name]}
      <input
        type="text"
        name={name}
        dir="auto"
        maxLength={200}
        defaultValue={settings[name].text ?? ""}
        disabled={settings[name].set_by_flag}
      />
      {settings[name].set_by_flag && <small>{words.byFlag({ flag: `--${name}` })}</small>}
    </label>
  ));
  return (
    <details class="card panel">
      <summary>{words.title}</summary>
      <p class="muted">{words.text}</p>
      {FIELDS.every((name) => settings[name].set_by_flag) ? (
        <div class="account-form setting-form">{fields}</div>
      ) : (
        <SettingForm
          action="describe-site"
          read={(field) => ({ text: field("operator"), contact: field("contact") })}
          onDone={onDone}
        >
          {fields}
        </SettingForm>
      )}
    </details>
  );
}
