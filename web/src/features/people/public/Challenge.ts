// The button that challenges a player, for lists outside this feature.

export { ChallengeByName } from "../ChallengeButton";
