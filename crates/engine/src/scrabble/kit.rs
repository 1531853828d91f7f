//! The rules, words, leave values and computer players with which a request is answered.

use wordwright_host::{Error, ErrorCode};
use wordwright_lexicon::{Letter, Lexicon, Marks};
use wordwright_scrabble::{Bot, Budget, Header, Kit, Player, WordIndex, everyday_words};

use super::leaves;
use super::settings::{Resolved, Settings};
use crate::{Context, Control, Engine, Purpose, WordSource};

impl Engine {
    /// What the Scrabble operations would use under `settings`, for work with the crate
    /// `wordwright-scrabble`. Under `family`, its words withhold the offensive ones.
    ///
    /// ```
    /// use wordwright_engine::{Engine, scrabble};
    /// use wordwright_scrabble::Game;
    ///
    /// let kit = Engine::in_memory().scrabble_kit(&scrabble::Settings::default())?;
    /// let game = Game::new(&kit.rules, 1, 0)?;
    /// let best = kit.generator().best_move(&game.position(), &kit.leaves);
    /// assert!(best.equity() > 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scrabble_kit(&self, settings: &Settings) -> Result<Kit, Error> {
        let open =
            |context: &Context<'_>| settings.resolve(&Header::default(), context)?.kit(context);
        Ok(self.reply(&Control::new(), open)?.response)
    }
}

impl Resolved {
    pub(super) fn kit(&self, context: &Context<'_>) -> Result<Kit, Error> {
        let lexicon = self.lexicon(context)?;
        let mut words = index_of(&lexicon, context)?;
        if context.family(&self.source)? {
            let marked = lexicon.words().filter(|word| word.marks().intersects(Marks::OFFENSIVE));
            let withhold = || Ok(words.withholding(marked.map(|word| word.letters())));
            let key = format!("family index {:x}", lexicon.fingerprint());
            words = WordIndex::clone(&*context.memo(&key, withhold)?);
        }
        Ok(Kit::new(self.rules.clone(), words, leaves::open(self, context)?))
    }

    pub(super) fn bot(
        &self,
        player: Player,
        budget: Budget,
        kit: &Kit,
        context: &Context<'_>,
    ) -> Result<Bot, Error> {
        if player == Player::Value {
            leaves::expect_evaluation(&kit.leaves, context);
        }
        let few = player.knows_few_words().then(|| self.everyday_index(context)).transpose()?;
        Ok(Bot::new(
            player.style(budget),
            &kit.rules,
            few.as_ref().unwrap_or(&kit.words),
            &kit.leaves,
        ))
    }

    /// A lexicon with no frequencies goes by those of its language's everyday list, if there is one.
    fn everyday_index(&self, context: &Context<'_>) -> Result<WordIndex, Error> {
        let lexicon = self.lexicon(context)?;
        let language = Some(self.rules.alphabet().code().to_owned());
        let usual = || {
            context.lexicon(&WordSource { language, ..WordSource::default() }, Purpose::Guessing)
        };
        let guide = match if lexicon.has_frequencies() { Ok(lexicon.clone()) } else { usual() } {
            Ok(list) => Some(list)
                .filter(|list| list.has_frequencies() && list.alphabet() == lexicon.alphabet()),
            Err(error) if matches!(error.code(), ErrorCode::NotFound | ErrorCode::InvalidInput) => {
                None
            }
            Err(error) => return Err(error),
        };
        let guided_by = guide.as_ref().map_or(0, Lexicon::fingerprint);
        let key = format!("everyday1-{:x}-{guided_by:x}", lexicon.fingerprint());
        index(&key, || everyday_words(&lexicon, guide.as_ref()), context)
    }
}

/// The cached index of all of a lexicon's words.
pub(super) fn index_of(lexicon: &Lexicon, context: &Context<'_>) -> Result<WordIndex, Error> {
    index(&format!("{:x}", lexicon.fingerprint()), || lexicon.alphabetical(), context)
}

/// The cached index of `words`, which `key` identifies.
fn index<'a>(
    key: &str,
    words: impl FnOnce() -> Vec<&'a [Letter]>,
    context: &Context<'_>,
) -> Result<WordIndex, Error> {
    let build = || Ok(WordIndex::from_words(words()).to_bytes());
    let read = |bytes| WordIndex::from_bytes(bytes).ok();
    Ok(WordIndex::clone(&*context.cached(&format!("gaddag1-{key}"), build, read)?))
}
