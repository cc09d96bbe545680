// The examples of the guide to play, for the rules on paper.

export { GUIDE, type Topic } from "../guide";
