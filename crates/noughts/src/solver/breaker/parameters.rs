//! The numbers that order the Maker-Breaker search. The example `tune` fits them by node counts.

crate::tuned::tuned! {
    /// How many of the heaviest replies are looked at.
    WIDTH: usize = 5;
    /// How many are searched before a position is given up. It is then cheaper to change an
    /// earlier reply.
    TRIES: usize = 5;

    /// The weight that a line with two gaps, or fewer, gives each of them.
    TWO_GAPS: f32 = 0.38;
    THREE_GAPS: f32 = 0.25;
    FOUR_GAPS: f32 = 0.13;
    MORE_GAPS: f32 = 0.075;

    /// A reply's *cost* is about the logarithm of the work to prove it. This is what each line that
    /// it leaves with two gaps adds.
    TWO_GAPS_COST: f32 = 1.33;
    THREE_GAPS_COST: f32 = 0.46;
    FOUR_GAPS_COST: f32 = 0.155;
    MORE_GAPS_COST: f32 = 0.078;
    /// What each cell that a pairing lacks adds.
    SHORTFALL_COST: f32 = 0.62;
    /// Giving the same reply to many moves makes their lines of play meet again. So the last reply
    /// is looked at as if it were this many times as heavy.
    REPEAT_FACTOR: f32 = 1.5;
    /// What is taken off the last reply's cost.
    REPEAT_BONUS: f32 = 0.3;

    /// Where the cheapest reply costs this much, the search looks a move further to choose one.
    HIGH_COST: f32 = 7.6;
    /// It looks at the replies that cost at most this much more.
    RIVAL_MARGIN: f32 = 1.5;
    /// After each, it tries this many of the attacker's moves.
    SAMPLED_ATTACKS: usize = 12;
    /// How much a reply's own cost still counts, beside what is seen after it.
    OWN_COST_SHARE: f32 = 0.3;

    /// How often a pairing may be regrouped with no gain, in the hope of one after it.
    SIDEWAYS_STEPS: usize = 4;
}
