use wordwright_lexicon::Alphabet;
use wordwright_scrabble::{
    Event, Game, GameError, Header, Move, Rack, Record, Replay, RuleSet, Rules,
};

use crate::{english_with, rules_named};

/// Every rack is AAAAAAA, and two tiles are left in the bag.
fn only_as(more_rules: &str) -> Rules {
    english_with(&format!("{more_rules}\n[tiles]\na = [16, 1]"))
}

fn make(game: &mut Game, rules: &Rules, text: &str, is_good: bool) -> Result<i32, GameError> {
    let action = rules.parse_move(text, game.board(), game.rack(game.to_move())).unwrap();
    game.make(action, |_| is_good)
}

/// Player 0 goes out with 64 + 10 points and leaves seven tiles on the other rack.
fn go_out(rules: &Rules, is_good: bool) -> Game {
    let mut game = Game::new(rules, 1, 0).unwrap();
    make(&mut game, rules, "8E AAAAAAA", true).unwrap();
    make(&mut game, rules, "pass", true).unwrap();
    make(&mut game, rules, "8C AA.......", is_good).unwrap();
    game
}

#[test]
fn going_out_ends_the_game_as_the_rule_set_says() {
    let (double, transfer) = (only_as(""), only_as("going_out = 'transfer'"));
    assert_eq!(go_out(&double, true).scores(), [64 + 10 + 14, 0]);
    assert_eq!(go_out(&transfer, true).scores(), [64 + 10 + 7, -7]);
    assert_eq!(go_out(&double, true).make(Move::Pass, |_| true), Err(GameError::Over));
}

#[test]
fn scoreless_turns_end_a_game_that_stands_at_0_to_0() {
    for (name, limit) in [("standard", 6), ("wwf", 100)] {
        let rules = rules_named(name, &Alphabet::english());
        let mut game = Game::new(&rules, 1, 0).unwrap();
        for _ in 0..limit {
            game.make(Move::Exchange(game.rack(game.to_move())), |_| true).unwrap();
        }
        assert!(game.is_over());
        assert_eq!(game.scores().0, [0, 1].map(|player| -rules.tiles().value(game.rack(player))));
        assert_eq!(
            (game.bag_len(), game.position().unseen().len()),
            (rules.tiles().total() - 14, rules.tiles().total() - 7)
        );
    }
}

/// How many passes end a game after these moves.
fn passes_to_end(set: RuleSet, moves: &[&str]) -> usize {
    let rules = Rules::new(set, &Alphabet::english()).unwrap();
    let mut game = Game::new(&rules, 1, 0).unwrap();
    for text in moves {
        let tiles = rules.rack_text(game.rack(game.to_move())).replace('?', "e");
        make(&mut game, &rules, &text.replace("ALL", &tiles), true).unwrap();
    }
    std::iter::from_fn(|| game.make(Move::Pass, |_| true).ok()).count()
}

#[test]
fn words_with_friends_ends_after_three_scoreless_turns_once_somebody_has_scored() {
    let wwf = RuleSet::built_in("wwf").unwrap();
    assert_eq!(passes_to_end(wwf.clone(), &["pass", "pass", "pass", "pass", "8H ALL"]), 3);
    assert_eq!(passes_to_end(wwf.as_in_version_1(), &[]), 3);
}

#[test]
fn a_play_for_no_points_is_no_scoreless_turn() {
    let worthless = RuleSet::from_toml("[tiles]\na = [30, 0]").unwrap();
    assert_eq!(passes_to_end(worthless.clone(), &["pass", "8H AA"]), 6);
    assert_eq!(passes_to_end(worthless.as_in_version_1(), &["pass", "8H AA"]), 4);
}

#[test]
fn an_exchange_needs_enough_tiles_in_the_bag() {
    let (strict, loose) = (only_as(""), only_as("exchange_limit = 1"));
    assert!(
        make(&mut Game::new(&strict, 1, 0).unwrap(), &strict, "-A", true)
            .unwrap_err()
            .to_string()
            .contains("holds 2")
    );
    let mut game = Game::new(&loose, 1, 0).unwrap();
    assert!(make(&mut game, &loose, "-AAA", true).is_err());
    assert_eq!(game.make(Move::Exchange(Rack::EMPTY), |_| true), Err(GameError::EmptyExchange));
    assert_eq!(make(&mut game, &loose, "-AA", true), Ok(0));
}

