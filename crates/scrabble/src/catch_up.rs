//! The moves that lead from a followed game to a later sight of it, such as a screenshot.

use serde::Serialize;
use wordwright_lexicon::Letter;

use crate::screenshot::MOST_MISREAD_PREMIUMS;
use crate::{Board, BoardTile, FollowedGame, Move, RACK_SIZE, Rack, Rules, Setup, Square};

/// Why a board is not that of the same game a turn later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each case and field means")]
pub enum CatchUpError {
    #[error("this is not the same game: {square} does not hold the tile that was played there")]
    #[non_exhaustive]
    OtherGame { square: Square },
    #[error("no move of yours and of your opponent's leads to that board and rack")]
    NoMovesLeadThere,
}

/// What has happened in a followed game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CatchUp {
    /// The moves, as [`FollowedGame::enter`] takes them.
    pub entries: Vec<String>,
    /// Whether no other moves explain it as well.
    pub is_certain: bool,
}

type Tiles = Vec<(Square, BoardTile)>;

impl CatchUp {
    /// Whether two rules have the same premiums wherever `board` leaves them in sight, but for as
    /// few as a picture's reading may miss.
    pub fn is_same_board(board: &Board, rules: [&Rules; 2]) -> bool {
        let [one, other] = rules.map(Rules::layout);
        let differs =
            |&at: &Square| board.get(at).is_none() && one.premium(at) != other.premium(at);
        one.size() == other.size()
            && Square::all(one.size()).filter(differs).count() <= MOST_MISREAD_PREMIUMS
    }

    /// Finds at most one play of each player that gives `seen`, which is as player 0 sees it. Of
    /// several explanations it takes one with the fewest unknown words, then the fewest passes
    /// and exchanges, then the fewest turns, and then one that leaves player 0 to move.
    ///
    /// # Errors
    /// If a tile has changed, or more has happened.
    pub fn find(
        game: &FollowedGame,
        seen: &Setup,
        rules: &Rules,
        is_word: impl Fn(&[Letter]) -> bool,
    ) -> Result<CatchUp, CatchUpError> {
        let position = game.position_of(0);
        let old = position.board();
        if let Some((square, _)) = old.tiles().find(|&(at, tile)| seen.board.get(at) != Some(tile))
        {
            return Err(CatchUpError::OtherGame { square });
        }
        let new: Tiles = seen.board.tiles().filter(|&(at, _)| old.get(at).is_none()).collect();
        if new.len() > 2 * RACK_SIZE {
            return Err(CatchUpError::NoMovesLeadThere);
        }
        let explain =
            |turns: Vec<Tiles>| explanation(game.clone(), &turns, seen.racks[0], rules, &is_word);
        let mut ways = divisions(&new);
        if game.to_move() == 1 {
            // Their pass or exchange left the board as it was, so the last sight did not show it.
            let both = ways.iter().filter(|turns| turns.len() == 2 && !turns[0].is_empty());
            ways.extend(Vec::from_iter(both.map(|turns| [&[Vec::new()], &turns[..]].concat())));
        }
        let mut found: Vec<_> = ways.into_iter().filter_map(explain).collect();
        found.sort();
        found.dedup();
        let (cost, _, entries) = found.first().cloned().ok_or(CatchUpError::NoMovesLeadThere)?;
        Ok(CatchUp { entries, is_certain: found.get(1).is_none_or(|next| next.0 > cost) })
    }
}

/// The ways to share the tiles among at most two turns. A turn with none is a pass or an exchange.
fn divisions(new: &Tiles) -> Vec<Vec<Tiles>> {
    let mut all = vec![vec![new.clone()], vec![Vec::new(), new.clone()]];
    if new.is_empty() {
        all.push(Vec::new());
    }
    for (first, last) in new.iter().flat_map(|first| new.iter().map(move |last| (first.0, last.0)))
    {
        let is_between = |(at, _): &(Square, BoardTile)| {
            (first.row()..=last.row()).contains(&at.row())
                && (first.column()..=last.column()).contains(&at.column())
        };
        let (earlier, later): (Tiles, Tiles) = new.iter().copied().partition(is_between);
        let is_in_line = first.row() == last.row() || first.column() == last.column();
        if is_in_line && !earlier.is_empty() && !later.is_empty() {
            all.push(vec![earlier, later]);
        }
    }
    all
}

