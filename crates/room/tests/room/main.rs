mod absence;
mod fixture;
mod playing;
mod seats;
