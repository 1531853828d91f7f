//! `scrabble/moves`: every legal move, ranked by equity or by score.

use serde::{Deserialize, Serialize};
use wordwright_scrabble::{Diagram, Move, Position, RankBy, RankedMove};

use super::candidate::Candidate;
use super::position::PositionSource;
use super::settings::Settings;
use super::table::Table;
use crate::error::Invalid;
use crate::fields::{self, DEFAULT_TOP};
use crate::{Context, Error, Operation};

/// The most moves that `include` may name.
const MAX_INCLUDED: usize = 50;

/// What moves are ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sort {
    /// Score plus the worth of the leave.
    #[default]
    Equity,
    /// Score alone.
    Score,
}

#[doc(hidden)]
impl From<Sort> for RankBy {
    fn from(sort: Sort) -> RankBy {
        match sort {
            Sort::Equity => RankBy::Equity,
            Sort::Score => RankBy::Score,
        }
    }
}

/// List a position's moves, by equity or by score.
///
/// ```
/// use wordwright_engine::{Engine, scrabble};
///
/// let mut request = scrabble::MovesRequest::default();
/// request.settings.source.language = Some("tr".into());
/// request.at.rack = Some("KELİME".into());
/// let best = &Engine::in_memory().run(&request)?.moves[0];
/// println!("{} scores {}", best.action, best.score);
/// # Ok::<(), wordwright_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
#[non_exhaustive]
pub struct MovesRequest {
    /// The position.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub at: PositionSource,
    /// What to rank the moves by. With `score`, a simulation also tries the top-scoring plays.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub sort: Sort,
    /// Your own moves, to rank beside the best: "8D WINDY", "-QV" to exchange, "pass".
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)
    )]
    pub include: Vec<String>,
    /// How many moves to list, or 0 for all. Default: 10.
    #[cfg_attr(feature = "clap", arg(long, short = 'n', value_name = "N"))]
    pub top: Option<usize>,
    /// The rules and the words.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub settings: Settings,
}

/// The answer to a [`MovesRequest`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MovesResponse {
    /// How many legal plays there are. Exchanges and the pass are not counted.
    pub total: usize,
    /// The best moves and the included ones, best first. A pass is listed only if there is no
    /// other move, or if it is included.
    pub moves: Vec<Candidate>,
    /// The position.
    pub diagram: Diagram,
}

impl MovesRequest {
    /// The moves of `include`. A phony is ranked like any other, with a warning.
    pub(super) fn included(
        &self,
        table: &Table,
        position: &Position,
        context: &Context<'_>,
    ) -> Result<Vec<Move>, Error> {
        if self.include.len() > MAX_INCLUDED {
            return Err(Error::limit(format_args!(
                "include is over the limit of {MAX_INCLUDED} moves"
            )));
        }
        let (rules, board) = (&table.rules, position.board());
        let read = |text: &String| {
            let subject = format!("include '{text}'");
            let action = rules.parse_move(text, board, position.rack()).invalid(&subject)?;
            rules.check(&action, board, position.rack(), position.bag_len()).invalid(&subject)?;
            let phonies = action
                .play()
                .map(|play| rules.phonies(board, play, |word| table.words.contains(word)));
            if let Some(phonies) = phonies.filter(|phonies| !phonies.is_empty()) {
                context
                    .warn_text(format_args!("{subject}: not in this list: {}", phonies.join(", ")));
            }
            Ok(action)
        };
        self.include.iter().map(read).collect()
    }

    /// The first `top` of `ranked`, and the included moves further down, each with its rank.
    pub(super) fn shortlist<T>(
        &self,
        ranked: &[T],
        included: &[Move],
        action: impl Fn(&T) -> Move,
        show: impl Fn(&T) -> Candidate,
    ) -> Vec<Candidate> {
        let top = fields::top(self.top, DEFAULT_TOP);
        let listed = |(rank, entry)| {
            let included = included.iter().any(|own| own.is_same(&action(entry)));
            (included || rank <= top).then(|| Candidate {
                rank: Some(rank),
                included,
                ..show(entry)
            })
        };
        (1..).zip(ranked).filter_map(listed).collect()
    }
}

impl Operation for MovesRequest {
    const NAME: &'static str = "scrabble/moves";
    type Response = MovesResponse;

    fn execute(&self, context: &Context<'_>) -> Result<MovesResponse, Error> {
        let (table, position, diagram) = self.at.open_with_rack(&self.settings, context)?;
        let included = self.included(&table, &position, context)?;
        let (mut generator, by) = (table.generator(), RankBy::from(self.sort));
        // The rank of an included move takes the whole list.
        let top = if included.is_empty() { self.top.unwrap_or(DEFAULT_TOP) } else { 0 };
        let mut ranking = generator.rank(&position, &table.leaves, by, top);
        for own in
            included.iter().filter_map(|&own| generator.evaluate(&position, &table.leaves, own))
        {
            if !ranking.moves.iter().any(|listed| listed.action().is_same(&own.action())) {
                let place = ranking.moves.partition_point(|listed| listed.order(&own, by).is_lt());
                ranking.moves.insert(place, own);
            }
        }
        let show = |ranked: &RankedMove| Candidate::of(ranked, position.board(), &table.rules);
        let moves = self.shortlist(&ranking.moves, &included, RankedMove::action, show);
        Ok(MovesResponse { total: ranking.plays, moves, diagram })
    }
}
