//! The slides that a program made in a run, each with its direction, and whether it was right.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pieces::Execution;
use super::{BoardId, Recording, SlideCode, Symmetry, VariableId, children, likeness};
use crate::rules::{Board, Direction};
use crate::source::{Code, Role, StatementId};

/// A direction, and how the program then holds the result.
type Way = (Direction, Symmetry);
type Loops = BTreeSet<StatementId>;

/// One execution of the slide code.
#[derive(Clone)]
pub struct SeenSlide {
    pub steps: Range<usize>,
    /// Which piece of the slide code made it.
    pub piece: usize,
    /// The variable that holds the result.
    pub result: VariableId,
    pub before: BoardId,
    pub after: BoardId,
    /// As the program held the board before.
    pub direction: Direction,
    pub is_right: bool,
    symmetry: Symmetry,
}

/// The ways in which one piece slides.
pub(super) struct Ways {
    /// Those that it was seen to, each with a loop that only this way runs, if there is one.
    seen: Vec<(Way, Option<StatementId>)>,
    /// Those that it may be meant to, though it never got one right.
    unseen: Vec<Way>,
    /// For each way, the loops that all its right slides ran.
    needed: Vec<Loops>,
    /// The loops that any right slide ran.
    ever: Loops,
}

fn every_way() -> impl Iterator<Item = Way> {
    Symmetry::all().flat_map(|symmetry| Direction::ALL.map(|direction| (direction, symmetry)))
}

/// For each way, how many cells of `after` it explains.
fn likenesses(before: &Board, after: &Board) -> Vec<(Way, usize)> {
    let slid = children(before);
    let explained = |(direction, symmetry): Way| likeness(&symmetry.board(&slid[direction as usize]), after);
    every_way().map(|way| (way, explained(way))).collect()
}

/// The outermost loops that ran in some steps.
fn loops_in(code: &Code, recording: &Recording, steps: &Range<usize>) -> Loops {
    let Range { start: mut id, end } = recording.spans_in(steps);
    let mut loops = Loops::new();
    while id < end {
        let span = &recording.spans[id];
        let is_loop = code[span.statement].role == Role::Loop && span.recursion.is_none();
        loops.extend(is_loop.then_some(span.statement));
        id = if is_loop { span.end } else { id + 1 };
    }
    loops
}

impl Ways {
    /// The fewest ways that explain the right slides among these executions.
    pub fn of(code: &Code, quiet: &Recording, executions: &[Execution]) -> Self {
        let cells = quiet.input().tiles().len();
        let with_ways = |it: &Execution| {
            let [before, after] = it.boards.map(|id| &quiet.boards[id]);
            let ways = likenesses(before, after).into_iter().filter(|&(_, likeness)| likeness == cells);
            (ways.map(|(way, _)| way).collect::<Vec<_>>(), loops_in(code, quiet, &it.steps))
        };
        let changes = executions.iter().filter(|it| quiet.shapes[it.boards[0]] != quiet.shapes[it.boards[1]]);
        let mut right: Vec<_> = changes.map(with_ways).filter(|(ways, _)| !ways.is_empty()).collect();
        // Each way, with the loops that all its slides ran, and those that any did.
        let mut groups = Vec::<(Way, Loops, Loops)>::new();
        while !right.is_empty() {
            let explained = |way: &Way| right.iter().filter(|(ways, _)| ways.contains(way)).count();
            let Some(way) = every_way().min_by_key(|way| Reverse(explained(way))) else { break };
            let runs: Vec<Loops> =
                right.extract_if(.., |(ways, _)| ways.contains(&way)).map(|(_, it)| it).collect();
            let always = runs.iter().cloned().reduce(|shared, run| &shared & &run).unwrap_or_default();
            groups.push((way, always, runs.into_iter().flatten().collect()));
        }
        let with_own_loop = |(way, always, _): &(Way, Loops, Loops)| {
            let is_own =
                |id: &&StatementId| groups.iter().all(|(other, _, ever)| other == way || !ever.contains(id));
            (*way, always.iter().find(is_own).copied())
        };
        let directions: Vec<Direction> = groups.iter().map(|((direction, _), ..)| *direction).collect();
        // A piece with one way is given its board turned, or has twins for the other directions.
        let others = Self::apart_from(&directions).filter(|_| groups.len() > 1);
        Self {
            seen: groups.iter().map(with_own_loop).collect(),
            unseen: others.map(|ways| ways.unseen).unwrap_or_default(),
            needed: groups.iter().map(|(_, always, _)| always.clone()).collect(),
            ever: groups.iter().flat_map(|(.., ever)| ever).copied().collect(),
        }
    }

