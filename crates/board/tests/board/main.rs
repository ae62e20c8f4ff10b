mod deals;
mod maps;
mod places;
mod scenarios;
