use crate::{assert_even, dealt, seeded::cases};
use proptest::prelude::*;
use recess::rules::mowers::{
    Action, Advice, Chase, Event, Lawn, Level, Mode, Move, Refusal, Report, Thing, WrongBoard,
};
use recess::rules::{Dice, Direction, Game, Square, State};
use recess::ui::{games::mowers::words, play::Wording};
use std::{collections::HashSet, str::FromStr};

pub const PUZZLE: Mode = Mode::Puzzle(Level::Easy);
pub const CAMPAIGN: Mode = Mode::Campaign;

/// A game on a board, after moves written as their keys.
pub fn played(mode: Mode, board: &str, moves: &str) -> Chase {
    let mut chase = Chase::set_up(mode, Chase::deal_board(board, &mut Dice::new("")).unwrap()).unwrap();
    moves.split_whitespace().for_each(|word| _ = chase.play(word.parse().unwrap()).unwrap());
    chase
}

fn lawn(board: &str, moves: &str) -> String {
    played(Mode::Standard, board, moves).lawn().to_string()
}

fn refusal(mut chase: Chase, word: &str) -> Refusal {
    let before = chase.clone();
    let refusal = chase.play(word.parse().unwrap()).unwrap_err();
    assert_eq!(chase, before, "a refused move changes nothing");
    refusal
}

#[test]
fn the_standard_lawn_has_twelve_mowers_six_rocks_and_a_head_start() {
    for seed in 0..200 {
        let chase: Chase = dealt(Mode::Standard, seed);
        let lawn = chase.lawn();
        let count = |thing| lawn.things().iter().filter(|&&there| there == Some(thing)).count();
        assert_eq!((lawn.rows(), lawn.cols(), count(Thing::Mower), count(Thing::Rock)), (15, 15, 12, 6));
        assert!(lawn.mowers().iter().all(|mower| mower.distance(lawn.mole()) > 2));
    }
}

#[test]
fn each_letter_steps_its_way_and_takes_a_turn() {
    for (index, key) in "q w e a s d z x c".split(' ').enumerate() {
        let chase = played(Mode::Standard, ".......-.P.....-......M", key);
        assert_eq!((chase.lawn().mole(), chase.turns_taken()), (Square::nth(index, 3), 1));
    }
}

#[test]
fn blocked_steps_are_refused_with_a_reason() {
    let blocked = |word| refusal(played(Mode::Standard, "PR.-M..-...", ""), word);
    assert_eq!(
        ["w", "a", "d", "x"].map(blocked),
        [Refusal::OffTheLawn, Refusal::OffTheLawn, Refusal::Rock, Refusal::Mower]
    );
}

#[test]
fn mowers_step_at_once_by_the_sign_on_each_axis() {
    assert_eq!(lawn("M.....-......-P...MM-......", "s"), "......-M.....-P..MM.-......");
    assert_eq!(lawn("....M-.....-P....", "s"), ".....-...M.-P....");
}

#[test]
fn a_rock_wrecks_a_mower_and_stays() {
    let chase = played(Mode::Standard, "P.RM-....-....", "s");
    assert_eq!((chase.lawn().to_string().as_str(), chase.state()), ("P.R.-....-....", State::Won));
}

#[test]
fn mowers_that_meet_leave_one_rock() {
    assert_eq!(lawn("...M-P..M-...M", "s"), "....-P.R.-....");
}

#[test]
fn being_run_down_comes_before_any_crash() {
    let chase = played(Mode::Standard, "M.M-.P.-...", "s");
    assert_eq!((chase.state(), chase.lawn().mowers().len()), (State::Lost, 2));
}

#[test]
fn a_mower_that_arrives_beside_the_mole_has_not_caught_it_yet() {
    assert_eq!(played(Mode::Standard, ".P.M-....-....", "s").state(), State::Playing);
    assert_eq!(played(Mode::Standard, ".P.M-....-....", "s a").state(), State::Playing);
    assert_eq!(played(Mode::Standard, ".P.M-....-....", "s s").state(), State::Lost);
}

