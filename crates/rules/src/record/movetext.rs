//! Gathers a game's parts, checks each move where it stands, and holds the limits.

use super::{
    Cause, MAX_COMMENT_CHARS, MAX_DEPTH, MAX_MOVES, MAX_NOTE_CHARS, Part, comment, short_form,
};
use crate::{Game, Move, Position};

/// A short form costs a list of the legal moves, and one position can have 100,000. Once a game's
/// variations have listed this many, their moves must be whole.
const MOST_LISTED: usize = 1_000_000;

/// The most that a mark and a shape take up when they are written.
const MARK_CHARS: usize = 5;
const SHAPE_CHARS: usize = 15;

#[derive(Default)]
pub struct Movetext {
    parts: Vec<Part>,
    main: Game,
    /// The open variations, each with how many of its game's moves only lead up to it.
    variations: Vec<(Game, usize)>,
    moves: usize,
    note_chars: usize,
    listed: usize,
}

/// A moment to go back to, from just before a variation.
pub struct Checkpoint {
    parts: usize,
    variations: usize,
    moves: usize,
    note_chars: usize,
}

impl Movetext {
    /// It must have no move yet.
    pub fn start_from(&mut self, start: Position) {
        self.main = Game::from_position(start);
    }

    pub fn turns(&self) -> usize {
        self.main.moves().len()
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn push(&mut self, part: Part) -> Result<(), Cause> {
        match part {
            Part::Move(written) => {
                let whole = self.play(written)?;
                self.parts.push(Part::Move(whole));
            }
            Part::Mark(_) => {
                let mut marks =
                    self.parts.iter().rev().take_while(|at| matches!(at, Part::Mark(_)));
                if self.line_has_move() && !marks.any(|earlier| *earlier == part) {
                    self.note(part, MARK_CHARS)?;
                }
            }
            Part::Comment(text) => self.comment(&text)?,
            Part::Shape(_) => self.note(part, SHAPE_CHARS)?,
            Part::Open => {
                self.open()?;
                self.parts.push(part);
            }
            Part::Close => {
                if !self.line_has_move() || self.variations.pop().is_none() {
                    return Err(Cause::Misplaced);
                }
                self.parts.push(part);
            }
        }
        Ok(())
    }

    /// The main line's game, and all the parts.
    pub fn finish(self) -> Result<(Game, Vec<Part>), Cause> {
        if self.variations.is_empty() {
            Ok((self.main, self.parts))
        } else {
            Err(Cause::Unclosed('('))
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let Movetext { moves, note_chars, .. } = *self;
        Checkpoint { parts: self.parts.len(), variations: self.variations.len(), moves, note_chars }
    }

    pub fn go_back(&mut self, to: Checkpoint) {
        self.parts.truncate(to.parts);
        self.variations.truncate(to.variations);
        (self.moves, self.note_chars) = (to.moves, to.note_chars);
    }

    fn line_has_move(&self) -> bool {
        self.variations.last().map_or(self.turns() > 0, |(game, lead)| game.moves().len() > *lead)
    }

    fn play(&mut self, written: Move) -> Result<Move, Cause> {
        if self.moves == MAX_MOVES {
            return Err(Cause::TooManyMoves);
        }
        self.moves += 1;
        match self.variations.last_mut() {
            None => short_form::play(&mut self.main, written, &mut 0),
            Some((game, _)) if self.listed < MOST_LISTED => {
                short_form::play(game, written, &mut self.listed)
            }
            Some((game, _)) => {
                game.play(written).map(|()| written).map_err(|why| Cause::Illegal(written, why))
            }
        }
    }

    fn open(&mut self) -> Result<(), Cause> {
        if !self.line_has_move() {
            return Err(Cause::Misplaced);
        }
        if self.variations.len() == MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        let line = self.variations.last().map_or(&self.main, |(game, _)| game);
        let fork = line.moves().len() - 1;
        // Only the turns since the last capture can count towards a repetition.
        let first = fork.saturating_sub(line.positions()[fork].quiet_turns().into());
        let mut game = Game::from_position(line.positions()[first]);
        for &mv in &line.moves()[first..fork] {
            game.play(mv).map_err(|why| Cause::Illegal(mv, why))?;
        }
        self.variations.push((game, fork - first));
        Ok(())
    }

    /// Text that is too long for one comment becomes several.
    fn comment(&mut self, text: &str) -> Result<(), Cause> {
        let text = comment::tidy(text);
        let written = comment::escape(&text).chars().count();
        if written > MAX_COMMENT_CHARS {
            let chars: Vec<char> = text.chars().collect();
            let mut pieces = chars.chunks(MAX_COMMENT_CHARS / comment::LONGEST_ESCAPE);
            return pieces.try_for_each(|piece| self.comment(&String::from_iter(piece)));
        }
        if written == 0 { Ok(()) } else { self.note(Part::Comment(text), written + "{} ".len()) }
    }

    fn note(&mut self, part: Part, chars: usize) -> Result<(), Cause> {
        self.note_chars += chars;
        if self.note_chars > MAX_NOTE_CHARS {
            return Err(Cause::TooManyNotes);
        }
        self.parts.push(part);
        Ok(())
    }
}
