//! What version 0.1.0 stored and exported.

use crate::{Device, each_game, message};
use recess::rules::{fingerprint, hiding::Hiding, mowers::Chase, table::Table};
use recess::session::archive::{Archive, Damaged};
use recess::session::{DealSource, Entry, format1};
use recess::ui::play::Wording;

fn read(entries: &[Entry]) -> Archive {
    format1::read(entries, &|_| true)
}

fn upgraded(entries: &[Entry]) -> Device {
    let (device, archive) = (Device::another(), read(entries).into_own(0));
    device.run(|store| archive.keep_damaged_in(store));
    device.import(&archive);
    device
}

/// A save with its pages.
fn save(shelf: &str, [id, rank]: [u32; 2], source: &DealSource, deal: &str, moves: &str) -> Vec<Entry> {
    let (key, pages, (name, value)) = (format!("save/{shelf}/{id}"), moves.len() / 4096, source.param());
    let body = format!(
        "recess 1\ngame {id},{rank},{},5000,0,{pages}\nmode \nlink {name} {value}\ndeal {deal}\nmoves {}\n",
        source.fingerprint(),
        &moves[pages * 4096..]
    );
    let page = |page: usize| (format!("{key}#{page}"), moves[page * 4096..][..4096].to_string());
    (0..pages).map(page).chain([(key.clone(), format!("{body}check {}", fingerprint(&body)))]).collect()
}

fn hiding(id: u32, rank: u32, moves: &str) -> Vec<Entry> {
    save("hiding/", [id, rank], &DealSource::fresh(id), "7", moves)
}

/// The fixture is never regenerated: it is what players of version 1 have.
#[test]
fn a_save_of_each_game_opens() {
    let fixture: serde_json::Value = serde_json::from_str(include_str!("../fixtures/export-1.json")).unwrap();
    let sections =
        ["local", "database"].into_iter().flat_map(|section| fixture[section].as_object().unwrap());
    let device = upgraded(
        &sections.map(|(key, text)| (key.clone(), text.as_str().unwrap().into())).collect::<Vec<_>>(),
    );
    fn opened<G: Wording>(device: &Device) -> String {
        message(&device.play::<G>("", ""))
    }
    assert_eq!(each_game!(opened(&device)).join("\n") + "\n", include_str!("../fixtures/export-1.txt"));
    assert_eq!((device.stats::<Hiding>().best, device.stats::<Hiding>().played), (Some(2), 1));
}

#[test]
fn ranks_become_the_front_and_pages_the_past() {
    let long = "1,2 ".repeat(3000);
    let device = upgraded(&[hiding(1, 5, "1,3 "), hiding(2, 9, &long), hiding(3, 7, "1,4 ")].concat());
    let session = device.play::<Hiding>("", "");
    assert_eq!((session.game().run().len(), session.seconds()), (3000, 5));
    assert_eq!((device.restore(&session).head().moves.as_str(), device.kept().len()), ("1,4 ", 3));
}

#[test]
fn a_long_table_is_replayed_once_and_is_still_known_to_be_the_same_game() {
    let table =
        |tidies| save("table/", [1, 1], &DealSource::fresh(1), "meadow 4,3,4,3,7", &"t ".repeat(tidies));
    let device = upgraded(&table(400));
    device.play::<Table>("", "");
    assert_eq!(device.play::<Table>("", "").save().moves().count(), 0);
    assert_eq!([399, 400, 401].map(|tidies| device.import(&read(&table(tidies))).advanced), [0, 0, 1]);
    assert_eq!(device.kept().len(), 1);
}

#[test]
fn a_write_that_was_under_way_is_finished() {
    let [(key, later)] = hiding(1, 5, "1,2 1,3 ").try_into().unwrap();
    let device =
        upgraded(&[hiding(1, 5, "1,2 "), vec![(format!("journal/{key}"), format!("1,2\n{later}"))]].concat());
    assert_eq!(device.kept(), ["1,2 1,3"]);
}

#[test]
fn the_order_of_results_tells_which_were_repeats() {
    let device = upgraded(&[("results/hiding//3".into(), "9,1,3,0,0,1,2,0,8\n4,1,3,0,0,1,7,0,30".into())]);
    assert_eq!((device.stats::<Hiding>().played, device.stats::<Hiding>().best), (2, Some(2)));
}

#[test]
fn a_board_that_was_recorded_as_standard_is_counted_apart_and_once() {
    let source = DealSource::Board("P.RM-....-....".into());
    let result = (
        format!("results/mowers//{}", source.fingerprint() % 16),
        format!("1,0,{},0,1,1,1,0,2", source.fingerprint()),
    );
    let device =
        upgraded(&[save("mowers/", [1, 1], &source, "7 1:P.RM-....-....", "s "), vec![result]].concat());
    assert!(device.play::<Chase>("board=P.RM-....-....", "").head().is_played());
    assert_eq!((device.stats::<Chase>().won, device.stats_of::<Chase>("board").won), (0, 1));
}

#[test]
fn what_is_damaged_is_named_and_kept_until_a_good_copy_comes() {
    let good = hiding(1, 5, "1,2 ");
    let (key, text) = (good[0].0.clone(), good[0].1.replace("1,2 ", "1,3 "));
    for key in [format!("aside/77/{key}"), key] {
        let device = upgraded(&[(key, text.clone())]);
        assert!(device.holds_text(&text) && device.export().damaged() == [Damaged::Save("hiding".into())]);
        assert_eq!(device.import(&read(&good)).mended, 1);
        assert!(device.export().damaged().is_empty() && device.kept() == ["1,2"]);
    }
}

#[test]
fn a_later_pass_over_the_results_alone_files_them_as_the_first_did() {
    let source = DealSource::Board("P.RM-....-....".into());
    let result = ("results/mowers//0".into(), format!("1,0,{},0,1,1,1,0,2", source.fingerprint()));
    let entries = [save("mowers/", [1, 1], &source, "7 1:P.RM-....-....", "s "), vec![result]].concat();
    let again = format1::read(&entries, &|(key, _)| key.starts_with("results/"));
    assert_eq!(upgraded(&entries).import(&again).results, 0);
}
