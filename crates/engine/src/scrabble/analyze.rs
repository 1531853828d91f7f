//! `scrabble/analyze`: what each move of a recorded game gave away.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use wordwright_host::{Error, ErrorCode, fail, message};
use wordwright_macros::{request, response};
use wordwright_report::scrabble::{ReviewedGame, review_page};
use wordwright_scrabble::{
    Kit, Lesson, Phony, Replay, Review, Reviewer, Summary, TopicCost, Verdict, WrittenTurn,
};

use super::effort::Effort;
use super::replay::open_record;
use super::settings::Settings;
use crate::{Context, Cost, Operation};

const DEFAULT_SECONDS: f64 = 0.25;
/// What a game's close turns may take besides, if the request sets no budget.
const SPARE_SECONDS: f64 = 5.0;

/// Compare each move of a game, or of a folder of games, with the best.
#[request]
pub struct AnalyzeRequest {
    /// A GCG file, or a folder with such files in it or in its subfolders.
    #[positional]
    pub file: Option<PathBuf>,
    /// Further files or folders.
    #[no_flag]
    pub files: Vec<PathBuf>,
    /// A GCG record's text, in place of a file.
    pub text: Option<String>,
    /// A GCG file's bytes in base64, in place of a file.
    #[no_flag]
    pub file_base64: Option<String>,
    /// Judge only this player's moves: a nickname or a full name.
    #[arg(value_name = "NAME")]
    pub player: Option<String>,
    /// List only the mistakes that lost 5 points of the chance to win, or 15 of equity.
    pub only_large: bool,
    /// Judge only this turn and the later ones, as when going on with a review that was stopped.
    #[arg(value_name = "N")]
    pub from_turn: Option<usize>,
    /// Earlier turns to judge as well, such as those that were left unsettled.
    #[no_flag]
    pub also_turns: Vec<usize>,
    /// Also write a self-contained page, with boards and a graph, to this file.
    #[arg(value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Overwrite that file even if it is no HTML file.
    pub replace: bool,
    /// The seed and the budget. Default: 0.25 seconds a turn, and up to 5 more for a game's close turns.
    #[flatten]
    pub effort: Effort,
    /// The rules and the words.
    #[flatten]
    pub settings: Settings,
}

/// The answer to an [`AnalyzeRequest`].
#[response]
pub struct AnalyzeResponse {
    /// The games.
    pub records: Vec<AnalyzedGame>,
    /// Each player's figures over all the games, in the order in which they first appear.
    pub summaries: Vec<Summary>,
    /// What each kind of mistake cost over all the games, the dearest first, whatever `only_large` is.
    pub costs: Vec<TopicCost>,
    /// How many mistakes the costs and the lessons leave out, as only a part of the rack is known.
    pub partial_rack_mistakes: usize,
    /// The words of the missed bingos and higher scores, the dearest first, for `words/quiz`.
    pub missed_words: Vec<String>,
    /// The mistakes of all the games, the worst first. `scrabble/explain` judges a new try at one.
    pub lessons: Vec<GameLesson>,
    /// The seed.
    pub seed: u64,
}

/// A mistake, and the game that it was made in.
#[response]
pub struct GameLesson {
    /// The mistake.
    #[serde(flatten)]
    pub lesson: Lesson,
    /// The file that it came from, if any.
    pub file: Option<String>,
    /// The fields that name the rules and the words of its game.
    pub settings: Settings,
}

/// One game, analysed.
#[response]
pub struct AnalyzedGame {
    /// The file that it came from, if any.
    pub file: Option<String>,
    /// The players' full names, player 1 first.
    pub names: Vec<String>,
    /// The last totals as recorded, player 1 first.
    pub totals: Vec<i32>,
    /// The record's events.
    pub turns: Vec<AnalyzedTurn>,
    /// The numbers of the turns that were mistakes, the one that lost the most chance first.
    pub worst_turns: Vec<usize>,
    /// Each player's figures, player 1 first.
    pub summaries: Vec<Summary>,
    /// Whether the list is known to be the game's own. If not, no play is counted as a phony.
    pub has_own_list: bool,
    /// The numbers of the turns that `player` and `only_large` ask for, in order.
    pub listed_turns: Vec<usize>,
}

