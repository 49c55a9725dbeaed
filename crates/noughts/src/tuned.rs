//! Numbers that were tuned by measuring. None of them can change what is proved.

/// Declares tuned numbers, each read as `*NAME`. With the feature `tuning`, the environment variable
/// `NAME` replaces one, so that a value can be tried without a new build.
macro_rules! tuned {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $value:literal;)*) => {$(
        $(#[$doc])*
        #[cfg(not(feature = "tuning"))]
        pub const $name: &$kind = &$value;

        $(#[$doc])*
        #[cfg(feature = "tuning")]
        pub static $name: std::sync::LazyLock<$kind> = std::sync::LazyLock::new(|| {
            let name = stringify!($name);
            std::env::var(name).map_or($value, |value| value.parse().expect(name))
        });
    )*};
}

pub(crate) use tuned;
