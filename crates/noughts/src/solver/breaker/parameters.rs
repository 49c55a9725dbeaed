//! The numbers that order the Maker-Breaker search. The example `tune` fits them by node counts.

crate::tuned::tuned! {
    /// How many of the heaviest replies are looked at.
    WIDTH: usize = 5;
    /// How many are searched before a position is given up. It is then cheaper to change an
    /// earlier reply.
    TRIES: usize = 5;

    /// The weight of a line with two gaps. One with a single gap weighs 1.
    TWO_GAPS: f32 = 0.3;
    THREE_GAPS: f32 = 0.25;
    FOUR_GAPS: f32 = 0.13;
    MORE_GAPS: f32 = 0.06;
    /// What each cell that a pairing lacks counts against a reply.
    SHORTFALL_COST: f32 = 0.4;
    /// What each pair that it needs counts.
    PAIR_COST: f32 = 0.1;
    /// Giving the same reply to many moves makes their lines of play meet again. So the last reply
    /// is looked at as if it were this many times as heavy.
    REPEAT_FACTOR: f32 = 1.5;
    /// What is taken off the last reply's cost.
    REPEAT_BONUS: f32 = 0.32;

    /// How often a pairing may be regrouped with no gain, in the hope of one after it.
    SIDEWAYS_STEPS: usize = 4;
}
