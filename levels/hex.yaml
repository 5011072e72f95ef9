lvlkit: 1
title: "Six balls"
levels:
  - id: one-drop-001
    family: hex
    board:
      - ". R . . . . . . . ."
      - " B B . . . . . . ."
      - "R R B . . . . . . ."
      - " . R G G . . G . ."
      - ". B . G R . B B R R"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["9/1"]
    difficulty: 9
    origin: {generator: 1, seed: 7114664211578384, index: 1, attempt: 0, options: {moves: 1, colours: 3, difficulty: "1-11"}}
  - id: one-drop-002
    family: hex
    board:
      - ". . . . . . R G G ."
      - " . R . . G B B G R"
      - "G R G R R . G B B R"
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["8/0"]
    difficulty: 15
    origin: {generator: 1, seed: 7114664211578384, index: 2, attempt: 0, options: {moves: 1, colours: 3, difficulty: "12-23"}}
  - id: one-drop-003
    family: hex
    board:
      - " . . . . G . G . ."
      - ". . . . G R G B R B"
      - " . R G R G R G G G"
      - "B B . G . B . G . R"
    queue: ["GGG"]
    goal: {clear: G}
    solution: ["8/0"]
    difficulty: 27
    origin: {generator: 1, seed: 7114664211578384, index: 3, attempt: 0, options: {moves: 1, colours: 3, difficulty: "24-35"}}
  - id: one-drop-004
    family: hex
    board:
      - " . . . . . G . . ."
      - ". R G . . G G . . ."
      - " R B B B B R G . ."
      - "B B . R R . B R . ."
    queue: ["BGG"]
    goal: {clear: G}
    solution: ["5/0"]
    difficulty: 40
    origin: {generator: 1, seed: 7114664211578384, index: 4, attempt: 2, options: {moves: 1, colours: 3, difficulty: "35-47"}}
  - id: one-drop-005
    family: hex
    board:
      - " . . . . . R R . ."
      - ". . . . R B B R G G"
      - " . G . G . G B B ."
      - "G G R R G G . G G G"
    queue: ["BBB"]
    goal: {clear: B}
    solution: ["11/0"]
    difficulty: 52
    origin: {generator: 1, seed: 7114664211578384, index: 5, attempt: 1, options: {moves: 1, colours: 3, difficulty: "47-58"}}
  - id: one-drop-006
    family: hex
    board:
      - " . . . . . R G . ."
      - ". . . . . R R G . ."
      - " . . . B R G R B ."
      - "R . R B B . G G G B"
    queue: ["RRG"]
    goal: {clear: G}
    solution: ["11/0"]
    difficulty: 69
    origin: {generator: 1, seed: 7114664211578384, index: 6, attempt: 2, options: {moves: 1, colours: 3, difficulty: "58-70"}}
  - id: pyramids-001
    family: hex
    board:
      - " . B . . . . . . ."
      - ". R G G G . . . . ."
      - " B R B . R Y . B B"
      - "R . B R R R B R Y G"
    queue: ["GGG"]
    goal: {shape: pyramid}
    solution: ["6/0"]
    difficulty: 23
    origin: {generator: 1, seed: 8923723237256840, index: 1, attempt: 0, options: {moves: 1, goal: "pyramid", difficulty: "10-26"}}
  - id: pyramids-002
    family: hex
    board:
      - ". . . . . . B . . ."
      - " . . . Y G B G G ."
      - ". . . Y G R . G R B"
      - " G . R G G Y G R R"
      - "G G G . R . G . G R"
    queue: ["GGG"]
    goal: {shape: pyramid}
    solution: ["1/0"]
    difficulty: 36
    origin: {generator: 1, seed: 8923723237256840, index: 2, attempt: 0, options: {moves: 1, goal: "pyramid", difficulty: "27-44"}}
  - id: pyramids-003
    family: hex
    board:
      - ". Y . . . . . . . ."
      - " R B . . . . Y . ."
      - "R B B B R . R B R ."
      - " Y Y G G Y G R B G"
      - "Y Y . G B G B Y Y B"
    queue: ["BBY"]
    goal: {shape: pyramid}
    solution: ["4/5"]
    difficulty: 61
    origin: {generator: 1, seed: 8923723237256840, index: 3, attempt: 5, options: {moves: 1, goal: "pyramid", difficulty: "43-64"}}
  - id: pyramids-004
    family: hex
    board:
      - " B B B . . . . . ."
      - "R Y R R B G B B Y ."
      - " B . B G B Y B Y Y"
      - "G G B R . B Y B . R"
    queue: ["BBB"]
    goal: {shape: pyramid}
    solution: ["2/0"]
    difficulty: 63
    origin: {generator: 1, seed: 8923723237256840, index: 4, attempt: 0, options: {moves: 1, goal: "pyramid", difficulty: "63-80"}}
  - id: hexagons-001
    family: hex
    board:
      - "B . . . . . . . . ."
      - " R R B . . . . . ."
      - "Y B R R B B . . . ."
      - " R Y B . G R B B B"
      - "R . R B R . G Y Y B"
    queue: ["RRR"]
    goal: {shape: hexagon}
    solution: ["4/0"]
    difficulty: 26
    origin: {generator: 1, seed: 3139552028430666, index: 1, attempt: 0, options: {moves: 1, goal: "hexagon", difficulty: "10-26"}}
  - id: hexagons-002
    family: hex
    board:
      - "G . . . . . . . . ."
      - " B R . . . . . . ."
      - "G B G B . . . . . ."
      - " B Y Y G Y . B Y R"
      - "G Y R B G G B B R G"
    queue: ["GGG"]
    goal: {shape: hexagon}
    solution: ["9/0"]
    difficulty: 28
    origin: {generator: 1, seed: 3139552028430666, index: 2, attempt: 0, options: {moves: 1, goal: "hexagon", difficulty: "27-44"}}
  - id: hexagons-003
    family: hex
    board:
      - ". . Y B . B Y B . ."
      - " B G B B B R Y B B"
      - "B G Y Y G . Y Y Y Y"
    queue: ["RBB"]
    goal: {shape: hexagon}
    solution: ["7/0"]
    difficulty: 61
    origin: {generator: 1, seed: 3139552028430666, index: 3, attempt: 3, options: {moves: 1, goal: "hexagon", difficulty: "44-63"}}
  - id: hexagons-004
    family: hex
    board:
      - " . . . Y . . . . ."
      - "B G Y Y B . Y . . ."
      - " . R B Y R R Y . Y"
      - "Y G G R B B R Y Y R"
    queue: ["RYY"]
    goal: {shape: hexagon}
    solution: ["14/3"]
    difficulty: 72
    origin: {generator: 1, seed: 3139552028430666, index: 4, attempt: 5, options: {moves: 1, goal: "hexagon", difficulty: "61-80"}}
  - id: chains-001
    family: hex
    board:
      - ". . . . Y . . . . ."
      - " . . . R G . R . ."
      - ". . . B B G G G Y ."
      - " R . R G B B B Y R"
      - "R Y G G G . B R Y Y"
    queue: ["GRB"]
    goal: {chain: 2}
    solution: ["2/0"]
    difficulty: 26
    origin: {generator: 1, seed: 6203006868259604, index: 1, attempt: 0, options: {moves: 1, chain: 2, difficulty: "10-26"}}
  - id: chains-002
    family: hex
    board:
      - ". . . . . . B B R B"
      - " B Y G . . B R . B"
      - "B B Y B R R R R B G"
    queue: ["BRB"]
    goal: {chain: 2}
    solution: ["15/1"]
    difficulty: 33
    origin: {generator: 1, seed: 6203006868259604, index: 2, attempt: 1, options: {moves: 1, chain: 2, difficulty: "27-44"}}
  - id: chains-003
    family: hex
    board:
      - "G . . . . . . . . ."
      - " G Y . . B G . . ."
      - "R G G Y B B R R . ."
      - " G R G B R B B G ."
      - "R R . R R G Y . R R"
    queue: ["RRB"]
    goal: {chain: 2}
    solution: ["10/3"]
    difficulty: 60
    origin: {generator: 1, seed: 6203006868259604, index: 3, attempt: 0, options: {moves: 1, chain: 2, difficulty: "45-62"}}
  - id: chains-004
    family: hex
    board:
      - ". . . G . . . . . ."
      - " . . G G . . . . ."
      - ". G R R G . R R . ."
      - " B R B Y G Y R G ."
      - "R B R G . R R B B ."
    queue: ["RRR"]
    goal: {chain: 2}
    solution: ["1/0"]
    difficulty: 80
    origin: {generator: 1, seed: 6203006868259604, index: 4, attempt: 0, options: {moves: 1, chain: 2, difficulty: "63-80"}}
  - id: clean-sweep-001
    family: hex
    board:
      - ". . . B . . . . . ."
      - " . . G B . . . . ."
      - ". . G R R R . R . ."
      - " . G B G G B R R ."
      - "G G . B . B B . R ."
    queue: ["RBR"]
    goal: {clear: all}
    solution: ["8/1"]
    difficulty: 14
    origin: {generator: 1, seed: 4981619779808686, index: 1, attempt: 1, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "10-26"}}
  - id: clean-sweep-002
    family: hex
    board:
      - ". . B R R G B . . G"
      - " B R B R R B B B G"
      - "R R R . B G G G B G"
    queue: ["BBB"]
    goal: {clear: all}
    solution: ["12/0"]
    difficulty: 37
    origin: {generator: 1, seed: 4981619779808686, index: 2, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "27-44"}}
  - id: clean-sweep-003
    family: hex
    board:
      - ". . . . . B B G G ."
      - " . R R R G B R G G"
      - ". R R R . R B B . G"
    queue: ["GBB"]
    goal: {clear: all}
    solution: ["9/2"]
    difficulty: 47
    origin: {generator: 1, seed: 4981619779808686, index: 3, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "45-62"}}
  - id: clean-sweep-004
    family: hex
    board:
      - " G . . G . . . . ."
      - "B G B B R R . . . ."
      - " B B G B R R . . ."
      - "G G G . R B R B B B"
    queue: ["BBR"]
    goal: {clear: all}
    solution: ["10/0"]
    difficulty: 72
    origin: {generator: 1, seed: 4981619779808686, index: 4, attempt: 0, options: {moves: 1, colours: 3, goal: "clear-all", difficulty: "63-80"}}
  - id: set-ups-001
    family: hex
    board:
      - " . . . . G . . . R"
      - "Y Y R . G R . . Y Y"
      - " R R R R G G Y B Y"
      - "Y Y B B B B . Y B Y"
    queue: ["GBR", "RGB"]
    goal: {clear: B}
    solution: ["14/5", "11/5"]
    difficulty: 29
    origin: {generator: 1, seed: 5461844509768876, index: 1, attempt: 1, options: {moves: 2, difficulty: "20-30"}}
  - id: set-ups-002
    family: hex
    board:
      - " G . B B . G . . ."
      - "R B G B Y G B . . ."
      - " G G G R G G Y G ."
      - "Y . B . B B Y R B ."
    queue: ["YGG", "GGG"]
    goal: {clear: G}
    solution: ["13/1", "1/0"]
    difficulty: 39
    origin: {generator: 1, seed: 5461844509768876, index: 2, attempt: 5, options: {moves: 2, difficulty: "29-44"}}
  - id: set-ups-003
    family: hex
    board:
      - "R . . . . . . . . ."
      - " G . . . . Y . . ."
      - "R B . B G Y R . . ."
      - " B R G G R R G B Y"
      - "B B B G B Y R Y . B"
    queue: ["YYY", "RRR"]
    goal: {clear: "Y"}
    solution: ["15/0", "13/1"]
    difficulty: 51
    origin: {generator: 1, seed: 5461844509768876, index: 3, attempt: 0, options: {moves: 2, difficulty: "43-54"}}
  - id: set-ups-004
    family: hex
    board:
      - " . Y G Y . . . . ."
      - "R Y Y Y R G R R Y ."
      - " G G G G Y Y G . R"
      - "Y R G G . R . G B R"
    queue: ["YBY", "RYG"]
    goal: {clear: G}
    solution: ["11/5", "5/1"]
    difficulty: 67
    origin: {generator: 1, seed: 5461844509768876, index: 4, attempt: 5, options: {moves: 2, difficulty: "53-68"}}
  - id: set-ups-005
    family: hex
    board:
      - ". . . . . Y . . . Y"
      - " . . . . Y Y R B Y"
      - ". . . . B . R R Y Y"
      - " . . G Y R Y . B ."
      - ". B Y . G . Y G B ."
    queue: ["YRR", "YRY"]
    goal: {clear: R}
    solution: ["13/4", "9/4"]
    difficulty: 69
    origin: {generator: 1, seed: 5461844509768876, index: 5, attempt: 0, options: {moves: 2, difficulty: "67-78"}}
  - id: set-ups-006
    family: hex
    board:
      - " . . R . . . . . ."
      - "Y B B B Y . . . R ."
      - " B Y B Y G . Y B B"
      - "Y Y Y B . Y Y . Y R"
    queue: ["YGB", "BBB"]
    goal: {clear: B}
    solution: ["13/0", "16/0"]
    difficulty: 78
    origin: {generator: 1, seed: 5461844509768876, index: 6, attempt: 2, options: {moves: 2, difficulty: "78-90"}}
  - id: arcade-001
    family: hex
    board:
      - " . . . . R . . . ."
      - ". . . . Y R . . R B"
      - " G B R B B G Y B P"
      - "G R R P B . R R P G"
    rules: arcade
    queue: ["RYP", "BGB"]
    goal: {chain: 2}
    solution: ["11/3", "3/1"]
    difficulty: 27
    origin: {generator: 1, seed: 2967161662598969, index: 1, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "20-36"}}
  - id: arcade-002
    family: hex
    board:
      - " . . . B P . . . ."
      - ". . R R . G R . . ."
      - " . Y B B G B G Y P"
      - "Y Y R . P R P Y P P"
    rules: arcade
    queue: ["RGB", "GGB"]
    goal: {chain: 2}
    solution: ["8/4", "9/2"]
    difficulty: 39
    origin: {generator: 1, seed: 2967161662598969, index: 2, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "37-54"}}
  - id: arcade-003
    family: hex
    board:
      - ". . . . . . . B . ."
      - " . . . . . . Y R G"
      - ". . . R Y . R P R Y"
      - " G G G Y G Y Y P ."
      - "B G Y . P . P . B P"
    rules: arcade
    queue: ["GRG", "BYY"]
    goal: {chain: 2}
    solution: ["5/2", "9/5"]
    difficulty: 55
    origin: {generator: 1, seed: 2967161662598969, index: 3, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "55-72"}}
  - id: arcade-004
    family: hex
    board:
      - ". . . . Y . . . . ."
      - " . Y . B G B . . ."
      - "B R B G Y R G . R R"
      - " B R . B R B B G R"
      - "R B G P R Y R B B P"
    rules: arcade
    queue: ["BRB", "BRP"]
    goal: {chain: 2}
    solution: ["10/5", "15/5"]
    difficulty: 80
    origin: {generator: 1, seed: 2967161662598969, index: 4, attempt: 0, options: {moves: 2, colours: 5, goal: "chain", rules: "arcade", difficulty: "73-90"}}
  - id: long-chains-001
    family: hex
    board:
      - ". . . . P . . . . R"
      - " . . . P Y Y . . R"
      - "Y . R G G B B P Y Y"
      - " R P R G Y Y Y P Y"
      - "P G Y . B B Y . P R"
    queue: ["PBP", "PBB"]
    goal: {chain: 3}
    solution: ["13/3", "12/4"]
    difficulty: 35
    origin: {generator: 1, seed: 2337046158221386, index: 1, attempt: 1, options: {moves: 2, colours: 5, chain: 3, difficulty: "20-36"}}
  - id: long-chains-002
    family: hex
    board:
      - ". . . . . Y . . . ."
      - " . . . P Y R G . G"
      - ". . . Y B R R R B Y"
      - " . G Y Y R P B R G"
      - "B R R G Y Y . B B P"
    queue: ["GBR", "BBR"]
    goal: {chain: 3}
    solution: ["17/0", "13/2"]
    difficulty: 54
    origin: {generator: 1, seed: 2337046158221386, index: 2, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "37-54"}}
  - id: long-chains-003
    family: hex
    board:
      - ". . . P . . . . . ."
      - " R G R G . . . G ."
      - "Y G R G R R P R B R"
      - " R G G P P . Y R ."
      - "R R R Y . R P . G Y"
    queue: ["RBR", "GGR"]
    goal: {chain: 3}
    solution: ["11/1", "12/5"]
    difficulty: 70
    origin: {generator: 1, seed: 2337046158221386, index: 3, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "55-72"}}
  - id: long-chains-004
    family: hex
    board:
      - ". G . . Y . . . . ."
      - " P P R Y G P . . ."
      - "B . B G . Y Y . . ."
      - " P Y P G G G B G P"
      - "B P P . G . Y . R B"
    queue: ["GYY", "PGY"]
    goal: {chain: 3}
    solution: ["11/2", "8/5"]
    difficulty: 80
    origin: {generator: 1, seed: 2337046158221386, index: 4, attempt: 0, options: {moves: 2, colours: 5, chain: 3, difficulty: "73-90"}}
  - id: building-shapes-001
    family: hex
    board:
      - ". . . . . . . . P ."
      - " . . . . . . R P P"
      - "P R . . . P Y B G G"
      - " R P R . B R Y P ."
      - "R . P R G . R . G P"
    queue: ["RYR", "PPP"]
    goal: {shape: pyramid}
    solution: ["3/4", "1/0"]
    difficulty: 26
    origin: {generator: 1, seed: 4872401386258718, index: 1, attempt: 5, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "20-38"}}
  - id: building-shapes-002
    family: hex
    board:
      - ". . . G P . R Y . ."
      - " R . Y B G P G R R"
      - "Y B G G G . R G B P"
    queue: ["PGG", "GGG"]
    goal: {shape: pyramid}
    solution: ["3/3", "3/0"]
    difficulty: 43
    origin: {generator: 1, seed: 4872401386258718, index: 2, attempt: 13, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "31-60"}}
  - id: building-shapes-003
    family: hex
    board:
      - " . . R . . . . . ."
      - "R B B G . G R . R P"
      - " Y G R Y Y P G G Y"
      - "R . B . B Y Y G . R"
    queue: ["YYG", "GGG"]
    goal: {shape: pyramid}
    solution: ["11/3", "8/0"]
    difficulty: 67
    origin: {generator: 1, seed: 4872401386258718, index: 4, attempt: 18, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "64-90"}}
  - id: building-shapes-004
    family: hex
    board:
      - ". . . . . . . B Y ."
      - " . . . G R G P G Y"
      - ". . B Y G Y B Y R P"
      - " B B Y R B G P G ."
      - "Y P P . G G G . Y ."
    queue: ["YYY", "YYY"]
    goal: {shape: pyramid}
    solution: ["10/1", "9/0"]
    difficulty: 69
    origin: {generator: 1, seed: 4872401386258718, index: 3, attempt: 1, options: {moves: 2, colours: 5, goal: "pyramid", difficulty: "55-72"}}
  - id: three-drops-001
    family: hex
    board:
      - ". . P R Y . . . . ."
      - " . B B P Y R . . ."
      - "G P P B . Y Y P B B"
      - " P . Y B R R G B ."
      - "P P R . B . G P B B"
    queue: ["YBP", "BPR", "RBY"]
    goal: {clear: "Y"}
    solution: ["6/1", "4/0", "5/0"]
    difficulty: 100
    origin: {generator: 1, seed: 8918766379852232, index: 1, attempt: 7, options: {moves: 3, colours: 5}}
  - id: three-drops-002
    family: hex
    board:
      - " . . . P P . . . ."
      - ". . B G G B P . . ."
      - " G B Y . R B P G R"
      - "G P G Y Y Y R Y R G"
    queue: ["BBP", "GGB", "GRB"]
    goal: {clear: B}
    solution: ["8/0", "4/5", "6/5"]
    difficulty: 63
    origin: {generator: 1, seed: 8918766379852232, index: 2, attempt: 5, options: {moves: 3, colours: 5}}
  - id: three-drops-003
    family: hex
    board:
      - " . . . R . . . . ."
      - ". . . B P . . . . ."
      - " . . P . Y G . . ."
      - ". R P P R P B R . ."
      - " B R P . P P P Y ."
      - "R P R B B . Y G G G"
    queue: ["BPP", "PGR", "RRP"]
    goal: {clear: P}
    solution: ["9/1", "1/0", "3/3"]
    difficulty: 75
    origin: {generator: 1, seed: 8918766379852232, index: 3, attempt: 7, options: {moves: 3, colours: 5}}
  - id: three-drops-004
    family: hex
    board:
      - ". . . . Y G . . . ."
      - " . . . Y G B B G ."
      - ". . . P . B G G Y P"
      - " . B G P P R P B P"
      - "P Y . G G G . B . P"
    queue: ["GGG", "YPR", "PPG"]
    goal: {clear: G}
    solution: ["9/0", "8/0", "4/0"]
    difficulty: 94
    origin: {generator: 1, seed: 8918766379852232, index: 4, attempt: 15, options: {moves: 3, colours: 5}}
  - id: grand-sweep-001
    family: hex
    board:
      - " . . Y G . Y B . ."
      - ". . B R Y G B Y . ."
      - " R R B B B . Y G ."
      - "R G Y Y B Y Y G G ."
    queue: ["GGG", "RRR", "GYY"]
    goal: {clear: all}
    solution: ["13/0", "1/1", "14/3"]
    difficulty: 30
    origin: {generator: 1, seed: 8447619295203005, index: 1, attempt: 1, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-002
    family: hex
    board:
      - " . . . . G R R G ."
      - "B . Y Y Y G G R R G"
      - " R R Y B Y R . R G"
      - "R B R B Y . G G . G"
    queue: ["BBB", "BBY", "GRR"]
    goal: {clear: all}
    solution: ["4/1", "1/5", "13/5"]
    difficulty: 81
    origin: {generator: 1, seed: 8447619295203005, index: 2, attempt: 0, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-003
    family: hex
    board:
      - ". . . . G . . . . ."
      - " B G G Y Y G . . ."
      - "R B R Y G R G Y . ."
      - " R R B Y B . Y Y ."
      - "R B B Y . B Y . Y ."
    queue: ["YYY", "GRB", "YRY"]
    goal: {clear: all}
    solution: ["10/1", "1/2", "8/0"]
    difficulty: 40
    origin: {generator: 1, seed: 8447619295203005, index: 3, attempt: 0, options: {moves: 3, colours: 4, goal: "clear-all"}}
  - id: grand-sweep-004
    family: hex
    board:
      - ". . . . G R . . . ."
      - " . . . Y G G . . ."
      - ". . . R Y Y Y R . ."
      - " G . R B . Y R B R"
      - "R Y Y Y R B B R R B"
    queue: ["BRG", "BGY", "RGG"]
    goal: {clear: all}
    solution: ["16/1", "12/1", "8/5"]
    difficulty: 45
    origin: {generator: 1, seed: 8447619295203005, index: 4, attempt: 0, options: {moves: 3, colours: 4, goal: "clear-all"}}
