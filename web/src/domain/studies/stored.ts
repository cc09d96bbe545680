// How the device stores its players' studies, and which of them the server lacks.

import { type Member, newKey, player } from "../../platform/storage/roster";
import { recall } from "../../platform/storage/storage";
import { type Fields, knownFieldsOf, listOf, stored } from "../../platform/storage/stored";

export interface Study {
  key: string;
  title: string;
  /** It is empty once the study is deleted, until the server has been told. */
  record: string;
  /** Random names for this version and for those that it was made from, newest first. */
  stamps: string[];
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  /** Whether this version has been put in a request, so that the server may have it. */
  sent?: boolean | undefined;
  /** The latest version that the server is known to have, and the player for whom it has it. */
  kept?: { stamp: string; by: string } | undefined;
  link?: string | null | undefined;
  /** Whether a moderator has ended its sharing. */
  removed?: boolean | undefined;
}

export const LONGEST_TITLE = 60;

/** It ends the name of a copy, so every device can tell one, in any language. */
const COPY_MARK = " [2]";

export const shelf = stored("studies", readShelf);

function readShelf({ studies }: Fields): { studies: Study[] } {
  return { studies: listOf(studies).filter(isStudy) };
}

function isStudy(fields: unknown): fields is Study {
  const { key, title, record, stamps, at } = Object(fields);
  const texts = [key, title, record, listOf(stamps)[0], ...listOf(stamps)];
  return texts.every((text) => typeof text === "string") && Number.isSafeInteger(at);
}

export function studiesOf(owner: string): Study[] {
  return readShelf(knownFieldsOf(recall("studies", owner))).studies;
}

export function isUnsent({ stamps, kept }: Study, id: string | undefined): boolean {
  return !kept || kept.by !== id || kept.stamp !== stamps[0];
}

/** The browser's storage is full or forbidden, and the server lacks it too. */
export function isOnlyInMemory(study: Study): boolean {
  const isStored = recall("studies")?.includes(`"${study.stamps[0]}"`);
  return !isStored && isUnsent(study, player.value.known?.id);
}

export function hasUnsentStudies({ key, known }: Member): boolean {
  return studiesOf(key).some((study) => isUnsent(study, known?.id));
}

/** A study that the server has never heard of. */
export function newStudy(title: string, record: string): Study {
  return { key: newKey(), title, record, stamps: [newKey()], at: Date.now() };
}

/** A new study for edits that have met others. */
export function copyOf({ title, record }: Pick<Study, "title" | "record">): Study {
  const name = [...title].slice(0, LONGEST_TITLE - COPY_MARK.length).join("");
  return newStudy(name.trimEnd() + COPY_MARK, record);
}

export function isCopy({ title }: Study): boolean {
  return title.endsWith(COPY_MARK);
}

/** Gives this page's player the studies that they left under another key, and had not sent. */
export function takeBackStudies(from: string, id: string | undefined): void {
  for (const left of studiesOf(from).filter((study) => isUnsent(study, id))) {
    shelf.update(({ studies }) => {
      const own = studies.find(({ key }) => key === left.key);
      const others = studies.filter((study) => study !== own);
      if (!own || left.stamps.includes(own.stamps[0] ?? "")) return { studies: [...others, left] };
      const isHeld = !left.record || own.stamps.includes(left.stamps[0] ?? "");
      return { studies: isHeld ? studies : [...studies, copyOf(left)] };
    });
  }
}
