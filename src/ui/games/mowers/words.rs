//! All that Mole and Mowers says.

use super::keys::{Command, KEYS};
use super::looks::{self, LawnLook};
use crate::rules::mowers::campaign::{POINTS_FOR_PAR, POINTS_PER_MOWER, POINTS_PER_TRICK, POINTS_PER_TURN};
use crate::rules::mowers::review::Finding;
use crate::rules::mowers::{
    Action, Advice, Chase, Event, Lawn, Level, Mode, Par, Refusal, Report, Thing, Turn, WrongBoard,
    WrongValue,
};
use crate::rules::{Direction, Game, Square, State};
use crate::session::Save;
use crate::ui::play::{Glance, Wording};
use crate::ui::widgets::{Diagram, Illustration, KeyTable};
use crate::ui::words::{count, direction, direction_names, square};
use leptos::prelude::*;

pub const LAWN: &str = "The lawn";
pub const RIP: &str = "R.I.P.";
pub const ENDING: &str = "The garden is safe. Time for a party!";
pub const MARK_DANGER: &str = "Mark danger";
pub const DESCRIBE: &str = "Describe";
pub const TRY_AGAIN: &str = "Try again";
pub const STEP_BACK: &str = "Step back";
pub const STEP_FORWARD: &str = "Step forward";
pub const FIND_SLIP: &str = "Where did I slip?";
pub const WATCH_WIN: &str = "Watch the win";
pub const UNSAFE_TO_WAIT: &str = "It isn't safe to wait here.";

/// The campaign's lawns, in order.
const LAWN_NAMES: &str = "One Stone|Two's a Crash|The Gate|Stepping Stones|Four Pots|The Low Wall|Sundial|\
    Croquet|Windmill|The Orchard|Open Ground|The Avenue|Horseshoe|Far Corners|The Rockery|Fairy Ring|\
    The Long Border|Compass Rose|The Bowling Green|The Great Lawn";

/// How many mowers a spoken summary locates.
const NEAREST: usize = 3;

pub fn button(command: Command) -> &'static str {
    match command {
        Command::Step(direction) => direction_names(direction).0,
        Command::Sinkhole => "Sinkhole",
        Command::Burrow => "Burrow",
        Command::Hint => "Hint",
        Command::Undo => "Undo",
        Command::WaitItOut => "Wait it out",
        Command::LookAround => "Look around",
        Command::NextLawn => "Next lawn",
    }
}

fn describe(command: Command) -> String {
    match command {
        Command::Step(Direction::Stay) => "Wait".into(),
        Command::Step(way) => format!("Step {}", direction(way)),
        Command::Undo => "Undo, in a puzzle".into(),
        Command::NextLawn => "Next lawn, in the campaign".into(),
        _ => button(command).into(),
    }
}

pub fn looking(is_looking: bool) -> &'static str {
    if is_looking { "The arrows now explore the lawn." } else { "The arrows now move the mole." }
}

pub fn score(chase: &Chase, turn: usize, best: u32, is_aided: bool) -> String {
    let mut text = format!("Turn {turn} · Par {}", chase.par());
    if chase.mode() == Mode::Campaign {
        let (stage, stages) = chase.progress();
        text = format!("Lawn {}/{stages} · {text} · Score {}", stage + 1, chase.points());
    }
    if best > 0 && chase.mode() == Mode::Campaign {
        text += &format!(" · Best {best}");
    }
    text + if is_aided { " · With help" } else { "" }
}

pub fn label(look: &LawnLook, place: Square) -> String {
    let thing = look.thing.map_or("", |thing| match thing {
        Thing::Mole => "Mole, ",
        Thing::Mower => "Mower, ",
        Thing::Rock => "Rock, ",
    });
    let marks = [if look.is_fatal { "fatal, " } else { "" }, if look.is_hint { "hint, " } else { "" }];
    [thing, marks[0], marks[1], &square(place)].concat()
}

fn turns(number: usize) -> String {
    count(number, "turn", "turns")
}

