// The teacher's pages, which share their code and text.

import { classText } from "virtual:text/class";
import { tournamentText } from "virtual:text/tournament";
import { findHostname } from "../../../domain/site/reachable";
import { loadWorkText } from "../work";
import { ClassesPage } from "./ClassesPage";
import { ClassPage } from "./ClassPage";
import { guardNewCards } from "./new-cards";
import "../../../ui/styles/panel.css";
import "../../../ui/widgets/form.css";
import "../class-lines.css";
import "./teacher.css";

const PAGES = { ClassesPage, ClassPage };

guardNewCards();

export async function loadPages(): Promise<typeof PAGES> {
  // The tournaments' text has the reasons why one cannot be made.
  await Promise.all([classText.load(), tournamentText.load(), loadWorkText(), findHostname()]);
  return PAGES;
}
