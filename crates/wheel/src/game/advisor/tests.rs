use proptest::prelude::*;
use wordwright_lexicon::Alphabet;

use crate::game::tests::{Known, phrase};
use crate::game::*;

/// The first of `answers` after `called`, with all of them possible at the given weights.
fn table(answers: &[(&str, f64)], called: &str, money: Money) -> (Position, Known) {
    let puzzle = phrase(answers[0].0).after_calling(Alphabet::english().parse_set(called).unwrap());
    let mut position = Position::new(puzzle, "", 4);
    (position.money[0], position.rivals) = (money, Rivals::Solver);
    (position, Known(answers.iter().map(|&(answer, weight)| (phrase(answer), weight)).collect()))
}

fn choices(position: &Position, known: &Known, goal: Goal) -> Vec<(String, f64)> {
    let english = Alphabet::english();
    let advice = rate_moves(
        position,
        &position.belief(known, &english),
        goal,
        &Rules::show_2015(),
        &english,
    );
    advice.into_iter().map(|choice| (choice.action.text(&english), choice.value)).collect()
}

fn first(position: &Position, known: &Known, goal: Goal) -> String {
    choices(position, known, goal).remove(0).0
}

#[test]
fn with_the_answer_known_it_spins_while_there_is_little_to_lose() {
    let (mut position, known) = table(&[("PUMPKIN PIE", 1.0)], "ie", 500);
    assert_eq!(first(&position, &known, Goal::Money), "spin");
    position.money[0] = 30_000;
    assert_eq!(choices(&position, &known, Goal::Money)[0], ("solve PUMPKIN PIE".into(), 30_000.0));
}

#[test]
fn in_the_last_round_it_solves_exactly_when_that_wins() {
    let (mut position, known) = table(&[("PUMPKIN PIE", 1.0)], "ie", 500);
    (position.round, position.banked) = (3, [2000, 2499, 0]);
    assert_eq!(first(&position, &known, Goal::Win), "solve PUMPKIN PIE");
    (position.money[0], position.banked) = (30_000, [0, 30_001, 0]);
    assert_eq!(first(&position, &known, Goal::Win), "spin");
}

#[test]
fn it_calls_a_sure_consonant_with_the_most_copies() {
    let (mut position, known) = table(&[("PUMPKIN PIE", 1.0)], "", 0);
    position.enter(Phase::Consonant, Some(900));
    assert_eq!(first(&position, &known, Goal::Money), "call P");
}

#[test]
fn it_buys_the_vowel_that_settles_the_answer_rather_than_risk_a_fortune() {
    let (position, known) = table(&[("FORM", 0.5), ("FROM", 0.5)], "fm", 20_000);
    assert_eq!(first(&position, &known, Goal::Money), "buy O");
}

#[test]
fn it_keeps_the_wild_card_for_a_rich_wedge() {
    let (mut position, known) = table(&[("PUMPKIN PIE", 1.0)], "m", 500);
    position.wild_card = Some(position.turn);
    for (value, advice) in [(300, "spin"), (5000, "wild P")] {
        position.amount = Some(value);
        assert_eq!(first(&position, &known, Goal::Money), advice);
    }
}

#[test]
fn it_rings_in_only_when_fairly_sure() {
    for (weight, advice) in [(1.0, "pass"), (50.0, "solve HOT DOG")] {
        let (mut position, known) =
            table(&[("HOT DOG", weight), ("HAT BOX", 1.0), ("HIT TOP", 1.0)], "", 0);
        position.puzzle = phrase("HOT DOG").toss_up(|at| at == 0);
        position.enter(Phase::Tossup, Some(1000));
        assert_eq!(first(&position, &known, Goal::Money), advice);
    }
}

#[test]
fn a_certain_answer_is_worth_the_round_s_minimum() {
    let (position, known) = table(&[("PUMPKIN PIE", 1.0)], "pmknie", 0);
    let (belief, english) = (position.belief(&known, &Alphabet::english()), Alphabet::english());
    let best = &advise(&position, &belief, Goal::Money, &Rules::show(), &english)[0];
    assert_eq!((best.action, best.expected_money), (Action::Solve, 1000.0));
}

