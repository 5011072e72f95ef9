lvlkit-recipe: 2
title: "Stored with release 2"
meta:
  ratio: 0.5
  tags: [old, "2"]
  note: null
seed: 2027
generators: {pipes: 2, cave: 2, hex: 1, sand: 2}
sections:
  - name: "tutorial"
    meta:
      world: 0
    include:
      - id: first
        title: "Turn a pipe"
        family: pipes
        code: "2x2:h301"
  - name: "garden"
    family: pipes
    count: 4
    size: ["4x4", "5x5"]
    difficulty: "1-100"
    ramp: true
    title: "Garden {number}, {size}"
    meta:
      world: 1
      order: "{number}"
      stars: "{difficulty}"
  - name: "daily"
    family: pipes
    count: 2
    size: ["4x4", "5x4"]
    id: "{name}-{date}"
    first-date: "2028-02-28"
  - name: "heart"
    family: pipes
    count: 1
    size: "7x7"
    kind: "loops"
    shape: "heart"
  - name: "mask"
    family: pipes
    count: 1
    size: "4x3"
    shape: ["xxxx", "x..x", "xxxx"]
  - name: "octagons"
    family: pipes
    count: 1
    size: "3x3"
    grid: "octagonal"
    kind: "drains"
  - name: "cave"
    family: cave
    count: 2
    place: 2
  - name: "hex"
    family: hex
    count: 2
    moves: 1
  - name: "sand"
    family: sand
    count: 1
    size: "14x12"
    slots: 4
    place: 1
    cups: 1
    rules: "liquid"
