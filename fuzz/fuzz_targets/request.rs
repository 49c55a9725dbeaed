//! Any request, and any series inside one, is answered or refused.
#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| noughts_series::fuzz(body));
