// What the staff can do, and what each action asks for.

import type { components } from "../../platform/api/schema";
import type { Overview } from "../../platform/api/types";

/** An export has a route of its own, since its answer is a file. */
export type Action = components["schemas"]["StaffAction"] | "export";

/** A player or a tournament. `is` says how it stands now: banned, or listed. */
export interface Subject {
  name: string;
  tournament?: string;
  is: boolean;
  deleted?: boolean;
}

/** What the open sheet is for: a subject, one action, or one action on a subject. */
export interface Task {
  subject?: Subject;
  action?: Action;
  /** The text that the action is about, where it need not be typed. */
  text?: string;
}

export function actionsOn({ tournament, is, deleted }: Subject, rank: Overview["rank"]): Action[] {
  if (tournament)
    return ["dismiss-reports", is ? "unlist" : "list", "rename", "remove-participant", "delete"];
  if (deleted) return ["dismiss-reports", "void"];
  const more: Action[] = rank === "operator" ? ["reset-password", "export", "delete-account"] : [];
  return ["dismiss-reports", "rename", "void", is ? "unban" : "ban", ...more];
}

const GRAVE: (Action | undefined)[] = [
  "ban",
  "reset-password",
  "void",
  "export",
  "delete-account",
  "delete",
  "remove-participant",
  "remove-study",
  "plan-stop",
  "appoint-moderator",
  "dismiss-moderator",
  "clear-weekly",
];

export function needsPassword({ action, subject }: Task): boolean {
  return action === "rename" ? !subject?.tournament : GRAVE.includes(action);
}

export function fieldOf({
  action,
  text,
}: Task): "name" | "account" | "participant" | "text" | "word" | undefined {
  if (text !== undefined) return undefined;
  if (action === "rename") return "name";
  if (action === "remove-participant") return "participant";
  if (action === "appoint-moderator") return "account";
  if (action === "announce") return "text";
  return action?.endsWith("-word") ? "word" : undefined;
}
