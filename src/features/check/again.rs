//! A check in the id of its **Roll again** button, so that nothing has to be stored for it.

use std::fmt;
use std::str::FromStr;

use crate::dice::check::Check;
use crate::platform::discord::component::CustomId;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::shorten;
use crate::service::dispatch::ButtonKind;

/// The check and its label, which may be empty.
pub const AGAIN: ButtonKind<(Packed, String)> = ButtonKind::new("check");

/// A label that does not fit is cut short.
pub fn id(check: Check, label: &str) -> Option<CustomId> {
    let mut lengths = (0..=limits::CUSTOM_ID).rev();
    lengths.find_map(|length| AGAIN.id_if_it_fits((Packed(check), shorten(label, length).into())))
}

/// The subcommand and its options, with commas between them: `ilaris,8,16,false,point`.
#[derive(Debug, PartialEq)]
pub struct Packed(pub Check);

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Check::Ilaris { value, difficulty, combat, fate } => {
                write!(f, "ilaris,{value},{},{combat},{}", word(difficulty), word(fate))
            }
            Check::Dsa4 { attributes: [first, second, third], skill, penalty } => {
                write!(f, "dsa4,{first}/{second}/{third},{skill},{penalty}")
            }
            Check::Dsa5 { attributes: [first, second, third], skill, modifier } => {
                write!(f, "dsa5,{first}/{second}/{third},{skill},{modifier}")
            }
            Check::RollUnder { value } => write!(f, "under,{value}"),
            Check::Dnd5e { kind, modifier, dc, advantage } => {
                write!(f, "dnd5e,{kind},{modifier},{},{}", word(dc), word(advantage))
            }
            Check::Pf2e { kind, modifier, dc } => {
                write!(f, "pf2e,{kind},{modifier},{}", word(dc))
            }
        }
    }
}

impl FromStr for Packed {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        unpack(text).map(Self).ok_or(())
    }
}

/// An option that was left out is empty.
fn word(given: Option<impl ToString>) -> String {
    given.map(|it| it.to_string()).unwrap_or_default()
}

fn unpack(text: &str) -> Option<Check> {
    let number = |text: &str| text.parse().ok();
    Some(match Vec::from_iter(text.split(','))[..] {
        ["ilaris", value, difficulty, combat, fate] => Check::Ilaris {
            value: number(value)?,
            difficulty: number(difficulty),
            combat: combat.parse().ok()?,
            fate: fate.parse().ok(),
        },
        ["dsa4", attributes, skill, penalty] => Check::Dsa4 {
            attributes: super::read_attributes(attributes)?,
            skill: number(skill)?,
            penalty: number(penalty)?,
        },
        ["under", value] => Check::RollUnder { value: value.parse().ok()? },
        ["dsa5", attributes, skill, modifier] => Check::Dsa5 {
            attributes: super::read_attributes(attributes)?,
            skill: number(skill)?,
            modifier: number(modifier)?,
        },
        ["dnd5e", kind, modifier, dc, advantage] => Check::Dnd5e {
            kind: kind.parse().ok()?,
            modifier: number(modifier)?,
            dc: number(dc),
            advantage: advantage.parse().ok(),
        },
        ["pf2e", kind, modifier, dc] => {
            Check::Pf2e { kind: kind.parse().ok()?, modifier: number(modifier)?, dc: number(dc) }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ids_in_old_messages_keep_their_meaning() {
        for text in [
            "ilaris,8,16,true,point",
            "ilaris,-2,,false,",
            "dsa4,12/13/14,7,-3",
            "dsa5,12/13/14,7,0",
            "dnd5e,death-save,-999,-999,disadvantage",
            "pf2e,skill,9,",
        ] {
            assert_eq!(text.parse::<Packed>().unwrap().to_string(), text);
        }
        assert_eq!("dsa4,12/13,7,0".parse::<Packed>(), Err(()));
    }
}
