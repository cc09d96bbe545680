// Keeps the server told of what the player does on the device. A stranger has no need of this code.

import { computed, effect, untracked } from "@preact/signals";
import { answerOf, api, isFinal } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { retry } from "../../platform/api/retry";
import { player } from "../../platform/storage/roster";
import { dispatch } from "../activity/store";
import { finishedGames, isDue } from "../game/finished";
import { isUnsent, shelf } from "../studies/stored";
import { settleAbsent } from "./absent";
import { startSync } from "./progress/sync";
import { me } from "./session";

/** Call it once the rules are loaded. */
export function startKeeping(): void {
  const occasion = computed(() => `${player.value.known?.id} ${serverAway.value}`);
  effect(() => {
    occasion.value;
    untracked(settleAbsent);
  });
  startSync();
  effect(() => {
    const id = me.value?.id;
    const due = finishedGames.current.value.games.filter((game) => id && isDue(game, id));
    const games = due.map(({ began }) => began);
    untracked(() => dispatch({ type: "finished", games }));
  });
  sendNicknames();
  sendStudies();
  keepClassWork();
}

/** Its code is fetched only by a pupil. The class's version changes with its list of work. */
function keepClassWork(): void {
  const version = computed(() => {
    const pupil = !serverAway.value && me.value?.pupil;
    return pupil ? (pupil.class?.version ?? null) : undefined;
  });
  effect(() => {
    if (version.value === undefined) return undefined;
    const [isInClass, unwanted] = [version.value !== null, new AbortController()];
    import("../studies/work")
      .then(({ keepWork }) => retry(() => keepWork(isInClass), unwanted.signal))
      .catch(() => undefined);
    return () => unwanted.abort();
  });
}

/** Its code is fetched only by a player who has a study to send. */
function sendStudies(): void {
  effect(() => {
    const id = !serverAway.value && me.value?.id;
    if (!id || !shelf.current.value.studies.some((study) => isUnsent(study, id))) return;
    import("../studies/sync").then(({ startSending }) => startSending()).catch(() => undefined);
  });
}

/** A guest's nickname is kept by the server too. One that it refuses still serves on the device. */
function sendNicknames(): void {
  const unsent = computed(() => {
    const { nickname } = player.value;
    return me.value?.guest && !serverAway.value && nickname !== me.value.nickname ? nickname : null;
  });
  effect(() => {
    const name = unsent.value;
    if (name) answerOf(api.POST("/me/nickname", { body: { name } })).catch(isFinal);
  });
}
