//! Each parser, followed by a use of what it accepts, and a round trip where there is a writer.

use std::sync::LazyLock;

use wordwright_engine::{Control, Engine};
use wordwright_lexicon::quiz::{Cards, Deck};
use wordwright_lexicon::{Alphabet, Dawg, KwgFormat, Lexicon, Query, decode_text};
use wordwright_scan::{Picture, Reader};
use wordwright_scrabble::{
    Cgp, Leaves, MoveGenerator, Position, PositionFile, RankBy, Record, RuleSet, Rules, Screenshot,
    Setup, WordIndex,
};
use wordwright_wheel::game::{self, Contestant};
use wordwright_wheel::{Archive, Category, PastPuzzle, Phrase, Reveal, Solver};

/// It gives `None` if the input is refused, and panics on a fault.
pub type Parser = fn(&[u8]) -> Option<()>;

pub const PARSERS: [(&str, Parser); 18] = [
    ("word-list", word_list),
    ("hunspell", hunspell),
    ("language", language),
    ("query", query),
    ("quiz-progress", quiz_progress),
    ("kwg", kwg),
    ("hangman-board", hangman_board),
    ("wheel-board", wheel_board),
    ("wheel-archive", wheel_archive),
    ("wheel-rules", wheel_rules),
    ("wheel-move", wheel_move),
    ("rules", rules),
    ("position", position),
    ("move", scrabble_move),
    ("gcg", gcg),
    ("leaves", leaves),
    ("picture", picture),
    ("request", request),
];

const WORDS_TEXT: &str = "a\nab\nat\nba\nta\nact\nbat\ncat\ntab\ncats\ncast\nscat\nabacas\n";
/// Long work is cut short, since it is the reading of a request that is on trial.
const REQUEST_SECONDS: f64 = 0.01;
const POSITION: &str = "15/15/15/15/15/15/15/7CAt5/15/15/15/15/15/15/15 AABCST?/ 0/8 0";

static WORDS: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::parse(WORDS_TEXT, Alphabet::english()).unwrap().0);
static DAWG: LazyLock<Dawg> = LazyLock::new(|| Dawg::build(WORDS.alphabetical()));
static INDEX: LazyLock<WordIndex> = LazyLock::new(|| WordIndex::new(&WORDS));
static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::from_lexicon(&WORDS));
static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::in_memory().without_files());
static READER: LazyLock<Reader> =
    LazyLock::new(|| Reader::from_bytes(wordwright_data_glyphs::MODEL).unwrap());
static RULES: LazyLock<Rules> = LazyLock::new(Rules::english);
static LEAVES: LazyLock<Leaves> = LazyLock::new(|| Leaves::estimate(&RULES));

/// The input as several fields, with `~` between them.
fn fields<const N: usize>(input: &[u8]) -> Option<[&str; N]> {
    let mut parts = str::from_utf8(input).ok()?.splitn(N, '~');
    Some(std::array::from_fn(|_| parts.next().unwrap_or_default()))
}

fn quiz_progress(input: &[u8]) -> Option<()> {
    let mut cards = Cards::parse(&decode_text(input).ok()?).ok()?;
    let next = Deck::of_cards(&cards, &WORDS).standing(&cards, WORDS.alphabet(), 1 << 40).next;
    next.iter().for_each(|next| drop(cards.record(WORDS.alphabet(), next, true, 1 << 40)));
    assert_eq!(Cards::parse(&cards.to_string()).as_ref(), Ok(&cards));
    Some(())
}

fn word_list(input: &[u8]) -> Option<()> {
    let (lexicon, report) = Lexicon::parse(&decode_text(input).ok()?, Alphabet::turkish()).ok()?;
    assert!(!report.warnings().concat().contains(char::is_control));
    let copy = Lexicon::from_bytes(lexicon.to_bytes().into(), Alphabet::turkish()).unwrap();
    assert!(copy.words().eq(lexicon.words()));
    let graph = lexicon.to_kwg(KwgFormat::Kwg).ok()?;
    let copy = Lexicon::from_kwg(&graph, KwgFormat::Kwg, Alphabet::turkish()).unwrap();
    assert_eq!(copy.alphabetical(), lexicon.alphabetical());
    Some(())
}

