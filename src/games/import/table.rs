//! A game's names and links, which its files leave to the generator's database.

use std::collections::HashMap;

/// One `[section]` of an embedded text. A row's first column is its key.
pub struct Table {
    rows: Vec<Vec<&'static str>>,
    places: HashMap<&'static str, usize>,
}

impl Table {
    pub fn new(source: &'static str, section: &str) -> Self {
        let lines = source.lines().skip_while(|line| *line != format!("[{section}]")).skip(1);
        let lines = lines.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with('#'));
        let rows = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split('|'))));
        Self { places: rows.iter().map(|row| row[0]).zip(0..).collect(), rows }
    }

    /// Each key with the other columns.
    pub fn rows(&self) -> impl Iterator<Item = (&'static str, &[&'static str])> {
        self.rows.iter().map(|row| (row[0], &row[1..]))
    }

    pub fn get(&self, key: &str) -> Option<&[&'static str]> {
        self.places.get(key).map(|&place| &self.rows[place][1..])
    }
}
