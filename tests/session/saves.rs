use crate::{Device, play, request, seeded::cases};
use kurbo::Vec2;
use proptest::prelude::*;
use recess::rules::table::{Count, Move, Table};
use recess::rules::{Game, hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, truffle::Hunt};
use recess::session::{Change, Damage, DealSource, Save, Session, check, shelf};

pub fn cut_photo(session: &mut Session<Table>, number: u32) {
    session.start(
        Count::default(),
        format!("photo/{number} 4,3,3,2,7").parse().unwrap(),
        DealSource::fresh(number),
    );
}

#[test]
fn a_game_resumes_exactly_with_its_clock_and_its_luck() {
    let device = Device::default();
    let mut before = device.play::<Jigsaw>("", "p3,4");
    before.pass_time(61_500);
    assert_eq!(device.play::<Jigsaw>("", "").save(), before.save());

    let luck = || device.play::<Chase>("", "").game().burrow();
    assert_eq!(luck(), luck());
}

#[test]
fn a_puzzle_that_was_left_untouched_starts_from_nought() {
    let device = Device::default();
    device.play::<Jigsaw>("seed=a", "").pass_time(9000);
    let mut table = device.play::<Table>("", "");
    cut_photo(&mut table, 1);
    table.pass_time(9000);
    table.write_back();
    table.new_game();
    assert_eq!((device.play::<Jigsaw>("seed=a", "").seconds(), device.restore(&table).seconds()), (0, 0));
}

#[test]
fn each_mode_has_its_own_save_but_the_table_has_one() {
    let device = Device::default();
    device.play::<Hunt>("size=7", "0,0");
    assert_eq!(device.play::<Hunt>("", "").head().moves, "");
    assert_eq!(device.play::<Hunt>("size=7", "").head().moves, "0,0 ");
    device.play::<Table>("pieces=12", "h h");
    assert_eq!(device.play::<Table>("", "").head().mode, "pieces=12");
    assert_eq!(device.restore(&device.play::<Table>("pieces=24", "h")).head().moves, "h h ");
}

#[test]
fn restore_gives_the_game_last_replaced_and_unplayed_deals_displace_none() {
    let device = Device::default();
    device.play::<Hiding>("", "1,2").new_game();
    let mut session = device.play::<Hiding>("seed=b", "1,3");
    for _ in 0..20 {
        session.new_game();
    }
    assert!(device.snapshot().len() < 8, "deals that were only looked at don't pile up");
    let session = device.restore(&session);
    assert_eq!(session.head().moves, "1,3 ");
    let session = device.restore(&session);
    assert_eq!(
        (session.head().moves.as_str(), device.restore(&session).head().moves.as_str()),
        ("1,2 ", "1,3 ")
    );
}

#[test]
fn every_unfinished_game_and_daily_is_kept_and_other_finished_games_for_a_while() {
    let device = Device::default();
    for (query, moves) in
        [("seed=a", "1,2"), ("daily=2027-01-01", "1,1 n"), ("seed=b", "2,2 n"), ("seed=c", "3,3 n")]
    {
        device.play::<Hiding>(query, moves);
    }
    device.play::<Hiding>("seed=d", "4,4 n").new_game();
    assert_eq!(device.kept(), ["1,1 n", "1,2", "4,4 n"]);
    assert_eq!(device.play::<Hiding>("daily=2027-01-01", "").head().moves, "1,1 n ");
}

#[test]
fn a_link_to_a_kept_deal_resumes_it_and_a_name_opens_that_very_game() {
    let device = Device::default();
    let mut session = device.play::<Hiding>("seed=Class 4B", "1,1 n");
    let finished = format!("saved={}", shelf::split(&session.head().key).1);
    session.try_again();
    play(&mut session, "1,2");
    assert_eq!(device.play::<Hiding>(&finished, "").head().moves, "1,1 n ");
    session.new_game();
    assert_eq!(device.play::<Hiding>("seed= class  4b", "").head().moves, "1,2 ");
}

#[test]
fn a_photo_with_no_move_is_kept_but_not_each_recut_of_it() {
    let device = Device::default();
    let mut session = device.play::<Table>("", "");
    for photo in [1, 2, 2, 2, 3, 4, 5] {
        cut_photo(&mut session, photo);
    }
    session.new_game();
    assert_eq!((device.kept().len(), device.restore(&session).head().photo()), (5, Some("photo/5")));
}

#[test]
fn deleting_takes_the_photo_with_its_last_puzzle_and_can_be_undone() {
    let device = Device::default();
    let mut session = device.play::<Table>("", "");
    let keys = [(); 2].map(|()| {
        cut_photo(&mut session, 1);
        play(&mut session, "t h");
        session.head().key.clone()
    });
    let before = device.snapshot();
    device.run(|store| ["photo/1", "thumbnail/photo/1"].map(|key| store.put(key, "a picture".into())));
    device.run(|store| store.put("photo/2", "on its way in".into()));
    let first = device.run(|store| shelf::delete(store, &keys[0]));
    assert!(device.holds_text("a picture"));
    let second = device.run(|store| shelf::delete(store, &keys[1]));
    assert!(device.kept().is_empty() && !device.holds_text("a picture"));
    assert!(device.texts.borrow_mut().remove("photo/2").is_some());
    device.run(|store| [&first, &second].map(|entries| shelf::put_back(store, entries)));
    assert_eq!(device.snapshot(), before);
}

