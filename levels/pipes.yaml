lvlkit: 1
title: "Pipes"
levels:
  - id: first-turns-001
    family: pipes
    code: "3x3:9ach158e3"
    solution: "3x3:6ach452b9"
    difficulty: 1
    origin: {generator: 1, seed: 7304002004673344, index: 1, attempt: 0, options: {size: "3x3", difficulty: "1-10"}}
  - id: first-turns-002
    family: pipes
    code: "3x3:9c24cu456"
    solution: "3x3:6c413t2a9"
    difficulty: 25
    origin: {generator: 1, seed: 7304002004673344, index: 2, attempt: 10, options: {size: "3x3", difficulty: "6-25"}}
  - id: first-turns-003
    family: pipes
    code: "3x3:ce11cc45s"
    solution: "3x3:6e813c2ap"
    difficulty: 25
    origin: {generator: 1, seed: 7304002004673344, index: 3, attempt: 0, options: {size: "3x3", difficulty: "21-30"}}
  - id: first-turns-004
    family: pipes
    code: "3x3:356bs5822"
    solution: "3x3:6ac7s5111"
    difficulty: 45
    origin: {generator: 1, seed: 7304002004673344, index: 4, attempt: 10, options: {size: "3x3", difficulty: "26-45"}}
  - id: first-turns-005
    family: pipes
    code: "3x3:1c8h559e3"
    solution: "3x3:2c4k553b9"
    difficulty: 50
    origin: {generator: 1, seed: 7304002004673344, index: 5, attempt: 0, options: {size: "3x3", difficulty: "41-50"}}
  - id: first-turns-006
    family: pipes
    code: "3x3:43666l2ac"
    solution: "3x3:46c39l2a9"
    difficulty: 50
    origin: {generator: 1, seed: 7304002004673344, index: 6, attempt: 2, options: {size: "3x3", difficulty: "50-60"}}
  - id: basics-001
    family: pipes
    code: "4x4:6c365i4a6ccd4764"
    solution: "4x4:6c6c5h153c6d2b91"
    difficulty: 2
    origin: {generator: 1, seed: 1282672710990654, index: 1, attempt: 0, options: {size: "4x4", difficulty: "1-7"}}
  - id: basics-002
    family: pipes
    code: "4x4:35o47215523e9bac"
    solution: "4x4:6ao47845543d3ba9"
    difficulty: 8
    origin: {generator: 1, seed: 1282672710990654, index: 2, attempt: 0, options: {size: "4x4", difficulty: "8-14"}}
  - id: basics-003
    family: pipes
    code: "4x4:29ac5a8dae356co8"
    solution: "4x4:46ac552d57c539h1"
    difficulty: 17
    origin: {generator: 1, seed: 1282672710990654, index: 3, attempt: 0, options: {size: "4x4", difficulty: "15-21"}}
  - id: basics-004
    family: pipes
    code: "4x4:9d941a3e8d35ha94"
    solution: "4x4:6ec4153d2bc5ia91"
    difficulty: 25
    origin: {generator: 1, seed: 1282672710990654, index: 4, attempt: 0, options: {size: "4x4", difficulty: "22-28"}}
  - id: basics-005
    family: pipes
    code: "4x4:se4855c95db8486c"
    solution: "4x4:me84556957d41139"
    difficulty: 30
    origin: {generator: 1, seed: 1282672710990654, index: 5, attempt: 0, options: {size: "4x4", difficulty: "29-35"}}
  - id: basics-006
    family: pipes
    code: "4x4:639c27e88u332b84"
    solution: "4x4:6c6c17d12t3c2b81"
    difficulty: 36
    origin: {generator: 1, seed: 1282672710990654, index: 6, attempt: 0, options: {size: "4x4", difficulty: "36-42"}}
  - id: basics-007
    family: pipes
    code: "4x4:65a45c427ea3paa8"
    solution: "4x4:6aa856847ba9jaa8"
    difficulty: 47
    origin: {generator: 1, seed: 1282672710990654, index: 7, attempt: 0, options: {size: "4x4", difficulty: "43-49"}}
  - id: basics-008
    family: pipes
    code: "4x4:9a5652cd1dra4318"
    solution: "4x4:6aac546d17t52911"
    difficulty: 53
    origin: {generator: 1, seed: 1282672710990654, index: 8, attempt: 0, options: {size: "4x4", difficulty: "50-56"}}
  - id: basics-009
    family: pipes
    code: "4x4:6aa4b7c8o8e32578"
    solution: "4x4:6aa87ec4h1792ab8"
    difficulty: 57
    origin: {generator: 1, seed: 1282672710990654, index: 9, attempt: 0, options: {size: "4x4", difficulty: "57-63"}}
  - id: basics-010
    family: pipes
    code: "4x4:95es89ca66674468"
    solution: "4x4:6aes1695696d1291"
    difficulty: 64
    origin: {generator: 1, seed: 1282672710990654, index: 10, attempt: 0, options: {size: "4x4", difficulty: "64-70"}}
  - id: networks-001
    family: pipes
    code: "6x6:65a7ack16c8b3d98bdcaa31497a946865aa6"
    solution: "6x6:6aaeach4692d6b92ed3aac116ea92c13aaa9"
    difficulty: 3
    origin: {generator: 1, seed: 2637548382400464, index: 1, attempt: 0, options: {size: "6x6", difficulty: "1-5"}}
  - id: networks-002
    family: pipes
    code: "6x6:89356283712ae2ae5c52rbd9a114453edba9"
    solution: "6x6:2c6ac443d4157857a952rbec5444153bbba9"
    difficulty: 9
    origin: {generator: 1, seed: 2637548382400464, index: 2, attempt: 0, options: {size: "6x6", difficulty: "6-10"}}
  - id: networks-003
    family: pipes
    code: "6x6:c5a983b62dad252a53254631bckbe69a5a53"
    solution: "6x6:6aac2c7c2bad152aa9452c6879ibbc3aaaa9"
    difficulty: 12
    origin: {generator: 1, seed: 2637548382400464, index: 3, attempt: 0, options: {size: "6x6", difficulty: "11-15"}}
  - id: networks-004
    family: pipes
    code: "6x6:283a827ea95c55a5ci859db6936a569575a2"
    solution: "6x6:446a847d56a955556o153bbc696aa93abaa8"
    difficulty: 20
    origin: {generator: 1, seed: 2637548382400464, index: 4, attempt: 0, options: {size: "6x6", difficulty: "16-20"}}
  - id: networks-005
    family: pipes
    code: "6x6:27a1681d39b9b3516ct422e839117e47bec1"
    solution: "6x6:2ea86847c6bc795169n812d43c447d2bbb91"
    difficulty: 25
    origin: {generator: 1, seed: 2637548382400464, index: 5, attempt: 0, options: {size: "6x6", difficulty: "21-25"}}
  - id: networks-006
    family: pipes
    code: "6x6:6647r22cbec623ea6339253312c297657534"
    solution: "6x6:6c2eu813ed3c46d56939153c42c16d3aba91"
    difficulty: 26
    origin: {generator: 1, seed: 2637548382400464, index: 6, attempt: 0, options: {size: "6x6", difficulty: "26-30"}}
  - id: networks-007
    family: pipes
    code: "6x6:8a7ic215ea7c3335772aa4356e72c281bae8"
    solution: "6x6:2aeo682ababc6c6aed1552956bd2c112bab8"
    difficulty: 31
    origin: {generator: 1, seed: 2637548382400464, index: 7, attempt: 0, options: {size: "6x6", difficulty: "31-35"}}
  - id: networks-008
    family: pipes
    code: "6x6:931c46a415c7ea3a1qb32e5dae28be86a5c8"
    solution: "6x6:6c2c2c51456d7a951l7c2bad5782ed13aa91"
    difficulty: 40
    origin: {generator: 1, seed: 2637548382400464, index: 8, attempt: 0, options: {size: "6x6", difficulty: "36-40"}}
  - id: networks-009
    family: pipes
    code: "6x6:65aea148cda821dd44b55daa895nfe1625c2"
    solution: "6x6:6aaea812c7a842bd447aad5516arfd292a91"
    difficulty: 42
    origin: {generator: 1, seed: 2637548382400464, index: 9, attempt: 0, options: {size: "6x6", difficulty: "41-45"}}
  - id: networks-010
    family: pipes
    code: "6x6:8d53o619897c2761992dc6962ee591675553"
    solution: "6x6:2eacic2943e92e943c2d696947ba943baaa9"
    difficulty: 47
    origin: {generator: 1, seed: 2637548382400464, index: 10, attempt: 0, options: {size: "6x6", difficulty: "46-50"}}
  - id: networks-011
    family: pipes
    code: "6x6:6aa5597lc95da3e5171aae4a4a17453b484c"
    solution: "6x6:6aaaac7qc6ad56d52d1557854517853b8129"
    difficulty: 55
    origin: {generator: 1, seed: 2637548382400464, index: 11, attempt: 0, options: {size: "6x6", difficulty: "51-55"}}
  - id: networks-012
    family: pipes
    code: "6x6:3a522254239deb5c1b54de56duc8218955e6"
    solution: "6x6:6aa844542c3d7ba92d52eea97u914413aab9"
    difficulty: 59
    origin: {generator: 1, seed: 2637548382400464, index: 12, attempt: 0, options: {size: "6x6", difficulty: "56-60"}}
  - id: networks-013
    family: pipes
    code: "6x6:89828c3733366699a8a237da5676r335cca1"
    solution: "6x6:46842c3d6969693c54546bd553d6r93a93a8"
    difficulty: 61
    origin: {generator: 1, seed: 2637548382400464, index: 13, attempt: 0, options: {size: "6x6", difficulty: "61-65"}}
  - id: networks-014
    family: pipes
    code: "6x6:1e786419dpe3ca9c68b7beb645a1552c9128"
    solution: "6x6:2ee868297s7c6a93917eeeec155155293811"
    difficulty: 68
    origin: {generator: 1, seed: 2637548382400464, index: 14, attempt: 0, options: {size: "6x6", difficulty: "66-70"}}
  - id: networks-015
    family: pipes
    code: "6x6:c57e51q2d37426c1b94b87ab974a2b4c3213"
    solution: "6x6:6aeea8l2d3e81692bc2d2ead6d452d139129"
    difficulty: 75
    origin: {generator: 1, seed: 2637548382400464, index: 15, attempt: 0, options: {size: "6x6", difficulty: "71-75"}}
  - id: networks-016
    family: pipes
    code: "6x6:4344b3a5cae2d772c43ab42913d7oa6c1d5c"
    solution: "6x6:4682ec556ad17bb8383ae82c46beo5392ba9"
    difficulty: 78
    origin: {generator: 1, seed: 2637548382400464, index: 16, attempt: 0, options: {size: "6x6", difficulty: "76-80"}}
  - id: locks-001
    family: pipes
    code: "5x5:657d8b4a795835a6515a25a3h;l0,8,10,22"
    solution: "5x5:6aee87857c529553a8552aa9h;l0,8,10,22"
    difficulty: 1
    origin: {generator: 1, seed: 4187010518313884, index: 1, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "1-5"}}
  - id: locks-002
    family: pipes
    code: "5x5:9a1h356785795cc546343ba56;l5,10,11,21"
    solution: "5x5:6a8ic56e8579569543943baa9;l5,10,11,21"
    difficulty: 9
    origin: {generator: 1, seed: 4187010518313884, index: 2, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "6-10"}}
  - id: locks-003
    family: pipes
    code: "5x5:6b5145eaab2nc45879d51b412;l0,7,21,23"
    solution: "5x5:6ea8457aad1nc452d3d52b811;l0,7,21,23"
    difficulty: 15
    origin: {generator: 1, seed: 4187010518313884, index: 3, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "11-15"}}
  - id: locks-004
    family: pipes
    code: "5x5:8edbc3daha8511ec9877384c2;l4,6,16,20"
    solution: "5x5:2eeec6d5h51512d692ed38291;l4,6,16,20"
    difficulty: 17
    origin: {generator: 1, seed: 4187010518313884, index: 4, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "16-20"}}
  - id: locks-005
    family: pipes
    code: "5x5:295c4588eb9ee622d9a41bua2;l3,4,11,21"
    solution: "5x5:46ac45147d3eb912d6a82bra8;l3,4,11,21"
    difficulty: 25
    origin: {generator: 1, seed: 4187010518313884, index: 5, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "21-25"}}
  - id: locks-006
    family: pipes
    code: "5x5:662131eeab1acan5a56e36224;l0,5,15,20"
    solution: "5x5:6c42c17bad456at5556d39111;l0,5,15,20"
    difficulty: 26
    origin: {generator: 1, seed: 4187010518313884, index: 6, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "26-30"}}
  - id: locks-007
    family: pipes
    code: "5x5:68838b457175e343barb43292;l0,1,8,10"
    solution: "5x5:68468785787ab943eaud29291;l0,1,8,10"
    difficulty: 32
    origin: {generator: 1, seed: 4187010518313884, index: 7, attempt: 0, options: {size: "5x5", locked: 4, difficulty: "31-35"}}
  - id: locks-008
    family: pipes
    code: "5x5:955d351451dee725i6b2125b1;l7,16,21,23"
    solution: "5x5:6aaec544517bd785i97812ab8;l7,16,21,23"
    difficulty: 40
    origin: {generator: 1, seed: 4187010518313884, index: 8, attempt: 3, options: {size: "5x5", locked: 4, difficulty: "35-40"}}
  - id: more-locks-001
    family: pipes
    code: "8x8:cud7a968584c81e23db46a343d9addde1d7a952585ec8c81eeae7b5941282486;l1,7,23,37,43,47"
    solution: "8x8:6ueeac68511381783ee86a946d3abeed17eac515457c13817d57eeac11111129;l1,7,23,37,43,47"
    difficulty: 35
    origin: {generator: 1, seed: 929031912068152, index: 1, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "30-35"}}
  - id: more-locks-002
    family: pipes
    code: "8x8:95badac851e15415aa3485c3a7514accdba5bb457adr237ce653d57c4124c4c8;l6,14,18,33,39,51"
    solution: "8x8:6aeaeac4547854155538156957a8453c7baabd457aeu83b97c53eaec11129291;l6,14,18,33,39,51"
    difficulty: 41
    origin: {generator: 1, seed: 929031912068152, index: 2, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "36-41"}}
  - id: more-locks-003
    family: pipes
    code: "8x8:65519792b21144556e6a21aacd2e55e927955bd12ed3e75819n2dea825ba9ca2;l28,31,53,54,58,60"
    solution: "8x8:6aa86ec4784411553e9544556d2d557917c557b82d797ba829n87ea82aba93a8;l28,31,53,54,58,60"
    difficulty: 45
    origin: {generator: 1, seed: 929031912068152, index: 3, attempt: 1, options: {size: "8x8", locked: 6, difficulty: "42-48"}}
  - id: more-locks-004
    family: pipes
    code: "8x8:4119c4c26e67d1781678bd3a993u621a2aab46ec15ebdb519ac2b53941a5be92;l27,36,42,43,51,53"
    solution: "8x8:442c68683bc7d2d446d17e95393u91452aad46b92aebd7a86a92d56c12aabb91;l27,36,42,43,51,53"
    difficulty: 49
    origin: {generator: 1, seed: 929031912068152, index: 4, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "49-54"}}
  - id: more-locks-005
    family: pipes
    code: "8x8:28591eb956867c5aac5re4453d85ee6b1dbb4125cd73546b21d523e145b52832;l9,26,27,46,55,58"
    solution: "8x8:42ac2eec5683e95553aud4153e857d6d2bed11156ed3a86d117a86d12aba8138;l9,26,27,46,55,58"
    difficulty: 58
    origin: {generator: 1, seed: 929031912068152, index: 5, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "55-60"}}
  - id: more-locks-006
    family: pipes
    code: "8x8:97ac65a11d6791533b4ea92d454a1dep39bee6b3a1912c75d48be65a82591491;l23,25,30,31,52,60"
    solution: "8x8:6eac6aa817c792ac6d17ac2d154547ep697d797c529116d5782ee95512a91291;l23,25,30,31,52,60"
    difficulty: 65
    origin: {generator: 1, seed: 929031912068152, index: 6, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "61-67"}}
  - id: more-locks-007
    family: pipes
    code: "8x8:42a9ce21a8977cb95c3252e3a293d2c4b8357272a4debee4516b7l7c35ac3888;l27,30,38,56,58,61"
    solution: "8x8:42ac6e84546bd3e9539452bc52c3d2c1783ad47852eebbb85297eqec3aa93811;l27,30,38,56,58,61"
    difficulty: 68
    origin: {generator: 1, seed: 929031912068152, index: 7, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "68-73"}}
  - id: more-locks-008
    family: pipes
    code: "8x8:93168e84a49787655237ee4abe43cte617e79a968715264d89398ad685315ab8;l32,42,44,47,51,53"
    solution: "8x8:6c2c2e84516d47c55297bd157e83cne917ee953c2d15292d29692ae92a92aab8;l32,42,44,47,51,53"
    difficulty: 74
    origin: {generator: 1, seed: 929031912068152, index: 8, attempt: 0, options: {size: "8x8", locked: 6, difficulty: "74-80"}}
  - id: walls-001
    family: pipes
    code: "5x5:cd9c81569263657759373a8o1;w9,22,23,27"
    solution: "5x5:6ec6815394696ad7a96d3a8h1;w9,22,23,27"
    difficulty: 1
    origin: {generator: 1, seed: 7420040139677008, index: 1, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "1-5"}}
  - id: walls-002
    family: pipes
    code: "5x5:9a129ehc5ba6d4ede31a4611c;w12,17,40,44"
    solution: "5x5:6a82c7o6ad56d2d7d38513829;w12,17,40,44"
    difficulty: 9
    origin: {generator: 1, seed: 7420040139677008, index: 2, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "6-10"}}
  - id: walls-003
    family: pipes
    code: "5x5:3aaeheb8e8a31d9e29e512348;w32,33,44,46"
    solution: "5x5:6aaeo7e8785387c786d512911;w32,33,44,46"
    difficulty: 13
    origin: {generator: 1, seed: 7420040139677008, index: 3, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "11-15"}}
  - id: walls-004
    family: pipes
    code: "5x5:ma5287b43617ad487b52c93a1;w6,14,20,39"
    solution: "5x5:maa847e86917ab847ea8393a8;w6,14,20,39"
    difficulty: 17
    origin: {generator: 1, seed: 7420040139677008, index: 4, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "16-20"}}
  - id: walls-005
    family: pipes
    code: "5x5:9b75225cn22a8367d74c643a4;w9,20,24,37"
    solution: "5x5:6eea8153u84543c7bd29383a8;w9,20,24,37"
    difficulty: 21
    origin: {generator: 1, seed: 7420040139677008, index: 5, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "21-25"}}
  - id: walls-006
    family: pipes
    code: "5x5:1ba84876c6c9dt9a9c663a238;w1,27,35,44"
    solution: "5x5:2ea842bc696c7rc539693a838;w1,27,35,44"
    difficulty: 26
    origin: {generator: 1, seed: 7420040139677008, index: 6, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "26-30"}}
  - id: walls-007
    family: pipes
    code: "5x5:85de149a681nb584f7d32d114;w3,11,29,44"
    solution: "5x5:2aee82c5382t7a82fbec2b811;w3,11,29,44"
    difficulty: 32
    origin: {generator: 1, seed: 7420040139677008, index: 7, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "31-35"}}
  - id: walls-008
    family: pipes
    code: "5x5:44aa6546475454b776c54mab9;w0,5,10,17"
    solution: "5x5:42aac52c2d5452d7d3c51jab9;w0,5,10,17"
    difficulty: 40
    origin: {generator: 1, seed: 7420040139677008, index: 8, attempt: 0, options: {size: "5x5", walls: 4, difficulty: "36-40"}}
  - id: more-walls-001
    family: pipes
    code: "8x8:45d5b182332971aa1546u23b1c7151ed5277eb6559aeeb4d3d8e548b4c8928a9;w18,20,39,45,71,85,101,120"
    solution: "8x8:2aeae8446c16b8551543u83d43d452ed52bbbe9556aeed2d3d2d512d292912a9;w18,20,39,45,71,85,101,120"
    difficulty: 31
    origin: {generator: 1, seed: 2909483845321558, index: 1, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "30-35"}}
  - id: more-walls-002
    family: pipes
    code: "8x8:444318423e7e95ee145ae7a2e812c772cd7dn3998517eaa697e3791b26c12446;w17,26,32,55,84,98,109,120"
    solution: "8x8:444684443bbbc57d42aabd517842c7d43eber9394547eaac3d797c2d29381129;w17,26,32,55,84,98,109,120"
    difficulty: 37
    origin: {generator: 1, seed: 2909483845321558, index: 2, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "36-41"}}
  - id: more-walls-003
    family: pipes
    code: "8x8:8132a32cc5d55b8542635ebe965e4bj82a3c8ee4552444e65553b3256ddae7a3;w4,23,35,36,49,52,69,104"
    solution: "8x8:42c2ac2c3abaad4542c6ad7d3c5787p145392be8554442bc5553d6853bbabba9;w4,23,35,36,49,52,69,104"
    difficulty: 48
    origin: {generator: 1, seed: 2909483845321558, index: 3, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "42-48"}}
  - id: more-walls-004
    family: pipes
    code: "8x8:88132ca39fea171863664ea8a22867d56db7d49do1d7c73bab7a6b4a9c182849;w2,34,42,44,72,82,96,114"
    solution: "8x8:444686ac3fd52d4169392d5454446bd53bd7d43dk47d3d6d57d56d1539111129;w2,34,42,44,72,82,96,114"
    difficulty: 53
    origin: {generator: 1, seed: 2909483845321558, index: 4, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "49-54"}}
  - id: more-walls-005
    family: pipes
    code: "8x8:83ba7u5355915d41c3ca67e69dc17685a7247839aee3ced31a188661191a5ab4;w29,39,64,93,97,101,103,111"
    solution: "8x8:46eaeuac55385781396a97ec6e92e9155782b86957ec6ebc151113c1292aaab8;w29,39,64,93,97,101,103,111"
    difficulty: 58
    origin: {generator: 1, seed: 2909483845321558, index: 5, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "55-60"}}
  - id: more-walls-006
    family: pipes
    code: "8x8:898175b33b92e321377966d149b31976peeedc249255de7c81d81a1a657a1928;w5,22,41,47,56,75,99,108"
    solution: "8x8:4682eaec3d687c116bd693e816b946bcmbeed38138557eec42d115153aba8381;w5,22,41,47,56,75,99,108"
    difficulty: 65
    origin: {generator: 1, seed: 2909483845321558, index: 6, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "61-67"}}
  - id: more-walls-007
    family: pipes
    code: "8x8:828e129297273cb33re6cecc135e57eac913a1551ce7bdba991d451ac4862629;w42,57,60,76,92,98,99,108"
    solution: "8x8:442e82c43d47c6b96rb93d6c16aeabd56943a85516beeed5692d151538292929;w42,57,60,76,92,98,99,108"
    difficulty: 73
    origin: {generator: 1, seed: 2909483845321558, index: 7, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "68-73"}}
  - id: more-walls-008
    family: pipes
    code: "8x8:9qa88359d5e9adcaa2e7ed54a8986ec9d91c56815d8c73b2ab46d4e619419594;w7,13,44,51,79,87,95,124"
    solution: "8x8:6qa846ac7aec57c552d7bd5152916d3c7c2c53815783d6e85786d17c13813a91;w7,13,44,51,79,87,95,124"
    difficulty: 80
    origin: {generator: 1, seed: 2909483845321558, index: 8, attempt: 0, options: {size: "8x8", walls: 8, difficulty: "74-80"}}
  - id: two-pumps-001
    family: pipes
    code: "6x6:c5aaa32455cac555e556a7c55525ka2h9c99"
    solution: "6x6:6aaaac12aac56aaad556ae955545k51h3939"
    difficulty: 1
    origin: {generator: 1, seed: 5732358450047591, index: 1, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "1-5"}}
  - id: two-pumps-002
    family: pipes
    code: "6x6:9bbcc2552sc45641a7acab7b5q421a4835a9"
    solution: "6x6:6eec68551j945382ad56aeed5l4115113aa9"
    difficulty: 10
    origin: {generator: 1, seed: 5732358450047591, index: 2, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "6-10"}}
  - id: two-pumps-003
    family: pipes
    code: "6x6:caa9h31c8d85c32e63a685akaa1eca9b555c"
    solution: "6x6:6aacic168785692d6956855k552b953baaa9"
    difficulty: 11
    origin: {generator: 1, seed: 5732358450047591, index: 3, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "11-15"}}
  - id: two-pumps-004
    family: pipes
    code: "6x6:95ra61c6c81a4da42d8461159n79d51ad66c"
    solution: "6x6:6auac43c38152ba82d4468453rd6d52ab939"
    difficulty: 18
    origin: {generator: 1, seed: 5732358450047591, index: 4, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "16-20"}}
  - id: two-pumps-005
    family: pipes
    code: "6x6:85b8c9cc656aa586ada69p25d555b3c2o8c4"
    solution: "6x6:2ae86c6c3a955546ad539j857aaae938i838"
    difficulty: 25
    origin: {generator: 1, seed: 5732358450047591, index: 5, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "21-25"}}
  - id: two-pumps-006
    family: pipes
    code: "6x6:9594s16c6c1a96ce5ba456dd6daa8223i354"
    solution: "6x6:6ac2s43c3c15696bad5456ed3d551129h3a8"
    difficulty: 26
    origin: {generator: 1, seed: 5732358450047591, index: 6, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "26-30"}}
  - id: two-pumps-007
    family: pipes
    code: "6x6:486a88acb2d3bjeae21dd385cd191t4c2259"
    solution: "6x6:446a8453d2e97s7ad417bc156d292t1382a9"
    difficulty: 31
    origin: {generator: 1, seed: 5732358450047591, index: 7, attempt: 1, options: {size: "6x6", pumps: 2, difficulty: "31-35"}}
  - id: two-pumps-008
    family: pipes
    code: "6x6:6a5ebp739daa2151a52ce358ed2681184qa6"
    solution: "6x6:6aaees7c6d5511515546bc517d2914112qa9"
    difficulty: 40
    origin: {generator: 1, seed: 5732358450047591, index: 8, attempt: 0, options: {size: "6x6", pumps: 2, difficulty: "36-40"}}
  - id: many-pumps-001
    family: pipes
    code: "9x9:24e5d5b81a1q872d1bj9999475c991d247964b3c5285237bl5a2b17812da5e44963e54a5433bl81d6"
    solution: "9x9:42eaeae8454l2d2d2dj93c387a96c4782d6c1793a81516beqaa8787812eaad416c6ba855293bq82b9"
    difficulty: 35
    origin: {generator: 1, seed: 8174640786277048, index: 1, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "30-35"}}
  - id: many-pumps-002
    family: pipes
    code: "9x9:ceaeaan52118945b24855o2a5lb815a55748a14194a835c7c7fbnde7ddb528a2226c6d9c8aa94a9c8"
    solution: "9x9:6eaeaaua811292ab842aao2aaqd42aaaae815442c452c53bc7fbud7eebd5415111693d692aa92a938"
    difficulty: 41
    origin: {generator: 1, seed: 8174640786277048, index: 2, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "36-41"}}
  - id: many-pumps-003
    family: pipes
    code: "9x9:15cc3ca54167b9da88t7c72332e1c9a229b38218a24a27at7c6e5qcb1b289e963266b5bm215a38ac2"
    solution: "9x9:2ac6c6aa846bd3ba84nbc786c2d1695413e94141544547are93d5l3e87843b969296baes12aa92a91"
    difficulty: 45
    origin: {generator: 1, seed: 8174640786277048, index: 3, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "42-48"}}
  - id: many-pumps-004
    family: pipes
    code: "9x9:85t56c51212b1837e7bb6ja8a82a2ac6be5oa87a3a37h56315b432a418a7bb3219b7b7821b59146a4"
    solution: "9x9:2auac6a84447813eed7b9ma851152a96ebao52ea956eo5692ad1385142abeec143eeed112ba9113a8"
    difficulty: 52
    origin: {generator: 1, seed: 8174640786277048, index: 4, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "49-54"}}
  - id: many-pumps-005
    family: pipes
    code: "9x9:18b112888d45c7bd3536au1c993j76d75764a656cc52da129127ab21ba3938198een4622j212bab53"
    solution: "9x9:42e8444447856bd7953c5n83969mb97eae9456a93c52d5146817ad12d56c381687bt1684j812baba9"
    difficulty: 60
    origin: {generator: 1, seed: 8174640786277048, index: 5, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "55-60"}}
  - id: many-pumps-006
    family: pipes
    code: "9x9:99438156256edte85a21511e5d62b9ca683c445abdbd8ca5b958b64d411u4cl2a1c4a6de6bi6dc118"
    solution: "9x9:6c2c42ac453ebre85514542bab92b93ac46c42aaed7d13aae9517c2e812t29l452c456ed3bo3b9111"
    difficulty: 66
    origin: {generator: 1, seed: 8174640786277048, index: 6, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "61-67"}}
  - id: many-pumps-007
    family: pipes
    code: "9x9:314148632u59aab355eaa39e4bja294238es5276423b537ctd7282832b4eb5c662a3744e26778ca28"
    solution: "9x9:6844446c4na95579557aa93d2bp52c4292es5479446d53d3ubd111292d47eac6c453d12d13bb83a81"
    difficulty: 68
    origin: {generator: 1, seed: 8174640786277048, index: 7, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "68-73"}}
  - id: many-pumps-008
    family: pipes
    code: "9x9:8m55867593c3d7e2876bbk8984442dd1c869332b2512a136c277778dn16ee25169d798872a6p8c588"
    solution: "9x9:4maa86eac396eed12d6edh13841117e8683c6c178544513c387bbd2er86be85296ebc12d2a9j83a81"
    difficulty: 79
    origin: {generator: 1, seed: 8174640786277048, index: 8, attempt: 0, options: {size: "9x9", pumps: 4, difficulty: "74-80"}}
  - id: drains-001
    family: pipes
    code: "5x5d:06B0C50539d0a5baie9030a3a"
    solution: "5x5d:06E0E50569d055baib9030a3a"
    difficulty: 1
    origin: {generator: 1, seed: 2377763864785907, index: 1, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "1-5"}}
  - id: drains-002
    family: pipes
    code: "5x5d:ch0b6Bea35655030390E00c53"
    solution: "5x5d:ck0b6Cda356550303c0E003a9"
    difficulty: 10
    origin: {generator: 1, seed: 2377763864785907, index: 2, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "6-10"}}
  - id: drains-003
    family: pipes
    code: "5x5d:Ic3c050bb5aC55655c953a5l3"
    solution: "5x5d:Ec3c050bb55Caac55c953aaq9"
    difficulty: 11
    origin: {generator: 1, seed: 2377763864785907, index: 3, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "11-15"}}
  - id: drains-004
    family: pipes
    code: "5x5d:35530i0E53076b673I69e0060"
    solution: "5x5d:6aac0h0E53073d673C99e0060"
    difficulty: 17
    origin: {generator: 1, seed: 2377763864785907, index: 4, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "16-20"}}
  - id: drains-005
    family: pipes
    code: "5x5d:6a67ccB53I0595e5d5cka0503"
    solution: "5x5d:6ac7c3I53E053ad5d5cha0503"
    difficulty: 22
    origin: {generator: 1, seed: 2377763864785907, index: 5, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "21-25"}}
  - id: drains-006
    family: pipes
    code: "5x5d:093b3Ccc653c6905I63mc73a3"
    solution: "5x5d:093b3E6c65393c05Cc3sc73a9"
    difficulty: 29
    origin: {generator: 1, seed: 2377763864785907, index: 6, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "26-30"}}
  - id: drains-007
    family: pipes
    code: "5x5d:9ca595a96533a9cE0kb0c69cC"
    solution: "5x5d:96aac5596569a69B0id0c693I"
    difficulty: 31
    origin: {generator: 1, seed: 2377763864785907, index: 7, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "31-35"}}
  - id: drains-008
    family: pipes
    code: "5x5d:acm530cI7aca959C5a5a959b7"
    solution: "5x5d:acmac0cB75ca6a9E555a3a9b7"
    difficulty: 37
    origin: {generator: 1, seed: 2377763864785907, index: 8, attempt: 0, options: {size: "5x5", kind: "drains", drains: 2, difficulty: "36-40"}}
  - id: more-drains-001
    family: pipes
    code: "8x8d:6aaa5c36a56e3C33na90caa6e3cc035aEac5cc7BIc659E755533abCe59db6656"
    solution: "8x8d:6aaaac36556e3B33nac0caa67c3c035aB5c5cc7EC9659E755533adCd59db63a9"
    difficulty: 28
    origin: {generator: 1, seed: 6343300802106825, index: 1, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "25-29"}}
  - id: more-drains-002
    family: pipes
    code: "8x8d:Ec03Eac65506505adda7I9a3ak553ca7a30c3c39573ad3a73dIa59630B7B63b5"
    solution: "8x8d:Ec03Cac65506505a7eaeI9535h553c575303c699573a79a73eIa59630B7C93b5"
    difficulty: 30
    origin: {generator: 1, seed: 6343300802106825, index: 2, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "30-34"}}
  - id: more-drains-003
    family: pipes
    code: "8x8d:956abdbCdc7939E750d3ai0555aa0555995b6E5ec90a553aa3IaeKa93ceI3556"
    solution: "8x8d:956abdbEdc7939Cd50d6ao0555a5055596abcCad690a553556Ia7Ka939eC9556"
    difficulty: 36
    origin: {generator: 1, seed: 6343300802106825, index: 3, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "35-39"}}
  - id: more-drains-004
    family: pipes
    code: "8x8d:E9ba6abI5bE5335Ea93e5B373a57adda69aa0a6a7605a9ec5a3a9a5B53a6ka33"
    solution: "8x8d:E9ba6aeI5bCa935E593e5E3d3aaeadd569a505657605a3e95a359a5E53a3oa39"
    difficulty: 43
    origin: {generator: 1, seed: 6343300802106825, index: 4, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "40-44"}}
  - id: more-drains-005
    family: pipes
    code: "8x8d:3566000aB05ccba0399ta5a60cba766aE75dC6953aaECab5da5a5305c6a7c0B9"
    solution: "8x8d:6ac6000aB05ccba0393uaaac0cb57665CeabI69535aEEab5d5555305c3ab90C9"
    difficulty: 46
    origin: {generator: 1, seed: 6343300802106825, index: 5, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "45-49"}}
  - id: more-drains-006
    family: pipes
    code: "8x8d:6aE05bcB5e63qae09553bbbB73B3cb55535c6e5330c5c6539cB95539cdJ5d5a6"
    solution: "8x8d:6aI05b6I5e66qad03aa9bb7I73E3cb55535c6e53303ac6539cE9553ccdDabaa9"
    difficulty: 50
    origin: {generator: 1, seed: 6343300802106825, index: 6, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "50-54"}}
  - id: more-drains-007
    family: pipes
    code: "8x8d:a9a5aia6Ba760d907e39b9E6a9939E3J9Bd3adaa565706a796B5666aa93a65a6"
    solution: "8x8d:a6aaaoa6E5760d907bc9b9E6593c9E3M3Id3ada5565703ad96Cac665a93a3aa9"
    difficulty: 58
    origin: {generator: 1, seed: 6343300802106825, index: 7, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "55-59"}}
  - id: more-drains-008
    family: pipes
    code: "8x8d:c79c5Ia9ca5360690555c30B9539bb77595cabha5099E6Ea3C0aca7993c9c5aC"
    solution: "8x8d:c796aIa9ca53c06905553c0E6ac9b7ed5956adh55039C9E53I0a6ab993c93aaI"
    difficulty: 63
    origin: {generator: 1, seed: 6343300802106825, index: 8, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "60-64"}}
  - id: more-drains-009
    family: pipes
    code: "8x8d:E575bIh6Eea5c7ab7a6cB65a3cc03ce5557cc95ac6aad6da506abc96B953aB66"
    solution: "8x8d:CaeaeIicEe553ead7a9cC9553cc03ce5557cc95569aad6d5506abc69B953aC96"
    difficulty: 68
    origin: {generator: 1, seed: 6343300802106825, index: 9, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "65-69"}}
  - id: more-drains-010
    family: pipes
    code: "8x8d:6aa9ba5a55cc3d6c5dcECe95d5975959960565e5jeac9CE7c9a795b5ecIE6aa9"
    solution: "8x8d:6aacba5a55c3cd6c5d6IBe957a9756ac3c0565e5mbac9BCd3ca7c5b5e3IB3aa9"
    difficulty: 72
    origin: {generator: 1, seed: 6343300802106825, index: 10, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "70-74"}}
  - id: more-drains-011
    family: pipes
    code: "8x8d:Bc56cc33e9b9acc9ae6a760aeBa3a39a63B3acd95d6003Cacaqd9e3EB6caa5ac"
    solution: "8x8d:E6acc6c379b3a93c5e6a76057Ia6ac953cC9a3e957c003Bac5ld9e3EC93aaaa9"
    difficulty: 77
    origin: {generator: 1, seed: 6343300802106825, index: 11, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "75-79"}}
  - id: more-drains-012
    family: pipes
    code: "8x8d:c6695aca09057666ca6adcd6ake33a5I0390MI56I69Kdc36a99C530a795a5556"
    solution: "8x8d:c666aaca09057696ca65d3ecaie93a5B0690GI56C96Kbc3ca69Ca90573aaaaa9"
    difficulty: 80
    origin: {generator: 1, seed: 6343300802106825, index: 12, attempt: 0, options: {size: "8x8", kind: "drains", difficulty: "80-85"}}
  - id: paths-001
    family: pipes
    code: "5x5i:da0de39e51a6Bc935aah02ee7"
    solution: "5x5i:da0de6ce5153Ic93aaao02ee7"
    difficulty: 5
    origin: {generator: 1, seed: 3688567691907492, index: 1, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "1-5"}}
  - id: paths-002
    family: pipes
    code: "5x5i:c756c598aCcaa9e51070i3e90"
    solution: "5x5i:c756c5985B6aa9e51070h3e90"
    difficulty: 9
    origin: {generator: 1, seed: 3688567691907492, index: 2, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "6-10"}}
  - id: paths-003
    family: pipes
    code: "5x5i:6ah0a5bc676a5560b0baC5aa3"
    solution: "5x5i:6ao0a5bc673aaac0b0b5Caaa9"
    difficulty: 15
    origin: {generator: 1, seed: 3688567691907492, index: 3, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "11-15"}}
  - id: paths-004
    family: pipes
    code: "5x5i:B3a99363543a53co0cbe09a5d"
    solution: "5x5i:E6ac9393546aa9ch0cbe09a5d"
    difficulty: 18
    origin: {generator: 1, seed: 3688567691907492, index: 4, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "16-20"}}
  - id: paths-005
    family: pipes
    code: "5x5i:9bc536935adk766B5ca135a63"
    solution: "5x5i:9b6ac66955dh769E5c513aa93"
    difficulty: 21
    origin: {generator: 1, seed: 3688567691907492, index: 5, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "21-25"}}
  - id: paths-006
    family: pipes
    code: "5x5i:69a5o0a1071a9537aEba96553"
    solution: "5x5i:66aao05107156ac75Bb593aa9"
    difficulty: 29
    origin: {generator: 1, seed: 3688567691907492, index: 6, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "26-30"}}
  - id: paths-007
    family: pipes
    code: "5x5i:45956b7acac996Ea6a6e6d4i0"
    solution: "5x5i:456acb75c5c696Ba3ace6d4h0"
    difficulty: 34
    origin: {generator: 1, seed: 3688567691907492, index: 7, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "31-35"}}
  - id: paths-008
    family: pipes
    code: "5x5i:4h639B053ac99c48a9a5a6a65"
    solution: "5x5i:4ic39E053a3c3c485955a3a95"
    difficulty: 39
    origin: {generator: 1, seed: 3688567691907492, index: 8, attempt: 0, options: {size: "5x5", kind: "inlet-outlet", difficulty: "36-40"}}
  - id: long-paths-001
    family: pipes
    code: "8x8i:94e9aa5308aad57a43eaa73616aa6aa0e0c335a08i3bb396C009a5c565a34d33"
    solution: "8x8i:94e6aaac08a5d57543e5a76916a56a50e06935508i9bb33cE006aac53aa94d39"
    difficulty: 25
    origin: {generator: 1, seed: 1186116383506304, index: 1, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "25-29"}}
  - id: long-paths-002
    family: pipes
    code: "8x8i:86a952030a05d695cc8c535056b0c5c5a9e5a7776Be997b7897a30caia53d07d"
    solution: "8x8i:86ac52030505d6c56983a95056b06a9559e557773Ie697b7897530caiaa9d07d"
    difficulty: 30
    origin: {generator: 1, seed: 1186116383506304, index: 2, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "30-34"}}
  - id: long-paths-003
    family: pipes
    code: "8x8i:0dI38k296aa6b6a358d3d60ac9ee9dba36035ac3a0ad75a66c76595583592366"
    solution: "8x8i:0dCc8k296aa9b3ac58d3d6053cee9db569035a6950ad75563c76ac5583a92396"
    difficulty: 39
    origin: {generator: 1, seed: 1186116383506304, index: 3, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "35-39"}}
  - id: long-paths-004
    family: pipes
    code: "8x8i:c956d53aI9ba090cc559a95c5160c9da355acb75e7a971551cck3e855b559556"
    solution: "8x8i:c6acd53aC9b5090c6aa9a6ac516069d53aaa9b75e7a971551ccice855b553aa9"
    difficulty: 40
    origin: {generator: 1, seed: 1186116383506304, index: 4, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "40-44"}}
  - id: long-paths-005
    family: pipes
    code: "8x8i:3ac6b3ceiea3a390ae399956700d2dc58eCaac0a7c555c05cac3bd9636aa5a37"
    solution: "8x8i:6ac6b3cehe56ac90ae3993ac700d2dc58eCaac0576aaa905c5c3bd6933aaaa97"
    difficulty: 46
    origin: {generator: 1, seed: 1186116383506304, index: 5, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "45-49"}}
  - id: long-paths-006
    family: pipes
    code: "8x8i:e653d959do3ac5c33d930B55656350ab3ac8505c0993cc3cc036c79ab96aaa5c"
    solution: "8x8i:e6acd6acdh35c5693d690B556a93505b3ac8505c093ccc3cc069c795b93aaaa9"
    difficulty: 50
    origin: {generator: 1, seed: 1186116383506304, index: 6, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "50-54"}}
  - id: long-paths-007
    family: pipes
    code: "8x8i:d6icbC653ea5e966abc6bc55953e3c9ac3b5a5d53605aca66395c95c5c33bce0"
    solution: "8x8i:d6icbCc53ea5e93cab69bc556a9e6c953cb555d5690553a93c6a995c5393bce0"
    difficulty: 56
    origin: {generator: 1, seed: 1186116383506304, index: 7, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "55-59"}}
  - id: long-paths-008
    family: pipes
    code: "8x8i:ca5a999c6aB1c5acc0763c8a9aa33ea55d59a69acai0056c977cb9c7c56bb490"
    solution: "8x8i:6aaac99c3aI13aacc0763c856aac3ea55d53ac953ao00569977cb397c56bb490"
    difficulty: 60
    origin: {generator: 1, seed: 1186116383506304, index: 8, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "60-64"}}
  - id: long-paths-009
    family: pipes
    code: "8x8i:966cc5563335999aa6edccc6a3dd95953c5c099c5a6ca67aaa63ccb539c0k0E6"
    solution: "8x8i:96cc6aac693a96c556ed693953dd3ac53c5c093c5566ac75a56969b53390h0C9"
    difficulty: 68
    origin: {generator: 1, seed: 1186116383506304, index: 9, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "65-69"}}
  - id: long-paths-010
    family: pipes
    code: "8x8i:7979d6c69594a6956537o693aI3c78a55a339a9dc9cca55a9ec653ceeb9acaea"
    solution: "8x8i:7979d66c9594a6956ac7i9695E3c785555696a9d393c555a9e6953ceeb3a9aea"
    difficulty: 74
    origin: {generator: 1, seed: 1186116383506304, index: 10, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "70-74"}}
  - id: long-paths-011
    family: pipes
    code: "8x8i:3ac996a363ab9aB39c3c05953c5a59a36a0o0655b96a33333c5655a6c33a33c9"
    solution: "8x8i:6ac996ac3c5b95C9693c05953c5553ac650h0655b3ca6c693c565556c33a9399"
    difficulty: 77
    origin: {generator: 1, seed: 1186116383506304, index: 11, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "75-79"}}
  - id: long-paths-012
    family: pipes
    code: "8x8i:5cc9a5a3ba3c6a55c3daeeocc56ca6aacac595cd3a596396ce756a65I55555a9"
    solution: "8x8i:56c6aaacb5396a5569daeei93ac6acaa6a9595cd3aa9696cce753a95Caaaaaa9"
    difficulty: 81
    origin: {generator: 1, seed: 1186116383506304, index: 12, attempt: 0, options: {size: "8x8", kind: "inlet-outlet", difficulty: "80-85"}}
  - id: wrap-001
    family: pipes
    code: "4x4w:pe25753a52b2c416;l9,14"
    solution: "4x4w:mb857ac552d19416;l9,14"
    difficulty: 1
    origin: {generator: 1, seed: 2666157424849945, index: 1, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "1-3"}}
  - id: wrap-002
    family: pipes
    code: "4x4w:5a54ee6582r724a4;l0,2"
    solution: "4x4w:55547b9512ud4451;l0,2"
    difficulty: 5
    origin: {generator: 1, seed: 2666157424849945, index: 2, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "4-7"}}
  - id: wrap-003
    family: pipes
    code: "4x4w:261t14b728a19b97;l0,3"
    solution: "4x4w:292t82eb44549797;l0,3"
    difficulty: 11
    origin: {generator: 1, seed: 2666157424849945, index: 3, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "8-11"}}
  - id: wrap-004
    family: pipes
    code: "4x4w:84cp57972a46316e;l1,3"
    solution: "4x4w:146pad3e8543c13e;l1,3"
    difficulty: 12
    origin: {generator: 1, seed: 2666157424849945, index: 4, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "12-15"}}
  - id: wrap-005
    family: pipes
    code: "4x4w:41l16b7a8c6b5c16;l0,8"
    solution: "4x4w:44l43bd58697a943;l0,8"
    difficulty: 17
    origin: {generator: 1, seed: 2666157424849945, index: 5, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "16-18"}}
  - id: wrap-006
    family: pipes
    code: "4x4w:88b44155dc27j17b;l3,15"
    solution: "4x4w:12d44455b917s2eb;l3,15"
    difficulty: 22
    origin: {generator: 1, seed: 2666157424849945, index: 6, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "19-22"}}
  - id: wrap-007
    family: pipes
    code: "4x4w:ib1a6b4aa6d62139;l0,4"
    solution: "4x4w:id156d4553b9146c;l0,4"
    difficulty: 26
    origin: {generator: 1, seed: 2666157424849945, index: 7, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "23-26"}}
  - id: wrap-008
    family: pipes
    code: "4x4w:29k2479a3b993ec4;l2,12"
    solution: "4x4w:29k42e95c7c33d38;l2,12"
    difficulty: 29
    origin: {generator: 1, seed: 2666157424849945, index: 8, attempt: 0, options: {size: "4x4", wrap: true, locked: 2, difficulty: "27-30"}}
  - id: more-wrap-001
    family: pipes
    code: "7x7w:56ha5665c3a35d25596c67a8a42aa9ab7a856cc7a96ac542e"
    solution: "7x7w:a9iaac6ac6ac574556939d51542a53ad7a856c3bac953a82b"
    difficulty: 19
    origin: {generator: 1, seed: 1597108294668363, index: 1, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "15-19"}}
  - id: more-wrap-002
    family: pipes
    code: "7x7w:67c695c955da98bc4c92a53d4ca1bbc5534194i9dccc2a75a"
    solution: "7x7w:c7c69539557a92e913c2a56e83a8bd3aac2438ic7c3c2ad55"
    difficulty: 24
    origin: {generator: 1, seed: 1597108294668363, index: 2, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "20-25"}}
  - id: more-wrap-003
    family: pipes
    code: "7x7w:6c8536ce86a8c2chb4db7dceae464a62bc12ca2e5c6352799"
    solution: "7x7w:692a939786a8689id2ebeec7ad43153879443a87a996a87c6"
    difficulty: 28
    origin: {generator: 1, seed: 1597108294668363, index: 3, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "26-30"}}
  - id: more-wrap-004
    family: pipes
    code: "7x7w:45ba4471q53c4a539137bd6c34d69cc52a6456a79876d6629"
    solution: "7x7w:157a82d4l56c4553913bd7c6c2e993954562ac5791ec79386"
    difficulty: 34
    origin: {generator: 1, seed: 1597108294668363, index: 4, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "31-36"}}
  - id: more-wrap-005
    family: pipes
    code: "7x7w:42289nd6b74737ec6665bbb4414e9b714c2c17e96c24c882d"
    solution: "7x7w:4442cnd97d2b97e93c6abbe8112e6be82c1387ec3c8291147"
    difficulty: 38
    origin: {generator: 1, seed: 1597108294668363, index: 5, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "37-41"}}
  - id: more-wrap-006
    family: pipes
    code: "7x7w:5a492c35a3adb15aeca386741d9147acd59re3e7c2181b928"
    solution: "7x7w:5529169556aeb8557c5683d1179447ac7a9rbc7bc24417c14"
    difficulty: 46
    origin: {generator: 1, seed: 1597108294668363, index: 6, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "42-47"}}
  - id: more-wrap-007
    family: pipes
    code: "7x7w:ldc275625a6ae6a64967a2d643214d3181d7e3ec4cddc289a"
    solution: "7x7w:l7c2bac1556ae9a913c7a2ec29142d3842ded6e943d79143a"
    difficulty: 50
    origin: {generator: 1, seed: 1597108294668363, index: 7, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "48-52"}}
  - id: more-wrap-008
    family: pipes
    code: "7x7w:3a2daee2c7e6e567aua61459d1d466891e122d9cb81147313"
    solution: "7x7w:9547aeb83bd6ba6eat568156d178691387812ec6b8441792c"
    difficulty: 54
    origin: {generator: 1, seed: 1597108294668363, index: 8, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "53-58"}}
  - id: more-wrap-009
    family: pipes
    code: "7x7w:85u5ee4ddfe889a33b81e599e84d2cc14dc566241876b4a2c"
    solution: "7x7w:15nabd1ebfe816569782d53c782d16912e9a968412ec78546"
    difficulty: 61
    origin: {generator: 1, seed: 1597108294668363, index: 9, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "59-63"}}
  - id: more-wrap-010
    family: pipes
    code: "7x7w:14a58235b713b9k8c143e63c16ace6b7337819e19557a5357"
    solution: "7x7w:8155146aed16d3o13813e6c686a9d3be96e146d295ad556ab"
    difficulty: 67
    origin: {generator: 1, seed: 1597108294668363, index: 10, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "64-69"}}
  - id: more-wrap-011
    family: pipes
    code: "7x7w:c6c111a1bb1576beca76489j6b3488b5dda5816db512d7a41"
    solution: "7x7w:3c684452bd4579ee9579213s3d6882bad7aa846bba42bba84"
    difficulty: 71
    origin: {generator: 1, seed: 1597108294668363, index: 11, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "70-74"}}
  - id: more-wrap-012
    family: pipes
    code: "7x7w:51e2a829371daa13a1d54rdeded4185c6641ee1912645eb3e"
    solution: "7x7w:52d151196b87aa43a87a8neeebe81153c382ed4384c157ec7"
    difficulty: 80
    origin: {generator: 1, seed: 1597108294668363, index: 12, attempt: 0, options: {size: "7x7", wrap: true, difficulty: "75-80"}}
  - id: big-pieces-001
    family: pipes
    code: "5x5:8abo43596362eb992b253a553;b11"
    solution: "5x5:2aeo46a9693e87c6b8153aaa9;b11"
    difficulty: 3
    origin: {generator: 1, seed: 7568809151256129, index: 1, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "1-5"}}
  - id: big-pieces-002
    family: pipes
    code: "5x5:ac67c69d2a763h58a45927558;b0"
    solution: "5x5:6c6ec53d157c3o5152a92baa8;b0"
    difficulty: 9
    origin: {generator: 1, seed: 7568809151256129, index: 2, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "6-10"}}
  - id: big-pieces-003
    family: pipes
    code: "5x5:65eu9a27aa698513c1b89a19c;b10"
    solution: "5x5:6aeuc52d553c151692d43a839;b10"
    difficulty: 15
    origin: {generator: 1, seed: 7568809151256129, index: 3, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "11-15"}}
  - id: big-pieces-004
    family: pipes
    code: "5x5:6eb52a4953a6da9891368baco;b11"
    solution: "5x5:6eea8513ac546a91796c2ba9h;b11"
    difficulty: 17
    origin: {generator: 1, seed: 7568809151256129, index: 4, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "16-20"}}
  - id: big-pieces-005
    family: pipes
    code: "5x5:3a5a3929a3cadb8oeac613859;b16"
    solution: "5x5:6aaac386a96abe8h2c3c2aba9;b16"
    difficulty: 21
    origin: {generator: 1, seed: 7568809151256129, index: 5, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "21-25"}}
  - id: big-pieces-006
    family: pipes
    code: "5x5:88ae8a2qe6b7d578533a46262;b11"
    solution: "5x5:42ae852qbc7aead16bc529291;b11"
    difficulty: 28
    origin: {generator: 1, seed: 7568809151256129, index: 6, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "26-30"}}
  - id: big-pieces-007
    family: pipes
    code: "5x5:4896ee7b51jcc48c7e5cc2324;b3"
    solution: "5x5:446ac7bd2djc3816beac38381;b3"
    difficulty: 31
    origin: {generator: 1, seed: 7568809151256129, index: 7, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "31-35"}}
  - id: big-pieces-008
    family: pipes
    code: "5x5:899788d5d33bb18q82e2666d2;b17"
    solution: "5x5:2c6e82d57c6bd11l47e839138;b17"
    difficulty: 38
    origin: {generator: 1, seed: 7568809151256129, index: 8, attempt: 0, options: {size: "5x5", bigs: 1, difficulty: "36-40"}}
  - id: more-big-pieces-001
    family: pipes
    code: "8x8:44589491bd36bee1fcb9ed1111q269b3497a3492cd78b828524275cbc3caedac;b0,12,16,34"
    solution: "8x8:2ea868682d6c7eb82fd3d78429l293e92c5468386bbbd4445442d53d393abba9;b0,12,16,34"
    difficulty: 35
    origin: {generator: 1, seed: 5234832971018604, index: 1, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "30-35"}}
  - id: more-big-pieces-002
    family: pipes
    code: "8x8:9r523286a3bdc7cb5cb1917a14bda762482d68d15e76ac6e6cda859355318c41;b13,26,46,48"
    solution: "8x8:6ua8682c53ee92ed56d16e95117857c1447e917857d3ac3c557a856d39382911;b13,26,46,48"
    difficulty: 37
    origin: {generator: 1, seed: 5234832971018604, index: 2, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "36-41"}}
  - id: more-big-pieces-003
    family: pipes
    code: "8x8:2348daa63bc248e94b6453388377d654t593e979e19d787e65d153538ae88348;b19,30,36,46"
    solution: "8x8:4682eaac3d6812e92d3e869443eba96dna96c415786d7bc53ad156bd2ab81381;b19,30,36,46"
    difficulty: 47
    origin: {generator: 1, seed: 5234832971018604, index: 3, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "42-48"}}
  - id: more-big-pieces-004
    family: pipes
    code: "8x8:45a6896be85b86383c2cb4d1a1b37a761792786623e5cc64a175a7ac6nd55416;b6,8,28,33"
    solution: "8x8:2aac2c2c46ad43e97943d2d4547c7ab91791786c43ea9691547aabac3rbaa829;b6,8,28,33"
    difficulty: 54
    origin: {generator: 1, seed: 5234832971018604, index: 4, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "49-54"}}
  - id: more-big-pieces-005
    family: pipes
    code: "8x8:2a7a55d2243377d96e9854pb15bee6486e842ce857847ee21ea5e73c4b882329;b16,33,49,54"
    solution: "8x8:2aeaaae84296eebc7ac151md387ebc116ed143e85112beb812eaed6c2ab81391;b16,33,49,54"
    difficulty: 56
    origin: {generator: 1, seed: 5234832971018604, index: 5, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "55-60"}}
  - id: more-big-pieces-006
    family: pipes
    code: "8x8:cb28c4c423d7e6a81abb846aueceb77cd4415bac7e5158e8914218ba47dd89c2;b9,22,40,46"
    solution: "8x8:6e846868156bbc5447be813dnbc7eea9781157ac3ea851452d44147d2bbb8391;b9,22,40,46"
    difficulty: 64
    origin: {generator: 1, seed: 5234832971018604, index: 6, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "61-67"}}
  - id: more-big-pieces-007
    family: pipes
    code: "8x8:41a568d6a2576331e23e6d3d6c45542b93cend78ea7438b6546a4c643b524791;b22,24,48,53"
    solution: "8x8:42aac2ec52ae9691786d6be83c15547c696bt7d17ad2917c543a86d13ba82938;b22,24,48,53"
    difficulty: 73
    origin: {generator: 1, seed: 5234832971018604, index: 7, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "68-73"}}
  - id: more-big-pieces-008
    family: pipes
    code: "8x8:4d5aa9924d118a584667de7b1556ea7j6b9449eb58c22238556c7eb993d39183;b25,38,49,52"
    solution: "8x8:2eaaac682d444554293bbbbd2ac6eaep6ad116d45438417953ec7ebc3a939129;b25,38,49,52"
    difficulty: 78
    origin: {generator: 1, seed: 5234832971018604, index: 8, attempt: 0, options: {size: "8x8", bigs: 4, difficulty: "74-80"}}
  - id: blocks-001
    family: pipes
    code: "5x5:c569271a33737o52535d1ba41;k16"
    solution: "5x5:6ac687853c7c7o5153ad2ba81;k16"
    difficulty: 1
    origin: {generator: 1, seed: 8174259319196619, index: 1, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "1-5"}}
  - id: blocks-002
    family: pipes
    code: "5x5:3533ie92aa5b3d35cc9412ea2;k1"
    solution: "5x5:686ck7c5555797953c3812ba8;k1"
    difficulty: 10
    origin: {generator: 1, seed: 8174259319196619, index: 2, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "6-10"}}
  - id: blocks-003
    family: pipes
    code: "5x5:448625baec596d3995661b98p;k8"
    solution: "5x5:442c457abd53c693c53c2b92p;k8"
    difficulty: 15
    origin: {generator: 1, seed: 8174259319196619, index: 3, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "11-15"}}
  - id: blocks-004
    family: pipes
    code: "5x5:8a7523cbb11a541pbd6768398;k17"
    solution: "5x5:2aea86c7e815514mbd6d38391;k17"
    difficulty: 17
    origin: {generator: 1, seed: 8174259319196619, index: 4, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "16-20"}}
  - id: blocks-005
    family: pipes
    code: "5x5:6dab4549dj6223c2aad12a5d9;k15"
    solution: "5x5:6eae8516bs381692aad42aab9;k15"
    difficulty: 23
    origin: {generator: 1, seed: 8174259319196619, index: 5, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "21-25"}}
  - id: blocks-006
    family: pipes
    code: "5x5:m18ed771912bab19667962226;k3"
    solution: "5x5:m82e87e87c17ad1696bc38129;k3"
    difficulty: 26
    origin: {generator: 1, seed: 8174259319196619, index: 6, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "26-30"}}
  - id: blocks-007
    family: pipes
    code: "5x5:18394b85c3a69856d4nd27768;k6"
    solution: "5x5:42c687853c569453d4nd2bb91;k6"
    difficulty: 33
    origin: {generator: 1, seed: 8174259319196619, index: 7, attempt: 0, options: {size: "5x5", blocks: 1, difficulty: "31-35"}}
  - id: blocks-008
    family: pipes
    code: "5x5:948535465ddb845lb8ac2c5ad;k18"
    solution: "5x5:682ac546ad7d145l785513ab9;k18"
    difficulty: 40
    origin: {generator: 1, seed: 8174259319196619, index: 8, attempt: 1, options: {size: "5x5", blocks: 1, difficulty: "36-40"}}
  - id: more-blocks-001
    family: pipes
    code: "8x8:44291eac5c99592b7152429l95ea54b76a9debbadeeb8ed2845cc2d845d444e8;k5,20,33,48"
    solution: "8x8:442c2eac53c3a92d785442cl3ad5547d6a97bbd57eed2ed15153c17812b812b8;k5,20,33,48"
    difficulty: 34
    origin: {generator: 1, seed: 6725307914967016, index: 1, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "30-35"}}
  - id: more-blocks-002
    family: pipes
    code: "8x8:8c229168lde299bcb6b6e544ad272e745cd17c5453aa57c17dcca64a24c71ca3;k6,11,17,36"
    solution: "8x8:46846868l7eb96bc7d16854153eb87b856b86ba853aabac47ec6ac15113b83a9;k6,11,17,36"
    difficulty: 40
    origin: {generator: 1, seed: 6725307914967016, index: 2, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "36-41"}}
  - id: more-blocks-003
    family: pipes
    code: "8x8:483c92c4ee41ee94985c454a4837a7b3be417d26a24c59ac5a9da36dcdc6tb51;k2,17,35,46"
    solution: "8x8:446868687b92be943c2c4545452d57b97b853d2c542d43c5556d56b93b93rba8;k2,17,35,46"
    difficulty: 44
    origin: {generator: 1, seed: 6725307914967016, index: 3, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "42-48"}}
  - id: more-blocks-004
    family: pipes
    code: "8x8:8533a751113d4744cbc52c15213bpdb9aafa7be45d3872e47b6dc27c38443a44;k18,34,48,52"
    solution: "8x8:2ac6aea8443d2b843bc52c45443bs7b9552c7be857afb8787bc7c2bc38113a81;k18,34,48,52"
    difficulty: 49
    origin: {generator: 1, seed: 6725307914967016, index: 4, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "49-54"}}
  - id: more-blocks-005
    family: pipes
    code: "8x8:2c6a261249163d853beda7eac74ablec516dbe76b857c54a56da5782488183a2;k2,36,41,53"
    solution: "8x8:2c2c468443c53d453ebbabd56d2aeqb9516ebeec7857c51556d55781111113a8;k2,36,41,53"
    difficulty: 60
    origin: {generator: 1, seed: 6725307914967016, index: 5, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "55-60"}}
  - id: more-blocks-006
    family: pipes
    code: "8x8:2c17daa847ae6ea96uae86842bc95b45827793a265d637844427ea786b71133a;k5,22,51,54"
    solution: "8x8:2c2eeaa82bad3eac6uab838117c6aea8417bc3a83abc3e84444785453bbb83b9;k5,22,51,54"
    difficulty: 61
    origin: {generator: 1, seed: 6725307914967016, index: 6, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "61-67"}}
  - id: more-blocks-007
    family: pipes
    code: "8x8:16189ec24ab255564aa7e328e35b787375753ae2e455684854rb58c5941d7ab9;k5,9,35,54"
    solution: "8x8:2c42c6a82d5457ac4557b9417957e87c7ad53ad17855681452rd52c5382bbab9;k5,9,35,54"
    difficulty: 69
    origin: {generator: 1, seed: 6725307914967016, index: 7, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "68-73"}}
  - id: more-blocks-008
    family: pipes
    code: "8x8:48ea18623ad3d351cbb2ddb91dd683ac2ne543311ba5ad799c43bb85c5328614;k11,22,27,41"
    solution: "8x8:42ea84683ad469546ebbbeb917eac3ac2t7816c1297aad7c6856ed153a911381;k11,22,27,41"
    difficulty: 78
    origin: {generator: 1, seed: 6725307914967016, index: 8, attempt: 0, options: {size: "8x8", blocks: 4, difficulty: "74-80"}}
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
    origin: {generator: 1, seed: 3196537912553098, index: 1, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "1-5"}}
  - id: honeycomb-002
    family: pipes
    layout:
      width: 4
      height: 4
      grid: hex
      kind: network
      wrap: false
      cells: [
        32, 4, 26, 40,
        42, 24, 2, 5,
        34, 8, 33, 40,
        10, 10, 17, 24]
      sources: [9]
    solution: [
      32, 1, 41, 40,
      21, 24, 4, 20,
      34, 2, 48, 34,
      5, 10, 5, 12]
    difficulty: 9
    origin: {generator: 1, seed: 3196537912553098, index: 2, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "6-10"}}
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
    difficulty: 15
    origin: {generator: 1, seed: 3196537912553098, index: 3, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "11-15"}}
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
    difficulty: 17
    origin: {generator: 1, seed: 3196537912553098, index: 4, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "16-20"}}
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
    origin: {generator: 1, seed: 3196537912553098, index: 5, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "21-25"}}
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
    origin: {generator: 1, seed: 3196537912553098, index: 6, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "26-30"}}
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
    origin: {generator: 1, seed: 3196537912553098, index: 7, attempt: 0, options: {size: "4x4", grid: "hex", difficulty: "31-35"}}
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
    origin: {generator: 1, seed: 3196537912553098, index: 8, attempt: 1, options: {size: "4x4", grid: "hex", difficulty: "36-40"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 1, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "25-29"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 2, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "30-34"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 3, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "35-39"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 4, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "40-44"}}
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
    difficulty: 47
    origin: {generator: 1, seed: 6249952211188414, index: 5, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "45-49"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 6, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "50-54"}}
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
    difficulty: 56
    origin: {generator: 1, seed: 6249952211188414, index: 7, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "55-59"}}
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
    difficulty: 64
    origin: {generator: 1, seed: 6249952211188414, index: 8, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "60-64"}}
  - id: more-honeycomb-009
    family: pipes
    layout:
      width: 7
      height: 7
      grid: hex
      kind: network
      wrap: false
      cells: [
        4, 2, 28, 1, 16, 35, 20,
        40, 34, 17, 23, 9, 36, 2,
        2, 18, 17, 1, 46, 8, 4,
        32, 48, 20, 36, 26, 46, 2,
        16, 50, 35, 8, 6, 50, 2,
        4, 4, 9, 38, 21, 39, 16,
        4, 26, 36, 57, 2, 4, 32]
      sources: [33]
    solution: [
      32, 1, 56, 32, 16, 49, 40,
      5, 10, 5, 46, 18, 36, 4,
      1, 9, 40, 1, 46, 32, 4,
      1, 24, 5, 9, 13, 29, 8,
      1, 11, 56, 1, 24, 50, 16,
      32, 2, 36, 19, 42, 39, 8,
      1, 13, 9, 15, 8, 4, 4]
    difficulty: 69
    origin: {generator: 1, seed: 6249952211188414, index: 9, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "65-69"}}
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
    difficulty: 72
    origin: {generator: 1, seed: 6249952211188414, index: 10, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "70-74"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 11, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "75-79"}}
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
    origin: {generator: 1, seed: 6249952211188414, index: 12, attempt: 0, options: {size: "7x7", grid: "hex", difficulty: "80-85"}}
  - id: walled-wrap-001
    family: pipes
    code: "9x9w:33badd25d6d12ed572826b6e1c983c84e24c8144329b4dadd3bd8c41eeeda61d414te1ca3557bb842;w8,14,20,78,89,129,131,151"
    solution: "9x9w:96ead78576d12d7ad1116e9783c86912b8434144686b8babd3eb8642ebebac1b814ne83a6aabd7844;w8,14,20,78,89,129,131,151"
    difficulty: 35
    origin: {generator: 1, seed: 4234606547529674, index: 1, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "30-36"}}
  - id: walled-wrap-002
    family: pipes
    code: "9x9w:5454edd3c96ddde729692ca4bn1a24ad2684e69a7aaabb454ca222648a3c8a8128dae56bdd686576b;w3,9,15,54,62,67,88,141"
    solution: "9x9w:5152bbd3996beeed466929517t1542ad2914796abaaad78546a84138153c454442bad53dd7c2c57c7;w3,9,15,54,62,67,88,141"
    difficulty: 37
    origin: {generator: 1, seed: 4234606547529674, index: 2, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "37-44"}}
  - id: walled-wrap-003
    family: pipes
    code: "9x9w:7ee17ded993236b392c643c7c58188a9d551d92117da582aa6c835869969a729e28d58ce4cda7bt42;w33,91,94,126,130,131,147,156"
    solution: "9x9w:bed2eebd3691697c383c296d3a8412a97aa8bc4447eaa81553916a4693c6ad49782d543b43eabbt44;w33,91,94,126,130,131,147,156"
    difficulty: 45
    origin: {generator: 1, seed: 4234606547529674, index: 3, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "45-51"}}
  - id: walled-wrap-004
    family: pipes
    code: "9x9w:591a4b1a3476eae14c4dbe2dc465c7d8197e8dta168495617734c6c314dbee11d38824c25e572e7e8;w4,36,48,69,92,103,104,142"
    solution: "9x9w:ac452d1568797ad41387eb87946a97e816bb2et52c12ca917e92c36c417eeb8179411168abad2eed2;w4,36,48,69,92,103,104,142"
    difficulty: 52
    origin: {generator: 1, seed: 4234606547529674, index: 4, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "52-59"}}
  - id: walled-wrap-005
    family: pipes
    code: "9x9w:448217779ba5276e787de2c34e597e8139ra2648debd6ea16d988b442da8c422a9631a5e5346535a7;w2,12,54,60,73,105,135,140"
    solution: "9x9w:444147d79d552b97d2bd786c17ac7b813cna1382eebbcea86d382b142d52c44856938557a916ac557;w2,12,54,60,73,105,135,140"
    difficulty: 61
    origin: {generator: 1, seed: 4234606547529674, index: 5, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "60-67"}}
  - id: walled-wrap-006
    family: pipes
    code: "9x9w:89843841489a296698dec8add97b1eaa248ba8due7d4a8d76eae849be4259b838b923688abda75b8e;w10,16,34,39,52,57,74,121"
    solution: "9x9w:29113814146a86c6947bc457d6dd2d551117547t7ee8517d3d57816d78153e8917c43c12aed57ad2e;w10,16,34,39,52,57,74,121"
    difficulty: 71
    origin: {generator: 1, seed: 4234606547529674, index: 6, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "68-74"}}
  - id: walled-wrap-007
    family: pipes
    code: "9x9w:cee834c41a8383abb86672145b73639e86t342bebabb951e3ceb9c54528a9ed9a788e1e5999a24134;w31,36,91,105,107,110,114,121"
    solution: "9x9w:c7d2c2c4251383abd496e842ad7693c786r912ebbabeca87c6ee93a851153ee6ab82d2d53c6a81291;w31,36,91,105,107,110,114,121"
    difficulty: 75
    origin: {generator: 1, seed: 4234606547529674, index: 7, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "75-82"}}
  - id: walled-wrap-008
    family: pipes
    code: "9x9w:795ca135t51a793bd5776c66e15aa2676869282c4b141bbaad5286d948ea13743b99285d6d34354ce;w3,47,58,74,75,81,87,112"
    solution: "9x9w:d3ac52c5n52ad3c7d57ec3c3d155516bc16911292b814eeaaea843d3847a83e16e9382ad6d386a86d;w3,47,58,74,75,81,87,112"
    difficulty: 84
    origin: {generator: 1, seed: 4234606547529674, index: 8, attempt: 0, options: {size: "9x9", wrap: true, walls: 8, difficulty: "83-90"}}
  - id: waterworks-001
    family: pipes
    code: "10x10d:I9c93035C63da6d5MC5605E93oaCb96C6cb9353995a9ccbc55o50ke667babCcba96a5c359a56e3555957393Ia76ab0Eba60c;l24,25,53;w3,32,51,101,106,153"
    solution: "10x10d:E9c6c06aI63ea97aJCac05E93oaCe96B3cb9353c6aa9ccbc55h50ke667b5bEc7ac6aa9359553bc5553abc93Ba76ab0Bba60c;l24,25,53;w3,32,51,101,106,153"
    difficulty: 41
    origin: {generator: 1, seed: 5048239119158647, index: 1, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "40-45"}}
  - id: waterworks-002
    family: pipes
    code: "10x10d:6E6e6a39335jcaica3a3c359ka7Cc55a5E6E9ac356ac66779da36cdGda3535EaI5BaEa957ccd7365acaaca6a933c0acc3cdC;l14,26,75;w3,5,9,46,48,117"
    solution: "10x10d:6I6e6a39335mcaica3a33959k57Cc55a5C9B9a3c565c66776da33cdGea9535E5E5BaE56ab93d769556aac56569390a3933bI;l14,26,75;w3,5,9,46,48,117"
    difficulty: 50
    origin: {generator: 1, seed: 5048239119158647, index: 2, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "46-51"}}
  - id: waterworks-003
    family: pipes
    code: "10x10d:99a39c365665Bdn9c9933d6E9dca95a55C66Iah05E05563I5E5aacc3a7796566a3lBa3dac6c36c7990a96Babda5C5aaaa55c;l2,15,49;w9,31,79,92,121,146"
    solution: "10x10d:96ac96c65665Cbu93c936d6C9dc595555Cc6I5k05B0553cB5E5aac3c57793ac6a9lE53da39c693bc90a96Babd55Caaaaaaa9;l2,15,49;w9,31,79,92,121,146"
    difficulty: 58
    origin: {generator: 1, seed: 5048239119158647, index: 3, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "52-58"}}
  - id: waterworks-004
    family: pipes
    code: "10x10d:506a59933e5E55c3a5a93db3Be6aB5BI66dae66a55d39a7dI59c7B59556a0c5cec5e3aIe97o960E93669dh6chba3c70563cE;l37,74,85;w73,85,129,145,148,176"
    solution: "10x10d:506aac933e5E55c3aaac6bbcEe6aE5BE63dae69555d33aebI593eI5955650c5cec5e35Ee3eo690C93c69dh6ckba39705633I;l37,74,85;w73,85,129,145,148,176"
    difficulty: 61
    origin: {generator: 1, seed: 5048239119158647, index: 4, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "59-64"}}
  - id: waterworks-005
    family: pipes
    code: "10x10d:53cd6aeae3BCa663a5hCed93563cIk53c9963B6a57aI399539ca3a636I5695I55ac3aeb9a6a5596a5355a7b3jC5ab6a53I99;l13,18,81;w28,36,93,157,175,176"
    solution: "10x10d:53cd6aeaecEEa69355hB7d69563cCo539996cB6a57aE693ac93ac53c6E5695B555695eb6a9a5569a53aaabd3sE5ab6a53I39;l13,18,81;w28,36,93,157,175,176"
    difficulty: 66
    origin: {generator: 1, seed: 5048239119158647, index: 5, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "65-70"}}
  - id: waterworks-006
    family: pipes
    code: "10x10d:ccee3abCB35a3C5ec5e9a6666637i55c533969e6bcb3aE63a6cec6dc3c9hc9B5bbebI69656aa5aB53a6Ecc639aEb3I99cma6;l23,47,59;w17,43,57,116,174,192"
    solution: "10x10d:6cee6aeICc556I5e3ae9539696c7h556a9693ce679b35E63ac3ec6b93c9h69B5bbebCc3c53aaaaI5356I6c6c95Cb9C939ja9;l23,47,59;w17,43,57,116,174,192"
    difficulty: 77
    origin: {generator: 1, seed: 5048239119158647, index: 6, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "71-77"}}
  - id: waterworks-007
    family: pipes
    code: "10x10d:3a69d6606a3ak7e533a3c0c9dc7a5CadE6a3s3635aBd55c3Ba7oIc39ac35B5cba95366b3IaIeB3666aa3a755E5aa5a6baa5c;l12,18,38;w24,53,102,111,130,134"
    solution: "10x10d:3a69d6606a3ak7e536acc03cdc755BadC9a3m96c5aCeaa93B57kC939ac35E56eac536979B5E7I33c3aa957aaI5aa5a3baaa9;l12,18,38;w24,53,102,111,130,134"
    difficulty: 81
    origin: {generator: 1, seed: 5048239119158647, index: 7, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "78-83"}}
  - id: waterworks-008
    family: pipes
    code: "10x10d:ac5c6Cad6c6aaaaaa3ade5Ec3C535a3aeca6c3a39cC363acc6I3c6a39eB9Bl3ea6a659ac55C6cca6b6c33CpchB655335c3c5;l5,53,86;w70,104,114,172,173,176"
    solution: "10x10d:ac5c6Caecc6aaaaaa95d7aI6cCac5a3ae95669536cB33c5696B3c6a93dCcCq97aca3a9ac55E3c6acb6c39Cp3oB655335c3c5;l5,53,86;w70,104,114,172,173,176"
    difficulty: 89
    origin: {generator: 1, seed: 5048239119158647, index: 8, attempt: 0, options: {size: "10x10", kind: "drains", pumps: 3, locked: 3, walls: 6, difficulty: "84-90"}}
  - id: detours-001
    family: pipes
    code: "10x10iw:60a755a383c693a3a3a693a355cc9ad3a6525ca6C5dc9ca9973a6bdda37759c73666c39a9c33a53ac55ode6da53666ca93ba;w20,144,164,166,167,181"
    solution: "10x10iw:c057555383963c5353a696a9553c95d3ac5253a9E5d39ca9973acbdda37756976c666c959693aa95c55hde6da533c66ac3b5;w20,144,164,166,167,181"
    difficulty: 41
    origin: {generator: 1, seed: 3886259718261249, index: 1, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "40-45"}}
  - id: detours-002
    family: pipes
    code: "10x10iw:Bae0492cd65dadcd33a9a59a53k9bcdcaecc3c60ce39499ada3aa9c0db073e98356ac6a09da6a365535993ac6366c3a99595;w19,53,106,157,178,196"
    solution: "10x10iw:Bae0492cd65dadcd36acaaca53i9b3dc5ecc3c60ce3c499ada6aa9c0db079e986acac6a09d56536556ac3c5c6969c3a93a95;w19,53,106,157,178,196"
    difficulty: 48
    origin: {generator: 1, seed: 3886259718261249, index: 2, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "46-51"}}
  - id: detours-003
    family: pipes
    code: "10x10iw:5bcca53c599da35dd53cc9a53c687195be9e3335c56e5acc532aa69dac6c5a3b606cE63559acc960e5bh9acc363ca7995a66;w95,134,166,172,190,192"
    solution: "10x10iw:5bcc5533ac9da35dd533c6aa9c687195be9e36c5c56e5a695325a69d5c3c553b603cC93556acc3c0e5bh95c69669a7695566;w95,134,166,172,190,192"
    difficulty: 56
    origin: {generator: 1, seed: 3886259718261249, index: 3, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "52-58"}}
  - id: detours-004
    family: pipes
    code: "10x10iw:a393i69623b66ec5e4999e6560e9335c99a593cac36363a0c5aeC5a9a3a9a593a55cb79ac1ce3abaa1356eec3332caa94c5a;w8,76,80,86,106,108"
    solution: "10x10iw:ac93h69626b3cec5e4699e3ac0e6935c995593cac36c3ca03a5eB5a3aca95593aaa9b73ac1ce3abaa13aceec3332ca594c5a;w8,76,80,86,106,108"
    difficulty: 60
    origin: {generator: 1, seed: 3886259718261249, index: 4, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "59-64"}}
  - id: detours-005
    family: pipes
    code: "10x10iw:cc3635dc96d99a5db36ab35a3a659aae95c6cbda6eE9c5da65a35ac549730i15195606cc3ca966cc3c76535663a536aa395e;w18,29,66,123,174,185"
    solution: "10x10iw:c3c635dc3cd69a5db365b3aaca6595ae953ccbd56eCcc5da65ac55c549730h1513ac06cc33ac69c63c76a95669a533aa995e;w18,29,66,123,174,185"
    difficulty: 68
    origin: {generator: 1, seed: 3886259718261249, index: 5, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "65-70"}}
  - id: detours-006
    family: pipes
    code: "10x10iw:a3aa5ca9a9a5ada5e3a6be5a695ec63358e135a69a5c5c3665e9641kb536933a30365da596cc55be566983365bccaaB46e39;w59,105,108,111,117,118"
    solution: "10x10iw:a95a56aca6a55d55e3a9be5a395ec63358e16aac9a5c5696c5e6941hb539696ac0695d553c3c55be566983965b3c5aE46e39;w59,105,108,111,117,118"
    difficulty: 77
    origin: {generator: 1, seed: 3886259718261249, index: 6, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "71-77"}}
  - id: detours-007
    family: pipes
    code: "10x10iw:da57599a3oce52aB39aa96569ac799596da3becc3b35dc5346b3379c93c763d996ae3aa933a56c855c59c30c573a665a3659;w16,30,37,108,184,199"
    solution: "10x10iw:da5756953kce525B69a56c563a9769539da3be3c9b35d6ac43b33793c3c7c3d9965e3a5936aa9c855c53c30c573ac65a6c59;w16,30,37,108,184,199"
    difficulty: 81
    origin: {generator: 1, seed: 3886259718261249, index: 7, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "78-83"}}
  - id: detours-008
    family: pipes
    code: "10x10iw:d979aac06c6ca5a6a63a33a3779356c15699926c53336338c039a657h5c953a33b96c953bb1c6dc3abcBaca9acee9cab6675;w38,56,67,70,112,113"
    solution: "10x10iw:d976aac0696ca5a6569a93a9773956c1566c9263533693c8c096a957h5c6a9a33b96c353bb16cdc3abcCa956acee9cab3975;w38,56,67,70,112,113"
    difficulty: 90
    origin: {generator: 1, seed: 3886259718261249, index: 8, attempt: 0, options: {size: "10x10", kind: "inlet-outlet", wrap: true, walls: 6, difficulty: "84-90"}}
  - id: machinery-001
    family: pipes
    code: "10x10:1c446541b1ce8b7aa8a48bed51689dd52d583aee514ea541515b738aae5bn96146111a7ed23b3tbb575ea4579a23a92a9282;b38,64,70;k11,16,83"
    solution: "10x10:46846a82e83bebbaa85442bea8683d7a87a83aad5447aa842d57b92aabadn9684684457eb83bcnbd57a86857c513aaba9111;b38,64,70;k11,16,83"
    difficulty: 42
    origin: {generator: 1, seed: 4240785237621411, index: 1, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "40-45"}}
  - id: machinery-002
    family: pipes
    code: "10x10:311e82a7a9522e96884aaa23ce6ceaa7ed49d3bc3d3a91728c47p97637a4c771839e14aad521e3e71513823e9a4b8cl7ac86;b26,28,77;k5,31,81"
    solution: "10x10:682e82aeac542bc68145552c3d6c7d57eb83d3953d3ac2d4292bs6d697a86ed113c784557a82d3ed1516843e952b83qba929;b26,28,77;k5,31,81"
    difficulty: 51
    origin: {generator: 1, seed: 4240785237621411, index: 2, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "46-51"}}
  - id: machinery-003
    family: pipes
    code: "10x10:32da237e1852d6c4267ba16879876299c622ad448e66a24dbd1e6ebb336c78d7a618u4121ed31364a3aebdaabt3d42942394;b14,38,52;k1,60,76"
    solution: "10x10:6eea86ee845116e913ed52c1382e913c3c42ad442d695447bd2bbc7d39692eed5382r84117d6aac456ad7bc47t3b81381391;b14,38,52;k1,60,76"
    difficulty: 54
    origin: {generator: 1, seed: 4240785237621411, index: 3, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "52-58"}}
  - id: machinery-004
    family: pipes
    code: "10x10:66bc69476e1e2959b9539c8172199a5285d929c97c11b82jb6debdc63e9al83666543ab168c9f985e5fc294b15c849ba2c22;b8,66,72;k2,6,35"
    solution: "10x10:6c6c6c6eac17d153d16d6912b81695542ae829697944786s7c7ed7969795l139696fc578683c15157afc4387853813ba8381;b8,66,72;k2,6,35"
    difficulty: 63
    origin: {generator: 1, seed: 4240785237621411, index: 4, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "59-64"}}
  - id: machinery-005
    family: pipes
    code: "10x10:179abbc2d38546l4299549c776851a97522554a546ecedcd9568a95546du3c2bc857eaf93765b94a386e782e9a114612c728;b44,66,70;k1,50,86"
    solution: "10x10:2c2aeec2ec2bacl116952c6bbc45456d5445515513b9553e9546ac7b83et392d386ed52c6d6ad5156f97d2d3c5112912b811;b44,66,70;k1,50,86"
    difficulty: 66
    origin: {generator: 1, seed: 4240785237621411, index: 5, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "65-70"}}
  - id: machinery-006
    family: pipes
    code: "10x10:7c5ed5ba11111rb841b911e79c812e55352ccnadbdc667dc431a13146d5988a7ad71979a63e7584a2c2c681ab73ea9255598;b0,28,30;k42,55,63"
    solution: "10x10:2eaeeaea84292t7812e942ed3c44547e95439nbd55293ee929156c2d7eac4157a9116d3a93eea8154686912aed3ba92aaa91;b0,28,30;k42,55,63"
    difficulty: 75
    origin: {generator: 1, seed: 4240785237621411, index: 6, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "71-77"}}
  - id: machinery-007
    family: pipes
    code: "10x10:1ae592d4c122597pbabpe76227ba85b3223d132da8d325182ba87dd79932832179ecdb457a7998517bd654bf92642848c782;b38,71,87;k17,40,54"
    solution: "10x10:2aeac2e8684456bs7abs7b912d7a857c446d16ed5579154111117eeb96c42c113ee97d47aae938517bec52eef83811129138;b38,71,87;k17,40,54"
    difficulty: 83
    origin: {generator: 1, seed: 4240785237621411, index: 7, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "78-83"}}
  - id: machinery-008
    family: pipes
    code: "10x10:4916928c9c8bdc9dr7b8336ac696e2cbbeb85d313d5b8443e3148ac4b44a26cbb9d32b97e8283a152b43e3e9a81154b33abh;b22,54,86;k34,70,82"
    solution: "10x10:2c46c42c6c2d793bubd1697c6c3c783ed517ad386d578143ec11156eb8152c6d13ec2d43d14295457e92d6e951112ab93abo;b22,54,86;k34,70,82"
    difficulty: 90
    origin: {generator: 1, seed: 4240785237621411, index: 8, attempt: 0, options: {size: "10x10", pumps: 2, bigs: 3, blocks: 3, difficulty: "84-90"}}
  - id: honeycomb-drains-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        26, 3, 42, 36, 33, 4, 10, 50,
        9, 2, 17, 5, 34, 48, 40, 50,
        5, 12, 42, 36, 10, 0, 17, 24,
        21, 33, 5, 18, 44, 20, 33, 1,
        10, 25, 34, 25, 20, 1, 21, 33,
        18, 36, 40, 0, 24, 18, 12, 0,
        20, 20, 33, 0, 25, 9, 50, 32,
        48, 9, 17, 1, 11, 9, 9, 33]
      sources: [11]
      drains: [5, 9, 31, 37, 55, 59]
    solution: [
      26, 3, 42, 36, 48, 32, 10, 50,
      9, 16, 17, 10, 5, 12, 40, 50,
      5, 3, 42, 36, 10, 0, 17, 24,
      21, 33, 5, 9, 25, 40, 33, 8,
      10, 25, 34, 25, 34, 16, 21, 12,
      18, 36, 40, 0, 6, 18, 12, 0,
      20, 20, 33, 0, 25, 18, 50, 32,
      48, 9, 17, 1, 11, 9, 9, 12]
    difficulty: 40
    origin: {generator: 1, seed: 2037050636557785, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "40-45"}}
  - id: honeycomb-drains-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        10, 5, 10, 42, 25, 34, 12, 9,
        18, 18, 40, 32, 44, 10, 17, 3,
        25, 20, 21, 20, 36, 16, 36, 19,
        20, 34, 37, 22, 41, 9, 12, 6,
        34, 21, 10, 40, 5, 4, 42, 36,
        40, 6, 16, 9, 1, 0, 37, 2,
        9, 34, 40, 0, 21, 18, 4, 11,
        9, 10, 34, 18, 36, 34, 5, 0]
      sources: [44]
      drains: [11, 21, 37, 42, 47, 54]
    solution: [
      10, 5, 10, 42, 25, 34, 48, 9,
      18, 18, 40, 1, 25, 10, 5, 24,
      25, 20, 21, 20, 18, 1, 9, 26,
      20, 34, 37, 50, 41, 9, 3, 24,
      34, 21, 17, 10, 5, 8, 42, 18,
      40, 3, 8, 9, 32, 0, 50, 16,
      9, 34, 40, 0, 21, 36, 2, 22,
      9, 10, 34, 18, 36, 5, 10, 0]
    difficulty: 47
    origin: {generator: 1, seed: 2037050636557785, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "46-51"}}
  - id: honeycomb-drains-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        42, 21, 20, 36, 34, 5, 50, 36,
        5, 17, 38, 22, 11, 0, 36, 10,
        48, 1, 48, 17, 17, 34, 20, 33,
        9, 21, 5, 18, 19, 40, 32, 11,
        3, 36, 21, 17, 9, 6, 10, 13,
        34, 44, 9, 0, 9, 7, 9, 16,
        21, 20, 38, 20, 40, 41, 24, 42,
        20, 16, 17, 8, 0, 10, 20, 36]
      sources: [45]
      drains: [17, 30, 33, 47, 57, 59]
    solution: [
      42, 21, 20, 36, 34, 5, 50, 36,
      5, 17, 38, 22, 11, 0, 36, 10,
      48, 16, 33, 40, 17, 34, 17, 24,
      18, 21, 20, 36, 19, 34, 2, 11,
      3, 9, 42, 17, 36, 6, 20, 13,
      34, 44, 36, 0, 36, 35, 9, 8,
      21, 20, 38, 20, 17, 13, 12, 42,
      20, 1, 10, 2, 0, 10, 20, 36]
    difficulty: 56
    origin: {generator: 1, seed: 2037050636557785, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "52-58"}}
  - id: honeycomb-drains-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        48, 34, 50, 0, 14, 34, 36, 1,
        17, 42, 18, 42, 4, 42, 20, 40,
        17, 8, 6, 19, 9, 5, 8, 4,
        17, 34, 37, 40, 34, 24, 9, 5,
        40, 34, 0, 0, 10, 17, 20, 24,
        20, 49, 8, 0, 33, 5, 34, 13,
        3, 40, 48, 25, 40, 19, 9, 18,
        4, 42, 17, 41, 36, 26, 9, 36]
      sources: [7]
      drains: [12, 17, 22, 23, 42, 56]
    solution: [
      33, 40, 50, 0, 49, 40, 36, 16,
      20, 21, 9, 42, 4, 21, 10, 40,
      34, 2, 6, 19, 36, 34, 16, 16,
      20, 34, 37, 40, 20, 6, 18, 5,
      34, 34, 0, 0, 34, 17, 10, 24,
      5, 56, 16, 0, 6, 5, 34, 13,
      33, 10, 6, 25, 40, 19, 9, 18,
      4, 42, 17, 41, 36, 26, 9, 36]
    difficulty: 62
    origin: {generator: 1, seed: 2037050636557785, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "59-64"}}
  - id: honeycomb-drains-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        16, 28, 32, 36, 21, 9, 5, 34,
        50, 10, 12, 18, 11, 17, 34, 19,
        16, 20, 18, 21, 44, 9, 19, 10,
        13, 34, 34, 18, 40, 20, 50, 17,
        25, 42, 17, 42, 4, 1, 17, 0,
        5, 17, 18, 37, 9, 18, 10, 20,
        33, 40, 3, 40, 17, 37, 11, 18,
        11, 6, 17, 9, 49, 10, 1, 20]
      sources: [61]
      drains: [0, 2, 16, 36, 37, 62]
    solution: [
      32, 49, 8, 36, 21, 9, 5, 34,
      22, 5, 24, 18, 11, 17, 34, 19,
      2, 20, 18, 21, 44, 9, 19, 10,
      13, 34, 34, 18, 17, 40, 50, 17,
      25, 42, 20, 42, 2, 16, 20, 0,
      17, 10, 18, 37, 18, 18, 10, 20,
      3, 40, 48, 40, 34, 50, 11, 18,
      11, 6, 5, 9, 14, 5, 8, 20]
    difficulty: 70
    origin: {generator: 1, seed: 2037050636557785, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "65-70"}}
  - id: honeycomb-drains-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        10, 22, 9, 34, 4, 36, 6, 41,
        19, 37, 33, 40, 36, 42, 0, 10,
        50, 9, 20, 24, 0, 36, 40, 20,
        34, 9, 12, 17, 13, 3, 9, 33,
        40, 41, 36, 10, 34, 48, 17, 1,
        36, 0, 17, 0, 8, 9, 16, 17,
        12, 38, 8, 21, 36, 54, 33, 7,
        17, 4, 50, 34, 2, 34, 24, 20]
      sources: [60]
      drains: [4, 39, 44, 46, 50, 57]
    solution: [
      10, 22, 9, 34, 1, 9, 24, 41,
      19, 37, 48, 17, 9, 42, 0, 10,
      50, 9, 34, 6, 0, 36, 5, 40,
      17, 9, 12, 17, 13, 33, 9, 12,
      34, 41, 36, 10, 34, 48, 20, 32,
      36, 0, 17, 0, 32, 18, 32, 20,
      33, 13, 8, 21, 36, 54, 33, 14,
      5, 8, 50, 34, 2, 5, 12, 20]
    difficulty: 75
    origin: {generator: 1, seed: 2037050636557785, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "71-77"}}
  - id: honeycomb-drains-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        21, 3, 17, 10, 20, 24, 40, 20,
        10, 18, 37, 5, 36, 9, 40, 1,
        40, 4, 42, 32, 20, 33, 10, 26,
        40, 0, 3, 0, 18, 5, 40, 20,
        20, 19, 5, 17, 41, 33, 40, 0,
        9, 17, 52, 41, 20, 6, 48, 4,
        34, 9, 33, 16, 41, 38, 36, 6,
        25, 10, 18, 9, 48, 1, 36, 21]
      sources: [22]
      drains: [15, 17, 19, 47, 51, 61]
    solution: [
      21, 3, 17, 10, 17, 24, 40, 20,
      17, 9, 25, 10, 18, 9, 17, 8,
      34, 1, 42, 16, 34, 33, 10, 26,
      20, 0, 6, 0, 36, 20, 40, 20,
      34, 19, 5, 17, 41, 6, 40, 0,
      36, 17, 52, 41, 20, 6, 33, 8,
      34, 36, 33, 1, 41, 41, 9, 12,
      25, 5, 9, 9, 12, 4, 36, 21]
    difficulty: 78
    origin: {generator: 1, seed: 2037050636557785, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "78-83"}}
  - id: honeycomb-drains-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: drains
      wrap: false
      cells: [
        2, 40, 24, 18, 33, 2, 20, 18,
        18, 21, 36, 41, 24, 40, 5, 20,
        33, 40, 32, 10, 25, 3, 5, 21,
        17, 0, 10, 36, 19, 34, 10, 26,
        10, 17, 5, 36, 9, 52, 32, 28,
        10, 0, 9, 33, 34, 5, 36, 9,
        20, 24, 17, 5, 0, 36, 34, 34,
        17, 6, 33, 8, 36, 3, 2, 36]
      sources: [44]
      drains: [0, 5, 18, 38, 59, 62]
    solution: [
      1, 40, 24, 18, 48, 16, 20, 18,
      18, 21, 9, 26, 6, 40, 5, 20,
      33, 10, 1, 10, 25, 48, 5, 21,
      20, 0, 17, 9, 26, 5, 40, 26,
      34, 17, 34, 36, 18, 52, 1, 28,
      20, 0, 36, 3, 40, 5, 18, 9,
      34, 33, 40, 20, 0, 36, 34, 34,
      5, 12, 6, 1, 9, 12, 4, 36]
    difficulty: 86
    origin: {generator: 1, seed: 2037050636557785, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", kind: "drains", difficulty: "84-90"}}
  - id: honeycomb-paths-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        18, 24, 10, 18, 10, 34, 34, 17,
        18, 17, 20, 1, 20, 17, 24, 34,
        16, 13, 10, 34, 5, 2, 48, 5,
        21, 1, 0, 9, 12, 36, 34, 38,
        20, 8, 20, 18, 20, 9, 18, 52,
        38, 37, 0, 38, 24, 12, 5, 17,
        1, 21, 38, 38, 25, 34, 2, 16,
        9, 0, 25, 33, 2, 42, 10, 34]
      sources: [25]
      drains: [16]
    solution: [
      18, 48, 10, 18, 10, 34, 17, 40,
      18, 5, 40, 1, 17, 10, 24, 20,
      2, 13, 10, 5, 10, 2, 33, 10,
      21, 32, 0, 9, 48, 36, 20, 38,
      20, 8, 5, 9, 10, 36, 18, 52,
      38, 37, 0, 38, 24, 6, 5, 17,
      1, 21, 38, 38, 25, 34, 2, 16,
      9, 0, 25, 33, 2, 42, 10, 34]
    difficulty: 43
    origin: {generator: 1, seed: 6829020722937045, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "40-45"}}
  - id: honeycomb-paths-002
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        21, 33, 18, 34, 9, 32, 34, 21,
        0, 10, 16, 34, 21, 21, 18, 16,
        8, 34, 2, 36, 26, 0, 41, 18,
        0, 32, 36, 19, 11, 17, 5, 10,
        21, 6, 5, 42, 22, 17, 18, 10,
        0, 5, 0, 42, 0, 33, 4, 20,
        0, 20, 20, 36, 36, 20, 18, 18,
        11, 12, 40, 0, 38, 0, 48, 32]
      sources: [16]
      drains: [5]
    solution: [
      21, 33, 9, 40, 9, 1, 40, 21,
      0, 20, 16, 20, 21, 21, 36, 16,
      1, 10, 2, 18, 26, 0, 41, 36,
      0, 32, 18, 19, 11, 17, 5, 20,
      21, 33, 10, 42, 22, 17, 18, 34,
      0, 20, 0, 42, 0, 48, 4, 20,
      0, 34, 17, 9, 9, 10, 36, 18,
      11, 6, 40, 0, 38, 0, 6, 32]
    difficulty: 49
    origin: {generator: 1, seed: 6829020722937045, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "46-51"}}
  - id: honeycomb-paths-003
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        50, 38, 36, 5, 17, 20, 17, 34,
        20, 9, 9, 10, 36, 3, 36, 2,
        5, 17, 9, 48, 17, 42, 11, 17,
        6, 17, 9, 37, 36, 34, 25, 37,
        52, 9, 33, 5, 10, 10, 33, 17,
        37, 20, 36, 36, 50, 1, 17, 34,
        21, 17, 6, 36, 6, 34, 24, 24,
        50, 52, 34, 18, 18, 36, 40, 21]
      sources: [15]
      drains: [45]
    solution: [
      50, 38, 36, 5, 17, 40, 17, 40,
      17, 9, 9, 10, 36, 6, 36, 4,
      34, 17, 9, 24, 17, 42, 11, 17,
      6, 17, 18, 37, 36, 34, 25, 37,
      52, 9, 3, 40, 10, 10, 48, 17,
      37, 20, 36, 36, 50, 2, 20, 34,
      21, 17, 33, 9, 12, 34, 3, 24,
      50, 52, 5, 9, 9, 9, 10, 21]
    difficulty: 52
    origin: {generator: 1, seed: 6829020722937045, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "52-58"}}
  - id: honeycomb-paths-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        17, 37, 1, 32, 18, 9, 9, 6,
        38, 40, 42, 24, 24, 34, 18, 18,
        1, 11, 3, 10, 42, 40, 24, 40,
        10, 36, 6, 17, 3, 10, 0, 21,
        10, 9, 34, 10, 9, 9, 18, 13,
        9, 41, 6, 3, 26, 26, 36, 40,
        1, 18, 0, 18, 25, 20, 9, 48,
        34, 48, 36, 5, 10, 25, 13, 18]
      sources: [3]
      drains: [48]
    solution: [
      17, 37, 1, 1, 9, 9, 9, 24,
      38, 40, 42, 24, 33, 40, 18, 18,
      1, 11, 33, 40, 42, 20, 6, 40,
      17, 9, 12, 20, 3, 40, 0, 21,
      34, 9, 34, 34, 9, 9, 36, 13,
      36, 41, 33, 12, 26, 26, 36, 40,
      32, 36, 0, 36, 25, 17, 9, 12,
      5, 12, 36, 5, 10, 25, 13, 18]
    difficulty: 60
    origin: {generator: 1, seed: 6829020722937045, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "59-64"}}
  - id: honeycomb-paths-005
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        3, 18, 9, 10, 9, 5, 2, 5,
        34, 21, 9, 20, 48, 21, 12, 24,
        40, 26, 8, 18, 10, 16, 5, 12,
        10, 19, 26, 21, 21, 6, 18, 12,
        10, 5, 0, 0, 40, 48, 36, 10,
        18, 19, 18, 33, 17, 2, 34, 20,
        17, 34, 18, 19, 10, 9, 3, 18,
        48, 18, 9, 10, 17, 40, 20, 10]
      sources: [18]
      drains: [6]
    solution: [
      33, 9, 9, 40, 9, 5, 1, 40,
      20, 21, 9, 5, 24, 21, 33, 12,
      34, 26, 1, 9, 10, 16, 17, 12,
      20, 19, 26, 21, 21, 3, 9, 24,
      34, 5, 0, 0, 40, 48, 36, 34,
      36, 19, 18, 33, 40, 2, 34, 20,
      17, 20, 18, 19, 20, 36, 3, 18,
      3, 9, 9, 10, 17, 5, 10, 10]
    difficulty: 70
    origin: {generator: 1, seed: 6829020722937045, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "65-70"}}
  - id: honeycomb-paths-006
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        6, 18, 18, 10, 0, 3, 36, 5,
        16, 21, 41, 18, 36, 34, 20, 12,
        19, 22, 3, 20, 6, 20, 5, 17,
        1, 17, 20, 24, 36, 6, 10, 17,
        19, 44, 9, 9, 33, 12, 38, 20,
        10, 40, 18, 40, 18, 12, 9, 5,
        5, 40, 34, 22, 5, 34, 18, 10,
        10, 6, 9, 10, 5, 10, 6, 48]
      sources: [24]
      drains: [8]
    solution: [
      33, 9, 9, 40, 0, 48, 36, 5,
      4, 21, 41, 36, 18, 20, 20, 12,
      19, 22, 48, 20, 6, 34, 17, 40,
      1, 10, 20, 24, 36, 6, 10, 20,
      19, 44, 18, 9, 48, 12, 38, 34,
      10, 34, 18, 34, 36, 12, 9, 20,
      5, 40, 20, 22, 20, 5, 9, 10,
      10, 3, 9, 10, 5, 10, 6, 48]
    difficulty: 71
    origin: {generator: 1, seed: 6829020722937045, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "71-77"}}
  - id: honeycomb-paths-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        6, 9, 36, 48, 20, 36, 36, 32,
        34, 40, 48, 17, 17, 3, 42, 41,
        20, 17, 36, 33, 9, 17, 18, 32,
        10, 42, 22, 9, 40, 10, 21, 41,
        10, 8, 20, 33, 9, 5, 36, 20,
        36, 40, 20, 8, 3, 12, 20, 20,
        42, 6, 40, 6, 10, 36, 48, 3,
        21, 48, 18, 34, 18, 42, 36, 5]
      sources: [23]
      drains: [7]
    solution: [
      33, 9, 9, 24, 17, 9, 9, 8,
      20, 40, 3, 10, 17, 3, 42, 41,
      34, 17, 36, 33, 9, 17, 9, 8,
      20, 42, 22, 9, 34, 10, 21, 41,
      34, 8, 20, 33, 9, 5, 9, 40,
      36, 17, 40, 8, 3, 33, 40, 20,
      42, 6, 17, 12, 17, 9, 12, 6,
      21, 3, 9, 10, 18, 42, 36, 5]
    difficulty: 81
    origin: {generator: 1, seed: 6829020722937045, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "78-83"}}
  - id: honeycomb-paths-008
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: inlet-outlet
      wrap: false
      cells: [
        3, 1, 12, 20, 36, 48, 21, 5,
        40, 18, 6, 18, 20, 48, 12, 42,
        6, 10, 9, 19, 24, 33, 33, 9,
        22, 21, 21, 9, 36, 34, 17, 12,
        42, 33, 17, 40, 10, 5, 17, 10,
        5, 12, 20, 36, 13, 40, 42, 12,
        20, 34, 20, 12, 36, 32, 38, 21,
        24, 36, 18, 3, 20, 36, 36, 26]
      sources: [53]
      drains: [1]
    solution: [
      33, 8, 48, 17, 9, 24, 21, 5,
      20, 18, 6, 18, 34, 48, 48, 42,
      3, 10, 9, 19, 48, 6, 6, 36,
      22, 21, 21, 18, 36, 34, 17, 12,
      42, 48, 17, 10, 10, 5, 10, 10,
      34, 6, 20, 36, 13, 40, 42, 12,
      20, 20, 20, 33, 9, 8, 38, 21,
      3, 9, 9, 12, 20, 36, 36, 26]
    difficulty: 88
    origin: {generator: 1, seed: 6829020722937045, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", kind: "inlet-outlet", difficulty: "84-90"}}
  - id: honeycomb-wrap-001
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        56, 57, 26, 24, 16, 2, 2, 10,
        33, 32, 52, 38, 52, 40, 8, 9,
        32, 57, 21, 38, 2, 18, 8, 16,
        4, 18, 16, 7, 2, 1, 10, 40,
        11, 32, 54, 16, 2, 4, 8, 1,
        48, 8, 41, 40, 34, 32, 40, 9,
        8, 49, 4, 40, 34, 51, 19, 40,
        32, 40, 3, 26, 48, 46, 10, 8]
      sources: [9]
    solution: [
      56, 51, 41, 12, 16, 4, 4, 17,
      6, 4, 52, 19, 41, 40, 2, 18,
      1, 57, 42, 38, 16, 36, 4, 2,
      2, 36, 4, 7, 8, 4, 17, 40,
      44, 1, 45, 8, 16, 16, 2, 1,
      12, 1, 13, 10, 34, 16, 17, 9,
      1, 56, 1, 40, 17, 30, 19, 40,
      2, 5, 24, 38, 3, 43, 40, 4]
    difficulty: 45
    origin: {generator: 1, seed: 7587336237265389, index: 1, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "40-45"}}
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
    difficulty: 49
    origin: {generator: 1, seed: 7587336237265389, index: 2, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "46-51"}}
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
    origin: {generator: 1, seed: 7587336237265389, index: 3, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "52-58"}}
  - id: honeycomb-wrap-004
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        19, 29, 40, 2, 12, 32, 2, 36,
        40, 46, 9, 10, 2, 4, 40, 4,
        6, 22, 34, 16, 8, 4, 16, 7,
        1, 9, 8, 17, 8, 52, 22, 28,
        34, 2, 30, 18, 6, 8, 56, 20,
        12, 8, 16, 3, 16, 32, 40, 37,
        42, 11, 3, 2, 21, 2, 8, 33,
        2, 9, 46, 25, 2, 3, 14, 28]
      sources: [57]
    solution: [
      41, 46, 5, 8, 48, 4, 1, 9,
      20, 53, 9, 10, 4, 1, 40, 32,
      6, 50, 5, 8, 16, 32, 1, 28,
      2, 36, 16, 34, 1, 13, 11, 56,
      5, 8, 39, 9, 12, 1, 56, 34,
      33, 8, 4, 33, 8, 2, 5, 44,
      21, 44, 33, 8, 21, 8, 32, 48,
      8, 36, 53, 11, 8, 33, 14, 7]
    difficulty: 59
    origin: {generator: 1, seed: 7587336237265389, index: 4, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "59-64"}}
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
    difficulty: 69
    origin: {generator: 1, seed: 7587336237265389, index: 5, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "65-70"}}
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
    difficulty: 73
    origin: {generator: 1, seed: 7587336237265389, index: 6, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "71-77"}}
  - id: honeycomb-wrap-007
    family: pipes
    layout:
      width: 8
      height: 8
      grid: hex
      kind: network
      wrap: true
      cells: [
        8, 18, 40, 17, 4, 20, 32, 34,
        4, 32, 5, 40, 33, 44, 16, 4,
        16, 8, 16, 60, 56, 51, 23, 17,
        18, 29, 38, 5, 24, 40, 1, 38,
        48, 58, 40, 1, 16, 37, 4, 8,
        18, 4, 19, 5, 2, 6, 8, 33,
        8, 41, 32, 16, 44, 9, 5, 25,
        10, 8, 33, 32, 46, 8, 50, 12]
      sources: [20]
    solution: [
      8, 18, 5, 10, 32, 34, 16, 5,
      2, 1, 40, 17, 12, 22, 16, 16,
      16, 32, 1, 15, 56, 51, 43, 10,
      9, 29, 41, 10, 6, 20, 4, 19,
      33, 43, 40, 4, 16, 50, 16, 2,
      36, 4, 52, 34, 2, 6, 32, 48,
      4, 52, 2, 4, 37, 9, 40, 22,
      10, 4, 48, 1, 29, 8, 22, 33]
    difficulty: 78
    origin: {generator: 1, seed: 7587336237265389, index: 7, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "78-83"}}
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
    origin: {generator: 1, seed: 7587336237265389, index: 8, attempt: 0, options: {size: "8x8", grid: "hex", wrap: true, difficulty: "84-90"}}
  - id: grand-networks-001
    family: pipes
    code: "14x14:83a123e1218c436d4ec5437e4dae4a4e5bc58bc73479a5c28b965e78d459e2ed12445aba98b22a85a267e44ad52e35dd9b783ee42e8764289rb6a9359752286677bdade5486ee953d5b5bbad8d25293871a329ee4e89a5ec75969a3ba55814c44944"
    solution: "14x14:46a846e8442c2c3d2e9516bd47ad4547abc52d3bc179556817c3aed47853d2ed1441557a94781545543d78457a87957d6d783d78478791113ue956956ba844697ebbabba843d7c53eaeaeead2d151692b85383ed4783aaec7ac6953baaa811381381"
    difficulty: 81
    origin: {generator: 1, seed: 2530148965381771, index: 1, attempt: 0, options: {size: "14x14", difficulty: "80-81"}}
  - id: grand-networks-002
    family: pipes
    code: "14x14:65ee39a5661456a898994bbe941b125c8b4a2447c58dc7a78bbd3a8a4be7de88c1579a88a2348433c7a565d8c66a87ad8a1295d73dc88edbce255ab8ee8ebq8d85ea79de485523a5e8a4ad7edab594ade565451a823757d81b612d2dae41b83642a6"
    solution: "14x14:6aeec6aac682ac5291392ebbc42d12ac2e854417c52ec7ab87bbc5152d7bee816857c5415291443c3d553ad2c6952bad15443abbc7c42bed3d2aaad17d2edl2d2aead6d7815543aab85157eed57ac2aeba951515143eabe847c12d2bab82b83912a9"
    difficulty: 82
    origin: {generator: 1, seed: 2530148965381771, index: 2, attempt: 0, options: {size: "14x14", difficulty: "82-84"}}
  - id: grand-networks-003
    family: pipes
    code: "14x14:4287a896245d245743a64d741ddec7441b5ba164a54a3beb6291773ab77ead72b5cc94bc89aq7859d4481e7c4ed9bbd5ab192a459e91b92b3c3d598962a43b555c73b79dc1e5a2a221a813ed75d77e9252b624282ed8e68467516413943a895755e4"
    solution: "14x14:442ea86c42ae845783ac17b82bed3d4447aba86855453bbd68687e957beeabb87a93c17c13aqe856e81417ec2ed6bd7aad2915453bc17c2d6c6d538694516d5553d6ed6b92d55154115116eed57ebbc452e9111117e879143ea86829383a83abaab8"
    difficulty: 85
    origin: {generator: 1, seed: 2530148965381771, index: 3, attempt: 0, options: {size: "14x14", difficulty: "85-86"}}
  - id: grand-networks-004
    family: pipes
    code: "14x14:43d2413145a531e322aed1d28d3aa3aded11e4858d373b4488ee6b4549ce54a4ce8b5e399c495d1c61e98ed287794653b1d648c9b68d6be4bab8debb2519b4a2dc8126ddeb454ce6884bp514874b657cd77b744a4ec3d3d1b2a9e71aacc6983ae983"
    solution: "14x14:46e844682aaac4791457d2e82e9556abbd12d4452d3d6e8142d797854397a8543d2bad3c692c5783c2e947b82d792c56b87942c3bc2d3be87ad2beed4546d452d68113d7bd1516b9442ep5412d2d6ad3ebed78452b96d6d2d156bd2aa939383ab929"
    difficulty: 87
    origin: {generator: 1, seed: 2530148965381771, index: 4, attempt: 0, options: {size: "14x14", difficulty: "87-89"}}
  - id: grand-networks-005
    family: pipes
    code: "14x14:1ca511947da55ceb5825e91ea99ce21aabad878d91511484274497dcac7dd15d7be85ab598c32aaodc1a42edbbe9e316828e7938e4573ed4765525ee5bd6e2514583adcd3d765ee6bdc42a3e45584c6484ab1a2cbc9da7155d8d6144684e24ae2873"
    solution: "14x14:46aa82c2eeaaac7ba82abc17ac69782aaead2d2d385444412d416bec53bbd2ad7ed4557ac43c455h7915147bebd3bc168147d692d2ad6be879552abeabd6b8541546ad6e97ec57e97bc1156d1551169412ad15297c6bad2aad2bc411382b82ab82b9"
    difficulty: 90
    origin: {generator: 1, seed: 2530148965381771, index: 5, attempt: 0, options: {size: "14x14", difficulty: "90-92"}}
  - id: grand-networks-006
    family: pipes
    code: "14x14:2ca5aa648ae551376c85b95ae2e2181c5359a46e626aba2cdec28e5c82d3163e6c5e5174cd5e5e65e9613a326297c912e23bebd5dr474bd952a463e75dde3a88d936d6e354256b7a12b549ebab4454d57e11c59b4ad236bce1252115c2a6643563a8"
    solution: "14x14:46aaaac42aeaa83d6c2ad3aad2e84113ac56a83e943aea83d7c447a942bc2c3d3957a8786babad6ab9683a92c2c79684786eeebadn8787bc51516c7babebc512d693d6ec54156ed542d513d7ad11517ad782956d2ad296d3e845112a92a9383a93a8"
    difficulty: 94
    origin: {generator: 1, seed: 2530148965381771, index: 6, attempt: 0, options: {size: "14x14", difficulty: "93-94"}}
  - id: grand-networks-007
    family: pipes
    code: "14x14:17342a7a5e75a481ce6878196119c55aedeaa44ea99a38dbeaaab3c64ce7e3radcca949e1c66b8591c84318334d935578a43e146de7ade15a45376d2228bddb8b7637b7d88a2567acd886b1cf255181c82bb8de95daa1582a74aaacd5aa7dc238424"
    solution: "14x14:2ec42aeaaeeaa8413bc47829382c3aaad7baa82ea96ac47beaaae96c16bbd6raec3a916b8693e85386843843c2bc3aab8546d416ebeaee855153e9781417ed787e96beeb815156d56b813e86f855111682ed2d7c57aa85445785553baaabb9138111"
    difficulty: 95
    origin: {generator: 1, seed: 2530148965381771, index: 7, attempt: 0, options: {size: "14x14", difficulty: "95-97"}}
  - id: grand-networks-008
    family: pipes
    code: "14x14:316a57e835a931bca3357ue486d34eb1548b2939226da4b357cb5b282a26b787e55197364eda9db495c581bb2c34d2d5c49e53832879e3618215d677d9bb5337d829d38cbd14586d5be3868774432882729aa3364da3b42c7ada3a25ad75ac85b828"
    solution: "14x14:686aaee86aac687c56c57ub843bc17d151178696816d52d6ad6bab841516bb87baa86d6947eac7e86a9512bd1691787ac16ea929447c7c38112aec7bd3d7ac6ee813bc16d781513eaee92917e8168141786aa93c2bac7816baeac52aabbaa92ab811"
    difficulty: 98
    origin: {generator: 1, seed: 2530148965381771, index: 8, attempt: 0, options: {size: "14x14", difficulty: "98-100"}}
  - id: grand-drains-001
    family: pipes
    code: "14x14dw:c600306d9Ie50BaC5e5c53adec3ca3dCca7390BI936c006a03adc755Ie5c05305cad50d5E503ade7ca3a69J6cebaCa56a9a6606Ebj60EI736a6a605033eCd505337E06E0c03I5e6c39ca60335ac6d5e76a6c90a369059b5cc333ee0705aIa360a5dI"
    solution: "14x14dw:c600306d9Ee50C5Caeac56abe93c53dBc573c0BE939c0065035dc7aaCeac053056ad50d5E503aebbc53a69D9ceb5Ea53ac56606Ibj90BCe99a6a905033eCba053c7E06I0c06I5e6969c560335ac6bad7656c905639053ea9c336bd0705aBa360a5dB"
    difficulty: 81
    origin: {generator: 1, seed: 278933868912026, index: 1, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "80-81"}}
  - id: grand-drains-002
    family: pipes
    code: "14x14dw:B5E9B9ad0M5s030ca003650a555a955e355503c0330530655959a90a0c065G59Ic906965B57eccM09a6aceEa75Eead3c95ca7aBca0639aC6Kc5b0703665a09a50a96ab59aa5acCa53aC9dd6a5a06cbc330Bc6Fccb6c0da960095I6aba6a009E567c9"
    solution: "14x14dw:I5C9B6ad0Gap030ca003c505555a955e355503c03305306553ac590a0c06aM59E3906c6aI57796J06a953eI575Cbae96c5c575C9a063c5B3F3ad0703665509550596aeac555a3Ia535C9d7955a066bc3c0C96Fccb6907a960095E6abac5006I56796"
    difficulty: 84
    origin: {generator: 1, seed: 278933868912026, index: 2, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "82-84"}}
  - id: grand-drains-003
    family: pipes
    code: "14x14dw:55a0cea3ce566c3Kd6Ec33660B0aa0E975cc96bB309953a0b060c335c5d5c60c09550e0069365a60a63509565cB76e35Idc7dB0c90aE7c0acGc66633ae63ca0a06a90M909E39eca0E00e69909aM69a933696c5M5d5053b9C36C07k539C50b5K0699a"
    solution: "14x14dw:55503ea93eac6c6KbcC96c690B0a50E3ea9396bCc0995350b0606c3ac57a960c09550e003c365a6053c506a956I76e95Bd6beI03c05B7c0a3M3c66935e63ca0503a90G909Cc9e9a0E007c9903aDc9a3c693c6aM5d5056b9E69B07oa96I50b5F0693a"
    difficulty: 86
    origin: {generator: 1, seed: 278933868912026, index: 3, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "85-86"}}
  - id: grand-drains-004
    family: pipes
    code: "14x14dw:353a0ad56F799a9cdE37I0I3eIa359306Cb5a90aea3aa53eba5I05a0a3a9Ca0ccdc0Ca79baE96360a7ac3Ca7cee5cd066b6ECa303e6C556c506a0e095baa33cc60ak5d90Bc35a06609c0ce63Cc70366aacBd550E9I35990c5dc063063c63ae00bc05"
    solution: "14x14dw:6aca0ad56Kd3c596bI37E0B6bI53a9306E7aa90a7a6aaac7baaI055056acB50ccdc0Bab9b5C96360a7a6cCabcee5cd06673ICa903e6E5569506a0e06abaa93cc60aiabc0Ec6a506609c03e93Bcd0366aacCd550C9E6a9903abc066039c63ae007c05"
    difficulty: 88
    origin: {generator: 1, seed: 278933868912026, index: 4, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "87-89"}}
  - id: grand-drains-005
    family: pipes
    code: "14x14dw:7CCa6c9ad65c0c5060c53c0aa0cC650306730c5306Ced303Badb53E5a3Ec6a936CCdc30566a9a3Iacc095a95e59975a3a3IB66309C00693b3a3a33bEcaa5Ie9a70ad39ccaa6a3a03a3065db660cc5b56GcdB0d5535aaba6daBda90u699e7c0I75730"
    solution: "14x14dw:dBCa9c3abc5c065060c53c05a0cB9503067303ac06Ceec03Caeea9E5a9B3ca969BCe93056c59a3Ia6909aa957ac97553a6ICc3903I003c37ca3ac3bEcaa5Cb9a705d33cca56a3a0353065db390cc5b56M6bI0d556aaad53baIda90nc997bc0E75730"
    difficulty: 90
    origin: {generator: 1, seed: 278933868912026, index: 5, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "90-92"}}
  - id: grand-drains-006
    family: pipes
    code: "14x14dw:Baa9bc00c955b5dIIa99396ca0660506abe90be6C550c596cd3deCa9E7cBdc099aEa539c39aba30Bc590aB5aa3306ac00B6a6abce6cB6a7cC0cca00b5b5360ee5d0c53c3caC59536560990b359ea077C6350C09C33a50la05cF05ada5a95cB5cd03c"
    solution: "14x14dw:Eaa979003955b5bICa99396c50630506abe90b7cE5506ac6cd6edB59Ce9Cbc0695Ba536939a7a90B6a905Caaa9306a900E3acabce69E6ae9E03ca007ad5690bead06a9c395Ca9533a906c0b3ace5077E6950E09B69a50l505cF05abaaac53I56d036"
    difficulty: 94
    origin: {generator: 1, seed: 278933868912026, index: 6, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "93-94"}}
  - id: grand-drains-007
    family: pipes
    code: "14x14dw:56a03339dI930aB0aa3d0ac7a0ba5a6dcala355c3abc9950e9c5057caeadaa0536E6aGacaI553065C57537dI539E356aIbac50bE3e59cbE9Ie5970bIc9006c3dc9aaa035a6C9aa5Bb9cd5aEa33aEC5a7c53353a5a0ce50a3c5c95363eeda9F393a0c"
    solution: "14x14dw:56a03339dE3905E0aa3d0a6da0b55a6d6aqa955c35dc9950e9c505735ead5a0533I6aM56aI55306aI5753beI539E3ac5Cdac507I6bac3bI3Cd56d07I69006c6d395a503aacE9555Cbc3eaaI53c5BCaabc536a9a550ce5053c5c6a993eeda3K93c506"
    difficulty: 96
    origin: {generator: 1, seed: 278933868912026, index: 7, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "95-97"}}
  - id: grand-drains-008
    family: pipes
    code: "14x14dw:6379ccEI099600c60a5300306aa959c05690aEa9679665ee6acd33C6d060aBb0c56565090oa056c7IeC307C7b6d0c06a6a09E0eba665a3b3ce3CI5d6a76bdc3aaBc65e6cC063ac767EC506ac0ba5576Ed95aEcIcea0E9ac603909630530665e36003"
    solution: "14x14dw:637969BB03c6006c0a5300303aac53c05690aCac6d963ade6acd69B3d0605Cd03a9565090k5056c7EeCc07Cbd6d0c03ac506I07d566aac796d6IB57c576bbc955E69579cB063a3b97IB506ac0baaae9Ce955C9E6ea0B9a3c03c039305306c5e69003"
    difficulty: 98
    origin: {generator: 1, seed: 278933868912026, index: 8, attempt: 0, options: {size: "14x14", kind: "drains", wrap: true, difficulty: "98-100"}}
  - id: grand-paths-001
    family: pipes
    code: "14x14i:69c7bai5a5acbc5956395d5ad53cb559c9a6a3296a03a9ca75866aaaba5a09959a3ccc6ae33063995d365ac6997dccec539586a37ccb39a33ac99d0aIa5b6aae9a6279373cdc59ac736ee3acd53c066acaa937a6369959567676db915c9559999336"
    solution: "14x14i:69c7baiaaaacbc5956395d5ad56cb5596ca6ac239503a6957583caa5ba5503c56a9c696ae3c0393c5d3c5ac63c7d69e6a99586a9769b69a36ac3cd05Ea5b6a5e3a9273973cdc56ac76cee6a9d53903c53aa937a6369953ac7676db915c3aa9999336"
    difficulty: 81
    origin: {generator: 1, seed: 4000110846704247, index: 1, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "80-81"}}
  - id: grand-paths-002
    family: pipes
    code: "14x14i:3c39ccaaac336335a5c3cad6999c63936835c9e55a5b5ea953953a3653933555353775E05ad6a35c656676350b535035c3baaa3c5aa25b6696a96aa7ac6599ac6dcccbaaa3e566ca35eca5a5c6d6a3ac9999bc60o35a57cb30573c3c7cc993e557ae"
    solution: "14x14i:36c6c6aaac6c63355539cad393cc6939686ac9e55a5b5ea9533aca3c536c35556a9775B055d6535c656976950b53506a93b5a56c5a525b6669a3955756959956cdc39b55a3e5393ac5ec55a5c6d6ac5c9939bc60i95557cb30573c3c739993e557ae"
    difficulty: 83
    origin: {generator: 1, seed: 4000110846704247, index: 2, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "82-84"}}
  - id: grand-paths-003
    family: pipes
    code: "14x14i:a99535555aac53995b96354c03a36cccca99566E0539a956e3350a3c953207ca65acc0c531ca656c670ac5906a56ee55c5563caec536a66960ac3a5c64969caa676aa5919a59b33hb9549935a959909a5599730563769e3ec5a696c55973a3cc3669"
    solution: "14x14i:a6c56aaaaaac53695b3c354c03ac3c3cc596ac6E0569a3a9e3c505693ac2076a95a3906a916a9563c70a3ac03aacee55c5563caec53656c960a3ca53c4393caa673aaa916aa9b36ob954993aac56906aaac9730569769e3e3aac693aa973a3cc3399"
    difficulty: 86
    origin: {generator: 1, seed: 4000110846704247, index: 3, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "85-86"}}
  - id: grand-paths-004
    family: pipes
    code: "14x14i:9533c5bca5a3a75c365a7a36ee995Cbc5a9a6e9c035a736c3555969369c53dc635eacc93bca60caac50a355cc35050o866a9a6a65c5956a35ca563ea73a5cc3a97b565e5c0e9d76a6accaac9e9735c6943395d5e6578656a335a5666757cac669c3a"
    solution: "14x14i:6ac6c5bca5a3a75c395a7a36ee995Ebc5a9a6e6c0355769c6aaa93c339c53d3c35ea3c93b3ac03aac5056aac695050h86956a95656ac565353aa93e573aa9c3ac7b565e5c0e9d73acac3aac9e9735c3c46c95d5e657865653c5a56667573a9639c3a"
    difficulty: 88
    origin: {generator: 1, seed: 4000110846704247, index: 4, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "87-89"}}
  - id: grand-paths-005
    family: pipes
    code: "14x14i:aaa55caaaI9a65695c893c5a6ca58a39a09993a0c9ccabbd5295d9ac366a55a669b6a3aaa79d99cc6933a3a39acbc839cccca9a96c3136a96cd5c767cae07aaac59ec55c9dc9553c659ed33k13a39a566363a493acce359cacc5ca699a55a96c5a53"
    solution: "14x14i:aaa556aaaI6ac566ac83c6aa9c558569a03993a03c695bbd5295d6a93c3aaaac6cb3aca5a79d9393c969a3ac9acbc83c3cc6a9a96c3133a969d5c767cae07a5ac59ec55c9dc9553c659ed36o13539a566363546c56ce3596ac3a95393aaaa963aaa9"
    difficulty: 90
    origin: {generator: 1, seed: 4000110846704247, index: 5, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "90-92"}}
  - id: grand-paths-006
    family: pipes
    code: "14x14i:c3963a5ccC03c3aaa666a3ae3c53a99bb6a59c59a239a9565a40a43c2c6d963a5a933ae662a6ca3306953a06a99033c3553a6ac196b963ca5aaac636a6bcac335a5a565ai5ae5c3ac60d0ac5e5aa55976c995ac9369593dcaa5b665ac3a303ac6c3c"
    solution: "14x14i:6c6c6aac6I06c3555396a95e6953539bb3aa9c59523ca9565a40543c23cd6c6aaa9335e692539a3306c535065990336955356a9196b69695555ac636a9b3a9695a5a53aao5ae569ac60d0ac5e55555976c995ac9399593dcaa5b665ac3a303ac6c3c"
    difficulty: 94
    origin: {generator: 1, seed: 4000110846704247, index: 6, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "93-94"}}
  - id: grand-paths-007
    family: pipes
    code: "14x14i:65c26a53c93336a35c9cc2a53559a3aaaca53aacab69c6330a3c6c63a5aa9dc9519ac7c390c3363d58c9a6b369c2o8633563966193a3c9ac957bac56099d679ac9a3b9669bB6c9b3a66c66e9a33597593d57a3a6abac9e3993d6353d6c3a5a335a53"
    solution: "14x14i:6ac26a536c33365356ccc2553559535556aa95acab3c39390a33cc63a5aa9d6c513ac76990c693cd583c56b363c2h86c353c96613ca693a9957ba6a903cd6795c6a9b6c69bCc69b3ac6939e6a93ac7539d57a3acab56ce396cd6353d393aaa93aaa9"
    difficulty: 95
    origin: {generator: 1, seed: 4000110846704247, index: 7, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "95-97"}}
  - id: grand-paths-008
    family: pipes
    code: "14x14i:c969367ca55a3969a63a59bbac537acd9d35ec5a3ccc5a63cb06ac3996bcac9695d96ac3b6919a65k0c35901559acc76cdc353ae5a93cac9c5056c066baa590599a5d0d65c7a7a55a333c60139c353aa6aa2B5c59c333ad56663c9a35967966ccc97"
    solution: "14x14i:c966c676aaaac966a93aa9bbac5375cd9d35e6aa9c695a66cb03ac6c3cb6a93c95d39569b3c1956ao069590155953c769d3c535e5569c5c9c5053c039ba559056ca5d0d6a97a7555a3c369016c6953aa9a52Ca953c3c3ad53c6c69a3a96796639397"
    difficulty: 99
    origin: {generator: 1, seed: 4000110846704247, index: 8, attempt: 0, options: {size: "14x14", kind: "inlet-outlet", difficulty: "98-100"}}
  - id: everything-001
    family: pipes
    code: "14x14w:26ae8c618edcd2be2a3c2c33484152ad56dc462261c4697bdudb3b752528b94852b2c8e782736839a67b91cac7e818541c521c347538b2a4bdc637d11ad577bea34543643dd4e23583b6b914b533e42d24edtda779d6c4164cd7cbe495d46d96a451;l23,134,179;w16,21,90,225,260,303;b103,131;k29,87"
    solution: "14x14w:16ae869117bc78eb856946c3811252ad56b916846894697beued6bba4512bc11517868bd42e9683c56bec13c3eb84151435443abea92d454bb96c2b82ad57beea916ac683bd2d16a8783bc42ba96d42b82edneaee979682c13d7c7783ab86d6c5151;l23,134,179;w16,21,90,225,260,303;b103,131;k29,87"
    difficulty: 71
    origin: {generator: 1, seed: 3119894714480531, index: 1, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "70-72"}}
  - id: everything-002
    family: pipes
    code: "14x14w:6914ed344bad61e78478bd2aa9b12cd951ae2838d42869ee4d18275aa388858c1547d584561452336c195c55945d33335717da52b54b472d663eb8bbce442bd92143meb94c9edb7b1712b32b5beh755ba428cec8e3bd365a5825761e3aad5bae81d5;l71,166,192;w79,81,89,170,226,289;b10,110;k17,37"
    solution: "14x14w:69117bc12d6a917e84787e857ae813e954578112b8843c7d17846eaaa94115438517ea84568154696916a95568579696ab2ed552d54787e8693bb87b978178d6842cjee92c3e7beb87817c47ad7o7aaba8113bc1d6bec6aaa82ad617c557aeae82d5;l71,166,192;w79,81,89,170,226,289;b10,110;k17,37"
    difficulty: 74
    origin: {generator: 1, seed: 3119894714480531, index: 2, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "73-76"}}
  - id: everything-003
    family: pipes
    code: "14x14w:43tb5a94b91a171bc6d9d1a3c14d36444522dc12ae447731ca3c511e1eee3a92b2287725c7c6844be275715339b536984333e1269b9271448ee3392c6d75ec188c3467a38dd566a8e565164d53c7ddb5e3495eed573u78ddb9c5d34384843579a524;l5,45,81;w11,77,195,229,230,301;b79,166;k24,77"
    solution: "14x14w:83ueaac17c152e2e93ec7853c12d69441512bc12ad12d7c16ac3a82d2ebd3a92b842ed456d6c444692d5d15393d53be8133c782c3bc2d4442bbc692c3ed579844392c7a917ba6952ea952c2bac3ebebae943aee9abcne87ed6c57e2c111295795511;l5,45,81;w11,77,195,229,230,301;b79,166;k24,77"
    difficulty: 80
    origin: {generator: 1, seed: 3119894714480531, index: 3, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "77-80"}}
  - id: everything-004
    family: pipes
    code: "14x14w:d5c3bc18ddd7b5n1accca4abda21111133425a17ec2e3525dc48173da6a3edc8884b16236eba665526d186c8bddddta2b7e9d17a6c47e9a6394428d1699578411b599561447a416ad6688a8a77a8529a9b6daacd833d61d54788ce5929547ba7d1c7;l36,59,159;w134,156,220,274,317,381;b143,174;k51,84"
    solution: "14x14w:eac6bc12ed7ebar853c3a857d54284143c445517d62bc54579112d3dac53d794442d43293ed5695543b886c17bbebt52eee9787ac387bc533c1412d2c3c578812bac3a94117a82c683c4452abea857aa9797aac78697c2ad2d4297a92952ebad786b;l36,59,159;w134,156,220,274,317,381;b143,174;k51,84"
    difficulty: 81
    origin: {generator: 1, seed: 3119894714480531, index: 4, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "81-84"}}
  - id: everything-005
    family: pipes
    code: "14x14w:ebbe2bb215b12a22cd1ba5c49823bbcbd75161542c7e8597b385bba98jbe15898483ec8c3e13544ded59u7649552822537dddb913473a1439b2de8736addeb413b3eba49ac55e82a938ea74ad7b83c81438579d5426457a123da2a444157b748aa46;l57,118,182;w31,159,228,310,343,373;b38,163;k116,147"
    solution: "14x14w:bbbe87b82ad12a42c787aac2942cbe97eba8382d43ed453eec2aad561jbb85138443b92c6e83a82bbeacub916aa844456bbeee92c47951166d17e8793abeed116d3eba86a955e815692ead2ad77869144387c6d51292ad542d55154442ad7b815529;l57,118,182;w31,159,228,310,343,373;b38,163;k116,147"
    difficulty: 85
    origin: {generator: 1, seed: 3119894714480531, index: 5, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "85-88"}}
  - id: everything-006
    family: pipes
    code: "14x14w:7917c4a4a9a5e292778d35e5c444cc8e7euc723969d51e34e9ec9a46ba731hadc1e73ca822e95565ca9c397a7d6bec339aab1cb66988b188a7c4893681914c49bb829729345239423bd3e7d3d2c521b7555189cc46d2551535bd52b9bde4c9696214;l26,119,120;w88,142,191,279,300,362;b24,114;k0,161"
    solution: "14x14w:792e945453aab892ed47957ac4426c17bbu978393cd547c47c7c6a83d5791h57917ec65112ec556a953996ead797bc696aad16d3c3817812ad2d1696843846296d416b83c4516c113ed6eed3d49542ed5551169343d455153aeba8d6bbd1696c3842;l26,119,120;w88,142,191,279,300,362;b24,114;k0,161"
    difficulty: 92
    origin: {generator: 1, seed: 3119894714480531, index: 6, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "89-92"}}
  - id: everything-007
    family: pipes
    code: "14x14w:1c96dc5d9aa9182e34413d3a73a42e2d59e3c4b3971da18d6294274b372eae383735cc164123a75b29b445663ea782c2aaedb717ed167q696993d3ct2bb422c4d4c95c11dc9e3a6a3b45c6141cae455ca94b2c466b7bc42d17879c77aa3a176d112d;l128,141,185;w161,205,270,277,281,303;b89,156;k17,165"
    solution: "14x14w:13c6d3ad3aac412e95786d6ae954878116d392d69787a82d386817876d2eabc43ec56913812c57ad13d42ac6c57b816855eebd17be86bq9393c3e96r87e842c2d43c56817c3e3a956d156c1129aead53a91782c66d2b942e8786b9d7aac52d6b812e;l128,141,185;w161,205,270,277,281,303;b89,156;k17,165"
    difficulty: 93
    origin: {generator: 1, seed: 3119894714480531, index: 7, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "93-96"}}
  - id: everything-008
    family: pipes
    code: "14x14w:8db81cea9dc37d5d2ad812b8cbee3382b5aae8811732c7a1283e739e84de553e82aa4c62495363296a47857485a4e648cd9ad1q59e9ee9c3aad3183cc6aaa467a382c182ba8597b55d25a177e6bdd61b1b7128e226682c6765ub614d5845bba9cd5e;l15,59,97;w27,78,101,190,263,289;b17,36;k123,171"
    solution: "14x14w:87e846d56b96ebad145111786d7ec387baaabc1117386ba8442bec6d82beaa97845513c443ac6943952e15784552bc416dc578l53ec7d693557c11693955443d53829442d555c7baae8552bbd37bec2d2d7844781691296d3ard3887a82ad7ac6bae;l15,59,97;w27,78,101,190,263,289;b17,36;k123,171"
    difficulty: 97
    origin: {generator: 1, seed: 3119894714480531, index: 8, attempt: 0, options: {size: "14x14", wrap: true, pumps: 2, locked: 3, walls: 6, bigs: 2, blocks: 2, difficulty: "97-100"}}
