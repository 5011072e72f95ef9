lvlkit-recipe: 2
title: Caves
seed: 14
generators: {cave: 2}
sections:
  # Until the cascades, each plank can be found by trying one at a time.
  # A plank sends the sand off its nearer end.
  - {name: one-plank, family: cave, count: 4, size: 19x16, slots: 3, place: 1, cups: 1, dry: 0,
     difficulty: 1-80, ramp: true}
  - {name: two-planks, family: cave, count: 6, size: 21x20, slots: 6, place: 2, cups: 1, dry: 0,
     max-technique: aim, difficulty: 10-75, ramp: true}
  # A full cup spills, and what it spills can fill the next.
  - {name: overflow, family: cave, count: 6, size: 23x26, slots: 8, place: 2, cups: 2, dry: 0,
     max-technique: aim, difficulty: 10-75, ramp: true}
  # Another way fills the cups too, but it wets a ledge.
  - {name: keep-dry, family: cave, count: 8, size: 27x32, slots: 12, place: 3, cups: 2, dry: 1,
     max-technique: aim, difficulty: 10-60, ramp: true}
  # No grain is lost, but there are only so many.
  - {name: last-grains, family: cave, count: 8, size: 27x32, slots: 12, place: 3, cups: 2, dry: 1,
     floor: true, max-technique: aim, difficulty: 10-60, ramp: true}
  - {name: cascades, family: cave, count: 8, size: 33x42, slots: 18, place: 4, cups: 3, dry: 2,
     difficulty: 10-90, ramp: true}
  - {name: deep-caves, family: cave, count: 8, size: 39x52, slots: 26, place: 5, cups: 4, dry: 2,
     difficulty: 20-95, ramp: true}