#[test]
fn the_sinkhole_takes_mowers_and_rocks_within_three_once() {
    let board = "PM.R...M-....R...-........-...M....";
    assert_eq!(lawn(board, "k"), "P.....M.-....R...-........-........");
    assert_eq!(refusal(played(Mode::Standard, board, "k"), "k"), Refusal::SinkholeUsed);
    assert_eq!(played(Mode::Standard, "PM.-...-..M", "k").state(), State::Won);
}

#[test]
fn a_burrow_works_once_and_may_come_up_beside_a_mower() {
    assert_eq!(
        refusal(played(Mode::Standard, "P.....M-.......-.......", "b2,0"), "b0,0"),
        Refusal::BurrowUsed
    );
    assert_eq!(played(Mode::Standard, "P.....M-.......-.......", "b1,5").state(), State::Lost);
}

#[test]
fn a_burrow_with_no_empty_square_is_refused() {
    let chase = played(Mode::Standard, "PRR-RRR-RRM", "");
    assert_eq!(refusal(chase.clone(), &Move::Act(chase.burrow()).to_string()), Refusal::NoEmptySquare);
}

#[test]
fn a_burrow_reaches_each_other_empty_square_equally() {
    let mut counts = [0; 12];
    for seed in 0..4500 {
        let Action::Burrow(to) =
            Chase::set_up(Mode::Standard, format!("{seed} none:PR..-....-...M").parse().unwrap())
                .unwrap()
                .burrow()
        else {
            panic!()
        };
        counts[to.index(4)] += 1;
    }
    assert_eq!([counts[0], counts[1], counts[11]], [0; 3]);
    assert_even(&counts[2..11]);
}

#[test]
fn puzzles_have_undo_and_no_tricks_and_help_is_marked() {
    let board = ".P.RM-.....-....M";
    assert_eq!(
        ["k", "b2,0", "u"].map(|word| refusal(played(PUZZLE, board, ""), word)),
        [Refusal::NoTricks, Refusal::NoTricks, Refusal::NothingToUndo]
    );
    assert_eq!(refusal(played(Mode::Standard, board, "s"), "u"), Refusal::NoUndo);
    let revived = played(PUZZLE, "P.M-...-...", "d u");
    assert_eq!((revived.state(), revived.turns_taken(), revived.is_aided()), (State::Playing, 0, true));
    assert_eq!(
        ["s", "hs s"].map(|moves| played(Mode::Standard, "P.RM-....-....", moves).outcome().unwrap().aided),
        [false, true]
    );
}

#[test]
fn the_campaign_refuses_a_fatal_move_only_while_there_is_a_way_out() {
    assert_eq!(refusal(played(CAMPAIGN, "P.M-...-...", ""), "d"), Refusal::Fatal);
    let corridor = "RRRRRRR-P.....M-RRRRRRR";
    assert_eq!(refusal(played(CAMPAIGN, corridor, "s s s s s"), "s"), Refusal::Fatal);
    assert_eq!(refusal(played(CAMPAIGN, corridor, "b1,1 k a s"), "d"), Refusal::Fatal);
    assert_eq!(played(CAMPAIGN, corridor, "b1,1 k a s s s").state(), State::Lost);
}

#[test]
fn the_campaign_renews_tricks_and_pays_for_unused_ones() {
    let mut chase = Chase::set_up(CAMPAIGN, "1 1:P.RM-....-.... 1:P.RM-....-....".parse().unwrap()).unwrap();
    let report = Report { action: Action::Sinkhole, wrecked: 1, left: 0, caught: false };
    assert_eq!(chase.play(Move::Act(Action::Sinkhole)), Ok(Event::Acted(report)));
    assert_eq!((chase.state(), chase.points()), (State::Playing, 10 + 100 + 50));
    chase.play(Move::NextLawn).unwrap();
    assert_eq!(chase.tricks_left(), 2);
    chase.play(Move::Act(Action::Step(Direction::Stay))).unwrap();
    assert_eq!((chase.state(), chase.outcome().unwrap().score), (State::Won, Some(160 + 210)));
}

