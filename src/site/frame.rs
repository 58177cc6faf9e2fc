//! The document round every page.

use super::assets::Assets;
use super::{Build, ROOT, browsers, integrity, meta::HEDGE, pages::Page};
use crate::rules::fingerprint;
use leptos::prelude::*;

const GUARD: &str = include_str!("guard.js");

/// The service worker knows a page by this, which is last in its body and changes whenever the page does.
pub fn stamp_of(html: &str) -> Option<&str> {
    html.rsplit_once("<div hidden id=\"")?.1.split('"').next()
}

pub fn render(build: &Build, assets: &Assets, page: &Page) -> String {
    let boot = assets.boot.clone();
    let bindings = page.program.map(|program| assets.bindings[program].clone());
    let program = page.program.map(|program| format!("{}{program}", assets.code));
    // Not minified, as that would bring in newer syntax.
    let guard =
        page.program.map(|_| GUARD.lines().filter(|line| !line.starts_with("//")).collect::<String>());
    let href = |path: &str| format!("{ROOT}{path}");
    let hashes = [&boot]
        .into_iter()
        .chain(&guard)
        .chain(&bindings)
        .map(|script| format!("'{}'", integrity(script.as_bytes())));
    let hashes = hashes.collect::<Vec<_>>().join(" ");
    let stylesheet =
        assets.code.clone() + if page.program == Some("table") { "table.css" } else { "recess.css" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {hashes}; img-src 'self' blob: data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'"
    );
    let property =
        |name: &'static str, content: String| leptos::html::meta().attr("property", name).content(content);
    let preview = build.url().map(|url| {
        view! {
            {property("og:url", format!("{url}{}", page.path))}
            {property("og:image", format!("{url}preview.png"))}
            <meta name="twitter:card" content="summary_large_image" />
        }
    });
    let document = view! {
        <html
            lang="en"
            data-base=ROOT
            data-art=assets.art.clone()
            data-program=program
            data-part=page.part
            data-offline=build.is_release
        >
            <head>
                <meta charset="utf-8" />
                {build
                    .is_release
                    .then(|| view! { <meta http-equiv="Content-Security-Policy" content=policy /> })}
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{page.title.clone()}</title>
                <link rel="preload" href=stylesheet.clone() r#as="style" />
                <script inner_html=boot></script>
                <link rel="stylesheet" href=stylesheet />
                <link rel="icon" href=href("icon.svg") type="image/svg+xml" />
                <link rel="apple-touch-icon" href=href("icon-192.png") />
                <link rel="manifest" href=href("manifest.webmanifest") />
                <meta name="theme-color" content=HEDGE />
                <meta name="description" content=page.description />
                {property("og:type", "website".into())}
                {property("og:title", page.title.clone())}
                {property("og:description", page.description.into())}
                {preview}
            </head>
            <body>
                {page.program.map(|_| view! { <Apologies /> })}
                {guard.map(|guard| view! { <script inner_html=guard></script> })}
                <div id="island" inner_html=page.body.clone()></div>
                {bindings.map(|bindings| view! { <script type="module" inner_html=bindings></script> })}
            </body>
        </html>
    };
    let way_to_root = match &build.base {
        Some(base) if !page.is_folder() => base.replace('&', "&amp;"),
        _ if page.path.contains('/') => "../".repeat(page.path.matches('/').count()),
        _ => "./".into(),
    };
    let html = document.to_html().replace("<!>", "").replace(ROOT, &way_to_root);
    let end = format!("{}<div hidden id=\"stamp-{:08x}\"></div></body>", assets.reloader, fingerprint(&html));
    format!("<!DOCTYPE html>{}\n", html.replace("</body>", &end))
}

/// Why a game can't start. `guard.js` and `boot.js` show the one that is true.
#[component]
fn Apologies() -> impl IntoView {
    view! {
        <noscript>
            <p class="alert">
                "The games need JavaScript and WebAssembly, and scripts are turned off in this browser."
            </p>
        </noscript>
        <p id="too-old" class="alert" hidden=true>
            {format!("This browser is too old for the games, which need {}, or later.", browsers::in_words())}
        </p>
        <p id="from-file" class="alert" hidden=true>
            "A browser won't run the games from a file that is opened directly. Upload this whole folder to any web site, and open it from there."
        </p>
        <p id="sandboxed" class="alert" hidden=true>
            "The page round this one won't let the game load. Copy this address into a new tab: "
        </p>
        // An empty address is the page's own without its fragment, so this link always loads it again.
        <p id="not-started" class="alert" hidden=true>
            "The game failed to load. It needs WebAssembly and, the first time, a connection. "
            <a href="">"Reload"</a>
            " to try again: your saves are safe."
        </p>
    }
}
