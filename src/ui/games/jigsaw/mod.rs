//! The 12-tile jigsaw's page.

mod controller;
pub(super) mod picture;
mod tiles;
pub mod words;

use crate::browser::sound;
use crate::input::keys::{Binding, Key};
use crate::rules::jigsaw::{Event, Jigsaw, Move};
use crate::rules::table::Table;
use crate::rules::{Game, State};
use crate::session::Session;
use crate::ui::context::Site;
use crate::ui::hooks::use_keys;
use crate::ui::lazy::lazy_view;
use crate::ui::play::{GamePage, extras, provide_game};
use crate::ui::widgets::{Alert, Button};
use crate::ui::words::{TRY_AGAIN, clock_face};
use controller::{Area, Controller};
use leptos::prelude::*;
use picture::{Loading, use_picture};
use tiles::Tiles;

lazy_view!(EXTRAS in extras = extras::<Jigsaw>);

/// The one command besides the grids' own.
#[derive(Clone, Copy, Debug, PartialEq)]
struct LetGo;

const KEYS: &[Binding<LetGo>] = &[Binding::new(&[Key::Named("Escape")], LetGo)];

#[component]
pub fn JigsawPage() -> impl IntoView {
    let game = provide_game::<Jigsaw>();
    let controller = Controller::new(game);
    provide_context(controller);
    use_keys(KEYS, move |LetGo, _| controller.let_go());

    let picture = game.memo(Jigsaw::picture);
    let (loading, retry) = use_picture(picture);
    let is_shown = Signal::derive(move || loading.get() == Loading::Done);
    let has_failed = move || loading.get() == Loading::Failed;
    // The stylesheet puts the picture on the tiles. It is given the name once the file is here,
    // as it would never ask again for a file that had failed.
    let name = move || is_shown.get().then(|| picture.get().name());

    let seconds = Memo::new(move |_| game.with_session(Session::seconds));
    let cannot_finish = Signal::derive(move || game.state() != State::Playing || has_failed());
    let play = move |turn: Move| match game.play(turn) {
        Some(Event::Solved) => game.sound(&sound::WIN),
        Some(Event::Unsolved) => game.sound(&sound::LOSS),
        Some(_) => game.sound(&sound::STEP),
        None => {}
    };
    let table = expect_context::<Site>().page(Table::ID, "");

    // The tray follows the grid, so that one Tab goes from one to the other.
    view! {
        <GamePage
            game
            extras=EXTRAS
            is_shown
            is_ready=Signal::derive(move || loading.get() != Loading::Waiting)
        >
            <div class="stage board" data-picture-name=name>
                <Tiles area=Area::Cells />
                <Show when=has_failed>
                    <div class="failure">
                        <Alert text=words::NO_PICTURE />
                        <Button class="main" label=TRY_AGAIN on_press=retry />
                    </div>
                </Show>
            </div>
            <div class="tiles" data-picture-name=name inert=has_failed>
                <Tiles area=Area::Tray />
            </div>
            <div class="finish">
                <Button
                    node_ref=controller.done
                    class="main done"
                    label=words::DONE
                    disabled=cannot_finish
                    on_press=move || play(Move::Done)
                />
            </div>
            <div class="retry">
                <Show when=move || game.state() == State::Lost>
                    <Button
                        class="main"
                        label=words::KEEP_TRYING
                        is_next_step=true
                        on_press=move || play(Move::KeepTrying)
                    />
                </Show>
            </div>
            <label class="clock">
                {words::TIME_TAKEN} <input readonly value=move || clock_face(seconds.get()) />
            </label>
            <a class="bigger" href=table target=Site::target(Table::ID)>
                {words::BIGGER}
            </a>
        </GamePage>
    }
}
