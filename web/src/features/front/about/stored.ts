// Which of the database's tables each item of the privacy notice tells of. A test holds this to
// the migrations, so a new table needs a place here.

import type { AboutText } from "virtual:text/about";

export const STORED: Record<keyof AboutText["privacy"]["items"], string[]> = {
  account: ["players", "name_tails", "weeks"],
  signIns: ["sign_ins"],
  games: ["games", "live_states", "live_games", "own_games", "abandoners", "pairs"],
  progress: ["progress"],
  studies: ["studies", "reported_studies"],
  people: ["relations"],
  meeting: ["seeks", "invitations"],
  tournaments: ["tournaments", "participants", "boards"],
  classes: ["classes", "teachers", "pupils", "work"],
  notifications: ["push_subscriptions"],
  guesses: ["guesses"],
  moderation: ["reports", "staff_log", "long_jobs"],
  heldName: ["held_names"],
  presence: ["presence", "seats", "player_news"],
};

/** The tables that hold nothing about any player. */
export const IMPERSONAL = [
  "service_time",
  "timeline",
  "push_key",
  "site",
  "backups",
  "screened_words",
  "certificates",
  "set_up_link",
  "nodes",
  "tallies",
  "tally_changes",
  "pair_window",
];
