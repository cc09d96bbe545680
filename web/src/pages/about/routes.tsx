import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const About = lazy(async () => (await import("./AboutPage")).loadAboutPage());

export const routes: Route[] = [
  { address: addresses.about, page: () => <About part="about" /> },
  { address: addresses.privacy, page: () => <About part="privacy" /> },
];
