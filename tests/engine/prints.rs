use merge_once::unstable::{
    Audit, Mistake, PlainSlip, Rule, audit, board_after, merge_once, mistakes_in, read_prints,
};
use merge_once::{Board, Direction};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

/// Slashes stand for line ends.
fn audited(text: &str) -> Audit {
    audit(read_prints(&text.replace('/', "\n")).unwrap())
}

/// The wrong print's index, whether it is surely wrong, and its mistakes.
fn finding(text: &str) -> Option<(usize, bool, Vec<Mistake>)> {
    let audit = audited(text);
    audit.bad.as_ref().map(|bad| (bad.index, bad.is_certain, mistakes_in(&audit)))
}

#[test]
fn the_first_unexplained_board_is_found_and_named() {
    let start = "2 2 4/0 0 0/0 0 8";
    assert_eq!(finding(&format!("{start}//4 4 0/0 0 0/8 0 0")), None);
    assert_eq!(finding(&format!("3/{start}/move left/-4 4 0/0 0 0/8 0 0/왼쪽/-8 0 0/0 0 0/8 0 0")), None);
    assert_eq!(finding(&format!("{start}/-----/4 4 0/0 0 0/8 0 8")), Some((1, true, vec![])));
    let both = vec![Mistake::Absorb, Mistake::Chain];
    assert_eq!(finding("2 2 4/0 0 0/16 8 8//8 0 0/0 0 0/16 16 0"), Some((1, true, vec![Mistake::Absorb])));
    // Two right slides give this too, and the board between may just not be printed.
    assert_eq!(finding(&format!("{start}/8 0 0/0 0 0/8 0 0")), Some((1, false, both)));
}

#[test]
fn labels_are_held_to_whether_above_or_below() {
    let [start, left, down] = ["2 0/0 4", "2 0/4 0", "0 0/2 4"];
    assert_eq!(finding(&format!("{start}/d = 2, left: 4/{down}")), None);
    assert_eq!(finding(&format!("{start}/{left}/after left/0 2/0 4/after right")), None);
    assert_eq!(audited(&format!("{start}/left/{down}")).bad.map(|bad| bad.slide.right()), Some(board(left)));
}

#[test]
fn a_rotated_first_slide_with_a_mistake_is_named() {
    assert!(finding("2 2 4/16 0 0/0 0 32//32 16 8/0 0 0/0 0 0").unwrap().2.contains(&Mistake::Absorb));
}

#[test]
fn plain_slips_are_told_apart() {
    let slip = |print: &str| {
        PlainSlip::find(&audited(&format!("2 2 4/0 4 0/8 0 2/1 0/right/{print}")).bad.unwrap().slide)
    };
    assert_eq!(slip("2 2 4/0 4 0/8 0 2"), Some(PlainSlip::Unchanged));
    assert_eq!(slip("4 4 0/4 0 0/8 2 0"), Some(PlainSlip::OtherDirection));
    assert_eq!(slip("4 4 0/4 0 0/2 8 0"), Some(PlainSlip::Reversed));
}

