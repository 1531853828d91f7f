use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::rank::Ranker;
use super::*;

/// Values with no rhyme or reason, of up to `most` units either way.
pub(crate) fn random_leaves(rules: &Rules, most: i16, rng: &mut ChaCha8Rng) -> Leaves {
    let ranker = Ranker::new(7);
    let values: Vec<i16> =
        (0..ranker.bags_up_to(MAX_LEAVE)).map(|_| rng.random_range(-most..=most)).collect();
    let kind_of = std::array::from_fn(|tile| tile as u8 % 7);
    Leaves::from_table(LeaveTable::new(rules.tiles(), kind_of, ranker, &values))
}

fn value(leaves: &Leaves, rules: &Rules, leave: &str) -> f64 {
    leaves.value(rules.parse_rack(leave).unwrap())
}

/// The leaves ?, ?S, E and ER, followed by `values`.
fn klv(values: &[u8]) -> Vec<u8> {
    let node =
        |tile: u32, is_last: u32, children: u32| tile << 24 | 1 << 23 | is_last << 22 | children;
    let words = [5, 1 << 22 | 1, node(0, 0, 3), node(5, 1, 4), node(19, 1, 0), node(18, 1, 0), 4];
    words.into_iter().flat_map(u32::to_le_bytes).chain(values.iter().copied()).collect()
}

fn klv2() -> Vec<u8> {
    klv([25.5f32, 33.25, 0.5, -4.0].map(f32::to_le_bytes).as_flattened())
}

#[test]
fn bags_are_numbered_in_order_without_gaps() {
    let ranker = Ranker::new(5);
    let mut next = 0;
    for size in 0..=RACK_SIZE {
        ranker.for_each_bag(size, &mut |bag| {
            assert_eq!(ranker.rank(bag.iter().copied()), next);
            next += 1;
        });
        assert_eq!(ranker.bags_up_to(size), next);
    }
}

#[test]
fn both_kinds_of_klv_file_are_read() {
    let rules = Rules::english();
    let old = klv([6528i16, 8512, 128, -1024].map(i16::to_le_bytes).as_flattened());
    for file in [klv2(), old] {
        let leaves = Leaves::from_klv(&file, &rules).unwrap();
        let values = ["?", "S?", "E", "RE", "S", ""].map(|leave| value(&leaves, &rules, leave));
        assert_eq!(values, [25.5, 33.25, 0.5, -4.0, 0.0, 0.0]);
    }
}

#[test]
fn cut_or_looping_klv_files_are_refused() {
    let (rules, file) = (Rules::english(), klv2());
    // A KLV2 file that lacks just half of its values' bytes is a well-formed KLV file.
    for length in (0..file.len()).filter(|&length| length != file.len() - 8) {
        assert!(Leaves::from_klv(&file[..length], &rules).is_err(), "{length} bytes");
    }
    let mut looping = file;
    looping[8] = 1;
    assert!(Leaves::from_klv(&looping, &rules).is_err());
}

#[test]
fn a_table_of_version_1_is_read() {
    // Two kinds, the blank and all letters; each of the 28 leaves is worth its rank in points.
    let mut file = b"WWLEAVES\x01\x00\x02\x00\x00".to_vec();
    file.extend([1; 63].into_iter().chain([0; 128]));
    file.extend((0..28i16).flat_map(|rank| (64 * rank).to_le_bytes()));
    let (rules, leaves) = (Rules::english(), Leaves::from_bytes(file.clone().into()).unwrap());
    let values =
        ["", "?", "Q", "??", "?A", "AB", "ABCDEF"].map(|leave| value(&leaves, &rules, leave));
    assert_eq!(values, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 27.0]);
    assert!(!leaves.is_made_for(&rules));

    assert!(Leaves::from_bytes(file[..file.len() - 1].to_vec().into()).is_err());
    file[8] = 3;
    assert_eq!(
        Leaves::from_bytes(file.into()).unwrap_err(),
        LeavesError::TooNew { found: 3, newest: 2 }
    );
}

#[test]
fn a_table_survives_storing() {
    let rules = Rules::english();
    let stored = Leaves::from_klv(&klv2(), &rules).unwrap().as_bytes().unwrap().to_vec();
    let leaves = Leaves::from_bytes(stored.into()).unwrap();
    assert_eq!(value(&leaves, &rules, "?S"), 33.25);
    assert!(leaves.is_made_for(&rules));
}

#[test]
fn the_estimate_follows_the_rules_of_thumb() {
    let rules = Rules::english();
    let leaves = Leaves::estimate(&rules);
    for (better, worse) in
        [("?", "E"), ("T", "V"), ("AI", "II"), ("AERT", "AEIO"), ("AERT", "LNRT")]
    {
        assert!(value(&leaves, &rules, better) > value(&leaves, &rules, worse), "{better} {worse}");
    }
}

