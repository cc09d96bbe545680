import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const pages = (): Promise<typeof import("./pages")> => import("./pages");
const Print = lazy(async () => (await pages()).loadPrintPage());
const Guide = lazy(async () => (await pages()).loadGuidePage());

export const routes: Route[] = [
  { address: addresses.printables, page: () => <Print name="" /> },
  { address: addresses.printable, page: (name) => <Print name={name} /> },
  { address: addresses.teachers, page: () => <Guide /> },
];
