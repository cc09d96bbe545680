// Sharing, renaming, downloading and deleting one of the player's studies.

import { savedText } from "virtual:text/saved";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { reachableLink } from "../../../domain/site/reachable";
import { deleteStudy, renameStudy } from "../../../domain/studies/editing";
import { noteSharing } from "../../../domain/studies/exchange";
import { LONGEST_TITLE, type Study } from "../../../domain/studies/stored";
import { sendNow } from "../../../domain/studies/sync";
import { answerOf, api } from "../../../platform/api/client";
import { saveText } from "../../../platform/device/files";
import { t, wordFailure } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { hasAccount, isPupil, player } from "../../../platform/storage/roster";
import { useAction } from "../../../ui/widgets/action";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Icon } from "../../../ui/widgets/Icon";
import { Alert } from "../../../ui/widgets/Notice";
import { Sheet } from "../../../ui/widgets/Sheet";
import "../../../ui/widgets/form.css";

interface ManageSheetProps {
  study: Study;
  onClose(): void;
  onDeleted?(): void;
}

export function ManageSheet({ study, onClose, onDeleted }: ManageSheetProps): VNode {
  const words = savedText();
  const [isAsking, setAsking] = useState(false);

  function remove(): void {
    deleteStudy(study.key);
    onDeleted?.();
  }

  return (
    <Sheet title={words.sheet} onClose={onClose}>
      <div class="panel saved-sheet">
        <Name study={study} />
        {!isPupil() && <Sharing study={study} />}
        <div class="buttons">
          <DownloadButton record={study.record} />
          <button type="button" class="button small danger" onClick={() => setAsking(true)}>
            {words.delete.yes}
          </button>
        </div>
      </div>
      {isAsking && <Confirm words={words.delete} onYes={remove} onNo={() => setAsking(false)} />}
    </Sheet>
  );
}

export function DownloadButton({ record }: { record: string }): VNode {
  const save = (): void => saveText({ name: "study.pdn", text: record });
  return (
    <button type="button" class="button small" onClick={save}>
      <Icon name="download" />
      {savedText().download}
    </button>
  );
}

/** It is saved as it is typed, as the rest of a study is. An empty field leaves the last name. */
function Name({ study: { key, title } }: { study: Study }): VNode {
  const [id, [first]] = [useId(), useState(title)];
  return (
    <div class="account-form">
      <label for={id}>{savedText().name}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        maxLength={LONGEST_TITLE}
        defaultValue={first}
        onInput={({ currentTarget }) => renameStudy(key, currentTarget.value)}
      />
    </div>
  );
}

function Sharing({ study: { key, link, removed } }: { study: Study }): VNode {
  const [words, action] = [savedText().share, useAction()];
  const params = { path: { key } };

  async function toggle(): Promise<void> {
    if (link) return noteSharing(await answerOf(api.DELETE("/me/studies/{key}/link", { params })));
    await sendNow(key);
    noteSharing(await answerOf(api.PUT("/me/studies/{key}/link", { params })));
  }

  if (removed) return <p class="alert">{wordFailure("study-removed")}</p>;
  if (!hasAccount(player.value)) {
    return (
      <p>
        {words.needsAccount} <a href={addresses.signUp}>{t().site.signUp}</a>
      </p>
    );
  }
  return (
    <>
      <p class="muted">{words.about}</p>
      {link && (
        <Copyable label={words.link} text={reachableLink(addresses.study(link)).href} primary />
      )}
      {action.failure === "list-full" ? (
        <p class="alert" role="alert">
          {savedText().serverFull}
        </p>
      ) : (
        <Alert failure={action.failure} />
      )}
      <button
        type="button"
        class={`button ${link ? "small" : "primary"}`}
        aria-disabled={action.busy}
        onClick={() => action.run(toggle)}
      >
        {link ? words.stop : words.start}
      </button>
    </>
  );
}
