use crate::{Device, restorable};
use recess::rules::hiding::Hiding;
use recess::session::Store;
use recess::session::archive::{self, Gained};

/// Imports twice, as the second time must change nothing.
fn import(from: &Device, into: &Device) -> Gained {
    let gained = archive::merge(&*from.store, &*into.store);
    let once = into.snapshot();
    assert_eq!((archive::merge(&*from.store, &*into.store), into.snapshot()), (Gained::default(), once));
    gained
}

#[test]
fn a_new_device_gets_everything_in_order() {
    let (old, new) = (Device::default(), Device::another());
    old.play::<Hiding>("", "1,1").new_game();
    old.play::<Hiding>("", &"1,2 ".repeat(2000));
    new.play::<Hiding>("", "");
    assert_eq!(import(&old, &new), Gained { saves: 2, results: 1 });
    assert_eq!(restorable(new.play::<Hiding>("", "")), restorable(old.play::<Hiding>("", "")));
}

#[test]
fn what_is_here_stays_in_front() {
    let (there, here) = (Device::default(), Device::another());
    there.play::<Hiding>("", "4,1 4,4");
    here.play::<Hiding>("", "1,1").new_game();
    here.play::<Hiding>("", "1,3");
    import(&there, &here);
    assert_eq!(restorable(here.play::<Hiding>("", "")), ["1,3", "1,1", "4,1 4,4"]);
    assert_eq!(here.stats::<Hiding>().played, 2);
}

#[test]
fn of_two_copies_of_a_game_the_further_is_kept_and_of_two_endings_both() {
    let (there, here) = (Device::default(), Device::another());
    there.play::<Hiding>("", "1,2");
    import(&there, &here);
    there.play::<Hiding>("", "1,3");
    assert_eq!(import(&here, &there), Gained::default());
    import(&there, &here);
    assert_eq!(restorable(here.play::<Hiding>("", "")), ["1,2 1,3"]);

    there.play::<Hiding>("", "2,1");
    here.play::<Hiding>("", "3,1");
    import(&there, &here);
    assert_eq!(restorable(here.play::<Hiding>("", "")), ["1,2 1,3 3,1", "1,2 1,3 2,1"]);
}

#[test]
fn an_unreadable_save_in_a_file_is_kept_aside_and_harms_nothing() {
    let (there, here) = (Device::default(), Device::default());
    let save = here.play::<Hiding>("", "1,2").save().clone();
    there.store.set(&save.key, "recess 7\nfrom the future");
    there.store.set("setting/theme", "dark");
    import(&there, &here);
    assert!(
        here.holds_text(&save.head())
            && here.holds_text("recess 7\nfrom the future")
            && !here.holds_text("dark")
    );
}

#[test]
fn a_result_here_outlasts_another_ending_of_the_same_game() {
    let (there, here) = (Device::default(), Device::another());
    there.play::<Hiding>("", "1,2");
    import(&there, &here);
    here.play::<Hiding>("", "1,1");
    there.play::<Hiding>("", "1,2 1,2 1,1");
    import(&there, &here);
    assert_eq!(here.stats::<Hiding>().scores, [1]);
}

#[test]
fn an_unplayed_game_in_progress_travels_but_displaces_no_played_one() {
    let (there, empty, busy) = (Device::default(), Device::another(), Device::another());
    let deal = there.play::<Hiding>("seed=unplayed", "").save().deal.clone();
    busy.play::<Hiding>("", "1,2");
    assert_eq!([import(&there, &empty).saves, import(&there, &busy).saves], [1, 0]);
    assert_eq!(empty.play::<Hiding>("", "").save().deal, deal);
}
