//! Adds a probe before each statement, on the same line, so that messages keep their line numbers.
//!
//! A probe reports its statement, and shows the runtime each variable that the function uses and that can be read
//! there. Python needs none, since its runtime follows the lines itself.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::variables::Variable;
use super::{Code, CodeLanguage, Kind, Role, StatementId};

/// A probe shows only this many variables, the innermost ones, so that the probes grow in step with the source.
const MOST_VARIABLES: usize = 24;

/// A text to put in, and the bytes that it replaces.
pub(super) type Edit = (Range<usize>, String);

/// A variable that can be read, and the code that shows it to the runtime.
#[derive(Clone)]
struct Look<'a> {
    name: &'a str,
    code: String,
}

struct Prober<'a> {
    code: &'a Code,
    edits: Vec<Edit>,
    /// The variables outside functions, by name and by whether they are global. A field of an object is not.
    members: FxHashMap<(&'a str, bool), Variable<'a>>,
    /// What each `typedef` stands for.
    aliases: FxHashMap<&'a str, Variable<'a>>,
    /// The fields of each struct.
    fields: FxHashMap<&'a str, Vec<Variable<'a>>>,
    /// For each list of boards, the indexes that it is given, such as `depth` and `depth+1`.
    items: FxHashMap<&'a str, Vec<(&'a str, String)>>,
    /// The local variables in scope, the innermost last.
    locals: Vec<Variable<'a>>,
    /// What the probes of the present function show.
    looks: Vec<Look<'a>>,
}

impl Code {
    pub(super) fn probes(&self) -> Vec<Edit> {
        if self.language == CodeLanguage::Python {
            return Vec::new();
        }
        let mut prober = Prober::new(self);
        prober.visit(1);
        // A probe may read any field.
        let is_hiding = |&index: &usize| matches!(self.spelling(index), "private" | "protected");
        let hidden = self.indexes().filter(is_hiding).filter(|_| self.language == CodeLanguage::Cpp);
        prober.edits.extend(hidden.map(|index| (self.tokens[index].bytes.clone(), "public".to_owned())));
        prober.edits
    }

    /// Each name that holds a board for each depth, with an index that it is given and the variable in that index.
    pub(super) fn indexed_boards(&self) -> Vec<(&str, &str, String)> {
        let is_deep = |&index: &usize| {
            let second = self.past(index + 1);
            self.spelling(index + 1) == "["
                && (self.spelling(second) == "[" && self.spelling(self.past(second)) == "["
                    || self.spelling(second) == "." && self.spelling(second + 2) == "[")
        };
        let deep: FxHashSet<&str> =
            self.indexes().filter(is_deep).map(|index| self.spelling(index)).collect();
        let item = |index: usize| {
            let inside = index + 2..self.partner(index + 1);
            let is_plain = inside.len() == 1 || (inside.len() == 3 && self.is(index + 4, Kind::Number));
            let is_item = self.is(index, Kind::Word)
                && deep.contains(self.spelling(index))
                && self.spelling(index + 1) == "["
                && self.is(index + 2, Kind::Word)
                && matches!(self.spelling(index + 3), "]" | "+" | "-");
            let text = || inside.map(|at| self.spelling(at)).collect();
            (is_item && is_plain).then(|| (self.spelling(index), self.spelling(index + 2), text()))
        };
        let mut items: Vec<_> = self.indexes().filter_map(item).collect();
        items.sort_unstable();
        items.dedup();
        items
    }

    /// Whether a block may be left at its end. Java refuses a probe that cannot be reached.
    fn may_end(&self, id: StatementId) -> bool {
        let heading = || self[id].heading.clone();
        match (self[id].role, self.spelling(self[id].tokens.start)) {
            (Role::Block, _) => self.children(id).last().is_none_or(|last| self.may_end(last)),
            (Role::Branch, "if") => {
                self.children(id).count() == 1 || self.children(id).any(|arm| self.may_end(arm))
            }
            (Role::Loop, "for" | "while") => !heading().any(|at| {
                matches!((self.before(at, 1), self.spelling(at)), ("(", "true") | (";", ";" | "true"))
            }),
            (Role::Jump, _) => false,
            (role, _) => role == Role::Simple || self.language != CodeLanguage::Java,
        }
    }
}

