// Lessons and puzzles.

import type * as en from "../en/learn";

export const lessons: typeof en.lessons = { title: "পাঠ" };

export const puzzles: typeof en.puzzles = { title: "ধাঁধা" };
