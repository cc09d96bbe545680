import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const About = lazy(async () => (await import("./about/AboutPage")).loadAboutPage());

export const routes: Route[] = [
  { address: addresses.about, page: () => <About part="about" /> },
  { address: addresses.privacy, page: () => <About part="privacy" /> },
];
