//! Why a move was bad, in words.

use sholo_guti_engine::review::{Cause, Reason};

pub fn in_words(&Reason { cause, point, taken, lost, .. }: &Reason) -> String {
    let point = point.map(|point| point.to_string()).unwrap_or_default();
    match cause {
        Cause::Repetition => "it brings about a position for the third time".to_owned(),
        Cause::FortiethTurn => "it is the fortieth turn with no capture".to_owned(),
        Cause::MissedWin => "it misses a win".to_owned(),
        Cause::MissedChain => format!("it misses a chain of {taken}"),
        Cause::MissedSacrifice => format!("giving {point} would win {taken} for {lost}"),
        Cause::MissedGain => format!("it misses winning {taken} for {lost}"),
        Cause::Exposed => format!("the piece on {point} can be taken"),
        Cause::Unguarded => format!("it leaves {point} unguarded"),
        Cause::LeftOpen => format!("it leaves {point} under attack"),
        Cause::AllowedChain => format!("it allows a chain of {lost}"),
        Cause::PoorExchange => format!("the exchange takes {taken} and loses {lost}"),
        Cause::AllowedSacrifice => {
            format!("the opponent gives {point} and wins {lost} for {taken}")
        }
        Cause::LaterLoss => format!("what follows takes {taken} and loses {lost}"),
        Cause::AllowedWin => "it lets the opponent win".to_owned(),
        Cause::AllowedDraw => "it lets forty turns pass with no capture".to_owned(),
    }
}
