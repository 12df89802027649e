"""Turns a folder of Markdown into a compendium of martial maneuvers."""
