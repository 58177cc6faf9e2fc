//! The widgets and the arcade, mounted in a real browser by `wasm-pack test`.
#![cfg(target_arch = "wasm32")]

use gloo_timers::future::TimeoutFuture;
use kurbo::Vec2;
use leptos::prelude::*;
use recess::browser::{local::Local, store::Store};
use recess::rules::{Measure, Square};
use recess::ui::app::Arcade;
use recess::ui::context::{self, PageStatus, Site};
use recess::ui::lazy::{Later, LazyView, Part};
use recess::ui::widgets::grid::{Board, Grid, Look, Pick, SquareDrag};
use recess::ui::widgets::{Alert, Chart, DataTable, Tile};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit, PointerEvent, PointerEventInit};

wasm_bindgen_test_configure!(run_in_browser);

/// Mounts a view until the result is dropped.
async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> impl Sized {
    let handle = leptos::mount::mount_to(document().body().unwrap(), || {
        context::provide_all(
            Site { base: "/".into(), art: "/art/".into(), index: String::new() },
            Store::new(Local::new("/")),
            None,
        );
        view()
    });
    settle().await;
    handle
}

/// Lets effects run.
async fn settle() {
    TimeoutFuture::new(0).await;
}

/// A game's page waits for the store.
async fn until_ready(game: &str) {
    while count(&format!("[data-ready] [data-game={game}]")) == 0 {
        settle().await;
    }
}

fn find(selector: &str) -> HtmlElement {
    document()
        .query_selector(selector)
        .unwrap()
        .unwrap_or_else(|| panic!("nothing matches {selector}"))
        .unchecked_into()
}

fn count(selector: &str) -> u32 {
    document().query_selector_all(selector).unwrap().length()
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

async fn press(key: &str) {
    let init = KeyboardEventInit::new();
    init.set_key(key);
    init.set_code(key);
    init.set_cancelable(true);
    init.set_bubbles(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    document().active_element().unwrap().dispatch_event(&event).unwrap();
    settle().await;
}

/// Sends a mouse event to the middle of an element, or so many pixels to the right of it.
async fn point(name: &str, at: &Element, right: i32) {
    let (init, rect) = (PointerEventInit::new(), at.get_bounding_client_rect());
    init.set_bubbles(true);
    init.set_is_primary(true);
    init.set_pointer_type("mouse");
    init.set_buttons(1);
    init.set_client_x((rect.left() + rect.width() / 2.0) as i32 + right);
    init.set_client_y((rect.top() + rect.height() / 2.0) as i32);
    // To the body, as a grid must go by where a pointer is and not by its target.
    document()
        .body()
        .unwrap()
        .dispatch_event(&PointerEvent::new_with_event_init_dict(name, &init).unwrap())
        .unwrap();
    settle().await;
}

#[derive(Clone, Copy, PartialEq)]
struct HasMole(bool);

impl Look for HasMole {
    fn class(&self) -> String {
        String::new()
    }

    fn label(&self, square: Square) -> String {
        square.to_string()
    }

    fn holds(&self) -> Option<&'static str> {
        self.0.then_some("mole")
    }
}

fn bare(rows: u8, cols: u8) -> Memo<Board<HasMole>> {
    Memo::new(move |_| Board::new(rows, cols, |_| HasMole(false)))
}

#[wasm_bindgen_test]
async fn a_grid_follows_its_looks_and_its_size() {
    let (mole, rows) = (RwSignal::new(Square::new(0, 0)), RwSignal::new(2));
    let _grid = mount(move || {
        let board = Memo::new(move |_| Board::new(rows.get(), 3, |square| HasMole(square == mole.get())));
        view! { <Grid class="test" label="Test" board on_pick=Callback::new(|_| ()) /> }
    })
    .await;
    assert_eq!((count("[role=gridcell]"), count("[data-holds=mole][data-row='1'][data-col='1']")), (6, 1));
    mole.set(Square::new(1, 2));
    settle().await;
    assert_eq!((count("[data-holds]"), count("[data-holds=mole][data-row='2'][data-col='3']")), (1, 1));
    rows.set(3);
    mole.set(Square::new(0, 0));
    settle().await;
    assert_eq!(
        (count("[role=gridcell]"), count("[data-holds]"), count("[data-holds][data-row='1']")),
        (9, 1, 1)
    );
}

#[wasm_bindgen_test]
async fn a_grid_is_one_tab_stop_and_picks_alike_by_key_and_by_a_screen_readers_click() {
    let picks = RwSignal::new(Vec::new());
    let on_pick = Callback::new(move |pick: Pick| picks.write().push(pick.square));
    let grid = mount(move || view! { <Grid class="test" label="Test" board=bare(2, 3) on_pick /> }).await;
    for key in ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "End", "ArrowLeft", "Enter"] {
        press(key).await;
    }
    find("[data-row='2'][data-col='2']").click();
    assert_eq!((picks.get_untracked(), count("[role=grid] [tabindex]")), (vec![Square::new(1, 1); 2], 1));
    drop(grid);
    press("Enter").await;
    assert_eq!(picks.get_untracked().len(), 2);
}

