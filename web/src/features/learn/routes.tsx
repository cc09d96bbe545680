import { lessonText } from "virtual:text/lesson";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Lessons = lazy(async () => (await lessonText.alongside(import("./LessonsPage"))).LessonsPage);
const Stage = lazy(async () => (await lessonText.alongside(import("./StagePage"))).StagePage);

export const routes: Route[] = [
  { address: addresses.lessons, page: () => <Lessons /> },
  { address: addresses.lesson, page: (name) => <Stage name={name} /> },
];
