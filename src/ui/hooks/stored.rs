use crate::browser::store::News;
use crate::session::Transaction;
use crate::ui::context::Storage;
use leptos::{prelude::*, task::spawn_local};

/// Calls back when the store may have changed under this page.
pub fn use_news(on_news: impl Fn(News) + 'static) {
    let news = expect_context::<Storage>().news;
    Effect::watch(move || news.get(), move |&news, _, _| on_news(news), false);
}

/// Something that is read from the store, and again whenever another tab changes that. It is
/// `None` until the first answer. The callback reads it again too.
pub fn use_stored<T>(read: fn(&mut Transaction) -> T) -> (ReadSignal<Option<T>>, Callback<()>)
where
    T: PartialEq + Send + Sync + 'static,
{
    let (storage, (stored, set_stored)) = (expect_context::<Storage>(), signal(None));
    let refresh = move || {
        spawn_local(async move {
            let answer = Some(storage.store().read(read).await);
            if stored.try_with_untracked(|before| *before != answer) == Some(true) {
                set_stored.set(answer);
            }
        });
    };
    Effect::new(refresh);
    use_news(move |_| {
        if !document().hidden() {
            refresh();
        }
    });
    (stored, refresh.into())
}
