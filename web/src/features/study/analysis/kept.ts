// The latest boards that the player has worked on, and their place in the latest studies.
// These outlast the tab, and stay on the device.

import type { Side } from "../../../platform/geometry";
import { recall } from "../../../platform/storage/storage";
import { listOf, stored } from "../../../platform/storage/stored";

export interface KeptBoard {
  /** An entry in the browser's history names its board by this. */
  id: string;
  record: string;
  /** The query of the address that it was opened with, and of the one that it last had. */
  opened: string;
  latest: string;
}

export interface Place {
  /** The moves that lead to the position on the board. */
  moves: readonly string[];
  bottom: Side;
}

const MOST_BOARDS = 5;
const MOST_PLACES = 10;
/** Earlier boards give way beyond this, since a device's players share its storage. */
const MOST_CHARACTERS = 50_000;

function isBoard(one: unknown): one is KeptBoard {
  const { id, record, opened, latest } = Object(one);
  return [id, record, opened, latest].every((field) => typeof field === "string");
}

function isPlaceInStudy(one: unknown): one is Place & { study: string } {
  const { study, moves, bottom } = Object(one);
  const isSide = bottom === "soldiers" || bottom === "t3rminators";
  return typeof study === "string" && Array.isArray(moves) && isSide;
}

export const kept = stored("analysis", (fields) => ({
  /** The one that was used last comes first. */
  boards: listOf(fields.boards).filter(isBoard),
  places: listOf(fields.places).filter(isPlaceInStudy),
  engineOff: fields.engineOff === true,
}));

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

/** False if the browser did not store it, so that it lasts only as long as the page. */
export function keepBoard(board: KeptBoard): boolean {
  kept.update((value) => {
    const others = value.boards.filter(({ id }) => id !== board.id);
    // Moves are soon played again, so the boards with no comment or drawing give way first.
    const noted = others.filter(({ record }) => record.includes("{"));
    let characters = 0;
    const staying = [...new Set([...noted, ...others])].filter(({ record }, before) => {
      characters += record.length;
      return before < MOST_BOARDS - 1 && characters <= MOST_CHARACTERS;
    });
    return { ...value, boards: [board, ...others.filter((other) => staying.includes(other))] };
  });
  return recall("analysis")?.includes(JSON.stringify(board)) ?? false;
}

export function keepPlace(study: string, place: Place): void {
  kept.update((value) => {
    const others = value.places.filter((other) => other.study !== study);
    return { ...value, places: [{ ...place, study }, ...others].slice(0, MOST_PLACES) };
  });
}

export function placeIn(study: string): Place {
  const place = kept.latest().places.find((one) => one.study === study);
  return place ?? { moves: [], bottom: "soldiers" };
}

export function keepEngineOn(isOn: boolean): void {
  if (isOn === kept.latest().engineOff) kept.update((value) => ({ ...value, engineOff: !isOn }));
}

/**
 * The board that an address means: the one of its entry in the history, or else the one that had
 * this line. An address with no line means the latest.
 */
export function boardFor(query: string, entry: unknown): KeptBoard | undefined {
  const { boards } = kept.latest();
  if (typeof entry === "string") return boards.find(({ id }) => id === entry);
  const fields = new URLSearchParams(query);
  if (!fields.has("position") && !fields.has("moves")) return boards[0];
  const game = gameIn(query);
  return boards.find(({ opened, latest }) => [opened, latest].map(gameIn).includes(game));
}

function gameIn(query: string): string {
  const fields = new URLSearchParams(query);
  return ["position", "moves", "soldiers", "t3rminators"]
    .map((name) => fields.get(name))
    .join("\n");
}
