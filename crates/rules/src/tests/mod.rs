//! Situations that other servers got wrong, and properties of whole seeded matches.

mod awards;
mod cards;
mod chance;
mod endings;
mod extra_turns;
mod options;
mod scene;
mod sea;
mod trades;
mod turn;
