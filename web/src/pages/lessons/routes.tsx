import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Lessons = lazy(async () => (await import("./LessonsPage")).LessonsPage);
const Lesson = lazy(async () => (await import("./LessonPage")).LessonPage);

export const routes: Route[] = [
  { address: addresses.lessons, page: () => <Lessons /> },
  { address: addresses.lesson, page: (name) => <Lesson name={name} /> },
];
