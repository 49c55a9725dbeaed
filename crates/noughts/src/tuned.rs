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

/// About 2 to the `power`, and unlike `exp2` the same on every platform.
pub fn two_to(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-30.0, 30.0) + 127.0) * (1 << 23) as f32) as u32)
}
