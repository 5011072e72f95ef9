lvlkit-recipe: 2
seed: 12
generators: {pipes: 2, cave: 2, hex: 1, sand: 2}
sections:
  - {name: big, family: pipes, size: 6x6, bigs: 1, blocks: 1, max-technique: look-ahead}
  - {name: cave, family: cave, place: 2, floor: true, terrain: ragged}
  - {name: hex, family: hex, goal: chain, rules: arcade}
  - {name: sand, family: sand, size: 14x12, slots: 4, place: 1, cups: 1, terrain: bins}
