//! A set of graded puzzles of which no two are alike, and its file.

use std::{collections::HashSet, fmt, str::FromStr};

use anyhow::{Context, bail, ensure};
use sholo_guti_engine::Symmetry;
use sholo_guti_rules::{Board, Move, Points};

use super::{
    grade::{self, LEVELS},
    puzzle::{Puzzle, canonical, shows_gain},
};

pub struct Graded {
    pub puzzle: Puzzle,
    pub difficulty: u32,
}

/// Easiest first.
#[derive(Default)]
pub struct Set {
    puzzles: Vec<Graded>,
    traits: HashSet<Trait>,
}

/// What two puzzles may not share.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Trait {
    Id(String),
    /// A board on which the solver moves, at the start or later.
    Stage(Board),
    /// The points of each move: the same trick among other bystanders is not a new puzzle.
    Line(Vec<Points>),
}

fn traits(puzzle: &Puzzle) -> Vec<Trait> {
    let line = |symmetry: Symmetry| -> Vec<Points> {
        let points = |mv: &Move| symmetry.points(mv.path().iter().copied().collect());
        puzzle.game().moves()[1..].iter().map(points).collect()
    };
    let stages = puzzle.stages().map(|stage| Trait::Stage(canonical(stage.board())));
    stages.chain(Symmetry::ALL.map(line).map(Trait::Line)).chain([Trait::Id(puzzle.id())]).collect()
}

impl Set {
    pub fn puzzles(&self) -> &[Graded] {
        &self.puzzles
    }

    pub fn level(&self, level: usize) -> impl Iterator<Item = &Graded> {
        self.puzzles.iter().filter(move |graded| grade::level(graded.difficulty) == level)
    }

    /// Whether every level has so many.
    pub fn has_each(&self, count: usize) -> bool {
        (1..=LEVELS).all(|level| self.level(level).count() >= count)
    }

    /// Fails, with the reason, if the puzzle is unfit or like one that the set has.
    pub fn admits(&self, puzzle: &Puzzle) -> anyhow::Result<()> {
        ensure!(!grade::is_dull(puzzle), "it has too few choices");
        ensure!(shows_gain(puzzle.game()), "its line ends before the gain");
        ensure!(!traits(puzzle).iter().any(|it| self.traits.contains(it)), "it is like another");
        Ok(())
    }

    pub fn add(&mut self, graded: Graded) -> anyhow::Result<()> {
        self.admits(&graded.puzzle)?;
        self.traits.extend(traits(&graded.puzzle));
        let place = self.puzzles.partition_point(|other| other.difficulty <= graded.difficulty);
        self.puzzles.insert(place, graded);
        Ok(())
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "# id, level, difficulty, position, the opponent's move and then the solution"
        )?;
        for Graded { puzzle, difficulty } in &self.puzzles {
            let (id, level, game) = (puzzle.id(), grade::level(*difficulty), puzzle.game());
            let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
            writeln!(f, "{id}\t{level}\t{difficulty}\t{}\t{}", game.start(), moves.join(" "))?;
        }
        Ok(())
    }
}

impl FromStr for Set {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Set> {
        let mut set = Set::default();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
            let added = read_line(line).and_then(|graded| set.add(graded));
            added.with_context(|| format!("line {number}"))?;
        }
        Ok(set)
    }
}

fn read_line(line: &str) -> anyhow::Result<Graded> {
    let [id, level, difficulty, start, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("a puzzle has five fields, split by tabs");
    };
    let moves = moves.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
    let puzzle = Puzzle::new(start.parse()?, &moves)?;
    let difficulty = difficulty.parse().context("the difficulty is not a number")?;
    ensure!(id == puzzle.id(), "the id should be {}", puzzle.id());
    ensure!(level.parse() == Ok(grade::level(difficulty)), "the level does not fit the difficulty");
    Ok(Graded { puzzle, difficulty })
}
