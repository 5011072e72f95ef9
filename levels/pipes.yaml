lvlkit: 1
title: "Pipes"
levels:
  - id: first-turn
    title: "First turn"
    world: "First turns"
    intro: "Tap a piece to turn it. Join every piece to the pump, and leave no end open."
    family: pipes
    code: "3x3:6ac3o52ac"
    solution: "3x3:6ac3o52a9"
    difficulty: 1
    origin: {generator: 2, seed: 7158277882490444, index: 1, attempt: 0, options: {size: "3x3", max-technique: "fit", par: 1, difficulty: "1-40"}}
  - id: the-rim
    title: "The rim"
    world: "First turns"
    intro: "No pipe may point at the rim, so start with the corners and the edges."
    teaches: fit
    family: pipes
    code: "3x3:4es2ca2a6"
    solution: "3x3:2es2952a9"
    difficulty: 45
    origin: {generator: 2, seed: 4001015537217426, index: 1, attempt: 0, options: {size: "3x3", teaches: "fit", par: 5}}
  - id: first-turns-001
    title: "First turns 1"
    world: "First turns"
    family: pipes
    code: "3x3:s3456d813"
    solution: "3x3:mc453d129"
    difficulty: 24
    origin: {generator: 2, seed: 7304002004673344, index: 1, attempt: 0, options: {size: "3x3", max-technique: "fit", difficulty: "1-25"}}
  - id: first-turns-002
    title: "First turns 2"
    world: "First turns"
    family: pipes
    code: "3x3:46cd7l184"
    solution: "3x3:46c7dl111"
    difficulty: 50
    origin: {generator: 2, seed: 7304002004673344, index: 2, attempt: 0, options: {size: "3x3", max-technique: "fit", difficulty: "26-50"}}
  - id: first-turns-003
    title: "First turns 3"
    world: "First turns"
    family: pipes
    code: "4x4:ja5cb744ac7434c4"
    solution: "4x4:maac7e8153e83838"
    difficulty: 73
    origin: {generator: 2, seed: 7304002004673344, index: 3, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "51-75"}}
  - id: first-turns-004
    title: "First turns 4"
    world: "First turns"
    family: pipes
    code: "4x4:13866dcc46di15dc"
    solution: "4x4:2c2c6d6913dk2ab9"
    difficulty: 80
    origin: {generator: 2, seed: 7304002004673344, index: 4, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "76-100"}}
  - id: basics-001
    title: "Basics 1"
    world: "First turns"
    family: pipes
    code: "4x4:24cc5a5a5dp49da1"
    solution: "4x4:446c555557p13ba8"
    difficulty: 20
    origin: {generator: 2, seed: 1282672710990654, index: 1, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "20-25"}}
  - id: basics-002
    title: "Basics 2"
    world: "First turns"
    family: pipes
    code: "4x4:ca34c96cje2343ac"
    solution: "4x4:6ac43c39md2c13a9"
    difficulty: 28
    origin: {generator: 2, seed: 1282672710990654, index: 2, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "26-31"}}
  - id: basics-003
    title: "Basics 3"
    world: "First turns"
    family: pipes
    code: "4x4:61123beec7c2o1e4"
    solution: "4x4:68443ebd6bc1h2b8"
    difficulty: 32
    origin: {generator: 2, seed: 1282672710990654, index: 3, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "32-37"}}
  - id: basics-004
    title: "Basics 4"
    world: "First turns"
    family: pipes
    code: "4x4:6776la25a71a8618"
    solution: "4x4:6eecl51557851381"
    difficulty: 43
    origin: {generator: 2, seed: 1282672710990654, index: 4, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "38-43"}}
  - id: basics-005
    title: "Basics 5"
    world: "First turns"
    family: pipes
    code: "4x5:8ca99r2a834b9de69491"
    solution: "4x5:46ac3r852c2d6be93838"
    difficulty: 45
    origin: {generator: 2, seed: 1282672710990654, index: 5, attempt: 0, options: {size: "4x5", max-technique: "fit", difficulty: "44-49"}}
  - id: basics-006
    title: "Basics 6"
    world: "First turns"
    family: pipes
    code: "4x5:65dcb8815c5853e235t4"
    solution: "4x5:6aec781156a853e83ar8"
    difficulty: 55
    origin: {generator: 2, seed: 1282672710990654, index: 6, attempt: 1, options: {size: "4x5", max-technique: "fit", difficulty: "50-55"}}
  - id: basics-007
    title: "Basics 7"
    world: "First turns"
    family: pipes
    code: "4x5:8ba197a4eaa358643au8"
    solution: "4x5:2ea86ba87aac52c13ar8"
    difficulty: 59
    origin: {generator: 2, seed: 1282672710990654, index: 7, attempt: 0, options: {size: "4x5", max-technique: "fit", difficulty: "56-61"}}
  - id: basics-008
    title: "Basics 8"
    world: "First turns"
    family: pipes
    code: "5x6:1c218a9ae7blebb8481527a5bce522"
    solution: "5x6:4684453abd7qeed1411547aad3ba81"
    difficulty: 67
    origin: {generator: 2, seed: 1282672710990654, index: 8, attempt: 0, options: {size: "5x6", max-technique: "fit", difficulty: "62-67"}}
  - id: basics-009
    title: "Basics 9"
    world: "First turns"
    family: pipes
    code: "5x6:422c455b915ed53596643d9391raa6"
    solution: "5x6:444685579457ba953c683e93c2raa9"
    difficulty: 71
    origin: {generator: 2, seed: 1282672710990654, index: 9, attempt: 0, options: {size: "5x6", max-technique: "fit", difficulty: "68-73"}}
  - id: basics-010
    title: "Basics 10"
    world: "First turns"
    family: pipes
    code: "5x6:9a96281b939db6a2217t6da73114b4"
    solution: "5x6:6ac6812d3c6ebc5112bt6eae9112b8"
    difficulty: 77
    origin: {generator: 2, seed: 1282672710990654, index: 10, attempt: 0, options: {size: "5x6", max-technique: "fit", difficulty: "74-80"}}
  - id: first-dead-end
    title: "First dead end"
    world: "Dead ends"
    intro: "Two ends that face each other would stay dry, and pipes never close a loop."
    teaches: dead-end
    family: pipes
    code: "4x4:cu592bc18bd24691"
    solution: "4x4:6uac17c12d782938"
    difficulty: 94
    origin: {generator: 2, seed: 2868148324879236, index: 1, attempt: 0, options: {size: "4x4", teaches: "dead-end"}}
  - id: dead-ends-001
    title: "Dead ends 1"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:6ata396b2a2eb8a9e92526588"
    solution: "5x5:6auac3c7852d7856d38513a81"
    difficulty: 89
    origin: {generator: 2, seed: 4145273473190236, index: 1, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-002
    title: "Dead ends 2"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:811b8leb71967d2125336b718"
    solution: "5x5:442e8l7eb8397e84453c3bb81"
    difficulty: 84
    origin: {generator: 2, seed: 4145273473190236, index: 2, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-003
    title: "Dead ends 3"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:ca63126eb9ce5456n18c2ba52"
    solution: "5x5:6ac6816bbc6ba853u8292baa8"
    difficulty: 84
    origin: {generator: 2, seed: 4145273473190236, index: 3, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-004
    title: "Dead ends 4"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:95dt2962396d84e79c73411c8"
    solution: "5x5:6aeu83c13c6b82d7c6e911138"
    difficulty: 86
    origin: {generator: 2, seed: 4145273473190236, index: 4, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-005
    title: "Dead ends 5"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:88c42ebe7da46eea1a1a49ei2"
    solution: "5x5:42c447ebbd516ed5451513bo1"
    difficulty: 89
    origin: {generator: 2, seed: 4145273473190236, index: 5, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-006
    title: "Dead ends 6"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:368c487ddp1b27d966c532c24"
    solution: "5x5:6c46817bbs2d2ed6969538381"
    difficulty: 87
    origin: {generator: 2, seed: 4145273473190236, index: 6, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-007
    title: "Dead ends 7"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "5x5:c9822ab7e9abdd4aaiec29844"
    solution: "5x5:6c44457bb957ee855h7c13811"
    difficulty: 93
    origin: {generator: 2, seed: 4145273473190236, index: 7, attempt: 0, options: {size: "5x5", teaches: "dead-end"}}
  - id: dead-ends-008
    title: "Dead ends 8"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:284862e7ee7c528961baa2a5a81ebepba722"
    solution: "6x6:4442c47d7eb95113c47aa855542ebdjbab81"
    difficulty: 83
    origin: {generator: 2, seed: 4145273473190236, index: 8, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-009
    title: "Dead ends 9"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:1rbaa84d67e69d841abc3a5ea28cbe954221"
    solution: "6x6:2ueaa82d3eec6b81157c6aad5116ed3a8111"
    difficulty: 77
    origin: {generator: 2, seed: 4145273473190236, index: 9, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-010
    title: "Dead ends 10"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:25ea5c4ct2423b765414b575b172cc9ad552"
    solution: "6x6:2aeaac46t4413d7954417ad57878393abaa8"
    difficulty: 80
    origin: {generator: 2, seed: 4145273473190236, index: 10, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-011
    title: "Dead ends 11"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:19ac22b937dd53dr95459d858a4c9597a142"
    solution: "6x6:46ac44796bbd56buc5156d154513c53ba811"
    difficulty: 82
    origin: {generator: 2, seed: 4145273473190236, index: 11, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-012
    title: "Dead ends 12"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:44ada9a8914ec3cebjcbede423b4e229c234"
    solution: "6x6:42aeac52c12d3c3eep6bed7816d178293838"
    difficulty: 92
    origin: {generator: 2, seed: 4145273473190236, index: 12, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-013
    title: "Dead ends 13"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "6x6:cc95a2lbda54a35d72e88d745c5778241662"
    solution: "6x6:6c6aa8l7baa853aee8782d7856ad78112938"
    difficulty: 87
    origin: {generator: 2, seed: 4145273473190236, index: 13, attempt: 0, options: {size: "6x6", teaches: "dead-end"}}
  - id: dead-ends-014
    title: "Dead ends 14"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:47a14e183592a1e42eeb6bap697128bb9e2c55ddb488ab3c8"
    solution: "7x7:2ea82e843ac454782bd797as697812bd6b86aad7e812ab938"
    difficulty: 86
    origin: {generator: 2, seed: 4145273473190236, index: 14, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: dead-ends-015
    title: "Dead ends 15"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:488483197dec334259b577b957231eb5r4441467d99aab5a8"
    solution: "7x7:44444683bd793c4453ead7d3ad2917eat444116bb93aabaa8"
    difficulty: 85
    origin: {generator: 2, seed: 4145273473190236, index: 15, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: dead-ends-016
    title: "Dead ends 16"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:44a7dd4694t2411787e2aaedddedb95815158797b93214628"
    solution: "7x7:42aeee83c2t1144787e8557ed7ed795115152d6ebc3811381"
    difficulty: 80
    origin: {generator: 2, seed: 4145273473190236, index: 16, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: dead-ends-017
    title: "Dead ends 17"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:87aaaa23d5aa52d346a5c4rb5c829ed37a958cc782318db52"
    solution: "7x7:2eaaaa86baaaa87c46aac1nd56816d797ac513c781382bba8"
    difficulty: 80
    origin: {generator: 2, seed: 4145273473190236, index: 17, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: dead-ends-018
    title: "Dead ends 18"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:4424ca4acbdb9858da858739d87a2n27bd567571bd9a444c2"
    solution: "7x7:44446a853d7d6852d51547c3d2d51n87ed56bad17d3a81291"
    difficulty: 80
    origin: {generator: 2, seed: 4145273473190236, index: 18, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: dead-ends-019
    title: "Dead ends 19"
    world: "Dead ends"
    teaches: dead-end
    family: pipes
    code: "7x7:9r775a8254ba183c4b6c7d5bc76524e5b14ce785698824d61"
    solution: "7x7:6ueeaa81517a84692bc6d7aec79512d57816ed156c1112b91"
    difficulty: 82
    origin: {generator: 2, seed: 4145273473190236, index: 19, attempt: 0, options: {size: "7x7", teaches: "dead-end"}}
  - id: first-lock
    title: "First lock"
    world: "Rust"
    intro: "A locked piece cannot turn. It already faces the right way, so build on it."
    teaches: locks
    family: pipes
    code: "4x4:6ae81cdk67e94498;l6"
    solution: "4x4:6ae816dk6d791138;l6"
    difficulty: 80
    origin: {generator: 2, seed: 5474682012673450, index: 1, attempt: 1, options: {size: "4x4", locked: 1, max-technique: "fit", teaches: "locks"}}
  - id: locks-001
    title: "Locks 1"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "5x5:16861a54ecm7b8596ec5266cc;l6,7"
    solution: "5x5:468685547cjbd156c7c513939;l6,7"
    difficulty: 30
    origin: {generator: 2, seed: 4187010518313884, index: 1, attempt: 0, options: {size: "5x5", locked: 2, max-technique: "dead-end", teaches: "locks", difficulty: "30-31"}}
  - id: locks-002
    title: "Locks 2"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "5x5:19ae2cb9796nd114a3d21b191;l12,13"
    solution: "5x5:46ae83bc7c6ud11153e82b838;l12,13"
    difficulty: 31
    origin: {generator: 2, seed: 4187010518313884, index: 2, attempt: 4, options: {size: "5x5", locked: 2, max-technique: "dead-end", teaches: "locks", difficulty: "30-36"}}
  - id: locks-003
    title: "Locks 3"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "5x5:355a6a4886bb724526re9aa91;l11,23"
    solution: "5x5:6aaac544297bd44529nd3aa91;l11,23"
    difficulty: 37
    origin: {generator: 2, seed: 4187010518313884, index: 3, attempt: 1, options: {size: "5x5", locked: 2, max-technique: "dead-end", teaches: "locks", difficulty: "35-37"}}
  - id: locks-004
    title: "Locks 4"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "5x5:88269aa395bd18a52735m57a6;l8,11"
    solution: "5x5:4446c553957d44551795jaba9;l8,11"
    difficulty: 38
    origin: {generator: 2, seed: 4187010518313884, index: 4, attempt: 0, options: {size: "5x5", locked: 2, max-technique: "dead-end", teaches: "locks", difficulty: "38-39"}}
  - id: locks-005
    title: "Locks 5"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "6x5:6s3cc1a337e49c1e331767e42538c4;l0,13,22"
    solution: "6x5:6s6c685397d43c2d392bc7e82a9138;l0,13,22"
    difficulty: 40
    origin: {generator: 2, seed: 4187010518313884, index: 5, attempt: 3, options: {size: "6x5", locked: 3, max-technique: "dead-end", teaches: "locks", difficulty: "39-43"}}
  - id: locks-006
    title: "Locks 6"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "6x5:9aaab15888e273q691dede2a412b53;l15,19,27"
    solution: "6x5:6aaae85442b879l6c47ebd15112ba9;l15,19,27"
    difficulty: 46
    origin: {generator: 2, seed: 4187010518313884, index: 6, attempt: 2, options: {size: "6x5", locked: 3, max-technique: "dead-end", teaches: "locks", difficulty: "42-46"}}
  - id: locks-007
    title: "Locks 7"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "6x5:384c21b5e785l19eee59d855657118;l1,15,16"
    solution: "6x5:6846847abb85l46eed53d1553ab811;l1,15,16"
    difficulty: 46
    origin: {generator: 2, seed: 4187010518313884, index: 7, attempt: 1, options: {size: "6x5", locked: 3, max-technique: "dead-end", teaches: "locks", difficulty: "46-47"}}
  - id: locks-008
    title: "Locks 8"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "6x5:9c46bc5151a17abc74aicfb3334314;l7,14,24"
    solution: "6x5:6c46ec5151517abc785k6fbc391381;l7,14,24"
    difficulty: 49
    origin: {generator: 2, seed: 4187010518313884, index: 8, attempt: 0, options: {size: "6x5", locked: 3, max-technique: "dead-end", teaches: "locks", difficulty: "48-50"}}
  - id: locks-009
    title: "Locks 9"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "7x6:4889558779788s1acdc452b7c1cb871553c1d5bbb8;l7,22,31,41"
    solution: "7x6:4446aa87d3d42s156b9452bbc43d2e855692babbb8;l7,22,31,41"
    difficulty: 52
    origin: {generator: 2, seed: 4187010518313884, index: 9, attempt: 0, options: {size: "7x6", locked: 4, max-technique: "dead-end", teaches: "locks", difficulty: "51-53"}}
  - id: locks-010
    title: "Locks 10"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "7x6:48462429ddc6d629e4cb43eh75e7851e16d6b7e412;l0,3,23,36"
    solution: "7x6:44468443bd3c7946d43d43dh7abd454786d3bbb811;l0,3,23,36"
    difficulty: 55
    origin: {generator: 2, seed: 4187010518313884, index: 10, attempt: 0, options: {size: "7x6", locked: 4, max-technique: "dead-end", teaches: "locks", difficulty: "54-55"}}
  - id: locks-011
    title: "Locks 11"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "7x6:4829184a77dd9aa54bc9dce2l17827ceeb41939952;l2,6,32,38"
    solution: "7x6:442c44457ed795551796d3b8l2d12ec7eb829393a8;l2,6,32,38"
    difficulty: 57
    origin: {generator: 2, seed: 4187010518313884, index: 11, attempt: 0, options: {size: "7x6", locked: 4, max-technique: "dead-end", teaches: "locks", difficulty: "56-58"}}
  - id: locks-012
    title: "Locks 12"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "7x6:95eadb854764bcc7216d8sc488a4bd9b37b1c5c244;l6,8,13,19"
    solution: "7x6:6aeaee8547c17c3d116d1m9441547e97c7d13a9111;l6,8,13,19"
    difficulty: 61
    origin: {generator: 2, seed: 4187010518313884, index: 12, attempt: 0, options: {size: "7x6", locked: 4, max-technique: "dead-end", teaches: "locks", difficulty: "59-61"}}
  - id: locks-013
    title: "Locks 13"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "8x7:c5222c41a2abe9b9d489bad8542d6ae86b7b343c2qd47aac45baeaa1;l4,5,10,31,33"
    solution: "8x7:6a842c4452abe979782c7ab8542d3ae83bed683c2qd17aa92ababaa8;l4,5,10,31,33"
    difficulty: 62
    origin: {generator: 2, seed: 4187010518313884, index: 13, attempt: 0, options: {size: "8x7", locked: 5, max-technique: "dead-end", teaches: "locks", difficulty: "62-63"}}
  - id: locks-014
    title: "Locks 14"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "8x7:6ea14c2459aab7b9527adeeo49e8529d3758e48ebae1528cc2316d52;l2,4,15,17,44"
    solution: "8x7:6ea8468453aabbe952eaeedk16b8513d6ba8782d7ae8542938383ba8;l2,4,15,17,44"
    difficulty: 66
    origin: {generator: 2, seed: 4187010518313884, index: 14, attempt: 0, options: {size: "8x7", locked: 5, max-technique: "dead-end", teaches: "locks", difficulty: "64-66"}}
  - id: locks-015
    title: "Locks 15"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "8x7:4a3294c4866ab83e2777dea7cc83be3417297k912b35dc681ad616d8;l14,16,22,32,46"
    solution: "8x7:2ac2c2c42c3ad43d2beebbad6c13eec11786dh382bc57c682ab913b8;l14,16,22,32,46"
    difficulty: 69
    origin: {generator: 2, seed: 4187010518313884, index: 15, attempt: 0, options: {size: "8x7", locked: 5, max-technique: "dead-end", teaches: "locks", difficulty: "67-69"}}
  - id: locks-016
    title: "Locks 16"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "8x7:25cc573265ee313d58e7b4p382d41b9445c9dbd7c21d22859aa34ea9;l2,8,20,26,55"
    solution: "8x7:2ac6aec46abbc13d52eeb8m912d12e942a96ebed682d14153aa92ba9;l2,8,20,26,55"
    difficulty: 71
    origin: {generator: 2, seed: 4187010518313884, index: 16, attempt: 0, options: {size: "8x7", locked: 5, max-technique: "dead-end", teaches: "locks", difficulty: "70-71"}}
  - id: locks-017
    title: "Locks 17"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "9x8:341ba55e452d9268b47a767ed121661197ad4e68bd56488b2e2834693n75eac2b5bdaa21;l10,12,24,25,52,66"
    solution: "9x8:682eaaae852e92c4787ad6ebd14169116bad2bc2ebac142d4784383c3t7abac2babbaa81;l10,12,24,25,52,66"
    difficulty: 73
    origin: {generator: 2, seed: 4187010518313884, index: 17, attempt: 0, options: {size: "9x8", locked: 6, max-technique: "dead-end", teaches: "locks", difficulty: "72-74"}}
  - id: locks-018
    title: "Locks 18"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "9x8:8865aa394d77ac9ed68db156e622r76328c99eeeb5389525a93be651973541a82a988856;l5,11,27,28,45,61"
    solution: "9x8:446aaac687d7ac6bbc17b853ec12rec3813c6ed7eac2951553c7ec5297c511512a9112a9;l5,11,27,28,45,61"
    difficulty: 75
    origin: {generator: 2, seed: 4187010518313884, index: 18, attempt: 0, options: {size: "9x8", locked: 6, max-technique: "dead-end", teaches: "locks", difficulty: "75-77"}}
  - id: locks-019
    title: "Locks 19"
    world: "Rust"
    teaches: locks
    family: pipes
    code: "9x8:c8619a133a2eeb199577321eb12n7ba96ae3521cbab35bd84915298d7dc45164c428edac;l13,16,24,38,40,51"
    solution: "9x8:68686a86c547eb86957b912eb81neeac3aec5116bae957e816852917ee9452c29112bba9;l13,16,24,38,40,51"
    difficulty: 80
    origin: {generator: 2, seed: 4187010518313884, index: 19, attempt: 1, options: {size: "9x8", locked: 6, max-technique: "dead-end", teaches: "locks", difficulty: "78-80"}}
  - id: first-wall
    title: "First wall"
    world: "The walled garden"
    intro: "Water cannot cross a wall. Treat it as you treat the rim."
    teaches: walls
    family: pipes
    code: "4x4:656852bded18h651;w11"
    solution: "4x4:6ac452bd7e81h3a8;w11"
    difficulty: 19
    origin: {generator: 2, seed: 5981340592260079, index: 1, attempt: 0, options: {size: "4x4", walls: 1, max-technique: "fit", teaches: "walls"}}
  - id: walls-001
    title: "Walls 1"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "5x5:8c6841ve4a9b199a2bc1c5da9;w2,22,33"
    solution: "5x5:2c6842vb856d469517943aba9;w2,22,33"
    difficulty: 41
    origin: {generator: 2, seed: 7420040139677008, index: 1, attempt: 1, options: {size: "5x5", walls: 3, max-technique: "dead-end", teaches: "walls", difficulty: "40-41"}}
  - id: walls-002
    title: "Walls 2"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "5x5:21a38a82d65n7b3ded3521341;w19,24,37"
    solution: "5x5:42ac4544795nd7c7d79511381;w19,24,37"
    difficulty: 43
    origin: {generator: 2, seed: 7420040139677008, index: 2, attempt: 0, options: {size: "5x5", walls: 3, max-technique: "dead-end", teaches: "walls", difficulty: "42-44"}}
  - id: walls-003
    title: "Walls 3"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "5x5:23c82m7e4a76c9559eb6c1134;w14,25,39"
    solution: "5x5:2c684mbd457c39553ee938138;w14,25,39"
    difficulty: 47
    origin: {generator: 2, seed: 7420040139677008, index: 3, attempt: 0, options: {size: "5x5", walls: 3, max-technique: "dead-end", teaches: "walls", difficulty: "45-47"}}
  - id: walls-004
    title: "Walls 4"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "5x5:41648bt7ec5ce24d6da314654;w12,23,39"
    solution: "5x5:446847t7e953d147c7a9113a8;w12,23,39"
    difficulty: 48
    origin: {generator: 2, seed: 7420040139677008, index: 4, attempt: 0, options: {size: "5x5", walls: 3, max-technique: "dead-end", teaches: "walls", difficulty: "48-49"}}
  - id: walls-005
    title: "Walls 5"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "6x6:3592d851r97153cde4cb1ca61f425b1925a3;w15,35,37,38"
    solution: "6x6:6ac2e852rc7856c7b83d13ac2f82ad292aa9;w15,35,37,38"
    difficulty: 50
    origin: {generator: 2, seed: 7420040139677008, index: 5, attempt: 0, options: {size: "6x6", walls: 4, max-technique: "dead-end", teaches: "walls", difficulty: "50-52"}}
  - id: walls-006
    title: "Walls 6"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "6x6:1b8c59kfd7682758798bcd146c47326523e8;w1,9,31,59"
    solution: "6x6:2e86acifebc12d52bc2d3e81692d683a83b8;w1,9,31,59"
    difficulty: 53
    origin: {generator: 2, seed: 7420040139677008, index: 6, attempt: 0, options: {size: "6x6", walls: 4, max-technique: "dead-end", teaches: "walls", difficulty: "53-55"}}
  - id: walls-007
    title: "Walls 7"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "6x6:4c4493ee6ec511d98a67r7d6258ed1131c64;w6,27,28,59"
    solution: "6x6:46846c7bc79512d3856eree9152d78292938;w6,27,28,59"
    difficulty: 56
    origin: {generator: 2, seed: 7420040139677008, index: 7, attempt: 0, options: {size: "6x6", walls: 4, max-technique: "dead-end", teaches: "walls", difficulty: "56-57"}}
  - id: walls-008
    title: "Walls 8"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "6x6:85629424bc5ac75rd76e4a15847d778a64c4;w3,20,49,50,51"
    solution: "6x6:2ac2c442bc553eat7d6d4515117bed2a9291;w3,20,49,50,51"
    difficulty: 58
    origin: {generator: 2, seed: 7420040139677008, index: 8, attempt: 1, options: {size: "6x6", walls: 5, max-technique: "dead-end", teaches: "walls", difficulty: "58-60"}}
  - id: walls-009
    title: "Walls 9"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "7x7:9365538a222277e89b715548873aa77edeaaa215a53da283m;w10,22,36,56,77"
    solution: "7x7:6c6aac4511447d786bd155412bc557eeed555115553ba813p;w10,22,36,56,77"
    difficulty: 63
    origin: {generator: 2, seed: 7420040139677008, index: 9, attempt: 0, options: {size: "7x7", walls: 5, max-technique: "dead-end", teaches: "walls", difficulty: "61-63"}}
  - id: walls-010
    title: "Walls 10"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "7x7:82c8232a9ec6bs3787d682b5ca73eb3ed95524a2db324e124;w0,10,19,30,86"
    solution: "7x7:42c42c456b96bp3d2ed6847a957c7d6eb9551152ed382b811;w0,10,19,30,86"
    difficulty: 65
    origin: {generator: 2, seed: 7420040139677008, index: 10, attempt: 0, options: {size: "7x7", walls: 5, max-technique: "dead-end", teaches: "walls", difficulty: "64-65"}}
  - id: walls-011
    title: "Walls 11"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "7x7:222c4187r777eb5c73a4b7b4aa6328ce2b9137b88ac32ca14;w8,25,33,36,48,74"
    solution: "7x7:44468447t7bebd53bc52d7e85569116d17c46d78153913a81;w8,25,33,36,48,74"
    difficulty: 66
    origin: {generator: 2, seed: 7420040139677008, index: 11, attempt: 0, options: {size: "7x7", walls: 6, max-technique: "dead-end", teaches: "walls", difficulty: "66-68"}}
  - id: walls-012
    title: "Walls 12"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "7x7:282238457b7dccaec8a66db197955d81cr656aee76445c218;w10,22,39,56,62,67"
    solution: "7x7:444468457bbd6957c453c7d13bc557846r953ad7ec12a9111;w10,22,39,56,62,67"
    difficulty: 71
    origin: {generator: 2, seed: 7420040139677008, index: 12, attempt: 0, options: {size: "7x7", walls: 6, max-technique: "dead-end", teaches: "walls", difficulty: "69-71"}}
  - id: walls-013
    title: "Walls 13"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "8x8:11e514689bb2c8d749c2e125a8dadb537d326944677349eb6ma9e86328d36ad4;w8,17,42,91,98,99"
    solution: "8x8:42ea82c43eb8687d43c2d415547abba97b946c443ee913bd6p56e86912b93ab8;w8,17,42,91,98,99"
    difficulty: 72
    origin: {generator: 2, seed: 7420040139677008, index: 13, attempt: 0, options: {size: "8x8", walls: 6, max-technique: "dead-end", teaches: "walls", difficulty: "72-73"}}
  - id: walls-014
    title: "Walls 14"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "8x8:491ebc281b141ee5eb43249e962bc29c159d7d62de7c2b56aced8t58448ca7a2;w1,42,83,85,95,96,102"
    solution: "8x8:2c2eec44478117d57b86813d3c2d6869456bbe947bbc2ba956ed2ua81113aba8;w1,42,83,85,95,96,102"
    difficulty: 75
    origin: {generator: 2, seed: 7420040139677008, index: 14, attempt: 0, options: {size: "8x8", walls: 7, max-technique: "dead-end", teaches: "walls", difficulty: "74-76"}}
  - id: walls-015
    title: "Walls 15"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "8x8:975aaa985e2138v783427ac516cebccb3ee28b4543ee154d4d4cac9d4ba42532;w12,20,32,67,68,77,98"
    solution: "8x8:6eaaaac45782c2vd13847a952c6bbc6d6bd42d1516d7852d2d13a96d2ba82a91;w12,20,32,67,68,77,98"
    difficulty: 77
    origin: {generator: 2, seed: 7420040139677008, index: 15, attempt: 0, options: {size: "8x8", walls: 7, max-technique: "dead-end", teaches: "walls", difficulty: "77-79"}}
  - id: walls-016
    title: "Walls 16"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "8x8:145a6853ce1me7531d8d4da31ede34ad9ee8e92a47e4ab3a6db48d1a22125986;w20,25,31,34,37,49,76"
    solution: "8x8:42aac2ac3e8mbea92d2d2bac2bebc2ad6eb87c4517e857956d7817851112a929;w20,25,31,34,37,49,76"
    difficulty: 80
    origin: {generator: 2, seed: 7420040139677008, index: 16, attempt: 0, options: {size: "8x8", walls: 7, max-technique: "dead-end", teaches: "walls", difficulty: "80-81"}}
  - id: walls-017
    title: "Walls 17"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "9x9:4ec35bq563cd38e2765826ac8e3a67d9b71514755811a21ed634aacb399527e1dc88a1d98d945b5d2;w1,27,48,54,68,72,115,135"
    solution: "9x9:2ec6aeqac69792d2e95416a947c53ed6ed1512d55114542d7968553e93c52bd2d68152e92b92abab8;w1,27,48,54,68,72,115,135"
    difficulty: 82
    origin: {generator: 2, seed: 7420040139677008, index: 17, attempt: 0, options: {size: "9x9", walls: 8, max-technique: "dead-end", teaches: "walls", difficulty: "82-84"}}
  - id: walls-018
    title: "Walls 18"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "9x9:138le82c4cd5be82b69999bbb741bd6928b46d2c5bb72ace283d78417a68a7697622ee5595a929488;w26,42,48,53,67,74,76,131"
    solution: "9x9:2c2qe82c46baed44793c697bd782d7c381786d13aeeb853e8297e8147ac457c6b9417d553aa929111;w26,42,48,53,67,74,76,131"
    difficulty: 86
    origin: {generator: 2, seed: 7420040139677008, index: 18, attempt: 0, options: {size: "9x9", walls: 8, max-technique: "dead-end", teaches: "walls", difficulty: "85-87"}}
  - id: walls-019
    title: "Walls 19"
    world: "The walled garden"
    teaches: walls
    family: pipes
    code: "9x9:c22ed21d15153d83b96c837194a27e6cb39381965dem4e8548761aa4b497dd7a2edb988595e63a499;w3,10,23,61,87,99,114,150"
    solution: "9x9:682ee82e852a9786bc3c46d43852bb93bc6942c6aebp478512bc4552d46ebbd52d7d38453ab93a839;w3,10,23,61,87,99,114,150"
    difficulty: 88
    origin: {generator: 2, seed: 7420040139677008, index: 19, attempt: 0, options: {size: "9x9", walls: 8, max-technique: "dead-end", teaches: "walls", difficulty: "88-90"}}
  - id: two-pumps
    title: "Two pumps"
    world: "The pump house"
    intro: "Every piece needs water, and any pump will do."
    family: pipes
    code: "5x5:47c8225537799c5i3893oda54"
    solution: "5x5:2ec444553d793c5h6839ibaa8"
    difficulty: 21
    origin: {generator: 2, seed: 5732358450047591, index: 1, attempt: 0, options: {size: "5x5", pumps: 2, max-technique: "fit", difficulty: "1-40"}}
  - id: pumps-001
    title: "Pumps 1"
    world: "The pump house"
    family: pipes
    code: "6x6:85eab14h7691c92el2a656999ea35a294d91"
    solution: "6x6:2aeae82o7c386c17q853a96c3eac55292b91"
    difficulty: 40
    origin: {generator: 2, seed: 3560384680022757, index: 1, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "40-41"}}
  - id: pumps-002
    title: "Pumps 2"
    world: "The pump house"
    family: pipes
    code: "6x6:2a384828uc7adeb1755182d7586add2991m2"
    solution: "6x6:2ac44442t3d57ed2d55112bd546aed1392p1"
    difficulty: 42
    origin: {generator: 2, seed: 3560384680022757, index: 2, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "42-43"}}
  - id: pumps-003
    title: "Pumps 3"
    world: "The pump house"
    family: pipes
    code: "6x6:866a288ebce9972a821ceu95rcc2b7495482"
    solution: "6x6:2c6a8447d6e93d151443erc5nc387d13a811"
    difficulty: 44
    origin: {generator: 2, seed: 3560384680022757, index: 3, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "44-45"}}
  - id: pumps-004
    title: "Pumps 4"
    world: "The pump house"
    family: pipes
    code: "6x6:198o3826adb8bb57554a136d9787p5228399"
    solution: "6x6:2c2o6843aed47ead5515293d6d2es5112939"
    difficulty: 46
    origin: {generator: 2, seed: 3560384680022757, index: 4, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "46-47"}}
  - id: pumps-005
    title: "Pumps 5"
    world: "The pump house"
    family: pipes
    code: "7x7:1b895842da96a36e4a7121521a767795ae9er1aec2832s7a1"
    solution: "7x7:2e86a8447a96a93d2ad4445445797b9557c7u85791138jba8"
    difficulty: 48
    origin: {generator: 2, seed: 3560384680022757, index: 5, attempt: 0, options: {size: "7x7", pumps: 2, max-technique: "dead-end", difficulty: "48-49"}}
  - id: pumps-006
    title: "Pumps 6"
    world: "The pump house"
    family: pipes
    code: "7x7:42ee588cb6baa93786a58o7b32414e8e5d793pd4921239ae8"
    solution: "7x7:42eea843e97aa96d43aa8h7d68442d17abd69md2c11293ab8"
    difficulty: 51
    origin: {generator: 2, seed: 3560384680022757, index: 6, attempt: 0, options: {size: "7x7", pumps: 2, max-technique: "dead-end", difficulty: "50-51"}}
  - id: pumps-007
    title: "Pumps 7"
    world: "The pump house"
    family: pipes
    code: "7x7:1bbada38ct3d88cp85ea825239a13e7755ca2da3d68232131"
    solution: "7x7:2eeaeac29nc7816s157a815293a86beeaac52d56e91291138"
    difficulty: 54
    origin: {generator: 2, seed: 3560384680022757, index: 7, attempt: 0, options: {size: "7x7", pumps: 2, max-technique: "dead-end", difficulty: "52-54"}}
  - id: pumps-008
    title: "Pumps 8"
    world: "The pump house"
    family: pipes
    code: "8x8:296tb5a21eda9a5c432882871d4679114a7de571qdu9d2662792a95949c16d21"
    solution: "8x8:2c6ueaa82bd53aac2c11442d2d46b941457bead4l7rc783917c156ac29383b81"
    difficulty: 56
    origin: {generator: 2, seed: 3560384680022757, index: 8, attempt: 0, options: {size: "8x8", pumps: 3, max-technique: "dead-end", difficulty: "55-56"}}
  - id: pumps-009
    title: "Pumps 9"
    world: "The pump house"
    family: pipes
    code: "8x8:95575582849r5a53127djc28332d5cb99ba63732a4u28b6988b9298815ade556"
    solution: "8x8:6aaeaa8412cnaaa942bdmc443c2d53b96ba93ec452u82d3912bc43842aabbaa9"
    difficulty: 57
    origin: {generator: 2, seed: 3560384680022757, index: 9, attempt: 0, options: {size: "8x8", pumps: 3, max-technique: "dead-end", difficulty: "57-58"}}
  - id: pumps-010
    title: "Pumps 10"
    world: "The pump house"
    family: pipes
    code: "8x8:2438a538665j82a51da7ced34b919c3c6bbeabb4162e41384a1dbb2437bj814p"
    solution: "8x8:42c2aac43c5m84552d57c7b94791396c3beeaed12c1781384547ee843bbp112p"
    difficulty: 59
    origin: {generator: 2, seed: 3560384680022757, index: 10, attempt: 0, options: {size: "8x8", pumps: 3, max-technique: "dead-end", difficulty: "59-60"}}
  - id: pumps-011
    title: "Pumps 11"
    world: "The pump house"
    family: pipes
    code: "9x9:86236481949ade19b9515ccd27c757b358qe2191b72154a328d9364897ds6c8b343e1d3b9575c468p"
    solution: "9x9:2c2c6842c43abd43e952ac3d2bc7aebc52qd1292bd4452ac447939443d7p6c47943d2d3d3aba9292p"
    difficulty: 61
    origin: {generator: 2, seed: 3560384680022757, index: 11, attempt: 0, options: {size: "9x9", pumps: 3, max-technique: "dead-end", difficulty: "61-62"}}
  - id: pumps-012
    title: "Pumps 12"
    world: "The pump house"
    family: pipes
    code: "9x9:8182a7b56de998hb2aa64932a4a5c5l679555447aecb9ee43311d8ba916d779e4d22bb2a6kc42c416"
    solution: "9x9:4442aeeac7b968h7855683c454553aq97955542eabc797b83c41787ac297ebc78782d7853o3829129"
    difficulty: 63
    origin: {generator: 2, seed: 3560384680022757, index: 12, attempt: 0, options: {size: "9x9", pumps: 3, max-technique: "dead-end", difficulty: "63-64"}}
  - id: pumps-013
    title: "Pumps 13"
    world: "The pump house"
    family: pipes
    code: "9x9:1m88b46522bc2d6bd9h678du188d3925dba47533b6d11631878bd76d58a2aa1ba96de394c2141ca58"
    solution: "9x9:2s42e86a82b92d6beck6e87t411793857ba87ac6d3e843c11787ed6ba8545517ac6d7938381113aa8"
    difficulty: 66
    origin: {generator: 2, seed: 3560384680022757, index: 13, attempt: 0, options: {size: "9x9", pumps: 3, max-technique: "dead-end", difficulty: "65-67"}}
  - id: pumps-014
    title: "Pumps 14"
    world: "The pump house"
    family: pipes
    code: "10x10:8a5j951c544d7dec67722b7a85415o4558892be6e6dd482ae383d8a77ena1b7c1ac5211942292d5395a9jec7c1c84d9c3261"
    solution: "10x10:2aas6a86a82eebbc6be82d7a85145k4554292bb9797b842aec16d2abeet52d7c2a951129112c2bac6aacmd6ec1382b939138"
    difficulty: 68
    origin: {generator: 2, seed: 3560384680022757, index: 14, attempt: 0, options: {size: "10x10", pumps: 4, max-technique: "dead-end", difficulty: "68-69"}}
  - id: pumps-015
    title: "Pumps 15"
    world: "The pump house"
    family: pipes
    code: "10x10:44685aard8b2d7714a319d687e33a49d84a9e422c6c3b91ceac3788b6599e9518caa6s28bj9bbj51cad4eb78dc44e8849144"
    solution: "10x10:42c2aaaue8787ee845383e917e93a86b8453e8443c697c16d5697817c5397c5429556s117p6ebp516ad2d7e87c12b8113811"
    difficulty: 71
    origin: {generator: 2, seed: 3560384680022757, index: 15, attempt: 0, options: {size: "10x10", pumps: 4, max-technique: "dead-end", difficulty: "70-71"}}
  - id: pumps-016
    title: "Pumps 16"
    world: "The pump house"
    family: pipes
    code: "10x10:2dac9289142d21785e8a2bbb91b6ab853756357t29be1l4918cc424c4a61a869b57db675e481qci6dc7b37c3538129c1caa6"
    solution: "10x10:2eac6846842d417857852bbe92d3ad2ac7ac3aet2c7b8l2c11691429456852c3eabbbc7ad412qci97c7d6ec3ac1113913aa9"
    difficulty: 73
    origin: {generator: 2, seed: 3560384680022757, index: 16, attempt: 0, options: {size: "10x10", pumps: 4, max-technique: "dead-end", difficulty: "72-73"}}
  - id: pumps-017
    title: "Pumps 17"
    world: "The pump house"
    family: pipes
    code: "11x11:1132653976467b4d44849eibe49e924c5ca76367b7ec48aee8627t937ca2457e65e3486647a83acc6da9c3c8a2mb18833eeb72e811a8a4828947uc2b4"
    solution: "11x11:44686ac6ec43d78781113dibb83ec42c56aec697beb91457d292buc6b9512aee957c416c2d5295396d5693c454md1116c7d7d17844515111292br92b8"
    difficulty: 75
    origin: {generator: 2, seed: 3560384680022757, index: 17, attempt: 0, options: {size: "11x11", pumps: 4, max-technique: "dead-end", difficulty: "74-75"}}
  - id: pumps-018
    title: "Pumps 18"
    world: "The pump house"
    family: pipes
    code: "11x11:15b5442a66c12dc4585d95331ea52e82b8t8je9152c33d44c373n762142e73253ce77c83d92b35cea127928842a59qd2ea93cddddb5a4413d1486dd72"
    solution: "11x11:2aea842ac6c42bc452ab953c2d552e82d4n8jb9454693b82c6b9nbc4442bd685697bd683bc17c56d542e941111553qd47ac6c7beed554113b8113bbb8"
    difficulty: 77
    origin: {generator: 2, seed: 3560384680022757, index: 18, attempt: 0, options: {size: "11x11", pumps: 4, max-technique: "dead-end", difficulty: "76-77"}}
  - id: pumps-019
    title: "Pumps 19"
    world: "The pump house"
    family: pipes
    code: "11x11:67a12a5ee595611ac1e8859bb21331cdq6ua6rcaced742a52dq48429ab584bbae822c2eede839c848725a977ca71c4ea4856eea557722b2342a539524"
    solution: "11x11:6ea82aaeeac5382ac2d1453ee843c16dl6t56rc56d7d11552dl11116ad5417eae812917ed783c6842d1556ed3ad292d51156ebaaad782d1382aa93a81"
    difficulty: 78
    origin: {generator: 2, seed: 3560384680022757, index: 19, attempt: 0, options: {size: "11x11", pumps: 4, max-technique: "dead-end", difficulty: "78-80"}}
  - id: first-look-ahead
    title: "First look-ahead"
    world: "Second thoughts"
    intro: "When nothing is certain, suppose that a piece faces one way, and see what goes wrong."
    teaches: look-ahead
    family: pipes
    code: "5x5:38164lcbe8cb3e688e62caba1"
    solution: "5x5:68468l6bd43bc7942d383aba8"
    difficulty: 100
    origin: {generator: 2, seed: 8007641733700478, index: 1, attempt: 0, options: {size: "5x5", teaches: "look-ahead"}}
  - id: looking-ahead-001
    title: "Looking ahead 1"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "6x6:2ae22c9ae98a12a7b347n5586b67ec162c38"
    solution: "6x6:2ae82c6ad6851457e947t5543d3d79292938"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 1, attempt: 0, options: {size: "6x6", teaches: "look-ahead"}}
  - id: looking-ahead-002
    title: "Looking ahead 2"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "6x6:4989829bcd76l9bcb2d7343615296d831791"
    solution: "6x6:2c46846b97e9l6e9787d383c152c6d292b91"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 2, attempt: 0, options: {size: "6x6", teaches: "look-ahead"}}
  - id: looking-ahead-003
    title: "Looking ahead 3"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "6x6:8391c937jd724ed6b63ea9d2a458c3187544"
    solution: "6x6:2c686c6djed117e97c6d56d151513c12ba81"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 3, attempt: 0, options: {size: "6x6", teaches: "look-ahead"}}
  - id: looking-ahead-004
    title: "Looking ahead 4"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "6x6:86ae52bu3db85c94a4a3ec9c529da9658648"
    solution: "6x6:46aea87rc7e856915453ec395297ac3a8381"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 4, attempt: 0, options: {size: "6x6", teaches: "look-ahead"}}
  - id: looking-ahead-005
    title: "Looking ahead 5"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "6x6:642911a8abedddc44aa4b5a9edemc282c6c9"
    solution: "6x6:6846845457ed7b911552eaa97edmc4113939"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 5, attempt: 0, options: {size: "6x6", teaches: "look-ahead"}}
  - id: looking-ahead-006
    title: "Looking ahead 6"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "7x7:c2jbe727e92433558162647eada64eae584ce3eba126383a1"
    solution: "7x7:68meee87e9113c5542c2917babac47aea813d6bea829383a8"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 6, attempt: 0, options: {size: "7x7", teaches: "look-ahead"}}
  - id: looking-ahead-007
    title: "Looking ahead 7"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "7x7:8m49aa23dee424a69cabaa4a98debad5db258667bcc541922"
    solution: "7x7:2s46aa86d7b8445396ad552a947d7aeabd15296ebc3a81381"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 7, attempt: 0, options: {size: "7x7", teaches: "look-ahead"}}
  - id: looking-ahead-008
    title: "Looking ahead 8"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "7x7:89je54467665ad146415725db5ec6d3d2ec83e64752ab48c2"
    solution: "7x7:2cmea846b93aad12c42ad2ad7ae96e9787c13e92d52ab8291"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 8, attempt: 0, options: {size: "7x7", teaches: "look-ahead"}}
  - id: looking-ahead-009
    title: "Looking ahead 9"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "7x7:6aaeaa841c934187bcede4fnbe1a6ba2812a256a73919ba11"
    solution: "7x7:6aaeaa814696842d7c7ed2ft7d156d511415156abc383ba81"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 9, attempt: 1, options: {size: "7x7", teaches: "look-ahead"}}
  - id: looking-ahead-010
    title: "Looking ahead 10"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "7x7:2ctae51c791ba6273378247e6e768d9c88a934ea1a84eba48"
    solution: "7x7:46uaea83d387ac2bc6b812ed3eec2d3c1156947a8512bba81"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 10, attempt: 0, options: {size: "7x7", teaches: "look-ahead"}}
  - id: looking-ahead-011
    title: "Looking ahead 11"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "8x8:8349a2413dnbe5e54ae9313629b96248beb7726e5a45dbab1e31b2671c686422"
    solution: "8x8:4686a8443bubead52abc383946e968447d7ed43d55157bad17c1786d29383811"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 11, attempt: 0, options: {size: "8x8", teaches: "look-ahead"}}
  - id: looking-ahead-012
    title: "Looking ahead 12"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "8x8:15dda4132acdb94b8613atee475aca153d87ad4c838b3e729cc3b9b649c19488"
    solution: "8x8:2aeea82c2a97ec2d2c295ned47aa95153d2ead29292d6be86c697c7c13929111"
    difficulty: 98
    origin: {generator: 2, seed: 472463542501702, index: 12, attempt: 0, options: {size: "8x8", teaches: "look-ahead"}}
  - id: looking-ahead-013
    title: "Looking ahead 13"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "8x8:4c19c6849d9ebb76add6j2795553764a84e31d2545d1eb3a6d313c7213245c92"
    solution: "8x8:2c46c6846d3d7be957e9j87c5556ec15117917852ad2ebc56e9296d11382a938"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 13, attempt: 0, options: {size: "8x8", teaches: "look-ahead"}}
  - id: looking-ahead-014
    title: "Looking ahead 14"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "8x8:19daaa8279ba149982dead984b5baa5c1t73ca449b64cadc871c16d44d5d5c39"
    solution: "8x8:46eaaa84797a846912beab942eabaaa92rec6a846e913ae9178686d42baba939"
    difficulty: 98
    origin: {generator: 2, seed: 472463542501702, index: 14, attempt: 0, options: {size: "8x8", teaches: "look-ahead"}}
  - id: looking-ahead-015
    title: "Looking ahead 15"
    world: "Second thoughts"
    teaches: look-ahead
    family: pipes
    code: "8x8:c12628e1c99bbd788db42d518e7abeac9718bp8585839b7d44275e45c5e94926"
    solution: "8x8:682c42e83c6bbeb82bb847a82eead7ac6d12dj85152c3eed4147ad153ab92929"
    difficulty: 99
    origin: {generator: 2, seed: 472463542501702, index: 15, attempt: 0, options: {size: "8x8", teaches: "look-ahead"}}
  - id: first-drains
    title: "First drains"
    world: "The drains"
    intro: "Only the drains need water. Some pieces are spares and stay dry, but nothing may leak."
    family: pipes
    code: "4x4d:5959caeC9j60096I"
    solution: "4x4d:56acc5eB9jc0093I"
    difficulty: 29
    origin: {generator: 2, seed: 563017098830495, index: 1, attempt: 0, options: {size: "4x4", kind: "drains", drains: 2, max-technique: "fit", difficulty: "1-40"}}
  - id: drains-001
    title: "Drains 1"
    world: "The drains"
    family: pipes
    code: "6x6d:0obc995a3aKc3790ca59d5c935CI96cd9a30"
    solution: "6x6d:0kbc99556aKc6b90c559d5693aIC96cd9a30"
    difficulty: 20
    origin: {generator: 2, seed: 2377763864785907, index: 1, attempt: 0, options: {size: "6x6", kind: "drains", max-technique: "look-ahead", difficulty: "20-20"}}
  - id: drains-002
    title: "Drains 2"
    world: "The drains"
    family: pipes
    code: "6x6d:a0Bd93ec0B3c3956659I5c9a763ac55k5da6"
    solution: "6x6d:a0Cec3ec0B3c3956659Cac957635c55iaba9"
    difficulty: 21
    origin: {generator: 2, seed: 2377763864785907, index: 2, attempt: 0, options: {size: "6x6", kind: "drains", max-technique: "look-ahead", difficulty: "21-22"}}
  - id: drains-003
    title: "Drains 3"
    world: "The drains"
    family: pipes
    code: "6x6d:B9Bba605Ibc55359aa556cdac6370k0cc7d6"
    solution: "6x6d:CcCeac05Cdc553a9a5556cd5c6370h0cc7d6"
    difficulty: 23
    origin: {generator: 2, seed: 2377763864785907, index: 3, attempt: 0, options: {size: "6x6", kind: "drains", max-technique: "look-ahead", difficulty: "23-24"}}
  - id: drains-004
    title: "Drains 4"
    world: "The drains"
    family: pipes
    code: "6x6d:3aa5bE5Ib0399e675505e09605aaa3c35Ei9"
    solution: "6x6d:6aaaeI5Eb03c3d675505e06905aa53c3aIh9"
    difficulty: 25
    origin: {generator: 2, seed: 2377763864785907, index: 4, attempt: 0, options: {size: "6x6", kind: "drains", max-technique: "look-ahead", difficulty: "25-26"}}
  - id: drains-005
    title: "Drains 5"
    world: "The drains"
    family: pipes
    code: "7x7d:3b955c6Bac9a657a57ae5k0a5a6dI6dC9Ca95aca5c79acaa5"
    solution: "7x7d:3b9556cEac6a957aadae5h0a5a6dCcdB9B595a6aa973a9aa5"
    difficulty: 27
    origin: {generator: 2, seed: 2377763864785907, index: 5, attempt: 0, options: {size: "7x7", kind: "drains", max-technique: "look-ahead", difficulty: "27-28"}}
  - id: drains-006
    title: "Drains 6"
    world: "The drains"
    family: pipes
    code: "7x7d:50b0e6ca50ca6350hd55739050633356Ea5a9BBBcad69ed59"
    solution: "7x7d:50b0e6ca506ac350id557390503c3353Ia5a9EEEc5d63bba9"
    difficulty: 30
    origin: {generator: 2, seed: 2377763864785907, index: 6, attempt: 0, options: {size: "7x7", kind: "drains", max-technique: "look-ahead", difficulty: "29-30"}}
  - id: drains-007
    title: "Drains 7"
    world: "The drains"
    family: pipes
    code: "7x7d:d5063Cea0c73D3Bc09aM5b5595065a95c9dai55e9c369a6dc"
    solution: "7x7d:d5066Iea0c73M3Ec06aJ57aa95065a95c9d5k55e9c399a6dc"
    difficulty: 31
    origin: {generator: 2, seed: 2377763864785907, index: 7, attempt: 0, options: {size: "7x7", kind: "drains", max-technique: "look-ahead", difficulty: "31-31"}}
  - id: drains-008
    title: "Drains 8"
    world: "The drains"
    family: pipes
    code: "7x7d:aBB065ce9e376dec75635bda7956de5I0c5cc6c96m5E793c0"
    solution: "7x7d:aEE065ce3d376dec7ac35bd573acde5E0c5c693c6p5B79390"
    difficulty: 32
    origin: {generator: 2, seed: 2377763864785907, index: 8, attempt: 0, options: {size: "7x7", kind: "drains", max-technique: "look-ahead", difficulty: "32-33"}}
  - id: drains-009
    title: "Drains 9"
    world: "The drains"
    family: pipes
    code: "8x8d:5b95E03ac5bca63Ca76555705B6c0I773b59b76CdcceIaac5o590ea3bd599c3e"
    solution: "8x8d:5b6aI03a6adca66I573aaad05E6c0Cd73bacb73Idcc7Iaac5ia90ea3bd599c3e"
    difficulty: 34
    origin: {generator: 2, seed: 2377763864785907, index: 9, attempt: 1, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "34-35"}}
  - id: drains-010
    title: "Drains 10"
    world: "The drains"
    family: pipes
    code: "8x8d:5a0de09796bIab9b6aab0aaabB0dJ363acccE0c9a0ha0536665C696bd355d5I3"
    solution: "8x8d:5a0de09796bEab9b6aad0aaa7I07M3635c69B0c950ha05363c5Cc96bd3aabaI3"
    difficulty: 36
    origin: {generator: 2, seed: 2377763864785907, index: 10, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "36-37"}}
  - id: drains-011
    title: "Drains 11"
    world: "The drains"
    family: pipes
    code: "8x8d:5a5a35IddC56aa0aa056dd3ecaacda66a0c3dCCccE539c759ceEc5ca5cc555as"
    solution: "8x8d:5a5a6aIddCac5a0aa053dd3ecaa6da66a0697ICccE569c7593dBc5c55c3aaaap"
    difficulty: 38
    origin: {generator: 2, seed: 2377763864785907, index: 11, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "38-39"}}
  - id: drains-012
    title: "Drains 12"
    world: "The drains"
    family: pipes
    code: "8x8d:c69d593a5j6IC3d9ae5e30B95b00c35E3cc5dce9ca67067ca9eaac0Ida9Icc09"
    solution: "8x8d:6c6eac3a5j9BC9d95e5e30E95b00c35E3cc5dc79c56706bca3eaa90Bda3Icc09"
    difficulty: 41
    origin: {generator: 2, seed: 2377763864785907, index: 12, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "40-41"}}
  - id: drains-013
    title: "Drains 13"
    world: "The drains"
    family: pipes
    code: "9x9d:Bc035560B0757aca55BbB9a3aae69a550c5a9I56C99aac6c9E6bda5eac99a59a655m3B56e63bb5699"
    solution: "9x9d:Cc035560E07aeaca55CdC9a3aad69a550c553I56I99a5c669E6bd55e5696aa9a655m9E56e63bba999"
    difficulty: 42
    origin: {generator: 2, seed: 2377763864785907, index: 13, attempt: 0, options: {size: "9x9", kind: "drains", max-technique: "look-ahead", difficulty: "42-42"}}
  - id: drains-014
    title: "Drains 14"
    world: "The drains"
    family: pipes
    code: "9x9d:Ia6cdc99ddC65BbaaE565a55e0335e35c3539abaIcbBEaca663ba9d55d6o5a57E33b06055eaa353b7"
    solution: "9x9d:Ea66ec99d7I65B7aaI565555e033ae953c539a7aIc7IEac5666ba9d55d6h5a57C93b06055eaa353b7"
    difficulty: 43
    origin: {generator: 2, seed: 2377763864785907, index: 14, attempt: 0, options: {size: "9x9", kind: "drains", max-technique: "look-ahead", difficulty: "43-44"}}
  - id: drains-015
    title: "Drains 15"
    world: "The drains"
    family: pipes
    code: "9x9d:9I65Bc6i0E0a9eac0365b3a0a9c60dae0B03Eb93cabbc3a03559a6c9b7c77655a3C6ac53CE5b553cd"
    solution: "9x9d:9Cc5Ec6o0E0597a9033ad350a9c607ad0E03Ce933adbc3503553ac69b7c77655a3E6a6a9BCabaa9cd"
    difficulty: 45
    origin: {generator: 2, seed: 2377763864785907, index: 15, attempt: 0, options: {size: "9x9", kind: "drains", max-technique: "look-ahead", difficulty: "45-46"}}
  - id: drains-016
    title: "Drains 16"
    world: "The drains"
    family: pipes
    code: "9x9d:adeE0ae663o69aaacBE053cd03baBd5c0Bc6500ac9e65bac5b6e93E5ad5aaad9966a76a3CeaccE0ec"
    solution: "9x9d:adeE0ae663ic3aaacEE053cd03d5Cbac0E69500a3c7957ac5b3d93B55d5a5ad9696ae9a3Cba9cB0ec"
    difficulty: 47
    origin: {generator: 2, seed: 2377763864785907, index: 16, attempt: 0, options: {size: "9x9", kind: "drains", max-technique: "look-ahead", difficulty: "47-48"}}
  - id: drains-017
    title: "Drains 17"
    world: "The drains"
    family: pipes
    code: "10x10d:c3C0a6b3Bca36763C035a0aCda69653aaFd6aa365b59d3ac50bBj565e0a7a7I76e5339E0c633c0ca0c93956FIa599c355559"
    solution: "10x10d:c3E0a6b3Cca33ec3E035a0aB7a99656aaKd6aa695b597cac507Ima95e05757B76d533cB0c693c0c50c93c53KI5599c3aaaa9"
    difficulty: 50
    origin: {generator: 2, seed: 2377763864785907, index: 17, attempt: 0, options: {size: "10x10", kind: "drains", max-technique: "look-ahead", difficulty: "49-50"}}
  - id: drains-018
    title: "Drains 18"
    world: "The drains"
    family: pipes
    code: "10x10d:0c5e5a6eb6Ie65339G0c059J0935I6c95003ceB5B55b0655Ib0e5a6d5d595cc6690a0aCa960Esaa67a3e3a9576C065caaca3"
    solution: "10x10d:06aeaaceb6Cd65333M0c056J0935Cc695003c7I5B55b0655Cd0e5a6d57a95c3c69050aEa690Cs5a67a9e6a9576B0653aa9a3"
    difficulty: 51
    origin: {generator: 2, seed: 2377763864785907, index: 18, attempt: 0, options: {size: "10x10", kind: "drains", max-technique: "look-ahead", difficulty: "51-52"}}
  - id: drains-019
    title: "Drains 19"
    world: "The drains"
    family: pipes
    code: "10x10d:I5679579656ea5090095605535B06ae5599aEbea9a796Ee65ca63a53eaC3a0a3c6e3a3cd95J5b7550Bdc7oaE55I5536bac5B"
    solution: "10x10d:Cac79579656e5509009560556aI06ae5569aEbea6ab96Cd65c566aac7aI35053c3d6ac3e95Gabd550Bd6boaB55Caa96bac5B"
    difficulty: 53
    origin: {generator: 2, seed: 2377763864785907, index: 19, attempt: 0, options: {size: "10x10", kind: "drains", max-technique: "look-ahead", difficulty: "53-54"}}
  - id: first-path
    title: "First path"
    world: "One long pipe"
    intro: "Lead one pipe from the pump to the drain. It may not branch."
    family: pipes
    code: "4x4i:7d6a6a5c550h95B7"
    solution: "4x4i:7d6a6aac550h3aI7"
    difficulty: 13
    origin: {generator: 2, seed: 7452506174726339, index: 1, attempt: 0, options: {size: "4x4", kind: "inlet-outlet", max-technique: "fit", difficulty: "1-40"}}
  - id: paths-001
    title: "Paths 1"
    world: "One long pipe"
    family: pipes
    code: "6x6i:cac1c5cc6B07969bk99069da27a9a93b60e3"
    solution: "6x6i:6ac1c53c3I0793cbic903cd527a3a93b60e3"
    difficulty: 21
    origin: {generator: 2, seed: 3688567691907492, index: 1, attempt: 0, options: {size: "6x6", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "20-21"}}
  - id: paths-002
    title: "Paths 2"
    world: "One long pipe"
    family: pipes
    code: "6x6i:479a3783c35d66b5a5ad779355boaacCe6ac"
    solution: "6x6i:476ac786935d69b5555d773c55bka53Ie3a9"
    difficulty: 23
    origin: {generator: 2, seed: 3688567691907492, index: 2, attempt: 0, options: {size: "6x6", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "22-23"}}
  - id: paths-003
    title: "Paths 3"
    world: "One long pipe"
    family: pipes
    code: "6x6i:b9a5cba930kee7c6e379935cCa555a963559"
    solution: "6x6i:b6aacba3c0hee73ce376c3acE55555393aa9"
    difficulty: 25
    origin: {generator: 2, seed: 3688567691907492, index: 3, attempt: 0, options: {size: "6x6", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "24-25"}}
  - id: paths-004
    title: "Paths 4"
    world: "One long pipe"
    family: pipes
    code: "6x6i:9555a9aa7bba5c0ca9I43c500368deh95e25"
    solution: "6x6i:6aaaac5a7bb55c06a9B469500698dei95e25"
    difficulty: 28
    origin: {generator: 2, seed: 3688567691907492, index: 4, attempt: 0, options: {size: "6x6", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "26-28"}}
  - id: paths-005
    title: "Paths 5"
    world: "One long pipe"
    family: pipes
    code: "7x7i:53a795659659cacaa63aa9999a5636b53e7i296a5c9a765eC"
    solution: "7x7i:53a76ac596a9c5ca563a59696aa969b53e7h293aac9a765eB"
    difficulty: 29
    origin: {generator: 2, seed: 3688567691907492, index: 5, attempt: 0, options: {size: "7x7", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "29-30"}}
  - id: paths-006
    title: "Paths 6"
    world: "One long pipe"
    family: pipes
    code: "7x7i:cc36ca325ca675a5b766aaa995c93658ab6530h696C5906a0"
    solution: "7x7i:c6c66ac253a975a5b76c5a59953969585b6530i996B5906a0"
    difficulty: 32
    origin: {generator: 2, seed: 3688567691907492, index: 6, attempt: 0, options: {size: "7x7", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "31-32"}}
  - id: paths-007
    title: "Paths 7"
    world: "One long pipe"
    family: pipes
    code: "7x7i:35ad96c976c3a76cacdo7c9379d5ca655c3235c95eBca3565"
    solution: "7x7i:35ad6cc976695766a9dh7c3c79d5ca3aac326ac95eC9a3a95"
    difficulty: 34
    origin: {generator: 2, seed: 3688567691907492, index: 7, attempt: 0, options: {size: "7x7", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "33-34"}}
  - id: paths-008
    title: "Paths 8"
    world: "One long pipe"
    family: pipes
    code: "7x7i:08Eaa6eo9e1c9a15b355c35606cc363ca66a6bd3c595aa559"
    solution: "7x7i:08Caaceice169a15b355c35603cc693ca3c56bd3c53aaaaa9"
    difficulty: 36
    origin: {generator: 2, seed: 3688567691907492, index: 8, attempt: 0, options: {size: "7x7", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "35-37"}}
  - id: paths-009
    title: "Paths 9"
    world: "One long pipe"
    family: pipes
    code: "8x8i:ba3ca5e3bc33699d65c5aa53a5763c3e586c269ca93bhb3c5a5ca355c36560E4"
    solution: "8x8i:ba3ca5e3bc6c6c9d6a955553557393ce586c263c56cbkb69555c5355393a90B4"
    difficulty: 38
    origin: {generator: 2, seed: 3688567691907492, index: 9, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "38-39"}}
  - id: paths-010
    title: "Paths 10"
    world: "One long pipe"
    family: pipes
    code: "8x8i:9a595eaa59c6316ic9a6cc976366aa9666da355a0a9a83c5ea3aa695E99caa59"
    solution: "8x8i:6aac5eaa5969316o3c56c697693ca56c3cd5355505958395e535a695C993aaa9"
    difficulty: 41
    origin: {generator: 2, seed: 3688567691907492, index: 10, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "40-41"}}
  - id: paths-011
    title: "Paths 11"
    world: "One long pipe"
    family: pipes
    code: "8x8i:355a55ac6cab68E9dad6a97adc95569d5d33acc66h446296513c6963359c965c"
    solution: "8x8i:6aaaaaac3cab68C9d5d6ac7ad3c553cd5d39ac3c6o446269516c6c3c3a9393a9"
    difficulty: 42
    origin: {generator: 2, seed: 3688567691907492, index: 11, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "42-43"}}
  - id: paths-012
    title: "Paths 12"
    world: "One long pipe"
    family: pipes
    code: "8x8i:e5a31c935a99d9ca95a33aa067he5e9C5cea595e639b6963ab6a5a96b559536a"
    solution: "8x8i:e5a31c935a6cd9ca9553caa067he5e6I5cea595e639b3c3cab6a5569b559539a"
    difficulty: 46
    origin: {generator: 2, seed: 3688567691907492, index: 12, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "44-46"}}
  - id: paths-013
    title: "Paths 13"
    world: "One long pipe"
    family: pipes
    code: "9x9i:699acda1693c93559999956350c656596ccda4a0c3d6ad69b9a59bc362dcec99ac7I95c5cc65a63o6"
    solution: "9x9i:699acda1696c935599693ac350c3ac53cccda45069d6ad69b3aacb6962dce3c3ac7Cc5c5cc3aa93i9"
    difficulty: 47
    origin: {generator: 2, seed: 3688567691907492, index: 13, attempt: 0, options: {size: "9x9", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "47-48"}}
  - id: paths-014
    title: "Paths 14"
    world: "One long pipe"
    family: pipes
    code: "9x9i:7a935aaa6eba5bc5dE9c9c135cb363d533a6acc935933936a3765693caadi753b59a55193aaa7cd36"
    solution: "9x9i:7a96aaaaceba5bc5dB9c6916acb369d53c56a3c96a93c933a976a993caadh753b59a55193aaa7cd36"
    difficulty: 49
    origin: {generator: 2, seed: 3688567691907492, index: 14, attempt: 0, options: {size: "9x9", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "49-50"}}
  - id: paths-015
    title: "Paths 15"
    world: "One long pipe"
    family: pipes
    code: "9x9i:56a996559a33353396e69aa0ac93a970660599cc56565a766d7535bd6065cdac9a7c9869bb36cibI6"
    solution: "9x9i:56ac96aaca3c3a9369e69aa0a3c359706c0593c6a9565a739d7535bd606a9d5c9a73c869bb36chbB6"
    difficulty: 51
    origin: {generator: 2, seed: 3688567691907492, index: 15, attempt: 0, options: {size: "9x9", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "51-52"}}
  - id: paths-016
    title: "Paths 16"
    world: "One long pipe"
    family: pipes
    code: "9x9i:6bd96caac65609666ad6c9cbe6acaa6b3ca9c6e0c25ed55aI36ci5cc3dc30ede9c6839e3935655c47"
    solution: "9x9i:6bd966aac656069665d6c69be656aa9b36a93ce0c25ed55aCc63o5c3cd3c0ede93c83ce39353aa947"
    difficulty: 53
    origin: {generator: 2, seed: 3688567691907492, index: 16, attempt: 0, options: {size: "9x9", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "53-55"}}
  - id: paths-017
    title: "Paths 17"
    world: "One long pipe"
    family: pipes
    code: "10x10i:5393a9009eb695935aC76995313657c695bi93b01ed99b9a3c6ac93337ada55a35a5539cc6aaca35a3a55ac5d59a3595a545"
    solution: "10x10i:5396ac009eb69593aaI76995313657c695bic3b01ed3cb3acc6ac693375d555535a5533c39aa6a95a3aaaa95d59a3595a545"
    difficulty: 57
    origin: {generator: 2, seed: 3688567691907492, index: 17, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "56-57"}}
  - id: paths-018
    title: "Paths 18"
    world: "One long pipe"
    family: pipes
    code: "10x10i:59c5553a3c56abe03695a3ceh6a3a9c5cab57ba51cac1959aaEdca95e9ac55d359cb3e659b5cac36c59dc95a95c5a5aaa3aa"
    solution: "10x10i:596aaaca3c565be03c95a69eica3acc5cab57ba513ac13aca5Edc595e3a955d3accb3e3acb53ac366a9dc955953aaaaaa9aa"
    difficulty: 59
    origin: {generator: 2, seed: 3688567691907492, index: 18, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "58-59"}}
  - id: paths-019
    title: "Paths 19"
    world: "One long pipe"
    family: pipes
    code: "10x10i:6559a90e6acaa30595cc65Id7a3c3a7a7ce3535695a65d30a39c99929caa33306999cac59ec59575cc5ea659697a9k2cc5ca"
    solution: "10x10i:6556ac0e6a6aa90595cc3aId7536ca7a7ce3a9566aac5d30533c93c29c5a69303c969a3acec59575cc5ea3a9697a3o2cc5ca"
    difficulty: 60
    origin: {generator: 2, seed: 3688567691907492, index: 19, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "60-62"}}
  - id: first-wrap
    title: "First wrap"
    world: "Round the world"
    intro: "A pipe that leaves by one rim comes back by the opposite one. Start from the locked pieces."
    teaches: wrap
    family: pipes
    code: "4x4w:41e813e79287dqc8;l6,11,13"
    solution: "4x4w:12b886eec1177qc1;l6,11,13"
    difficulty: 1
    origin: {generator: 2, seed: 2256914648331000, index: 1, attempt: 0, options: {size: "4x4", locked: 3, max-technique: "fit", teaches: "wrap", difficulty: "1-30"}}
  - id: footholds-001
    title: "Footholds 1"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "4x4w:b46d647uc81ac149;l0,2,9"
    solution: "4x4w:b86ec2dn38156829;l0,2,9"
    difficulty: 11
    origin: {generator: 2, seed: 3567492506011075, index: 1, attempt: 0, options: {size: "4x4", locked: 3, max-technique: "dead-end", teaches: "wrap", difficulty: "10-14"}}
  - id: footholds-002
    title: "Footholds 2"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "4x4w:3c84d1cb98dnc119;l0,3,7"
    solution: "4x4w:3944e83b92euc413;l0,3,7"
    difficulty: 18
    origin: {generator: 2, seed: 3567492506011075, index: 2, attempt: 0, options: {size: "4x4", locked: 3, max-technique: "dead-end", teaches: "wrap", difficulty: "15-19"}}
  - id: footholds-003
    title: "Footholds 3"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "5x5w:52485d4e276ed88ab39417au2;l0,5,21"
    solution: "5x5w:51415d47873d781ad3c247at4;l0,5,21"
    difficulty: 21
    origin: {generator: 2, seed: 3567492506011075, index: 3, attempt: 0, options: {size: "5x5", locked: 3, max-technique: "dead-end", teaches: "wrap", difficulty: "20-24"}}
  - id: footholds-004
    title: "Footholds 4"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "5x5w:c64ecbac2d885euc266e48668;l6,13"
    solution: "5x5w:6947cba91782aerc2c3e143c1;l6,13"
    difficulty: 27
    origin: {generator: 2, seed: 3567492506011075, index: 4, attempt: 0, options: {size: "5x5", locked: 2, max-technique: "dead-end", teaches: "wrap", difficulty: "25-29"}}
  - id: footholds-005
    title: "Footholds 5"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "6x6w:1a25b2c729e52516521a3reb121ee57c437a;l2,7"
    solution: "6x6w:152ab8c786ea152954856ubb8117eaec297a;l2,7"
    difficulty: 33
    origin: {generator: 2, seed: 3567492506011075, index: 5, attempt: 0, options: {size: "6x6", locked: 2, max-technique: "dead-end", teaches: "wrap", difficulty: "30-34"}}
  - id: footholds-006
    title: "Footholds 6"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "6x6w:1584222dc587643d93e4dedt569d1555193c;l6,26"
    solution: "6x6w:1544142b952d686d69d2d7bu569785552969;l6,26"
    difficulty: 36
    origin: {generator: 2, seed: 3567492506011075, index: 6, attempt: 0, options: {size: "6x6", locked: 2, max-technique: "dead-end", teaches: "wrap", difficulty: "35-40"}}
  - id: wrap-001
    title: "Wrap 1"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "7x7w:63aca655m88ea925a4a58a5a58929b77ad35bc857c6a249ba"
    solution: "7x7w:93a956aas42d56455455155551383bbbaecaec2ad3c5146ba"
    difficulty: 31
    origin: {generator: 2, seed: 2666157424849945, index: 1, attempt: 0, options: {size: "7x7", max-technique: "look-ahead", teaches: "wrap", difficulty: "30-31"}}
  - id: wrap-002
    title: "Wrap 2"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "7x7w:7485169a1777bb5584428edcca851sed322b885257de6a9e2"
    solution: "7x7w:784543c547bbed5514411bd6952a4jbe944d4454577b953d1"
    difficulty: 32
    origin: {generator: 2, seed: 2666157424849945, index: 2, attempt: 0, options: {size: "7x7", max-technique: "look-ahead", teaches: "wrap", difficulty: "32-34"}}
  - id: wrap-003
    title: "Wrap 3"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "7x7w:d7849d7923c1d255ta1c16825845bb39675cce249e65a3d15"
    solution: "7x7w:ee813eb916c2d2aat5292c41542abd693eac3b843e3aac785"
    difficulty: 37
    origin: {generator: 2, seed: 2666157424849945, index: 3, attempt: 0, options: {size: "7x7", max-technique: "look-ahead", teaches: "wrap", difficulty: "35-37"}}
  - id: wrap-004
    title: "Wrap 4"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "8x8w:6d1ai7b228132c73a4e68ac1da53aa59ca5c59793629d5325b9d11e597e785a1"
    solution: "8x8w:3d15ibd4414386b952bc4568baa955566aac53b99683bac2ad6e847ac7d78552"
    difficulty: 40
    origin: {generator: 2, seed: 2666157424849945, index: 4, attempt: 0, options: {size: "8x8", max-technique: "look-ahead", teaches: "wrap", difficulty: "38-40"}}
  - id: wrap-005
    title: "Wrap 5"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "8x8w:28b33bd7867ca57655e2d7s8577cec892da5eb1a2148418d159487c585ecc711"
    solution: "8x8w:847c3bee83d3aad3aad2eep2aed6d3862d557e85811111472ac42e952ad3c781"
    difficulty: 41
    origin: {generator: 2, seed: 2666157424849945, index: 5, attempt: 0, options: {size: "8x8", max-technique: "look-ahead", teaches: "wrap", difficulty: "41-43"}}
  - id: wrap-006
    title: "Wrap 6"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "8x8w:9995ebd1a56ed388c99c5c17d913dc8a3554aib516d6e89c69a66a5d28c4419b"
    solution: "8x8w:6c3ad7d1556eb9149393ac2bec46e92a95515iea43bc783c96a93aab8168446e"
    difficulty: 44
    origin: {generator: 2, seed: 2666157424849945, index: 6, attempt: 0, options: {size: "8x8", max-technique: "look-ahead", teaches: "wrap", difficulty: "44-46"}}
  - id: wrap-007
    title: "Wrap 7"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "9x9w:191cc14689a3d57c424db663c351d8c73c85de48ed43dbrb7dc46d41a5ea82eee2a6753e8523442b2"
    solution: "9x9w:4386944383ac7ab9442eb96c6954786d3945d7817e83bbreed386e84557a817ed153eac71529412d1"
    difficulty: 48
    origin: {generator: 2, seed: 2666157424849945, index: 7, attempt: 0, options: {size: "9x9", max-technique: "look-ahead", teaches: "wrap", difficulty: "47-49"}}
  - id: wrap-008
    title: "Wrap 8"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "9x9w:13tadce4944a141b131a6192436c838a5ec4e2b37be3364533b36abccd324aadee7b52111c7ca6eb9"
    solution: "9x9w:86t579783815112b862a92c4469686855794d2d6bd7c39453c793ae93e912aabeebea842297c56ebc"
    difficulty: 52
    origin: {generator: 2, seed: 2666157424849945, index: 8, attempt: 0, options: {size: "9x9", max-technique: "look-ahead", teaches: "wrap", difficulty: "50-52"}}
  - id: wrap-009
    title: "Wrap 9"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "9x9w:1c388315321962eeaab622c9a79b73382c711543375e9dbbd7662b75222c96uac59669413e1dc8733"
    solution: "9x9w:83c12c456443c47d55794139579be96843d24543c7abcbbbed3c47ea811693r56ac69684978792bc3"
    difficulty: 54
    origin: {generator: 2, seed: 2666157424849945, index: 9, attempt: 0, options: {size: "9x9", max-technique: "look-ahead", teaches: "wrap", difficulty: "53-55"}}
  - id: wrap-010
    title: "Wrap 10"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "10x10w:d161939d6914e1b97278a9dbb46e9317b1a2ad17a856dcab3654884334a62381c48525ad863e8d8a6d5e4ba99dab823d5rbd"
    solution: "10x10w:e8686c6bc312d2d3d478ac7ed297962bd152ad2da856d6abc3a81113c4564682c41515578697878597ad47a96bab813baube"
    difficulty: 56
    origin: {generator: 2, seed: 2666157424849945, index: 10, attempt: 0, options: {size: "10x10", max-technique: "look-ahead", teaches: "wrap", difficulty: "56-58"}}
  - id: wrap-011
    title: "Wrap 11"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "10x10w:246ce941eb1411246985aae5853db3b951aea2c464e4c34aedc2bbe54363dtea924aa5a7be32ed1cccb771ad5e5ce2a84825"
    solution: "10x10w:113c7942bd4441143c45557a856bb97952ad546892d469157ec2d7ba8393bud5682aaaad7b92ee86697ee857ad56d1541145"
    difficulty: 60
    origin: {generator: 2, seed: 2666157424849945, index: 11, attempt: 0, options: {size: "10x10", max-technique: "look-ahead", teaches: "wrap", difficulty: "59-61"}}
  - id: wrap-012
    title: "Wrap 12"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "10x10w:63954656634857773ba821bd825dc5e12325be76d5337bd89n23c848de2d4ba28b921e8c142d71a192eb5568cb485325bede"
    solution: "10x10w:c6c52c56931157eb97a882bd12ad6ae8292aebd67ac6eed43t1691117d2d87a82e914729442be851c2bbaa943e12ac2aebed"
    difficulty: 62
    origin: {generator: 2, seed: 2666157424849945, index: 12, attempt: 0, options: {size: "10x10", max-technique: "look-ahead", teaches: "wrap", difficulty: "62-64"}}
  - id: wrap-013
    title: "Wrap 13"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "11x11w:c2b6e338111eed2e994a455dc2551ab285b3bdb7ea4716542647d2626446e8cba44dbb4a47e34c895db258d6ba67c81d2c829dndd19be653eb46a14a2"
    solution: "11x11w:c2d3e968412bed2d69452aad385545782ad6ebbbd52e29514687d292c143d297a82bed452ebc4c2957b852d37ac7942d29416dneb83ee9a97d16a8152"
    difficulty: 67
    origin: {generator: 2, seed: 2666157424849945, index: 13, attempt: 0, options: {size: "11x11", max-technique: "look-ahead", teaches: "wrap", difficulty: "65-67"}}
  - id: wrap-014
    title: "Wrap 14"
    world: "Round the world"
    teaches: wrap
    family: pipes
    code: "11x11w:7786ae3818cc43d3415aaa867122e7e68d3c21a621d6ba9975e54ce5c2c82d18335c29ade147c34a72229ad5e8e6475399a6c58dc156dcerda2373e7b"
    solution: "11x11w:7e86ad38129916bc12aaaa46b812eeec479682a91179ba96eaea83eac2914782c3a946abd42d668578413ad5787947ac6953c52b9453e9erba86d3ebe"
    difficulty: 70
    origin: {generator: 2, seed: 2666157424849945, index: 14, attempt: 0, options: {size: "11x11", max-technique: "look-ahead", teaches: "wrap", difficulty: "68-70"}}
  - id: first-big-piece
    title: "First big piece"
    world: "Machinery"
    intro: "A big piece covers four cells and turns as one."
    family: pipes
    code: "5x5:2e8682d1a44b3bd6r12bca5a3;b0"
    solution: "5x5:2e8682d4542d3bd6r82d3aaa9;b0"
    difficulty: 19
    origin: {generator: 2, seed: 1256196626372344, index: 1, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "1-40"}}
  - id: big-pieces-001
    title: "Big pieces 1"
    world: "Machinery"
    family: pipes
    code: "7x7:9d7a7415869c5ec18d16d38c9c655c712159b9drba2781833;b29"
    solution: "7x7:6eeae84513c3ad384786d683969556e81453d3eud52b81139;b29"
    difficulty: 35
    origin: {generator: 2, seed: 7568809151256129, index: 1, attempt: 0, options: {size: "7x7", bigs: 1, max-technique: "dead-end", difficulty: "30-35"}}
  - id: big-pieces-002
    title: "Big pieces 2"
    world: "Machinery"
    family: pipes
    code: "7x7:951882ca493d4da851b25bc3337b9d4a44b4eecedc117a5eo;b36"
    solution: "7x7:6a8442c52c3d2d5452d45793c3bd3e8542d2d43be92bbaabo;b36"
    difficulty: 38
    origin: {generator: 2, seed: 7568809151256129, index: 2, attempt: 0, options: {size: "7x7", bigs: 1, max-technique: "dead-end", difficulty: "36-42"}}
  - id: big-pieces-003
    title: "Big pieces 3"
    world: "Machinery"
    family: pipes
    code: "8x8:455d46812ad74b5c4cd48d124c72de8adbded3a3dcd12b84a8a35e8c68cn2be8;b25,53"
    solution: "8x8:2aae86842aeb87a92c78478447947b857bebd6a97c7817845156abe9383r82b8;b25,53"
    difficulty: 47
    origin: {generator: 2, seed: 7568809151256129, index: 3, attempt: 0, options: {size: "8x8", bigs: 2, max-technique: "dead-end", difficulty: "43-49"}}
  - id: big-pieces-004
    title: "Big pieces 4"
    world: "Machinery"
    family: pipes
    code: "8x8:85eub55224d86daccb666b456b41de257817beb5482e2225457c7c113b1716e2;b24,48,50"
    solution: "8x8:2aeueaa842d13eac3e96c7856b817d45782ed7d5142d1115456bec413bb813b8;b24,48,50"
    difficulty: 56
    origin: {generator: 2, seed: 7568809151256129, index: 4, attempt: 0, options: {size: "8x8", bigs: 3, max-technique: "dead-end", difficulty: "50-56"}}
  - id: big-pieces-005
    title: "Big pieces 5"
    world: "Machinery"
    family: pipes
    code: "9x9:183ea44217947e59b6a4a352c79968ae5e342e18cbad8p756be2b1253bcc7b6cdee6994482647c554;b3,48,67"
    solution: "9x9:446ea84447917ea97952a9546bc3c2ad57c12d443d578md53ed178153e93ebc6bebec381129293aa8;b3,48,67"
    difficulty: 62
    origin: {generator: 2, seed: 7568809151256129, index: 5, attempt: 0, options: {size: "9x9", bigs: 3, max-technique: "dead-end", difficulty: "57-63"}}
  - id: big-pieces-006
    title: "Big pieces 6"
    world: "Machinery"
    family: pipes
    code: "9x9:41eb4d698c73aab7au2b341643726495dbe21bbd8aa882d69ed445c7b6a787d511827ca522aa599c4;b2,6,38,52"
    solution: "9x9:42ac2eec43eebad53t2d382916d2946aeed12ebd455142d697d1456d7c5787d511117c5512aaa9391;b2,6,38,52"
    difficulty: 65
    origin: {generator: 2, seed: 7568809151256129, index: 6, attempt: 0, options: {size: "9x9", bigs: 4, max-technique: "dead-end", difficulty: "64-70"}}
  - id: first-block
    title: "First block"
    world: "Machinery"
    intro: "A block turns as one too, but its pipes need not be joined to each other."
    family: pipes
    code: "8x8:c18383b95c9ebs55cd5da4e56bc57225146ec41e8dead6933c887798628b16a2;k43"
    solution: "8x8:684686ec5697ep553bad52d56ec57815113d382d2eed2c696917ad38382b83a8;k43"
    difficulty: 56
    origin: {generator: 2, seed: 4903551123509948, index: 1, attempt: 0, options: {size: "8x8", blocks: 1, max-technique: "dead-end", difficulty: "30-60"}}
  - id: machinery-001
    title: "Machinery 1"
    world: "Machinery"
    family: pipes
    code: "9x9:s5b7aaa71d65d1c2c6514ede769a81b78a125be3d13c84558c7b454a2e53a8a6d8d6957e8c2342bc2;b50;k25,68"
    solution: "9x9:maeeaaae87c578683c5117ebec1542d7853857e9783c415543ac154517aed453d2d6957d292912b91;b50;k25,68"
    difficulty: 50
    origin: {generator: 2, seed: 4240785237621411, index: 1, attempt: 0, options: {size: "9x9", bigs: 1, blocks: 2, max-technique: "look-ahead", difficulty: "50-51"}}
  - id: machinery-002
    title: "Machinery 2"
    world: "Machinery"
    family: pipes
    code: "9x9:884b183d6e68ea4ab45cce75cc8at7e8489369a4279a47ce6ddab6dc857741aa3de8bd74922449134;b36;k6,48"
    solution: "9x9:442e82eac7947a87c15697ea9385ned1446c3d5147951697ebbabc7c13ae84553ee87ed1381129138;b36;k6,48"
    difficulty: 52
    origin: {generator: 2, seed: 4240785237621411, index: 2, attempt: 0, options: {size: "9x9", bigs: 1, blocks: 2, max-technique: "look-ahead", difficulty: "52-54"}}
  - id: machinery-003
    title: "Machinery 3"
    world: "Machinery"
    family: pipes
    code: "10x10:147a12b68254795b615ac3c74984aa4a8e54673ad927557436394e36b399cbbeab4515a8daad7e9b448c5e53c9b9868d8m71;b76;k35,80"
    solution: "10x10:42ea82ec4452d6ae91553c3d438455452d546b95792d5578693c4793bc3c6bbbae854552eaabc53d7816aebd6938292b8jb8;b76;k35,80"
    difficulty: 56
    origin: {generator: 2, seed: 4240785237621411, index: 3, attempt: 0, options: {size: "10x10", bigs: 1, blocks: 2, max-technique: "look-ahead", difficulty: "55-56"}}
  - id: machinery-004
    title: "Machinery 4"
    world: "Machinery"
    family: pipes
    code: "10x10:8b5321e6c2438bd915d3234e682aa483659ebbe2a38eecd741bae87a2s1a68e37db7a9bc95d51b8466536497eb49c344e418;b60;k15,41"
    solution: "10x10:2eac42ec68292d78157c2c2d3c455143c56d7bb8547bd3be8479547a8j853eb97eeea9296ad517846c56916bed139382b811;b60;k15,41"
    difficulty: 58
    origin: {generator: 2, seed: 4240785237621411, index: 4, attempt: 0, options: {size: "10x10", bigs: 1, blocks: 2, max-technique: "look-ahead", difficulty: "57-59"}}
  - id: machinery-005
    title: "Machinery 5"
    world: "Machinery"
    family: pipes
    code: "11x11:95831823984e21e1bcd7a958ae929b194557c88c5ee3e82318b7e123eedb57ecd8434db594d214a739137546557d3427bb8a5aac5c9ed6jb333d32424;b103;k45,74"
    solution: "11x11:6a86842c684784787c7ba95457c13d468557912c57bc7bbc42d7b81382d7abd6e82c47bac11544579683e879557e942beb85555696c7ecjb93ba91111;b103;k45,74"
    difficulty: 60
    origin: {generator: 2, seed: 4240785237621411, index: 5, attempt: 0, options: {size: "11x11", bigs: 1, blocks: 2, max-technique: "look-ahead", difficulty: "60-61"}}
  - id: machinery-006
    title: "Machinery 6"
    world: "Machinery"
    family: pipes
    code: "11x11:41557592d56b447d9b4b25a46b37mdd48bbb15a3c6d4ac7148526562a66ceebd252b13cd567cb1e962d1ea882c412383a985bb782677d3cc87e598846;b84,89;k61,82,102"
    solution: "11x11:42aaeac2eac782ebc78785546d6djed417bd155693b856b811546ac156c6e957852d1397ebd6d2d6c2d16d11479143855685784786d7bc392bba91129;b84,89;k61,82,102"
    difficulty: 62
    origin: {generator: 2, seed: 4240785237621411, index: 6, attempt: 0, options: {size: "11x11", bigs: 2, blocks: 3, max-technique: "look-ahead", difficulty: "62-64"}}
  - id: machinery-007
    title: "Machinery 7"
    world: "Machinery"
    family: pipes
    code: "12x12:4342894c315c8be77c42dae72c26bc6d22582bb4c593676b4452da13dd16ad66b31321bc7b4bebdbarcaacab79982559b29e6c483d7284d22ac5d93e112677b248ae97562c323aac;b24,51;k30,46,93"
    solution: "12x12:2c444686c2ac2bbd79417aed2c43bc3c14512bd2c56bc7944452d516bbe95796b94382bc7d2beebeauc553aed3c12d79786d3c12c55412d1456ab93d4416bd7842ad3ba929383aa9;b24,51;k30,46,93"
    difficulty: 66
    origin: {generator: 2, seed: 4240785237621411, index: 7, attempt: 0, options: {size: "12x12", bigs: 2, blocks: 3, max-technique: "look-ahead", difficulty: "65-67"}}
  - id: machinery-008
    title: "Machinery 8"
    world: "Machinery"
    family: pipes
    code: "12x12:35aaec1d529282a8c7192dd612a22a84ab2acd6eaacbc352c94e3c95477254b6ea65197c5165b2466b789e9c55527d724d8debbd5td3ed6318bbd86e51bbd488325a2432955aaa98;b103,108;k13,20,123"
    solution: "12x12:6aaaec2ea86814429783eabc4554454478453d3d553d3c51694793c52bd452d3ea952c79543ad443c7b83d6c5552bbe82d17bbbaeubc456942eed16d7bd4781138551293baaaaa91;b103,108;k13,20,123"
    difficulty: 68
    origin: {generator: 2, seed: 4240785237621411, index: 8, attempt: 0, options: {size: "12x12", bigs: 2, blocks: 3, max-technique: "look-ahead", difficulty: "68-69"}}
  - id: machinery-009
    title: "Machinery 9"
    world: "Machinery"
    family: pipes
    code: "13x13:555a3821aead4115bedba438c9219544361b11a54ea7d4a8547d523deced53bd1b63d313a764cc529dba6a2db47eae652195cc579c3c258c41c79971d9dadae6525e94a71db11dra21c5589515e7c1255c8adaa62;b9,30;k0,92,146"
    solution: "13x13:2aaac442aeae82aaebbba8383c42c5446c2e84552d57d154547d543bd3ed53bd1796e92957c43c5297eac517d2d7ae95413a93ad3c3c152c446e96d47c7ad5795457915787d12bt512a952952aed382aa92abaa91;b9,30;k0,92,146"
    difficulty: 70
    origin: {generator: 2, seed: 4240785237621411, index: 9, attempt: 0, options: {size: "13x13", bigs: 2, blocks: 3, max-technique: "look-ahead", difficulty: "70-72"}}
  - id: machinery-010
    title: "Machinery 10"
    world: "Machinery"
    family: pipes
    code: "13x13:226117aea5ad156b11e46433e6147a2b896c511ad5d9119dd7e48be6b86a7c6518e73a19cb5b58692ea8972827c2899271eea3642cba6e3536953586d18e39652da896b8b5ed1abcbddd6685a28a431c47ban7e34;b98,128;k26,35,81"
    solution: "13x13:44682eaeaaae853d42d292c6bc7ad52d2c6b9411457c143beab82bb9783ae96a82eec52c6baba86913d43d442ec12c457879569146d53bc7a93ac513d42d3c6aed52c3d2bad78153ebebc685544529292bbarbb91;b98,128;k26,35,81"
    difficulty: 73
    origin: {generator: 2, seed: 4240785237621411, index: 10, attempt: 0, options: {size: "13x13", bigs: 2, blocks: 3, max-technique: "look-ahead", difficulty: "73-74"}}
  - id: machinery-011
    title: "Machinery 11"
    world: "Machinery"
    family: pipes
    code: "14x14:caab48b211ca53398246bc6574851dc89d23b77de89e9bcc5cbe2d6ccc6d132c6b19654ed6938edba1512c977e417a526283288bd2d4c5128bd31e3718eadc419bbeb28b3164c7ca9a5a5e9c563eeea55bd6c48ad8952882d7847am5a55c8e19ae3a;b21,50,161;k84,90,92,180"
    solution: "14x14:6aae82e8446aac3c4146d695784547943d17c7bed13bc7c3a97d2d3c6c3d1686d383c517e9692d7ea851693ebe8117a83814412d2ead6a842bbc2d6b817ae942c7ebb82e94383e953aaaabc3ac6bebaaaeec3845783a842d178455jaaaa92b83abb9;b21,50,161;k84,90,92,180"
    difficulty: 77
    origin: {generator: 2, seed: 4240785237621411, index: 11, attempt: 0, options: {size: "14x14", bigs: 3, blocks: 4, max-technique: "look-ahead", difficulty: "75-77"}}
  - id: machinery-012
    title: "Machinery 12"
    world: "Machinery"
    family: pipes
    code: "14x14:8bd7ebe134466a9628846653ce1495a88325aad3789c44ae856b68788dc5cd5d1569251d5b536d7b93e945a55e92d76bc2245555aead9685ab945a5b6b792a542c494521tee6731585631ce824559bbb241edbb65ecccb77ad7cd2826aa685ac4474;b40,65,99;k12,30,90,94"
    solution: "14x14:2eeeeee8682c2c6911113c56c7853aa8468555792d6c4457853d382d17953bad47ac452babac6bd3c3b92aaaab92be96c446eaaaaeabe9155512aaad6ed685512c2c4511nbe97c4545392c7814553d7d442bbee957c397bbaee978113aa92aa912b8;b40,65,99;k12,30,90,94"
    difficulty: 78
    origin: {generator: 2, seed: 4240785237621411, index: 12, attempt: 0, options: {size: "14x14", bigs: 3, blocks: 4, max-technique: "look-ahead", difficulty: "78-79"}}
  - id: machinery-013
    title: "Machinery 13"
    world: "Machinery"
    family: pipes
    code: "15x15:9c3b5a7423de834a9e8cae17d235e4439466de679148ac61ac418aebe9258811a86d3e629561a6dd6d3b231e93a545e774b4da6a15a46587e56dc4a87bc7c423bbae2e3a283da77c6875cce787d8d52ae5b4q57a2e81165d677ca3d4844139d6ed17cd12e332b8246c44c5435e5e82bd1;b66,151,207;k72,113,130,170"
    solution: "15x15:6c6eaae846ee86853d16ad47d13ad4169296bb97c4415692ac142ad7b945144452bc6d386b9453bbc6bd16856c552aebd4787a951552c52bd7ad68547d6d38297c154795113eaee93ed53c7eeed2d52ad578l551178116ad3be953e8144296d6eb87c782d3c2d117ec113a83abab82911;b66,151,207;k72,113,130,170"
    difficulty: 81
    origin: {generator: 2, seed: 4240785237621411, index: 13, attempt: 0, options: {size: "15x15", bigs: 3, blocks: 4, max-technique: "look-ahead", difficulty: "80-82"}}
  - id: machinery-014
    title: "Machinery 14"
    world: "Machinery"
    family: pipes
    code: "15x15:2da6468143275242583273bae5c28e6b29adaa5c61e5ecd4aedea39d6e18a1877c8822bb5419b6734ab884155d6b219e753b647253dab2abdd129e458pbdbcab815ad6ab73563eaded969512ce16eb6ae684515e97b14629cb5e4ca1e184a9e94cb69363aad18ba64a35a7245da534619;b111,159,190;k34,36,55,156"
    solution: "15x15:2eac2c442c2ea8445294797aba942d3d2c7babac687ad6b857aaac3d6b815447bc4412bba843d3bc1578442aad6b843ed56b92e853eab8557b846d454jeee97b84557957e953c7aebb93c5116d29143aec4152ad3eeebc293bad2c52d11456ae86d693c3aad116bc153aab82abaa92929;b111,159,190;k34,36,55,156"
    difficulty: 83
    origin: {generator: 2, seed: 4240785237621411, index: 14, attempt: 0, options: {size: "15x15", bigs: 3, blocks: 4, max-technique: "look-ahead", difficulty: "83-85"}}
  - id: first-crossover
    title: "First crossover"
    world: "Flyovers"
    intro: "Two pipes can share a piece without mixing. Each needs its own water."
    teaches: channels
    family: pipes
    layout:
      width: 5
      height: 5
      kind: network
      wrap: false
      cells: [
        6, 1, 1, 12, 2,
        13, 3, 10, 5, 8,
        4, 7, 3, 7, 13,
        8, 12, 10, "5+10", 11,
        3, 5, 10, 6, 1]
      sources: [10]
    solution: [
      6, 8, 4, 6, 8,
      7, 12, 5, 5, 4,
      1, 7, 9, 7, 13,
      4, 3, 10, "5+10", 13,
      3, 10, 10, 9, 1]
    difficulty: 20
    origin: {generator: 2, seed: 2649079671810886, index: 1, attempt: 0, options: {size: "5x5", max-technique: "dead-end", teaches: "channels", difficulty: "1-50"}}
  - id: flyovers-001
    title: "Flyovers 1"
    world: "Flyovers"
    family: pipes
    layout:
      width: 8
      height: 8
      kind: network
      wrap: false
      cells: [
        3, 7, 5, 5, 7, 2, 2, 6,
        1, 3, 7, 9, 4, 9, 1, 10,
        3, 5, 7, "5+10", 3, 7, 5, 14,
        10, 4, 2, 1, 5, 13, 12, 4,
        8, 5, 12, 10, 14, 3, 7, 2,
        4, 14, 11, 6, 12, 14, "6+9", 12,
        12, 10, 3, 3, 9, 2, 7, 14,
        12, 5, 2, 2, 10, 5, 9, 1]
      sources: [45]
    solution: [
      6, 14, 10, 10, 14, 8, 2, 12,
      1, 3, 14, 12, 1, 6, 8, 5,
      6, 10, 11, "5+10", 12, 7, 10, 13,
      5, 4, 4, 1, 5, 7, 12, 1,
      1, 5, 3, 10, 11, 9, 7, 8,
      2, 11, 14, 12, 6, 14, "3+12", 12,
      6, 10, 9, 3, 9, 1, 7, 13,
      3, 10, 8, 2, 10, 10, 9, 1]
    difficulty: 50
    origin: {generator: 2, seed: 2517059366222593, index: 1, attempt: 0, options: {size: "8x8", crossovers: 1, double-bends: 1, max-technique: "look-ahead", difficulty: "50-50"}}
  - id: flyovers-002
    title: "Flyovers 2"
    world: "Flyovers"
    family: pipes
    layout:
      width: 8
      height: 8
      kind: network
      wrap: false
      cells: [
        2, 2, 11, 5, 12, 1, 3, 2,
        9, 5, 9, 8, 11, "3+12", 11, 2,
        8, 2, 13, 10, 10, 11, 14, 3,
        5, 8, 12, 8, 11, 11, 10, 8,
        5, 2, 9, 4, 13, 6, 7, 5,
        10, 1, 10, 6, "5+10", 2, 1, 5,
        10, 12, 11, 10, 14, 7, 14, 6,
        3, 5, 14, 7, 9, 8, 3, 8]
      sources: [29]
    solution: [
      4, 2, 14, 10, 12, 4, 6, 8,
      3, 10, 9, 2, 11, "3+12", 13, 4,
      4, 2, 14, 10, 10, 13, 7, 9,
      5, 2, 9, 2, 14, 13, 5, 4,
      5, 2, 12, 2, 13, 3, 13, 5,
      5, 4, 5, 6, "5+10", 8, 1, 5,
      5, 3, 13, 5, 7, 14, 14, 9,
      3, 10, 11, 11, 9, 1, 3, 8]
    difficulty: 52
    origin: {generator: 2, seed: 2517059366222593, index: 2, attempt: 0, options: {size: "8x8", crossovers: 1, double-bends: 1, max-technique: "look-ahead", difficulty: "51-52"}}
  - id: flyovers-003
    title: "Flyovers 3"
    world: "Flyovers"
    family: pipes
    layout:
      width: 8
      height: 8
      kind: network
      wrap: false
      cells: [
        2, 7, 5, 10, 12, 9, 4, 2,
        2, 7, 1, 12, "5+10", 11, 13, 14,
        12, 11, 7, 10, 7, 1, 4, 5,
        3, 1, 7, 11, 2, 9, 5, 14,
        12, 5, "3+12", 12, 4, 8, 3, 7,
        13, 12, 9, 3, 13, 11, 3, 5,
        5, 14, 1, 1, 2, 11, 12, 1,
        8, 3, 5, 10, 1, 8, 9, 4]
      sources: [17]
    solution: [
      2, 14, 10, 10, 12, 6, 8, 4,
      2, 13, 4, 6, "5+10", 11, 14, 13,
      6, 11, 13, 5, 7, 8, 1, 5,
      3, 8, 7, 13, 1, 6, 10, 13,
      6, 10, "6+9", 9, 4, 1, 6, 13,
      7, 12, 3, 12, 7, 14, 9, 5,
      5, 7, 8, 1, 1, 7, 12, 1,
      1, 3, 10, 10, 8, 1, 3, 8]
    difficulty: 53
    origin: {generator: 2, seed: 2517059366222593, index: 3, attempt: 0, options: {size: "8x8", crossovers: 1, double-bends: 1, max-technique: "look-ahead", difficulty: "53-54"}}
  - id: flyovers-004
    title: "Flyovers 4"
    world: "Flyovers"
    family: pipes
    layout:
      width: 9
      height: 9
      kind: network
      wrap: false
      cells: [
        4, 3, 6, 8, 1, 14, 8, 9, 1,
        10, 6, "5+10", 9, 8, 14, 7, 13, 6,
        14, 10, 11, 9, "6+9", 13, 12, 1, 4,
        9, 9, 4, 10, 5, 6, 5, 4, 8,
        2, 6, 7, 9, 13, 2, 2, 8, 10,
        10, 2, 10, 4, 9, 3, 13, 14, 6,
        5, 10, 14, 3, 4, 14, 7, 11, 2,
        14, 13, 13, 10, 7, 7, 10, 13, 12,
        2, 4, 10, 5, 12, 9, 5, 4, 8]
      sources: [69]
    solution: [
      4, 6, 12, 4, 2, 14, 8, 6, 8,
      5, 3, "5+10", 9, 4, 7, 14, 11, 12,
      7, 10, 13, 6, "6+9", 13, 3, 8, 1,
      3, 12, 1, 5, 5, 3, 10, 8, 4,
      4, 3, 14, 9, 7, 8, 4, 4, 5,
      5, 4, 5, 4, 3, 12, 7, 11, 9,
      5, 5, 7, 9, 2, 11, 11, 14, 8,
      7, 11, 11, 10, 14, 14, 10, 11, 12,
      1, 2, 10, 10, 9, 3, 10, 8, 1]
    difficulty: 55
    origin: {generator: 2, seed: 2517059366222593, index: 4, attempt: 0, options: {size: "9x9", crossovers: 1, double-bends: 1, max-technique: "look-ahead", difficulty: "55-56"}}
  - id: flyovers-005
    title: "Flyovers 5"
    world: "Flyovers"
    family: pipes
    layout:
      width: 9
      height: 9
      kind: network
      wrap: false
      cells: [
        12, 4, 1, 9, 10, 5, 10, 2, 8,
        13, 9, 3, "5+10", 9, 9, 12, 2, 10,
        5, 3, 9, 10, 7, 9, 12, 11, 6,
        4, 3, "6+9", 14, 14, 7, 10, 5, 12,
        1, "5+10", 7, 5, 7, 7, 1, 3, 7,
        8, 12, 7, 3, 8, 7, 13, 4, 10,
        9, 7, 13, 9, 8, 10, 2, 6, 9,
        3, 3, 14, 1, 4, 11, 3, 6, 9,
        12, 1, 12, 10, 6, 1, 8, 4, 9]
      sources: [62]
    solution: [
      6, 8, 4, 6, 10, 10, 10, 8, 4,
      7, 12, 3, "5+10", 12, 6, 12, 4, 5,
      5, 3, 12, 5, 7, 9, 3, 11, 9,
      1, 6, "3+12", 11, 11, 14, 10, 10, 12,
      2, "5+10", 11, 10, 14, 13, 4, 6, 13,
      4, 3, 14, 12, 1, 7, 13, 1, 5,
      3, 14, 13, 3, 8, 5, 1, 6, 9,
      6, 9, 7, 8, 4, 7, 12, 3, 12,
      3, 8, 3, 10, 9, 1, 1, 2, 9]
    difficulty: 58
    origin: {generator: 2, seed: 2517059366222593, index: 5, attempt: 0, options: {size: "9x9", crossovers: 2, double-bends: 1, max-technique: "look-ahead", difficulty: "57-58"}}
  - id: flyovers-006
    title: "Flyovers 6"
    world: "Flyovers"
    family: pipes
    layout:
      width: 10
      height: 10
      kind: network
      wrap: false
      cells: [
        6, 5, 3, 4, 13, 5, 4, 8, 6, 4,
        9, 12, 8, 2, 13, 8, 14, 4, 13, 3,
        9, 7, 8, 8, 7, 14, 9, 9, "5+10", 9,
        2, 5, 5, 1, 3, 5, 4, "3+12", 11, 13,
        8, 9, 11, 1, 7, 3, 3, 10, 4, 2,
        5, 1, 7, 14, 14, 12, 5, 7, 7, 6,
        6, 13, 7, "5+10", 11, 13, 13, 7, 6, 10,
        4, 9, 10, 4, 11, 13, 10, 4, 4, 10,
        9, 7, "3+12", 7, 11, 13, 4, 1, 14, 7,
        1, 4, 1, 1, 1, 1, 2, 5, 12, 4]
      sources: [64]
    solution: [
      6, 10, 12, 2, 14, 10, 8, 2, 12, 4,
      3, 12, 1, 2, 13, 2, 14, 8, 7, 9,
      6, 13, 4, 2, 11, 14, 9, 6, "5+10", 12,
      1, 5, 5, 2, 12, 5, 2, "6+9", 11, 13,
      4, 3, 13, 2, 13, 3, 12, 5, 4, 1,
      5, 2, 11, 14, 11, 12, 5, 7, 11, 12,
      3, 14, 14, "5+10", 14, 11, 11, 11, 12, 5,
      2, 9, 5, 1, 7, 14, 10, 8, 1, 5,
      6, 14, "6+9", 14, 13, 7, 8, 2, 14, 13,
      1, 1, 1, 1, 1, 1, 2, 10, 9, 1]
    difficulty: 60
    origin: {generator: 2, seed: 2517059366222593, index: 6, attempt: 0, options: {size: "10x10", crossovers: 2, double-bends: 2, max-technique: "look-ahead", difficulty: "59-60"}}
  - id: flyovers-007
    title: "Flyovers 7"
    world: "Flyovers"
    family: pipes
    layout:
      width: 10
      height: 10
      kind: network
      wrap: false
      cells: [
        2, 10, 7, 6, 12, 13, 5, 13, 9, 8,
        8, 5, 7, 13, 9, 4, 2, 5, 3, 3,
        2, 6, 10, 4, 4, 3, 9, 14, 8, 2,
        9, 3, 1, 6, 6, 11, 13, 3, 14, 12,
        10, 8, 10, 3, 5, 9, "5+10", 5, "5+10", 8,
        5, 8, 8, 10, 11, 5, 11, 14, 11, 2,
        5, 10, 1, 12, 1, 9, 12, 12, "3+12", 11,
        6, 13, 2, 13, 13, 1, 11, 11, 7, 10,
        3, "3+12", 14, 6, 12, 10, 7, 8, 10, 2,
        12, 12, 1, 6, 5, 10, 14, 8, 3, 2]
      sources: [69]
    solution: [
      2, 10, 14, 12, 6, 14, 10, 14, 12, 4,
      2, 10, 13, 7, 9, 1, 4, 5, 3, 9,
      2, 12, 5, 1, 2, 12, 3, 13, 4, 4,
      6, 9, 1, 6, 12, 7, 14, 9, 7, 9,
      5, 2, 10, 9, 5, 3, "5+10", 10, "5+10", 8,
      5, 4, 2, 10, 11, 10, 11, 14, 13, 4,
      5, 5, 2, 12, 4, 6, 12, 3, "3+12", 13,
      3, 13, 2, 11, 13, 1, 7, 14, 13, 5,
      6, "6+9", 14, 12, 3, 10, 13, 1, 5, 1,
      3, 9, 1, 3, 10, 10, 11, 8, 3, 8]
    difficulty: 62
    origin: {generator: 2, seed: 2517059366222593, index: 7, attempt: 0, options: {size: "10x10", crossovers: 2, double-bends: 2, max-technique: "look-ahead", difficulty: "61-62"}}
  - id: flyovers-008
    title: "Flyovers 8"
    world: "Flyovers"
    family: pipes
    layout:
      width: 10
      height: 10
      kind: network
      wrap: false
      cells: [
        6, 10, 5, 2, 1, 9, 2, 9, 10, 1,
        11, 13, 4, 9, 14, 11, 10, 11, 12, 1,
        1, 10, 2, "3+12", 6, 9, 10, 4, 8, 10,
        12, 7, 9, 7, 11, 13, 4, 2, 2, 7,
        5, 2, 3, 5, 2, 6, 6, 5, 4, 14,
        5, 8, 12, 14, 2, 4, "5+10", 15, 14, 12,
        7, 8, 3, 15, 10, 5, 11, "6+9", 11, 1,
        14, 5, 14, "5+10", 14, 13, 13, 6, 14, 11,
        7, 4, 5, 2, 8, 5, 2, 12, 11, 10,
        9, 1, 12, 2, 8, 13, 4, 8, 1, 4]
      sources: [71]
    solution: [
      6, 10, 10, 8, 4, 6, 8, 6, 10, 8,
      7, 14, 8, 6, 11, 11, 10, 11, 12, 4,
      1, 5, 2, "3+12", 12, 6, 10, 8, 1, 5,
      6, 11, 12, 7, 13, 7, 8, 4, 2, 13,
      5, 2, 9, 5, 1, 3, 12, 5, 2, 13,
      5, 2, 12, 7, 8, 2, "5+10", 15, 14, 9,
      7, 8, 3, 15, 10, 10, 11, "6+9", 13, 4,
      7, 10, 14, "5+10", 14, 14, 14, 9, 7, 13,
      7, 8, 5, 1, 1, 5, 1, 6, 13, 5,
      3, 8, 3, 8, 2, 11, 8, 1, 1, 1]
    difficulty: 64
    origin: {generator: 2, seed: 2517059366222593, index: 8, attempt: 0, options: {size: "10x10", crossovers: 2, double-bends: 2, max-technique: "look-ahead", difficulty: "63-64"}}
  - id: flyovers-009
    title: "Flyovers 9"
    world: "Flyovers"
    family: pipes
    layout:
      width: 11
      height: 11
      kind: network
      wrap: false
      cells: [
        9, 2, 1, 14, 3, 9, 5, 11, 5, 11, 8,
        5, 4, 1, 6, 14, 7, 4, 4, 1, "6+9", 9,
        6, 13, 12, 1, 10, 1, 6, 6, 1, 14, 12,
        12, 7, 11, 12, 9, 9, 6, 9, 6, 4, 12,
        4, 1, 7, 7, 2, 5, 5, 13, 14, 14, 12,
        2, 7, 10, 14, 3, 2, 2, 13, 4, 3, 6,
        1, 12, 4, 11, 14, 14, 11, 13, 13, 1, 10,
        6, 1, 6, "5+10", 3, 1, 7, 6, 12, 4, 5,
        9, 7, "3+12", 6, 5, 8, 9, 14, 10, 3, 4,
        6, "5+10", 13, 7, "5+10", 11, 8, 3, 1, 2, 12,
        3, 12, 8, 9, 12, 5, 5, 5, 10, 5, 12]
      sources: [60]
    solution: [
      6, 8, 2, 14, 12, 6, 10, 14, 10, 14, 8,
      5, 4, 2, 9, 7, 11, 8, 1, 2, "3+12", 12,
      3, 13, 6, 8, 5, 4, 6, 12, 2, 11, 9,
      6, 11, 13, 6, 9, 3, 9, 3, 12, 2, 12,
      1, 2, 11, 13, 2, 10, 10, 14, 11, 14, 9,
      2, 14, 10, 11, 12, 4, 2, 13, 4, 3, 12,
      2, 9, 2, 14, 11, 11, 14, 13, 7, 8, 5,
      6, 8, 6, "5+10", 12, 2, 13, 3, 9, 4, 5,
      3, 14, "6+9", 9, 5, 4, 3, 14, 10, 9, 1,
      6, "5+10", 11, 14, "5+10", 11, 8, 3, 8, 2, 12,
      3, 9, 2, 9, 3, 10, 10, 10, 10, 10, 9]
    difficulty: 65
    origin: {generator: 2, seed: 2517059366222593, index: 9, attempt: 0, options: {size: "11x11", crossovers: 3, double-bends: 2, max-technique: "look-ahead", difficulty: "65-66"}}
  - id: flyovers-010
    title: "Flyovers 10"
    world: "Flyovers"
    family: pipes
    layout:
      width: 11
      height: 11
      kind: network
      wrap: false
      cells: [
        9, 7, 1, 1, 14, 2, 4, 10, 7, 5, 6,
        4, 11, 13, 8, 5, 1, 12, 8, "5+10", 5, 3,
        8, 11, "5+10", 3, 6, 10, 14, 10, 14, 2, 6,
        8, 3, 14, 5, 2, 14, 5, 12, 3, 10, 13,
        7, "3+12", 7, 5, 8, 11, 12, 4, 8, 4, 10,
        8, 5, 10, 10, 3, 14, 4, 6, 14, 13, 12,
        2, 5, 8, 5, 8, 3, 6, 3, 9, 2, 8,
        5, 4, 2, 11, 9, 3, 14, 6, 14, 11, 6,
        5, 1, 13, 14, 2, 10, 13, "3+12", 7, 10, 12,
        10, 2, 14, 14, 7, "5+10", 9, 12, 10, 8, 10,
        12, 5, 5, 12, 3, 9, 2, 5, 5, 10, 6]
      sources: [91]
    solution: [
      6, 14, 8, 2, 14, 8, 2, 10, 14, 10, 12,
      1, 7, 14, 8, 5, 2, 12, 2, "5+10", 10, 9,
      2, 11, "5+10", 12, 3, 10, 11, 10, 13, 2, 12,
      4, 6, 13, 5, 2, 14, 10, 12, 3, 10, 13,
      7, "6+9", 13, 5, 4, 7, 12, 1, 4, 4, 5,
      1, 5, 5, 5, 3, 13, 1, 6, 11, 11, 9,
      4, 5, 1, 5, 4, 3, 12, 3, 12, 4, 4,
      5, 1, 2, 13, 3, 12, 7, 12, 7, 11, 9,
      5, 2, 14, 11, 8, 5, 7, "3+12", 11, 10, 12,
      5, 2, 11, 14, 14, "5+10", 9, 3, 10, 8, 5,
      3, 10, 10, 9, 3, 9, 2, 10, 10, 10, 9]
    difficulty: 67
    origin: {generator: 2, seed: 2517059366222593, index: 10, attempt: 0, options: {size: "11x11", crossovers: 3, double-bends: 2, max-technique: "look-ahead", difficulty: "67-67"}}
  - id: flyovers-011
    title: "Flyovers 11"
    world: "Flyovers"
    family: pipes
    layout:
      width: 12
      height: 12
      kind: network
      wrap: false
      cells: [
        6, 10, 9, 4, 10, 13, 9, 12, 2, 3, 8, 8,
        10, 4, 13, 9, 4, 13, 8, 6, 13, 11, 7, 7,
        4, 6, 5, 13, 10, "5+10", 13, 4, 9, 3, 4, 8,
        1, 13, 8, 3, 10, 14, 13, 1, 12, 11, 1, 2,
        3, 11, 9, "3+12", 13, 11, 14, 12, "5+10", 9, 4, 10,
        10, 10, 1, 12, 14, 1, 5, 6, 7, "6+9", 7, 12,
        5, 8, 8, 4, 5, 2, 6, 14, 5, 7, 2, 6,
        7, 4, 9, 11, 7, 13, 13, 11, 9, 3, 9, 7,
        10, 6, 11, 8, 1, 5, 4, 4, 11, 11, 13, 10,
        8, 2, 14, 6, 4, 11, 8, 8, 11, 10, 2, 10,
        1, 14, 11, "5+10", 13, 13, 11, 9, 12, "3+12", 3, 10,
        2, 14, 4, 2, 4, 10, 12, 3, 2, 1, 8, 4]
      sources: [90]
    solution: [
      6, 10, 12, 2, 10, 14, 12, 6, 8, 6, 8, 4,
      5, 2, 11, 12, 2, 13, 1, 3, 14, 11, 14, 13,
      1, 6, 10, 11, 10, "5+10", 14, 8, 3, 12, 1, 1,
      2, 13, 4, 6, 10, 13, 7, 8, 6, 11, 8, 4,
      6, 13, 3, "6+9", 14, 11, 13, 6, "5+10", 12, 4, 5,
      5, 5, 2, 9, 7, 8, 5, 3, 11, "3+12", 11, 9,
      5, 1, 4, 4, 5, 4, 3, 14, 10, 13, 2, 12,
      7, 8, 3, 11, 13, 7, 14, 13, 6, 9, 6, 13,
      5, 6, 14, 8, 1, 5, 1, 1, 7, 14, 13, 5,
      1, 1, 7, 12, 4, 7, 8, 2, 13, 5, 1, 5,
      2, 14, 11, "5+10", 11, 11, 14, 12, 3, "3+12", 12, 5,
      2, 11, 8, 1, 2, 10, 9, 3, 8, 1, 1, 1]
    difficulty: 68
    origin: {generator: 2, seed: 2517059366222593, index: 11, attempt: 0, options: {size: "12x12", crossovers: 3, double-bends: 3, max-technique: "look-ahead", difficulty: "68-69"}}
  - id: flyovers-012
    title: "Flyovers 12"
    world: "Flyovers"
    family: pipes
    layout:
      width: 12
      height: 12
      kind: network
      wrap: false
      cells: [
        8, 6, 4, 1, 9, 10, 10, 9, 12, 10, 10, 9,
        11, 11, 8, 11, "5+10", 10, 11, 6, 10, 1, 12, 14,
        8, 5, 4, 10, 6, 8, 13, 1, 11, 14, 3, 8,
        4, 11, 6, 2, 8, 6, 5, 8, 10, 12, 11, 6,
        8, 11, 7, "5+10", 7, 11, 10, 3, 11, 12, 4, 2,
        2, "3+12", 7, 13, 4, 14, 14, 9, 12, 11, 12, 1,
        2, 6, 7, 11, 1, 4, 6, 7, 5, 10, 7, 2,
        14, 10, 9, 5, 9, 1, 10, 9, 14, 11, 9, 8,
        5, 4, 10, 11, "6+9", 1, 5, 1, 3, "5+10", 10, 14,
        11, 10, 12, 4, 7, 5, 11, 6, 1, 14, 3, 1,
        12, 13, "6+9", 10, 11, 6, 6, 13, 13, 13, 5, 2,
        8, 3, 4, 4, 9, 4, 2, 12, 4, 4, 6, 6]
      sources: [92]
    solution: [
      4, 6, 8, 4, 6, 10, 10, 12, 6, 10, 10, 12,
      7, 13, 2, 11, "5+10", 10, 14, 9, 5, 4, 6, 13,
      1, 5, 2, 10, 9, 2, 13, 2, 13, 7, 9, 1,
      2, 11, 12, 4, 2, 12, 5, 4, 5, 3, 14, 12,
      2, 14, 11, "5+10", 14, 13, 5, 3, 11, 12, 1, 1,
      2, "3+12", 14, 13, 1, 7, 11, 12, 6, 13, 6, 8,
      4, 3, 13, 7, 8, 1, 6, 13, 5, 5, 7, 8,
      7, 10, 9, 5, 6, 8, 5, 3, 13, 7, 9, 4,
      5, 2, 10, 11, "6+9", 8, 5, 4, 3, "5+10", 10, 13,
      7, 10, 12, 2, 11, 10, 11, 9, 4, 7, 12, 1,
      3, 14, "3+12", 10, 14, 12, 6, 14, 11, 13, 5, 4,
      2, 9, 1, 2, 9, 1, 1, 3, 8, 1, 3, 9]
    difficulty: 71
    origin: {generator: 2, seed: 2517059366222593, index: 12, attempt: 0, options: {size: "12x12", crossovers: 3, double-bends: 3, max-technique: "look-ahead", difficulty: "70-71"}}
  - id: flyovers-013
    title: "Flyovers 13"
    world: "Flyovers"
    family: pipes
    layout:
      width: 13
      height: 13
      kind: network
      wrap: false
      cells: [
        3, 5, 14, 6, 8, 3, 6, 10, 6, 4, 4, 1, 8,
        7, 8, 4, 1, 1, 13, 10, 2, 8, 13, "3+12", 13, 6,
        11, 11, 14, 5, 4, 11, 12, 5, 2, 7, 10, 2, 12,
        2, 4, 14, 5, 11, 7, 10, 12, 6, 13, 5, 3, 6,
        2, 6, 4, 12, "3+12", 11, 13, 10, "5+10", 14, 7, 11, 9,
        4, 7, 7, 7, 11, "3+12", 12, 2, 12, 9, 1, 4, 10,
        12, "5+10", 11, 8, 8, 11, 6, 2, 9, 6, 14, 3, 4,
        2, 14, 9, 4, 2, 12, 3, 5, "5+10", 13, 14, 10, 8,
        6, 11, 13, 13, 10, 9, 9, 13, 7, 12, 11, 10, 9,
        7, 8, 5, 12, 9, 9, 3, 4, 5, 9, 13, 3, 5,
        14, 1, 7, 8, 8, 2, 7, 3, 10, 6, 2, 4, 10,
        9, 5, "5+10", 7, 10, 8, 5, 1, 2, 8, 4, 2, 8,
        1, 5, 3, 9, 5, 10, 7, 10, 10, 7, 13, 13, 8]
      sources: [54]
    solution: [
      6, 10, 14, 12, 2, 12, 6, 10, 12, 4, 4, 4, 4,
      7, 8, 1, 1, 2, 13, 5, 4, 1, 7, "6+9", 11, 9,
      7, 14, 14, 10, 8, 7, 9, 5, 2, 13, 5, 2, 12,
      1, 1, 7, 10, 14, 11, 10, 9, 6, 13, 5, 6, 9,
      2, 12, 1, 6, "3+12", 14, 14, 10, "5+10", 11, 11, 11, 12,
      4, 7, 14, 13, 7, "6+9", 9, 2, 9, 6, 8, 4, 5,
      3, "5+10", 13, 1, 1, 7, 12, 2, 12, 3, 14, 9, 1,
      2, 13, 3, 8, 2, 9, 3, 10, "5+10", 14, 11, 10, 8,
      6, 11, 14, 14, 10, 12, 6, 14, 13, 3, 14, 10, 12,
      7, 8, 5, 3, 12, 3, 9, 1, 5, 6, 11, 12, 5,
      7, 8, 7, 8, 1, 2, 14, 12, 5, 3, 8, 1, 5,
      3, 10, "5+10", 14, 10, 8, 5, 1, 1, 4, 4, 4, 1,
      2, 10, 9, 3, 10, 10, 11, 10, 10, 11, 11, 11, 8]
    difficulty: 73
    origin: {generator: 2, seed: 2517059366222593, index: 13, attempt: 0, options: {size: "13x13", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "72-73"}}
  - id: flyovers-014
    title: "Flyovers 14"
    world: "Flyovers"
    family: pipes
    layout:
      width: 13
      height: 13
      kind: network
      wrap: false
      cells: [
        1, 12, 1, 12, 1, 7, 5, 10, 13, 14, 8, 4, 8,
        3, "6+9", 2, 12, 5, "6+9", 10, 14, 7, 1, 1, 11, 3,
        5, 3, 3, 8, 10, 11, 3, 8, 5, 3, 11, 13, 6,
        13, 8, 10, 8, 14, 12, 4, 4, 9, 7, 13, 2, 4,
        12, 3, 10, 4, 6, 3, 12, 9, 6, 12, "5+10", 10, 9,
        8, 3, 15, 5, 6, 1, 5, 1, 14, 9, 9, 7, 12,
        5, 1, 3, 4, 9, 7, "5+10", 13, 14, 7, 6, 7, 8,
        9, 14, 1, 10, 9, 4, 9, 7, 10, 8, 8, 3, 2,
        8, 5, 12, "5+10", 7, 10, 14, 7, "3+12", 7, 8, 3, 2,
        9, 13, 14, 9, 2, 2, 6, 5, 12, 13, 2, 14, 1,
        9, 10, 10, 7, 11, 9, 2, 3, 7, 14, 7, 9, 1,
        2, 9, 11, 14, 5, 13, "5+10", 9, 11, 3, 6, 5, 12,
        8, 9, 9, 10, 8, 1, 3, 5, 3, 3, 10, 10, 4]
      sources: [151]
    solution: [
      2, 12, 2, 12, 2, 14, 10, 10, 14, 14, 8, 4, 4,
      6, "6+9", 8, 3, 10, "6+9", 10, 14, 13, 1, 4, 7, 9,
      5, 3, 12, 2, 10, 11, 12, 1, 5, 6, 11, 11, 12,
      7, 8, 5, 2, 14, 12, 1, 4, 3, 11, 14, 8, 1,
      3, 12, 5, 2, 9, 3, 12, 3, 12, 6, "5+10", 10, 12,
      4, 3, 15, 10, 12, 4, 5, 4, 7, 9, 3, 14, 9,
      5, 2, 9, 4, 3, 11, "5+10", 13, 7, 14, 12, 7, 8,
      3, 14, 8, 5, 6, 8, 3, 13, 5, 1, 1, 3, 8,
      4, 5, 6, "5+10", 11, 10, 14, 11, "6+9", 14, 8, 6, 8,
      3, 11, 11, 9, 4, 4, 3, 10, 9, 7, 8, 7, 8,
      6, 10, 10, 14, 11, 9, 4, 6, 14, 11, 14, 9, 4,
      1, 6, 14, 11, 10, 14, "5+10", 9, 7, 12, 3, 10, 9,
      2, 9, 3, 10, 8, 1, 3, 10, 9, 3, 10, 10, 8]
    difficulty: 74
    origin: {generator: 2, seed: 2517059366222593, index: 14, attempt: 0, options: {size: "13x13", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "74-75"}}
  - id: flyovers-015
    title: "Flyovers 15"
    world: "Flyovers"
    family: pipes
    layout:
      width: 13
      height: 13
      kind: network
      wrap: false
      cells: [
        2, 3, 13, 8, 3, 4, 2, 11, 1, 8, 10, 13, 2,
        10, 12, "3+12", 2, 10, 2, 12, "5+10", 10, 1, 2, 13, 2,
        10, 1, 14, 3, 12, 7, 13, 13, 10, 4, 11, 7, 12,
        10, 1, 13, 7, 8, 5, 1, 8, 3, 4, 13, 3, 2,
        5, 4, 3, 13, 3, 12, 13, 1, 11, 2, 1, "3+12", 3,
        5, 7, 13, 4, 4, 4, 11, 8, 5, 5, 9, 11, 12,
        13, 11, 5, 11, 7, 11, 12, 6, 13, 13, 7, 8, 6,
        11, 6, 8, 2, 8, 12, 11, 11, 8, 4, 4, 6, 12,
        10, 11, 6, 2, 11, 7, 6, 14, 10, 13, 10, "5+10", 8,
        1, 12, 14, 11, "5+10", 9, 4, 9, 8, 6, 6, 5, 2,
        8, 14, "3+12", 11, 12, 3, 7, 2, 9, 14, 4, 10, 10,
        8, 14, 8, 6, 11, 3, 1, 8, 4, "5+10", 10, 11, 11,
        4, 3, 1, 10, 11, 5, 5, 11, 5, 13, 5, 5, 3]
      sources: [78]
    solution: [
      4, 6, 14, 8, 6, 8, 2, 14, 8, 2, 10, 14, 8,
      5, 3, "3+12", 8, 5, 4, 6, "5+10", 10, 8, 4, 7, 8,
      5, 2, 13, 6, 9, 7, 11, 11, 10, 8, 7, 11, 12,
      5, 2, 11, 13, 4, 5, 4, 2, 12, 2, 11, 12, 1,
      5, 4, 6, 11, 9, 3, 13, 2, 13, 4, 2, "3+12", 12,
      5, 7, 11, 8, 4, 4, 7, 8, 5, 5, 6, 11, 9,
      7, 11, 10, 14, 11, 11, 9, 6, 11, 11, 13, 2, 12,
      7, 12, 4, 1, 4, 6, 14, 11, 8, 4, 1, 6, 9,
      5, 7, 9, 4, 7, 13, 3, 14, 10, 11, 10, "5+10", 8,
      1, 3, 14, 11, "5+10", 9, 2, 9, 4, 6, 12, 5, 4,
      2, 14, "6+9", 14, 9, 6, 14, 8, 3, 13, 1, 5, 5,
      2, 13, 1, 3, 14, 9, 1, 4, 2, "5+10", 10, 11, 13,
      2, 9, 2, 10, 11, 10, 10, 11, 10, 11, 10, 10, 9]
    difficulty: 76
    origin: {generator: 2, seed: 2517059366222593, index: 15, attempt: 0, options: {size: "13x13", crossovers: 4, double-bends: 3, max-technique: "look-ahead", difficulty: "76-77"}}
  - id: flyovers-016
    title: "Flyovers 16"
    world: "Flyovers"
    family: pipes
    layout:
      width: 14
      height: 14
      kind: network
      wrap: false
      cells: [
        9, 6, 2, 7, 11, 11, 5, 7, 14, 10, 8, 6, 2, 8,
        13, "6+9", 10, 9, 10, 10, 6, 3, 11, 7, 10, 13, 2, 10,
        1, 6, 1, 9, 3, 5, 8, 2, 10, 9, 6, 2, 8, 10,
        12, 9, 12, 13, 1, 12, 12, 7, 7, 12, 7, 14, 12, 11,
        10, 8, 8, 8, 9, 5, 13, 5, 8, 9, 5, 13, 2, 5,
        13, 5, 5, 14, 10, 8, 4, 4, 4, 4, 14, 11, 7, 9,
        2, 9, 5, 13, 10, 5, 11, 7, "5+10", 13, 6, 11, "5+10", 9,
        8, 13, 4, 13, 12, 3, 14, 4, 9, "3+12", 10, 9, 10, 10,
        4, 13, 12, 1, 7, 3, 10, 3, 12, 14, 4, 4, 13, 5,
        4, 9, 11, 1, 7, 2, 10, 2, 3, "6+9", 12, 2, 5, 5,
        7, 3, 7, 2, 4, 8, 11, 4, 1, 13, 13, 6, "5+10", 3,
        14, 4, 6, 14, "5+10", 9, 5, 1, 11, 14, 6, 4, 1, 1,
        14, 10, 5, "3+12", 11, 8, 4, 13, 12, 11, 3, 6, 13, 6,
        9, 2, 8, 13, 10, 5, 4, 1, 2, 12, 12, 6, 12, 2]
      sources: [21]
    solution: [
      6, 12, 2, 14, 14, 14, 10, 14, 14, 10, 8, 6, 8, 4,
      7, "3+12", 10, 9, 5, 5, 6, 9, 7, 14, 10, 11, 8, 5,
      1, 3, 8, 6, 9, 5, 1, 4, 5, 3, 12, 4, 4, 5,
      6, 12, 6, 13, 4, 3, 12, 7, 11, 12, 7, 13, 3, 13,
      5, 1, 1, 1, 3, 10, 13, 5, 2, 9, 5, 7, 8, 5,
      7, 10, 10, 14, 10, 8, 1, 1, 4, 2, 13, 7, 14, 9,
      1, 6, 10, 11, 10, 10, 14, 14, "5+10", 14, 9, 7, "5+10", 12,
      2, 13, 2, 14, 12, 6, 13, 1, 3, "6+9", 10, 9, 5, 5,
      2, 11, 12, 1, 7, 9, 5, 6, 12, 7, 8, 2, 13, 5,
      4, 6, 13, 2, 11, 8, 5, 1, 3, "3+12", 12, 4, 5, 5,
      7, 9, 7, 8, 4, 4, 7, 8, 4, 7, 13, 3, "5+10", 9,
      7, 8, 3, 14, "5+10", 9, 5, 4, 7, 13, 3, 8, 1, 4,
      7, 10, 10, "3+12", 11, 8, 1, 7, 9, 7, 12, 6, 14, 9,
      3, 8, 2, 11, 10, 10, 8, 1, 2, 9, 3, 9, 3, 8]
    difficulty: 79
    origin: {generator: 2, seed: 2517059366222593, index: 16, attempt: 0, options: {size: "14x14", crossovers: 4, double-bends: 4, max-technique: "look-ahead", difficulty: "78-79"}}
  - id: flyovers-017
    title: "Flyovers 17"
    world: "Flyovers"
    family: pipes
    layout:
      width: 14
      height: 14
      kind: network
      wrap: false
      cells: [
        2, 6, 5, 3, 12, 6, 3, 1, 1, 10, 9, 8, 5, 6,
        5, 1, 12, 7, 12, 5, 7, 2, 8, 3, 3, 12, 8, 10,
        10, 4, 5, 1, 5, 13, 13, 4, 9, 14, 12, 7, 7, 6,
        7, 11, 3, 2, 2, 11, 11, 13, "6+9", 11, 7, 12, 1, 3,
        6, 2, 9, 13, 5, 3, 12, 1, 11, 13, 2, 4, 3, 13,
        3, 7, 13, 1, 3, 9, 9, 10, "5+10", 13, 9, 12, 3, 5,
        1, 10, 1, 3, "5+10", 12, 8, 5, 11, 8, 12, 11, 4, 11,
        12, 3, 9, "5+10", 11, 8, 7, 5, 6, 11, 1, 1, 2, 5,
        5, 4, 12, 5, 1, 2, "6+9", 14, 13, 7, 5, 5, 9, 5,
        5, 2, 3, 7, 12, 8, 11, 14, "6+9", 14, 10, 3, 2, 8,
        11, 3, 1, 14, 13, 5, 13, 7, 13, "5+10", 13, "6+9", 13, 12,
        2, 4, 14, 3, 6, 7, "5+10", 7, 6, 9, 10, 9, 8, 5,
        8, 8, 9, 9, 14, 5, 2, 5, 4, 8, 10, 4, 14, 14,
        6, 10, 10, 6, 1, 2, 8, 7, 8, 12, 14, 8, 2, 1]
      sources: [163]
    solution: [
      4, 6, 10, 12, 6, 12, 6, 8, 2, 10, 12, 2, 10, 12,
      5, 1, 6, 11, 9, 5, 7, 8, 2, 12, 3, 12, 4, 5,
      5, 4, 5, 2, 10, 11, 13, 4, 6, 13, 6, 11, 11, 9,
      7, 11, 9, 4, 2, 14, 11, 11, "6+9", 11, 11, 12, 2, 12,
      3, 8, 6, 11, 10, 9, 6, 8, 7, 14, 8, 1, 6, 13,
      6, 14, 11, 8, 6, 12, 3, 10, "5+10", 11, 12, 6, 9, 5,
      1, 5, 4, 6, "5+10", 9, 2, 10, 13, 4, 3, 13, 2, 13,
      6, 9, 3, "5+10", 13, 2, 14, 10, 9, 7, 8, 1, 4, 5,
      5, 2, 12, 5, 1, 2, "3+12", 14, 14, 11, 10, 10, 9, 5,
      5, 4, 3, 11, 12, 2, 11, 11, "3+12", 14, 10, 12, 4, 1,
      7, 9, 2, 14, 11, 10, 14, 14, 11, "5+10", 14, "3+12", 11, 12,
      1, 2, 14, 9, 6, 14, "5+10", 13, 6, 9, 5, 3, 8, 5,
      4, 2, 9, 6, 13, 5, 1, 5, 1, 4, 5, 2, 14, 13,
      3, 10, 10, 9, 1, 1, 2, 11, 8, 3, 11, 8, 1, 1]
    difficulty: 81
    origin: {generator: 2, seed: 2517059366222593, index: 17, attempt: 0, options: {size: "14x14", crossovers: 5, double-bends: 4, max-technique: "look-ahead", difficulty: "80-81"}}
  - id: flyovers-018
    title: "Flyovers 18"
    world: "Flyovers"
    family: pipes
    layout:
      width: 15
      height: 15
      kind: network
      wrap: false
      cells: [
        9, 11, 12, 8, 4, 1, 8, 11, 5, 9, 2, 2, 1, 4, 1,
        1, 7, "5+10", 13, 7, 7, 10, "5+10", 1, 10, 10, 11, 11, 12, 10,
        4, 7, 3, 10, 4, 4, 1, 13, 4, 11, 14, 10, 8, 8, 13,
        8, 13, 6, 10, 10, 7, 1, 10, 2, 10, 14, 7, 12, 13, 9,
        8, 6, 13, 12, 2, 1, 1, 13, 5, 4, 4, 10, 1, "6+9", 6,
        6, 14, 9, 14, 14, 11, 7, 6, 12, 8, 10, 5, 4, 7, 7,
        1, 5, 1, 2, 4, 1, 5, 12, 9, 2, 10, 7, 7, 5, 4,
        11, 7, 5, 9, 9, "5+10", 13, 6, 9, 11, 9, 5, 9, 14, 6,
        8, 1, 2, 10, 4, 13, 7, 6, 1, 5, 12, 6, 4, 8, 12,
        4, 5, 5, 10, 8, 11, 14, 5, 14, 7, "3+12", 11, 9, 2, 2,
        9, 11, 14, 11, 14, 6, 12, 11, 11, 14, 14, "5+10", 13, 6, 10,
        1, 1, 10, 12, 2, 9, 14, 7, 9, 10, 9, 3, 13, 12, 5,
        10, 2, 11, "5+10", 11, 7, 3, 8, 5, 2, 10, 2, "3+12", 13, 11,
        14, 13, 14, 12, 13, 5, 4, 14, "6+9", 13, 6, 2, 12, 2, 10,
        4, 8, 4, 2, 6, 6, 8, 8, 1, 4, 8, 10, 5, 7, 6]
      sources: [190]
    solution: [
      6, 14, 12, 4, 4, 4, 2, 14, 10, 12, 4, 4, 4, 4, 4,
      1, 7, "5+10", 11, 11, 11, 10, "5+10", 8, 5, 5, 7, 11, 9, 5,
      2, 13, 3, 10, 8, 4, 2, 13, 2, 11, 13, 5, 4, 2, 13,
      2, 13, 6, 10, 10, 11, 8, 5, 2, 10, 11, 13, 3, 14, 9,
      4, 3, 11, 12, 4, 4, 2, 11, 10, 8, 4, 5, 2, "3+12", 12,
      3, 14, 12, 7, 11, 11, 14, 12, 6, 8, 5, 5, 4, 7, 13,
      4, 5, 1, 1, 4, 4, 5, 3, 9, 4, 5, 7, 13, 5, 1,
      7, 11, 10, 12, 3, "5+10", 13, 6, 12, 7, 9, 5, 3, 11, 12,
      1, 4, 4, 5, 2, 13, 7, 9, 1, 5, 6, 9, 4, 2, 9,
      4, 5, 5, 5, 2, 11, 11, 10, 14, 11, "6+9", 14, 9, 4, 4,
      3, 11, 11, 11, 14, 12, 6, 14, 11, 14, 11, "5+10", 14, 9, 5,
      4, 2, 10, 12, 1, 3, 13, 7, 12, 5, 6, 9, 7, 12, 5,
      5, 2, 14, "5+10", 14, 14, 9, 1, 5, 1, 5, 2, "6+9", 11, 13,
      7, 14, 13, 3, 13, 5, 2, 14, "6+9", 14, 9, 2, 9, 4, 5,
      1, 1, 1, 2, 9, 3, 8, 1, 1, 1, 2, 10, 10, 11, 9]
    difficulty: 83
    origin: {generator: 2, seed: 2517059366222593, index: 18, attempt: 0, options: {size: "15x15", crossovers: 5, double-bends: 4, max-technique: "look-ahead", difficulty: "82-83"}}
  - id: flyovers-019
    title: "Flyovers 19"
    world: "Flyovers"
    family: pipes
    layout:
      width: 15
      height: 15
      kind: network
      wrap: false
      cells: [
        1, 11, 1, 8, 10, 11, 10, 1, 4, 9, 9, 5, 10, 5, 4,
        3, "5+10", 12, 8, 8, 11, 8, 1, 14, 3, 11, 5, 10, 8, 1,
        11, 11, 4, 5, 9, 14, 2, 14, 11, 4, 9, 12, 6, 4, 5,
        3, "3+12", 5, 7, 11, 7, 7, "3+12", 14, 3, 3, 7, 11, 6, 7,
        4, 8, 4, 10, 6, 8, 11, 14, 1, 4, 13, 8, 12, 3, 10,
        5, 6, 9, 4, 3, 1, 3, 14, 2, 4, 10, 3, 1, 1, 2,
        9, 11, 5, 12, "3+12", 11, 1, 7, 11, 7, 9, 5, 1, 14, 6,
        3, 9, 1, 12, 7, "5+10", 5, 11, 6, 4, 1, 5, 4, 1, 5,
        6, 3, 4, 4, 1, 13, 5, 2, 12, 3, 10, 14, 7, 14, 12,
        1, 14, 14, 11, 10, 13, 1, 4, 4, 3, 3, 7, 13, 14, 2,
        10, 11, 2, 3, 7, 10, 6, 12, 4, 14, 10, 9, 2, 11, 3,
        12, "5+10", 13, 8, 14, 7, 10, 8, 14, 10, 1, 12, 10, "5+10", 8,
        1, 7, 13, 2, 10, 7, 11, 12, 7, 2, 2, 6, 7, 12, 4,
        6, "5+10", 11, 1, 14, 11, 11, "6+9", 7, 5, 7, 6, 14, 5, 13,
        6, 12, 12, 2, 1, 2, 8, 12, 2, 2, 10, 11, 6, 8, 9]
      sources: [206]
    solution: [
      2, 14, 8, 2, 10, 14, 10, 8, 2, 12, 6, 10, 10, 10, 8,
      6, "5+10", 12, 4, 4, 7, 8, 2, 14, 9, 7, 10, 10, 8, 4,
      7, 13, 1, 5, 3, 13, 2, 14, 11, 8, 3, 12, 6, 8, 5,
      3, "3+12", 10, 11, 14, 11, 14, "6+9", 14, 12, 6, 11, 13, 6, 13,
      4, 1, 2, 10, 9, 2, 11, 13, 1, 1, 7, 8, 3, 9, 5,
      5, 6, 12, 2, 12, 4, 6, 13, 4, 4, 5, 6, 8, 4, 1,
      3, 13, 5, 6, "6+9", 13, 1, 7, 11, 11, 9, 5, 2, 11, 12,
      6, 9, 1, 3, 11, "5+10", 10, 11, 12, 4, 4, 5, 4, 4, 5,
      3, 12, 4, 4, 4, 7, 10, 8, 3, 9, 5, 7, 13, 7, 9,
      4, 7, 11, 13, 5, 7, 8, 4, 2, 12, 3, 13, 7, 13, 4,
      5, 7, 8, 3, 13, 5, 6, 9, 2, 11, 10, 9, 1, 7, 9,
      3, "5+10", 14, 8, 7, 13, 5, 2, 14, 10, 8, 6, 10, "5+10", 8,
      2, 13, 7, 8, 5, 7, 11, 12, 7, 8, 4, 3, 14, 9, 4,
      6, "5+10", 13, 2, 13, 7, 14, "3+12", 11, 10, 11, 12, 7, 10, 13,
      3, 9, 3, 8, 1, 1, 1, 3, 8, 2, 10, 11, 9, 2, 9]
    difficulty: 85
    origin: {generator: 2, seed: 2517059366222593, index: 19, attempt: 0, options: {size: "15x15", crossovers: 5, double-bends: 4, max-technique: "look-ahead", difficulty: "84-85"}}
  - id: first-honeycomb
    title: "First honeycomb"
    world: "The honeycomb"
    intro: "A cell has six sides here, so a piece can face six ways."
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 17, 5, 10,
        3, 56, 16, 3,
        8, 21, 36, 56,
        28, 32, 32, 4]
      sources: [13]
    solution: [
      1, 40, 17, 40,
      33, 14, 1, 12,
      32, 21, 9, 56,
      7, 8, 2, 4]
    difficulty: 28
    origin: {generator: 2, seed: 1196057373045935, index: 1, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "fit", difficulty: "1-50"}}
  - id: six-sides-001
    title: "Six sides 1"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 15, 36, 41, 16, 6, 33,
        32, 17, 40, 58, 21, 6, 8,
        2, 50, 16, 32, 5, 29, 17,
        13, 8, 4, 18, 34, 2, 35,
        24, 33, 19, 5, 40, 30, 5,
        20, 36, 1, 20, 18, 32, 17,
        1, 3, 4, 16, 20, 1, 17]
      sources: [34]
    solution: [
      1, 57, 9, 41, 8, 48, 48,
      2, 20, 17, 29, 42, 6, 4,
      32, 50, 2, 2, 17, 29, 40,
      38, 4, 16, 18, 34, 1, 28,
      33, 12, 19, 10, 17, 60, 34,
      20, 18, 1, 10, 18, 4, 20,
      2, 3, 8, 1, 10, 1, 10]
    difficulty: 50
    origin: {generator: 2, seed: 8945328463534422, index: 1, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "50-50"}}
  - id: six-sides-002
    title: "Six sides 2"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 8, 16, 1, 7, 18, 40,
        20, 42, 13, 53, 44, 1, 10,
        10, 26, 10, 4, 4, 18, 8,
        43, 20, 49, 9, 34, 4, 2,
        20, 4, 19, 38, 16, 4, 25,
        5, 6, 34, 53, 18, 17, 17,
        16, 8, 3, 24, 36, 32, 16]
      sources: [21]
    solution: [
      32, 32, 32, 32, 49, 9, 40,
      20, 21, 13, 46, 37, 8, 20,
      34, 19, 40, 16, 4, 36, 2,
      23, 40, 7, 9, 40, 4, 16,
      34, 1, 13, 41, 8, 4, 50,
      20, 48, 17, 29, 9, 10, 20,
      2, 2, 6, 3, 9, 8, 2]
    difficulty: 51
    origin: {generator: 2, seed: 8945328463534422, index: 2, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "51-52"}}
  - id: six-sides-003
    title: "Six sides 3"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 2, 4, 20, 8, 34, 1,
        5, 28, 42, 4, 38, 26, 1,
        10, 4, 20, 17, 57, 4, 4,
        18, 4, 22, 18, 17, 16, 16,
        4, 14, 16, 60, 24, 22, 40,
        17, 1, 44, 21, 38, 34, 17,
        2, 52, 22, 16, 7, 16, 12]
      sources: [44]
    solution: [
      32, 32, 16, 17, 8, 17, 8,
      20, 7, 42, 32, 19, 41, 8,
      34, 1, 40, 5, 30, 16, 4,
      36, 1, 44, 18, 34, 16, 16,
      1, 28, 1, 15, 24, 22, 34,
      34, 1, 25, 42, 19, 40, 20,
      1, 13, 11, 8, 7, 8, 6]
    difficulty: 54
    origin: {generator: 2, seed: 8945328463534422, index: 3, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "53-54"}}
  - id: six-sides-004
    title: "Six sides 4"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 32, 2, 12, 18, 18, 22, 32,
        17, 10, 14, 36, 8, 14, 26, 16,
        56, 40, 44, 5, 49, 3, 2, 8,
        40, 44, 27, 28, 5, 20, 16, 2,
        34, 10, 32, 33, 40, 9, 16, 36,
        40, 16, 40, 40, 40, 9, 58, 4,
        20, 2, 43, 24, 39, 13, 32, 9,
        17, 34, 12, 4, 4, 34, 4, 16]
      sources: [25]
    solution: [
      32, 32, 32, 33, 9, 9, 25, 8,
      20, 5, 28, 36, 16, 35, 41, 8,
      35, 40, 50, 17, 14, 48, 4, 4,
      20, 22, 54, 49, 10, 5, 8, 16,
      34, 34, 2, 6, 5, 9, 8, 18,
      20, 4, 17, 40, 17, 9, 43, 8,
      34, 1, 58, 48, 39, 41, 8, 36,
      5, 10, 6, 4, 4, 5, 8, 4]
    difficulty: 55
    origin: {generator: 2, seed: 8945328463534422, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", max-technique: "look-ahead", difficulty: "55-56"}}
  - id: six-sides-005
    title: "Six sides 5"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 15, 8, 24, 17, 8, 3, 17,
        8, 42, 32, 2, 50, 2, 20, 16,
        2, 6, 18, 34, 38, 3, 35, 20,
        9, 40, 36, 29, 35, 26, 19, 48,
        3, 49, 12, 16, 17, 10, 16, 2,
        9, 16, 9, 4, 30, 13, 18, 24,
        33, 28, 32, 43, 41, 34, 2, 9,
        40, 8, 32, 32, 16, 4, 25, 4]
      sources: [3]
    solution: [
      1, 57, 8, 33, 40, 16, 33, 40,
      2, 21, 8, 4, 22, 32, 20, 4,
      32, 3, 9, 40, 19, 24, 7, 40,
      36, 17, 9, 46, 35, 41, 41, 12,
      33, 14, 33, 8, 20, 20, 4, 4,
      36, 16, 36, 2, 51, 41, 9, 24,
      33, 14, 1, 29, 26, 20, 4, 18,
      5, 8, 2, 2, 2, 1, 11, 8]
    difficulty: 57
    origin: {generator: 2, seed: 8945328463534422, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", max-technique: "look-ahead", difficulty: "57-58"}}
  - id: six-sides-006
    title: "Six sides 6"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 9
      height: 9
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 18, 18, 40, 16, 34, 18, 5, 1,
        2, 32, 2, 23, 8, 2, 16, 23, 4,
        20, 40, 8, 4, 18, 12, 20, 30, 2,
        10, 40, 44, 4, 44, 8, 38, 13, 6,
        40, 9, 10, 20, 35, 12, 21, 32, 16,
        52, 4, 26, 40, 36, 3, 57, 41, 8,
        32, 18, 18, 28, 24, 6, 3, 8, 1,
        40, 41, 13, 58, 9, 19, 32, 3, 32,
        32, 18, 18, 17, 12, 8, 13, 5, 24]
      sources: [75]
    solution: [
      1, 9, 9, 40, 16, 17, 9, 40, 16,
      16, 16, 1, 46, 2, 32, 32, 23, 8,
      34, 34, 32, 16, 36, 48, 5, 30, 32,
      20, 20, 22, 32, 22, 4, 19, 41, 12,
      34, 18, 34, 17, 14, 33, 42, 16, 4,
      38, 32, 38, 17, 9, 12, 39, 41, 8,
      32, 36, 36, 7, 24, 48, 48, 4, 4,
      5, 13, 13, 58, 18, 38, 4, 48, 16,
      1, 9, 9, 10, 6, 1, 13, 10, 6]
    difficulty: 60
    origin: {generator: 2, seed: 8945328463534422, index: 6, attempt: 0, options: {size: "9x9", grid: "hex", max-technique: "look-ahead", difficulty: "59-60"}}
  - id: six-sides-007
    title: "Six sides 7"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 9
      height: 9
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 11, 49, 48, 2, 36, 30, 16, 4,
        16, 36, 24, 21, 20, 5, 37, 21, 16,
        2, 4, 24, 2, 32, 21, 56, 17, 45,
        34, 19, 5, 9, 7, 40, 5, 32, 20,
        16, 4, 8, 9, 9, 10, 4, 40, 10,
        42, 22, 36, 11, 40, 21, 45, 34, 2,
        32, 32, 1, 41, 6, 29, 56, 32, 9,
        40, 18, 23, 8, 11, 18, 20, 17, 2,
        48, 4, 16, 8, 32, 24, 16, 2, 3]
      sources: [26]
    solution: [
      1, 25, 56, 48, 1, 9, 57, 8, 16,
      2, 18, 6, 21, 40, 34, 37, 42, 16,
      32, 2, 48, 2, 32, 21, 28, 20, 54,
      5, 26, 5, 9, 14, 34, 34, 2, 20,
      32, 2, 1, 9, 9, 40, 4, 20, 34,
      21, 25, 9, 25, 40, 21, 27, 40, 4,
      2, 2, 1, 26, 33, 46, 35, 8, 36,
      17, 9, 58, 1, 44, 36, 5, 40, 4,
      3, 8, 2, 4, 1, 12, 4, 1, 12]
    difficulty: 61
    origin: {generator: 2, seed: 8945328463534422, index: 7, attempt: 0, options: {size: "9x9", grid: "hex", max-technique: "look-ahead", difficulty: "61-62"}}
  - id: six-sides-008
    title: "Six sides 8"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 10
      height: 10
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 40, 2, 16, 32, 16, 6, 48, 1, 8,
        25, 8, 40, 3, 12, 3, 21, 33, 16, 14,
        20, 22, 2, 18, 40, 8, 1, 15, 32, 21,
        44, 4, 42, 27, 3, 40, 18, 34, 4, 10,
        20, 24, 42, 1, 52, 35, 29, 9, 18, 10,
        53, 37, 13, 8, 42, 35, 2, 16, 17, 8,
        17, 8, 8, 5, 36, 40, 56, 50, 58, 10,
        37, 16, 18, 12, 49, 3, 44, 2, 32, 5,
        32, 57, 24, 4, 2, 38, 4, 9, 1, 29,
        32, 34, 18, 1, 4, 56, 16, 1, 32, 1]
      sources: [41]
    solution: [
      32, 17, 8, 16, 16, 1, 24, 48, 16, 32,
      22, 16, 34, 3, 24, 3, 42, 6, 1, 28,
      34, 50, 32, 36, 34, 32, 1, 60, 1, 42,
      22, 4, 21, 45, 12, 20, 18, 5, 8, 20,
      34, 33, 42, 16, 52, 35, 43, 9, 9, 10,
      53, 44, 38, 2, 21, 28, 4, 16, 17, 8,
      34, 4, 4, 20, 18, 34, 49, 11, 43, 40,
      37, 8, 18, 3, 56, 6, 37, 8, 4, 20,
      1, 60, 3, 8, 2, 52, 16, 36, 1, 58,
      2, 5, 9, 8, 2, 7, 8, 4, 2, 4]
    difficulty: 63
    origin: {generator: 2, seed: 8945328463534422, index: 8, attempt: 0, options: {size: "10x10", grid: "hex", max-technique: "look-ahead", difficulty: "63-64"}}
  - id: six-sides-009
    title: "Six sides 9"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 10
      height: 10
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 12, 6, 18, 52, 32, 32, 34, 18, 17,
        17, 20, 24, 4, 22, 37, 5, 16, 1, 2,
        32, 25, 16, 17, 34, 37, 2, 10, 48, 40,
        48, 24, 35, 58, 10, 44, 48, 12, 46, 16,
        16, 11, 40, 22, 16, 20, 9, 32, 6, 48,
        36, 16, 25, 40, 1, 32, 21, 13, 10, 8,
        2, 1, 48, 8, 2, 10, 28, 4, 2, 42,
        16, 6, 20, 22, 33, 40, 26, 22, 18, 14,
        2, 22, 44, 35, 18, 1, 5, 22, 1, 21,
        17, 6, 32, 20, 38, 18, 56, 1, 4, 33]
      sources: [33]
    solution: [
      1, 24, 33, 9, 41, 8, 16, 17, 9, 40,
      34, 17, 12, 16, 37, 11, 10, 16, 32, 4,
      32, 22, 16, 34, 17, 44, 32, 34, 48, 20,
      6, 3, 56, 23, 40, 37, 12, 6, 23, 8,
      1, 25, 10, 22, 16, 20, 36, 32, 3, 24,
      18, 1, 11, 10, 2, 16, 21, 13, 10, 16,
      2, 32, 48, 32, 32, 34, 35, 8, 1, 42,
      32, 6, 20, 37, 12, 5, 13, 25, 9, 28,
      32, 37, 11, 56, 36, 1, 40, 50, 1, 42,
      5, 12, 2, 5, 13, 9, 14, 4, 1, 12]
    difficulty: 66
    origin: {generator: 2, seed: 8945328463534422, index: 9, attempt: 0, options: {size: "10x10", grid: "hex", max-technique: "look-ahead", difficulty: "65-66"}}
  - id: six-sides-010
    title: "Six sides 10"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 11
      height: 11
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 11, 9, 36, 24, 16, 36, 7, 1, 48, 3,
        36, 32, 18, 25, 40, 1, 40, 50, 53, 24, 8,
        1, 12, 9, 17, 5, 41, 12, 4, 34, 16, 1,
        4, 12, 32, 37, 8, 25, 16, 39, 25, 37, 6,
        4, 34, 4, 35, 38, 20, 18, 14, 50, 32, 9,
        2, 40, 4, 2, 4, 2, 53, 16, 8, 12, 16,
        10, 20, 32, 44, 12, 13, 36, 11, 18, 16, 32,
        5, 17, 40, 5, 2, 20, 10, 52, 3, 44, 32,
        49, 18, 41, 53, 1, 4, 2, 18, 50, 56, 21,
        21, 32, 8, 42, 50, 2, 5, 30, 60, 2, 4,
        33, 2, 16, 40, 32, 13, 13, 9, 10, 34, 1]
      sources: [106]
    solution: [
      1, 25, 9, 9, 24, 1, 9, 56, 32, 48, 48,
      18, 1, 9, 11, 40, 1, 10, 37, 46, 6, 4,
      2, 33, 9, 40, 17, 13, 24, 32, 20, 4, 16,
      1, 12, 32, 22, 16, 50, 1, 15, 25, 11, 24,
      1, 40, 1, 14, 19, 10, 36, 49, 11, 8, 18,
      16, 20, 32, 2, 32, 1, 46, 4, 16, 3, 8,
      34, 34, 1, 44, 33, 13, 9, 44, 18, 32, 16,
      20, 5, 40, 20, 4, 17, 40, 38, 48, 22, 16,
      35, 9, 41, 46, 32, 2, 32, 36, 22, 7, 42,
      21, 8, 4, 21, 44, 32, 5, 15, 57, 8, 4,
      3, 8, 1, 10, 1, 13, 13, 9, 10, 5, 8]
    difficulty: 67
    origin: {generator: 2, seed: 8945328463534422, index: 10, attempt: 0, options: {size: "11x11", grid: "hex", max-technique: "look-ahead", difficulty: "67-67"}}
  - id: six-sides-011
    title: "Six sides 11"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 11
      height: 11
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 48, 2, 17, 16, 8, 36, 20, 34, 16, 2,
        20, 2, 4, 52, 22, 32, 32, 46, 2, 32, 56,
        8, 10, 28, 17, 9, 9, 1, 23, 8, 22, 17,
        11, 8, 20, 1, 23, 27, 16, 34, 22, 16, 16,
        17, 24, 4, 40, 34, 10, 6, 48, 17, 9, 11,
        5, 13, 2, 16, 40, 2, 32, 5, 36, 35, 1,
        20, 16, 27, 17, 1, 10, 11, 34, 8, 9, 21,
        9, 4, 20, 57, 18, 9, 5, 3, 12, 16, 56,
        16, 40, 19, 22, 42, 48, 58, 8, 41, 36, 10,
        23, 20, 1, 12, 26, 4, 17, 10, 2, 53, 56,
        1, 32, 17, 17, 6, 34, 36, 36, 9, 20, 8]
      sources: [108]
    solution: [
      1, 24, 1, 40, 32, 1, 9, 40, 17, 8, 32,
      34, 32, 16, 52, 37, 8, 32, 23, 8, 1, 28,
      32, 20, 7, 10, 36, 36, 1, 46, 1, 25, 10,
      22, 1, 40, 1, 29, 45, 8, 20, 50, 32, 16,
      34, 33, 8, 5, 10, 17, 12, 3, 10, 36, 22,
      20, 52, 16, 16, 34, 32, 16, 17, 9, 14, 16,
      34, 2, 54, 34, 16, 20, 22, 34, 1, 9, 42,
      36, 2, 5, 30, 18, 18, 17, 12, 48, 1, 28,
      32, 5, 41, 11, 42, 3, 58, 1, 26, 36, 34,
      53, 40, 4, 48, 52, 2, 5, 10, 1, 29, 28,
      2, 4, 5, 10, 6, 5, 9, 9, 9, 10, 2]
    difficulty: 69
    origin: {generator: 2, seed: 8945328463534422, index: 11, attempt: 0, options: {size: "11x11", grid: "hex", max-technique: "look-ahead", difficulty: "68-69"}}
  - id: six-sides-012
    title: "Six sides 12"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 12
      height: 12
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 12, 36, 30, 16, 40, 10, 4, 49, 3, 32, 4,
        36, 1, 18, 10, 5, 1, 25, 17, 6, 2, 10, 35,
        6, 11, 9, 17, 48, 29, 2, 53, 19, 13, 9, 17,
        20, 38, 1, 22, 25, 32, 41, 17, 38, 36, 48, 2,
        4, 12, 33, 9, 18, 40, 13, 16, 9, 36, 24, 45,
        18, 21, 26, 34, 8, 39, 20, 1, 7, 12, 11, 4,
        10, 8, 36, 10, 24, 2, 20, 17, 1, 26, 10, 9,
        5, 18, 18, 48, 5, 20, 20, 32, 41, 1, 5, 5,
        5, 32, 2, 10, 60, 18, 24, 34, 2, 4, 13, 10,
        32, 3, 8, 12, 17, 10, 3, 1, 5, 38, 5, 12,
        16, 41, 25, 38, 40, 16, 17, 1, 41, 36, 20, 3,
        3, 32, 4, 20, 5, 2, 16, 10, 6, 2, 3, 4]
      sources: [29]
    solution: [
      32, 33, 9, 57, 8, 17, 40, 1, 56, 48, 32, 32,
      36, 4, 18, 20, 34, 16, 37, 10, 6, 4, 5, 28,
      33, 44, 18, 34, 48, 23, 8, 53, 41, 41, 9, 10,
      20, 38, 16, 22, 22, 1, 26, 20, 52, 36, 48, 16,
      2, 48, 6, 18, 18, 17, 26, 2, 18, 36, 6, 54,
      18, 21, 26, 34, 2, 51, 40, 2, 49, 12, 50, 4,
      34, 2, 18, 17, 12, 2, 20, 20, 2, 52, 34, 36,
      20, 18, 18, 48, 17, 10, 34, 1, 26, 4, 20, 20,
      34, 2, 2, 34, 39, 9, 24, 20, 2, 1, 26, 34,
      4, 48, 1, 12, 20, 34, 3, 8, 17, 26, 17, 12,
      1, 26, 37, 41, 10, 16, 20, 1, 26, 18, 34, 48,
      3, 8, 4, 5, 10, 2, 1, 10, 3, 8, 6, 4]
    difficulty: 70
    origin: {generator: 2, seed: 8945328463534422, index: 12, attempt: 0, options: {size: "12x12", grid: "hex", max-technique: "look-ahead", difficulty: "70-71"}}
  - id: six-sides-013
    title: "Six sides 13"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 12
      height: 12
      grid: hex
      kind: network
      wrap: false
      cells: [
        6, 9, 34, 10, 13, 1, 2, 6, 40, 16, 32, 8,
        4, 5, 14, 4, 5, 20, 25, 33, 34, 10, 16, 20,
        2, 34, 16, 4, 10, 33, 51, 9, 21, 16, 48, 21,
        32, 18, 37, 18, 28, 1, 21, 6, 12, 32, 32, 17,
        2, 57, 1, 21, 37, 11, 42, 2, 3, 50, 1, 41,
        25, 20, 53, 1, 27, 50, 32, 34, 33, 35, 9, 6,
        34, 32, 18, 10, 17, 44, 11, 9, 48, 8, 56, 2,
        9, 17, 2, 40, 2, 14, 23, 18, 51, 14, 32, 32,
        24, 48, 52, 32, 12, 9, 16, 9, 5, 10, 38, 21,
        19, 4, 17, 5, 20, 10, 33, 32, 20, 10, 36, 32,
        8, 42, 9, 2, 40, 3, 30, 32, 48, 8, 20, 4,
        8, 4, 36, 10, 16, 17, 1, 4, 40, 15, 18, 8]
      sources: [40]
    solution: [
      33, 9, 40, 17, 41, 8, 32, 48, 17, 8, 16, 32,
      4, 17, 14, 32, 5, 40, 22, 6, 17, 10, 16, 20,
      1, 10, 32, 32, 5, 24, 39, 9, 42, 16, 3, 42,
      1, 9, 44, 36, 35, 8, 21, 24, 6, 16, 32, 20,
      1, 57, 8, 21, 44, 37, 42, 2, 48, 50, 16, 38,
      50, 5, 58, 1, 45, 44, 4, 34, 6, 7, 9, 12,
      34, 4, 18, 20, 17, 44, 37, 9, 12, 32, 49, 8,
      36, 34, 2, 34, 1, 28, 53, 9, 57, 14, 4, 16,
      33, 12, 52, 1, 12, 18, 2, 36, 34, 5, 41, 42,
      52, 2, 5, 40, 34, 17, 24, 4, 5, 40, 36, 4,
      2, 21, 9, 8, 20, 6, 51, 8, 48, 32, 20, 4,
      2, 1, 9, 10, 1, 10, 4, 2, 5, 15, 9, 8]
    difficulty: 72
    origin: {generator: 2, seed: 8945328463534422, index: 13, attempt: 0, options: {size: "12x12", grid: "hex", max-technique: "look-ahead", difficulty: "72-73"}}
  - id: six-sides-014
    title: "Six sides 14"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 13
      height: 13
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 28, 36, 34, 4, 16, 40, 36, 4, 16, 20, 9, 7,
        44, 16, 32, 18, 17, 37, 32, 32, 1, 11, 16, 2, 16,
        12, 49, 7, 8, 7, 43, 20, 26, 50, 26, 44, 19, 17,
        36, 5, 21, 9, 18, 44, 3, 14, 29, 12, 8, 40, 16,
        2, 32, 3, 4, 35, 16, 21, 40, 4, 25, 33, 2, 8,
        1, 14, 1, 21, 34, 53, 1, 11, 2, 20, 32, 39, 4,
        8, 16, 10, 18, 49, 34, 35, 32, 34, 3, 18, 20, 5,
        43, 18, 17, 24, 28, 2, 6, 28, 4, 36, 1, 20, 1,
        8, 34, 12, 36, 9, 18, 34, 36, 42, 36, 30, 9, 12,
        10, 8, 21, 28, 4, 24, 26, 28, 4, 40, 8, 11, 16,
        24, 12, 4, 16, 14, 52, 10, 4, 4, 1, 18, 8, 51,
        32, 1, 32, 25, 10, 20, 17, 18, 60, 11, 25, 9, 40,
        4, 9, 13, 14, 8, 16, 48, 32, 4, 11, 32, 48, 1]
      sources: [29]
    solution: [
      32, 49, 9, 40, 32, 32, 17, 9, 8, 32, 17, 9, 56,
      22, 4, 16, 36, 20, 22, 32, 32, 16, 22, 16, 2, 4,
      3, 56, 35, 8, 7, 43, 40, 52, 22, 19, 11, 41, 40,
      18, 20, 21, 9, 9, 44, 6, 7, 58, 33, 8, 20, 4,
      2, 2, 3, 8, 49, 8, 21, 40, 2, 37, 12, 2, 16,
      1, 56, 1, 42, 5, 58, 16, 37, 8, 5, 8, 51, 8,
      32, 2, 5, 9, 28, 34, 7, 8, 20, 33, 9, 10, 20,
      53, 9, 40, 3, 56, 4, 48, 35, 8, 36, 32, 34, 16,
      2, 20, 48, 36, 18, 36, 34, 36, 21, 9, 60, 36, 6,
      34, 2, 21, 14, 1, 12, 52, 7, 8, 34, 4, 37, 8,
      33, 12, 2, 32, 49, 41, 10, 4, 32, 16, 36, 1, 60,
      4, 32, 32, 22, 20, 20, 17, 9, 15, 25, 44, 18, 20,
      1, 9, 13, 14, 2, 2, 3, 8, 1, 11, 8, 6, 2]
    difficulty: 75
    origin: {generator: 2, seed: 8945328463534422, index: 14, attempt: 0, options: {size: "13x13", grid: "hex", max-technique: "look-ahead", difficulty: "74-75"}}
  - id: six-sides-015
    title: "Six sides 15"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 13
      height: 13
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 35, 32, 2, 40, 44, 57, 13, 1, 3, 1, 32, 24,
        22, 17, 40, 4, 8, 32, 5, 21, 30, 13, 20, 25, 5,
        48, 13, 1, 2, 24, 4, 4, 2, 9, 42, 10, 26, 8,
        16, 9, 36, 16, 20, 41, 17, 9, 1, 33, 48, 10, 16,
        4, 34, 50, 16, 1, 40, 9, 29, 4, 6, 45, 52, 17,
        53, 27, 38, 37, 18, 32, 24, 15, 4, 9, 36, 4, 20,
        32, 36, 5, 10, 6, 34, 19, 15, 17, 1, 2, 16, 9,
        25, 16, 39, 8, 34, 1, 42, 30, 38, 32, 8, 42, 32,
        16, 32, 18, 18, 1, 34, 48, 4, 9, 9, 4, 16, 46,
        16, 23, 16, 34, 52, 54, 5, 6, 3, 51, 8, 32, 40,
        3, 20, 42, 16, 16, 2, 34, 30, 8, 32, 1, 28, 5,
        2, 22, 5, 15, 13, 52, 20, 44, 50, 32, 40, 52, 12,
        4, 34, 32, 8, 1, 48, 32, 8, 1, 8, 40, 2, 10]
      sources: [20]
    solution: [
      32, 49, 8, 16, 17, 25, 57, 41, 8, 33, 8, 32, 48,
      22, 5, 10, 2, 2, 2, 20, 21, 57, 13, 40, 22, 20,
      3, 41, 8, 16, 48, 32, 2, 2, 18, 21, 40, 38, 2,
      32, 36, 18, 2, 5, 13, 40, 18, 2, 33, 12, 5, 8,
      32, 20, 22, 16, 16, 17, 9, 46, 16, 33, 45, 41, 40,
      23, 27, 26, 50, 18, 32, 33, 15, 8, 36, 36, 4, 20,
      2, 18, 34, 34, 6, 17, 13, 60, 17, 8, 4, 4, 18,
      50, 1, 60, 4, 34, 1, 42, 39, 41, 8, 1, 42, 16,
      2, 4, 18, 36, 32, 5, 24, 4, 36, 36, 16, 1, 46,
      1, 43, 8, 5, 13, 27, 40, 33, 12, 39, 8, 16, 20,
      33, 40, 21, 8, 32, 2, 17, 60, 4, 16, 4, 35, 10,
      4, 22, 17, 57, 13, 26, 34, 37, 11, 8, 17, 13, 24,
      1, 10, 2, 2, 4, 3, 8, 4, 4, 1, 10, 1, 10]
    difficulty: 77
    origin: {generator: 2, seed: 8945328463534422, index: 15, attempt: 0, options: {size: "13x13", grid: "hex", max-technique: "look-ahead", difficulty: "76-77"}}
  - id: six-sides-016
    title: "Six sides 16"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 14
      height: 14
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 24, 1, 6, 4, 5, 20, 1, 17, 9, 26, 1, 5, 14,
        25, 17, 5, 48, 2, 23, 38, 46, 9, 2, 42, 17, 32, 16,
        16, 5, 2, 44, 5, 40, 16, 32, 50, 34, 3, 18, 36, 3,
        6, 10, 1, 7, 6, 13, 40, 4, 16, 32, 34, 4, 7, 32,
        1, 25, 6, 9, 51, 40, 12, 40, 34, 4, 34, 6, 2, 9,
        6, 10, 18, 44, 11, 32, 2, 11, 34, 9, 49, 58, 1, 1,
        16, 8, 5, 39, 2, 36, 52, 34, 10, 2, 32, 12, 9, 2,
        34, 9, 27, 33, 3, 3, 16, 5, 13, 12, 10, 9, 37, 48,
        48, 8, 34, 11, 22, 5, 5, 54, 12, 18, 2, 32, 34, 32,
        5, 17, 6, 28, 40, 4, 27, 20, 15, 2, 4, 40, 5, 2,
        2, 12, 8, 58, 26, 2, 36, 2, 50, 3, 9, 9, 36, 34,
        6, 17, 14, 8, 41, 4, 12, 2, 36, 22, 41, 50, 40, 40,
        2, 32, 48, 13, 21, 16, 36, 8, 2, 25, 26, 56, 8, 19,
        49, 36, 12, 4, 17, 11, 36, 2, 24, 16, 56, 34, 8, 8]
      sources: [86]
    solution: [
      32, 48, 1, 24, 1, 40, 17, 8, 17, 9, 41, 8, 17, 56,
      22, 20, 34, 33, 8, 23, 41, 43, 9, 8, 21, 10, 2, 4,
      2, 34, 1, 44, 20, 34, 32, 4, 37, 40, 3, 9, 9, 24,
      48, 20, 32, 7, 24, 52, 20, 16, 4, 4, 17, 8, 35, 8,
      2, 22, 48, 36, 51, 10, 6, 34, 17, 8, 34, 48, 16, 36,
      3, 10, 36, 22, 37, 8, 16, 22, 17, 9, 14, 23, 8, 4,
      32, 1, 40, 39, 8, 36, 19, 10, 34, 32, 32, 3, 9, 8,
      5, 9, 45, 12, 48, 6, 32, 17, 13, 12, 5, 9, 25, 24,
      33, 8, 17, 44, 50, 5, 40, 54, 33, 9, 8, 32, 34, 2,
      5, 10, 33, 14, 5, 8, 54, 5, 60, 16, 16, 20, 20, 16,
      32, 48, 32, 53, 41, 8, 18, 4, 50, 6, 18, 18, 18, 34,
      6, 5, 14, 4, 52, 2, 48, 2, 36, 50, 19, 11, 40, 20,
      32, 16, 33, 41, 42, 4, 18, 4, 32, 22, 38, 49, 8, 38,
      7, 9, 12, 4, 5, 11, 9, 8, 6, 1, 14, 5, 8, 4]
    difficulty: 78
    origin: {generator: 2, seed: 8945328463534422, index: 16, attempt: 0, options: {size: "14x14", grid: "hex", max-technique: "look-ahead", difficulty: "78-79"}}
  - id: six-sides-017
    title: "Six sides 17"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 14
      height: 14
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 10, 18, 37, 50, 2, 49, 13, 18, 57, 9, 4, 32, 1,
        28, 48, 16, 38, 56, 36, 40, 36, 4, 40, 16, 10, 20, 16,
        8, 25, 16, 17, 20, 38, 40, 32, 12, 16, 22, 4, 21, 43,
        12, 17, 3, 26, 22, 2, 4, 20, 25, 53, 38, 50, 8, 1,
        16, 18, 16, 14, 4, 34, 25, 13, 44, 16, 35, 5, 16, 33,
        26, 16, 7, 4, 24, 1, 9, 1, 40, 52, 44, 9, 21, 2,
        32, 57, 48, 41, 38, 36, 16, 16, 32, 36, 49, 26, 34, 18,
        57, 8, 34, 2, 32, 18, 1, 20, 3, 2, 13, 16, 40, 16,
        2, 13, 24, 36, 33, 20, 58, 44, 15, 20, 40, 8, 7, 10,
        1, 36, 4, 21, 56, 5, 8, 17, 16, 2, 34, 20, 32, 40,
        32, 40, 40, 1, 57, 44, 41, 18, 52, 18, 9, 16, 13, 8,
        1, 30, 8, 46, 2, 4, 50, 16, 26, 2, 52, 5, 4, 4,
        4, 18, 32, 10, 52, 16, 16, 8, 17, 5, 32, 50, 5, 34,
        14, 18, 2, 1, 49, 11, 18, 16, 4, 8, 18, 6, 40, 24]
      sources: [4]
    solution: [
      32, 17, 9, 25, 25, 8, 49, 41, 9, 57, 9, 8, 16, 16,
      7, 24, 2, 19, 56, 18, 20, 36, 2, 5, 8, 34, 34, 16,
      32, 50, 1, 10, 34, 38, 34, 1, 12, 1, 25, 8, 21, 46,
      6, 20, 33, 41, 44, 4, 4, 17, 25, 43, 41, 11, 8, 4,
      32, 18, 1, 28, 4, 5, 25, 26, 50, 1, 28, 5, 8, 48,
      38, 16, 35, 8, 48, 2, 18, 2, 20, 19, 25, 9, 42, 4,
      1, 30, 33, 13, 26, 36, 2, 32, 2, 18, 35, 41, 40, 36,
      51, 8, 20, 2, 32, 36, 16, 20, 3, 8, 52, 4, 20, 4,
      2, 52, 3, 9, 24, 20, 23, 11, 57, 40, 34, 4, 35, 40,
      2, 36, 1, 42, 35, 10, 1, 10, 4, 4, 5, 40, 4, 20,
      1, 40, 20, 1, 60, 37, 41, 9, 41, 9, 9, 8, 52, 2,
      1, 30, 1, 58, 4, 4, 37, 8, 52, 1, 41, 10, 4, 16,
      32, 18, 1, 10, 52, 16, 16, 4, 34, 5, 8, 37, 40, 34,
      7, 9, 8, 2, 7, 11, 9, 8, 4, 1, 9, 12, 5, 12]
    difficulty: 81
    origin: {generator: 2, seed: 8945328463534422, index: 17, attempt: 0, options: {size: "14x14", grid: "hex", max-technique: "look-ahead", difficulty: "80-81"}}
  - id: six-sides-018
    title: "Six sides 18"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 15
      height: 15
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 2, 44, 36, 22, 18, 18, 5, 8, 9, 36, 17, 3, 36, 49,
        17, 18, 32, 4, 7, 8, 8, 27, 10, 3, 36, 58, 28, 36, 16,
        7, 37, 50, 12, 10, 36, 40, 18, 24, 52, 10, 17, 16, 3, 34,
        18, 2, 16, 4, 32, 14, 12, 1, 5, 45, 8, 20, 6, 9, 7,
        48, 22, 32, 10, 56, 16, 19, 17, 34, 40, 41, 2, 33, 32, 36,
        4, 1, 42, 21, 6, 18, 52, 16, 34, 6, 32, 9, 18, 11, 4,
        8, 2, 36, 8, 33, 12, 3, 17, 1, 40, 36, 11, 16, 50, 11,
        40, 30, 14, 2, 34, 36, 37, 35, 40, 32, 20, 8, 37, 35, 1,
        1, 54, 48, 58, 10, 4, 21, 2, 9, 37, 30, 32, 18, 40, 26,
        17, 32, 16, 4, 40, 18, 46, 8, 20, 39, 36, 36, 9, 32, 16,
        24, 37, 4, 9, 34, 40, 10, 20, 13, 36, 10, 38, 33, 22, 48,
        26, 1, 2, 2, 8, 40, 42, 16, 36, 26, 2, 52, 40, 2, 2,
        16, 1, 6, 54, 6, 1, 17, 30, 16, 36, 16, 13, 1, 18, 36,
        8, 2, 16, 3, 51, 42, 16, 40, 2, 24, 21, 10, 16, 60, 4,
        6, 44, 18, 36, 40, 2, 16, 12, 4, 16, 24, 14, 9, 2, 2]
      sources: [42]
    solution: [
      32, 1, 25, 9, 25, 9, 9, 40, 1, 9, 9, 40, 33, 9, 56,
      20, 18, 32, 2, 49, 8, 1, 45, 40, 33, 9, 29, 28, 18, 4,
      35, 11, 25, 12, 34, 36, 17, 9, 12, 52, 20, 34, 2, 3, 40,
      36, 2, 32, 32, 4, 7, 24, 1, 10, 54, 16, 20, 33, 9, 28,
      33, 44, 32, 5, 28, 1, 26, 17, 40, 34, 38, 2, 48, 4, 18,
      4, 4, 21, 42, 48, 18, 19, 8, 5, 12, 4, 18, 36, 50, 16,
      32, 32, 18, 16, 6, 6, 3, 40, 16, 17, 9, 11, 8, 22, 22,
      5, 30, 35, 8, 17, 9, 25, 14, 34, 32, 17, 8, 50, 35, 8,
      1, 27, 24, 53, 10, 1, 42, 1, 9, 44, 39, 8, 18, 20, 52,
      34, 2, 2, 4, 17, 9, 29, 8, 17, 60, 36, 18, 18, 2, 4,
      33, 44, 1, 9, 10, 17, 10, 17, 26, 18, 20, 38, 3, 25, 24,
      52, 4, 16, 16, 2, 17, 42, 2, 18, 19, 8, 52, 34, 2, 16,
      2, 4, 3, 27, 24, 2, 17, 60, 2, 18, 1, 26, 4, 36, 18,
      16, 16, 2, 3, 57, 42, 2, 20, 2, 33, 42, 17, 8, 39, 8,
      3, 11, 9, 9, 10, 4, 4, 3, 8, 1, 12, 7, 9, 8, 4]
    difficulty: 82
    origin: {generator: 2, seed: 8945328463534422, index: 18, attempt: 0, options: {size: "15x15", grid: "hex", max-technique: "look-ahead", difficulty: "82-83"}}
  - id: six-sides-019
    title: "Six sides 19"
    world: "The honeycomb"
    family: pipes
    layout:
      width: 15
      height: 15
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 36, 36, 50, 36, 22, 10, 4, 24, 1, 33, 8, 6, 2, 33,
        34, 19, 42, 8, 9, 28, 33, 3, 20, 11, 20, 13, 16, 45, 16,
        2, 24, 24, 54, 10, 20, 9, 1, 9, 57, 7, 40, 1, 36, 18,
        32, 60, 32, 17, 34, 18, 18, 16, 27, 35, 17, 45, 53, 4, 4,
        32, 41, 17, 11, 32, 1, 49, 10, 41, 9, 8, 4, 4, 20, 49,
        18, 18, 32, 36, 4, 13, 34, 34, 57, 13, 4, 38, 25, 17, 20,
        10, 20, 2, 16, 8, 9, 1, 14, 5, 5, 8, 5, 10, 24, 10,
        18, 1, 5, 13, 52, 4, 40, 10, 22, 48, 40, 32, 2, 21, 1,
        48, 22, 32, 28, 52, 16, 34, 41, 22, 50, 11, 16, 2, 53, 20,
        4, 16, 2, 26, 33, 40, 22, 8, 40, 10, 42, 60, 16, 8, 8,
        16, 12, 2, 5, 36, 32, 50, 16, 37, 10, 32, 17, 44, 16, 12,
        54, 20, 36, 50, 10, 8, 2, 4, 2, 11, 40, 4, 50, 34, 5,
        1, 4, 56, 36, 60, 11, 18, 32, 1, 18, 44, 32, 16, 19, 17,
        35, 20, 40, 4, 27, 52, 13, 16, 4, 2, 42, 20, 1, 4, 10,
        2, 1, 4, 2, 10, 16, 12, 20, 44, 34, 24, 8, 1, 9, 17]
      sources: [24]
    solution: [
      1, 9, 9, 25, 9, 25, 40, 1, 24, 32, 48, 1, 24, 32, 48,
      17, 41, 42, 16, 18, 49, 12, 3, 40, 22, 20, 19, 8, 54, 4,
      2, 33, 12, 54, 34, 34, 36, 1, 9, 30, 35, 10, 16, 18, 36,
      1, 60, 2, 20, 20, 36, 36, 1, 27, 56, 5, 27, 43, 8, 4,
      1, 26, 20, 50, 2, 1, 28, 5, 26, 18, 4, 2, 16, 5, 56,
      18, 18, 2, 36, 1, 26, 17, 10, 51, 41, 8, 19, 25, 10, 20,
      34, 34, 32, 32, 4, 18, 2, 49, 10, 20, 4, 34, 34, 33, 10,
      36, 4, 5, 13, 26, 1, 10, 20, 50, 33, 40, 4, 4, 21, 8,
      33, 44, 1, 56, 19, 8, 17, 26, 50, 37, 44, 4, 1, 43, 40,
      4, 4, 2, 38, 33, 10, 50, 2, 20, 20, 21, 57, 8, 4, 4,
      32, 48, 1, 40, 36, 4, 50, 4, 50, 34, 2, 34, 37, 8, 48,
      54, 5, 9, 44, 20, 2, 4, 2, 4, 37, 40, 4, 37, 10, 20,
      2, 4, 49, 9, 15, 25, 9, 8, 1, 9, 44, 4, 16, 52, 34,
      49, 10, 20, 1, 27, 41, 41, 8, 16, 16, 21, 10, 2, 4, 20,
      2, 4, 2, 1, 10, 1, 12, 5, 11, 10, 3, 8, 1, 9, 10]
    difficulty: 85
    origin: {generator: 2, seed: 8945328463534422, index: 19, attempt: 0, options: {size: "15x15", grid: "hex", max-technique: "look-ahead", difficulty: "84-85"}}
  - id: first-loops
    title: "First loops"
    world: "Lace"
    intro: "There is no water. Every arm must meet another arm."
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        9, 3, 3, 3, 9, 12,
        6, 12, 10, 5, 12, 12,
        4, 3, 15, 15, 9, 2,
        8, 10, 12, 9, 10, 4,
        1, 12, 5, 5, 3, 8,
        2, 0, 1, 2, 0, 8]
    solution: [
      6, 12, 6, 12, 6, 12,
      3, 9, 5, 5, 3, 9,
      4, 6, 15, 15, 12, 4,
      1, 5, 3, 9, 5, 1,
      4, 3, 10, 10, 9, 4,
      1, 0, 2, 8, 0, 1]
    difficulty: 17
    origin: {generator: 2, seed: 5188983786612778, index: 1, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "1-50"}}
  - id: loops-001
    title: "Loops 1"
    world: "Lace"
    family: pipes
    layout:
      width: 10
      height: 10
      kind: loops
      wrap: false
      cells: [
        2, 12, 9, 9, 5, 5, 3, 3, 3, 8,
        2, 3, 14, 3, 9, 3, 6, 14, 12, 4,
        1, 9, 13, 6, 12, 3, 9, 7, 9, 1,
        4, 12, 10, 9, 0, 0, 12, 5, 12, 4,
        12, 5, 3, 0, 3, 6, 0, 3, 10, 3,
        3, 9, 5, 6, 15, 15, 6, 10, 9, 6,
        0, 9, 15, 7, 3, 3, 7, 15, 9, 0,
        3, 5, 12, 5, 1, 1, 5, 3, 10, 12,
        2, 8, 3, 5, 0, 0, 10, 12, 2, 8,
        4, 1, 4, 6, 5, 10, 3, 4, 8, 2]
    solution: [
      4, 6, 12, 6, 10, 10, 12, 6, 12, 4,
      1, 3, 13, 3, 12, 6, 9, 7, 9, 1,
      4, 6, 11, 12, 3, 9, 6, 11, 12, 4,
      1, 3, 10, 9, 0, 0, 3, 10, 9, 1,
      6, 10, 12, 0, 6, 12, 0, 6, 10, 12,
      3, 12, 5, 6, 15, 15, 12, 5, 6, 9,
      0, 3, 15, 13, 3, 9, 7, 15, 9, 0,
      6, 10, 9, 5, 2, 8, 5, 3, 10, 12,
      1, 2, 12, 5, 0, 0, 5, 6, 8, 1,
      2, 8, 1, 3, 10, 10, 9, 1, 2, 8]
    difficulty: 61
    origin: {generator: 2, seed: 7748756622374306, index: 1, attempt: 0, options: {size: "10x10", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "60-61"}}
  - id: loops-002
    title: "Loops 2"
    world: "Lace"
    family: pipes
    layout:
      width: 10
      height: 10
      kind: loops
      wrap: false
      cells: [
        4, 1, 12, 10, 6, 12, 10, 6, 8, 2,
        6, 3, 5, 12, 11, 11, 12, 5, 6, 6,
        3, 15, 15, 3, 10, 10, 9, 15, 15, 12,
        4, 15, 11, 12, 10, 10, 6, 7, 15, 1,
        12, 12, 2, 7, 13, 14, 11, 8, 6, 12,
        14, 11, 3, 4, 5, 10, 4, 3, 11, 7,
        13, 15, 13, 5, 1, 4, 10, 14, 15, 7,
        9, 14, 13, 12, 2, 2, 3, 11, 7, 3,
        2, 6, 14, 4, 4, 2, 2, 7, 9, 1,
        2, 12, 3, 3, 3, 6, 6, 9, 12, 8]
    solution: [
      2, 8, 6, 10, 12, 6, 10, 12, 2, 8,
      6, 12, 5, 6, 13, 7, 12, 5, 6, 12,
      3, 15, 15, 9, 5, 5, 3, 15, 15, 9,
      2, 15, 11, 12, 5, 5, 6, 11, 15, 8,
      6, 9, 2, 11, 13, 7, 11, 8, 3, 12,
      7, 14, 12, 4, 5, 5, 4, 6, 14, 13,
      7, 15, 13, 5, 1, 1, 5, 7, 15, 13,
      3, 11, 13, 3, 8, 2, 9, 7, 11, 9,
      4, 6, 13, 4, 4, 4, 4, 7, 12, 4,
      1, 3, 9, 3, 9, 3, 9, 3, 9, 1]
    difficulty: 63
    origin: {generator: 2, seed: 7748756622374306, index: 2, attempt: 0, options: {size: "10x10", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "62-63"}}
  - id: loops-003
    title: "Loops 3"
    world: "Lace"
    family: pipes
    layout:
      width: 11
      height: 11
      kind: loops
      wrap: false
      cells: [
        6, 11, 13, 9, 4, 5, 4, 9, 7, 13, 3,
        9, 15, 11, 13, 9, 2, 3, 14, 13, 15, 3,
        1, 9, 8, 4, 13, 5, 13, 4, 1, 3, 2,
        14, 5, 3, 1, 11, 14, 14, 2, 12, 5, 11,
        10, 2, 3, 3, 15, 13, 15, 9, 12, 4, 10,
        2, 6, 9, 4, 12, 15, 6, 4, 3, 6, 4,
        0, 12, 12, 2, 9, 7, 12, 8, 3, 12, 0,
        0, 4, 3, 9, 15, 5, 15, 3, 6, 2, 0,
        3, 9, 8, 8, 9, 13, 3, 8, 1, 6, 6,
        10, 8, 12, 3, 4, 11, 8, 6, 9, 2, 5,
        6, 10, 3, 4, 4, 10, 2, 1, 3, 5, 3]
    solution: [
      6, 14, 14, 12, 2, 10, 8, 6, 14, 14, 12,
      3, 15, 11, 11, 12, 4, 6, 11, 11, 15, 9,
      4, 3, 8, 2, 13, 5, 7, 8, 2, 9, 4,
      7, 10, 12, 4, 7, 11, 13, 4, 6, 10, 13,
      5, 2, 9, 3, 15, 14, 15, 9, 3, 8, 5,
      1, 6, 12, 4, 3, 15, 9, 4, 6, 12, 1,
      0, 3, 9, 1, 6, 11, 12, 1, 3, 9, 0,
      0, 2, 12, 6, 15, 10, 15, 12, 6, 8, 0,
      6, 12, 1, 1, 3, 14, 9, 1, 1, 6, 12,
      5, 1, 6, 12, 2, 11, 8, 6, 12, 1, 5,
      3, 10, 9, 1, 2, 10, 8, 1, 3, 10, 9]
    difficulty: 64
    origin: {generator: 2, seed: 7748756622374306, index: 3, attempt: 0, options: {size: "11x11", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "64-66"}}
  - id: loops-004
    title: "Loops 4"
    world: "Lace"
    family: pipes
    layout:
      width: 12
      height: 12
      kind: loops
      wrap: false
      cells: [
        8, 5, 10, 5, 13, 7, 13, 14, 10, 10, 10, 1,
        9, 11, 9, 3, 6, 11, 14, 12, 9, 3, 14, 6,
        10, 2, 2, 7, 12, 10, 5, 12, 14, 8, 2, 5,
        2, 0, 1, 15, 3, 12, 3, 9, 15, 1, 0, 4,
        12, 9, 2, 11, 9, 6, 12, 12, 13, 8, 3, 3,
        12, 12, 7, 3, 2, 2, 4, 1, 6, 11, 3, 12,
        9, 3, 10, 2, 5, 5, 10, 5, 2, 5, 6, 12,
        8, 2, 9, 5, 1, 3, 9, 4, 10, 6, 1, 1,
        12, 13, 9, 9, 6, 11, 7, 3, 3, 9, 11, 3,
        10, 5, 10, 1, 5, 6, 12, 5, 8, 5, 5, 10,
        1, 4, 13, 3, 12, 3, 3, 9, 3, 7, 2, 1,
        4, 1, 8, 8, 1, 9, 3, 4, 8, 2, 2, 4]
    solution: [
      2, 10, 10, 10, 14, 14, 14, 14, 10, 10, 10, 8,
      6, 14, 12, 6, 9, 7, 13, 3, 12, 6, 14, 12,
      5, 1, 1, 7, 12, 5, 5, 6, 13, 1, 1, 5,
      1, 0, 2, 15, 9, 3, 9, 3, 15, 8, 0, 1,
      6, 12, 4, 7, 12, 6, 12, 6, 13, 4, 6, 12,
      3, 9, 7, 9, 1, 1, 1, 1, 3, 13, 3, 9,
      6, 12, 5, 2, 10, 10, 10, 10, 8, 5, 6, 12,
      1, 1, 3, 10, 8, 6, 12, 2, 10, 9, 1, 1,
      6, 14, 12, 6, 12, 7, 13, 6, 12, 6, 14, 12,
      5, 5, 5, 1, 5, 3, 9, 5, 1, 5, 5, 5,
      1, 1, 7, 12, 3, 12, 6, 9, 6, 13, 1, 1,
      2, 8, 1, 1, 2, 9, 3, 8, 1, 1, 2, 8]
    difficulty: 68
    origin: {generator: 2, seed: 7748756622374306, index: 4, attempt: 0, options: {size: "12x12", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "67-68"}}
  - id: loops-005
    title: "Loops 5"
    world: "Lace"
    family: pipes
    layout:
      width: 13
      height: 13
      kind: loops
      wrap: false
      cells: [
        6, 13, 12, 1, 13, 9, 8, 6, 11, 1, 3, 13, 6,
        9, 9, 7, 3, 13, 6, 8, 6, 7, 12, 14, 3, 3,
        2, 1, 11, 14, 1, 4, 11, 8, 1, 7, 11, 2, 2,
        3, 7, 13, 5, 3, 10, 11, 10, 12, 10, 7, 13, 9,
        14, 14, 10, 4, 1, 12, 5, 3, 2, 1, 10, 11, 14,
        4, 6, 11, 14, 6, 13, 7, 11, 3, 7, 14, 3, 1,
        3, 11, 4, 10, 10, 10, 10, 5, 10, 10, 4, 14, 12,
        12, 3, 8, 12, 15, 6, 8, 6, 15, 3, 4, 6, 12,
        4, 3, 7, 2, 12, 4, 11, 1, 3, 8, 7, 12, 4,
        2, 5, 5, 9, 9, 1, 7, 1, 6, 9, 5, 10, 1,
        4, 7, 14, 7, 15, 12, 1, 3, 15, 7, 13, 11, 8,
        1, 2, 5, 14, 15, 9, 10, 9, 15, 7, 10, 4, 4,
        9, 9, 9, 9, 2, 1, 7, 1, 2, 9, 12, 12, 3]
    solution: [
      6, 14, 12, 2, 14, 12, 4, 6, 14, 8, 6, 14, 12,
      3, 9, 7, 12, 7, 9, 1, 3, 13, 6, 13, 3, 9,
      2, 8, 7, 13, 1, 2, 14, 8, 1, 7, 13, 2, 8,
      6, 14, 13, 5, 6, 10, 11, 10, 12, 5, 7, 14, 12,
      7, 13, 5, 1, 1, 6, 10, 12, 1, 1, 5, 7, 13,
      1, 3, 11, 14, 12, 7, 14, 13, 6, 14, 11, 9, 1,
      6, 14, 8, 5, 5, 5, 5, 5, 5, 5, 2, 14, 12,
      3, 9, 4, 3, 15, 9, 1, 3, 15, 9, 4, 3, 9,
      4, 6, 13, 2, 9, 2, 14, 8, 3, 8, 7, 12, 4,
      1, 5, 5, 6, 12, 2, 11, 8, 6, 12, 5, 5, 1,
      2, 11, 13, 7, 15, 12, 4, 6, 15, 13, 7, 11, 8,
      4, 4, 5, 7, 15, 9, 5, 3, 15, 13, 5, 4, 4,
      3, 9, 3, 9, 1, 2, 11, 8, 1, 3, 9, 3, 9]
    difficulty: 70
    origin: {generator: 2, seed: 7748756622374306, index: 5, attempt: 0, options: {size: "13x13", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "69-71"}}
  - id: loops-006
    title: "Loops 6"
    world: "Lace"
    family: pipes
    layout:
      width: 14
      height: 14
      kind: loops
      wrap: false
      cells: [
        1, 2, 12, 5, 5, 5, 7, 11, 5, 10, 5, 3, 8, 8,
        2, 10, 10, 4, 6, 2, 9, 3, 4, 3, 1, 5, 10, 8,
        2, 3, 2, 1, 10, 6, 6, 9, 3, 5, 8, 2, 9, 1,
        1, 9, 12, 3, 4, 6, 15, 15, 3, 2, 6, 6, 6, 4,
        12, 13, 6, 9, 8, 6, 11, 11, 6, 8, 3, 9, 13, 9,
        5, 13, 7, 5, 1, 5, 3, 3, 10, 1, 10, 14, 7, 5,
        10, 13, 12, 6, 4, 13, 12, 12, 7, 8, 3, 9, 11, 10,
        1, 5, 3, 15, 6, 4, 10, 10, 1, 12, 15, 6, 5, 1,
        3, 3, 6, 12, 2, 9, 3, 3, 3, 1, 9, 6, 3, 9,
        3, 6, 9, 7, 10, 6, 8, 8, 9, 10, 14, 6, 9, 3,
        12, 12, 5, 2, 1, 6, 3, 12, 12, 8, 2, 10, 9, 3,
        3, 6, 5, 12, 3, 8, 14, 11, 2, 9, 3, 5, 6, 3,
        8, 10, 10, 3, 11, 10, 15, 15, 5, 7, 12, 5, 5, 4,
        2, 6, 9, 8, 10, 8, 6, 9, 8, 5, 4, 6, 12, 2]
    solution: [
      4, 4, 6, 10, 10, 10, 14, 14, 10, 10, 10, 12, 4, 4,
      1, 5, 5, 4, 6, 8, 3, 9, 2, 12, 4, 5, 5, 1,
      2, 9, 1, 1, 5, 6, 12, 6, 12, 5, 1, 1, 3, 8,
      2, 12, 6, 12, 1, 3, 15, 15, 9, 1, 6, 12, 6, 8,
      6, 13, 3, 9, 2, 12, 7, 13, 6, 8, 3, 9, 7, 12,
      5, 7, 14, 10, 8, 5, 3, 9, 5, 2, 10, 14, 13, 5,
      5, 7, 9, 6, 8, 7, 12, 6, 13, 2, 12, 3, 13, 5,
      1, 5, 6, 15, 12, 1, 5, 5, 1, 6, 15, 12, 5, 1,
      6, 9, 3, 9, 1, 6, 9, 3, 12, 1, 3, 9, 3, 12,
      3, 12, 6, 14, 10, 9, 2, 8, 3, 10, 14, 12, 6, 9,
      6, 9, 5, 1, 2, 12, 6, 12, 6, 8, 1, 5, 3, 12,
      3, 12, 5, 6, 12, 1, 7, 13, 1, 6, 12, 5, 6, 9,
      4, 5, 5, 3, 11, 10, 15, 15, 10, 11, 9, 5, 5, 4,
      1, 3, 9, 2, 10, 8, 3, 9, 2, 10, 8, 3, 9, 1]
    difficulty: 72
    origin: {generator: 2, seed: 7748756622374306, index: 6, attempt: 0, options: {size: "14x14", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "72-73"}}
  - id: loops-007
    title: "Loops 7"
    world: "Lace"
    family: pipes
    layout:
      width: 15
      height: 15
      kind: loops
      wrap: false
      cells: [
        8, 9, 12, 10, 6, 2, 4, 11, 4, 8, 9, 5, 12, 9, 1,
        4, 2, 5, 8, 15, 15, 8, 4, 1, 15, 15, 1, 10, 8, 1,
        2, 6, 6, 4, 5, 4, 8, 1, 2, 2, 10, 8, 12, 12, 8,
        6, 14, 3, 14, 13, 4, 14, 13, 11, 1, 14, 13, 6, 7, 12,
        9, 10, 9, 6, 12, 3, 14, 14, 11, 12, 9, 3, 12, 10, 9,
        2, 11, 5, 5, 12, 14, 8, 2, 2, 11, 6, 5, 5, 14, 1,
        6, 15, 5, 13, 3, 3, 7, 10, 13, 9, 12, 7, 5, 15, 12,
        1, 4, 9, 7, 12, 5, 12, 1, 3, 5, 6, 7, 3, 4, 2,
        6, 14, 15, 6, 8, 8, 1, 5, 1, 8, 2, 12, 15, 13, 3,
        11, 7, 6, 3, 1, 1, 9, 10, 12, 4, 2, 3, 12, 13, 11,
        10, 14, 10, 7, 10, 8, 5, 5, 5, 1, 5, 13, 10, 14, 10,
        4, 4, 4, 8, 3, 2, 7, 13, 14, 1, 12, 2, 2, 2, 1,
        4, 10, 6, 8, 10, 7, 6, 1, 12, 14, 10, 1, 12, 5, 4,
        4, 1, 9, 6, 9, 4, 12, 15, 6, 1, 12, 9, 3, 8, 8,
        4, 2, 11, 5, 5, 5, 3, 8, 3, 5, 10, 10, 7, 4, 4]
    solution: [
      2, 12, 6, 10, 12, 4, 2, 14, 8, 4, 6, 10, 12, 6, 8,
      4, 1, 5, 2, 15, 15, 8, 1, 2, 15, 15, 8, 5, 1, 4,
      1, 6, 9, 4, 5, 1, 4, 4, 4, 1, 5, 4, 3, 12, 1,
      6, 11, 12, 7, 11, 8, 7, 11, 13, 2, 11, 13, 6, 11, 12,
      3, 10, 9, 3, 12, 6, 11, 14, 11, 12, 6, 9, 3, 10, 9,
      2, 14, 10, 10, 9, 7, 8, 1, 2, 13, 3, 10, 10, 14, 8,
      6, 15, 10, 14, 12, 3, 14, 10, 14, 9, 6, 14, 10, 15, 12,
      1, 1, 6, 13, 3, 10, 9, 4, 3, 10, 9, 7, 12, 1, 1,
      6, 14, 15, 9, 4, 2, 8, 5, 2, 8, 4, 3, 15, 14, 12,
      7, 13, 3, 12, 1, 2, 12, 5, 6, 8, 1, 6, 9, 7, 13,
      5, 7, 10, 11, 10, 8, 5, 5, 5, 2, 10, 11, 10, 13, 5,
      1, 1, 4, 2, 12, 4, 7, 11, 13, 4, 6, 8, 4, 1, 1,
      2, 10, 9, 4, 5, 7, 9, 4, 3, 13, 5, 4, 3, 10, 8,
      4, 2, 12, 3, 9, 1, 6, 15, 12, 1, 3, 9, 6, 8, 4,
      1, 2, 11, 10, 10, 10, 9, 1, 3, 10, 10, 10, 11, 8, 1]
    difficulty: 74
    origin: {generator: 2, seed: 7748756622374306, index: 7, attempt: 0, options: {size: "15x15", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "74-75"}}
  - id: loops-008
    title: "Loops 8"
    world: "Lace"
    family: pipes
    layout:
      width: 16
      height: 16
      kind: loops
      wrap: false
      cells: [
        1, 2, 6, 8, 3, 13, 9, 12, 12, 9, 11, 3, 2, 9, 1, 8,
        2, 5, 15, 9, 14, 11, 1, 7, 7, 2, 14, 14, 6, 15, 10, 2,
        2, 1, 3, 7, 9, 9, 0, 6, 6, 0, 12, 6, 13, 3, 4, 8,
        5, 5, 4, 3, 6, 10, 5, 14, 13, 10, 5, 12, 3, 4, 10, 10,
        5, 5, 8, 4, 14, 4, 1, 14, 14, 4, 2, 11, 1, 1, 5, 5,
        8, 5, 11, 3, 11, 3, 7, 9, 6, 11, 3, 13, 9, 11, 10, 2,
        6, 13, 4, 6, 12, 6, 14, 3, 9, 11, 9, 9, 12, 4, 14, 3,
        5, 14, 3, 4, 2, 6, 5, 10, 10, 5, 12, 4, 2, 3, 14, 10,
        10, 10, 7, 7, 10, 15, 11, 2, 8, 11, 15, 5, 14, 7, 10, 5,
        10, 10, 10, 7, 1, 6, 6, 1, 4, 3, 12, 2, 13, 10, 10, 5,
        13, 6, 10, 11, 7, 11, 8, 2, 1, 1, 7, 7, 11, 5, 6, 7,
        4, 1, 5, 3, 14, 11, 9, 6, 9, 12, 13, 13, 6, 10, 8, 4,
        2, 1, 5, 4, 8, 7, 12, 0, 0, 3, 13, 8, 2, 10, 8, 4,
        4, 0, 5, 11, 4, 2, 5, 10, 10, 5, 2, 2, 14, 10, 0, 1,
        0, 0, 10, 6, 7, 5, 7, 10, 10, 11, 5, 11, 9, 10, 0, 0,
        1, 1, 12, 10, 12, 0, 2, 2, 8, 1, 0, 12, 10, 3, 1, 2]
    solution: [
      2, 8, 6, 8, 6, 14, 12, 6, 12, 6, 14, 12, 2, 12, 2, 8,
      2, 10, 15, 12, 7, 13, 1, 7, 13, 1, 7, 13, 6, 15, 10, 8,
      4, 4, 3, 13, 3, 9, 0, 3, 9, 0, 3, 9, 7, 9, 4, 4,
      5, 5, 2, 9, 6, 10, 10, 14, 14, 10, 10, 12, 3, 8, 5, 5,
      5, 5, 4, 4, 7, 8, 4, 7, 13, 4, 2, 13, 4, 4, 5, 5,
      1, 5, 7, 9, 7, 12, 7, 9, 3, 13, 6, 13, 3, 13, 5, 1,
      6, 13, 1, 6, 9, 3, 13, 6, 12, 7, 9, 3, 12, 1, 7, 12,
      5, 7, 12, 1, 2, 12, 5, 5, 5, 5, 6, 8, 1, 6, 13, 5,
      5, 5, 7, 14, 10, 15, 13, 1, 1, 7, 15, 10, 14, 13, 5, 5,
      5, 5, 5, 7, 8, 3, 9, 2, 8, 3, 9, 2, 13, 5, 5, 5,
      7, 9, 5, 7, 14, 14, 8, 4, 4, 2, 14, 14, 13, 5, 3, 13,
      1, 4, 5, 3, 11, 13, 6, 9, 3, 12, 7, 11, 9, 5, 4, 1,
      4, 1, 5, 4, 2, 11, 9, 0, 0, 3, 11, 8, 4, 5, 1, 4,
      1, 0, 5, 7, 8, 2, 10, 10, 10, 10, 8, 2, 13, 5, 0, 1,
      0, 0, 5, 3, 14, 10, 14, 10, 10, 14, 10, 14, 9, 5, 0, 0,
      2, 8, 3, 10, 9, 0, 1, 2, 8, 1, 0, 3, 10, 9, 2, 8]
    difficulty: 76
    origin: {generator: 2, seed: 7748756622374306, index: 8, attempt: 0, options: {size: "16x16", kind: "loops", symmetry: "mirror", max-technique: "look-ahead", difficulty: "76-78"}}
  - id: loops-009
    title: "Loops 9"
    world: "Lace"
    family: pipes
    layout:
      width: 16
      height: 16
      kind: loops
      wrap: false
      cells: [
        2, 3, 5, 10, 10, 6, 1, 6, 13, 8, 6, 8, 9, 6, 8, 4,
        4, 10, 8, 1, 12, 10, 9, 9, 13, 6, 9, 6, 8, 8, 8, 1,
        1, 2, 5, 1, 12, 11, 10, 14, 13, 12, 5, 11, 7, 7, 15, 9,
        4, 1, 6, 8, 12, 3, 9, 3, 11, 1, 2, 12, 10, 7, 6, 1,
        3, 3, 1, 8, 14, 6, 15, 2, 9, 1, 4, 10, 6, 11, 10, 6,
        4, 5, 10, 9, 11, 9, 15, 5, 7, 7, 13, 3, 12, 8, 1, 4,
        2, 3, 12, 11, 3, 10, 6, 12, 14, 14, 11, 4, 1, 5, 14, 6,
        10, 2, 2, 13, 4, 3, 5, 11, 6, 2, 5, 10, 12, 9, 12, 1,
        4, 12, 12, 9, 10, 10, 2, 3, 14, 10, 9, 1, 11, 1, 8, 10,
        6, 7, 10, 2, 2, 7, 14, 11, 3, 9, 10, 6, 13, 3, 9, 1,
        1, 8, 8, 12, 3, 13, 13, 7, 5, 15, 12, 13, 12, 5, 5, 8,
        6, 5, 11, 6, 10, 4, 4, 9, 8, 15, 3, 13, 2, 8, 12, 9,
        2, 6, 7, 10, 6, 1, 1, 14, 9, 3, 12, 6, 2, 9, 2, 1,
        9, 15, 14, 7, 11, 10, 6, 7, 11, 10, 7, 3, 1, 10, 1, 2,
        4, 2, 2, 2, 6, 12, 6, 13, 3, 9, 5, 9, 4, 1, 10, 4,
        8, 2, 9, 3, 8, 12, 2, 7, 3, 8, 12, 5, 5, 5, 6, 1]
    solution: [
      4, 6, 10, 10, 10, 12, 4, 6, 14, 8, 6, 8, 6, 12, 2, 8,
      1, 5, 4, 2, 12, 5, 3, 9, 7, 12, 3, 12, 1, 1, 4, 4,
      4, 1, 5, 4, 3, 11, 10, 14, 13, 3, 10, 11, 14, 14, 15, 9,
      1, 2, 9, 1, 6, 12, 6, 9, 7, 8, 2, 12, 5, 7, 9, 4,
      6, 12, 4, 2, 13, 3, 15, 8, 3, 8, 4, 5, 3, 11, 10, 9,
      1, 5, 5, 6, 13, 6, 15, 10, 14, 14, 13, 3, 12, 4, 4, 4,
      4, 3, 9, 7, 9, 5, 3, 12, 7, 11, 11, 8, 1, 5, 7, 9,
      5, 2, 8, 7, 8, 3, 10, 11, 9, 2, 10, 10, 12, 3, 9, 4,
      1, 6, 12, 3, 10, 10, 8, 6, 14, 10, 12, 2, 13, 2, 8, 5,
      6, 13, 5, 4, 2, 14, 14, 13, 3, 12, 5, 6, 13, 6, 12, 1,
      1, 1, 1, 3, 12, 7, 11, 11, 10, 15, 9, 7, 9, 5, 5, 4,
      6, 10, 14, 12, 5, 1, 2, 12, 2, 15, 12, 7, 8, 1, 3, 9,
      1, 6, 13, 5, 3, 8, 2, 13, 6, 9, 3, 9, 4, 6, 8, 4,
      6, 15, 11, 11, 14, 10, 12, 7, 11, 10, 14, 12, 1, 5, 4, 1,
      1, 1, 4, 4, 3, 12, 3, 13, 6, 12, 5, 3, 8, 1, 5, 4,
      2, 8, 3, 9, 2, 9, 2, 11, 9, 1, 3, 10, 10, 10, 9, 1]
    difficulty: 80
    origin: {generator: 2, seed: 7748756622374306, index: 9, attempt: 0, options: {size: "16x16", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "79-80"}}
  - id: loops-010
    title: "Loops 10"
    world: "Lace"
    family: pipes
    layout:
      width: 17
      height: 17
      kind: loops
      wrap: false
      cells: [
        6, 9, 1, 12, 5, 5, 10, 12, 8, 4, 2, 12, 12, 12, 1, 8, 3,
        5, 10, 4, 5, 3, 10, 3, 5, 3, 10, 3, 8, 8, 11, 11, 8, 1,
        13, 14, 2, 5, 10, 0, 9, 12, 11, 3, 12, 14, 13, 6, 2, 3, 8,
        1, 8, 12, 12, 7, 12, 6, 5, 11, 12, 10, 11, 9, 3, 5, 9, 6,
        2, 6, 10, 6, 8, 12, 13, 1, 12, 8, 6, 10, 9, 14, 7, 3, 9,
        2, 10, 8, 8, 12, 13, 15, 5, 13, 10, 6, 9, 9, 8, 14, 11, 2,
        8, 8, 10, 4, 2, 5, 5, 12, 7, 10, 7, 7, 12, 1, 5, 12, 12,
        2, 4, 3, 8, 9, 13, 5, 10, 3, 1, 9, 11, 5, 9, 14, 6, 10,
        6, 10, 10, 14, 15, 15, 11, 12, 10, 6, 7, 15, 15, 13, 10, 10, 12,
        5, 6, 13, 6, 10, 13, 3, 2, 12, 5, 10, 11, 9, 4, 3, 8, 2,
        12, 12, 5, 1, 12, 13, 7, 5, 14, 3, 5, 10, 2, 8, 10, 1, 8,
        2, 11, 14, 4, 3, 3, 12, 5, 11, 5, 15, 11, 9, 8, 4, 5, 1,
        3, 12, 13, 11, 3, 5, 3, 4, 9, 8, 11, 6, 1, 12, 5, 9, 8,
        9, 6, 5, 3, 6, 11, 5, 3, 14, 10, 9, 6, 13, 9, 9, 1, 4,
        2, 12, 4, 12, 14, 7, 3, 12, 11, 3, 9, 0, 5, 10, 1, 11, 7,
        4, 4, 11, 7, 2, 8, 6, 5, 6, 5, 12, 5, 3, 5, 4, 10, 5,
        9, 2, 1, 12, 9, 3, 2, 8, 2, 6, 10, 5, 5, 9, 2, 9, 6]
    solution: [
      6, 12, 4, 6, 10, 10, 10, 12, 2, 8, 2, 12, 6, 12, 4, 2, 12,
      5, 5, 1, 5, 6, 10, 12, 5, 6, 10, 12, 1, 1, 7, 11, 8, 1,
      7, 13, 4, 5, 5, 0, 3, 9, 7, 12, 3, 14, 14, 9, 4, 6, 8,
      1, 1, 3, 9, 7, 12, 6, 10, 13, 3, 10, 13, 3, 12, 5, 3, 12,
      4, 6, 10, 12, 1, 3, 13, 2, 9, 2, 12, 5, 6, 11, 13, 6, 9,
      1, 5, 4, 1, 6, 14, 15, 10, 14, 10, 9, 3, 9, 4, 7, 11, 8,
      4, 1, 5, 4, 1, 5, 5, 6, 11, 10, 14, 14, 12, 1, 5, 6, 12,
      1, 2, 9, 1, 6, 13, 5, 5, 6, 8, 3, 13, 5, 6, 11, 9, 5,
      6, 10, 10, 14, 15, 15, 11, 9, 5, 6, 14, 15, 15, 11, 10, 10, 9,
      5, 6, 14, 9, 5, 7, 12, 2, 9, 5, 5, 7, 9, 4, 6, 8, 4,
      3, 9, 5, 4, 3, 11, 11, 10, 14, 9, 5, 5, 4, 1, 5, 4, 1,
      2, 14, 13, 1, 6, 12, 6, 10, 11, 10, 15, 11, 9, 4, 1, 5, 4,
      6, 9, 7, 14, 9, 5, 3, 8, 6, 8, 7, 12, 4, 3, 10, 9, 1,
      3, 12, 5, 3, 12, 7, 10, 12, 7, 10, 9, 3, 13, 6, 12, 4, 4,
      2, 9, 1, 6, 11, 11, 12, 3, 13, 6, 12, 0, 5, 5, 1, 7, 13,
      4, 2, 14, 13, 4, 4, 3, 10, 9, 5, 3, 10, 9, 5, 4, 5, 5,
      3, 8, 1, 3, 9, 3, 8, 2, 8, 3, 10, 10, 10, 9, 1, 3, 9]
    difficulty: 81
    origin: {generator: 2, seed: 7748756622374306, index: 10, attempt: 0, options: {size: "17x17", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "81-83"}}
  - id: loops-011
    title: "Loops 11"
    world: "Lace"
    family: pipes
    layout:
      width: 18
      height: 18
      kind: loops
      wrap: false
      cells: [
        3, 12, 8, 3, 1, 13, 2, 0, 8, 12, 8, 1, 3, 5, 6, 3, 14, 2,
        9, 9, 3, 12, 6, 14, 2, 1, 7, 13, 2, 5, 10, 8, 5, 2, 12, 2,
        8, 8, 11, 11, 6, 14, 14, 6, 1, 3, 5, 13, 9, 6, 12, 10, 4, 2,
        10, 3, 4, 13, 2, 12, 10, 9, 2, 9, 2, 5, 3, 4, 4, 14, 9, 10,
        2, 6, 6, 9, 9, 2, 0, 12, 10, 2, 4, 9, 12, 12, 5, 11, 2, 5,
        8, 5, 7, 9, 7, 2, 3, 5, 12, 1, 13, 10, 1, 5, 4, 5, 8, 9,
        4, 10, 12, 8, 11, 11, 11, 8, 10, 2, 6, 6, 8, 5, 9, 15, 14, 2,
        8, 9, 1, 4, 6, 4, 3, 2, 9, 2, 4, 8, 3, 15, 2, 3, 6, 8,
        6, 6, 9, 2, 4, 1, 7, 14, 13, 12, 5, 9, 12, 12, 5, 5, 4, 10,
        10, 8, 5, 5, 6, 12, 6, 5, 6, 7, 7, 11, 8, 4, 2, 3, 9, 12,
        8, 12, 12, 1, 15, 12, 1, 8, 4, 6, 4, 9, 8, 6, 4, 1, 12, 2,
        1, 13, 15, 9, 5, 2, 12, 6, 8, 10, 4, 11, 13, 7, 1, 9, 5, 1,
        12, 4, 5, 2, 5, 8, 5, 11, 1, 6, 5, 6, 1, 14, 6, 13, 10, 1,
        5, 1, 7, 10, 12, 12, 6, 8, 1, 10, 12, 0, 2, 12, 6, 3, 3, 2,
        10, 9, 14, 1, 4, 3, 5, 2, 6, 4, 6, 5, 3, 8, 11, 1, 9, 5,
        2, 2, 10, 12, 12, 3, 13, 5, 9, 1, 12, 13, 13, 6, 7, 13, 1, 1,
        1, 9, 2, 5, 1, 10, 10, 1, 14, 14, 4, 4, 11, 3, 12, 3, 6, 12,
        4, 13, 3, 12, 5, 9, 4, 2, 12, 1, 0, 4, 7, 8, 9, 8, 3, 6]
    solution: [
      6, 12, 2, 12, 2, 14, 8, 0, 4, 6, 8, 4, 6, 10, 12, 6, 14, 8,
      3, 9, 6, 9, 6, 13, 4, 4, 7, 11, 8, 5, 5, 4, 5, 1, 3, 8,
      4, 2, 11, 14, 9, 7, 11, 9, 1, 6, 10, 13, 3, 9, 3, 10, 8, 4,
      5, 6, 8, 7, 8, 3, 10, 12, 2, 9, 4, 5, 6, 8, 2, 14, 12, 5,
      1, 3, 12, 3, 12, 4, 0, 3, 10, 8, 1, 3, 9, 6, 10, 13, 1, 5,
      2, 10, 13, 6, 13, 1, 6, 10, 12, 2, 14, 10, 8, 5, 4, 5, 2, 9,
      2, 10, 9, 1, 7, 14, 11, 8, 5, 2, 9, 6, 8, 5, 3, 15, 14, 8,
      2, 12, 4, 2, 9, 1, 6, 8, 3, 8, 4, 1, 6, 15, 8, 3, 9, 4,
      6, 9, 3, 8, 2, 8, 7, 14, 14, 12, 5, 6, 9, 3, 10, 10, 8, 5,
      5, 2, 10, 10, 12, 6, 9, 5, 3, 11, 11, 13, 2, 8, 2, 12, 6, 9,
      1, 6, 12, 2, 15, 9, 4, 1, 2, 12, 2, 9, 4, 6, 8, 1, 3, 8,
      2, 11, 15, 12, 5, 2, 9, 6, 8, 5, 2, 14, 11, 13, 4, 6, 10, 8,
      6, 8, 5, 1, 5, 2, 10, 11, 8, 3, 10, 9, 4, 7, 9, 7, 10, 8,
      5, 4, 7, 10, 9, 6, 12, 4, 2, 10, 12, 0, 1, 3, 12, 3, 12, 4,
      5, 3, 11, 8, 2, 9, 5, 1, 6, 8, 3, 10, 12, 2, 13, 2, 9, 5,
      1, 2, 10, 12, 6, 12, 7, 10, 9, 4, 6, 14, 13, 6, 11, 14, 8, 1,
      2, 12, 4, 5, 1, 5, 5, 2, 14, 13, 1, 1, 7, 9, 6, 9, 6, 12,
      2, 11, 9, 3, 10, 9, 1, 2, 9, 1, 0, 2, 11, 8, 3, 8, 3, 9]
    difficulty: 84
    origin: {generator: 2, seed: 7748756622374306, index: 11, attempt: 0, options: {size: "18x18", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "84-85"}}
  - id: loops-012
    title: "Loops 12"
    world: "Lace"
    family: pipes
    layout:
      width: 19
      height: 19
      kind: loops
      wrap: false
      cells: [
        2, 2, 6, 1, 8, 4, 12, 9, 10, 9, 6, 14, 12, 4, 6, 2, 4, 1, 6,
        9, 9, 3, 5, 7, 3, 7, 15, 10, 12, 10, 1, 12, 10, 13, 2, 9, 3, 5,
        8, 5, 8, 9, 10, 7, 7, 5, 2, 1, 12, 12, 8, 6, 1, 1, 7, 10, 4,
        14, 3, 2, 8, 5, 13, 12, 8, 1, 0, 8, 1, 12, 12, 6, 4, 7, 13, 4,
        9, 4, 1, 2, 8, 11, 12, 2, 3, 12, 1, 6, 9, 8, 14, 10, 11, 5, 2,
        4, 8, 4, 8, 9, 15, 11, 12, 4, 12, 4, 9, 2, 8, 11, 0, 12, 5, 3,
        6, 6, 7, 5, 14, 6, 8, 2, 4, 2, 9, 4, 5, 6, 11, 9, 5, 8, 5,
        9, 11, 7, 5, 1, 1, 6, 3, 12, 1, 3, 7, 12, 7, 2, 13, 12, 13, 2,
        12, 1, 2, 8, 1, 5, 7, 10, 1, 14, 12, 9, 8, 10, 8, 6, 12, 13, 1,
        6, 5, 15, 9, 8, 11, 7, 5, 11, 15, 13, 5, 14, 11, 1, 6, 15, 10, 9,
        2, 14, 3, 9, 1, 5, 2, 3, 12, 14, 8, 10, 13, 10, 2, 2, 2, 1, 12,
        2, 14, 3, 14, 4, 14, 6, 14, 3, 2, 9, 3, 12, 2, 8, 5, 14, 14, 9,
        5, 1, 10, 9, 7, 9, 10, 8, 6, 2, 4, 4, 4, 3, 14, 5, 13, 3, 12,
        3, 5, 6, 0, 7, 1, 2, 3, 4, 3, 1, 6, 7, 15, 6, 4, 8, 8, 4,
        8, 5, 7, 5, 11, 4, 6, 12, 8, 3, 9, 1, 12, 7, 1, 2, 2, 8, 12,
        4, 11, 7, 2, 3, 3, 6, 1, 4, 0, 2, 1, 9, 14, 10, 2, 8, 9, 14,
        8, 10, 13, 1, 4, 12, 1, 6, 6, 2, 8, 10, 13, 14, 10, 3, 4, 5, 1,
        10, 6, 3, 2, 14, 5, 6, 1, 5, 12, 5, 15, 7, 12, 14, 5, 6, 3, 6,
        6, 8, 8, 4, 12, 2, 3, 13, 6, 6, 10, 12, 9, 4, 1, 2, 6, 1, 4]
    solution: [
      4, 2, 12, 2, 8, 2, 12, 6, 10, 12, 6, 14, 12, 2, 12, 2, 8, 2, 12,
      3, 12, 3, 10, 14, 12, 7, 15, 10, 9, 5, 1, 3, 10, 11, 8, 6, 12, 5,
      4, 5, 2, 12, 5, 7, 13, 5, 2, 8, 3, 12, 2, 12, 4, 2, 13, 5, 1,
      7, 9, 4, 1, 5, 7, 9, 1, 4, 0, 4, 1, 6, 9, 3, 8, 7, 11, 8,
      3, 8, 1, 4, 1, 7, 12, 4, 3, 12, 1, 6, 9, 2, 14, 10, 11, 10, 8,
      2, 8, 4, 1, 6, 15, 11, 9, 2, 9, 2, 9, 4, 2, 13, 0, 6, 10, 12,
      6, 12, 7, 10, 11, 9, 4, 4, 4, 2, 12, 4, 5, 6, 11, 12, 5, 4, 5,
      3, 11, 11, 10, 8, 2, 9, 3, 9, 4, 3, 13, 3, 13, 2, 13, 3, 13, 1,
      6, 8, 4, 4, 2, 10, 14, 10, 8, 7, 12, 3, 8, 5, 2, 9, 6, 11, 8,
      3, 10, 15, 9, 2, 14, 11, 10, 14, 15, 11, 10, 14, 11, 8, 6, 15, 10, 12,
      2, 14, 9, 6, 8, 5, 2, 12, 3, 13, 2, 10, 11, 10, 8, 1, 1, 2, 9,
      4, 7, 12, 7, 8, 7, 12, 7, 12, 1, 6, 12, 6, 8, 2, 10, 14, 14, 12,
      5, 1, 5, 3, 14, 9, 5, 1, 3, 8, 1, 1, 1, 6, 14, 10, 13, 3, 9,
      3, 10, 9, 0, 7, 8, 1, 6, 8, 6, 8, 6, 14, 15, 9, 4, 1, 2, 8,
      2, 10, 14, 10, 11, 8, 6, 9, 4, 3, 12, 1, 3, 13, 4, 1, 4, 2, 12,
      2, 14, 13, 2, 12, 6, 9, 4, 1, 0, 1, 4, 6, 13, 5, 4, 1, 6, 13,
      4, 5, 7, 8, 1, 3, 8, 3, 12, 2, 8, 5, 7, 13, 5, 3, 8, 5, 1,
      5, 3, 9, 2, 14, 10, 12, 4, 5, 6, 10, 15, 13, 3, 11, 10, 12, 3, 12,
      3, 8, 2, 8, 3, 8, 3, 11, 9, 3, 10, 9, 3, 8, 2, 8, 3, 8, 1]
    difficulty: 86
    origin: {generator: 2, seed: 7748756622374306, index: 12, attempt: 0, options: {size: "19x19", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "86-87"}}
  - id: loops-013
    title: "Loops 13"
    world: "Lace"
    family: pipes
    layout:
      width: 20
      height: 20
      kind: loops
      wrap: false
      cells: [
        6, 12, 2, 10, 9, 4, 9, 12, 8, 10, 1, 4, 9, 12, 3, 6, 12, 6, 10, 8,
        10, 11, 3, 2, 1, 1, 1, 4, 9, 10, 10, 10, 15, 11, 12, 2, 4, 5, 12, 3,
        1, 11, 13, 7, 7, 9, 3, 1, 11, 14, 12, 3, 9, 2, 9, 10, 3, 4, 4, 10,
        9, 7, 1, 12, 13, 14, 7, 4, 5, 1, 3, 15, 7, 3, 1, 1, 15, 10, 10, 7,
        1, 9, 10, 1, 12, 15, 7, 15, 14, 4, 3, 9, 12, 1, 2, 3, 5, 4, 3, 6,
        12, 12, 1, 4, 1, 12, 4, 8, 5, 5, 5, 1, 8, 3, 9, 11, 6, 3, 9, 1,
        13, 9, 1, 5, 1, 4, 10, 4, 2, 1, 2, 12, 2, 1, 14, 12, 6, 1, 4, 3,
        4, 8, 3, 1, 10, 5, 8, 4, 2, 3, 1, 8, 2, 1, 13, 4, 10, 8, 8, 5,
        8, 2, 6, 10, 9, 13, 5, 2, 2, 15, 6, 0, 4, 8, 2, 10, 12, 9, 5, 8,
        8, 10, 14, 12, 12, 13, 3, 11, 3, 9, 12, 1, 6, 11, 12, 7, 9, 13, 7, 1,
        1, 11, 13, 12, 13, 9, 14, 9, 4, 12, 9, 12, 11, 12, 14, 6, 12, 7, 5, 2,
        2, 10, 3, 6, 10, 4, 1, 4, 0, 12, 15, 1, 8, 5, 11, 3, 10, 12, 8, 1,
        10, 8, 4, 10, 4, 13, 2, 1, 8, 4, 9, 1, 4, 8, 10, 10, 4, 9, 4, 1,
        6, 8, 8, 9, 12, 7, 8, 1, 9, 2, 4, 8, 2, 10, 1, 2, 10, 2, 3, 13,
        4, 9, 6, 6, 14, 12, 9, 8, 4, 10, 10, 5, 8, 8, 3, 8, 4, 4, 12, 9,
        6, 3, 1, 5, 12, 4, 1, 6, 9, 12, 4, 13, 15, 7, 15, 6, 4, 5, 9, 4,
        14, 5, 10, 15, 8, 2, 12, 14, 15, 6, 4, 5, 1, 14, 14, 11, 12, 8, 13, 12,
        10, 2, 2, 12, 10, 6, 1, 3, 9, 3, 11, 7, 4, 6, 9, 7, 13, 7, 11, 4,
        3, 9, 10, 4, 1, 6, 7, 15, 5, 5, 5, 3, 4, 8, 4, 2, 2, 3, 11, 10,
        4, 5, 3, 9, 6, 12, 9, 12, 8, 8, 10, 4, 9, 6, 2, 9, 10, 8, 9, 9]
    solution: [
      6, 12, 2, 10, 12, 4, 6, 12, 2, 10, 8, 2, 12, 6, 12, 6, 12, 6, 10, 8,
      5, 7, 12, 4, 1, 1, 1, 1, 6, 10, 10, 10, 15, 11, 9, 1, 1, 5, 6, 12,
      1, 7, 13, 7, 14, 12, 6, 8, 7, 14, 12, 6, 9, 4, 6, 10, 12, 1, 1, 5,
      6, 13, 1, 3, 13, 7, 13, 4, 5, 1, 3, 15, 14, 9, 1, 2, 15, 10, 10, 13,
      1, 3, 10, 8, 3, 15, 11, 15, 13, 4, 6, 9, 3, 8, 2, 12, 5, 4, 6, 9,
      6, 12, 4, 4, 2, 9, 4, 1, 5, 5, 5, 4, 2, 12, 6, 13, 3, 9, 3, 8,
      7, 9, 1, 5, 4, 4, 5, 4, 1, 1, 1, 3, 8, 1, 7, 9, 6, 8, 2, 12,
      1, 2, 12, 1, 5, 5, 1, 1, 2, 12, 2, 8, 4, 2, 13, 4, 5, 4, 4, 5,
      2, 8, 3, 10, 9, 7, 10, 8, 2, 15, 12, 0, 1, 4, 1, 5, 3, 9, 5, 1,
      2, 10, 14, 12, 6, 13, 6, 14, 12, 3, 9, 4, 6, 13, 6, 13, 6, 14, 11, 8,
      2, 14, 11, 9, 7, 9, 7, 9, 1, 6, 12, 3, 11, 9, 7, 9, 3, 11, 10, 8,
      4, 5, 6, 12, 5, 4, 1, 4, 0, 3, 15, 8, 2, 10, 13, 6, 10, 12, 2, 8,
      5, 1, 1, 5, 1, 7, 8, 1, 2, 8, 3, 8, 4, 4, 5, 5, 4, 3, 8, 4,
      3, 8, 2, 9, 6, 13, 4, 2, 12, 4, 4, 4, 1, 5, 1, 1, 5, 4, 6, 13,
      2, 12, 6, 12, 7, 9, 3, 8, 1, 5, 5, 5, 4, 1, 6, 8, 1, 1, 3, 9,
      6, 9, 1, 5, 3, 8, 2, 12, 6, 9, 1, 7, 15, 14, 15, 12, 2, 10, 12, 4,
      7, 10, 10, 15, 8, 4, 6, 11, 15, 12, 4, 5, 1, 7, 13, 7, 12, 4, 7, 9,
      5, 4, 4, 3, 10, 9, 1, 6, 9, 3, 11, 13, 2, 9, 3, 11, 13, 7, 13, 4,
      3, 9, 5, 4, 4, 6, 14, 15, 10, 10, 10, 9, 4, 4, 4, 4, 1, 3, 13, 5,
      2, 10, 9, 3, 9, 3, 9, 3, 8, 2, 10, 8, 3, 9, 1, 3, 10, 8, 3, 9]
    difficulty: 88
    origin: {generator: 2, seed: 7748756622374306, index: 13, attempt: 0, options: {size: "20x20", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "88-90"}}
  - id: loops-014
    title: "Loops 14"
    world: "Lace"
    family: pipes
    layout:
      width: 21
      height: 21
      kind: loops
      wrap: false
      cells: [
        6, 9, 9, 10, 4, 9, 10, 11, 12, 1, 5, 3, 1, 8, 6, 14, 13, 5, 5, 10, 6,
        3, 3, 1, 2, 6, 13, 8, 7, 13, 12, 6, 3, 9, 12, 3, 3, 2, 8, 5, 8, 5,
        4, 6, 13, 12, 6, 12, 4, 14, 14, 3, 10, 12, 10, 8, 2, 13, 10, 7, 13, 5, 13,
        4, 8, 5, 5, 12, 9, 12, 6, 12, 14, 7, 6, 2, 4, 2, 9, 2, 10, 13, 5, 12,
        4, 3, 11, 9, 10, 7, 5, 9, 8, 11, 5, 4, 5, 5, 14, 7, 3, 5, 13, 4, 4,
        10, 12, 8, 4, 15, 14, 8, 12, 5, 14, 14, 11, 12, 1, 14, 11, 1, 10, 6, 10, 3,
        12, 4, 9, 7, 6, 1, 10, 1, 2, 11, 13, 3, 12, 9, 14, 12, 3, 12, 8, 10, 9,
        12, 8, 6, 7, 10, 2, 9, 15, 5, 10, 12, 12, 12, 1, 3, 10, 13, 2, 2, 3, 5,
        10, 2, 9, 11, 7, 5, 9, 4, 3, 8, 1, 9, 7, 1, 4, 10, 13, 14, 14, 3, 10,
        10, 4, 12, 13, 15, 9, 11, 14, 11, 5, 3, 12, 9, 8, 12, 4, 4, 5, 14, 7, 13,
        11, 14, 4, 4, 6, 6, 7, 7, 9, 9, 10, 6, 6, 13, 14, 3, 9, 8, 4, 11, 13,
        13, 13, 13, 10, 8, 2, 9, 1, 12, 12, 12, 10, 7, 11, 13, 9, 15, 7, 9, 4, 10,
        5, 12, 7, 7, 7, 5, 1, 2, 11, 6, 8, 2, 9, 1, 9, 10, 7, 7, 3, 2, 5,
        5, 3, 4, 8, 7, 10, 12, 1, 6, 3, 3, 5, 5, 15, 12, 2, 10, 7, 9, 4, 12,
        6, 5, 8, 3, 9, 12, 7, 9, 12, 12, 11, 11, 8, 1, 5, 2, 3, 11, 9, 8, 6,
        12, 5, 3, 5, 4, 11, 7, 8, 3, 7, 13, 11, 5, 6, 4, 11, 15, 2, 2, 6, 5,
        1, 4, 13, 10, 12, 11, 14, 5, 10, 4, 10, 11, 8, 6, 5, 14, 10, 9, 14, 6, 8,
        6, 10, 11, 5, 1, 6, 4, 2, 4, 9, 13, 7, 12, 6, 3, 3, 9, 5, 10, 8, 8,
        7, 5, 14, 13, 10, 13, 8, 1, 5, 9, 10, 12, 14, 13, 8, 3, 12, 6, 7, 6, 4,
        10, 4, 5, 8, 4, 3, 3, 6, 9, 3, 3, 6, 13, 7, 1, 13, 12, 2, 4, 3, 9,
        6, 10, 5, 5, 11, 14, 12, 2, 1, 3, 5, 4, 9, 14, 5, 12, 8, 10, 6, 3, 9]
    solution: [
      6, 12, 6, 10, 8, 6, 10, 14, 12, 2, 10, 12, 4, 4, 6, 14, 14, 10, 10, 10, 12,
      3, 9, 1, 2, 12, 7, 8, 7, 11, 12, 6, 9, 3, 9, 3, 9, 1, 2, 10, 8, 5,
      4, 6, 14, 12, 3, 9, 4, 7, 14, 9, 5, 6, 10, 8, 2, 14, 10, 14, 14, 10, 13,
      1, 1, 5, 5, 6, 12, 3, 9, 3, 14, 13, 3, 8, 2, 8, 3, 8, 5, 7, 10, 9,
      4, 6, 11, 9, 5, 7, 10, 12, 2, 13, 5, 2, 10, 10, 14, 14, 12, 5, 7, 8, 4,
      5, 3, 8, 2, 15, 13, 4, 3, 10, 13, 7, 14, 12, 2, 11, 13, 1, 5, 3, 10, 9,
      3, 8, 6, 14, 9, 1, 5, 4, 2, 11, 13, 3, 9, 6, 14, 9, 6, 9, 2, 10, 12,
      6, 8, 3, 11, 10, 8, 3, 15, 10, 10, 9, 6, 12, 1, 3, 10, 13, 4, 2, 12, 5,
      5, 4, 6, 14, 14, 10, 12, 1, 6, 8, 4, 3, 11, 8, 2, 10, 11, 11, 14, 9, 5,
      5, 1, 3, 11, 15, 12, 7, 14, 11, 10, 9, 6, 12, 4, 6, 8, 2, 10, 11, 14, 13,
      7, 14, 8, 2, 9, 3, 13, 7, 12, 6, 10, 9, 3, 13, 7, 12, 6, 8, 2, 11, 13,
      7, 11, 14, 10, 8, 2, 9, 1, 3, 9, 6, 10, 14, 11, 13, 3, 15, 14, 12, 4, 5,
      5, 6, 11, 14, 14, 10, 8, 2, 14, 12, 1, 2, 9, 4, 3, 10, 11, 11, 9, 1, 5,
      5, 3, 8, 1, 7, 10, 12, 4, 3, 9, 6, 10, 10, 15, 12, 2, 10, 14, 12, 2, 9,
      3, 10, 8, 6, 9, 6, 11, 9, 6, 12, 7, 14, 8, 1, 5, 4, 6, 11, 9, 2, 12,
      6, 10, 12, 5, 4, 7, 14, 8, 3, 11, 13, 7, 10, 12, 1, 7, 15, 8, 2, 12, 5,
      1, 2, 13, 5, 3, 11, 11, 10, 10, 8, 5, 7, 8, 3, 10, 13, 5, 6, 14, 9, 1,
      6, 10, 13, 5, 2, 12, 2, 8, 2, 12, 7, 11, 12, 6, 12, 3, 9, 5, 5, 4, 4,
      7, 10, 11, 11, 10, 11, 8, 2, 10, 9, 5, 6, 11, 13, 1, 6, 12, 3, 11, 9, 1,
      5, 2, 10, 8, 4, 6, 12, 6, 12, 6, 9, 3, 14, 13, 2, 13, 3, 8, 4, 6, 12,
      3, 10, 10, 10, 11, 11, 9, 1, 1, 3, 10, 8, 3, 11, 10, 9, 2, 10, 9, 3, 9]
    difficulty: 91
    origin: {generator: 2, seed: 7748756622374306, index: 14, attempt: 0, options: {size: "21x21", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "91-92"}}
  - id: loops-015
    title: "Loops 15"
    world: "Lace"
    family: pipes
    layout:
      width: 22
      height: 22
      kind: loops
      wrap: false
      cells: [
        6, 1, 12, 11, 13, 5, 9, 4, 6, 8, 9, 3, 8, 4, 8, 5, 3, 6, 11, 14, 6, 8,
        7, 6, 4, 12, 9, 3, 12, 9, 15, 10, 13, 1, 8, 2, 9, 6, 14, 15, 7, 13, 12, 7,
        2, 12, 3, 4, 2, 7, 13, 12, 6, 4, 7, 10, 13, 13, 13, 6, 15, 13, 2, 6, 6, 10,
        12, 10, 9, 5, 5, 10, 10, 10, 12, 7, 7, 1, 4, 4, 3, 6, 5, 1, 6, 12, 10, 5,
        6, 12, 8, 9, 11, 12, 7, 6, 1, 5, 14, 14, 5, 11, 12, 4, 3, 7, 12, 3, 10, 10,
        1, 13, 9, 1, 10, 4, 10, 8, 9, 3, 12, 8, 8, 1, 8, 1, 8, 15, 10, 12, 8, 10,
        6, 8, 8, 10, 3, 7, 7, 1, 14, 9, 2, 8, 12, 6, 2, 10, 8, 9, 4, 14, 1, 5,
        8, 8, 2, 3, 6, 3, 9, 12, 8, 5, 11, 10, 1, 2, 4, 9, 2, 4, 7, 15, 7, 7,
        4, 5, 1, 9, 7, 4, 4, 13, 13, 7, 12, 14, 4, 13, 6, 1, 10, 4, 5, 6, 5, 13,
        3, 8, 1, 10, 10, 3, 7, 10, 10, 6, 8, 12, 2, 5, 10, 2, 2, 9, 7, 8, 8, 5,
        6, 4, 3, 9, 2, 12, 7, 12, 2, 3, 5, 4, 2, 3, 14, 10, 10, 4, 4, 2, 10, 3,
        3, 10, 4, 2, 4, 5, 10, 14, 12, 4, 2, 5, 12, 4, 9, 11, 3, 4, 3, 6, 1, 3,
        10, 8, 1, 13, 12, 1, 2, 10, 5, 2, 6, 4, 3, 10, 10, 7, 12, 10, 5, 2, 8, 3,
        13, 10, 6, 5, 1, 10, 2, 3, 13, 4, 7, 9, 13, 14, 7, 4, 2, 11, 9, 8, 5, 8,
        13, 14, 15, 14, 8, 2, 9, 4, 2, 1, 10, 11, 5, 2, 6, 3, 12, 12, 9, 2, 2, 2,
        10, 8, 13, 4, 9, 4, 5, 2, 12, 3, 8, 1, 3, 11, 2, 13, 13, 12, 10, 2, 1, 3,
        5, 4, 9, 10, 15, 1, 1, 8, 2, 1, 2, 6, 9, 3, 8, 10, 8, 10, 8, 12, 11, 2,
        10, 5, 3, 3, 13, 9, 2, 12, 13, 10, 11, 13, 5, 1, 6, 11, 3, 7, 12, 2, 6, 12,
        5, 5, 6, 12, 2, 10, 6, 6, 4, 1, 8, 7, 13, 12, 5, 5, 10, 5, 5, 3, 10, 12,
        10, 9, 3, 4, 14, 15, 3, 11, 11, 11, 5, 13, 2, 9, 3, 13, 11, 1, 4, 9, 3, 1,
        7, 9, 7, 11, 15, 11, 9, 3, 4, 8, 2, 7, 5, 15, 6, 3, 12, 9, 3, 2, 12, 13,
        2, 6, 11, 7, 12, 12, 10, 8, 4, 8, 3, 6, 1, 9, 2, 6, 5, 11, 14, 12, 4, 12]
    solution: [
      6, 8, 6, 14, 14, 10, 12, 4, 6, 8, 6, 12, 2, 8, 2, 10, 12, 6, 14, 14, 12, 4,
      7, 12, 1, 3, 9, 6, 9, 3, 15, 10, 13, 1, 4, 4, 6, 12, 7, 15, 11, 13, 3, 13,
      1, 3, 12, 4, 4, 7, 14, 12, 3, 8, 7, 10, 11, 11, 13, 3, 15, 11, 8, 3, 12, 5,
      6, 10, 9, 5, 5, 5, 5, 5, 6, 14, 13, 2, 8, 4, 3, 12, 5, 4, 6, 12, 5, 5,
      3, 12, 2, 9, 7, 9, 7, 9, 1, 5, 7, 14, 10, 11, 12, 1, 3, 13, 3, 9, 5, 5,
      2, 11, 12, 4, 5, 4, 5, 2, 12, 3, 9, 1, 4, 4, 1, 4, 2, 15, 10, 12, 1, 5,
      6, 8, 1, 5, 3, 11, 13, 2, 11, 12, 4, 2, 9, 3, 8, 5, 2, 9, 2, 13, 4, 5,
      1, 2, 8, 3, 12, 6, 9, 6, 8, 5, 7, 10, 8, 4, 2, 9, 4, 2, 14, 15, 11, 13,
      2, 10, 8, 6, 13, 1, 4, 7, 14, 13, 3, 14, 8, 7, 12, 4, 5, 4, 5, 3, 10, 13,
      6, 8, 4, 5, 5, 6, 13, 5, 5, 3, 8, 3, 8, 5, 5, 1, 1, 3, 13, 2, 8, 5,
      3, 8, 3, 9, 1, 3, 11, 9, 1, 6, 10, 8, 4, 3, 11, 10, 10, 8, 1, 2, 10, 9,
      6, 10, 8, 4, 2, 10, 10, 14, 12, 1, 2, 10, 9, 4, 6, 14, 12, 4, 6, 12, 2, 12,
      5, 2, 8, 7, 12, 4, 4, 5, 5, 2, 12, 2, 12, 5, 5, 7, 9, 5, 5, 1, 2, 9,
      7, 10, 12, 5, 1, 5, 1, 3, 13, 2, 11, 12, 7, 11, 13, 1, 4, 7, 9, 2, 10, 8,
      7, 14, 15, 11, 8, 1, 6, 8, 1, 2, 10, 13, 5, 2, 9, 6, 9, 3, 12, 2, 8, 4,
      5, 1, 7, 8, 6, 8, 5, 2, 12, 6, 8, 1, 3, 14, 8, 7, 14, 12, 5, 4, 2, 9,
      5, 4, 3, 10, 15, 8, 1, 4, 1, 1, 4, 6, 12, 3, 8, 5, 1, 5, 1, 3, 14, 8,
      5, 5, 6, 12, 7, 12, 4, 3, 14, 10, 11, 13, 5, 4, 6, 13, 6, 13, 6, 8, 3, 12,
      5, 5, 3, 9, 1, 5, 3, 12, 1, 2, 8, 7, 11, 9, 5, 5, 5, 5, 5, 6, 10, 9,
      5, 3, 12, 2, 14, 15, 12, 7, 14, 14, 10, 13, 2, 12, 3, 11, 13, 1, 1, 3, 12, 4,
      7, 12, 7, 14, 15, 13, 3, 9, 1, 1, 4, 7, 10, 15, 12, 6, 9, 6, 12, 4, 3, 13,
      1, 3, 11, 11, 9, 3, 10, 8, 2, 8, 3, 9, 2, 9, 1, 3, 10, 11, 11, 9, 2, 9]
    difficulty: 93
    origin: {generator: 2, seed: 7748756622374306, index: 15, attempt: 0, options: {size: "22x22", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "93-95"}}
  - id: walled-wrap
    title: "Walled wrap"
    world: "The waterworks"
    intro: "From here on the twists come together."
    family: pipes
    code: "7x7w:4519945294dc2aba8cdde27aaecb313amcb9976b78cb42421;w12,22,26,54,58,93"
    solution: "7x7w:152c6854387945ba83ed72eaad3dc16ap6b96d6ed26d11114;w12,22,26,54,58,93"
    difficulty: 39
    origin: {generator: 2, seed: 4234606547529674, index: 1, attempt: 0, options: {size: "7x7", wrap: true, walls: 6, max-technique: "dead-end", difficulty: "20-50"}}
  - id: hive-001
    title: "Hive 1"
    world: "The waterworks"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: true
      cells: [
        9, 46, 4, 2, 56, 4, 33,
        4, 34, 19, 18, 48, 34, 5,
        12, 29, 10, 1, 4, 9, 28,
        16, 18, 4, 4, 36, 20, 18,
        32, 40, 45, 26, 15, 2, 9,
        16, 16, 18, 9, 1, 4, 18,
        21, 5, 8, 36, 18, 53, 4]
      sources: [4]
    solution: [
      9, 43, 8, 4, 7, 8, 3,
      32, 5, 41, 9, 24, 17, 40,
      12, 53, 40, 4, 2, 18, 49,
      2, 36, 4, 32, 18, 34, 36,
      4, 17, 45, 41, 15, 8, 36,
      2, 16, 36, 36, 32, 16, 36,
      21, 10, 16, 36, 36, 23, 8]
    difficulty: 42
    origin: {generator: 2, seed: 7668528323352598, index: 1, attempt: 0, options: {size: "7x7", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "40-42"}}
  - id: hive-002
    title: "Hive 2"
    world: "The waterworks"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: true
      cells: [
        16, 56, 17, 17, 16, 26, 26,
        20, 32, 4, 2, 39, 36, 13,
        1, 16, 1, 8, 36, 6, 52,
        3, 39, 2, 50, 8, 7, 42,
        20, 53, 4, 36, 8, 60, 18,
        10, 32, 4, 16, 2, 18, 8,
        8, 56, 32, 50, 8, 9, 35]
      sources: [26]
    solution: [
      16, 49, 10, 20, 32, 19, 26,
      10, 4, 2, 1, 30, 18, 19,
      16, 32, 16, 32, 18, 3, 26,
      33, 15, 8, 22, 32, 35, 42,
      5, 29, 8, 18, 1, 60, 36,
      34, 16, 2, 16, 2, 36, 4,
      16, 7, 8, 50, 1, 9, 28]
    difficulty: 43
    origin: {generator: 2, seed: 7668528323352598, index: 2, attempt: 0, options: {size: "7x7", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "43-46"}}
  - id: hive-003
    title: "Hive 3"
    world: "The waterworks"
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: true
      cells: [
        30, 49, 8, 3, 13, 17, 10,
        28, 41, 10, 5, 32, 16, 9,
        17, 8, 32, 1, 4, 41, 37,
        2, 9, 8, 16, 9, 12, 4,
        18, 17, 32, 18, 12, 4, 48,
        40, 34, 8, 56, 5, 2, 18,
        29, 10, 6, 40, 5, 49, 42]
      sources: [44]
    solution: [
      30, 35, 8, 6, 19, 10, 17,
      49, 13, 40, 34, 32, 2, 18,
      34, 4, 16, 4, 4, 52, 50,
      4, 18, 32, 32, 18, 6, 4,
      9, 10, 16, 36, 6, 16, 33,
      17, 10, 1, 28, 34, 32, 36,
      46, 17, 24, 34, 17, 28, 21]
    difficulty: 47
    origin: {generator: 2, seed: 7668528323352598, index: 3, attempt: 0, options: {size: "7x7", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "47-50"}}
  - id: hive-004
    title: "Hive 4"
    world: "The waterworks"
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        32, 20, 10, 32, 17, 19, 6, 1,
        36, 20, 1, 32, 3, 10, 22, 20,
        42, 1, 50, 48, 5, 1, 2, 26,
        11, 13, 8, 9, 1, 9, 1, 18,
        35, 13, 13, 36, 10, 18, 53, 37,
        54, 48, 4, 53, 2, 32, 2, 36,
        18, 4, 4, 8, 25, 18, 18, 17,
        8, 21, 32, 4, 28, 16, 3, 20]
      sources: [22]
    solution: [
      16, 20, 20, 2, 17, 26, 48, 4,
      18, 34, 16, 2, 3, 10, 37, 10,
      42, 32, 22, 33, 40, 32, 1, 13,
      44, 38, 32, 36, 4, 36, 1, 9,
      56, 52, 52, 36, 5, 9, 29, 25,
      54, 6, 4, 53, 8, 2, 2, 18,
      18, 4, 16, 2, 37, 9, 9, 10,
      1, 42, 32, 1, 28, 1, 24, 34]
    difficulty: 52
    origin: {generator: 2, seed: 7668528323352598, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "51-54"}}
  - id: hive-005
    title: "Hive 5"
    world: "The waterworks"
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        46, 10, 36, 34, 13, 15, 24, 1,
        32, 19, 2, 16, 41, 9, 9, 15,
        32, 10, 8, 36, 10, 17, 23, 58,
        8, 2, 4, 32, 16, 48, 40, 50,
        8, 8, 12, 40, 17, 32, 1, 36,
        25, 2, 40, 25, 4, 37, 16, 1,
        36, 36, 1, 11, 9, 7, 32, 17,
        1, 10, 44, 44, 1, 11, 34, 32]
      sources: [5]
    solution: [
      23, 10, 18, 5, 13, 60, 33, 8,
      8, 19, 8, 1, 26, 36, 36, 51,
      4, 34, 1, 9, 10, 17, 29, 46,
      8, 4, 16, 32, 2, 3, 40, 37,
      4, 16, 3, 40, 20, 32, 16, 36,
      50, 1, 40, 22, 16, 22, 32, 4,
      18, 36, 32, 22, 18, 35, 8, 20,
      32, 20, 22, 50, 32, 37, 10, 2]
    difficulty: 56
    origin: {generator: 2, seed: 7668528323352598, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "55-58"}}
  - id: hive-006
    title: "Hive 6"
    world: "The waterworks"
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        10, 36, 34, 16, 18, 52, 9, 49,
        41, 40, 32, 36, 36, 10, 27, 37,
        32, 40, 6, 22, 2, 20, 56, 16,
        60, 6, 36, 18, 16, 8, 8, 49,
        17, 33, 37, 14, 35, 5, 32, 2,
        33, 1, 32, 26, 48, 12, 8, 1,
        36, 29, 16, 8, 24, 8, 1, 36,
        2, 4, 18, 49, 16, 24, 10, 26]
      sources: [15]
    solution: [
      17, 9, 10, 4, 18, 19, 9, 28,
      41, 40, 16, 18, 18, 17, 27, 11,
      32, 20, 6, 50, 2, 34, 35, 8,
      15, 24, 18, 36, 16, 4, 4, 49,
      20, 3, 11, 56, 7, 40, 16, 2,
      48, 16, 2, 52, 48, 6, 32, 2,
      18, 23, 8, 2, 6, 4, 32, 36,
      2, 1, 9, 56, 1, 24, 20, 38]
    difficulty: 60
    origin: {generator: 2, seed: 7668528323352598, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "59-62"}}
  - id: hive-007
    title: "Hive 7"
    world: "The waterworks"
    family: pipes
    layout:
      width: 9
      height: 9
      grid: hex
      kind: network
      wrap: true
      cells: [
        30, 40, 8, 33, 32, 5, 32, 26, 8,
        16, 32, 33, 5, 22, 46, 20, 4, 21,
        32, 34, 8, 4, 8, 5, 4, 1, 2,
        20, 32, 1, 20, 48, 1, 13, 41, 1,
        8, 22, 34, 16, 44, 17, 2, 58, 8,
        13, 2, 20, 50, 18, 29, 36, 46, 14,
        44, 9, 1, 1, 32, 21, 2, 39, 36,
        5, 20, 2, 10, 22, 6, 44, 58, 36,
        16, 46, 2, 8, 32, 2, 10, 4, 43]
      sources: [52]
    solution: [
      51, 40, 32, 48, 1, 40, 1, 26, 4,
      4, 4, 6, 5, 25, 29, 10, 1, 42,
      4, 17, 8, 32, 2, 34, 32, 16, 16,
      34, 16, 16, 5, 24, 4, 38, 19, 8,
      16, 22, 34, 1, 11, 40, 1, 46, 32,
      19, 8, 5, 25, 9, 29, 9, 29, 14,
      11, 9, 8, 2, 1, 42, 32, 51, 9,
      40, 17, 8, 17, 25, 12, 22, 53, 9,
      8, 23, 8, 2, 2, 1, 10, 2, 53]
    difficulty: 66
    origin: {generator: 2, seed: 7668528323352598, index: 7, attempt: 0, options: {size: "9x9", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "63-66"}}
  - id: hive-008
    title: "Hive 8"
    world: "The waterworks"
    family: pipes
    layout:
      width: 9
      height: 9
      grid: hex
      kind: network
      wrap: true
      cells: [
        32, 1, 40, 45, 9, 8, 33, 1, 32,
        48, 16, 36, 26, 1, 50, 34, 8, 18,
        5, 2, 12, 18, 40, 33, 50, 1, 16,
        25, 16, 18, 10, 4, 42, 53, 21, 32,
        11, 1, 6, 4, 48, 1, 16, 32, 46,
        16, 1, 1, 48, 18, 6, 52, 23, 1,
        21, 24, 20, 21, 24, 35, 50, 5, 22,
        4, 1, 6, 8, 12, 13, 32, 9, 4,
        52, 8, 5, 35, 27, 3, 26, 2, 37]
      sources: [43]
    solution: [
      4, 1, 10, 54, 36, 32, 6, 16, 4,
      24, 32, 18, 52, 4, 37, 10, 1, 9,
      34, 16, 6, 18, 20, 48, 37, 8, 16,
      22, 32, 18, 34, 2, 21, 29, 42, 16,
      11, 8, 6, 1, 12, 2, 2, 16, 23,
      16, 16, 32, 33, 9, 24, 19, 43, 8,
      42, 3, 40, 21, 12, 35, 11, 40, 37,
      4, 32, 6, 32, 48, 52, 16, 36, 4,
      41, 8, 5, 56, 54, 6, 38, 16, 37]
    difficulty: 68
    origin: {generator: 2, seed: 7668528323352598, index: 8, attempt: 0, options: {size: "9x9", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "67-70"}}
  - id: waterworks-001
    title: "Waterworks 1"
    world: "The waterworks"
    family: pipes
    code: "9x9d:5Cc055ac00a59BB96a0cbada35iI53e630399507Iba5c6069dc6ahB35a350o6599b666359a903aC6E;l1,11,24;w3,26,57,71,80,87"
    solution: "9x9d:5Cc055ac00a59ECc6a0c7ada3aoCa9e3c0399507E7aac6066b96ahE355350ic596bc66353a903aI6B;l1,11,24;w3,26,57,71,80,87"
    difficulty: 41
    origin: {generator: 2, seed: 5048239119158647, index: 1, attempt: 0, options: {size: "9x9", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "40-44"}}
  - id: waterworks-002
    title: "Waterworks 2"
    world: "The waterworks"
    family: pipes
    code: "9x9d:ecbe5a95I355I65ca933Ec3acdb3a6c6aa3a7a69o095dCca36I635cbe53a937537k53959I3MB5iacd;l17,64,73;w14,22,24,25,63,100"
    solution: "9x9d:e6eeaac5E355B653a969Bc3acdb3acc6aa3a7a3ck095dCca39E6356de5356c753eo53959B3DI5ia9d;l17,64,73;w14,22,24,25,63,100"
    difficulty: 49
    origin: {generator: 2, seed: 5048239119158647, index: 2, attempt: 0, options: {size: "9x9", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "45-49"}}
  - id: waterworks-003
    title: "Waterworks 3"
    world: "The waterworks"
    family: pipes
    code: "10x10d:9E09daEc0k69590Bd3J9a63b3539eaa5a5e6ac6cad66acc6e6F3I599a0e59b93ad9EbaaaaCeh0363k9baI33d36Iaa995da55;l9,73,80;w31,100,105,112,131,134"
    solution: "10x10d:9E09daEc0k69590CbcG9563b3533da55a5e6a69c5d66ac69e6F6I56950e53d695d3Ibaa55Cbo0363k3baI33d36Baa995da55;l9,73,80;w31,100,105,112,131,134"
    difficulty: 50
    origin: {generator: 2, seed: 5048239119158647, index: 3, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "50-54"}}
  - id: waterworks-004
    title: "Waterworks 4"
    world: "The waterworks"
    family: pipes
    code: "11x11d:c7cCk5I579Ca5666e95569aB0Cd5cC37Ca355dae69cca636c9cB95d5a53570kEc95a3c99C6a3959ae937ac3h55ea9e9ad3E5575a5693c5c369Iba5369;l4,23,51;w4,13,47,100,124,194"
    solution: "11x11d:6ecEk5CaecE55393ec55395B0Ed53I3eI5355d5e6c3c566969cB3ad5a53570kE695a3c3cC953c56abc3ea93h55ea3e9ad3E5575a5696c53969Cbaa939;l4,23,51;w4,13,47,100,124,194"
    difficulty: 55
    origin: {generator: 2, seed: 5048239119158647, index: 4, attempt: 0, options: {size: "11x11", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "55-59"}}
  - id: waterworks-005
    title: "Waterworks 5"
    world: "The waterworks"
    family: pipes
    code: "11x11d:3a307a3595dc99E7a0k9ac3dbaa993pC53db375c60cac6aac93976E555cmBaIa6b5a6c355ade6I9366dbda3CeE79aaa663CEaaa95bb5a9c7a5c5E6a7E;l14,18,59;w26,58,103,116,125,172"
    solution: "11x11d:3a307a3595dc99E7a0k6ac3db5a969jI53db3ea960c5c6aa993976B555cmIaCacb556c3aaaebcC9366dbd53BeE79aaa696IE5aa6aed5593baa95B3abI;l14,18,59;w26,58,103,116,125,172"
    difficulty: 62
    origin: {generator: 2, seed: 5048239119158647, index: 5, attempt: 0, options: {size: "11x11", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "60-64"}}
  - id: waterworks-006
    title: "Waterworks 6"
    world: "The waterworks"
    family: pipes
    code: "12x12d:c3Cd73aaCeaca95d5aa53cca5aa5Ea3569B5aada69b67a6a5C99Bka69aCda5a69I7Cdc9aaaa53a30oc9aa5bbdB0c356555CEca66c09c5aeb6a53aC09aaa5c6ca36a996abB565k969;l2,53,58;w75,105,114,175,179,280"
    solution: "12x12d:6cCeecaaCeac53ad55a569c55aa5B56a96I55ad5697c75655E69Bk53c5Cd5556cB7I799555553a90hc95557beI0c6ac555BC9a66903955eb6a53aI0955a5c66ac6a939abCa95h969;l2,53,58;w75,105,114,175,179,280"
    difficulty: 68
    origin: {generator: 2, seed: 5048239119158647, index: 6, attempt: 0, options: {size: "12x12", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "65-70"}}
  - id: detours-001
    title: "Detours 1"
    world: "The waterworks"
    family: pipes
    code: "10x10iw:be645c96615e7b59570b63a65c6h15b7a75950b577b7593e39200b93I7a6d9560e70beb666a561aadb5218aba45e659acc96;w71,73,110,120,143,169"
    solution: "10x10iw:be645c69615e7b59570b63a65c3o15b7a75950b577b756ce39200b39B7a6d6ac0e70beb3c3aac1aadb52185ba45e3aca3c96;w71,73,110,120,143,169"
    difficulty: 33
    origin: {generator: 2, seed: 3886259718261249, index: 1, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "30-33"}}
  - id: detours-002
    title: "Detours 2"
    world: "The waterworks"
    family: pipes
    code: "10x10iw:a5ceab95ac6c0c597adaaI53aeda9a593a6a5c05cda39c3e935036b3o7796a6a720655ec56754a3b1ace3336b16cc3573305;w23,54,66,76,120,140"
    solution: "10x10iw:aa9eab95a66c0c5975d5aE53aed59553ca6aa905cd533c3e93503cb3o7799a657206aae6a975453b15ce3369b163c3573c05;w23,54,66,76,120,140"
    difficulty: 37
    origin: {generator: 2, seed: 3886259718261249, index: 2, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "34-37"}}
  - id: detours-003
    title: "Detours 3"
    world: "The waterworks"
    family: pipes
    code: "11x11iw:bac5e555de99c6c94c9cec5d535bca9a69aa563c4a95acbe6c0993bcec5556a1caccaE3366335a09a9256ce3cbdeak065a53c5aa62ae5d93a6dd6596e;w45,74,107,119,147,165"
    solution: "11x11iw:bac5e555de99c63c469cec5d535b3aca66aaa93c45955cbe6c0693b9e6aaac516acc5Cc33933a503a9256ce39bdeak06aaa36aaa925e5d93acdd6596e;w45,74,107,119,147,165"
    difficulty: 41
    origin: {generator: 2, seed: 3886259718261249, index: 3, attempt: 0, options: {size: "11x11", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "38-42"}}
  - id: detours-004
    title: "Detours 4"
    world: "The waterworks"
    family: pipes
    code: "11x11iw:b35c9a0ccbcce95a63a6cc3a55a9c6695358dea69a396c59cd0cbb93c6ba96aai06a0c5965ba0a553c39e6a3c621ca5baa5c0B950c6c3ce3a9ac6566a;w17,30,119,129,203,216"
    solution: "11x11iw:b35c95039bcce95a3ca6ccca55a93c66a958dea63a96cc59cd0cbb33c6ba96aao0650c5695ba0a553c3ce6ac6921ca5b5a590Cc503c3c3e3a3ac6569a;w17,30,119,129,203,216"
    difficulty: 43
    origin: {generator: 2, seed: 3886259718261249, index: 4, attempt: 0, options: {size: "11x11", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "43-46"}}
  - id: detours-005
    title: "Detours 5"
    world: "The waterworks"
    family: pipes
    code: "12x12iw:d9563ca653d5c96bdc6a9613ca9c9459a53097e7c5563a99dacc96ed66c9636d3caC6a9b90cbbeba7cc6c393a5369035663cd59369d9c7abde933a37aah930aca9533563c9a7a035;w134,135,207,221,244,245"
    solution: "12x12iw:d6a93c5653d5c3cbd39a96133a9c9456aac097e76aa96a99dacc3ced3cc9636d33aI659b90cbbeba73c6c6c6aac6c03a3939d5393cd9c7abde6c3537aao93053a9563566c957a035;w134,135,207,221,244,245"
    difficulty: 47
    origin: {generator: 2, seed: 3886259718261249, index: 5, attempt: 0, options: {size: "12x12", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "47-50"}}
  - id: detours-006
    title: "Detours 6"
    world: "The waterworks"
    family: pipes
    code: "12x12iw:903ccae589a996c3aa965eca536d6c0Ia6aa9533a35d5a615b6ac09553b99b3253cc69663aa9075653ac6b3960bed53a005b3c636e953k8abccc368509cc533c5659b55c53636693;w7,166,205,216,251,255"
    solution: "12x12iw:9039c5e58959c6c3a5965e3a536d690Cacaa3ac3535d55615b3a906aa9b99b32533c66c66aac0753a95c9b33c0bed53a005b3c636e953k8ab3c6c68503cc533956acb556ac633969;w7,166,205,216,251,255"
    difficulty: 52
    origin: {generator: 2, seed: 3886259718261249, index: 6, attempt: 0, options: {size: "12x12", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "51-55"}}
  - id: everything-001
    title: "Everything 1"
    world: "The waterworks"
    family: pipes
    code: "13x13w:3be518293112cbb95bd7a5831214ca98aca8aea5adac5b36ec8994148e6c753d152e56b1828ce1b17b7a712cdd5283dd6c5dtda515612e249b76ba394b323d469e29142c77da922474r29c332ce2171ce82e79bb7;l8,29,150;w88,92,129,280,301,321;b48,105;k24,69"
    solution: "13x13w:97ea842938143ed3aebeaa86d2116a9456a8554aabac5796c51368441796d3be852d56b8112c78b87d7ae846bba8297bc3abreaa86c147846ed6ea952b943d13972c142c7ebac412d2t4393c43d44783b82ed3ebd;l8,29,150;w88,92,129,280,301,321;b48,105;k24,69"
    difficulty: 76
    origin: {generator: 2, seed: 3119894714480531, index: 1, attempt: 0, options: {size: "13x13", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "75-76"}}
  - id: everything-002
    title: "Everything 2"
    world: "The waterworks"
    family: pipes
    code: "13x13w:9277a3b7ddeda556481c3e3b54855cb82e9c588494bec48e238596ae655173bd66c183d964a291be34ce674ee3db31e17b812a2459265adbb82e8ba11eadu353ba2eea988ce45141525bjc96ad5b13887bb412341;l116,129,134;w10,30,57,84,269,283;b20,62;k44,117"
    solution: "13x13w:92eea97ebd7eaaa914297c3d522aac78297c5142c2d7c42d1385c3ab9552bc6833c42c796857e8eb943d6b87d3e7c2d2bd4415415383aabd78178b842eaet3ac7aaeba9413e8512852aep6c3abae4382bed144681;l116,129,134;w10,30,57,84,269,283;b20,62;k44,117"
    difficulty: 77
    origin: {generator: 2, seed: 3119894714480531, index: 2, attempt: 0, options: {size: "13x13", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "77-78"}}
  - id: everything-003
    title: "Everything 3"
    world: "The waterworks"
    family: pipes
    code: "13x13w:8c2431c57da6e2e87a4e592711ba9e82c111b11dde8334da13db18a2bacd82a92e9a4ddd22e16732a82ada6b4177adaca7e5948683e7r317o75e4b731b963d785964ee63deb42b26cde3a1124ad11551ac2879b58;l123,140,168;w18,61,141,193,320,323;b124,143;k11,73"
    solution: "13x13w:2c14386abd5444787a87ac17b9d56b829412d42bbd2c687a83be4452d56b82ac1b952bbd42e83e68542ad56b82dbad56abd568432c7brc2dh7ad4eb92e96d6b85392ee96d7b82d26ad7c51142ab838515382d6ea8;l123,140,168;w18,61,141,193,320,323;b124,143;k11,73"
    difficulty: 81
    origin: {generator: 2, seed: 3119894714480531, index: 3, attempt: 0, options: {size: "13x13", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "79-81"}}
  - id: everything-004
    title: "Everything 4"
    world: "The waterworks"
    family: pipes
    code: "14x14w:2c83699dc2e5ba5babd12779e877354192261824b336c16ecdd416857db2152ab8476dc9en1672a2b345111e34e2a1a461bd1118d3beb5d313eebee143badc76b14ace4a9c8clddee6e68d133cb3aa6834ac84671e656522e98552234edd9ea24178;l26,79,164;w159,197,306,309,387,388;b46,162;k113,178"
    solution: "14x14w:2c2c693d687ad5abad782bbc787b6a8138468112bc3c686e97e82c45ebd41545782d3b96bt43d152e92a412b92d45452c4be8444797bbad343ebbd7816eabcd6b8453e853c43l7eed3e92d293cb95538386b82c72e956a843aa851292bbec7a842d4;l26,79,164;w159,197,306,309,387,388;b46,162;k113,178"
    difficulty: 82
    origin: {generator: 2, seed: 3119894714480531, index: 4, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "82-83"}}
  - id: everything-005
    title: "Everything 5"
    world: "The waterworks"
    family: pipes
    code: "14x14w:7b7c42c612b62837785a857811cd44853b6e6246e6a8673a3d7c5ac9b658d52d7339cta8667b5ua4829aa98724eb44baca8516c44b579a7cb829746e398cbbc2157576bbab32352796cc9e9dade149215599852622b34179781ea4912acde8393d9d;l39,110,136;w18,29,139,280,368,381;b101,160;k112,141"
    solution: "14x14w:7d79446c417c4197d4551578113e41153d6b9446e9546bc53ee9553cb952d52d7c396ra83c7bat51443aac2d12ed12d56a452d6817ae957c978392c7c383d7412aeab97eae9192ae96c697c7aee843815569154312bc4479782d54c4453bb83c6b97;l39,110,136;w18,29,139,280,368,381;b101,160;k112,141"
    difficulty: 84
    origin: {generator: 2, seed: 3119894714480531, index: 5, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "84-85"}}
  - id: everything-006
    title: "Everything 6"
    world: "The waterworks"
    family: pipes
    code: "14x14w:19156ad9b38c5744dba1ac6a292c55aee1879819a4922cb124ac9d627c8954aa185b98a947da7912d8cee521a7d5697a8d83a8de8d946n5d3b75buab88973539e42b8542bd9776b51d1bd83949d841692c49da83ae997a6316b16d9e17d4c72ae135;l25,125,180;w117,126,172,181,265,389;b53,158;k20,155"
    solution: "14x14w:29456ad3ec16ad82bd52d2952943aaad783ac12c526829784456c7b87c2c54551153c45387d57942d43dba8157ba96d54786a87d2ec13t576beadnad12c7953c78178542bd6de97a8787b86913d6b8694386ba86512c7a9683e86d3e87b86d2ad295;l25,125,180;w117,126,172,181,265,389;b53,158;k20,155"
    difficulty: 86
    origin: {generator: 2, seed: 3119894714480531, index: 6, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "86-88"}}
  - id: everything-007
    title: "Everything 7"
    world: "The waterworks"
    family: pipes
    code: "15x15w:d2497ee69bd6197144734a529153789557c3abd8e3b4314811b785c6581e85734558d52ba9e1b95c3711a694ctcd6671521a863c7ada8729cb323edcedc932839a61eea1a14c45bp1169b43d71e147bce3881b89ddaa79a955b9c17b32c41229572a3a7587fb5eb2539ea913b256b8492;l49,66,216;w11,66,257,411,414,445;b105,186;k10,16"
    solution: "15x15w:d116ebec3d3a86e12ad385543e86d1c2ad6c57d2d6d16144117d1569512d857c4552d547ac747953978153943t97c3e854452c3c7ad5478397943ed3ed39382c3a92d7a1542c2adm8469786bd4782bd6d3814783d7aae953aae992ed382f8146ad2ac57a86beabb8566d5386b856e8291;l49,66,216;w11,66,257,411,414,445;b105,186;k10,16"
    difficulty: 89
    origin: {generator: 2, seed: 3119894714480531, index: 7, attempt: 0, options: {size: "15x15", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "89-90"}}
  - id: everything-008
    title: "Everything 8"
    world: "The waterworks"
    family: pipes
    code: "15x15w:74c728d1c596acbba511e315ce51edb57212f15d7197148d522914da36968cfe21cd5d3b237441183ed1d212d5d6ca2bc41edceda619b816a64779b2c8e7d2a825dhcecbee4286d823bd845e789ecbdu4aa84ba6d71ca39ed5e7472424b31a47ae28495a7c6183d46d43e323bdd12818a;l109,122,145;w8,12,155,380,423,439;b35,62;k191,195"
    solution: "15x15w:e83b82d13ac3ac77aa82e92ac7a87d7ae82fc2ad786d1147a81142d5693c83fe82c7ad3b86b84112c7d2d4447ae96a879147d3d7a383e816a917e978c2ebe8542adh6d67eb8143d443ed1157e86d6bbr85544d53ed13ac6ed57b178112ec15117b8c16aae93816ad6e12d683eee814115;l109,122,145;w8,12,155,380,423,439;b35,62;k191,195"
    difficulty: 91
    origin: {generator: 2, seed: 3119894714480531, index: 8, attempt: 1, options: {size: "15x15", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "91-92"}}
  - id: everything-009
    title: "Everything 9"
    world: "The waterworks"
    family: pipes
    code: "15x15w:97ddd4814d36d748446761e5edb818b8d6449h17elab73de8d86973e2d46826c537ba8e83baa2ece714537cb35ee3cbe68519d31a564821a21378421edd64fbeee67b6e6943b38449c154dca4234428ad8c4781992bb51bbd42c6d69985ccb49a46d45a5924a2432363d246db7c1cd7b5;l34,145,198;w14,39,164,205,336,449;b125,195;k57,155"
    solution: "15x15w:6ebbd1142bc6be81146bc2baebb814e879416o47eqaeb3eb8783c79786bc416c56ed52d478552d3bd1156b97c57e96ed68516e9155381115416d1441beec46fbed3ed3e6913d17813c152d3a8292d42ad292d446c42d52ebe82997939453c783a866baaa9145146869b8446eeb943beba;l34,145,198;w14,39,164,205,336,449;b125,195;k57,155"
    difficulty: 93
    origin: {generator: 2, seed: 3119894714480531, index: 9, attempt: 1, options: {size: "15x15", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "93-95"}}
