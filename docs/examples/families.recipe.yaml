# The levels that the manual's pictures show.
lvlkit-recipe: 1
title: The four families
seed: 3
generators: {hex: 2}
sections:
  - {name: pipes, id: pipes, family: pipes, size: 7x7, kind: drains, drains: 5, locked: 2, walls: 3}
  - {name: cave, id: cave, family: cave, size: 19x20, slots: 8, place: 2, cups: 2, dry: 1}
  - {name: sand, id: sand, family: sand, size: 20x18, slots: 7, place: 2}
  - {name: hex, id: hex, family: hex, moves: 2, colours: 5, chain: 2}
