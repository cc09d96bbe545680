// Review, the analysis board, and records that people bring, in Hindi.

import type * as en from "../en/study";
import { number, plural, turns } from "./formats";

const THEY = { soldiers: "सैनिक", t3rminators: "टर्मिनेटर" };
/** The form that goes before a postposition. */
const THEM = { soldiers: "सैनिकों", t3rminators: "टर्मिनेटरों" };

const games = (count: number): string => plural(count, { one: "# बाज़ी", other: "# बाज़ियाँ" });

export const study: typeof en.study = {
  tools: "औज़ार",
  flip: "घुमाएँ",
  level: "बाज़ी बराबरी पर है।",
  ahead: (side) => `${THEY[side]} आगे हैं।`,
  farAhead: (side) => `${THEY[side]} बहुत आगे हैं।`,
  forcesWin: (side) => `सही खेलें तो ${THEM[side]} की जीत पक्की है।`,
  winsIn: (side, count) => `${THEY[side]} ${number(count)} चाल में जीत सकते हैं।`,
  tableWin: (side) => `एंडगेम तालिका: सही खेल पर ${THEY[side]} जीतते हैं।`,
  tableDraw: "एंडगेम तालिका: ड्रॉ, बशर्ते कोई घिरकर स्थिति दोहराने पर मजबूर न हो।",
  engineFailed: "इंजन लोड नहीं हो सका।",
  noHelp: "आपकी बाज़ी चलते समय इंजन की मदद नहीं मिलती।",
  toGame: "बाज़ी पर जाएँ",
  damaged: "इस लिंक में गड़बड़ है।",
  inPosition: (cause) => `स्थिति में: ${cause}`,
  atTurn: (turn, cause) => `चाल ${number(turn)} पर: ${cause}`,
  noReason: "बाज़ी कैसे खत्म हुई, यह रिकॉर्ड में नहीं लिखा।",
  contradicted: (stated) => `रिकॉर्ड में “${stated}” लिखा है, पर बोर्ड का नतीजा अलग है।`,
  unreached: "रिकॉर्ड में जो अंत लिखा है, चालें वहाँ तक नहीं पहुँचतीं।",
  openReadable: "उससे पहले की चालें खोलें",
};

export const review: typeof en.review = {
  title: "समीक्षा",
  live: "यह बाज़ी अभी चल रही है।",
  liveCause: "चलती बाज़ी में इंजन की मदद नहीं मिलती। खत्म होते ही समीक्षा हो सकेगी।",
  noMoves: "इस बाज़ी में समीक्षा के लिए कोई चाल नहीं है।",
  analyse: "विश्लेषण",
  another: "रिकॉर्ड खोलें",
  graph: "किस चाल पर कौन आगे था",
  place: (turn, total) => `${number(total)} में से चाल ${number(turn)}।`,
  progress: (percent) => `समीक्षा जारी… ${number(percent)}%`,
  waiting: "इस स्थिति की समीक्षा अभी बाकी है।",
  done: "समीक्षा तैयार है।",
  noTables: "एंडगेम तालिकाएँ नहीं आ सकीं।",
  tally: (mistakes, slips) =>
    `${plural(mistakes, { one: "# गलती", other: "# गलतियाँ" })}, ${number(slips)} चूक`,
  mistake: "गलती",
  slip: "चूक",
  costs: {
    "winning-to-level": (side) => `${THEM[side]} के हाथ से जीत निकल गई।`,
    "winning-to-losing": (side) => `${THEY[side]} जीत से हार की ओर चले गए।`,
    "level-to-losing": (side) => `${THEY[side]} बराबरी से हार की ओर चले गए।`,
    slip: (side) => `इससे ${THEM[side]} को कम से कम एक गोटी जितना नुकसान हुआ।`,
  },
  causes: {
    repetition: "इससे वही स्थिति तीसरी बार आ गई।",
    fortiethTurn: "यह बिना मार की चालीसवीं चाल थी, इसलिए ड्रॉ।",
    missedWin: (move) => `${move} से बाज़ी जीती जा सकती थी।`,
    youMissedChain: (jumps) => `आपसे ${number(jumps)} गोटियों की लगातार छलाँग छूट गई।`,
    missedChain: (side, jumps) => `${THEM[side]} से ${number(jumps)} गोटियों की लगातार छलाँग छूट गई।`,
    allowedChain: (jumps) => `इससे ${number(jumps)} गोटियों की लगातार छलाँग का रास्ता खुला।`,
    unguarded: (point) => `इससे ${point} की गोटी का पहरा हट गया।`,
    exposed: (point) => `इससे गोटी ${point} पर मार में आ गई।`,
    leftOpen: (point) => `इससे ${point} की गोटी पर खतरा बना रहा।`,
    missedSacrifice: (point, taken, lost) =>
      `${point} देने पर ${number(lost)} के बदले ${number(taken)} गोटियाँ मिलतीं।`,
    allowedSacrifice: (side, point, taken, lost) =>
      `इससे ${THEY[side]} ${point} देकर ${number(lost)} के बदले ${number(taken)} गोटियाँ मार सकते हैं।`,
    poorExchange: (taken, lost) =>
      `इस अदला-बदली में ${number(taken)} के बदले ${number(lost)} का नुकसान है।`,
  },
  allows: (capture) => `इससे ${capture} का मौका मिलता है।`,
  better: (move) => `${move} बेहतर थी।`,
  practise: "अपनी गलतियों का अभ्यास करें",
  previousMistake: "पिछली गलती",
  nextMistake: "अगली गलती",
  summary: "सारांश",
  tryAs: (side) => `${THEM[side]} की ओर से खेलें`,
  tryAgain: "यहाँ से फिर खेलें",
};

