use super::{GameHandle, Wording};
use crate::browser::{IN_BROWSER, clock};
use crate::rules::State;
use crate::ui::hooks::{Timer, use_visibility};
use leptos::prelude::*;

/// Runs a game's clock while it is in play, `is_shown` holds and the tab is visible.
pub fn use_stopwatch<G: Wording>(game: GameHandle<G>, is_shown: Signal<bool>) {
    let is_visible = RwSignal::new(IN_BROWSER && !document().hidden());
    use_visibility(move |now| is_visible.set(now));
    let is_running = Memo::new(move |_| game.state() == State::Playing && is_shown.get() && is_visible.get());

    Effect::new(move || {
        game.flush_clock();
        game.clock_since.set_value(is_running.get().then(clock::now));
    });
    // Each flush changes the session, which sets the timer for the next whole second.
    let tick = Timer::new();
    Effect::new(move || match is_running.get() {
        true => {
            let milliseconds = game.with_session(|session| session.head().milliseconds);
            tick.set(1001 - milliseconds % 1000, move || game.flush_clock());
        }
        false => tick.cancel(),
    });
    // The page has gone by now, so the last part of a second is saved without telling it.
    on_cleanup(move || {
        if let Some(passed) = game.lap() {
            game.session.write_untracked().pass_time(passed);
        }
    });
}
