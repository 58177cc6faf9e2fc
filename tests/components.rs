//! The widgets and the arcade, mounted in a real browser by `wasm-pack test`.
#![cfg(target_arch = "wasm32")]

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use recess::browser::{address, page};
use recess::rules::{Measure, Square};
use recess::ui::arcade::Arcade;
use recess::ui::widgets::{Alert, Cell, Chart, Grid, Look, Pick, Row, Table, Tile, use_drag};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit, PointerEvent, PointerEventInit};

wasm_bindgen_test_configure!(run_in_browser);

/// Mounts a view until the result is dropped.
async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> impl Sized {
    let handle = leptos::mount::mount_to(document().body().unwrap(), view);
    settle().await;
    handle
}

/// Lets effects run.
async fn settle() {
    TimeoutFuture::new(0).await;
}

fn find(selector: &str) -> HtmlElement {
    page::find(selector).unwrap_or_else(|| panic!("nothing matches {selector}")).unchecked_into()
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
    init.set_bubbles(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    document().active_element().unwrap().dispatch_event(&event).unwrap();
    settle().await;
}

fn point(name: &str, target: &Element, x: i32) {
    let init = PointerEventInit::new();
    init.set_bubbles(true);
    init.set_is_primary(true);
    init.set_client_x(x);
    target.dispatch_event(&PointerEvent::new_with_event_init_dict(name, &init).unwrap()).unwrap();
}

#[wasm_bindgen_test]
async fn a_grid_follows_its_looks() {
    let mole = RwSignal::new(0);
    let look = move |index| Look { holds: (index == mole.get()).then_some("mole"), ..Look::default() };
    let _grid = mount(move || view! { <Grid name="test" label="Test" rows=2 cols=3 looks=move || (0..6).map(look).collect() on_pick=|_| () /> }).await;
    assert_eq!((count("[role=gridcell]"), count("[data-holds=mole][data-row='1'][data-col='1']")), (6, 1));
    mole.set(5);
    settle().await;
    assert_eq!((count("[data-holds]"), count("[data-holds=mole][data-row='2'][data-col='3']")), (1, 1));
}

#[wasm_bindgen_test]
async fn a_grid_is_one_tab_stop_and_picks_alike_by_key_and_click() {
    let picks = RwSignal::new(Vec::new());
    let on_pick = move |pick: Pick| picks.write().push(pick.square);
    let grid = mount(move || view! { <Grid name="test" label="Test" rows=2 cols=3 looks=|| vec![Look::default(); 6] on_pick /> }).await;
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
async fn a_table_has_headings_and_rows_that_can_span() {
    let cells = vec![Cell { text: "<b>Both</b>".into(), class: None, columns: Some("2") }];
    let _table =
        mount(|| view! { <Table caption="Test".into() headings=&["One", "Two"]><Row cells /></Table> }).await;
    assert_eq!((count("thead th"), text("tbody td[colspan='2']").as_str()), (2, "<b>Both</b>"));
}

#[wasm_bindgen_test]
async fn a_tile_follows_a_drag_but_not_a_tap() {
    let drops = RwSignal::new(Vec::new());
    let _tile = mount(move || {
        use_drag((move |(piece, _): (usize, Element)| drops.write().push(piece)).into());
        view! { <div data-state="playing"><Tile piece=6 cell=None /></div> }
    })
    .await;
    let tile = find("[data-piece='7']");
    let moved = || HtmlElement::style(&tile).get_property_value("transform").unwrap();
    for (to, transform, dropped) in [(12, "", vec![]), (50, "translate(40px, 0px)", vec![6])] {
        point("pointerdown", &tile, 10);
        point("pointermove", &tile, to);
        assert_eq!(moved(), transform);
        point("pointerup", &tile, to);
        assert_eq!((moved(), drops.get_untracked()), (String::new(), dropped));
    }
}

#[wasm_bindgen_test]
async fn a_chart_says_in_words_what_it_draws() {
    let _chart =
        mount(|| view! { <Chart scores=vec![2, 4, 4] measure=Measure::Fewest("try", "tries") /> }).await;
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
    address::show("/hiding/?seed=components", false);
    let _arcade = mount(|| view! { <Arcade /> }).await;
    press("7").await;
    assert!(text("[role=status]").starts_with("That is not a valid choice"));
    press("2").await;
    assert_eq!(text(".runs tbody td:nth-child(2)"), "2");
    let rows = count(".runs tr");

    for (link, game) in [("/truffle/", "truffle"), ("/hiding/", "hiding")] {
        find(&format!("nav a[href='{link}']")).click();
        settle().await;
        assert_eq!((count(&format!("[data-game={game}]")), address::path().as_str()), (1, link));
        if game == "truffle" {
            press("3").await;
        }
    }
    assert_eq!(count(".runs tr"), rows);
}
