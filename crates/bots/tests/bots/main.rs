mod arena;
mod fixture;
mod manners;
mod review;
mod secrecy;
mod trading;
