//! The records page: what each game's results add up to, and the player's data as a file.

mod backup;
mod words;

use super::use_results_of_other_tabs;
use crate::browser::clock;
use crate::rules::Measure;
use crate::session::{GameResult, Stats, Store, results};
use crate::ui::context::Storage;
use crate::ui::games::NAMERS;
use crate::ui::hooks::use_ready;
use crate::ui::play::{CategoryInfo, Namer};
use crate::ui::widgets::{Chart, DataTable, Heading};
use crate::ui::words::{RECORDS, score};
use backup::Backup;
use leptos::prelude::*;

#[component]
pub fn RecordsPage() -> impl IntoView {
    let storage = expect_context::<Storage>();
    let read = move || NAMERS.iter().map(|namer| read_stats(namer, &*storage.local())).collect::<Vec<_>>();
    let (stats, set_stats) = signal(read());
    let refresh = move || set_stats.set(read());
    use_results_of_other_tabs(refresh);
    use_ready(true);

    let card = |(index, namer): (usize, &Namer)| {
        let game = namer.card.name;
        let own = Memo::new(move |_| stats.read()[index].clone());
        let category = move |(info, stats)| view! { <CategoryStats game info stats /> };
        view! {
            <div class="card">
                <h2>{game}</h2>
                {move || own.get().into_iter().map(category).collect_view()}
            </div>
        }
    };
    view! {
        <div class="records">
            <Heading text=RECORDS />
            <div>
                <Backup on_change=refresh />
                <div class="cards">{NAMERS.iter().enumerate().map(card).collect_view()}</div>
            </div>
        </div>
    }
}

/// Categories with the same name are added together, as when two counts cut the same pieces.
fn read_stats(namer: &Namer, store: &dyn Store) -> Vec<(CategoryInfo, Stats)> {
    let mut keys = results::categories(store, namer.card.id);
    if keys.is_empty() {
        keys.push(String::new());
    }
    let mut categories: Vec<(CategoryInfo, Vec<GameResult>)> = Vec::new();
    // The listed modes first. Then by length, so that 48 pieces come before 204.
    let order = |info: &CategoryInfo| (info.place, info.name.as_ref().map(String::len), info.name.clone());
    for key in keys {
        let (info, results) = ((namer.describe)(&key), results::all(store, namer.card.id, &key));
        match categories.binary_search_by_key(&order(&info), |(other, _)| order(other)) {
            Ok(same) => categories[same].1.extend(results),
            Err(place) => categories.insert(place, (info, results)),
        }
    }
    let add_up = |(info, results): (CategoryInfo, Vec<_>)| {
        let stats = Stats::of(&results, info.measure, clock::today());
        (info, stats)
    };
    categories.into_iter().map(add_up).collect()
}

#[component]
fn CategoryStats(game: &'static str, info: CategoryInfo, stats: Stats) -> impl IntoView {
    let (name, measure) = (info.name.unwrap_or(words::STANDARD.into()), info.measure);
    // A game that can only be survived is never won.
    let won = Some(stats.won).filter(|&won| won > 0 || !measure.more_is_better());
    let cells = [
        Some(stats.played.to_string()),
        won.map(|won| won.to_string()),
        stats.best.filter(|_| info.has_best).map(|best| score(measure, best)),
        Some(score(Measure::Days, stats.streak)),
        Some(score(Measure::Days, stats.longest_streak)),
    ];
    let cells =
        cells.into_iter().map(|text| view! { <td>{text.unwrap_or(words::NONE.into())}</td> }).collect_view();
    let label = format!("{game}, {name}");
    view! {
        <h3>{name}</h3>
        <DataTable label headings=&words::HEADINGS>
            <tr>{cells}</tr>
        </DataTable>
        {(!stats.scores.is_empty()).then(|| view! { <Chart scores=stats.scores measure /> })}
    }
}