/// Completes "You …".
fn deed(action: Option<Action>) -> String {
    match action {
        Some(Action::Step(Direction::Stay)) | None => "waited".into(),
        Some(Action::Step(way)) => format!("stepped {}", direction(way)),
        Some(Action::Burrow(to)) => format!("burrowed to {}", square(to)),
        Some(Action::Sinkhole) => "opened the sinkhole".into(),
    }
}

fn report(Report { action, wrecked, left, caught }: Report) -> String {
    let (did, mowers) = (deed(Some(action)), |number| count(number, "mower", "mowers"));
    match wrecked {
        _ if caught => format!("You {did}. A mower ran the mole down."),
        0 => format!("You {did}. {} left.", mowers(left)),
        _ => format!("You {did}. {} wrecked, {left} left.", mowers(wrecked)),
    }
}

pub fn replayed_turn(line: &[Turn], at: usize) -> String {
    let said = Report::on_last(&line[..=at]).map_or("The lawn as dealt.".into(), report);
    format!("Turn {at} of {}. {said}", line.len() - 1)
}

/// Where a lost game's win was thrown away, and what would have kept it.
pub fn finding(finding: &Finding, played: &[Turn]) -> String {
    match finding {
        Finding::Slip { slip, win } => format!(
            "It became hopeless on turn {slip}, when you {}. Had you {}, a win was {} away.",
            deed(played[*slip].action),
            deed(win[*slip].action),
            turns(win.len() - slip)
        ),
        Finding::NeverWinnable => "This lawn could never be won without a trick.".into(),
        Finding::Unknown => "This lawn has too many positions to find the slip.".into(),
    }
}

fn hint(chase: &Chase, advice: Advice) -> String {
    String::from(match advice {
        Advice::Go(Direction::Stay) => "Hint: wait.",
        Advice::Go(way) => return format!("Hint: step {}.", direction(way)),
        Advice::Hopeless if chase.tricks_left() > 0 => "No steps win from here. Only a trick can help.",
        Advice::Hopeless if !chase.mode().is_puzzle() => "No steps win from here, and both tricks are used.",
        Advice::Hopeless if chase.par() == Par::None => "No steps can win this lawn.",
        Advice::Hopeless => "No steps win from here. Undo to find a way.",
        Advice::Unknown => "This lawn has too many positions to work out a hint.",
    })
}

/// "2 north 1 east".
fn offset(from: Square, to: Square) -> String {
    let leg = |a: u8, b: u8, less, more| {
        (a != b)
            .then(|| format!("{} {}", u32::from(a.abs_diff(b)), direction(if b < a { less } else { more })))
    };
    let down = leg(from.row, to.row, Direction::North, Direction::South);
    let across = leg(from.col, to.col, Direction::West, Direction::East);
    down.into_iter().chain(across).collect::<Vec<_>>().join(" ")
}

/// The nearest mowers and the safe steps, for a player who can't see the lawn.
pub fn summary(lawn: &Lawn) -> String {
    let nearest: Vec<_> =
        lawn.nearest_mowers(NEAREST).into_iter().map(|mower| offset(lawn.mole(), mower)).collect();
    let safe: Vec<_> = lawn.safe_steps().map(direction).collect();
    let safe = match safe.len() {
        0 => "Safe: no step.".into(),
        steps if steps == Direction::all().count() => "Every move is safe.".into(),
        _ => format!("Safe: {}.", safe.join(", ")),
    };
    format!("Mole at {}. Nearest mowers: {}. {safe}", square(lawn.mole()), nearest.join(", "))
}

impl Wording for Chase {
    const NAME: &'static str = "Mole and Mowers";
    const SHORT_NAME: &'static str = "Mowers";
    const PITCH: &'static str = "Runaway mowers chase the mole. Lure them into rocks, and into each other.";

