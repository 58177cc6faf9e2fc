use leptos::prelude::*;

/// A table with a heading over each column. Its children are its rows.
#[component]
pub fn DataTable(label: String, headings: &'static [&'static str], children: Children) -> impl IntoView {
    let headings = headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view();
    view! {
        <table aria-label=label>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
}
