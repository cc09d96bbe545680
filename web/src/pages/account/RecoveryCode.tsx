// A recovery code, at the one moment when it can be seen, copied or saved.

import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { me } from "../../account/session";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { Copyable } from "../../widgets/Copyable";
import { Icon } from "../../widgets/Icon";

/** Without a byte-order mark, some phones read Bengali and Hindi in the wrong encoding. */
const MARK = "\uFEFF";

export function RecoveryCode({ code, onDone }: { code: string; onDone(): void }): VNode {
  const words = t().account.code;
  const text = words.file(me.value?.name ?? "", code, location.origin + addresses.recover);
  const file = useMemo(
    () => URL.createObjectURL(new Blob([MARK, text], { type: "text/plain" })),
    [text],
  );
  useEffect(() => () => URL.revokeObjectURL(file), [file]);

  // It takes the place of the form that had the focus.
  const advice = useRef<HTMLParagraphElement>(null);
  useEffect(() => advice.current?.focus(), []);

  return (
    <div class="recovery-code">
      <p ref={advice} class="muted" tabIndex={-1}>
        {words.text}
      </p>
      <Copyable label={words.label} text={code}>
        <a class="button" href={file} download="sholo-guti-recovery-code.txt">
          <Icon name="download" />
          {words.save}
        </a>
      </Copyable>
      <button type="button" class="button primary" onClick={onDone}>
        {words.done}
      </button>
    </div>
  );
}