#[test]
fn a_broken_print_is_reported_at_its_line() {
    assert_eq!(
        read_prints("2 2 4\n0 0 0\n0 0 8\n\n4 4 0\n0 0\n8 0 0").err().map(|error| error.line),
        Some(6)
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum When {
    OnEntry,
    AfterSlide,
    BeforeAndAfter,
    AtLeaves,
    OnReturn,
    OnEntryWithPruning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Look {
    Plain,
    Unparted,
    Words,
    WideLabels,
    Padded,
    Walled,
    Dots,
    Lists,
}

#[derive(Clone, Copy, Debug)]
struct Dump {
    when: When,
    look: Look,
    rule: Rule,
    rotates: bool,
}

impl Dump {
    fn print(self, board: &Board, depth: usize, way: usize, text: &mut String) {
        let (mut grid, size) = (rows(board), board.size());
        let margins = [(Look::Padded, 1), (Look::Walled, 2)]
            .into_iter()
            .find(|&(look, _)| look == self.look)
            .map_or(0, |(_, count)| count);
        if margins > 0 {
            grid.insert(0, vec![0; size]);
            grid.resize(size + margins, vec![0; size]);
            grid.iter_mut().for_each(|row| *row = [&[0], &row[..], &[0][..margins - 1]].concat());
        }
        let cell = |&tile: &u64| {
            if tile == 0 && self.look == Look::Dots { ".".to_owned() } else { tile.to_string() }
        };
        let lines: String =
            grid.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n").collect();
        let label: Vec<String> = [depth, way, 0, 2, 1][..size].iter().map(usize::to_string).collect();
        *text += &match self.look {
            Look::Unparted => lines,
            Look::Words => format!("depth {depth}, {}\n{lines}", Direction::ALL[way]),
            Look::WideLabels => format!("{}\n{lines}", label.join(" ")),
            Look::Lists => format!("{grid:?}\n"),
            _ => lines + "\n",
        };
    }

    fn search(self, board: &Board, depth: usize, last: usize, text: &mut String) {
        if matches!(self.when, When::OnEntry | When::OnEntryWithPruning)
            || (self.when == When::AtLeaves && depth == 5)
        {
            self.print(board, depth, last, text);
        }
        for way in (0..4).filter(|_| depth < 5) {
            let (turns, direction) =
                if self.rotates { (way, Direction::Left) } else { (0, Direction::ALL[way]) };
            let before = (0..turns).fold(board.clone(), |board, _| rotated(&board));
            let after = board_after(self.rule, &before, direction);
            if self.when == When::BeforeAndAfter {
                self.print(&before, depth, way, text);
            }
            if matches!(self.when, When::AfterSlide | When::BeforeAndAfter) {
                self.print(&after, depth, way, text);
            }
            if self.when != When::OnEntryWithPruning || after != before {
                self.search(&after, depth + 1, way, text);
            }
        }
        if self.when == When::OnReturn {
            self.print(board, depth, last, text);
        }
    }

    fn text(self, board: &Board, echoes: bool) -> String {
        let mut text = String::new();
        if echoes {
            text += &format!("{}\n", board.size());
            Self { look: if self.look == Look::WideLabels { Look::Unparted } else { self.look }, ..self }
                .print(board, 0, 0, &mut text);
        }
        self.search(board, 0, 0, &mut text);
        text
    }
}

const LOOKS: [Look; 8] = [
    Look::Plain,
    Look::Unparted,
    Look::Words,
    Look::WideLabels,
    Look::Padded,
    Look::Walled,
    Look::Dots,
    Look::Lists,
];
const WHENS: [When; 6] = [
    When::OnEntry,
    When::AfterSlide,
    When::BeforeAndAfter,
    When::AtLeaves,
    When::OnReturn,
    When::OnEntryWithPruning,
];

#[test]
fn a_wrong_slide_is_found_in_a_whole_search() {
    let rule = Mistake::Absorb.wrong_rule().unwrap();
    for (when, look) in WHENS
        .into_iter()
        .filter(|when| !matches!(when, When::AtLeaves | When::OnReturn))
        .flat_map(|when| LOOKS.map(|look| (when, look)))
    {
        let found = audited(&Dump { when, look, rule, rotates: false }.text(&opening(), false));
        let bad =
            found.bad.as_ref().filter(|bad| bad.is_certain).unwrap_or_else(|| panic!("{when:?} {look:?}"));
        assert_eq!(
            board_after(rule, &bad.slide.before, bad.slide.direction),
            bad.slide.got,
            "{when:?} {look:?}"
        );
        assert!(mistakes_in(&found).contains(&Mistake::Absorb));
    }
}

proptest! {
    #![proptest_config(seeded(effort(200, 600)))]

    #[test]
    fn a_right_search_is_never_accused_however_it_prints(
        seed in any::<u64>(), size in 2..=5usize, when in select(&WHENS[..]), look in select(&LOOKS[..]),
        rotates in any::<bool>(), echoes in any::<bool>(), end in proptest::option::of(any::<Index>())
    ) {
        let start = merge_once::unstable::suite::varied_board(&mut fastrand::Rng::with_seed(seed), size);
        let text = Dump { when, look, rule: merge_once, rotates }.text(&start, echoes);
        // The cube makes short dumps common.
        let length = end.map_or(text.len(), |end| end.index(1000).pow(3) * text.len() / 1_000_000_000);
        if let Ok(prints) = read_prints(&text[..length]) {
            let found = audit(prints);
            prop_assert!(found.too_deep.is_none() && found.bad.is_none_or(|bad| !bad.is_certain), "{}", &text[..length.min(400)]);
        }
    }
}
