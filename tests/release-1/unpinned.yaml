lvlkit: 1
title: "Stored with release 1"
meta:
  ratio: 0.5
  tags: [old, "1"]
  note: null
levels:
  - id: plain-001
    family: pipes
    code: "4x4:339cad9a5d1h1352"
    solution: "4x4:6c6c5795578h13a8"
    difficulty: 17
    origin: {generator: 1, seed: 1560562951160476, index: 1, attempt: 0, options: {size: "4x4", difficulty: "1-20"}}
  - id: plain-002
    family: pipes
    code: "4x4:6be45572la524299"
    solution: "4x4:6ee85578l5541139"
    difficulty: 26
    origin: {generator: 1, seed: 1560562951160476, index: 2, attempt: 0, options: {size: "4x4", difficulty: "21-40"}}
  - id: plain-003
    family: pipes
    code: "4x4:14cp7d6a525e4253"
    solution: "4x4:446s7b9552ad12a9"
    difficulty: 48
    origin: {generator: 1, seed: 1560562951160476, index: 3, attempt: 0, options: {size: "4x4", difficulty: "41-60"}}
  - id: torus
    family: pipes
    code: "5x4w:24cc944d932jd9e6ad31;l6;w9,37"
    solution: "5x4w:12c69847968jd6b6ab94;l6;w9,37"
    difficulty: 1
    origin: {generator: 1, seed: 4733593927885196, index: 1, attempt: 0, options: {size: "5x4", wrap: true, locked: 1, walls: 2}}
  - id: honey-001
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: drains
      wrap: false
      cells: [
        22, 42, 34, 6,
        6, 17, 36, 18,
        4, 24, 20, 12,
        32, 18, 6, 18]
      sources: [8]
      drains: [12]
    expect: solvable
    solution: [
      22, 42, 17, 24,
      33, 10, 18, 18,
      1, 12, 34, 12,
      1, 9, 12, 18]
    difficulty: 100
    origin: {generator: 1, seed: 2750620617015078, index: 1, attempt: 0, options: {size: "4x4", grid: "hex", kind: "drains", expect: "solvable"}}
  - id: cave-001
    family: cave
    source: "12,0"
    rocks:
      - "10,0 -> 0,0 -> 0,23"
      - "14,0 -> 20,0 -> 20,23"
      - "11,12 -> 11,15 -> 16,15 -> 16,12"
      - "10,21 -> 10,23 -> 14,23 -> 14,21"
      - "9,20 -> 10,20"
      - "4,7 -> 8,7"
    slots:
      - "11,3 -> 14,3"
      - "11,5 -> 13,5"
      - "10,7 -> 12,7"
      - "10,9 -> 14,9"
      - "7,10 -> 12,10"
      - "4,13 -> 9,13"
      - "7,15 -> 9,15"
      - "8,17 -> 11,17"
    place: 2
    goal:
      - {area: "12,12 -> 15,14", min: 12}
      - {area: "11,21 -> 13,22", min: 6}
      - {area: "9,19 -> 10,19", max: 0}
    solution: [3, 8]
    difficulty: 64
    origin: {generator: 1, seed: 5519563108249650, index: 1, attempt: 0, options: {place: 2}}
  - id: cave-002
    family: cave
    source: "11,0"
    rocks:
      - "9,0 -> 0,0 -> 0,23"
      - "13,0 -> 20,0 -> 20,23"
      - "11,4 -> 14,4"
      - "9,12 -> 9,14 -> 13,14 -> 13,12"
      - "13,21 -> 13,23 -> 17,23 -> 17,21"
      - "6,17 -> 9,17"
      - "16,8 -> 18,8"
      - "6,6 -> 8,6"
    slots:
      - "10,2 -> 12,2"
      - "5,4 -> 9,4"
      - "10,6 -> 13,6"
      - "8,8 -> 13,8"
      - "5,10 -> 10,10"
      - "13,16 -> 15,16"
      - "9,19 -> 14,19"
      - "2,20 -> 6,20"
    place: 2
    goal:
      - {area: "10,12 -> 12,13", min: 6}
      - {area: "14,21 -> 16,22", min: 6}
      - {area: "6,16 -> 9,16", max: 0}
    solution: [5, 7]
    difficulty: 21
    origin: {generator: 1, seed: 5519563108249650, index: 2, attempt: 1, options: {place: 2}}
  - id: hex-001
    family: hex
    board:
      - ". . . . B . . . . ."
      - " . G R Y R . . . ."
      - "R R R G R R . . G R"
      - " . G G Y R R Y G ."
      - "B G Y B Y . B R Y Y"
    queue: ["RRY"]
    goal: {clear: R}
    solution: ["11/5"]
    difficulty: 49
    origin: {generator: 1, seed: 4878380817909041, index: 1, attempt: 0, options: {moves: 1}}
  - id: hex-002
    family: hex
    board:
      - "B . R . Y . . . . ."
      - " R R Y R R Y Y Y ."
      - "G . G Y R Y Y B Y B"
    queue: ["RYR"]
    goal: {clear: "Y"}
    solution: ["4/3"]
    difficulty: 93
    origin: {generator: 1, seed: 4878380817909041, index: 2, attempt: 0, options: {moves: 1}}
  - id: sand-001
    family: sand
    board:
      - "..#6#.....#6#."
      - "..#6#.....#6#."
      - ".............."
      - ".............."
      - ".............."
      - ".............."
      - ".............."
      - ".............."
      - ".............."
      - ".............."
      - "..#...#...#..."
      - "..#...#...#..."
    rules:
      name: StencilReplaceRule
      settings:
        stencil_size: {x: 3, "y": 3}
        smoothing_enabled: false
        smoothing_factor: 0.55
        definition:
          - - ["*", "*", "*", "*", "X", "*", "*", "O", "*"]
            - ["*", "*", "*", "*", "-1", "*", "*", "1", "*"]
          - - ["*", "*", "*", "O", "X", "*", "O", "X", "*"]
            - ["*", "*", "*", "*", "-1", "*", "1", "*", "*"]
          - - ["*", "*", "*", "O", "X", "*", "O", "#", "*"]
            - ["*", "*", "*", "*", "-1", "*", "1", "*", "*"]
          - - ["*", "*", "*", "X", "X", "O", "*", "X", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "#", "X", "O", "*", "X", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "O", "X", "O", "X", "X", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "O", "X", "O", "#", "X", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "X", "X", "O", "*", "#", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "#", "X", "O", "*", "#", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "O", "X", "O", "X", "#", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
          - - ["*", "*", "*", "O", "X", "O", "#", "#", "O"]
            - ["*", "*", "*", "*", "-1", "*", "*", "*", "1"]
    steps: 70
    slots:
      - "11,4 -> 12,4"
      - "11,6 -> 13,6"
      - "1,8 -> 4,8"
      - "10,8 -> 11,8"
    place: 1
    goal:
      - {area: "7,10 -> 9,11", min: 5}
      - {area: "0,10 -> 1,11", max: 0}
    solution: [3]
    difficulty: 81
    origin: {generator: 1, seed: 285225659519632, index: 1, attempt: 0, options: {size: "14x12", slots: 4, place: 1, cups: 1}}
