"""The World: tables and records, with no rules."""
