// A pupil's list of work and the studies in it, which the device keeps for when there is no signal.

import { answerOf, api, isFinal } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import { listOf, stored } from "../../platform/storage/stored";
import { hasHandedOver } from "../player/handing-over";
import { studiesDone } from "../player/progress/checklist";

export type ShownStudy = components["schemas"]["SharedStudy"] & { id: string };

export type Work = components["schemas"]["Work"];

/** A class may have fifty studies, and eight pupils share a browser's storage. */
const MOST_KEPT = 10;
const MOST_CHARACTERS = 100_000;

export const workList = stored("work", ({ work }) => ({ work: listOf(work).filter(isWork) }));

function isWork(fields: unknown): fields is Work {
  const { kind, subject, number, count } = Object(fields);
  const isKnown = ["lesson", "puzzles", "level", "study"].includes(kind);
  return isKnown && typeof subject === "string" && [number, count].every(Number.isInteger);
}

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
  if (!hasHandedOver()) workList.update(() => ({ work }));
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
    change((studies) => {
      const all = [...studies.filter((other) => other.id !== id), study];
      return JSON.stringify(all).length <= MOST_CHARACTERS ? all : studies;
    });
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
