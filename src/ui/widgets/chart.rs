use crate::rules::Measure;
use crate::ui::words;
use leptos::prelude::*;

pub const BARS: usize = 8;

/// How many games had each score. The picture is for the eye, and the list under it says the same.
#[component]
pub fn Chart(
    scores: Vec<u32>,
    measure: Measure,
    /// The scores that a bar takes. Without it, the bars span the scores there are.
    #[prop(optional)]
    width: Option<u32>,
    /// The share of games that chance gives each bar, drawn as a curve.
    #[prop(optional)]
    expected: Option<[f64; BARS]>,
) -> impl IntoView {
    let (lowest, highest) =
        scores.iter().fold((u32::MAX, 0), |(low, high), &score| (low.min(score), high.max(score)));
    let from = if measure.more_is_better() { 0 } else { lowest.min(highest) };
    let width = width.unwrap_or((highest - from) / BARS as u32 + 1);
    let mut bars = [0_u32; BARS];
    for score in &scores {
        bars[(((score - from) / width) as usize).min(BARS - 1)] += 1;
    }
    let expected = expected.map(|shares| shares.map(|share| share * scores.len() as f64));
    let tallest =
        bars.iter().fold(expected.map_or(1.0, |games| games[0]), |tallest, &games| tallest.max(games.into()));
    let top = |games: f64| 100 - (games / tallest * 96.0) as usize;

    let (mut columns, mut curve, mut items) = (String::new(), String::new(), Vec::new());
    for (index, &games) in bars.iter().enumerate() {
        let (left, low) = (index * 50, from.saturating_add(width.saturating_mul(index as u32)));
        // Past the highest score there may be none that the game allows.
        if low > highest && expected.is_none() {
            break;
        }
        let high = (index < BARS - 1).then(|| low.saturating_add(width - 1));
        let expected = expected.map(|games| games[index]);
        columns += &format!("M{} 100V{}h40V100", left + 5, top(games.into()));
        if let Some(expected) = expected {
            curve += &format!("{}{} {}", if index == 0 { "M" } else { "L" }, left + 25, top(expected));
        }
        let said = words::chart_bar(measure, low, high, games, expected);
        items.push(view! {
            <li data-tick=words::chart_tick(measure, low)>
                <span class="spoken">{said}</span>
            </li>
        });
    }
    view! {
        <div class="chart">
            <svg viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
                <path d=columns />
                <path d=curve />
            </svg>
            <ul>{items}</ul>
            <p>{words::chart_caption(measure)}</p>
        </div>
    }
}
