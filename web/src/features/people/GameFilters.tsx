// The choice of opponent, side and result above a player's games.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { profileKey } from "../../domain/player/profile-address";
import { LEVELS, RECORD_NAMES } from "../../platform/api/levels";
import { SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { path, query } from "../../platform/navigation/router";
import { isPupil } from "../../platform/storage/roster";
import { labelledName, wordName } from "../../ui/widgets/PlayerName";
import { ANY_LEVEL, type GameFilter, isZen, RESULTS, VERDICTS } from "./game-filter";
import { profileName } from "./profile-name";
import "./game-filters.css";

/** No name or level is written so. */
const BY_NAME = "?";

/** Unlike `go`, it leaves the page scrolled where it is. */
function choose(field: keyof GameFilter, value: string): void {
  const address = new URL(path.value + query.value, location.origin);
  if (value) address.searchParams.set(field, value);
  else address.searchParams.delete(field);
  history.replaceState(null, "", address.href);
  query.value = address.search;
}

/** `rivals` are the names of the people in the games that have been listed. */
export function GameFilters({ filter, rivals }: { filter: GameFilter; rivals: string[] }): VNode {
  const { filters: words, profile } = peopleText();
  const { opponent = "", side = "", result = "" } = filter;
  const [isTyping, setTyping] = useState(false);
  const [chosen, setChosen] = useState<string[]>([]);
  useEffect(() => {
    if (!opponent || isZen(opponent)) return;
    profileName(opponent).then(
      (name) => setChosen([name]),
      () => undefined,
    );
  }, [opponent]);

  const opponents: Option[] = [
    ...[...new Set([...chosen, ...rivals])].map(
      (name): Option => [profileKey(name), wordName({ name })],
    ),
    // A pupil has only classmates, and what they typed would be a name in the address.
    ...(isPupil() ? [] : [[BY_NAME, words.byName] as Option]),
    [ANY_LEVEL, words.anyLevel],
    ...LEVELS.map(
      (level): Option => [
        level,
        labelledName({ name: RECORD_NAMES[level], level, computer: true }),
      ],
    ),
  ];

  function chooseOpponent(value: string): void {
    setTyping(value === BY_NAME);
    if (value !== BY_NAME) choose("opponent", value);
  }

  return (
    <div class="game-filters screen-only">
      <Select
        label={words.opponent}
        value={isTyping ? BY_NAME : opponent}
        options={opponents}
        onChange={chooseOpponent}
      />
      <Select
        label={words.side}
        value={side}
        options={SIDES.map((one) => [one, t().sides[one]])}
        onChange={(value) => choose("side", value)}
      />
      <Select
        label={words.result}
        value={result}
        options={RESULTS.map((one) => [one, profile.verdicts[VERDICTS[one]]])}
        onChange={(value) => choose("result", value)}
      />
      {isTyping && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            choose("opponent", String(new FormData(event.currentTarget).get("name")).trim());
          }}
        >
          <input name="name" aria-label={words.name} placeholder={words.name} autocomplete="off" />
          <button type="submit" class="button small">
            {words.show}
          </button>
        </form>
      )}
    </div>
  );
}

type Option = [value: string, text: string];

interface SelectProps {
  label: string;
  value: string;
  options: Option[];
  onChange(value: string): void;
}

function Select({ label, value, options, onChange }: SelectProps): VNode {
  return (
    <label>
      <small>{label}</small>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {[["", peopleText().filters.any], ...options].map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
