//! Links, to and from the page's state.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::lesson::Mistake;
use super::methods::{Method, SourceLanguage};
use super::{take, take_path, typed};
use crate::link::{self, LinkStep as Step};
use crate::rules::Board;
use crate::search::depth_first;
use crate::wasm::convert::all;
use crate::wasm::fault::Fault;
use crate::wasm::wire::Direction;

codes!(View from link::View { Explore, Tree, Learn, Methods, Bug });
codes!(Language from link::Language { En, Ko });
codes!(Lead from link::Lead { Blocked, Decisive, Answer, Everything });

/// A place within a view.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LinkStep {
    Lesson { name: String },
    Practice,
    Sandbox { wall: Direction, tiles: Vec<u64> },
    Run { method: Option<Method>, language: Option<SourceLanguage>, slide: usize, step: usize },
    Code,
    Answers,
    Prints,
    Gallery { mistake: Option<Mistake> },
    Finding { parts: String },
}

impl From<Step> for LinkStep {
    fn from(step: Step) -> Self {
        match step {
            Step::Lesson { name } => Self::Lesson { name },
            Step::Practice => Self::Practice,
            Step::Sandbox { wall, tiles } => Self::Sandbox { wall: wall.into(), tiles },
            Step::Run { method, language, slide, step } => {
                Self::Run { method: method.map(Into::into), language: language.map(Into::into), slide, step }
            }
            Step::Code => Self::Code,
            Step::Answers => Self::Answers,
            Step::Prints => Self::Prints,
            Step::Gallery { mistake } => Self::Gallery { mistake: mistake.map(Into::into) },
            Step::Finding { parts } => Self::Finding { parts },
        }
    }
}

/// The fields of every kind of step. A tagged enum's own reader would add 8 KB to the page.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StepFields {
    kind: String,
    name: String,
    wall: Option<Direction>,
    tiles: Vec<u64>,
    method: Option<Method>,
    language: Option<SourceLanguage>,
    slide: usize,
    step: usize,
    mistake: Option<String>,
    parts: String,
}

impl From<StepFields> for Step {
    fn from(
        StepFields { kind, name, wall, tiles, method, language, slide, step, mistake, parts }: StepFields,
    ) -> Self {
        match (kind.as_str(), wall) {
            ("lesson", _) => Self::Lesson { name },
            ("practice", _) => Self::Practice,
            ("sandbox", Some(wall)) => Self::Sandbox { wall: wall.into(), tiles },
            ("run", _) => {
                Self::Run { method: method.map(Into::into), language: language.map(Into::into), slide, step }
            }
            ("code", _) => Self::Code,
            ("prints", _) => Self::Prints,
            ("gallery", _) => Self::Gallery { mistake: mistake.and_then(|name| name.parse().ok()) },
            ("finding", _) => Self::Finding { parts },
            _ => Self::Answers,
        }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
#[tsify(type_params = "")]
pub struct Link<S = LinkStep> {
    board: Option<Vec<Vec<u64>>>,
    moves: Option<usize>,
    path: String,
    view: Option<View>,
    lang: Option<Language>,
    #[tsify(type = "LinkStep | undefined")]
    step: Option<S>,
    compare: bool,
    block: Option<usize>,
    open: Option<Lead>,
    unfolded: bool,
    lifted: usize,
    embed: bool,
    present: bool,
}

#[derive(Serialize, Tsify)]
pub struct ReadLink {
    link: Link,
    errors: Vec<Fault>,
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Ts<ReadLink> {
    let (read, errors) = link::Link::read(fragment);
    let link = Link {
        board: read.board.map(|board| all(board.rows())),
        moves: read.moves,
        path: depth_first::letters(&read.path),
        view: read.view.map(View::from),
        lang: read.lang.map(Language::from),
        step: read.step.map(LinkStep::from),
        compare: read.compare,
        block: read.block,
        open: read.open.map(Lead::from),
        unfolded: read.unfolded,
        lifted: read.lifted,
        embed: read.embed,
        present: read.present,
    };
    typed(ReadLink { link, errors: all(errors) })
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(link: Ts<Link>) -> Result<String, Fault> {
    let Link { board, moves, path, view, lang, step, compare, block, open, unfolded, lifted, embed, present } =
        take::<Link<StepFields>>(Ts::new_unchecked(link.into()))?;
    let (board, path) = (board.map(Board::new).transpose()?, take_path(&path)?);
    let (view, lang, step, open) =
        (view.map(View::into), lang.map(Language::into), step.map(Step::from), open.map(Lead::into));
    Ok(link::Link {
        board,
        moves,
        path,
        view,
        lang,
        step,
        compare,
        block,
        open,
        unfolded,
        lifted,
        embed,
        present,
    }
    .to_string())
}
