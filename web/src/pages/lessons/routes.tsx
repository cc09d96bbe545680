import { loadLessonText } from "../../i18n/lesson-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

async function withText<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([page, loadLessonText()]))[0];
}

const Lessons = lazy(async () => (await withText(import("./LessonsPage"))).LessonsPage);
const Stage = lazy(async () => (await withText(import("./StagePage"))).StagePage);

export const routes: Route[] = [
  { address: addresses.lessons, page: () => <Lessons /> },
  { address: addresses.lesson, page: (name) => <Stage name={name} /> },
];