fn hunspell(input: &[u8]) -> Option<()> {
    let [aff, dic] = fields(input)?.map(str::as_bytes);
    let control = Control::new().with_seconds(1.0);
    Lexicon::from_hunspell(dic, aff, Alphabet::english(), &control).ok().map(drop)
}

fn language(input: &[u8]) -> Option<()> {
    let [definition, text] = fields(input)?;
    let alphabet = Alphabet::from_toml(definition).ok()?;
    alphabet.spell(alphabet.symbols(text));
    let (lexicon, _) = Lexicon::parse(text, alphabet.clone()).ok()?;
    let rules = Rules::new(RuleSet::standard(), &alphabet).ok()?;
    let mut setup = Setup::new(&rules);
    setup.racks[0] = rules.parse_rack(text.lines().next()?).ok()?;
    rank(setup, &rules, &WordIndex::new(&lexicon), &Leaves::estimate(&rules))
}

fn query(input: &[u8]) -> Option<()> {
    let [pattern, rack, regex] = fields(input)?;
    let query = Query::new(WORDS.alphabet()).pattern(pattern).ok()?.rack(rack, false).ok()?;
    query.regex(regex).ok()?.search(&DAWG, |found| assert!(WORDS.contains(found.letters))).ok()
}

fn kwg(input: &[u8]) -> Option<()> {
    let read = |extension| {
        Lexicon::from_kwg(input, KwgFormat::of_extension(extension)?, Alphabet::english()).ok()
    };
    read("kwg").or(read("kbwg")).map(drop)
}

fn hangman_board(input: &[u8]) -> Option<()> {
    let [cells, missed] = fields(input)?;
    let board = wordwright_hangman::Board::parse(cells, missed, WORDS.alphabet()).ok()?;
    assert!(board.candidates(&WORDS).all(|word| board.fits(word.letters())));
    Some(())
}

fn wheel_board(input: &[u8]) -> Option<()> {
    let [board, called, category, toss_up] = fields(input)?;
    let alphabet = SOLVER.alphabet();
    let reveal = if toss_up.is_empty() { Reveal::AllCopies } else { Reveal::TossUp };
    let puzzle = SOLVER.read_board(board, alphabet.parse_set(called).ok()?, reveal).ok()?;
    let analysis = SOLVER
        .solve(&wordwright_wheel::Query::new(&puzzle).with_category(&Category::new(category)));
    assert!(analysis.solutions().iter().all(|solution| puzzle.admits(&solution.phrase)));
    Some(())
}

fn wheel_archive(input: &[u8]) -> Option<()> {
    let archive = Archive::parse(&decode_text(input).ok()?, SOLVER.alphabet()).ok()?;
    let solver = SOLVER.with_archive(archive.puzzles());
    let puzzle = archive.puzzles().first()?.answer().after_calling(solver.alphabet().vowels());
    solver.solve(&wordwright_wheel::Query::new(&puzzle));
    Some(())
}

fn wheel_rules(input: &[u8]) -> Option<()> {
    let rules = game::Rules::from_toml(str::from_utf8(input).ok()?).ok()?;
    let alphabet = SOLVER.alphabet();
    let word = WORDS.words().last()?;
    let pool = game::Pool::new(vec![PastPuzzle::new(Phrase::of_letters(word.letters()), "")])?;
    let setup = game::Setup::new(rules.into(), pool.into(), alphabet.clone(), game::Mode::Show);
    let (mut game, guesser) =
        (game::Game::new(&setup, 1, 0, game::Seat::FIRST), SOLVER.guesser(true));
    for _ in 0..40 {
        if game.position().phase != game::Phase::Over {
            let chosen =
                game::Player::Advisor.choose(game.position(), &guesser, &setup.rules, alphabet);
            game.play(&chosen).unwrap();
        }
    }
    Some(())
}

