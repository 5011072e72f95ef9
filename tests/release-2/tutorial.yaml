lvlkit: 1
levels:
  - {id: first, title: Turn a pipe, family: pipes, code: "2x2:h301"}
