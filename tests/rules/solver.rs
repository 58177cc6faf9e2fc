use crate::mowers::{CAMPAIGN, PUZZLE, played};
use crate::{dealt, seeded::cases};
use proptest::prelude::*;
use recess::rules::mowers::greedy::{self, Greedy};
use recess::rules::mowers::review::{self, Finding};
use recess::rules::mowers::solver::{self, Verdict};
use recess::rules::mowers::{Action, Advice, Chase, Event, Lawn, Level, Mode, Move, Par};
use recess::rules::{Direction, Game, State};
use recess::ui::play::Wording;
use std::str::FromStr;

type Spot = (i32, i32);

/// The rules written a second time, plainly, with no code from the game.
#[derive(Clone)]
struct Plain {
    size: Spot,
    mole: Spot,
    mowers: Vec<Spot>,
    rocks: Vec<Spot>,
}

impl Plain {
    fn read(board: &str) -> Self {
        let rows: Vec<&str> = board.split('-').collect();
        let find = |wanted: char| -> Vec<Spot> {
            let in_row = |(row, text): (usize, &&str)| {
                text.match_indices(wanted).map(|(col, _)| (row as i32, col as i32)).collect::<Vec<_>>()
            };
            rows.iter().enumerate().flat_map(in_row).collect()
        };
        Self {
            size: (rows.len() as i32, rows[0].len() as i32),
            mole: find('P')[0],
            mowers: find('M'),
            rocks: find('R'),
        }
    }

    fn safe_moves(&self) -> Vec<Self> {
        let mut moves = Vec::new();
        for (row, col) in (0..9).map(|index| (self.mole.0 + index / 3 - 1, self.mole.1 + index % 3 - 1)) {
            let is_near = |mower: &Spot| (mower.0 - row).abs() <= 1 && (mower.1 - col).abs() <= 1;
            let is_on = (0..self.size.0).contains(&row) && (0..self.size.1).contains(&col);
            if !is_on || self.rocks.contains(&(row, col)) || self.mowers.iter().any(is_near) {
                continue;
            }
            let stepped: Vec<Spot> =
                self.mowers.iter().map(|&(r, c)| (r + (row - r).signum(), c + (col - c).signum())).collect();
            let mut rocks = self.rocks.clone();
            rocks.extend(
                stepped.iter().filter(|spot| stepped.iter().filter(|other| other == spot).count() > 1),
            );
            let mowers = stepped.into_iter().filter(|spot| !rocks.contains(spot)).collect();
            moves.push(Self { size: self.size, mole: (row, col), mowers, rocks });
        }
        moves
    }

    /// Tries every line of play to its end.
    fn par(&self) -> Option<usize> {
        if self.mowers.is_empty() {
            Some(0)
        } else {
            self.safe_moves().iter().filter_map(Self::par).min().map(|par| par + 1)
        }
    }

    /// Greedy play, taking the first or the last of equally greedy moves.
    fn greedy_wins(&self, takes_first: bool) -> bool {
        let mut moves = self.safe_moves();
        if !takes_first {
            moves.reverse();
        }
        self.mowers.is_empty()
            || moves
                .iter()
                .min_by_key(|next| next.mowers.len())
                .is_some_and(|next| next.greedy_wins(takes_first))
    }
}

/// Plays the solver's win through the real rules, and gives its length.
fn win(chase: &mut Chase) -> u32 {
    let Verdict::Win(moves) = solver::solve(chase.lawn()) else { panic!("no win on {}", chase.lawn()) };
    moves.iter().for_each(|&way| _ = chase.play(Move::Act(Action::Step(way))).unwrap());
    assert!(chase.is_cleared());
    assert_eq!(chase.par(), Par::Turns(moves.len() as u32));
    moves.len() as u32
}

fn check_mode(mode: Mode, pars: std::ops::RangeInclusive<u32>, greedy_wins: Option<bool>) {
    for seed in 0..1000 {
        let mut chase: Chase = dealt(mode, seed);
        let plain = Plain::read(&chase.lawn().to_string());
        assert!(
            greedy_wins
                .is_none_or(|wins| plain.greedy_wins(true) == wins && plain.greedy_wins(false) == wins)
        );
        assert!(pars.contains(&win(&mut chase)));
        assert_eq!(chase.state(), State::Won);
    }
}

#[test]
fn standard_lawns_are_won_in_par() {
    check_mode(Mode::Standard, 1..=30, None);
}

#[test]
fn easy_puzzles_are_short_and_greedy_wins_them() {
    check_mode(PUZZLE, 3..=5, Some(true));
}

