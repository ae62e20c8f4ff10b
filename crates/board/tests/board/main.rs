mod deals;
mod maps;
mod places;
