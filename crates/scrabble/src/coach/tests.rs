use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use wordwright_lexicon::{Alphabet, Lexicon};

use super::*;
use crate::movegen::tests::{index_of, random_words};
use crate::{Cgp, Game, Kit, Leaves, RankBy, RuleSet, Rules, WordIndex};

/// A kit of made-up words, and the positions of a game with it while tiles are in the bag.
fn game(seed: u64) -> (Kit, Vec<Position>) {
    let rules = Rules::english();
    let words = index_of(&random_words(&rules, 3000, &mut ChaCha8Rng::seed_from_u64(seed)));
    let kit = Kit::new(rules.clone(), words, Leaves::estimate(&rules));
    let (mut game, mut positions) = (Game::new(&rules, seed, 0).unwrap(), Vec::new());
    while game.bag_len() >= 7 && !game.is_over() {
        positions.push(game.position());
        game.make(kit.generator().best_move(&game.position(), &kit.leaves).action(), |_| true)
            .unwrap();
    }
    (kit, positions)
}

/// Checks what a piece of a sentence says of `own` against `rival`, and notes its key.
fn check(said: &Value, own: &Parts, rival: &Parts, why: &Explanation, seen: &mut BTreeSet<String>) {
    let (key, values) = (said["key"].as_str().unwrap(), &said["values"]);
    seen.insert(key.to_owned());
    let is = |name: &str, figure: f64| {
        assert_eq!(values[name].as_f64(), Some(figure.round()), "{name} in {}", why.text);
    };
    let sampled = |names: [&str; 2], figure: fn(Averages) -> f64| {
        let [first, second] = [own, rival].map(|side| figure(side.averages.unwrap()));
        is(names[0], first);
        is(names[1], second);
        let noise = 2.5 * figure(why.standard_errors.unwrap());
        assert!((first - second).abs() >= noise, "{} is within the noise", why.text);
        first - second
    };
    let reply = |side: &Parts| side.averages.unwrap().reply_score;
    let (gain, is_clear) =
        (own.leave_value - rival.leave_value, why.judgement == Judgement::Mistake);
    let mut inner = |name: &str, own, rival| check(&values[name], own, rival, why, seen);
    match key {
        "coach_plain" | "coach_also" => {
            let is_fault =
                matches!(values["fact"]["key"].as_str(), Some("opens_place" | "bad_leave"));
            if is_fault { inner("fact", rival, own) } else { inner("fact", own, rival) }
        }
        "coach_despite" => (inner("merit", rival, own), inner("fact", own, rival)).0,
        "coach_drawback" => (inner("merit", rival, own), inner("fact", rival, own)).0,
        "scores_more" | "outscores" | "scores_bingo" => {
            is("points", (own.score - rival.score).into());
            assert!(own.score > rival.score && (key != "scores_bingo" || own.leave.is_empty()));
        }
        "better_leave" | "saves_blank" | "good_leave" => {
            is("points", gain);
            assert!(gain > 0.0 && values["kept"] == own.leave);
            assert_eq!(values["worse"].as_str().unwrap_or(""), rival.leave);
            assert!(key != "saves_blank" || own.leave.contains('?'));
        }
        "bad_leave" => {
            is("points", -gain);
            assert!(gain < 0.0 && values["worse"] == own.leave && rival.leave.is_empty());
        }
        "keeps_better_tiles" => assert!(gain > 0.0 && values["kept"] == own.leave),
        "turns_over" => assert!(gain > 0.0 && own.leave.is_empty()),
        "all_but_decided" => assert!((own.win_probability - 0.5).abs() >= 0.47 && !is_clear),
        "gives_less" => assert!(reply(own) < reply(rival)),
        "and_bingos" | "next_bingo" => {
            assert!(sampled(["high", "low"], |own| 100.0 * own.next_bingo_rate) > 0.0);
            if key == "and_bingos" {
                inner("fact", own, rival);
            }
        }
        "next_score" => assert!(sampled(["high", "low"], |own| own.next_score) > gain.max(0.0)),
        "next_out" => assert!(sampled(["high", "low"], |own| 100.0 * own.next_out_rate) > 0.0),
        "opens_place" | "blocks_place" | "tighter_board" => {
            assert_eq!(reply(own) > reply(rival), key == "opens_place", "{}", why.text);
            inner("effect", own, rival);
        }
        "replies_average" => _ = sampled(["own", "other"], |own| own.reply_score),
        "replies_bingo" => _ = sampled(["own", "other"], |own| 100.0 * own.reply_bingo_rate),
        "little_between" => {
            assert!(why.judgement == Judgement::Close);
            assert!(own.win_probability - rival.win_probability <= 0.05);
        }
        "too_short_to_tell" => assert_eq!(why.judgement, Judgement::Unsettled),
        "wins_more_games" => {
            is("high", 100.0 * own.win_probability);
            is("low", 100.0 * rival.win_probability);
        }
        "wins_slightly_more" => assert!(is_clear && own.win_probability > rival.win_probability),
        "gains_points" => {
            is("points", own.mean_spread_change.unwrap() - rival.mean_spread_change.unwrap())
        }
        "lead_wants_safety" | "deficit_wants_bingo" => {
            assert!(own.mean_spread_change.unwrap() < rival.mean_spread_change.unwrap() + 1.0);
            assert!(is_clear && own.win_probability > rival.win_probability);
            assert_eq!(own.win_probability > 0.5, key == "lead_wants_safety");
        }
        _ => panic!("nothing checks {key}"),
    }
}

