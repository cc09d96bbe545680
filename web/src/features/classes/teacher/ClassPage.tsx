// One class, as its teachers see it.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { query } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import { NotLoaded } from "../../../ui/widgets/Notice";
import { Cards } from "./Cards";
import { ClassSettings } from "./ClassSettings";
import { ClassTournaments } from "./ClassTournaments";
import { addressOfView, useClass } from "./followed";
import { hasCards } from "./new-cards";
import { Pupils } from "./Pupils";
import { SetWork } from "./SetWork";
import { TeachersOnly } from "./TeachersOnly";

const VIEWS = {
  pupils: Pupils,
  work: SetWork,
  tournaments: ClassTournaments,
  settings: ClassSettings,
};
const TABS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function ClassPage({ id }: { id: string }): VNode {
  return (
    <TeachersOnly>
      <Class id={id} />
    </TeachersOnly>
  );
}

function Class({ id }: { id: string }): VNode {
  const words = classText();
  const loading = useClass(id);
  useTitle(loading.data?.group.name ?? t().site.classes);
  if (!loading.data) return <NotLoaded {...loading} />;
  const { group } = loading.data;
  const asked = new URLSearchParams(query.value).get("view");
  if (asked === "cards" && hasCards(id)) return <Cards group={group} />;
  const shown = TABS.find((tab) => tab === asked) ?? "pupils";
  const View = VIEWS[shown];
  return (
    <div class="column class-page">
      <h1>
        <bdi translate={false}>{group.name}</bdi>
      </h1>
      {hasCards(id) && (
        <a class="button primary" href={addressOfView(id, "cards")}>
          {words.cards.waiting}
        </a>
      )}
      <nav class="class-tabs screen-only" aria-label={group.name}>
        {TABS.map((tab) => (
          <a
            key={tab}
            href={addressOfView(id, tab)}
            aria-current={tab === shown ? "page" : undefined}
          >
            {words.tabs[tab]}
          </a>
        ))}
      </nav>
      <View {...loading.data} />
    </div>
  );
}
