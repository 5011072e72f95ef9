lvlkit-recipe: 1
title: Sand
seed: 180
generators: {sand: 1}
sections:
  # Sand that only falls: a plank catches it.
  - {name: falling, family: sand, count: 4, rules: fall, size: 16x12, slots: 5, place: 2, cups: 1,
     dry: 1, difficulty: 1-60, ramp: true}
  # Sand that slides: a plank sends it aside.
  - {name: first-heaps, family: sand, count: 4, rules: heap, size: 16x12, slots: 4, place: 1,
     cups: 1, dry: 0, difficulty: 10-80, ramp: true}
  - {name: heaps, family: sand, count: 4, rules: heap, size: 20x16, slots: 8, place: 2,
     difficulty: 10-90, ramp: true}
  - {name: water, family: sand, count: 4, rules: water, size: 20x16, slots: 8, place: 2,
     difficulty: 10-90, ramp: true}
  - {name: scatter, family: sand, count: 4, rules: scatter, size: 20x16, slots: 8, place: 2,
     difficulty: 10-90, ramp: true}
  - {name: mud, family: sand, count: 2, rules: mud, size: 20x16, slots: 8, place: 2}
  - {name: three-planks, family: sand, count: 4, rules: heap, size: 24x18, slots: 12, place: 3,
     difficulty: 30-95, ramp: true}
