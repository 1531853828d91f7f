//! The built-in English solver, on boards that were written for these tests.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordwright_lexicon::{Alphabet, Bytes, Control, LetterSet};
use wordwright_wheel::model::Model;
use wordwright_wheel::model::format::{SectionWriter, Sections};
use wordwright_wheel::model::phrasebook::{Phrasebook, SPACE};
use wordwright_wheel::model::token::english_word;
use wordwright_wheel::{
    Analysis, Archive, BonusLetters, Category, Kind, Phrase, Puzzle, Query, Reveal, Solver,
};

fn files() -> Vec<Bytes> {
    wordwright_data_wheel::FILES.iter().map(|file| Bytes::from_static(file)).collect()
}

fn english_solver() -> Solver {
    Solver::from_files(&files()).unwrap()
}

fn marking<'a>(words: impl Iterator<Item = &'a str>) -> Solver {
    let words: Vec<_> = words.map(|word| Alphabet::english().parse_word(word).unwrap()).collect();
    english_solver().with_marked_words(words.iter().map(Vec::as_slice))
}

/// All that a family solve of a toss-up offers: its solutions and its words' alternatives.
fn offered(solver: &Solver, text: &str) -> Vec<String> {
    let puzzle = Puzzle::parse(text, LetterSet::EMPTY, Reveal::TossUp, solver.alphabet()).unwrap();
    let analysis = solver.solve(&Query::new(&puzzle).with_family(true));
    let words = analysis.words().into_iter().flat_map(|word| word.alternatives);
    words.map(|word| word.phrase.text(solver.alphabet())).chain(texts(&analysis)).collect()
}

fn board(text: &str, called: &str) -> Puzzle {
    let english = Alphabet::english();
    Puzzle::parse(text, english.parse_set(called).unwrap(), Reveal::AllCopies, &english).unwrap()
}

fn texts(analysis: &Analysis) -> Vec<String> {
    let english = Alphabet::english();
    analysis.solutions().iter().map(|solution| solution.phrase.text(&english)).collect()
}

fn best(solver: &Solver, text: &str, category: &str) -> String {
    let puzzle = board(text, "");
    texts(&solver.solve(&Query::new(&puzzle).with_category(&Category::new(category)))).remove(0)
}

#[test]
fn the_vocabulary_has_half_a_million_words() {
    let model = Model::read(&Sections::parse(&files()).unwrap()).unwrap();
    assert!(model.common.iter().chain(model.rare.iter()).count() > 500_000);
}

#[test]
fn punctuation_contractions_and_possessives_are_solved() {
    let solver = english_solver();
    for (text, answer) in [
        ("_ON'T FOR_ET _OUR U_BRELLA!", "DON'T FORGET YOUR UMBRELLA!"),
        ("A PL_MBER'_ WRENCH", "A PLUMBER'S WRENCH"),
        ("THE TEACHERS' LO_NGE", "THE TEACHERS' LOUNGE"),
        ("JUST _ALKIN' THE DOG", "JUST WALKIN' THE DOG"),
        ("'W_EE_ OF FO___NE'", "'WHEEL OF FORTUNE'"),
        ("NUTS & B_LTS", "NUTS & BOLTS"),
        ("ST. LOUIS _ISSOURI", "ST. LOUIS MISSOURI"),
        ("A 10-SPEED B_KE", "A 10-SPEED BIKE"),
    ] {
        assert_eq!(best(&solver, text, ""), answer);
    }
}

#[test]
fn a_lone_word_with_no_category_may_be_any_everyday_word() {
    let solver = english_solver();
    for (text, answer) in
        [("DON'_", "DON'T"), ("D_N'_", "DON'T"), ("I'_", "I'M"), ("W_ULD", "WOULD")]
    {
        assert_eq!(best(&solver, text, ""), answer);
    }
    assert_ne!(best(&solver, "_OULD", ""), "GOULD");
    assert_eq!(best(&solver, "_OULD", "Proper Name"), "GOULD");
}

#[test]
fn the_category_decides_between_words() {
    let solver = english_solver();
    for (text, category, answer) in [
        ("_OAT", "Living Thing", "GOAT"),
        ("_OAT", "What Are You Wearing?", "COAT"),
        ("PEA_S", "Food & Drink", "PEARS"),
        ("BAK___", "What Are You Doing?", "BAKING"),
        ("_ARIS", "On The Map", "PARIS"),
        ("MARBLES M_PS MITTENS", "Same Letter", "MARBLES MOPS MITTENS"),
        ("A FOX WITH SO__S", "Rhyme Time", "A FOX WITH SOCKS"),
    ] {
        assert_eq!(best(&solver, text, category), answer, "{category}");
    }
}

