//! What the panel's controls carry. Each acts on the presser's own foes.

use super::store::FoeId;
use crate::service::dispatch::ButtonKind;

/// The menu of a page, counted from 0.
pub const PICK: ButtonKind<(usize,)> = ButtonKind::new("foes-pick");
pub const PAGE: ButtonKind<(usize,)> = ButtonKind::new("foes-page");
/// These two carry the id, which is 0 for a new one, and whether it is an encounter.
pub const EDIT: ButtonKind<(FoeId, bool)> = ButtonKind::new("foes-edit");
pub const SAVE: ButtonKind<(FoeId, bool)> = ButtonKind::new("foes-save");
/// Opens the form with the presser's draft.
pub const CORRECT: ButtonKind<()> = ButtonKind::new("foes-correct");
pub const EXPORT: ButtonKind<(FoeId,)> = ButtonKind::new("foes-export");
/// With whether it has been confirmed.
pub const DELETE: ButtonKind<(FoeId, bool)> = ButtonKind::new("foes-delete");
