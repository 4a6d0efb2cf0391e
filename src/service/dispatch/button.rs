//! Buttons and menus whose ids carry typed fields.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::button_id;
use crate::platform::discord::component::CustomId;

/// A kind of button or menu, such as `const JOIN: ButtonKind<(GameId,)> = ButtonKind::new("join")`.
///
/// Messages outlive releases, so a name and the text of its fields never change. Anyone who sees
/// a message can read its ids, so they hold no secret, and a handler checks who pressed.
pub struct ButtonKind<F> {
    pub(super) name: &'static str,
    fields: PhantomData<fn(F) -> F>,
}

impl<F: Fields> ButtonKind<F> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, fields: PhantomData }
    }

    /// For fields that always fit into an id.
    pub fn id(&self, fields: F) -> CustomId {
        self.id_if_it_fits(fields).unwrap_or_else(|| {
            tracing::error!(button = self.name, "the fields of a button are too long");
            CustomId::unknown()
        })
    }

    pub fn id_if_it_fits(&self, fields: F) -> Option<CustomId> {
        CustomId::new(button_id::join(self.name, &fields.write()))
    }
}

/// A tuple of values that can be written as text and read back.
pub trait Fields: Sized + Send + 'static {
    fn write(&self) -> Vec<String>;
    fn read(texts: &[String]) -> Option<Self>;
}

macro_rules! tuples {
    ($(($($value:ident: $kind:ident),*))+) => {$(
        impl<$($kind: Display + FromStr + Send + 'static),*> Fields for ($($kind,)*) {
            fn write(&self) -> Vec<String> {
                let ($($value,)*) = self;
                vec![$($value.to_string()),*]
            }

            fn read(texts: &[String]) -> Option<Self> {
                let [$($value),*] = texts else { return None };
                Some(($($value.parse::<$kind>().ok()?,)*))
            }
        }
    )+};
}

tuples! {
    ()
    (a: A)
    (a: A, b: B)
    (a: A, b: B, c: C)
    (a: A, b: B, c: C, d: D)
    (a: A, b: B, c: C, d: D, e: E)
}

/// A field with the number of the turn or revision that it was made in: `7@3`, or `7` without one.
#[derive(Debug, Clone, Copy)]
pub struct Stamped<T> {
    pub value: T,
    pub stamp: Option<u32>,
}

impl<T: Display> Display for Stamped<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(formatter)?;
        self.stamp.iter().try_for_each(|stamp| write!(formatter, "@{stamp}"))
    }
}

impl<T: FromStr> FromStr for Stamped<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (value, stamp) = text.split_once('@').unwrap_or((text, ""));
        Ok(Self { value: value.parse()?, stamp: stamp.parse().ok() })
    }
}
