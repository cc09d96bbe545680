// The tournaments' pages, and what they need before they are shown.

import { notificationsText } from "virtual:text/notifications";
import { seekingText } from "virtual:text/seeking";
import { tournamentText } from "virtual:text/tournament";
import { findHostname } from "../../domain/site/reachable";
import "../people/public/people.css";
import "../../ui/styles/panel.css";
import "../../ui/styles/medal.css";
import "./tables.css";
import "./tournaments.css";

export { JoinPage } from "./JoinPage";
export { ProjectorPage } from "./ProjectorPage";
export { ResultsPage } from "./ResultsPage";
export { TournamentPage } from "./TournamentPage";
export { TournamentsPage } from "./TournamentsPage";

export async function prepare(): Promise<void> {
  void findHostname();
  await seekingText.alongside(Promise.all([tournamentText.load(), notificationsText.load()]));
}