#[test]
fn the_void_rule_refuses_a_phony() {
    let rules = only_as("");
    let mut game = Game::new(&rules, 1, 0).unwrap();
    assert_eq!(
        make(&mut game, &rules, "8H AAA", false).unwrap_err().to_string(),
        "not in this list: AAA"
    );
    assert!(game.turns().is_empty() && game.board().is_empty());
}

#[test]
fn a_wrong_challenge_costs_what_the_rule_says() {
    for (rule, score, to_move) in
        [("single", 4, 1), ("double", 4, 0), ("five_point", 9, 1), ("ten_point", 14, 1)]
    {
        let rules = only_as(&format!("challenge = '{rule}'"));
        let mut game = Game::new(&rules, 1, 0).unwrap();
        make(&mut game, &rules, "8H AA", true).unwrap();
        assert_eq!(
            (game.challenge(), game.scores().0, game.to_move()),
            (Ok(false), [score, 0], to_move),
            "{rule}"
        );
        assert_eq!(game.challenge(), Err(GameError::NothingToChallenge));
    }
}

#[test]
fn a_challenged_phony_comes_off_and_its_draw_goes_back() {
    let rules = english_with("challenge = 'double'");
    let mut game = Game::new(&rules, 1, 0).unwrap();
    let rack = game.rack(0);
    make(&mut game, &rules, &format!("8H {}", rules.rack_text(rack).replace('?', "e")), false)
        .unwrap();
    assert_eq!(game.challenge(), Ok(true));
    assert_eq!(
        (game.rack(0), game.bag_len(), game.scores().0, game.to_move()),
        (rack, 86, [0, 0], 1)
    );
    assert!(game.board().is_empty() && game.position().scoreless_turns() == 1);

    assert_eq!(game.position().shown_tiles(), rack);
    for text in ["pass", "8H NO"] {
        make(&mut game, &rules, text, true).unwrap();
    }
    assert_eq!(rules.rack_text(game.position().shown_tiles()), "AEIOS");
    for text in ["pass", "-A"] {
        make(&mut game, &rules, text, true).unwrap();
    }
    assert_eq!(game.position().opponent_rack(), Rack::EMPTY);
}

#[test]
fn the_last_play_of_a_game_can_be_challenged() {
    let rules = only_as("challenge = 'five_point'");
    let (mut good, mut phony) = (go_out(&rules, true), go_out(&rules, false));
    assert_eq!(
        (good.challenge(), good.is_over(), good.scores().0),
        (Ok(false), true, [64 + 10 + 5 + 14, 0])
    );
    assert_eq!((phony.challenge(), phony.is_over(), phony.scores().0), (Ok(true), false, [64, 0]));
    assert_eq!(phony.turns().last().unwrap().event, Event::Withdrawn);
    for game in [good, phony] {
        let text =
            Record::of_game(["A B", "A B"], &Header::default(), game.turns(), &rules).to_string();
        let replay = Record::parse(&text).unwrap().replay(&rules).unwrap();
        assert_eq!(
            replay.turns.iter().map(|replayed| replayed.turn).collect::<Vec<_>>(),
            game.turns()
        );
        let positions =
            |replay: Replay| replay.turns.into_iter().map(|turn| turn.before).collect::<Vec<_>>();
        assert_eq!(positions(Replay::of_game(["a", "b"], game.turns(), &rules)), positions(replay));
    }
}

/// Saved games hold a seed and moves, so the shuffle must never change.
#[test]
fn a_seed_and_a_deal_fix_the_racks() {
    let rules = Rules::english();
    let racks = [0, 1].map(|deal| rules.rack_text(Game::new(&rules, 1, deal).unwrap().rack(0)));
    assert_eq!(racks, ["AEINOOS", "AEEIKTW"]);
}