fn best(position: &Position, known: &Known, goal: Goal) -> (Action, Reason) {
    let english = Alphabet::english();
    let belief = position.belief(known, &english);
    let mut choices = advise(position, &belief, goal, &Rules::show_2015(), &english);
    assert!(choices[1..].iter().all(|choice| choice.reason.is_none()));
    (choices[0].action, choices[0].reason.take().unwrap())
}

#[test]
fn against_people_it_plays_on_while_they_cannot_see_the_answer() {
    let (mut position, known) = table(&[("JUMPING OVER THE BROOK", 1.0)], "jo", 11_000);
    let (action, reason) = best(&position, &known, Goal::Money);
    assert!(action == Action::Solve && reason.comeback == 0.0, "{reason:?}");
    position.rivals = Rivals::People;
    let (action, reason) = best(&position, &known, Goal::Money);
    assert!(action == Action::Spin && reason.comeback > 0.5, "{reason:?}");

    let (mut position, known) = table(&[("JUMPING OVER THE BROOK", 1.0)], "jumpingoverth", 11_000);
    position.rivals = Rivals::People;
    let (action, reason) = best(&position, &known, Goal::Money);
    assert!(action == Action::Solve && reason.comeback < 0.01, "{reason:?}");
}

#[test]
fn it_does_not_give_the_turn_away_with_a_hopeless_answer() {
    let answers: Vec<_> = ('B'..='Z').map(|last| format!("JUMPING OVER THE BROO{last}")).collect();
    let answers: Vec<_> = answers.iter().map(|answer| (answer.as_str(), 1.0)).collect();
    let (mut position, known) = table(&answers, "", 100_000);
    position.rivals = Rivals::People;
    assert_ne!(best(&position, &known, Goal::Money).0, Action::Solve);
}

#[test]
fn the_best_choice_says_why_from_its_own_figures() {
    let (mut position, known) = table(&[("PUMPKIN PIE", 1.0)], "ie", 30_000);
    let text = best(&position, &known, Goal::Money).1.text;
    assert!(text.contains("would bank $30,000, while a spin loses the turn 13%"), "{text}");
    (position.round, position.banked) = (3, [0, 30_001, 0]);
    assert_eq!(best(&position, &known, Goal::Win).1.kind, ReasonKind::Standings);
    position.money[0] = 0;
    assert_eq!(best(&position, &known, Goal::Money).1.kind, ReasonKind::MoreToEarn);
    position.enter(Phase::Consonant, Some(900));
    let text = best(&position, &known, Goal::Money).1.text;
    assert_eq!(text, "P is 100% likely to be there, and would earn about $2,700.");

    let (position, known) = table(&[("FORM", 0.5), ("FROM", 0.5)], "fm", 20_000);
    assert_eq!(best(&position, &known, Goal::Money).1.kind, ReasonKind::SaferThanSpin);
}

/// The worth of a spin with the answer known, by trying every run of wedges. A rival who gets the
/// turn solves at once.
fn exact_spin(copies: &[Money], money: Money, rules: &Rules) -> f64 {
    let on = |wedge| {
        let value = match wedge {
            Wedge::Pays(value) => value,
            Wedge::FreePlay => rules.free_play_value,
            _ => return 0.0,
        };
        let money = money + value * copies[0];
        let spin = if copies.len() > 1 { exact_spin(&copies[1..], money, rules) } else { 0.0 };
        spin.max(money as f64)
    };
    rules.wheel(0).map(on).sum::<f64>() / rules.wheel(0).count() as f64
}

proptest! {
    #![proptest_config(crate::seeded_cases(32))]

    #[test]
    fn the_plan_agrees_with_exhaustive_search_when_the_answer_is_known(
        mut copies in prop::collection::vec(1..4 as Money, 1..4),
        money in 0..20_000 as Money,
    ) {
        copies.sort_by(|a, b| b.cmp(a));
        let answer: String = ["B", "C", "D"].iter().zip(&copies).map(|(l, &n)| l.repeat(n as usize)).collect();
        let (position, known) = table(&[(&answer, 1.0)], "aeiou", money);
        let choices = choices(&position, &known, Goal::Money);
        let (_, planned) = choices.iter().find(|(action, _)| action == "spin").unwrap();
        let exact = exact_spin(&copies, money, &Rules::show_2015());
        prop_assert!((planned - exact).abs() < 0.005 * exact, "{planned} for {exact}");
    }
}
