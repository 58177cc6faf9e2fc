//! The records page: what each game's results add up to, and the player's data as a file.

mod backup;
mod errands;
mod words;

use crate::browser::clock;
use crate::rules::Measure;
use crate::session::archive::Damaged;
use crate::session::results::{self, Bucket, RESULTS};
use crate::session::{GameResult, Stats, Transaction};
use crate::ui::games::NAMERS;
use crate::ui::hooks::{use_ready, use_stored};
use crate::ui::play::{CategoryInfo, Namer};
use crate::ui::widgets::{Alert, Chart, DataTable, Heading};
use crate::ui::words::{RECORDS, score};
use backup::Backup;
use leptos::prelude::*;

/// What one game's results add up to.
#[derive(PartialEq)]
struct GameStats {
    categories: Vec<(CategoryInfo, Stats)>,
    damaged: Vec<Damaged>,
}

#[component]
pub fn RecordsPage() -> impl IntoView {
    let (stats, refresh) =
        use_stored(|store| NAMERS.iter().map(|namer| read_stats(namer, store)).collect::<Vec<_>>());
    use_ready(Signal::derive(move || stats.read().is_some()));
    let damage = Memo::new(move |_| {
        let damaged: Vec<_> = stats.read().iter().flatten().flat_map(|game| game.damaged.clone()).collect();
        words::uncounted(damaged)
    });

    let card = |(index, namer): (usize, &Namer)| {
        let game = namer.card.name;
        let own =
            Memo::new(move |_| stats.read().as_ref().map_or(Vec::new(), |all| all[index].categories.clone()));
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
                <Alert text=damage />
                <div class="cards">{NAMERS.iter().enumerate().map(card).collect_view()}</div>
            </div>
        </div>
    }
}

/// Categories with the same name are added together, as when two counts cut the same pieces.
fn read_stats(namer: &Namer, store: &mut Transaction) -> GameStats {
    let (mut categories, mut damaged) = (Vec::<(CategoryInfo, Vec<GameResult>)>::new(), Vec::new());
    // The listed modes first. Then by length, so that 48 pieces come before 204.
    let order = |info: &CategoryInfo| (info.place, info.name.as_ref().map(String::len), info.name.clone());
    for (key, text) in store.list(&format!("{RESULTS}{}/", namer.card.id)) {
        let (info, bucket) = ((namer.describe)(results::category_of(&key)), Bucket::read(&key, &text));
        damaged.extend(bucket.damaged.iter().map(|_| Damaged::Result(namer.card.id.into())));
        match categories.binary_search_by_key(&order(&info), |(other, _)| order(other)) {
            Ok(same) => categories[same].1.extend(bucket.results),
            Err(place) => categories.insert(place, (info, bucket.results)),
        }
    }
    if categories.is_empty() {
        categories.push(((namer.describe)(""), Vec::new()));
    }
    let add_up = |(info, results): (CategoryInfo, Vec<_>)| {
        let stats = Stats::of(&results, info.measure, clock::today());
        (info, stats)
    };
    GameStats { categories: categories.into_iter().map(add_up).collect(), damaged }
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
