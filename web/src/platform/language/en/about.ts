// The text of the pages on who runs the site, and on what it stores.

export const aboutText = {
  about: {
    game: "Sholo Guti is Bengal’s game of sixteen pieces. Here you can play it against a person or the computer. It is free, and has no adverts, no coins and no typed chat.",
    computers: "A computer player is always labelled as one.",
    conduct:
      "Play fairly, and choose a decent name. To report somebody, open their profile or the menu of your game.",
    software:
      "The software is open source, and anybody can run a site with it. Its translations are model-made.",
    version: "Version",
  },
  operator: {
    title: "Who runs this site",
    contact: "Contact",
    unknown:
      "Whoever runs this site has not said how to reach them. Ask the person who gave you its address.",
  },
  privacy: {
    intro:
      "This site asks for no real name, e-mail address, telephone number or age. It has no adverts or trackers, and sells nothing.",
    public:
      "Anybody can see your name here, your rating and your games. If you are a child, do not use your full name.",
    stored: "What is stored, and for how long",
    items: {
      account: {
        what: "Your name, face, rating, results and settings, and your password in a form that cannot be read back.",
        howLong:
          "Until you delete your account. A guest is cleared away after 30 days without a visit.",
      },
      signIns: {
        what: "Which devices and programs are signed in as you. A cookie on each device keeps it so.",
        howLong: "Until you sign out, or for a year. A program stays until you remove its token.",
      },
      games: {
        what: "Your games, move by move, and how many you have lately left unplayed.",
        howLong:
          "Games against people stay for good, but lose your name when you delete your account. The rest goes then.",
      },
      progress: {
        what: "Your progress in lessons, puzzles and levels. Your browser keeps a copy, with your choices.",
        howLong: "Until you delete your account.",
      },
      people: {
        what: "Whom you follow or block, and your score against each opponent.",
        howLong: "Until you delete your account.",
      },
      meeting: {
        what: "Your search for an opponent, and your invitations.",
        howLong: "A search goes when it ends, and an invitation after a day.",
      },
      tournaments: {
        what: "Tournaments, their results, and the name that you typed for one. Whoever has its link can see these. If you finish in the first three, your profile shows the tournament’s name.",
        howLong:
          "Until its organiser or a moderator deletes the tournament. Your name goes sooner if you delete your account, or yourself as a guest.",
      },
      notifications: {
        what: "If you ask for notifications, the address at which your browser’s maker takes them. That company sees when one is sent, but not what it says.",
        howLong: "Until you turn them off or sign out.",
      },
      guesses: {
        what: "After a wrong password, a count that is tied to your network address. The site stores that address nowhere else.",
        howLong: "A few hours at most.",
      },
      moderation: {
        what: "Reports by you or about you, and what the moderators did, with the names concerned.",
        howLong:
          "A report goes once it is dealt with. Deleting your account removes neither, but nothing of this stays for more than a year.",
      },
      heldName: {
        what: "After you delete your account, its name, if you played a rated game or were reported or banned. Only moderators see it. They can then still void a cheat’s games, and nobody else can take the name.",
        howLong: "30 days.",
      },
      presence: {
        what: "That you are online, and which game you have open.",
        howLong: "While your page is open, and for a minute or so afterwards.",
      },
    },
    backups:
      "Backups hold a copy of all this. The site keeps those of its last seven days, and a few from its last stops. One that is made before an upgrade, or by whoever runs the site, may be kept for longer.",
    deleting: "How to get your data, or delete it",
    deletingText:
      "In the settings you can download your data, and delete your account at once. A guest can do both too. If you cannot sign in, or are a parent, ask whoever runs the site.",
  },
};
