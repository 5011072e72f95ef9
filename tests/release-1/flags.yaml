lvlkit: 1
levels:
  - id: pipes-3-001
    family: pipes
    code: "5x5w:5838d39e25ac6bn2377511621"
    solution: "5x5w:52c2d3c785a93er86eba41384"
    difficulty: 39
    origin: {generator: 1, seed: 3, index: 1, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-002
    family: pipes
    code: "5x5w:nbe1d4714d51384546617ccca"
    solution: "5x5w:reb874782d51681543c479695"
    difficulty: 28
    origin: {generator: 1, seed: 3, index: 2, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-003
    family: pipes
    code: "5x5w:21e9257c14bd56j582c5d385d"
    solution: "5x5w:12ec1ae912ebacm54295792ad"
    difficulty: 61
    origin: {generator: 1, seed: 3, index: 3, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-004
    family: pipes
    code: "5x5w:84e5636d7na5484d87c8c1e8c"
    solution: "5x5w:82d53c6bbu55441d179292d46"
    difficulty: 43
    origin: {generator: 1, seed: 3, index: 4, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-005
    family: pipes
    code: "5x5w:29c89a5a2ea55277752bha439"
    solution: "5x5w:83916aaa87aaa87eea87h5469"
    difficulty: 23
    origin: {generator: 1, seed: 3, index: 5, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-006
    family: pipes
    code: "5x5w:d6eck83aa1436bee8237a298c"
    solution: "5x5w:bc7ci295544697dd129752c29"
    difficulty: 49
    origin: {generator: 1, seed: 3, index: 6, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