export const analysis: typeof en.analysis = {
  title: "विश्लेषण बोर्ड",
  thinking: "सोच रहा है…",
  depth: (depth) => `गहराई ${number(depth)}`,
  bestLines: "सबसे अच्छी चालें",
  wins: "जीत",
  otherLine: (move) => `यह भी आज़माई: ${move}`,
  share: "शेयर",
  shareTitle: "यह स्थिति शेयर करें",
  link: "इस स्थिति का लिंक",
  play: "खेलें",
  playOut: "आगे Zen के साथ खेलें",
  youPlay: (side) => `अब ${THEM[side]} की बारी है। आप उनकी ओर से खेलेंगे।`,
  cancel: "रद्द करें",
};

export const setUp: typeof en.setUp = {
  action: "सजाएँ",
  title: "गोटियाँ सजाएँ",
  brush: "रखें",
  remove: "हटाएँ",
  turn: "किसकी बारी",
  start: "शुरू जैसा",
  clear: "खाली करें",
  text: "स्थिति का लिखित रूप",
  oneEach: "दोनों पक्षों की कम से कम एक गोटी चाहिए।",
  done: "विश्लेषण",
};

export const records: typeof en.records = {
  title: "बाज़ी की समीक्षा",
  lead: "बाज़ी का रिकॉर्ड दें और देखें कि हार-जीत कहाँ तय हुई। रिकॉर्ड आपके डिवाइस पर ही रहता है।",
  choose: "फ़ाइल चुनें",
  paste: "या रिकॉर्ड पेस्ट करें",
  read: "समीक्षा करें",
  tooLarge: "यह 1 MB से बड़ा है। इसे छोटी फ़ाइलों में बाँट लें।",
  unreadable: "यह फ़ाइल खुल नहीं सकी।",
  empty: "यहाँ समीक्षा के लिए कोई चाल नहीं है।",
  atLine: (line, cause) => `पंक्ति ${number(line)}: ${cause}`,
  games,
  gamesBefore: (count) => `उस पंक्ति से पहले की ${games(count)}`,
  turns,
  undecided: "नतीजा नहीं",
};

export const faults: typeof en.faults = {
  encoding: () => "यह पढ़ने लायक टेक्स्ट नहीं है। रिकॉर्ड को UTF-8 में सेव करें।",
  "word-too-long": (most) => `एक शब्द में ${number(most)} से ज़्यादा अक्षर नहीं हो सकते।`,
  "comment-too-long": (most) => `टिप्पणी या शीर्षक में ${number(most)} से ज़्यादा अक्षर नहीं हो सकते।`,
  unclosed: (bracket) => `यहाँ का “${bracket}” बंद नहीं किया गया।`,
  "tag-shape": () => 'टैग एक ही पंक्ति में ऐसे लिखें: [Name "value"]',
  "tag-too-long": (most) => `एक टैग में ${number(most)} से ज़्यादा अक्षर नहीं हो सकते।`,
  "too-many-tags": (most) => `एक बाज़ी में ${number(most)} से ज़्यादा टैग नहीं हो सकते।`,
  "tag-repeated": (name) => `टैग ${name} एक ही बाज़ी में दो बार है।`,
  "not-a-move": (word) =>
    `“${word}” इस बोर्ड की कोई चाल नहीं है। एक घर चलना c4-c5 लिखें, और मारना c4xc6।`,
  ambiguous: (move, count, some) =>
    `${move} से ${number(count)} चालें बनती हैं। पूरी चाल लिखें, जैसे ${some.join(", ")}।`,
  "game-over": (move) => `${move} से पहले ही बाज़ी खत्म हो चुकी है।`,
  "no-piece": (move, point) => `${move} नहीं चल सकते: ${point} पर कोई गोटी नहीं है।`,
  "wrong-side": (move, point) => `${move} नहीं चल सकते: ${point} की गोटी दूसरे पक्ष की है।`,
  "must-capture": (move) => `${move} नहीं चल सकते: मारने का मौका है, और मारना ज़रूरी है।`,
  "no-line": (move, from, to) => `${move} नहीं चल सकते: ${from} और ${to} एक रेखा के पड़ोसी घर नहीं हैं।`,
  "no-jump": (move, from, to) => `${move} नहीं चल सकते: ${from} से ${to} तक छलाँग की रेखा नहीं है।`,
  occupied: (move, point) => `${move} नहीं चल सकते: ${point} खाली नहीं है।`,
  "no-enemy": (move, point) => `${move} नहीं चल सकते: ${point} पर प्रतिद्वंद्वी की गोटी नहीं है।`,
  "must-continue": (move, point) => `${move} नहीं चल सकते: ${point} से छलाँग जारी रखनी होगी।`,
  "position-parts": () => "स्थिति के तीन भाग हैं: कतारें, किसकी बारी है, और आखिरी मार के बाद की चालें।",
  "rank-count": (count) => `स्थिति में “/” से बँटी 9 कतारें होती हैं, ${number(count)} नहीं।`,
  "rank-length": (rank, points) => `कतार ${number(rank)} में कुल ${number(points)} घर होने चाहिए।`,
  "position-character": (character) => `“${character}” नहीं चलेगा। S, T या 1 से 5 तक का अंक लिखें।`,
  "position-turn": () => "किसकी बारी है, यह s या t से लिखें।",
  "quiet-turns": () => "आखिरी मार के बाद की चालें 0 से 40 के बीच होनी चाहिए।",
  "too-many-pieces": (side, count) =>
    `${THEM[side]} की ${number(count)} गोटियाँ हैं, पर एक पक्ष की 16 से ज़्यादा नहीं हो सकतीं।`,
  other: (cause) => `इसे पढ़ा नहीं जा सका (${cause})।`,
};
