//! Where Discord and its clients differ from what one would expect.

mod command_mentions;
mod examples;
mod languages;
mod long_texts;
mod menus;
mod names;
mod permissions;
mod private_threads;
mod stand_in;
mod voice_channels;
