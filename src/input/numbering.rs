//! Row and column numbers around a board, as a data frame, a spreadsheet or a code listing prints them.
//! They come off only where the rows make no square with them and an exact one without.

use super::items::Item;
use super::rows::Row;
use crate::rules::Tile;

/// Fewer numbers than this may count up by chance.
const CONVINCING: usize = 3;

pub(super) fn remove(items: &mut Vec<Item>) {
    let mut headings = Vec::new();
    let mut start = 0;
    while start < items.len() {
        let rows = block(&items[start..]);
        let Some(&first) = rows.first() else {
            start += 1;
            continue;
        };
        let below = block(&items[start + 1..]);
        let is_short_of_its_size = matches!(items[..start], [.., Item::Lone(ref size)] if size.tiles[0] == first.tiles.len() as Tile);
        let (length, numbered) = if heads_columns(first, &below) {
            headings.push(start);
            (below.len() + 1, is_numbered(&below).then_some(start + 1))
        } else if is_numbered_size(first, &below) {
            (below.len() + 1, Some(start))
        } else {
            (
                rows.len(),
                (rows.len() >= CONVINCING && is_numbered(&rows) && !is_short_of_its_size).then_some(start),
            )
        };
        start += length;
        items[numbered.unwrap_or(start)..start].iter_mut().for_each(drop_number);
    }
    for &heading in &headings {
        if let [Item::Row(heading), Item::Row(row), ..] = &mut items[heading..] {
            row.is_set_off = heading.is_set_off;
        }
    }
    let mut indices = 0..;
    items.retain(|_| indices.next().is_none_or(|index| headings.binary_search(&index).is_err()));
}

/// The rows at the start of `items`, up to the first gap.
fn block(items: &[Item]) -> Vec<&Row> {
    let rows = items.iter().enumerate().map_while(|(index, item)| match item {
        Item::Row(row) if index == 0 || !row.is_set_off => Some(row),
        _ => None,
    });
    rows.collect()
}

fn counts_up(numbers: impl Iterator<Item = Tile>) -> bool {
    numbers.is_sorted_by(|&number, &next| number + 1 == next)
}

/// Whether `rows` are a square with a counting column before it.
fn is_numbered(rows: &[&Row]) -> bool {
    rows.len() > 1
        && rows.iter().all(|row| row.tiles.len() == rows.len() + 1)
        && counts_up(rows.iter().map(|row| row.tiles[0]))
}

fn heads_columns(heading: &Row, rows: &[&Row]) -> bool {
    let size = heading.tiles.len();
    let is_plain_square = size >= CONVINCING && rows.iter().all(|row| row.tiles.len() == size);
    heading.flaw.is_none()
        && heading.tiles[0] <= 1
        && counts_up(heading.tiles.iter().copied())
        && rows.len() == size
        && (is_plain_square || is_numbered(rows))
}

/// Whether `line` is a size line that has its own number, as `1 4` has above rows 2 to 5.
fn is_numbered_size(line: &Row, rows: &[&Row]) -> bool {
    is_numbered(rows)
        && matches!(line.tiles[..], [number, size] if number + 1 == rows[0].tiles[0] && size == rows.len() as Tile)
}

fn drop_number(item: &mut Item) {
    let Item::Row(row) = item else { return };
    row.tiles.remove(0);
    row.width_with_words -= 1;
    if row.tiles.len() == 1 {
        *item = Item::Lone(std::mem::take(row));
    }
}