    fn message(&self, last: Option<Event>) -> String {
        if let Some(Event::Advised(advice)) = last {
            return hint(self, advice);
        }
        let ((stage, stages), taken, points) = (self.progress(), turns(self.turns_taken()), self.points());
        let number = stage + 1;
        let par = if let Par::Turns(par) = self.par() { format!(" Par is {par}.") } else { String::new() };
        match (self.state(), self.mode(), Report::on_last(self.turns())) {
            (State::Won, Mode::Campaign, _) => {
                format!("You win! All {stages} lawns are free of mowers. Final score: {points}.")
            }
            (State::Lost, Mode::Campaign, _) => {
                format!("A mower ran the mole down on lawn {number} of {stages}. Final score: {points}.")
            }
            (State::Won, ..) => format!("You win! Every mower is gone in {taken}.{par}"),
            _ if self.is_cleared() => format!("Lawn {number} cleared in {taken}.{par} Score: {points}."),
            (.., Some(last_turn)) => report(last_turn),
            (_, Mode::Campaign, None) => {
                let name = LAWN_NAMES.split('|').nth(stage).unwrap_or_default();
                format!("Lawn {number} of {stages}: {name}. Make every mower crash.")
            }
            (_, Mode::Puzzle(_), None) => {
                "A puzzle, with no tricks and free undo. Make every mower crash.".into()
            }
            (_, Mode::Standard, None) => {
                "Mowers chase the mole. Step so that they hit rocks or each other.".into()
            }
        }
    }

    fn refusal(&self, refusal: Refusal) -> Option<String> {
        Some(String::from(match refusal {
            Refusal::Dead | Refusal::Cleared | Refusal::NoNextLawn => return None,
            _ if !self.is_in_play() => return None,
            Refusal::OffTheLawn => "The hedge is in the way: the mole can't leave the lawn.",
            Refusal::Rock => "A rock is in the way.",
            Refusal::Mower => "A mower is in the way.",
            Refusal::SinkholeUsed => "The sinkhole has been used.",
            Refusal::BurrowUsed => "The burrow has been used.",
            Refusal::NoEmptySquare => "There is no empty square to burrow to.",
            Refusal::NoTricks => "Puzzles have no tricks.",
            Refusal::Fatal if self.tricks_left() == 0 => "A mower would catch you there. Take a safe move.",
            Refusal::Fatal if self.lawn().safe_steps().next().is_none() => {
                "A mower would catch you there. Use a trick."
            }
            Refusal::Fatal => "A mower would catch you there. Take a safe move or use a trick.",
            Refusal::NoUndo => "Only puzzles have undo.",
            Refusal::NothingToUndo => "There is no move to undo.",
        }))
    }

    fn wrong_value(wrong: WrongValue) -> String {
        let fault = match wrong {
            WrongValue::Mode => return "mode takes standard, puzzle or campaign.".into(),
            WrongValue::Level => return "level takes easy, medium or hard.".into(),
            WrongValue::Board(WrongBoard::UnknownCharacter) => "This one has another character.",
            WrongValue::Board(WrongBoard::UnevenRows) => "This one has rows of different lengths.",
            WrongValue::Board(WrongBoard::Size) => "This one is too small or too large.",
            WrongValue::Board(WrongBoard::NoMole) => "This one has no P.",
            WrongValue::Board(WrongBoard::SeveralMoles) => "This one has more than one P.",
            WrongValue::Board(WrongBoard::NoMower) => "This one has no M.",
        };
        format!(
            "board takes rows joined by -, 3 to 40 squares a side, with . for an empty square, \
             exactly one P, at least one M, and R for a rock. {fault}"
        )
    }

    fn mode_name(mode: Mode) -> Option<String> {
        Some(String::from(match mode {
            Mode::Standard => "Standard",
            Mode::Puzzle(Level::Easy) => "Easy",
            Mode::Puzzle(Level::Medium) => "Medium",
            Mode::Puzzle(Level::Hard) => "Hard",
            Mode::Campaign => "Campaign",
        }))
    }

