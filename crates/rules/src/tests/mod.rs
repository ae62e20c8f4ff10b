//! Situations that other servers got wrong, and properties of whole seeded matches.

mod awards;
mod busiest_harbors;
mod cards;
mod chance;
mod duel;
mod effects;
mod eight_seats;
mod endings;
mod extra_turns;
mod fixture;
mod hidden_bank;
mod modules;
mod options;
mod own_decks;
mod scenarios;
mod sea;
mod siege;
mod teams;
mod trades;
mod turn;
mod undo;
