//! Discord's numbers for the types of things, written out apart from the app's.

pub const EPHEMERAL: u64 = 1 << 6;

pub mod interaction {
    pub const COMMAND: u64 = 2;
    pub const COMPONENT: u64 = 3;
    pub const AUTOCOMPLETE: u64 = 4;
    pub const MODAL_SUBMIT: u64 = 5;
}

pub mod response {
    pub const MESSAGE: u64 = 4;
    pub const DEFERRED_MESSAGE: u64 = 5;
    pub const DEFERRED_UPDATE: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const SUGGESTIONS: u64 = 8;
    pub const MODAL: u64 = 9;
}

pub mod command {
    pub const SLASH: u64 = 1;
    pub const ON_MESSAGE: u64 = 3;
}

/// Where a command is used.
pub mod context {
    pub const SERVER: u64 = 0;
    pub const DM_WITH_APP: u64 = 1;
    pub const OTHER_DM: u64 = 2;
}

/// Who has installed the app.
pub mod install {
    pub const SERVER: u64 = 0;
    pub const USER: u64 = 1;
}
