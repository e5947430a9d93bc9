//! Which statements bear on which: where a statement's variables are set, and what decides whether it runs.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Code, CodeLanguage, Kind, Role, StatementId};

const ASSIGNMENTS: [&str; 13] =
    ["=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"];

const APPENDS: [&str; 10] = [
    "append",
    "appendleft",
    "insert",
    "push",
    "push_back",
    "emplace_back",
    "add",
    "addLast",
    "offer",
    "splice",
];

/// A source, with the statements that set and call each name.
pub struct Flow<'a> {
    code: &'a Code,
    setters: FxHashMap<&'a str, Vec<StatementId>>,
    /// Each call of a name: its statement, and the token of the name.
    calls: FxHashMap<&'a str, Vec<(StatementId, usize)>>,
    functions: FxHashMap<&'a str, Vec<StatementId>>,
    /// Each function with each name that is local to it.
    locals: FxHashSet<(StatementId, &'a str)>,
    /// The line of each `#define`.
    macros: FxHashMap<&'a str, usize>,
    /// For each statement, how many before it assign to a cell.
    cell_assignments: Vec<usize>,
}

/// How far to follow a statement's variables back.
pub struct Reach<'a> {
    /// Whether to look for what sets a variable of this name, or for what a function of this name returns.
    pub follows: &'a dyn Fn(&str) -> bool,
    /// Whether a statement counts.
    pub counts: &'a dyn Fn(StatementId) -> bool,
    /// Whether to go on from a statement, to what it reads.
    pub goes_on: &'a dyn Fn(StatementId) -> bool,
}

impl Code {
    /// The words of a statement's own tokens.
    pub(crate) fn names_in(&self, id: StatementId) -> impl Iterator<Item = &str> {
        self[id].heading.clone().filter(|&index| self.is(index, Kind::Word)).map(|index| self.spelling(index))
    }

    pub(crate) fn has_number(&self, id: StatementId) -> bool {
        self[id].heading.clone().any(|index| self.is(index, Kind::Number))
    }

    pub(crate) fn returns_value(&self, id: StatementId) -> bool {
        let Range { start, end } = self[id].heading;
        self.spelling(start) == "return" && end > start + 1 && self.spelling(start + 1) != ";"
    }

    /// The names that a statement may give a new value, or change in part.
    fn set_by(&self, id: StatementId) -> Vec<&str> {
        let heading = self[id].heading.clone();
        let mut targets: Vec<usize> = Vec::new();
        for mark in heading.clone().filter(|&index| ASSIGNMENTS.contains(&self.spelling(index))) {
            // The target is a chain such as `game.cells[y][x]`.
            let mut at = self.partner(mark.wrapping_sub(1));
            while heading.contains(&at) && (self.spelling(at) == "[" || self.is(at, Kind::Word)) {
                targets.push(at);
                let back = if matches!(self.before(at, 1), "." | "->") {
                    2
                } else {
                    usize::from(self.spelling(at) == "[")
                };
                at = if back == 0 { heading.end } else { self.partner(at.wrapping_sub(back)) };
            }
            targets.extend(matches!(self.spelling(mark), "++" | "--").then_some(mark + 1));
        }
        let outer = || self.outer_tokens(heading.clone());
        if self.language == CodeLanguage::Python {
            let is_loop = self[id].role == Role::Loop;
            let end = if is_loop { "in" } else { "=" };
            let end = outer().filter(|&index| self.spelling(index) == end).last().unwrap_or(heading.start);
            targets.extend(self.outer_tokens(heading.start + usize::from(is_loop)..end));
        }
        // A call that stands alone is there to change its object or its first argument: `seen.add(key)`, `fill(row, 0)`.
        let call = self.find(outer(), &["(", "="]).filter(|&open| self.spelling(open) == "(");
        if let Some(open) = call.filter(|_| self[id].role == Role::Simple && !self.prints(id)) {
            targets.extend([heading.start, open + 1].into_iter().filter(|&at| self.spelling(at + 1) != "("));
        }
        let words = targets.into_iter().filter(|&at| self.is(at, Kind::Word)).map(|at| self.spelling(at));
        let declared = self.declared_by(id).into_iter().filter(|it| it.has_value || it.dimensions > 0);
        words.chain(declared.map(|variable| variable.name)).collect()
    }

    /// Whether a statement declares variables, and gives none a value.
    pub(crate) fn only_declares(&self, id: StatementId) -> bool {
        let declared = self.declared_by(id);
        !declared.is_empty() && declared.iter().all(|variable| !variable.has_value)
    }

    /// The names of a function's parameters, or those that a loop's heading sets.
    pub(crate) fn variables_of(&self, id: StatementId) -> Vec<&str> {
        match self[id].role {
            Role::Function => self.declared_by(id).iter().map(|variable| variable.name).collect(),
            _ => self.set_by(id),
        }
    }
}

