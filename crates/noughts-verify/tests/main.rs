//! Tests of the checker. They are one binary, since each further one must be linked.

mod rules;
mod stored;
