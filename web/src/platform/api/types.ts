// Short names for the API's types, which `scripts/api-types` generates.

import type { components } from "./schema";

type Schemas = components["schemas"];

export type Board = Schemas["Board"];
export type BoardResult = Schemas["BoardResult"];
export type Contact = Schemas["Contact"];
export type Credentials = Schemas["Credentials"];
export type Game = Schemas["Game"];
export type Invitation = Schemas["Invitation"];
export type Lobby = Schemas["Lobby"];
export type Me = Schemas["Me"];
export type Minutes = Schemas["Minutes"];
export type Outcome = Schemas["Outcome"];
export type Overview = Schemas["Overview"];
export type Participation = Schemas["Participation"];
export type Problem = Schemas["Problem"];
export type Profile = Schemas["Profile"];
export type Progress = Schemas["Progress"];
export type Push = Schemas["SocketMessage"];
export type Ranking = Schemas["Ranking"];
export type Standing = Schemas["TournamentStanding"];
export type Tournament = Schemas["Tournament"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type Zen = Schemas["Opponent"];

/** The four clocks, shortest first. */
export const CLOCKS: readonly Minutes[] = [10, 15, 30, 60];
