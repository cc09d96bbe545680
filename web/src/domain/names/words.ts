// The words by which a list's headings and titles are known, in English, Bengali and Hindi.

/** Pasted text is normalised, so these must be too. */
const among = (words: string): Set<string> => new Set(words.normalize().split(/\s+/));

const NAME = among("name names নাম नाम");
const PUPIL = among(`student students pupil pupils player players participant participants
  শিক্ষার্থী শিক্ষার্থীর শিক্ষার্থীদের ছাত্র ছাত্রী ছাত্রের ছাত্রীর ছাত্রছাত্রীর ছাত্রছাত্রীদের খেলোয়াড় খেলোয়াড়ের
  छात्र छात्रा छात्रों विद्यार्थी विद्यार्थियों खिलाड़ी`);
const SURNAME = among("surname last family পদবি পদবী उपनाम सरनेम");
const ROLL = among("roll rollno রোল रोल अनुक्रमांक");
const SERIAL = among(`sl sr sn serial no number id ক্রমিক ক্রম নং নম্বর
  क्रमांक क्रम क्र सं संख्या नं नंबर`);
const SOMEBODY_ELSE = among(`father fathers mother mothers guardian guardians parent parents
  পিতা পিতার বাবার মাতা মাতার মায়ের অভিভাবক অভিভাবকের पिता माता अभिभावक`);
const PHONE = among("phone mobile mob tel contact ফোন মোবাইল फ़ोन फोन मोबाइल");
const FILLER = among(`s of the in and full first given english bangla bengali hindi
  পুরো পূর্ণ ও বাংলা বাংলায় ইংরেজি ইংরেজিতে का की के पूरा व हिंदी में`);
const TITLE = among(`school madrasa madrasah college academy class grade section list register
  attendance tournament championship total boys girls teacher date
  বিদ্যালয় বিদ্যালয়ের স্কুল মাদ্রাসা মাদরাসা কলেজ শ্রেণি শ্রেণী শ্রেণির শ্রেণীর ক্লাস শাখা তালিকা হাজিরা
  টুর্নামেন্ট প্রতিযোগিতা মোট শিক্ষক তারিখ
  विद्यालय स्कूल कॉलेज कक्षा वर्ग सूची उपस्थिति टूर्नामेंट प्रतियोगिता कुल शिक्षक दिनांक`);
const OF_HEADINGS = [NAME, PUPIL, SURNAME, ROLL, SERIAL, SOMEBODY_ELSE, PHONE, FILLER];

function wordsOf(text: string): string[] {
  const apart = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return apart.replace(/[\u200c\u200d]/g, "").match(/[\p{L}\p{M}]+|\p{Nd}+/gu) ?? [];
}

export type Heading = "name" | "surname" | "roll" | "serial" | "phone" | "other";

/** What a column with this at its top holds, if it is a heading at all. */
export function headingOf(text: string): Heading | undefined {
  const words = wordsOf(text);
  const has = (some: Set<string>): boolean => words.some((word) => some.has(word));
  if (!words.every((word) => OF_HEADINGS.some((some) => some.has(word)))) return undefined;
  if (has(PHONE)) return "phone";
  if (has(SOMEBODY_ELSE)) return "other";
  if (has(SURNAME)) return "surname";
  if (has(NAME)) return "name";
  if (has(ROLL)) return "roll";
  if (has(SERIAL)) return "serial";
  return has(PUPIL) ? "name" : undefined;
}

/** Brackets are passed over, since `Mita (class 6)` is a pupil. */
export function soundsLikeTitle(text: string): boolean {
  return wordsOf(text.replace(/\([^()]*\)/g, "")).some((word) => TITLE.has(word));
}

/** A pattern for what may stand before a number of this kind, such as `Roll no. `. */
function labelOf(words: Set<string>): string {
  const [label, number] = [words, SERIAL].map((some) => [...some].join("|"));
  return `(?:^|[^\\p{L}\\p{M}])(?:${label})[ .]*(?:${number})?[ .:ঃ#-]*`;
}

export const ROLL_LABEL = labelOf(ROLL);
export const PHONE_LABEL = labelOf(PHONE);