fn wheel_move(input: &[u8]) -> Option<()> {
    let alphabet = SOLVER.alphabet();
    let chosen = game::Move::parse(str::from_utf8(input).ok()?, alphabet).ok()?;
    let text = chosen.text(alphabet);
    assert!(!text.contains(','));
    let again = game::Move::parse(&text, alphabet).unwrap();
    assert!(again == chosen || input.contains(&b','));
    Some(())
}

fn rules(input: &[u8]) -> Option<()> {
    let set = RuleSet::from_toml(str::from_utf8(input).ok()?).ok()?;
    let rules = Rules::new(set, WORDS.alphabet()).ok()?;
    let mut setup = Setup::new(&rules);
    setup.racks[0] = rules.parse_rack("CAST").ok()?;
    rank(setup, &rules, &INDEX, &LEAVES)
}

fn position(input: &[u8]) -> Option<()> {
    let text = str::from_utf8(input).ok()?;
    let file = PositionFile::parse(text).ok()?;
    let rules =
        Rules::new(file.header().amend(RuleSet::standard()).ok()?, WORDS.alphabet()).ok()?;
    let (setup, _) = file.setup(None, &rules).ok()?;
    let written = Cgp::of(&Position::new(setup.clone(), &rules).ok()?, &rules).to_string();
    let again = Cgp::parse(&written).unwrap().position(&rules).unwrap();
    assert_eq!(Cgp::of(&again, &rules).to_string(), written);
    rank(setup, &rules, &INDEX, &LEAVES)
}

fn scrabble_move(input: &[u8]) -> Option<()> {
    let position = Cgp::parse(POSITION).unwrap().position(&RULES).unwrap();
    let (board, rack) = (position.board(), position.rack());
    let action = RULES.parse_move(str::from_utf8(input).ok()?, board, rack).ok()?;
    RULES.check(&action, board, rack, position.bag_len()).ok()?;
    assert!(RULES.parse_move(&RULES.move_text(&action), board, rack).unwrap().is_same(&action));
    MoveGenerator::new(&RULES, &INDEX).evaluate(&position, &LEAVES, action).map(drop)
}

fn gcg(input: &[u8]) -> Option<()> {
    let record = Record::from_bytes(input).ok()?;
    let written = record.to_string();
    assert!(!written.contains(|c: char| c.is_control() && !"\n\t".contains(c)));
    // A control character is spelled out, which changes the word that held it.
    if !written.contains("\\u00") {
        assert!(Record::parse(&written).unwrap().has_same_events(&record));
    }
    for turn in record.replay(&RULES).ok()?.turns {
        rank(turn.before, &RULES, &INDEX, &LEAVES);
    }
    Some(())
}

fn leaves(input: &[u8]) -> Option<()> {
    let leaves = Leaves::read(input.to_vec().into(), &RULES).ok()?;
    rank(Cgp::parse(POSITION).unwrap().setup(&RULES).unwrap(), &RULES, &INDEX, &leaves)
}

fn picture(input: &[u8]) -> Option<()> {
    let shot = Screenshot::new(READER.read(&Picture::decode(input).ok()?).ok()?);
    let set = shot.rule_set();
    shot.own_premiums(&set).unwrap();
    let rules = Rules::new(set.clone(), &shot.language(&set)).unwrap();
    Position::new(shot.read(&rules, |_| true).setup, &rules).ok().map(drop)
}

/// A line of the batch protocol, which reaches every operation's reading of its fields.
fn request(input: &[u8]) -> Option<()> {
    let control = Control::new().with_seconds(REQUEST_SECONDS);
    let answer = ENGINE.run_json(str::from_utf8(input).ok()?, &control);
    assert!(!answer.contains(r#""error":{"code":"internal""#), "{answer}");
    (!answer.contains(r#""error":{"#)).then_some(())
}

/// Generates a setup's moves, if it is a possible position.
fn rank(setup: Setup, rules: &Rules, index: &WordIndex, leaves: &Leaves) -> Option<()> {
    let position = Position::new(setup, rules).ok()?;
    MoveGenerator::new(rules, index).rank(
        &position,
        leaves,
        if leaves.evaluation().is_some() { RankBy::Value } else { RankBy::Equity },
        3,
    );
    Some(())
}
