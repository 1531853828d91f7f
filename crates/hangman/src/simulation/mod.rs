//! Playing strategies against many secrets at once.

mod comparison;
mod findings;
mod games;
mod results;
mod rounds;
mod secrets;
mod study;
#[cfg(test)]
mod tests;
mod walk;

pub use comparison::{Comparison, Effect};
pub use findings::{Finding, Topic};
pub use games::{Played, SimulationResult};
pub use results::{HardWord, LengthResult, StrategyResult};
pub use secrets::{Secrets, SecretsError, Selection};
pub use study::{Player, Run, Study, StudySettings};
