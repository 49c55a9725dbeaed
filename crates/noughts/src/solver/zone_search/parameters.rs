//! The numbers that order the search for a win. The example `tune` fits them by node counts.

crate::tuned::tuned! {
    /// A score that is higher by this much halves a position's cost.
    SCORE_TO_HALVE: f32 = 130.0;
    /// A rank that is lower than the best by this much doubles a move's first cost.
    RANK_TO_DOUBLE_COST: f32 = 50.0;
    /// One that is lower by this much doubles the doubt about the move.
    RANK_TO_DOUBLE_DOUBT: f32 = 70.0;
    /// How far the defender's patterns count in the rank of an attacking move.
    DEFENCE_SHARE: f32 = 0.6;
    /// What a four costs in a level position.
    PAR: f32 = 4.0;
    /// How much work the replies to an open three are, beside the one reply to a four.
    THREE_REPLIES: f32 = 1.75;
    /// The same for any other move.
    QUIET_REPLIES: f32 = 8.0;
    /// What is left of the cost of the replies to such a move, since most are weak.
    QUIET_SHARE: f32 = 0.4;
    /// The doubt about any move, which makes a short attack cheaper than a long one.
    DOUBT: f32 = 1.25;
    /// The further doubt about a four. Most only spend the four, and they come in many orders.
    DOUBT_OF_A_FOUR: f32 = 1.5;
    /// The further doubt about a move on no line with the last. It could have been played before.
    DOUBT_IF_UNRELATED: f32 = 2.5;
    /// What is left of the doubt about a move that has won in a position like this one.
    DOUBT_WITH_A_HINT: f32 = 0.5;
    /// The first cost of a move that has won with the same marks of the attacker, beside par.
    PRECEDENT_COST: f32 = 0.25;
    /// The doubt about doing without a concession, which makes a larger proof.
    DOUBT_WITHOUT_CONCESSION: f32 = 4.0;
    /// The 1+ε rule: a move keeps its turn until it costs this share more than its rival.
    EPSILON: f32 = 1.0;
    /// The work on a position adds 1 to its cost for each time that it is this many nodes.
    SUNK_NODES: f32 = 10000.0;
    /// More open replies than this add nothing to the cost: most will be covered.
    MOST_COUNTED: usize = 60;

    /// After this much work on a position, a move that has won in its shape is advised.
    SHAPE_AFTER: u64 = 32;
    /// After this much the guess is asked for advice, and again each time the work is quadrupled.
    ADVICE_AFTER: u64 = 10000;
    /// The guess gets this share of the work so far.
    ADVICE_SHARE: f32 = 0.5;
    /// It changes its advice only for a score that is higher by more than this.
    ADVICE_MARGIN: i32 = 30;
    /// The further doubt about every move but the one that it advises.
    DOUBT_AGAINST_ADVICE: f32 = 24.0;
}
