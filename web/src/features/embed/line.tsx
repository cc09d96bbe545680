// A position and its moves, from the fields that the analysis board takes.

import { studyText } from "virtual:text/study";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { historyOf } from "../../domain/game/frames";
import { addresses } from "../../platform/navigation/addresses";
import type { ParsedLine } from "../../platform/rules/calls";
import { loadRecords, readLine } from "../../platform/rules/records";
import { type Played, replay, START } from "../../platform/rules/rules";
import { fieldsSeenFrom, studiedIn, viewpointIn } from "../study/public/address";
import { wordDamage } from "../study/public/fault-wording";
import { wordResult } from "../study/public/result";
import { Trouble } from "./Frame";
import { Viewer } from "./Viewer";

export async function loadLine(search: string): Promise<VNode> {
  const fields = new URLSearchParams(search);
  const line = await studyText.alongside(
    read(fields.get("position") ?? START, fields.get("moves") ?? ""),
  );
  if (line.fault) return <Trouble text={studyText().damaged} cause={wordDamage(line.fault)} />;
  const [game, view] = [studiedIn(fields, line), viewpointIn(fields)];
  return (
    <Viewer
      address={addresses.analysisOf(fieldsSeenFrom(game, view))}
      history={signal(historyOf(game.moves, game.start))}
      players={game.players}
      bottom={view.bottom}
      from={view.turn}
      news={wordResult(game)?.winner}
    />
  );
}

/** The reader of records is large, so it is fetched only for text that the rules alone refuse. */
async function read(
  start: string,
  text: string,
): Promise<Played & Partial<Pick<ParsedLine, "fault">>> {
  const moves = text.split(" ").filter(Boolean);
  try {
    replay(moves, start);
    return { start, moves };
  } catch {
    await loadRecords();
    return readLine(start, text);
  }
}