fn check_all(why: &Explanation, seen: &mut BTreeSet<String>) {
    assert!((1..=2).contains(&why.sentences.len()));
    for sentence in &why.sentences {
        check(&serde_json::to_value(sentence).unwrap(), &why.ahead, &why.behind, why, seen);
    }
}

#[test]
fn every_claim_comes_from_the_numbers() {
    let ((kit, positions), mut seen) = (game(1), BTreeSet::new());
    for position in positions.iter().step_by(4) {
        let all = kit.generator().rank(position, &kit.leaves, RankBy::Score, 0).moves;
        let include = all.iter().step_by(9).take(3).map(|own| own.action()).collect();
        let listing = Listing { include, ..Listing::default() };
        let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(40));
        let (advice, explanations) =
            adviser.explained(Adviser::best, position, &listing, &Control::new()).unwrap();
        for own in advice.moves[1..].iter().filter(|own| own.included) {
            assert!(explanations.iter().any(|why| why.behind.text == own.action.text));
        }
        explanations.iter().for_each(|why| check_all(why, &mut seen));
    }
    for key in ["scores_more", "better_leave", "replies_average", "coach_despite", "little_between"]
    {
        assert!(seen.contains(key), "{key} is not among {seen:?}");
    }
}

#[test]
fn a_sampled_reply_is_the_best_by_equity_for_its_rack() {
    let (kit, positions) = game(2);
    let (position, mut adviser) =
        (&positions[4], Adviser::new(&kit).with_budget(Budget::iterations(16)));
    let first = adviser.rank(position, &Listing::default()).unwrap().0.remove(0);
    let sample =
        sample::take(&mut adviser, position, &[&first], &Control::new()).unwrap().remove(0);
    let mut setup = position.setup().clone().with_last_move(None);
    first.to_move().play().inspect(|play| setup.board.place(play));
    assert_eq!(sample.0.len(), 32);
    for (number, deal) in (0..).zip(&sample.0) {
        let rack = sample::deal(position, 0, number).racks[1];
        let theirs = Position::new(setup.clone().with_rack(rack), &kit.rules).unwrap();
        let best = kit.generator().rank(&theirs, &kit.leaves, RankBy::Equity, 1).moves[0];
        assert_eq!(
            (deal.reply.play, deal.reply.score),
            (best.action().play().copied(), best.score())
        );
    }
}

#[test]
fn a_short_search_samples_nothing_and_threads_change_nothing() {
    let (kit, positions) = game(2);
    let run = |budget, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (mut adviser, listing) = (Adviser::new(&kit).with_budget(budget), Listing::default());
        let explain = || adviser.explained(Adviser::best, &positions[4], &listing, &Control::new());
        pool.install(explain).unwrap().1
    };
    let short = run(Budget::iterations(20).within_seconds(0.1), 1);
    assert!(short.len() == 4 && short.iter().all(|why| why.ahead.averages.is_none()));
    let long = run(Budget::iterations(20), 1);
    assert!(long[0].ahead.averages.is_some() && long == run(Budget::iterations(20), 3));
}

fn small_kit(tiles: &str, words: &str) -> Kit {
    let set = RuleSet::from_toml(&format!("[tiles]\n{}", tiles.replace("; ", "\n"))).unwrap();
    let rules = Rules::new(set, &Alphabet::english()).unwrap();
    let (lexicon, _) = Lexicon::parse(&words.replace(' ', "\n"), Alphabet::english()).unwrap();
    Kit::new(rules.clone(), WordIndex::new(&lexicon), Leaves::estimate(&rules))
}

