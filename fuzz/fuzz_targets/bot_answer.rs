//! Whatever a bot writes, only a legal move gets through.
#![no_main]

libfuzzer_sys::fuzz_target!(|line: &[u8]| noughts_arena::fuzz(line));