#[test]
fn waiting_it_out_stops_short_of_danger() {
    assert_eq!(played(Mode::Standard, "P....M-......-......", "").safe_waits(), 4);
    assert_eq!(played(Mode::Standard, "P..R.M-......-......", "").safe_waits(), 2);
}

#[test]
fn the_summary_gives_the_nearest_mowers_and_the_safe_steps() {
    let summary = |board| words::summary(&Lawn::from_str(board).unwrap());
    assert_eq!(
        summary("P.M.-....-...M"),
        "Mole at row 1, column 1. Nearest mowers: 2 east, 2 south 3 east. Safe: wait, south."
    );
    assert!(summary("PM.-...-...").ends_with("Safe: no step."));
}

#[test]
fn a_wrong_board_says_what_is_wrong() {
    let wide = ["P".to_owned() + &"M".repeat(40), ".".repeat(41), ".".repeat(41)].join("-");
    let faults = [
        ("PM.-...", WrongBoard::Size),
        (wide.as_str(), WrongBoard::Size),
        ("PM.-..-...", WrongBoard::UnevenRows),
        ("PMé-...-...", WrongBoard::UnknownCharacter),
        ("..M-...-...", WrongBoard::NoMole),
        ("PPM-...-...", WrongBoard::SeveralMoles),
        ("P.R-...-...", WrongBoard::NoMower),
    ];
    for (board, fault) in faults {
        assert_eq!(Lawn::from_str(board), Err(fault));
    }
    assert_eq!(Lawn::from_str("p.m-r..-..."), Lawn::from_str("P.M-R..-..."));
}

#[test]
fn a_press_after_the_end_has_nothing_to_say() {
    for (mode, moves) in [(Mode::Standard, "s"), (Mode::Standard, "d d"), (PUZZLE, "s")] {
        let ended = played(mode, if moves == "s" { "P.RM-....-...." } else { "P...M-.....-....." }, moves);
        for word in ["s", "k", "hs", "u", "n"] {
            assert_eq!(ended.refusal(refusal(ended.clone(), word)), None, "{word}");
        }
    }
}

#[test]
fn every_lawn_of_the_campaign_has_a_name() {
    let mut chase: Chase = dealt(CAMPAIGN, 0);
    let mut names = HashSet::new();
    while !chase.is_over() {
        names.insert(chase.message(None).split([':', '.']).nth(1).unwrap().trim().to_string());
        while let (true, Move::Hint(Advice::Go(way))) = (chase.is_in_play(), chase.hint()) {
            chase.play(Move::Act(Action::Step(way))).unwrap();
        }
        _ = chase.play(Move::NextLawn);
    }
    assert!(names.len() == 20 && !names.contains(""));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn nothing_shares_a_square_and_the_dead_never_move(seed: u32, choices in prop::collection::vec(0..11_usize, 40)) {
        let mut chase: Chase = dealt(Mode::Standard, seed);
        for choice in choices {
            let before = chase.clone();
            let action = Move::Act(Direction::all().nth(choice).map_or(if choice == 9 { Action::Sinkhole } else { chase.burrow() }, Action::Step));
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            let result = chase.play(action);
            if before.is_over() {
                prop_assert!(result.is_err() && chase == before);
            }
            let lawn = chase.lawn();
            let squares: HashSet<_> = lawn.mowers().iter().copied().chain([lawn.mole()]).collect();
            prop_assert!(squares.len() == lawn.mowers().len() + 1 && squares.iter().all(|&square| lawn.holds(square)));
            // A rock under a mower or the mole would be hidden when written, and so be missed here.
            if !lawn.mowers().is_empty() {
                let reread = Lawn::from_str(&lawn.to_string()).unwrap();
                let mut moved_off = [lawn.clone(), reread];
                moved_off.iter_mut().for_each(Lawn::charge);
                prop_assert_eq!(moved_off[0].things(), moved_off[1].things());
            }
        }
    }
}
