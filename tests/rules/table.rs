use crate::{dealt, seeded::cases};
use kurbo::{ParamCurve, Point, Rect, Shape, Vec2};
use proptest::prelude::*;
use recess::rules::table::cut::{self, Side, TAB_REACH};
use recess::rules::table::{Count, Cut, Event, Move, Piece, Table, WrongCount};
use recess::rules::{Dice, Game, GameMode, State};
use recess::ui::games::table::words;

fn any_cut() -> impl Strategy<Value = Cut> {
    (1..8_u32, 2..8_u32, any::<u32>()).prop_map(|(cols, rows, seed)| Cut { cols, rows, tallness: 1.0, seed })
}

/// The move that drops a piece's clump so far from where it fits `mate`.
fn beside(table: &Table, piece: Piece, mate: Piece, off_by: Vec2) -> Move {
    let offset = |piece| table.spread().clump(piece).offset;
    table.carry(&[piece], offset(mate) - offset(piece) + off_by)
}

fn assert_loose_pieces_are_clear(table: &Table) {
    let spread = table.spread();
    for piece in (0..spread.cut.pieces()).filter(|&piece| spread.is_loose(piece)) {
        let reach = spread.square(piece).inflate(TAB_REACH, TAB_REACH);
        assert_eq!(spread.within(reach).collect::<Vec<_>>(), [piece]);
    }
}

#[test]
fn the_grid_is_near_the_count_with_near_square_pieces() {
    assert_eq!([6, 12, 300].map(|pieces| cut::nearest_grid(pieces, 4, 3)), [(3, 2), (4, 3), (20, 15)]);
    for (width, height) in [(4, 3), (1, 1), (9, 16), (6, 1)] {
        for wanted in [6, 7, 50, 100, 1000, 5000, 19_999, 20_000] {
            let (cols, rows) = cut::nearest_grid(wanted, width, height);
            let tallness = f64::from(height * cols) / f64::from(width * rows);
            assert!((6..=20_000).contains(&(cols * rows)) && (0.6..1.7).contains(&tallness));
            assert!(wanted < 100 || (cols * rows).abs_diff(wanted) * 12 <= wanted);
        }
    }
}

#[test]
fn counts_are_read_as_people_type_them() {
    assert_eq!(
        ["6", " 1,000 ", "20 000"].map(str::parse),
        [6, 1000, 20_000].map(|pieces| Ok(Count::About(pieces)))
    );
    assert_eq!(
        ["5", "20001", "1,5", "12.5", "-8", "", "many"].map(str::parse::<Count>),
        [Err(WrongCount); 7]
    );
}

#[test]
fn pieces_start_apart_and_on_the_table() {
    for pieces in [6, 100, 20_000] {
        let table: Table = dealt(Count::About(pieces), 1);
        assert_loose_pieces_are_clear(&table);
        assert!(table.spread().bounds.contains_rect(table.spread().extent()));
    }
}

#[test]
fn only_a_true_neighbour_within_reach_snaps() {
    let table: Table = dealt(Count::About(12), 1);
    let joins = |mate, x| matches!(beside(&table, 5, mate, Vec2::new(x, 0.0)), Move::Drop(_, joins) if joins.contains(&mate));
    assert_eq!([joins(6, 0.25), joins(6, 0.35), joins(7, 0.0)], [true, false, false]);
}

#[test]
fn a_small_clump_lies_above_a_large_one_and_is_picked_by_its_outline() {
    let mut table: Table = dealt(Count::About(12), 1);
    table.play(beside(&table, 0, 1, Vec2::ZERO)).unwrap();
    let onto = table.spread().square(11).center();
    table.play(table.carry(&[0], onto - table.spread().square(0).center())).unwrap();
    assert_eq!(table.spread().piece_at(onto, &|_| true), Some(11));

    let (spread, offset) = (table.spread(), table.spread().clump(6).offset);
    for side in Side::ALL {
        let [_, head, _] = spread.cut.edge(6, side).unwrap();
        let in_head = head.eval(0.25).midpoint(head.eval(0.75));
        let is_tab = !spread.cut.home(6).contains(in_head);
        assert_eq!(spread.piece_at(in_head + offset, &|piece| piece == 6).is_some(), is_tab);
    }
}

#[test]
fn tidying_lays_loose_pieces_clear_of_everything() {
    let mut table: Table = dealt(Count::default(), 2);
    for piece in 0..30 {
        table.play(beside(&table, piece + 1, piece, Vec2::ZERO)).unwrap();
    }
    table.play(Move::Tidy).unwrap();
    assert_loose_pieces_are_clear(&table);
}

#[test]
fn a_count_is_read_back_from_its_query() {
    for count in [Count::default(), Count::About(50), Count::Exactly(54), Count::Exactly(100)] {
        assert_eq!(Count::from_query(&count.query()), count);
    }
}

