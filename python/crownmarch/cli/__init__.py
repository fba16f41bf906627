"""The command line, and the set-up that its commands need."""
