// The invitation page: challenges, and what to do while the other player is away.

export const inviteText = {
  challenge: {
    title: "Challenge",
    to: (name: string): string => `You have challenged ${name}`,
    from: (name: string): string => `${name} challenges you`,
    text: "The game starts when you are both on this page.",
    toComputer: "The game starts when the program accepts, if you are on this page.",
    friendly: "Friendly, not rated",
    decline: "Decline",
    declinedBy: (name: string): string => `${name} has declined your challenge.`,
    declined: "You have declined this challenge.",
    others: (from: string, to: string): string => `This challenge is from ${from} to ${to}.`,
    signIn: "Is it for you? Sign in",
    stay: "Stay here: the game starts as soon as they come back.",
  },
  absent: (name: string): string =>
    `${name} is not on this page now. They are told that you are here only if they have the site open, or have asked for notifications.`,
  meanwhile: {
    title: "While you wait",
    tellMe: "Tell me when my friend opens it",
    tellMeAccepted: "Tell me when they accept",
    willTell: "You can leave this page. This device will get a notification when they come.",
    instead: "Keep the site open, or ask your friend to message you and then come back here.",
    keepOpen: "Keep the site open, and it will call you when they come.",
    zen: "Play Zen, the computer",
    zenText: "You are called when they come. Leaving Zen then costs nothing.",
  },
};