impl<'a> Flow<'a> {
    /// Indexes a source.
    pub fn new(code: &'a Code) -> Self {
        let mut flow = Self {
            code,
            setters: FxHashMap::default(),
            calls: FxHashMap::default(),
            functions: FxHashMap::default(),
            locals: FxHashSet::default(),
            macros: FxHashMap::default(),
            cell_assignments: vec![0],
        };
        for id in code.statement_ids().filter(|&id| code[id].role == Role::Function) {
            flow.functions.entry(code.name(id)).or_default().push(id);
        }
        let mut shared = Vec::new();
        for id in code.statement_ids() {
            let statement = &code[id];
            let heading = || statement.heading.clone();
            let is_function = statement.role == Role::Function;
            let owner = if is_function { id } else { statement.function };
            flow.locals.extend(code.declared_by(id).iter().map(|variable| (owner, variable.name)));
            let assigns_cell = heading().any(|at| match code.before(at, 1) {
                "]" => ASSIGNMENTS.contains(&code.spelling(at)),
                mark => mark == "." && APPENDS.contains(&code.spelling(at)),
            });
            flow.cell_assignments.push(flow.cell_assignments[id] + usize::from(assigns_cell));
            if is_function {
                continue;
            }
            if matches!(code.spelling(statement.heading.start), "global" | "nonlocal") {
                shared.extend(code.names_in(id).map(|name| (owner, name)));
            }
            let is_own_call = flow.functions.contains_key(code.spelling(statement.heading.start))
                && code.spelling(statement.heading.start + 1) == "(";
            for name in code.set_by(id).into_iter().filter(|_| !is_own_call) {
                flow.setters.entry(name).or_default().push(id);
                let is_bound = |at: usize| {
                    code.spelling(at) == name && matches!(code.spelling(at + 1), "=" | "," | "in")
                };
                if code.language == CodeLanguage::Python && heading().any(is_bound) {
                    flow.locals.insert((owner, name));
                }
            }
            for at in heading().filter(|&at| code.is(at, Kind::Word) && code.spelling(at + 1) == "(") {
                flow.calls.entry(code.spelling(at)).or_default().push((id, at));
            }
        }
        for variable in shared {
            flow.locals.remove(&variable);
        }
        for (line, text) in (1..).zip(code.text.lines()) {
            let name = text
                .trim_start()
                .strip_prefix("#define")
                .and_then(|rest| rest.split([' ', '\t', '(']).find(|word| !word.is_empty()));
            flow.macros.extend(name.map(|name| (name, line)));
        }
        flow
    }

    /// Whether a statement, or any inside it, assigns to a cell of a list or adds one.
    pub fn assigns_cells(&self, id: StatementId) -> bool {
        self.cell_assignments[self.code[id].end] > self.cell_assignments[id]
    }

    /// Whether a statement calls one of the program's own functions.
    pub fn calls_function(&self, id: StatementId) -> bool {
        self.code.names_in(id).any(|name| self.functions.contains_key(name))
    }

    /// The function whose variable a name stands for in this statement. A global is the whole program's.
    fn owner(&self, id: StatementId, name: &str) -> StatementId {
        self.code.ancestors(id).find(|&outer| self.locals.contains(&(outer, name))).unwrap_or(0)
    }

    /// The statements that may set the variable that has this name in this statement.
    pub fn setters(&self, id: StatementId, name: &str) -> Vec<StatementId> {
        let code = self.code;
        let mut setters = self.setters.get(name).cloned().unwrap_or_default();
        let is_field = |id: StatementId| {
            code[id]
                .heading
                .clone()
                .any(|at| code.spelling(at) == name && matches!(code.before(at, 1), "." | "->"))
        };
        // A loop's own variable is set nowhere outside the loop.
        let own_loop = [id].into_iter().chain(code.ancestors(id)).find(|&outer| {
            let declares = || code.declared_by(outer).iter().any(|variable| variable.name == name);
            let is_for = code.spelling(code[outer].heading.start) == "for";
            is_for
                && setters.contains(&outer)
                && (code.language == CodeLanguage::Python || declares() || outer != id)
        });
        setters.retain(|&setter| match own_loop {
            Some(outer) => code.holds(outer, setter),
            None => is_field(id) || self.owner(setter, name) == self.owner(id, name),
        });
        setters
    }

    /// The loops and branches around a statement, within its function.
    pub fn headings_around(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        let code = self.code;
        let within = code.ancestors(id).take_while(move |&outer| outer != code[id].function);
        within.filter(|&outer| matches!(code[outer].role, Role::Loop | Role::Branch))
    }

    /// The branches that come before a statement, in its function.
    pub fn branches_before(&self, id: StatementId) -> impl Iterator<Item = StatementId> {
        let code = self.code;
        let blocks = code.ancestors(id).take_while(move |&outer| outer != code[id].function);
        let blocks = blocks.filter(move |&block| code[block].role == Role::Block);
        let earlier = blocks
            .flat_map(move |block| code.children(block).take_while(move |&child| code[child].end <= id));
        earlier.filter(move |&child| code[child].role == Role::Branch)
    }

