use sholo_guti_engine::{
    endings::Endings,
    review::{Cause, Mark, Prospect, Prospect::*, Review, ReviewedMove, choices},
};
use sholo_guti_rules::{Game, Move, Position, Side};

use crate::game;

const NODES: u64 = 30_000;
/// A beginner's game, in which the Soldiers' first, fourth and sixth moves each lose a piece.
const ROUT: &str = "a4-a5 a6xa4 a3xa5 b6-c5 d4xb6 c6xa6xa4 b4-c5 d6xb4xd4 e4xc4 c7-d6 c4-b4 a4xc4 \
                    c3xc5 d6xb4";
/// The Soldiers can give c5 and win two.
const SHOT: &str = "TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0";

fn from_start(moves: &str) -> Game {
    game(&Position::START.to_string(), moves)
}

fn begin(game: &Game, reader: Option<Side>) -> Review {
    Review::new(game.clone(), reader, &Endings::built_in(), NODES)
}

fn reviewed(game: &Game) -> Vec<ReviewedMove> {
    let reviewed = begin(game, None).finish(|| {});
    assert_eq!(reviewed.iter().map(ReviewedMove::played).collect::<Vec<_>>(), game.moves());
    reviewed
}

fn changes(game: &Game) -> Vec<(usize, Prospect, Prospect)> {
    let change = |one: &ReviewedMove| one.changed_result().map(|(from, to)| (one.turn, from, to));
    reviewed(game).iter().filter_map(change).collect()
}

