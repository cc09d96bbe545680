// The tournaments' pages, and what they need before they are shown.

import { loadNotificationsText } from "../../platform/language/notifications-text";
import { withSeekingText } from "../../platform/language/seeking-text";
import { loadTournamentText } from "../../platform/language/tournament-text";
import { findHostname } from "./reachable";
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
  await withSeekingText(Promise.all([loadTournamentText(), loadNotificationsText()]));
}
