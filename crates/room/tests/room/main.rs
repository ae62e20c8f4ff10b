mod absence;
mod clocks;
mod dev;
mod fixture;
mod options;
mod playing;
mod sealing;
mod seats;
