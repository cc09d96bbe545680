// What the staff can do, and what each action asks for.

import type { components } from "../../api/schema";
import type { Overview } from "../../api/types";

export type Action = components["schemas"]["StaffAction"];

/** A player or a tournament. `is` says how it stands now: banned, or listed. */
export interface Subject {
  name: string;
  tournament?: string;
  is: boolean;
}

/** What the open sheet is for: a subject, one action, or one action on a subject. */
export interface Task {
  subject?: Subject;
  action?: Action;
  /** The text that the action is about, where it need not be typed. */
  text?: string;
}

export function actionsOn({ tournament, is }: Subject, rank: Overview["rank"]): Action[] {
  if (tournament)
    return ["dismiss-reports", is ? "unlist" : "list", "rename", "remove-participant", "delete"];
  const reset: Action[] = rank === "operator" ? ["reset-password"] : [];
  return ["dismiss-reports", "rename", ...reset, "void", is ? "unban" : "ban"];
}

export function needsPassword({ action, subject }: Task): boolean {
  if (action === "rename") return !subject?.tournament;
  return ["ban", "reset-password", "void", "delete", "remove-participant", "plan-stop"].some(
    (grave) => grave === action,
  );
}

export function fieldOf({
  action,
  text,
}: Task): "name" | "participant" | "text" | "word" | undefined {
  if (text !== undefined) return undefined;
  if (action === "rename") return "name";
  if (action === "remove-participant") return "participant";
  if (action === "announce") return "text";
  return action?.endsWith("-word") ? "word" : undefined;
}
