"""The files of High Guard Shipyard, which hold one ship each."""