#[test]
fn an_unknown_category_is_a_clue_to_the_topic() {
    let (solver, puzzle) = (english_solver(), board("_I_ER", ""));
    let chance_of_tiger = |clue| {
        let analysis = solver.solve(&Query::new(&puzzle).with_category(&Category::new(clue)));
        let place = texts(&analysis).iter().position(|text| text == "TIGER");
        place.map_or(0.0, |place| analysis.solutions()[place].probability)
    };
    assert!(chance_of_tiger("Lions and Leopards") > chance_of_tiger("Apples and Pears"));
}

#[test]
fn the_rules_of_categories_hold_on_open_boards() {
    let solver = english_solver();
    let alliterative = best(&solver, "_______ ______ ______", "Same Letter");
    assert!(alliterative.split(' ').all(|word| word[..1] == alliterative[..1]), "{alliterative}");
    assert!(best(&solver, "_______ _ ____", "What Are You Doing?")[..7].ends_with("ING"));
    assert!(best(&solver, "______", "Things").ends_with('S'));
    assert!(!best(&solver, "______", "Thing").ends_with('S'));
}

#[test]
fn a_word_that_no_list_holds_is_built_or_spelled() {
    let (solver, puzzle) = (english_solver(), board("TURNIPW_GON", ""));
    assert_eq!(solver.count(&Query::new(&puzzle)), 0);
    assert_eq!(best(&solver, "TURNIPW_GON", ""), "TURNIPWAGON");
    assert_eq!(best(&solver, "ZXQVK PIZZ_", ""), "ZXQVK PIZZA");
}

#[test]
fn only_a_spelling_that_the_solver_made_up_is_marked_as_invented() {
    let solver = english_solver();
    let solve = |text| solver.solve(&Query::new(&board(text, "")));
    let made_up = solve("RED TURNIPW_GON");
    assert!(made_up.solutions()[0].invented && made_up.words()[0].alternatives[0].invented);
    // The board itself spells the odd word here.
    let shown = solve("ZXQVK PIZZ_");
    assert!(!shown.solutions()[0].invented && !shown.words()[0].alternatives[0].invented);
    assert!(solve("ZQ_R_K_L").solutions()[0].probability < 0.5);
}

#[test]
fn the_phrasebook_adds_today_s_names_and_titles() {
    let solver = english_solver();
    assert_eq!(best(&solver, "P_KACH_", ""), "PIKACHU");
    let puzzle = board("S___D _AME", "rstlnecdma");
    assert_eq!(texts(&solver.solve(&Query::new(&puzzle)))[0], "SQUID GAME");
}

#[test]
fn stored_phrases_give_the_answers_of_their_stored_counts() {
    let line = |text: &str| Vec::from_iter(text.split(' ').map(english_word)).join(&SPACE);
    let lines = [(Kind::Title, line("the marble heron")), (Kind::Title, line("zorbly's quenk"))];
    let model = Model::read_packaged(&Sections::parse(&files()).unwrap()).unwrap();
    let [mut phrases, mut text, mut runs] = std::array::from_fn(|_| SectionWriter::default());
    Phrasebook::write_lines(&lines, &mut phrases);
    Phrasebook::count(&model, &lines).write(&mut text, &mut runs);
    // Of two sections with one name, the first counts.
    let solvers = [vec![phrases], vec![text, runs]].map(|own| {
        let own = own.into_iter().map(|writer| Bytes::from(writer.finish()));
        Solver::from_files(&Vec::from_iter(own.chain(files()))).unwrap()
    });
    for (text, answer) in
        [("T_E __R__E _ER__", "THE MARBLE HERON"), ("_OR___'S __EN_", "ZORBLY'S QUENK")]
    {
        let puzzle = board(text, "");
        let query = Query::new(&puzzle).with_category(&Category::new("Title"));
        let [counted, stored] = solvers.each_ref().map(|solver| solver.solve(&query));
        assert_eq!(counted.solutions(), stored.solutions());
        assert_eq!(texts(&stored)[0], answer);
    }
}

#[test]
fn every_solution_fits_and_the_odds_add_up() {
    let (solver, english) = (english_solver(), Alphabet::english());
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let answers =
        ["MY NEIGHBOR'S LOP-EARED RABBIT", "TEA & 'TOAST'", "O'MALLEY ISN'T SINGIN'", "Q"];
    for (turn, answer) in answers.iter().cycle().take(60).enumerate() {
        let answer = Phrase::parse(answer, &english).unwrap();
        let puzzle = match turn % 3 {
            0 => answer.toss_up(|_| rng.random()),
            _ => answer.after_calling(english.letters().iter().filter(|_| rng.random()).collect()),
        };
        let analysis = solver.solve(&Query::new(&puzzle).with_width(30));
        assert!(analysis.solutions().iter().all(|solution| puzzle.admits(&solution.phrase)));
        let mut distinct = texts(&analysis);
        distinct.sort();
        distinct.dedup();
        assert_eq!(distinct.len(), analysis.solutions().len());

        let listed: f64 = analysis.solutions().iter().map(|solution| solution.probability).sum();
        assert!((listed + analysis.unlisted() - 1.0).abs() < 1e-9);
        let copies: f64 = analysis.letters().iter().map(|odds| odds.expected_count).sum();
        assert!((copies - puzzle.hidden() as f64).abs() < 1e-6);
        assert!(analysis.letters().iter().all(|odds| !puzzle.called().contains(odds.letter)));
    }
}

