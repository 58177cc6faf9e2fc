use leptos_router::{NavigateOptions, PartialPathMatch, PathSegment, PossibleRouteMatch};

/// Where the site is on its host. A build doesn't know, so `boot.js` works it out.
#[derive(Clone, Debug)]
pub struct Site {
    /// The path of the site's folder. It begins and ends with `/`.
    pub base: String,
    /// The path of the pictures' folder, which is named for its contents.
    pub art: String,
    /// What follows a page's folder in its address: `index.html` on a host that may need it, and otherwise nothing.
    pub index: String,
}

impl Site {
    /// The address of a page, such as `help/mowers`. The home page's folder is empty, and so may the query be.
    pub fn page(&self, folder: &str, query: &str) -> String {
        join_query(&(self.route(folder).0 + &self.index), query)
    }

    /// For the `path` of a page's `<Route>`.
    pub fn route(&self, folder: &str) -> Folder {
        Folder([self.base.as_str(), folder, if folder.is_empty() { "" } else { "/" }].concat())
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

/// Matches a page's folder, or the `index.html` in it.
#[derive(Clone, Debug)]
pub struct Folder(String);

impl PossibleRouteMatch for Folder {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        matches!(path.strip_prefix(&self.0)?, "" | "index.html")
            .then(|| PartialPathMatch::new("", Vec::new(), path))
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        path.push(PathSegment::Static(self.0.clone().into()));
    }
}

pub fn join_query(path: &str, query: &str) -> String {
    if query.is_empty() { path.into() } else { format!("{path}?{query}") }
}

/// For navigating to an address from [`Site::page`] with no new entry in the history, and no scrolling.
pub fn in_place() -> NavigateOptions {
    NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() }
}
