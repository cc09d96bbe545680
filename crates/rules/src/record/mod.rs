//! Games as text, in the shape of PGN and PDN.
//!
//! A [`Record`] is one game. `Display` writes it, `parse` reads it, and a [`Reader`] streams a
//! file of many.
//!
//! ```
//! use sholo_guti_rules::{Game, Side, record::Record};
//!
//! let mut game = Game::new();
//! game.play("c4-c5".parse()?)?;
//! game.play("c6xc4".parse()?)?;
//! let resigned = game.resignation(Side::Soldiers);
//!
//! let mut record = Record::new(game, Some(resigned));
//! record.set_tag("Soldiers", "mita")?;
//! let text = r#"[Variant "T-3 Sholo Guti"]
//! [Soldiers "mita"]
//! [Result "0-1"]
//! [Termination "resigned"]
//!
//! 1. c4-c5 c6xc4 0-1
//! "#;
//! assert_eq!(record.to_string(), text);
//! assert_eq!(text.parse::<Record>()?, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chat;
mod comment;
mod decoder;
mod error;
mod lexer;
mod marks;
mod movetext;
mod notes;
mod part;
mod reader;
mod short_form;
mod tags;
mod typing;
mod verdict;
mod word;
mod writer;

pub use error::{Cause, ReadError, Warning};
pub use part::{ParseShapeError, Part, Shape};
pub use reader::Reader;
pub use tags::InvalidTag;
pub use verdict::Verdict;

use crate::{Game, Outcome, Position, Reason, Side};
use movetext::Movetext;
use tags::Tags;

/// The most characters in a move, a tag's name or any other word.
pub const MAX_WORD_CHARS: usize = 200;

/// The most characters in a tag's value.
pub const MAX_VALUE_CHARS: usize = 2_000;

/// The most tags in one game.
pub const MAX_TAGS: usize = 200;

/// The most characters in a comment or a line of a title.
pub const MAX_COMMENT_CHARS: usize = 20_000;

/// The most characters in all of a game's comments, marks and shapes.
pub const MAX_NOTE_CHARS: usize = 200_000;

/// The most moves in a game and its variations. The longest game has under 1,300.
pub const MAX_MOVES: usize = 5_000;

/// The most variations that lie one inside another.
pub const MAX_DEPTH: usize = 32;

/// One game with its variations and notes, its tags in order, and the result that it states.
///
/// Reading what it writes gives an equal record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    tags: Tags,
    game: Game,
    parts: Vec<Part>,
    verdict: Verdict,
}

impl Record {
    /// The record of a game, tagged with `Variant` and `Result`, with `Termination` if it has
    /// ended, and with `FEN` if it did not begin at the usual start.
    ///
    /// `outcome` is for an end that the board does not decide, such as a loss on time. With `None`
    /// the game's own outcome is stated.
    pub fn new(game: Game, outcome: Option<Outcome>) -> Record {
        let outcome = outcome.or(game.outcome());
        let verdict = Verdict::from(outcome);
        let start = game.start();
        let tags = Tags::standard([
            ("Variant", Some("T-3 Sholo Guti".to_owned())),
            (tags::RESULT, Some(verdict.to_string())),
            (tags::TERMINATION, outcome.map(|outcome| outcome.reason().to_string())),
            (tags::FEN, (start != Position::START).then(|| start.to_string())),
        ]);
        let parts = game.moves().iter().copied().map(Part::Move).collect();
        Record { tags, game, parts, verdict }
    }

    /// The moves, variations and notes.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Whether it has any variation or note.
    pub fn is_annotated(&self) -> bool {
        self.parts.len() > self.game.moves().len()
    }

    /// Replaces the moves, variations and notes, which are checked as they are on reading. If the
    /// main line changes, the stated result becomes the board's. A refusal changes nothing.
    ///
    /// ```
    /// use sholo_guti_rules::record::{Part, Record};
    ///
    /// let mut record: Record = "1. c4-c5 0-1".parse()?;
    /// record.set_parts([Part::Move("b4-a5".parse()?), Part::Comment("{safe}".to_owned())])?;
    /// assert_eq!(record.to_string(), "1. b4-a5 {&#123;safe&#125;} *\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_parts(&mut self, parts: impl IntoIterator<Item = Part>) -> Result<(), Cause> {
        let mut movetext = Movetext::default();
        movetext.start_from(self.game.start());
        parts.into_iter().try_for_each(|part| movetext.push(part))?;
        let (game, parts) = movetext.finish()?;
        if game != self.game {
            self.verdict = Verdict::from(game.outcome());
            self.tags.restate(game.outcome());
        }
        (self.game, self.parts) = (game, parts);
        Ok(())
    }

    /// The main line. Its outcome is the board's, whatever the record states.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The stated result: the one after the moves, or failing that the `Result` tag's.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The stated reason for the end: the `Termination` tag, if it is a [`Reason`] or PGN's
    /// `time forfeit`.
    pub fn termination(&self) -> Option<Reason> {
        let stated = self.tag(tags::TERMINATION)?.trim();
        let on_time = stated.eq_ignore_ascii_case("time forfeit").then_some(Reason::Time);
        stated.parse().ok().or(on_time)
    }

    /// The name of a side's player. `White` stands for `Soldiers`, and `Black` for `T3rminators`.
    /// A blank, `?` and `-` name nobody.
    ///
    /// ```
    /// use sholo_guti_rules::{Side, record::Record};
    ///
    /// let record: Record = r#"[White "mita"] [Black "?"] 1. c4-c5 *"#.parse()?;
    /// assert_eq!(Side::BOTH.map(|side| record.player(side)), [Some("mita"), None]);
    /// # Ok::<(), sholo_guti_rules::record::ReadError>(())
    /// ```
    pub fn player(&self, side: Side) -> Option<&str> {
        let names = tags::player_tags(side).into_iter().filter_map(|tag| self.tag(tag));
        names.map(str::trim).find(|name| !matches!(*name, "" | "?" | "-"))
    }

    /// Whether the record says that a program played a side.
    pub fn is_program(&self, side: Side) -> bool {
        self.tag(tags::type_tag(side)) == Some("program")
    }

    /// Says that a program played a side.
    pub fn mark_program(&mut self, side: Side) -> Result<(), InvalidTag> {
        self.set_tag(tags::type_tag(side), "program")
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// The value of a tag, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Changes a tag's value, or adds the tag ahead of `Result`.
    ///
    /// The value may be anybody's text. Quotes are escaped on writing, and a line break or other
    /// control character becomes a space. `FEN` and `Result` follow from the game and are refused.
    ///
    /// ```
    /// use sholo_guti_rules::{Game, record::Record};
    ///
    /// let mut record = Record::new(Game::new(), None);
    /// record.set_tag("Event", "the \"big\"\nfinal")?;
    /// assert!(record.to_string().contains(r#"[Event "the \"big\" final"]"#));
    /// # Ok::<(), sholo_guti_rules::record::InvalidTag>(())
    /// ```
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), InvalidTag> {
        self.tags.set(name, value)
    }
}
