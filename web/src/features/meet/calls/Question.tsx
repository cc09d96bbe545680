// Asks a busy player whether they will play the person who has been found.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ring } from "../../../domain/activity/invitation";
import { dispatch, meHeardAt, question, seekTerms } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import type { Minutes } from "../../../platform/api/types";
import { addresses } from "../../../platform/navigation/addresses";
import { path } from "../../../platform/navigation/router";
import { LogEcho } from "../../../ui/widgets/Log";
import { useTicks } from "../../../ui/widgets/ticks";
import "./calls.css";

export function Question(): VNode | null {
  const found = question.value;
  const msLeft = found ? found.ms_left - (performance.now() - meHeardAt.value) : 0;
  useTicks(msLeft > 0);
  // With no network the server's word may never come, and the page must not stay covered.
  return found && msLeft > 0 ? <Dialog {...found} seconds={Math.ceil(msLeft / 1000)} /> : null;
}

function Dialog(props: { minutes: Minutes; rated: boolean; seconds: number }): VNode {
  const words = seekingText().question;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  const [isOverSheet] = useState(() => document.querySelector("dialog[open]") !== null);
  useLayoutEffect(() => {
    const element = dialog.current;
    // It takes its place among the notices, unless those are behind a sheet that is open.
    if (isOverSheet) element?.showModal();
    else element?.show();
    // A key that was meant for the board must not answer.
    heading.current?.focus();
    return () => element?.close();
  }, []);
  useEffect(() => ring(words.title), []);

  const decline = (): void => dispatch({ type: "cancel-seek" });
  function accept(): void {
    if (seekTerms.value) dispatch({ type: "seek", terms: seekTerms.value });
  }

  return (
    <dialog
      ref={dialog}
      class={`question ${isOverSheet ? "card popup" : "toast call"}`}
      role="alertdialog"
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}text`}
      onCancel={decline}
      onKeyDown={({ key }) => key === "Escape" && decline()}
    >
      <h2 id={`${id}title`} ref={heading} tabIndex={-1}>
        {words.title}
      </h2>
      <div id={`${id}text`} aria-live="off">
        <p>{words[props.rated ? "rated" : "unrated"]({ minutes: props.minutes })}</p>
        {/* A yes is to a game now, and somebody else may be quicker than the guest who was found. */}
        {!props.rated && me.value?.guest === false && <p>{words.orRated}</p>}
        {path.value === addresses.local && <p class="muted">{words.deviceKept}</p>}
        <p role="timer">{words.left({ seconds: props.seconds })}</p>
      </div>
      <span class="answers">
        <button type="button" class="button primary small" onClick={accept}>
          {words.yes}
        </button>
        <button type="button" class="button small" onClick={decline}>
          {words.no}
        </button>
      </span>
      {isOverSheet && <LogEcho />}
    </dialog>
  );
}