    /// The ways of a piece that has loops of its own for each direction. Even if all four go wrong, as they do when one
    /// bug is copied into each, each is most like its own direction.
    pub fn of_four_copies(code: &Code, quiet: &Recording, executions: &[Execution]) -> Option<Self> {
        let mut copies = BTreeMap::<Loops, [usize; 4]>::new();
        for it in executions {
            let [before, after] = it.boards.map(|id| &quiet.boards[id]);
            let sums = copies.entry(loops_in(code, quiet, &it.steps)).or_default();
            for (sum, slid) in sums.iter_mut().zip(children(before)) {
                *sum += likeness(&slid, after);
            }
        }
        let way_of = |(loops, sums): (&Loops, &[usize; 4])| {
            let is_own = |id: &&StatementId| copies.keys().filter(|other| other.contains(id)).count() == 1;
            let direction = Direction::ALL.into_iter().max_by_key(|&way| sums[way as usize])?;
            Some(((direction, Symmetry::NONE), Some(*loops.iter().find(is_own)?)))
        };
        let ways = Self {
            seen: copies.iter().map(way_of).collect::<Option<_>>()?,
            unseen: Vec::new(),
            needed: copies.keys().cloned().collect(),
            ever: copies.keys().flatten().copied().collect(),
        };
        let has_each_once = |way: &Direction| ways.directions().filter(|it| it == way).count() == 1;
        Direction::ALL.iter().all(has_each_once).then_some(ways)
    }

    /// The ways of all the other directions, if there are any.
    pub fn apart_from(directions: &[Direction]) -> Option<Self> {
        let unseen: Vec<Way> = every_way().filter(|(direction, _)| !directions.contains(direction)).collect();
        (!unseen.is_empty()).then_some(Self {
            seen: Vec::new(),
            unseen,
            needed: Vec::new(),
            ever: Loops::new(),
        })
    }

    /// Code that reads a line from the wrong end gives a mirror image of the opposite slide. Where that slide is made
    /// twice among `directions`, and its opposite never, the mirrored one was meant to be the opposite.
    pub fn unmirror(&mut self, directions: &[Direction]) {
        for ((direction, symmetry), _) in &mut self.seen {
            let opposite = Direction::ALL[(*direction as usize + 2) % 4];
            let is_doubled = directions.iter().filter(|&it| it == direction).count() > 1;
            if is_doubled
                && !directions.contains(&opposite)
                && symmetry.source_direction(opposite) == *direction
            {
                (*direction, *symmetry) = (opposite, Symmetry::NONE);
            }
        }
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.seen.iter().map(|((direction, _), _)| *direction)
    }

    /// Whether an execution that ran these loops, and changed nothing, only went past the slide.
    fn is_skip(&self, loops: &Loops) -> bool {
        !self.ever.is_empty()
            && loops.is_subset(&self.ever)
            && !self.needed.iter().any(|it| it.is_subset(loops))
    }

    /// Whether an execution that ran these loops may have been meant to take a way.
    fn allows(&self, way: Way, loops: &Loops) -> bool {
        let is_marked =
            |own: Option<StatementId>| self.seen.len() == 1 || own.is_some_and(|id| loops.contains(&id));
        match self.seen.iter().find(|&&(_, own)| is_marked(own)) {
            Some(&(marked, _)) => way == marked,
            None if self.unseen.is_empty() => self.seen.iter().any(|&(seen, _)| seen == way),
            None => self.unseen.contains(&way) || self.seen.contains(&(way, None)),
        }
    }

    /// The way that explains most of an execution. A result that is nearly right as the program is known to hold it is
    /// not taken for a turned one that is nearer by chance.
    fn nearest(&self, likenesses: &[(Way, usize)], loops: &Loops, cells: usize) -> Option<(Way, usize)> {
        let is_known =
            |held: Symmetry| held == Symmetry::NONE || self.seen.iter().any(|((_, it), _)| *it == held);
        let allowed = likenesses.iter().copied().filter(|&(way, _)| self.allows(way, loops));
        allowed.min_by_key(|&((_, held), likeness)| (likeness < cells, !is_known(held), Reverse(likeness)))
    }
}

impl SeenSlide {
    /// What it gave, turned as the board before is.
    pub fn got(&self, recording: &Recording) -> Board {
        self.symmetry.undone(&recording.boards[self.after])
    }

    /// Whether its result is held as the board before was.
    pub fn is_upright(&self) -> bool {
        self.symmetry == Symmetry::NONE
    }
}

impl SlideCode {
    /// The slides of a run, in order.
    pub fn slides_in(&self, code: &Code, recording: &Recording) -> Vec<SeenSlide> {
        let cells = recording.input().tiles().len();
        let mut known = FxHashMap::default();
        let mut slides = BTreeMap::<usize, SeenSlide>::new();
        for (piece, (which, ways)) in self.pieces.iter().enumerate() {
            for Execution { steps, variables: [_, result], boards, .. } in recording.executions(code, which) {
                let [before, after] = boards;
                let loops = loops_in(code, recording, &steps);
                let is_taken =
                    slides.range(..steps.end).next_back().is_some_and(|(_, it)| it.steps.end > steps.start);
                let is_idle = recording.shapes[before] == recording.shapes[after]
                    || recording.boards[after].largest() == 0;
                if is_taken || (is_idle && ways.is_skip(&loops)) {
                    continue;
                }
                let likenesses = known
                    .entry(boards)
                    .or_insert_with(|| likenesses(&recording.boards[before], &recording.boards[after]));
                if let Some(((direction, symmetry), likeness)) = ways.nearest(likenesses, &loops, cells) {
                    let is_right = likeness == cells;
                    slides.insert(
                        steps.start,
                        SeenSlide { steps, piece, result, before, after, direction, is_right, symmetry },
                    );
                }
            }
        }
        slides.into_values().collect()
    }
}
