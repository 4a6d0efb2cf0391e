//! Finding a time zone by its name or by a city, as people type them.

use jiff::Timestamp;
use jiff::tz::{self, TimeZone};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const POPULAR: [&str; 12] = [
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Helsinki",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
];

/// Places that speakers of German type, and that no zone is named after in that spelling.
const OTHER_PLACES: [(&str, &str); 13] = [
    (
        "Europe/Berlin",
        "Deutschland,Germany,Hamburg,München,Munich,Köln,Cologne,Frankfurt,Stuttgart,Düsseldorf,\
         Leipzig,Dortmund,Essen,Bremen,Dresden,Hannover,Nürnberg",
    ),
    ("Europe/Vienna", "Österreich,Austria,Wien,Graz,Linz,Salzburg,Innsbruck"),
    ("Europe/Zurich", "Schweiz,Switzerland,Bern,Basel,Genf,Geneva,Luzern"),
    ("Europe/Athens", "Athen"),
    ("Europe/Brussels", "Brüssel"),
    ("Europe/Copenhagen", "Kopenhagen"),
    ("Europe/Lisbon", "Lissabon"),
    ("Europe/Luxembourg", "Luxemburg"),
    ("Europe/Moscow", "Moskau"),
    ("Europe/Prague", "Prag"),
    ("Europe/Rome", "Rom,Bozen"),
    ("Europe/Warsaw", "Warschau"),
    ("Asia/Tokyo", "Tokio"),
];

/// The ends of zones' names that are no place, as in `Brazil/East`.
const REGIONS: &str =
    "East West North South Center Central Eastern Pacific Mountain Atlantic General Continental";
/// Two a year reach past the present.
const CHANGES_COMPARED: usize = 200;

/// Finds a zone by its IANA name, in any case and with spaces for underscores, or by a city that
/// leaves no doubt.
pub fn parse_zone(text: &str) -> Option<TimeZone> {
    let named = |name: &str| TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
    named(&text.trim().replace(' ', "_")).or_else(|| {
        let typed = fold(text);
        let names = names().filter(|name| places(name).any(|place| place == typed));
        let zones = Vec::from_iter(names.filter_map(|name| named(&name)));
        // Istanbul is listed under Asia and under Europe.
        let changes = |zone: &TimeZone| {
            let since_1970 = zone.following(Timestamp::UNIX_EPOCH).take(CHANGES_COMPARED);
            Vec::from_iter(since_1970.map(|it| (it.timestamp(), it.offset())))
        };
        let first = zones.iter().min_by_key(|zone| zone.iana_name())?;
        zones.iter().all(|zone| changes(zone) == changes(first)).then(|| first.clone())
    })
}

/// The names of zones that contain what was typed: first those with a city that starts with it.
/// A place that we do not know gets the popular ones to pick from.
pub fn suggest_zones(typed: &str) -> Vec<String> {
    let typed = fold(typed);
    let starts_so = |name: &str| places(name).any(|place| place.starts_with(&typed));
    let mut found =
        Vec::from_iter(names().filter(|name| fold(name).contains(&typed) || starts_so(name)));
    if typed.is_empty() || found.is_empty() {
        return POPULAR.map(String::from).into();
    }
    found.sort_by_cached_key(|it| (!starts_so(it), !POPULAR.contains(&it.as_str()), it.clone()));
    found
}

fn names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

/// Folded. `Etc/GMT+1` has none: it is an hour behind, where whoever types `GMT+1` is an hour ahead.
fn places(zone: &str) -> impl Iterator<Item = String> {
    let city = zone.rsplit('/').next();
    let city =
        city.filter(|it| !zone.starts_with("Etc/") && REGIONS.split(' ').all(|no| no != *it));
    let others = OTHER_PLACES.iter().filter(move |(name, _)| *name == zone);
    city.into_iter().chain(others.flat_map(|(_, places)| places.split(','))).map(fold)
}

/// Without case, accents, or umlauts in either spelling.
fn fold(text: &str) -> String {
    let lower = text.trim().to_lowercase().replace(' ', "_");
    let plain = String::from_iter(lower.nfd().filter(|&it| !is_combining_mark(it)));
    plain.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Option<String> {
        Some(parse_zone(text)?.iana_name()?.to_owned())
    }

    #[test]
    fn a_city_is_suggested_first_and_accepted_as_it_was_typed() {
        for (typed, zone) in [
            ("Berlin", "Europe/Berlin"),
            ("münchen ", "Europe/Berlin"),
            ("Koeln", "Europe/Berlin"),
            ("Wien", "Europe/Vienna"),
            ("Zürich", "Europe/Zurich"),
            ("Istanbul", "Asia/Istanbul"),
            ("Buenos Aires", "America/Argentina/Buenos_Aires"),
            ("São Paulo", "America/Sao_Paulo"),
            ("america/new york", "America/New_York"),
        ] {
            assert_eq!(suggest_zones(typed)[0], zone);
            assert_eq!(parsed(typed).unwrap(), zone);
        }
        assert_eq!(suggest_zones("new y"), ["America/New_York"]);
        assert_eq!(suggest_zones("ber")[0], "Europe/Berlin");
    }

    #[test]
    fn every_listed_place_has_its_zone() {
        for (zone, places) in OTHER_PLACES {
            places.split(',').for_each(|place| assert_eq!(parsed(place).unwrap(), zone));
        }
        assert!(POPULAR.iter().all(|name| parse_zone(name).is_some()));
    }

    #[test]
    fn a_place_that_is_unknown_or_in_doubt_is_not_guessed() {
        for typed in
            ["Mars/Olympus", "Etc/Unknown", "Buxtehude", "West", "East", "Center", "GMT+1", ""]
        {
            assert_eq!(parsed(typed), None, "{typed}");
        }
        assert_eq!(suggest_zones("Buxtehude"), POPULAR);
    }
}
