// The site's addresses. The server lists them too, in client/address.rs, to give any other a 404.

import type { Zen } from "../api/types";
import type { Side } from "../geometry";

/** A position, or the usual start, and the moves played from it with a space between. */
export type Line = { position?: string; moves?: string };

/** A game that never leaves the device. `side` is the player's, against Zen. */
export type LocalSetUp = Line & {
  opponent: "person" | Zen;
  side?: Side;
  minutes?: number;
};

function withQuery(path: string, fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const addresses = {
  front: "/",
  /** The front page at its guide, for a player whose `/` is their home. */
  rules: "/?rules",
  lobby: "/play",
  journey: "/journey",
  signUp: "/sign-up",
  signIn: "/sign-in",
  recover: "/recover",
  settings: "/settings",
  leaderboard: "/leaderboard",
  week: "/leaderboard?week",
  people: "/people",
  watch: "/watch",
  lessons: "/learn",
  puzzles: "/puzzles",
  local: "/local",
  /** The page of games on the device, without going back into one. */
  ownGames: "/local?game=none",
  analysis: "/analysis",
  records: "/review",
  studies: "/studies",
  about: "/about",
  privacy: "/privacy",
  operator: "/operator",
  tournaments: "/tournaments",
  classes: "/classes",
  /** The teacher's guide. */
  teachers: "/teachers",
  /** Where a pupil types the code of their card. Its QR code gives the code in the fragment. */
  card: "/card",
  /** The link that makes a site's first operator has its secret in the fragment. */
  setUp: "/set-up",
  printables: "/print",
  printable: (name: string): string => `/print/${encodeURIComponent(name)}`,
  class: (id: string): string => `/class/${encodeURIComponent(id)}`,
  join: "/join",
  joinBy: (code: string): string => `/join/${encodeURIComponent(code)}`,
  tournament: (id: string): string => `/tournament/${encodeURIComponent(id)}`,
  projector: (id: string): string => `/projector/${encodeURIComponent(id)}`,
  results: (id: string): string => `/results/${encodeURIComponent(id)}`,
  tournamentGame: (game: string, tournament: string): string =>
    withQuery(addresses.game(game), { tournament }),
  game: (id: string): string => `/game/${encodeURIComponent(id)}`,
  invitation: (id: string): string => `/invite/${encodeURIComponent(id)}`,
  player: (name: string): string => `/player/${encodeURIComponent(name)}`,
  lesson: (name: string): string => `/learn/${encodeURIComponent(name)}`,
  puzzle: (id: string): string => `/puzzles/${encodeURIComponent(id)}`,
  review: (id: string): string => `/review/${encodeURIComponent(id)}`,
  study: (id: string): string => `/study/${encodeURIComponent(id)}`,
  signInAs: (name: string): string => withQuery("/sign-in", { name }),
  localGame: (game: "zen" | "person"): string => withQuery("/local", { game }),
  newLocal: (setUp: LocalSetUp): string => withQuery("/local", setUp),
  analysisOf: (line: Line & Record<string, string>): string => withQuery("/analysis", line),
  reviewOf: (line: Line & Record<string, string>): string => withQuery("/review", line),
};
