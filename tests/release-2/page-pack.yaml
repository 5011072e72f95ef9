lvlkit: 1
title: "Played in release 2"
levels:
  - id: pipes-4815162342-001
    family: pipes
    code: "4x4:c9982a994edu2ac8"
    solution: "4x4:6c68153c2bet2a91"
    difficulty: 28
    origin: {generator: 2, seed: 4815162342, index: 1, attempt: 0, options: {size: "4x4"}}
  - id: pipes-4815162342-002
    family: pipes
    code: "4x4:677885e9ceo449a2"
    solution: "4x4:6ee8157c6dh113a8"
    difficulty: 55
    origin: {generator: 2, seed: 4815162342, index: 2, attempt: 0, options: {size: "4x4"}}
  - id: comb
    family: pipes
    layout:
      width: 3
      height: 3
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 12, 4,
        52, 5, 6,
        4, 20, 5]
      sources: [5]
    solution: [
      32, 33, 8,
      52, 5, 24,
      2, 5, 10]
    difficulty: 77
    origin: {generator: 2, seed: 3, index: 1, attempt: 0, options: {size: "3x3", grid: "hex"}}
  - id: cave
    family: cave
    source: "11,0"
    rocks:
      - "0,0 -> 0,27"
      - "1,0 -> 9,0"
      - "13,0 -> 26,0"
      - "26,1 -> 26,27"
      - "1,3 -> 8,3"
      - "1,4 -> 6,4"
      - "10,4"
      - "1,5 -> 4,5"
      - "1,6"
      - "18,7 -> 25,7"
      - "21,8 -> 25,8"
      - "24,9 -> 25,9"
      - "1,14 -> 7,14"
      - "1,15 -> 3,15"
      - "19,22 -> 25,22"
      - "19,23 -> 19,24"
      - "21,23 -> 25,23"
      - "24,24 -> 25,24"
      - "11,2 -> 14,2"
      - "9,6 -> 9,8 -> 13,8 -> 13,6"
      - "14,25 -> 14,27 -> 18,27 -> 18,25"
      - "1,12 -> 12,12"
    slots:
      - "7,4 -> 9,4"
      - "12,4 -> 15,4"
      - "8,6 -> 8,8"
      - "14,8 -> 17,8"
      - "12,23 -> 15,23"
    place: 2
    goal:
      - {area: "10,6 -> 12,7", min: 5}
      - {area: "15,25 -> 17,26", min: 5}
      - {area: "1,10 -> 12,11", max: 0}
    solution: [1, 5]
    difficulty: 78
    origin: {generator: 2, seed: 1, index: 1, attempt: 0, options: {slots: 5, place: 2}}
  - id: hex
    family: hex
    board:
      - " . . . . G . . B R"
      - ". . . . Y Y R Y R R"
      - " . . . B R R Y Y B"
      - "G B R Y . R R G Y B"
    queue: ["YYG", "RYY"]
    goal: {clear: "Y"}
    solution: ["4/3", "11/0"]
    difficulty: 38
    origin: {generator: 1, seed: 1, index: 1, attempt: 2, options: {moves: 2}}
  - id: sand
    family: sand
    board:
      - "...#9#....#22#"
      - "...#9#....#22#"
      - ".............."
      - ".............."
      - "#............."
      - "##...........#"
      - ".##.........##"
      - "..#.........#."
      - ".............."
      - ".............."
      - "...#..#...#..."
      - "...#..#...#..."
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
      - "3,4 -> 4,4"
      - "11,4 -> 13,4"
      - "10,7 -> 11,7"
      - "2,8 -> 5,8"
    place: 1
    goal:
      - {area: "0,10 -> 2,11", min: 4}
      - {area: "7,10 -> 9,11", min: 5}
      - {area: "11,10 -> 13,11", max: 0}
    solution: [3]
    difficulty: 85
    origin: {generator: 2, seed: 1, index: 1, attempt: 0, options: {size: "14x12", slots: 4, place: 1}}
  - id: untouched
    family: pipes
    code: "3x3:sa9d813a8"
    solution: "3x3:mac7813a8"
    difficulty: 1
    origin: {generator: 2, seed: 9, index: 1, attempt: 0, options: {size: "3x3"}}
