// A recovery code, at the one moment when it can be seen, copied or saved.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { renewRecoveryCode } from "../../account/account";
import { recoveryCode, setCode } from "../../account/recovery-code";
import { me } from "../../account/session";
import { saveText } from "../../device/files";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Copyable } from "../../widgets/Copyable";
import { Icon } from "../../widgets/Icon";
import { Field, Form } from "./Form";

/** The code that this form has made for the player, if they have still to keep it. */
export function codeFrom(occasion: string): string | undefined {
  const state = recoveryCode.value;
  const fits = state.is === "shown" && state.occasion === occasion && state.name === me.value?.name;
  return fits ? state.code : undefined;
}

export function RecoveryCode({ code }: { code: string }): VNode {
  const words = t().account.code;

  function save(): void {
    const text = words.file(me.value?.name ?? "", code, location.origin + addresses.recover);
    saveText({ name: "sholo-guti-recovery-code.txt", text });
  }

  // It takes the place of the form that had the focus.
  const advice = useRef<HTMLParagraphElement>(null);
  useEffect(() => advice.current?.focus(), []);

  return (
    <div class="recovery-code">
      <p ref={advice} class="muted" tabIndex={-1}>
        {words.text}
      </p>
      <Copyable label={words.label} text={code}>
        <button type="button" class="button" onClick={save}>
          <Icon name="download" />
          {words.save}
        </button>
      </Copyable>
      <button type="button" class="button primary" onClick={() => setCode({ is: "none" })}>
        {words.done}
      </button>
    </div>
  );
}

/** Makes a new code, to be shown at `occasion`. */
export function NewCodeForm({ occasion }: { occasion: string }): VNode {
  const action = useAction();
  const { account, settings } = t();
  return (
    <Form
      action={action}
      submit={settings.code.submit}
      onSubmit={({ password }) => renewRecoveryCode(password, occasion)}
    >
      {recoveryCode.value.is === "owed" && !action.busy && <p>{account.code.owed}</p>}
      <Field name="password" label={account.password} />
    </Form>
  );
}
