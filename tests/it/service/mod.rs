//! The service under every feature: signatures, receipts, deadlines, the outbox and the program.

mod any_input;
mod backlog;
mod backup;
mod basics;
mod connections;
mod contention;
mod deadlines;
mod diagnosis;
mod embedded;
mod first_steps;
mod limits;
mod live;
mod modals;
mod operations;
mod outbox;
mod payloads;
mod pictures;
mod probe;
mod program;
mod receipts;
mod restore;
mod round_trips;
mod setup;
mod signatures;
mod user_data;
mod versions;
