// What a notification says.

import { number } from "./formats";

export const pushedText = {
  kinds: {
    "invitation-opened": (name: string): string => `${name} is ready to play`,
    "round-begun": (name: string): string => `${name}: your game has started`,
    challenged: (name: string): string => `${name} challenges you`,
    "weekly-round-begun": (): string => "Weekly tournament: your game has started",
    "weekly-soon": (): string => "The weekly tournament is about to begin",
  },
  otherKind: "Something is waiting for you",
  body: "Tap to play Sholo Guti.",
  guest: (digits: number[]): string => `Guest ${digits.map(number).join("")}`,
  computer: (name: string): string => `${name} (computer)`,
};
