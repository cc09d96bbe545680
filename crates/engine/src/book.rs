//! The opening book that `lab book` made, as Zen Master reads it.

use sholo_guti_rules::{Board, Position};

use crate::Symmetry;

const ROWS: &str = include_str!("../data/openings.tsv");

/// The board after each move that does not hold, by the book. There are none outside it.
pub fn mistakes(position: Position) -> Vec<Board> {
    // A row stands for its mirror image too.
    let found = [Symmetry::Identity, Symmetry::Mirror].into_iter().find_map(|symmetry| {
        let image = symmetry.position(position);
        let key = format!("{image}\t");
        Some((symmetry, image, ROWS.lines().find_map(|row| row.strip_prefix(&key))?))
    });
    let Some((symmetry, image, entries)) = found else { return Vec::new() };
    let read = |entry: &str| {
        let mut fields = entry.split(':');
        let after = image.play(fields.next()?.parse().ok()?).ok()?;
        (fields.next()? != "holds").then(|| symmetry.board(after.board()))
    };
    entries.split('\t').filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::{Game, Move};

    use super::*;
    use crate::{Aim, Budget, Master, Settings, Style, endings::Endings};

    fn positions() -> impl Iterator<Item = Position> {
        let keys = ROWS.lines().filter_map(|row| row.split_once('\t'));
        let positions = keys.map(|(key, _)| key.parse().unwrap());
        positions.flat_map(|position| [position, Symmetry::Mirror.position(position)])
    }

    fn is_mistake(position: Position, mv: Move) -> bool {
        mistakes(position).contains(&position.play(mv).unwrap().board())
    }

    #[test]
    fn a_position_and_its_mirror_image_have_the_same_mistakes() {
        for (first, reply) in [("b4-a5", "c6-c5"), ("d4-e5", "c6-c5"), ("d4-e5", "a6-a5")] {
            let position = Position::START.play(first.parse().unwrap()).unwrap();
            assert!(!is_mistake(Position::START, first.parse().unwrap()));
            assert!(is_mistake(position, reply.parse().unwrap()), "{first} {reply}");
        }
    }

    #[test]
    fn with_no_time_to_think_zen_walks_into_traps_only_without_the_book() {
        let traps = |book| {
            let style = Style { book, ..Style::PLAYING };
            let settings = Settings::playing(Endings::default());
            let mut zen = Master::new(&Settings { style, hash_bytes: 1 << 16, ..settings });
            let falls = |&position: &Position| {
                let game = Game::from_position(position);
                let found = zen.search(&game, Aim::Play { seed: 1 }, Budget::depth(1), &mut |_| {});
                is_mistake(position, found.unwrap().best_move())
                    && position.legal_moves().into_iter().any(|mv| !is_mistake(position, mv))
            };
            positions().filter(falls).count()
        };
        assert_eq!(traps(true), 0);
        assert!(traps(false) > 0);
    }
}
