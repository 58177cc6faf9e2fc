//! The oldest browsers that the site supports. `tests/site/old-browsers.test.js` reads the same list.

use lightningcss::targets::{Browsers, Targets};
use serde_json::Value;

fn oldest(browser: &str) -> u32 {
    let list: Value = serde_json::from_str(include_str!("browsers.json")).expect("the list is JSON");
    list[browser].as_u64().expect("the list has that browser") as u32
}

pub fn for_stylesheets() -> Targets {
    let [chrome, firefox, safari] =
        ["chrome", "firefox", "safari"].map(|browser| Some(oldest(browser) << 16));
    Browsers { chrome, firefox, safari, ios_saf: safari, ..Browsers::default() }.into()
}

/// As oxc takes them.
pub fn for_scripts() -> String {
    ["chrome", "firefox", "safari"].map(|browser| format!("{browser}{}", oldest(browser))).join(",")
}

pub fn in_words() -> String {
    format!("Chrome {}, Safari {} or Firefox {}", oldest("chrome"), oldest("safari"), oldest("firefox"))
}
