lvlkit-recipe: 1
seed: 11
generators: {pipes: 1, cave: 1, hex: 1, sand: 1}
sections:
  - {name: big, family: pipes, size: 6x6, bigs: 1, blocks: 1, difficulty: 20-80}
  - {name: cave, family: cave, place: 2, floor: true}
  - {name: hex, family: hex, goal: chain, rules: arcade}
  - {name: sand, family: sand, size: 14x12, slots: 4, place: 1, cups: 1, rules: scatter}
