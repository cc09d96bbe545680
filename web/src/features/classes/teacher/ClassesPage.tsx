// A teacher's classes, and making one from a list of names.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { NameList } from "../../../domain/names/NameList";
import { draftOf, keepDraft } from "../../../domain/site/drafts";
import { answerOf, api, Refusal } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import { Icon } from "../../../ui/widgets/Icon";
import { NotLoaded } from "../../../ui/widgets/Notice";
import { MOST } from "../types";
import { addressOfView } from "./followed";
import { hasCards, keepCards } from "./new-cards";
import { TeachersOnly } from "./TeachersOnly";

const KEPT_NAME = "new class name";
const KEPT_LIST = "new class";

export function ClassesPage(): VNode {
  useTitle(t().site.classes);
  return (
    <TeachersOnly>
      <Classes />
    </TeachersOnly>
  );
}

function Classes(): VNode {
  const { list: words, cards, limits, pupilCount } = classText();
  const loading = useLoad(() => answerOf(api.GET("/classes")));
  const [making, setMaking] = useState(() => draftOf(KEPT_LIST) !== undefined);
  if (!loading.data) return <NotLoaded {...loading} />;
  const { classes } = loading.data;
  return (
    <div class="column">
      <h1>{t().site.classes}</h1>
      {classes.length === 0 ? (
        <p>{words.intro}</p>
      ) : (
        <ul class="card class-lines">
          {classes.map(({ id, name, pupils }) => (
            <li key={id}>
              <a href={addresses.class(id)}>
                <Icon name="people" />
                <span>
                  <bdi translate={false}>{name}</bdi>
                  <small>
                    {pupilCount({ count: pupils })} {hasCards(id) && `· ${cards.waiting}`}
                  </small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {making || classes.length === 0 ? (
        <NewClass />
      ) : (
        classes.length < MOST.classes && (
          <button type="button" class="button" onClick={() => setMaking(true)}>
            <Icon name="add" />
            {words.make}
          </button>
        )
      )}
      <p class="muted">{limits(MOST)}</p>
      <p class="other-ways">
        <a href={addresses.teachers}>{t().site.teachers}</a>
        <a href={addresses.privacy}>{t().site.privacy}</a>
      </p>
    </div>
  );
}

function NewClass(): VNode {
  const words = classText().list;
  const [field, id] = [useRef<HTMLInputElement>(null), useId()];
  const [kept] = useState(() => draftOf(KEPT_NAME));

  async function make(pupils: string[]): Promise<void> {
    const name = field.current?.value.trim();
    if (!name) {
      field.current?.focus();
      throw new Refusal("class-name", 422);
    }
    const made = await answerOf(api.POST("/classes", { body: { name, pupils } }));
    keepDraft(KEPT_NAME);
    keepCards(made);
    go(addressOfView(made.id, "cards"));
  }

  return (
    <section class="card panel">
      <h2>{words.make}</h2>
      <div class="account-form">
        <label for={id}>{words.name}</label>
        <input
          id={id}
          ref={field}
          type="text"
          autocomplete="off"
          defaultValue={typeof kept === "string" ? kept : ""}
          onInput={({ currentTarget }) => keepDraft(KEPT_NAME, currentTarget.value || undefined)}
        />
      </div>
      <NameList
        keptAs={KEPT_LIST}
        taken={[]}
        most={MOST.pupils}
        submitLabel={words.submit}
        onSubmit={make}
      />
    </section>
  );
}
