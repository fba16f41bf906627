"""The ledger, tills and shops."""