/// A position with AT on H8, and two of its moves.
fn with_at(kit: &Kit, rest: &str, moves: [&str; 2]) -> (Position, [Move; 2]) {
    let cgp = format!("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 {rest} 0");
    let position = Cgp::parse(&cgp).unwrap().position(&kit.rules).unwrap();
    let read = |text| kit.rules.parse_move(text, position.board(), position.rack()).unwrap();
    let moves = moves.map(read);
    (position, moves)
}

#[test]
fn endgames_are_explained_by_their_lines() {
    let tiles = |more: &str| format!("a = [1, 1]; t = [1, 1]; c = [1, 3]; s = [1, 1]; {more}");
    for (more, words, rest, moves, text) in [
        (
            "q = [1, 10]",
            "at cat cats",
            "CS/Q 0/0",
            ["8G CATS", "8G CAT"],
            "CATS scores 1 more, but it goes out too soon, since CAT leaves time to score more. \
             With best play, CAT ends 5 better than CATS.",
        ),
        (
            "q = [1, 10]; v = [1, 4]",
            "at cat qat ats qats",
            "CSV/Q 0/0",
            ["8H ATS", "8G CAT"],
            "CAT leaves the opponent stuck with the Q. With best play, CAT wins by 10 and ATS loses by 24.",
        ),
        (
            "e = [1, 1]",
            "at cat cats cate",
            "CS/E 0/50",
            ["8G CAT", "8G CATS"],
            "CATS goes out at once, and catches the opponent with E. \
             With best play, CATS ends 11 better than CAT.",
        ),
    ] {
        let kit = small_kit(&tiles(more), words);
        let (position, [mine, best]) = with_at(&kit, rest, moves);
        let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(50));
        let answer = adviser.explain(&position, mine, Some(best), &Control::new()).unwrap();
        assert_eq!(answer.judgement, Judgement::Mistake);
        assert_eq!(answer.explanation.unwrap().text, text);
    }
}

#[test]
fn a_pre_endgame_is_told_by_its_draws_and_only_when_they_are_proved() {
    let kit = small_kit("a = [1, 1]; t = [1, 1]; c = [1, 3]; q = [14, 1]", "at cat");
    let (position, [cat, pass]) = with_at(&kit, "CQQQQQQ/ 0/0", ["8G CAT", "pass"]);
    let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(1));
    let mut explain = |chances: [f64; 2], is_exact| {
        let [ahead, behind] = [(cat, chances[0]), (pass, chances[1])].map(|(own, chance)| {
            let ranked = kit.generator().evaluate(&position, &kit.leaves, own).unwrap();
            adviser.candidate(ranked, &position).with_chance(chance, is_exact)
        });
        let pair = Pair::new(&position, Method::PreEndgame, &ahead, &behind);
        adviser.explain_pairs(&[pair], &Control::new()).remove(0).text
    };
    assert_eq!(
        explain([0.999, 0.25], true),
        "CAT scores 5 more. Over every draw, CAT wins 99% of the time and passing 25%."
    );
    assert_eq!(
        explain([1.0; 2], true),
        "Over every draw, CAT and passing both win 100% of the time."
    );
    assert!(explain([0.9, 0.25], false).starts_with("The search was too short"));
}

/// CAT takes the square in front of AT, where the opponent, with little but Qs, would score.
#[test]
fn a_lead_is_a_reason_only_when_the_safe_move_gains_no_points() {
    let kit =
        small_kit("a = [1, 1]; t = [1, 1]; c = [1, 0]; z = [1, 9]; q = [40, 5]", "at cat qatz atz");
    let mut adviser = Adviser::new(&kit).with_budget(Budget::iterations(20));
    let mut explain = |scores: &str, gain: f64| {
        let (position, moves) = with_at(&kit, &format!("CZ/ {scores}"), ["8G CAT", "8H ATZ"]);
        let [ahead, behind] =
            [(moves[0], 0.8, gain), (moves[1], 0.7, 0.0)].map(|(own, chance, gain)| {
                let ranked = kit.generator().evaluate(&position, &kit.leaves, own).unwrap();
                let found = adviser.candidate(ranked, &position).with_chance(chance, false);
                Candidate { mean_spread_change: Some(gain), iterations: Some(500), ..found }
            });
        let pair = Pair::new(&position, Method::Simulation, &ahead, &behind);
        let why = adviser.explain_pairs(&[pair], &Control::new()).remove(0);
        check_all(&why, &mut BTreeSet::new());
        why.text
    };
    let text = explain("60/0", -2.0);
    assert!(
        text.starts_with("ATZ scores 9 more, but CAT blocks row 8: the opponent’s reply"),
        "{text}"
    );
    assert!(
        text.ends_with("With a lead of 62 after CAT, safety is worth more than points."),
        "{text}"
    );
    assert!(!explain("60/0", 5.0).contains("lead"));
}

