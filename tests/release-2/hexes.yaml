lvlkit: 1
levels:
  - id: hex-5-001
    family: hex
    board:
      - ". . . . . . . . . R"
      - " . . B . . . . . G"
      - ". . G G . . . G R R"
      - " . B R B G Y R R G"
      - "Y R . R . G G B . R"
    queue: ["GBG", "RGR"]
    goal: {clear: G}
    solution: ["10/5", "15/1"]
    difficulty: 85
    origin: {generator: 1, seed: 5, index: 1, attempt: 0, options: {}}
  - id: hex-5-002
    family: hex
    board:
      - ". R R G Y . . G Y B"
      - " R Y G B Y G R G G"
      - "B R R B Y B G B G R"
    queue: ["RGR", "GGG"]
    goal: {clear: G}
    solution: ["6/5", "10/0"]
    difficulty: 50
    origin: {generator: 1, seed: 5, index: 2, attempt: 3, options: {}}
  - id: hex-5-003
    family: hex
    board:
      - ". . . . . G . . . Y"
      - " . . . . R R G Y G"
      - ". . . . R R G B R G"
      - " . . G G . R R Y Y"
      - ". R R B B G . Y B B"
    queue: ["BYY", "YRB"]
    goal: {clear: "Y"}
    solution: ["16/5", "15/1"]
    difficulty: 48
    origin: {generator: 1, seed: 5, index: 3, attempt: 0, options: {}}
  - id: hex-5-004
    family: hex
    board:
      - ". . Y . . G G . . ."
      - " R B G . R Y G Y B"
      - "G . B Y R Y . G B Y"
    queue: ["GGG", "GBG"]
    goal: {clear: G}
    solution: ["11/1", "13/3"]
    difficulty: 57
    origin: {generator: 1, seed: 5, index: 4, attempt: 0, options: {}}
  - id: hex-5-005
    family: hex
    board:
      - " . . . R R . . . ."
      - ". . . G B R B . G ."
      - " Y R Y R . Y B Y Y"
      - "B G G G G B B B B G"
    queue: ["BRG", "RGR"]
    goal: {clear: B}
    solution: ["11/5", "6/4"]
    difficulty: 100
    origin: {generator: 1, seed: 5, index: 5, attempt: 1, options: {}}
