//! All that the coach can say. Each piece is a key and values, so that a page can translate it.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Action, Kind};

/// A sentence of the coach's, without its full stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sentence {
    /// Its English, whose wording may change.
    pub message: String,
    /// The kind of sentence, such as `coach_despite`.
    pub key: String,
    /// What it mentions, by name. A value may have a key and values of its own.
    pub values: Map<String, Value>,
}

impl From<&Claim> for Sentence {
    fn from(claim: &Claim) -> Sentence {
        let (mut message, parts) =
            (claim.to_string(), serde_json::to_value(claim).unwrap_or_default());
        // A word that starts with a blank keeps its small letter.
        if ["exchanging ", "passing "].iter().any(|name| message.starts_with(name)) {
            message[..1].make_ascii_uppercase();
        }
        Sentence {
            message,
            key: parts["key"].as_str().unwrap_or_default().to_owned(),
            values: parts["values"].as_object().cloned().unwrap_or_default(),
        }
    }
}

pub(super) fn text_of(sentences: &[Sentence]) -> String {
    sentences.iter().map(|own| format!("{}.", own.message)).collect::<Vec<_>>().join(" ")
}

pub(super) fn percent(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

/// A whole sentence.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub(super) enum Claim {
    #[serde(rename = "coach_plain")]
    #[error("{mover} {fact}")]
    Plain { mover: MoveName, fact: Fact },
    #[serde(rename = "coach_also")]
    #[error("It also {fact}")]
    Also { fact: Fact },
    #[serde(rename = "coach_despite")]
    #[error("{behind} {merit}, but {ahead} {fact}")]
    Despite { behind: MoveName, merit: Fact, ahead: MoveName, fact: Fact },
    #[serde(rename = "coach_drawback")]
    #[error("{behind} {merit}, but it {fact}")]
    Drawback { behind: MoveName, merit: Fact, fact: Fact },
    #[error("There is little to choose between {ahead} and {behind}")]
    LittleBetween { ahead: MoveName, behind: MoveName },
    #[error("The game is all but decided, whether you choose {ahead} or {behind}")]
    AllButDecided { ahead: MoveName, behind: MoveName },
    #[error("The search was too short to tell whether {ahead} or {behind} is better")]
    TooShortToTell { ahead: MoveName, behind: MoveName },
    #[error("Played out, {ahead} wins about {high}% of games and {behind} {low}%")]
    WinsMoreGames { ahead: MoveName, behind: MoveName, high: i32, low: i32 },
    #[error("Played out, {ahead} wins a little more often, for no one clear reason")]
    WinsSlightlyMore { ahead: MoveName },
    #[error("Played out, {ahead} gains about {points} points on {behind}")]
    GainsPoints { ahead: MoveName, behind: MoveName, points: i32 },
    #[error("By equity alone, {ahead} is about {points} points ahead")]
    HasMoreEquity { ahead: MoveName, points: i32 },
    #[error("With a lead of {lead} after {ahead}, safety is worth more than points")]
    LeadWantsSafety { ahead: MoveName, lead: i32 },
    #[error("Still {deficit} behind after {ahead}, you need a bingo more than points now")]
    DeficitWantsBingo { ahead: MoveName, deficit: i32 },
    #[error("Over every draw, {ahead} wins {high}% of the time and {behind} {low}%")]
    WinsMoreDraws { ahead: MoveName, behind: MoveName, high: i32, low: i32 },
    #[error("Over every draw, {ahead} and {behind} both win {share}% of the time")]
    WinsSameDraws { ahead: MoveName, behind: MoveName, share: i32 },
    #[error("With best play, {ahead} wins by {lead} and {behind} loses by {deficit}")]
    WinsInstead { ahead: MoveName, behind: MoveName, lead: i32, deficit: i32 },
    #[error("With best play, {ahead} ends {points} better than {behind}")]
    EndsBetter { ahead: MoveName, behind: MoveName, points: i32 },
    #[error("With best play, {ahead} and {behind} end with the same spread")]
    EndsLevel { ahead: MoveName, behind: MoveName },
    #[error("In the lines found, which are not proved, {ahead} ends {points} better")]
    SeemsToEndBetter { ahead: MoveName, points: i32 },
    #[error("The play was challenged off, which cost the turn; {ahead} was the move")]
    CameOff { ahead: MoveName },
    #[error("The play was challenged off, which cost the turn")]
    CostTheTurn,
    #[error("Of the tiles known, {ahead} scores {points} more than {behind}")]
    KnownTilesScore { ahead: MoveName, behind: MoveName, points: i32 },
    #[error("Of the tiles known, {ahead} seems better than {behind}")]
    KnownTilesFavour { ahead: MoveName, behind: MoveName },
    #[error("{ahead} scores {points} more than {behind}")]
    Outscores { ahead: MoveName, behind: MoveName, points: i32 },
    #[error("{ahead} scores {gain} more than {behind}, and with best play ends {points} better")]
    ScoresAndEndsBetter { ahead: MoveName, behind: MoveName, gain: i32, points: i32 },
    #[error("Play {ahead} first: {play} for {points} is still there next turn")]
    PlayFirst { ahead: MoveName, play: String, points: i32 },
}

