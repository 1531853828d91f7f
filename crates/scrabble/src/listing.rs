//! Which moves a list shows: how many, which ones, and whether those of one word stand together.

use rustc_hash::FxHashMap;
use wordwright_lexicon::Letter;

use crate::{Board, Candidate, Move, Play, RankBy, Square};

/// Which moves an [`Adviser`](crate::Adviser) lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// How many of the best: 10 by default, and 0 for all. An endgame gives only one.
    pub top: usize,
    /// What a ranking goes by. With the score, a search also tries the top-scoring plays.
    pub sort: RankBy,
    /// Further moves, to list whatever their place. Their words are not looked up.
    pub include: Vec<Move>,
    /// Only plays whose word covers this square. A search also tries the best move by equity.
    pub square: Option<Square>,
    /// Only plays whose word has these letters in a row. The same goes for a search.
    pub word: Vec<Letter>,
    /// Whether the plays of one word count as one move. The best is then followed by the others,
    /// each marked as a [variant](Candidate::variant).
    pub group: bool,
}

impl Default for Listing {
    fn default() -> Listing {
        let (include, word) = (Vec::new(), Vec::new());
        Listing { top: 10, sort: RankBy::Equity, include, square: None, word, group: false }
    }
}

impl Listing {
    pub(crate) fn length(&self) -> usize {
        if self.top == 0 { usize::MAX } else { self.top }
    }

    pub(crate) fn is_filtered(&self) -> bool {
        self.square.is_some() || !self.word.is_empty()
    }

    /// Whether the first `top` moves of a ranking are all that it takes.
    pub(crate) fn is_plain(&self) -> bool {
        self.include.is_empty() && !self.is_filtered() && !self.group
    }

    pub(crate) fn admits(&self, action: Move, board: &Board) -> bool {
        let Move::Play(play) = action else { return !self.is_filtered() };
        let has_word =
            || letters(&play, board).windows(self.word.len()).any(|run| run == self.word);
        self.square.is_none_or(|square| play.squares().any(|(own, _)| own == square))
            && (self.word.is_empty() || has_word())
    }

    /// The first `top` of the `moves` that are `wanted`, and the included ones, each with its rank.
    pub(crate) fn cut<T>(
        &self,
        moves: Vec<T>,
        board: &Board,
        wanted: impl Fn(Move) -> bool,
        action: impl Fn(&T) -> Move,
        show: impl Fn(T) -> Candidate,
    ) -> Vec<Candidate> {
        let (mut groups, mut count) = (Vec::<Vec<Candidate>>::new(), 0);
        let mut places = FxHashMap::<Vec<Letter>, usize>::default();
        for (rank, entry) in (1..).zip(moves) {
            let action = action(&entry);
            let included = self.include.iter().any(|own| own.is_same(&action));
            let is_wanted = wanted(action);
            let word = action.play().filter(|_| self.group).map(|play| letters(play, board));
            let place = word.as_ref().and_then(|word| places.get(word).copied());
            let is_top = is_wanted && place.is_none() && count < self.length();
            let listed = |variant| Candidate { rank: Some(rank), included, variant, ..show(entry) };
            match place {
                Some(place) if is_wanted && !included => groups[place].push(listed(true)),
                _ if is_top => {
                    places.extend(word.map(|word| (word, groups.len())));
                    groups.push(vec![listed(false)]);
                    count += 1;
                }
                _ if included => groups.push(vec![listed(false)]),
                _ => {}
            }
        }
        groups.into_iter().flatten().collect()
    }
}

fn letters(play: &Play, board: &Board) -> Vec<Letter> {
    play.squares().filter_map(|(square, tile)| Some(tile.or(board.get(square))?.letter())).collect()
}
