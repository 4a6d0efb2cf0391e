//! Takes a user out of a stored battle that this release cannot read, and leaves the rest for
//! whoever can: a newer release, or a host who mends it.

use serde_json::{Value, json};

use crate::platform::discord::id::UserId;

pub fn scrub(stored: &mut Value, user: UserId) {
    let id = json!(user);
    let members = stored["members"].as_array().map_or(&[][..], Vec::as_slice);
    if let Some(seat) = members.iter().position(|member| member["user"] == id)
        && let Some(Value::Object(tank)) = stored.pointer_mut(&format!("/game/view/tanks/{seat}"))
    {
        tank.insert("name".into(), "".into());
        tank.remove("kept_label");
    }
    match stored {
        Value::Array(items) => {
            // A lobby's entrant or a former player goes whole, while a game's seat must stay.
            items.retain(|item| item["id"] != id);
            items.iter_mut().for_each(|item| scrub(item, user));
        }
        Value::Object(fields) => fields.values_mut().for_each(|field| scrub(field, user)),
        other if *other == id => *other = Value::Null,
        _ => {}
    }
}
