//! The numbers that order the Maker-Breaker search. `scripts/tune-order` fits them by node counts.

crate::tuned::tuned! {
    /// How many of the heaviest replies are looked at.
    WIDTH: usize = 12;
    /// How many are searched before a position is given up. It is then cheaper to change an
    /// earlier reply.
    TRIES: usize = 4;

    /// The weight of a line with two gaps. One with a single gap weighs 1.
    TWO_GAPS: f32 = 0.3;
    THREE_GAPS: f32 = 0.2;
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
    REPEAT_BONUS: f32 = 0.4;

    /// The shortfall from which the search looks one move of each side ahead.
    OUTLOOK_FROM: usize = 4;
    /// It looks one move further for each time that the shortfall is this much larger.
    OUTLOOK_STEP: usize = 3;
    /// How many replies are compared by looking ahead.
    OUTLOOK_REPLIES: usize = 4;
    /// How many of the attacker's heaviest moves follow each.
    OUTLOOK_ATTACKS: usize = 6;
    /// How many replies are looked at further down.
    OUTLOOK_WIDTH: usize = 8;
    /// How many of those are followed.
    OUTLOOK_FOLLOWED: usize = 2;
    /// What is left of the size after the last reply, whose proof shares positions with others.
    REPEAT_SHARE: f32 = 0.6;
}
