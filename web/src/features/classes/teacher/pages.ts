// The teacher's pages, which share their code and text.

import { classText } from "virtual:text/class";
import { tournamentText } from "virtual:text/tournament";
import { findHostname } from "../../../domain/site/reachable";
import { loadWorkText } from "../work";
import { guardNewCards } from "./new-cards";
import "../../../ui/styles/panel.css";
import "../../../ui/widgets/form.css";
import "../class-lines.css";
import "./teacher.css";

export { ClassesPage } from "./ClassesPage";
export { ClassPage } from "./ClassPage";

guardNewCards();

export async function prepare(): Promise<void> {
  // The tournaments' text has the reasons why one cannot be made.
  await Promise.all([classText.load(), tournamentText.load(), loadWorkText(), findHostname()]);
}
