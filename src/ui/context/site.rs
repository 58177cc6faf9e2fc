use leptos_router::NavigateOptions;

/// Where the site is on its host.
#[derive(Clone, Debug)]
pub struct Site {
    /// The path of the home page. It begins and ends with `/`.
    pub base: String,
    /// The path of the pictures' folder, which is named for its contents.
    pub art: String,
}

impl Site {
    /// The address of a page, such as `help/mowers`. The query may be empty.
    pub fn page(&self, folder: &str, query: &str) -> String {
        join_query(&format!("{}{folder}/", self.base), query)
    }

    /// The `target` of a link to a page that is a document of its own. The router leaves any link
    /// that has a target to the browser.
    pub fn target(folder: &str) -> Option<&'static str> {
        (folder == "table" || folder.starts_with("help")).then_some("_self")
    }

    pub fn picture(&self, file: &str) -> String {
        self.art.clone() + file
    }
}

pub fn join_query(path: &str, query: &str) -> String {
    if query.is_empty() { path.into() } else { format!("{path}?{query}") }
}

/// For navigating to an address from [`Site::page`] with no new entry in the history, and no scrolling.
pub fn in_place() -> NavigateOptions {
    NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() }
}
