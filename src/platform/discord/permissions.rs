//! Permission bits, of members and of the app.

use serde::{Deserialize, Deserializer};

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    pub struct Permissions: u128 {
        const ADMINISTRATOR = 1 << 3;
        const MANAGE_CHANNELS = 1 << 4;
        const MANAGE_SERVER = 1 << 5;
        const VIEW_CHANNEL = 1 << 10;
        const SEND_MESSAGES = 1 << 11;
        const MANAGE_MESSAGES = 1 << 13;
        const EMBED_LINKS = 1 << 14;
        const ATTACH_FILES = 1 << 15;
        const READ_MESSAGE_HISTORY = 1 << 16;
        const CONNECT = 1 << 20;
        const CREATE_PUBLIC_THREADS = 1 << 35;
        const SEND_MESSAGES_IN_THREADS = 1 << 38;
        const MODERATE_MEMBERS = 1 << 40;
        const PIN_MESSAGES = 1 << 51;
    }
}

impl Permissions {
    /// What the app asks a server for. History is for starting a thread from a message.
    pub const OF_THE_APP: Self = Self::VIEW_CHANNEL
        .union(Self::SEND_MESSAGES)
        .union(Self::EMBED_LINKS)
        .union(Self::ATTACH_FILES)
        .union(Self::READ_MESSAGE_HISTORY)
        .union(Self::CREATE_PUBLIC_THREADS)
        .union(Self::SEND_MESSAGES_IN_THREADS)
        .union(Self::PIN_MESSAGES);

    /// Whether at least one of `wanted` is held. An administrator holds them all.
    pub fn any_of(self, wanted: Self) -> bool {
        self.intersects(wanted | Self::ADMINISTRATOR)
    }
}

impl<'de> Deserialize<'de> for Permissions {
    /// The decimal string has no bound; wrapping keeps its low bits, which are all that we know.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = String::deserialize(deserializer)?.chars().try_fold(0_u128, |bits, digit| {
            Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
        });
        bits.map(Self::from_bits_retain)
            .ok_or_else(|| serde::de::Error::custom("permissions are not a number"))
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
