//! A roll as text, which is how a button keeps it.

use super::options::{self, KIND};
use crate::dice;
use crate::games;
use crate::platform::discord::component::CustomId;
use crate::platform::discord::markdown::shorten;
use crate::service::dispatch::{ButtonKind, Request};

/// The dice, the label and the kind. It needs nothing stored, so it works on any old message.
pub(super) const AGAIN: ButtonKind<(String, String, String)> = ButtonKind::new("roll");

const LONGEST_NAMES: usize = 80;

/// All that it takes to make a roll again. A missing label or kind is empty.
pub(super) struct RollText {
    pub dice: String,
    pub label: String,
    pub kind: String,
}

impl RollText {
    pub(super) fn of(request: &Request, dice: String) -> Self {
        let kind = request.option(KIND).map(|kind| kind.to_string()).unwrap_or_default();
        Self { dice, label: options::label(request), kind }
    }

    /// Adds the macros that were `typed` to the label, since the dice no longer show them.
    pub(super) fn named_after(mut self, typed: &str) -> Self {
        if let Some(names) = dice::with_macro_names(typed) {
            let own = Some(self.label).filter(|label| !label.is_empty());
            let label = own.or_else(|| games::parse(&self.dice).ok()?.label);
            let names = shorten(&names, LONGEST_NAMES);
            self.label =
                label.map_or_else(|| names.to_string(), |label| format!("{label} · {names}"));
        }
        self
    }

    /// A label that was given apart takes the place of one in the text.
    pub(super) fn parse(&self) -> Result<dice::Request, dice::Error> {
        let mut request = games::parse(&self.dice)?;
        if !self.label.is_empty() {
            request.label = Some(self.label.clone());
        }
        request.kind = self.kind.parse().ok();
        Ok(request)
    }

    pub(super) fn in_a_button(&self) -> Option<CustomId> {
        AGAIN.id_if_it_fits((self.dice.clone(), self.label.clone(), self.kind.clone()))
    }
}
