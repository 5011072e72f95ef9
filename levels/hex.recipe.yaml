lvlkit-recipe: 3
title: Six balls
seed: 6
generators: {hex: 2}
sections:
  # Seven touching balls of one colour clear.
  - {name: one-drop, family: hex, count: 6, moves: 1, colours: 3, difficulty: 1-70, ramp: true}
  # A shape takes its whole colour with it.
  - {name: pyramids, family: hex, count: 4, moves: 1, goal: pyramid, difficulty: 10-80, ramp: true}
  - {name: hexagons, family: hex, count: 4, moves: 1, goal: hexagon, difficulty: 10-80, ramp: true}
  # What falls after a clearing can clear too.
  - {name: chains, family: hex, count: 4, moves: 1, chain: 2, difficulty: 10-80, ramp: true}
  - {name: clean-sweep, family: hex, count: 4, moves: 1, colours: 3, goal: clear-all,
     difficulty: 10-80, ramp: true}
  # The first triple prepares the second.
  - {name: set-ups, family: hex, count: 6, moves: 2, difficulty: 20-90, ramp: true}
  - {name: arcade, family: hex, count: 4, moves: 2, colours: 5, rules: arcade, goal: chain,
     difficulty: 20-90, ramp: true}
  - {name: long-chains, family: hex, count: 4, moves: 2, colours: 5, chain: 3, difficulty: 20-90,
     ramp: true}
  - {name: building-shapes, family: hex, count: 4, moves: 2, colours: 5, goal: pyramid,
     difficulty: 20-90, ramp: true}
  - {name: three-drops, family: hex, count: 4, moves: 3, colours: 5}
  - {name: grand-sweep, family: hex, count: 4, moves: 3, colours: 4, goal: clear-all}
