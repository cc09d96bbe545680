// Somebody else's study, by its link or as a class's work. Moves that are tried in it are not saved.

import { savedText } from "virtual:text/saved";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { checklist, studiesDone } from "../../../domain/player/progress/checklist";
import { becomeGuest } from "../../../domain/player/session";
import { fetchShown, type ShownStudy, workStudies } from "../../../domain/studies/work";
import { answerOf, api } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { isPupil } from "../../../platform/storage/roster";
import { useAction } from "../../../ui/widgets/action";
import { Alert, NotLoaded } from "../../../ui/widgets/Notice";
import { PlayerName } from "../../../ui/widgets/PlayerName";
import { Sheet } from "../../../ui/widgets/Sheet";
import { StudyBoard } from "../analysis/StudyBoard";
import { Tool } from "../StudyFrame";
import { SaveTool } from "./SaveTool";

const studied = checklist(studiesDone);

export function SharedStudy({ id }: { id: string }): VNode {
  const loading = useLoad(() => fetchShown(id));
  const [tried, setTried] = useState<string>();
  const [isTyping, setTyping] = useState(false);
  // The device's copy of work is shown at once. The server's replaces it, unless the reader has written on it.
  const latest = loading.data ?? workStudies.current.value.studies.find((study) => study.id === id);
  const shown = useRef<ShownStudy | undefined>(latest);
  if (!tried && !isTyping) shown.current = latest;
  if (!shown.current) return <NotLoaded {...loading} />;
  const { title, author, computer, record, work } = shown.current;
  const isToDo = work && isPupil();
  return (
    <StudyBoard
      id={id}
      record={record}
      version={record}
      title={title}
      subtitle={
        <>
          <PlayerName name={author} computer={computer} />
          {tried && ` · ${savedText().standing.unsaved}`}
        </>
      }
      isOwn={false}
      onChange={setTried}
      onTyping={setTyping}
      onEnd={() => isToDo && studied.add(id)}
      tools={
        <>
          <SaveTool
            title={title}
            record={() => tried ?? record}
            onSaved={({ key }) => go(addresses.study(key))}
          />
          {!isPupil() && <ReportTool id={id} />}
        </>
      }
    >
      {isToDo && <WorkNote isDone={studied.has(id)} />}
    </StudyBoard>
  );
}

function WorkNote({ isDone }: { isDone: boolean }): VNode {
  const words = savedText().work;
  return (
    <p class="saved-note" role="status">
      {isDone ? words.done : words.toDo} {isDone && <a href={addresses.front}>{words.back}</a>}
    </p>
  );
}

function ReportTool({ id }: { id: string }): VNode {
  const [words, action] = [savedText().report, useAction()];
  const [isOpen, setOpen] = useState(false);
  const [isSent, setSent] = useState(false);

  async function send(): Promise<void> {
    await becomeGuest();
    await answerOf(api.POST("/studies/{id}/reports", { params: { path: { id } } }));
    setSent(true);
  }

  return (
    <>
      <Tool icon="flag" text={t().site.report} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={t().site.report} onClose={() => setOpen(false)}>
          <div class="panel saved-sheet">
            <p aria-live="polite">{isSent ? words.sent : words.about}</p>
            {action.failure === "yourself" ? (
              <p class="alert" role="alert">
                {words.own}
              </p>
            ) : (
              <Alert failure={action.failure} />
            )}
            {!isSent && (
              <button type="button" class="button danger" onClick={() => action.run(send)}>
                {words.send}
              </button>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
