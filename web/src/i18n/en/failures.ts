// The failures that a player can meet. The others would be this client's own mistakes.

import type { Failure } from "../../api/client";

export const failures = {
  unreachable: "The server can’t be reached. Check your connection.",
  busy: "The server is busy. Try again in a moment.",
  unavailable: "The server is having trouble. Try again in a moment.",
  "not-signed-in": "You have been signed out. Please sign in again.",
  "wrong-credentials": "That name and password don’t match.",
  "name-taken": "That name is taken. Try another.",
  "name-length": "A name needs 2 to 20 characters.",
  "name-characters": "A name has letters and digits, with _, - or a space between them.",
  "name-reserved": "That name looks too much like the computer player’s.",
  "password-length": "A password needs 8 to 128 characters.",
  "game-not-found": "There is no such game.",
  "player-not-found": "There is no such player.",
  "already-playing": "Finish your game in progress first.",
  "not-a-player": "You are not playing in this game.",
  "game-over": "The game is already over.",
  overdue: "The time has run out.",
  "not-your-turn": "It is not your turn.",
  "wrong-turn": "The game has moved on.",
  "foreign-origin": "The server does not accept this page’s address.",
} satisfies Partial<Record<Failure, string>>;