/// One event of a game, analysed.
#[response]
pub struct AnalyzedTurn {
    /// The event, as `scrabble/replay` gives it.
    #[serde(flatten)]
    pub turn: WrittenTurn,
    /// The words that a play made and that are not in the lexicon.
    pub phonies: Vec<Phony>,
    /// How the move compares with the best. An event that is no move has none, nor has a move
    /// whose rack is missing or impossible.
    pub verdict: Option<Verdict>,
}

/// A game that has been read.
struct Subject {
    file: Option<String>,
    kit: Kit,
    replay: Replay,
    has_own_list: bool,
    settings: Settings,
}

impl Operation for AnalyzeRequest {
    const NAME: &'static str = "scrabble/analyze";
    const POSITIONAL: &'static [&'static str] = &["file"];
    const FILES: &'static [&'static str] = &["file", "files", "report"];
    type Response = AnalyzeResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<AnalyzeResponse, Error> {
        let mut reviewer = Reviewer::new(self.effort.budget(DEFAULT_SECONDS)?);
        reviewer.seed = context.seed(self.effort.seed);
        reviewer.spare_seconds = self.effort.seconds.map_or(SPARE_SECONDS, |_| 0.0);
        reviewer.from_turn = self.from_turn.unwrap_or(1);
        reviewer.also_turns = self.also_turns.clone();
        (reviewer.player, reviewer.only_large) = (self.player.clone(), self.only_large);
        let subjects = with_player(self.subjects(context)?, &reviewer, context)?;
        let report = self
            .report
            .as_ref()
            .map(|path| context.report(path, "html", self.replace))
            .transpose()?;

        let to_review: Vec<_> = subjects.iter().map(|own| (&own.kit, &own.replay)).collect();
        let mut reviews = reviewer.review_all(&to_review, context.control());
        reviews
            .iter_mut()
            .zip(&subjects)
            .for_each(|(review, own)| review.has_own_list = own.has_own_list);
        let games: Vec<_> = (subjects.iter().zip(&reviews))
            .map(|(Subject { file, kit, .. }, review)| ReviewedGame {
                review,
                rules: &kit.rules,
                file: file.as_deref(),
            })
            .collect();
        report.iter().try_for_each(|report| report.write(review_page(&games, reviewer.seed)))?;
        let mut lessons = Vec::new();
        for (Subject { file, kit, settings, .. }, review) in subjects.iter().zip(&reviews) {
            let place =
                |lesson| GameLesson { lesson, file: file.clone(), settings: settings.clone() };
            lessons.extend(review.lessons(&kit.rules).into_iter().map(place));
        }
        lessons.sort_by(|a, b| a.lesson.worst_first(&b.lesson));
        let costs = Lesson::costs(lessons.iter().map(|own| &own.lesson));
        lessons.retain(|own| own.lesson.is_large || !self.only_large);
        Ok(AnalyzeResponse {
            costs,
            partial_rack_mistakes: reviews.iter().map(Review::partial_rack_mistakes).sum(),
            missed_words: Lesson::missed_words(lessons.iter().map(|own| &own.lesson)),
            lessons,
            records: games.iter().map(|game| AnalyzedGame::new(game, context)).collect(),
            summaries: Review::summaries_over(&reviews),
            seed: reviewer.seed,
        })
    }
}

