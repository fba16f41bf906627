"""Armies and their keep: recruiting, upkeep, hosts, nodes, territory, supply and sieges."""
