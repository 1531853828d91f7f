//! `neural`: re-ranking the solutions, in a build with the cargo feature of that name.

use wordwright_host::catalogue::Language;
use wordwright_host::{Error, fail};
use wordwright_lexicon::Alphabet;
use wordwright_macros::request;
use wordwright_wheel::Analysis;

use crate::Context;

/// The fields that ask for the neural model. In JSON they stand beside the request's others.
#[request]
#[derive(PartialEq, Eq)]
pub struct NeuralFields {
    /// Re-rank the solutions with a neural language model, which is downloaded on first use (271 MB).
    pub neural: bool,
    /// Re-rank with this model: a folder, or a name on Hugging Face. Default:
    /// HuggingFaceTB/SmolLM2-135M.
    #[arg(value_name = "MODEL")]
    pub neural_model: Option<String>,
}

/// Re-ranks solutions, or leaves them alone if no model was asked for.
pub(super) struct NeuralModel(Option<model::Loaded>);

impl NeuralFields {
    pub(super) fn is_wanted(&self) -> bool {
        self.neural || self.neural_model.is_some()
    }

    pub(super) fn load(
        &self,
        context: &Context<'_>,
        alphabet: &Alphabet,
    ) -> Result<NeuralModel, Error> {
        if self.is_wanted() && !Language::with_letters_of(alphabet).is_some_and(|own| own.neural) {
            return Err(fail!(
                InvalidInput,
                "neural_only_english",
                "the neural model reads only English"
            )
            .at("neural"));
        }
        let open = || model::Loaded::open(context, self.neural_model.as_deref());
        self.is_wanted().then(open).transpose().map(NeuralModel).map_err(|error| error.at("neural"))
    }
}

impl NeuralModel {
    pub(super) fn rerank(&self, analysis: &mut Analysis, category: &str) -> Result<(), Error> {
        if let Some(model) = &self.0 {
            analysis.rerank(&model.scores(analysis, category)?);
        }
        Ok(())
    }
}

#[cfg(feature = "neural")]
mod model {
    use std::path::{self, PathBuf};
    use std::sync::Arc;

    use wordwright_neural::{Capitals, DEFAULT_MODEL, Hub, LanguageModel, NeuralError, Reranker};
    use wordwright_wheel::Category;

    use super::{Alphabet, Analysis, Context, Error, fail};
    use crate::ErrorCode;

    pub(super) struct Loaded(Arc<Reranker>);

    impl Loaded {
        pub(super) fn open(context: &Context<'_>, model: Option<&str>) -> Result<Self, Error> {
            let name = model.unwrap_or(DEFAULT_MODEL);
            // A stranger must be able neither to read a folder nor to fill the disk with models.
            if name != DEFAULT_MODEL {
                context.files()?;
            }
            let own_folder = context.is_file(name).then(|| path::absolute(name).ok()).flatten();
            let key = own_folder.as_ref().map_or(name.into(), |folder| folder.to_string_lossy());
            let load = || {
                let folder = own_folder.clone().map_or_else(|| download(context, name), Ok)?;
                LanguageModel::load(&folder).and_then(Reranker::new).map_err(explain)
            };
            context.memo(&key, load).map(Self)
        }

        pub(super) fn scores(
            &self,
            analysis: &Analysis,
            category: &str,
        ) -> Result<Vec<f64>, Error> {
            let is_name = Category::new(category).kind().is_name();
            let capitals = if is_name { Capitals::EveryWord } else { Capitals::Prose };
            let english = Alphabet::english();
            let solutions = analysis.solutions().iter();
            let solutions: Vec<_> =
                solutions.map(|s| (s.phrase.text(&english), s.probability)).collect();
            self.0.scores(category, capitals, &solutions).map_err(explain)
        }
    }

    fn download(context: &Context<'_>, name: &str) -> Result<PathBuf, Error> {
        let cache = context.model_cache().ok_or_else(|| {
            fail!(
                Unavailable,
                "no_model_cache",
                "there is no cache to download to; give the model's folder as neural_model"
            )
        })?;
        Hub::new(&cache).fetch(name, context.control()).map_err(explain)
    }

    fn explain(error: NeuralError) -> Error {
        let code = match error {
            NeuralError::NotAModelName { .. } => ErrorCode::NotFound,
            NeuralError::ModelOffline { .. } => ErrorCode::Unavailable,
            NeuralError::DownloadFailed { .. }
            | NeuralError::DownloadTimedOut { .. }
            | NeuralError::DownloadStopped { .. }
            | NeuralError::DownloadDamaged { .. } => ErrorCode::Io,
            _ => ErrorCode::InvalidInput,
        };
        Error::new(code, &error)
    }
}

#[cfg(not(feature = "neural"))]
mod model {
    use super::{Analysis, Context, Error, fail};

    pub(super) enum Loaded {}

    impl Loaded {
        pub(super) fn open(_: &Context<'_>, _: Option<&str>) -> Result<Self, Error> {
            Err(fail!(
                Unavailable,
                "neural_not_built",
                "this build leaves out the neural model; install again with `--features neural`",
            ))
        }

        pub(super) fn scores(&self, _: &Analysis, _: &str) -> Result<Vec<f64>, Error> {
            match *self {}
        }
    }
}
