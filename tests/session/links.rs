use crate::{Device, kinds, request};
use recess::rules::{mowers::Chase, table::Table, truffle::Hunt};
use recess::session::{Day, Kind};

#[test]
fn a_board_wins_over_a_daily_and_a_daily_over_a_seed() {
    let origin = |query| request(Kind::of::<Chase>(), query).0.origin.map(|origin| origin.name);
    assert_eq!(origin("seed=a&daily=2027-01-01&board=p.m-...-...").unwrap(), "board");
    assert_eq!(origin("seed=a&daily=2027-01-01&utm_source=x").unwrap(), "daily");
    assert_eq!(origin("seed=+&utm_source=x"), None);
}

#[test]
fn a_wrong_value_is_named_and_asks_for_no_deal() {
    let long = format!("seed={}", "é".repeat(201));
    let (chase, hunt, table) = (Kind::of::<Chase>(), Kind::of::<Hunt>(), Kind::of::<Table>());
    let wrongs = [
        (hunt, "size=9&seed=a", "size takes"),
        (hunt, long.as_str(), "seed takes"),
        (hunt, "daily=2027-01-03", "daily takes"),
        (hunt, "daily=2026-02-30", "daily takes"),
        (chase, "mode=fast", "mode takes"),
        (chase, "level=9", "level takes"),
        (chase, "board=P", "board takes"),
        (table, "pieces=5", "pieces takes"),
        (table, "pieces=50&daily=soon", "daily takes"),
    ];
    for (kind, query, names) in wrongs {
        let (request, wrong) = request(kind, query);
        assert!(wrong.unwrap().contains(names) && request == Default::default(), "{query}");
    }
    assert_eq!(request(hunt, &long[..long.len() - 2]).1, None);
}

#[test]
fn a_query_deals_the_same_on_any_device_and_no_query_deals_afresh() {
    for kind in kinds() {
        let deals = |query| {
            [Device::default(), Device::another()]
                .map(|device| device.open_kind(kind, query).save().deal.clone())
        };
        let ([a, b], [c, d]) = (deals("seed=a"), deals(""));
        assert!(a == b && c != d);
    }
}

#[test]
fn dates_follow_each_other_across_months_and_leap_days() {
    let next = |date| Day(Day::read(date).unwrap().0 + 1).to_string();
    assert_eq!(
        ["2026-12-31", "2028-02-28", "2027-02-28"].map(next),
        ["2027-01-01", "2028-02-29", "2027-03-01"]
    );
}

#[test]
fn a_shared_result_says_nothing_of_the_deal() {
    let session = Device::default().play::<Chase>("board=P.RM-....-....", "s");
    assert_eq!(session.boast(), "Recess: Mole and Mowers, Standard. I won in 1 turn. Your turn:");
}