/// A move of the position with the given results of a search.
fn found(kit: &Kit, position: &Position, text: &str, chance: f64, spread: f64) -> Candidate {
    let action = kit.rules.parse_move(text, position.board(), position.rack()).unwrap();
    let ranked = kit.generator().evaluate(position, &kit.leaves, action).unwrap();
    let own = Candidate::new(ranked, position.board(), &kit.rules).with_chance(chance, false);
    Candidate { mean_spread_change: Some(spread), iterations: Some(500), ..own }
}

#[test]
fn a_try_must_come_near_the_answer_and_beat_the_mistake() {
    use {Attempt::*, Judgement::*, Method::*};
    let kit = small_kit("a = [1, 1]; t = [1, 1]; c = [1, 1]; s = [1, 1]; q = [40, 1]", "at");
    let (position, _) = with_at(&kit, "CS/ 0/0", ["pass"; 2]);
    let at = |text, (chance, spread)| found(&kit, &position, text, chance, spread);
    for (method, judgement, tried, mistake, attempt) in [
        (Endgame, Unsettled, (0.5, -60.0), (0.5, -70.0), SeemsWorse),
        (Endgame, Unsettled, (0.5, 18.0), (0.5, 10.0), MayBeAsGood),
        (Endgame, Unsettled, (0.5, 17.0), (0.5, 18.0), SeemsWorse),
        (Endgame, Mistake, (0.5, 19.0), (0.5, 10.0), Worse),
        (Endgame, Close, (0.5, 20.0), (0.5, 19.0), AsGood),
        (Simulation, Mistake, (0.48, 19.0), (0.4, 10.0), SlightlyWorse),
        (Simulation, Mistake, (0.472, 19.0), (0.488, 10.0), Worse),
        (Simulation, Unsettled, (0.4, 19.0), (0.3, 10.0), SeemsWorse),
    ] {
        let tried = Candidate { equity: 10.0, ..at("8G CAT", tried) };
        let answer = Candidate { equity: 12.0, ..at("8G CATS", (0.5, 20.0)) };
        let mistake = at("8H ATS", mistake);
        assert_eq!(Attempt::of(method, judgement, [&tried, &answer, &mistake]), attempt);
        assert_eq!(Attempt::of(method, judgement, [&mistake, &answer, &mistake]), Repeat);
    }
}

#[test]
fn points_name_the_rival_and_are_the_topic_only_if_they_are_enough() {
    let kit = small_kit("a = [1, 1]; t = [1, 1]; c = [1, 3]; blanks = 1; q = [40, 1]", "at");
    let (position, _) = with_at(&kit, "C?/ 0/0", ["pass"; 2]);
    let adviser = Adviser::new(&kit).with_budget(Budget::iterations(1));
    let explain = |ahead, behind, listed: &[Candidate]| {
        let [ahead, behind] =
            [(ahead, 0.6), (behind, 0.4)].map(|(own, wins)| found(&kit, &position, own, wins, 0.0));
        let pair = Pair { listed, ..Pair::new(&position, Method::Simulation, &ahead, &behind) };
        let (topic, claims) = midgame::claims(&pair, None, &kit.rules, &kit.leaves);
        adviser.explanation(&pair, None, topic, &claims)
    };
    // The pass keeps a blank, and gets no credit for that.
    let why = explain("8G CATa", "pass", &[]);
    assert_eq!((why.topic, &*why.text), (Topic::Score, "CATa scores 5 more than passing."));
    assert_eq!(explain("8G CATa", "-C", &[]).topic, Topic::Other);
    let namesake = [found(&kit, &position, "9H Ca", 0.5, 0.0)];
    assert!(explain("7H Ca", "pass", &[]).text.starts_with("Ca scores"));
    assert!(explain("7H Ca", "pass", &namesake).text.starts_with("7H Ca scores"));
}
