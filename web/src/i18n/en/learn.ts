// Lessons and puzzles.

export const lessons = { title: "Lessons" };

export const puzzles = { title: "Puzzles" };
