lvlkit: 1
levels:
  - id: pipes-3-001
    family: pipes
    code: "5x5w:5838d39e25ac6bn2377511621"
    solution: "5x5w:52c2d3c785a93er86eba41384"
    difficulty: 35
    origin: {generator: 2, seed: 3, index: 1, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-002
    family: pipes
    code: "5x5w:nbe1d4714d51384546617ccca"
    solution: "5x5w:reb874782d51681543c479695"
    difficulty: 26
    origin: {generator: 2, seed: 3, index: 2, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-003
    family: pipes
    code: "5x5w:88ce76n21557c2b73e191438a"
    solution: "5x5w:446ed3t115abc2bec78611385"
    difficulty: 44
    origin: {generator: 2, seed: 3, index: 3, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-004
    family: pipes
    code: "5x5w:117acc37dn55811c1b6155b89"
    solution: "5x5w:82d53c6bbu5544191792aad46"
    difficulty: 42
    origin: {generator: 2, seed: 3, index: 4, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-005
    family: pipes
    code: "5x5w:29c89a5a2ea55277752bha439"
    solution: "5x5w:83916aaa87aaa87eea87h5469"
    difficulty: 21
    origin: {generator: 2, seed: 3, index: 5, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
  - id: pipes-3-006
    family: pipes
    code: "5x5w:nadb6738c169b91b118358718"
    solution: "5x5w:nabec7c29193ec2e811652e81"
    difficulty: 70
    origin: {generator: 2, seed: 3, index: 6, attempt: 0, options: {size: "5x5", wrap: true, difficulty: "20-70"}}
