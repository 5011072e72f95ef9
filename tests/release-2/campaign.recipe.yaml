lvlkit-recipe: 2
title: "Stored with release 2"
meta: {ratio: 0.5, tags: [old, "2"], note: null}
seed: 2027
sections:
  - {name: tutorial, include: tutorial.yaml, meta: {world: 0}}
  - name: garden
    family: pipes
    count: 4
    size: 4x4..5x5
    ramp: true
    title: "Garden {number}, {size}"
    meta: {world: 1, order: "{number}", stars: "{difficulty}"}
  - {name: daily, family: pipes, count: 2, size: [4x4, 5x4], first-date: 2028-02-28}
  - {name: heart, family: pipes, kind: loops, size: 7x7, shape: heart}
  - {name: mask, family: pipes, size: 4x3, shape: ["xxxx", "x..x", "xxxx"]}
  - {name: octagons, family: pipes, grid: octagonal, kind: drains, size: 3x3}
  - {name: cave, family: cave, count: 2, place: 2}
  - {name: hex, family: hex, count: 2, moves: 1}
  - {name: sand, family: sand, size: 14x12, slots: 4, place: 1, cups: 1, rules: liquid}
