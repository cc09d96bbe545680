import type { FunctionComponent } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

type Pages = typeof import("./pages");

/** The pages share nearly all their code and text, so they come together. */
function page(name: Exclude<keyof Pages, "prepare">): Route["page"] {
  const Page = lazy(async (): Promise<FunctionComponent<{ id: string }>> => {
    const pages = await import("./pages");
    await pages.prepare();
    return pages[name];
  });
  return (id) => <Page id={id} />;
}

export const routes: Route[] = [
  { address: addresses.tournaments, page: page("TournamentsPage") },
  { address: addresses.join, page: page("JoinPage") },
  { address: addresses.joinBy, page: page("JoinPage") },
  { address: addresses.tournament, page: page("TournamentPage") },
  { address: addresses.projector, page: page("ProjectorPage") },
  { address: addresses.results, page: page("ResultsPage") },
];
