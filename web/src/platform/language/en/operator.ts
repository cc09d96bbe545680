// The text of the operator's page.

import { date, number, plural, weekdayAndTime } from "./formats";
import { reportText } from "./report";

export const operatorText = {
  today: {
    title: "Today",
    online: "Online now",
    live: "Games in play",
    players: "Players today",
    games: "Games today",
    chart: "Finished games on each of the last 14 days",
    day: (start: Date, games: number, players: number): string =>
      `${date(start)}: ${plural(games, { one: "# game", other: "# games" })}, ${plural(players, { one: "# player", other: "# players" })}`,
  },
  health: {
    title: "Health",
    serving: "Moves are being stored.",
    halted: "Moves cannot be stored, so the clocks stand still.",
    disk: (count: number): string => `${number(count)} GB are free on the disk.`,
    backedUp: (at: Date): string => `Last backup: ${date(at)}, ${weekdayAndTime(at)}.`,
    noBackup: "The site has made no backup.",
    backupFails: "The backup has failed:",
    certificate: (until: Date): string => `The certificate is valid until ${date(until)}.`,
    certificateFails: "The certificate could not be renewed:",
  },
  backups: {
    title: "Backups",
    holds: (at: Date, players: number, games: number): string =>
      `The backup of ${date(at)}, ${weekdayAndTime(at)} holds ${plural(players, { one: "# player", other: "# players" })} and ${plural(games, { one: "# game", other: "# games" })}.`,
    off: "This server makes no backups by itself.",
    make: "Back up now",
    download: "Download a backup",
    private:
      "It holds the whole site, with the hashes of passwords. Keep it on another machine, where only you can read it.",
    noDownload:
      "To download a backup, open this page in a browser over HTTPS, or on the server’s own computer.",
    lost: {
      title: "Was the database lost?",
      found: "This site started empty, beside a backup that has players.",
      wayBack:
        "To go back to it, stop the server and run this command. What the site holds now is backed up first.",
      command: "The command",
    },
  },
  reports: {
    title: "Open reports",
    none: "Nothing is waiting.",
    reasons: reportText.reasons,
    doubtful: "A doubtful name",
    game: "The game",
    tournament: "tournament",
  },
  find: {
    title: "Act on a player or a tournament",
    label: "A name, or a tournament’s link",
    submit: "Find",
    act: (name: string): string => `Act on ${name}`,
    open: "Open the page",
    deleted: "This account is deleted. Its rated games can still be voided.",
  },
  site: {
    title: "The whole site",
    takeDown: "Take the announcement down",
    stopping: (count: number): string =>
      `A stop is planned. Games still in play: ${number(count)}.`,
  },
  newest: "The newest names",
  banned: "banned",
  deleted: "deleted",
  pairs: {
    title: "Pairs that trade wins",
    about: "Friends who play daily appear here too. Look for very short games.",
    wins: (count: number): string => plural(count, { one: "# win", other: "# wins" }),
    facts: (points: number, count: number): string =>
      `${number(points)} points gained · ${number(count)} turns a game`,
  },
  words: {
    title: "Words added to the screening of names",
    refused: "refused",
    doubted: "doubted",
  },
  log: {
    title: "What has been done",
    commandLine: "The command line",
    when: (at: Date): string => `${date(at)}, ${weekdayAndTime(at)}`,
    appoint: "Set the role",
    addWord: "Add a word",
  },
  actions: {
    ban: "Ban",
    unban: "Lift the ban",
    rename: "Rename",
    "reset-password": "Reset the password",
    void: "Void their rated games",
    export: "Download their data",
    "delete-account": "Delete the account",
    list: "List for everybody",
    unlist: "Take off the list",
    delete: "Delete the tournament",
    "remove-participant": "Remove a player from it",
    "dismiss-reports": "Dismiss the reports",
    announce: "Post an announcement",
    "plan-stop": "Plan a stop",
    "cancel-stop": "Call off the stop",
    "dismiss-backup": "This is a new site",
    "refuse-word": "Refuse a word",
    "doubt-word": "Doubt a word",
    "remove-word": "Remove a word",
  },
  effects: {
    "dismiss-backup": "The notice goes away. That backup stays where it is.",
    "remove-participant": "They play no more rounds, and a name that they typed for it is erased.",
    ban: "They are signed out and kept out, and their profile says so. Their unfinished tournaments end.",
    rename: "A player then signs in by the new name, so tell them.",
    "reset-password":
      "They are signed out everywhere. Make sure that whoever asked owns the account.",
    void: "Their rated games so far leave the ratings and results of both sides. This cannot be undone.",
    export:
      "A file of all that is stored about them. Give it only to them, or to a parent whom you know.",
    "delete-account":
      "It goes for good, as if they had deleted it. Their opponents keep their games, without the name.",
    "dismiss-reports": "They leave the list for good, so void or ban first if that is needed.",
    delete: "Its standings and typed names go for good.",
    announce: "Every open page shows it within half a minute, in the words that you type.",
    "plan-stop":
      "Games in play go on, and no new one starts until you call it off or the server is started again.",
  },
  fields: {
    participant: "Their name in the tournament",
    name: "New name",
    text: "Announcement",
    word: "Word",
    password: "Your own password",
  },
  done: "Done.",
  newPassword: {
    label: "Their new password",
    text: "Give it to them now. It is shown only once.",
    done: "I have kept it",
  },
  voided: (count: number): string => `Games voided: ${number(count)}.`,
  failures: {
    "https-needed": "That needs HTTPS, or the server’s own computer.",
    "backup-failed": "The backup could not be written. The cause is under Health.",
    "not-staff": "This page is for the site’s moderators.",
    "rank-too-low": "Your role does not allow that.",
    "not-an-account": "That player is a guest, or is deleted.",
    "tournament-not-found": "There is no tournament at this link.",
    "tournament-name": "A tournament’s name needs 1 to 60 characters.",
  },
};