#[test]
fn an_empty_board_is_answered_with_doubt() {
    let puzzle = board("7 4 3 6 2 8 5 9", "");
    let analysis = english_solver().solve(&Query::new(&puzzle));
    assert!(!analysis.solutions().is_empty() && analysis.unlisted() > 0.95);
}

#[test]
fn a_ruled_out_solution_gives_its_probability_to_the_rest() {
    let (solver, puzzle) = (english_solver(), board("A _OAT", ""));
    let before = solver.solve(&Query::new(&puzzle));
    let wrong = [before.solutions()[0].phrase.clone()];
    let after = solver.solve(&Query::new(&puzzle).with_ruled_out(&wrong));
    assert_eq!(texts(&after), texts(&before)[1..]);
    let expected = before.solutions()[1].probability / (1.0 - before.solutions()[0].probability);
    assert!((after.solutions()[0].probability - expected).abs() < 1e-9);
}

#[test]
fn reranking_moves_probability_only_among_the_leaders() {
    let puzzle = board("A _OAT", "");
    let before = english_solver().solve(&Query::new(&puzzle));
    let mut after = before.clone();
    after.rerank(&[0.0, 50.0]);
    let [first, second, ..] = before.solutions() else { panic!("too few solutions") };
    assert_eq!(after.solutions()[0].phrase, second.phrase);
    assert!(
        (after.solutions()[0].probability - first.probability - second.probability).abs() < 1e-9
    );
}

#[test]
fn an_archive_adds_its_words_and_favours_its_phrases() {
    let titles = "Zorbly Quenk Returns\nThe Marble Heron\n";
    let archive = Archive::parse(titles, &Alphabet::english()).unwrap();
    let (plain, taught) = (english_solver(), english_solver().with_archive(archive.puzzles()));
    for (text, answer) in
        [("_OR___ __EN_ RE__RN_", "ZORBLY QUENK RETURNS"), ("T_E __R__E _ER__", "THE MARBLE HERON")]
    {
        assert_ne!(best(&plain, text, "Title"), answer);
        assert_eq!(best(&taught, text, "Title"), answer);
    }
    assert_eq!(best(&taught, "6 5 7", ""), "ZORBLY QUENK RETURNS");
    let puzzle = board("ZORBL_", "");
    assert_eq!([&plain, &taught].map(|solver| solver.count(&Query::new(&puzzle))), [0, 1]);
}

#[test]
fn family_keeps_obscenities_out() {
    let solver = english_solver();
    for (text, answer) in [
        ("BULLSH_T", "BULLSHIT"),
        ("BULLSH_T", "BULLSHAT"),
        ("SL_TTERY", "SLUTTERY"),
        ("ASS'_", "ASS'S"),
    ] {
        let puzzle =
            Puzzle::parse(text, LetterSet::EMPTY, Reveal::TossUp, solver.alphabet()).unwrap();
        let has_it = |family| {
            let analysis = solver.solve(&Query::new(&puzzle).with_family(family));
            texts(&analysis).contains(&answer.to_owned())
        };
        assert!(has_it(false) && !has_it(true), "{answer}");
    }
}

#[test]
fn no_marked_word_comes_back_as_a_guess() {
    let marked = wordwright_data_words::OFFENSIVE_ENGLISH.lines();
    let solver = marking(marked.clone());
    for (turn, word) in marked.map(str::to_ascii_uppercase).enumerate() {
        let mut text = word.clone();
        text.replace_range(turn % word.len()..=turn % word.len(), "_");
        assert!(!offered(&solver, &text).contains(&word), "{text}");
    }
}

