// Lessons and puzzles.

import type * as en from "../en/learn";
import { date, number } from "./formats";

export const task: typeof en.task = {
  watch: "बोर्ड देखिए",
  right: "बिल्कुल सही!",
  goOn: "फिर आपकी बारी",
  solved: "शाबाश!",
  wrong: "यह नहीं। कोई और चाल आज़माइए।",
  costly: "इससे आपकी गोटी मरती है। दूसरी चाल चलिए।",
  recaptured: "बढ़त मिलती है, पर वे पलटकर मार सकते हैं। दूसरी चाल चलिए।",
  takenBack: "चाल वापस ले ली गई।",
  hint: "इशारा",
  movePiece: (point) => `${point} वाली गोटी चलिए।`,
  playMove: (move) => `तीर के साथ चलिए: ${move}`,
  solution: "हल",
  solutionShown: "यह रहा हल।",
  done: "हो गया",
};

export const lessons: typeof en.lessons = {
  title: "पाठ",
  intro: "पाँच मिनट में, बोर्ड पर खेलकर पूरा खेल सीखिए।",
  allDone: "आपने सारे नियम सीख लिए। अब खेलिए!",
  begin: "सीखना शुरू करें",
  resume: "जारी रखें",
  all: "सभी पाठ",
  missing: "ऐसा कोई पाठ नहीं है।",
  place: (place, count) => `${number(count)} में से पाठ ${number(place)}`,
  next: "आगे",
  nextLesson: "अगला पाठ",
  playZen: "Zen Calm से खेलें",
  doneOf: (done, count) => `${number(count)} में से ${number(done)} पूरे`,
  upNext: "अब सीखिए",
};

export const puzzles: typeof en.puzzles = {
  title: "पहेलियाँ",
  all: "सभी पहेलियाँ",
  missing: "ऐसी कोई पहेली नहीं है।",
  toLessons: "खेल में नए हैं? पहले पाठ देखिए",
  levels: { warmUp: "शुरुआत", easy: "आसान", medium: "मध्यम", hard: "कठिन", expert: "उस्ताद" },
  named: {
    warmUp: "शुरुआती पहेली",
    easy: "आसान पहेली",
    medium: "मध्यम पहेली",
    hard: "कठिन पहेली",
    expert: "उस्तादों की पहेली",
  },
  solvedOf: (solved, count) => `${number(count)} में से ${number(solved)} हल`,
  place: (place, count) => `${number(count)} में से ${number(place)}`,
  daily: "आज की पहेली",
  date,
  streak: (days) => `लगातार ${number(days)} दिन`,
  noStreak: "रोज़ एक हल कीजिए, सिलसिला बनाइए।",
  earlier: "पुरानी पहेली",
  today: "आज की पहेली",
  seen: "आपने हल देख लिया है, इसलिए आज की पहेली सिलसिले में नहीं जुड़ेगी।",
  solvedAfterSeeing: "हल हो गई, पर सिलसिले में नहीं जुड़ेगी।",
  solve: "हल करें",
  solvedToday: "हल हो गई",
  youPlay: { soldiers: "आप सैनिकों की ओर हैं।", t3rminators: "आप टर्मिनेटरों की ओर हैं।" },
  getAhead: (lead, count) => `${number(count)} चाल में ${number(lead)} गोटी की बढ़त लीजिए।`,
  keepLead: "बढ़त बनी रहनी चाहिए।",
  winGame: (count) => `${number(count)} चाल में बाज़ी जीतिए।`,
  retry: "फिर से",
  analyse: "विश्लेषण",
  next: "अगली पहेली",
  more: "और पहेलियाँ",
};