#[test]
fn a_hint_leaves_out_a_leg_of_no_steps() {
    let hint = |x, y| words::hint(Vec2::new(x, y));
    assert!(hint(-0.25, 1.0).starts_with("It fits 1 step left and 4 steps down."));
    assert!(hint(0.1, -0.75).starts_with("It fits 3 steps up."));
    assert!(hint(0.1, 0.0).starts_with("It fits right where it is."));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn neighbours_edges_match_exactly_and_no_two_are_alike(cut in any_cut()) {
        let mut shapes = Vec::new();
        for (piece, side) in (0..cut.pieces()).flat_map(|piece| Side::ALL.map(|side| (piece, side))) {
            let Some(neighbour) = cut.neighbour(piece, side) else { continue };
            let points = |piece, side| cut.edge(piece, side).unwrap().map(|curve| [curve.p0, curve.p1, curve.p2, curve.p3]).concat();
            let (ours, theirs) = (points(piece, side), points(neighbour, side.turned(2)));
            prop_assert!(ours.iter().eq(theirs.iter().rev()));
            let shape: Vec<Vec2> = ours.iter().map(|&point| point - ours[0]).collect();
            prop_assert!(!shapes.contains(&shape));
            shapes.push(shape);
            prop_assert!(cut.home(piece).inflate(TAB_REACH, TAB_REACH).contains_rect(cut.outline(piece).bounding_box()));
        }
    }

    #[test]
    fn the_pieces_cover_the_picture_once(cut in any_cut(), points in prop::collection::vec((0.001..0.999, 0.001..0.999), 60)) {
        let outlines: Vec<_> = (0..cut.pieces()).map(|piece| cut.outline(piece)).collect();
        prop_assert!((outlines.iter().map(Shape::area).sum::<f64>() - f64::from(cut.pieces())).abs() < 1e-9);
        for (x, y) in points {
            let point = Point::new(x * f64::from(cut.cols), y * f64::from(cut.rows));
            prop_assert_eq!(outlines.iter().filter(|outline| outline.contains(point)).count(), 1);
        }
    }

    #[test]
    fn one_outline_holds_just_what_its_pieces_hold(cut in any_cut(), members: u64) {
        let is_member = |piece: Piece| members >> piece & 1 == 1;
        let pieces: Vec<Piece> = (0..cut.pieces()).filter(|&piece| is_member(piece)).collect();
        let whole = cut.outline_of(&pieces, &is_member, true);
        prop_assert!((whole.area() - pieces.iter().map(|&piece| cut.outline(piece).area()).sum::<f64>()).abs() < 1e-9);
        prop_assert!((0..cut.pieces()).all(|piece| whole.contains(cut.home(piece).center()) == is_member(piece)));
    }

    #[test]
    fn a_group_lands_in_the_shape_that_it_had_wherever_it_is_dropped(seed: u32, members: u64, x in -99.0..99.0, y in -99.0..99.0) {
        let mut table: Table = dealt(Count::About(48), seed);
        let group: Vec<Piece> = (0..48).filter(|piece| piece < &2 || members >> piece & 1 == 1).collect();
        let places = |table: &Table| group.iter().map(|&piece| table.spread().square(piece).origin()).collect::<Vec<_>>();
        let before = places(&table);
        let Ok(Event::Moved { from, to, .. }) = table.play(table.carry(&group, Vec2::new(x, y))) else { panic!() };
        let shift = to.origin() - from.origin();
        prop_assert!(before.iter().zip(places(&table)).all(|(&was, is)| (was + shift).distance(is) < 0.01));
        prop_assert!((shift - table.spread().keep_on_table(from, Vec2::new(x, y))).hypot() < 0.01);
    }

    #[test]
    fn joining_in_any_order_ends_in_one_clump_and_every_save_restores_it(seed: u32, pieces in 6..60_u32) {
        let mode = Count::About(pieces);
        let (mut table, mut restored) = (dealt::<Table>(mode, seed), dealt::<Table>(mode, seed));
        let (mut dice, count) = (Dice::for_event(seed, 0), table.spread().cut.pieces());
        for _ in 0..count * 40 {
            let (piece, other) = (dice.below(count as usize) as Piece, dice.below(count as usize) as Piece);
            let anywhere = Vec2::new(dice.below(600) as f64 / 7.0 - 40.0, dice.below(600) as f64 / 7.0 - 40.0);
            let Some(mate) = table.mates(piece).last() else { break };
            let turn = match dice.below(12) {
                0 => Move::Tidy,
                1 => table.carry(&[piece, other], anywhere),
                2..=4 => table.carry(&[piece], anywhere),
                _ => beside(&table, piece, mate, anywhere / 400.0),
            };
            restored.play(turn.to_string().parse().unwrap()).unwrap();
            table.play(turn).unwrap();
            prop_assert!(table == restored);
            let spread = table.spread();
            prop_assert!(spread.bounds.inflate(1e-9, 1e-9).contains_rect(spread.extent()), "no piece is lost");
            let centre = spread.square(other).center();
            prop_assert!(spread.within(Rect::from_points(centre, centre)).any(|found| found == other), "the index is true");
        }
        prop_assert_eq!((table.state(), table.spread().clump(0).pieces.len()), (State::Won, count as usize));
    }
}
