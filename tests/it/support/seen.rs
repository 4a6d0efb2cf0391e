//! A message as a person sees it, in a form that suits a snapshot.

use std::fmt;
use std::ops::Deref;

use jiff::Timestamp;
use serde_json::Value;
use tablekeep::unstable::standin::{ChatMessage, Origin, World, command_id, list};

const SILENT: u64 = 1 << 12;

/// It displays as text: names in place of ids, a clickable command as code,
/// `│` before an embed, `[Button]`, `(Disabled)` and
/// `<Menu: one | two>`.
#[derive(Debug, Clone)]
pub struct Seen {
    pub message: ChatMessage,
    /// The raw interaction response, if this answered one.
    pub response: Value,
    /// Whether the interaction was answered with this as a new message, at once or in a follow-up.
    pub is_new: bool,
    /// `#channel` or `DM to Name`.
    pub place: String,
    pub(super) text: String,
}

/// Displays each post under the name of its place.
#[derive(Debug)]
pub struct Posts(pub(super) Vec<Seen>);

impl Seen {
    pub(super) fn of(world: &World, message: ChatMessage) -> Self {
        let place = match world.channels.get(&message.channel) {
            Some(channel) => match channel.dm_with {
                Some(user) => format!("DM to {}", world.people[&user].name),
                None => format!("#{}", channel.name),
            },
            None => "a deleted channel".into(),
        };
        let text = with_names(world, &lines_of(&message).join("\n"));
        Self { message, response: Value::Null, is_new: false, place, text }
    }

    pub fn is_private(&self) -> bool {
        self.message.only_for.is_some()
    }

    pub fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.says(words), "{words:?} is not in:\n{self}");
        self
    }

    /// A new private message with these words, as every refusal is.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) -> &Self {
        assert!(self.is_private() && self.is_new, "this is no refusal:\n{self}");
        self.assert_says(words)
    }

    /// The button with this emoji or label, or else the first whose label starts so.
    pub fn button(&self, label: &str) -> Option<&Value> {
        let buttons = || self.message.components().filter(|component| component["type"] == 2);
        let exact = buttons().find(|it| it["label"] == label || it["emoji"]["name"] == label);
        exact.or_else(|| buttons().find(|button| text(&button["label"]).starts_with(label)))
    }

    #[track_caller]
    pub fn is_enabled(&self, label: &str) -> bool {
        self.button(label).unwrap_or_else(|| panic!("no {label} in:\n{self}"))["disabled"] != true
    }

    /// The menu's id and the value of the option with this label, or else one that contains it.
    pub fn option(&self, label: &str) -> Option<(&str, &str)> {
        let options = || {
            let menus = self.message.components();
            menus.flat_map(|menu| list(&menu["options"]).iter().map(move |option| (menu, option)))
        };
        let exact = options().find(|(_, option)| option["label"] == label);
        let (menu, option) =
            exact.or_else(|| options().find(|it| text(&it.1["label"]).contains(label)))?;
        Some((text(&menu["custom_id"]), text(&option["value"])))
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl Deref for Posts {
    type Target = [Seen];

    fn deref(&self) -> &[Seen] {
        &self.0
    }
}

impl fmt::Display for Posts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|post| writeln!(formatter, "{}: {post}", post.place))
    }
}

fn lines_of(message: &ChatMessage) -> Vec<String> {
    let (body, mut lines) = (&message.body, Vec::new());
    if let Some(title) = body["title"].as_str() {
        lines.push(format!("(modal) {title}"));
        lines.extend(list(&body["components"]).iter().map(part_of_a_modal));
        return lines;
    }
    lines.extend(message.only_for.map(|_| "(private)".to_owned()));
    lines.extend((message.origin == Origin::PinNotice).then(|| "(pinned a message)".to_owned()));
    lines.extend(message.is_loading.then(|| "(thinking)".to_owned()));
    lines.extend(text(&body["content"]).lines().map(String::from));
    for embed in list(&body["embeds"]) {
        let fields =
            list(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
        let parts = [&embed["title"], &embed["description"]].into_iter().chain(fields);
        let parts = parts.chain([&embed["footer"]["text"]]).flat_map(|part| text(part).lines());
        lines.extend(parts.map(|line| format!("│ {line}").trim_end().to_owned()));
    }
    lines.extend(message.files.iter().map(|file| format!("🖼 {}", file.name)));
    for row in list(&body["components"]) {
        lines.push(Vec::from_iter(list(&row["components"]).iter().map(control)).join(" "));
    }
    let is_silent = body["flags"].as_u64().is_some_and(|flags| flags & SILENT != 0);
    if message.only_for.is_none() && !is_silent {
        let pinged = list(&body["allowed_mentions"]["users"]).iter();
        lines.extend(pinged.map(|user| format!("(pings <@{}>)", text(user))));
    }
    lines
}

/// A menu's selected option has a star.
fn part_of_a_modal(part: &Value) -> String {
    let (label, field) = (text(&part["label"]), &part["component"]);
    let star = |option: &Value| if option["default"] == true { "*" } else { "" };
    let options = list(&field["options"]).iter().map(|it| [star(it), text(&it["label"])].concat());
    match field["type"].as_u64() {
        Some(3) => format!("{label}: <{}>", Vec::from_iter(options).join(" | ")),
        Some(_) => format!("{label}: {}", text(&field["value"])).trim_end().to_owned(),
        None => text(&part["content"]).to_owned(),
    }
}

fn control(component: &Value) -> String {
    if component["type"] == 3 {
        let options =
            Vec::from_iter(list(&component["options"]).iter().map(|it| text(&it["label"])));
        return format!("<{}: {}>", text(&component["placeholder"]), options.join(" | "));
    }
    let label = format!("{} {}", text(&component["emoji"]["name"]), text(&component["label"]));
    if component["disabled"] == true {
        format!("({})", label.trim())
    } else {
        format!("[{}]", label.trim())
    }
}

fn with_names(world: &World, text: &str) -> String {
    let people = world.people.iter().map(|(id, it)| (id.mention(), format!("@{}", it.name)));
    let channels = world.channels.iter().map(|(id, it)| (id.mention(), format!("#{}", it.name)));
    let roles = world.roles.iter().map(|(id, name)| (id.mention(), format!("@{name}")));
    let moments = text.split("<t:").skip(1).filter_map(|rest| {
        let seconds = rest.split(':').next()?;
        let moment = Timestamp::from_second(seconds.parse().ok()?).ok()?;
        Some((format!("<t:{seconds}:"), format!("<{} ", moment.strftime("%F %R"))))
    });
    let commands = text.split("</").skip(1).filter_map(|rest| {
        let line = rest.split(':').next()?;
        let mention = format!("</{line}:{}>", command_id(line.split(' ').next()?));
        Some([(format!("{mention}\u{a0}`"), format!("`/{line} ")), (mention, format!("`/{line}`"))])
    });
    let all = people.chain(channels).chain(roles).chain(commands.flatten()).chain(moments);
    all.fold(text.to_owned(), |text, (markup, name)| text.replace(&markup, &name))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
