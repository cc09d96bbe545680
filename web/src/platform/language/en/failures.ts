// The failures that a player can meet. The others would be this client's own mistakes.

import type { Failure } from "../../api/client";
import { plural } from "./formats";

export const failures = {
  busy: "The server is busy. Try again in a moment.",
  unavailable: "The server is having trouble. Try again in a moment.",
  "rate-limited": "That was too many tries at once.",
  "seek-delayed": "You left several games unplayed, so there is a short wait.",
  "not-signed-in": "You have been signed out. Please sign in again.",
  "account-needed": "That needs an account. It is free to make one.",
  banned: "This account has been closed by the site’s operator.",
  "wrong-credentials": "That name and password don’t match.",
  "wrong-password": "That is not your password.",
  "wrong-recovery-code": "That name and recovery code don’t match.",
  "name-taken": "That name is taken, or looks just like one that is. Try another.",
  "name-length": "A name needs 2 to 40 characters, with up to 20 in a word.",
  "name-characters":
    "A name has letters and digits, with spaces or . , : ' - _ ( ) between them. It has no emoji and no web address.",
  "name-reserved": "That name looks too much like the computer player’s, or the site’s own.",
  "name-abusive": "That name is not allowed here. Choose another.",
  stopping: "The site is about to stop for a while. Games in play go on, and no new one starts.",
  "password-length": "A password needs 8 to 128 characters.",
  "game-not-found": "There is no such game.",
  "player-not-found": "There is no such player.",
  "invitation-not-found":
    "No invitation is open at this link. Check that the link is whole, or ask for a new one.",
  "invitation-taken": "Somebody else has accepted this invitation.",
  "not-the-host": "Only the player who sent an invitation can withdraw it.",
  "not-challenged": "This challenge is for another player.",
  "challenge-declined": "The challenge was declined.",
  "not-accepted": "That player is not accepting this from you.",
  yourself: "That is you. Choose another player.",
  "list-full": "That list is full. Remove one first.",
  "bot-account": "A bot plays only by challenge.",
  "has-rated-games": "This account has played a rated game. Make a new one for a bot.",
  "token-name": "A token’s name needs 1 to 40 characters.",
  "already-playing": "Finish your game in progress first.",
  "not-a-player": "You are not playing in this game.",
  "move-lost": "Your last move did not reach the server, and was not played.",
  "game-over": "The game is already over.",
  "game-not-over": "The game is not over yet.",
  "rematch-declined": "Your opponent has declined a rematch.",
  "game-damaged": "This game’s record is damaged. The site’s operator can clear it.",
  "against-zen": "Zen needs no offer: just start a new game.",
  overdue: "The time has run out.",
  "not-your-turn": "It is not your turn.",
  "wrong-turn": "The game has moved on.",
  "foreign-origin": "The server does not accept this page’s address.",
} satisfies Partial<Record<Failure, string>>;

/** A request that got no answer, by what is known of the connection now. */
export const unanswered = {
  offline: "You are offline. Check your connection.",
  unreachable: "The server can’t be reached.",
  online: "That did not get through. Please try again.",
};

export const retryIn = {
  seconds: (count: number): string =>
    plural(count, { one: "Try again in # second.", other: "Try again in # seconds." }),
  minutes: (count: number): string =>
    plural(count, { one: "Try again in # minute.", other: "Try again in # minutes." }),
};