impl<'a> Prober<'a> {
    fn new(code: &'a Code) -> Self {
        let mut prober = Self {
            code,
            edits: Vec::new(),
            members: FxHashMap::default(),
            aliases: FxHashMap::default(),
            fields: FxHashMap::default(),
            items: FxHashMap::default(),
            locals: Vec::new(),
            looks: Vec::new(),
        };
        for (name, variable, index) in code.indexed_boards() {
            prober.items.entry(name).or_default().push((variable, index));
        }
        let is_member = |&id: &StatementId| {
            code[id].role == Role::Simple
                && (code[id].parent == 1 || code[code[id].parent].role == Role::Class)
        };
        for id in code.statement_ids().filter(is_member) {
            let has = |word| code.find(code.outer_tokens(code[id].heading.clone()), &[word]).is_some();
            let is_global = code[id].parent == 1 || has("static");
            prober.aliases.extend(code.alias_by(id).map(|alias| (alias.name, alias)));
            for variable in code.declared_by(id).into_iter().map(|it| prober.resolved(it)).collect::<Vec<_>>()
            {
                if has("typedef") {
                    prober.aliases.insert(variable.name, variable);
                } else if code.spelling(code[id].tokens.start) != "template" {
                    prober.members.entry((variable.name, is_global)).or_insert(variable);
                    prober
                        .fields
                        .entry(code.name(code[id].parent))
                        .or_default()
                        .extend((!is_global).then_some(variable));
                }
            }
        }
        prober
    }

