use leptos::prelude::*;

#[component]
pub fn Table(caption: String, headings: &'static [&'static str], children: Children) -> impl IntoView {
    let headings = headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view();
    view! {
        <table aria-label=caption>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    pub class: Option<&'static str>,
    pub columns: Option<&'static str>,
}

#[component]
pub fn Row(cells: Vec<Cell>) -> impl IntoView {
    let cell = |Cell { text, class, columns }| view! { <td class=class colspan=columns>{text}</td> };
    view! { <tr>{cells.into_iter().map(cell).collect_view()}</tr> }
}
