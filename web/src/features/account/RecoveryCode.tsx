// A recovery code, at the one moment when it can be seen, copied or saved.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { renewRecoveryCode } from "../../domain/player/account";
import { recoveryCode, setCode } from "../../domain/player/recovery-code";
import { me } from "../../domain/player/session";
import { saveText } from "../../platform/device/files";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useAction } from "../../ui/widgets/action";
import { Field, Form } from "../../ui/widgets/Form";
import { Icon } from "../../ui/widgets/Icon";
import { ShownOnce } from "../../ui/widgets/ShownOnce";

/** The code that this form has made for the player, if they have still to keep it. */
export function codeFrom(occasion: string): string | undefined {
  const state = recoveryCode.value;
  const fits = state.is === "shown" && state.occasion === occasion && state.name === me.value?.name;
  return fits ? state.code : undefined;
}

export function RecoveryCode({ code }: { code: string }): VNode {
  const words = sharingText().code;

  function save(): void {
    const text = words.file({
      name: me.value?.name ?? "",
      code,
      address: location.origin + addresses.recover,
    });
    saveText({ name: "sholo-guti-recovery-code.txt", text });
  }

  return (
    <ShownOnce words={words} secret={code} onKept={() => setCode({ is: "none" })}>
      <button type="button" class="button" onClick={save}>
        <Icon name="download" />
        {words.save}
      </button>
    </ShownOnce>
  );
}

/** Makes a new code, to be shown at `occasion`. */
export function NewCodeForm({ occasion }: { occasion: string }): VNode {
  const action = useAction();
  const [{ account }, words] = [t(), sharingText().code];
  return (
    <Form
      action={action}
      submit={words.renew}
      onSubmit={({ password }) => renewRecoveryCode(password, occasion)}
    >
      {recoveryCode.value.is === "owed" && !action.busy && <p>{words.owed}</p>}
      <Field name="password" label={account.password} />
    </Form>
  );
}
