// Lessons and puzzles.

import type * as en from "../en/learn";

export const lessons: typeof en.lessons = { title: "पाठ" };

export const puzzles: typeof en.puzzles = { title: "पहेलियाँ" };
