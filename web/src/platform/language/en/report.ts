// The text of reporting a player or a tournament.

export const reportText = {
  why: "What is wrong? A moderator will look. The other side is not told who reported them.",
  withGame: "This game goes with your report.",
  reasons: {
    name: "An offensive or misleading name",
    cheating: "Cheating with a computer",
    "trading-wins": "Losing on purpose, or trading wins",
    stalling: "Stalling, or leaving games",
    pestering: "Pestering",
  },
  sent: "Thank you. Your report has gone to the moderators.",
  forGuests:
    "A guest can report an opponent from the menu of their game, or a tournament that they have joined.",
  failures: {
    "too-many-reports": "You have five reports waiting. A moderator will see to those first.",
  },
};
