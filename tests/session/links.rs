use crate::{Device, each_game, request, with_address};
use recess::rules::mowers::{Chase, WrongBoard, WrongValue};
use recess::rules::table::{Table, WrongCount};
use recess::rules::truffle::{Hunt, WrongSize};
use recess::rules::{self, Game};
use recess::session::{Date, Request, WrongParam};
use recess::ui::play::{Wording, shareable};
use recess::ui::words::share_text;

#[test]
fn a_board_wins_over_a_daily_and_a_daily_over_a_seed() {
    let source = |query| request::<Chase>(query).source.map(|source| source.param().0);
    assert_eq!(source("seed=a&daily=2027-01-01&board=p.m-...-..."), Some("board"));
    assert_eq!(source("seed=a&daily=2027-01-01&utm_source=x"), Some("daily"));
    assert_eq!(source("seed=+&utm_source=x"), None);
}

/// What is wrong with a query. It must then ask for no other game than the one in progress.
fn wrong<G: Game>(query: &str) -> Option<WrongParam<rules::WrongValue<G>>> {
    let wrong = with_address(query, |address| Request::read::<G>(address).err())?;
    assert!(request::<G>(query) == Request::in_progress::<G>(Default::default()), "{query}");
    Some(wrong)
}

#[test]
fn a_wrong_value_is_named_and_asks_for_no_deal() {
    let (long, latest) = (format!("seed={}", "é".repeat(201)), crate::today());
    assert_eq!(wrong::<Hunt>("size=9&seed=a"), Some(WrongParam::Own(WrongSize)));
    assert_eq!(wrong::<Hunt>(&long), Some(WrongParam::Seed));
    assert_eq!(wrong::<Hunt>(&long[..long.len() - 2]), None);
    assert_eq!(wrong::<Hunt>("daily=2027-01-03"), Some(WrongParam::Daily { latest }));
    assert_eq!(wrong::<Hunt>("daily=2026-02-30"), Some(WrongParam::Daily { latest }));
    assert_eq!(wrong::<Chase>("mode=fast"), Some(WrongParam::Own(WrongValue::Mode)));
    assert_eq!(wrong::<Chase>("level=9"), Some(WrongParam::Own(WrongValue::Level)));
    assert_eq!(wrong::<Chase>("board=P"), Some(WrongParam::Own(WrongValue::Board(WrongBoard::Size))));
    assert_eq!(wrong::<Table>("pieces=5"), Some(WrongParam::Own(WrongCount)));
    assert_eq!(wrong::<Table>("pieces=50&daily=soon"), Some(WrongParam::Daily { latest }));
}

#[test]
fn a_query_deals_the_same_on_any_device_and_no_query_deals_afresh() {
    fn is_same<G: Game>(query: &str) -> bool {
        let [a, b] = [Device::default(), Device::another()]
            .map(|device| device.play::<G>(query, "").head().deal.clone());
        a == b
    }
    assert_eq!((each_game!(is_same("seed=a")), each_game!(is_same(""))), ([true; 5], [false; 5]));
}

#[test]
fn dates_follow_each_other_across_months_and_leap_days() {
    let next = |date: &str| Date(date.parse::<Date>().unwrap().0 + 1).to_string();
    assert_eq!(
        ["2026-12-31", "2028-02-28", "2027-02-28"].map(next),
        ["2027-01-01", "2028-02-29", "2027-03-01"]
    );
}

fn shared<G: Wording>(session: &recess::session::Session<G>) -> String {
    share_text(&shareable(session))
}

#[test]
fn a_shared_result_says_nothing_of_the_deal() {
    let session = Device::default().play::<Chase>("board=P.RM-....-....", "s");
    assert_eq!(shared(&session), "Recess: Mole and Mowers, Own board. I won in 1 turn. Your turn:");
}

#[test]
fn a_shared_table_has_the_pieces_that_it_says() {
    let session = Device::default().play::<Table>("pieces=50", "");
    assert_eq!(session.game().spread().cut.pieces(), 48);
    assert_eq!(shared(&session), "Recess: Jigsaw Table, 48 pieces. Play the same game:");
}

#[test]
fn a_finished_own_board_gives_way_to_a_standard_lawn() {
    let (device, link) = (Device::default(), "board=M...M-.....-.....-..P..-.....");
    let rows = |query, moves| device.play::<Chase>(query, moves).game().lawn().rows();
    assert_eq!([rows(link, "s"), rows("", "s"), rows("", ""), rows(link, "")], [5, 5, 15, 5]);
}

#[test]
fn a_win_at_another_try_is_shared_as_one_and_with_help_if_the_answer_was_shown() {
    for (is_shown, how) in [(false, "having tried it before"), (true, "with help, having tried it before")] {
        let device = Device::default();
        let link = "board=M...M-.....-.....-..P..-.....";
        let mut lost = device.play::<Chase>(link, "w s");
        if is_shown {
            lost.reveal_answer();
        }
        // A reload before the second try forgets nothing.
        device.play::<Chase>(link, "").try_again();
        let won = device.play::<Chase>(link, "s s");
        assert_eq!(
            shared(&won),
            format!("Recess: Mole and Mowers, Own board. I won in 2 turns, {how}. Your turn:")
        );
    }
}
