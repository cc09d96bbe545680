// Players' names, and the ways to them that any page may show.

export const names = {
  guest: (digits: string): string => `Guest ${digits}`,
  deleted: "Anonymous",
};

export const people = {
  title: "People",
  challenge: "Challenge",
  challengeName: (name: string): string => `Challenge ${name}`,
};

export const leaderboard = { title: "Leaderboard" };

export const faces = { choose: "Choose your face" };
