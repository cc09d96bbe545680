// A pupil's class: the work that is set, its tournaments, and the classmates to challenge.

import { pupilText } from "virtual:text/pupil";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import { workList } from "../../../domain/studies/work";
import { answerOf, api } from "../../../platform/api/client";
import { retry } from "../../../platform/api/retry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { player } from "../../../platform/storage/roster";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { ChallengeByName } from "../../people/public/Challenge";
import { headwayOf, ownAchievements } from "../achievements";
import { TournamentLines } from "../TournamentLines";
import type { OwnClass } from "../types";
import { addressOfWork, ICONS, loadWorkText, wordWork } from "../work";
import "./class-card.css";

/** The rest is folded away, so that a term's work does not push the games off the page. */
const LINES_SHOWN = 3;

export async function loadClassCard(): Promise<typeof ClassCard> {
  await loadWorkText();
  return ClassCard;
}

function ClassCard(): VNode {
  const words = pupilText();
  const { name = "", pupil } = player.value.known ?? {};
  const own = useOwnClass();
  return (
    <section class="card own-class" aria-label={words.title}>
      <header>
        <h2>{pupil?.class ? <bdi translate={false}>{pupil.class}</bdi> : words.released.title}</h2>
        <a href={addresses.card}>{words.notMe({ name })}</a>
      </header>
      {!pupil?.class ? (
        <>
          <p>{words.released.text}</p>
          <a class="button" href={addresses.signUp}>
            {t().site.signUp}
          </a>
        </>
      ) : (
        own && <Contents {...own} />
      )}
    </section>
  );
}

type Shown = Pick<OwnClass, "work" | "tournaments" | "classmates">;

/** It outlives the home, so that the card is whole at once when the pupil comes back. */
const lastRead = signal<Shown>();

function useOwnClass(): Shown | undefined {
  const version = me.value?.pupil?.class?.version;
  useEffect(() => {
    if (version === undefined) return;
    const unwanted = new AbortController();
    retry(() => answerOf(api.GET("/me/class")), unwanted.signal).then(
      (read) => {
        if (!unwanted.signal.aborted) lastRead.value = read;
      },
      // It is refused only to one who has left the class, which `me` tells of.
      () => undefined,
    );
    return () => unwanted.abort();
  }, [version]);
  // Until the server answers, the device has only the work.
  const { work } = workList.current.value;
  return (
    lastRead.value ?? (work.length > 0 ? { work, tournaments: [], classmates: [] } : undefined)
  );
}

function Contents({ work, tournaments, classmates }: Shown): VNode {
  const words = pupilText();
  const has = ownAchievements();
  const isDone = (one: OwnClass["work"][number]): number => Number(headwayOf(one, has).isDone);
  const ordered = [...work].sort((a, b) => isDone(a) - isDone(b) || b.number - a.number);
  const [shown, folded] = [ordered.slice(0, LINES_SHOWN), ordered.slice(LINES_SHOWN)];
  const finished = tournaments.filter(({ state }) => state === "finished");
  const others = classmates.filter(({ name }) => name !== me.value?.name);
  return (
    <>
      <TournamentLines tournaments={tournaments.filter((one) => !finished.includes(one))} />
      {work.length === 0 ? <p class="muted">{words.noWork}</p> : <WorkLines work={shown} />}
      {folded.length > 0 && (
        <details>
          <summary>{words.moreWork({ count: folded.length })}</summary>
          <WorkLines work={folded} />
        </details>
      )}
      {finished.length > 0 && (
        <details>
          <summary>{words.results}</summary>
          <TournamentLines tournaments={finished} />
        </details>
      )}
      {others.length > 0 && (
        <details>
          <summary>{words.classmates}</summary>
          <ul class="classmates">
            {others.map(({ name, face }) => (
              <li key={name}>
                <Face face={face ?? null} />
                <bdi translate={false}>{name}</bdi>
                <ChallengeByName name={name} look="icon" />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function WorkLines({ work }: Pick<OwnClass, "work">): VNode {
  const [words, has] = [pupilText(), ownAchievements()];
  // The clock of a game on the server would run out unseen.
  const game = runningGame.value && addresses.game(runningGame.value);
  return (
    <ul class="class-lines">
      {work.map((one) => {
        const { done, of, isDone } = headwayOf(one, has);
        return (
          <li key={one.number} class={isDone ? "is-done" : ""}>
            <a href={(one.kind === "level" && game) || addressOfWork(one)}>
              <Icon name={isDone ? "check" : ICONS[one.kind]} />
              <span>
                {wordWork(one)}{" "}
                <small>{isDone ? words.done : done > 0 && words.partly({ done, of })}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
