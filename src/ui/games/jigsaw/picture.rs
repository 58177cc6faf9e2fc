use crate::browser::canvas;
use crate::rules::Square;
use crate::rules::jigsaw::{COLS, Jigsaw, Picture, ROWS};
use crate::ui::context::Site;
use crate::ui::play::{Backdrop, Mark, Thumbnail};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loading {
    Waiting,
    Done,
    Failed,
}

/// The address of a picture's file.
pub fn address(site: &Site, picture: Picture) -> String {
    site.picture(&file(picture))
}

pub fn file(picture: Picture) -> String {
    format!("pictures/{}.svg", picture.name())
}

/// The picture, dimmed where a cell is still empty.
pub fn thumbnail(jigsaw: &Jigsaw) -> Thumbnail {
    let marks = jigsaw.empty_cells().map(|cell| (Square::nth(cell, COLS), Mark::Veil)).collect();
    Thumbnail { backdrop: Backdrop::Art(file(jigsaw.picture())), rows: ROWS, cols: COLS, marks }
}

/// Loads a picture whenever it changes. Gives how that is going, and a way to try again.
pub fn use_picture(picture: Memo<Picture>) -> (Memo<Loading>, Callback<()>) {
    let site = expect_context::<Site>();
    let ended = RwSignal::new(None::<(Picture, Loading)>);
    let load = Callback::new(move |wanted: Picture| {
        let address = address(&site, wanted);
        spawn_local(async move {
            let loading = if canvas::image(&address).await.is_ok() { Loading::Done } else { Loading::Failed };
            if picture.try_get_untracked() == Some(wanted) {
                ended.set(Some((wanted, loading)));
            }
        });
    });
    Effect::new(move || load.run(picture.get()));
    let loading = Memo::new(move |_| match ended.get() {
        Some((loaded, loading)) if loaded == picture.get() => loading,
        _ => Loading::Waiting,
    });
    (loading, Callback::new(move |()| load.run(picture.get())))
}
