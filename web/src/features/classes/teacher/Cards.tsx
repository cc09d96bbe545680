// The pupils' cards, on sheets to cut up.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isLocalOnly, reachableLink } from "../../../domain/site/reachable";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Paper, PrintButton } from "../../../ui/widgets/Paper";
import { QrCode } from "../../../ui/widgets/QrCode";
import type { Class } from "../types";
import { cardsOf, forgetCards } from "./new-cards";
import "./cards.css";

const TO_A_SHEET = 10;
/** A longer name is set smaller, so that the longest fits. */
const SHORT_NAME = 24;

export function Cards({ group: { id, name, pupils } }: { group: Class }): VNode {
  const words = classText().cards;
  const [asking, setAsking] = useState(false);
  const cards = cardsOf(id, pupils);
  const sheets = Array.from({ length: Math.ceil(cards.length / TO_A_SHEET) }, (_, sheet) =>
    cards.slice(sheet * TO_A_SHEET, (sheet + 1) * TO_A_SHEET),
  );

  function finish(): void {
    forgetCards(id);
    go(addresses.class(id), "replaceState");
  }

  return (
    <div class="column card-sheets">
      <section class="panel screen-only shown-once">
        <h1>{words.title({ count: cards.length })}</h1>
        <p>{words.text}</p>
        {isLocalOnly() && <p class="alert">{words.localOnly}</p>}
        <div class="buttons">
          <PrintButton />
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {words.done}
          </button>
        </div>
        <a href={addresses.class(id)}>{words.later}</a>
      </section>
      {sheets.map((sheet) => (
        <Paper key={sheet[0]?.id}>
          <ul class="pupil-cards">
            {sheet.map((card) => (
              <Card key={card.code} {...card} className={name} />
            ))}
          </ul>
        </Paper>
      ))}
      {asking && <Confirm words={words.confirm} onYes={finish} onNo={() => setAsking(false)} />}
    </div>
  );
}

function Card({ name, code, className }: Record<"name" | "code" | "className", string>): VNode {
  const words = classText().cards;
  const link = reachableLink(addresses.card);
  link.hash = code;
  return (
    <li>
      <QrCode key={link.href} label={words.qr({ name })} text={link.href} />
      <div>
        <small>{t().site.name}</small>
        <b class={name.length > SHORT_NAME ? "long" : ""} translate={false} dir="auto">
          {name}
        </b>
        <small translate={false} dir="auto">
          {className}
        </small>
      </div>
      <p>
        <small>{words.typeAt({ address: link.host + link.pathname })}</small>
        <code translate={false}>{code}</code>
        <small>{words.secret}</small>
      </p>
    </li>
  );
}
