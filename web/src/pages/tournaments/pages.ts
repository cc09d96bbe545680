// The tournaments' pages, and what they need before they are shown.

import { loadNotificationsText } from "../../i18n/notifications-text";
import { withSeekingText } from "../../i18n/seeking-text";
import { loadTournamentText } from "../../i18n/tournament-text";
import { findHostname } from "./reachable";
import "../../people/people.css";
import "../../styles/panel.css";
import "../../tournament/medal.css";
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