fn written(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn cause(reviewed: &ReviewedMove) -> Option<Cause> {
    reviewed.reason.as_ref().map(|reason| reason.cause)
}

#[test]
fn the_move_that_hangs_a_piece_is_marked_and_no_other() {
    let hung = game("TTT/3/5/2T2/5/5/2S2/3/SSS s 0", "c3-c4 c9-c8 c4-c5 c6xc4 c1-c2");
    assert_eq!(changes(&hung), [(2, Level, Losing)]);
    assert_eq!(cause(&reviewed(&hung)[2]), Some(Cause::Exposed));
}

#[test]
fn the_losing_repetition_is_marked() {
    let repeated = from_start("b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6");
    assert_eq!(changes(&repeated), [(7, Level, Losing)]);
    assert_eq!(cause(&reviewed(&repeated)[7]), Some(Cause::Repetition));
}

#[test]
fn a_win_let_slip_at_the_fortieth_turn_is_marked() {
    let slipped = game("3/3/5/2T2/5/2S2/2S2/1S1/3 s 38", "c4-b4 c6-c7");
    assert_eq!(changes(&slipped), [(0, Winning, Level)]);
}

#[test]
fn every_piece_that_a_beginner_throws_away_is_marked() {
    let mut review = begin(&from_start(ROUT), Some(Side::Soldiers));
    let turns = review.finish(|| {});
    assert_eq!(
        [0, 6, 10].map(|turn| turns[turn].mark.map(Mark::code)),
        ["mistake", "slip", "slip"].map(Some)
    );
    assert!([0, 6, 10].iter().all(|&turn| turns[turn].reason.is_some()));
    let chain = turns[6].reason.as_ref().unwrap();
    assert_eq!((chain.line.len(), chain.line[1].to_string()), (3, "d6xb4xd4".to_owned()));
    let mut moments: Vec<usize> = review.moments().iter().map(|moment| moment.turn).collect();
    moments.sort_unstable();
    assert_eq!(moments, [0, 6, 10]);
}

#[test]
fn a_slip_in_a_hopeless_ending_gives_way_to_one_that_mattered() {
    let moves = "a4-a5 a6xa4 a3xa5 d6-c5 b4xd6 e7xc5 c3-b4 c5xa3xc3xe5 e3-d4 e5xe3xc3xc5xe3 \
        a5-b5 b6xb4 d2-c3 b4xd2 e1xc3 e6-e5 c3-d3 e3xc3 b2xd4 e5xc3 c2xc4 c6-c5 c4xc6 c7xc5 \
        a1-b2 c5-d4 b2-c3 d4xb2 c1-c2 b2xd2";
    let mut review = begin(&from_start(moves), Some(Side::Soldiers));
    assert_eq!(review.finish(|| {})[26].mark, Some(Mark::Slip));
    let mut moments: Vec<usize> = review.moments().iter().map(|moment| moment.turn).collect();
    moments.sort_unstable();
    assert_eq!(moments, [0, 6, 8]);
}

#[test]
fn the_reason_names_the_two_for_one_and_not_the_even_exchange_before_it() {
    let reason = reviewed(&from_start(ROUT)).remove(0).reason.unwrap();
    assert_eq!((reason.cause, reason.taken, reason.lost), (Cause::AllowedSacrifice, 1, 2));
    // There are several such shots, and which is shown is the network's choice.
    let [exchange @ .., gift, _, chain] = &reason.line[..] else { panic!("{reason:?}") };
    assert_eq!(written(exchange), "a4-a5 a6xa4 a3xa5");
    assert_eq!((reason.point, chain.jumped().count()), (Some(gift.to()), 2));
}

#[test]
fn a_piece_given_away_in_a_lost_game_is_a_slip() {
    let given = reviewed(&game("1TT/T1T/T4/1T1T1/5/3T1/3T1/SSS/2S s 16", "c2-c3")).remove(0);
    assert_eq!((given.mark, cause(&given)), (Some(Mark::Slip), Some(Cause::Exposed)));
}

#[test]
fn a_game_that_the_tables_call_lost_can_still_be_thrown_away() {
    let caught = reviewed(&game("2T/3/SS3/1S1T1/5/5/5/3/3 t 7", "e9-d8")).remove(0);
    assert_eq!((caught.mark, cause(&caught)), (Some(Mark::Slip), Some(Cause::AllowedWin)));
    let missed = reviewed(&game("1T1/3/2T2/5/5/3T1/5/2T/SS1 s 0", "a1-b2")).remove(0);
    assert_eq!((missed.mark, cause(&missed)), (Some(Mark::Slip), Some(Cause::MissedSacrifice)));
}

#[test]
fn a_last_piece_that_nothing_saves_is_not_marked() {
    let cornered = reviewed(&game("T1T/3/2T2/5/4T/3T1/5/1S1/3 s 0", "c2-c3")).remove(0);
    assert_eq!((cornered.mark, cause(&cornered)), (None, None));
}

#[test]
fn no_verdict_depends_on_whose_moments_are_sought_or_on_asking_for_choices() {
    let rout = from_start(ROUT);
    let mut review = begin(&rout, Some(Side::T3rminators));
    let mut turns = Vec::new();
    while let Some(next) = review.next() {
        if next.is_flawed() {
            review.choices(&next);
        }
        turns.push(next);
    }
    turns.sort_by_key(|one| one.turn);
    assert_eq!(turns, reviewed(&rout));
    assert!(review.moments().iter().all(|moment| moment.side == Side::T3rminators));
}

#[test]
fn the_first_move_to_be_judged_is_a_moment() {
    let mut review = begin(&from_start(ROUT), None);
    let first = review.next().unwrap();
    assert_eq!(review.moments(), [first]);
}

#[test]
fn a_sacrifice_that_wins_is_praised_and_the_captures_after_it_are_not() {
    let marks = reviewed(&from_start(ROUT)).into_iter().filter(|one| one.mark == Some(Mark::Good));
    assert_eq!(marks.map(|one| one.played().to_string()).collect::<Vec<_>>(), ["b6-c5"]);
}

#[test]
fn a_missed_shot_is_shown_by_the_better_line() {
    let reason = reviewed(&game(SHOT, "c2-c1")).remove(0).reason.unwrap();
    assert_eq!(reason.cause, Cause::MissedSacrifice);
    assert_eq!(written(&reason.line), "c4-c5 c6xc4 c3xc5xe7");
}

#[test]
fn every_sound_move_is_a_good_choice_and_one_that_loses_a_piece_is_punished() {
    let all = choices(&Game::new(), &Endings::default(), NODES);
    assert_eq!(all.len(), Position::START.legal_moves().len());
    assert!(all.iter().filter(|choice| choice.good).count() > 1);
    let edge = all.iter().find(|choice| choice.line[0].to_string() == "a4-a5").unwrap();
    assert!(!edge.good && !edge.keeps_result);
    assert_eq!((edge.line.len(), edge.line[5].jumped().count()), (6, 2));
}

#[test]
fn a_position_with_too_many_chains_is_reviewed_and_is_no_moment() {
    let mut thicket = game(crate::THICKET, "");
    thicket.play(thicket.position().legal_moves()[0]).unwrap();
    assert!(choices(&game(crate::THICKET, ""), &Endings::default(), NODES).is_empty());
    let mut review = begin(&thicket, None);
    assert_eq!((review.finish(|| {}).len(), review.moments().len()), (1, 0));
}
