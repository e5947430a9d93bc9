//! One program's recordings, and what holds for all of them.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cause, Finding};
use crate::recording::{End, Layout, Recording, Search, SlideCode, numbers_in};
use crate::rules::{Board, Direction};
use crate::source::{Code, Flow, Reach, Role, StatementId};

/// Some statements of a source.
pub(super) type Statements = BTreeSet<StatementId>;

/// What has been seen of a program.
pub struct Study<'a> {
    /// The program.
    pub code: &'a Code,
    pub(super) flow: Flow<'a>,
    pub(super) moves: usize,
    /// The first is the run on a quiet board.
    pub(crate) runs: Vec<Search>,
    slide_code: Option<SlideCode>,
    /// The names that have held a board.
    board_names: FxHashSet<String>,
    /// The names that were seen to hold the board's size, on boards of different sizes.
    size_names: FxHashSet<String>,
    /// The statements of the loops and functions that ran inside slides on the quiet board.
    sliding: Statements,
    /// The statements that were seen to change a board, or to run code that could.
    pub(super) writers: FxHashSet<StatementId>,
}

impl<'a> Study<'a> {
    /// Nothing has been seen yet.
    pub fn new(code: &'a Code, moves: usize) -> Self {
        Self {
            code,
            flow: Flow::new(code),
            moves,
            runs: Vec::new(),
            slide_code: None,
            board_names: FxHashSet::default(),
            size_names: FxHashSet::default(),
            sliding: Statements::new(),
            writers: FxHashSet::default(),
        }
    }

