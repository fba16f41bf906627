"""Typed, frozen definitions and the YAML that fills them."""
