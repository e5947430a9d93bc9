//! Pasted debug prints, as the sightings of one site.
//!
//! Nothing says where they were printed: at every node or only at the leaves, with the input first or without it. So
//! a print is called wrong only if no such way of printing explains it.

use super::WrongSlide;
use super::preorder::{ENOUGH_TO_SHOW_ORDER, Preorder};
use super::sites::{Seen, Viewing};
use super::slides::{Reading, turned};
use super::symmetry::{children, shape};
use super::trace::{BoardId, Sighting, Site, Trace};
use super::truth::Truth;
use crate::input::{Print, Prints};
use crate::rules::{Board, Direction, Tile, board_after_path};
use crate::search::{DEFAULT_MOVES, MAX_MOVES};

/// The harder problem allows ten moves.
const MOST_MOVES: usize = 10;
/// So few prints may be one sequence of slides, printed to be checked.
const LONGEST_SEQUENCE: usize = MAX_MOVES + 1;
const FIRST_FEW: usize = 8;
const MOST_PARENTS: usize = 30;

/// A print that is not one right slide from the board before it.
pub struct BadPrint {
    /// Its place among the prints, from 0.
    pub index: usize,
    /// The slide that made it.
    pub slide: WrongSlide,
    /// Otherwise it is wrong only if the prints show every slide of one sequence, each under its own label.
    pub is_certain: bool,
    /// Other wrong slides, which a mistake must explain too.
    pub others: Vec<WrongSlide>,
}

/// What the prints show.
pub struct Audit {
    /// The prints, as they were read.
    pub prints: Prints,
    /// The first wrong one.
    pub bad: Option<BadPrint>,
    /// The first that takes more than five slides from the input, and how many it takes.
    pub too_deep: Option<(usize, usize)>,
    /// How many prints are neither explained nor surely wrong.
    pub unsure: usize,
    /// The slides from each print to the next, as far as they form one sequence.
    pub path: Vec<Direction>,
    /// Whether some make sense only turned or mirrored.
    pub is_turned: bool,
}

fn viewing_of(prints: &Prints, moves: usize) -> Viewing {
    let mut trace = Trace::new(&prints.boards[0].board);
    // Its end may be cut off.
    trace.is_cut = true;
    for (step, print) in prints.boards.iter().enumerate() {
        let board = trace.id(print.board.clone());
        trace.sightings.push(Sighting { site: Site::default(), board, step });
    }
    let truth = Truth::new(&trace.input, moves);
    Viewing::new(trace, truth)
}

/// The first print is in the true tree, so the site is there.
fn seen(viewing: &Viewing) -> &Seen {
    &viewing.sites[&Site::default()]
}

fn sum(board: &Board) -> Tile {
    board.tiles().iter().sum()
}

/// Whether the first print is surely the input: it comes with its size, or no slide could have made it.
fn starts_with_input(prints: &Prints) -> bool {
    let first = &prints.boards[0].board;
    // Equal neighbours are left only where one has just merged, which frees a cell. A 2 never has.
    let could_be_result = |line: Vec<Tile>| {
        let pairs = || line.windows(2).filter(|pair| pair[0] == pair[1] && pair[0] > 0);
        let free_cells = line.iter().filter(|&&tile| tile == 0).count();
        line.is_sorted_by_key(|&tile| tile == 0)
            && pairs().all(|pair| pair[0] != 2)
            && pairs().count() <= 2 * free_cells
    };
    let is_packed = |way: Direction| (0..first.size()).all(|line| could_be_result(way.line(first, line)));
    (prints.heading == Some(first.size()) && prints.boards.len() <= LONGEST_SEQUENCE)
        || !first.tiles().contains(&0)
        || !Direction::ALL.into_iter().any(is_packed)
}

