// Today's puzzle and the streak, as a row.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Roundel, Row } from "../../ui/widgets/Row";
import { DAILY, isForfeitedOn, isSolvedOn, streakOn } from "../puzzles/public/daily";
import { useToday } from "../puzzles/public/today";

export function DailyPuzzle(): VNode {
  const words = t().daily;
  const day = useToday();
  const [solved, streak] = [isSolvedOn(day), streakOn(day)];
  const state = solved ? words.solved : isForfeitedOn(day) ? words.seen : words.solve;
  const facts = [state, streak > 0 && words.streak({ days: streak })];
  return (
    <div class="card way">
      <Row
        art={<Roundel icon={solved ? "check" : "target"} />}
        title={words.title}
        text={facts.filter(Boolean).join(" · ")}
        href={addresses.puzzle(DAILY)}
      />
    </div>
  );
}
