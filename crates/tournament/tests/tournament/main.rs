mod course;
mod entering;
mod fixture;
mod results;
mod seating;
