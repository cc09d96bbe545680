// What a notification says.

import { number } from "./formats";

export const pushedText = {
  kinds: {
    "invitation-opened": (name: string): string => `${name} is ready to play`,
    challenged: (name: string): string => `${name} challenges you`,
  },
  otherKind: "Something is waiting for you",
  body: "Tap to play Sholo Guti.",
  guest: (digits: number[]): string => `Guest ${digits.map(number).join("")}`,
  computer: (name: string): string => `${name} (computer)`,
};