#[test]
fn tiles_that_share_kinds_out_of_order_get_those_kinds_values() {
    let (rules, ranker) = (Rules::english(), Ranker::new(3));
    let values: Vec<i16> = (0..ranker.bags_up_to(MAX_LEAVE) as i16).collect();
    let table =
        LeaveTable::new(rules.tiles(), std::array::from_fn(|tile| tile as u8 % 3), ranker, &values);
    let rack = rules.parse_rack("ABCDEFG").unwrap();
    let by_subset = table.of_subsets(rack);
    // B, C and D have the kinds 2, 0 and 1, like the blank, A and B.
    assert_eq!(by_subset[0b1110], table.of_subsets(rules.parse_rack("?AB").unwrap())[0b111]);
    assert_ne!(by_subset[0b1110], by_subset[0b1011]);
}

#[test]
fn leaves_of_seven_tiles_in_a_klv_file_are_passed_over() {
    let file = |longest: u32| {
        let nodes = (1..=longest).map(|n| 5 << 24 | 3 << 22 | ((n + 1) % (longest + 1)));
        let values = (1..=longest).map(|n| (n as f32).to_bits());
        let words =
            [longest + 1, 1 << 22 | 1].into_iter().chain(nodes).chain([longest]).chain(values);
        words.flat_map(u32::to_le_bytes).collect::<Vec<u8>>()
    };
    let rules = Rules::english();
    let leaves = Leaves::read(file(7).into(), &rules).unwrap();
    assert_eq!(["E", "EEEEEE", "A"].map(|leave| value(&leaves, &rules, leave)), [1.0, 6.0, 0.0]);
    assert_eq!(
        Leaves::from_klv(&file(8), &rules).unwrap_err(),
        LeavesError::Damaged { offset: 36 }
    );
}

#[test]
fn csv_files_as_people_save_them_give_the_same_values() {
    let rules = Rules::english();
    let clean = "?,25.5\nS,8\nQ,-13.25\nER,4.75\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean,
        "# mine; for now\nsep=,\n?,25.5\nS,8\nQ,-13.25\nER,4.75\n",
        "\u{feff}leave,value\r\n?,25.5\r\nS,8\r\n\r\nQ,-13.25\r\nER,4.75",
        "Rack;Wert\n?;25,5\ns;8\nq;\u{2212}13,25\nre;4,75\n;\n",
        "# mine\n\"?\"\t25.5\nS\t+8.0\nQ\t-13.25\t\nER\t4.75\n",
        ",0\r?, 25.5\rS,8\rQ,-13.25\rER,4.75\rRE,4.75\rAEINRST,40\r",
    ];
    for file in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
        let leaves = Leaves::read(file.into(), &rules).unwrap();
        let values = ["?", "S", "Q", "ER", "E"].map(|leave| value(&leaves, &rules, leave));
        assert_eq!(values, [25.5, 8.0, -13.25, 4.75, 0.0]);
    }
}

#[test]
fn a_faulty_csv_file_names_its_line() {
    for (text, cause) in [
        ("S,8\r\n\r\nQ,much\r\n", "line 3 is not a leave"),
        ("ER,n/a\nS,8.1", "line 1 is not a leave"),
        ("S,8x\nQ,1", "line 1 is not a leave"),
        ("S,8\nQ,-13,25", "line 2 is not a leave"),
        ("S,8\nQ,NaN", "line 2 is not a leave"),
        ("S,8\n\"Q,1\nE,2", "line 2: "),
        ("S,8\rŞ,1", "line 2: "),
        ("ER,8\nRE,7", "line 2 gives the leave ER a second value"),
        ("leave,value\n", "no leave values"),
    ] {
        let message = Leaves::from_csv(text, &Rules::english()).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn what_is_exported_reads_back_the_same() {
    use rand::SeedableRng;
    let rules = crate::movegen::tests::small_rules();
    let leaves = random_leaves(&rules, 3000, &mut ChaCha8Rng::seed_from_u64(1));
    let text = String::from_utf8(leaves.to_csv(&rules).unwrap()).unwrap();
    // The set has two tiles of CH.
    assert!(text.contains("\n[CH][CH],") && !text.contains("[CH][CH][CH]"));
    for file in [leaves.to_klv(&rules).unwrap(), text.clone().into_bytes()] {
        assert_eq!(
            Leaves::read(file.into(), &rules).unwrap().to_csv(&rules).unwrap(),
            text.as_bytes()
        );
    }
}
