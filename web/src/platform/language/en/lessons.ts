// What the lessons teach. It is fetched with their pages, apart from the rest of the text.

export const lessonText = {
  courses: {
    rules: "The rules",
    strategy: "How to win",
    drills: "Ending drills",
  },
  drill: {
    ask: "Win this ending. The computer defends as well as it can.",
    thinking: "Thinking…",
    failed: "Not won this time.",
    restart: "Start again",
    noEngine: "The engine could not be loaded. Check your connection.",
  },
  topics: {
    step: { title: "Step", gist: "One point along a line" },
    capture: { title: "Capture", gist: "Jump over an enemy" },
    compulsory: { title: "You must capture", gist: "Not what you may be used to" },
    chain: { title: "Chain", gist: "Several jumps in one turn" },
    guard: { title: "Guard", gist: "Keep a piece behind" },
    "two-for-one": { title: "Give one, take two", gist: "The trick that wins games" },
    repetition: { title: "Repetition", gist: "The third time loses" },
    draw: { title: "Draw", gist: "Forty turns with no capture" },
    opening: { title: "The opening", gist: "Start without leaving holes" },
    "strong-points": { title: "Strong points", gist: "Where eight lines meet" },
    "back-up": { title: "Back-up and forks", gist: "Take back, and attack two" },
    exchange: { title: "Exchange when ahead", gist: "Fewer pieces, a clearer win" },
    "two-against-one": { title: "Two against one", gist: "Catch the last piece" },
    triangle: { title: "The triangle trap", gist: "Win with one piece each" },
    "drill-three-one": { title: "Three against one", gist: "Close in together" },
    "drill-corner": { title: "Into the corner", gist: "Two against one, at the edge" },
    "drill-triangle": { title: "Shut in", gist: "One against one, in a triangle" },
    "drill-three-two": { title: "Three against two", gist: "Exchange, then hunt" },
    "drill-hunt": { title: "The long hunt", gist: "Two against one, in the open" },
  },
  tasks: {
    stepAhead: {
      ask: "A piece steps along a line to the next empty point. Tap your Soldier, then the ring on d4.",
      learnt: "One step is one turn. Then your opponent moves.",
      wrong: "A fine step, but aim for the ring.",
    },
    stepBack: {
      ask: "You may go sideways and back too, but only along a line. Which Soldier can reach the ring on c4?",
      learnt: "Any direction will do, as long as there is a line.",
      wrong: "Look for the line that leads to the ring.",
    },
    jump: {
      ask: "To capture, jump over an enemy to the empty point straight behind it. Take the T3rminator.",
      learnt: "The piece that you jump leaves the board.",
    },
    lastPiece: {
      ask: "Jumps go in any direction too. Take the last T3rminator.",
      learnt: "You win when your opponent has no piece left, or no move.",
    },
    youMust: {
      ask: "In many versions you may skip a capture. Try it here: move the ringed Soldier on e3 instead.",
      refused: "Not in this game! If you can capture, you must. Use the glowing piece.",
      learnt: "Capturing is compulsory, even when it costs you the piece.",
    },
    theyMust: {
      ask: "Your opponent can’t refuse either. Offer a Soldier, then take one back.",
      learnt: "They had no choice. By offering a piece, you decide their move.",
      wrong: "That leaves them free. Step right next to a T3rminator.",
    },
    chain: {
      ask: "If the same piece can jump again, it must. Take three in one turn.",
      learnt: "That is a chain. It may turn corners, and it never stops halfway.",
    },
    fork: {
      ask: "Where a chain forks, you choose the way. Find the one that takes four.",
      learnt: "You may take the shorter way, so look before you jump.",
      wrong: "Allowed, but that takes only two. Turn the other way.",
    },
    guard: {
      ask: "Your Soldier on b5 is in danger. Guard it: fill the point behind it.",
      learnt: "With nowhere to land, there is no jump.",
      wrong: "Running away is safe too. This time, stay and guard.",
      costly: "They jumped. Fill the point where they would land.",
    },
    advance: {
      ask: "Bring a Soldier to the ring on c5 without losing it. Which one should go?",
      learnt: "Advance with a guard behind you.",
      wrong: "Safe, but aim for the ring.",
      costly: "That one was the guard! Send the other.",
    },
    takeTwo: {
      ask: "They must take what you offer. Give one Soldier, then take two.",
      learnt: "One given, two taken. Most games are won this way.",
      wrong: "That forces nothing. Offer a piece.",
      costly: "That gains nothing. Offer it where a chain will follow.",
    },
    takeThree: {
      ask: "Now give one and take three.",
      learnt: "Before you offer a piece, see where the enemy will land. Zen knows this trick too!",
      wrong: "That forces nothing. Offer a piece.",
    },
    repetition: {
      ask: "Whoever brings about the same position a third time loses. Going back to d3 would. Play something else.",
      learnt: "You can’t hold out by going to and fro. In a game, you are warned first.",
      wrong: "The same position for the third time: you would lose!",
    },
    draw: {
      ask: "Forty turns with no capture are a draw. You are behind, so stay out of reach!",
      learnt: "A draw! There is no other kind. Now you know all the rules.",
      costly: "Caught, one turn short. Find the safe point.",
    },
    firstStep: {
      ask: "Of the nine first steps, seven can be jumped at once. Find one that can’t.",
      learnt:
        "Slanting out to the edge is safe. A first step to c5 is sound too: it starts an even exchange.",
      costly: "They can jump that. Leave them nowhere to land.",
    },
    openingHole: {
      ask: "They went straight down the side, and left a hole on e7. Give one Soldier, then take two.",
      learnt: "A hole in the back row is a place for a chain to land. Keep your own rows closed.",
      wrong: "Look for a chain that ends on e7.",
      costly: "That doesn’t take two. Aim for e7.",
    },
    eightLines: {
      ask: "Eight lines meet at a strong point. Step to one where you can’t be jumped.",
      learnt:
        "There are seven strong points. They give you the most ways to go, and the most sides to watch.",
      wrong: "Fewer lines meet there. Count them.",
      costly: "Mind the slanting lines too.",
    },
    fromTheEdge: {
      ask: "A strong point is open on every side. Threaten to jump d6, from where it can’t jump you.",
      learnt:
        "At the side of the board you can be jumped only along the edge, and in a corner never.",
      wrong: "That threatens nothing. Step next to d6.",
      costly: "They jump first. Try from the edge.",
    },
    backUp: {
      ask: "They threaten c5. Leave it there, and bring up a Soldier that will take back.",
      learnt: "That is back-up: it turns a loss into an exchange. It needs a guard of its own.",
      wrong: "Running is safe too. This time, stay and take back.",
      costly: "Stand next to c4, with a guard behind you.",
    },
    attackTwo: {
      ask: "A fork attacks two pieces with one step. Make one, then take a piece.",
      learnt: "They could save only one. Between the two, each blocked the other’s jump.",
      wrong: "That doesn’t attack two. Step between them.",
    },
    evenExchange: {
      ask: "You lead by four to three. Force an exchange: give one, and take one back.",
      learnt:
        "Three against two, and best play wins from here. An extra piece counts for more as the board empties.",
      wrong: "That forces nothing. Offer a piece.",
      costly: "Nothing takes back. See where they will land.",
    },
    downToOne: {
      ask: "Three against two. Exchange again, to leave them a single piece.",
      learnt: "Two against one is nearly always a win. So when you are behind, avoid exchanges.",
      wrong: "That forces nothing. Offer a piece.",
      costly: "Nothing takes back. See where they will land.",
    },
    lastExchange: {
      ask: "You have a Soldier to spare, and they must capture. Win in two moves.",
      learnt: "With two against one, a single exchange ends the game.",
      wrong: "Too slow. Offer a piece.",
      costly: "Nothing takes back. See where they will land.",
    },
    cornered: {
      ask: "It can’t be jumped in the corner, but it has to move. Win in three moves.",
      learnt: "Hold the strong points, take its safe steps away, and then offer the exchange.",
      wrong: "That doesn’t win in three. Bring both Soldiers to bear.",
    },
    shutIn: {
      ask: "A triangle has only one way out. Stand on it, and shut the T3rminator in.",
      learnt:
        "From here you can force a win: it will run out of new moves. Keep your own last piece out of the triangles!",
      wrong: "Look where the triangle meets the square.",
    },
    noWayBack: {
      ask: "This position has come twice, and whoever brings it a third time loses. Win in three moves.",
      learnt:
        "Going back to e9 would have lost by repetition, and every other step walked into a jump.",
      wrong: "That doesn’t win in three. Go to and fro as before.",
    },
  },
};
