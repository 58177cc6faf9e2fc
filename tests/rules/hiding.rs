use crate::{assert_even, dealt};
use recess::rules::hiding::{self, Answer, Day, Event, Hiding, InvalidChoice};
use recess::rules::{Game, OneMode, State};
use recess::ui::games::hiding::words::rarity;
use recess::ui::play::Wording;

fn after(days: &[(u32, u32)]) -> Hiding {
    let mut game: Hiding = dealt(OneMode, 1);
    for &(place, explosion) in days {
        game.play(Answer::Hide(Day { place, explosion })).unwrap();
    }
    game
}

fn explosion(game: &Hiding, place: u32) -> u32 {
    let Answer::Hide(day) = game.hide(place) else { panic!("hiding is a day") };
    day.explosion
}

#[test]
fn days_count_from_one() {
    assert_eq!(after(&[]).message(None), "It is day 1. Where will you hide (1, 2, 3, or 4)?");
}

#[test]
fn another_place_is_survived() {
    let asked = "It is day 2. Where will you hide (1, 2, 3, or 4)?";
    assert_eq!(
        after(&[(1, 3)]).message(None),
        format!("Hiding place 3 has exploded! You have survived!\n{asked}")
    );
}

#[test]
fn death_on_day_eight_is_seven_days() {
    let game = after(&[[(1, 2); 7].as_slice(), &[(3, 3)]].concat());
    let died = "Hiding place 3 has exploded! You have died. You survived for a total of 7 days.";
    assert_eq!(game.message(None), format!("{died}\nDo you want to play again (Y/N)?"));
    assert_eq!((game.state(), game.outcome().unwrap().score), (State::Lost, Some(7)));
}

#[test]
fn one_day_is_singular_and_none_is_plural() {
    assert!(after(&[(1, 2), (2, 2)]).message(None).contains("a total of 1 day."));
    assert!(after(&[(2, 2)]).message(None).contains("a total of 0 days."));
}

#[test]
fn a_wrong_choice_passes_no_day() {
    let mut game = after(&[]);
    for answer in [game.hide(0), game.hide(5), Answer::PlayAgain, Answer::Stop] {
        assert_eq!(game.play(answer), Err(InvalidChoice));
    }
    assert_eq!(game, after(&[]));
}

#[test]
fn playing_again_keeps_the_table_and_goes_on_with_the_next_numbers() {
    let mut replayed = after(&[(1, 2), (4, 4)]);
    replayed.play(Answer::PlayAgain).unwrap();
    assert_eq!(replayed.runs().iter().map(Vec::len).collect::<Vec<_>>(), [2, 0]);
    assert!(replayed.message(None).starts_with("It is day 1."));
    let mut unbroken = after(&[(1, 2), (1, 2)]);
    for _ in 0..20 {
        assert_eq!(explosion(&replayed, 1), explosion(&unbroken, 1));
        for game in [&mut replayed, &mut unbroken] {
            game.play(Answer::Hide(Day { place: 1, explosion: 2 })).unwrap();
        }
    }
}

#[test]
fn stopping_keeps_the_last_message_and_takes_no_more() {
    let mut game = after(&[(4, 4)]);
    assert_eq!(game.play(Answer::Stop), Ok(Event::Stopped));
    assert_eq!(game.state(), State::Stopped);
    assert!(game.message(None).contains("You have died."));
    assert!(game.play(Answer::PlayAgain).is_err() && game.play(game.hide(1)).is_err());
}

#[test]
fn explosions_are_equally_likely_whatever_was_chosen_or_came_before() {
    let mut pairs = [0; 16];
    for seed in 0..400 {
        let (mut game, mut last) = (dealt::<Hiding>(OneMode, seed), None);
        for _ in 0..50 {
            let today = explosion(&game, 1);
            assert!((2..=4).all(|place| explosion(&game, place) == today));
            if let Some(yesterday) = last.replace(today) {
                pairs[(yesterday * 4 + today - 5) as usize] += 1;
            }
            game.play(game.hide(today % 4 + 1)).unwrap();
        }
    }
    assert_even(&pairs);
}

#[test]
fn rarity_follows_a_curve_with_a_mean_of_three_days() {
    assert!(((1..200).map(hiding::chance_of_lasting).sum::<f64>() - 3.0).abs() < 1e-9);
    assert!(rarity(1).starts_with("75% of runs last 1 day or more."));
    assert!(rarity(16).starts_with("Only 1 run in 100 lasts 16 days or more."));
}
