//! The rules for a modal.

use serde_json::Value;

use super::Findings;
use crate::playground::standin::world::list;

impl Findings {
    pub(super) fn modal(&mut self, modal: &Value) {
        self.keys("modal", modal, &["custom_id", "title", "components"]);
        self.text("custom_id", &modal["custom_id"], 1..=100);
        self.text("modal title", &modal["title"], 1..=45);
        let parts = list(&modal["components"]);
        self.within("parts of a modal", parts.len(), 1..=5);
        for part in parts {
            match part["type"].as_u64() {
                Some(18) => self.labelled(part),
                _ => self.require(false, "the playground draws only the labels of a modal"),
            }
        }
        let ids = parts.iter().map(|part| &part["component"]["custom_id"]);
        self.unique("custom_id", ids.filter(|id| !id.is_null()));
    }

    fn labelled(&mut self, part: &Value) {
        self.keys("label", part, &["type", "label", "description", "component"]);
        self.text("label", &part["label"], 1..=45);
        self.text("description of a label", &part["description"], 0..=100);
        let mut field = part["component"].clone();
        self.text("custom_id", &field["custom_id"], 1..=100);
        self.require(field["disabled"].is_null(), "nothing in a modal can be disabled");
        // Only here may a field say whether it is required.
        let mut take = |key| field.as_object_mut().and_then(|field| field.remove(key));
        let (is_optional, least) = (take("required") == Some(false.into()), take("min_values"));
        match field["type"].as_u64() {
            Some(3) => {
                let can_be_cleared = least == Some(0.into());
                self.require(is_optional || !can_be_cleared, "a required menu needs a value");
                if is_optional && !can_be_cleared {
                    self.garbled
                        .push("phones cannot clear an optional menu: set min_values".into());
                }
                self.menu(&field);
            }
            Some(4) => {
                self.keys("input", &field, &["type", "custom_id", "style", "value", "placeholder"]);
                self.require(matches!(field["style"].as_u64(), Some(1 | 2)), "a bad input style");
                self.text("value of an input", &field["value"], 0..=4000);
                self.text("placeholder of an input", &field["placeholder"], 0..=100);
            }
            _ => self.require(false, "a label holds a text input or a menu"),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::response;
    use crate::playground::standin::channel::Channel;

    #[test]
    fn a_modal_answers_only_a_command_or_a_component_and_keeps_to_its_limits() {
        let input = json!({ "type": 4, "style": 1, "custom_id": "a", "required": false });
        let part = json!({ "type": 18, "label": "A", "component": input });
        let data = json!({ "custom_id": "m", "title": "T", "components": [part] });
        let good = json!({ "type": 9, "data": data });
        let breaches = [2, 3, 4, 5].map(|interaction| {
            response(interaction, &Channel::new("DM", 1), &good, &[]).refused.len()
        });
        assert_eq!(breaches, [0, 0, 1, 1]);
        for (place, value) in [
            ("/data/title", json!("t".repeat(46))),
            ("/data/components", json!([part, part])),
            ("/data/components/0/type", json!(1)),
            ("/data/components/0/label", json!("")),
            ("/data/components/0/component/style", json!(3)),
        ] {
            let mut bad = good.clone();
            *bad.pointer_mut(place).unwrap() = value;
            assert_eq!(response(2, &Channel::new("DM", 1), &bad, &[]).refused.len(), 1, "{place}");
        }
    }
}
