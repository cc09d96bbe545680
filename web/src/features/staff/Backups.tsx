// What the latest backup holds, making and downloading one, and the way back to a lost site.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import type { Overview } from "../../platform/api/types";
import { canSave, saveFile } from "../../platform/device/files";
import { useAction } from "../../ui/widgets/action";
import { Copyable } from "../../ui/widgets/Copyable";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Alert } from "../../ui/widgets/Notice";
import { Sheet } from "../../ui/widgets/Sheet";

type State = components["schemas"]["Backups"];

/** A large site's backup takes longer than other requests are given. */
const patiently = { fetch: (request: Request): Promise<Response> => fetch(request) };

/** The backups, read again with each overview. Only an operator has them. */
export function useBackups(overview: Overview | undefined): State | undefined {
  const [state, setState] = useState<State>();
  useEffect(() => {
    if (overview?.rank !== "operator") setState(undefined);
    // The overview's own request shows any failure.
    else answerOf(api.GET("/moderation/backups")).then(setState, () => undefined);
  }, [overview]);
  return state;
}

interface FoundProps {
  found: NonNullable<State["found"]>;
  onDismiss(): void;
}

export function LostSite({ found, onDismiss }: FoundProps): VNode {
  const words = operatorText().backups;
  return (
    <section class="card panel">
      <h2>{words.lost.title}</h2>
      <p class="alert">{words.lost.found}</p>
      <p>
        {words.holds({ at: new Date(found.made_at), players: found.players, games: found.games })}
      </p>
      <p>{words.lost.wayBack}</p>
      {/* In full, for whoever reads it on a phone and types it at the server. */}
      <code translate={false}>{found.restore_command}</code>
      <Copyable label={words.lost.command} text={found.restore_command} />
      <button type="button" class="button small" onClick={onDismiss}>
        {operatorText().actions["dismiss-backup"]}
      </button>
    </section>
  );
}

export function Backups({ state, onDone }: { state: State; onDone(): void }): VNode {
  const [words, making] = [operatorText().backups, useAction()];
  const [isDownloading, setDownloading] = useState(false);
  const { latest } = state;
  const make = (): Promise<void> =>
    making.run(() => answerOf(api.POST("/moderation/backups", patiently)).finally(onDone));
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      <p aria-live="polite">
        {latest
          ? words.holds({
              at: new Date(latest.made_at),
              players: latest.players,
              games: latest.games,
            })
          : operatorText().health.noBackup}
      </p>
      {latest && <small class="muted">{latest.file}</small>}
      {!state.automatic && <p class="alert">{words.off}</p>}
      <Alert failure={making.failure} />
      <button type="button" class="button small" aria-disabled={making.busy} onClick={make}>
        {words.make}
      </button>
      {state.can_download && canSave() ? (
        <button type="button" class="button small" onClick={() => setDownloading(true)}>
          {words.download}
        </button>
      ) : (
        <p class="muted">{words.noDownload}</p>
      )}
      {isDownloading && <Download onDone={onDone} onClose={() => setDownloading(false)} />}
    </section>
  );
}

function Download({ onDone, onClose }: { onDone(): void; onClose(): void }): VNode {
  const words = operatorText();
  async function download({ password }: Values): Promise<void> {
    const options = { ...patiently, body: { password }, parseAs: "blob" } as const;
    const request = api.POST("/moderation/backups/download", options);
    const data = await answerOf(request);
    const disposition = (await request).response.headers.get("Content-Disposition");
    saveFile(new File([data], disposition?.split('"')[1] ?? "sholo-guti.backup"));
    onDone();
    onClose();
  }
  return (
    <Sheet title={words.backups.download} onClose={onClose}>
      <Form action={useAction()} submit={words.backups.download} onSubmit={download}>
        <p>{words.backups.private}</p>
        <Field name="password" label={words.fields.password} />
      </Form>
    </Sheet>
  );
}
