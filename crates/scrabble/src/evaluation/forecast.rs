//! From an expected lead and its variance to a chance to win.

/// A logistic curve is nearest to a normal one when its scale is the deviation over this.
const DEVIATIONS_PER_SCALE: f32 = 1.702;

/// Further from level than this many scales, a game is all but decided, and a safe move is worth no
/// more points than it is there.
const DECIDED: f32 = 3.0;

/// What self-play shows of the rest of a game, whatever the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve {
    /// The mean of the final lead, less the lead after a move with its equity counted.
    pub(crate) drift: f32,
    /// The variance of that with an empty bag, and what each tile in the bag adds.
    pub(crate) variance: [f32; 2],
    /// The mean and the variance of the values of the leaves that players keep.
    pub(crate) leave: [f32; 2],
}

impl Curve {
    /// The lead that multiplies the odds by e.
    pub(crate) fn scale(&self, bag_len: usize) -> f32 {
        (self.variance[0] + self.variance[1] * bag_len as f32).sqrt() / DEVIATIONS_PER_SCALE
    }

    /// The forecast for one who has also seen what the opponent kept.
    pub(crate) fn knowing_leave(&self, forecast: Forecast, value: f32) -> Forecast {
        let variance = forecast.scale * forecast.scale;
        let known = self.leave[1] / (DEVIATIONS_PER_SCALE * DEVIATIONS_PER_SCALE);
        let scale = (variance - known).max(variance / 2.0).sqrt();
        Forecast { lead: forecast.lead + self.leave[0] - value, scale, ..forecast }
    }
}

/// How a game is expected to end, for one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Forecast {
    /// The final lead.
    pub(crate) lead: f32,
    /// The [scale](Curve::scale) that is usual at this stage, or 0 if the lead is certain.
    pub(crate) scale: f32,
    /// How many times steeper the curve is here: above 1 on a quiet board, below on a wild one.
    pub(crate) steepness: f32,
}

impl Forecast {
    pub(crate) fn certain(lead: i32) -> Forecast {
        Forecast { lead: lead as f32, scale: 0.0, steepness: 1.0 }
    }

    /// A network's first output corrects the lead, and its second gives the steepness.
    #[inline]
    pub(crate) fn corrected(lead: f32, scale: f32, [gain, calm]: [f32; 2]) -> Forecast {
        Forecast { lead: lead + gain * GAIN_UNIT, scale, steepness: steepness(calm) }
    }

    /// The same game for the other player.
    pub(crate) fn reversed(self) -> Forecast {
        Forecast { lead: -self.lead, ..self }
    }

    /// The log of the odds to win. The lead must not be certain.
    #[inline]
    pub(crate) fn log_odds(&self) -> f32 {
        self.lead / self.scale + (self.steepness - 1.0) * self.exposure()
    }

    /// What the log of the odds gains for each unit of steepness.
    #[inline]
    pub(crate) fn exposure(&self) -> f32 {
        (self.lead / self.scale).clamp(-DECIDED, DECIDED)
    }

    /// What it gains for each point of lead.
    #[inline]
    pub(crate) fn slope(&self) -> f32 {
        (if self.lead.abs() < DECIDED * self.scale { self.steepness } else { 1.0 }) / self.scale
    }

    /// The chance to win, with a tie as half a win.
    #[inline]
    pub(crate) fn chance(&self) -> f64 {
        if self.scale == 0.0 {
            return crate::simulate::share_of_win(self.lead as i32);
        }
        logistic(self.log_odds())
    }
}

/// The points that one unit of a network's first output stands for.
pub(crate) const GAIN_UNIT: f32 = 10.0;

/// Like an exponential near 0 and always positive, but from exactly rounded steps alone.
#[inline]
fn steepness(calm: f32) -> f32 {
    let half = CALM_UNIT * calm;
    half + (1.0 + half * half).sqrt()
}

/// How the steepness grows with a network's second output.
#[inline]
pub(crate) fn steepness_slope(steepness: f32) -> f32 {
    CALM_UNIT * 2.0 * steepness * steepness / (1.0 + steepness * steepness)
}

const CALM_UNIT: f32 = 0.2;

#[inline]
pub(crate) fn logistic(log_odds: f32) -> f64 {
    1.0 / (1.0 + f64::from(-log_odds).exp())
}
