//! The document round every page.

use super::assets::Assets;
use super::{Build, integrity, meta::HEDGE, pages::Page};
use leptos::prelude::*;

pub fn render(build: &Build, assets: &Assets, page: &Page) -> String {
    let boot = assets.boot.clone();
    let bindings = page.program.map(|program| assets.bindings[program].clone());
    let program = page.program.map(|program| format!("{}{program}", assets.code));
    let hashes =
        [&boot].into_iter().chain(&bindings).map(|script| format!("'{}'", integrity(script.as_bytes())));
    let hashes = hashes.collect::<Vec<_>>().join(" ");
    let stylesheet =
        assets.code.clone() + if page.program == Some("table") { "table.css" } else { "recess.css" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {hashes}; img-src 'self' blob: data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'"
    );
    let property =
        |name: &'static str, content: String| leptos::html::meta().attr("property", name).content(content);
    let preview = build.origin.as_ref().map(|origin| {
        view! {
            {property("og:url", format!("{origin}{}", build.href(&page.path)))}
            {property("og:image", format!("{origin}{}", build.href("preview.png")))}
            <meta name="twitter:card" content="summary_large_image" />
        }
    });
    let needs_scripts = page.program.map(|_| {
        view! {
            <noscript>
                <p class="alert">
                    "The games need JavaScript and WebAssembly, and scripts are turned off in this browser."
                </p>
            </noscript>
        }
    });
    let document = view! {
        <html
            lang="en"
            data-base=build.base.clone()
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
                <link rel="icon" href=build.href("icon.svg") type="image/svg+xml" />
                <link rel="apple-touch-icon" href=build.href("icon-192.png") />
                <link rel="manifest" href=build.href("manifest.webmanifest") />
                <meta name="theme-color" content=HEDGE />
                <meta name="description" content=page.description />
                {property("og:title", page.title.clone())}
                {property("og:description", page.description.into())}
                {preview}
            </head>
            <body>
                {needs_scripts} <div id="island" inner_html=page.body.clone()></div>
                {bindings.map(|bindings| view! { <script type="module" inner_html=bindings></script> })}
            </body>
        </html>
    };
    let html =
        document.to_html().replace("<!>", "").replace("</body>", &format!("{}</body>", assets.reloader));
    format!("<!DOCTYPE html>{html}\n")
}
