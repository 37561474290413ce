//! A spreadsheet's rounds, by the names of its columns.

use super::{
    draft::Draft,
    token::{Token, tokens},
};

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
const NUMBER_NAMES: [&str; 6] = ["move", "round", "turn", "no", "number", "#"];

struct Columns {
    delimiter: char,
    count: usize,
    number: Option<usize>,
    red: usize,
    blue: usize,
}

/// The text with each row under a `Red` and a `Blue` heading rewritten as `1. e5 d5`.
pub(super) fn flatten(text: &str, draft: &mut Draft) -> String {
    let mut columns = None;
    let mut output = String::with_capacity(text.len());
    for line in text.lines() {
        if let Some(headings) = Columns::headed_by(line) {
            columns = Some(headings);
            continue;
        }
        let round = columns.as_ref().and_then(|columns| columns.round(line, draft));
        output.extend([round.as_deref().unwrap_or(line), "\n"]);
    }
    output
}

impl Columns {
    fn headed_by(line: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))?;
        let cells = cells(line, delimiter);
        let find =
            |names: &[&str]| cells.iter().position(|cell| names.iter().any(|name| cell.eq_ignore_ascii_case(name)));
        let (red, blue) = (find(&["red"])?, find(&["blue"])?);
        let has_content = tokens(line).iter().any(|token| token.is_move() || token.has_colon());
        (!has_content).then(|| Self { delimiter, count: cells.len(), number: find(&NUMBER_NAMES), red, blue })
    }

    /// The round in a line that fits the columns. A move in any other column gets a note.
    fn round(&self, line: &str, draft: &mut Draft) -> Option<String> {
        let cells = cells(line, self.delimiter);
        if cells.len() != self.count {
            return None;
        }
        let number = match self.number.map(|column| cells[column]) {
            None | Some("") => String::new(),
            Some(number) => format!("{}.", number.strip_suffix(".0").unwrap_or(number).parse::<usize>().ok()?),
        };
        let others = cells.iter().enumerate().filter(|&(column, _)| column != self.red && column != self.blue);
        others.filter(|(_, cell)| tokens(cell).iter().any(Token::is_move)).for_each(|(_, cell)| draft.skip(cell));
        Some(format!("{number} {} {}", cells[self.red], cells[self.blue]))
    }
}

fn cells(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches([' ', '"', '*'])).collect()
}
