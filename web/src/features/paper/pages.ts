// The pages come in one file, since the front page pays for the name of each that a route can fetch.

import { guideText } from "virtual:text/guide";
import { paperText } from "virtual:text/paper";
import { GuidePage } from "./guide/GuidePage";
import { PrintPage } from "./PrintPage";

export async function loadPrintPage(): Promise<typeof PrintPage> {
  await paperText.load();
  return PrintPage;
}

export async function loadGuidePage(): Promise<typeof GuidePage> {
  await Promise.all([guideText.load(), paperText.load()]);
  return GuidePage;
}
