//! The endings of Crossplay and Wordfeud, in each kind of game.

use wordwright_lexicon::{Alphabet, Control, Lexicon};
use wordwright_scrabble::{
    Adviser, Budget, Cgp, Endgame, FollowedGame, Game, Header, Kit, Leaves, Listing, Move,
    Position, Record, Reviewer, Rules, Setup, WordIndex,
};

use crate::{english_with, rules_named};

/// The first play empties the bag, the second goes out, and the third leaves a tile.
const MOVES: [&str; 3] = ["8E AAAAAAA", "7E AAAAAAA", "E7 ..A"];

/// Every rack is AAAAAAA, and two tiles are left in the bag.
fn only_as(more_rules: &str) -> Rules {
    english_with(&format!("last_turns = true\n{more_rules}\n[tiles]\na = [16, 1]"))
}

fn kit(rules: &Rules) -> Kit {
    let words = "aa\naaa\naaaa\naaaaaaa";
    let (lexicon, _) = Lexicon::parse(words, rules.alphabet().clone()).unwrap();
    Kit::new(rules.clone(), WordIndex::new(&lexicon), Leaves::estimate(rules))
}

fn make(game: &mut Game, text: &str, is_good: bool) -> i32 {
    let action = game.rules().parse_move(text, game.board(), game.rack(game.to_move())).unwrap();
    game.make(action, |_| is_good).unwrap()
}

fn record(game: &Game) -> Record {
    let rules = game.rules();
    Record::of_game(["a", "b"], &Header::new(rules, None), game.turns(), rules)
}

#[test]
fn each_player_has_one_more_turn_and_no_rack_counts() {
    let rules = only_as("");
    let mut game = Game::new(&rules, 1, 0).unwrap();
    let start = Position::new(Setup::new(&rules), &rules).unwrap();
    let mut followed = FollowedGame::new(&start, &rules, false);
    let mut scores = [0, 0];
    for (text, left) in MOVES.into_iter().zip([2, 1, 0]) {
        let player = game.to_move();
        scores[player] += make(&mut game, text, true);
        followed.enter(text).unwrap();
        let replay = record(&game).replay(&rules).unwrap();
        let written = Cgp::of(&game.position(), &rules).to_string();
        let read = Cgp::parse(&written).unwrap().position(&rules).unwrap();
        let turns_left = [game.position(), followed.next_position(), read.clone()];
        assert_eq!(turns_left.map(|position| position.turns_left()), [Some(left); 3]);
        assert_eq!(replay.after.turns_left, Some(left));
        let taken_up = FollowedGame::new(&read, &rules, false);
        let over = [game.is_over(), followed.is_over(), taken_up.is_over(), replay.is_over(&rules)];
        assert_eq!(over, [left == 0; 4]);
        assert_eq!([game.scores(), followed.scores()], [scores; 2]);
    }
    assert_eq!((game.turns().len(), followed.leftovers()), (3, Vec::new()));
}

#[test]
fn a_phony_gives_its_draw_back_but_not_its_turn() {
    let mut game = Game::new(&only_as("challenge = 'single'"), 1, 0).unwrap();
    for (text, is_good, left) in
        [(MOVES[0], false, None), (MOVES[0], true, Some(2)), (MOVES[1], false, Some(1))]
    {
        make(&mut game, text, is_good);
        assert_eq!(game.challenge(), Ok(!is_good));
        assert_eq!(game.position().turns_left(), left);
        assert_eq!(record(&game).replay(game.rules()).unwrap().after.turns_left, left);
    }
}

#[test]
fn a_position_shows_its_last_turn_where_it_can() {
    let rules = only_as("");
    for (row, rest, left) in [
        ("7A7", "AAAAAAA/ 0/0 0 left 1;", None),
        ("7AA6", "AAAAAAA/ 0/0 0", Some(2)),
        ("7AA6", "AAA/ 0/0 0", Some(2)),
        ("7AA6", "AAAAAAA/ 0/0 0 left 1;", Some(1)),
        ("7AA6", "AAAAAAA/ 0/0 1", Some(1)),
        ("7AAAA4", "AAAAAA/ 0/0 0", Some(1)),
        ("7AAAA4", "/AAAAAAA 0/0 0", Some(1)),
        ("7AAAA4", "AAAAAAA/ 0/0 0 lm 8H...AA;", Some(1)),
        ("7AAAA4", "AAAAAAA/ 0/0 0 lm 8H..AAA;", Some(2)),
        ("3AAAAAAAAA3", "AAAAAAA/ 0/0 0 left 2;", Some(1)),
    ] {
        let line = format!("15/15/15/15/15/15/15/{row}/15/15/15/15/15/15/15 {rest}");
        let position = Cgp::parse(&line).unwrap().position(&rules).unwrap();
        assert_eq!(position.turns_left(), left, "{row} {rest}");
        assert_eq!(Cgp::of(&position, &rules).position(&rules).unwrap().turns_left(), left);
    }
}

#[test]
fn every_search_ends_where_the_referee_does() {
    let (rules, control) = (only_as(""), Control::new());
    let (kit, mut game) = (kit(&rules), Game::new(&rules, 1, 0).unwrap());
    let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(20));
    for text in MOVES {
        if game.bag_len() == 0 {
            let (position, player) = (game.position(), game.to_move());
            for found in adviser.simulate(&position, &Listing::default(), &control).unwrap().moves {
                assert_eq!(found.equity, f64::from(found.score));
                let mut rest = game.clone();
                rest.make(found.to_move(), |_| true).unwrap();
                if !rest.is_over() {
                    let reply = kit.generator().best_move(&rest.position(), &kit.leaves);
                    rest.make(reply.action(), |_| true).unwrap();
                }
                let change = rest.position_of(player).spread() - position.spread();
                assert_eq!((rest.is_over(), found.mean_spread_change), (true, Some(change.into())));
            }
        }
        make(&mut game, text, true);
    }
    assert!(Endgame::default().solve(&kit.generator(), &game.position(), &control).is_err());
    let replay = record(&game).replay(&rules).unwrap();
    let review = Reviewer::new(Budget::iterations(20)).review(&kit, &replay, &control);
    let last = review.turns[2].verdict.as_ref().expect("the turn after going out is judged");
    assert!(last.proved && last.equity_lost > 0.0);
    assert_eq!(last.equity_lost, f64::from(last.best.score - game.turns()[2].score));
}

#[test]
fn passes_end_wordfeud_with_the_racks_counted_and_crossplay_without() {
    for (name, passes, times) in [("wordfeud", 3, -1), ("crossplay", 4, 0)] {
        let rules = rules_named(name, &Alphabet::english());
        let mut game = Game::new(&rules, 1, 0).unwrap();
        (0..passes).for_each(|_| _ = game.make(Move::Pass, |_| true).unwrap());
        let scores = [0, 1].map(|player| times * rules.tiles().value(game.rack(player)));
        assert_eq!((game.is_over(), game.scores().0), (true, scores));
        assert!(record(&game).replay(&rules).unwrap().is_over(&rules));
    }
}
