import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Invite = lazy(async () => (await import("./InvitePage")).InvitePage);

export const routes: Route[] = [
  { address: addresses.invitation, page: (id) => <Invite id={id} /> },
];
