//! The text of a button's id: a name and its fields, with colons between them.
//!
//! A modal's name also says which opening this is: `sheet-save@1f3a:7`, or `@+1f3a` if a menu opened it.

pub fn join(name: &str, fields: &[String]) -> String {
    let escaped = fields.iter().map(|field| field.replace('%', "%25").replace(':', "%3A"));
    escaped.fold(name.to_owned(), |id, field| id + ":" + &field)
}

pub fn split(id: &str) -> (&str, Vec<String>) {
    let mut parts = id.split(':');
    let name = parts.next().and_then(|it| it.split('@').next()).unwrap_or_default();
    (name, parts.map(|field| field.replace("%3A", ":").replace("%25", "%")).collect())
}

/// The id under which a modal is opened by one interaction.
pub fn of_opening(id: &str, interaction: u64, is_from_menu: bool) -> String {
    let (name, fields) = id.split_at(id.find(':').unwrap_or(id.len()));
    format!("{name}@{}{interaction:x}{fields}", if is_from_menu { "+" } else { "" })
}

pub fn was_opened_by_menu(id: &str) -> bool {
    id.split(':').next().is_some_and(|name| name.contains("@+"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_field_comes_back_as_it_was() {
        let fields = ["", "a:b", "%3A", "%25", "%:%", "%253A", "d%"].map(String::from);
        assert_eq!(split(&join("name", &fields)), ("name", fields.to_vec()));
        assert_eq!(split("bare"), ("bare", Vec::new()));
    }

    #[test]
    fn an_opening_changes_neither_name_nor_fields() {
        for is_from_menu in [false, true] {
            let id = of_opening("form:a@+b", 255, is_from_menu);
            assert_eq!(split(&id), ("form", vec!["a@+b".into()]));
            assert_eq!(was_opened_by_menu(&id), is_from_menu);
        }
    }
}