    /// The branches before a statement, in its function, that may jump past it.
    pub fn guards_before(&self, id: StatementId) -> Vec<StatementId> {
        let code = self.code;
        let leaves = |branch: StatementId, jump: StatementId| {
            let is_within_loop =
                || self.headings_around(jump).any(|it| it > branch && code[it].role == Role::Loop);
            code[jump].role == Role::Jump
                && code[jump].function == code[id].function
                && match code.spelling(code[jump].heading.start) {
                    "break" | "continue" => {
                        !is_within_loop() && code.spelling(code[branch].heading.start) != "switch"
                    }
                    _ => true,
                }
        };
        let branches = self.branches_before(id);
        let jumps = branches.flat_map(|branch| {
            (branch..code[branch].end)
                .filter(move |&jump| leaves(branch, jump))
                .map(move |jump| (branch, jump))
        });
        jumps.flat_map(|(branch, jump)| self.headings_around(jump).filter(move |&it| it >= branch)).collect()
    }

    /// Each call that gives a parameter its value: the statement, and the tokens of that argument.
    fn arguments_for(&self, function: StatementId, name: &str) -> Vec<(StatementId, Range<usize>)> {
        let code = self.code;
        let mut parameters = code.parameters_of(function);
        parameters.retain(|names| names.first().is_none_or(|first| first.name != "self"));
        let place = parameters.iter().position(|names| names.iter().any(|it| it.name == name));
        let argument = |&(id, at): &(StatementId, usize)| {
            Some((id, code.between_commas(at + 2..code.partner(at + 1), false).get(place?)?.clone()))
        };
        self.calls.get(code.name(function)).into_iter().flatten().filter_map(argument).collect()
    }

    /// These statements, those that set what they read, and so on back.
    pub fn sources(
        &self,
        seeds: impl IntoIterator<Item = StatementId>,
        reach: &Reach,
    ) -> BTreeSet<StatementId> {
        let code = self.code;
        let whole = |id: StatementId| (id, code[id].heading.clone());
        let mut open: Vec<_> = seeds.into_iter().map(whole).collect();
        let mut found = BTreeSet::new();
        let mut read = FxHashSet::default();
        while let Some((id, tokens)) = open.pop() {
            found.insert(id);
            for at in tokens.filter(|&at| code.is(at, Kind::Word) && read.insert(at)) {
                let name = code.spelling(at);
                if !(reach.follows)(name) {
                    continue;
                }
                let functions = self.functions.get(name).into_iter().flatten();
                let returns = functions.flat_map(|&function| {
                    (function..code[function].end)
                        .filter(move |&it| code[it].function == function && code.returns_value(it))
                });
                let mut setters: Vec<StatementId> = returns.collect();
                // A call whose value is dropped is as much at fault as one whose value is misused.
                if !setters.is_empty() {
                    setters.extend(self.calls.get(name).into_iter().flatten().map(|&(call, _)| call));
                }
                setters.extend(self.setters(id, name));
                for setter in setters.into_iter().filter(|&it| (reach.counts)(it)) {
                    // A declaration of several variables reads nothing for this one that matters.
                    let goes_on = (reach.goes_on)(setter)
                        && (code[setter].role == Role::Loop || code.declared_by(setter).len() < 2);
                    open.push(if goes_on { whole(setter) } else { (setter, 0..0) });
                }
                let arguments = self.arguments_for(self.owner(id, name), name).into_iter();
                open.extend(arguments.filter(|&(call, _)| (reach.counts)(call)));
            }
        }
        found
    }

    /// The lines of these statements, and of the macros that they use as constants.
    pub fn lines(&self, statements: impl IntoIterator<Item = StatementId>) -> BTreeSet<usize> {
        let code = self.code;
        let mut lines = BTreeSet::new();
        for id in statements.into_iter().filter(|&id| !code[id].heading.is_empty()) {
            let [first, last] = code.heading_lines(id);
            lines.extend(first..=last);
            lines.extend(code.names_in(id).filter_map(|name| self.macros.get(name)));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_is_followed_back_through_its_parameter_and_its_constant() {
        let text = "LIMIT = 4\nbest = 0\ndef go(board, depth):\n  if depth == LIMIT:\n    return\n  for d in range(4):\n    go(board, depth + 1)\ngo([], 0)\n";
        let code = Code::new(text, CodeLanguage::Python);
        let flow = Flow::new(&code);
        let guards = flow.guards_before(code.statements_by_line()[7]);
        let reach = Reach { follows: &|_| true, counts: &|_| true, goes_on: &|_| true };
        assert_eq!(Vec::from_iter(flow.lines(flow.sources(guards, &reach))), [1, 4, 7, 8]);
    }
}
