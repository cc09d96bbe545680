// The latest analysis boards that the player has worked on. They outlast the tab, and stay on the device.

import { recall } from "../../platform/storage/storage";
import { knownFieldsOf, listOf, stored } from "../../platform/storage/stored";

interface KeptBoard {
  /** An entry in the browser's history names its board by this. */
  id: string;
  record: string;
  /** The query of the address that it was opened with, and of the one that it last had. */
  opened: string;
  latest: string;
}

const MOST_BOARDS = 5;
/** Earlier boards give way beyond this, since a device's players share its storage. */
const MOST_CHARACTERS = 50_000;

function isBoard(one: unknown): one is KeptBoard {
  const { id, record, opened, latest } = Object(one);
  return [id, record, opened, latest].every((field) => typeof field === "string");
}

export const kept = stored("analysis", (fields) => ({
  /** The one that was used last comes first. */
  boards: listOf(fields.boards).filter(isBoard),
  engineOff: fields.engineOff === true,
}));

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

/** False if the browser did not store it, so that it lasts only as long as the page. */
export function keepBoard(board: KeptBoard): boolean {
  kept.update((value) => {
    const others = value.boards.filter(({ id }) => id !== board.id);
    let characters = 0;
    const staying = [...new Set([...others.filter(isNoted), ...others])].filter(
      ({ record }, before) => {
        characters += record.length;
        return before < MOST_BOARDS - 1 && characters <= MOST_CHARACTERS;
      },
    );
    return { ...value, boards: [board, ...others.filter((other) => staying.includes(other))] };
  });
  return recall("analysis")?.includes(JSON.stringify(board)) ?? false;
}

export function dropBoard(id: string): void {
  kept.update((value) => ({ ...value, boards: value.boards.filter((board) => board.id !== id) }));
}

/** The boards with a comment, a drawing or a side line. Mere moves are soon played again. */
export function notedBoardsOf(owner: string): KeptBoard[] {
  return kept.read(knownFieldsOf(recall("analysis", owner))).boards.filter(isNoted);
}

function isNoted({ record }: KeptBoard): boolean {
  return /[{(]/.test(record.replace(/^\[.*/gm, ""));
}

/** Gives this page's player the boards that they left under another key. */
export function takeBackBoards(from: string): void {
  const left = notedBoardsOf(from);
  if (left.length > 0) kept.update((value) => ({ ...value, boards: [...left, ...value.boards] }));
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
