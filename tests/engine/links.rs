use merge_once::Direction::{Left, Up};
use merge_once::unstable::link::{Language, Link, View};
use proptest::prelude::*;

use crate::support::*;

/// People have stored links like this one. It must open the same in every release.
#[test]
fn the_first_link_format_opens_whole() {
    let fragment = "board=8,2,2,2/0,2,2,4/4,0,2,8/16,8,2,4&moves=5&path=LU&view=explore&lang=en";
    let expected = Link {
        board: Some(opening()),
        moves: Some(5),
        path: vec![Left, Up],
        view: Some(View::Explore),
        lang: Some(Language::En),
        ..Link::default()
    };
    assert_eq!(expected.to_string(), fragment);
    assert_eq!(Link::read(&format!("#{fragment}")), (expected, vec![]));
}

#[test]
fn escapes_and_unknown_keys_are_tolerated() {
    let (link, errors) = Link::read("utm=1&board=2%2C2%2F0%2C4&path=l");
    assert_eq!((link.board, link.path, errors), (Some(board("2 2/0 4")), vec![Left], vec![]));
}

#[test]
fn a_broken_key_is_named_and_the_others_are_kept() {
    let table = [
        ("board=2,x/0,4", "the link's board cannot be \"x\""),
        ("board=2,2/4", "the board has 2 rows, but row 2 has 1 tiles"),
        ("moves=13", "13 moves is past the limit of 12"),
        ("path=LQ", "the link's path cannot be \"LQ\""),
        ("moves=1&path=LU", "the path has 2 slides, but the tree has only 1 moves"),
        ("view=nowhere", "the link's view cannot be \"nowhere\""),
    ];
    for (broken, message) in table {
        let (link, errors) = Link::read(&format!("{broken}&lang=ko"));
        assert_eq!(errors.iter().map(ToString::to_string).collect::<Vec<_>>(), [message]);
        assert_eq!(link.lang, Some(Language::Ko));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn writing_then_reading_returns_the_link(
        board in boards(1..=32), path in proptest::collection::vec(directions(), 0..=12), step in ".*", embed in any::<bool>()
    ) {
        let link = Link { board: Some(board), moves: Some(12), path, step: Some(step), embed, ..Link::default() };
        prop_assert_eq!(Link::read(&link.to_string()), (link, vec![]));
    }

    #[test]
    fn whatever_a_link_holds_reads_as_a_sound_link(fragment in "((board|moves|path|view|embed|.)=([0-9,/%LU-]{0,24}|.{0,6})&?){0,5}") {
        let (link, _) = Link::read(&fragment);
        prop_assert_eq!(Link::read(&link.to_string()), (link, vec![]));
    }
}