    fn glance(save: &Save) -> Option<Glance> {
        let chase = save.replay::<Self>(drop)?;
        let ((stage, stages), taken) = (chase.progress(), turns(chase.turns_taken()));
        let progress = match chase.state() {
            State::Won if stages > 1 => format!("Won with {} points", chase.points()),
            State::Won => format!("Won in {taken}"),
            State::Playing if stages > 1 => format!("Lawn {} of {stages}", stage + 1),
            State::Playing => {
                format!("{taken}, {} left", count(chase.lawn().mowers().len(), "mower", "mowers"))
            }
            _ if stages > 1 => format!("Lost on lawn {} of {stages}", stage + 1),
            _ => format!("Lost after {taken}"),
        };
        Some(Glance { progress, thumbnail: super::looks::thumbnail(chase.lawn()) })
    }

    fn help() -> AnyView {
        let captions = [
            "Three mowers head for the mole.",
            "It waits. Two meet, and leave a rock.",
            "It waits again. The third hits that rock.",
        ];
        let crash = looks::crash()
            .into_iter()
            .zip(captions)
            .map(|(board, caption)| view! { <Diagram class="lawn" board caption /> });
        let scoring = format!(
            "You score {POINTS_PER_MOWER} a mower and {POINTS_PER_TRICK} an unused trick, and {POINTS_FOR_PAR} a lawn, \
             less {POINTS_PER_TURN} for each turn over par."
        );
        view! {
            <Illustration file="card-mowers.svg" alt="Mowers close in on the mole, and two of them crash." />
            <p>
                "Each turn the mole steps one square in any direction, or waits. Then every mower steps one square straight at it. Wreck them all to win."
            </p>
            <ul>
                <li>"A mower that drives into a rock is wrecked."</li>
                <li>"Mowers that meet are wrecked, and leave a rock."</li>
                <li>"End your move beside a mower and it runs you down, before any crash."</li>
            </ul>
            <div class="diagrams">{crash.collect_view()}</div>
            <p>
                "A click or tap on the lawn takes one step towards it, and on the mole waits. The arrow buttons and the keys do the same."
            </p>
            <h2>"Two tricks, once each"</h2>
            <p>
                "Sinkhole swallows every mower and rock within 3 squares. Burrow brings you up on a random empty square, perhaps beside a mower."
            </p>
            <h2>"Every lawn can be won"</h2>
            <p>
                "Each lawn that is dealt can be won with no trick, and its par is the fewest turns that do it. After a loss you can step through the game, see where it became hopeless, and watch the win that was there. Seeing either counts as help when you try again."
            </p>
            <ul>
                <li>"Hint marks a move on a shortest win. A game with a hint or an undo sets no best."</li>
                <li>"Mark danger crosses out the fatal squares round the mole."</li>
                <li>"Wait it out waits for as long as that is safe."</li>
                <li>
                    "Look around lets the arrows explore the squares. Describe adds the nearest mowers and the safe steps to each turn's message."
                </li>
            </ul>
            <h2>"Puzzles"</h2>
            <p>
                "Easy, Medium and Hard are puzzles, with no tricks and free undo. Always taking the safe move that wrecks most mowers wins an easy puzzle, may win a medium one, and loses a hard one."
            </p>
            <h2>"Campaign"</h2>
            <p>
                "Twenty lawns that grow harder, with both tricks on each. A fatal step is refused while you have a safe move or a trick, but a burrow can still come up beside a mower. After a loss, Try again starts from the first lawn."
            </p>
            <p>{scoring}</p>
            <h2>"Your own lawn"</h2>
            <p>
                "Add " <code>"?board=M...M-.....-.....-..P..-....."</code>
                " to the game's address: rows from the top, with P for the mole, M for a mower and R for a rock, 3 to 40 squares a side. The records count such lawns apart, as “Own board”."
            </p>
            <KeyTable bindings=KEYS.to_vec() describe />
            <p>
                "The nine letters for steps go by their place, so the block has the same shape on any keyboard. The other letters go by what the key types."
            </p>
        }
        .into_any()
    }
}
