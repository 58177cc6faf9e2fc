//! The Hiding Game's page.

mod luck;
mod tables;
pub mod words;

use crate::browser::{clock, sound};
use crate::input::keys::{Binding, Key, shortcut};
use crate::rules::State;
use crate::rules::hiding::{Answer, Event, Hiding, InvalidChoice};
use crate::ui::hooks::use_keys;
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::play::{GamePage, Wording, extras, provide_game, use_game};
use crate::ui::widgets::Button;
use leptos::prelude::*;
use luck::Luck;
use tables::Tables;

lazy_view!(EXTRAS in extras = extras::<Hiding>);
lazy_view!(LUCK in extras = Luck);

/// For this many milliseconds after a death, only Y and N are answers. Any other key was meant
/// for the day that never came.
const SHOCK: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Hide(u32),
    Yes,
    No,
    Other,
}

const KEYS: &[Binding<Command>] = &[
    Binding::new(&[Key::Types('1')], Command::Hide(1)),
    Binding::new(&[Key::Types('2')], Command::Hide(2)),
    Binding::new(&[Key::Types('3')], Command::Hide(3)),
    Binding::new(&[Key::Types('4')], Command::Hide(4)),
    Binding::new(&[Key::Types('y')], Command::Yes),
    Binding::new(&[Key::Types('n')], Command::No),
    Binding::new(&[Key::Any], Command::Other),
];

const PLACE_CLASSES: [&str; 4] = ["place shed", "place barrel", "place hedge", "place haystack"];

#[component]
pub fn HidingPage() -> impl IntoView {
    let game = provide_game::<Hiding>();
    let died_at = StoredValue::new(f64::MIN);

    // Keys and buttons both answer through here.
    let answer = Callback::new(move |command: Command| {
        let answer = match (game.state(), command) {
            (State::Lost, Command::Yes) => Answer::PlayAgain,
            (State::Lost, Command::No) => Answer::Stop,
            (State::Lost, _) if clock::now() - died_at.get_value() < SHOCK => return,
            (State::Lost, _) => Answer::Stop,
            (_, Command::Hide(place)) => game.with(|hiding| hiding.hide(place)),
            _ => return game.say(game.with(|hiding| hiding.refusal(InvalidChoice)).unwrap_or_default()),
        };
        match game.play(answer) {
            Some(Event::Survived) => game.sound(&sound::CRASH),
            Some(Event::BeganAgain) => game.sound(&sound::STEP),
            Some(Event::Died) => {
                died_at.set_value(clock::now());
                game.sound(&sound::LOSS);
            }
            Some(Event::Stopped) | None => {}
        }
    });
    use_keys(KEYS, move |command, stroke| {
        let is_answer =
            game.state() != State::Stopped && stroke.character().is_some_and(char::is_alphanumeric);
        if is_answer {
            answer.run(command);
        }
        is_answer
    });

    view! {
        <GamePage game extras=EXTRAS>
            <div class="stage">
                <Garden answer />
                <div class="row answers">
                    <Show when=move || game.state() == State::Lost>
                        <Button
                            class="main"
                            label=words::YES
                            shortcut=shortcut(KEYS, Command::Yes)
                            is_next_step=true
                            on_press=move || answer.run(Command::Yes)
                        />
                        <Button
                            label=words::NO
                            shortcut=shortcut(KEYS, Command::No)
                            on_press=move || answer.run(Command::No)
                        />
                    </Show>
                </div>
            </div>
            <div class="panel">
                <Show when=move || game.state() != State::Playing>
                    <Later view=LUCK />
                </Show>
                <Tables />
            </div>
        </GamePage>
    }
}

/// The four hiding places.
#[component]
fn Garden(answer: Callback<Command>) -> impl IntoView {
    let game = use_game::<Hiding>();
    let disabled = Signal::derive(move || game.state() != State::Playing);
    let places = (1..).zip(words::PLACES).zip(PLACE_CLASSES).map(|((place, label), class)| {
        view! {
            <Button
                label
                class
                disabled
                shortcut=shortcut(KEYS, Command::Hide(place))
                is_next_step=true
                on_press=move || answer.run(Command::Hide(place))
            />
        }
    });
    // `odd` and `even` name two copies of one animation, so that it plays again each day.
    let class = game.memo(|hiding| match hiding.run().last() {
        Some(day) => {
            let beat = if hiding.run().len() % 2 == 1 { "odd" } else { "even" };
            format!("board garden {beat} hid-{} burst-{}", day.place, day.explosion)
        }
        None => "board garden".into(),
    });
    view! { <div class=class>{places.collect_view()}</div> }
}
