//! Reads and writes the CSV table of buffers.

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::IntErrorKind;

use csv::{Position, ReaderBuilder, StringRecord, Trim};
use tenure_passes::solver::{Buffer, overlapping_pins};

/// The header decides which of these a file uses.
const SEPARATORS: [u8; 4] = *b",;\t|";
/// How much of a cell a message repeats.
const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Id,
    Lower,
    Upper,
    Size,
    Alignment,
    Offset,
}

impl Column {
    const ALL: [Self; 6] = [Self::Id, Self::Lower, Self::Upper, Self::Size, Self::Alignment, Self::Offset];

    fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Lower => "lower",
            Self::Upper => "upper",
            Self::Size => "size",
            Self::Alignment => "alignment",
            Self::Offset => "offset",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|column| column.name().eq_ignore_ascii_case(name))
    }
}

/// A fault in the file, and its line.
#[derive(Debug)]
pub(super) struct TableError {
    pub line: usize,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("the file is not UTF-8 text; save it as UTF-8")]
    Encoding,
    #[error("expected a header such as 'id,lower,upper,size', separated by commas, semicolons, tabs or bars")]
    NoHeader,
    #[error("cannot honour column {0}; the columns are id, lower, upper, size and optionally alignment and offset")]
    UnknownColumn(String),
    #[error("column '{0}' appears twice")]
    RepeatedColumn(&'static str),
    #[error("column '{0}' is missing")]
    MissingColumn(&'static str),
    #[error("'{0}' has no value")]
    MissingValue(&'static str),
    #[error("field {field} holds {value}, but the header has no column there")]
    StrayValue { field: usize, value: String },
    #[error("'{column}' is {value}; expected a whole number that is not negative, in plain digits")]
    NotANumber { column: &'static str, value: String },
    #[error("'{column}' is {value}, which does not fit in 64 bits")]
    TooLarge { column: &'static str, value: String },
    #[error("'upper' ({upper}) is less than 'lower' ({lower})")]
    ReversedLifetime { lower: u64, upper: u64 },
    #[error("'alignment' is 0; 1 or an empty cell allows any offset")]
    ZeroAlignment,
    #[error("'offset' ({offset}) is no multiple of 'alignment' ({alignment})")]
    MisalignedPin { offset: u64, alignment: u64 },
    #[error("{id} is pinned to bytes that {other} on line {line} has at the same time")]
    OverlappingPins { id: String, other: String, line: usize },
    #[error("id {id} is already used on line {line}")]
    RepeatedId { id: String, line: usize },
    #[error("this row sums up those above it; remove it, or give it another id if it is a buffer")]
    TotalRow,
    #[error("{0}")]
    Syntax(#[from] csv::Error),
}

/// The buffers of a file, in its order.
pub(super) struct Table {
    pub buffers: Vec<Buffer>,
    ids: Vec<String>,
    /// The column of each field; `None` where the header is blank.
    columns: Vec<Option<Column>>,
}

impl Table {
    pub fn parse(bytes: &[u8]) -> Result<Self, TableError> {
        let text = str::from_utf8(bytes)
            .map_err(|error| TableError { line: line_at(bytes, error.valid_up_to()), fault: Fault::Encoding })?;
        let (header_start, separator) = find_header(text).ok_or(TableError { line: 1, fault: Fault::NoHeader })?;
        let line_of = |position: Option<&Position>| {
            // A record's position is where the last one ended, which may be before blank lines.
            let start = header_start + position.map_or(0, |position| position.byte() as usize);
            line_at(bytes, start + bytes[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count())
        };
        let mut table = Self { buffers: Vec::new(), ids: Vec::new(), columns: Vec::new() };
        let mut first_use = HashMap::<String, Option<Position>>::new();
        for record in records(&text[header_start..], separator) {
            let record = record.map_err(|error| TableError { line: line_of(error.position()), fault: error.into() })?;
            let located = |fault| TableError { line: line_of(record.position()), fault };
            if table.columns.is_empty() {
                table.columns = parse_header(&record).map_err(located)?;
            } else if record.iter().any(|cell| !cell.is_empty()) {
                let (id, buffer) = parse_row(&table.columns, &record).map_err(located)?;
                if let Some(first) = first_use.insert(id.to_owned(), record.position().cloned()) {
                    return Err(located(Fault::RepeatedId { id: quoted(id), line: line_of(first.as_ref()) }));
                }
                if table.is_total(id, &buffer) {
                    return Err(located(Fault::TotalRow));
                }
                if let Some(offset) = buffer.pin.filter(|offset| !offset.is_multiple_of(buffer.alignment)) {
                    return Err(located(Fault::MisalignedPin { offset, alignment: buffer.alignment }));
                }
                table.ids.push(id.to_owned());
                table.buffers.push(buffer);
            }
        }
        if let Some(pair) = overlapping_pins(&table.buffers) {
            let [(other, first), (id, line)] =
                pair.map(|index| (quoted(&table.ids[index]), line_of(first_use[&table.ids[index]].as_ref())));
            return Err(TableError { line, fault: Fault::OverlappingPins { id, other, line: first } });
        }
        Ok(table)
    }

    /// Whether a row is a spreadsheet's total of the rows so far, which as a buffer would double the arena.
    fn is_total(&self, id: &str, row: &Buffer) -> bool {
        ["total", "sum"].iter().any(|label| label.eq_ignore_ascii_case(id))
            && self.buffers.len() > 1
            && self.buffers.iter().map(|buffer| u128::from(buffer.size)).sum::<u128>() == row.size.into()
            && self.buffers.iter().map(|buffer| u128::from(buffer.lifetime.end)).sum::<u128>()
                == row.lifetime.end.into()
    }

    /// Writes the columns that were read, in their order, but `offset` last.
    pub fn write(&self, offsets: &[u64], sink: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(sink);
        let columns = || self.columns.iter().flatten().filter(|&&it| it != Column::Offset).chain([&Column::Offset]);
        writer.write_record(columns().map(|column| column.name())).map_err(into_io_error)?;
        for ((id, buffer), offset) in self.ids.iter().zip(&self.buffers).zip(offsets) {
            let cells = columns().map(|column| match column {
                Column::Id => id.clone(),
                Column::Lower => buffer.lifetime.start.to_string(),
                Column::Upper => buffer.lifetime.end.to_string(),
                Column::Size => buffer.size.to_string(),
                Column::Alignment => buffer.alignment.to_string(),
                Column::Offset => offset.to_string(),
            });
            writer.write_record(cells).map_err(into_io_error)?;
        }
        writer.flush()
    }
}

/// `csv`'s own conversion loses the kind of the error, by which a closed pipe is known.
fn into_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::Result<StringRecord>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    builder.from_reader(text.as_bytes()).into_records()
}

/// The start and separator of the first line that names two columns or more. What stands above it is a title.
fn find_header(text: &str) -> Option<(usize, u8)> {
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let is_header = |&separator: &u8| {
            let cells = line.split(char::from(separator));
            let names = cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || "\"\u{feff}".contains(c)));
            names.filter_map(Column::named).count() >= 2
        };
        if let Some(separator) = SEPARATORS.into_iter().find(is_header) {
            return Some((start, separator));
        }
        // A line of numbers is a buffer, which must not be dropped as if it were a title.
        let cells = line.split(SEPARATORS.map(char::from));
        if cells.filter(|cell| cell.trim().trim_matches('"').parse::<u64>().is_ok()).count() >= 3 {
            return None;
        }
        start += line.len();
    }
    None
}

fn parse_header(record: &StringRecord) -> Result<Vec<Option<Column>>, Fault> {
    let column = |name: &str| match Column::named(name) {
        None if !name.is_empty() => Err(Fault::UnknownColumn(quoted(name))),
        column => Ok(column),
    };
    let columns = record.iter().map(column).collect::<Result<Vec<_>, _>>()?;
    for column in Column::ALL {
        match columns.iter().filter(|&&other| other == Some(column)).count() {
            0 if !matches!(column, Column::Alignment | Column::Offset) => {
                return Err(Fault::MissingColumn(column.name()));
            }
            0 | 1 => {}
            _ => return Err(Fault::RepeatedColumn(column.name())),
        }
    }
    Ok(columns)
}

fn parse_row<'a>(columns: &[Option<Column>], record: &'a StringRecord) -> Result<(&'a str, Buffer), Fault> {
    let mut cells = [""; Column::ALL.len()];
    for (index, cell) in record.iter().enumerate() {
        match columns.get(index) {
            Some(&Some(column)) => cells[column as usize] = cell,
            _ if cell.is_empty() => {}
            _ => return Err(Fault::StrayValue { field: index + 1, value: quoted(cell) }),
        }
    }
    let text = |column: Column| match cells[column as usize] {
        "" => Err(Fault::MissingValue(column.name())),
        cell => Ok(cell),
    };
    let number = |column: Column| {
        let (cell, column) = (text(column)?, column.name());
        // Data frames write 64 as 64.0. Three zeros could be a thousand, so they are refused.
        let digits = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
        digits.parse::<u64>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => Fault::TooLarge { column, value: quoted(cell) },
            _ => Fault::NotANumber { column, value: quoted(cell) },
        })
    };
    let (id, lower, upper, size) =
        (text(Column::Id)?, number(Column::Lower)?, number(Column::Upper)?, number(Column::Size)?);
    let alignment = if text(Column::Alignment).is_ok() { number(Column::Alignment)? } else { 1 };
    if upper < lower {
        return Err(Fault::ReversedLifetime { lower, upper });
    }
    if alignment == 0 {
        return Err(Fault::ZeroAlignment);
    }
    let pin = text(Column::Offset).is_ok().then(|| number(Column::Offset)).transpose()?;
    Ok((id, Buffer { lifetime: lower..upper, size, alignment, pin }))
}

/// The line that holds the byte at `offset`. A line ends with LF, CRLF or CR.
fn line_at(bytes: &[u8], offset: usize) -> usize {
    let ends_line = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    1 + (0..offset).filter(ends_line).count()
}

/// A cell as a message shows it: short, and with control characters escaped.
fn quoted(cell: &str) -> String {
    let shown: String = cell.chars().take(MAX_QUOTED_CHARS).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < cell.len() { "..." } else { "" })
}
