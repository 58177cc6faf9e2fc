//! Keys, clicks and buttons, which all become an action through [`Player::act`].

use super::Seat;
use crate::browser::keys::{self, Key};
use crate::browser::{page, setting::Setting, sound};
use crate::rules::mowers::{Action, Chase, Style, words};
use crate::rules::{Game, State, Way};
use crate::ui::widgets::{Button, Pick, Text, Toggle, WAY_CLASSES, When, focus_square};
use leptos::prelude::*;

pub const MARKS: Setting = Setting("marks");
const DESCRIBE: Setting = Setting("describe");

/// The keys for [`Way::ALL`] on the number pad.
const NUMBER_PAD: &str = "789456123";
const STEP_LABELS: [&str; 9] =
    ["Northwest", "North", "Northeast", "West", "Wait", "East", "Southwest", "South", "Southeast"];
const STEP_KEYS: &str = "QWEASDZXC";

#[derive(Clone, Copy)]
pub struct Player {
    seat: Seat,
    /// Whether the arrows explore the squares, rather than move the mole.
    pub looking: RwSignal<bool>,
}

impl Player {
    pub fn new(seat: Seat) -> Self {
        let player = Self { seat, looking: RwSignal::new(false) };
        keys::on_key(move |key| player.key(key));
        player
    }

    pub fn act(self, action: Action) {
        let mowers = move || self.seat.game(|chase| chase.lawn().mowers().len());
        let before = mowers();
        if !self.seat.play_quietly(&action) {
            return;
        }
        self.seat.sound(match action {
            _ if mowers() == 0 => &sound::WIN,
            Action::Sinkhole | Action::Burrow(_) => &sound::RUMBLE,
            Action::Step(_) if mowers() < before => &sound::CRASH,
            _ => &sound::STEP,
        });
        if DESCRIBE.is_on() && mowers() > 0 && self.seat.state() == State::Playing {
            self.seat.detail.set(self.seat.game(|chase| words::summary(chase.lawn())));
        }
    }

    /// A click or tap steps towards the square, and on the mole waits.
    pub fn pick(self, pick: Pick) {
        self.act(Action::Step(self.seat.game(|chase| chase.lawn().mole().way_to(pick.square))));
    }

    fn burrow(self) {
        self.act(self.seat.game(Chase::burrow));
    }

    fn hint(self) {
        self.act(self.seat.game(Chase::hint));
    }

    fn wait_it_out(self) {
        let waits = self.seat.game(Chase::wait_it_out);
        match waits.split_last() {
            Some((&last, earlier)) if earlier.iter().all(|wait| self.seat.play_quietly(wait)) => {
                self.act(last)
            }
            None => self.seat.say("It isn't safe to wait here."),
            Some(_) => {}
        }
    }

    fn look_around(self) {
        let looking = !self.looking.get_untracked();
        self.looking.set(looking);
        if looking {
            let (mole, summary) = self.seat.game(|chase| (chase.lawn().mole(), words::summary(chase.lawn())));
            self.seat.say("The arrows now explore the lawn.");
            self.seat.detail.set(summary);
            focus_square("lawn", mole, true);
        } else {
            self.seat.say("The arrows now move the mole.");
        }
    }

    fn key(self, key: &Key) -> bool {
        // Keys go by their place, so the block keeps its shape on any layout.
        let place_in = |keys: &str, prefix| {
            let letter = key.code.strip_prefix(prefix).filter(|letter| letter.len() == 1)?;
            keys.bytes().position(|own| own == letter.as_bytes()[0]).map(|index| Way::ALL[index])
        };
        // With Num Lock off, the number pad's arrows explore too.
        if self.looking.get_untracked() && (key.arrow().is_some() || key.name == "Home" || key.name == "End")
        {
            return false;
        }
        let way = place_in(STEP_KEYS, "Key").or(place_in(NUMBER_PAD, "Numpad")).or(key.arrow());
        let action: &dyn Fn() = match (way, key.code.as_str()) {
            (Some(way), _) => &move || self.act(Action::Step(way)),
            _ if key.is_press()
                && is_between_lawns(self.seat)
                && page::find(":is(a,button,summary):focus").is_none() =>
            {
                &|| self.act(Action::NextLawn)
            }
            (_, "KeyK") => &|| self.act(Action::Sinkhole),
            (_, "KeyB") => &|| self.burrow(),
            (_, "KeyH") => &|| self.hint(),
            (_, "KeyL") => &|| self.look_around(),
            (_, "KeyU") if self.seat.game(Chase::style) == Style::Puzzle => &|| self.act(Action::Undo),
            // Space on the lawn would only scroll it out of sight.
            _ => {
                return key.name == " "
                    && !self.looking.get_untracked()
                    && page::find(".lawn :focus").is_some();
            }
        };
        if !key.is_repeat {
            action();
        }
        true
    }
}

fn is_between_lawns(seat: Seat) -> bool {
    seat.game(|chase| chase.is_cleared() && !chase.is_over())
}

#[component]
pub fn Controls(player: Player) -> impl IntoView {
    let seat = player.seat;
    let step = move |way: Way| {
        let index = way.index();
        view! {
            <Button
                label=STEP_LABELS[index]
                class=if way == Way::STAY { "wait" } else { WAY_CLASSES[index] }
                key=&STEP_KEYS[index..=index]
                on_press=move || player.act(Action::Step(way))
            />
        }
    };
    // A used trick stays pressable, so that it can say why it is refused.
    let class = move || {
        seat.game(|chase| {
            let spent = |has: bool, class| if has { "" } else { class };
            format!(
                "aids{}{}",
                spent(chase.has_sinkhole(), " no-sinkhole"),
                spent(chase.has_burrow(), " no-burrow")
            )
        })
    };
    let is_puzzle = seat.game(Chase::style) == Style::Puzzle;
    view! {
        <When test=move || is_between_lawns(seat)>
            <Button class="main next" label="Next lawn" key="Enter" on_press=move || player.act(Action::NextLawn) />
        </When>
        <When test=move || !is_between_lawns(seat)>
            <div class="controls">
                <div class="pad">{Way::ALL.into_iter().map(step).collect_view()}</div>
                <div class=class>
                    <When test=move || !is_puzzle>
                        <Button class="sinkhole" label="Sinkhole" key="K" on_press=move || player.act(Action::Sinkhole) />
                        <Button class="burrow" label="Burrow" key="B" on_press=move || player.burrow() />
                    </When>
                    <When test=move || is_puzzle>
                        <Undo player />
                    </When>
                    <Button label="Hint" key="H" on_press=move || player.hint() />
                    <Button label="Wait it out" on_press=move || player.wait_it_out() />
                </div>
            </div>
            <div class="row toggles">
                <Toggle label="Mark danger" setting=MARKS />
                <Button class="toggle" label="Look around" key="L" pressed=player.looking on_press=move || player.look_around() />
                <Toggle label="Describe" setting=DESCRIBE />
            </div>
            <Text class="detail" text=seat.detail />
        </When>
    }
}

#[component]
pub fn Undo(player: Player) -> impl IntoView {
    view! { <Button class="undo" label="Undo" key="U" on_press=move || player.act(Action::Undo) /> }
}
