mod absence;
mod clocks;
mod fixture;
mod playing;
mod seats;
