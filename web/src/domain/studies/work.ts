// The studies that are set as a pupil's work, which the device keeps for when there is no signal.

import { answerOf, api, isFinal } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import { listOf, stored } from "../../platform/storage/stored";
import { hasHandedOver } from "../player/handing-over";
import { studiesDone } from "../player/progress/checklist";

export type ShownStudy = components["schemas"]["SharedStudy"] & { id: string };

/** A class may have fifty, and a browser has room for far less. */
const MOST_KEPT = 10;

export const workStudies = stored("work-studies", ({ studies }) => ({
  studies: listOf(studies).filter(isShownStudy),
}));

function isShownStudy(fields: unknown): fields is ShownStudy {
  const { id, title, author, record } = Object(fields);
  return [id, title, author, record].every((text) => typeof text === "string");
}

function change(next: (studies: ShownStudy[]) => ShownStudy[]): void {
  if (!hasHandedOver()) workStudies.update(({ studies }) => ({ studies: next(studies) }));
}

/** Brings the device into step with the class's list. Work that is still to do comes first. */
export async function keepWork(isInClass: boolean): Promise<void> {
  const work = isInClass ? (await answerOf(api.GET("/me/class"))).work : [];
  const isDone = (id: string): number => Number(studiesDone.latest().done.includes(id));
  const wanted = work
    .filter(({ kind }) => kind === "study")
    .sort((a, b) => isDone(a.subject) - isDone(b.subject) || b.number - a.number)
    .slice(0, MOST_KEPT)
    .map(({ subject }) => subject);
  change((studies) => studies.filter(({ id }) => wanted.includes(id)));
  for (const id of wanted) {
    if (workStudies.latest().studies.some((study) => study.id === id)) continue;
    const study = await fetchShown(id);
    change((studies) => [...studies.filter((other) => other.id !== id), study]);
  }
}

/** Fetches somebody else's study. If the device has it, its copy follows the answer. */
export async function fetchShown(id: string): Promise<ShownStudy> {
  const isKept = (): boolean => workStudies.latest().studies.some((study) => study.id === id);
  try {
    const study = {
      ...(await answerOf(api.GET("/studies/{id}", { params: { path: { id } } }))),
      id,
    };
    if (isKept()) change((studies) => studies.map((old) => (old.id === id ? study : old)));
    return study;
  } catch (error) {
    if (isFinal(error) && isKept()) change((studies) => studies.filter((old) => old.id !== id));
    throw error;
  }
}
