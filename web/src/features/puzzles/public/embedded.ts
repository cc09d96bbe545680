// What another site's page needs to set the daily puzzle.

export { Goal } from "../Goal";
export { taskOf } from "../puzzles";
export { puzzleOn } from "../schedule";
