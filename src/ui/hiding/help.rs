use crate::rules::hiding::{chance_of_lasting, days};
use crate::ui::widgets::figure::{Illustration, Keys};
use leptos::prelude::*;

pub fn help() -> AnyView {
    let odds = |survived| {
        view! { <tr><th scope="row">{days(survived)}</th><td>{format!("{:.1}%", 100.0 * chance_of_lasting(survived))}</td></tr> }
    };
    view! {
        <Illustration file="card-hiding.svg" alt="The mole hides in the barrel while the haystack bursts into leaves." />
        <p>"Survive as many days as you can. Each day you choose one of four hiding places, and then one of them explodes. If it is yours, the run is over."</p>
        <p>"Every run gets a table of its days. Answer Y to start another, and the earlier tables stay for you to compare."</p>
        <h2>"Why no place is safer"</h2>
        <p>"Each place explodes with a chance of 1 in 4, every day. The game doesn't look at your choice, and it doesn't remember yesterday: a place that has just exploded is as likely to go again, and one that has been quiet for a week is not due."</p>
        <p>"So whatever you do, you live through a day 3 times in 4. Runs last 3 days on average, and a long one is pure luck:"</p>
        <table>
            <thead><tr><th scope="col">"Lasting at least"</th><th scope="col">"Share of runs"</th></tr></thead>
            <tbody>{Vec::from([1, 2, 3, 5, 10, 20].map(odds))}</tbody>
        </table>
        <Keys rows=&[("1, 2, 3, 4", "Hide in that place"), ("Y", "Play again"), ("N", "Stop")] />
    }
    .into_any()
}
