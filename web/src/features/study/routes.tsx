// Review, the analysis board, and the page that takes records.

import { ladderText } from "virtual:text/ladder";
import { studyText } from "virtual:text/study";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

/** These pages read addresses and records, so they wait for the module that does. */
async function withRecords<Page>(page: Promise<Page>): Promise<Page> {
  const reader = import("../../platform/rules/records").then(({ loadRecords }) => loadRecords());
  return (await Promise.all([page, reader]))[0];
}

const reviews = () => studyText.alongside(import("./review/ReviewPage"));
const ServerReview = lazy(async () => (await reviews()).ServerReview);
const AddressReview = lazy(async () => (await withRecords(reviews())).AddressReview);
const analysis = () => studyText.alongside(ladderText.alongside(import("./analysis/AnalysisPage")));
const AnalysisPage = lazy(async () => (await withRecords(analysis())).AnalysisPage);
const Studies = lazy(async () => (await withRecords(import("./saved/pages"))).loadStudies());

export const routes: Route[] = [
  { address: addresses.analysis, page: () => <AnalysisPage /> },
  { address: addresses.records, page: () => <AddressReview /> },
  { address: addresses.review, page: (id) => <ServerReview id={id} /> },
  { address: addresses.studies, page: () => <Studies /> },
  { address: addresses.study, page: (id) => <Studies id={id} /> },
];