    /// The same variable, with a `typedef` spelled out.
    fn resolved(&self, variable: Variable<'a>) -> Variable<'a> {
        self.aliases.get(variable.type_name).map_or(variable, |alias| Variable {
            type_name: alias.type_name,
            is_container: alias.is_container,
            dimensions: variable.dimensions + alias.dimensions,
            pointers: variable.pointers + alias.pointers,
            ..variable
        })
    }

    fn insert_before(&mut self, token: usize, text: String) {
        let at = self.code.tokens.get(token).map_or(self.code.text.len(), |token| token.bytes.start);
        self.edits.push((at..at, text));
    }

    fn insert_after(&mut self, token: usize, text: String) {
        let at = self.code.tokens.get(token).map_or(self.code.text.len(), |token| token.bytes.end);
        self.edits.push((at..at, text));
    }

    /// The C or C++ that shows the value of `expression` under the name `label`.
    fn c_look(&self, label: &str, expression: &str, variable: Variable, is_field: bool) -> String {
        let rank = variable.dimensions + variable.pointers;
        let is_c = self.code.language == CodeLanguage::C;
        let fields = self.fields.get(variable.type_name).filter(|_| !is_field && !variable.is_container);
        let of_fields = |fields: &[Variable], mark: &str| {
            let look = |it: &Variable| {
                self.c_look(
                    &format!("{label}.{}", it.name),
                    &format!("{expression}{mark}{}", it.name),
                    *it,
                    true,
                )
            };
            fields.iter().take(MOST_VARIABLES).map(look).collect::<String>()
        };
        let kind = match (fields, rank) {
            _ if matches!(variable.type_name, "void" | "FILE") => return String::new(),
            (Some(fields), 0) => return of_fields(fields, "."),
            (Some(fields), 1) if variable.pointers == 1 => {
                return format!(
                    "if(merge_once_can_read({expression},sizeof*{expression})){{{}}}",
                    of_fields(fields, "->")
                );
            }
            (_, 0) if is_c => "NUMBER",
            _ if rank == 0 || (variable.is_container && rank < 2) => "VALUE",
            (_, 1) => "ROW",
            _ if variable.pointers > 0 => "ROW_POINTERS",
            _ => "GRID",
        };
        format!("MERGE_ONCE_{kind}(\"{label}\",{expression});")
    }

    /// Lets the probes from here on show a variable.
    fn show(&mut self, variable: Variable<'a>, is_global: bool) {
        let Variable { name, .. } = variable;
        let label = if is_global { format!("*{name}") } else { name.to_owned() };
        let code = match self.code.language {
            CodeLanguage::Java => format!("MergeOnceProbe.see(\"{label}\",{name});"),
            CodeLanguage::JavaScript => format!("mergeOnceProbe.see(\"{label}\",{name});"),
            _ => self.c_look(&label, name, variable, false),
        };
        self.looks.retain(|look| look.name != name);
        self.looks.push(Look { name, code });
    }

    /// The code that shows those boards of a list whose index can be read here.
    fn item_looks(&self, name: &'a str) -> String {
        let variable = self.locals.iter().rfind(|local| local.name == name);
        let variable = variable.or(self.members.get(&(name, false))).or(self.members.get(&(name, true)));
        let look = |(_, index): &(&str, String)| {
            let item = format!("{name}[{index}]");
            match (self.code.language, variable) {
                (CodeLanguage::Java, _) => {
                    format!("MergeOnceProbe.see(\"{item}\",MergeOnceProbe.item({name},{index}));")
                }
                (CodeLanguage::JavaScript, _) => format!("mergeOnceProbe.see(\"{item}\",{name}?.[{index}]);"),
                (_, Some(&list)) if list.dimensions > 0 || list.is_container => {
                    let one = Variable { dimensions: list.dimensions.saturating_sub(1), ..list };
                    format!("if(MERGE_ONCE_HAS({name},{index})){{{}}}", self.c_look(&item, &item, one, false))
                }
                _ => String::new(),
            }
        };
        let can_read = |(variable, _): &&(&str, String)| self.looks.iter().any(|look| look.name == *variable);
        self.items.get(name).into_iter().flatten().filter(can_read).take(MOST_VARIABLES).map(look).collect()
    }

    /// `event` is the letter that the recording has for this step.
    fn probe(&self, event: char, id: StatementId) -> String {
        let shown = &self.looks[self.looks.len().saturating_sub(MOST_VARIABLES)..];
        let looks = shown.iter().rev().map(|look| look.code.clone() + &self.item_looks(look.name));
        let looks: String = looks.collect();
        match self.code.language {
            CodeLanguage::Java => format!("MergeOnceProbe.step('{event}',{id});{looks}"),
            // A variable from outside the function may not be initialised yet.
            CodeLanguage::JavaScript => {
                format!(";mergeOnceProbe.step('{event}',{id});try{{{looks}}}catch{{}}")
            }
            _ => format!("merge_once_step('{event}',{id});{looks}"),
        }
    }

    fn declare(&mut self, id: StatementId) {
        let code = self.code;
        let is_global = code[id].parent == 1 && code[id].role == Role::Simple;
        for variable in code.declared_by(id) {
            let variable = self.resolved(variable);
            self.locals.extend((!is_global).then_some(variable));
            self.looks.retain(|look| look.name != variable.name);
            // Java refuses to read a variable that has no value yet.
            if variable.has_value || code.language != CodeLanguage::Java {
                self.show(variable, is_global);
            }
        }
        let start = code[id].tokens.start;
        let assigned =
            self.locals.iter().rfind(|it| it.name == code.spelling(start) && code.spelling(start + 1) == "=");
        if let Some(&variable) = assigned.filter(|variable| !variable.has_value) {
            self.show(variable, false);
        }
    }

    fn visit(&mut self, id: StatementId) {
        let code = self.code;
        let statement = &code[id];
        let first = code.spelling(statement.tokens.start);
        let is_in_block = code[statement.parent].role == Role::Block;
        match statement.role {
            Role::Function => return self.visit_function(id),
            Role::Block => return self.visit_block(id),
            Role::Class if first == "class" && code.language == CodeLanguage::Cpp => {
                self.edits.push((code.tokens[statement.tokens.start].bytes.clone(), "struct".to_owned()));
            }
            Role::Class => {}
            _ if is_in_block && !code.is(statement.tokens.start, Kind::Text) => {
                self.insert_before(statement.tokens.start, self.probe('s', id));
            }
            _ => {}
        }
        let is_wrapped = code.language == CodeLanguage::JavaScript && code.returns_value(id);
        if is_wrapped {
            self.insert_after(statement.tokens.start, format!(" mergeOnceProbe.returns({id},("));
        }
        code.children(id).for_each(|child| self.visit(child));
        if is_wrapped {
            let last = statement.tokens.end - 1;
            self.insert_after(last - usize::from(code.spelling(last) == ";"), "))".to_owned());
        }
        if is_in_block && statement.role == Role::Simple && first != "typedef" {
            self.declare(id);
        }
    }

    fn visit_block(&mut self, id: StatementId) {
        let code = self.code;
        let Range { start, end } = code[id].tokens;
        let owner = code[id].parent;
        let is_bare = id > 1 && code[id].heading.is_empty() && code.spelling(start) != "{";
        let outer = (self.locals.len(), self.looks.clone());
        if is_bare {
            self.insert_before(start, "{".to_owned());
        }
        if code[owner].role == Role::Loop {
            self.declare(owner);
        }
        code.children(id).for_each(|child| self.visit(child));
        // What the last statement has done must be seen before its variables are gone.
        let repeats_or_returns = id > 1 && matches!(code[owner].role, Role::Loop | Role::Function);
        let probe =
            if repeats_or_returns && code.may_end(id) { self.probe('e', owner) } else { String::new() };
        if is_bare {
            self.insert_after(end - 1, probe + "}");
        } else if !probe.is_empty() {
            self.insert_before(end - 1, probe);
        }
        self.locals.truncate(outer.0);
        self.looks = outer.1;
    }

    fn visit_function(&mut self, id: StatementId) {
        let code = self.code;
        let Some(body) = code.children(id).next() else { return };
        let Range { start, end } = code[body].tokens;
        // The first cannot call the runtime, the next two leave and come back, and a constructor must call its
        // parent's before all else.
        if code.find(code[id].heading.clone(), &["constexpr"]).is_some()
            || code.find(code[id].tokens.clone(), &["yield", "await"]).is_some()
            || (matches!(code.spelling(start + 1), "super" | "this") && code.spelling(start + 2) == "(")
        {
            return;
        }
        let outer = (self.locals.len(), std::mem::take(&mut self.looks));
        let own: FxHashSet<&str> =
            (id..code[id].end).flat_map(|inner| code.declared_by(inner)).map(|it| it.name).collect();
        let is_variable = |&index: &usize| {
            code.is(index, Kind::Word)
                && code.spelling(index + 1) != "("
                && (!matches!(code.before(index, 1), "." | "->" | "::") || code.before(index, 2) == "this")
        };
        let is_method = code[id].parent > 1 || code[id].name.is_some_and(|name| code.before(name, 1) == "::");
        let mut seen = own;
        for name in (start..end).filter(is_variable).map(|index| code.spelling(index)) {
            let outer_local =
                self.locals.iter().rfind(|local| local.name == name).map(|&local| (local, false));
            let member = |is_global| Some((*self.members.get(&(name, is_global))?, is_global));
            let found = outer_local
                .or(member(false).filter(|_| is_method))
                .or(member(true))
                .filter(|_| seen.insert(name));
            if let Some((variable, is_global)) = found {
                self.show(variable, is_global);
            }
        }
        self.looks.reverse();
        self.declare(id);
        let (enter, leave) = match code.language {
            CodeLanguage::Java => ("try{", "}finally{MergeOnceProbe.leave();}"),
            CodeLanguage::JavaScript => ("try{", "}finally{mergeOnceProbe.leave()}"),
            _ => ("MERGE_ONCE_CALL;", ""),
        };
        self.insert_after(start, self.probe('c', id) + enter);
        self.visit_block(body);
        self.insert_before(end - 1, leave.to_owned());
        self.locals.truncate(outer.0);
        self.looks = outer.1;
    }
}
