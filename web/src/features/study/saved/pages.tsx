// The pages of studies, with all that they need. An id says whose study it is by its length.

import { ladderText } from "virtual:text/ladder";
import { savedText } from "virtual:text/saved";
import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { OwnStudy } from "./OwnStudy";
import { SharedStudy } from "./SharedStudy";
import { StudyList } from "./StudyList";
import "../../../ui/styles/panel.css";
import "./saved.css";

/** A link's id is longer. */
const LONGEST_KEY = 16;

export async function loadStudies(): Promise<typeof Studies> {
  await Promise.all([savedText.load(), studyText.load(), ladderText.load()]);
  return Studies;
}

function Studies({ id }: { id?: string }): VNode {
  if (!id) return <StudyList />;
  return id.length > LONGEST_KEY ? <SharedStudy key={id} id={id} /> : <OwnStudy key={id} id={id} />;
}
