//! A game has one home: nothing above `games/` names one, and `games/` waits for nothing.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;
use tablekeep::unstable::games::GAMES;

const ABOVE_GAMES: [&str; 4] = ["cli", "playground", "features", "service"];

#[test]
fn nothing_above_games_names_a_game() {
    let found = findings(&ABOVE_GAMES, names_a_game);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn games_has_neither_async_nor_sql() {
    let found = findings(&["games"], waits_or_queries);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_message_chooses_by_game() {
    for path in files(&source().join("platform/i18n"), "ftl") {
        let messages = fs::read_to_string(&path).unwrap();
        let variant = game_names().find(|name| messages.contains(&format!("[{name}]")));
        assert_eq!(variant, None, "in {}", path.display());
    }
}

#[test]
fn the_checks_find_what_they_look_for() {
    let source = r#"
        /// As in Ilaris.
        async fn it() { if game.id == "pf2e" || is_dark_eye() { Check::Dsa5 } else { ends_after("Ilaris rules") } }
        const READ: &str = "SELECT 1";
        #[cfg(test)] mod tests { const GAME: &str = "dnd5e"; }"#;
    let found =
        |test: fn(&str) -> bool| Vec::from_iter(words_of(source).into_iter().filter(|it| test(it)));
    assert_eq!(found(names_a_game), [r#""pf2e""#, "is_dark_eye", "Dsa5"]);
    assert_eq!(found(waits_or_queries), ["async", r#""SELECT 1""#]);
}

fn game_names() -> impl Iterator<Item = &'static str> {
    let ids = GAMES.iter().filter(|game| !game.is_generic()).map(|game| game.id);
    ids.chain(["dsa", "darkeye", "dark_eye"])
}

/// An identifier that has a game among its words, or a string that is nothing but a game.
fn names_a_game(word: &str) -> bool {
    let word = format!("_{}_", word.to_lowercase().trim_matches('"'));
    game_names().any(|name| word.contains(&format!("_{name}_")))
}

fn waits_or_queries(word: &str) -> bool {
    let is_sql = ["SELECT ", "INSERT ", "UPDATE ", "DELETE "].iter().any(|it| word.contains(it));
    is_sql || ["async", "await", "tokio", "Future"].contains(&word)
}

fn findings(folders: &[&str], is_wrong: fn(&str) -> bool) -> Vec<String> {
    let is_test = |path: &PathBuf| {
        path.to_string_lossy().contains("tests") || path.ends_with("simulation.rs")
    };
    let paths = folders.iter().flat_map(|folder| files(&source().join(folder), "rs"));
    let mut found = Vec::new();
    for path in paths.filter(|path| !is_test(&path.strip_prefix(source()).unwrap().into())) {
        let wrong =
            words_of(&fs::read_to_string(&path).unwrap()).into_iter().filter(|it| is_wrong(it));
        found.extend(wrong.map(|word| format!("{word} in {}", path.display())));
    }
    found
}

/// The identifiers and literals of a file, without its comments, attributes and unit tests.
fn words_of(source: &str) -> Vec<String> {
    fn collect(tokens: TokenStream, words: &mut Vec<String>) {
        let mut is_attribute = false;
        for token in tokens {
            match &token {
                TokenTree::Group(_) if is_attribute => {}
                TokenTree::Group(group) => collect(group.stream(), words),
                TokenTree::Ident(_) | TokenTree::Literal(_) => words.push(token.to_string()),
                TokenTree::Punct(_) => {}
            }
            is_attribute = matches!(token, TokenTree::Punct(mark) if mark.as_char() == '#');
        }
    }
    let mut words = Vec::new();
    for item in syn::parse_file(source).unwrap().items {
        if !matches!(&item, Item::Mod(module) if module.ident == "tests") {
            collect(item.to_token_stream(), &mut words);
        }
    }
    words
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path, extension),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == extension).then_some(path)),
    };
    paths.flat_map(within).collect()
}
