//! The page in real browsers, against `noughts serve` and against the static site.
//!
//! `.ci/page` installs what they need, and runs them.

/// Makes two tests of each `async fn(Page)`: one for each transport, in Chromium.
macro_rules! on_both_transports {
    ($($name:ident,)*) => {$(
        mod $name {
            use crate::browser::host::Transport;
            use crate::browser::page::Page;

            #[tokio::test]
            #[ignore = "needs a browser"]
            async fn server() {
                let page = Page::in_chromium(Transport::Server).await;
                super::$name(page).await;
            }

            #[tokio::test]
            #[ignore = "needs a browser"]
            async fn worker() {
                let page = Page::in_chromium(Transport::Worker).await;
                super::$name(page).await;
            }
        }
    )*};
}

mod driver;
mod host;
mod page;

mod browsers;
mod exercise;
mod friend;
mod keeping;
mod layout;
mod links;
mod outages;
mod playing;
mod reports;
mod site;
mod teaching;
