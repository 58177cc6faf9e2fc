use super::{Controller, words};
use crate::rules::mowers::Chase;
use crate::ui::play::use_game;
use crate::ui::widgets::Text;
use leptos::prelude::*;

/// Tells where the mowers are and which steps are safe: after each turn while Describe is on, and
/// once when the player starts to look around.
#[component]
pub fn Describer() -> impl IntoView {
    let (game, controller) = (use_game::<Chase>(), expect_context::<Controller>());
    let describe_if = move |is_wanted: bool| {
        if is_wanted && game.with_untracked(Chase::is_in_play) {
            game.detail.set(game.with_untracked(|chase| words::summary(chase.lawn())));
        }
    };
    let after_a_turn = move |_: &_, _: Option<&_>, _| describe_if(controller.describes.get_untracked());
    Effect::watch(move || game.position.get(), after_a_turn, false);
    Effect::new(move || describe_if(controller.is_looking.get()));
    view! { <Text class="detail" text=game.detail /> }
}
