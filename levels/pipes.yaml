lvlkit: 1
title: "Pipes"
levels:
  - id: first-turns-001
    family: pipes
    code: "3x3:9ach158e3"
    solution: "3x3:6ach452b9"
    difficulty: 1
    origin: {generator: 2, seed: 7304002004673344, index: 1, attempt: 0, options: {size: "3x3", max-technique: "fit", difficulty: "1-10"}}
  - id: first-turns-002
    family: pipes
    code: "3x3:823a3tcc8"
    solution: "3x3:42c56t391"
    difficulty: 24
    origin: {generator: 2, seed: 7304002004673344, index: 2, attempt: 8, options: {size: "3x3", max-technique: "fit", difficulty: "7-24"}}
  - id: first-turns-003
    family: pipes
    code: "3x3:27113c3q3"
    solution: "3x3:2e843c3q9"
    difficulty: 24
    origin: {generator: 2, seed: 7304002004673344, index: 3, attempt: 1, options: {size: "3x3", max-technique: "fit", difficulty: "21-30"}}
  - id: first-turns-004
    family: pipes
    code: "3x3:356bs5822"
    solution: "3x3:6ac7s5111"
    difficulty: 45
    origin: {generator: 2, seed: 7304002004673344, index: 4, attempt: 10, options: {size: "3x3", max-technique: "fit", difficulty: "26-45"}}
  - id: first-turns-005
    family: pipes
    code: "3x3:1c8h559e3"
    solution: "3x3:2c4k553b9"
    difficulty: 50
    origin: {generator: 2, seed: 7304002004673344, index: 5, attempt: 0, options: {size: "3x3", max-technique: "fit", difficulty: "41-50"}}
  - id: first-turns-006
    family: pipes
    code: "3x3:9113764di"
    solution: "3x3:6843e92bo"
    difficulty: 55
    origin: {generator: 2, seed: 7304002004673344, index: 6, attempt: 0, options: {size: "3x3", max-technique: "fit", difficulty: "51-60"}}
  - id: basics-001
    family: pipes
    code: "4x4:6c365i4a6ccd4764"
    solution: "4x4:6c6c5h153c6d2b91"
    difficulty: 1
    origin: {generator: 2, seed: 1282672710990654, index: 1, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "1-7"}}
  - id: basics-002
    family: pipes
    code: "4x4:35o47215523e9bac"
    solution: "4x4:6ao47845543d3ba9"
    difficulty: 13
    origin: {generator: 2, seed: 1282672710990654, index: 2, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "8-14"}}
  - id: basics-003
    family: pipes
    code: "4x4:c133ees5594ac544"
    solution: "4x4:686c7ep553853a81"
    difficulty: 19
    origin: {generator: 2, seed: 1282672710990654, index: 3, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "15-21"}}
  - id: basics-004
    family: pipes
    code: "4x4:9d941a3e8d35ha94"
    solution: "4x4:6ec4153d2bc5ia91"
    difficulty: 22
    origin: {generator: 2, seed: 1282672710990654, index: 4, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "22-28"}}
  - id: basics-005
    family: pipes
    code: "4x4:kd84963cee711433"
    solution: "4x4:ie8469697ed41139"
    difficulty: 31
    origin: {generator: 2, seed: 1282672710990654, index: 5, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "29-35"}}
  - id: basics-006
    family: pipes
    code: "4x4:9aa6l985ed459423"
    solution: "4x4:6aacl6857b853829"
    difficulty: 41
    origin: {generator: 2, seed: 1282672710990654, index: 6, attempt: 1, options: {size: "4x4", max-technique: "fit", difficulty: "36-42"}}
  - id: basics-007
    family: pipes
    code: "4x4:6u4257a7ab344832"
    solution: "4x4:6u8457ad57c11138"
    difficulty: 49
    origin: {generator: 2, seed: 1282672710990654, index: 7, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "43-49"}}
  - id: basics-008
    family: pipes
    code: "4x4:861945456td91bd8"
    solution: "4x4:2c2c45453t792bb8"
    difficulty: 56
    origin: {generator: 2, seed: 1282672710990654, index: 8, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "50-56"}}
  - id: basics-009
    family: pipes
    code: "4x4:4bc825e33cu91a98"
    solution: "4x4:2ec4457939nc2a91"
    difficulty: 59
    origin: {generator: 2, seed: 1282672710990654, index: 9, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "57-63"}}
  - id: basics-010
    family: pipes
    code: "4x4:1341bdjb27748962"
    solution: "4x4:46847dmd17d12938"
    difficulty: 64
    origin: {generator: 2, seed: 1282672710990654, index: 10, attempt: 0, options: {size: "4x4", max-technique: "fit", difficulty: "64-70"}}
  - id: dead-ends-001
    family: pipes
    code: "4x4:24e159d4a77p6642"
    solution: "4x4:42e856b857es3911"
    difficulty: 91
    origin: {generator: 2, seed: 4145273473190236, index: 1, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: dead-ends-002
    family: pipes
    code: "4x4:2ab4o4b2edd613c4"
    solution: "4x4:2ae8k4787d7c1391"
    difficulty: 100
    origin: {generator: 2, seed: 4145273473190236, index: 2, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: dead-ends-003
    family: pipes
    code: "4x4:ca5ia8846b7327e8"
    solution: "4x4:6aao54443d792bb8"
    difficulty: 94
    origin: {generator: 2, seed: 4145273473190236, index: 3, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: dead-ends-004
    family: pipes
    code: "4x4:42416be5cd7541cj"
    solution: "4x4:44443bd56ed5113p"
    difficulty: 94
    origin: {generator: 2, seed: 4145273473190236, index: 4, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: dead-ends-005
    family: pipes
    code: "4x4:8l7113745eb16332"
    solution: "4x4:2qe846b857e83938"
    difficulty: 95
    origin: {generator: 2, seed: 4145273473190236, index: 5, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: dead-ends-006
    family: pipes
    code: "4x4:869497d8d778k2c1"
    solution: "4x4:2c686bb87ee8h138"
    difficulty: 100
    origin: {generator: 2, seed: 4145273473190236, index: 6, attempt: 0, options: {size: "4x4", min-technique: "dead-end", max-technique: "dead-end"}}
  - id: networks-001
    family: pipes
    code: "6x6:65a7ack16c8b3d98bdcaa31497a946865aa6"
    solution: "6x6:6aaeach4692d6b92ed3aac116ea92c13aaa9"
    difficulty: 4
    origin: {generator: 2, seed: 2637548382400464, index: 1, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "1-5"}}
  - id: networks-002
    family: pipes
    code: "6x6:45ec2o43ead9dc2b94bc1eee8d222a192d56"
    solution: "6x6:2aec4k46d5797917947c2bed178415292ba9"
    difficulty: 6
    origin: {generator: 2, seed: 2637548382400464, index: 2, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "6-10"}}
  - id: networks-003
    family: pipes
    code: "6x6:c5a983b62dad252a53254631bckbe69a5a53"
    solution: "6x6:6aac2c7c2bad152aa9452c6879ibbc3aaaa9"
    difficulty: 14
    origin: {generator: 2, seed: 2637548382400464, index: 3, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "11-15"}}
  - id: networks-004
    family: pipes
    code: "6x6:283a827ea95c55a5ci859db6936a569575a2"
    solution: "6x6:446a847d56a955556o153bbc696aa93abaa8"
    difficulty: 16
    origin: {generator: 2, seed: 2637548382400464, index: 4, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "16-20"}}
  - id: networks-005
    family: pipes
    code: "6x6:3ba1914d39e98aa2cctd51d125a9b7496c19"
    solution: "6x6:6ea86817c6bc455169nd52d41556bd293929"
    difficulty: 21
    origin: {generator: 2, seed: 2637548382400464, index: 5, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "21-25"}}
  - id: networks-006
    family: pipes
    code: "6x6:c38a718a69521bcde56382l532589d957eac"
    solution: "6x6:6c2ae8156c544797d53941l568543d3abba9"
    difficulty: 28
    origin: {generator: 2, seed: 2637548382400464, index: 6, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "26-30"}}
  - id: networks-007
    family: pipes
    code: "6x6:87aad8144r727dedc65511824b5ab61da5a4"
    solution: "6x6:2eaae8412ud47eed3955114417aab92baaa8"
    difficulty: 33
    origin: {generator: 2, seed: 2637548382400464, index: 7, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "31-35"}}
  - id: networks-008
    family: pipes
    code: "6x6:c198413734eb1c66e4cc36p91dae274aaba9"
    solution: "6x6:6868443e947d43c3d13c3cjc2bad2d2aaba9"
    difficulty: 40
    origin: {generator: 2, seed: 2637548382400464, index: 8, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "36-40"}}
  - id: networks-009
    family: pipes
    code: "6x6:353358247b1881e39a9ed4da8b6qf91c8578"
    solution: "6x6:6ac6a812d78442d3c53ed2d52d3qf9292ab8"
    difficulty: 42
    origin: {generator: 2, seed: 2637548382400464, index: 9, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "41-45"}}
  - id: networks-010
    family: pipes
    code: "6x6:9443a1a4e988aa716e6b77bc812a946u7da2"
    solution: "6x6:6846a854794455783d3bbee94445383rbba8"
    difficulty: 50
    origin: {generator: 2, seed: 2637548382400464, index: 10, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "46-50"}}
  - id: networks-011
    family: pipes
    code: "6x6:813aembd6ce283dc764ba135392c11955da8"
    solution: "6x6:446aes7b96d116e97c2d52956916813aaba8"
    difficulty: 54
    origin: {generator: 2, seed: 2637548382400464, index: 11, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "51-55"}}
  - id: networks-012
    family: pipes
    code: "6x6:1r5dd229c7d14a75798ae5aa6d32a5411594"
    solution: "6x6:2uaee8296d782ad57c2ad5556e9155112a91"
    difficulty: 60
    origin: {generator: 2, seed: 2637548382400464, index: 12, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "56-60"}}
  - id: networks-013
    family: pipes
    code: "6x6:2641196d25c33c9778e1c3a57817ma9aada3"
    solution: "6x6:46842c3d4569693bd4786c557817p53aaba9"
    difficulty: 65
    origin: {generator: 2, seed: 2637548382400464, index: 13, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "61-65"}}
  - id: networks-014
    family: pipes
    code: "6x6:17h4249eef774cb18b49b2864d7e531d212c"
    solution: "6x6:2eo4446befbd16d12d2978292ebeac2b8129"
    difficulty: 66
    origin: {generator: 2, seed: 2637548382400464, index: 14, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "66-70"}}
  - id: networks-015
    family: pipes
    code: "6x6:9aeb18q176ec4c68d62d2e573e154a16389c"
    solution: "6x6:6aee84l2d3e91692bc2d2ead6d4545139139"
    difficulty: 71
    origin: {generator: 2, seed: 2637548382400464, index: 15, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "71-75"}}
  - id: networks-016
    family: pipes
    code: "6x6:8612d65595e4aed23837782186dbua662633"
    solution: "6x6:4682ec556ad157b8383be84446bet5392939"
    difficulty: 80
    origin: {generator: 2, seed: 2637548382400464, index: 16, attempt: 0, options: {size: "6x6", max-technique: "dead-end", difficulty: "76-80"}}
  - id: locks-001
    family: pipes
    code: "5x5:657d8b4a795835a6515a25a3h;l0,8,10,22"
    solution: "5x5:6aee87857c529553a8552aa9h;l0,8,10,22"
    difficulty: 1
    origin: {generator: 2, seed: 4187010518313884, index: 1, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "1-5"}}
  - id: locks-002
    family: pipes
    code: "5x5:2cp74ced3236d7621552956c8;l7,10,18,24"
    solution: "5x5:2cme86bd383c7ec415513a938;l7,10,18,24"
    difficulty: 6
    origin: {generator: 2, seed: 4187010518313884, index: 2, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "6-10"}}
  - id: locks-003
    family: pipes
    code: "5x5:1c8a33b86de48da75c459835s;l1,15,17,19"
    solution: "5x5:2c2ac6b86d782d57ac15383ap;l1,15,17,19"
    difficulty: 15
    origin: {generator: 2, seed: 4187010518313884, index: 3, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "11-15"}}
  - id: locks-004
    family: pipes
    code: "5x5:357e914baa8ed512dqa249863;l5,13,15,16"
    solution: "5x5:6aeec12d552ed512dl5429139;l5,13,15,16"
    difficulty: 16
    origin: {generator: 2, seed: 4187010518313884, index: 4, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "16-20"}}
  - id: locks-005
    family: pipes
    code: "5x5:19c44a1a796ee78473512bt54;l3,4,11,21"
    solution: "5x5:46c44515793ebb82d6a82bra8;l3,4,11,21"
    difficulty: 23
    origin: {generator: 2, seed: 4187010518313884, index: 5, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "21-25"}}
  - id: locks-006
    family: pipes
    code: "5x5:6984317b5b8bcat2b5632c131;l0,5,15,20"
    solution: "5x5:6c42c17bad2d6at2d56929138;l0,5,15,20"
    difficulty: 27
    origin: {generator: 2, seed: 4187010518313884, index: 6, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "26-30"}}
  - id: locks-007
    family: pipes
    code: "5x5:46444376b969d289ebt389472;l0,1,8,10"
    solution: "5x5:468443d6b9697843ebu9292b8;l0,1,8,10"
    difficulty: 33
    origin: {generator: 2, seed: 4187010518313884, index: 7, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "31-35"}}
  - id: locks-008
    family: pipes
    code: "5x5:4eaa62b321253d1bs1a43abec;l5,12,19,20"
    solution: "5x5:2eaac2d681453e87p4543abb9;l5,12,19,20"
    difficulty: 38
    origin: {generator: 2, seed: 4187010518313884, index: 8, attempt: 0, options: {size: "5x5", locked: 4, max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-locks-001
    family: pipes
    code: "8x8:6uabac68ac3642b869d46a943b6abde657ea65638a7c83413ea7eb5c18128186;l1,7,23,37,43,47"
    solution: "8x8:6uaeac6853c381783c786a946d3abee957eac53c157c13816d57eeac11111129;l1,7,23,37,43,47"
    difficulty: 35
    origin: {generator: 2, seed: 929031912068152, index: 1, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "30-35"}}
  - id: more-locks-002
    family: pipes
    code: "8x8:9add558851a3c84a5a3225e65ea48a99eb55be857aen49d3a677d57381221168;l6,14,18,33,39,51"
    solution: "8x8:6aeeaa845453c4455538157957a8453c7baabd457aeu83b956d7eaec11111291;l6,14,18,33,39,51"
    difficulty: 41
    origin: {generator: 2, seed: 929031912068152, index: 2, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "36-41"}}
  - id: more-locks-003
    family: pipes
    code: "8x8:833a55c26ft5d9cd5e5c2398138d8851398ddc2553eeb425d153aabc48baaa58;l3,9,41,44,54,61"
    solution: "8x8:2c6aaac46fraec3d57ac13c1138784546c2be91553eeb8457853aab912baaaa8;l3,9,41,44,54,61"
    difficulty: 48
    origin: {generator: 2, seed: 929031912068152, index: 3, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "42-48"}}
  - id: more-locks-004
    family: pipes
    code: "8x8:8126c1c46e6dda7483b4376acccuc48a2c8d4c791beb7ea49578a53c22557dc8;l27,36,42,43,51,53"
    solution: "8x8:442c68683bc7bad446d16e95393u91452c2d46b92bebd7a86ab8556c12aabb91;l27,36,42,43,51,53"
    difficulty: 50
    origin: {generator: 2, seed: 929031912068152, index: 4, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "49-54"}}
  - id: more-locks-005
    family: pipes
    code: "8x8:28591eb956867c5aac5re4453d85ee6b1dbb4125cd73546b21d523e145b52832;l9,26,27,46,55,58"
    solution: "8x8:42ac2eec5683e95553aud4153e857d6d2bed11156ed3a86d117a86d12aba8138;l9,26,27,46,55,58"
    difficulty: 56
    origin: {generator: 2, seed: 929031912068152, index: 5, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "55-60"}}
  - id: more-locks-006
    family: pipes
    code: "8x8:97ac65a11d6791533b4ea92d454a1dep39bee6b3a1912c75d48be65a82591491;l23,25,30,31,52,60"
    solution: "8x8:6eac6aa817c792ac6d17ac2d154547ep697d797c529116d5782ee95512a91291;l23,25,30,31,52,60"
    difficulty: 63
    origin: {generator: 2, seed: 929031912068152, index: 6, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "61-67"}}
  - id: more-locks-007
    family: pipes
    code: "8x8:25abua786a7e1196519deb1acd684d312e589db19b9c71784373429145cc5e51;l7,12,20,46,47,49"
    solution: "8x8:2aaeuae86aed143c5297ed453ec117912d546be86d39787813ec14382a93aba8;l7,12,20,46,47,49"
    difficulty: 73
    origin: {generator: 2, seed: 929031912068152, index: 7, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "68-73"}}
  - id: more-locks-008
    family: pipes
    code: "8x8:33291c2151cb8e7aa437ed15d729cmec1bdb33e98b55232d2e511aec1c845ab4;l32,42,44,47,51,53"
    solution: "8x8:6c2c2c44516d47d55297bd157e83cje917ee96bc2d55292d2d512ae92912aab8;l32,42,44,47,51,53"
    difficulty: 77
    origin: {generator: 2, seed: 929031912068152, index: 8, attempt: 0, options: {size: "8x8", locked: 6, max-technique: "dead-end", difficulty: "74-80"}}
  - id: walls-001
    family: pipes
    code: "5x5:cd9c81569263657759373a8o1;w9,22,23,27"
    solution: "5x5:6ec6815394696ad7a96d3a8h1;w9,22,23,27"
    difficulty: 1
    origin: {generator: 2, seed: 7420040139677008, index: 1, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "1-5"}}
  - id: walls-002
    family: pipes
    code: "5x5:23ic67646a396772e5152d98c;w5,16,21,22"
    solution: "5x5:46o6c792953c6ed2d5152b929;w5,16,21,22"
    difficulty: 5
    origin: {generator: 2, seed: 7420040139677008, index: 2, attempt: 2, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "5-11"}}
  - id: walls-003
    family: pipes
    code: "5x5:9aa5p145ae857ee8348a47a56;w3,13,21,31"
    solution: "5x5:6aaas12aad2aeed2c1152baa9;w3,13,21,31"
    difficulty: 15
    origin: {generator: 2, seed: 7420040139677008, index: 3, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "11-15"}}
  - id: walls-004
    family: pipes
    code: "5x5:4adn612daa6db1586a472a91c;w21,24,26,27"
    solution: "5x5:2aeuc42d553ed152952d2a929;w21,24,26,27"
    difficulty: 16
    origin: {generator: 2, seed: 7420040139677008, index: 4, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "16-20"}}
  - id: walls-005
    family: pipes
    code: "5x5:9a838c5d7445bm347ec51ba84;w3,4,11,24"
    solution: "5x5:6a8683aeb82admc2eb952ba81;w3,4,11,24"
    difficulty: 21
    origin: {generator: 2, seed: 7420040139677008, index: 5, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "21-25"}}
  - id: walls-006
    family: pipes
    code: "5x5:8c4c2ec169c577c3cc721ccp9;w12,14,29,36"
    solution: "5x5:468687943c3abe96c6d4139j9;w12,14,29,36"
    difficulty: 30
    origin: {generator: 2, seed: 7420040139677008, index: 6, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "26-30"}}
  - id: walls-007
    family: pipes
    code: "5x5:42492e62a5a1a55a7dd3cdq51;w0,24,37,39"
    solution: "5x5:442c4794555455557bb93bqa8;w0,24,37,39"
    difficulty: 37
    origin: {generator: 2, seed: 7420040139677008, index: 7, attempt: 4, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "29-37"}}
  - id: walls-008
    family: pipes
    code: "5x5:112565372aa1585c76d54tabc;w0,5,10,17"
    solution: "5x5:442ac53e85545453d3d52rab9;w0,5,10,17"
    difficulty: 40
    origin: {generator: 2, seed: 7420040139677008, index: 8, attempt: 0, options: {size: "5x5", walls: 4, max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-walls-001
    family: pipes
    code: "8x8:45d572833386741b2a16n42e19d8789ea1e77795565ed7179d4b518e89238456;w18,20,39,45,71,85,101,120"
    solution: "8x8:2aeae82c6c16b82d1543u82d43d4786d52bbbe9556aeed2d3d2d512d292912a9;w18,20,39,45,71,85,101,120"
    difficulty: 30
    origin: {generator: 2, seed: 2909483845321558, index: 1, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "30-35"}}
  - id: more-walls-002
    family: pipes
    code: "8x8:4ad495418a75b4994232dba8a4e3b1cd3e61db1a675dueaba994dd812195c358;w1,12,21,24,55,71,103,108"
    solution: "8x8:2ae86a842abad46942c47d5452d3d13d3e92be856baeubad56c17e81113a93a8;w1,12,21,24,55,71,103,108"
    difficulty: 41
    origin: {generator: 2, seed: 2909483845321558, index: 2, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "36-41"}}
  - id: more-walls-003
    family: pipes
    code: "8x8:32231423b55ee369376bd7e2372p62bc8133cc8464139d76d84897c995ee5b18;w2,21,31,33,50,63,84,105"
    solution: "8x8:682c442c7aad79693ec7bed46d1jc179116c3c146813c7e978443d3c3abbab81;w2,21,31,33,50,63,84,105"
    difficulty: 43
    origin: {generator: 2, seed: 2909483845321558, index: 3, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "42-48"}}
  - id: more-walls-004
    family: pipes
    code: "8x8:652c29593b768741c7314b58a2413efc527bc2b3l2db17daa7e6e54a3c91244c;w26,54,67,72,100,109,114,120"
    solution: "8x8:6a8686ac3ee92d416d382d5451446bf952d7947cl47d47d557d3d51539381129;w26,54,67,72,100,109,114,120"
    difficulty: 53
    origin: {generator: 2, seed: 2909483845321558, index: 4, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "49-54"}}
  - id: more-walls-005
    family: pipes
    code: "8x8:83ba7u5355915d41c3ca67e69dc17685a7247839aee3ced31a188661191a5ab4;w29,39,64,93,97,101,103,111"
    solution: "8x8:46eaeuac55385781396a97ec6e92e9155782b86957ec6ebc151113c1292aaab8;w29,39,64,93,97,101,103,111"
    difficulty: 56
    origin: {generator: 2, seed: 2909483845321558, index: 5, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "55-60"}}
  - id: more-walls-006
    family: pipes
    code: "8x8:8c5523dccfe83c143ca6dea22c772e53k7b519113b7edde348a22a286aea8c52;w5,22,41,47,56,75,99,108"
    solution: "8x8:46aa86ec3fe869116956bea816bb87ack7ea83813d7eeeec415115113aba83a8;w5,22,41,47,56,75,99,108"
    difficulty: 66
    origin: {generator: 2, seed: 2909483845321558, index: 6, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "61-67"}}
  - id: more-walls-007
    family: pipes
    code: "8x8:434621b12b8e737c6rbcc72523ae5eea9b1ba25a1a6e6a3a994d6425988325d9;w42,57,60,76,92,98,99,108"
    solution: "8x8:2c2c42e82d47d6bc6rb93d4516aeabd56d47a855153d6a95692d384538292ab9;w42,57,60,76,92,98,99,108"
    difficulty: 70
    origin: {generator: 2, seed: 2909483845321558, index: 7, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "68-73"}}
  - id: more-walls-008
    family: pipes
    code: "8x8:3t541da113db5ec8357dc1bad2188c65e64ccee95656ec686b11b7a6461a3921;w7,13,44,51,79,87,95,124"
    solution: "8x8:6ua82ea813eeabc46ad7c2d5781116957c2c6be953a97c383e82d7ac292a9381;w7,13,44,51,79,87,95,124"
    difficulty: 78
    origin: {generator: 2, seed: 2909483845321558, index: 8, attempt: 0, options: {size: "8x8", walls: 8, max-technique: "dead-end", difficulty: "74-80"}}
  - id: two-pumps-001
    family: pipes
    code: "6x6:c5aaa32455cac555e556a7c55525ka2h9c99"
    solution: "6x6:6aaaac12aac56aaad556ae955545k51h3939"
    difficulty: 1
    origin: {generator: 2, seed: 5732358450047591, index: 1, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "1-5"}}
  - id: two-pumps-002
    family: pipes
    code: "6x6:84a994ea5t71e712lc853aa9256d5637124c"
    solution: "6x6:42ac687aarb87e82qc156aa9453eac3b8129"
    difficulty: 6
    origin: {generator: 2, seed: 5732358450047591, index: 2, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "6-10"}}
  - id: two-pumps-003
    family: pipes
    code: "6x6:caa9h31c8d85c32e63a685akaa1eca9b555c"
    solution: "6x6:6aacic168785692d6956855k552b953baaa9"
    difficulty: 14
    origin: {generator: 2, seed: 5732358450047591, index: 3, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "11-15"}}
  - id: two-pumps-004
    family: pipes
    code: "6x6:95ra61c6c81a4da42d8461159n79d51ad66c"
    solution: "6x6:6auac43c38152ba82d4468453rd6d52ab939"
    difficulty: 16
    origin: {generator: 2, seed: 5732358450047591, index: 4, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "16-20"}}
  - id: two-pumps-005
    family: pipes
    code: "6x6:44645c77c2ca5b837d598m2adaa5ecc1o434"
    solution: "6x6:42c2ac7e92c55786bd538j857aaae938i838"
    difficulty: 21
    origin: {generator: 2, seed: 5732358450047591, index: 5, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "21-25"}}
  - id: two-pumps-006
    family: pipes
    code: "6x6:24b5d8b1a473e1adc578843c5143j83eb91m"
    solution: "6x6:42eae878547c7857957811695446p43bb92p"
    difficulty: 29
    origin: {generator: 2, seed: 5732358450047591, index: 6, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "26-30"}}
  - id: two-pumps-007
    family: pipes
    code: "6x6:c5644659b6ddak524a521e5d5qcb458c9259"
    solution: "6x6:6ac42c56d3ed5h54155417ad5l6b851392a9"
    difficulty: 32
    origin: {generator: 2, seed: 5732358450047591, index: 7, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "31-35"}}
  - id: two-pumps-008
    family: pipes
    code: "6x6:2c3856a564255595dd7ub5244a789229j5b8"
    solution: "6x6:46c2ac553845556abd7t7a8115786829jab8"
    difficulty: 36
    origin: {generator: 2, seed: 5732358450047591, index: 8, attempt: 0, options: {size: "6x6", pumps: 2, max-technique: "dead-end", difficulty: "36-40"}}
  - id: many-pumps-001
    family: pipes
    code: "9x9:2bb921ad424a6ba5b1ikdc883sa3c8ddc467ec8992e9426c893a4cc55n66e2adac18cbae649a5d246"
    solution: "9x9:2eec42ae84153baad4hk7c446p56917b916d7c43c2e9113943c52c6aat697857ac116bad383aab829"
    difficulty: 31
    origin: {generator: 2, seed: 8174640786277048, index: 1, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "30-35"}}
  - id: many-pumps-002
    family: pipes
    code: "9x9:ceaeaan52118945b24855o2a5lb815a55748a14194a835c7c7fbnde7ddb528a2226c6d9c8aa94a9c8"
    solution: "9x9:6eaeaaua811292ab842aao2aaqd42aaaae815442c452c53bc7fbud7eebd5415111693d692aa92a938"
    difficulty: 37
    origin: {generator: 2, seed: 8174640786277048, index: 2, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "36-41"}}
  - id: many-pumps-003
    family: pipes
    code: "9x9:15cc3ca54167b9da88t7c72332e1c9a229b38218a24a27at7c6e5qcb1b289e963266b5bm215a38ac2"
    solution: "9x9:2ac6c6aa846bd3ba84nbc786c2d1695413e94141544547are93d5l3e87843b969296baes12aa92a91"
    difficulty: 42
    origin: {generator: 2, seed: 8174640786277048, index: 3, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "42-48"}}
  - id: many-pumps-004
    family: pipes
    code: "9x9:342ba395651228b798db7e9q59428a6l77424649aa8cb2a878935a7ete592da53743b5ca1125e41h4"
    solution: "9x9:682eac6ac54412d7c17bbecl53812a9l7b842c2c5546d452d139557bubac2d556b86ba95112ab82o1"
    difficulty: 50
    origin: {generator: 2, seed: 8174640786277048, index: 4, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "49-54"}}
  - id: many-pumps-005
    family: pipes
    code: "9x9:88b282214e153d7779335u86c61sd9b7abc85ca399a1b428344dae447acc384787er1914j244dab56"
    solution: "9x9:42e8444447856bd7b93c5n83968mb97eae9456a93c52d1146817ad42d56c381787bt1684j812baba9"
    difficulty: 58
    origin: {generator: 2, seed: 8174640786277048, index: 5, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "55-60"}}
  - id: many-pumps-006
    family: pipes
    code: "9x9:c926215c8a3bbre2aa51a42daec8ccc5319311aad7ed8792e951734b2a4n8dl45864867867i1759c2"
    solution: "9x9:6c2c42ac453ebre85554542bab91393ac46c42aaed7d17c2e9517c17852t2dl4529416d13bo2ba938"
    difficulty: 64
    origin: {generator: 2, seed: 8174640786277048, index: 6, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "61-67"}}
  - id: many-pumps-007
    family: pipes
    code: "9x9:644412394ta6a5e9a5daa99627s52321a7ej51b9115153e9u7e8191bc62dda3c923eb82711ae86a81"
    solution: "9x9:6844446c4na95579557aa9392bp52c42aees5479445153d3ubd1292d6947eac6916bd12d12ab83a81"
    difficulty: 71
    origin: {generator: 2, seed: 8174640786277048, index: 7, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "68-73"}}
  - id: many-pumps-008
    family: pipes
    code: "9x9:9aa18b244535726b76551c13d446b7j478j9m18e632t9a95eb84284ba516c419e77475bd4833a7518"
    solution: "9x9:6aa82e84456ae83eb9554386d443bbs2d1j9m82d692uc56abb841117aa869446bee87abd1293aba81"
    difficulty: 78
    origin: {generator: 2, seed: 8174640786277048, index: 8, attempt: 0, options: {size: "9x9", pumps: 4, max-technique: "dead-end", difficulty: "74-80"}}
  - id: looking-ahead-001
    family: pipes
    code: "5x5:4c4789b4d458abc59td99c4c1"
    solution: "5x5:2c2e86b87852abc56ue939138"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 1, attempt: 0, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: looking-ahead-002
    family: pipes
    code: "5x5:1d5s21b6b689de2c78d946232"
    solution: "5x5:2eas42bc7946d783d17c29291"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 2, attempt: 0, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: looking-ahead-003
    family: pipes
    code: "5x5:116989d6d32ej73979b226162"
    solution: "5x5:446c43b9792es7c6d3d113838"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 3, attempt: 1, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: looking-ahead-004
    family: pipes
    code: "5x5:261346b3d926nca88bedca918"
    solution: "5x5:2c4686d3bc13uc542d7d3a911"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 4, attempt: 2, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: looking-ahead-005
    family: pipes
    code: "5x5:25ea9867243d9d81b9rc83964"
    solution: "5x5:2aeac2c7816d3e817cnc29391"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 5, attempt: 2, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: looking-ahead-006
    family: pipes
    code: "5x5:838346d8e929eb28djb42eae1"
    solution: "5x5:2c2c46d47913d782ep782bab8"
    difficulty: 100
    origin: {generator: 2, seed: 472463542501702, index: 6, attempt: 1, options: {size: "5x5", min-technique: "look-ahead", max-technique: "look-ahead"}}
  - id: drains-001
    family: pipes
    code: "5x5d:a3aE33q65bE3e0ba3370a670a"
    solution: "5x5d:a6aI33l65bC9e0ba3370a670a"
    difficulty: 3
    origin: {generator: 2, seed: 2377763864785907, index: 1, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "1-5"}}
  - id: drains-002
    family: pipes
    code: "5x5d:E06997560e5Coa93c93590653"
    solution: "5x5d:E06997ac0e5Eha93993590653"
    difficulty: 7
    origin: {generator: 2, seed: 2377763864785907, index: 2, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "6-10"}}
  - id: drains-003
    family: pipes
    code: "5x5d:Ic3c050bb5aC55655c953a5l3"
    solution: "5x5d:Ec3c050bb55Caac55c953aaq9"
    difficulty: 11
    origin: {generator: 2, seed: 2377763864785907, index: 3, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "11-15"}}
  - id: drains-004
    family: pipes
    code: "5x5d:95a6050eFb660Cc7a65c79oc9"
    solution: "5x5d:6aac050eFb3c0Bc7565c73oc9"
    difficulty: 20
    origin: {generator: 2, seed: 2377763864785907, index: 4, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "16-20"}}
  - id: drains-005
    family: pipes
    code: "5x5d:da099039c9jc5EaI55cad3a5c"
    solution: "5x5d:da0990396cmc5B5B55c5d3aa9"
    difficulty: 25
    origin: {generator: 2, seed: 2377763864785907, index: 5, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "21-25"}}
  - id: drains-006
    family: pipes
    code: "5x5d:5a303659b0a63a3keecd0d0EI"
    solution: "5x5d:5a3036acb0563achee6d0d0BB"
    difficulty: 28
    origin: {generator: 2, seed: 2377763864785907, index: 6, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "26-30"}}
  - id: drains-007
    family: pipes
    code: "5x5d:C65a6ad0hca96053e9a63Cac9"
    solution: "5x5d:E65a65d0ic56c053d3a93Bac9"
    difficulty: 31
    origin: {generator: 2, seed: 2377763864785907, index: 7, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "31-35"}}
  - id: drains-008
    family: pipes
    code: "5x5d:060k05cBde9536099a5E369a6"
    solution: "5x5d:060k05cCde956909955E363a9"
    difficulty: 36
    origin: {generator: 2, seed: 2377763864785907, index: 8, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-drains-001
    family: pipes
    code: "8x8d:633EBccda3500bC73575caa5530333ac6Ic5303a056tIaa7739ac335Icc6a559"
    solution: "8x8d:636ICccda35007I76abac5a5530693ac3Ic53035056tCaad7695c335C9c3aaa9"
    difficulty: 26
    origin: {generator: 2, seed: 6343300802106825, index: 1, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "25-29"}}
  - id: more-drains-002
    family: pipes
    code: "8x8d:9a5b6355B3aC59a9000a6ac99a3ceCb76B0335705Bb5993Ea7ac0d7c6as35cd6"
    solution: "8x8d:6aaec355B3aB59a9000a3ac99a3ceCd76I036ad05Cea993I575c0d7c3ap35cd6"
    difficulty: 34
    origin: {generator: 2, seed: 6343300802106825, index: 2, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "30-34"}}
  - id: more-drains-003
    family: pipes
    code: "8x8d:E063B69daaba0356a76d773b565E6E5a9ab0d6I557abEa0ka9aaa79c033a935a"
    solution: "8x8d:E066I69d5ab506ac576bed6d565C9B553ad0d6B5575bEa0ha95a579c033a935a"
    difficulty: 38
    origin: {generator: 2, seed: 6343300802106825, index: 3, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "35-39"}}
  - id: more-drains-004
    family: pipes
    code: "8x8d:69a7e5d0eb0a0I553as063a55c3ec3067C5B6adIaE37Icc33baa7a66dc959c3e"
    solution: "8x8d:69a7e5d0eb0a0E556as069a55c3e93067I5B6adE5E37Ec693baaba96dc959c3e"
    difficulty: 43
    origin: {generator: 2, seed: 6343300802106825, index: 4, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "40-44"}}
  - id: more-drains-005
    family: pipes
    code: "8x8d:0c65bbb55aB63b9b0055a930aa3beaka595cIJBCce65adca5caae35b0656c0Ec"
    solution: "8x8d:0c65bbb55aCc3b9b0055a930aa6beaoa595cBGIEce3aadc55caae3ad0656c0C9"
    difficulty: 48
    origin: {generator: 2, seed: 6343300802106825, index: 5, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "45-49"}}
  - id: more-drains-006
    family: pipes
    code: "8x8d:acac3lBI3ec6ca77add6c5C590da3a3a9E0c55cc65976a5C9a79ac7cbC39a363"
    solution: "8x8d:acac6qIE3ec63aedadd6c5B590da3a356I0c55693ac76a5E9a7ca6b9bC93a963"
    difficulty: 50
    origin: {generator: 2, seed: 6343300802106825, index: 6, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "50-54"}}
  - id: more-drains-007
    family: pipes
    code: "8x8d:a63B036acd3a59b666b0ca9a7cC06b9caa00nEB9675579635acI9Ia3c95a55c3"
    solution: "8x8d:a66I036acd3aacb666b0c59a76I06bcca500nIB967aad6c355cC9B53c3aaaa93"
    difficulty: 55
    origin: {generator: 2, seed: 6343300802106825, index: 7, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "55-59"}}
  - id: more-drains-008
    family: pipes
    code: "8x8d:6a3573ec57JBa5ab59053030c53a0Ca5ad36c6966cdeaadI6569e3BIk6ca9373"
    solution: "8x8d:6ac573ec57DIa5ab590530303aca0Ea5ad3cc3c66cd7aabI6ac3ecEEh63a93b9"
    difficulty: 60
    origin: {generator: 2, seed: 6343300802106825, index: 8, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "60-64"}}
  - id: more-drains-009
    family: pipes
    code: "8x8d:c937be553590a0k3365BcaBaaMe5c665dd55JFCa95ab5dc536957a5cc9659d7a"
    solution: "8x8d:c937be553590a0ic36aI6aI5aDea9665dd55GKI5955b5dc5363abaa9c9659d7a"
    difficulty: 67
    origin: {generator: 2, seed: 6343300802106825, index: 9, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "65-69"}}
  - id: more-drains-010
    family: pipes
    code: "8x8d:5I50Iaac9d5e9a5eIc5763b5695d6353c0I3a5ea53a6Iae995Ia357a39c35pcc"
    solution: "8x8d:5E50Caac6d5e6aadB3ae93b56957c6a9c0C955ea56acB5e995E5357a3393apcc"
    difficulty: 70
    origin: {generator: 2, seed: 6343300802106825, index: 10, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "70-74"}}
  - id: more-drains-011
    family: pipes
    code: "8x8d:5c5555e99503Ce55a5E0eacacdd39B055Bcbd0cBa9096c9cc63695e5ac3bE56i"
    solution: "8x8d:56aaaaec9503Ee55a5E07a956bd33I055C9bd0cB5906cc6c3c693ad5a39bCa9h"
    difficulty: 77
    origin: {generator: 2, seed: 6343300802106825, index: 11, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "75-79"}}
  - id: more-drains-012
    family: pipes
    code: "8x8d:339cK533aae5a9396557B5de5355C336e9ca659ea5C3a6a3c59Ia965Bq5d9ba3"
    solution: "8x8d:3396Kac3aae5a6996aabI5de56aaI3c679ca6a9e55E356a33a9E5965Cqab9ba3"
    difficulty: 84
    origin: {generator: 2, seed: 6343300802106825, index: 12, attempt: 0, options: {size: "8x8", kind: "drains", max-technique: "look-ahead", difficulty: "80-85"}}
  - id: paths-001
    family: pipes
    code: "5x5i:00kea16cede565593d3035a5E"
    solution: "5x5i:00kea169ede565569d303aaaI"
    difficulty: 4
    origin: {generator: 2, seed: 3688567691907492, index: 1, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "1-5"}}
  - id: paths-002
    family: pipes
    code: "5x5i:3017dc00i404a51Ie6aeca59a"
    solution: "5x5i:3017dc00k404a51Ee65e3aa9a"
    difficulty: 9
    origin: {generator: 2, seed: 3688567691907492, index: 2, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "6-10"}}
  - id: paths-003
    family: pipes
    code: "5x5i:5949d355565e585960ca69E6k"
    solution: "5x5i:5949d6aaac5e5853c0c563I6h"
    difficulty: 14
    origin: {generator: 2, seed: 3688567691907492, index: 3, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "11-15"}}
  - id: paths-004
    family: pipes
    code: "5x5i:Eaa96707adco796a007a35aa6"
    solution: "5x5i:Caac67075d6o73c500753aaa9"
    difficulty: 16
    origin: {generator: 2, seed: 3688567691907492, index: 4, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "16-20"}}
  - id: paths-005
    family: pipes
    code: "5x5i:B7o593357569b6c69b506356c"
    solution: "5x5i:E7iac3c57569b693cb5063a9c"
    difficulty: 25
    origin: {generator: 2, seed: 3688567691907492, index: 5, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "21-25"}}
  - id: paths-006
    family: pipes
    code: "5x5i:655a35d57a3c08C0a6h439aca"
    solution: "5x5i:6aaac5d5753c08B056k433a9a"
    difficulty: 29
    origin: {generator: 2, seed: 3688567691907492, index: 6, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "26-30"}}
  - id: paths-007
    family: pipes
    code: "5x5i:Ca39ee1364kc350bc3997d9a3"
    solution: "5x5i:Cac9ee13c4ic350b3c3c7d3a9"
    difficulty: 32
    origin: {generator: 2, seed: 3688567691907492, index: 7, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "31-35"}}
  - id: paths-008
    family: pipes
    code: "5x5i:013accc5bhaEab05dc569a5a9"
    solution: "5x5i:016ac6c5bh5B5b05d3ac3aaa9"
    difficulty: 37
    origin: {generator: 2, seed: 3688567691907492, index: 8, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", max-technique: "dead-end", difficulty: "36-40"}}
  - id: long-paths-001
    family: pipes
    code: "8x8i:ca5ac056C09bc9a6839ed653o33a6c6cb977a5996b0939a5bc9c6a250a3ad359"
    solution: "8x8i:6aaac056B09b3ca686ced3aci93acc69b977553c6b093ca5bc9c65250a3ad3a9"
    difficulty: 26
    origin: {generator: 2, seed: 1186116383506304, index: 1, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "25-29"}}
  - id: long-paths-002
    family: pipes
    code: "8x8i:95a67c2059d569eac673605o7ad8c96a66aad39aaea6c9cca6I6a61335aa39aa"
    solution: "8x8i:6aac7c2059d569ea3c73c05k75d83c6569aad3c55ea6c93956C956133aaa99aa"
    difficulty: 32
    origin: {generator: 2, seed: 1186116383506304, index: 2, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "30-34"}}
  - id: long-paths-003
    family: pipes
    code: "8x8i:06ccca7c6595c99e25654507b9a3dc933ca7e5c9a2i069da65965cE53d059aa3"
    solution: "8x8i:06c6ca7c65953c9e25654507b6a9d3c369a7e53c52k06cd53a9653I53d053aa9"
    difficulty: 36
    origin: {generator: 2, seed: 1186116383506304, index: 3, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "35-39"}}
  - id: long-paths-004
    family: pipes
    code: "8x8i:a0B5aa569i0c6bc558ca593a65c656b5c18c3366c5caa6aa6a5c66adcd30396c"
    solution: "8x8i:a0Caaaac6o0c6bc5586aac353a96a9b5c183c369c5ca565a6a5c3c5dcd30339c"
    difficulty: 40
    origin: {generator: 2, seed: 1186116383506304, index: 4, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "40-44"}}
  - id: long-paths-005
    family: pipes
    code: "8x8i:369b139a5da2i93ecaa64c97aBe6ca659a0ca635d99796b7dd59a95de9c6ba66"
    solution: "8x8i:369b139a5da2ic3ecaa643c7aEe66a95950c5635d3c73cb7dd56a95de939ba66"
    difficulty: 47
    origin: {generator: 2, seed: 1186116383506304, index: 5, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "45-49"}}
  - id: long-paths-006
    family: pipes
    code: "8x8i:700d96ba3ba3c3c056a53a63c5abdk65639385739a9aa5a6e65ac569I3559ac3"
    solution: "8x8i:700d96ba3ba36cc056aa9563c5abdh6563c385739a3aaaace6aac569C9553a93"
    difficulty: 51
    origin: {generator: 2, seed: 1186116383506304, index: 6, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "50-54"}}
  - id: long-paths-007
    family: pipes
    code: "8x8i:39a3505o6ac990553a6a5cac574aa930c66ca53bc6607e0B51a3aa35936cd199"
    solution: "8x8i:39a3505k6a6c90556a9556a95745a3c03c63aa9bc3c07e0E5156aac59339d139"
    difficulty: 56
    origin: {generator: 2, seed: 1186116383506304, index: 7, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "55-59"}}
  - id: long-paths-008
    family: pipes
    code: "8x8i:3Ed959ec58k699aba5ed69ecc95965ac3cb7e3a9a393c9cc66a9639a3d369baa"
    solution: "8x8i:6Id6acec58i969ab55ed3cec3c5965ac69b7e3ac56c36c693956939a3d399baa"
    difficulty: 60
    origin: {generator: 2, seed: 1186116383506304, index: 8, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "60-64"}}
  - id: long-paths-009
    family: pipes
    code: "8x8i:a6ca55E5da599bce60936aa99555aa536c79555a9a31c686b66939h36ccc3a03"
    solution: "8x8i:a66aaaI5da56cbce60393aac6aaaaaa93c79555a95316c86b3c693o36c393a03"
    difficulty: 69
    origin: {generator: 2, seed: 1186116383506304, index: 9, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "65-69"}}
  - id: long-paths-010
    family: pipes
    code: "8x8i:3Ic593359a97a5355a6cc58c3c3ac959caa5ab6ac9739c9c9a55c0o3c96c65eb"
    solution: "8x8i:3Cc56c356a9755355a66958c3c35c3acc5a5ab656973cc693aaa90h3c96c65eb"
    difficulty: 70
    origin: {generator: 2, seed: 1186116383506304, index: 10, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "70-74"}}
  - id: long-paths-011
    family: pipes
    code: "8x8i:baa3c733a339caa3a65955C59e355cd5bc5a757cco79956c5ac95ca965646aac"
    solution: "8x8i:baa3c733a36ccaa3a653aaI59e3aacd5bc5a757c6o76c56c5a6953ac3a943aa9"
    difficulty: 75
    origin: {generator: 2, seed: 1186116383506304, index: 11, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "75-79"}}
  - id: long-paths-012
    family: pipes
    code: "8x8i:c59a359666935ac53ccaa3aeca539aa99d9a7a3c6hc996c996493796ca590B6c"
    solution: "8x8i:c56ac59666935ac569ca53ae3aac3aac9d957a696kc3c63c694697693aa90C9c"
    difficulty: 83
    origin: {generator: 2, seed: 1186116383506304, index: 12, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "80-85"}}
  - id: wrap-001
    family: pipes
    code: "4x4w:pe25ea9454b4123d;l11,14"
    solution: "4x4w:mb857ac152d4143d;l11,14"
    difficulty: 1
    origin: {generator: 2, seed: 2666157424849945, index: 1, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "1-3"}}
  - id: wrap-002
    family: pipes
    code: "4x4w:bt85a29c17e48b22;l8,9"
    solution: "4x4w:7r85546917b84784;l8,9"
    difficulty: 6
    origin: {generator: 2, seed: 2666157424849945, index: 2, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "4-7"}}
  - id: wrap-003
    family: pipes
    code: "4x4w:16311299aa76addh;l12,14"
    solution: "4x4w:293882c6aad3aedi;l12,14"
    difficulty: 10
    origin: {generator: 2, seed: 2666157424849945, index: 3, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "8-11"}}
  - id: wrap-004
    family: pipes
    code: "4x4w:e9h6962c43516bd8;l1,9"
    solution: "4x4w:e9h63c2943a83ee8;l1,9"
    difficulty: 14
    origin: {generator: 2, seed: 2666157424849945, index: 4, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "12-15"}}
  - id: wrap-005
    family: pipes
    code: "4x4w:7816d5sa78ab82c4;l9,13"
    solution: "4x4w:782c7as5b8574291;l9,13"
    difficulty: 18
    origin: {generator: 2, seed: 2666157424849945, index: 5, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "16-18"}}
  - id: wrap-006
    family: pipes
    code: "4x4w:j81a2e14235b7d5c;l4,12"
    solution: "4x4w:p12a2e8443ad7ea9;l4,12"
    difficulty: 20
    origin: {generator: 2, seed: 2666157424849945, index: 6, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "19-22"}}
  - id: wrap-007
    family: pipes
    code: "4x4w:763emd8a23574441;l3,13"
    solution: "4x4w:b93eme8513ad4441;l3,13"
    difficulty: 24
    origin: {generator: 2, seed: 2666157424849945, index: 7, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "23-26"}}
  - id: wrap-008
    family: pipes
    code: "4x4w:5b3b8b7p214c182d;l3,9"
    solution: "4x4w:ad6b2d7s8113842e;l3,9"
    difficulty: 27
    origin: {generator: 2, seed: 2666157424849945, index: 8, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, max-technique: "dead-end", difficulty: "27-30"}}
  - id: more-wrap-001
    family: pipes
    code: "7x7w:692cd3c2b491291e1133q9bdf5c6913b13c2e722aa36caeaa"
    solution: "7x7w:9686b932d2942c2d443clc7bfa93916d2c62ed1455693ad55"
    difficulty: 15
    origin: {generator: 2, seed: 1597108294668363, index: 1, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "15-19"}}
  - id: more-wrap-002
    family: pipes
    code: "7x7w:56aaa6586aae2543a23a6e53916aa539a6ca53k536b69a576"
    solution: "7x7w:53aaa9516aae8543a83a9bac686aaa93a96aaciac3ec3aad6"
    difficulty: 22
    origin: {generator: 2, seed: 1597108294668363, index: 2, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "20-25"}}
  - id: more-wrap-003
    family: pipes
    code: "7x7w:91b9cc26313c3649da985e4b3aaae3a25d3693ic591d7a8c9"
    solution: "7x7w:c17c6c23c1393c43eac45787c5557c51579939i9562eea839"
    difficulty: 26
    origin: {generator: 2, seed: 1597108294668363, index: 3, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "26-30"}}
  - id: more-wrap-004
    family: pipes
    code: "7x7w:538a1cadedcca8e544895e196999167a3aa46ha5eb8dac659"
    solution: "7x7w:a94516aeed3c52d51413ad1696c616ba95529iaabd2eac6a9"
    difficulty: 36
    origin: {generator: 2, seed: 1597108294668363, index: 4, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "31-36"}}
  - id: more-wrap-005
    family: pipes
    code: "7x7w:bb31168326bac32c633r1abac54ce91ac6b6c69621aad46d5"
    solution: "7x7w:ee94292916bac62c3c6t1aba9516ec2a96b93c6c12aad13ea"
    difficulty: 37
    origin: {generator: 2, seed: 1597108294668363, index: 5, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "37-41"}}
  - id: more-wrap-006
    family: pipes
    code: "7x7w:5a953cca794da1aad65319e857c11b82ea6n75b7181823d64"
    solution: "7x7w:553a93957c2ea8557c5683d1579447817a9rbaeb824443ec4"
    difficulty: 47
    origin: {generator: 2, seed: 1597108294668363, index: 6, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "42-47"}}
  - id: more-wrap-007
    family: pipes
    code: "7x7w:rbdcc46d4b9c833a7ee2a8741241e947d6ba641a13e534a1a"
    solution: "7x7w:nbd692cd479683957ed2a2d11144e92ee975681529d56852a"
    difficulty: 48
    origin: {generator: 2, seed: 1597108294668363, index: 7, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "48-52"}}
  - id: more-wrap-008
    family: pipes
    code: "7x7w:7c649e6fa6251284dcda25ebd9825bn9a3838beb283e58182"
    solution: "7x7w:e9386d3fac451214797a8ad7e942abt3a92c47ee823d51144"
    difficulty: 58
    origin: {generator: 2, seed: 1597108294668363, index: 8, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "53-58"}}
  - id: more-wrap-009
    family: pipes
    code: "7x7w:d3bbddc8b66188be5d11d7a4a85te81729c1821a24b6b8e19"
    solution: "7x7w:7c7ebec1793811ebae82e7a852at782d4691441514e978783"
    difficulty: 63
    origin: {generator: 2, seed: 1597108294668363, index: 9, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "59-63"}}
  - id: more-wrap-010
    family: pipes
    code: "7x7w:b69d1c78244344818cb2ad97etd71ab31c49ed91b2968587b"
    solution: "7x7w:ec6b83b11146844443d45b97erbb2ad38686ebc2d493852d7"
    difficulty: 68
    origin: {generator: 2, seed: 1597108294668363, index: 10, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "64-69"}}
  - id: more-wrap-011
    family: pipes
    code: "7x7w:cb125128499e457b64e7e7bl44113675d825ec4d4185c777a"
    solution: "7x7w:6d11514116c785ee917ebd7q811293eae82ae92b82856eeea"
    difficulty: 74
    origin: {generator: 2, seed: 1597108294668363, index: 11, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "70-74"}}
  - id: more-wrap-012
    family: pipes
    code: "7x7w:9d2d832c48d3515c58aue8853eb854b71d2a1d3aa4cc39d3e"
    solution: "7x7w:6d2d1689147c52ac515ne4156bd152bd47852e95549696d3b"
    difficulty: 75
    origin: {generator: 2, seed: 1597108294668363, index: 12, attempt: 0, options: {size: "7x7", wrap: true, max-technique: "look-ahead", difficulty: "75-80"}}
  - id: big-pieces-001
    family: pipes
    code: "5x5:8abo43596362eb992b253a553;b11"
    solution: "5x5:2aeo46a9693e87c6b8153aaa9;b11"
    difficulty: 5
    origin: {generator: 2, seed: 7568809151256129, index: 1, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "1-5"}}
  - id: big-pieces-002
    family: pipes
    code: "5x5:8a759cc28a82ddbcadd13a89o;b11"
    solution: "5x5:2aeac6c1451547d6bbd13a83o;b11"
    difficulty: 7
    origin: {generator: 2, seed: 7568809151256129, index: 2, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "6-10"}}
  - id: big-pieces-003
    family: pipes
    code: "5x5:48i59b7555a4abb722169a751;b8"
    solution: "5x5:44iac7baad52aad784293aba8;b8"
    difficulty: 14
    origin: {generator: 2, seed: 7568809151256129, index: 3, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "11-15"}}
  - id: big-pieces-004
    family: pipes
    code: "5x5:86e51e66a6a2d56aa9691c53k;b11"
    solution: "5x5:46ea8793ac56aa95786c13a9h;b11"
    difficulty: 20
    origin: {generator: 2, seed: 7568809151256129, index: 4, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "16-20"}}
  - id: big-pieces-005
    family: pipes
    code: "5x5:79122b84jd45db71edaa8a344;b0"
    solution: "5x5:2e8446d4jd157ed2bd552a911;b0"
    difficulty: 21
    origin: {generator: 2, seed: 7568809151256129, index: 5, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "21-25"}}
  - id: big-pieces-006
    family: pipes
    code: "5x5:456c841ub9b795b27a9a43861;b11"
    solution: "5x5:2ac6842rbc7eead153c529291;b11"
    difficulty: 30
    origin: {generator: 2, seed: 7568809151256129, index: 6, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "26-30"}}
  - id: big-pieces-007
    family: pipes
    code: "5x5:1c9456b7b9s99149e7a992312;b3"
    solution: "5x5:2c6ac6bd2djc3816beac38381;b3"
    difficulty: 33
    origin: {generator: 2, seed: 7568809151256129, index: 7, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "31-35"}}
  - id: big-pieces-008
    family: pipes
    code: "5x5:2841cdb3abac64a8457a4a7bs;b17"
    solution: "5x5:4442c7d3ad53c4512bd52aabp;b17"
    difficulty: 40
    origin: {generator: 2, seed: 7568809151256129, index: 8, attempt: 0, options: {size: "5x5", bigs: 1, max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-big-pieces-001
    family: pipes
    code: "8x8:78e29191b8cc7be8ad13be8229r18ca316ad91c897add4d4ba44dc743415e5d9;b0,12,16,34"
    solution: "8x8:2ee868682d3c7eb84543d7843bt413a92c5568686bbbd4787a82d3d4382abab9;b0,12,16,34"
    difficulty: 35
    origin: {generator: 2, seed: 5234832971018604, index: 1, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "30-35"}}
  - id: more-big-pieces-002
    family: pipes
    code: "8x8:9r523286a3bdc7cb5cb1917a14bda762482d68d15e76ac6e6cda859355318c41;b13,26,46,48"
    solution: "8x8:6ua8682c53ee92ed56d16e95117857c1447e917857d3ac3c557a856d39382911;b13,26,46,48"
    difficulty: 36
    origin: {generator: 2, seed: 5234832971018604, index: 2, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "36-41"}}
  - id: more-big-pieces-003
    family: pipes
    code: "8x8:861232894b5e98ec1eeb3e769c7a2do42a788ed223d79d37c733e59c44ac4232;b18,20,37,43"
    solution: "8x8:2c44682c2d5792e947d546bc397bbdk12ad42bd42c7bc6bd6b96d56912a91138;b18,20,37,43"
    difficulty: 42
    origin: {generator: 2, seed: 5234832971018604, index: 3, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "42-48"}}
  - id: more-big-pieces-004
    family: pipes
    code: "8x8:45a6896be85b86383c2cb4d1a1b37a761792786623e5cc64a175a7ac6nd55416;b6,8,28,33"
    solution: "8x8:2aac2c2c46ad43e97943d2d4547c7ab91791786c43ea9691547aabac3rbaa829;b6,8,28,33"
    difficulty: 53
    origin: {generator: 2, seed: 5234832971018604, index: 4, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "49-54"}}
  - id: more-big-pieces-005
    family: pipes
    code: "8x8:ece7a5a9152b245d588t79695cd622e388eeedc4829557426eea154b813d1b94;b0,35,49,53"
    solution: "8x8:6aeeaaac781782ad544nec6953b9117c12eeee91429557843c4517ad2bbb8381;b0,35,49,53"
    difficulty: 59
    origin: {generator: 2, seed: 5234832971018604, index: 5, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "55-60"}}
  - id: more-big-pieces-006
    family: pipes
    code: "8x8:cb28c4c423d7e6a81abb846aueceb77cd4415bac7e5158e8914218ba47dd89c2;b9,22,40,46"
    solution: "8x8:6e846868156bbc5447be813dnbc7eea9781157ac3ea851452d44147d2bbb8391;b9,22,40,46"
    difficulty: 61
    origin: {generator: 2, seed: 5234832971018604, index: 6, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "61-67"}}
  - id: more-big-pieces-007
    family: pipes
    code: "8x8:41a568d6a2576331e23e6d3d6c45542b93cend78ea7438b6546a4c643b524791;b22,24,48,53"
    solution: "8x8:42aac2ec52ae9691786d6be83c15547c696bt7d17ad2917c543a86d13ba82938;b22,24,48,53"
    difficulty: 70
    origin: {generator: 2, seed: 5234832971018604, index: 7, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "68-73"}}
  - id: more-big-pieces-008
    family: pipes
    code: "8x8:4d5aa9924d118a584667de7b1556ea7j6b9449eb58c22238556c7eb993d39183;b25,38,49,52"
    solution: "8x8:2eaaac682d444554293bbbbd2ac6eaep6ad116d45438417953ec7ebc3a939129;b25,38,49,52"
    difficulty: 77
    origin: {generator: 2, seed: 5234832971018604, index: 8, attempt: 0, options: {size: "8x8", bigs: 4, max-technique: "look-ahead", difficulty: "74-80"}}
  - id: blocks-001
    family: pipes
    code: "5x5:c569271a33737o52535d1ba41;k16"
    solution: "5x5:6ac687853c7c7o5153ad2ba81;k16"
    difficulty: 2
    origin: {generator: 2, seed: 8174259319196619, index: 1, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "1-5"}}
  - id: blocks-002
    family: pipes
    code: "5x5:9a51261537669bap69b22b931;k6"
    solution: "5x5:6aa843ac6d683d5jc6d12b938;k6"
    difficulty: 6
    origin: {generator: 2, seed: 8174259319196619, index: 2, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "6-10"}}
  - id: blocks-003
    family: pipes
    code: "5x5:6a5aca8bab3c71c832j49a572;k10"
    solution: "5x5:6aaac52ead16d29691m83aab8;k10"
    difficulty: 14
    origin: {generator: 2, seed: 8174259319196619, index: 3, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "11-15"}}
  - id: blocks-004
    family: pipes
    code: "5x5:28ba15cc9455154555be9r762;k10"
    solution: "5x5:42ea856968554545557d3rb91;k10"
    difficulty: 17
    origin: {generator: 2, seed: 8174259319196619, index: 4, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "16-20"}}
  - id: blocks-005
    family: pipes
    code: "5x5:6bbb2a4a3s3486384d78a99cc;k15"
    solution: "5x5:6eee85153s381696aed412939;k15"
    difficulty: 25
    origin: {generator: 2, seed: 8174259319196619, index: 5, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "21-25"}}
  - id: blocks-006
    family: pipes
    code: "5x5:s5244b5d3dec6c4a23db81389;k3"
    solution: "5x5:ma8687aeb87c3c4516bd12929;k3"
    difficulty: 27
    origin: {generator: 2, seed: 8174259319196619, index: 6, attempt: 0, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "26-30"}}
  - id: blocks-007
    family: pipes
    code: "5x5:426b2r7c9475ed352d5a12914;k16"
    solution: "5x5:446e8nb9387aeec52d5512911;k16"
    difficulty: 31
    origin: {generator: 2, seed: 8174259319196619, index: 7, attempt: 1, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "31-35"}}
  - id: blocks-008
    family: pipes
    code: "5x5:982d29eab4ia4c9ad7283ea59;k1"
    solution: "5x5:682e83ead4k543957b843baa9;k1"
    difficulty: 40
    origin: {generator: 2, seed: 8174259319196619, index: 8, attempt: 1, options: {size: "5x5", blocks: 1, max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-blocks-001
    family: pipes
    code: "8x8:2341a631577bq7e43b13e87ec62db8553b9e726aaae273922a2e5497142d3242;k24,38,40,50"
    solution: "8x8:4682ac6857eeqbd43d13e87d692eb8557c6be85155787c3c5178516d12b83811;k24,38,40,50"
    difficulty: 30
    origin: {generator: 2, seed: 6725307914967016, index: 1, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "30-35"}}
  - id: more-blocks-002
    family: pipes
    code: "8x8:8c229168lde299bcb6b6e544ad272e745cd17c5453aa57c17dcca64a24c71ca3;k6,11,17,36"
    solution: "8x8:46846868l7eb96bc7d16854153eb87b856b86ba853aabac47ec6ac15113b83a9;k6,11,17,36"
    difficulty: 39
    origin: {generator: 2, seed: 6725307914967016, index: 2, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "36-41"}}
  - id: more-blocks-003
    family: pipes
    code: "8x8:483c92c4ee41ee94985c454a4837a7b3be417d26a24c59ac5a9da36dcdc6tb51;k2,17,35,46"
    solution: "8x8:446868687b92be943c2c4545452d57b97b853d2c542d43c5556d56b93b93rba8;k2,17,35,46"
    difficulty: 42
    origin: {generator: 2, seed: 6725307914967016, index: 3, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "42-48"}}
  - id: more-blocks-004
    family: pipes
    code: "8x8:6497a5a4a8b6d7d39ep781926ea527aaa9a218559eee74158ed813cb862156d1;k19,22,38,53"
    solution: "8x8:686eaaa852d3eeec3ep411156babaec556a841553beeb8152ed12c6d2912ab91;k19,22,38,53"
    difficulty: 53
    origin: {generator: 2, seed: 6725307914967016, index: 4, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "49-54"}}
  - id: more-blocks-005
    family: pipes
    code: "8x8:192c268886ad7d1acead9a5a3d1aerb3519a7ad6bc1dd685abe5278888122ba2;k2,36,41,53"
    solution: "8x8:2c2c468443ad7d453eab95556d2aerb9516abeec787ec51556d5178111112ba8;k2,36,41,53"
    difficulty: 58
    origin: {generator: 2, seed: 6725307914967016, index: 5, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "55-60"}}
  - id: more-blocks-006
    family: pipes
    code: "8x8:831de5582e3a95789t7728c44dcc5c3948edc3b19abc3b11448c617c3e73da13;k5,22,51,54"
    solution: "8x8:2c2eeaa82bc53ea86ubb812c17c6ac69417bc3b83abc3e844447c1693bb93ab8;k5,22,51,54"
    difficulty: 65
    origin: {generator: 2, seed: 6725307914967016, index: 6, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "61-67"}}
  - id: more-blocks-007
    family: pipes
    code: "8x8:c92e36a2457857a9215379222aabed73ebaea764a6e921415cre447889195d3a;k5,9,35,54"
    solution: "8x8:6c2ec6a8154157ac2d56b9414557eebc7d5517c153d7c11456rd14451383abb9;k5,9,35,54"
    difficulty: 73
    origin: {generator: 2, seed: 6725307914967016, index: 7, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "68-73"}}
  - id: more-blocks-008
    family: pipes
    code: "8x8:43195abcacca246a871bd2a33ecd782487tc621ee979962dec3726a94c86aba8;k8,21,41,46"
    solution: "8x8:2c46aaec6b954295542d78293d6bba8447t6c42d7979392d7c3e86a91383aba8;k8,21,41,46"
    difficulty: 77
    origin: {generator: 2, seed: 6725307914967016, index: 8, attempt: 0, options: {size: "8x8", blocks: 4, max-technique: "look-ahead", difficulty: "74-80"}}
  - id: honeycomb-001
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 57, 18, 17,
        9, 9, 32, 33,
        3, 3, 5, 16,
        48, 36, 9, 32]
      sources: [11]
    solution: [
      1, 57, 9, 40,
      18, 36, 1, 12,
      3, 24, 5, 8,
      3, 9, 9, 8]
    difficulty: 3
    origin: {generator: 2, seed: 3196537912553098, index: 1, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "1-5"}}
  - id: honeycomb-002
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 9, 51, 8,
        17, 20, 36, 4,
        48, 24, 4, 6,
        33, 22, 9, 2]
      sources: [1]
    solution: [
      1, 9, 57, 8,
      17, 10, 36, 16,
      3, 24, 16, 6,
      3, 11, 9, 8]
    difficulty: 6
    origin: {generator: 2, seed: 3196537912553098, index: 2, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "6-10"}}
  - id: honeycomb-003
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        48, 9, 20, 4,
        13, 16, 48, 10,
        17, 34, 18, 42,
        5, 8, 16, 3]
      sources: [2]
    solution: [
      33, 9, 40, 32,
      52, 1, 12, 20,
      34, 5, 9, 42,
      5, 8, 1, 12]
    difficulty: 15
    origin: {generator: 2, seed: 3196537912553098, index: 3, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "11-15"}}
  - id: honeycomb-004
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        24, 18, 9, 33,
        32, 1, 12, 48,
        8, 23, 2, 42,
        16, 34, 36, 24]
      sources: [4]
    solution: [
      33, 9, 9, 24,
      4, 16, 3, 24,
      1, 58, 1, 42,
      2, 5, 9, 12]
    difficulty: 17
    origin: {generator: 2, seed: 3196537912553098, index: 4, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "16-20"}}
  - id: honeycomb-005
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 40, 4, 33,
        2, 36, 25, 17,
        17, 5, 14, 36,
        6, 1, 11, 2]
      sources: [14]
    solution: [
      1, 40, 32, 48,
      16, 36, 22, 20,
      34, 17, 14, 18,
      6, 1, 11, 8]
    difficulty: 23
    origin: {generator: 2, seed: 3196537912553098, index: 5, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "21-25"}}
  - id: honeycomb-006
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 50, 14, 1,
        18, 32, 5, 56,
        33, 30, 34, 4,
        16, 2, 5, 4]
      sources: [7]
    solution: [
      1, 25, 56, 32,
      18, 2, 5, 28,
      3, 57, 40, 2,
      2, 4, 5, 8]
    difficulty: 26
    origin: {generator: 2, seed: 3196537912553098, index: 6, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "26-30"}}
  - id: honeycomb-007
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 6, 33, 32,
        36, 40, 38, 6,
        20, 36, 20, 42,
        3, 16, 2, 3]
      sources: [7]
    solution: [
      1, 24, 33, 8,
      18, 17, 13, 24,
      34, 18, 17, 42,
      6, 2, 1, 12]
    difficulty: 31
    origin: {generator: 2, seed: 3196537912553098, index: 7, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "31-35"}}
  - id: honeycomb-008
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 1, 17, 10,
        11, 9, 12, 32,
        56, 42, 20, 36,
        1, 10, 24, 4]
      sources: [8]
    solution: [
      32, 16, 17, 40,
      22, 18, 48, 4,
      35, 42, 34, 36,
      4, 5, 12, 4]
    difficulty: 37
    origin: {generator: 2, seed: 3196537912553098, index: 8, attempt: 0, options: {size: "4x4", grid: "hex", max-technique: "dead-end", difficulty: "36-40"}}
  - id: more-honeycomb-001
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 3, 12, 4, 34, 11, 16,
        27, 48, 5, 7, 3, 33, 8,
        10, 2, 16, 32, 3, 5, 10,
        1, 16, 58, 28, 21, 9, 28,
        1, 1, 4, 60, 42, 32, 11,
        29, 36, 34, 10, 20, 50, 5,
        33, 16, 8, 5, 8, 32, 32]
      sources: [34]
    solution: [
      32, 48, 48, 32, 17, 25, 8,
      54, 6, 5, 14, 3, 24, 16,
      34, 4, 32, 32, 33, 10, 34,
      4, 1, 29, 28, 21, 9, 28,
      32, 16, 2, 51, 42, 32, 50,
      23, 9, 10, 20, 20, 22, 20,
      3, 8, 1, 10, 2, 2, 2]
    difficulty: 29
    origin: {generator: 2, seed: 6249952211188414, index: 1, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "25-29"}}
  - id: more-honeycomb-002
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 2, 24, 2, 2, 17, 5,
        22, 18, 36, 50, 36, 16, 4,
        10, 8, 32, 23, 41, 1, 17,
        19, 8, 16, 60, 1, 9, 8,
        34, 7, 14, 17, 44, 52, 42,
        10, 8, 36, 54, 49, 12, 10,
        2, 8, 18, 49, 32, 32, 1]
      sources: [38]
    solution: [
      32, 16, 48, 32, 16, 17, 40,
      22, 18, 36, 22, 18, 32, 4,
      34, 2, 1, 46, 19, 8, 20,
      52, 16, 1, 30, 16, 18, 16,
      34, 7, 56, 34, 50, 19, 42,
      20, 2, 36, 54, 7, 24, 20,
      2, 1, 9, 14, 4, 2, 2]
    difficulty: 33
    origin: {generator: 2, seed: 6249952211188414, index: 2, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "30-34"}}
  - id: more-honeycomb-003
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 20, 8, 5, 17, 48, 48,
        8, 56, 17, 23, 2, 2, 34,
        2, 12, 41, 20, 22, 33, 25,
        10, 5, 18, 10, 35, 33, 17,
        2, 16, 40, 40, 16, 30, 17,
        42, 2, 1, 12, 25, 4, 4,
        3, 18, 36, 18, 40, 20, 34]
      sources: [6]
    solution: [
      1, 40, 1, 40, 17, 24, 48,
      1, 28, 17, 46, 2, 2, 20,
      32, 3, 26, 17, 44, 48, 50,
      5, 10, 18, 17, 14, 6, 20,
      32, 1, 10, 34, 1, 57, 10,
      21, 8, 1, 12, 50, 4, 16,
      3, 9, 9, 9, 10, 5, 10]
    difficulty: 38
    origin: {generator: 2, seed: 6249952211188414, index: 3, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "35-39"}}
  - id: more-honeycomb-004
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 8, 24, 32, 40, 13, 4,
        60, 9, 26, 10, 1, 2, 1,
        32, 18, 17, 26, 36, 38, 10,
        5, 29, 33, 5, 8, 20, 1,
        6, 23, 12, 16, 33, 35, 16,
        10, 25, 4, 18, 17, 50, 4,
        32, 6, 10, 40, 2, 36, 14]
      sources: [22]
    solution: [
      32, 16, 33, 8, 17, 41, 8,
      39, 9, 13, 10, 32, 4, 16,
      32, 36, 17, 41, 9, 13, 10,
      20, 23, 24, 5, 8, 17, 8,
      3, 58, 3, 8, 48, 35, 8,
      34, 37, 8, 18, 5, 44, 16,
      1, 12, 5, 10, 1, 9, 14]
    difficulty: 41
    origin: {generator: 2, seed: 6249952211188414, index: 4, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "40-44"}}
  - id: more-honeycomb-005
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 57, 20, 40, 25, 56, 2,
        4, 1, 48, 2, 2, 18, 17,
        16, 33, 1, 10, 8, 32, 45,
        34, 2, 2, 37, 10, 51, 40,
        1, 18, 21, 18, 46, 42, 8,
        20, 50, 34, 10, 48, 34, 2,
        12, 20, 2, 4, 20, 14, 5]
      sources: [27]
    solution: [
      1, 57, 40, 17, 25, 56, 32,
      2, 4, 6, 2, 2, 36, 20,
      1, 24, 1, 40, 32, 32, 54,
      34, 32, 1, 44, 5, 30, 20,
      32, 36, 21, 9, 29, 42, 2,
      20, 22, 17, 10, 48, 20, 16,
      3, 10, 2, 1, 10, 7, 10]
    difficulty: 46
    origin: {generator: 2, seed: 6249952211188414, index: 5, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "45-49"}}
  - id: more-honeycomb-006
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 10, 32, 4, 2, 37, 20,
        32, 37, 54, 4, 13, 28, 12,
        16, 20, 35, 5, 19, 36, 4,
        3, 8, 8, 41, 15, 36, 48,
        16, 4, 40, 13, 34, 32, 25,
        34, 19, 23, 2, 60, 8, 34,
        32, 18, 10, 2, 32, 32, 16]
      sources: [20]
    solution: [
      1, 40, 32, 16, 1, 25, 40,
      1, 44, 54, 1, 26, 49, 12,
      32, 17, 14, 5, 26, 18, 4,
      6, 32, 1, 26, 51, 9, 24,
      32, 32, 5, 26, 34, 4, 50,
      5, 13, 58, 1, 60, 2, 20,
      1, 9, 10, 4, 2, 4, 2]
    difficulty: 51
    origin: {generator: 2, seed: 6249952211188414, index: 6, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "50-54"}}
  - id: more-honeycomb-007
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 8, 4, 5, 1, 12, 16,
        29, 1, 32, 41, 21, 8, 34,
        40, 8, 1, 33, 32, 30, 34,
        27, 8, 37, 37, 21, 16, 20,
        32, 5, 36, 38, 24, 58, 10,
        33, 13, 40, 36, 57, 18, 8,
        1, 24, 1, 16, 1, 41, 8]
      sources: [38]
    solution: [
      32, 16, 1, 40, 1, 24, 32,
      23, 8, 1, 13, 42, 16, 20,
      34, 16, 1, 24, 1, 30, 34,
      54, 1, 11, 25, 42, 16, 20,
      2, 5, 9, 26, 48, 23, 10,
      33, 41, 10, 18, 39, 9, 8,
      1, 12, 4, 2, 1, 13, 8]
    difficulty: 59
    origin: {generator: 2, seed: 6249952211188414, index: 7, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "55-59"}}
  - id: more-honeycomb-008
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 8, 17, 1, 2, 4, 14,
        20, 4, 43, 34, 32, 42, 4,
        10, 4, 8, 58, 51, 48, 12,
        23, 48, 16, 10, 5, 48, 32,
        4, 21, 40, 2, 38, 33, 42,
        18, 32, 28, 13, 5, 14, 20,
        2, 1, 26, 11, 8, 16, 4]
      sources: [37]
    solution: [
      32, 1, 40, 16, 16, 1, 56,
      20, 1, 46, 34, 1, 42, 4,
      34, 32, 1, 29, 60, 33, 12,
      53, 12, 2, 34, 5, 12, 16,
      2, 21, 40, 16, 52, 33, 42,
      18, 32, 7, 26, 5, 28, 20,
      2, 1, 13, 11, 8, 2, 2]
    difficulty: 62
    origin: {generator: 2, seed: 6249952211188414, index: 8, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "60-64"}}
  - id: more-honeycomb-009
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 18, 14, 1, 16, 18, 17,
        6, 32, 50, 32, 16, 28, 24,
        2, 53, 21, 1, 13, 23, 36,
        32, 32, 50, 1, 32, 26, 1,
        6, 18, 9, 46, 29, 10, 16,
        21, 48, 4, 10, 43, 57, 2,
        8, 1, 4, 40, 2, 2, 16]
      sources: [38]
    solution: [
      1, 9, 56, 16, 1, 9, 40,
      48, 2, 22, 32, 32, 49, 12,
      2, 53, 42, 1, 13, 46, 36,
      2, 4, 37, 8, 16, 52, 4,
      33, 9, 9, 29, 43, 10, 4,
      21, 24, 2, 17, 29, 57, 8,
      2, 2, 1, 10, 2, 2, 4]
    difficulty: 69
    origin: {generator: 2, seed: 6249952211188414, index: 9, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "65-69"}}
  - id: more-honeycomb-010
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 4, 16, 1, 3, 1, 16,
        14, 42, 8, 37, 18, 43, 12,
        1, 1, 26, 4, 15, 42, 6,
        18, 44, 36, 4, 20, 54, 32,
        2, 19, 1, 19, 40, 9, 10,
        40, 2, 2, 37, 21, 48, 3,
        48, 18, 18, 20, 2, 48, 8]
      sources: [11]
    solution: [
      32, 16, 16, 1, 24, 32, 32,
      7, 42, 1, 11, 9, 29, 12,
      32, 32, 52, 1, 57, 42, 48,
      36, 22, 36, 2, 20, 54, 4,
      32, 38, 1, 13, 10, 18, 20,
      20, 4, 1, 25, 42, 3, 24,
      3, 9, 9, 10, 1, 12, 2]
    difficulty: 73
    origin: {generator: 2, seed: 6249952211188414, index: 10, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "70-74"}}
  - id: more-honeycomb-011
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        16, 12, 40, 32, 34, 9, 10,
        23, 24, 18, 27, 2, 3, 34,
        4, 10, 2, 23, 20, 41, 4,
        16, 16, 41, 3, 1, 40, 3,
        6, 38, 9, 43, 20, 9, 20,
        19, 4, 6, 28, 13, 33, 8,
        2, 17, 32, 32, 32, 48, 8]
      sources: [43]
    solution: [
      32, 33, 40, 32, 17, 9, 40,
      53, 12, 36, 54, 1, 24, 20,
      2, 20, 1, 46, 5, 26, 2,
      2, 1, 41, 12, 2, 17, 24,
      33, 41, 9, 29, 40, 18, 34,
      52, 4, 3, 56, 38, 48, 4,
      2, 5, 8, 2, 4, 6, 4]
    difficulty: 76
    origin: {generator: 2, seed: 6249952211188414, index: 11, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "75-79"}}
  - id: more-honeycomb-012
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 36, 34, 16, 34, 36, 12,
        5, 14, 41, 38, 2, 48, 3,
        2, 36, 19, 29, 18, 24, 18,
        1, 25, 28, 56, 32, 49, 4,
        2, 21, 9, 32, 32, 16, 36,
        8, 49, 21, 9, 27, 17, 4,
        2, 40, 48, 32, 32, 2, 48]
      sources: [17]
    solution: [
      1, 9, 40, 16, 17, 9, 24,
      17, 56, 38, 19, 8, 3, 24,
      2, 18, 52, 23, 9, 24, 18,
      2, 50, 7, 56, 2, 35, 8,
      1, 42, 36, 2, 4, 16, 36,
      1, 28, 21, 9, 27, 40, 4,
      1, 10, 3, 8, 2, 1, 12]
    difficulty: 81
    origin: {generator: 2, seed: 6249952211188414, index: 12, attempt: 0, options: {size: "7x7", grid: "hex", max-technique: "look-ahead", difficulty: "80-85"}}
  - id: loops-001
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        1, 9, 0, 0, 3, 8,
        1, 12, 5, 5, 3, 2,
        5, 3, 10, 5, 9, 5,
        3, 3, 0, 0, 6, 9,
        9, 10, 10, 10, 5, 3,
        9, 5, 10, 5, 5, 3]
    solution: [
      2, 12, 0, 0, 6, 8,
      4, 3, 10, 10, 9, 4,
      5, 6, 10, 10, 12, 5,
      3, 9, 0, 0, 3, 9,
      6, 10, 10, 10, 10, 12,
      3, 10, 10, 10, 10, 9]
    difficulty: 1
    origin: {generator: 2, seed: 7748756622374306, index: 1, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "1-7"}}
  - id: loops-002
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        0, 0, 12, 9, 0, 0,
        9, 12, 3, 3, 6, 12,
        5, 5, 2, 4, 5, 10,
        10, 10, 1, 1, 5, 5,
        5, 10, 10, 10, 10, 5,
        12, 6, 3, 6, 12, 6]
    solution: [
      0, 0, 6, 12, 0, 0,
      6, 12, 3, 9, 6, 12,
      5, 5, 2, 8, 5, 5,
      5, 5, 4, 4, 5, 5,
      5, 5, 5, 5, 5, 5,
      3, 9, 3, 9, 3, 9]
    difficulty: 14
    origin: {generator: 2, seed: 7748756622374306, index: 2, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "8-15"}}
  - id: loops-003
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        1, 8, 10, 10, 2, 4,
        14, 13, 5, 10, 14, 7,
        1, 12, 10, 5, 12, 4,
        1, 10, 12, 3, 5, 4,
        3, 12, 12, 6, 12, 12,
        6, 9, 0, 0, 9, 12]
    solution: [
      4, 2, 10, 10, 8, 4,
      7, 14, 10, 10, 14, 13,
      1, 3, 10, 10, 9, 1,
      2, 10, 12, 6, 10, 8,
      6, 12, 3, 9, 6, 12,
      3, 9, 0, 0, 3, 9]
    difficulty: 17
    origin: {generator: 2, seed: 7748756622374306, index: 3, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "16-22"}}
  - id: loops-004
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        6, 5, 10, 5, 10, 6,
        3, 7, 5, 5, 14, 9,
        1, 6, 12, 9, 12, 1,
        11, 9, 5, 5, 12, 13,
        7, 7, 4, 8, 11, 14,
        6, 13, 4, 4, 7, 3]
    solution: [
      6, 10, 10, 10, 10, 12,
      3, 14, 10, 10, 14, 9,
      4, 3, 12, 6, 9, 4,
      7, 12, 5, 5, 6, 13,
      7, 13, 1, 1, 7, 13,
      3, 11, 8, 2, 11, 9]
    difficulty: 30
    origin: {generator: 2, seed: 7748756622374306, index: 4, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "23-30"}}
  - id: loops-005
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        9, 10, 3, 6, 5, 3,
        6, 7, 14, 13, 14, 6,
        2, 10, 12, 12, 5, 8,
        8, 10, 3, 12, 10, 2,
        0, 5, 9, 9, 5, 0,
        1, 13, 5, 10, 7, 8]
    solution: [
      6, 10, 12, 6, 10, 12,
      3, 14, 13, 7, 14, 9,
      4, 5, 3, 9, 5, 4,
      1, 5, 6, 12, 5, 1,
      0, 5, 3, 9, 5, 0,
      2, 11, 10, 10, 11, 8]
    difficulty: 34
    origin: {generator: 2, seed: 7748756622374306, index: 5, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "31-37"}}
  - id: loops-006
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        9, 12, 0, 0, 9, 12,
        6, 15, 7, 14, 15, 3,
        6, 12, 2, 2, 3, 12,
        4, 3, 5, 10, 12, 8,
        0, 4, 2, 4, 4, 0,
        0, 8, 10, 5, 1, 0]
    solution: [
      6, 12, 0, 0, 6, 12,
      3, 15, 14, 14, 15, 9,
      6, 9, 1, 1, 3, 12,
      1, 6, 10, 10, 12, 1,
      0, 1, 2, 8, 1, 0,
      0, 2, 10, 10, 8, 0]
    difficulty: 44
    origin: {generator: 2, seed: 7748756622374306, index: 6, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "38-45"}}
  - id: loops-007
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        12, 13, 3, 9, 14, 9,
        14, 15, 11, 13, 15, 13,
        10, 10, 6, 3, 5, 10,
        5, 10, 6, 9, 5, 5,
        11, 9, 11, 11, 12, 11,
        12, 8, 4, 4, 1, 6]
    solution: [
      6, 14, 12, 6, 14, 12,
      7, 15, 13, 7, 15, 13,
      5, 5, 3, 9, 5, 5,
      5, 5, 6, 12, 5, 5,
      7, 9, 7, 13, 3, 13,
      3, 8, 1, 1, 2, 9]
    difficulty: 50
    origin: {generator: 2, seed: 7748756622374306, index: 7, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "46-52"}}
  - id: loops-008
    family: pipes
    layout:
      width: 6
      height: 6
      kind: loops
      wrap: false
      cells: [
        9, 6, 0, 0, 6, 6,
        5, 3, 6, 9, 12, 10,
        5, 6, 15, 15, 9, 5,
        1, 4, 5, 5, 2, 8,
        9, 11, 13, 11, 13, 9,
        12, 3, 9, 12, 9, 9]
    solution: [
      6, 12, 0, 0, 6, 12,
      5, 3, 12, 6, 9, 5,
      5, 6, 15, 15, 12, 5,
      1, 1, 5, 5, 1, 1,
      6, 14, 13, 7, 14, 12,
      3, 9, 3, 9, 3, 9]
    difficulty: 54
    origin: {generator: 2, seed: 7748756622374306, index: 8, attempt: 0, options: {size: "6x6", kind: "loops", symmetry: "mirror", max-technique: "fit", difficulty: "53-60"}}
  - id: more-loops-001
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        12, 10, 11, 9, 4, 8, 6, 8, 0,
        3, 10, 12, 1, 3, 10, 14, 10, 8,
        4, 4, 4, 10, 15, 13, 5, 5, 6,
        6, 6, 4, 4, 12, 9, 3, 10, 3,
        12, 6, 10, 1, 0, 4, 5, 9, 9,
        9, 5, 12, 3, 9, 2, 1, 3, 12,
        9, 5, 5, 7, 15, 10, 8, 2, 1,
        8, 10, 11, 5, 6, 2, 12, 10, 9,
        0, 4, 9, 2, 2, 9, 7, 10, 9]
    solution: [
      6, 10, 14, 12, 2, 8, 6, 8, 0,
      3, 10, 9, 1, 6, 10, 11, 10, 8,
      2, 8, 2, 10, 15, 14, 10, 10, 12,
      6, 12, 4, 4, 3, 9, 6, 10, 9,
      3, 9, 5, 1, 0, 4, 5, 6, 12,
      6, 10, 9, 6, 12, 1, 1, 3, 9,
      3, 10, 10, 11, 15, 10, 8, 2, 8,
      2, 10, 14, 10, 9, 4, 6, 10, 12,
      0, 2, 9, 2, 8, 3, 11, 10, 9]
    difficulty: 43
    origin: {generator: 2, seed: 759883334006309, index: 1, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "40-45"}}
  - id: more-loops-002
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        0, 4, 9, 6, 4, 9, 6, 4, 2,
        0, 8, 12, 5, 2, 7, 10, 10, 10,
        2, 1, 2, 11, 8, 4, 6, 9, 8,
        5, 6, 9, 8, 4, 2, 12, 9, 1,
        1, 3, 3, 8, 15, 8, 9, 3, 2,
        8, 3, 3, 8, 4, 8, 6, 12, 5,
        4, 6, 12, 1, 2, 7, 4, 2, 2,
        5, 5, 10, 14, 2, 10, 12, 1, 0,
        2, 4, 6, 9, 1, 9, 9, 2, 0]
    solution: [
      0, 2, 12, 6, 8, 6, 12, 4, 4,
      0, 2, 9, 5, 2, 13, 5, 5, 5,
      4, 4, 4, 7, 8, 1, 3, 9, 1,
      5, 3, 9, 1, 4, 2, 12, 6, 8,
      1, 6, 12, 2, 15, 8, 3, 9, 4,
      2, 9, 3, 8, 1, 4, 6, 12, 5,
      4, 6, 12, 4, 2, 13, 1, 1, 1,
      5, 5, 5, 7, 8, 5, 6, 8, 0,
      1, 1, 3, 9, 2, 9, 3, 8, 0]
    difficulty: 47
    origin: {generator: 2, seed: 759883334006309, index: 2, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "46-51"}}
  - id: more-loops-003
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        4, 4, 1, 6, 8, 3, 5, 6, 1,
        1, 1, 1, 3, 3, 13, 6, 8, 2,
        14, 12, 1, 10, 14, 11, 11, 9, 0,
        10, 1, 1, 9, 1, 15, 7, 3, 12,
        10, 12, 7, 11, 0, 14, 11, 6, 10,
        9, 12, 11, 15, 4, 12, 4, 4, 5,
        0, 6, 14, 13, 13, 5, 2, 6, 11,
        8, 1, 6, 14, 9, 12, 4, 8, 1,
        8, 12, 5, 3, 4, 9, 8, 4, 1]
    solution: [
      2, 8, 4, 6, 8, 6, 10, 12, 4,
      4, 4, 1, 3, 12, 7, 12, 1, 1,
      7, 9, 2, 10, 11, 13, 7, 12, 0,
      5, 4, 2, 12, 2, 15, 13, 3, 12,
      5, 3, 14, 13, 0, 7, 11, 12, 5,
      3, 12, 7, 15, 8, 3, 8, 1, 5,
      0, 3, 13, 7, 14, 10, 8, 6, 13,
      4, 4, 3, 13, 3, 12, 4, 1, 1,
      1, 3, 10, 9, 2, 9, 1, 2, 8]
    difficulty: 55
    origin: {generator: 2, seed: 759883334006309, index: 3, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "52-58"}}
  - id: more-loops-004
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        1, 9, 10, 9, 6, 3, 6, 3, 1,
        1, 14, 12, 6, 3, 6, 13, 7, 6,
        1, 12, 12, 7, 14, 9, 2, 1, 9,
        3, 6, 2, 12, 12, 15, 15, 9, 1,
        12, 15, 6, 6, 10, 6, 6, 15, 9,
        8, 3, 15, 15, 9, 9, 1, 6, 3,
        6, 1, 2, 9, 11, 14, 3, 9, 4,
        3, 13, 7, 6, 12, 12, 3, 7, 1,
        8, 12, 9, 3, 3, 9, 5, 12, 4]
    solution: [
      4, 6, 10, 12, 6, 12, 6, 12, 4,
      1, 7, 12, 3, 9, 3, 11, 11, 9,
      2, 9, 3, 14, 14, 12, 4, 2, 12,
      6, 12, 2, 9, 3, 15, 15, 12, 1,
      3, 15, 12, 6, 10, 9, 3, 15, 12,
      4, 3, 15, 15, 12, 6, 8, 3, 9,
      3, 8, 1, 3, 11, 11, 12, 6, 8,
      6, 14, 14, 12, 6, 12, 3, 13, 4,
      1, 3, 9, 3, 9, 3, 10, 9, 1]
    difficulty: 64
    origin: {generator: 2, seed: 759883334006309, index: 4, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "59-64"}}
  - id: more-loops-005
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        1, 6, 3, 6, 3, 2, 9, 5, 9,
        1, 10, 11, 13, 8, 10, 5, 2, 7,
        2, 1, 10, 8, 8, 6, 7, 11, 12,
        8, 4, 7, 4, 6, 11, 15, 9, 8,
        4, 3, 15, 7, 15, 14, 15, 3, 4,
        1, 3, 15, 13, 3, 2, 7, 8, 4,
        3, 14, 13, 3, 2, 4, 5, 4, 1,
        11, 8, 10, 10, 8, 14, 11, 10, 1,
        12, 10, 3, 2, 9, 3, 3, 12, 1]
    solution: [
      4, 6, 12, 6, 12, 4, 6, 10, 12,
      1, 5, 7, 13, 1, 5, 5, 2, 13,
      4, 1, 5, 1, 2, 9, 7, 14, 9,
      1, 4, 7, 8, 6, 14, 15, 9, 4,
      4, 3, 15, 14, 15, 11, 15, 12, 1,
      1, 6, 15, 11, 9, 2, 13, 1, 4,
      6, 11, 13, 6, 8, 4, 5, 4, 1,
      7, 8, 5, 5, 4, 7, 13, 5, 4,
      3, 10, 9, 1, 3, 9, 3, 9, 1]
    difficulty: 66
    origin: {generator: 2, seed: 759883334006309, index: 5, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "65-70"}}
  - id: more-loops-006
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        1, 1, 9, 11, 3, 4, 11, 12, 4,
        11, 14, 8, 4, 5, 8, 14, 14, 10,
        10, 2, 6, 4, 10, 5, 5, 8, 4,
        8, 8, 9, 5, 12, 10, 8, 9, 3,
        12, 7, 2, 7, 5, 13, 1, 14, 6,
        6, 3, 4, 10, 12, 10, 6, 2, 4,
        4, 2, 5, 10, 5, 2, 9, 1, 10,
        5, 11, 11, 2, 10, 1, 2, 7, 11,
        1, 9, 14, 4, 9, 13, 9, 8, 2]
    solution: [
      4, 4, 6, 14, 12, 2, 14, 12, 4,
      7, 13, 1, 1, 5, 4, 7, 13, 5,
      5, 1, 6, 8, 5, 5, 5, 1, 1,
      1, 4, 3, 10, 9, 5, 1, 6, 12,
      6, 13, 2, 14, 10, 11, 8, 7, 9,
      3, 9, 4, 5, 6, 10, 12, 1, 4,
      4, 4, 5, 5, 5, 2, 9, 4, 5,
      5, 7, 13, 1, 5, 4, 4, 7, 13,
      1, 3, 11, 8, 3, 11, 9, 1, 1]
    difficulty: 71
    origin: {generator: 2, seed: 759883334006309, index: 6, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "71-77"}}
  - id: more-loops-007
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        6, 3, 8, 3, 0, 12, 11, 12, 2,
        1, 9, 1, 10, 4, 1, 11, 7, 6,
        4, 2, 3, 8, 14, 13, 9, 8, 1,
        1, 8, 7, 5, 15, 14, 12, 4, 2,
        9, 9, 12, 2, 5, 1, 6, 12, 3,
        2, 8, 3, 13, 15, 10, 11, 1, 1,
        2, 4, 12, 11, 14, 4, 9, 8, 1,
        9, 14, 11, 8, 1, 10, 2, 6, 4,
        1, 3, 7, 9, 0, 6, 2, 9, 12]
    solution: [
      6, 12, 2, 12, 0, 6, 14, 12, 4,
      1, 3, 8, 5, 4, 1, 7, 11, 9,
      4, 2, 12, 1, 7, 14, 9, 2, 8,
      1, 2, 11, 10, 15, 11, 12, 4, 4,
      6, 12, 6, 8, 5, 2, 9, 3, 9,
      1, 1, 3, 14, 15, 10, 14, 8, 4,
      2, 8, 6, 11, 13, 4, 3, 8, 1,
      6, 14, 13, 4, 1, 5, 2, 12, 4,
      1, 3, 11, 9, 0, 3, 8, 3, 9]
    difficulty: 82
    origin: {generator: 2, seed: 759883334006309, index: 7, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "78-83"}}
  - id: more-loops-008
    family: pipes
    layout:
      width: 9
      height: 9
      kind: loops
      wrap: false
      cells: [
        2, 13, 4, 1, 4, 4, 5, 5, 6,
        8, 13, 4, 8, 5, 4, 1, 11, 12,
        9, 5, 4, 1, 1, 1, 4, 7, 3,
        8, 9, 14, 12, 14, 13, 8, 12, 1,
        4, 13, 9, 3, 5, 6, 9, 7, 1,
        1, 12, 8, 7, 11, 6, 14, 6, 4,
        12, 7, 1, 4, 1, 4, 4, 10, 3,
        9, 7, 4, 8, 5, 8, 1, 14, 8,
        3, 10, 10, 1, 4, 1, 1, 13, 1]
    solution: [
      2, 14, 8, 2, 8, 2, 10, 10, 12,
      2, 11, 8, 2, 10, 8, 2, 14, 9,
      6, 10, 8, 4, 4, 4, 2, 11, 12,
      1, 6, 14, 9, 7, 13, 2, 12, 1,
      2, 13, 3, 12, 5, 3, 12, 7, 8,
      4, 3, 8, 7, 13, 6, 11, 9, 4,
      3, 14, 8, 1, 1, 1, 2, 10, 9,
      6, 11, 8, 2, 10, 8, 2, 14, 8,
      3, 10, 10, 8, 2, 8, 2, 11, 8]
    difficulty: 84
    origin: {generator: 2, seed: 759883334006309, index: 8, attempt: 0, options: {size: "9x9", kind: "loops", symmetry: "rotate", max-technique: "look-ahead", difficulty: "84-90"}}
  - id: walled-wrap-001
    family: pipes
    code: "9x9w:36u751b5dab762272cc53d16ca5be6cade6ca8544c65a89eeee22218681991961a9e824b877cb2897;w26,49,57,72,76,95,130,136"
    solution: "9x9w:6cnba87ad57d682d29953d2c3aaebc3abec654544695513bbd781142c413c2c9453e81472bd6b843d;w26,49,57,72,76,95,130,136"
    difficulty: 32
    origin: {generator: 2, seed: 4234606547529674, index: 1, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "30-36"}}
  - id: walled-wrap-002
    family: pipes
    code: "9x9w:ddeda2a48abb315ed55d4c1881848a65d7c4b8bbc41857b7b73a9d5r421ec4aad656622acb665112a;w1,3,48,63,133,134,139,141"
    solution: "9x9w:bbeba8542aebc2abbaad43844424156abb94787d68445bed7bc53bat114792aad6a9382ac796a842a;w1,3,48,63,133,134,139,141"
    difficulty: 37
    origin: {generator: 2, seed: 4234606547529674, index: 2, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "37-44"}}
  - id: walled-wrap-003
    family: pipes
    code: "9x9w:e19adb6246a568r16712ab7b34b149add7c66511d55756998d83b4a2e916138542d5b8d2ec11bba72;w9,16,23,27,72,113,135,136"
    solution: "9x9w:783abec443aac2t13d82abed687446ad7d699512d557ac3c2d13d252bc16838542bad2e87942ebab8;w9,16,23,27,72,113,135,136"
    difficulty: 51
    origin: {generator: 2, seed: 4234606547529674, index: 3, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "45-51"}}
  - id: walled-wrap-004
    family: pipes
    code: "9x9w:958a144131a5dd871b9d93e7bbcd31485cba79762ae84bnd955929eb366c5222189ee4499c85852dd;w10,71,74,87,93,105,130,138"
    solution: "9x9w:9545414164557d2d2d3d397ebe9e944156babc7945782erbc553867ec393a811116ee82cc685152eb;w10,71,74,87,93,105,130,138"
    difficulty: 58
    origin: {generator: 2, seed: 4234606547529674, index: 4, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "52-59"}}
  - id: walled-wrap-005
    family: pipes
    code: "9x9w:929d92cb89375bde692e718cd2d369a28as9c2e826bb5c2a45b739637472bc7ab9235d4c482c312ca;w14,19,32,89,97,112,140,150"
    solution: "9x9w:c46b943d293baebe962ee816d2d693a815m992e82c7ba6852abd6c96d2e8797ad383ab83812c6846a;w14,19,32,89,97,112,140,150"
    difficulty: 63
    origin: {generator: 2, seed: 4234606547529674, index: 5, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "60-67"}}
  - id: walled-wrap-006
    family: pipes
    code: "9x9w:325daadde984a1242c97dc3817a81a2aa1eac256e9c4271c6bjbbbb84eda83b4431dd2b2a473abde8;w24,27,30,32,57,109,144,152"
    solution: "9x9w:92ad557eec4451111397d3c42ea8154552ba6853d3c44783c7s7bdb82bd516b42c2d787852bc57eb8;w24,27,30,32,57,109,144,152"
    difficulty: 73
    origin: {generator: 2, seed: 4234606547529674, index: 6, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "68-74"}}
  - id: walled-wrap-007
    family: pipes
    code: "9x9w:1714ce982c521b4e99dda85139ei5bb82ad673a41a67cbbe2c63343d6cc1cad87eea6539a39b4a824;w14,25,28,75,97,109,118,157"
    solution: "9x9w:2e816d684c542d17c3bd545293ek57d12ae979512ac7c7eb86c39197c6916ae2d7bac569a93e85112;w14,25,28,75,97,109,118,157"
    difficulty: 77
    origin: {generator: 2, seed: 4234606547529674, index: 7, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "75-82"}}
  - id: walled-wrap-008
    family: pipes
    code: "9x9w:b2121bu9e66aced3a1926de4586614eb91833eade41de4a87e86e72566513791b246d534282759bac;w4,13,30,44,83,118,127,143"
    solution: "9x9w:b8442erc76c53ebc51913ed4516c42d7914397ad7847e852d783d78569546d32d143d538412ba97ac;w4,13,30,44,83,118,127,143"
    difficulty: 83
    origin: {generator: 2, seed: 4234606547529674, index: 8, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, max-technique: "look-ahead", difficulty: "83-90"}}
  - id: waterworks-001
    family: pipes
    code: "10x10d:a5c9cd7k5c57icccacc69b5bCe99c9c69aa5c59a65da7cC6560BaE6I6cc0I0777da53Cc56a53b6cp59335acBCB6ce95bc759;l7,46,55;w12,24,25,90,104,110"
    solution: "10x10d:a56ccd7k5c57h3c6a9c69b5bB7c9c9c6caa53aca657ae9Cc560B5E3I6390E07d7da53E3a9553b66p5933aacEBE6ce95b3ba9;l7,46,55;w12,24,25,90,104,110"
    difficulty: 41
    origin: {generator: 2, seed: 5048239119158647, index: 1, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "40-45"}}
  - id: waterworks-002
    family: pipes
    code: "10x10d:b09eE6aac6d057q6cIeccd0Ce5c65a6c6i5353559b5030a5950a5cEe60Bc95c5559dE359039ja5aeacE73996969CE635a93E;l5,6,19;w6,106,109,112,130,194"
    solution: "10x10d:b09eE6aac6d057l3cCbccd0Cba96556c6o5353559b5030a5950a5cCec0C96a95553eI359036pa5ae5cCe9993c63IC935a93I;l5,6,19;w6,106,109,112,130,194"
    difficulty: 49
    origin: {generator: 2, seed: 5048239119158647, index: 2, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "46-51"}}
  - id: waterworks-003
    family: pipes
    code: "10x10d:Ccaab5536666a39c93aea69d3a960Ec33BcaI9d93a90a67c3cacBIkc63ab5c66a59j0K55c6c35a6aa6c335695Ic55seEC955;l15,32,52;w1,45,53,56,107,176"
    solution: "10x10d:Ccaab5536663ac6c93aea69795960Ec33Bc5E6e96ac0a3b93c5cBCoc66ad5c66a56p0F55c66c5a6556c6953c5B3aapeBC955;l15,32,52;w1,45,53,56,107,176"
    difficulty: 55
    origin: {generator: 2, seed: 5048239119158647, index: 3, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "52-58"}}
  - id: waterworks-004
    family: pipes
    code: "10x10d:Cda5C655a57966336i37e99a65a3a6c3ac3aac53c55cd9633e9a3eBB933Ba9a56h55aB63I5r9c637cIea355da5E53a569acB;l0,41,54;w34,35,91,109,110,116"
    solution: "10x10d:CeaaI655a573c66c6o37e93a9553a6c6ac3556acc553e9396d953eBE969Ba3aach55aE63Cat9696dcCea955d55Ca9a563a9B;l0,41,54;w34,35,91,109,110,116"
    difficulty: 63
    origin: {generator: 2, seed: 5048239119158647, index: 4, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "59-64"}}
  - id: waterworks-005
    family: pipes
    code: "10x10d:B6Ca6a6a357a993ac9c6c6669eac9a33d57i95Cb5B5baCea5ccc5e7a55id5550Bcc59caEa5795Eqa5aa6I6e6E56acd95365c;l2,38,41;w1,51,57,68,83,155"
    solution: "10x10d:CcCaca6ac5756c3a993cc393ceac9536eadic5Cd5B5b5Cbaa96c5e7aaaod5550Bcc56c5B5576aIl55a56E3ecB53a9d3a93a9;l2,38,41;w1,51,57,68,83,155"
    difficulty: 70
    origin: {generator: 2, seed: 5048239119158647, index: 5, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "65-70"}}
  - id: waterworks-006
    family: pipes
    code: "10x10d:955I9536E3a9506cd9j6ac3aac0kdCa9396377E7a03a59e335a3i0c6acb3Kcce9a0I05decII39d5aaEbccc6aa66555aB3c66;l3,8,27;w14,77,105,120,135,147"
    solution: "10x10d:6aaI9536E359506cd9jc5c3aac0kdB59396377I7506aace3c553h069a6bcFc6e9a0B057e9BE6cd555Bbc393aa93aaaaI3c66;l3,8,27;w14,77,105,120,135,147"
    difficulty: 74
    origin: {generator: 2, seed: 5048239119158647, index: 6, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "71-77"}}
  - id: waterworks-007
    family: pipes
    code: "10x10d:3aa3cC79a35b6d7cc9ca5a5I3chccEa5a35IIc35acd39ca36c5B99ba93a3ba69e9aeec5ecoa0G7q65d6c7cccIaI5daaa6I53;l5,29,51;w11,44,50,68,127,151"
    solution: "10x10d:6aaccCeca35b6d7693ca5a5B69k69E55535EB3c556d693ac395B39ba69a37ac9e95eec5e3oa0Deqc5d6c7cc3I5B5daaa6Ca9;l5,29,51;w11,44,50,68,127,151"
    difficulty: 78
    origin: {generator: 2, seed: 5048239119158647, index: 7, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "78-83"}}
  - id: waterworks-008
    family: pipes
    code: "10x10d:553dd6ab593d39a3a9cE9aad55aE566I39ckCeb996c5aI3cIEa35a3c663d5c6aa596b5ce9acci9aaC39a555a9a67kEe9d7aI;l31,67,76;w36,55,62,63,68,150"
    solution: "10x10d:553dd6aeac3d36a9a3cB6aabaaaI563I39ckCed96cc5aB69BE53aac6966d5c6a5596d53eca39i955C93aaaaa9567iIe9d7aB;l31,67,76;w36,55,62,63,68,150"
    difficulty: 90
    origin: {generator: 2, seed: 5048239119158647, index: 8, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, max-technique: "look-ahead", difficulty: "84-90"}}
  - id: detours-001
    family: pipes
    code: "10x10iw:bc796a55dcb65e96635c336a6dC66556a95b665535c90o65a6a75a6a93555ad9a9aa53aaa5bad9ca33a5566536a65cc56acc;w33,52,61,88,90,127"
    solution: "10x10iw:bc796555dcb65e6963ac336a9dE6c556595b3955c53c0k655357556593555ad3a9aa535aa5bad69a96aaac6536a95cc565c3;w33,52,61,88,90,127"
    difficulty: 45
    origin: {generator: 2, seed: 3886259718261249, index: 1, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "40-45"}}
  - id: detours-002
    family: pipes
    code: "10x10iw:9599aa3a53c6e97a33c7a696a3335a30eaaad6935ob56636a5603c57c3ae3aa356cc7I3d5a693599cc9c835cba63336900c5;w18,75,93,130,139,184"
    solution: "10x10iw:6a99aa6aa93ce97a3cc7a996ac33aa30e5a5d693aob56936aa60695769aeca53563c7C9d5a3c3596c69c83a9b563c36900c5;w18,75,93,130,139,184"
    difficulty: 47
    origin: {generator: 2, seed: 3886259718261249, index: 2, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "46-51"}}
  - id: detours-003
    family: pipes
    code: "10x10iw:4e75a569b3ca3466593636caa9c99aa3d333d355ce9926a9c7a59a5B9333c7663ae5199bace9a55abc5666b390ka33579e56;w40,88,108,110,111,164"
    solution: "10x10iw:4e75556cb36ac43c53c6969aa3993aa9d333d6aace6c26a9c7aa955B9336c7693ae5139b5ce6aaaabc5669b390ia93579e56;w40,88,108,110,111,164"
    difficulty: 58
    origin: {generator: 2, seed: 3886259718261249, index: 3, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "52-58"}}
  - id: detours-004
    family: pipes
    code: "10x10iw:c5c6a9955aaacc076a635eac626c732996aaca52ca3c7ac3e3a330B7a553c96d6cc6cc33a9a36ab87c907c433h566356c565;w38,85,110,148,176,178"
    solution: "10x10iw:c539a39555aacc076a395eac626c7326c6aaca52c5397a3ce3a930E7a556c6cd3c69c33959a39ab876907c433k53c6ac6ac5;w38,85,110,148,176,178"
    difficulty: 62
    origin: {generator: 2, seed: 3886259718261249, index: 4, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "59-64"}}
  - id: detours-005
    family: pipes
    code: "10x10iw:49a639c0bC3c7c957d9e733cccc9a6e6c359a8c56c03562c5a935ca6c3a9663a9a9a6a0b5ea9cd9ceb55e9939969c35a6i1a;w11,70,118,173,175,184"
    solution: "10x10iw:43ac3390bB3c73c57d9e73369cc9a6e6c3aca8c5cc06a926aa3c53acc3ac63ca959a650b5ea3cd69eb55e6933c6693556o15;w11,70,118,173,175,184"
    difficulty: 69
    origin: {generator: 2, seed: 3886259718261249, index: 5, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "65-70"}}
  - id: detours-006
    family: pipes
    code: "10x10iw:4395aac3a903cae6c3a6eb39196933b56eh9ca69Ib95b55b0666cc5395a6b76a3c6eb79b3cae695a3c63c95c9acc95b5ea99;w14,33,54,62,71,162"
    solution: "10x10iw:4695a56ca903c5e393aceb3916c969b56ei93a99Ib95b55b0666c6ac6aa9b765339eb7cb69ae66aa3c3cc6a99ac3c5b5ea99;w14,33,54,62,71,162"
    difficulty: 72
    origin: {generator: 2, seed: 3886259718261249, index: 6, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "71-77"}}
  - id: detours-007
    family: pipes
    code: "10x10iw:9939c32396aa95a532369595566E0c556d999ae67a5ca5c77c9b9ceec9ai5ccc37c9ad56674e3a379aaa97a36d96a43a3acb;w5,32,42,53,75,116"
    solution: "10x10iw:c939c323c65a6aaac239953aac3I06aacd93cae37a56aa977ccb39eec9ai5ccc37c9ad56674e6ac73aaac7569d96a43a95cb;w5,32,42,53,75,116"
    difficulty: 82
    origin: {generator: 2, seed: 3886259718261249, index: 7, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "78-83"}}
  - id: detours-008
    family: pipes
    code: "10x10iw:3a966a3c54a5a1c35c6693aa6a37067a9e668h6I5b67c73349a95c69c3d69959a5d565aea5a955e5a3e3a31a3cdcc73a1cc9;w5,49,74,79,110,177"
    solution: "10x10iw:6a96656c5455a169539693aa3a97067a9e668k6B5b67c76949ac5c693cd693aca5d565aea5a955e5ace3ac1533d3c73513c9;w5,49,74,79,110,177"
    difficulty: 87
    origin: {generator: 2, seed: 3886259718261249, index: 8, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, max-technique: "look-ahead", difficulty: "84-90"}}
  - id: machinery-001
    family: pipes
    code: "10x10:845ec49692a2d93b67aed4418e7e45ad298554c72db683bb681147e7q2986dbe15c55c8enb7a3eda411aa581156aa9822759;b7,30,77;k3,34,81"
    solution: "10x10:42aec46ec452e93b953d78142eed457843a9513d7abc447ec11447bdl1386d7d453aac17t7d56e8541155517853aa9112ba9;b7,30,77;k3,34,81"
    difficulty: 44
    origin: {generator: 2, seed: 4240785237621411, index: 1, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "40-45"}}
  - id: machinery-002
    family: pipes
    code: "10x10:26ecc843817d1c57e76a56927dd139543282e5a8ce94d8355889t254e5a1eeea77d1a84a15a121a847599dac553b12lbebd3;b1,14,80;k28,68,87"
    solution: "10x10:46ec6846847d13bebbc553c2abe839543842baa83d68786aa843t4547aa87ed57bb844151554445547a93d57953b82qbbba9;b1,14,80;k28,68,87"
    difficulty: 51
    origin: {generator: 2, seed: 4240785237621411, index: 2, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "46-51"}}
  - id: machinery-003
    family: pipes
    code: "10x10:c1528c8992b8e5c517b9d5bc46d3e119be74rb884224bbc6593aea5eaa614b92195d5lea3be2d3ba3a4e985a992343898394;b17,67,70;k0,75,83"
    solution: "10x10:2ea82c2c6843eac52d7c7abc13eb9116ebe8ne844112be93a93aeaabaac42e9446aadl6d6bd52e955516d785691381392938;b17,67,70;k0,75,83"
    difficulty: 53
    origin: {generator: 2, seed: 4240785237621411, index: 3, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "52-58"}}
  - id: machinery-004
    family: pipes
    code: "10x10:3a5ea54276a2f5623ad2e29cd5c43cide6472ec5682e3d5db8ba6e6931691e4272684921483r9428d8e55d9173c5645e75d2;b11,34,40;k3,28,66"
    solution: "10x10:6aaeaa82ec5685686ad17f83ba943ch7ec682bc54517beaed13d6bc3c13c2d12d43c2941429n8144787aad68793a92abbab8;b11,34,40;k3,28,66"
    difficulty: 63
    origin: {generator: 2, seed: 4240785237621411, index: 4, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "59-64"}}
  - id: machinery-005
    family: pipes
    code: "10x10:47865c24c18bed23ecb12d517bdad91bd4bc44323c523986943a32586b1ac3eaced12u9n786d3bd7a6c3e47c9a6918381146;b62,65,86;k12,24,81"
    solution: "10x10:2e86ac44682d4543b9782d7bd6eabc47d2bd12c13952c386946a94546b853c2d3bd42t6rabc6bbed56c6d12e953911382929;b62,65,86;k12,24,81"
    difficulty: 70
    origin: {generator: 2, seed: 4240785237621411, index: 5, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "65-70"}}
  - id: machinery-006
    family: pipes
    code: "10x10:c4197ad534bd2ud442b3277936384679768e9n3d78852e696c458375399688939d649d95546bc44a89149815bc9eaadaaae1;b0,28,30;k42,55,63"
    solution: "10x10:2e86eaeac46d2t7812b917e93c68682d7c2d3ubc6d112d6969156ae97c3c413c3c516d3aa92d38154682c12ae93baabaaab8;b0,28,30;k42,55,63"
    difficulty: 73
    origin: {generator: 2, seed: 4240785237621411, index: 6, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "71-77"}}
  - id: machinery-007
    family: pipes
    code: "10x10:2ebda117d241878113b154172a82727b7597be3432tdb39de982d939a47cdd315e21524db8p7e9c18aa4587cb2846bd145b4;b20,48,76;k0,15,81"
    solution: "10x10:2eeea82ee8411782a97854478444787bd56bd79438nd7c3be942d393a87c7e92ae845117e8mbed3829145293e82aabb82ab8;b20,48,76;k0,15,81"
    difficulty: 81
    origin: {generator: 2, seed: 4240785237621411, index: 7, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "78-83"}}
  - id: machinery-008
    family: pipes
    code: "10x10:6ea5db568957k4d34a2a5cd3692f95e2a11a29ec2ceb3b829399384917b2cc1419bd3c4e69cb6953cdddr9bb56184118c624;b26,38,66;k0,42,62"
    solution: "10x10:6eaaeeac2c57o2d3854553ec3c2f95785145296916d43b847c69792c2bd13c1443ec3c2d693ed3a96d7eu97eac1111129381;b26,38,66;k0,42,62"
    difficulty: 86
    origin: {generator: 2, seed: 4240785237621411, index: 8, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, max-technique: "look-ahead", difficulty: "84-90"}}
  - id: honeycomb-drains-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        26, 13, 21, 9, 40, 12, 0, 1,
        1, 0, 52, 10, 34, 1, 34, 34,
        26, 5, 22, 10, 42, 10, 17, 5,
        18, 21, 20, 17, 37, 12, 18, 40,
        20, 0, 10, 5, 17, 18, 42, 20,
        5, 44, 36, 10, 2, 36, 17, 38,
        19, 22, 34, 21, 34, 10, 10, 10,
        40, 0, 19, 40, 24, 10, 17, 37]
      sources: [17]
      drains: [7, 8, 12, 13, 15, 44]
    solution: [
      26, 13, 21, 9, 40, 48, 0, 32,
      32, 0, 52, 17, 10, 4, 34, 20,
      26, 20, 22, 34, 42, 10, 17, 34,
      18, 21, 20, 20, 37, 48, 18, 20,
      34, 0, 17, 10, 17, 18, 21, 10,
      5, 11, 9, 40, 2, 18, 17, 38,
      19, 22, 34, 21, 5, 10, 10, 10,
      40, 0, 19, 40, 24, 10, 17, 37]
    difficulty: 41
    origin: {generator: 2, seed: 2037050636557785, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "40-45"}}
  - id: honeycomb-drains-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        18, 11, 11, 0, 10, 34, 17, 34,
        18, 24, 6, 0, 0, 6, 36, 5,
        38, 18, 6, 36, 0, 32, 17, 9,
        5, 42, 36, 9, 18, 40, 25, 3,
        5, 20, 6, 5, 40, 20, 36, 2,
        18, 34, 5, 20, 3, 42, 0, 0,
        20, 20, 34, 10, 9, 49, 34, 50,
        1, 48, 20, 34, 32, 8, 18, 36]
      sources: [61]
      drains: [10, 21, 39, 44, 56, 60]
    solution: [
      18, 11, 11, 0, 10, 34, 17, 34,
      18, 48, 48, 0, 0, 6, 36, 5,
      38, 18, 6, 36, 0, 32, 17, 9,
      34, 42, 36, 36, 18, 5, 25, 24,
      5, 20, 48, 5, 20, 20, 18, 2,
      18, 34, 5, 10, 33, 42, 0, 0,
      34, 20, 20, 17, 9, 28, 20, 50,
      4, 3, 10, 34, 2, 2, 18, 36]
    difficulty: 51
    origin: {generator: 2, seed: 2037050636557785, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "46-51"}}
  - id: honeycomb-drains-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        17, 5, 17, 42, 11, 44, 9, 33,
        21, 52, 40, 36, 24, 36, 52, 38,
        42, 21, 36, 4, 41, 17, 36, 34,
        18, 10, 0, 26, 32, 32, 5, 33,
        24, 10, 16, 8, 22, 0, 6, 38,
        52, 4, 6, 49, 21, 34, 21, 38,
        4, 20, 48, 9, 5, 22, 26, 36,
        11, 6, 9, 24, 40, 40, 38, 26]
      sources: [34]
      drains: [19, 28, 29, 35, 41, 48]
    solution: [
      17, 5, 17, 42, 11, 44, 9, 33,
      21, 52, 17, 9, 24, 36, 52, 38,
      42, 21, 18, 32, 19, 40, 36, 34,
      18, 34, 0, 38, 16, 4, 5, 33,
      33, 40, 4, 32, 22, 0, 6, 38,
      52, 4, 33, 14, 21, 34, 21, 38,
      2, 5, 24, 36, 5, 22, 26, 36,
      11, 3, 9, 12, 40, 40, 38, 26]
    difficulty: 56
    origin: {generator: 2, seed: 2037050636557785, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "52-58"}}
  - id: honeycomb-drains-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        2, 0, 12, 18, 17, 16, 21, 40,
        21, 18, 24, 5, 18, 36, 33, 17,
        10, 52, 20, 10, 8, 6, 33, 34,
        21, 5, 48, 33, 24, 40, 10, 18,
        8, 40, 48, 22, 33, 24, 10, 52,
        13, 24, 10, 36, 22, 9, 5, 17,
        22, 17, 40, 37, 5, 10, 16, 40,
        1, 24, 21, 40, 36, 50, 32, 40]
      sources: [54]
      drains: [0, 5, 20, 32, 56, 62]
    solution: [
      32, 0, 33, 9, 40, 32, 21, 40,
      21, 9, 12, 5, 36, 36, 48, 17,
      34, 52, 20, 10, 1, 12, 6, 20,
      21, 40, 48, 48, 48, 17, 10, 18,
      2, 40, 6, 22, 6, 6, 10, 52,
      13, 48, 34, 36, 22, 9, 5, 17,
      22, 34, 5, 44, 5, 10, 16, 40,
      1, 12, 21, 5, 9, 11, 8, 40]
    difficulty: 64
    origin: {generator: 2, seed: 2037050636557785, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "59-64"}}
  - id: honeycomb-drains-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        50, 22, 2, 42, 8, 5, 13, 44,
        17, 5, 40, 0, 18, 40, 20, 17,
        10, 24, 19, 36, 42, 17, 5, 36,
        9, 32, 0, 20, 34, 10, 5, 6,
        5, 22, 40, 42, 5, 18, 50, 36,
        9, 18, 9, 36, 1, 18, 10, 5,
        40, 34, 2, 25, 19, 17, 36, 9,
        34, 37, 36, 37, 4, 34, 48, 19]
      sources: [25]
      drains: [2, 4, 5, 44, 50, 60]
    solution: [
      50, 22, 16, 42, 1, 40, 13, 44,
      17, 10, 40, 0, 18, 5, 40, 17,
      34, 24, 19, 36, 42, 17, 40, 36,
      36, 16, 0, 20, 34, 10, 5, 12,
      5, 22, 40, 42, 5, 36, 50, 36,
      18, 18, 9, 36, 16, 36, 10, 5,
      34, 34, 16, 25, 19, 40, 36, 9,
      5, 11, 9, 11, 8, 5, 12, 19]
    difficulty: 65
    origin: {generator: 2, seed: 2037050636557785, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "65-70"}}
  - id: honeycomb-drains-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        36, 34, 18, 22, 2, 22, 24, 34,
        18, 20, 2, 0, 0, 24, 9, 42,
        33, 41, 4, 40, 5, 9, 9, 18,
        5, 3, 36, 10, 28, 4, 18, 22,
        3, 5, 4, 10, 17, 11, 34, 36,
        2, 18, 10, 50, 20, 2, 21, 40,
        17, 20, 48, 18, 34, 28, 18, 5,
        10, 18, 17, 34, 34, 18, 40, 20]
      sources: [10]
      drains: [4, 18, 29, 34, 40, 45]
    solution: [
      36, 17, 9, 25, 8, 22, 24, 34,
      18, 20, 2, 0, 0, 48, 9, 42,
      3, 41, 8, 17, 40, 18, 36, 18,
      17, 12, 18, 10, 7, 8, 36, 22,
      3, 40, 2, 10, 17, 11, 34, 36,
      16, 36, 17, 25, 40, 16, 21, 20,
      34, 20, 6, 18, 34, 7, 9, 10,
      5, 9, 10, 34, 34, 18, 40, 20]
    difficulty: 75
    origin: {generator: 2, seed: 2037050636557785, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "71-77"}}
  - id: honeycomb-drains-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        18, 21, 40, 10, 17, 10, 13, 5,
        1, 21, 12, 12, 17, 9, 0, 0,
        20, 13, 20, 34, 36, 34, 9, 10,
        0, 20, 18, 0, 34, 10, 32, 33,
        20, 40, 12, 18, 42, 41, 16, 40,
        18, 6, 21, 24, 9, 5, 48, 40,
        33, 16, 18, 9, 44, 3, 17, 36,
        34, 4, 9, 34, 20, 36, 11, 2]
      sources: [49]
      drains: [8, 29, 30, 38, 57, 63]
    solution: [
      18, 21, 17, 40, 17, 10, 13, 5,
      1, 42, 33, 12, 17, 9, 0, 0,
      20, 13, 20, 5, 9, 40, 9, 10,
      0, 34, 18, 0, 34, 20, 1, 24,
      20, 17, 12, 18, 42, 19, 8, 34,
      18, 6, 21, 24, 18, 5, 48, 20,
      3, 8, 18, 9, 50, 3, 17, 18,
      34, 1, 9, 10, 5, 9, 11, 8]
    difficulty: 78
    origin: {generator: 2, seed: 2037050636557785, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "78-83"}}
  - id: honeycomb-drains-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        10, 0, 5, 4, 36, 42, 34, 4,
        36, 34, 5, 10, 17, 10, 52, 2,
        5, 33, 40, 35, 5, 17, 18, 24,
        5, 42, 5, 2, 34, 20, 33, 44,
        48, 2, 36, 36, 9, 36, 9, 11,
        17, 21, 18, 10, 22, 40, 38, 17,
        13, 9, 14, 6, 48, 5, 36, 17,
        20, 10, 6, 1, 20, 40, 18, 22]
      sources: [11]
      drains: [3, 7, 15, 27, 33, 59]
    solution: [
      10, 0, 5, 32, 36, 42, 34, 16,
      36, 17, 40, 20, 17, 10, 19, 8,
      5, 3, 40, 7, 40, 17, 18, 24,
      5, 42, 20, 16, 5, 10, 33, 44,
      33, 8, 18, 18, 9, 36, 9, 11,
      5, 42, 18, 10, 22, 40, 38, 17,
      13, 9, 7, 24, 48, 5, 36, 17,
      20, 10, 3, 8, 20, 40, 18, 22]
    difficulty: 85
    origin: {generator: 2, seed: 2037050636557785, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", max-technique: "look-ahead", difficulty: "84-90"}}
  - id: honeycomb-paths-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        10, 34, 20, 17, 21, 36, 34, 10,
        44, 18, 40, 5, 10, 22, 34, 18,
        41, 8, 40, 9, 0, 32, 25, 52,
        36, 17, 34, 26, 34, 4, 52, 9,
        18, 20, 37, 40, 52, 16, 5, 10,
        26, 10, 33, 25, 16, 41, 5, 36,
        12, 18, 40, 25, 17, 10, 3, 18,
        10, 36, 36, 18, 36, 40, 22, 17]
      sources: [44]
      drains: [21]
    solution: [
      10, 34, 20, 17, 21, 36, 34, 10,
      44, 18, 40, 17, 40, 22, 34, 18,
      41, 8, 40, 18, 0, 4, 25, 52,
      36, 17, 10, 26, 34, 4, 52, 9,
      18, 34, 37, 40, 52, 16, 5, 10,
      26, 5, 24, 25, 32, 41, 5, 36,
      33, 9, 10, 25, 17, 5, 24, 18,
      5, 9, 9, 9, 9, 10, 22, 17]
    difficulty: 44
    origin: {generator: 2, seed: 6829020722937045, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "40-45"}}
  - id: honeycomb-paths-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        48, 36, 10, 13, 20, 20, 17, 19,
        10, 20, 10, 6, 9, 25, 19, 20,
        20, 25, 36, 10, 5, 5, 40, 17,
        20, 11, 8, 9, 0, 10, 17, 17,
        34, 3, 8, 42, 36, 36, 33, 40,
        20, 33, 34, 12, 9, 36, 25, 0,
        10, 37, 34, 18, 0, 9, 6, 18,
        40, 17, 1, 3, 13, 10, 18, 16]
      sources: [63]
      drains: [58]
    solution: [
      33, 9, 40, 13, 20, 20, 17, 19,
      20, 20, 5, 24, 9, 25, 19, 20,
      34, 25, 36, 34, 5, 5, 40, 17,
      20, 11, 8, 36, 0, 10, 17, 17,
      34, 3, 8, 42, 36, 36, 33, 40,
      20, 33, 40, 12, 36, 36, 25, 0,
      34, 37, 20, 36, 0, 36, 6, 18,
      5, 10, 1, 12, 13, 5, 9, 8]
    difficulty: 46
    origin: {generator: 2, seed: 6829020722937045, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "46-51"}}
  - id: honeycomb-paths-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        10, 0, 0, 9, 42, 6, 21, 36,
        36, 12, 5, 36, 22, 5, 34, 0,
        10, 37, 36, 34, 5, 6, 40, 4,
        34, 20, 10, 36, 34, 17, 16, 8,
        10, 48, 17, 18, 3, 0, 40, 16,
        52, 18, 50, 5, 10, 40, 40, 4,
        8, 6, 9, 40, 26, 25, 18, 5,
        24, 10, 6, 44, 32, 34, 13, 40]
      sources: [39]
      drains: [48]
    solution: [
      10, 0, 0, 9, 42, 6, 21, 36,
      36, 33, 40, 36, 22, 5, 34, 0,
      10, 37, 36, 5, 40, 6, 40, 4,
      34, 20, 20, 36, 5, 40, 16, 8,
      10, 33, 10, 18, 3, 0, 5, 8,
      52, 36, 50, 5, 10, 40, 40, 4,
      32, 48, 36, 40, 26, 25, 18, 5,
      6, 5, 12, 44, 32, 34, 13, 40]
    difficulty: 56
    origin: {generator: 2, seed: 6829020722937045, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "52-58"}}
  - id: honeycomb-paths-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        17, 20, 18, 5, 9, 10, 5, 20,
        22, 44, 12, 17, 41, 5, 50, 40,
        25, 40, 21, 8, 3, 3, 3, 12,
        37, 8, 21, 21, 9, 3, 5, 20,
        10, 34, 52, 3, 34, 22, 36, 34,
        33, 20, 19, 22, 5, 34, 16, 40,
        38, 36, 17, 33, 20, 36, 5, 34,
        33, 34, 33, 20, 17, 9, 17, 12]
      sources: [25]
      drains: [19]
    solution: [
      17, 20, 18, 17, 9, 40, 5, 20,
      22, 44, 3, 40, 41, 20, 50, 40,
      25, 40, 21, 1, 12, 3, 24, 48,
      37, 16, 21, 21, 9, 3, 10, 20,
      10, 34, 52, 3, 34, 22, 36, 34,
      33, 20, 19, 22, 5, 34, 16, 20,
      38, 18, 17, 24, 17, 9, 40, 34,
      3, 10, 3, 10, 17, 9, 5, 12]
    difficulty: 60
    origin: {generator: 2, seed: 6829020722937045, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "59-64"}}
  - id: honeycomb-paths-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        34, 9, 33, 17, 20, 6, 21, 1,
        32, 17, 36, 9, 20, 18, 11, 34,
        42, 0, 50, 33, 32, 36, 0, 20,
        33, 0, 17, 17, 10, 5, 44, 20,
        10, 36, 12, 9, 9, 48, 37, 17,
        9, 33, 12, 33, 40, 3, 20, 40,
        26, 10, 24, 9, 34, 6, 6, 10,
        10, 6, 9, 20, 48, 20, 20, 6]
      sources: [8]
      drains: [7]
    solution: [
      34, 9, 48, 17, 17, 24, 21, 32,
      1, 10, 36, 18, 34, 18, 11, 20,
      42, 0, 50, 6, 32, 36, 0, 34,
      48, 0, 17, 17, 40, 20, 44, 20,
      34, 36, 48, 18, 9, 6, 37, 34,
      36, 6, 6, 33, 40, 3, 20, 20,
      26, 5, 24, 9, 17, 24, 48, 34,
      10, 3, 9, 10, 3, 10, 5, 12]
    difficulty: 70
    origin: {generator: 2, seed: 6829020722937045, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "65-70"}}
  - id: honeycomb-paths-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        22, 17, 40, 24, 24, 20, 6, 1,
        0, 9, 48, 9, 17, 21, 5, 33,
        25, 18, 22, 9, 33, 10, 42, 20,
        34, 21, 17, 3, 24, 34, 6, 20,
        21, 18, 18, 9, 17, 48, 22, 9,
        36, 36, 41, 34, 18, 21, 3, 6,
        11, 38, 0, 4, 9, 17, 33, 34,
        34, 18, 42, 1, 24, 5, 20, 3]
      sources: [51]
      drains: [7]
    solution: [
      22, 17, 40, 24, 48, 20, 33, 8,
      0, 9, 48, 18, 20, 21, 5, 24,
      25, 18, 22, 18, 3, 40, 42, 34,
      34, 21, 34, 3, 48, 20, 6, 20,
      21, 18, 18, 36, 34, 6, 22, 18,
      36, 36, 41, 20, 36, 21, 3, 24,
      11, 38, 0, 2, 9, 20, 48, 34,
      34, 18, 42, 1, 3, 10, 5, 12]
    difficulty: 74
    origin: {generator: 2, seed: 6829020722937045, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "71-77"}}
  - id: honeycomb-paths-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        33, 17, 20, 36, 3, 17, 21, 10,
        10, 6, 22, 17, 5, 5, 9, 6,
        8, 41, 20, 5, 10, 10, 22, 17,
        21, 17, 33, 5, 20, 5, 24, 3,
        10, 5, 34, 34, 18, 40, 24, 18,
        0, 5, 37, 5, 36, 34, 24, 5,
        38, 20, 36, 33, 36, 3, 24, 12,
        32, 40, 33, 17, 42, 44, 12, 20]
      sources: [16]
      drains: [56]
    solution: [
      33, 40, 17, 9, 24, 17, 21, 10,
      20, 6, 22, 34, 5, 17, 9, 24,
      2, 41, 20, 5, 5, 10, 22, 34,
      21, 17, 33, 5, 20, 5, 33, 12,
      10, 5, 34, 34, 18, 17, 24, 36,
      0, 5, 37, 5, 18, 34, 48, 20,
      38, 17, 9, 24, 18, 3, 6, 6,
      2, 40, 3, 10, 42, 44, 12, 20]
    difficulty: 83
    origin: {generator: 2, seed: 6829020722937045, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "78-83"}}
  - id: honeycomb-paths-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        3, 10, 40, 8, 34, 34, 20, 12,
        10, 9, 0, 32, 1, 36, 36, 10,
        40, 4, 9, 21, 32, 20, 24, 18,
        40, 36, 10, 25, 36, 36, 10, 21,
        48, 17, 3, 36, 24, 40, 40, 18,
        22, 20, 18, 9, 12, 17, 9, 12,
        36, 10, 21, 40, 34, 13, 36, 25,
        22, 21, 38, 22, 34, 36, 17, 17]
      sources: [11]
      drains: [17]
    solution: [
      33, 40, 40, 8, 17, 40, 20, 48,
      20, 36, 0, 2, 1, 36, 18, 20,
      34, 32, 36, 21, 32, 20, 6, 18,
      20, 36, 20, 25, 36, 36, 34, 21,
      3, 40, 6, 36, 33, 40, 40, 36,
      22, 5, 9, 9, 12, 5, 9, 12,
      36, 10, 21, 40, 34, 13, 36, 25,
      22, 21, 38, 22, 34, 36, 17, 17]
    difficulty: 85
    origin: {generator: 2, seed: 6829020722937045, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "84-90"}}
  - id: honeycomb-wrap-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        45, 37, 4, 16, 9, 58, 8, 3,
        34, 9, 32, 16, 43, 9, 1, 52,
        40, 4, 32, 2, 15, 36, 32, 34,
        4, 48, 25, 9, 27, 20, 2, 8,
        26, 18, 38, 9, 32, 32, 32, 17,
        8, 32, 34, 3, 8, 19, 44, 43,
        8, 20, 16, 2, 4, 4, 36, 3,
        26, 56, 4, 6, 28, 18, 25, 20]
      sources: [4]
    solution: [
      45, 11, 8, 2, 36, 23, 8, 33,
      5, 9, 8, 32, 23, 9, 8, 52,
      5, 8, 16, 16, 39, 9, 8, 34,
      16, 3, 11, 9, 45, 40, 32, 4,
      19, 9, 41, 9, 8, 4, 4, 20,
      8, 16, 5, 24, 1, 41, 11, 43,
      4, 34, 16, 2, 16, 32, 36, 48,
      41, 14, 16, 3, 56, 36, 22, 5]
    difficulty: 41
    origin: {generator: 2, seed: 7587336237265389, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "40-45"}}
  - id: honeycomb-wrap-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        42, 48, 3, 28, 16, 16, 10, 8,
        4, 2, 4, 2, 3, 6, 22, 49,
        40, 3, 15, 36, 56, 27, 22, 13,
        24, 25, 1, 2, 5, 2, 42, 5,
        9, 32, 33, 6, 18, 9, 27, 56,
        46, 4, 16, 4, 1, 42, 32, 2,
        52, 17, 20, 32, 4, 3, 18, 1,
        8, 3, 42, 48, 18, 32, 24, 1]
      sources: [14]
    solution: [
      21, 12, 6, 7, 8, 1, 40, 32,
      16, 32, 16, 32, 48, 48, 37, 14,
      10, 33, 15, 9, 14, 54, 37, 13,
      33, 44, 16, 1, 10, 4, 21, 40,
      36, 4, 6, 33, 9, 9, 27, 56,
      53, 8, 16, 4, 1, 42, 2, 4,
      26, 5, 10, 16, 1, 24, 36, 1,
      32, 33, 42, 48, 18, 1, 12, 2]
    difficulty: 48
    origin: {generator: 2, seed: 7587336237265389, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "46-51"}}
  - id: honeycomb-wrap-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        2, 2, 36, 9, 8, 3, 36, 49,
        29, 16, 4, 1, 8, 33, 8, 16,
        16, 36, 16, 1, 36, 18, 4, 5,
        56, 52, 20, 57, 26, 4, 32, 10,
        32, 40, 39, 18, 41, 19, 4, 40,
        24, 8, 10, 8, 5, 6, 35, 11,
        7, 36, 48, 37, 2, 8, 4, 36,
        17, 12, 36, 29, 54, 42, 20, 8]
      sources: [51]
    solution: [
      8, 16, 18, 18, 1, 12, 36, 7,
      58, 2, 2, 32, 1, 24, 4, 1,
      2, 36, 16, 32, 36, 18, 1, 40,
      56, 38, 17, 60, 38, 16, 32, 5,
      2, 5, 30, 18, 52, 38, 32, 20,
      24, 2, 34, 2, 5, 12, 7, 25,
      35, 9, 24, 37, 8, 16, 16, 18,
      20, 3, 9, 29, 27, 42, 34, 32]
    difficulty: 52
    origin: {generator: 2, seed: 7587336237265389, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "52-58"}}
  - id: honeycomb-wrap-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        17, 1, 42, 15, 16, 53, 28, 17,
        5, 40, 32, 52, 32, 9, 23, 20,
        16, 34, 10, 16, 18, 10, 1, 9,
        13, 16, 2, 32, 20, 16, 8, 3,
        5, 6, 1, 3, 26, 2, 4, 16,
        49, 3, 32, 16, 18, 16, 53, 18,
        14, 6, 18, 24, 21, 2, 25, 17,
        6, 19, 8, 36, 12, 14, 10, 10]
      sources: [45]
    solution: [
      40, 4, 21, 60, 1, 29, 56, 5,
      5, 10, 2, 52, 2, 18, 53, 40,
      4, 17, 40, 2, 36, 34, 2, 36,
      19, 8, 4, 16, 20, 4, 1, 12,
      34, 48, 16, 3, 26, 16, 32, 16,
      14, 6, 16, 2, 18, 32, 23, 9,
      56, 48, 18, 33, 42, 16, 22, 17,
      6, 38, 32, 36, 6, 35, 10, 34]
    difficulty: 60
    origin: {generator: 2, seed: 7587336237265389, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "59-64"}}
  - id: honeycomb-wrap-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        16, 2, 18, 4, 41, 4, 7, 6,
        16, 3, 20, 16, 16, 40, 16, 5,
        12, 6, 8, 20, 4, 16, 16, 42,
        8, 18, 12, 38, 16, 34, 2, 53,
        5, 40, 39, 33, 44, 43, 1, 1,
        40, 8, 2, 2, 17, 57, 21, 51,
        30, 41, 18, 8, 50, 16, 43, 50,
        36, 10, 16, 9, 4, 9, 32, 40]
      sources: [48]
    solution: [
      4, 32, 18, 16, 19, 8, 49, 12,
      8, 6, 34, 2, 1, 10, 4, 17,
      48, 33, 8, 20, 16, 32, 1, 42,
      4, 36, 3, 26, 32, 20, 1, 46,
      20, 17, 60, 3, 25, 46, 32, 32,
      10, 2, 4, 2, 17, 60, 21, 15,
      57, 41, 9, 8, 50, 2, 23, 25,
      36, 5, 8, 18, 4, 18, 2, 34]
    difficulty: 69
    origin: {generator: 2, seed: 7587336237265389, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "65-70"}}
  - id: honeycomb-wrap-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        18, 18, 8, 18, 18, 5, 8, 4,
        2, 12, 44, 36, 9, 3, 24, 5,
        8, 8, 52, 17, 8, 6, 26, 1,
        32, 32, 21, 33, 18, 11, 3, 6,
        25, 36, 2, 33, 8, 34, 32, 3,
        12, 32, 10, 40, 9, 54, 19, 60,
        36, 4, 11, 37, 34, 1, 7, 18,
        10, 18, 38, 1, 10, 22, 48, 8]
      sources: [45]
    solution: [
      18, 18, 32, 18, 18, 20, 32, 2,
      2, 48, 22, 18, 18, 33, 12, 34,
      4, 2, 38, 34, 2, 48, 52, 16,
      8, 16, 21, 12, 18, 22, 6, 33,
      44, 18, 2, 48, 2, 34, 32, 33,
      6, 1, 10, 5, 9, 45, 13, 60,
      36, 1, 25, 25, 40, 1, 28, 18,
      20, 18, 19, 8, 20, 50, 3, 8]
    difficulty: 74
    origin: {generator: 2, seed: 7587336237265389, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "71-77"}}
  - id: honeycomb-wrap-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        20, 16, 26, 20, 1, 16, 18, 20,
        13, 53, 9, 16, 18, 16, 16, 8,
        12, 21, 3, 36, 9, 10, 4, 4,
        24, 4, 48, 42, 36, 20, 32, 5,
        40, 2, 9, 19, 14, 9, 8, 4,
        42, 10, 1, 18, 52, 42, 16, 40,
        44, 20, 52, 38, 30, 2, 8, 16,
        2, 16, 18, 54, 18, 19, 40, 18]
      sources: [59]
    solution: [
      40, 1, 26, 17, 8, 16, 18, 17,
      13, 58, 18, 16, 18, 2, 2, 1,
      33, 42, 6, 18, 18, 17, 8, 32,
      12, 4, 3, 42, 18, 17, 8, 5,
      40, 1, 9, 41, 14, 18, 16, 1,
      21, 40, 32, 36, 19, 42, 1, 40,
      22, 17, 13, 13, 30, 32, 4, 16,
      2, 1, 9, 27, 9, 13, 10, 18]
    difficulty: 82
    origin: {generator: 2, seed: 7587336237265389, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "78-83"}}
  - id: honeycomb-wrap-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        32, 4, 1, 4, 16, 18, 36, 6,
        40, 16, 1, 16, 38, 1, 16, 32,
        28, 43, 25, 44, 10, 48, 10, 19,
        26, 1, 11, 7, 4, 16, 2, 24,
        52, 16, 35, 16, 8, 32, 50, 15,
        40, 33, 45, 8, 1, 18, 16, 30,
        56, 19, 32, 9, 4, 29, 32, 32,
        9, 40, 17, 5, 33, 6, 5, 26]
      sources: [31]
    solution: [
      8, 16, 4, 2, 32, 18, 18, 3,
      34, 32, 32, 16, 38, 2, 32, 32,
      28, 53, 44, 22, 17, 12, 17, 13,
      26, 4, 22, 35, 8, 2, 32, 3,
      19, 8, 35, 8, 4, 1, 25, 60,
      40, 33, 45, 8, 32, 18, 2, 39,
      28, 52, 4, 36, 1, 46, 16, 1,
      18, 5, 40, 5, 24, 6, 17, 26]
    difficulty: 84
    origin: {generator: 2, seed: 7587336237265389, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, max-technique: "look-ahead", difficulty: "84-90"}}
  - id: grand-networks-001
    family: pipes
    code: "14x14:26a846b1888316a5876a2cd9cea6a697ad454ee5e8b29bc647916b78e212dcde88a14aba78b4854a53a7e445eac765eec7b44b78471d642a9ue9a3856d5828cedb7d5b75283c5aae75daedab4b85251278532ebd4b865ae67a3a459b55a821641312"
    solution: "14x14:46a846e8442c2c552e9516b96ba953c7ab852ebae8783bc687c16ed47842d3ed1451157ad478154556ad78157ac7957d6d782d78178791153ue956856ba8416d7ebbabba843c5557eaeaeead2d151512b85387ed4783aaec7ac5153baaa811381381"
    difficulty: 81
    origin: {generator: 2, seed: 2530148965381771, index: 1, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "80-81"}}
  - id: grand-networks-002
    family: pipes
    code: "14x14:357aa755d56438a8124d867184cdb62dae3a11cd5e495e5b5c37b22a19cd9b82e2867a817812826c9e5558e333951eae45526aed6d94875dee55d578eb2d5m849a74d97783b623d191a8aed5e8ea5ac3ed9553b9114eb33945541787a385d46c82a9"
    solution: "14x14:6aeaaeaaeac2c454142d46b8143d792bab95446bad16aeaea93bb845296bc782e846d542d411443c3d5552d3c6952bad15543abbc7c42bad7baaead17d2eap146ad2d6d783ec43b8385157ead17aaac6be9556bc142eb96945512d2ba92ab83912a9"
    difficulty: 82
    origin: {generator: 2, seed: 2530148965381771, index: 2, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "82-84"}}
  - id: grand-networks-003
    family: pipes
    code: "14x14:484613c42ab3129e1d17dd52525519ab842b49d1aaa6ebbdda3989bca1227ee9db4a51a884ce48718ebaaae75738a3ed8a551cc8ca7d131a565ca13b7aadaea297b1ee111c37a554dec99da6159e548a396b434a47e677d86d829685317el5333ce8"
    solution: "14x14:442c2c682aec443d2d2bbea8515543ad444786b85556ebbbd5692c795112eeb97e855454429782d147d5557eabc456bd155513c2957b838553ac52c7baaead546bd47b84296d5552bd3c6bac153d5445693e83852bd3d7b86d44692a92bbqa9393b8"
    difficulty: 86
    origin: {generator: 2, seed: 2530148965381771, index: 3, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "85-86"}}
  - id: grand-networks-004
    family: pipes
    code: "14x14:3aa14898155a5ca448a7b1d24e4aadedee42b8859e3e974884e73a854697aac2cdad5b6699862d44c8bc27d41ed68c59e2b31269d3176b41e575ddeb252be5a4941613eedd4529d91127tc214d2bca777ebcb4c3876c755172a373455c6c91957613"
    solution: "14x14:6aa844682aaaac544457d2e82e8557bbbd12d4456d3d6e8142d795154397aa943babad3c692c4782c2e947b82d792c56b87942c3bc2d3d447ababeed4547d552c42913d7bd1516b9442er9412d2d6ad7ebec78692b96d552d156bc2aa939383ab929"
    difficulty: 87
    origin: {generator: 2, seed: 2530148965381771, index: 4, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "87-89"}}
  - id: grand-networks-005
    family: pipes
    code: "14x14:8538864319b46386aac78be454721b76b59437985181399195beb6aa9d2aa23ab442a51beebd734cad7e9dc4b626e74925123913b37b1c6a862596r7bd5a72177dcc997ec8d84b75e57da561c739a8a444535215166e7e1eddaa9449138b2c495551"
    solution: "14x14:2ac42c2c46e86c2c556b87d152d12bd3bac13e9454443c683aebe9553d45546ab814552bbbbbbc46abbd6ec2ec43d78685113c13d6bb83c52c456cnbeeaad12bbb9396d7c2d42eeaeaed55383d6954541153a8451697bd2ebeaa9129292b8383aaa8"
    difficulty: 92
    origin: {generator: 2, seed: 2530148965381771, index: 5, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "90-92"}}
  - id: grand-networks-006
    family: pipes
    code: "14x14:834269649846a12dd65258a2e7ec4be4e67de6b4184ec4bb8d7476169d63644e5de24b58s9cda5769abcda6577a1a914b464e7528a37c1b7298add1382a3252b5c775b117e229adae5977b984398e4a6c4984e954d7c39d586b74a13895c6a5e4ca9"
    solution: "14x14:2c446c686846a82d795154547bec2bd2d6bd7978112e947b87b87c2c6bc3942baed12d52p6c7aae93ae97ac57ba85682d4387d542a97c2bd2c157b868156852ba97eab847b816aead56eeb942c387853913847c52ed696ea86bd152913a93aab83a9"
    difficulty: 95
    origin: {generator: 2, seed: 2530148965381771, index: 6, attempt: 2, options: {size: "14x14", max-technique: "look-ahead", difficulty: "92-95"}}
  - id: grand-networks-007
    family: pipes
    code: "14x14:1aa592b629855c2a323b9d4a655744bd341c5dec249eba74631b5774964c9b452e4dd5848b1e2ce91a7c6d562a3341b5123d55bc9e236d85222ababe5eubb9cbd55bdb55e4392616b652cb7e85155d7ca4d5824dc55d81b64d9e3a14a385612da642"
    solution: "14x14:2aaac2ec2c2aac2ac43e97856aad42bbc143abbc413eead43c2eabd4691697852d2ed5142d2d43e945796ba9453c12d5143eaad3c7869785412ababbabube93eeaaeeeaad43c2916e9516ebb852aad7c52d5442d6aad117c1797c512a92a912ba911"
    difficulty: 95
    origin: {generator: 2, seed: 2530148965381771, index: 7, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "95-97"}}
  - id: grand-networks-008
    family: pipes
    code: "14x14:ce21386e3c23a4546d5ce1499e54e21d6a18145a12a24e7e57d7ed75c762b31c7138936d77d977eadb532a28c22ba5cdc18ee72c864365944cdebe5b991c38a2c95331e5b96c543d7r82944818dbd7863a8132b9529c3c9d7dfe7222a7cc1cc189e2"
    solution: "14x14:6e84686ec686a8516d56d113c7a878179514445544542bebad7bbbd53bc47c297868396ebbd3eebabeac15443817aac7c12bd7868386953846bbebaec383c4516c56c17aec395297bt143811447eeb83c542c479513c6c3d7efd7812ab93839113b8"
    difficulty: 99
    origin: {generator: 2, seed: 2530148965381771, index: 8, attempt: 0, options: {size: "14x14", max-technique: "look-ahead", difficulty: "98-100"}}
  - id: grand-drains-001
    family: pipes
    code: "14x14dw:09505c0C0c9bE5C6699e0C9bc0050cb630C79ca0e003a3090B0bIbec95a0Ia03605dca596ab35c3acG965ba753505d3ec3ea7caE905c33533e5c3d5676a05b9eaa003acccdB0I5a9M69c3eE0a9cd56ca3caIah066dC6555695dbC73b03EB5b0a9993"
    solution: "14x14dw:09505c0B069bB5Cc669e0E6bc00503e930Cb9c50e00353090E0bBbecc550Ea03c05d6a593ad35c3acG965ba753505d3d6cda7c5E905c69533eac3bac76505b6da50035c69dB0B5a3M6696dE0a9c7ac3a9c5B5k063bI3aaac3abdCd3b03ECad0a6969"
    difficulty: 81
    origin: {generator: 2, seed: 278933868912026, index: 1, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "80-81"}}
  - id: grand-drains-002
    family: pipes
    code: "14x14dw:c00505aa396cd5b9905533c9I00G066dcFa9K909b33c3aca6aJ06a335I0097a9035F6a5c093a900Ia30Ea96c565Eb056c5c0606e5h0ad399c35C5F059dc3a76330adK5a753359c39c557bE3957de756c5ce06c675c569c3bB0a57d99KFa69309E5B0"
    solution: "14x14dw:c00505a536c3babc90556969B00G03cdcF59F906e96c3ac53aJ0653c5B003da9035F655c0935900Ca90B596c53aIb056c590606eao0ad396c6aI5F059dc6ab393057Kaaea9359c369557bB3957de7563ace06c6756a99c6bI0557d93KKac3c09B5E0"
    difficulty: 84
    origin: {generator: 2, seed: 278933868912026, index: 2, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "82-84"}}
  - id: grand-drains-003
    family: pipes
    code: "14x14dw:beadc59K6c355cead30E5b5C00eca9a36996607E3a90a6a5369905b55I05I3c6cbM0CE69aae0b9a6e5bba5a3a96C06b03NC07cd30c53E93C5d655aBb630Ec570d670353ab99a96c356a096307M3330aca95a36aECa5lca39b696a5b0a030703ba755"
    solution: "14x14dw:beadc56Kc6955cead30E5b5B007ca9a36396907C9590a6a533c905b55E05E3c63eM0EB63aad0b6a97adbaaac596B06d03OE073d306a9B93B5d655aCbc30Ec5d0d6d0353ae96a3c6956a096907M33905ca955365BCaaq9a39b3c655b0a030703b5755"
    difficulty: 86
    origin: {generator: 2, seed: 278933868912026, index: 3, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "85-86"}}
  - id: grand-drains-004
    family: pipes
    code: "14x14dw:cBa056c0Ca353006935c7079d3G03cd39dc99F3caa56660Ia9c0bI065c09c06596ce5d59Daa6e09b3635906ac5Bd90I35ad55c6c563309aca6050Id06c79c6930D6a6a9dc0c9M650c693960Ea00756C0baI95f36EbBd76550956a305a5bcccIek5cC"
    solution: "14x14dw:cBa05390E53ac006935c7079d6J0ccd33ec93Kc3aa56660B59c07I065c09c03ac69e5d59Gaace03bc635903ac5Cec0B6aad55693a93c03acac050Ed06979c3690Dc56a9dc0c9Dc50393c6c0Ea007acE0b5B3afc6CdCbd65506a95305a57c69Cdk53I"
    difficulty: 87
    origin: {generator: 2, seed: 278933868912026, index: 4, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "87-89"}}
  - id: grand-drains-005
    family: pipes
    code: "14x14dw:0F06b3c90bbC0e990cac60I775E050B6dba006aaa9c6n3aa6aE050I3aIb0acaa09a9c39a533a35cebacc9KJ09599d96a5e5070099975e9K05c07Mac6I0a6baC0dc63905339aE0b69cJc0999ac6abae5a6ac0655e75a66660eE99I796956C336a95e9"
    solution: "14x14dw:0F03ecc90b7I0e690c53c0CebaI050E6db5003aaac96n95a3aI050E3aCd05caa09a93c9a533ac5ceba696KJ0953cd96a5e50700993eaecF05c07Gac6B053daB0d69690533c5E0b696Jc0999539ab5e5a6ac0655e755696907I93I796956B333ac5e9"
    difficulty: 90
    origin: {generator: 2, seed: 278933868912026, index: 5, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "90-92"}}
  - id: grand-drains-006
    family: pipes
    code: "14x14dw:690056J05905dab5I090653390Caaaa676dac9c7d3660d66a793e595db3ca65c00dcc560I0a5509BBBCb790a959Ia90IcK576cc9dJb6903Md0q6aaI90aaa9cb365dE0cac067d799Ba6336c33a75590e5Ee955c6a57953a656acd76a5c9E60e90Cd3d"
    solution: "14x14dw:c90053M059057a7aI0903ac390Ba5aa676da3cc7d33c0d66a793eac5ebcca65c007c3a90B0a5506IBBCe790a959E590CcF576cc9dDbc903Jd0l3aaI905aa9cb33aeI06a9067d796I5633cc33a7aa907aIe3aac6a576a9a656a6bbcaa99Cc0e90Bd6b"
    difficulty: 95
    origin: {generator: 2, seed: 278933868912026, index: 6, attempt: 2, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "92-95"}}
  - id: grand-drains-007
    family: pipes
    code: "14x14dw:6b7a0a6959ajc5307aI77970509a0E050c3aC5I7669eaa3ba660I0e6B05550550ca3B55adceE0bBb3ab63aDa506735566755cK3K3563d5a690c69b3c9a95c3a5053a606b599a5c977a9F3cdc95e5c9c555d539bI5B5660bEE03c9d9ec65cOC996aa5"
    solution: "14x14dw:6b7a0566a95j95307aCbe97050950E050c3aI5B7696baacba660E07cB05550550c53B5aaec7I0bCe9ab36aJ5506ec5566755cF3K9539d5a690c3cb699a95c6a5053a906b59955c977a6Kccdc95e5c9c5557ac9bBaI56607IB03c6e9ec656LI96c555"
    difficulty: 95
    origin: {generator: 2, seed: 278933868912026, index: 7, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "95-97"}}
  - id: grand-drains-008
    family: pipes
    code: "14x14dw:a90Iad559C9bae9a5035dcJa0935666eabCa50d3bca3709a099e6d05356eIe7c6bbaa637a95c959eae6ab3abCc5a90096E056cca5a59a70cE7KbCca9c6a356060a90Ib69d6CII0c560eJc65a0033035B005a33c539l55ebB6c596056C0c966ee360E"
    solution: "14x14dw:a90Cad553I9ba79a5035d3Ma0935c66ea7Ia50d3b3537095069e6d053aceCbe96bbaa6c75956959eae6abc5bC95a90069C053cca5a56ad0cCbKbIca969a3ac060a90Ce99d6IBE0c560eDc655003c035E005a69c533qaabeI3c596056I0c696eb960E"
    difficulty: 100
    origin: {generator: 2, seed: 278933868912026, index: 8, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, max-technique: "look-ahead", difficulty: "98-100"}}
  - id: grand-paths-001
    family: pipes
    code: "14x14i:cd9595519939ac6c9c996a3c3ca9c509333ba06e3a99c159ccacd6accda3a96b3c5a06a6cc0a49ca5593c6cc328o05255aa994a53b63a5a5d6a66caaace635d59956633bea655659239965aa63de55be5d996939567c3bc56aa569a3a63Bb6955a61"
    solution: "14x14i:cd6ac5516c6cac669c3c6a9393acc509339ba06e3593c159ccacd6a9cd53a96b6c5506a63c0a4695556cc6c3c28h052555a994553b69a555d6ac3caa5ce395d593a9669bea6553ac236965aa69de55be5d99693c5673cb3acaa569a3a63Ib63aaa91"
    difficulty: 81
    origin: {generator: 2, seed: 4000110846704247, index: 1, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "80-81"}}
  - id: grand-paths-002
    family: pipes
    code: "14x14i:359da39939b9cc3cdc9c93356139b9ca33a32c5c6a96aa57a5d969d6adc9a733c0a64966bc950e5bca6aaa53571C3e59349c69cd56da3a69aec6535997063963033abca56aa9c6c376a66acd96506696e0aac365acac856ac665a6337k1ca5a63a75"
    solution: "14x14i:359da36c6cb9cc3cdc9693956139b6ca33ac23ac6a695a57a5d969d65d3ca733c056493cb3c50e5b3acaa553571C9e569469669d56da35695ec3ac599703c93c0335b6aaca5969c373a96a9d3c506696e05ac36556ac856a3c6aa9397h1ca5a39a75"
    difficulty: 84
    origin: {generator: 2, seed: 4000110846704247, index: 2, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "82-84"}}
  - id: grand-paths-003
    family: pipes
    code: "14x14i:cc6a069c3ce9963a559cca56e3955aa69a36399a395bad95ca6465a75b3e9a35dia9965d5656a6685e65ae59a6657ce33595c89a93379ccc9ac4636ea16cba33e9aa93c3553C9c9a6a9989c57aaedaa3b5bb99aaa956556ac6e9da96665b53ccaaac"
    solution: "14x14i:cc6a069c3ce96c6aaacc6aace6955aa63a966995695bad956a9465575b3e6a95dia93c5d5656ac685e655e5953c57ce6c53ac83a93c769396a94636e513cba3ce6aac33c553E69956a3c83c5755ed5a3b5bb39a556a955656ce9d539665b5393aaa9"
    difficulty: 85
    origin: {generator: 2, seed: 4000110846704247, index: 3, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "85-86"}}
  - id: grand-paths-004
    family: pipes
    code: "14x14i:c5a55966d37363ad6a95436e6975ac39c9c9c565a5c303c6c97c59b6939b6676535a63c53adaea70d5ck36bc6693c9cadcc6a5556676aaa399955756a9aada36c5ac53a0a3a355aa66c4a69a53557Cb179cc5ac53a9456ca59b5aabc3a5965aa53c6"
    solution: "14x14i:6aaaac66d373635d6ac546ce6c755c3c39693a95a53c03c69976a9b693cb397653aac36a9adaea70d53o3cb6c693c9cadc69a5556676aaac3c955756a9aad569c556a9a0a6a955a539c4a69553557Bb179cc55c53ac456ca59b5aabc3aa93aaaa9c6"
    difficulty: 89
    origin: {generator: 2, seed: 4000110846704247, index: 4, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "87-89"}}
  - id: grand-paths-005
    family: pipes
    code: "14x14i:caa59e59956333Ed9a596cca63a9063096c5aee390653375c550i199c355c9a5aaa7c35ca3593a64a5a359aa3d36b330abaeb6c66ed6a5c53ac91caac5c58a70c99c3b9559ca9ca909ac5555563c6c6b553aa33b59c3356caaaab6355aa56335659b"
    solution: "14x14i:6aaace596ac333Bd9a59669a3ca906c03cc5aee3c0653c75c550k13c695569a5aa576956a9593564555353aa9d69b6905b5eb6c69ed3aa953ac913aac5c58a703c9c3b3aacca96a909ac555556696c6b556aa93b59c3356c5aaab63aaaaa9395659b"
    difficulty: 90
    origin: {generator: 2, seed: 4000110846704247, index: 5, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "90-92"}}
  - id: grand-paths-006
    family: pipes
    code: "14x14i:9c396765953a53ccda95333a6b9aa695a5239e13aa56933d6be956996ce06Ceb35d53c669e669075c3a35ca9ad98ca55943a6869c9c6d3595583a55cc0k6c5553c7a6c8cee995c5aa9a99a5e336c5ad3cb9ec59a6aaa9a9c5a3a3956999c39c6e5b5"
    solution: "14x14i:9c36c76ac56aac6cd53a933a9b9553c5a5239e13a556393d6be6ac693ce06Eeb35d53c63ce699075c3a95c595d98c555946a983c6c69d6ac5583a55390i9c5556c753c8cee695c55a3a99a5e3c3c55d3cb9e6ac565556ac6aa9a3953939c39c6e5b5"
    difficulty: 94
    origin: {generator: 2, seed: 4000110846704247, index: 6, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "93-94"}}
  - id: grand-paths-007
    family: pipes
    code: "14x14i:b935eaa63cc366ece93969a536ca5c65a65aca85cc9ca999baa9ca9c5aabcec61c93c3696599633bab96a6792938i4669a93c660690c965c3ad1a656e3ce8b9533a926c63eE999dc59cc9cecaa956e593d1e56a55753ce366c7cc56bc39aa53c5aa6"
    solution: "14x14i:b935eaa66cc36cece6c9695536955c6556aa95856996a939baa3c53c55abce6c1c396969659693cbab3c567923c8h46c953cc6603c0693a935d1a6a9e3ce8b9536a926c69eCc69d3ac6939eca53ace539d1e56a55756ce366c7cc56b393aaa93aaa9"
    difficulty: 97
    origin: {generator: 2, seed: 4000110846704247, index: 7, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "95-97"}}
  - id: grand-paths-008
    family: pipes
    code: "14x14i:953c6959895353aa50466a99a563a9563cccc3ac3a9c63339ac3066793c2b5b795a99ac33699bd959dc9351997aabcca9a62933c66eac9593556c48639a6c36c032h5c573a5965c5cd7056cac03c5659aa65559a55a5Eaea69a7553a6c0cdea33aca"
    solution: "14x14i:6acc66ac86ac535a5043c569a5635956c69393a3ca3c39399ac3069793c2b5b76aa99ac33c99bd3acdc93513c7aabc3aca62969c66eac9596aa9c486c9a63c3c032ia9576aa9656acd70563ac0695659aa3aaa9a5555Baea69a7553a9c0cdea33aca"
    difficulty: 99
    origin: {generator: 2, seed: 4000110846704247, index: 8, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", max-technique: "look-ahead", difficulty: "98-100"}}
  - id: everything-001
    family: pipes
    code: "14x14w:959aa1ace8567a98e7reb5841b5ce5dea86ad79a951c77dab8781bc433a874269a1ae9767b75d93c1688611ca54829231ad9399ea13c2e45c79373ac586b632213ead15194ddb25112b5732atb24d5912446bc532762115db61182cd7bb9be12da95;l97,139,187;w8,45,66,232,319,375;b78,131;k9,49"
    solution: "14x14w:6a955453b816d592ebrbba82ad53eabea86aeec53a16ebeabc1117c469547843ea8579d6d7babc3c29129113aa81292c2aec6c6ea86c2d2a9793d3ac516bc64146be8154387db85147aab92at7847a914446ec5347944457b911143bed797d42eac5;l97,139,187;w8,45,66,232,319,375;b78,131;k9,49"
    difficulty: 70
    origin: {generator: 2, seed: 3119894714480531, index: 1, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "70-72"}}
  - id: everything-002
    family: pipes
    code: "14x14w:d3719b442ea447a42456cd4d51668394e82a6ee424313356e5e141ac5aecd3b7718e38b91716da5ad685e452253a3143e79c43eb92eebd129825dasrb7e46e5122565b18e9bbccd9972d96a6eb15112e8e4ec45287424a96b3ad516e7deb114c2d9e;l6,36,99;w10,19,201,222,300,308;b58,178;k130,175"
    solution: "14x14w:e9783d442ba8475412a93d2ea83913c2e8456be844c43c56d5781453556bb97bb8479479782c7aaab945b854453ac446bb6c13bbc47bbb84912aeapnbee86ba842d6ad417c7ec6d6952d3c53d715112d478794514784453d29455497ebd78386bb97;l6,36,99;w10,19,201,222,300,308;b58,178;k130,175"
    difficulty: 76
    origin: {generator: 2, seed: 3119894714480531, index: 2, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "73-76"}}
  - id: everything-003
    family: pipes
    code: "14x14w:87r3eb64bc1a9783416cd6a681988784297293685c4e9792da69a28d2e7e6a516a22e78a6e3a944bd84574a3d2b55a948631a88437d7a8594ebc99164ce7dc5143d4cb582b3cb1a1d5b52c8e5ea9dd73798c5bedd39r387de995d1cc81a848e6a525;l5,45,81;w11,77,195,229,230,301;b79,166;k24,77"
    solution: "14x14w:87uc7bc47c156b29113c7953c1382e8429783c12ac2bc7c2bac3a82d2ebd3aa83a82ed456d6ac446a815d153d2d557e8439454143bbd54562bb9692c297d79a846d2c7a81796e8517ad52c2bab56bebc7943aee8d3cnc17ed6c57e3c115411795515;l5,45,81;w11,77,195,229,230,301;b79,166;k24,77"
    difficulty: 77
    origin: {generator: 2, seed: 3119894714480531, index: 3, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "77-80"}}
  - id: everything-004
    family: pipes
    code: "14x14w:8d413dcc68da755d5b588b5ca2dd6a22d41d2414be93327e67b11c257b74112ab127cbc6et48d152bc4a842e98d8a45492bb1426dcee6adc4c6ed7924dbedcb7d285678a1a46leed73b61789cce6559242d581cb4b959a247d8158291ddd69b82ad8;l26,79,164;w159,197,306,309,387,388;b46,162;k113,178"
    solution: "14x14w:2e846d39387ad5abad512eac52d76a8178478112bd3c687e97e82c45ebd41145782d3b96bt42d152e92a412b92d45452c4be8446b97d3ad343ebbd6817eebcd6b8453e851543l7eed3e92d293cb9553812eb82c72e956a82baa851292bbec6e842d4;l26,79,164;w159,197,306,309,387,388;b46,162;k113,178"
    difficulty: 81
    origin: {generator: 2, seed: 3119894714480531, index: 4, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "81-84"}}
  - id: everything-005
    family: pipes
    code: "14x14w:4253edd6952aed3a6698996bb1d69d12187b52785867ad722b22e3d1941d6142d2d2c5847718373c7ad591631c722eb8c5c89e1959aba2896245cecfa3955b3949d917cee34897e1d5641117aa9513393b326b8886eb1aib9c7489r355396d6bba1b;l53,153,155;w4,31,197,286,299,307;b3,119;k48,65"
    solution: "14x14w:8153eed3952aeb6a96913c6be87c3e8142ed52d451c7aed2d112d3d2912d3812eeb83a82eb846e916aeac29683d12eb83a386d2c56aba82c68156d3fac6aad3c43d387c7d681c7b87ac11117aa952c3c3ec46b8243ed45id39782crc55396d6eba87;l53,153,155;w4,31,197,286,299,307;b3,119;k48,65"
    difficulty: 87
    origin: {generator: 2, seed: 3119894714480531, index: 5, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "85-88"}}
  - id: everything-006
    family: pipes
    code: "14x14w:74c9a9db59c246b484a216589a64863be64575baa41c9ab4acda5a614eca38697eb4a5763d72c8d32146824332e3458ea8e6ca112b44aa82b1abecdb51ec51de79887b8ceae43u64a7b92a2841c67aa1bac9b76572cc8a62dmed63ed15355ed7bd94;l33,51,162;w38,85,94,284,289,345;b31,48;k20,64"
    solution: "14x14w:d16956ed569143d4145151516a9213c7d6947abaa82c3d51697aaac447c5383abee855b93be8686d1413442c387c1547a8d3c54417815542d457d3eba879527bb9147e86bab83uc2abd3854444697aa87ac3d795783c2a92bs7d697e856aaeebd794;l33,51,162;w38,85,94,284,289,345;b31,48;k20,64"
    difficulty: 91
    origin: {generator: 2, seed: 3119894714480531, index: 6, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "89-92"}}
  - id: everything-007
    family: pipes
    code: "14x14w:84ca49a24a11b726rded49b79a92e85972cd8cbbea764d77e6c4b182954b84d21828d5e7ea18b9998e17d8feba1135aac24291c937493153ca5a42a325758a7a9c24b5829e6d11aac93c455c53m56bb169881ad5e3abe752738667da5b8673e94d65;l64,176,195;w89,93,114,197,241,273;b86,146;k68,138"
    solution: "14x14w:146a86a81542ed43reeb86ed3a91d2a9786d13eeea7c2ebed3c2d114952b817814142bebea82bc692bead2feea813aaa9212913c6e86c2ac6aaa8153857a857ac6847a813ec51455693c2aa979s53bd469442abad3aebd54792c6e7aab83b97c2b95;l64,176,195;w89,93,114,197,241,273;b86,146;k68,138"
    difficulty: 95
    origin: {generator: 2, seed: 3119894714480531, index: 7, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "93-96"}}
  - id: everything-008
    family: pipes
    code: "14x14w:a864c7b89e19986ab797d243878bc5a4c352d2a42e3dc214496b18d33e21ace2dba9u5242cb2d47aa772cec1be3534dd9ca14926d5773da6b577828461872cb71399eaaba9ed144435934842d83cb94c4dcc7oa22b3b4a1cd9ed7578485a9bb6b1dc;l38,88,182;w9,18,52,67,236,317;b28,154;k22,49"
    solution: "14x14w:54683d786d1694957ec7d2912b87c55139542ea8473d384417878479c78453e96ba9na1143d4787aaed46e92bd3a92ed39514683eaee97acbabb8412912d43ee86c3eaaea97e11413a968142d146bc2c2bc6dk54796d452c797bd57811556bbc7879;l38,88,182;w9,18,52,67,236,317;b28,154;k22,49"
    difficulty: 97
    origin: {generator: 2, seed: 3119894714480531, index: 8, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, max-technique: "look-ahead", difficulty: "97-100"}}
