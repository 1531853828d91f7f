//! How much thought one move gets.

/// Less time or fewer iterations than these give a simulation more noise than insight.
pub(crate) const LEAST_USEFUL_SECONDS: f64 = 0.01;
const LEAST_USEFUL_ITERATIONS: u64 = 8;

/// The endgame positions that take about as long to search as one iteration of a simulation.
const POSITIONS_PER_ITERATION: u64 = 200;

/// How long to think about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub(crate) seconds: f64,
    pub(crate) iterations: u64,
}

impl Budget {
    /// A time limit. The result then depends on the machine's speed.
    pub fn seconds(seconds: f64) -> Budget {
        Budget { seconds, iterations: u64::MAX }
    }

    /// The most times to play out each candidate, or about as much work in an endgame. The result
    /// then depends on the seed alone.
    pub fn iterations(iterations: u64) -> Budget {
        Budget { seconds: f64::INFINITY, iterations }
    }

    /// The same budget, with a time limit as well.
    #[must_use]
    pub fn within_seconds(self, seconds: f64) -> Budget {
        Budget { seconds, ..self }
    }

    pub(crate) fn counts_iterations(self) -> bool {
        self.iterations < u64::MAX
    }

    pub(crate) fn position_limit(self) -> Option<u64> {
        self.iterations.checked_mul(POSITIONS_PER_ITERATION)
    }

    pub(crate) fn is_too_small(self) -> bool {
        self.seconds < LEAST_USEFUL_SECONDS || self.iterations < LEAST_USEFUL_ITERATIONS
    }
}
