// The failures that a player can meet. The others would be this client's own mistakes.

import type { Failure } from "../../api/client";
import { plural } from "./formats";

export const failures = {
  unreachable: "The server can’t be reached. Check your connection.",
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
  "name-taken": "That name is taken. Try another.",
  "name-length": "A name needs 2 to 20 characters.",
  "name-characters": "A name has letters and digits, with _, - or a space between them.",
  "name-reserved": "That name looks too much like the computer player’s.",
  "password-length": "A password needs 8 to 128 characters.",
  "game-not-found": "There is no such game.",
  "player-not-found": "There is no such player.",
  "invitation-not-found": "This invitation has expired or been withdrawn.",
  "invitation-taken": "Somebody else has accepted this invitation.",
  "not-the-host": "Only the player who sent an invitation can withdraw it.",
  "already-playing": "Finish your game in progress first.",
  "not-a-player": "You are not playing in this game.",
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

export const retryIn = {
  seconds: (count: number): string =>
    plural(count, { one: "Try again in # second.", other: "Try again in # seconds." }),
  minutes: (count: number): string =>
    plural(count, { one: "Try again in # minute.", other: "Try again in # minutes." }),
};
