use std::fs;

use sholo_guti_engine::endings::{Class, Ending, Endings, Index};
use sholo_guti_rules::Board;

use crate::run;

/// A position's result as its moves' results imply it.
fn implied(endings: &Endings, board: Board) -> Ending {
    let mut options = Vec::new();
    board.for_each_effect(|effect| {
        let turns = |later: u8| if effect.is_capture() { 1 } else { later + 1 };
        options.push(match endings.probe(board.after(effect)).unwrap() {
            Ending::Loss(later) => Ending::Win(turns(later)).after(0),
            Ending::Draw => Ending::Draw,
            Ending::Win(later) => Ending::Loss(turns(later)).after(0),
        });
    });
    let worth = |ending: &Ending| match *ending {
        Ending::Win(turns) => 100 - i32::from(turns),
        Ending::Draw => 0,
        Ending::Loss(turns) => i32::from(turns) - 100,
    };
    options.into_iter().max_by_key(worth).unwrap_or(Ending::Loss(0))
}

#[test]
fn six_piece_tables_are_built_used_and_mended() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("new/tables");
    let with_tables = |args: &[&str], input: &str| {
        run(&[args, &["--tables", folder.to_str().unwrap()]].concat(), input)
    };
    let built = with_tables(&["tables"], "");
    assert!(built.succeeded && built.log.contains("solved 3v3"), "{built:?}");

    let mut endings = Endings::built_in();
    assert!(endings.load(&folder).is_empty());
    for index in Class::with_pieces(6).map(Index::new) {
        for board in (0..index.slots()).step_by(211).filter_map(|slot| index.board(slot)) {
            assert_eq!(endings.probe(board), Some(implied(&endings, board)), "{board:?}");
        }
    }

    let ask = || {
        with_tables(&["analyse", "--nodes", "1", "--position", "1T1/3/5/5/5/5/SSSSS/3/3 s 0"], "")
    };
    assert!(ask().output().contains("won"));

    let path = folder.join("1v5.table");
    let good = fs::read(&path).unwrap();
    fs::write(&path, &good[..good.len() - 9]).unwrap();
    let doubtful = ask();
    assert!(doubtful.succeeded && !doubtful.out.contains("won"), "{doubtful:?}");
    assert!(doubtful.log.contains("1v5.table is not used: it is damaged"), "{doubtful:?}");

    let mended = with_tables(&["tables"], "");
    assert!(mended.succeeded && !mended.log.contains("3v3"), "{mended:?}");
    assert!(fs::read(&path).unwrap() == good);
}

#[test]
fn a_folder_that_cannot_be_made_is_refused_at_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    run(&["tables", "--tables", file.path().to_str().unwrap()], "").is_refused("cannot make");
}
