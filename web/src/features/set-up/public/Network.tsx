// The operator's choice between this computer and a classroom. Its page must load the text of `setup`.

import { setupText } from "virtual:text/setup";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findHostname, isLocalOnly } from "../../../domain/site/reachable";
import { answerOf, api, type Failure, failureOf } from "../../../platform/api/client";
import { startPolling } from "../../../platform/api/polling";
import type { components } from "../../../platform/api/schema";
import { wordFailure } from "../../../platform/language/catalogue";
import { type Action, useAction } from "../../../ui/widgets/action";
import { Choice } from "../../../ui/widgets/Choice";
import { Alert } from "../../../ui/widgets/Notice";
import { ScanThis } from "../ScanThis";

type State = components["schemas"]["Network"];
type Change = components["schemas"]["NetworkChoice"];

const POLL_MS = 5000;

const PICTURES = {
  computer: "M11 8h26v19H11zM11 27l-6 7h38l-6-7",
  classroom:
    "M5 23h9v15H5zM19.5 23h9v15h-9zM34 23h9v15h-9zM24 17h0M19 13q5-4.5 10 0M14.5 8.5q9.5-8 19 0",
};

interface Network {
  state: State | undefined;
  /** Why it could not be read. */
  failure: Failure | undefined;
  action: Action;
  choose(change: Change): void;
}

/** Follows the machine's addresses, so that joining a Wi-Fi shows by itself. */
export function useNetwork(): Network {
  const [state, setState] = useState<State>();
  const [failure, setFailure] = useState<Failure>();
  const action = useAction();
  // An answer that crossed a change may be the older, so none is awaited during one.
  useEffect(() => {
    if (action.busy || state?.public) return undefined;
    return startPolling({
      everyMs: POLL_MS,
      send: () => answerOf(api.GET("/moderation/network")),
      onAnswer: setState,
      onError: (error) => setFailure(failureOf(error)),
    });
  }, [action.busy, state?.public]);
  useEffect(() => void (state && findHostname()), [state?.address]);
  const send = async (body: Change): Promise<void> =>
    setState(await answerOf(api.PUT("/moderation/network", { body })));
  return { state, failure, action, choose: (change) => void action.run(() => send(change)) };
}

export function NetworkChoice({ state, action, choose }: Network & { state: State }): VNode {
  const words = setupText().network;
  const { classroom, addresses, address, set_by_flags, on_this_computer } = state;
  // A lone address that is not given out seems to be a virtual machine's, and may yet be picked.
  const hasChoice = addresses.length > (address ? 1 : 0) && on_this_computer;
  return (
    <>
      <Choice<"computer" | "classroom" | "">
        legend={words.title}
        kind="audience"
        values={["computer", "classroom"]}
        value={classroom === null ? "" : classroom ? "classroom" : "computer"}
        disabled={set_by_flags || !on_this_computer}
        onChange={(value) => choose({ classroom: value === "classroom" })}
      >
        {(value) =>
          value && (
            <>
              <svg viewBox="0 0 48 40" aria-hidden="true">
                <path d={PICTURES[value]} />
              </svg>
              <b>{words[value]}</b>
              <small>{words[`${value}Text`]}</small>
            </>
          )
        }
      </Choice>
      {(set_by_flags || !on_this_computer) && (
        <p class="muted">{set_by_flags ? words.byFlags : wordFailure("not-this-computer")}</p>
      )}
      {action.failure === "unavailable" ? (
        <p class="alert" role="alert">
          {words.failed}
        </p>
      ) : (
        <Alert failure={action.failure} />
      )}
      {classroom && (address ? !isLocalOnly() && <ScanThis /> : <p class="alert">{words.none}</p>)}
      {hasChoice && (
        <Choice
          legend={words.address}
          kind="networks"
          values={addresses.map((each) => each.address)}
          value={address ?? ""}
          onChange={(picked) => choose({ address: picked })}
        >
          {(value) => (
            <>
              <b translate={false}>{addresses.find((each) => each.address === value)?.name}</b>
              <small translate={false}>{value}</small>
            </>
          )}
        </Choice>
      )}
    </>
  );
}
