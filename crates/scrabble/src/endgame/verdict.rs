//! What a search finds, and how thoroughly it looks.

/// How many moves a search tries in each position. Each step doubles the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Breadth(pub(crate) u8);

impl Breadth {
    /// The most promising move alone.
    pub(crate) const GREEDY: Breadth = Breadth(0);
    /// Every move.
    pub(crate) const FULL: Breadth = Breadth(7);

    pub(super) fn moves_at(self, ply: usize) -> usize {
        match (self, ply) {
            (Breadth::FULL, _) => usize::MAX,
            // The choice at the root is the one that matters most.
            (Breadth(steps), 0) => 5usize.pow(steps.into()),
            (Breadth(steps), _) => 1 << steps,
        }
    }
}

/// A value that reaches the target is a floor on the true one, and any other is a ceiling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) value: i32,
    /// Whether that holds whatever the moves that a narrow search left out.
    pub(crate) is_proved: bool,
}

impl Verdict {
    pub(super) fn proved(value: i32) -> Verdict {
        Verdict { value, is_proved: true }
    }

    /// The verdict on a move that scores `score` and leads to a position with this verdict.
    pub(super) fn before(self, score: i32) -> Verdict {
        Verdict { value: score - self.value, ..self }
    }
}
