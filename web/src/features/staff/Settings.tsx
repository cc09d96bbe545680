// What only an operator sets: who can reach the site, its moderators, its weekly tournament and who runs it.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import type { Overview } from "../../platform/api/types";
import { NetworkChoice, useNetwork } from "../set-up/public/Network";
import type { Task } from "./actions";
import { Line } from "./Lists";
import { Weekly } from "./Weekly";
import { WhoRuns } from "./WhoRuns";

type State = components["schemas"]["SiteSettings"];

interface SettingsProps {
  overview: Overview;
  onTask(task: Task): void;
  onDone(): void;
}

export function NetworkCard(): VNode | null {
  const network = useNetwork();
  if (!network.state || network.state.public) return null;
  return (
    <section class="card panel">
      <NetworkChoice {...network} state={network.state} />
    </section>
  );
}

/** They are read again with each overview, which also says if the server cannot be reached. */
export function Settings({ overview, onTask, onDone }: SettingsProps): VNode | null {
  const [state, setState] = useState<State>();
  useEffect(() => {
    let isWanted = true;
    answerOf(api.GET("/moderation/settings")).then(
      (answer) => isWanted && setState(answer),
      () => undefined,
    );
    return () => (isWanted = false);
  }, [overview]);
  if (!state) return null;
  return (
    <>
      <Moderators staff={state.staff} onTask={onTask} />
      <Weekly weekly={state.weekly} onTask={onTask} onDone={onDone} />
      <WhoRuns operator={state.operator} contact={state.contact} onDone={onDone} />
    </>
  );
}

function Moderators({
  staff,
  onTask,
}: Pick<State, "staff"> & Pick<SettingsProps, "onTask">): VNode {
  const { staff: words, actions } = operatorText();
  return (
    <details class="card panel">
      <summary>{words.title}</summary>
      <ul class="staff-list">
        {staff.map(({ name, rank }) => {
          const task: Task = { action: "dismiss-moderator", subject: { name, is: false } };
          const who = (
            <>
              <b translate={false}>{name}</b> <span class="badge">{words.ranks[rank]}</span>
            </>
          );
          return rank === "operator" ? (
            <li key={name}>
              <div>{who}</div>
            </li>
          ) : (
            <Line key={name} name={name} onClick={() => onTask(task)}>
              {who}
            </Line>
          );
        })}
      </ul>
      <div class="buttons">
        <button
          type="button"
          class="button small"
          onClick={() => onTask({ action: "appoint-moderator" })}
        >
          {actions["appoint-moderator"]}
        </button>
      </div>
    </details>
  );
}
