lvlkit: 1
title: "Pipes"
levels:
  - id: first-turns-001
    family: pipes
    code: "3x3:9ach158e3"
    solution: "3x3:6ach452b9"
    difficulty: 1
    origin: {generator: 1, seed: 7304002004673344, index: 1, attempt: 0, options: {size: 3x3, difficulty: "1-10"}}
  - id: first-turns-002
    family: pipes
    code: "3x3:9c24cu456"
    solution: "3x3:6c413t2a9"
    difficulty: 25
    origin: {generator: 1, seed: 7304002004673344, index: 2, attempt: 10, options: {size: 3x3, difficulty: "6-25"}}
  - id: first-turns-003
    family: pipes
    code: "3x3:ce11cc45s"
    solution: "3x3:6e813c2ap"
    difficulty: 25
    origin: {generator: 1, seed: 7304002004673344, index: 3, attempt: 0, options: {size: 3x3, difficulty: "21-30"}}
  - id: first-turns-004
    family: pipes
    code: "3x3:356bs5822"
    solution: "3x3:6ac7s5111"
    difficulty: 45
    origin: {generator: 1, seed: 7304002004673344, index: 4, attempt: 10, options: {size: 3x3, difficulty: "26-45"}}
  - id: first-turns-005
    family: pipes
    code: "3x3:1c8h559e3"
    solution: "3x3:2c4k553b9"
    difficulty: 50
    origin: {generator: 1, seed: 7304002004673344, index: 5, attempt: 0, options: {size: 3x3, difficulty: "41-50"}}
  - id: first-turns-006
    family: pipes
    code: "3x3:43666l2ac"
    solution: "3x3:46c39l2a9"
    difficulty: 50
    origin: {generator: 1, seed: 7304002004673344, index: 6, attempt: 2, options: {size: 3x3, difficulty: "50-60"}}
  - id: basics-001
    family: pipes
    code: "4x4:6c365i4a6ccd4764"
    solution: "4x4:6c6c5h153c6d2b91"
    difficulty: 2
    origin: {generator: 1, seed: 1282672710990654, index: 1, attempt: 0, options: {size: 4x4, difficulty: "1-7"}}
  - id: basics-002
    family: pipes
    code: "4x4:35o47215523e9bac"
    solution: "4x4:6ao47845543d3ba9"
    difficulty: 8
    origin: {generator: 1, seed: 1282672710990654, index: 2, attempt: 0, options: {size: 4x4, difficulty: "8-14"}}
  - id: basics-003
    family: pipes
    code: "4x4:29ac5a8dae356co8"
    solution: "4x4:46ac552d57c539h1"
    difficulty: 17
    origin: {generator: 1, seed: 1282672710990654, index: 3, attempt: 0, options: {size: 4x4, difficulty: "15-21"}}
  - id: basics-004
    family: pipes
    code: "4x4:9d941a3e8d35ha94"
    solution: "4x4:6ec4153d2bc5ia91"
    difficulty: 25
    origin: {generator: 1, seed: 1282672710990654, index: 4, attempt: 0, options: {size: 4x4, difficulty: "22-28"}}
  - id: basics-005
    family: pipes
    code: "4x4:se4855c95db8486c"
    solution: "4x4:me84556957d41139"
    difficulty: 30
    origin: {generator: 1, seed: 1282672710990654, index: 5, attempt: 0, options: {size: 4x4, difficulty: "29-35"}}
  - id: basics-006
    family: pipes
    code: "4x4:639c27e88u332b84"
    solution: "4x4:6c6c17d12t3c2b81"
    difficulty: 36
    origin: {generator: 1, seed: 1282672710990654, index: 6, attempt: 0, options: {size: 4x4, difficulty: "36-42"}}
  - id: basics-007
    family: pipes
    code: "4x4:65a45c427ea3paa8"
    solution: "4x4:6aa856847ba9jaa8"
    difficulty: 47
    origin: {generator: 1, seed: 1282672710990654, index: 7, attempt: 0, options: {size: 4x4, difficulty: "43-49"}}
  - id: basics-008
    family: pipes
    code: "4x4:9a5652cd1dra4318"
    solution: "4x4:6aac546d17t52911"
    difficulty: 53
    origin: {generator: 1, seed: 1282672710990654, index: 8, attempt: 0, options: {size: 4x4, difficulty: "50-56"}}
  - id: basics-009
    family: pipes
    code: "4x4:6aa4b7c8o8e32578"
    solution: "4x4:6aa87ec4h1792ab8"
    difficulty: 57
    origin: {generator: 1, seed: 1282672710990654, index: 9, attempt: 0, options: {size: 4x4, difficulty: "57-63"}}
  - id: basics-010
    family: pipes
    code: "4x4:95es89ca66674468"
    solution: "4x4:6aes1695696d1291"
    difficulty: 64
    origin: {generator: 1, seed: 1282672710990654, index: 10, attempt: 0, options: {size: 4x4, difficulty: "64-70"}}
  - id: networks-001
    family: pipes
    code: "6x6:65a7ack16c8b3d98bdcaa31497a946865aa6"
    solution: "6x6:6aaeach4692d6b92ed3aac116ea92c13aaa9"
    difficulty: 3
    origin: {generator: 1, seed: 2637548382400464, index: 1, attempt: 0, options: {size: 6x6, difficulty: "1-5"}}
  - id: networks-002
    family: pipes
    code: "6x6:4c95e28cb222b15da3a4udd6a4441a6deea6"
    solution: "6x6:2c6ae843d4147857a952rbec5444153bbba9"
    difficulty: 10
    origin: {generator: 1, seed: 2637548382400464, index: 2, attempt: 0, options: {size: 6x6, difficulty: "6-10"}}
  - id: networks-003
    family: pipes
    code: "6x6:c5a983b62dad252a53254631bckbe69a5a53"
    solution: "6x6:6aac2c7c2bad152aa9452c6879ibbc3aaaa9"
    difficulty: 11
    origin: {generator: 1, seed: 2637548382400464, index: 3, attempt: 0, options: {size: 6x6, difficulty: "11-15"}}
  - id: networks-004
    family: pipes
    code: "6x6:283a827ea95c55a5ci859db6936a569575a2"
    solution: "6x6:446a847d56a955556o153bbc696aa93abaa8"
    difficulty: 19
    origin: {generator: 1, seed: 2637548382400464, index: 4, attempt: 0, options: {size: 6x6, difficulty: "16-20"}}
  - id: networks-005
    family: pipes
    code: "6x6:27a1681d39b9b3516ct422e839117e47bec1"
    solution: "6x6:2ea86847c6bc795169n812d43c447d2bbb91"
    difficulty: 25
    origin: {generator: 1, seed: 2637548382400464, index: 5, attempt: 0, options: {size: 6x6, difficulty: "21-25"}}
  - id: networks-006
    family: pipes
    code: "6x6:6647r22cbec623ea6339253312c297657534"
    solution: "6x6:6c2eu813ed3c46d56939153c42c16d3aba91"
    difficulty: 26
    origin: {generator: 1, seed: 2637548382400464, index: 6, attempt: 0, options: {size: 6x6, difficulty: "26-30"}}
  - id: networks-007
    family: pipes
    code: "6x6:8a7ic215ea7c3335772aa4356e72c281bae8"
    solution: "6x6:2aeo682ababc6c6aed1552956bd2c112bab8"
    difficulty: 31
    origin: {generator: 1, seed: 2637548382400464, index: 7, attempt: 0, options: {size: 6x6, difficulty: "31-35"}}
  - id: networks-008
    family: pipes
    code: "6x6:931c46a415c7ea3a1qb32e5dae28be86a5c8"
    solution: "6x6:6c2c2c51456d7a951l7c2bad5782ed13aa91"
    difficulty: 40
    origin: {generator: 1, seed: 2637548382400464, index: 8, attempt: 0, options: {size: 6x6, difficulty: "36-40"}}
  - id: networks-009
    family: pipes
    code: "6x6:65aea148cda821dd44b55daa895nfe1625c2"
    solution: "6x6:6aaea812c7a842bd447aad5516arfd292a91"
    difficulty: 42
    origin: {generator: 1, seed: 2637548382400464, index: 9, attempt: 0, options: {size: 6x6, difficulty: "41-45"}}
  - id: networks-010
    family: pipes
    code: "6x6:8d53o619897c2761992dc6962ee591675553"
    solution: "6x6:2eacic2943e92e943c2d696947ba943baaa9"
    difficulty: 47
    origin: {generator: 1, seed: 2637548382400464, index: 10, attempt: 0, options: {size: 6x6, difficulty: "46-50"}}
  - id: networks-011
    family: pipes
    code: "6x6:6aa5597lc95da3e5171aae4a4a17453b484c"
    solution: "6x6:6aaaac7qc6ad56d52d1557854517853b8129"
    difficulty: 55
    origin: {generator: 1, seed: 2637548382400464, index: 11, attempt: 0, options: {size: 6x6, difficulty: "51-55"}}
  - id: networks-012
    family: pipes
    code: "6x6:3a522254239deb5c1b54de56duc8218955e6"
    solution: "6x6:6aa844542c3d7ba92d52eea97u914413aab9"
    difficulty: 59
    origin: {generator: 1, seed: 2637548382400464, index: 12, attempt: 0, options: {size: 6x6, difficulty: "56-60"}}
  - id: networks-013
    family: pipes
    code: "6x6:89828c3733366699a8a237da5676r335cca1"
    solution: "6x6:46842c3d6969693c54546bd553d6r93a93a8"
    difficulty: 61
    origin: {generator: 1, seed: 2637548382400464, index: 13, attempt: 0, options: {size: 6x6, difficulty: "61-65"}}
  - id: networks-014
    family: pipes
    code: "6x6:1e786419dpe3ca9c68b7beb645a1552c9128"
    solution: "6x6:2ee868297s7c6a93917eeeec155155293811"
    difficulty: 68
    origin: {generator: 1, seed: 2637548382400464, index: 14, attempt: 0, options: {size: 6x6, difficulty: "66-70"}}
  - id: networks-015
    family: pipes
    code: "6x6:c57e51q2d37426c1b94b87ab974a2b4c3213"
    solution: "6x6:6aeea8l2d3e81692bc2d2ead6d452d139129"
    difficulty: 75
    origin: {generator: 1, seed: 2637548382400464, index: 15, attempt: 0, options: {size: 6x6, difficulty: "71-75"}}
  - id: networks-016
    family: pipes
    code: "6x6:4344b3a5cae2d772c43ab42913d7oa6c1d5c"
    solution: "6x6:4682ec556ad17bb8383ae82c46beo5392ba9"
    difficulty: 78
    origin: {generator: 1, seed: 2637548382400464, index: 16, attempt: 0, options: {size: 6x6, difficulty: "76-80"}}
  - id: locks-001
    family: pipes
    code: "5x5:657d8b4a795835a6515a25a3h;l0,8,10,22"
    solution: "5x5:6aee87857c529553a8552aa9h;l0,8,10,22"
    difficulty: 1
    origin: {generator: 1, seed: 4187010518313884, index: 1, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "1-5"}}
  - id: locks-002
    family: pipes
    code: "5x5:9a1h356785795cc546343ba56;l5,10,11,21"
    solution: "5x5:6a8ic56e8579569543943baa9;l5,10,11,21"
    difficulty: 9
    origin: {generator: 1, seed: 4187010518313884, index: 2, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "6-10"}}
  - id: locks-003
    family: pipes
    code: "5x5:6b5145eaab2nc45879d51b412;l0,7,21,23"
    solution: "5x5:6ea8457aad1nc452d3d52b811;l0,7,21,23"
    difficulty: 15
    origin: {generator: 1, seed: 4187010518313884, index: 3, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "11-15"}}
  - id: locks-004
    family: pipes
    code: "5x5:8edbc3daha8511ec9877384c2;l4,6,16,20"
    solution: "5x5:2eeec6d5h51512d692ed38291;l4,6,16,20"
    difficulty: 17
    origin: {generator: 1, seed: 4187010518313884, index: 4, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "16-20"}}
  - id: locks-005
    family: pipes
    code: "5x5:295c4588eb9ee622d9a41bua2;l3,4,11,21"
    solution: "5x5:46ac45147d3eb912d6a82bra8;l3,4,11,21"
    difficulty: 25
    origin: {generator: 1, seed: 4187010518313884, index: 5, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "21-25"}}
  - id: locks-006
    family: pipes
    code: "5x5:662131eeab1acan5a56e36224;l0,5,15,20"
    solution: "5x5:6c42c17bad456at5556d39111;l0,5,15,20"
    difficulty: 26
    origin: {generator: 1, seed: 4187010518313884, index: 6, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "26-30"}}
  - id: locks-007
    family: pipes
    code: "5x5:68838b457175e343barb43292;l0,1,8,10"
    solution: "5x5:68468785787ab943eaud29291;l0,1,8,10"
    difficulty: 32
    origin: {generator: 1, seed: 4187010518313884, index: 7, attempt: 0, options: {size: 5x5, locked: 4, difficulty: "31-35"}}
  - id: locks-008
    family: pipes
    code: "5x5:955d351451dee725i6b2125b1;l7,16,21,23"
    solution: "5x5:6aaec544517bd785i97812ab8;l7,16,21,23"
    difficulty: 40
    origin: {generator: 1, seed: 4187010518313884, index: 8, attempt: 3, options: {size: 5x5, locked: 4, difficulty: "35-40"}}
  - id: more-locks-001
    family: pipes
    code: "8x8:9ub7a698522c12e8ce72c5946d65d77b2ee565a54a7c1281e787e7534c42141c;l1,7,23,37,43,47"
    solution: "8x8:6ueeac68511381783ee86a946d3abeed17eac555457c11117d17eeac13811129;l1,7,23,37,43,47"
    difficulty: 32
    origin: {generator: 1, seed: 929031912068152, index: 1, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "30-35"}}
  - id: more-locks-002
    family: pipes
    code: "8x8:6a7adac4e8d1511aa8328acc7ea18a66ba55db15da7r86b3bc53d5762481c468;l6,14,18,33,39,51"
    solution: "8x8:6aeaeac478785415543815697ba8453c7aaabd457aeu83b97c53eaec11129291;l6,14,18,33,39,51"
    difficulty: 41
    origin: {generator: 1, seed: 929031912068152, index: 2, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "36-41"}}
  - id: more-locks-003
    family: pipes
    code: "8x8:1135aaa2drd28654ab6375192d5d6dae979d137e15d7c8aa4e4481e12b5522d4;l4,13,30,44,57,61"
    solution: "8x8:446aaaa87t7846a85796d52c17ad3bad6d6b86ed157ec1552d1112d12baa82b8;l4,13,30,44,57,61"
    difficulty: 45
    origin: {generator: 1, seed: 929031912068152, index: 3, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "42-48"}}
  - id: more-locks-004
    family: pipes
    code: "8x8:4119c4c26e67d1781678bd3a993u621a2aab46ec15ebdb519ac2b53941a5be92;l27,36,42,43,51,53"
    solution: "8x8:442c68683bc7d2d446d17e95393u91452aad46b92aebd7a86a92d56c12aabb91;l27,36,42,43,51,53"
    difficulty: 49
    origin: {generator: 1, seed: 929031912068152, index: 4, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "49-54"}}
  - id: more-locks-005
    family: pipes
    code: "8x8:28591eb956867c5aac5re4453d85ee6b1dbb4125cd73546b21d523e145b52832;l9,26,27,46,55,58"
    solution: "8x8:42ac2eec5683e95553aud4153e857d6d2bed11156ed3a86d117a86d12aba8138;l9,26,27,46,55,58"
    difficulty: 58
    origin: {generator: 1, seed: 929031912068152, index: 5, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "55-60"}}
  - id: more-locks-006
    family: pipes
    code: "8x8:97ac65a11d6791533b4ea92d454a1dep39bee6b3a1912c75d48be65a82591491;l23,25,30,31,52,60"
    solution: "8x8:6eac6aa817c792ac6d17ac2d154547ep697d797c529116d5782ee95512a91291;l23,25,30,31,52,60"
    difficulty: 65
    origin: {generator: 1, seed: 929031912068152, index: 6, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "61-67"}}
  - id: more-locks-007
    family: pipes
    code: "8x8:358916b8a9ab5dc36d72863e48baa62aaec2146ceec3b333543dbbcap5a61141;l2,7,28,38,50,58"
    solution: "8x8:6a8686e856abad3c3be8296d447aac15579441697d697c3c513ed7c5jaa91111;l2,7,28,38,50,58"
    difficulty: 72
    origin: {generator: 1, seed: 929031912068152, index: 7, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "68-73"}}
  - id: more-locks-008
    family: pipes
    code: "8x8:69231b42586d173a52c77e85dd233me61bdbcce34b1a292d17c92ab64c245ae2;l32,42,44,47,51,53"
    solution: "8x8:6c2c2e84516d47c55297bd157e83cje917ee96bc2d15292d2d692ae92912aab8;l32,42,44,47,51,53"
    difficulty: 74
    origin: {generator: 1, seed: 929031912068152, index: 8, attempt: 0, options: {size: 8x8, locked: 6, difficulty: "74-80"}}
  - id: walls-001
    family: pipes
    code: "5x5:cd9c81569263657759373a8o1;w9,22,23,27"
    solution: "5x5:6ec6815394696ad7a96d3a8h1;w9,22,23,27"
    difficulty: 1
    origin: {generator: 1, seed: 7420040139677008, index: 1, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "1-5"}}
  - id: walls-002
    family: pipes
    code: "5x5:9a129ehc5ba6d4ede31a4611c;w12,17,40,44"
    solution: "5x5:6a82c7o6ad56d2d7d38513829;w12,17,40,44"
    difficulty: 9
    origin: {generator: 1, seed: 7420040139677008, index: 2, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "6-10"}}
  - id: walls-003
    family: pipes
    code: "5x5:3aaeheb8e8a31d9e29e512348;w32,33,44,46"
    solution: "5x5:6aaeo7e8785387c786d512911;w32,33,44,46"
    difficulty: 13
    origin: {generator: 1, seed: 7420040139677008, index: 3, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "11-15"}}
  - id: walls-004
    family: pipes
    code: "5x5:ma5287b43617ad487b52c93a1;w6,14,20,39"
    solution: "5x5:maa847e86917ab847ea8393a8;w6,14,20,39"
    difficulty: 17
    origin: {generator: 1, seed: 7420040139677008, index: 4, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "16-20"}}
  - id: walls-005
    family: pipes
    code: "5x5:9b75225cn22a8367d74c643a4;w9,20,24,37"
    solution: "5x5:6eea8153u84543c7bd29383a8;w9,20,24,37"
    difficulty: 21
    origin: {generator: 1, seed: 7420040139677008, index: 5, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "21-25"}}
  - id: walls-006
    family: pipes
    code: "5x5:1ba84876c6c9dt9a9c663a238;w1,27,35,44"
    solution: "5x5:2ea842bc696c7rc539693a838;w1,27,35,44"
    difficulty: 26
    origin: {generator: 1, seed: 7420040139677008, index: 6, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "26-30"}}
  - id: walls-007
    family: pipes
    code: "5x5:85de149a681nb584f7d32d114;w3,11,29,44"
    solution: "5x5:2aee82c5382t7a82fbec2b811;w3,11,29,44"
    difficulty: 32
    origin: {generator: 1, seed: 7420040139677008, index: 7, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "31-35"}}
  - id: walls-008
    family: pipes
    code: "5x5:44aa6546475454b776c54mab9;w0,5,10,17"
    solution: "5x5:42aac52c2d5452d7d3c51jab9;w0,5,10,17"
    difficulty: 40
    origin: {generator: 1, seed: 7420040139677008, index: 8, attempt: 0, options: {size: 5x5, walls: 4, difficulty: "36-40"}}
  - id: more-walls-001
    family: pipes
    code: "8x8:45d5b182332971aa1546u23b1c7151ed5277eb6559aeeb4d3d8e548b4c8928a9;w18,20,39,45,71,85,101,120"
    solution: "8x8:2aeae8446c16b8551543u83d43d452ed52bbbe9556aeed2d3d2d512d292912a9;w18,20,39,45,71,85,101,120"
    difficulty: 31
    origin: {generator: 1, seed: 2909483845321558, index: 1, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "30-35"}}
  - id: more-walls-002
    family: pipes
    code: "8x8:444318423e7e95ee145ae7a2e812c772cd7dn3998517eaa697e3791b26c12446;w17,26,32,55,84,98,109,120"
    solution: "8x8:444684443bbbc57d42aabd517842c7d43eber9394547eaac3d797c2d29381129;w17,26,32,55,84,98,109,120"
    difficulty: 37
    origin: {generator: 1, seed: 2909483845321558, index: 2, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "36-41"}}
  - id: more-walls-003
    family: pipes
    code: "8x8:8132a32cc5d55b8542635ebe965e4bj82a3c8ee4552444e65553b3256ddae7a3;w4,23,35,36,49,52,69,104"
    solution: "8x8:42c2ac2c3abaad4542c6ad7d3c5787p145392be8554442bc5553d6853bbabba9;w4,23,35,36,49,52,69,104"
    difficulty: 48
    origin: {generator: 1, seed: 2909483845321558, index: 3, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "42-48"}}
  - id: more-walls-004
    family: pipes
    code: "8x8:88132ca39fea171863664ea8a22867d56db7d49do1d7c73bab7a6b4a9c182849;w2,34,42,44,72,82,96,114"
    solution: "8x8:444686ac3fd52d4169392d5454446bd53bd7d43dk47d3d6d57d56d1539111129;w2,34,42,44,72,82,96,114"
    difficulty: 53
    origin: {generator: 1, seed: 2909483845321558, index: 4, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "49-54"}}
  - id: more-walls-005
    family: pipes
    code: "8x8:83ba7u5355915d41c3ca67e69dc17685a7247839aee3ced31a188661191a5ab4;w29,39,64,93,97,101,103,111"
    solution: "8x8:46eaeuac55385781396a97ec6e92e9155782b86957ec6ebc151113c1292aaab8;w29,39,64,93,97,101,103,111"
    difficulty: 58
    origin: {generator: 1, seed: 2909483845321558, index: 5, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "55-60"}}
  - id: more-walls-006
    family: pipes
    code: "8x8:898175b33b92e321377966d149b31976peeedc249255de7c81d81a1a657a1928;w5,22,41,47,56,75,99,108"
    solution: "8x8:4682eaec3d687c116bd693e816b946bcmbeed38138557eec42d115153aba8381;w5,22,41,47,56,75,99,108"
    difficulty: 65
    origin: {generator: 1, seed: 2909483845321558, index: 6, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "61-67"}}
  - id: more-walls-007
    family: pipes
    code: "8x8:828e129297273cb33re6cecc135e57eac913a1551ce7bdba991d451ac4862629;w42,57,60,76,92,98,99,108"
    solution: "8x8:442e82c43d47c6b96rb93d6c16aeabd56943a85516beeed5692d151538292929;w42,57,60,76,92,98,99,108"
    difficulty: 72
    origin: {generator: 1, seed: 2909483845321558, index: 7, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "68-73"}}
  - id: more-walls-008
    family: pipes
    code: "8x8:9qa88359d5e9adcaa2e7ed54a8986ec9d91c56815d8c73b2ab46d4e619419594;w7,13,44,51,79,87,95,124"
    solution: "8x8:6qa846ac7aec57c552d7bd5152916d3c7c2c53815783d6e85786d17c13813a91;w7,13,44,51,79,87,95,124"
    difficulty: 80
    origin: {generator: 1, seed: 2909483845321558, index: 8, attempt: 0, options: {size: 8x8, walls: 8, difficulty: "74-80"}}
  - id: two-pumps-001
    family: pipes
    code: "6x6:c5aaa32455cac555e556a7c55525ka2h9c99"
    solution: "6x6:6aaaac12aac56aaad556ae955545k51h3939"
    difficulty: 1
    origin: {generator: 1, seed: 5732358450047591, index: 1, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "1-5"}}
  - id: two-pumps-002
    family: pipes
    code: "6x6:9bbcc2552sc45641a7acab7b5q421a4835a9"
    solution: "6x6:6eec68551j945382ad56aeed5l4115113aa9"
    difficulty: 9
    origin: {generator: 1, seed: 5732358450047591, index: 2, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "6-10"}}
  - id: two-pumps-003
    family: pipes
    code: "6x6:6686ic4e8b14c31d9956855q7c2dd535aa32"
    solution: "6x6:6c2cic178781692d6c56855l792bd53aaa91"
    difficulty: 15
    origin: {generator: 1, seed: 5732358450047591, index: 3, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "11-15"}}
  - id: two-pumps-004
    family: pipes
    code: "6x6:95ra61c6c81a4da42d8461159n79d51ad66c"
    solution: "6x6:6auac43c38152ba82d4468453rd6d52ab939"
    difficulty: 18
    origin: {generator: 1, seed: 5732358450047591, index: 4, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "16-20"}}
  - id: two-pumps-005
    family: pipes
    code: "6x6:85b8c9cc656aa586ada69p25d555b3c2o8c4"
    solution: "6x6:2ae86c6c3a955546ad539j857aaae938i838"
    difficulty: 25
    origin: {generator: 1, seed: 5732358450047591, index: 5, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "21-25"}}
  - id: two-pumps-006
    family: pipes
    code: "6x6:9594s16c6c1a96ce5ba456dd6daa8223i354"
    solution: "6x6:6ac2s43c3c15696bad5456ed3d551129h3a8"
    difficulty: 26
    origin: {generator: 1, seed: 5732358450047591, index: 6, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "26-30"}}
  - id: two-pumps-007
    family: pipes
    code: "6x6:486a88acb2d3bjeae21dd385cd191t4c2259"
    solution: "6x6:446a8453d2e97s7ad417bc156d292t1382a9"
    difficulty: 31
    origin: {generator: 1, seed: 5732358450047591, index: 7, attempt: 1, options: {size: 6x6, pumps: 2, difficulty: "31-35"}}
  - id: two-pumps-008
    family: pipes
    code: "6x6:6a5ebp739daa2151a52ce358ed2681184qa6"
    solution: "6x6:6aaees7c6d5511515546bc517d2914112qa9"
    difficulty: 40
    origin: {generator: 1, seed: 5732358450047591, index: 8, attempt: 0, options: {size: 6x6, pumps: 2, difficulty: "36-40"}}
  - id: many-pumps-001
    family: pipes
    code: "9x9:24e5d5b81a1q872d1bj9999475c991d247964b3c5285237bl5a2b17812da5e44963e54a5433bl81d6"
    solution: "9x9:42eaeae8454l2d2d2dj93c387a96c4782d6c1793a81516beqaa8787812eaad416c6ba855293bq82b9"
    difficulty: 35
    origin: {generator: 1, seed: 8174640786277048, index: 1, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "30-35"}}
  - id: many-pumps-002
    family: pipes
    code: "9x9:ceaeaan52118945b24855o2a5lb815a55748a14194a835c7c7fbnde7ddb528a2226c6d9c8aa94a9c8"
    solution: "9x9:6eaeaaua811292ab842aao2aaqd42aaaae815442c452c53bc7fbud7eebd5415111693d692aa92a938"
    difficulty: 41
    origin: {generator: 1, seed: 8174640786277048, index: 2, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "36-41"}}
  - id: many-pumps-003
    family: pipes
    code: "9x9:15cc3ca54167b9da88t7c72332e1c9a229b38218a24a27at7c6e5qcb1b289e963266b5bm215a38ac2"
    solution: "9x9:2ac6c6aa846bd3ba84nbc786c2d1695413e94141544547are93d5l3e87843b969296baes12aa92a91"
    difficulty: 45
    origin: {generator: 1, seed: 8174640786277048, index: 3, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "42-48"}}
  - id: many-pumps-004
    family: pipes
    code: "9x9:85t56c51212b1837e7bb6ja8a82a2ac6be5oa87a3a37h56315b432a418a7bb3219b7b7821b59146a4"
    solution: "9x9:2auac6a84447813eed7b9ma851152a96ebao52ea956eo5692ad1385142abeec143eeed112ba9113a8"
    difficulty: 52
    origin: {generator: 1, seed: 8174640786277048, index: 4, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "49-54"}}
  - id: many-pumps-005
    family: pipes
    code: "9x9:18b112888d45c7bd3536au1c993j76d75764a656cc52da129127ab21ba3938198een4622j212bab53"
    solution: "9x9:42e8444447856bd7953c5n83969mb97eae9456a93c52d5146817ad12d56c381687bt1684j812baba9"
    difficulty: 59
    origin: {generator: 1, seed: 8174640786277048, index: 5, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "55-60"}}
  - id: many-pumps-006
    family: pipes
    code: "9x9:99438156256edte85a21511e5d62b9ca683c445abdbd8ca5b958b64d411u4cl2a1c4a6de6bi6dc118"
    solution: "9x9:6c2c42ac453ebre85514542bab92b93ac46c42aaed7d13aae9517c2e812t29l452c456ed3bo3b9111"
    difficulty: 66
    origin: {generator: 1, seed: 8174640786277048, index: 6, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "61-67"}}
  - id: many-pumps-007
    family: pipes
    code: "9x9:314148632u59aab355eaa39e4bja294238es5276423b537ctd7282832b4eb5c662a3744e26778ca28"
    solution: "9x9:6844446c4na95579557aa93d2bp52c4292es5479446d53d3ubd111292d47eac6c453d12d13bb83a81"
    difficulty: 68
    origin: {generator: 1, seed: 8174640786277048, index: 7, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "68-73"}}
  - id: many-pumps-008
    family: pipes
    code: "9x9:8m55867593c3d7e2876bbk8984442dd1c869332b2512a136c277778dn16ee25169d798872a6p8c588"
    solution: "9x9:4maa86eac396eed12d6edh13841117e8683c6c178544513c387bbd2er86be85296ebc12d2a9j83a81"
    difficulty: 78
    origin: {generator: 1, seed: 8174640786277048, index: 8, attempt: 0, options: {size: 9x9, pumps: 4, difficulty: "74-80"}}
  - id: drains-001
    family: pipes
    code: "5x5d:06B0C50539d0a5baie9030a3a"
    solution: "5x5d:06E0E50569d055baib9030a3a"
    difficulty: 1
    origin: {generator: 1, seed: 2377763864785907, index: 1, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "1-5"}}
  - id: drains-002
    family: pipes
    code: "5x5d:ci3b9I7aa56aa090930C00c5c"
    solution: "5x5d:ck3b9Cdaa565a0903c0E003a9"
    difficulty: 8
    origin: {generator: 1, seed: 2377763864785907, index: 2, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "6-10"}}
  - id: drains-003
    family: pipes
    code: "5x5d:Cc56I36a399a659aa0abdm53e"
    solution: "5x5d:Ec56E3ca6995659a505bdja9e"
    difficulty: 11
    origin: {generator: 1, seed: 2377763864785907, index: 3, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "11-15"}}
  - id: drains-004
    family: pipes
    code: "5x5d:Cd5a663dea3o655003E6be500"
    solution: "5x5d:Ceaac69de53o655003C9be500"
    difficulty: 20
    origin: {generator: 1, seed: 2377763864785907, index: 4, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "16-20"}}
  - id: drains-005
    family: pipes
    code: "5x5d:6acc66E53B0a9ae5959i50aa3"
    solution: "5x5d:6acc63I53E0a3ad5959h50aa3"
    difficulty: 25
    origin: {generator: 1, seed: 2377763864785907, index: 5, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "21-25"}}
  - id: drains-006
    family: pipes
    code: "5x5d:5Eb97c6ec00555c53C5ah5a69"
    solution: "5x5d:5Eb97c3ec00555c53B5aiaa99"
    difficulty: 27
    origin: {generator: 1, seed: 2377763864785907, index: 6, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "26-30"}}
  - id: drains-007
    family: pipes
    code: "5x5d:i57ac7cac5c3a7560EB965aad"
    solution: "5x5d:iaeac7c5c5c357560BC965aad"
    difficulty: 32
    origin: {generator: 1, seed: 2377763864785907, index: 7, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "31-35"}}
  - id: drains-008
    family: pipes
    code: "5x5d:c7b909a93c79eo3509BeB5aac"
    solution: "5x5d:c7b909a93c79eic509CdCaaa9"
    difficulty: 38
    origin: {generator: 1, seed: 2377763864785907, index: 8, attempt: 0, options: {size: 5x5, kind: drains, drains: 2, difficulty: "36-40"}}
  - id: more-drains-001
    family: pipes
    code: "8x8d:6a55530c559b3Eccr5306aa656d909aaBa9593bEE3953Eb5a5065dBe3ce593a6"
    solution: "8x8d:6aaaac0c559b3Bccnac06aa656bc09aaB59593bEC9953Eb5a503adCd3ce593a9"
    difficulty: 26
    origin: {generator: 1, seed: 6343300802106825, index: 1, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "25-29"}}
  - id: more-drains-002
    family: pipes
    code: "8x8d:9cebkaB69d067dE5330aab5bc5939I6cd05a55eEa760Ic500d955596556Ia9c7"
    solution: "8x8d:9cebkaCc9d06beI53305a7adc593cB69d05a557Ia760Bc500d6aaa96553Ia9c7"
    difficulty: 32
    origin: {generator: 1, seed: 6343300802106825, index: 2, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "30-34"}}
  - id: more-drains-003
    family: pipes
    code: "8x8d:ca3ad76d555ca3aeaC3b09c336Ice9a9e60603973aada603c9I6d99aCecCs6aI"
    solution: "8x8d:6acad76d5556acae5E3d03c339C9e959e60606976aaea9033cE3ec9aCb9Cp3aI"
    difficulty: 39
    origin: {generator: 1, seed: 6343300802106825, index: 3, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "35-39"}}
  - id: more-drains-004
    family: pipes
    code: "8x8d:3363aa5cha07E95550656eaE66I7ad5c9a5baac5aa7cac353ecE36C5E095aa7c"
    solution: "8x8d:3366aaacka07I95550656eaB3cCbaeac955ba5c5a576a9356bcB36E5B03aaab9"
    difficulty: 41
    origin: {generator: 1, seed: 6343300802106825, index: 4, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "40-44"}}
  - id: more-drains-005
    family: pipes
    code: "8x8d:35690a05E0a36ba0693ta5590c36b965Ide5Bc95cacBEca5d5aac30a935b60I3"
    solution: "8x8d:6ac90a05B0536ba0693uaaac0c69b965CebaIc95c5cECca5d5a5690593ab90C9"
    difficulty: 46
    origin: {generator: 1, seed: 6343300802106825, index: 5, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "45-49"}}
  - id: more-drains-006
    family: pipes
    code: "8x8d:aE595a9655E6c55c09593999k65d696a0a9d5555cb3abCEbC00I9a53359b3aac"
    solution: "8x8d:aE56aac655C9c55c03ac393cic57c965056d55556b957ICdB00B3aa9359b3aac"
    difficulty: 52
    origin: {generator: 1, seed: 6343300802106825, index: 6, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "50-54"}}
  - id: more-drains-007
    family: pipes
    code: "8x8d:Cc63aC5caa06Ic576a33pc9705c065B569dc0daa66a9B5a536cad39cB95a699c"
    solution: "8x8d:Cc63aCaca506E6ad6533j96d05c065B563ec0da56653I5a56c3aec69B3aa939c"
    difficulty: 58
    origin: {generator: 1, seed: 6343300802106825, index: 7, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "55-59"}}
  - id: more-drains-008
    family: pipes
    code: "8x8d:cab5c705aca39e3c3Baaea5eC0a60C56eee69aa35oc6Eac5ac0ICc36ca5a56c6"
    solution: "8x8d:6aeac7055c533ecc3I5ae55eE0560B567ed69a535h3cCa955c0BCc363aaaa9c6"
    difficulty: 64
    origin: {generator: 1, seed: 6343300802106825, index: 8, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "60-64"}}
  - id: more-drains-009
    family: pipes
    code: "8x8d:B5aaeIh6B7ca77aed533I9aa393ac6d55ad9c9559355e65aa065b039E659aBc3"
    solution: "8x8d:CaaaeIicE76abead7a93C9a53c3ac6d555d9c9556955e6555065b069B659aC93"
    difficulty: 67
    origin: {generator: 1, seed: 6343300802106825, index: 9, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "65-69"}}
  - id: more-drains-010
    family: pipes
    code: "8x8d:aa9e96a6565aec0Bca30aEsac990ea69b65aMEd3ecaaI053c6633d593ac6acB6"
    solution: "8x8d:aa9e96ac56aae90Bc5305Csac3c07a99b65aDId3ec5aE053c63c3eac3ac3a9C9"
    difficulty: 74
    origin: {generator: 1, seed: 6343300802106825, index: 10, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "70-74"}}
  - id: more-drains-011
    family: pipes
    code: "8x8d:a66375iac9aBa9da0ca69099a5cbCBa36eb5ad7c399a6359caE656IeEcc6759c"
    solution: "8x8d:a666eaoac9aB59da0ca69099a56bIEa36e7aad7c369a6959c5Cc56EeC9c3ba9c"
    difficulty: 75
    origin: {generator: 1, seed: 6343300802106825, index: 11, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "75-79"}}
  - id: more-drains-012
    family: pipes
    code: "8x8d:99395535060ae6c63a9a7bd3ahec65aB0c90BCa6B63Ke633a69Eac0a76aaa556"
    solution: "8x8d:9936aac50605e6963a9577ecaie9655B0690EB56C96Kbc3ca69Ca90573aaaaa9"
    difficulty: 83
    origin: {generator: 1, seed: 6343300802106825, index: 12, attempt: 0, options: {size: 8x8, kind: drains, difficulty: "80-85"}}
  - id: paths-001
    family: pipes
    code: "5x5i:0ca87a5Bh5ee0eb9a6e6e4733"
    solution: "5x5i:0ca87a5Co5ee0eb9a6e6e4733"
    difficulty: 1
    origin: {generator: 1, seed: 3688567691907492, index: 1, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "1-5"}}
  - id: paths-002
    family: pipes
    code: "5x5i:609096c65436e5309kI5060ec"
    solution: "5x5i:609096c65436e5309iI5060ec"
    difficulty: 9
    origin: {generator: 1, seed: 3688567691907492, index: 2, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "6-10"}}
  - id: paths-003
    family: pipes
    code: "5x5i:eaB96663c5e070a53ddi22a6d"
    solution: "5x5i:eaE6c66395e070553ddh22a6d"
    difficulty: 15
    origin: {generator: 1, seed: 3688567691907492, index: 3, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "11-15"}}
  - id: paths-004
    family: pipes
    code: "5x5i:56kb036e9039250cc90dC3e5d"
    solution: "5x5i:56ob069e903c2506990dB3e5d"
    difficulty: 20
    origin: {generator: 1, seed: 3688567691907492, index: 4, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "16-20"}}
  - id: paths-005
    family: pipes
    code: "5x5i:135c5b9I59h91099160660e9b"
    solution: "5x5i:135c5b6I59i91099160660e9b"
    difficulty: 23
    origin: {generator: 1, seed: 3688567691907492, index: 5, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "21-25"}}
  - id: paths-006
    family: pipes
    code: "5x5i:caca45e9a3390ccbkead5bI3c"
    solution: "5x5i:6aca45e3ac3c069bhe5d5bC9c"
    difficulty: 28
    origin: {generator: 1, seed: 3688567691907492, index: 6, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "26-30"}}
  - id: paths-007
    family: pipes
    code: "5x5i:03a9896039353050c5eab0o0B"
    solution: "5x5i:06ac86903c3ac050c5e5b0h0B"
    difficulty: 33
    origin: {generator: 1, seed: 3688567691907492, index: 7, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "31-35"}}
  - id: paths-008
    family: pipes
    code: "5x5i:k7caCabc9066d5ca5c993955c"
    solution: "5x5i:k76aI5b3c03cd5ca5c3c33aa9"
    difficulty: 38
    origin: {generator: 1, seed: 3688567691907492, index: 8, attempt: 0, options: {size: 5x5, kind: inlet-outlet, difficulty: "36-40"}}
  - id: long-paths-001
    family: pipes
    code: "8x8i:3aa62235C496a9460ie49540665d95a8a3d5bae053c9a960576a46679aacb30c"
    solution: "8x8i:6aac2235B493ac460ke49540695d95a853d5b5e053c6a960576546673aa9b30c"
    difficulty: 29
    origin: {generator: 1, seed: 1186116383506304, index: 1, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "25-29"}}
  - id: long-paths-002
    family: pipes
    code: "8x8i:ca936a3878e5d6k065502a7E355aa6aa5c5056855686c596aa65cca73a535366"
    solution: "8x8i:ca936a3878e5d6o06550257E6aaaa9a55c5056855686c5695a653c573aa95396"
    difficulty: 30
    origin: {generator: 1, seed: 1186116383506304, index: 2, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "30-34"}}
  - id: long-paths-003
    family: pipes
    code: "8x8i:5abb3307ecd96o3335c069cac39aced525256c0abca6bI5592eaaa25d3c9a553"
    solution: "8x8i:5abb3307ecd96k6c6ac063953c3aced525253c05b3acbB5592e5aa25d3c3aaa9"
    difficulty: 35
    origin: {generator: 1, seed: 1186116383506304, index: 3, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "35-39"}}
  - id: long-paths-004
    family: pipes
    code: "8x8i:95aaa6ba5d006a5e5bC6da6a5e3c6305a3956bhe63e4555d7a9c63aa0ca6659b"
    solution: "8x8i:6aaaacba5d00655e5bCcd56a5e696905533a9bke3ce4555d7596c35a03a93a9b"
    difficulty: 41
    origin: {generator: 1, seed: 1186116383506304, index: 4, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "40-44"}}
  - id: long-paths-005
    family: pipes
    code: "8x8i:5e9a9c355I97ab90636aa37b2c46a765a996a45a7ak265a37959cea57ca6a55c"
    solution: "8x8i:5e6acc355C975b90636a537b2c465765a6c6545a75h23aac73accea57ca3aaa9"
    difficulty: 48
    origin: {generator: 1, seed: 1186116383506304, index: 5, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "45-49"}}
  - id: long-paths-006
    family: pipes
    code: "8x8i:9553ca615dd636a65aC69a94aa09979aca60bi9de9a5e6ad7195a35549ca36c9"
    solution: "8x8i:6aac6ac15dd396565aCc6a945a03979a3ac0bicde955e65d713aac5549ca3399"
    difficulty: 52
    origin: {generator: 1, seed: 1186116383506304, index: 6, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "50-54"}}
  - id: long-paths-007
    family: pipes
    code: "8x8i:d7b184d2c3321855bk9583c8Caacdb715d6a93a956373c9aca6c90c90565aa90"
    solution: "8x8i:d7b184d2c3321855bic583c8Ea5cdb715d3ac6ac563739953acc9069053aaa90"
    difficulty: 55
    origin: {generator: 1, seed: 1186116383506304, index: 7, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "55-59"}}
  - id: long-paths-008
    family: pipes
    code: "8x8i:cedc689b9929543a993cb31a5653c653c60593aaca9c3ak636acba3e7783555I"
    solution: "8x8i:cedc689b9929543a6c3cb31a53acc6ac3c0569a5c5939ai933acba3e7783aaaI"
    difficulty: 61
    origin: {generator: 1, seed: 1186116383506304, index: 8, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "60-64"}}
  - id: long-paths-009
    family: pipes
    code: "8x8i:9a3a598a6a957abacaahe95665c96bEa9633c9aaaaa8735a66cad5cc66597c5b"
    solution: "8x8i:9a6aac8a6a9575ba3aaoe3ac65c96bE59633c955aaa8735566cad53966597c5b"
    difficulty: 68
    origin: {generator: 1, seed: 1186116383506304, index: 9, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "65-69"}}
  - id: long-paths-010
    family: pipes
    code: "8x8i:5ea9c65c73c34ada6aE95633a9cae7a6573d3c566b66655aac6ccaa9dk39ec35"
    solution: "8x8i:5ea9c6ac736c45d56aB3a969a9cae756573d6c566b66955aac69c559di99e395"
    difficulty: 74
    origin: {generator: 1, seed: 1186116383506304, index: 10, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "70-74"}}
  - id: long-paths-011
    family: pipes
    code: "8x8i:cac93969593cc5c6503dch9d6673909636aaa7de5a75aacc9a59a155adcac53I"
    solution: "8x8i:6ac6c96959393ac6503dci9d3c76c09669a557de5a755a6c3aa95155adca3a9B"
    difficulty: 75
    origin: {generator: 1, seed: 1186116383506304, index: 11, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "75-79"}}
  - id: long-paths-012
    family: pipes
    code: "8x8i:39cc556c5953c39956b997c666cai2ac93576d59ac696a9355a6a691667ac33B"
    solution: "8x8i:6cc6aacc53a9c33c56b997693c6ao25c69576d5956996a9355a656c1397a393I"
    difficulty: 84
    origin: {generator: 1, seed: 1186116383506304, index: 12, attempt: 0, options: {size: 8x8, kind: inlet-outlet, difficulty: "80-85"}}
  - id: wrap-001
    family: pipes
    code: "4x4w:pe25753a52b2c416;l9,14"
    solution: "4x4w:mb857ac552d19416;l9,14"
    difficulty: 1
    origin: {generator: 1, seed: 2666157424849945, index: 1, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "1-3"}}
  - id: wrap-002
    family: pipes
    code: "4x4w:5a54ee6582r724a4;l0,2"
    solution: "4x4w:55547b9512ud4451;l0,2"
    difficulty: 5
    origin: {generator: 1, seed: 2666157424849945, index: 2, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "4-7"}}
  - id: wrap-003
    family: pipes
    code: "4x4w:c11691rccceb1585;l0,12"
    solution: "4x4w:c14338ncc6d71515;l0,12"
    difficulty: 9
    origin: {generator: 1, seed: 2666157424849945, index: 3, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "8-11"}}
  - id: wrap-004
    family: pipes
    code: "4x4w:836h5dcc2c14ccbe;l1,3"
    solution: "4x4w:13chae962941c6be;l1,3"
    difficulty: 12
    origin: {generator: 1, seed: 2666157424849945, index: 4, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "12-15"}}
  - id: wrap-005
    family: pipes
    code: "4x4w:d148b16abc2aj4a7;l2,14"
    solution: "4x4w:7841d43ab92as2ae;l2,14"
    difficulty: 17
    origin: {generator: 1, seed: 2666157424849945, index: 5, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "16-18"}}
  - id: wrap-006
    family: pipes
    code: "4x4w:88b44155dc27j17b;l3,15"
    solution: "4x4w:12d44455b917s2eb;l3,15"
    difficulty: 22
    origin: {generator: 1, seed: 2666157424849945, index: 6, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "19-22"}}
  - id: wrap-007
    family: pipes
    code: "4x4w:2bd81dc6eb1j9488;l0,2"
    solution: "4x4w:2ed42d39eb8m3841;l0,2"
    difficulty: 25
    origin: {generator: 1, seed: 2666157424849945, index: 7, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "23-26"}}
  - id: wrap-008
    family: pipes
    code: "4x4w:13k81364eb9c3dc6;l2,12"
    solution: "4x4w:29k14694d7c33d3c;l2,12"
    difficulty: 29
    origin: {generator: 1, seed: 2666157424849945, index: 8, attempt: 0, options: {size: 4x4, wrap: true, locked: 2, difficulty: "27-30"}}
  - id: more-wrap-001
    family: pipes
    code: "7x7w:56ha5665c3a35d25596c67a8a42aa9ab7a856cc7a96ac542e"
    solution: "7x7w:a9iaac6ac6ac574556939d51542a53ad7a856c3bac953a82b"
    difficulty: 18
    origin: {generator: 1, seed: 1597108294668363, index: 1, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "15-19"}}
  - id: more-wrap-002
    family: pipes
    code: "7x7w:67c695c955da98bc4c92a53d4ca1bbc5534194i9dccc2a75a"
    solution: "7x7w:c7c69539557a92e913c2a56e83a8bd3aac2438ic7c3c2ad55"
    difficulty: 24
    origin: {generator: 1, seed: 1597108294668363, index: 2, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "20-25"}}
  - id: more-wrap-003
    family: pipes
    code: "7x7w:c6853dce4cb2c4chb83aa5c3a7c597ac6c85689aa496a5ec6"
    solution: "7x7w:692a979786e8389id16aaac3ad6ac7ac3925383aa896aaec6"
    difficulty: 26
    origin: {generator: 1, seed: 1597108294668363, index: 3, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "26-30"}}
  - id: more-wrap-004
    family: pipes
    code: "7x7w:45ba4471q53c4a539137bd6c34d69cc52a6456a79876d6629"
    solution: "7x7w:157a82d4l56c4553913bd7c6c2e993954562ac5791ec79386"
    difficulty: 33
    origin: {generator: 1, seed: 1597108294668363, index: 4, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "31-36"}}
  - id: more-wrap-005
    family: pipes
    code: "7x7w:42289nd6b74737ec6665bbb4414e9b714c2c17e96c24c882d"
    solution: "7x7w:4442cnd97d2b97e93c6abbe8112e6be82c1387ec3c8291147"
    difficulty: 37
    origin: {generator: 1, seed: 1597108294668363, index: 5, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "37-41"}}
  - id: more-wrap-006
    family: pipes
    code: "7x7w:5a492c35a3adb15aeca386741d9147acd59re3e7c2181b928"
    solution: "7x7w:5529169556aeb8557c5683d1179447ac7a9rbc7bc24417c14"
    difficulty: 46
    origin: {generator: 1, seed: 1597108294668363, index: 6, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "42-47"}}
  - id: more-wrap-007
    family: pipes
    code: "7x7w:ldc275625a6ae6a64967a2d643214d3181d7e3ec4cddc289a"
    solution: "7x7w:l7c2bac1556ae9a913c7a2ec29142d3842ded6e943d79143a"
    difficulty: 50
    origin: {generator: 1, seed: 1597108294668363, index: 7, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "48-52"}}
  - id: more-wrap-008
    family: pipes
    code: "7x7w:3a2daee2c7e6e567aua61459d1d466891e122d9cb81147313"
    solution: "7x7w:9547aeb83bd6ba6eat568156d178691387812ec6b8441792c"
    difficulty: 53
    origin: {generator: 1, seed: 1597108294668363, index: 8, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "53-58"}}
  - id: more-wrap-009
    family: pipes
    code: "7x7w:85u5ee4ddfe889a33b81e599e84d2cc14dc566241876b4a2c"
    solution: "7x7w:15nabd1ebfe816569782d53c782d16912e9a968412ec78546"
    difficulty: 60
    origin: {generator: 1, seed: 1597108294668363, index: 9, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "59-63"}}
  - id: more-wrap-010
    family: pipes
    code: "7x7w:14a58235b713b9k8c143e63c16ace6b7337819e19557a5357"
    solution: "7x7w:8155146aed16d3o13813e6c686a9d3be96e146d295ad556ab"
    difficulty: 66
    origin: {generator: 1, seed: 1597108294668363, index: 10, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "64-69"}}
  - id: more-wrap-011
    family: pipes
    code: "7x7w:c6c111a1bb1576beca76489j6b3488b5dda5816db512d7a41"
    solution: "7x7w:3c684452bd4579ee9579213s3d6882bad7aa846bba42bba84"
    difficulty: 70
    origin: {generator: 1, seed: 1597108294668363, index: 11, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "70-74"}}
  - id: more-wrap-012
    family: pipes
    code: "7x7w:587152236b4daa4ca1d54uee5de4287a3c82e78381c2addcd"
    solution: "7x7w:52d151196b87aa43a87a8neeabe8117ac382ed4384c157ec7"
    difficulty: 80
    origin: {generator: 1, seed: 1597108294668363, index: 12, attempt: 0, options: {size: 7x7, wrap: true, difficulty: "75-80"}}
  - id: big-pieces-001
    family: pipes
    code: "5x5:8abo43596362eb992b253a553;b11"
    solution: "5x5:2aeo46a9693e87c6b8153aaa9;b11"
    difficulty: 3
    origin: {generator: 1, seed: 7568809151256129, index: 1, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "1-5"}}
  - id: big-pieces-002
    family: pipes
    code: "5x5:ac67c69d2a763h58a45927558;b0"
    solution: "5x5:6c6ec53d157c3o5152a92baa8;b0"
    difficulty: 9
    origin: {generator: 1, seed: 7568809151256129, index: 2, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "6-10"}}
  - id: big-pieces-003
    family: pipes
    code: "5x5:65eu9a27aa698513c1b89a19c;b10"
    solution: "5x5:6aeuc52d553c151692d43a839;b10"
    difficulty: 15
    origin: {generator: 1, seed: 7568809151256129, index: 3, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "11-15"}}
  - id: big-pieces-004
    family: pipes
    code: "5x5:6eb52a4953a6da9891368baco;b11"
    solution: "5x5:6eea8513ac546a91796c2ba9h;b11"
    difficulty: 17
    origin: {generator: 1, seed: 7568809151256129, index: 4, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "16-20"}}
  - id: big-pieces-005
    family: pipes
    code: "5x5:3a5a3929a3cadb8oeac613859;b16"
    solution: "5x5:6aaac386a96abe8h2c3c2aba9;b16"
    difficulty: 21
    origin: {generator: 1, seed: 7568809151256129, index: 5, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "21-25"}}
  - id: big-pieces-006
    family: pipes
    code: "5x5:88ae8a2qe6b7d578533a46262;b11"
    solution: "5x5:42ae852qbc7aead16bc529291;b11"
    difficulty: 28
    origin: {generator: 1, seed: 7568809151256129, index: 6, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "26-30"}}
  - id: big-pieces-007
    family: pipes
    code: "5x5:4896ee7b51jcc48c7e5cc2324;b3"
    solution: "5x5:446ac7bd2djc3816beac38381;b3"
    difficulty: 31
    origin: {generator: 1, seed: 7568809151256129, index: 7, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "31-35"}}
  - id: big-pieces-008
    family: pipes
    code: "5x5:899788d5d33bb18q82e2666d2;b17"
    solution: "5x5:2c6e82d57c6bd11l47e839138;b17"
    difficulty: 38
    origin: {generator: 1, seed: 7568809151256129, index: 8, attempt: 0, options: {size: 5x5, bigs: 1, difficulty: "36-40"}}
  - id: more-big-pieces-001
    family: pipes
    code: "8x8:44589491bd36bee1fcb9ed1111q269b3497a3492cd78b828524275cbc3caedac;b0,12,16,34"
    solution: "8x8:2ea868682d6c7eb82fd3d78429l293e92c5468386bbbd4445442d53d393abba9;b0,12,16,34"
    difficulty: 35
    origin: {generator: 1, seed: 5234832971018604, index: 1, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "30-35"}}
  - id: more-big-pieces-002
    family: pipes
    code: "8x8:9r523286a3bdc7cb5cb1917a14bda762482d68d15e76ac6e6cda859355318c41;b13,26,46,48"
    solution: "8x8:6ua8682c53ee92ed56d16e95117857c1447e917857d3ac3c557a856d39382911;b13,26,46,48"
    difficulty: 37
    origin: {generator: 1, seed: 5234832971018604, index: 2, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "36-41"}}
  - id: more-big-pieces-003
    family: pipes
    code: "8x8:2348daa63bc248e94b6453388377d654t593e979e19d787e65d153538ae88348;b19,30,36,46"
    solution: "8x8:4682eaac3d6812e92d3e869443eba96dna96c415786d7bc53ad156bd2ab81381;b19,30,36,46"
    difficulty: 47
    origin: {generator: 1, seed: 5234832971018604, index: 3, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "42-48"}}
  - id: more-big-pieces-004
    family: pipes
    code: "8x8:45a6896be85b86383c2cb4d1a1b37a761792786623e5cc64a175a7ac6nd55416;b6,8,28,33"
    solution: "8x8:2aac2c2c46ad43e97943d2d4547c7ab91791786c43ea9691547aabac3rbaa829;b6,8,28,33"
    difficulty: 54
    origin: {generator: 1, seed: 5234832971018604, index: 4, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "49-54"}}
  - id: more-big-pieces-005
    family: pipes
    code: "8x8:2a7a55d2243377d96e9854pb15bee6486e842ce857847ee21ea5e73c4b882329;b16,33,49,54"
    solution: "8x8:2aeaaae84296eebc7ac151md387ebc116ed143e85112beb812eaed6c2ab81391;b16,33,49,54"
    difficulty: 56
    origin: {generator: 1, seed: 5234832971018604, index: 5, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "55-60"}}
  - id: more-big-pieces-006
    family: pipes
    code: "8x8:cb28c4c423d7e6a81abb846aueceb77cd4415bac7e5158e8914218ba47dd89c2;b9,22,40,46"
    solution: "8x8:6e846868156bbc5447be813dnbc7eea9781157ac3ea851452d44147d2bbb8391;b9,22,40,46"
    difficulty: 63
    origin: {generator: 1, seed: 5234832971018604, index: 6, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "61-67"}}
  - id: more-big-pieces-007
    family: pipes
    code: "8x8:41a568d6a2576331e23e6d3d6c45542b93cend78ea7438b6546a4c643b524791;b22,24,48,53"
    solution: "8x8:42aac2ec52ae9691786d6be83c15547c696bt7d17ad2917c543a86d13ba82938;b22,24,48,53"
    difficulty: 73
    origin: {generator: 1, seed: 5234832971018604, index: 7, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "68-73"}}
  - id: more-big-pieces-008
    family: pipes
    code: "8x8:4d5aa9924d118a584667de7b1556ea7j6b9449eb58c22238556c7eb993d39183;b25,38,49,52"
    solution: "8x8:2eaaac682d444554293bbbbd2ac6eaep6ad116d45438417953ec7ebc3a939129;b25,38,49,52"
    difficulty: 78
    origin: {generator: 1, seed: 5234832971018604, index: 8, attempt: 0, options: {size: 8x8, bigs: 4, difficulty: "74-80"}}
  - id: blocks-001
    family: pipes
    code: "5x5:c569271a33737o52535d1ba41;k16"
    solution: "5x5:6ac687853c7c7o5153ad2ba81;k16"
    difficulty: 1
    origin: {generator: 1, seed: 8174259319196619, index: 1, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "1-5"}}
  - id: blocks-002
    family: pipes
    code: "5x5:3533ie92aa5b3d35cc9412ea2;k1"
    solution: "5x5:686ck7c5555797953c3812ba8;k1"
    difficulty: 10
    origin: {generator: 1, seed: 8174259319196619, index: 2, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "6-10"}}
  - id: blocks-003
    family: pipes
    code: "5x5:448625baec596d3995661b98p;k8"
    solution: "5x5:442c457abd53c693c53c2b92p;k8"
    difficulty: 15
    origin: {generator: 1, seed: 8174259319196619, index: 3, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "11-15"}}
  - id: blocks-004
    family: pipes
    code: "5x5:8a7523cbb11a541pbd6768398;k17"
    solution: "5x5:2aea86c7e815514mbd6d38391;k17"
    difficulty: 17
    origin: {generator: 1, seed: 8174259319196619, index: 4, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "16-20"}}
  - id: blocks-005
    family: pipes
    code: "5x5:6dab4549dj6223c2aad12a5d9;k15"
    solution: "5x5:6eae8516bs381692aad42aab9;k15"
    difficulty: 23
    origin: {generator: 1, seed: 8174259319196619, index: 5, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "21-25"}}
  - id: blocks-006
    family: pipes
    code: "5x5:m18ed771912bab19667962226;k3"
    solution: "5x5:m82e87e87c17ad1696bc38129;k3"
    difficulty: 26
    origin: {generator: 1, seed: 8174259319196619, index: 6, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "26-30"}}
  - id: blocks-007
    family: pipes
    code: "5x5:18394b85c3a69856d4nd27768;k6"
    solution: "5x5:42c687853c569453d4nd2bb91;k6"
    difficulty: 33
    origin: {generator: 1, seed: 8174259319196619, index: 7, attempt: 0, options: {size: 5x5, blocks: 1, difficulty: "31-35"}}
  - id: blocks-008
    family: pipes
    code: "5x5:948535465ddb845lb8ac2c5ad;k18"
    solution: "5x5:682ac546ad7d145l785513ab9;k18"
    difficulty: 40
    origin: {generator: 1, seed: 8174259319196619, index: 8, attempt: 1, options: {size: 5x5, blocks: 1, difficulty: "36-40"}}
  - id: more-blocks-001
    family: pipes
    code: "8x8:44291eac5c99592b7152429l95ea54b76a9debbadeeb8ed2845cc2d845d444e8;k5,20,33,48"
    solution: "8x8:442c2eac53c3a92d785442cl3ad5547d6a97bbd57eed2ed15153c17812b812b8;k5,20,33,48"
    difficulty: 34
    origin: {generator: 1, seed: 6725307914967016, index: 1, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "30-35"}}
  - id: more-blocks-002
    family: pipes
    code: "8x8:8c229168lde299bcb6b6e544ad272e745cd17c5453aa57c17dcca64a24c71ca3;k6,11,17,36"
    solution: "8x8:46846868l7eb96bc7d16854153eb87b856b86ba853aabac47ec6ac15113b83a9;k6,11,17,36"
    difficulty: 40
    origin: {generator: 1, seed: 6725307914967016, index: 2, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "36-41"}}
  - id: more-blocks-003
    family: pipes
    code: "8x8:483c92c4ee41ee94985c454a4837a7b3be417d26a24c59ac5a9da36dcdc6tb51;k2,17,35,46"
    solution: "8x8:446868687b92be943c2c4545452d57b97b853d2c542d43c5556d56b93b93rba8;k2,17,35,46"
    difficulty: 44
    origin: {generator: 1, seed: 6725307914967016, index: 3, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "42-48"}}
  - id: more-blocks-004
    family: pipes
    code: "8x8:8533a751113d4744cbc52c15213bpdb9aafa7be45d3872e47b6dc27c38443a44;k18,34,48,52"
    solution: "8x8:2ac6aea8443d2b843bc52c45443bs7b9552c7be857afb8787bc7c2bc38113a81;k18,34,48,52"
    difficulty: 49
    origin: {generator: 1, seed: 6725307914967016, index: 4, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "49-54"}}
  - id: more-blocks-005
    family: pipes
    code: "8x8:2c6a261249163d853beda7eac74ablec516dbe76b857c54a56da5782488183a2;k2,36,41,53"
    solution: "8x8:2c2c468443c53d453ebbabd56d2aeqb9516ebeec7857c51556d55781111113a8;k2,36,41,53"
    difficulty: 60
    origin: {generator: 1, seed: 6725307914967016, index: 5, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "55-60"}}
  - id: more-blocks-006
    family: pipes
    code: "8x8:2c17daa847ae6ea96uae86842bc95b45827793a265d637844427ea786b71133a;k5,22,51,54"
    solution: "8x8:2c2eeaa82bad3eac6uab838117c6aea8417bc3a83abc3e84444785453bbb83b9;k5,22,51,54"
    difficulty: 61
    origin: {generator: 1, seed: 6725307914967016, index: 6, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "61-67"}}
  - id: more-blocks-007
    family: pipes
    code: "8x8:16189ec24ab255564aa7e328e35b787375753ae2e455684854rb58c5941d7ab9;k5,9,35,54"
    solution: "8x8:2c42c6a82d5457ac4557b9417957e87c7ad53ad17855681452rd52c5382bbab9;k5,9,35,54"
    difficulty: 69
    origin: {generator: 1, seed: 6725307914967016, index: 7, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "68-73"}}
  - id: more-blocks-008
    family: pipes
    code: "8x8:48ea18623ad3d351cbb2ddb91dd683ac2ne543311ba5ad799c43bb85c5328614;k11,22,27,41"
    solution: "8x8:42ea84683ad469546ebbbeb917eac3ac2t7816c1297aad7c6856ed153a911381;k11,22,27,41"
    difficulty: 78
    origin: {generator: 1, seed: 6725307914967016, index: 8, attempt: 0, options: {size: 8x8, blocks: 4, difficulty: "74-80"}}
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
    difficulty: 2
    origin: {generator: 1, seed: 3196537912553098, index: 1, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "1-5"}}
  - id: honeycomb-002
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 9, 13, 40,
        20, 12, 2, 34,
        10, 1, 6, 20,
        40, 40, 34, 48]
      sources: [9]
    solution: [
      1, 9, 41, 40,
      17, 24, 4, 20,
      34, 2, 48, 34,
      5, 10, 5, 12]
    difficulty: 10
    origin: {generator: 1, seed: 3196537912553098, index: 2, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "6-10"}}
  - id: honeycomb-003
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        48, 36, 18, 32,
        41, 32, 34, 12,
        10, 38, 32, 36,
        1, 40, 11, 4]
      sources: [14]
    solution: [
      33, 9, 9, 8,
      52, 16, 17, 24,
      34, 38, 2, 18,
      4, 5, 11, 8]
    difficulty: 13
    origin: {generator: 1, seed: 3196537912553098, index: 3, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "11-15"}}
  - id: honeycomb-004
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        6, 9, 40, 16,
        16, 2, 17, 28,
        1, 46, 32, 21,
        4, 20, 36, 3]
      sources: [4]
    solution: [
      33, 9, 40, 32,
      4, 16, 5, 28,
      1, 58, 1, 42,
      2, 5, 9, 12]
    difficulty: 16
    origin: {generator: 1, seed: 3196537912553098, index: 4, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "16-20"}}
  - id: honeycomb-005
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 40, 32, 3,
        4, 38, 2, 10,
        40, 40, 13, 13,
        3, 8, 44, 8]
      sources: [14]
    solution: [
      1, 40, 16, 48,
      16, 38, 2, 20,
      34, 17, 13, 26,
      6, 1, 11, 8]
    difficulty: 25
    origin: {generator: 1, seed: 3196537912553098, index: 5, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "21-25"}}
  - id: honeycomb-006
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        1, 10, 32, 35,
        32, 34, 38, 20,
        16, 28, 18, 20,
        48, 11, 16, 4]
      sources: [12]
    solution: [
      1, 40, 1, 56,
      32, 5, 26, 20,
      1, 28, 18, 34,
      3, 11, 8, 4]
    difficulty: 27
    origin: {generator: 1, seed: 3196537912553098, index: 6, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "26-30"}}
  - id: honeycomb-007
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 3, 2, 16,
        9, 20, 25, 20,
        5, 9, 3, 53,
        6, 8, 6, 16]
      sources: [7]
    solution: [
      1, 24, 32, 32,
      18, 17, 44, 20,
      34, 18, 33, 46,
      6, 1, 12, 4]
    difficulty: 35
    origin: {generator: 1, seed: 3196537912553098, index: 7, attempt: 0, options: {size: 4x4, grid: hex, difficulty: "31-35"}}
  - id: honeycomb-008
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        33, 17, 16, 4,
        9, 18, 17, 56,
        2, 18, 32, 10,
        5, 52, 9, 33]
      sources: [9]
    solution: [
      33, 40, 32, 32,
      36, 36, 5, 28,
      32, 36, 4, 34,
      5, 13, 9, 12]
    difficulty: 40
    origin: {generator: 1, seed: 3196537912553098, index: 8, attempt: 1, options: {size: 4x4, grid: hex, difficulty: "36-40"}}
  - id: more-honeycomb-001
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 11, 32, 35, 16, 16, 24,
        38, 51, 20, 42, 24, 52, 16,
        4, 5, 18, 8, 52, 21, 33,
        6, 44, 32, 56, 34, 3, 8,
        32, 3, 38, 2, 50, 40, 28,
        28, 42, 16, 10, 24, 2, 5,
        16, 2, 8, 2, 1, 36, 5]
      sources: [16]
    solution: [
      1, 25, 8, 49, 8, 1, 24,
      19, 57, 10, 21, 24, 19, 8,
      2, 34, 36, 2, 19, 42, 48,
      33, 44, 4, 35, 40, 6, 4,
      1, 12, 52, 1, 44, 5, 56,
      49, 42, 4, 17, 12, 2, 20,
      2, 4, 4, 2, 1, 9, 10]
    difficulty: 26
    origin: {generator: 1, seed: 6249952211188414, index: 1, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "25-29"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 2, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "30-34"}}
  - id: more-honeycomb-003
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 5, 20, 38, 18, 17, 48,
        16, 6, 48, 18, 1, 24, 10,
        2, 34, 2, 37, 44, 17, 10,
        25, 16, 32, 52, 17, 36, 16,
        48, 6, 56, 10, 11, 9, 5,
        7, 1, 1, 22, 50, 12, 16,
        1, 19, 9, 17, 2, 28, 8]
      sources: [33]
    solution: [
      1, 40, 17, 41, 9, 40, 48,
      32, 6, 48, 36, 32, 6, 20,
      32, 20, 2, 37, 44, 5, 10,
      22, 32, 16, 52, 5, 9, 8,
      3, 24, 7, 10, 37, 9, 40,
      35, 8, 1, 25, 44, 48, 4,
      1, 13, 9, 10, 1, 14, 4]
    difficulty: 37
    origin: {generator: 1, seed: 6249952211188414, index: 3, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "35-39"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 4, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "40-44"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 5, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "45-49"}}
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
    difficulty: 52
    origin: {generator: 1, seed: 6249952211188414, index: 6, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "50-54"}}
  - id: more-honeycomb-007
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 32, 5, 1, 41, 9, 35,
        9, 20, 58, 24, 52, 4, 5,
        4, 6, 16, 34, 4, 17, 22,
        10, 52, 1, 5, 34, 22, 16,
        1, 35, 17, 8, 10, 5, 36,
        37, 41, 18, 35, 16, 10, 28,
        8, 16, 28, 18, 12, 32, 16]
      sources: [6]
    solution: [
      32, 1, 40, 1, 41, 9, 56,
      36, 17, 29, 24, 52, 2, 20,
      32, 6, 2, 34, 2, 20, 50,
      5, 41, 8, 5, 10, 50, 4,
      1, 56, 20, 16, 17, 10, 36,
      50, 38, 18, 35, 8, 17, 28,
      2, 4, 7, 9, 12, 2, 2]
    difficulty: 55
    origin: {generator: 1, seed: 6249952211188414, index: 7, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "55-59"}}
  - id: more-honeycomb-008
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 1, 5, 4, 5, 20, 24,
        10, 2, 29, 10, 8, 35, 8,
        34, 2, 16, 23, 60, 8, 2,
        58, 12, 8, 5, 5, 3, 34,
        32, 42, 20, 16, 5, 33, 21,
        18, 4, 56, 27, 9, 35, 5,
        16, 2, 38, 44, 32, 32, 4]
      sources: [37]
    solution: [
      32, 1, 40, 16, 17, 40, 48,
      20, 1, 46, 34, 1, 14, 4,
      34, 32, 1, 29, 60, 32, 32,
      53, 12, 2, 34, 5, 12, 20,
      2, 21, 40, 16, 20, 33, 42,
      18, 32, 7, 27, 9, 28, 20,
      2, 1, 13, 11, 8, 2, 2]
    difficulty: 63
    origin: {generator: 1, seed: 6249952211188414, index: 8, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "60-64"}}
  - id: more-honeycomb-009
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 1, 56, 1, 8, 56, 10,
        20, 34, 20, 15, 10, 9, 1,
        4, 36, 42, 32, 25, 32, 1,
        32, 33, 20, 36, 37, 21, 4,
        16, 22, 56, 8, 48, 45, 4,
        16, 2, 9, 38, 21, 35, 2,
        2, 52, 36, 57, 8, 17, 2]
      sources: [33]
    solution: [
      32, 1, 56, 32, 16, 49, 40,
      5, 10, 20, 39, 10, 36, 4,
      1, 9, 42, 1, 44, 32, 4,
      1, 24, 5, 9, 44, 21, 8,
      1, 11, 56, 1, 24, 54, 16,
      32, 2, 36, 19, 42, 7, 8,
      1, 13, 9, 15, 8, 5, 8]
    difficulty: 69
    origin: {generator: 1, seed: 6249952211188414, index: 9, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "65-69"}}
  - id: more-honeycomb-010
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        2, 8, 4, 16, 33, 16, 8,
        53, 42, 1, 44, 9, 29, 24,
        2, 1, 52, 1, 60, 21, 12,
        8, 50, 9, 8, 34, 54, 8,
        32, 13, 32, 13, 20, 18, 5,
        17, 16, 16, 37, 42, 48, 24,
        24, 36, 9, 40, 8, 12, 32]
      sources: [11]
    solution: [
      32, 16, 16, 1, 24, 32, 32,
      23, 42, 1, 11, 9, 29, 12,
      2, 32, 52, 1, 57, 42, 48,
      32, 22, 36, 2, 20, 54, 4,
      32, 38, 1, 13, 10, 18, 20,
      20, 4, 1, 25, 42, 3, 24,
      3, 9, 9, 10, 1, 12, 2]
    difficulty: 71
    origin: {generator: 1, seed: 6249952211188414, index: 10, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "70-74"}}
  - id: more-honeycomb-011
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        8, 33, 10, 8, 17, 36, 10,
        53, 3, 36, 27, 2, 48, 10,
        8, 34, 4, 46, 5, 26, 2,
        32, 2, 19, 6, 2, 5, 48,
        3, 52, 18, 41, 34, 9, 17,
        41, 34, 18, 12, 52, 4, 5,
        4, 17, 1, 6, 2, 3, 16]
      sources: [43]
    solution: [
      32, 33, 40, 32, 17, 9, 40,
      53, 12, 36, 54, 1, 24, 20,
      2, 20, 1, 46, 5, 26, 2,
      2, 1, 41, 12, 2, 17, 24,
      33, 41, 9, 13, 40, 18, 34,
      52, 5, 9, 24, 38, 16, 20,
      2, 5, 8, 3, 8, 6, 2]
    difficulty: 78
    origin: {generator: 1, seed: 6249952211188414, index: 11, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "75-79"}}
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
    difficulty: 80
    origin: {generator: 1, seed: 6249952211188414, index: 12, attempt: 0, options: {size: 7x7, grid: hex, difficulty: "80-85"}}
  - id: walled-wrap-001
    family: pipes
    code: "9x9w:33badd25d6d12ed572826b6e1c983c84e24c8144329b4dadd3bd8c41eeeda61d414te1ca3557bb842;w8,14,20,78,89,129,131,151"
    solution: "9x9w:96ead78576d12d7ad1116e9783c86912b8434144686b8babd3eb8642ebebac1b814ne83a6aabd7844;w8,14,20,78,89,129,131,151"
    difficulty: 34
    origin: {generator: 1, seed: 4234606547529674, index: 1, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "30-36"}}
  - id: walled-wrap-002
    family: pipes
    code: "9x9w:reb5d5e4e32264dc3db18ccd34311b2697a6ce7a22516977545421bedb15c9161781cebd34d4b8842;w3,7,23,31,50,90,118,143"
    solution: "9x9w:rbbabad2e682c2e96db843c7c134478397ac3d7a84529c7ba851427bee8569492d143bebc47878412;w3,7,23,31,50,90,118,143"
    difficulty: 43
    origin: {generator: 1, seed: 4234606547529674, index: 2, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "37-44"}}
  - id: walled-wrap-003
    family: pipes
    code: "9x9w:de7477bdc33499e691c98c9d3a1842a3e5a4e6248775a11a56d16583c933ad46d187149b43e5ddr14;w33,91,94,126,130,131,147,156"
    solution: "9x9w:bed2eebd3691697c383c296d3a8412a97aa8bc4447eaa81553d16a4693c3ad49782d443b43eabbt44;w33,91,94,126,130,131,147,156"
    difficulty: 50
    origin: {generator: 1, seed: 4234606547529674, index: 3, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "45-51"}}
  - id: walled-wrap-004
    family: pipes
    code: "9x9w:591a4b1a3476eae14c4dbe2dc465c7d8197e8dta168495617734c6c314dbee11d38824c25e572e7e8;w4,36,48,69,92,103,104,142"
    solution: "9x9w:ac452d1568797ad41387eb87946a97e816bb2et52c12ca917e92c36c417eeb8179411168abad2eed2;w4,36,48,69,92,103,104,142"
    difficulty: 52
    origin: {generator: 1, seed: 4234606547529674, index: 4, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "52-59"}}
  - id: walled-wrap-005
    family: pipes
    code: "9x9w:448217779ba5276e787de2c34e597e8139ra2648debd6ea16d988b442da8c422a9631a5e5346535a7;w2,12,54,60,73,105,135,140"
    solution: "9x9w:444147d79d552b97d2bd786c17ac7b813cna1382eebbcea86d382b142d52c44856938557a916ac557;w2,12,54,60,73,105,135,140"
    difficulty: 61
    origin: {generator: 1, seed: 4234606547529674, index: 5, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "60-67"}}
  - id: walled-wrap-006
    family: pipes
    code: "9x9w:89843841489a296698dec8add97b1eaa248ba8due7d4a8d76eae849be4259b838b923688abda75b8e;w10,16,34,39,52,57,74,121"
    solution: "9x9w:29113814146a86c6947bc457d6dd2d551117547t7ee8517d3d57816d78153e8917c43c12aed57ad2e;w10,16,34,39,52,57,74,121"
    difficulty: 71
    origin: {generator: 1, seed: 4234606547529674, index: 6, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "68-74"}}
  - id: walled-wrap-007
    family: pipes
    code: "9x9w:c7d38ce4b874cccdee9694513ee32d6215aac6b18d35a8cd2261c52a97a917965m58989864ee7758a;w15,18,36,46,60,117,142,145"
    solution: "9x9w:c7bc13d2e1783c6bedc3c4516d73879145556c782b95513d42c2952a97a92e96as52c438947bed52a;w15,18,36,46,60,117,142,145"
    difficulty: 78
    origin: {generator: 1, seed: 4234606547529674, index: 7, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "75-82"}}
  - id: walled-wrap-008
    family: pipes
    code: "9x9w:e9ac51c2ra25cccede7bb437c42b589d92ba81831d148eeaae5229dc88b526d13ddc445b6d14654cb;w3,47,58,74,75,81,87,112"
    solution: "9x9w:d3ac52c1n52a93c7ed7ee86b911d516bc2ea11292b814eeaaea843d3847a83e16ed382ad6d116a86d;w3,47,58,74,75,81,87,112"
    difficulty: 84
    origin: {generator: 1, seed: 4234606547529674, index: 8, attempt: 0, options: {size: 9x9, wrap: true, walls: 8, difficulty: "83-90"}}
  - id: waterworks-001
    family: pipes
    code: "10x10d:ca635c57b63E53b57Ca907Ida3h7ac5a33ca3EC7639m6acaca9d06l66bce3c566c6bc3bac5a676BaC559e55c9E3bC3aE3c56;l78,90,91;w52,53,87,89,169,171"
    solution: "10x10d:ca66ac57b63Ca9b57Ea907Eda3o7ac5a3c6acBCd639j9a3ac59d06qc6b3d36a9696b69b5c55676BaE556baac9E3bI3aI33a9;l78,90,91;w52,53,87,89,169,171"
    difficulty: 45
    origin: {generator: 1, seed: 5048239119158647, index: 1, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "40-45"}}
  - id: waterworks-002
    family: pipes
    code: "10x10d:0c3baEi765a75IdEhEccc33k3Ca3a5336aec9d595C9c559aa3eb939e5be5a557593cEbe55aB5555569ea3573c5E95eBa5a53;l12,48,52;w10,44,51,62,116,137"
    solution: "10x10d:0c6eaIiec5a75BdCoB3cc69k3Caca56965ec6ba95E69553aac7b939e5be55557593cCd7aaaI555553cea3573c5C95eCaaaa9;l12,48,52;w10,44,51,62,116,137"
    difficulty: 46
    origin: {generator: 1, seed: 5048239119158647, index: 2, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "46-51"}}
  - id: waterworks-003
    family: pipes
    code: "10x10d:cIq69acc7i65b65b5a3aada5a7h6c9E53E5ad55375799cG6a076979b65Bcc9ab9555a93Ca5bIa5B3a6d5daEd5d9B95a55e65;l45,82,94;w6,86,104,137,173,174"
    solution: "10x10d:cCqc6acc7k6ae95b5a355d5557h669B53I5ad55375793cGc5076c79795Bc695b9555a93I55bBa5E3a6d5daCd5d9B3aaaab95;l45,82,94;w6,86,104,137,173,174"
    difficulty: 54
    origin: {generator: 1, seed: 5048239119158647, index: 3, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "52-58"}}
  - id: waterworks-004
    family: pipes
    code: "10x10d:ca3d9a575Ca95659a56ea56a96haE936a3a95acc3E0aa9B9b699595laCca56aa6ceab5acaa3Iab33I53me6533Bca6E5Ida66;l30,57,58;w33,53,88,105,175,179"
    solution: "10x10d:6acd6aaeaI595659a56e553a96o5Cc3ca6a955693B05a6I3bc96a95laCc553aac3ead5acaa3I5b39E56se6536I3a9B5Cba96;l30,57,58;w33,53,88,105,175,179"
    difficulty: 64
    origin: {generator: 1, seed: 5048239119158647, index: 4, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "59-64"}}
  - id: waterworks-005
    family: pipes
    code: "10x10d:c5a37dc55ea3ace99aaaa53E33333a53caae563557kB7cac393ad9C5633a959pa6aa555B7dE9C3d5a99ecb36ae997CEoBB53;l40,50,52;w65,82,84,124,127,171"
    solution: "10x10d:6aac7dc55e56a9e6caaa556I693c3a539a5e53c557kCbcac3c3ad6I563356a9ja9aa555CeeI9Ccd55697cb33ad397BBiICa9;l40,50,52;w65,82,84,124,127,171"
    difficulty: 68
    origin: {generator: 1, seed: 5048239119158647, index: 5, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "65-70"}}
  - id: waterworks-006
    family: pipes
    code: "10x10d:35569555a95ce3737b7Ia73caae3a559a677ca5bc6c0cE5c633dC09a9e3o63CdE69EBd3a5cb666JjEaccaa96c3c5a9e5o59E;l13,35,59;w6,68,99,113,157,172"
    solution: "10x10d:6aac6aaaac5ce3bc7b7B573ca5e3a559a677ca5b3cc0cB56c337I09a3d3o69CeI69BEd3aa9b666DsEac6aac6693aa9e5h53I;l13,35,59;w6,68,99,113,157,172"
    difficulty: 77
    origin: {generator: 1, seed: 5048239119158647, index: 6, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "71-77"}}
  - id: waterworks-007
    family: pipes
    code: "10x10d:E65B369cI63c5c3a6a95953ca9aI7a9659e59a9956ha660c955a909aBbe659bE36a9aEe367Ca9k96Cia359b535C3c397665c;l36,58,77;w49,65,82,85,135,154"
    solution: "10x10d:E65E6c9cCc3c53956ac59536a95Cd56953ea9a3956ia960c955a909aCeec56eI36a95B793eI59k3cBka3a9b535C9c39763a9;l36,58,77;w49,65,82,85,135,154"
    difficulty: 82
    origin: {generator: 1, seed: 5048239119158647, index: 7, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "78-83"}}
  - id: waterworks-008
    family: pipes
    code: "10x10d:96c630BE6aa9e5ac7Eaa6369756ec66caa9B50CaaccaIcI69ec9ai7m35aaa6c35Ic66a5e7C55c35556k5a9577c6a667a363I;l51,53,55;w87,91,104,107,145,184"
    solution: "10x10d:96c6c0ECcaa9e55c7I5a63697a9e3c6c5a3I50E5a69aEcE63d69aidm95a556c35Bc6c55e7E55695556k55957793a93ba963I;l51,53,55;w87,91,104,107,145,184"
    difficulty: 88
    origin: {generator: 1, seed: 5048239119158647, index: 8, attempt: 0, options: {size: 10x10, kind: drains, pumps: 3, locked: 3, walls: 6, difficulty: "84-90"}}
  - id: detours-001
    family: pipes
    code: "10x10iw:c9665a306997b7bc5909655c99368a77i56355e59b9ba0ba5395375b6c9c7eadc5675b716c97c5659635885a51650a05eI69;w49,113,116,145,157,184"
    solution: "10x10iw:6963aac03997b7bc5906655c993c8577iac355e5cb9b50b5533ac75b63cc7e5d3ac75b713c973a956c35885a51950505eCc6;w49,113,116,145,157,184"
    difficulty: 41
    origin: {generator: 1, seed: 3886259718261249, index: 1, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "40-45"}}
  - id: detours-002
    family: pipes
    code: "10x10iw:563a9905aaa578393E69a56096009ebo0cca5a3996ca6a9a3a5609dcad43395665c399aa0599dc9a5d63d5c69037a935e9cc;w57,63,109,124,157,167"
    solution: "10x10iw:569a690555a5783c3B39a56069009ebh0c3aaac996ca6a6a9aac09dc5d466956c53c695a053cd39a5d69d5c690975935e6c6;w57,63,109,124,157,167"
    difficulty: 46
    origin: {generator: 1, seed: 3886259718261249, index: 2, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "46-51"}}
  - id: detours-003
    family: pipes
    code: "10x10iw:999336a9039da5e6eacc91ccc7ec555735c67o559cb0c983a5d9be79cadbaac6ca99950365595E69a395998c73905bca30a6;w40,55,81,92,169,170"
    solution: "10x10iw:993c33ac039da5e6e5ccc169c7e3aa573ac67k559cb03c83aad9be73cadbaac66a996a0695595C99a3c53c8c73905bc530a6;w40,55,81,92,169,170"
    difficulty: 54
    origin: {generator: 1, seed: 3886259718261249, index: 3, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "52-58"}}
  - id: detours-004
    family: pipes
    code: "10x10iw:a5ha7c3699bc9430c9c083775de3ac5c69a9ba85caacba5496ca2069369a7aadce33e9a3a4055c5505a359c5a35929I5a3d9;w5,12,30,34,88,155"
    solution: "10x10iw:aaoa73c693bc94303cc083775de3ac5c66acba856aa9b554699a2063c63a7aadce3ce9aca40553aa05a6acc5a3a923I5a3d6;w5,12,30,34,88,155"
    difficulty: 63
    origin: {generator: 1, seed: 3886259718261249, index: 4, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "59-64"}}
  - id: detours-005
    family: pipes
    code: "10x10iw:3d529c39a5c6a93643c53aa6658599b3c76aab766acc39ib3a67aab999963d59560C6335e9a563c5a36596a5dce65a9d66e5;w9,82,93,134,152,159"
    solution: "10x10iw:3d529c3ca5c6ac6c43c535a3958539b3c765ab76ca3c33ob6a97a5b996963d53ac0B6935e9a56695ac6569a5d6e3aa9d69e5;w9,82,93,134,152,159"
    difficulty: 69
    origin: {generator: 1, seed: 3886259718261249, index: 5, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "65-70"}}
  - id: detours-006
    family: pipes
    code: "10x10iw:95c7ad9cb79361ah96aacaC95cd656db9c3793eacca65267c5a09c5ccc6a5a6a6351d6a52c5a6e393c3cc5769593563e6a5e;w21,28,31,143,164,195"
    solution: "10x10iw:6a97ad6cb79361ai93aacaCc5cd656db93c793eacca65267c5a06c56cc6aaa953951d6a523aa9e69c6ccc5763a39563e6a5e;w21,28,31,143,164,195"
    difficulty: 74
    origin: {generator: 1, seed: 3886259718261249, index: 6, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "71-77"}}
  - id: detours-007
    family: pipes
    code: "10x10iw:5606b9c6336ccc3433653036adba3a7cc651aa65d691593ca9ae9369ea656635d6a67oe6a6b5935c766Ic669a3b5395569ba;w2,17,32,95,98,139"
    solution: "10x10iw:ac06b3963369c6c436c590695db53a769651a565d3c15933acae3c3cea656635d3ac7he6a9b5695c73cEc696acb5395569b5;w2,17,32,95,98,139"
    difficulty: 78
    origin: {generator: 1, seed: 3886259718261249, index: 7, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "78-83"}}
  - id: detours-008
    family: pipes
    code: "10x10iw:53a35d65ac975d6cdaa3aa665aae6ac964Ba0695aaa6c5099c9ecc9933993c535a9a50c966763a83bb353aaa3ac59395c3k2;w21,44,186,194,196,197"
    solution: "10x10iw:53535d3aac975d6cdaa3aa9655ae6ac964B50695aaacc503c69e6993c3393c56aa9a50c939763a83bb356aaaca6ac33ac3h2;w21,44,186,194,196,197"
    difficulty: 85
    origin: {generator: 1, seed: 3886259718261249, index: 8, attempt: 0, options: {size: 10x10, kind: inlet-outlet, wrap: true, walls: 6, difficulty: "84-90"}}
  - id: machinery-001
    family: pipes
    code: "10x10:1c446541b1ce8b7aa8a48bed51689dd52d583aee514ea541515b738aae5bn96146111a7ed23b3tbb575ea4579a23a92a9282;b38,64,70;k11,16,83"
    solution: "10x10:46846a82e83bebbaa85442bea8683d7a87a83aad5447aa842d57b92aabadn9684684457eb83bcnbd57a86857c513aaba9111;b38,64,70;k11,16,83"
    difficulty: 42
    origin: {generator: 1, seed: 4240785237621411, index: 1, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "40-45"}}
  - id: machinery-002
    family: pipes
    code: "10x10:311e82a7a9522e96884aaa23ce6ceaa7ed49d3bc3d3a91728c47p97637a4c771839e14aad521e3e71513823e9a4b8cl7ac86;b26,28,77;k5,31,81"
    solution: "10x10:682e82aeac542bc68145552c3d6c7d57eb83d3953d3ac2d4292bs6d697a86ed113c784557a82d3ed1516843e952b83qba929;b26,28,77;k5,31,81"
    difficulty: 50
    origin: {generator: 1, seed: 4240785237621411, index: 2, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "46-51"}}
  - id: machinery-003
    family: pipes
    code: "10x10:32da237e1852d6c4267ba16879876299c622ad448e66a24dbd1e6ebb336c78d7a618u4121ed31364a3aebdaabt3d42942394;b14,38,52;k1,60,76"
    solution: "10x10:6eea86ee845116e913ed52c1382e913c3c42ad442d695447bd2bbc7d39692eed5382r84117d6aac456ad7bc47t3b81381391;b14,38,52;k1,60,76"
    difficulty: 54
    origin: {generator: 1, seed: 4240785237621411, index: 3, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "52-58"}}
  - id: machinery-004
    family: pipes
    code: "10x10:66bc69476e1e2959b9539c8172199a5285d929c97c11b82jb6debdc63e9al83666543ab168c9f985e5fc294b15c849ba2c22;b8,66,72;k2,6,35"
    solution: "10x10:6c6c6c6eac17d153d16d6912b81695542ae829697944786s7c7ed7969795l139696fc578683c15157afc4387853813ba8381;b8,66,72;k2,6,35"
    difficulty: 63
    origin: {generator: 1, seed: 4240785237621411, index: 4, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "59-64"}}
  - id: machinery-005
    family: pipes
    code: "10x10:179abbc2d38546l4299549c776851a97522554a546ecedcd9568a95546du3c2bc857eaf93765b94a386e782e9a114612c728;b44,66,70;k1,50,86"
    solution: "10x10:2c2aeec2ec2bacl116952c6bbc45456d5445515513b9553e9546ac7b83et392d386ed52c6d6ad5156f97d2d3c5112912b811;b44,66,70;k1,50,86"
    difficulty: 66
    origin: {generator: 1, seed: 4240785237621411, index: 5, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "65-70"}}
  - id: machinery-006
    family: pipes
    code: "10x10:7c5ed5ba11111rb841b911e79c812e55352ccnadbdc667dc431a13146d5988a7ad71979a63e7584a2c2c681ab73ea9255598;b0,28,30;k42,55,63"
    solution: "10x10:2eaeeaea84292t7812e942ed3c44547e95439nbd55293ee929156c2d7eac4157a9116d3a93eea8154686912aed3ba92aaa91;b0,28,30;k42,55,63"
    difficulty: 75
    origin: {generator: 1, seed: 4240785237621411, index: 6, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "71-77"}}
  - id: machinery-007
    family: pipes
    code: "10x10:1ae592d4c122597pbabpe76227ba85b3223d132da8d325182ba87dd79932832179ecdb457a7998517bd654bf92642848c782;b38,71,87;k17,40,54"
    solution: "10x10:2aeac2e8684456bs7abs7b912d7a857c446d16ed5579154111117eeb96c42c113ee97d47aae938517bec52eef83811129138;b38,71,87;k17,40,54"
    difficulty: 83
    origin: {generator: 1, seed: 4240785237621411, index: 7, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "78-83"}}
  - id: machinery-008
    family: pipes
    code: "10x10:4916928c9c8bdc9dr7b8336ac696e2cbbeb85d313d5b8443e3148ac4b44a26cbb9d32b97e8283a152b43e3e9a81154b33abh;b22,54,86;k34,70,82"
    solution: "10x10:2c46c42c6c2d793bubd1697c6c3c783ed517ad386d578143ec11156eb8152c6d13ec2d43d14295457e92d6e951112ab93abo;b22,54,86;k34,70,82"
    difficulty: 90
    origin: {generator: 1, seed: 4240785237621411, index: 8, attempt: 0, options: {size: 10x10, pumps: 2, bigs: 3, blocks: 3, difficulty: "84-90"}}
  - id: honeycomb-drains-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        10, 21, 49, 9, 40, 36, 34, 3,
        10, 34, 36, 12, 1, 34, 4, 40,
        40, 0, 0, 10, 11, 18, 38, 9,
        5, 1, 36, 9, 0, 40, 20, 20,
        0, 40, 40, 36, 40, 1, 33, 52,
        0, 37, 17, 5, 36, 21, 20, 2,
        17, 5, 48, 26, 50, 5, 36, 36,
        42, 41, 16, 5, 36, 36, 5, 3]
      sources: [34]
      drains: [12, 14, 25, 37, 47, 58]
    solution: [
      10, 21, 49, 9, 40, 36, 34, 48,
      17, 10, 36, 12, 4, 34, 2, 20,
      34, 0, 0, 20, 11, 18, 38, 18,
      5, 8, 18, 9, 0, 40, 34, 20,
      0, 40, 34, 36, 40, 1, 24, 52,
      0, 37, 20, 17, 9, 42, 34, 4,
      17, 5, 3, 26, 50, 5, 36, 36,
      42, 41, 2, 5, 36, 36, 5, 12]
    difficulty: 43
    origin: {generator: 1, seed: 2037050636557785, index: 1, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "40-45"}}
  - id: honeycomb-drains-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        40, 20, 0, 20, 17, 12, 17, 36,
        20, 37, 0, 22, 6, 42, 6, 21,
        9, 36, 17, 10, 33, 9, 1, 5,
        3, 40, 48, 13, 17, 10, 5, 36,
        44, 2, 21, 40, 36, 7, 34, 21,
        0, 0, 18, 34, 1, 41, 12, 40,
        33, 9, 40, 40, 52, 3, 3, 24,
        40, 16, 38, 42, 21, 32, 13, 40]
      sources: [14]
      drains: [22, 33, 35, 44, 57, 61]
    solution: [
      40, 20, 0, 20, 17, 12, 17, 36,
      20, 37, 0, 22, 6, 42, 48, 21,
      9, 36, 17, 40, 33, 9, 2, 20,
      33, 10, 33, 13, 40, 17, 10, 36,
      44, 4, 21, 20, 36, 7, 40, 21,
      0, 0, 18, 34, 1, 41, 12, 40,
      33, 9, 10, 40, 52, 33, 12, 24,
      5, 8, 38, 42, 21, 4, 13, 40]
    difficulty: 49
    origin: {generator: 1, seed: 2037050636557785, index: 2, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "46-51"}}
  - id: honeycomb-drains-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        0, 41, 41, 11, 34, 33, 40, 6,
        42, 34, 1, 50, 48, 18, 1, 42,
        10, 40, 5, 18, 17, 33, 3, 17,
        48, 40, 20, 0, 40, 5, 25, 16,
        0, 32, 28, 19, 20, 33, 3, 18,
        17, 17, 5, 17, 11, 1, 0, 34,
        40, 3, 42, 36, 18, 36, 19, 5,
        42, 6, 32, 10, 25, 34, 20, 10]
      sources: [53]
      drains: [10, 14, 31, 33, 45, 58]
    solution: [
      0, 41, 41, 11, 34, 33, 17, 24,
      42, 34, 16, 50, 48, 18, 2, 42,
      10, 17, 10, 18, 34, 6, 48, 17,
      3, 40, 20, 0, 5, 10, 37, 8,
      0, 1, 28, 19, 20, 33, 3, 36,
      17, 34, 5, 17, 11, 32, 0, 20,
      40, 3, 21, 9, 9, 9, 13, 10,
      42, 3, 8, 10, 25, 34, 20, 10]
    difficulty: 58
    origin: {generator: 1, seed: 2037050636557785, index: 3, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "52-58"}}
  - id: honeycomb-drains-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        26, 48, 22, 0, 56, 40, 9, 1,
        9, 42, 36, 21, 16, 21, 17, 20,
        17, 8, 21, 34, 18, 10, 4, 8,
        20, 10, 22, 5, 17, 33, 18, 5,
        40, 17, 0, 0, 34, 5, 10, 12,
        10, 37, 8, 0, 6, 34, 34, 19,
        3, 10, 10, 44, 18, 52, 18, 21,
        4, 21, 17, 26, 9, 41, 36, 9]
      sources: [7]
      drains: [12, 17, 22, 23, 42, 56]
    solution: [
      26, 48, 22, 0, 49, 40, 9, 16,
      18, 21, 9, 42, 4, 21, 10, 20,
      34, 2, 21, 34, 36, 34, 16, 16,
      20, 10, 22, 5, 20, 6, 18, 5,
      34, 17, 0, 0, 34, 17, 10, 12,
      5, 25, 8, 0, 6, 34, 34, 19,
      33, 10, 10, 44, 18, 52, 18, 21,
      4, 21, 17, 26, 9, 41, 36, 9]
    difficulty: 61
    origin: {generator: 1, seed: 2037050636557785, index: 4, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "59-64"}}
  - id: honeycomb-drains-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        20, 9, 18, 5, 9, 25, 20, 16,
        0, 24, 34, 9, 5, 5, 48, 21,
        16, 14, 18, 18, 20, 40, 0, 16,
        4, 21, 48, 5, 17, 16, 24, 48,
        42, 24, 17, 18, 5, 10, 20, 37,
        19, 21, 9, 50, 16, 25, 20, 40,
        36, 3, 36, 40, 34, 5, 20, 18,
        42, 5, 10, 18, 20, 18, 25, 1]
      sources: [7]
      drains: [16, 23, 24, 29, 44, 63]
    solution: [
      20, 9, 18, 17, 9, 25, 40, 16,
      0, 33, 10, 9, 34, 5, 6, 21,
      1, 56, 36, 18, 20, 20, 0, 32,
      2, 21, 12, 5, 34, 32, 33, 12,
      42, 3, 40, 18, 5, 20, 5, 44,
      19, 21, 36, 50, 2, 25, 20, 20,
      36, 3, 36, 5, 40, 5, 20, 18,
      42, 5, 10, 18, 5, 9, 11, 8]
    difficulty: 67
    origin: {generator: 1, seed: 2037050636557785, index: 5, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "65-70"}}
  - id: honeycomb-drains-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        40, 44, 9, 40, 16, 9, 3, 41,
        34, 50, 3, 34, 18, 42, 0, 10,
        22, 33, 10, 3, 36, 18, 40, 5,
        10, 36, 6, 10, 36, 12, 18, 24,
        10, 26, 18, 17, 40, 3, 40, 2,
        9, 12, 20, 3, 48, 36, 4, 10,
        24, 33, 1, 3, 32, 45, 6, 49,
        20, 32, 24, 18, 10, 40, 33, 5]
      sources: [60]
      drains: [4, 39, 46, 50, 52, 57]
    solution: [
      40, 44, 9, 40, 1, 9, 24, 41,
      34, 50, 48, 17, 9, 42, 0, 10,
      22, 33, 34, 6, 36, 18, 5, 40,
      17, 9, 12, 10, 36, 33, 9, 12,
      34, 26, 18, 17, 40, 3, 20, 32,
      36, 12, 20, 3, 48, 18, 32, 20,
      33, 12, 1, 24, 2, 54, 33, 14,
      5, 8, 3, 9, 10, 5, 12, 5]
    difficulty: 72
    origin: {generator: 1, seed: 2037050636557785, index: 6, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "71-77"}}
  - id: honeycomb-drains-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        17, 48, 17, 40, 17, 3, 40, 33,
        17, 36, 25, 5, 18, 18, 18, 2,
        5, 1, 21, 8, 5, 24, 20, 0,
        34, 0, 33, 0, 18, 20, 10, 17,
        17, 38, 17, 10, 13, 6, 10, 0,
        18, 5, 26, 52, 17, 48, 6, 8,
        20, 18, 6, 8, 26, 38, 9, 33,
        25, 10, 18, 36, 33, 16, 42, 42]
      sources: [22]
      drains: [15, 17, 19, 47, 51, 61]
    solution: [
      17, 48, 17, 40, 17, 24, 40, 48,
      17, 9, 25, 10, 18, 18, 18, 4,
      34, 1, 42, 16, 34, 33, 10, 0,
      20, 0, 6, 0, 36, 20, 10, 17,
      34, 38, 17, 10, 13, 6, 10, 0,
      36, 5, 26, 52, 17, 48, 33, 8,
      20, 36, 6, 1, 41, 41, 9, 12,
      25, 5, 9, 9, 12, 4, 42, 42]
    difficulty: 81
    origin: {generator: 1, seed: 2037050636557785, index: 7, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "78-83"}}
  - id: honeycomb-drains-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        6, 5, 32, 26, 34, 20, 11, 40,
        36, 16, 10, 21, 10, 21, 21, 17,
        35, 10, 50, 24, 8, 18, 9, 3,
        42, 9, 33, 52, 36, 5, 0, 26,
        5, 32, 20, 21, 1, 34, 10, 21,
        10, 33, 10, 18, 9, 4, 5, 13,
        48, 9, 5, 10, 18, 46, 18, 11,
        40, 18, 25, 36, 16, 3, 36, 38]
      sources: [20]
      drains: [2, 9, 33, 36, 45, 60]
    solution: [
      6, 17, 8, 26, 34, 20, 11, 40,
      18, 16, 10, 21, 10, 21, 21, 17,
      35, 10, 50, 24, 32, 18, 9, 3,
      21, 9, 24, 52, 36, 5, 0, 26,
      34, 32, 34, 21, 32, 5, 40, 21,
      5, 12, 20, 18, 36, 16, 20, 13,
      33, 9, 10, 17, 9, 46, 18, 11,
      5, 9, 11, 9, 8, 6, 36, 38]
    difficulty: 89
    origin: {generator: 1, seed: 2037050636557785, index: 8, attempt: 0, options: {size: 8x8, grid: hex, kind: drains, difficulty: "84-90"}}
  - id: honeycomb-paths-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        36, 11, 34, 41, 22, 18, 18, 13,
        2, 18, 21, 42, 18, 40, 32, 11,
        0, 6, 19, 34, 2, 42, 1, 12,
        9, 20, 9, 9, 5, 36, 5, 3,
        10, 21, 50, 21, 5, 33, 1, 6,
        36, 18, 17, 3, 22, 4, 17, 32,
        0, 34, 17, 5, 6, 20, 9, 3,
        21, 10, 40, 10, 6, 4, 40, 52]
      sources: [22]
      drains: [47]
    solution: [
      36, 11, 34, 41, 22, 18, 18, 13,
      2, 18, 21, 42, 18, 40, 32, 11,
      0, 48, 19, 34, 2, 42, 16, 12,
      18, 5, 9, 9, 40, 18, 5, 3,
      34, 21, 50, 21, 5, 6, 1, 48,
      36, 18, 17, 3, 22, 4, 34, 4,
      0, 5, 40, 5, 48, 17, 9, 12,
      21, 10, 5, 10, 6, 4, 40, 52]
    difficulty: 42
    origin: {generator: 1, seed: 6829020722937045, index: 1, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "40-45"}}
  - id: honeycomb-paths-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        17, 16, 18, 6, 6, 18, 11, 19,
        21, 42, 17, 18, 34, 44, 10, 17,
        10, 48, 1, 40, 32, 20, 38, 40,
        18, 36, 34, 20, 17, 0, 50, 40,
        24, 2, 18, 32, 5, 34, 34, 9,
        21, 20, 34, 0, 36, 10, 0, 5,
        1, 50, 3, 48, 36, 17, 34, 16,
        20, 8, 3, 40, 41, 3, 12, 17]
      sources: [33]
      drains: [20]
    solution: [
      17, 16, 18, 6, 48, 18, 11, 19,
      21, 42, 17, 18, 20, 44, 10, 17,
      10, 48, 1, 34, 2, 20, 38, 40,
      18, 36, 34, 5, 40, 0, 50, 40,
      3, 8, 36, 32, 5, 20, 34, 9,
      21, 20, 20, 0, 18, 10, 0, 5,
      1, 50, 3, 24, 18, 17, 34, 16,
      20, 8, 3, 10, 41, 3, 12, 17]
    difficulty: 51
    origin: {generator: 1, seed: 6829020722937045, index: 2, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "46-51"}}
  - id: honeycomb-paths-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        4, 52, 52, 18, 3, 9, 36, 10,
        37, 20, 9, 9, 48, 9, 20, 6,
        10, 34, 42, 0, 42, 17, 20, 36,
        8, 9, 21, 34, 48, 36, 36, 16,
        21, 25, 18, 22, 32, 25, 20, 38,
        20, 10, 34, 20, 10, 9, 24, 42,
        50, 9, 17, 25, 3, 36, 18, 38,
        5, 26, 32, 11, 34, 2, 0, 19]
      sources: [61]
      drains: [31]
    solution: [
      4, 52, 52, 18, 33, 9, 9, 40,
      37, 17, 9, 9, 12, 9, 17, 12,
      10, 34, 42, 0, 42, 17, 10, 36,
      8, 36, 21, 34, 3, 9, 9, 8,
      21, 25, 36, 22, 32, 25, 20, 38,
      20, 10, 5, 40, 17, 9, 24, 42,
      50, 9, 17, 25, 6, 36, 18, 38,
      5, 26, 32, 11, 34, 2, 0, 19]
    difficulty: 53
    origin: {generator: 1, seed: 6829020722937045, index: 3, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "52-58"}}
  - id: honeycomb-paths-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        8, 10, 33, 36, 10, 10, 3, 50,
        36, 17, 33, 6, 33, 18, 21, 21,
        11, 13, 40, 17, 40, 10, 22, 44,
        34, 20, 13, 0, 12, 42, 5, 20,
        40, 26, 0, 20, 20, 18, 6, 26,
        36, 24, 44, 17, 9, 40, 40, 32,
        9, 33, 36, 36, 21, 18, 13, 34,
        0, 50, 48, 0, 21, 32, 4, 8]
      sources: [47]
      drains: [0]
    solution: [
      1, 40, 33, 9, 40, 17, 24, 50,
      36, 5, 12, 48, 6, 18, 21, 21,
      11, 13, 17, 10, 5, 10, 22, 44,
      17, 10, 13, 0, 12, 42, 5, 20,
      34, 26, 0, 20, 20, 18, 48, 26,
      36, 48, 44, 17, 9, 10, 5, 8,
      9, 6, 36, 18, 21, 18, 13, 34,
      0, 50, 6, 0, 21, 32, 4, 8]
    difficulty: 60
    origin: {generator: 1, seed: 6829020722937045, index: 4, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "59-64"}}
  - id: honeycomb-paths-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        18, 9, 0, 18, 18, 42, 18, 17,
        13, 48, 9, 16, 9, 24, 34, 33,
        5, 10, 19, 24, 34, 0, 17, 5,
        10, 34, 2, 6, 3, 17, 17, 34,
        34, 34, 20, 10, 5, 44, 36, 17,
        17, 21, 9, 10, 3, 12, 34, 16,
        10, 42, 25, 18, 12, 9, 9, 3,
        44, 10, 3, 9, 12, 36, 21, 20]
      sources: [11]
      drains: [47]
    solution: [
      18, 9, 0, 18, 18, 42, 18, 17,
      13, 48, 9, 32, 9, 24, 17, 24,
      5, 10, 19, 24, 20, 0, 34, 34,
      10, 34, 2, 3, 24, 17, 20, 20,
      34, 34, 20, 10, 34, 44, 18, 34,
      17, 21, 9, 17, 12, 3, 40, 4,
      10, 42, 25, 18, 33, 9, 9, 12,
      44, 10, 3, 9, 12, 36, 21, 20]
    difficulty: 67
    origin: {generator: 1, seed: 6829020722937045, index: 5, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "65-70"}}
  - id: honeycomb-paths-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        5, 26, 3, 3, 9, 34, 40, 25,
        42, 36, 5, 3, 9, 34, 34, 17,
        48, 20, 41, 42, 42, 21, 36, 36,
        40, 10, 26, 5, 10, 4, 41, 10,
        42, 33, 5, 37, 34, 34, 1, 34,
        26, 18, 18, 9, 5, 5, 36, 17,
        20, 10, 33, 50, 12, 36, 0, 17,
        10, 33, 40, 34, 6, 40, 2, 16]
      sources: [29]
      drains: [63]
    solution: [
      5, 26, 48, 33, 9, 40, 40, 25,
      42, 18, 5, 12, 9, 5, 40, 17,
      33, 10, 41, 42, 42, 21, 36, 36,
      5, 40, 26, 5, 10, 16, 41, 20,
      42, 33, 20, 37, 34, 34, 1, 34,
      26, 18, 18, 9, 5, 20, 36, 20,
      20, 34, 48, 50, 48, 18, 0, 34,
      10, 6, 5, 10, 6, 40, 2, 4]
    difficulty: 76
    origin: {generator: 1, seed: 6829020722937045, index: 6, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "71-77"}}
  - id: honeycomb-paths-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        10, 36, 50, 20, 32, 20, 18, 13,
        18, 40, 12, 8, 0, 40, 20, 13,
        22, 42, 9, 20, 3, 21, 40, 33,
        5, 33, 33, 40, 9, 33, 9, 6,
        9, 3, 20, 4, 18, 38, 3, 36,
        32, 5, 3, 26, 10, 6, 9, 18,
        16, 9, 0, 40, 41, 17, 20, 34,
        34, 5, 44, 37, 5, 17, 3, 25]
      sources: [40]
      drains: [4]
    solution: [
      10, 36, 50, 20, 1, 40, 18, 13,
      18, 40, 48, 8, 0, 5, 40, 13,
      22, 42, 18, 5, 24, 21, 17, 12,
      5, 3, 24, 34, 9, 3, 9, 24,
      9, 48, 34, 4, 36, 38, 3, 18,
      2, 5, 12, 26, 5, 24, 18, 18,
      16, 9, 0, 40, 41, 34, 34, 34,
      34, 5, 44, 37, 5, 5, 12, 25]
    difficulty: 81
    origin: {generator: 1, seed: 6829020722937045, index: 7, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "78-83"}}
  - id: honeycomb-paths-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        34, 20, 6, 17, 48, 17, 17, 12,
        5, 12, 9, 32, 18, 3, 9, 37,
        42, 34, 34, 5, 18, 12, 24, 24,
        3, 44, 25, 11, 1, 34, 34, 41,
        10, 5, 5, 34, 3, 13, 22, 36,
        18, 17, 17, 17, 18, 21, 44, 40,
        0, 16, 25, 50, 33, 33, 33, 34,
        5, 9, 18, 36, 20, 9, 48, 22]
      sources: [49]
      drains: [11]
    solution: [
      34, 20, 33, 40, 33, 40, 17, 24,
      5, 12, 36, 4, 36, 6, 18, 37,
      42, 34, 34, 5, 9, 12, 3, 24,
      48, 44, 25, 11, 1, 34, 34, 41,
      34, 5, 40, 34, 48, 13, 22, 36,
      36, 17, 5, 10, 36, 21, 44, 20,
      0, 4, 25, 50, 33, 12, 33, 10,
      5, 9, 18, 36, 5, 9, 12, 22]
    difficulty: 86
    origin: {generator: 1, seed: 6829020722937045, index: 8, attempt: 0, options: {size: 8x8, grid: hex, kind: inlet-outlet, difficulty: "84-90"}}
  - id: honeycomb-wrap-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        34, 15, 52, 6, 16, 36, 8, 40,
        23, 8, 19, 41, 20, 18, 4, 10,
        1, 30, 40, 19, 1, 36, 4, 32,
        1, 18, 4, 12, 32, 24, 16, 5,
        51, 10, 27, 1, 20, 4, 8, 8,
        33, 8, 19, 10, 2, 36, 16, 36,
        34, 56, 2, 10, 20, 56, 36, 4,
        8, 40, 48, 30, 18, 58, 40, 4]
      sources: [9]
    solution: [
      40, 51, 41, 12, 16, 36, 4, 17,
      46, 4, 52, 19, 40, 36, 2, 17,
      1, 60, 34, 38, 16, 36, 4, 2,
      2, 36, 4, 6, 1, 12, 1, 40,
      60, 17, 45, 8, 17, 8, 16, 1,
      6, 1, 13, 10, 32, 18, 16, 18,
      17, 56, 1, 40, 17, 14, 18, 2,
      2, 5, 24, 39, 9, 43, 40, 2]
    difficulty: 43
    origin: {generator: 1, seed: 7587336237265389, index: 1, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "40-45"}}
  - id: honeycomb-wrap-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        11, 40, 44, 25, 3, 32, 21, 18,
        5, 34, 37, 5, 1, 1, 8, 34,
        45, 4, 36, 22, 10, 16, 4, 44,
        48, 16, 16, 3, 35, 34, 20, 20,
        12, 20, 4, 20, 33, 12, 16, 17,
        4, 48, 21, 2, 9, 1, 9, 8,
        36, 12, 24, 18, 9, 4, 32, 16,
        35, 12, 38, 43, 54, 48, 1, 34]
      sources: [60]
    solution: [
      25, 10, 22, 50, 3, 8, 21, 9,
      17, 10, 50, 5, 8, 2, 1, 10,
      27, 8, 18, 37, 40, 16, 1, 25,
      48, 2, 1, 12, 7, 40, 34, 34,
      6, 20, 16, 17, 24, 48, 4, 20,
      2, 3, 42, 2, 18, 4, 18, 32,
      36, 48, 48, 36, 18, 16, 2, 32,
      14, 6, 52, 23, 27, 24, 32, 5]
    difficulty: 48
    origin: {generator: 1, seed: 7587336237265389, index: 2, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "46-51"}}
  - id: honeycomb-wrap-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        30, 5, 8, 40, 36, 38, 23, 18,
        17, 6, 22, 8, 1, 1, 32, 2,
        8, 8, 4, 19, 13, 10, 9, 1,
        42, 4, 40, 16, 24, 30, 11, 1,
        11, 38, 16, 1, 32, 56, 22, 52,
        8, 4, 8, 2, 1, 43, 12, 40,
        41, 4, 33, 23, 32, 32, 43, 18,
        40, 8, 9, 17, 12, 4, 52, 32]
      sources: [45]
    solution: [
      57, 10, 32, 17, 9, 26, 23, 9,
      5, 24, 22, 16, 2, 2, 16, 2,
      32, 2, 2, 19, 41, 40, 18, 16,
      21, 8, 34, 1, 12, 39, 11, 8,
      11, 41, 8, 4, 1, 56, 37, 41,
      8, 4, 16, 16, 2, 53, 12, 5,
      41, 8, 3, 58, 32, 2, 53, 9,
      5, 8, 18, 5, 12, 2, 52, 16]
    difficulty: 57
    origin: {generator: 1, seed: 7587336237265389, index: 3, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "52-58"}}
  - id: honeycomb-wrap-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        20, 2, 16, 8, 22, 52, 7, 17,
        34, 6, 40, 16, 32, 18, 22, 40,
        16, 6, 52, 2, 17, 10, 4, 9,
        8, 20, 8, 42, 18, 43, 8, 6,
        35, 17, 12, 48, 2, 36, 20, 24,
        40, 17, 36, 8, 18, 4, 38, 16,
        21, 3, 6, 6, 32, 4, 44, 35,
        6, 13, 48, 9, 34, 14, 40, 36]
      sources: [45]
    solution: [
      40, 4, 32, 4, 37, 13, 56, 5,
      5, 24, 20, 32, 4, 18, 37, 40,
      4, 3, 26, 32, 5, 10, 16, 36,
      16, 34, 16, 21, 9, 58, 1, 12,
      35, 40, 6, 3, 8, 18, 5, 24,
      20, 5, 9, 8, 18, 32, 19, 8,
      42, 48, 48, 48, 2, 16, 22, 49,
      6, 38, 6, 36, 34, 35, 10, 36]
    difficulty: 64
    origin: {generator: 1, seed: 7587336237265389, index: 4, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "59-64"}}
  - id: honeycomb-wrap-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        1, 4, 18, 32, 9, 4, 5, 20,
        17, 6, 4, 32, 1, 35, 16, 5,
        6, 10, 16, 40, 4, 2, 3, 21,
        4, 1, 48, 41, 32, 17, 32, 43,
        40, 20, 39, 24, 37, 29, 4, 1,
        10, 1, 16, 16, 35, 25, 21, 57,
        44, 52, 36, 2, 44, 32, 43, 37,
        7, 20, 16, 36, 5, 18, 16, 3]
      sources: [48]
    solution: [
      4, 32, 18, 2, 18, 32, 17, 10,
      40, 6, 32, 2, 1, 14, 16, 17,
      48, 5, 8, 20, 16, 32, 3, 42,
      4, 32, 3, 26, 32, 20, 1, 46,
      20, 17, 60, 3, 25, 46, 32, 32,
      10, 2, 4, 2, 49, 44, 21, 15,
      25, 41, 9, 8, 50, 4, 23, 25,
      56, 5, 8, 18, 20, 18, 2, 3]
    difficulty: 68
    origin: {generator: 1, seed: 7587336237265389, index: 5, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "65-70"}}
  - id: honeycomb-wrap-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        37, 2, 2, 8, 4, 33, 18, 38,
        13, 21, 34, 35, 8, 34, 8, 17,
        28, 32, 54, 1, 16, 49, 10, 15,
        36, 36, 34, 49, 6, 32, 16, 18,
        37, 9, 16, 36, 36, 5, 10, 8,
        3, 2, 50, 17, 48, 9, 58, 2,
        1, 24, 1, 12, 3, 8, 2, 25,
        58, 5, 1, 17, 1, 32, 36, 13]
      sources: [49]
    solution: [
      22, 16, 16, 32, 16, 33, 9, 26,
      19, 42, 17, 14, 32, 20, 2, 34,
      14, 16, 54, 32, 1, 14, 17, 57,
      18, 18, 5, 28, 48, 2, 2, 36,
      22, 18, 32, 18, 18, 5, 40, 16,
      3, 8, 22, 34, 33, 9, 46, 2,
      1, 24, 2, 33, 12, 4, 1, 44,
      58, 17, 8, 5, 8, 1, 9, 13]
    difficulty: 72
    origin: {generator: 1, seed: 7587336237265389, index: 6, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "71-77"}}
  - id: honeycomb-wrap-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        4, 18, 10, 10, 8, 34, 4, 17,
        8, 1, 40, 34, 33, 44, 48, 1,
        8, 2, 2, 51, 49, 57, 42, 6,
        18, 29, 19, 34, 24, 10, 4, 12,
        19, 42, 48, 1, 32, 37, 32, 16,
        18, 48, 38, 20, 8, 6, 1, 33,
        2, 26, 2, 32, 44, 9, 5, 11,
        17, 8, 48, 8, 53, 16, 37, 6]
      sources: [20]
    solution: [
      8, 18, 5, 10, 32, 34, 16, 5,
      2, 1, 40, 17, 12, 22, 48, 16,
      16, 32, 1, 15, 56, 51, 42, 6,
      9, 29, 41, 10, 6, 20, 4, 3,
      41, 42, 48, 4, 16, 50, 16, 1,
      36, 6, 52, 34, 2, 6, 32, 48,
      4, 52, 2, 4, 37, 9, 40, 22,
      10, 4, 48, 1, 29, 8, 22, 33]
    difficulty: 80
    origin: {generator: 1, seed: 7587336237265389, index: 7, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "78-83"}}
  - id: honeycomb-wrap-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        41, 12, 16, 8, 17, 32, 16, 38,
        4, 32, 36, 48, 1, 16, 32, 34,
        41, 33, 15, 18, 38, 8, 9, 8,
        23, 22, 17, 40, 4, 2, 57, 4,
        2, 5, 39, 32, 19, 10, 35, 40,
        43, 24, 25, 24, 38, 17, 24, 18,
        40, 32, 16, 37, 5, 32, 16, 10,
        8, 6, 20, 26, 41, 4, 16, 2]
      sources: [25]
    solution: [
      13, 12, 2, 16, 5, 8, 1, 13,
      16, 32, 18, 33, 8, 32, 1, 40,
      38, 33, 15, 9, 13, 8, 36, 16,
      53, 44, 17, 40, 16, 32, 39, 8,
      2, 20, 39, 8, 38, 17, 28, 20,
      58, 33, 44, 48, 38, 34, 3, 9,
      10, 4, 4, 22, 20, 4, 4, 17,
      32, 33, 10, 19, 41, 8, 2, 32]
    difficulty: 84
    origin: {generator: 1, seed: 7587336237265389, index: 8, attempt: 0, options: {size: 8x8, grid: hex, wrap: true, difficulty: "84-90"}}
  - id: grand-networks-001
    family: pipes
    code: "14x14:16a829d884861c551eca4cb94e5e5ccea7954eeb3174aa611e943ed8b853b1b74852a5da78d84a8aa897a845b727c5ed9e7687a48b2d64123re756ca6d58113b5e7b5eea449baaad75eaed5d872aaa42d4592bdb8a23a5d6e53a25cb55a422914381"
    solution: "14x14:46a846e8442c2c552e9516b947ad53c7abc52ebbc178556817c16ed47853d2ed1451557ad4781545543d54157e87957d6d792d51478791113ued56956ba8446d57bbabba843d5557eaeaeead2d155512b85387ed4513aaec7ac5153baaa811381381"
    difficulty: 80
    origin: {generator: 1, seed: 2530148965381771, index: 1, attempt: 0, options: {size: 14x14, difficulty: "80-81"}}
  - id: grand-networks-002
    family: pipes
    code: "14x14:957e99a56c8456b844398bbbc12d18ac4b45421e95276ea72ddbca1a1e7e771498a79544a13244393da59574696a2dae2a48c57b3e622bdec78aaab8be8b7l4d25da79ee2185295ad2525de77de5c157da3a4a25419debd24b912d2ba942e13612a6"
    solution: "14x14:6aeec6aac682ac7811392ebbc42d12ac2e854417c52ec7ab87bbc5152d7bee816857c5415291443c3d553ad2c6952bad15443abbc7c42bed3d2aaad17d2edl2d2aead6d7811543aab85157eeed7ac2aeba951515143eebe847c12d2ba912b83912a9"
    difficulty: 83
    origin: {generator: 1, seed: 2530148965381771, index: 2, attempt: 0, options: {size: 14x14, difficulty: "82-84"}}
  - id: grand-networks-003
    family: pipes
    code: "14x14:122ba13a722b115b561613b12d3b9e124e5ba897ca1a9ded22e2bb45bd7b57d8d59964ec835le453b2224da62dece7ba5d83451a6732b33b347bce46325855a3e636decbe9da58a828a449e5aaebd73422bc44144db2eb48375461836435435eaad8"
    solution: "14x14:442ea86ae82e8457a92c16b82d6d3d4447aba86b95453bbd42e87e857beeabb87a93c17c13aqe856e81417ac2ed6bd7aad2945453bc17c6d687d3b8694515556d3c6ed6bd6d55154115116d5557ebbc412e9111117e87b843ea86829383a83abaab8"
    difficulty: 86
    origin: {generator: 1, seed: 2530148965381771, index: 3, attempt: 0, options: {size: 14x14, difficulty: "85-86"}}
  - id: grand-networks-004
    family: pipes
    code: "14x14:9ae341c84a5a9478245ee8e88c6da95ae712e3254e9e9e4414ce674a23375a986b5d576c33431b2132d38de42edc16acd8e322cebc2d9e1235b47e9d1a2dea2a734189ebe74519e6288esa24176b6abac77b71251dc6eeb2e456db1aa66698cabc1c"
    solution: "14x14:6aec44682aaac4781157d2e82c3d56aabd12bc452d3d6e8142c797854397aa943babad3c692c4782c2e947b82d792c56b87942c7bc2d3d443ad2bd6d4547d52ad68113d7bd1546b9442ep5412d3d6ad56bed78452b96d7d2d156bd2aa939383ab929"
    difficulty: 88
    origin: {generator: 1, seed: 2530148965381771, index: 4, attempt: 0, options: {size: 14x14, difficulty: "87-89"}}
  - id: grand-networks-005
    family: pipes
    code: "14x14:2cd521c4b755acbcc22ab92ea3c6b1285b5e27873454a44187449ed6537ba85e7dd1aa3a9a96155od34528d7e7d9dc4324aeb661e835cbd2d3558a7d77d974a215865dce3bdcd763dd9845cd1aa12991c45e8a1cdc6b531aa717c848948b22ae88b3"
    solution: "14x14:46ea82c2eeaaac79382abc17ac697842aead2d2d385454412d416bec53bd52ad7ed4553ac53c455h7915447bebd3bc168157d692d2c56be879552abebbd6b8541546ad6e97ec7d697bc1156d1551169292ad15297c6bac2aad2bc411382b82ab82b9"
    difficulty: 90
    origin: {generator: 1, seed: 2530148965381771, index: 5, attempt: 0, options: {size: 14x14, difficulty: "90-92"}}
  - id: grand-networks-006
    family: pipes
    code: "14x14:2ca5aa648ae551376c85b95ae2e2181c5359a46e626aba2cdec28e5c82d3163e6c5e5174cd5e5e65e9613a326297c912e23bebd5dr474bd952a463e75dde3a88d936d6e354256b7a12b549ebab4454d57e11c59b4ad236bce1252115c2a6643563a8"
    solution: "14x14:46aaaac42aeaa83d6c2ad3aad2e84113ac56a83e943aea83d7c447a942bc2c3d3957a8786babad6ab9683a92c2c79684786eeebadn8787bc51516c7babebc512d693d6ec54156ed542d513d7ad11517ad782956d2ad296d3e845112a92a9383a93a8"
    difficulty: 93
    origin: {generator: 1, seed: 2530148965381771, index: 6, attempt: 0, options: {size: 14x14, difficulty: "93-94"}}
  - id: grand-networks-007
    family: pipes
    code: "14x14:87921a7aaee558143791e12c9412c5aab7daa117ec35c1db7a5a766619bd79u5e3ca983b199c7c5243223243919a35dd8a29e149a7e5eb25a453abd2142ebde8ed5bdebd1254537a6e489d1cf1a5228342ae8de35d5a45266b455a975aa7b6492841"
    solution: "14x14:2ec42aeaaeeaa8413bc4782938443aaad7baa82eb96ac47beaaae96c16bbd6raec3a916b8693ec5146843843c2953abb8546d416abeaee855153abe81417ed787eaebeeb815156d56b813e86f855111682ad2d7c57aa8546c785553baaabb9138111"
    difficulty: 95
    origin: {generator: 1, seed: 2530148965381771, index: 7, attempt: 0, options: {size: 14x14, difficulty: "95-97"}}
  - id: grand-networks-008
    family: pipes
    code: "14x14:94355de55aa994b35cc57u511c7c4de8a81b4cc624cd52735737ad812a467e477a526ecc4de567d4945a41be2cc1e2ead29e531626e3ec92128ad36d79dda9cdd119791cee14583bebbc1947e4192284b46a5c994d469883baba6a4ea7b5a68a7821"
    solution: "14x14:686aaeeaaaac687c56c57ua843bc17d151178696816d52d6ad6bab841516bb87baa86d6947eac7e8685512bd1691787ad16ea9292c7c7c38112aec6bd3d7ac6ee813bc16d781513eeee92917e8168111786aa93c2d2c6816baeac52babbaa92ab811"
    difficulty: 98
    origin: {generator: 1, seed: 2530148965381771, index: 8, attempt: 0, options: {size: 14x14, difficulty: "98-100"}}
  - id: grand-drains-001
    family: pipes
    code: "14x14dw:3300906e3B7a0EaBadac535d656956eI6ae9c0IK363c00950cad3de5Iea305c05666c0d7Ba035ebe6a0559Bcc7daE5595bec903Cbp90CEbc7a9530509c7C960a379B0cB5603Ia7c93cca303ca53ce5c7653690dac90a6e56c39cec07055B565055dB"
    solution: "14x14dw:c300906e3E750C5Caeac56abc56956eB65e3c0BF369c00950c5d6beaCeac05c0569690d7I503aebbc505a9C9c7d5E553aeec906Ibj90BCe97a6a90509c7C960a3ecE06I5606Ia76939c5303c55c6bac76536907a390a3ea9c396bc07055B565055dB"
    difficulty: 80
    origin: {generator: 1, seed: 278933868912026, index: 1, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "80-81"}}
  - id: grand-drains-002
    family: pipes
    code: "14x14dw:CaIcC9ab0D5m030c500c95055aa5c5ae95aa0330330e069aa95c530ade03aGacBc606365B5d733J0c5c59dB5eaBeac56c56ae5E9a0967aI9Fcad0709c3aa06a505395e56a5556Eaa3aE9bb3a5a0667c960E9aF39e3707a6c006aC3ac3950ecEa6b69"
    solution: "14x14dw:IaC9B6ad0Gap030c5003c5055aa5c5ae955503c0330e069a53ac530ade06aM5cE3906c6aI5d796J06a953eI5e5Cbac56c5c5e5C9a093d5B3F3ad0709c35506550536aeac55553Ia535C9b7955a066bc3c0C9aF39e6d07a9c0065E3a93c50e6Ia6796"
    difficulty: 83
    origin: {generator: 1, seed: 278933868912026, index: 2, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "82-84"}}
  - id: grand-drains-003
    family: pipes
    code: "14x14dw:ca7dIb695e55c6d50065e6093eb0da66Fda0c990350ca57ccC503c955j0cd599ac3ca6C03da0E9909e3359593c96b3005c5309eaa0c5a90a0b05c9aId3Ic56E03IIC907b0CGa9eae5a55dE3a3a9a9a9093aB7b999a633c30c6Eac7M6Ea0cc603cc0C"
    solution: "14x14dw:3abbIb3c5e55c6d5006ae9069eb0da66Fd5069903506aadc3I503c95ap0c7ac95c3ca6I03d50B6909e3359593c69b3005c5309e5506aac0a0b05695Cd6I3acE03EBC907d0CM53eabaaaadB6a95c56ac0935E7ec3953c3c3039B53eG9E503c603690B"
    difficulty: 85
    origin: {generator: 1, seed: 278933868912026, index: 3, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "85-86"}}
  - id: grand-drains-004
    family: pipes
    code: "14x14dw:ca530add9N793ac95CcbCcE56Baca6969Bb5a905ea35a59ac5aB05a09c53Gb063e90C3a9eaC96c60aeabcE5b97d53d066e9CCa600ecB5c76503a0d095aaa936c30ai5d3dBcc5509c09c0cb59I3b0c3c5acIba50CcI35630657909306bc695d00dc05"
    solution: "14x14dw:6aa90add6Od3c596aIcbEcB53I53a9969E7aa9057a6aaac53aaI055096acDd063e90B6a9e5C96c60aea7cCabc7d53d06c73ICa900ecCa979503a0d06aaaa93cc30aiabcdCc6a509c09c03ea9B3d0c36aacCda50C9E6a9303abc09603bc695d007c05"
    difficulty: 87
    origin: {generator: 1, seed: 278933868912026, index: 4, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "87-89"}}
  - id: grand-drains-005
    family: pipes
    code: "14x14dw:eEEac3cabcac0ca0606a6905a0cCc50906e30ca306Eb7603C5eb53B553E99a339BC33c053ca3a9C5b6095a357a99e55353EE9c906B00c69e656a69dCc55aEe9aa0ad9cc9aa659a0659065be9c066a7a9D3eB0ba5caa5d5975Iba30ucc67b30Ib5790"
    solution: "14x14dw:dBCa933abcac0650606a6905a0cB950906e303ac06Ceec03Caeea9E5a9B3ca369BE693056c53a3I57909aa957ac9e55356ICc3903I003c97c53ac9dEc555Cb9aa05d93c9a56a9a0659065be39066a756M6bI0ba56aaad53baIba30ncc67bc0Eb5790"
    difficulty: 90
    origin: {generator: 1, seed: 278933868912026, index: 5, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "90-92"}}
  - id: grand-drains-006
    family: pipes
    code: "14x14dw:Baa9bc00c955b5dIIa99396ca0660506abe90be6C550c596cd3deCa9E7cBdc099aEa539c39aba30Bc590aB5aa3306ac00B6a6abce6cB6a7cC0cca00b5b5360ee5d0c53c3caC59536560990b359ea077C6350C09C33a50la05cF05ada5a95cB5cd03c"
    solution: "14x14dw:Eaa979003955b5bICa99396c50630506abe90b7cE5506ac6cd6edB59Ce9Cbc0695Ba536939a7a90B6a905Caaa9306a900E3acabce69E6ae9E03ca007ad5690bead06a9c395Ca9533a906c0b3ace5077E6950E09B69a50l505cF05abaaac53I56d036"
    difficulty: 94
    origin: {generator: 1, seed: 278933868912026, index: 6, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "93-94"}}
  - id: grand-drains-007
    family: pipes
    code: "14x14dw:56a03339dI930aB0aa3d0ac7a0ba5a6dcala355c3abc9950e9c5057caeadaa0536E6aGacaI553065C57537dI539E356aIbac50bE3e59cbE9Ie5970bIc9006c3dc9aaa035a6C9aa5Bb9cd5aEa33aEC5a7c53353a5a0ce50a3c5c95363eeda9F393a0c"
    solution: "14x14dw:56a03339dE3905E0aa3d0a6da0b55a6d6aqa955c35dc9950e9c505735ead5a0533I6aM56aI55306aI5753beI539E3ac5Cdac507I6bac3bI3Cd56d07I69006c6d395a503aacE9555Cbc3eaaI53c5BCaabc536a9a550ce5053c5c6a993eeda3K93c506"
    difficulty: 97
    origin: {generator: 1, seed: 278933868912026, index: 7, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "95-97"}}
  - id: grand-drains-008
    family: pipes
    code: "14x14dw:6379ccEI099600c60a5300306aa959c05690aEa9679665ee6acd33C6d060aBb0c56565090oa056c7IeC307C7b6d0c06a6a09E0eba665a3b3ce3CI5d6a76bdc3aaBc65e6cC063ac767EC506ac0ba5576Ed95aEcIcea0E9ac603909630530665e36003"
    solution: "14x14dw:637969BB03c6006c0a5300303aac53c05690aCac6d963ade6acd69B3d0605Cd03a9565090k5056c7EeCc07Cbd6d0c03ac506I07d566aac796d6IB57c576bbc955E69579cB063a3b97IB506ac0baaae9Ce955C9E6ea0B9a3c03c039305306c5e69003"
    difficulty: 100
    origin: {generator: 1, seed: 278933868912026, index: 8, attempt: 0, options: {size: 14x14, kind: drains, wrap: true, difficulty: "98-100"}}
  - id: grand-paths-001
    family: pipes
    code: "14x14i:3926ac9c97a35caaca63553cdacbBabaad79973c656c45a5e595559d586cca6a6a55c6ac9c7ec55c599aaa9aad68b665395e9a9a3c9aebc6ccb5ack55a3eaecc0a5b5d67aa965939acb65699c9ae96e9a3e30a3c5c9a333369a6599a639a553d3577"
    solution: "14x14i:6c26ac9c97a35c55c569553cdacbB5b55d79976c65694555e595559d58693aca6a55c65c3c7e3aac53ca5a95ad68b3953c5e959a3c9aeb693cb5aciaaace5e69055b5d675a3c5933acb6563c695e96e3ace3053c5c6ac333c9a3a93a933aaa9d3577"
    difficulty: 80
    origin: {generator: 1, seed: 4000110846704247, index: 1, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "80-81"}}
  - id: grand-paths-002
    family: pipes
    code: "14x14i:55645c9cab8c35b9659a695353aaa73c6a6dec6ac3a636e356d0c553ca698666a9966c5a73c893ca6356a750acda75093a56cca9cc99ca53353b965b97c6a56a63a9cc3B06a8adc8659095c6a633ecbb335bc3935a9c63a335c733d3iad65ac53559"
    solution: "14x14i:55645c6cab8c35b9656a93ac53aaa7369a6de3cac3a669e6acd03aac6a9983c3ac96695a73c83cc563565750acd575069a56cca96993c5533acb6c5b9739a56a93539c6I06a85dc83ac03ac6ac3cecbb3c5b3969559c66a96ac73cd3oad3aa953aa9"
    difficulty: 83
    origin: {generator: 1, seed: 4000110846704247, index: 2, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "82-84"}}
  - id: grand-paths-003
    family: pipes
    code: "14x14i:c35c53a38993a30a56c3eaa0ca3665593a35cc95cc65a37953369a555cb91639a7c3ba5aB556c65aa3e563e59e9a3abc6a59aa66cc63695c73dc9e673a6c9bo3ec55531939365650ec559ed599566a9c99ec55a5aa95c5c33753c5c6a9cca359599a"
    solution: "14x14i:c35c56ac8996ac0a5669e5a0c56965569a356c953c6aa9795393c5555cb916c9a739b55aCaa93c5aa3e53ce59e953abc6553aac6c3c366a973d69e673ac3cbk3e3aaac193c3c5650ec559ed56956ca6c69ec5555553a953c37539539a9c3a959599a"
    difficulty: 85
    origin: {generator: 1, seed: 4000110846704247, index: 3, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "85-86"}}
  - id: grand-paths-004
    family: pipes
    code: "14x14i:ae935c9666a569ba55ac3999395056c90d1c959d3a63ca392daa79d9e965eac336c967a55aeh9e6a6c9cc565736b556605aeac3bc365ca5a9535698a7c59eaca636cb5d058659a55cd9c53aaca55c76aa956a35a5B535ac995cd9cca53069a7c79b3"
    solution: "14x14i:ae96ac6c6ca569ba55a39393c95056690d1c6a9d3a669a392d5a79d9e3c5eac33cc6c7a55aek9e65693c6a9573cb553c055ea6cb3c65c5553ac53c8573a9e5ca3969b5d058656aaa9d6956aac555c76a56a9a3555Cac5a3995cd393aa9069a7c79b3"
    difficulty: 87
    origin: {generator: 1, seed: 4000110846704247, index: 4, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "87-89"}}
  - id: grand-paths-005
    family: pipes
    code: "14x14i:5e3a55aa9c355c65a6659a5baEa39592ab959a3a5399e39a5cc389ca6995c5b36bcc5aaa95c523cb535c556c355a5c6389ac5bad6ca5b953aa95663e955d9a56k3eb95c73aa656c506c99a36cd533795ecce59ca35aa3a9c7673075ca536a6a35aa9"
    solution: "14x14i:5e6aaaaacc6aac65566aca5b5Ca96a925b3a9a3aac3ce69a5cc389c56995c5b36b6c555a95c523cb53a95563c55a5c3c895c5b5d6ca5b3ac5a6a963e955d9556h3eb6ac76aa956c506993a96cd533795ecce59ca3aaac59c7673075ca539a6a35aa9"
    difficulty: 92
    origin: {generator: 1, seed: 4000110846704247, index: 5, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "90-92"}}
  - id: grand-paths-006
    family: pipes
    code: "14x14i:36a5969a963cc5635565c76caC5153a385deab3a9953ca9b656c3693ac6369c5a985a16300cccaca916ac9570cdc9dca3ca29965adaa95c3939a3c3dcecd556a2ao07b55a6357b39ab7ac99ac3ac6cc6bc5cac6976a99ac6a9a069957c3d3a533aa3"
    solution: "14x14i:36aac66ac6c6c569553a97395B5156ac85deab3a9953c59b6acc36935693c6955985a1390039ca3ac16ac9570cdc9d3acca29965adaa953c939a3c3dcecd556a2ak07b55a6c57b6c5b7ac6c539a69396b6a953c973ac6ac3ac503c95739d3aa93aa9"
    difficulty: 94
    origin: {generator: 1, seed: 4000110846704247, index: 6, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "93-94"}}
  - id: grand-paths-007
    family: pipes
    code: "14x14i:9559a35e9a96a5a6a59696295c5c3a9555c5669acc0b5c93c2c3dca635655b2c4ed9365bb9569ba57a6c95650a6akab93e966bc53356193c66a996b9e666ad99d7096a96656ac363c5c0931e365e6a383669ac3657359c3c9cc9069Eb6c39baa6c96"
    solution: "14x14i:6aaca35e9a6ca556a56c962953ac3ac5556ac69a690b53939239dc566a955b2c4ed93c5bb9569ba57a693ac50a6aoab69e969b6a935613cc69a93cb9e6c65d3cd703ca693a9a69636a903c1e365e6a986c69ac36573ac6939cc9063Ib6399baa6c96"
    difficulty: 97
    origin: {generator: 1, seed: 4000110846704247, index: 7, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "95-97"}}
  - id: grand-paths-008
    family: pipes
    code: "14x14i:c6a769c595a956a63bc633c5c6c53ea77593bca5a6a6b5c93b5535caa3aa537ba9c9da63ac73a65c1a6aa9aa3e2akc5a339cd339997966cab7998bc99e9bca635c396967eb9ca9c5aa525ac35cc3d93991269d999316556c3ca5599aEdbc6969973c"
    solution: "14x14i:c6a769c56aac56a63bc63695c3c53ea77569bca556a6b5c69b556a9aa6aaa97ba93cda69ac73a6ac156a56aace25i9556c39d69969796395b7698b3c9e9bc56c5c6c6967eb69539555525ac35c3cd69391269d3c6913aac6c6aaa93aIdbc3939973c"
    difficulty: 100
    origin: {generator: 1, seed: 4000110846704247, index: 8, attempt: 0, options: {size: 14x14, kind: inlet-outlet, difficulty: "98-100"}}
  - id: everything-001
    family: pipes
    code: "14x14w:a9ad3c712bdcd2d72525c5312c84184b3ba18c84c8cc59d5dn7d9eea1518d38158d891ee22b68471a3db64986eda12b943526c3bcc4868a27ed5c2b64a7ebdb7528ec234676152c5251e7624d393721c1eeeu75e53b6c14329ded7e49ad1c3995256;l45,58,95;w16,21,31,33,225,303;b103,131;k29,87"
    solution: "14x14w:56aec6d117bc78bb85153ac1291242ad6ba816846894697aeued6bba4512bc11517868bd42e942b856bec13c3eba82b94354692bc682c454bbbac2b92ad7bbeea81684683bc2516a87abbc42bc96d4292eedneaba979682913d7eee83ab86c6c5153;l45,58,95;w16,21,31,33,225,303;b103,131;k29,87"
    difficulty: 71
    origin: {generator: 1, seed: 3119894714480531, index: 1, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "70-72"}}
  - id: everything-002
    family: pipes
    code: "14x14w:9c84e79217adc4bd8561b78aa9e2167d141e29117844c9b74d444d555c8885a38a4775845621546c6c23a9a59a6e6c99a727d551ca4e1b2d336778b79d422b76421cmbec893eeeeb5e18d61daebod555a8419ec1e6de9c5a542ae6279a57aeab88b5;l71,166,192;w79,81,89,170,226,289;b10,110;k17,37"
    solution: "14x14w:69117bc12d6a917e84787e857ae813e954178112b8843c7d47846eaaa94115538517ea84568154696916a9556a979696ab2ed552c54787e8693bb87b978178d6842cjee92c3e7bebab817c47ad7o7aaaa8113bc1d6bec6aaa82ad617c557aeae82d5;l71,166,192;w79,81,89,170,226,289;b10,110;k17,37"
    difficulty: 75
    origin: {generator: 1, seed: 3119894714480531, index: 2, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "73-76"}}
  - id: everything-003
    family: pipes
    code: "14x14w:97ea856e6179b81cb6c284c699925935394db7ce49aeac47457845e97ed741c91413383t1746e82b85a93b1348b7bc88ce67a8885a42b7c1a5e43bcd19dea562c6457e449c687e87e44bbdb3b9538918a6297te2e518736ea5b1b5c84c651da8c652;l65,126,191;w32,148,190,215,297,308;b54,141;k17,143"
    solution: "14x14w:3d7a856bc2e97843d6c1143c3c3856953c2bed6d2c57a92d2ad1156dd7ee816c1429133t1786d12d2aacc783817ee9446b3ba8445512bd38aae83b9786ebaa683c2aed413c687e83e817bee97c5382d2a9297ud1ba847c6eaad17ac4439517a83c52;l65,126,191;w32,148,190,215,297,308;b54,141;k17,143"
    difficulty: 77
    origin: {generator: 1, seed: 3119894714480531, index: 3, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "77-80"}}
  - id: everything-004
    family: pipes
    code: "14x14w:2c14cd6ea5e4db259b41499434a72b31c84e7141becd74be5dd2331a5ab1a9aae827ebbebm2cead4242a881d81e6a86dc21d441161ce25e5254bedde87757edbb8338315db23re9b99e28d111663ebc2ce6b24bb1e157a883ea8a22c8bdd99244278;l81,96,101;w52,135,191,288,309,376;b46,162;k113,178"
    solution: "14x14w:86846d3baad2d7856d112c68385747916847b842bd3be87c57e83c45aad2d555782bbbeebs13d578442a112b82b9543bc42e8444683d2ad547abbbbe87eabdd7846c43857e83nbc793d42d112c3c7d683d6b82ed2d157a813ea851292bbec68142d4;l81,96,101;w52,135,191,288,309,376;b46,162;k113,178"
    difficulty: 81
    origin: {generator: 1, seed: 3119894714480531, index: 4, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "81-84"}}
  - id: everything-005
    family: pipes
    code: "14x14w:d6bb4ed2295225d1263e5a3938b6ddc5b72c746e13e74a9b9d8415464jed4a16844676436596742775a6rb32b4ca821c7ebebd94314cd853cb1abc766abdea12692d7b295754b119d321294ceb7366447aabd6e528415b588a9a15411c57d7425a4c;l57,118,182;w31,159,228,310,343,373;b38,163;k116,147"
    solution: "14x14w:d3bb87b82c512a7846c7aac392ecbe957b86b82c13ed453ec782ad461jbb85138443b92c6ac3e82bbaacub92b83a8446ebbeeec2c443d1566d1578793abed511693ebe86ad51e816e94129297e7c69147aaec6d51112ad542d55154446ad7b815529;l57,118,182;w31,159,228,310,343,373;b38,163;k116,147"
    difficulty: 86
    origin: {generator: 1, seed: 3119894714480531, index: 5, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "85-88"}}
  - id: everything-006
    family: pipes
    code: "14x14w:c11d35a853d5e4bcae4b65b36e12ac1bd7n9e811ce9a5e4196ec3529edec8l2791daba218453e79a76dc1eaadd67d1a13b498ddc66a2e42a2dc4219628941a497b646d8331529c98ce797e66b49a88eb8c598c3343b851455ab744e3d7e1ec946116;l16,27,119;w16,34,88,159,300,332;b24,114;k0,161"
    solution: "14x14w:792e955456eab892ad4795797842ac47bbu978383ec557843c7c6a83d7d38l47917aea1112a97d6ad6bc2eaaee97b8516d292ed3c3a878152ee912968438452978686b83c4516c383ed6ee93d49542ed1553869343d451453aeb84d6bbd479683843;l16,27,119;w16,34,88,159,300,332;b24,114;k0,161"
    difficulty: 89
    origin: {generator: 1, seed: 3119894714480531, index: 6, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "89-92"}}
  - id: everything-007
    family: pipes
    code: "14x14w:dd4457c9278722c58cd97c856e917ed683e7ae38421428ebcbe24d1acb9c6c18eacddba23ac96841eb85e29e62a26bea171687585b524d5d429523b7a61e41bdb237dec649316c37785a35e46c7abeh4a381466357b3a412939d426atdd82e981792;l174,190,192;w33,77,97,169,242,258;b35,179;k5,85"
    solution: "14x14w:bd1156b92d2b82c52c7bc6856ec27be916d7ab91141412ed3be82e856bc69382bac7ed52956c68447d15bc4791543bd52b813ba857a817ae446a86bbac2d41bd786beec38392693eb8553ae86cbaedi853841693aed3a814696d42c5nee847941792;l174,190,192;w33,77,97,169,242,258;b35,179;k5,85"
    difficulty: 94
    origin: {generator: 1, seed: 3119894714480531, index: 7, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "93-96"}}
  - id: everything-008
    family: pipes
    code: "14x14w:1365a8147c8decdc44895dd21221d5de154b3ab3d5dd8614126ad1b7ddda74a888e3c8t8b486da49dc117ba7489d6d44ba43ce4b941635c15e77e96bb5c3c496513ce826e3b2a9c4c57ac399b2d222dd76447c99466879a1md11aaa636b9ba96a8a7;l6,97,129;w18,50,73,96,98,385;b132,164;k104,116"
    solution: "14x14w:46955112ec2eb9794116aed141447abe852d3ad6d5be8381416ad17bebeae85412d692t2b816d546b942beae813d3d447a296d2ee9439538aed7e916bac3c269513c452c7c785692c57bc393b8d142bd7c142ec61692e951md2955a96c7c7a93a857;l6,97,129;w18,50,73,96,98,385;b132,164;k104,116"
    difficulty: 100
    origin: {generator: 1, seed: 3119894714480531, index: 8, attempt: 0, options: {size: 14x14, wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "97-100"}}
