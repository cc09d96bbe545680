// Who runs the site, and what it stores.

import { aboutText } from "virtual:text/about";
import type { VNode } from "preact";
import { answerOf, api } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { Alert, Spinner } from "../../../ui/widgets/Notice";
import { SmallPrint } from "../../../ui/widgets/SmallPrint";
import { linkOf } from "./contact";
import { STORED } from "./stored";
import "../../../ui/styles/panel.css";

export async function loadAboutPage(): Promise<typeof AboutPage> {
  await aboutText.load();
  return AboutPage;
}

function AboutPage({ part }: { part: "about" | "privacy" }): VNode {
  const { data: site, failure } = useLoad(() => answerOf(api.GET("/site")));
  const { about, operator: words } = aboutText();
  useTitle(t().site[part]);
  const link = site?.contact ? linkOf(site.contact) : undefined;
  return (
    <div class="column">
      <h1>{t().site[part]}</h1>
      {part === "privacy" ? (
        <Privacy />
      ) : (
        [about.game, about.computers, about.conduct].map((text) => <p key={text}>{text}</p>)
      )}
      <section class="card panel">
        <h2>{words.title}</h2>
        {!site && (failure ? <Alert failure={failure} /> : <Spinner />)}
        {site?.operator && <p translate={false}>{site.operator}</p>}
        {site?.contact ? (
          <p>
            {words.contact}:{" "}
            <bdi translate={false}>{link ? <a href={link}>{site.contact}</a> : site.contact}</bdi>
          </p>
        ) : (
          site && <p>{words.unknown}</p>
        )}
      </section>
      {part === "about" && (
        <p class="muted">{`${about.software} ${site ? `${about.version} ${site.version}` : ""}`}</p>
      )}
      <SmallPrint />
    </div>
  );
}

function Privacy(): VNode {
  const words = aboutText().privacy;
  return (
    <>
      <p>{words.intro}</p>
      <p>{words.public}</p>
      <section class="card panel">
        <h2>{words.pupils.title}</h2>
        <p>{words.pupils.teacher}</p>
        <p>{words.pupils.others}</p>
      </section>
      <section class="card panel">
        <h2>{words.stored}</h2>
        <dl class="panel">
          {(Object.keys(STORED) as (keyof typeof STORED)[]).map((item) => (
            <div key={item}>
              <dt>{words.items[item].what}</dt>
              <dd class="muted">{words.items[item].howLong}</dd>
            </div>
          ))}
        </dl>
        <p>{words.backups}</p>
      </section>
      <section class="card panel">
        <h2>{words.deleting}</h2>
        <p>{words.deletingText}</p>
        <a class="button" href={addresses.settings}>
          {t().site.settings}
        </a>
      </section>
    </>
  );
}
