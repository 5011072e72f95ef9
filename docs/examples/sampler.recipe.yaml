# The levels of the quickstart's web page: a few of each family, the easy ones first.
lvlkit-recipe: 3
title: A taste of lvlkit
seed: 7
sections:
  - {name: first-pipes, id: first-pipes, family: pipes, size: 5x5, difficulty: 1-40}
  - {name: first-cave, id: first-cave, family: cave, size: 19x18, slots: 5, place: 1, cups: 1}
  - {name: first-hex, id: first-hex, family: hex, moves: 1}
  - {name: first-sand, id: first-sand, family: sand, size: 16x14, slots: 5, place: 1, cups: 1}
  - {name: honeycomb, id: honeycomb, family: pipes, size: 6x6, grid: hex, difficulty: 10-50}
  - {name: two-cups, id: two-cups, family: cave, size: 19x20, slots: 8, place: 2, cups: 2,
     max-technique: aim}
  - {name: two-drops, id: two-drops, family: hex, moves: 2}
  - {name: two-planks, id: two-planks, family: sand, size: 20x18, slots: 7, place: 2,
     max-technique: helps-most}
  - {name: drains, id: drains, family: pipes, size: 7x7, kind: drains, drains: 4, locked: 2, walls: 3}
  - {name: deep-cave, id: deep-cave, family: cave, max-technique: aim}
  - {name: chain, id: chain, family: hex, moves: 2, goal: chain, chain: 2}
  - {name: sandfall, id: sandfall, family: sand, max-technique: helps-most}
  - {name: octagons, id: octagons, family: pipes, size: 4x4, grid: octagonal}
  - {name: wrapped, id: wrapped, family: pipes, size: 6x6, wrap: true}
  - {name: loops, id: loops, family: pipes, size: 6x6, kind: loops}
