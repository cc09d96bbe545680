// The tournaments' pages, and the text that they show.

import { loadNotificationsText } from "../../i18n/notifications-text";
import { withSeekingText } from "../../i18n/seeking-text";
import { loadTournamentText } from "../../i18n/tournament-text";
import "../../people/people.css";
import "../../tournament/medal.css";
import "./tables.css";
import "./tournaments.css";

export { JoinPage } from "./JoinPage";
export { ProjectorPage } from "./ProjectorPage";
export { ResultsPage } from "./ResultsPage";
export { TournamentPage } from "./TournamentPage";
export { TournamentsPage } from "./TournamentsPage";

export async function loadTexts(): Promise<void> {
  await withSeekingText(Promise.all([loadTournamentText(), loadNotificationsText()]));
}
