//! A game that was played or sent in a chat is read as it was copied.

use sholo_guti_rules::record::Record;

/// `M` is a sender, and `T` the text of a message.
const FORMS: [&str; 13] = [
    "[01/01, 8:15 pm] M: T",
    "[1/1, 8:15\u{202f}PM] M: T",
    "[০১/০১, ৮:১৫ PM] M: T",
    "[01/01, रात 8:15] M: T",
    "\u{200e}[01/01/2027, 8:15:32\u{202f}PM] M: T",
    "[20:15, 01.01.2027] M: T",
    "01/01/2027, 8:15 pm - M: T",
    "১/১/২৭, ২০:১৫ - M: T",
    "M, [01.01.27 20:15]\nT\n",
    "M, [1 Jan 2027 at 8:15:32 PM]:\nT\n",
    "M:\nT\n",
    "> M:\nT\n",
    "M — Today at 8:15 PM\nT",
];

fn chat(form: &str, sender: &str, messages: &[&str]) -> String {
    let (before, after) = form.rsplit_once('T').unwrap();
    let (stamp, rest) = before
        .match_indices('M')
        .find(|&(at, _)| !before[..at].ends_with('P'))
        .map(|(at, _)| (&before[..at], &before[at + 1..]))
        .unwrap();
    messages.iter().map(|text| format!("{stamp}{sender}{rest}{text}{after}\n")).collect()
}

#[test]
fn stamps_senders_and_talk_are_passed_over() {
    let clean: Record = "1. c4-c5 c6xc4 2. c3xc5".parse().unwrap();
    for form in FORMS {
        for sender in ["Mita", "মিতা দাস", "Md. Rahim (Class 7) 🙂", "+880 1712-345678"]
        {
            for messages in [
                &["1. c4-c5 c6xc4", "2. c3xc5"][..],
                &["Shall we play?", "c4-c5", "ভালো চাল :)", "c6xc4 your turn", "২. C3×C5", "bye"],
                &["1. c4-c5\n1... c6xc4\n2. c3xc5 <This message was edited>"],
            ] {
                let text = chat(form, sender, messages);
                assert_eq!(
                    text.parse::<Record>().map_err(|error| error.to_string()).as_ref(),
                    Ok(&clean),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn talk_that_holds_a_move_is_a_fault_and_is_not_guessed_at() {
    for form in FORMS {
        let text = chat(form, "Mita", &["c4-c5", "why not b4-a5", "c6xc4"]);
        assert!(text.parse::<Record>().unwrap_err().to_string().contains("`why` is not a move"));
    }
}
