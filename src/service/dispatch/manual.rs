//! What `/help` is made from: each topic with its guides and commands.

use super::signature::Signature;
use crate::platform::i18n::Language;

#[derive(Default)]
pub struct Manual(Vec<Topic>);

pub(super) type NamedText = (&'static str, fn(Language) -> String);

/// Its title is the message `topic-NAME`, and its line in the overview that message's `summary`.
pub struct Topic {
    pub name: &'static str,
    pub guides: Vec<fn(Language) -> String>,
    /// Each with its name. The first line of its text is its title.
    pub pages: Vec<NamedText>,
    pub commands: Vec<Signature>,
}

impl Manual {
    /// In the order in which features first name them.
    pub fn topics(&self) -> &[Topic] {
        &self.0
    }

    pub fn topic(&self, name: &str) -> Option<&Topic> {
        self.0.iter().find(|topic| topic.name == name)
    }

    pub(super) fn add(&mut self, mut more: Topic) {
        match self.0.iter_mut().find(|topic| topic.name == more.name) {
            Some(topic) => {
                topic.guides.append(&mut more.guides);
                topic.pages.append(&mut more.pages);
                for command in more.commands {
                    // A subcommand that another feature adds is listed with its family.
                    let kin = topic.commands.iter().rposition(|it| it.family() == command.family());
                    topic.commands.insert(kin.map_or(topic.commands.len(), |at| at + 1), command);
                }
            }
            None => self.0.push(more),
        }
    }
}

/// A further page of a topic, such as the one for each game under `dice`.
pub struct Page {
    pub name: String,
    pub title: String,
    pub text: String,
}

impl Topic {
    pub fn pages(&self, language: Language) -> Vec<Page> {
        let page = |(name, text): &NamedText| {
            let whole = text(language);
            let (title, text) = whole.split_once('\n').unwrap_or_default();
            Page { name: format!("{}/{name}", self.name), title: title.into(), text: text.into() }
        };
        self.pages.iter().map(page).collect()
    }

    pub fn title(&self, language: Language) -> String {
        language.text(&format!("topic-{}", self.name), None)
    }

    pub fn summary(&self, language: Language) -> String {
        language.attribute(&format!("topic-{}", self.name), "summary")
    }
}
