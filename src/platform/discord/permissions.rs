//! Permission bits, of members and of the app.

use std::ops::BitOr;

use serde::{Deserialize, Deserializer};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Permissions(pub u128);

impl Permissions {
    pub const ADMINISTRATOR: Self = Self(1 << 3);
    pub const MANAGE_CHANNELS: Self = Self(1 << 4);
    pub const MANAGE_SERVER: Self = Self(1 << 5);
    pub const VIEW_CHANNEL: Self = Self(1 << 10);
    pub const SEND_MESSAGES: Self = Self(1 << 11);
    pub const MANAGE_MESSAGES: Self = Self(1 << 13);
    pub const EMBED_LINKS: Self = Self(1 << 14);
    pub const ATTACH_FILES: Self = Self(1 << 15);
    pub const READ_MESSAGE_HISTORY: Self = Self(1 << 16);
    pub const CONNECT: Self = Self(1 << 20);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);
    pub const SEND_MESSAGES_IN_THREADS: Self = Self(1 << 38);
    pub const MODERATE_MEMBERS: Self = Self(1 << 40);
    pub const PIN_MESSAGES: Self = Self(1 << 51);

    /// What the app asks a server for. History is for starting a thread from a message.
    pub const OF_THE_APP: Self = Self(
        Self::VIEW_CHANNEL.0
            | Self::SEND_MESSAGES.0
            | Self::EMBED_LINKS.0
            | Self::ATTACH_FILES.0
            | Self::READ_MESSAGE_HISTORY.0
            | Self::CREATE_PUBLIC_THREADS.0
            | Self::SEND_MESSAGES_IN_THREADS.0
            | Self::PIN_MESSAGES.0,
    );

    /// Whether at least one of `wanted` is held. An administrator holds them all.
    pub fn any_of(self, wanted: Self) -> bool {
        self.0 & (wanted.0 | Self::ADMINISTRATOR.0) != 0
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<'de> Deserialize<'de> for Permissions {
    /// The decimal string has no bound; wrapping keeps its low bits, which are all that we know.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = String::deserialize(deserializer)?.chars().try_fold(0_u128, |bits, digit| {
            Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
        });
        bits.map(Self).ok_or_else(|| serde::de::Error::custom("permissions are not a number"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_beyond_the_known_ones_do_not_hide_them() {
        let two_to_the_130_plus_32 = r#""1361129467683753853853498429727072845856""#;
        let read: Permissions = serde_json::from_str(two_to_the_130_plus_32).unwrap();
        assert_eq!(read, Permissions::MANAGE_SERVER);
    }
}
