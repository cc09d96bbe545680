// The picture of a win, and the ways to pass it on.

import type { ShareText } from "../share-text";

export const shareText: ShareText = {
  headline: "আমি জিতেছি!",
  versus: "বনাম",
  me: "আমি",
  message: "ষোলো গুটি খেলায় আমি জিতেছি!",
  picture: "শেষ অবস্থান, দুই খেলোয়াড় আর ফলাফলের ছবি",
  send: "ছবিটা পাঠান",
  save: "সেভ করুন",
  link: "পাঠানোর লিংক",
  screenshot: "ছবিটা রাখতে স্ক্রিনশট নিন, আর এই লিংকের সঙ্গে পাঠান।",
};
