// The puzzles, for sheets of them on paper.

export { wordGoal } from "../Goal";
export { LEVELS, type Level, PUZZLES, type Puzzle, taskOf } from "../puzzles";
export { puzzlesWith } from "../selection";
export { THEMES, type Theme, themesShown } from "../themes";