/// The labels' meaning, if they have one throughout: 0 if each names the slide that made the board below it, and 1
/// if above. With it comes the first print that its label does not explain.
fn first_against_labels(prints: &[Print]) -> Option<(usize, Direction)> {
    let first_against = |side: usize| {
        (1..prints.len()).find_map(|index| {
            let way = prints[index].labels[side]?;
            let gives = |earlier: &Print| children(&earlier.board)[way as usize] == prints[index].board;
            (!prints[..index].iter().any(gives)).then_some((index, way))
        })
    };
    let is_labelled_below = prints.last()?.labels[1].is_some();
    let above = first_against(0)?;
    if is_labelled_below { first_against(1).map(|below| below.max(above)) } else { Some(above) }
}

/// The distinct boards printed last before a print, the latest first.
fn printed_before(seen: &Seen, index: usize) -> Vec<BoardId> {
    let mut parents = Vec::new();
    for visit in seen.visits[..index].iter().rev().take(1400) {
        if parents.len() < MOST_PARENTS && !parents.contains(&visit.board) {
            parents.push(visit.board);
        }
    }
    parents
}

/// The prints that no way of printing a right search explains.
fn surely_wrong(prints: &Prints, viewing: &Viewing) -> Vec<Reading> {
    let (seen, boards) = (seen(viewing), &prints.boards);
    let ids: Vec<BoardId> = seen.visits.iter().map(|visit| visit.board).collect();
    let has_input = starts_with_input(prints);
    // The input may be echoed before the search prints it again.
    let orders = [(0, true), (0, false), (1, true)].into_iter().filter_map(|(skipped, has_root)| {
        let order = Preorder::fit(&viewing.trace, ids.get(skipped..)?, DEFAULT_MOVES, has_root)?;
        (order.share(|_| true) >= 0.7).then_some((skipped, order))
    });
    let order = orders.max_by(|a, b| a.1.share(|_| true).total_cmp(&b.1.share(|_| true)));
    let deep = Truth::new(&boards[0].board, if seen.unexplained.is_empty() { 0 } else { MOST_MOVES });
    let read = |&index: &usize| {
        let got = &boards[index].board;
        let is_impossible = sum(got) != sum(&boards[0].board) || (has_input && !deep.has(shape(got)));
        if let Some((skipped, order)) = order.as_ref().filter(|(_, order)| {
            is_impossible || (order.share(|_| true) >= 0.85 && seen.shapes.len() >= ENOUGH_TO_SHOW_ORDER)
        }) {
            let place = order.places.get(index - skipped)?;
            let parent = place.parent.map(|parent| &boards[parent + skipped].board);
            // Without the input, its own children have no parent in sight.
            return parent.map(|parent| Reading {
                slide: turned(parent, order.slots[place.slot], got),
                doubt: 0,
                visit: index,
            });
        }
        let label = boards[index].labels[0]
            .filter(|_| boards[boards.len() - 1].labels[1].is_none() && boards.len() <= LONGEST_SEQUENCE);
        let ways = label.map_or(Direction::ALL.to_vec(), |way| vec![way]);
        viewing
            .reading_by_likeness(seen, &printed_before(seen, index), &ways, index)
            .filter(|_| is_impossible)
    };
    let readings: Vec<Reading> = seen.unexplained.iter().filter_map(read).take(FIRST_FEW).collect();
    // A program may print a slide half done, and then finish it.
    let is_in_passing = |reading: &&Reading| {
        boards.iter().skip(reading.visit + 1).take(2).any(|next| next.board == reading.slide.right())
    };
    if 2 * readings.iter().filter(is_in_passing).count() > readings.len() { Vec::new() } else { readings }
}

/// The first print of a short sequence that takes more than one slide, or another than its label names.
fn doubtful(prints: &Prints, viewing: &Viewing) -> Option<Reading> {
    let (seen, boards) = (seen(viewing), &prints.boards);
    let is_step = |index: usize| {
        let wanted = shape(&boards[index].board);
        boards[..index].iter().any(|earlier| {
            shape(&earlier.board) == wanted
                || children(&earlier.board).iter().any(|child| shape(child) == wanted)
        })
    };
    let jump = (1..boards.len()).find(|&index| !is_step(index));
    // A board that is printed again is a "before", which its label does not describe.
    let is_repeated = (2..boards.len())
        .any(|index| boards[..index].iter().any(|earlier| earlier.board == boards[index].board))
        || (boards.len() > 2 && boards[0].board == boards[1].board);
    let against =
        first_against_labels(boards).filter(|&(index, _)| jump.map_or(!is_repeated, |jump| jump == index));
    let index = jump.or(against.map(|(index, _)| index))?;
    let parent = &boards[index - 1].board;
    match against {
        Some((_, direction)) => Some(Reading {
            slide: WrongSlide { before: parent.clone(), direction, got: boards[index].board.clone() },
            doubt: 0,
            visit: index,
        }),
        None => viewing.reading_by_likeness(seen, &[seen.visits[index - 1].board], &Direction::ALL, index),
    }
}