    /// Finds the slide code. This comes before any other run is added.
    pub(crate) fn start(&mut self, quiet: Recording, eventful: Option<Recording>) {
        // An array of marks or of steps may have a board's form, but not two of its tiles.
        let tiles: FxHashSet<u64> = quiet.input().tiles().iter().copied().filter(|&tile| tile > 2).collect();
        let is_game = |board: &Board| board.tiles().iter().filter(|tile| tiles.contains(tile)).count() > 1;
        // Where the board is kept in a form that is not read, a row or a slice of it may still look like one.
        let has_most = |board: &Board| {
            2 * board.tiles().iter().filter(|tile| tiles.contains(tile)).count() > tiles.len()
        };
        let mut writes = Vec::from_iter(quiet.board_writes());
        writes.sort_unstable();
        // Reading takes at most a write for each cell and for each row.
        let mut first = writes.iter().take(quiet.input().tiles().len() + quiet.input().size());
        let is_read =
            quiet.input_step().is_some() || first.any(|&(.., board)| has_most(&quiet.boards[board]));
        let games: Vec<bool> = quiet.boards.iter().map(|board| is_read && is_game(board)).collect();
        for (_, variable, _) in quiet.board_writes().filter(|&(.., board)| games[board]) {
            let path = quiet.variables[variable].name.split('[').next().unwrap_or_default();
            self.board_names.extend(path.split('.').filter(|&name| name != "return").map(str::to_owned));
        }
        self.slide_code = Some(SlideCode::find(self.code, &self.flow, &quiet, eventful.as_ref()));
        for recording in [quiet].into_iter().chain(eventful) {
            self.add(recording);
        }
        let Search { recording, slides, .. } = &self.runs[0];
        for slide in slides {
            let spans = recording
                .spans_in(&slide.steps)
                .filter(|&id| recording.spans[id].steps.end <= slide.steps.end);
            for outer in spans.map(|id| recording.spans[id].statement) {
                if matches!(self.code[outer].role, Role::Loop | Role::Function)
                    && !self.sliding.contains(&outer)
                {
                    self.sliding.extend(outer..self.code[outer].end);
                }
            }
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.slide_code.is_some()
    }

    /// How the program keeps its boards, once that is known.
    pub(crate) fn layout(&self) -> Option<Layout> {
        self.runs.first().map(|run| run.recording.layout)
    }

    pub(crate) fn add(&mut self, recording: Recording) {
        self.writers.extend(recording.writers(&self.flow));
        self.runs.push(self.search_in(recording));
        self.size_names = self.find_size_names();
    }

    /// A run with its slides.
    pub(crate) fn search_in(&self, recording: Recording) -> Search {
        let slides = self.slide_code.iter().flat_map(|it| it.slides_in(self.code, &recording)).collect();
        Search::new(recording, slides)
    }

    /// The run on the quiet board.
    pub(super) fn quiet(&self) -> &Search {
        &self.runs[0]
    }

    /// Whether the program slides in several directions on the quiet board, but not in all.
    pub(super) fn lacks_direction(&self) -> bool {
        let directions: BTreeSet<Direction> =
            self.quiet().slides.iter().map(|slide| slide.direction).collect();
        (2..Direction::ALL.len()).contains(&directions.len())
    }

    /// The loops around a statement within its function, from the inside out.
    pub(super) fn loops_around(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        self.flow.headings_around(id).filter(|&outer| self.code[outer].role == Role::Loop)
    }

    /// The longest run on a board.
    pub(crate) fn run_on(&self, board: &Board) -> Option<&Search> {
        self.runs
            .iter()
            .filter(|run| run.recording.input() == board)
            .max_by_key(|run| run.recording.steps.len())
    }

    /// A run whose calls went deeper than any search needs.
    pub(crate) fn too_deep_run(&self) -> Option<&Recording> {
        self.runs.iter().map(|run| &run.recording).find(|recording| recording.end == End::TooDeep)
    }

    /// Whether any of its boards were seen.
    pub fn saw_boards(&self) -> bool {
        !self.board_names.is_empty()
    }

    pub(super) fn is_board(&self, name: &str) -> bool {
        self.board_names.contains(name)
    }

    /// The names that held a list on the quiet board, be it a board, a line or a table.
    pub(super) fn list_names(&self) -> FxHashSet<&str> {
        let variables = self.runs.iter().take(1).flat_map(|run| &run.recording.variables);
        let lists = variables.filter(|it| it.writes.iter().any(|write| write.identity > 0));
        lists.map(|it| it.name.as_str()).collect()
    }

    pub(super) fn size_names(&self) -> FxHashSet<&str> {
        self.size_names.iter().map(String::as_str).collect()
    }

    fn find_size_names(&self) -> FxHashSet<String> {
        let mut sizes = FxHashMap::<&str, Option<BTreeSet<usize>>>::default();
        for Search { recording, .. } in &self.runs {
            let size = recording.input().size();
            for variable in &recording.variables {
                let is_size = variable
                    .writes
                    .last()
                    .is_some_and(|last| numbers_in(&recording.value_of(last).text) == [size as u64]);
                let seen = sizes.entry(&variable.name).or_insert(Some(BTreeSet::new()));
                *seen = seen.take().filter(|_| is_size && variable.writes.len() <= 2);
                if let Some(sizes) = seen {
                    sizes.insert(size);
                }
            }
        }
        sizes
            .into_iter()
            .filter(|(_, sizes)| sizes.as_ref().is_some_and(|it| it.len() > 1))
            .map(|(name, _)| name.to_owned())
            .collect()
    }

    pub(super) fn mentions_board(&self, id: StatementId) -> bool {
        self.code.names_in(id).any(|name| self.is_board(name))
    }

    /// The name of the function that calls itself to search.
    pub(super) fn search_name(&self) -> Option<&str> {
        Some(self.code.name(self.runs.first()?.function?))
    }

    pub(super) fn is_sliding(&self, id: StatementId) -> bool {
        self.sliding.contains(&id)
    }

    /// These statements, and those that set the plain variables which they read. Boards and their size are
    /// not followed back, since they were seen to be right. Only the answer is followed into the slides, and out of the
    /// search.
    pub(super) fn sources(
        &self,
        seeds: impl IntoIterator<Item = StatementId>,
        is_answer: bool,
    ) -> Statements {
        let functions = self.sliding.iter().filter(|&&id| self.code[id].role == Role::Function);
        let mut unfollowed: FxHashSet<&str> = functions.map(|&id| self.code.name(id)).collect();
        unfollowed.extend(self.size_names());
        unfollowed.extend(self.search_name().filter(|_| !is_answer));
        let reach = Reach {
            follows: &|name| !self.is_board(name) && !unfollowed.contains(name),
            counts: &|id| is_answer || !self.is_sliding(id),
            goes_on: &|id| !self.is_sliding(id),
        };
        let mut sources = self.flow.sources(seeds, &reach);
        sources.extend(self.told_by_calls(&sources));
        sources
    }

    /// The code behind what these statements are told by the functions that they call, such as "it moved" or "that is
    /// on the board". A board or a line that is returned is not followed, and nor is the search.
    pub(super) fn told_by_calls(&self, callers: &Statements) -> Statements {
        let code = self.code;
        let mut called: FxHashSet<&str> = callers.iter().flat_map(|&id| code.names_in(id)).collect();
        called.retain(|&name| Some(name) != self.search_name());
        let is_called = |id: StatementId| called.contains(code.name(code[id].function));
        let lists = self.list_names();
        let is_list = |name: &str| self.is_board(name) || lists.contains(name);
        let gives_list = |id| code.names_in(id).any(is_list) && code.names_in(id).skip(1).all(is_list);
        let returns =
            code.statement_ids().filter(|&id| code.returns_value(id) && is_called(id) && !gives_list(id));
        let sizes = self.size_names();
        let reach = Reach {
            follows: &|name| !self.is_board(name) && !sizes.contains(name),
            counts: &is_called,
            goes_on: &|id| code[id].role == Role::Jump,
        };
        let told = self.flow.sources(returns, &reach);
        let conditions = told.iter().filter_map(|&id| self.flow.headings_around(id).next());
        &told | &conditions.filter(|&id| code[id].role == Role::Branch).collect()
    }

    /// Adds the conditions around these statements, and the guards before them, that test a variable of theirs.
    pub(super) fn with_conditions(&self, mut statements: Statements) -> Statements {
        let code = self.code;
        let sizes = self.size_names();
        for id in statements.clone() {
            let is_own = |name: &str| {
                !self.is_board(name)
                    && !sizes.contains(name)
                    && (!self.flow.setters(id, name).is_empty()
                        || code.variables_of(code[id].function).contains(&name))
                    && code.names_in(id).any(|own| own == name)
            };
            let conditions = self.flow.headings_around(id).chain(self.flow.guards_before(id));
            statements.extend(conditions.filter(|&it| code.names_in(it).any(is_own)));
        }
        statements
    }

    /// A finding that lights these statements. `single` is the one that was seen to go wrong.
    pub(super) fn finding(&self, cause: Cause, lit: Statements, single: Option<StatementId>) -> Finding {
        let lines = self.flow.lines(lit.into_iter().chain(single));
        Finding::on_lines(cause, &lines, single.map(|id| self.code.heading_lines(id)[0]))
    }
}
