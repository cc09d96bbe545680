use super::*;

const LOWER_HALF: usize = 6;

fn openings(count: usize) -> Vec<Game> {
    Openings::new(Set::LevelTuning, 1).take(count).collect()
}

fn zen(level: Level) -> Duellist {
    Duellist::level(level, 0)
}

#[test]
fn the_lower_levels_are_even_steps_apart_and_their_games_are_short_and_decided() {
    // The score of 200 games would stray by three points, which is most of the room above a step.
    let openings = openings(500);
    for (below, level) in iter::zip(Level::all(), Level::all().take(LOWER_HALF).skip(1)) {
        let results = duel(zen(level), zen(below), &openings);
        assert!((60.0..=80.0).contains(&results.score()), "{level:?}: {results}");
        assert!(results.draws <= 250 && results.median_turns <= 110, "{level:?}: {results}");
    }
}

#[test]
fn a_beginner_who_overlooks_four_captures_in_ten_beats_the_first_level_and_has_an_even_one() {
    let openings = openings(100);
    for model in [Model::Eager { percent: 40 }, Model::Careless { depth: 1, percent: 40 }] {
        let first = duel(Duellist::Model(model), zen(Level::Chick), &openings);
        assert!(first.score() > 60.0, "{model}: {first}");
        let (level, results) = nearest_level(model, 0, &openings);
        assert!((30.0..=70.0).contains(&results.score()), "{model}, {level:?}: {results}");
    }
}

#[test]
fn every_level_finishes_when_it_is_far_ahead() {
    for level in Level::all().filter(|level| level.handicap().is_some()) {
        let results = lopsided(zen(level), Side::Soldiers, 40);
        assert!(results.wins >= 36 && results.median_turns <= 30, "{level:?}: {results}");
    }
}

#[test]
fn the_lower_levels_do_not_run_about_when_they_are_lost() {
    for level in Level::all().take(LOWER_HALF) {
        let results = lopsided(zen(level), Side::T3rminators, 100);
        assert!(results.draws <= 10 && results.median_turns < 40, "{level:?}: {results}");
    }
}