/// Whether the prints are plainly one labelled sequence: all but one change the board above, as their labels say.
fn shows_every_slide(prints: &[Print], except: usize) -> bool {
    let follows_label = |index: usize| {
        let (above, print) = (&prints[index - 1].board, &prints[index]);
        print.labels[0].is_some_and(|way| {
            index == except || (print.board != *above && children(above)[way as usize] == print.board)
        })
    };
    prints.len() > 3 && (1..prints.len()).all(follows_label)
}

/// Finds the first print that is wrong.
pub fn audit(prints: Prints) -> Audit {
    // The reading that explains most is the one to believe. Of a few prints, so is any that accuses none.
    let misfit = |prints: &Prints| {
        let viewing = viewing_of(prints, DEFAULT_MOVES);
        let accuses = !surely_wrong(prints, &viewing).is_empty();
        (accuses && prints.boards.len() <= LONGEST_SEQUENCE, seen(&viewing).unexplained.len(), accuses)
    };
    let cropped =
        prints.without_margins().map(|cropped| (misfit(&cropped), cropped)).min_by_key(|(misfit, _)| *misfit);
    let cropped = cropped.filter(|(least, _)| *least < misfit(&prints)).map(|(_, cropped)| cropped);
    let prints = cropped.unwrap_or(prints);
    let (viewing, boards) = (viewing_of(&prints, DEFAULT_MOVES), &prints.boards);
    let seen = seen(&viewing);

    let mut readings = surely_wrong(&prints, &viewing);
    let surest = (0..readings.len()).min_by_key(|&rank| readings[rank].doubt + 2 * rank.min(2));
    let sure = surest.map(|rank| readings.remove(rank));
    let is_certain = sure.is_some();
    let others = readings.into_iter().filter(|other| other.doubt == 0).map(|other| other.slide).collect();
    let bad = sure.or_else(|| (boards.len() <= LONGEST_SEQUENCE).then(|| doubtful(&prints, &viewing))?).map(
        |Reading { slide, visit, .. }| BadPrint {
            index: visit,
            slide,
            is_certain: is_certain || shows_every_slide(boards, visit),
            others,
        },
    );

    let overshoot = viewing
        .overshoot(&seen.shapes, Tile::MAX)
        .filter(|_| starts_with_input(&prints) && seen.unexplained.is_empty());
    let too_deep = overshoot.and_then(|path| {
        let wanted = shape(&board_after_path(&boards[0].board, &path));
        Some((boards.iter().position(|print| shape(&print.board) == wanted)?, path.len()))
    });
    let step = |pair: &[Print]| {
        let gives = |way: &Direction| children(&pair[0].board)[*way as usize] == pair[1].board;
        pair[1].labels.into_iter().flatten().chain(Direction::ALL).find(gives)
    };
    let path: Vec<Direction> = boards.windows(2).map_while(step).collect();
    let is_turned = boards.get(path.len()..path.len() + 2).is_some_and(|pair| {
        let is_upright = boards[..=path.len()].iter().any(|earlier| {
            earlier.board == pair[1].board || children(&earlier.board).contains(&pair[1].board)
        });
        !is_upright && children(&pair[0].board).iter().any(|child| shape(child) == shape(&pair[1].board))
    });
    Audit {
        unsure: if is_certain { 0 } else { seen.unexplained.len() },
        bad,
        too_deep,
        path,
        is_turned,
        prints,
    }
}