impl AnalyzeRequest {
    /// One bad file in a folder is a warning, so that it does not cost the rest.
    fn subjects(&self, context: &Context<'_>) -> Result<Vec<Subject>, Error> {
        let paths: Vec<&PathBuf> = self.file.iter().chain(&self.files).collect();
        let alone = || Ok(vec![self.subject(paths.first().map(|path| path.as_path()), context)?]);
        if paths.is_empty() || self.text.is_some() || self.file_base64.is_some() {
            return alone();
        }
        let mut files = Vec::new();
        for &path in &paths {
            match context.list_folder(path, "gcg")? {
                Some(inside) => files.extend(inside),
                None if paths.len() == 1 => return alone(),
                None => files.push(path.clone()),
            }
        }
        let mut seen = BTreeSet::new();
        files.retain(|file| seen.insert(context.absolute(file)));
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for file in files.iter().take_while(|_| !context.control().should_stop()) {
            match self.subject(Some(file), context) {
                Ok(subject) => good.push(subject),
                Err(error) if error.code() == ErrorCode::Unavailable => return Err(error),
                Err(error) => bad.push(error),
            }
        }
        if good.is_empty() && !context.control().should_stop() {
            let folder = paths[0].display().to_string();
            let no_files =
                || fail!(NotFound, "no_records_in_folder", "{folder} holds no .gcg file", folder);
            return Err(bad.into_iter().next().unwrap_or_else(no_files));
        }
        bad.iter()
            .for_each(|cause| context.warn(message!("record_skipped", "skipped {cause}", cause)));
        Ok(good)
    }

    fn subject(&self, file: Option<&Path>, context: &Context<'_>) -> Result<Subject, Error> {
        let (text, base64) = (self.text.as_deref(), self.file_base64.as_deref());
        let open = open_record(file, text, base64, &self.settings, context)?;
        let (kit, has_own_list) =
            (open.resolved.kit(context)?, open.resolved.has_list_of(&open.record, context));
        let (file, settings) =
            (file.map(|path| path.display().to_string()), open.resolved.settings);
        Ok(Subject { file, kit, replay: open.replay, has_own_list, settings })
    }
}

/// The games in which the reviewer's player took part.
fn with_player(
    subjects: Vec<Subject>,
    reviewer: &Reviewer,
    context: &Context<'_>,
) -> Result<Vec<Subject>, Error> {
    let Some(name) = &reviewer.player else { return Ok(subjects) };
    let (own, others): (Vec<_>, Vec<_>) = subjects
        .into_iter()
        .partition(|game| game.replay.players.iter().any(|player| reviewer.judges(player)));
    if own.is_empty() && !others.is_empty() {
        let players = others.iter().flat_map(|game| &game.replay.players);
        let known = Vec::from_iter(BTreeSet::from_iter(players.map(|player| &player.name)));
        let unknown = message!("no_such_player", "nobody is called '{name}'", name);
        return Err(Error::new(ErrorCode::NotFound, unknown.suggesting(name, &known).at("player")));
    }
    if !others.is_empty() {
        let count = others.len();
        context.warn(message!(
            "games_without_player",
            "games left out, as {name} is not in them: {count}",
            name,
            count
        ));
    }
    Ok(own)
}

impl AnalyzedGame {
    fn new(
        &ReviewedGame { review, rules, file }: &ReviewedGame<'_>,
        context: &Context<'_>,
    ) -> Self {
        let (replay, mut turns) = (&review.replay, Vec::new());
        for (turn, reviewed) in replay.written_turns(rules).into_iter().zip(review.turns.clone()) {
            if let Some(cause) = &reviewed.fault {
                let line = replay.turns[turns.len()].line;
                let warning =
                    message!("turn_not_judged", "line {line} is not judged: {cause}", line, cause);
                context.warn(warning.about(file.unwrap_or("text")));
            }
            turns.push(AnalyzedTurn { turn, phonies: reviewed.phonies, verdict: reviewed.verdict });
        }
        let names = replay.players.iter().map(|player| player.name.clone()).collect();
        let (file, totals) = (file.map(str::to_owned), replay.totals.clone());
        AnalyzedGame {
            file,
            names,
            totals,
            turns,
            worst_turns: review.worst_turns(),
            summaries: review.summaries(),
            has_own_list: review.has_own_list,
            listed_turns: (1..=review.turns.len()).filter(|n| review.is_wanted(n - 1)).collect(),
        }
    }
}
