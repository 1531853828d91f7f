//! `scrabble/scan`, and the reading of a picture that is given as a position.

use std::path::PathBuf;

use wordwright_host::{Blame, Error, ErrorCode, Input, fail, message};
use wordwright_macros::{request, response};
use wordwright_scan::{Picture, Reader, ScanError};
use wordwright_scrabble::{Cgp, Diagram, Doubt, Header, Position, Reading, Screenshot, Setup};

use super::given::Given;
use super::position::PositionSource;
use super::settings::{Resolved, Settings};
use crate::{Context, Cost, Operation};

/// Read the board and the rack in a screenshot of Words With Friends, Wordfeud or Crossplay.
#[request]
pub struct ScanRequest {
    /// The screenshot: a PNG, JPEG or WebP file.
    #[positional]
    pub image: Option<PathBuf>,
    /// Its bytes in base64, in place of `image`.
    #[no_flag]
    pub image_base64: Option<String>,
    /// The rules and the words. Default: the rules and the language that the picture shows.
    #[flatten]
    pub settings: Settings,
}

/// The answer to a [`ScanRequest`].
#[response]
pub struct ScanResponse {
    /// The board, as CGP's first field.
    pub board: String,
    /// The same as rows of squares, as in a diagram.
    pub squares: Vec<Vec<String>>,
    /// The rack, with ? for a blank.
    pub rack: String,
    /// The rule set's name.
    pub rules: String,
    /// The language's code.
    pub language: String,
    /// The rows of premiums, as in a diagram.
    pub premiums: Vec<String>,
    /// The position as CGP, which names its rules. The scores are not read, and stand at 0.
    pub position: String,
    /// The tiles that may have been misread.
    pub doubts: Vec<Doubt>,
    /// The fields that name the rules and the words of this position.
    pub settings: Settings,
    /// The position, unless it has more copies of a tile than the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagram: Option<Diagram>,
}

impl Operation for ScanRequest {
    const NAME: &'static str = "scrabble/scan";
    const POSITIONAL: &'static [&'static str] = &["image"];
    const FILES: &'static [&'static str] = &["image"];
    const TAKES_PICTURE: bool = true;
    type Response = ScanResponse;

    fn cost(&self) -> Cost {
        Cost::Long
    }

    fn execute(&self, context: &Context<'_>) -> Result<ScanResponse, Error> {
        let given = match (&self.image, &self.image_base64) {
            (Some(path), None) => Given::file_of(Input::Picture, path, "image", context)?,
            (None, Some(bytes)) => Given::base64_of(Input::Picture, bytes, "image_base64")?,
            _ => {
                return Err(fail!(
                    InvalidInput,
                    "one_picture",
                    "give one picture: `image` or `image_base64`"
                ));
            }
        };
        let (resolved, Reading { setup, doubts, .. }) = read(&given, &self.settings, context)?;
        let rules = &resolved.rules;
        let cgp = Cgp::of_setup(&setup, rules).with_header(&resolved.header());
        let (rack, is_word) = (rules.rack_text(setup.racks[0]), resolved.word_test(context)?);
        let squares = rules.faces(&setup.board);
        let position = Position::new(setup, rules).inspect_err(|cause| context.warn(cause));
        Ok(ScanResponse {
            board: cgp.board().to_owned(),
            squares,
            rack,
            rules: rules.name().to_owned(),
            language: rules.alphabet().code().to_owned(),
            premiums: rules.layout().rows(),
            position: cgp.to_string(),
            doubts,
            diagram: position.ok().map(|position| resolved.diagram(&position, is_word)),
            settings: resolved.settings,
        })
    }
}

/// The picture stands in for a header: it gives the rules and the language that `settings` lack.
fn read(
    given: &Given,
    settings: &Settings,
    context: &Context<'_>,
) -> Result<(Resolved, Reading), Error> {
    let fault = |cause: ScanError| {
        let is_limit = matches!(cause, ScanError::PictureTooLarge { .. });
        given.blame(Error::new(
            if is_limit { ErrorCode::Limit } else { ErrorCode::InvalidInput },
            &cause,
        ))
    };
    Picture::admit(given.bytes()).map_err(fault)?;
    let reader =
        Reader::from_bytes(&context.data("glyphs")?).expect("the model is of this release");
    let picture = decode(given.bytes(), context)?.map_err(fault)?;
    let shot = Screenshot::new(reader.read(&picture).map_err(fault)?);

    let mut header = Header::default();
    header.rules = Some(shot.rule_set().name().to_owned());
    let set = settings.resolve(&header, context)?.rules.rule_set().clone();
    header.tiles = Some(shot.language(&set).code().to_owned());
    header.premiums = shot.own_premiums(&set).field("rules")?.map(|rows| rows.join("/"));
    let resolved = settings.resolve(&header, context)?;
    let reading = shot.read(&resolved.rules, resolved.word_test(context)?);
    reading.warnings.iter().for_each(|warning| context.warn(warning));
    Ok((resolved, reading))
}

/// The picture as another operation's position, whose response has no `doubts`.
pub(super) fn position(
    given: &Given,
    source: &PositionSource,
    settings: &Settings,
    context: &Context<'_>,
) -> Result<(Resolved, Setup), Error> {
    let (resolved, Reading { setup, doubts, .. }) = read(given, settings, context)?;
    let rules = &resolved.rules;
    if let Err(cause) = Position::new(source.amend(setup.clone(), rules)?, rules) {
        return Err(given.blame(fail!(
            InvalidInput,
            "impossible_picture",
            "as read, it is no position of {rules} in {language}: {cause}; `scrabble scan` gives it as CGP, for you to mend",
            language = rules.alphabet().name(),
            rules = rules.name(),
            cause
        )));
    }
    if !doubts.is_empty() {
        let squares = doubts.iter().map(|doubt| &*doubt.square).collect::<Vec<_>>().join(", ");
        context.warn(message!(
            "doubtful_tiles",
            "these tiles may have been misread: {squares}",
            squares
        ));
    }
    if source.scores.is_none() && !setup.board.is_empty() {
        context.warn(message!(
            "scores_not_read",
            "a picture's scores are not read, so the game counts as level; give `scores`"
        ));
    }
    Ok((resolved, setup))
}

fn decode(file: &[u8], context: &Context<'_>) -> Result<Result<Picture, ScanError>, Error> {
    match context.decode_picture(file)? {
        Some((width, rgba)) => Ok(Picture::from_rgba(width, rgba.len() / 4 / width.max(1), rgba)),
        #[cfg(feature = "native")]
        None => Ok(Picture::decode(file)),
        #[cfg(not(feature = "native"))]
        None => {
            Err(wordwright_host::HostError::MissingData { name: "picture decoder".into() }.into())
        }
    }
}
