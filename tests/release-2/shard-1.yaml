lvlkit: 1
title: "Stored with release 2"
meta:
  ratio: 0.5
  tags: [old, "2"]
  note: null
shard:
  index: 1
  count: 2
  budget: 6000000000
  digest: 815995016617949
  recipe:
    lvlkit-recipe: 2
    title: "Stored with release 2"
    meta:
      ratio: 0.5
      tags: [old, "2"]
      note: null
    seed: 2027
    generators:
      pipes: 2
      cave: 2
      hex: 1
      sand: 2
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
levels:
  - id: garden-001
    title: "Garden 1, 4x4"
    family: pipes
    code: "4x4:9d51558658cd3a9k"
    solution: "4x4:6ea8552c516d3a9h"
    difficulty: 17
    origin: {generator: 2, seed: 2822795116067106, index: 1, attempt: 0, options: {size: "4x4", difficulty: "1-25"}}
    meta:
      world: 1
      order: 1
      stars: 17
  - id: garden-003
    title: "Garden 3, 5x5"
    family: pipes
    code: "5x5:j48d6a88e2c7cb267d6364ca4"
    solution: "5x5:m82ec542d13d6d46bd39383a8"
    difficulty: 73
    origin: {generator: 2, seed: 2822795116067106, index: 3, attempt: 0, options: {size: "5x5", difficulty: "51-75"}}
    meta:
      world: 1
      order: 3
      stars: 73
  - id: daily-2028-02-28
    family: pipes
    code: "4x4:65a1dtac55258631"
    solution: "4x4:6aa87uac55451391"
    difficulty: 22
    origin: {generator: 2, seed: 2502831436909859, index: 1, attempt: 0, options: {size: "4x4"}}
  - id: heart-001
    family: pipes
    layout:
      width: 7
      height: 7
      kind: loops
      wrap: false
      cells: [
        0, 6, 6, 0, 4, 4, 0,
        2, 10, 10, 0, 3, 5, 9,
        10, 5, 10, 3, 6, 8, 5,
        4, 5, 3, 15, 8, 12, 3,
        0, 12, 10, 3, 2, 2, 0,
        0, 0, 2, 11, 1, 0, 0,
        0, 0, 0, 1, 0, 0, 0]
    solution: [
      0, 6, 12, 0, 2, 8, 0,
      4, 5, 5, 0, 6, 10, 12,
      5, 5, 5, 6, 9, 4, 5,
      1, 5, 3, 15, 8, 3, 9,
      0, 3, 10, 9, 2, 8, 0,
      0, 0, 2, 14, 8, 0, 0,
      0, 0, 0, 1, 0, 0, 0]
    difficulty: 58
    origin: {generator: 2, seed: 5199007742891919, index: 1, attempt: 0, options: {size: "7x7", kind: "loops", shape: "heart"}}
  - id: octagons-001
    family: pipes
    layout:
      width: 3
      height: 3
      grid: octagonal
      kind: drains
      wrap: false
      cells: [
        130, 0, 32,
        160, 128, 17,
        34, 192, 80,
        130, 130, 40,
        130, 136, 0,
        160, 10, 160]
      sources: [4]
      drains: [2]
    solution: [
      130, 0, 128,
      160, 64, 34,
      34, 6, 80,
      130, 130, 40,
      130, 34, 0,
      160, 10, 160]
    difficulty: 77
    origin: {generator: 2, seed: 2777626221263350, index: 1, attempt: 1, options: {size: "3x3", grid: "octagonal", kind: "drains"}}
  - id: cave-002
    family: cave
    source: "14,0"
    rocks:
      - "0,0 -> 0,27"
      - "1,0 -> 1,27"
      - "2,0 -> 2,27"
      - "3,0 -> 12,0"
      - "16,0 -> 26,0"
      - "9,1 -> 9,16"
      - "24,1 -> 24,19"
      - "25,1 -> 25,19"
      - "26,1 -> 26,27"
      - "13,4 -> 13,8"
      - "5,9 -> 5,16"
      - "16,10 -> 16,19"
      - "17,10 -> 17,19"
      - "23,12 -> 23,19"
      - "6,20 -> 6,27"
      - "7,20 -> 7,27"
      - "14,5 -> 16,5"
      - "14,7 -> 14,8 -> 15,8"
      - "15,9 -> 19,9"
      - "19,8 -> 20,8 -> 20,7"
      - "16,24 -> 16,27 -> 20,27 -> 20,24"
      - "19,22 -> 24,22"
    slots:
      - "11,3 -> 15,3"
      - "12,5 -> 12,6"
      - "19,5 -> 23,5"
      - "19,15 -> 22,15"
      - "12,16 -> 15,16"
      - "11,18 -> 15,18"
      - "12,20 -> 16,20"
      - "10,22 -> 13,22"
    place: 2
    goal:
      - {area: "15,7 -> 19,8", min: 6}
      - {area: "17,24 -> 19,26", min: 7}
      - {area: "19,20 -> 24,21", max: 0}
    solution: [1, 4]
    difficulty: 1
    origin: {generator: 2, seed: 6742238443489349, index: 2, attempt: 0, options: {place: 2}}
  - id: hex-002
    family: hex
    board:
      - " R R . . . . . . ."
      - "G R Y B Y R B . G ."
      - " R Y R R Y R R B B"
      - "G B Y Y R B R . G R"
    queue: ["YYR"]
    goal: {clear: "Y"}
    solution: ["4/4"]
    difficulty: 60
    origin: {generator: 1, seed: 4018637637329242, index: 2, attempt: 0, options: {moves: 1}}
