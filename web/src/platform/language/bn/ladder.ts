// The ladder and the player's home. It is fetched with them, apart from the rest of the text.

import type { LadderText } from "../ladder-text";

export const ladderText: LadderText = {
  lines: {
    "zen-chick": "নিজের গুটি যে খাওয়া যাবে, প্রায়ই খেয়াল করে না।",
    "zen-duck": "মাঝে মাঝে বিপদ চোখে পড়ে না।",
    "zen-rabbit": "লাফিয়ে এগোয়, টানা লাফ চোখে পড়ে না।",
    "zen-calm": "এক লাফ দেখে, এক দিয়ে দুই খাওয়া দেখে না।",
    "zen-deer": "সাবধানী। গুটি আলগা রাখে কমই।",
    "zen-otter": "এক দিয়ে দুই খাওয়ার সহজ সুযোগ ধরে ফেলে।",
    "zen-fox": "ছোট ছোট ফাঁদ পাতে।",
    "zen-heron": "ধৈর্য ধরে, চার চাল আগে ভাবে।",
    "zen-elephant": "ভুল প্রায় করেই না।",
    "zen-tiger": "অনেক দূর ভাবে, কোনো ভুলে ছাড় দেয় না।",
    "zen-master": "পুরো শক্তিতে খেলে।",
  },
  all: "সব প্রতিপক্ষ",
  intro: "সহজ থেকে কঠিন। যার সঙ্গে খুশি খেলুন। রেটিং নেই।",
  suggested: "আপনার জন্য",
  wins: "আপনার জয়",
  home: {
    welcome: "আবার স্বাগত",
    changeFace: "আপনার ছবি বদলান",
    next: "আপনার পরের প্রতিপক্ষ",
    finishFirst: "আগে চলতি খেলা শেষ করুন",
    lobby: "আরও যেভাবে খেলা যায়",
    lobbyText: "বন্ধুর সঙ্গে, বা এক ডিভাইসে দুজন।",
    lessonsText: "বোর্ডে খেলেই শিখুন।",
    rules: "এক পাতায় সব নিয়ম",
    rivals: "সম্প্রতি যাঁদের সঙ্গে খেলেছেন",
  },
};