/// What a move does: a sentence less its subject.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub(super) enum Fact {
    #[error("scores {points} more")]
    ScoresMore { points: i32 },
    #[error("scores {points} more with a bingo")]
    ScoresBingo { points: i32 },
    #[error("keeps better tiles ({kept})")]
    KeepsBetterTiles { kept: String },
    #[error("turns over the whole rack")]
    TurnsOver,
    #[error("gives the opponent less")]
    GivesLess,
    #[error("keeps {kept}, worth about {points} points more than {worse}")]
    BetterLeave { kept: String, worse: String, points: i32 },
    #[error("saves the blank: {kept} is worth about {points} points more than {worse}")]
    SavesBlank { kept: String, worse: String, points: i32 },
    #[error("keeps {kept}, worth about {points} points more than a fresh rack")]
    GoodLeave { kept: String, points: i32 },
    #[error("keeps {worse}, worth about {points} points less than a fresh rack")]
    BadLeave { worse: String, points: i32 },
    #[error("{fact}, and bingos next turn {high}% of the time against {low}%")]
    AndBingos { fact: Box<Fact>, high: i32, low: i32 },
    #[error("leads to a bingo next turn {high}% of the time, against {low}% after {rival}")]
    NextBingo { rival: MoveName, high: i32, low: i32 },
    #[error("leads to a next turn that averages {high}, against {low} after {rival}")]
    NextScore { rival: MoveName, high: i32, low: i32 },
    #[error("lets you go out next turn {high}% of the time, against {low}% after {rival}")]
    NextOut { rival: MoveName, high: i32, low: i32 },
    #[error("opens {place}: {effect}")]
    OpensPlace { place: Place, effect: Replies },
    #[error("blocks {place}: {effect}")]
    BlocksPlace { place: Place, effect: Replies },
    #[error("leaves a tighter board: {effect}")]
    TighterBoard { effect: Replies },
    #[error("empties the bag, so the opponent plays the endgame knowing your rack")]
    EmptiesBag,
    #[error("goes out at once, and catches the opponent with {tiles}")]
    GoesOutNow { tiles: String },
    #[error("goes out too soon, since {rival} leaves time to score more")]
    GoesOutTooSoon { rival: MoveName },
    #[error("lets you go out next turn with {play}")]
    GoesOutNext { play: String },
    #[error("lets you go out first, which {rival} does not")]
    GoesOutFirst { rival: MoveName },
    #[error("lets the opponent go out with {play}")]
    LetsOut { play: String },
    #[error("stops the opponent from going out with {play}")]
    BlocksOut { play: String },
    #[error("blocks the opponent’s {play} for {points}")]
    BlocksReply { play: String, points: i32 },
    #[error("allows the reply {play} for {points}")]
    AllowsReply { play: String, points: i32 },
    #[error("leaves the opponent stuck with the {tile}")]
    SticksOpponent { tile: String },
    #[error("leaves you stuck with the {tile}")]
    SticksPlayer { tile: String },
    #[error("makes {turns} plays of your tiles, while the opponent cannot move")]
    TakesTime { turns: usize },
    #[error("keeps {play} for {points} next turn")]
    KeepsPlay { play: String, points: i32 },
}

/// How the opponent's replies to a move compare with those to its rival.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub(super) enum Replies {
    #[error("the opponent’s reply averages {own}, against {other} after {rival}")]
    RepliesAverage { rival: MoveName, own: i32, other: i32 },
    #[error("the opponent bingos {own}% of the time, against {other}% after {rival}")]
    RepliesBingo { rival: MoveName, own: i32, other: i32 },
}

/// A part of the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub(super) enum Place {
    #[error("the triple word at {square}")]
    TripleWordAt { square: String },
    #[error("row {row}")]
    AlongRow { row: usize },
    #[error("column {column}")]
    DownColumn { column: char },
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
pub(super) enum MoveName {
    #[serde(rename = "the_play")]
    #[error("{word}")]
    Play { word: String },
    #[serde(rename = "the_exchange")]
    #[error("exchanging {tiles}")]
    Exchange { tiles: String },
    #[serde(rename = "the_pass")]
    #[error("passing")]
    Pass,
}

impl MoveName {
    /// A play is called by its word, and by its place too if it `needs_place`.
    pub(super) fn of(action: &Action, needs_place: bool) -> MoveName {
        match (action.kind, &action.word, &action.coordinate) {
            (_, Some(word), Some(place)) if needs_place => {
                MoveName::Play { word: format!("{place} {word}") }
            }
            (_, Some(word), _) => MoveName::Play { word: word.clone() },
            (Kind::Exchange, ..) => MoveName::Exchange { tiles: action.tiles.clone() },
            _ => MoveName::Pass,
        }
    }
}
