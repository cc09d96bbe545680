import type { FunctionComponent } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

function page(name: "ClassesPage" | "ClassPage"): Route["page"] {
  const Page = lazy(async (): Promise<FunctionComponent<{ id: string }>> => {
    const pages = await import("./teacher/pages");
    await pages.prepare();
    return pages[name];
  });
  return (id) => <Page id={id} />;
}

export const routes: Route[] = [
  { address: addresses.classes, page: page("ClassesPage") },
  { address: addresses.class, page: page("ClassPage") },
];
