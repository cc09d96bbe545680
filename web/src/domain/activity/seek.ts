// How the wish for a seek changes: with the player's attention, and with what the server says.

import {
  type Activity,
  asksFirst,
  type EndedSeek,
  isAsked,
  mustAnswer,
  type SeekTerms,
  type Source,
  wantedSeek,
} from "./state";

/** A little longer than the 20 seconds that the other player may take to answer. */
const READY_TICKS = 5;
/** A question whose time is up may leave `me` a moment before its seek does. */
const ASKED_TICKS = 2;

export const NO_SEEK = { seek: null, answered: false, askedTicks: 0, ended: null };

function sameTerms(one: SeekTerms | null | undefined, other: SeekTerms): boolean {
  return (
    one?.minutes === other.minutes &&
    !one.any_clock === !other.any_clock &&
    !one.casual === !other.casual
  );
}

/** Whether `me` has the seek just as this tab wants it. */
function isAsWanted(state: Activity): boolean {
  const [wanted, shown] = [wantedSeek(state), state.me?.seek];
  return (
    wanted !== null &&
    sameTerms(shown, wanted.terms) &&
    Boolean(shown?.ask_first) === asksFirst(state)
  );
}

/** Asking for a person and saying yes to one are the same: the player is ready at this moment. */
export function wishFor(state: Activity, terms: SeekTerms): Activity {
  const wanted = wantedSeek(state);
  const stage = wanted && sameTerms(wanted.terms, terms) ? wanted.stage : "unsent";
  return { ...state, ...NO_SEEK, seek: { stage, terms, readyTicks: READY_TICKS }, notice: null };
}

export function resendSeek(state: Activity): Activity {
  const wanted = wantedSeek(state);
  return wanted ? { ...state, seek: { ...wanted, stage: "unsent" } } : state;
}

/** Gives the seek up for the player. It is cancelled too, as a request may have made it again. */
export function endSeek(state: Activity, why: EndedSeek["why"]): Activity {
  const wanted = wantedSeek(state);
  if (!wanted) return state;
  return { ...state, seek: { stage: "cancelling" }, ended: { why, terms: wanted.terms } };
}

export function tickSeek(before: Activity): Activity {
  const answered = before.answered && isAsked(before);
  const state = { ...before, answered, askedTicks: Math.max(before.askedTicks - 1, 0) };
  const wanted = wantedSeek(state);
  if (!wanted) return state;
  const stage = wanted.stage === "standing" && isAsWanted(state) ? "standing" : "unsent";
  return { ...state, seek: { ...wanted, stage, readyTicks: Math.max(wanted.readyTicks - 1, 0) } };
}

export function acknowledgeSeek(state: Activity, terms: SeekTerms, askFirst: boolean): Activity {
  const wanted = wantedSeek(state);
  if (wanted?.stage !== "unsent") return state;
  if (!sameTerms(wanted.terms, terms) || askFirst !== asksFirst(state)) return state;
  return { ...state, seek: { ...wanted, stage: isAsWanted(state) ? "standing" : "sent" } };
}

/** Follows the seek from `before` to `heard`, which has a newer `me`. */
export function hearSeek(before: Activity, heard: Activity, source: Source): Activity {
  const [earlier, shown] = [before.me?.seek, heard.me?.seek];
  const questionWent = mustAnswer(before) && shown && !isAsked(heard);
  const state = questionWent ? { ...heard, askedTicks: ASKED_TICKS } : heard;
  const wanted = wantedSeek(state);

  const wasAsked = (isAsked(before) && !before.answered) || before.askedTicks > 0;
  if (wasAsked && earlier && !shown) {
    if (!state.seek) return { ...state, ended: { why: "missed", terms: earlier } };
    // A yes that came too late makes the seek again, and the other player may still be there.
    return asksFirst(state) ? endSeek(state, "missed") : resendSeek(state);
  }
  // A seek whose socket breaks asks first and then lapses, and with no socket it must be renewed.
  if (source !== "push") return resendSeek(state);
  if (wanted?.stage === "sent" && isAsWanted(state)) {
    return { ...state, seek: { ...wanted, stage: "standing" } };
  }
  if (wanted?.stage !== "standing" || sameTerms(shown, wanted.terms)) return state;
  // It has been paired, or else changed on another device.
  return { ...state, seek: null };
}

/** Posts the seek again if the player has become busy or free since `before`. */
export function followAttention(before: Activity, after: Activity): Activity {
  const wanted = wantedSeek(after);
  const shown = after.me?.seek;
  // The server has had the player's yes, and nobody has come of it.
  const spent = wanted?.stage === "standing" && shown && !shown.ask_first && !shown.found;
  const state = spent ? { ...after, seek: { ...wanted, readyTicks: 0 } } : after;
  return asksFirst(state) === asksFirst(before) ? state : resendSeek(state);
}
