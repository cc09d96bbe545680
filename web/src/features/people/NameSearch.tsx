// A search by any words of a name. What it finds takes the place of its children.

import { peopleText } from "virtual:text/people";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../../platform/api/loading";
import { recallForEntry, rememberForEntry } from "../../platform/navigation/history-state";
import { Icon } from "../../ui/widgets/Icon";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import "./public/people.css";

/** The most that the server takes. */
const LONGEST = 40;
/** A pause in typing, so that not every letter is a request. */
const PAUSE_MS = 300;

interface Search<Found> {
  find(start: string): Promise<Found[]>;
  show(found: Found[]): ComponentChildren;
}

export function NameSearch<Found>(props: Search<Found> & { children: ComponentChildren }): VNode {
  const { label } = peopleText().search;
  const [typed, setTyped] = useState(() => String(recallForEntry("search") ?? ""));
  const [start, setStart] = useState(typed.trim());
  const [count, setCount] = useState<number>();

  useEffect(() => {
    if (typed.trim() === start) return;
    const timer = setTimeout(() => {
      rememberForEntry("search", typed);
      setStart(typed.trim());
      setCount(undefined);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <div class="name-search">
        <Icon name="lens" />
        <input
          type="search"
          aria-label={label}
          placeholder={label}
          value={typed}
          maxLength={LONGEST}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="unseen" aria-live="polite">
          {count !== undefined && peopleText().search.found({ count })}
        </p>
      </div>
      {start ? <Results key={start} {...props} start={start} onCount={setCount} /> : props.children}
    </>
  );
}

type ResultsProps<Found> = Search<Found> & { start: string; onCount(count?: number): void };

function Results<Found>({ start, find, show, onCount }: ResultsProps<Found>): VNode {
  const { data, failure } = useLoad(() => find(start));
  useEffect(() => onCount(data?.length), [data]);
  if (!data) return failure ? <Alert failure={failure} /> : <Spinner />;
  if (data.length === 0) {
    return <p class="card empty">{peopleText().search.none({ typed: start })}</p>;
  }
  return <>{show(data)}</>;
}
