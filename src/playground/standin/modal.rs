//! Sending a modal, and what the client checks before it does.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::StandIn;
use super::interaction::Interaction;
use super::kinds::interaction::MODAL_SUBMIT;
use super::world::{Actor, OpenModal, list};

impl StandIn {
    /// Sends the person's open modal, and closes it. `changes` are by the id or the label of a field,
    /// and a menu takes an option's value or label. Other fields stay as they opened.
    pub fn submit(
        &self,
        actor: &Actor,
        changes: &BTreeMap<String, String>,
    ) -> anyhow::Result<Interaction> {
        let mut world = self.world();
        let OpenModal { window, opened_from, is_from_menu } =
            world.modals.get(&actor.user).cloned().context(
                "This form has been sent or closed already. Open it again from its button.",
            )?;
        let parts = list(&window.body["components"]);
        for name in changes.keys() {
            ensure!(parts.iter().any(|part| is_called(part, name)), "the modal has no {name}");
        }
        let mut components = Vec::new();
        for (id, part) in (1..).step_by(2).zip(parts) {
            let mut submitted = json!({ "type": part["type"], "id": id });
            if part["type"] == 18 {
                let change = changes.iter().find(|(name, _)| is_called(part, name));
                submitted["component"] = filled_in(part, change.map(|it| it.1.as_str()))?;
                submitted["component"]["id"] = (id + 1).into();
            }
            components.push(submitted);
        }
        let data = json!({ "custom_id": window.body["custom_id"], "components": components });
        let actor = Actor { channel: window.channel, ..actor.clone() };
        let interaction = world.interaction(&actor, MODAL_SUBMIT, data, None, opened_from)?;
        world
            .interactions
            .entry(interaction.token.clone())
            .and_modify(|it| it.is_from_menu = is_from_menu);
        world.modals.remove(&actor.user);
        Ok(interaction)
    }
}

fn is_called(part: &Value, name: &str) -> bool {
    part["label"] == name || part["component"]["custom_id"] == name
}

fn filled_in(part: &Value, change: Option<&str>) -> anyhow::Result<Value> {
    let (field, label) = (&part["component"], &part["label"]);
    let mut sent = json!({ "type": field["type"], "custom_id": field["custom_id"] });
    let is_empty = if field["type"] == 3 {
        let mut options = list(&field["options"]).iter();
        let picked = match change {
            None => options.find(|option| option["default"] == true),
            Some("") => None,
            Some(text) => {
                let found = options.find(|it| it["value"] == text || it["label"] == text);
                Some(found.with_context(|| format!("{label} does not offer {text}"))?)
            }
        };
        sent["values"] = picked.iter().map(|option| option["value"].clone()).collect();
        picked.is_none()
    } else {
        let text = change.or(field["value"].as_str()).unwrap_or_default();
        ensure!(text.encode_utf16().count() <= 4_000, "{label} takes at most 4000 characters");
        ensure!(field["style"] == 2 || !text.contains('\n'), "{label} takes one line");
        sent["value"] = text.into();
        text.is_empty()
    };
    ensure!(!is_empty || field["required"] == false, "{label} needs a value");
    Ok(sent)
}
