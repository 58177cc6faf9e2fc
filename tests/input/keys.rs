use recess::input::keys::{Binding, Keystroke, binding_for, shortcut};
use recess::rules::Direction;
use recess::ui::games::{mowers, table};

/// The places of the three rows of letters, and what each layout types there.
const PLACES: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";
const LAYOUTS: [&str; 5] = [
    "qwertyuiopasdfghjklzxcvbnm",
    "azertyuiopqsdfghjklwxcvbn,",
    "',.pyfgcrlaoeuidhtn;qjkxbm",
    "йцукенгшщзфывапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
];

fn command<C: Copy>(keys: &[Binding<C>], typed: char, place: char) -> Option<C> {
    binding_for(keys, &Keystroke::new(&typed.to_string(), &format!("Key{place}")))
        .map(|binding| binding.command)
}

#[test]
fn the_block_of_nine_keeps_its_shape_on_every_layout() {
    for layout in LAYOUTS {
        for (place, direction) in "QWEASDZXC".chars().zip(Direction::all()) {
            let typed = layout.chars().nth(PLACES.find(place).unwrap()).unwrap();
            assert_eq!(
                command(mowers::keys::KEYS, typed, place),
                Some(mowers::keys::Command::Step(direction))
            );
        }
    }
}

#[test]
fn other_letters_go_by_what_is_typed_or_with_no_latin_letters_by_place() {
    for layout in LAYOUTS {
        for (typed, place) in layout.chars().zip(PLACES.chars()) {
            let letter = if typed.is_ascii() { typed } else { place.to_ascii_lowercase() };
            for typed in [typed, typed.to_uppercase().next().unwrap()] {
                let is_sinkhole =
                    command(mowers::keys::KEYS, typed, place) == Some(mowers::keys::Command::Sinkhole);
                let is_picture =
                    command(table::keys::KEYS, typed, place) == Some(table::keys::Command::Picture);
                assert_eq!((is_sinkhole, is_picture), (letter == 'k', letter == 'p'), "{typed} at {place}");
            }
        }
    }
}

#[test]
fn an_accented_latin_letter_is_itself_and_a_named_key_types_nothing() {
    let character = |key, code| Keystroke::new(key, code).character();
    assert_eq!(
        [character("ğ", "KeyK"), character("٣", "Digit3"), character("لا", "KeyB")],
        ['ğ', '3', 'b'].map(Some)
    );
    assert_eq!([character("Enter", "Enter"), character("Dead", "KeyK"), character(" ", "Space")], [None; 3]);
}

#[test]
fn a_button_shows_its_commands_first_key() {
    use mowers::keys::{Command::*, KEYS};
    let shown = [Step(Direction::North), Burrow, NextLawn, WaitItOut].map(|command| shortcut(KEYS, command));
    assert_eq!(shown, [Some("W".into()), Some("B".into()), Some("Enter".into()), None]);
}
