use crate::browser::{photo, store::Store};
use crate::rules::Direction;
use crate::session::{check, shelf};
use crate::ui::context::{Site, Storage};
use crate::ui::play::{Backdrop, Card, Mark, Thumbnail};
use futures_util::lock::Mutex;
use leptos::{html::Div, prelude::*, task::spawn_local};
use leptos_use::use_element_visibility;
use std::{fmt::Write, sync::Arc};

/// Makes photos' thumbnails one at a time, as each takes the memory of its whole photo.
#[derive(Clone, Default)]
pub struct Darkroom(Arc<Mutex<()>>);

impl Darkroom {
    /// Each is made once, and stored.
    async fn thumbnail(&self, store: &Store, photo: &str, is_wanted: impl Fn() -> bool) -> Option<String> {
        let key = shelf::thumbnail_key(photo);
        let stored = || store.read(|store| check::unseal(&key, &store.get(&key)?).map(String::from));
        if let Some(url) = stored().await {
            return Some(url);
        }
        let _turn = self.0.lock().await;
        is_wanted().then_some(())?;
        let url = photo::thumbnail(&store.photo(photo).await?.url().await?).await?;
        // Unless the photo has been deleted meanwhile.
        _ = store.update(|store| store.get(photo).map(|_| store.put(&key, check::seal(&key, &url)))).await;
        Some(url)
    }
}

/// A game's thumbnail. Its marks and its photo wait until it is scrolled into view.
#[component]
pub fn Picture(card: Option<Card>, thumbnail: Memo<Option<Thumbnail>>) -> impl IntoView {
    let (site, storage) = (StoredValue::new(expect_context::<Site>()), expect_context::<Storage>());
    let (frame, darkroom) = (NodeRef::<Div>::new(), expect_context::<Darkroom>());
    let is_in_view = use_element_visibility(frame);
    let was_in_view = Memo::new(move |before| before == Some(&true) || is_in_view.get());
    let backdrop = Memo::new(move |_| thumbnail.get().unwrap_or_default().backdrop);

    let photo = RwSignal::new(None);
    Effect::new(move || {
        if let (Backdrop::Photo(key), true, None) = (backdrop.get(), is_in_view.get(), photo.get_untracked())
        {
            let darkroom = darkroom.clone();
            spawn_local(async move {
                let is_wanted = || is_in_view.try_get_untracked() == Some(true);
                if let Some(url) = darkroom.thumbnail(&storage.store(), &key, is_wanted).await {
                    photo.try_set(Some(url));
                }
            });
        }
    });
    let source = move || {
        let file = match (backdrop.get(), card) {
            (Backdrop::Art(file), _) => file,
            (_, Some(card)) => format!("card-{}.svg", card.id),
            (_, None) => "wreck.svg".into(),
        };
        photo.get().unwrap_or_else(|| site.read_value().picture(&file))
    };
    let marks = move || {
        let thumbnail = thumbnail.get().filter(|thumbnail| thumbnail.cols > 0 && was_in_view.get());
        thumbnail.map_or(String::new(), |thumbnail| drawing(&thumbnail, &site.read_value()))
    };
    view! {
        <div class="thumbnail" node_ref=frame aria-hidden="true">
            <img loading="lazy" src=source alt="" />
            <div inner_html=marks></div>
        </div>
    }
}

/// Markup rather than a view, as it never changes and a lawn has many marks. It holds no player's text.
fn drawing(thumbnail: &Thumbnail, site: &Site) -> String {
    let Thumbnail { backdrop, rows, cols, marks } = thumbnail;
    let ground = match backdrop {
        Backdrop::Lawn => "on-lawn",
        Backdrop::Soil => "on-soil",
        _ => "on-art",
    };
    let mut svg = format!(r#"<svg class="{ground}" viewBox="0 0 {cols} {rows}">"#);
    for (square, mark) in marks {
        let (x, y) = (square.col, square.row);
        _ = match mark {
            Mark::Veil => write!(svg, r#"<rect x="{x}" y="{y}" width="1" height="1"/>"#),
            // Larger than its square, to be made out at this size.
            Mark::Art(file, facing) => write!(
                svg,
                r#"<image href="{}" x="-1" y="-1" width="2" height="2" transform="translate({x}.5 {y}.5) rotate({})"/>"#,
                site.picture(file),
                degrees(*facing),
            ),
        };
    }
    svg + "</svg>"
}

fn degrees(facing: Direction) -> usize {
    use Direction::*;
    let clockwise = [North, Northeast, East, Southeast, South, Southwest, West, Northwest];
    45 * clockwise.iter().position(|&direction| direction == facing).unwrap_or(0)
}
