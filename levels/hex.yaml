lvlkit: 1
title: "Six balls"
levels:
  - id: one-drop-001
    family: hex
    board:
      - " . . . G R . . . ."
      - ". . G R G G . . R R"
      - " . B B B R G . G R"
      - "B R G R R G R G G R"
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["1/1"]
    difficulty: 1
    origin: {generator: 2, seed: 7114664211578384, index: 1, attempt: 2, options: {moves: 1, colours: 3, difficulty: "1-12"}}
  - id: one-drop-002
    family: hex
    board:
      - ". G . . . . G . . ."
      - " G G . G B G G B ."
      - "B G R G B R R R B R"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["7/1"]
    difficulty: 22
    origin: {generator: 2, seed: 7114664211578384, index: 2, attempt: 1, options: {moves: 1, colours: 3, difficulty: "12-23"}}
  - id: one-drop-003
    family: hex
    board:
      - "G . . . . . . . . ."
      - " R R R B R . G . ."
      - "B R B B R G R B G ."
    queue: ["RRR"]
    goal: {clear: R}
    solution: ["3/0"]
    difficulty: 30
    origin: {generator: 2, seed: 7114664211578384, index: 3, attempt: 4, options: {moves: 1, colours: 3, difficulty: "22-37"}}
  - id: one-drop-004
    family: hex
    board:
      - ". B G G B . . G . ."
      - " B R G R B B R R G"
      - "G B R R G R B R G R"
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["4/1"]
    difficulty: 34
    origin: {generator: 2, seed: 7114664211578384, index: 4, attempt: 4, options: {moves: 1, colours: 3, difficulty: "34-48"}}
  - id: one-drop-005
    family: hex
    board:
      - ". . . . R . . . . R"
      - " . G R R R B G . R"
      - "B R R B B B G G G R"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["13/0"]
    difficulty: 56
    origin: {generator: 2, seed: 7114664211578384, index: 5, attempt: 0, options: {moves: 1, colours: 3, difficulty: "47-58"}}
  - id: one-drop-006
    family: hex
    board:
      - ". . . . B . G G . ."
      - " . . B B B G R G B"
      - ". R R G R R G R B R"
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["5/1"]
    difficulty: 64
    origin: {generator: 2, seed: 7114664211578384, index: 6, attempt: 0, options: {moves: 1, colours: 3, difficulty: "59-70"}}
  - id: pyramids-001
    family: hex
    board:
      - " . . . Y . . . . ."
      - ". B Y R B R . . . B"
      - " R R Y Y G Y . Y Y"
      - "G R B B R R Y Y Y R"
    queue: ["YYY"]
    goal: {shape: pyramid}
    solution: ["12/1"]
    difficulty: 10
    origin: {generator: 2, seed: 8923723237256840, index: 1, attempt: 1, options: {moves: 1, goal: "pyramid", difficulty: "10-26"}}
  - id: pyramids-002
    family: hex
    board:
      - ". . . R R . . . . Y"
      - " G . B B R Y . . Y"
      - "G G R R B R G Y Y Y"
    queue: ["YYY"]
    goal: {shape: pyramid}
    solution: ["15/1"]
    difficulty: 29
    origin: {generator: 2, seed: 8923723237256840, index: 2, attempt: 1, options: {moves: 1, goal: "pyramid", difficulty: "27-44"}}
  - id: pyramids-003
    family: hex
    board:
      - ". . . . . G . B . ."
      - " . . . . G B R B ."
      - ". . . G G G B B G G"
      - " . . B Y Y B R Y R"
      - "R Y R G Y R Y R R R"
    queue: ["GGR"]
    goal: {shape: pyramid}
    solution: ["6/3"]
    difficulty: 56
    origin: {generator: 2, seed: 8923723237256840, index: 3, attempt: 0, options: {moves: 1, goal: "pyramid", difficulty: "45-62"}}
  - id: pyramids-004
    family: hex
    board:
      - " . . . R . . . . ."
      - "R . . B B . . . . ."
      - " R R Y Y R R R . ."
      - "R G B B R B G B R Y"
    queue: ["RRR"]
    goal: {shape: pyramid}
    solution: ["11/0"]
    difficulty: 79
    origin: {generator: 2, seed: 8923723237256840, index: 4, attempt: 0, options: {moves: 1, goal: "pyramid", difficulty: "63-80"}}
  - id: hexagons-001
    family: hex
    board:
      - ". . . . . G Y B . B"
      - " . Y G . Y G R B B"
      - "Y R R R Y G G R R R"
    queue: ["BBB"]
    goal: {shape: hexagon}
    solution: ["16/0"]
    difficulty: 20
    origin: {generator: 2, seed: 3139552028430666, index: 1, attempt: 1, options: {moves: 1, goal: "hexagon", difficulty: "10-26"}}
  - id: hexagons-002
    family: hex
    board:
      - ". . . . R . Y Y . Y"
      - " Y R B Y R R Y Y G"
      - "R R B R B G Y G B R"
    queue: ["YYY"]
    goal: {shape: hexagon}
    solution: ["14/0"]
    difficulty: 27
    origin: {generator: 2, seed: 3139552028430666, index: 2, attempt: 0, options: {moves: 1, goal: "hexagon", difficulty: "27-44"}}
  - id: hexagons-003
    family: hex
    board:
      - " . . . . R . G . G"
      - ". R . R R B R B R Y"
      - " G B R R B G B Y B"
      - "B B Y R B R B Y G B"
    queue: ["RRR"]
    goal: {shape: hexagon}
    solution: ["5/0"]
    difficulty: 57
    origin: {generator: 2, seed: 3139552028430666, index: 3, attempt: 0, options: {moves: 1, goal: "hexagon", difficulty: "45-62"}}
  - id: hexagons-004
    family: hex
    board:
      - ". . . . . . Y Y . ."
      - " B G Y . Y Y Y R B"
      - "Y R G B G G R G R B"
    queue: ["YYY"]
    goal: {shape: hexagon}
    solution: ["12/0"]
    difficulty: 79
    origin: {generator: 2, seed: 3139552028430666, index: 4, attempt: 0, options: {moves: 1, goal: "hexagon", difficulty: "63-80"}}
  - id: chains-001
    family: hex
    board:
      - ". . . . Y G Y Y . G"
      - " . . . G Y G G G R"
      - ". R Y G Y B Y B Y G"
    queue: ["GYY"]
    goal: {chain: 2}
    solution: ["8/5"]
    difficulty: 17
    origin: {generator: 2, seed: 6203006868259604, index: 1, attempt: 0, options: {moves: 1, chain: 2, difficulty: "10-26"}}
  - id: chains-002
    family: hex
    board:
      - " . Y . . . R . . ."
      - ". R Y R R R R B R ."
      - " R B G R Y Y B Y R"
      - "Y B G B Y B B B Y G"
    queue: ["RYY"]
    goal: {chain: 2}
    solution: ["5/1"]
    difficulty: 37
    origin: {generator: 2, seed: 6203006868259604, index: 2, attempt: 0, options: {moves: 1, chain: 2, difficulty: "27-44"}}
  - id: chains-003
    family: hex
    board:
      - " . . . R B . . . ."
      - "R R R B R B B G . ."
      - " R G Y B R G R B R"
      - "B R R Y B Y R B R R"
    queue: ["RRB"]
    goal: {chain: 2}
    solution: ["7/5"]
    difficulty: 62
    origin: {generator: 2, seed: 6203006868259604, index: 3, attempt: 0, options: {moves: 1, chain: 2, difficulty: "45-62"}}
  - id: chains-004
    family: hex
    board:
      - " . . B B B R . . ."
      - "Y R R R B R Y . . ."
      - " B R R Y Y G R R ."
      - "R B B G G G G R R ."
    queue: ["RBR"]
    goal: {chain: 2}
    solution: ["1/0"]
    difficulty: 74
    origin: {generator: 2, seed: 6203006868259604, index: 4, attempt: 0, options: {moves: 1, chain: 2, difficulty: "63-80"}}
  - id: clean-sweep-001
    family: hex
    board:
      - ". . . . . . . . . B"
      - " . . . . . G . . G"
      - ". . . . B B G G G R"
      - " . . G G B B B G R"
      - ". G G R R R R R B R"
    queue: ["GGG"]
    goal: {clear: all}
    solution: ["7/0"]
    difficulty: 21
    origin: {generator: 2, seed: 4981619779808686, index: 1, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "10-26"}}
  - id: clean-sweep-002
    family: hex
    board:
      - " . R R R . . . . ."
      - "R R B B G B B B . ."
      - " B B R G G B B R R"
      - "R R R R G G B G R R"
    queue: ["BGB"]
    goal: {clear: all}
    solution: ["11/1"]
    difficulty: 27
    origin: {generator: 2, seed: 4981619779808686, index: 2, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "27-44"}}
  - id: clean-sweep-003
    family: hex
    board:
      - ". . . . . . . . . G"
      - " . . . . . B R R R"
      - ". . . . G R B R R G"
      - " . B . G G G R G G"
      - "G B B B G G B G G G"
    queue: ["BBB"]
    goal: {clear: all}
    solution: ["5/1"]
    difficulty: 50
    origin: {generator: 2, seed: 4981619779808686, index: 3, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "45-62"}}
  - id: clean-sweep-004
    family: hex
    board:
      - ". . . G G R B . . ."
      - " R R R R G G B . B"
      - "G R R G G B B B R B"
    queue: ["GRR"]
    goal: {clear: all}
    solution: ["1/5"]
    difficulty: 72
    origin: {generator: 2, seed: 4981619779808686, index: 4, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "63-80"}}
  - id: set-ups-001
    family: hex
    board:
      - ". B Y . G R G . . ."
      - " G B Y B R B Y . ."
      - "B Y G G B G G R . ."
    queue: ["YYR", "RRR"]
    goal: {clear: R}
    solution: ["15/3", "12/0"]
    difficulty: 25
    origin: {generator: 2, seed: 5461844509768876, index: 1, attempt: 0, options: {moves: 2, difficulty: "20-30"}}
  - id: set-ups-002
    family: hex
    board:
      - " . . . . R Y . . ."
      - ". . . . Y R B B G R"
      - " . . . B B B Y R G"
      - "Y . . R G Y G B R B"
    queue: ["RRB", "RRR"]
    goal: {clear: R}
    solution: ["1/3", "4/0"]
    difficulty: 29
    origin: {generator: 2, seed: 5461844509768876, index: 2, attempt: 7, options: {moves: 2, difficulty: "28-45"}}
  - id: set-ups-003
    family: hex
    board:
      - ". . . . Y R . R Y R"
      - " G R R B Y B Y G G"
      - "R R R R Y B R B G R"
    queue: ["RYY", "YYY"]
    goal: {clear: "Y"}
    solution: ["15/1", "11/1"]
    difficulty: 50
    origin: {generator: 2, seed: 5461844509768876, index: 3, attempt: 4, options: {moves: 2, difficulty: "41-56"}}
  - id: set-ups-004
    family: hex
    board:
      - ". . . G B G R . . ."
      - " . B Y R Y Y Y G ."
      - "B G Y B G B G R R ."
    queue: ["GBG", "GGG"]
    goal: {clear: G}
    solution: ["2/0", "3/0"]
    difficulty: 60
    origin: {generator: 2, seed: 5461844509768876, index: 4, attempt: 2, options: {moves: 2, difficulty: "54-67"}}
  - id: set-ups-005
    family: hex
    board:
      - ". R . . . . . Y B ."
      - " Y B . G B G Y G G"
      - "Y R R Y R G G Y B G"
    queue: ["RRG", "GRG"]
    goal: {clear: R}
    solution: ["6/0", "6/1"]
    difficulty: 66
    origin: {generator: 2, seed: 5461844509768876, index: 5, attempt: 4, options: {moves: 2, difficulty: "65-80"}}
  - id: set-ups-006
    family: hex
    board:
      - "R . . . . R R B R Y"
      - " B . . R Y R B B R"
      - "G G . B B R R G B R"
    queue: ["RBR", "RRR"]
    goal: {clear: R}
    solution: ["3/5", "4/0"]
    difficulty: 78
    origin: {generator: 2, seed: 5461844509768876, index: 6, attempt: 3, options: {moves: 2, difficulty: "78-90"}}
  - id: arcade-001
    family: hex
    board:
      - " . . . . . R G G G"
      - ". . . . . P B P R R"
      - " . . . . Y Y P G Y"
      - "G G Y G B Y Y Y P G"
    rules: arcade
    queue: ["GRG", "PYG"]
    goal: {chain: 2}
    solution: ["4/3", "7/3"]
    difficulty: 34
    origin: {generator: 2, seed: 2967161662598969, index: 1, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "20-36"}}
  - id: arcade-002
    family: hex
    board:
      - " . . . Y . Y . . ."
      - "R G . B R Y G . . ."
      - " G B R G P R Y G ."
      - "R P Y R B B Y G G R"
    rules: arcade
    queue: ["GYY", "PGP"]
    goal: {chain: 2}
    solution: ["13/3", "15/1"]
    difficulty: 50
    origin: {generator: 2, seed: 2967161662598969, index: 2, attempt: 2, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "36-55"}}
  - id: arcade-003
    family: hex
    board:
      - ". . . . . . . . G Y"
      - " . . . . . . G P Y"
      - ". . Y B . . G B Y P"
      - " . R G P B P G R P"
      - "G R R B P B G G Y Y"
    rules: arcade
    queue: ["RRG", "BBB"]
    goal: {chain: 2}
    solution: ["4/5", "8/0"]
    difficulty: 62
    origin: {generator: 2, seed: 2967161662598969, index: 4, attempt: 24, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "61-90"}}
  - id: arcade-004
    family: hex
    board:
      - " . . . . P R . . ."
      - ". . Y G B R R Y . B"
      - " P R B B G R B B G"
      - "P G Y G G B P B P B"
    rules: arcade
    queue: ["BRG", "GBB"]
    goal: {chain: 2}
    solution: ["4/1", "4/4"]
    difficulty: 65
    origin: {generator: 2, seed: 2967161662598969, index: 3, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "55-72"}}
  - id: long-chains-001
    family: hex
    board:
      - " P R . . . . . . B"
      - "R P P P P . . . Y B"
      - " R R B B R B B Y P"
      - "B B G R B G B R B P"
    queue: ["RBR", "PPR"]
    goal: {chain: 3}
    solution: ["7/4", "1/5"]
    difficulty: 35
    origin: {generator: 2, seed: 2337046158221386, index: 1, attempt: 1, options: {moves: 2, colours: 5, chain: 3, difficulty: "20-36"}}
  - id: long-chains-002
    family: hex
    board:
      - " . . . . . . . P P"
      - "G . G . . . G P P R"
      - " B G B P . G G P G"
      - "B Y R Y B B P G P G"
    queue: ["GBG", "BGG"]
    goal: {chain: 3}
    solution: ["7/0", "4/5"]
    difficulty: 37
    origin: {generator: 2, seed: 2337046158221386, index: 2, attempt: 2, options: {moves: 2, colours: 5, chain: 3, difficulty: "36-55"}}
  - id: long-chains-003
    family: hex
    board:
      - ". . . . . . . . G Y"
      - " . . . . . . . P Y"
      - "P R G G . . Y B R G"
      - " R G G G Y B Y B G"
      - "Y G P B Y R R B G B"
    queue: ["BBY", "YGY"]
    goal: {chain: 3}
    solution: ["10/5", "8/1"]
    difficulty: 58
    origin: {generator: 2, seed: 2337046158221386, index: 3, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "55-72"}}
  - id: long-chains-004
    family: hex
    board:
      - ". . . . . . . P P Y"
      - " . . . . . . B P P"
      - ". . . . . . B B P B"
      - " G B G G B P P B Y"
      - "G B B G B B Y R R Y"
    queue: ["BRG", "GGG"]
    goal: {chain: 3}
    solution: ["10/1", "7/0"]
    difficulty: 81
    origin: {generator: 2, seed: 2337046158221386, index: 4, attempt: 3, options: {moves: 2, colours: 5, chain: 3, difficulty: "72-90"}}
  - id: building-shapes-001
    family: hex
    board:
      - " B . . . . P P R ."
      - "R Y . . Y P G G G ."
      - " R Y G P G R R R R"
      - "G B P Y Y P G Y P B"
    queue: ["PYR", "PPP"]
    goal: {shape: pyramid}
    solution: ["7/2", "11/0"]
    difficulty: 21
    origin: {generator: 2, seed: 4872401386258718, index: 1, attempt: 0, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "20-36"}}
  - id: building-shapes-002
    family: hex
    board:
      - ". . . . . R G . . ."
      - " . . . . P G P Y P"
      - ". . . . R B Y Y Y R"
      - " . G P Y B B G G R"
      - "G B B G B Y B Y G B"
    queue: ["PRR", "RRR"]
    goal: {shape: pyramid}
    solution: ["3/5", "5/0"]
    difficulty: 46
    origin: {generator: 2, seed: 4872401386258718, index: 2, attempt: 2, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "36-55"}}
  - id: building-shapes-003
    family: hex
    board:
      - "P B P . . . G G B G"
      - " R B G . . B G Y G"
      - "B Y R B R B R R B B"
    queue: ["PPG", "GGG"]
    goal: {shape: pyramid}
    solution: ["8/5", "12/0"]
    difficulty: 55
    origin: {generator: 2, seed: 4872401386258718, index: 3, attempt: 0, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "55-72"}}
  - id: building-shapes-004
    family: hex
    board:
      - ". . . . . . Y . . ."
      - " . . . . . Y Y P ."
      - ". . . . . B R G Y ."
      - " . Y . G R R B P R"
      - ". R Y Y Y G B Y R B"
    queue: ["RYR", "BYY"]
    goal: {shape: pyramid}
    solution: ["7/3", "10/5"]
    difficulty: 80
    origin: {generator: 2, seed: 4872401386258718, index: 4, attempt: 2, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "72-90"}}
  - id: three-drops-001
    family: hex
    board:
      - ". . . . . . . . P P"
      - " . . . . G . . B Y"
      - ". P Y . G B G R R B"
      - " P B G B Y R B R P"
      - "P B Y B G P G B G G"
    queue: ["YYY", "RGR", "GRG"]
    goal: {clear: R}
    solution: ["1/0", "13/1", "10/3"]
    difficulty: 1
    origin: {generator: 2, seed: 8918766379852232, index: 1, attempt: 23, options: {moves: 3, colours: 5}}
  - id: three-drops-002
    family: hex
    board:
      - " . . . . . . . . B"
      - ". . . . . . . . G Y"
      - " . . . . . . R P B"
      - ". . . . . . P P G G"
      - " B . . G P R Y P B"
      - "G P R P Y P G G P P"
    queue: ["PRP", "PRB", "RPR"]
    goal: {clear: R}
    solution: ["7/3", "4/2", "8/1"]
    difficulty: 39
    origin: {generator: 2, seed: 8918766379852232, index: 2, attempt: 11, options: {moves: 3, colours: 5}}
  - id: three-drops-003
    family: hex
    board:
      - ". . . . . . . . B B"
      - " . . . . . . P P G"
      - "P G Y . . . Y P P G"
      - " R Y Y . . B P B R"
      - "P G P R . Y B R Y R"
    queue: ["BGB", "RRR", "PBP"]
    goal: {clear: B}
    solution: ["13/0", "8/0", "11/3"]
    difficulty: 26
    origin: {generator: 2, seed: 8918766379852232, index: 3, attempt: 1, options: {moves: 3, colours: 5}}
  - id: three-drops-004
    family: hex
    board:
      - " . G G . . . . . ."
      - "G P G P . . . . . ."
      - " Y G R B . P B Y Y"
      - "P P P Y G P B R Y P"
    queue: ["PPP", "GPP", "PGP"]
    goal: {clear: G}
    solution: ["2/0", "9/2", "6/5"]
    difficulty: 19
    origin: {generator: 2, seed: 8918766379852232, index: 4, attempt: 10, options: {moves: 3, colours: 5}}
  - id: grand-sweep-001
    family: hex
    board:
      - ". . . . Y . . . . ."
      - " . . . R Y . . . ."
      - ". . B Y R B . . . G"
      - " . R R Y Y Y Y Y G"
      - "B B R R G G G B R G"
    queue: ["RRB", "BBB", "BGB"]
    goal: {clear: all}
    solution: ["4/3", "11/1", "13/3"]
    difficulty: 55
    origin: {generator: 2, seed: 8447619295203005, index: 1, attempt: 1, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-002
    family: hex
    board:
      - ". R . . . Y B . . ."
      - " R R . . Y G B B B"
      - "R R G R Y G Y G B B"
    queue: ["RRG", "YGG", "YYB"]
    goal: {clear: all}
    solution: ["4/1", "7/1", "11/5"]
    difficulty: 41
    origin: {generator: 2, seed: 8447619295203005, index: 2, attempt: 2, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-003
    family: hex
    board:
      - " . . . . . . . G ."
      - ". . . . . . G R R Y"
      - " . . . . . R Y R G"
      - ". . . . . G R R G Y"
      - " . . . . R B Y G Y"
      - ". G . R R G B B Y Y"
    queue: ["BBG", "BGG", "GBG"]
    goal: {clear: all}
    solution: ["6/5", "7/4", "6/1"]
    difficulty: 74
    origin: {generator: 2, seed: 8447619295203005, index: 3, attempt: 1, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-004
    family: hex
    board:
      - ". . Y . . . . . . ."
      - " Y Y B . . . . . ."
      - "G G G B . R G G . ."
      - " Y Y B R R G G G ."
      - "G Y G G G B G R R R"
    queue: ["YYY", "BRB", "RGB"]
    goal: {clear: all}
    solution: ["1/1", "7/3", "7/3"]
    difficulty: 18
    origin: {generator: 2, seed: 8447619295203005, index: 4, attempt: 1, options: {moves: 3, colours: 4, goal: "clear-all"}}
