title: Bladebook
description: Rules, maneuvers and stances for tabletop martial adepts, linked and ready for the table.
language: en
