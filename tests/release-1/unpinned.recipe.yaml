lvlkit-recipe: 1
title: "Stored with release 1"
meta: {ratio: 0.5, tags: [old, "1"], note: null}
seed: 2026
sections:
  - {name: plain, family: pipes, count: 3, size: 4x4, difficulty: 1-60, ramp: true}
  - {name: wrapped, family: pipes, size: 5x4, wrap: true, locked: 1, walls: 2, id: torus}
  - {name: honey, family: pipes, grid: hex, kind: drains, size: 4x4, expect: solvable}
  - {name: cave, family: cave, count: 2, place: 2}
  - {name: hex, family: hex, count: 2, moves: 1}
  - {name: sand, family: sand, size: 14x12, slots: 4, place: 1, cups: 1}
