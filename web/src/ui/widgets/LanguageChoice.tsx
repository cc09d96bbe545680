// The language switch, by itself and behind a button.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../platform/language/catalogue";
import { CODES, LANGUAGES, type Language } from "../../platform/language/languages";
import { chooseLanguage, reloadIn } from "../../platform/language/preference";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";
import "./language-choice.css";

export function LanguageChoice({ onChosen }: { onChosen?: () => void }): VNode {
  const [fetching, setFetching] = useState<Language>();
  const [failed, setFailed] = useState<Language>();

  async function choose(code: Language): Promise<void> {
    setFetching(code);
    setFailed(undefined);
    await chooseLanguage(code).then(onChosen, () => setFailed(code));
    setFetching(undefined);
  }

  return (
    <fieldset class="language-choice" aria-label={t().site.language}>
      {CODES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === language.value}
          aria-busy={code === fetching}
          onClick={() => choose(code)}
        >
          {LANGUAGES[code].name}
        </button>
      ))}
      {failed && (
        <p class="alert" role="alert">
          {t().site.languageFailed}
          <button type="button" class="button small" onClick={() => reloadIn(failed)}>
            {t().site.retry}
          </button>
        </p>
      )}
    </fieldset>
  );
}

/** The header's entry. */
export function LanguageButton(): VNode {
  const [open, setOpen] = useState(false);
  const label = t().site.language;
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="entry" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="globe" />
        {label}
      </button>
      {open && (
        <Sheet title={label} onClose={close}>
          <LanguageChoice onChosen={close} />
        </Sheet>
      )}
    </>
  );
}
