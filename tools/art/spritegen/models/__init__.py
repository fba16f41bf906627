"""The models, a family a module. Each module ends with a table of what it offers, by id."""
