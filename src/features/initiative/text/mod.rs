//! A fight in words. What everyone reads is made from a `PublicFight`, or from `Health`.

mod follow_ups;
mod lines;
mod list;
mod panel;
mod refusals;

pub use self::lines::{health, rules_name};
pub use self::list::{closed_list, lines_of, list, remnant};
pub use self::panel::{details, foe_menus, leaders_copy, leaders_panel, move_label};
pub use self::refusals::OrRefuse;
