import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Invite = lazy(async () => (await import("./invite/InvitePage")).InvitePage);

export const routes: Route[] = [
  { address: addresses.invitation, page: (id) => <Invite id={id} /> },
];
