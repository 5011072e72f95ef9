lvlkit-recipe: 2
title: Sand
seed: 180
generators: {sand: 2}
sections:
  # Until the mud, each plank is the one that helps most.
  # Sand that slides: a plank sends it aside.
  - {name: first-heaps, family: sand, count: 4, rules: heap, size: 16x12, slots: 5, place: 1,
     cups: 1, dry: 0, margin: 4, difficulty: 1-100, ramp: true}
  - {name: heaps, family: sand, count: 6, rules: heap, size: 20x16, slots: 7, place: 2, margin: 3,
     max-technique: helps-most, difficulty: 10-65, ramp: true}
  - {name: liquid, family: sand, count: 6, rules: liquid, size: 20x16, slots: 8, place: 2,
     margin: 3, max-technique: helps-most, difficulty: 10-65, ramp: true}
  - {name: scatter, family: sand, count: 4, rules: scatter, size: 20x16, slots: 8, place: 2,
     margin: 3, max-technique: helps-most, difficulty: 10-65, ramp: true}
  - {name: mud, family: sand, count: 2, rules: mud, size: 20x16, slots: 8, place: 2, margin: 3,
     difficulty: 20-55, ramp: true}
  - {name: three-planks, family: sand, count: 4, rules: heap, size: 24x18, slots: 12, place: 3,
     margin: 3, difficulty: 30-95, ramp: true}
