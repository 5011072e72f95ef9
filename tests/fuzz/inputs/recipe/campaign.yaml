lvlkit-recipe: 2
seed: 1
sections:
  - name: hand
    include: [{id: a, family: pipes, code: "2x2:h301"}]
    meta: {n: "{number}"}
  - {name: day, family: pipes, count: 3, size: 4..6x5, first-date: 2028-02-28, title: "{date} {size}"}
