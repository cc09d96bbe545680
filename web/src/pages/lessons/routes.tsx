import { withLessonText } from "../../i18n/lesson-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Lessons = lazy(async () => (await withLessonText(import("./LessonsPage"))).LessonsPage);
const Stage = lazy(async () => (await withLessonText(import("./StagePage"))).StagePage);

export const routes: Route[] = [
  { address: addresses.lessons, page: () => <Lessons /> },
  { address: addresses.lesson, page: (name) => <Stage name={name} /> },
];