/// The entries for these turns, if they are legal and leave player 0 with `rack`. Before them come
/// their cost, as unknown words, turns with no play and turns, and who is then to move. The cost is
/// that of the last two turns.
fn explanation(
    mut game: FollowedGame,
    turns: &[Tiles],
    rack: Rack,
    rules: &Rules,
    is_word: impl Fn(&[Letter]) -> bool,
) -> Option<([usize; 3], usize, Vec<String>)> {
    let (mut unknown_words, mut entries) = (0, Vec::new());
    for tiles in turns {
        let (position, is_ours) = (game.position_of(0), game.to_move() == 0);
        let thrown = position.rack().less(rack);
        let action = match tiles.is_empty() {
            true if is_ours && !thrown.is_empty() && !rack.is_empty() => Move::Exchange(thrown),
            true => Move::Pass,
            false => Move::Play(rules.play_from_tiles(tiles, position.board()).ok()?),
        };
        game.make(action).ok()?;
        if let Move::Play(play) = &action {
            unknown_words += rules.phonies(position.board(), play, &is_word).len();
        }
        let held =
            if is_ours { format!("{}:", rules.rack_text(position.rack())) } else { String::new() };
        entries.push(held + &rules.move_text(&action));
    }
    if !rack.is_empty() {
        // A rack that is partly out of sight must not pass for an exchange.
        game.refill(0, rack).ok().filter(|()| game.unknown_tiles(0) == 0)?;
    }
    let turns = &turns[turns.len().saturating_sub(2)..];
    let idle = turns.iter().filter(|tiles| tiles.is_empty()).count();
    Some(([unknown_words, idle, turns.len()], game.to_move(), entries))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    /// What is found after `before`, when `since` has been played and we hold `rack`.
    fn find(
        before: &[&str],
        held: &str,
        since: &[&str],
        rack: &str,
    ) -> Result<Vec<String>, CatchUpError> {
        let rules = Rules::english();
        let start = Position::new(Setup::new(&rules), &rules).unwrap();
        let played = |moves: &[&str]| {
            let mut game = FollowedGame::new(&start, &rules, false);
            moves.iter().for_each(|entry| game.enter(entry).unwrap());
            game
        };
        let mut game = played(before);
        game.set_rack(0, rules.parse_rack(held).unwrap()).unwrap();
        let seen =
            played(since).position_of(0).setup().clone().with_rack(rules.parse_rack(rack).unwrap());
        let words = ["WIND", "WINDY", "JAVELIN", "WIN", "WINDS"];
        let is_word = |word: &[Letter]| words.contains(&&*rules.alphabet().uppercase(word));
        CatchUp::find(&game, &seen, &rules, is_word).map(|found| found.entries)
    }

    #[test]
    fn both_players_moves_are_told_apart() {
        let found = find(&[], "ADEINWY", &["8D WINDY", "F2 JAVELI."], "AEGLNRS");
        assert_eq!(found.unwrap(), ["ADEINWY:8D WINDY", "F2 JAVELI."]);
    }

    #[test]
    fn a_hook_that_we_did_not_hold_is_the_opponents() {
        let found = find(&[], "ADEINWY", &["8E WIND", "8E ....S"], "AEGLNRY");
        assert_eq!(found.unwrap(), ["ADEINWY:8E WIND", "8E ....S"]);
    }

    #[test]
    fn a_changed_rack_with_no_play_of_ours_is_an_exchange() {
        let found = find(&[], "AEOQUVV", &["pass", "8D WINDY"], "AEGLNRS");
        assert_eq!(found.unwrap(), ["AEOQUVV:-OQUVV", "8D WINDY"]);
    }

    #[test]
    fn a_rack_that_is_partly_seen_is_no_exchange() {
        assert_eq!(find(&[], "AEOQUVV", &[], "AEOQU"), Err(CatchUpError::NoMovesLeadThere));
    }

    #[test]
    fn an_opponents_pass_is_found_a_sight_later() {
        let since = ["8E WIND", "pass", "8E ....Y", "G2 JAVELI."];
        let found = find(&since[..1], "AEGLNRY", &since, "AEGLNRS");
        assert_eq!(found.unwrap(), ["pass", "AEGLNRY:8E ....Y", "G2 JAVELI."]);
    }

    #[test]
    fn the_same_board_adds_nothing() {
        assert_eq!(find(&["8D WINDY"], "AE", &["8D WINDY"], "AEGLNRS"), Ok(Vec::new()));
    }

    #[test]
    fn another_game_and_a_longer_gap_are_refused() {
        let square = Square::new(7, 3);
        assert_eq!(
            find(&["8D WINDY"], "", &["8E WIND"], ""),
            Err(CatchUpError::OtherGame { square })
        );
        let three = ["8D WINDY", "F2 JAVELI.", "H8 .ES"];
        assert_eq!(find(&[], "ADEINWY", &three, ""), Err(CatchUpError::NoMovesLeadThere));
    }
}
