"""Heroes and carriers: their errands, and how they choose among them."""