#[test]
fn marks_reach_the_model_s_words_an_archive_s_and_expressions() {
    let archive = Archive::parse("Zorbly\nTurnipquenk\nQuenkly\n", &Alphabet::english()).unwrap();
    let solver =
        marking(["turnip", "zorbly", "hotpotato"].into_iter()).with_archive(archive.puzzles());
    for (text, barred) in [
        ("TURN_P", "TURNIP"),
        ("TURN_P'S", "TURNIP'S"),
        ("ZORB_Y", "ZORBLY"),
        ("TURN_PQUENK", "TURNIPQUENK"),
        ("A HOT POT_TO", "A HOT POTATO"),
        ("HOT-POT_TO", "POTATO"),
    ] {
        assert!(!offered(&solver, text).contains(&barred.to_owned()), "{text}");
    }
    assert!(offered(&solver, "QUENK_Y").contains(&"QUENKLY".to_owned()));
    // What the user typed is not ours to leave out.
    assert!(offered(&solver, "TURNIP SO_P").contains(&"TURNIP SOUP".to_owned()));
}

#[test]
fn marks_are_hidden_letters_unless_every_word_reads_as_it_stands() {
    let solver = english_solver();
    let read = |text| {
        let puzzle = solver.read_board(text, LetterSet::EMPTY, Reveal::AllCopies).unwrap();
        puzzle.text(solver.alphabet())
    };
    for text in [
        "W-EE- OF FO---NE",
        "W - E E -   O F   F O - - - N E",
        "W-EE-\nOF FO---NE",
        "W?EE? OF FO???NE",
        "W.EE. OF FO…NE",
    ] {
        assert_eq!(read(text), "W_EE_ OF FO___NE", "{text}");
    }
    for text in [
        "BA-K-T",
        "C-T",
        "H-USE",
        "BE-ST",
        "WHEEL OF FORT-NE",
        "FOOT-ALL",
        "----- --",
        "HAVE - NICE DAY",
        "W-O IS THERE?",
    ] {
        assert_eq!(read(text), text.replace('-', "_"));
    }
    assert_eq!(read("MO??ER-IN-LAW"), "MO__ER-IN-LAW");
    for text in [
        "MO__ER-IN-LAW",
        "MOTHER-IN-LAW",
        "U-TURN",
        "RE-ENTER",
        "X-RAYS",
        "JACK BE ? JACK BE QUICK",
        "HERKY-JERKY",
        "CO-OP",
        "A WELL-KNOWN T-SHIRT",
        "A 10-SPEED BIKE",
        "JACK-O'-LANTERN",
        "HOW ARE YOU?",
        "ST. LOUIS",
        "THE U.S.A.",
        "WHO SAID \"BOO\"?",
        "WAIT FOR IT...",
    ] {
        assert_eq!(read(text), text);
    }
}

#[test]
fn a_pick_never_holds_the_letters_that_the_show_gives() {
    let solver = english_solver();
    let given = solver.alphabet().parse_set("rstlne").unwrap();
    for called in ["", "z", "rst"] {
        let pick = solver.pick(&Query::new(&board("T____ __R___T", called)), BonusLetters::Usual);
        assert_eq!((LetterSet::of(&pick.letters) - given).len(), 4, "{called}");
    }
}

#[test]
fn a_second_opinion_changes_the_pick() {
    let (solver, puzzle) = (english_solver(), board("___", "rstlne"));
    let (query, given) = (Query::new(&puzzle), puzzle.called());
    let mut analysis = solver.solve_for_pick(given, &query);
    let pick =
        |analysis: &Analysis| solver.pick_among(analysis, given, &query, BonusLetters::Usual);
    let before = pick(&analysis);
    assert_eq!(before, solver.pick(&query, BonusLetters::Usual));
    let is_favoured = |text: &String| ["FOX", "FOG", "JOY", "JOB"].contains(&text.as_str());
    analysis
        .rerank(&Vec::from_iter(texts(&analysis).iter().map(|t| 20.0 * f64::from(is_favoured(t)))));
    assert!(pick(&analysis).probability > before.probability.max(0.8));
}

#[test]
fn a_stopped_search_answers_from_a_narrow_one() {
    let (puzzle, control) = (board("W_EE_ OF FO___NE", ""), Control::new());
    let query = Query::new(&puzzle).with_width(5000).with_control(&control);
    assert!(!english_solver().solve(&query).is_cut_short());
    control.cancel();
    let analysis = english_solver().solve(&query);
    assert!(analysis.is_cut_short() && texts(&analysis)[0] == "WHEEL OF FORTUNE");
}

#[test]
fn the_longest_boards_are_answered() {
    let (solver, english) = (english_solver(), Alphabet::english());
    for text in ["_".repeat(256), "__ ".repeat(85), "_'".repeat(128), "A-".repeat(128)] {
        let puzzle = Puzzle::parse(&text, LetterSet::EMPTY, Reveal::TossUp, &english).unwrap();
        let analysis = solver.solve(&Query::new(&puzzle).with_width(5));
        assert!(!analysis.solutions().is_empty(), "{text}");
        assert!(analysis.solutions().iter().all(|solution| solution.probability.is_finite()));
    }
}
