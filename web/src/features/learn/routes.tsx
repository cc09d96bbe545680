import { withLessonText } from "../../platform/language/lesson-text";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Lessons = lazy(async () => (await withLessonText(import("./LessonsPage"))).LessonsPage);
const Stage = lazy(async () => (await withLessonText(import("./StagePage"))).StagePage);

export const routes: Route[] = [
  { address: addresses.lessons, page: () => <Lessons /> },
  { address: addresses.lesson, page: (name) => <Stage name={name} /> },
];
