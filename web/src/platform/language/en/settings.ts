// The sections of the settings page.

import { date } from "./formats";

export const settingsText = {
  password: {
    title: "Change password",
    text: "Your other devices will be signed out, and you will get a new recovery code.",
    current: "Current password",
    submit: "Save password",
    done: "Your password has been changed.",
  },
  code: {
    title: "New recovery code",
    text: "The old code will stop working.",
  },
  everywhere: {
    title: "Sign out everywhere",
    text: "For a lost or borrowed phone. This device is signed out too.",
    submit: "Sign out all devices",
  },
  duringGame: {
    title: "Sign out during a game?",
    text: "Your clock will go on running, and you may lose on time.",
    yes: "Sign out anyway",
    no: "Stay signed in",
  },
  data: {
    title: "Download your data",
    text: "Everything that is stored about you, in one file. Only open reports about you are left out, since they would show who made them.",
    submit: "Download",
  },
  remove: {
    title: "Delete your account",
    text: "Games in progress are resigned. Your opponents keep their games, without your name. If you have played a rated game or were reported, moderators can see your name for 30 more days, and nobody can take it until then.",
    submit: "Delete account",
    confirm: {
      title: "Delete your account?",
      text: "This can’t be undone.",
      yes: "Delete for good",
      no: "Keep it",
    },
  },
  privacy: {
    title: "Challenges and privacy",
    challenges: "Who may challenge me",
    challengers: { anyone: "Anyone", following: "Players I follow", nobody: "Nobody" },
    online: "When I am online",
    visibilities: { shown: "Show it", hidden: "Hide it" },
    stillWatched: "Either way, others can watch your games.",
    saved: "Saved.",
  },
  blocked: { title: "Blocked players" },
  programmers: { title: "For programmers" },
  tokens: {
    title: "Tokens",
    text: "A token lets a program play as you. Keep it as secret as your password. A new password, or signing out everywhere, revokes every token.",
    name: "Name of the token",
    nameRule: "Only you see it. Up to 40 characters.",
    organise: "It may also run and delete my tournaments",
    organises: "Runs tournaments",
    submit: "Make a token",
    made: {
      label: "Your new token",
      text: "Copy it now. It is shown only once, and whoever has it can play as you.",
      done: "I have kept it",
    },
    madeOn: (day: Date): string => `Made on ${date(day)}`,
    revokeNamed: (name: string): string => `Revoke ${name}`,
    confirm: {
      title: "Revoke this token?",
      text: "Any program that uses it will stop working.",
      yes: "Revoke",
      no: "Keep it",
    },
  },
  bot: {
    title: "Bot account",
    text: "A bot is an account that a program plays. It is labelled “computer” everywhere, and plays only unrated games.",
    condition:
      "Only an account with no rated game can become one. It is best to make a new account for it.",
    submit: "Make this account a bot",
    ask: (name: string): string => `Make ${name} a bot for good?`,
    confirm: {
      text: "This can’t be undone. The account will always be labelled “computer”. It can never play rated games, search for an opponent or be on the leaderboard.",
      yes: "Make it a bot for good",
      no: "Stay a person",
    },
    done: "This account is a bot.",
  },
};
