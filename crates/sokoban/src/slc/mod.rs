//! The XML format, `.slc`.

mod revise;

pub(crate) use revise::{extent, revise};

use crate::allowance::{Allowance, MAX_ENTRIES};
use crate::pack::{Builder, Element, Line};
use crate::{Pack, Solution};
use carom_core::{Problem, text};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::ops::Range;

pub(crate) fn recognises(source: &str) -> bool {
    source.trim_start().starts_with('<') && (source.contains("<SokobanLevels") || source.contains("<LevelCollection"))
}

/// Text with its entities resolved. People leave `&` bare in titles, and mean it.
fn unescape(raw: &str) -> String {
    let cdata = raw.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>"));
    cdata.map_or_else(|| quick_xml::escape::unescape(raw).unwrap_or(raw.into()), Cow::from).into_owned()
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()));
    found.map(|found| one_line(&unescape(&String::from_utf8_lossy(&found.value)))).unwrap_or_default()
}

fn one_line(text: &str) -> String {
    text::lines(text.trim()).flat_map(|line| [" ", line]).skip(1).collect()
}

fn note_lines(text: &str, used: &mut Allowance) -> impl Iterator<Item = String> {
    text::filled_lines(text).take_while(|_| used.take_note()).map(Into::into)
}

/// A `Level` element that has not ended yet.
#[derive(Default)]
struct Draft {
    line: usize,
    element: Element,
    title: String,
    author: String,
    rows: Vec<(usize, String)>,
    notes: Vec<String>,
    /// The line and bytes of each.
    solutions: Vec<(usize, Range<usize>, Solution)>,
}

impl Draft {
    fn finish(self, end: usize, builder: &mut Builder) {
        builder.elements.push(Element { whole: self.element.whole.start..end, ..self.element });
        let rows: Vec<Line> = self.rows.iter().map(|(line, row)| (*line, row.as_str())).collect();
        let no_rows = [(self.line, "")];
        builder.add_level(if rows.is_empty() { &no_rows } else { &rows });
        [&self.title, &self.author]
            .into_iter()
            .filter_map(|name| text::stray_byte(name))
            .for_each(|problem| builder.report(problem, self.line));
        for (line, place, Solution { title, moves, notes, .. }) in self.solutions {
            if builder.is_full() {
                return;
            }
            builder.add_solution(&title, &(line..).zip(text::lines(&moves).chain([""])).collect::<Vec<_>>(), place);
            let level = builder.pack.levels.last_mut();
            level
                .and_then(|level| level.solutions.last_mut())
                .into_iter()
                .for_each(|solution| solution.notes.extend(notes.clone()));
        }
        if let Some(level) = builder.pack.levels.last_mut() {
            (level.title, level.author, level.notes) = (self.title, self.author, self.notes);
        }
    }
}

/// The levels before a flaw in the XML are kept.
pub(crate) fn read(source: &str, builder: &mut Builder) {
    let mut reader = Reader::from_str(source);
    (reader.config_mut().expand_empty_elements, reader.config_mut().allow_dangling_amp) = (true, true);
    let (mut line, mut counted) = (1, 0);
    let mut line_at = |offset: u64| {
        let offset = (offset as usize).clamp(counted, source.len());
        line += source.as_bytes()[counted..offset].iter().filter(|&&byte| byte == b'\n').count();
        counted = offset;
        line
    };
    if let Err(cause) = read_elements(source, &mut reader, &mut line_at, builder) {
        builder.pack.is_partial = true;
        let problem = Problem::error(format!("the XML is damaged, and no level after this can be read: {cause}"));
        builder.pack.problems.push(problem.on_line(line_at(reader.buffer_position())));
    }
}

