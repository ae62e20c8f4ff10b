mod absence;
mod clocks;
mod fixture;
mod options;
mod playing;
mod sealing;
mod seats;
