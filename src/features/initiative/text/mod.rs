//! A fight in words. What everyone reads is made from a `PublicFight`, or from `Health`.

mod aiming;
mod attack;
mod lines;
mod list;
mod panel;
mod refusals;

pub use self::aiming::Chooser;
pub use self::attack::{AttackView, unaimed};
pub use self::lines::{health, rules_name};
pub use self::list::{closed_list, lines_of, list, remnant};
pub use self::panel::{
    add_foes_button, details, leaders_copy, leaders_panel, public_line, roll_name,
};
pub use self::refusals::OrRefuse;