#[wasm_bindgen_test]
async fn a_table_has_headings_over_its_rows() {
    let _table = mount(|| {
        view! {
            <DataTable label="Test".into() headings=&["One", "Two"]>
                <tr>
                    <td colspan="2">"<b>Both</b>"</td>
                </tr>
            </DataTable>
        }
    })
    .await;
    assert_eq!((count("thead th"), text("tbody td[colspan='2']").as_str()), (2, "<b>Both</b>"));
}

#[wasm_bindgen_test]
async fn a_tile_follows_a_drag_but_not_a_tap() {
    let (dragged, picks, drops) = (RwSignal::new(None), RwSignal::new(0), RwSignal::new(0));
    let on_drag = Callback::new(move |drag| match drag {
        SquareDrag::Moved(_, by) => dragged.set(Some::<Vec2>(by)),
        _ => {
            dragged.set(None);
            *drops.write() += 1;
        }
    });
    let _grid = mount(move || {
        let contents = Callback::new(move |_| {
            view! {
                "Tile"
                <Tile piece=6 cell=None dragged />
            }
            .into_any()
        });
        let on_pick = Callback::new(move |_| *picks.write() += 1);
        view! { <Grid class="test" label="Test" board=bare(1, 1) on_pick on_drag contents /> }
    })
    .await;
    let (square, tile) = (find("[role=gridcell]"), find("[data-piece='7']"));
    square.scroll_into_view();
    let moved = || HtmlElement::style(&tile).get_property_value("transform").unwrap();
    for (right, transform, dropped) in [(2, "", 0), (5000, "translate(5000px, 0px)", 1)] {
        point("pointerdown", &square, 0).await;
        point("pointermove", &square, right).await;
        assert_eq!(moved(), transform);
        point("pointerup", &square, right).await;
        assert_eq!((moved(), picks.get_untracked(), drops.get_untracked()), (String::new(), 1, dropped));
    }
}

#[wasm_bindgen_test]
async fn a_part_waits_for_the_page_and_can_be_tried_again_if_it_fails_to_load() {
    thread_local!(static TRIES: Cell<u32> = const { Cell::new(0) });
    let second_time_lucky = LazyView(|| {
        let part = Part { prepare: None, component: || view! { <p id="loaded"></p> }.into_any() };
        Box::pin(async move { (TRIES.replace(TRIES.get() + 1) > 0).then_some(part) })
    });
    let is_ready = StoredValue::new(None);
    let _part = mount(move || {
        is_ready.set_value(Some(expect_context::<PageStatus>().is_ready));
        view! { <Later view=second_time_lucky /> }
    })
    .await;
    assert_eq!(TRIES.get(), 0);
    is_ready.get_value().unwrap().set(true);
    settle().await;
    assert_eq!((count("#loaded"), count("[role=alert]")), (0, 1));
    find(".not-loaded button").click();
    settle().await;
    assert_eq!((count("#loaded"), count("[role=alert]")), (1, 0));
}

#[wasm_bindgen_test]
async fn a_chart_says_in_words_what_it_draws() {
    let _chart = mount(|| view! { <Chart scores=vec![2, 4, 4] measure=Measure::Tries /> }).await;
    assert_eq!([text(".chart li"), text(".chart li:nth-child(3)")], ["2 tries: 1 game", "4 tries: 2 games"]);
}

#[wasm_bindgen_test]
async fn an_alert_is_there_only_with_something_to_say() {
    let wrong = RwSignal::new(String::new());
    let _alert = mount(move || view! { <Alert text=wrong /> }).await;
    assert_eq!(count("[role=alert]"), 0);
    wrong.set("<img src=x>".into());
    settle().await;
    assert_eq!((text("[role=alert]").as_str(), count("img")), ("<img src=x>", 0));
}

#[wasm_bindgen_test]
async fn the_arcade_routes_to_a_game_which_takes_keys_only_while_it_shows() {
    window()
        .history()
        .unwrap()
        .replace_state_with_url(&"".into(), "", Some("/hiding/?seed=components"))
        .unwrap();
    let _arcade = mount(|| view! { <Arcade /> }).await;
    until_ready("hiding").await;
    press("7").await;
    assert!(text("[role=status]").starts_with("That is not a valid choice"));
    press("2").await;
    assert_eq!(text(".runs tbody td:nth-child(2)"), "2");
    let rows = count(".runs tr");

    for (link, game) in [("/truffle/", "truffle"), ("/hiding/", "hiding")] {
        find(&format!("nav a[href='{link}']")).click();
        until_ready(game).await;
        assert_eq!(
            (count(&format!("[data-game={game}]")), location().pathname().unwrap().as_str()),
            (1, link)
        );
        if game == "truffle" {
            press("3").await;
        }
    }
    assert_eq!(count(".runs tr"), rows);
}
