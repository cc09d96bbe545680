// The notices of a search and of challenges, on any page. They are fetched once there is either.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { listedOnPage } from "../../../domain/activity/RunningGame";
import { dispatch, endedSeek, seeking } from "../../../domain/activity/store";
import { t } from "../../../platform/language/catalogue";
import { IconButton } from "../../../ui/widgets/Icon";
import { ChallengeCall } from "../public/Challenges";
import { Declined } from "./Declined";
import { CancelSearch, searchStage } from "./search";
import "./calls.css";

export { Question } from "./Question";

export function Calls(): VNode {
  return (
    <>
      <ChallengeCall />
      <Declined />
      {!listedOnPage.value && (seeking.value ? <Searching /> : <SearchEnded />)}
    </>
  );
}

function Searching(): VNode {
  const stage = searchStage();
  return (
    <p class={`toast ${stage === "looking" ? "looking" : ""}`}>
      {seekingText()[stage]}
      <CancelSearch class="small" />
    </p>
  );
}

function SearchEnded(): VNode | null {
  const words = seekingText();
  if (!endedSeek.value) return null;
  const { why, terms } = endedSeek.value;
  return (
    <div class="toast call">
      <p>{words.ended[why]}</p>
      <span class="answers">
        <button
          type="button"
          class="button primary small"
          onClick={() => dispatch({ type: "seek", terms })}
        >
          {words.again}
        </button>
        <IconButton
          icon="close"
          label={t().site.close}
          onClick={() => dispatch({ type: "dismiss-ended" })}
        />
      </span>
    </div>
  );
}
