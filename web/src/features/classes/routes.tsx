import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const load = async () => (await import("./teacher/pages")).loadPages();
const Classes = lazy(async () => (await load()).ClassesPage);
const Class = lazy(async () => (await load()).ClassPage);

export const routes: Route[] = [
  { address: addresses.classes, page: () => <Classes /> },
  { address: addresses.class, page: (id) => <Class id={id} /> },
];