#[test]
fn medium_puzzles_are_in_between() {
    check_mode(Mode::Puzzle(Level::Medium), 6..=8, None);
}

#[test]
fn hard_puzzles_are_long_and_greedy_loses_them() {
    check_mode(Mode::Puzzle(Level::Hard), 10..=30, Some(false));
}

#[test]
fn the_campaign_is_twenty_lawns_that_grow_harder_and_are_won_in_par() {
    let mut wins = std::collections::HashMap::new();
    for seed in 0..1000 {
        let (mut chase, mut grades) = (dealt::<Chase>(CAMPAIGN, seed), Vec::new());
        while !chase.is_over() {
            // There are only eight turnings of each lawn to solve.
            let start = chase.lawn().clone();
            let Verdict::Win(moves) = wins.entry(start.to_string()).or_insert_with(|| solver::solve(&start))
            else {
                panic!()
            };
            assert_eq!(chase.par(), Par::Turns(moves.len() as u32));
            moves.iter().for_each(|&way| _ = chase.play(Move::Act(Action::Step(way))).unwrap());
            grades.push((moves.len(), start.mowers().len()));
            assert!(seed > 0 || grades.len() < 8 || greedy::judge(&start) == Greedy::AlwaysLoses);
            _ = chase.play(Move::NextLawn);
        }
        assert_eq!((chase.state(), grades.len()), (State::Won, 20));
        assert!(grades.windows(2).all(|pair| pair[0] < pair[1]), "{grades:?}");
    }
}

#[test]
fn hints_follow_a_shortest_win() {
    for seed in 0..50 {
        let mut chase: Chase = dealt(Mode::Standard, seed);
        while let (false, Move::Hint(Advice::Go(way))) = (chase.is_over(), chase.hint()) {
            chase.play(Move::Act(Action::Step(way))).unwrap();
        }
        assert_eq!((chase.state(), chase.par()), (State::Won, Par::Turns(chase.turns_taken() as u32)));
    }
}

#[test]
fn a_hopeless_lawn_has_no_par_and_an_honest_hint() {
    let mut chase = played(Mode::Standard, "P..M-....-....", "");
    chase.play(chase.hint()).unwrap();
    assert_eq!(
        (chase.par(), chase.message(Some(Event::Advised(chase.advice().unwrap()))).as_str()),
        (Par::None, "No steps win from here. Only a trick can help.")
    );
}

#[test]
fn a_lawn_past_the_count_of_positions_has_an_unknown_par() {
    let mut rows = vec![".".repeat(40); 40];
    rows[0] = "M.".repeat(20);
    rows[39] = ".M".repeat(20);
    rows[20].replace_range(20..21, "P");
    let chase = played(Mode::Standard, &rows.join("-"), "s");
    assert_eq!((chase.par(), chase.state()), (Par::Unknown, State::Playing));
}

#[test]
fn the_review_finds_the_last_turn_that_could_have_won() {
    for seed in 0..100 {
        let mut chase: Chase = dealt(Mode::Standard, seed);
        while chase.play(Move::Act(Action::Step(Direction::Stay))).is_ok() {}
        if chase.state() == State::Lost {
            let Finding::Slip { slip, win } = review::examine(chase.turns()) else {
                panic!("dealt lawns can be won")
            };
            assert!(win[..slip] == chase.turns()[..slip] && win.last().unwrap().lawn.mowers().is_empty());
            assert!(
                chase.turns()[slip..]
                    .iter()
                    .all(|turn| turn.caught || solver::solve(&turn.lawn) == Verdict::Hopeless)
            );
        }
    }
    assert_eq!(review::examine(played(Mode::Standard, "P.M-...-...", "d").turns()), Finding::NeverWinnable);
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_solver_agrees_with_brute_force(rows in 3..7_usize, cols in 3..7_usize, things in prop::collection::vec((0..36_usize, any::<bool>()), 0..5), mole in 0..36_usize, mower in 1..9_usize) {
        let mut squares = vec!['.'; rows * cols];
        for (square, is_mower) in things {
            squares[square % (rows * cols)] = if is_mower { 'M' } else { 'R' };
        }
        squares[(mole + mower) % (rows * cols)] = 'M';
        squares[mole % (rows * cols)] = 'P';
        let board = squares.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join("-");
        let par = match solver::solve(&Lawn::from_str(&board).unwrap()) {
            Verdict::Win(moves) => Some(moves.len()),
            Verdict::Hopeless => None,
            Verdict::Unknown => panic!("a small lawn is always solved"),
        };
        prop_assert_eq!(par, Plain::read(&board).par());
    }
}
