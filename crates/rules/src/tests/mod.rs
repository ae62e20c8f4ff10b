//! Situations that other servers got wrong, and properties of whole seeded matches.

mod awards;
mod cards;
mod chance;
mod endings;
mod scene;
mod trades;
mod turn;
