//! Code that is downloaded when it is needed, rather than with the page.

/// `split_point!("feature", name in part: Type = value)` declares `async fn name()`, which gives the
/// value once the code that only it leads to has arrived. The build puts that code in a wasm file
/// named for `part`, which several may share. Without the feature the code is there from the start.
macro_rules! split_point {
    ($feature:literal, $name:ident in $part:ident: $type:ty = $value:expr) => {
        // The attribute makes the function `async`: it downloads its own body, and then runs it.
        #[cfg(all(feature = $feature, target_arch = "wasm32"))]
        #[allow(non_snake_case)]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(all(feature = $feature, target_arch = "wasm32")))]
        #[allow(non_snake_case)]
        async fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }
    };
}
pub(crate) use split_point;
