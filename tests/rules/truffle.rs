use crate::{assert_even, dealt, said, seeded::cases};
use proptest::prelude::*;
use recess::rules::truffle::coach::{self, Patch, Slip, Verdict};
use recess::rules::truffle::{Hunt, Plot, Refusal};
use recess::rules::{Dice, Direction, Game, GameMode, Square, State};
use recess::ui::games::truffle::words;
use recess::ui::play::Wording;
use std::collections::HashMap;

fn hunt(truffle: (u8, u8), digs: &[(u8, u8)]) -> Hunt {
    let mut hunt = Hunt::set_up(Plot::STANDARD, Square::new(truffle.0, truffle.1)).unwrap();
    digs.iter().for_each(|&(row, col)| _ = hunt.play(Square::new(row, col)).unwrap());
    hunt
}

#[test]
fn the_standard_plot_is_ten_by_ten_with_four_tries() {
    assert_eq!(dealt::<Hunt>(Plot::default(), 0).plot(), Plot { side: 10, tries: 4 });
}

#[test]
fn a_miss_gives_the_way_by_signs_alone() {
    let clues = [
        ((0, 5), "north"),
        ((4, 9), "northeast"),
        ((5, 6), "east"),
        ((9, 6), "southeast"),
        ((6, 5), "south"),
        ((6, 0), "southwest"),
        ((5, 0), "west"),
        ((0, 4), "northwest"),
    ];
    for (truffle, way) in clues {
        assert_eq!(said(&mut hunt(truffle, &[]), Square::new(5, 5)), format!("Go {way}"));
    }
}

#[test]
fn a_hit_wins_even_on_the_last_try() {
    let mut game = hunt((3, 3), &[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(
        (said(&mut game, Square::new(3, 3)).as_str(), game.state()),
        ("You found the truffle!", State::Won)
    );
}

#[test]
fn the_fourth_miss_loses_and_only_then_shows_the_truffle() {
    let mut game = hunt((3, 3), &[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(game.truffle(), None);
    assert_eq!(
        (said(&mut game, Square::new(0, 3)).as_str(), game.state()),
        ("You are out of tries", State::Lost)
    );
    assert_eq!(game.truffle(), Some(Square::new(3, 3)));
    assert_eq!(game.play(Square::new(3, 3)), Err(Refusal::Over));
}

#[test]
fn a_square_already_tried_or_off_the_plot_costs_no_try() {
    let mut game = hunt((3, 0), &[(0, 0)]);
    assert_eq!(game.play(Square::new(0, 0)), Err(Refusal::AlreadyTried(Direction::South)));
    assert_eq!(game.play(Square::new(10, 0)), Err(Refusal::OffThePlot));
    assert_eq!(game.tries_left(), 3);
}

#[test]
fn every_square_is_equally_likely() {
    let mut counts = [0; 100];
    for seed in 0..10_000 {
        counts[Hunt::deal(Plot::STANDARD, &mut Dice::new(&format!("{seed}"))).index(10)] += 1;
    }
    assert_even(&counts);
}

#[test]
fn halving_finds_every_square_of_every_plot() {
    for &plot in Plot::LISTED {
        let mut found_on = vec![0; plot.tries];
        for truffle in Square::all(plot.side, plot.side) {
            let mut game = Hunt::set_up(plot, truffle).unwrap();
            while !game.is_over() {
                game.play(Patch::left_in(&game).middle()).unwrap();
            }
            assert_eq!((game.state(), coach::slip(&game)), (State::Won, None));
            found_on[game.digs().len() - 1] += 1;
        }
        assert!(plot != Plot::STANDARD || found_on == [1, 8, 40, 51]);
    }
}

/// Tries every dig on the plot against every clue. It knows nothing of halving or rectangles.
struct Exhaustive(u8, HashMap<(Vec<Square>, usize), bool>);

impl Exhaustive {
    fn can_win(&mut self, possible: Vec<Square>, tries: usize) -> bool {
        if possible.is_empty() || tries == 0 {
            return possible.is_empty();
        } else if let Some(&known) = self.1.get(&(possible.clone(), tries)) {
            return known;
        }
        let can_win = Square::all(self.0, self.0).any(|dig| self.wins_with(&possible, dig, tries));
        self.1.insert((possible, tries), can_win);
        can_win
    }

    fn wins_with(&mut self, possible: &[Square], dig: Square, tries: usize) -> bool {
        let left =
            |way| possible.iter().copied().filter(|&truffle| dig.direction_to(truffle) == way).collect();
        Direction::all().all(|way| way == Direction::Stay || self.can_win(left(way), tries - 1))
    }
}

#[test]
fn no_method_promises_fewer_tries() {
    for &Plot { side, tries } in Plot::LISTED {
        assert!(!Exhaustive(side, HashMap::new()).can_win(Square::all(side, side).collect(), tries - 1));
    }
}

#[test]
fn the_coach_names_the_dig_that_gave_up_the_win() {
    let lost = hunt((9, 9), &[(4, 4), (5, 5), (6, 6), (7, 7)]);
    assert_eq!(
        coach::slip(&lost),
        Some(Slip { try_number: 2, dug: Square::new(5, 5), better: Square::new(7, 7) })
    );
}

#[test]
fn the_coach_never_tells_a_winner_that_they_gave_up_a_win() {
    let (first_dig, later) = (hunt((0, 9), &[(0, 9)]), hunt((0, 9), &[(0, 8), (0, 9)]));
    assert_eq!(coach::verdict(&first_dig), Some(Verdict::LuckyFind));
    assert!(matches!(coach::verdict(&later), Some(Verdict::WonDespite(Slip { try_number: 1, .. }))));
    for won in [first_dig, later] {
        assert!(words::advice(&won).contains("lucky") && !words::advice(&won).contains("gave up"));
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn every_clue_is_true_and_the_coach_agrees_with_exhaustive_search(
        truffle in (0..7_u8, 0..7_u8),
        digs in prop::collection::vec((0..7_u8, 0..7_u8), 12),
    ) {
        let truffle = Square::new(truffle.0, truffle.1);
        let mut game = Hunt::set_up(Plot::SMALL, truffle).unwrap();
        let (mut search, mut slip) = (Exhaustive(7, HashMap::new()), None);
        let mut possible: Vec<Square> = Square::all(7, 7).collect();
        for (row, col) in digs {
            let (dig, tries) = (Square::new(row, col), game.tries_left());
            let Ok(event) = game.play(dig) else { continue };
            if search.can_win(possible.clone(), tries) && !search.wins_with(&possible, dig, tries) {
                slip = Some((dig, possible.clone(), tries));
            }
            if game.state() == State::Playing {
                let said = ["north", "south", "west", "east"].map(|way| game.message(Some(event)).contains(way));
                prop_assert_eq!(said, [truffle.row < row, truffle.row > row, truffle.col < col, truffle.col > col]);
            }
            possible.retain(|&square| dig.direction_to(square) == game.clue(dig));
            let patch = Patch::left_in(&game);
            prop_assert_eq!(&Square::all(7, 7).filter(|&square| patch.holds(square)).collect::<Vec<_>>(), &possible);
        }
        let told = coach::slip(&game);
        prop_assert_eq!(told.map(|told| told.dug), slip.as_ref().map(|slip| slip.0));
        if let (Some(told), Some((_, possible, tries))) = (told, slip) {
            prop_assert!(search.wins_with(&possible, told.better, tries));
        }
    }
}