#[test]
fn a_save_that_cannot_be_read_is_reported_once_and_left_as_it_is() {
    type Spoil = fn(&str, &str) -> String;
    let damages: [(Spoil, Damage); 5] = [
        (|_, text| text[..text.len() - 3].into(), Damage::Unreadable),
        (|_, text| text.replace("1,2 ", "1,3 "), Damage::Unreadable),
        (|_, _| r#"{"x":1}"#.into(), Damage::Unreadable),
        (|_, text| text.replace("recess 2", "recess 3"), Damage::Unreadable),
        (|key, _| check::seal(key, "recess 3\nfrom the future"), Damage::Newer),
    ];
    for (spoil, cause) in damages {
        let device = Device::default();
        let key = device.play::<Hiding>("", "1,2").head().key.clone();
        let text = device.change(&key, |text| spoil(&key, text));
        let damage = || device.find::<Hiding>(&request::<Hiding>("")).damage;
        assert_eq!(damage(), Some(cause));
        device.play::<Hiding>("", "2,3");
        assert!(damage().is_none() && device.holds_text(&text));
    }
}

#[test]
fn a_save_whose_moves_break_the_rules_is_not_opened() {
    let device = Device::default();
    let mut head = device.play::<Hiding>("", "1,2").head().clone();
    head.moves += "9,9 ";
    let text = device.change(&head.key, |_| head.text());
    assert!(!device.play::<Hiding>("", "").head().is_played() && device.holds_text(&text));
}

#[test]
fn a_damaged_front_gives_way_to_the_game_last_played() {
    let device = Device::default();
    device.play::<Hiding>("seed=a", "1,2");
    device.play::<Hiding>("seed=b", "1,3");
    device.change("front/save/hiding//list", |text| text.replace('1', "7") + "!");
    assert_eq!(device.play::<Hiding>("", "").head().moves, "1,3 ");
}

#[test]
fn a_move_costs_no_more_in_a_long_game_than_in_a_short_one() {
    let device = Device::default();
    let mut session = device.play::<Hiding>("", &"1,2 ".repeat(5000));
    assert!(device.cost(|| play(&mut session, "1,2")) < 9000);
    let opened = device.play::<Hiding>("", "");
    assert_eq!((opened.save(), opened.game()), (session.save(), session.game()));
}

#[test]
fn opening_costs_the_same_with_many_games_as_with_a_few() {
    let cost = |games: u32| {
        let device = Device::another();
        (0..games).for_each(|seed| _ = device.play::<Hiding>(&format!("seed={seed:03}"), "1,2"));
        device.cost(|| {
            (
                device.play::<Hiding>("", ""),
                device.play::<Hiding>("seed=000", ""),
                device.run(shelf::in_progress),
            )
        })
    };
    assert!(cost(300) < cost(4) * 11 / 10);
}

#[test]
fn a_table_opens_from_its_snapshot_however_many_moves_led_there() {
    let device = Device::default();
    device.play::<Table>("pieces=24", &"d0,900,900 t ".repeat(400));
    assert_eq!(device.play::<Table>("", "").save().moves().count(), 0);
}

#[test]
fn a_change_that_a_closing_page_noted_is_stored_by_the_next() {
    let device = Device::default();
    device.play::<Hiding>("", "1,2");
    device.unsaved.replace(Some(Vec::new()));
    let session = device.play::<Hiding>("", &("1,2 ".repeat(2000) + "1,1"));
    let texts = device.unsaved.take().unwrap().last().unwrap().to_texts();
    device.apply(&Change::from_texts(&texts).unwrap());
    assert_eq!((device.play::<Hiding>("", "").save(), device.stats::<Hiding>().played), (session.save(), 1));
}

fn any_move(table: &Table, (kind, piece, x, y): (u8, u32, f64, f64)) -> Move {
    match kind {
        0 => Move::Tidy,
        1 => Move::Hint,
        2..5 => table.carry(&[piece], table.way_to_fit(piece, Vec2::ZERO).unwrap_or_default()),
        _ => table.carry(&[piece], Vec2::new(x, y)),
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_table_that_is_opened_again_is_the_one_that_was_left(
        moves in prop::collection::vec((0..8_u8, 0..24_u32, -9.0..9.0, -9.0..9.0), 1..60),
    ) {
        let device = Device::default();
        let mut steady = device.play::<Table>("pieces=24", "").game().clone();
        // As format 1 has it: every move, and no snapshot.
        let mut unfolded = device.play::<Table>("", "").save().clone();
        for turn in moves {
            let turn = any_move(&steady, turn);
            _ = device.play::<Table>("", "").play(turn.clone());
            if steady.play(turn.clone()).is_ok() {
                unfolded.head.moves += &format!("{turn} ");
            }
        }
        let replayed = unfolded.replay::<Table>(drop).unwrap();
        let opened = device.play::<Table>("", "");
        let (save, spread): (&Save, _) = (opened.save(), steady.spread());
        for piece in 0..24 {
            prop_assert_eq!(opened.game().spread().square(piece), spread.square(piece));
            prop_assert_eq!(replayed.spread().square(piece), spread.square(piece));
            prop_assert_eq!(&opened.game().spread().clump(piece).pieces, &spread.clump(piece).pieces);
        }
        prop_assert_eq!(opened.game().outcome(), steady.outcome());
        prop_assert_eq!(Table::clumps_left(&spread.cut, save.snapshot(), save.moves()), spread.clump_count());
    }
}