fn read_elements(
    source: &str,
    reader: &mut Reader<&[u8]>,
    line_at: &mut impl FnMut(u64) -> usize,
    builder: &mut Builder,
) -> Result<(), String> {
    let (mut draft, mut depth) = (None::<Draft>, 0_usize);
    while !builder.is_full() {
        let start = reader.buffer_position() as usize;
        let element = match reader.read_event().map_err(|error| error.to_string())? {
            Event::Start(element) => element,
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                draft
                    .take_if(|_| element.name().as_ref().eq_ignore_ascii_case(b"level"))
                    .into_iter()
                    .for_each(|draft| draft.finish(reader.buffer_position() as usize, builder));
                continue;
            }
            Event::Eof if depth > 0 => return Err("the file is cut off".into()),
            Event::Eof => break,
            _ => continue,
        };
        let (line, opened) = (line_at(reader.buffer_position()), reader.buffer_position() as usize);
        let mut content = || {
            let span = reader.read_to_end(element.name()).map_err(|error| error.to_string())?;
            Ok::<_, String>(unescape(source.get(span.start as usize..span.end as usize).unwrap_or_default()))
        };
        let Builder { pack, used, .. } = &mut *builder;
        match (element.name().as_ref().to_ascii_lowercase().as_slice(), &mut draft) {
            (b"l", Some(draft)) => {
                used.lines += 1;
                draft.rows.push((line, content()?));
                draft.element.rows.push(start..reader.buffer_position() as usize);
            }
            (b"comment", Some(draft)) => draft.notes.extend(note_lines(&content()?, used)),
            (b"solution", Some(draft)) => {
                let (title, notes) = (attribute(&element, "Title"), attribute(&element, "Notes"));
                let notes = notes.split('\u{2028}').filter(|note| !note.is_empty());
                let notes = notes.take_while(|_| used.take_note()).map(Into::into).collect();
                let solution = Solution { title, moves: content()?, outcome: None, notes };
                used.lines += text::lines(&solution.moves).count();
                draft.solutions.push((line, start..reader.buffer_position() as usize, solution));
                // They are counted as their level ends, which may be millions later.
                if draft.solutions.len() > MAX_ENTRIES {
                    used.entries += draft.solutions.len();
                }
            }
            (b"title", None) => pack.title = one_line(&content()?),
            (b"description", None) => pack.notes.extend(note_lines(&content()?, used)),
            (b"email", None) => {
                pack.notes.extend(note_lines(&content()?, used).map(|address| format!("Email: {address}")))
            }
            (b"url", None) => {
                pack.notes.extend(note_lines(&content()?, used).map(|address| format!("Homepage: {address}")))
            }
            (name, _) => {
                depth += 1;
                if name == b"levelcollection" {
                    pack.author = attribute(&element, "Copyright");
                } else if name == b"level" {
                    draft = Some(Draft {
                        line,
                        element: Element { whole: start..opened, opened, rows: Vec::new() },
                        title: attribute(&element, "Id"),
                        author: attribute(&element, "Copyright"),
                        ..Draft::default()
                    });
                }
            }
        }
    }
    Ok(())
}

/// XML has no way to hold most control characters, so those become spaces.
fn escape(text: &str) -> String {
    let forbidden = |c: char| (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(forbidden, " ")).replace('\t', "&#9;")
}

pub(crate) fn write(pack: &Pack) -> String {
    let width = |rows: &[String]| rows.iter().map(String::len).max().unwrap_or(0);
    let most = |size: &dyn Fn(&[String]) -> usize| pack.levels.iter().map(|level| size(&level.rows)).max().unwrap_or(0);
    let optional = |name: &str, value: &str| {
        if value.is_empty() { String::new() } else { format!(" {name}=\"{}\"", escape(value)) }
    };
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels>\n");
    xml += &format!(
        "  <Title>{}</Title>\n  <Description>{}</Description>\n",
        escape(&pack.title),
        escape(&pack.notes.join("\n"))
    );
    xml += &format!(
        "  <LevelCollection Copyright=\"{}\" MaxWidth=\"{}\" MaxHeight=\"{}\">\n",
        escape(&pack.author),
        most(&width),
        most(&<[String]>::len)
    );
    for level in &pack.levels {
        let (title, author) = (escape(&level.title), optional("Copyright", &level.author));
        xml += &format!(
            "    <Level Id=\"{title}\" Width=\"{}\" Height=\"{}\"{author}>\n",
            width(&level.rows),
            level.rows.len()
        );
        level.rows.iter().for_each(|row| xml.extend(["      <L>", row, "</L>\n"]));
        if !level.notes.is_empty() {
            xml += &format!("      <Comment>{}</Comment>\n", escape(&level.notes.join("\n")));
        }
        for solution in &level.solutions {
            // An attribute cannot hold a line feed, so notes are parted by Unicode's line separator.
            let (title, notes) =
                (optional("Title", &solution.title), optional("Notes", &solution.notes.join("\u{2028}")));
            xml += &format!("      <Solution{title}{notes}>{}</Solution>\n", escape(&solution.moves));
        }
        xml += "    </Level>\n";
    }
    xml + "  </LevelCollection>\n</SokobanLevels>\n"
}
