format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7971}
shows:
  - {key: '31aef3dd6cb9', frames: 781..781, about: jungle-idol-odds}
  - {key: '43c6f946999e', frames: 781..781, about: jungle-side-rooms}
  - {key: '43c6f946999e', frames: 2224..2224, about: jungle-side-rooms}
  - {key: '13d2d5924d61', frames: 6654..6654, about: temple-idol-odds}
  - {key: 'c4a55d967fcd', frames: 6654..6654, about: temple-side-rooms}
  - {key: '3fde7ec74e99', frames: 7270..7270, about: "jungle-idol-room, area = city-pit"}
  - {key: '3b9477919b50', frames: 7270..7270, about: "ice-idol-room, area = city-pit"}
  - {key: 'c08e84aadcb6', frames: 7270..7270, about: "temple-idol-room, area = city-pit"}
  - {key: 'e3a9f2c205cb', frames: 7270..7270, about: "pit-idol, area = city-pit"}
  - {key: '5abc8301e9ba', frames: 7270..7270, about: levels-city}
  - {key: 'b37a643babc9', frames: 7270..7270, about: "chance, place = city"}
  - {key: 'ca5d0680b259', frames: 7270..7270, about: path-avoids-pit}
  - {key: '704a7a374e13', frames: 7270..7270, about: statue-placed}
  - {key: '7f7b5fc378fb', frames: 7270..7270, about: part-of-temple}
  - {key: 'bcbe5ba8cc0c', frames: 7270..7270, about: "room-grid, city = 1"}
  - {key: '19fbb9af5886', frames: 7270..7270, about: statue-room}
  - {key: '202474c0226c', frames: 7270..7270, about: statue-column}
  - {key: '383a573d461b', frames: 7270..7270, about: all-gold}
  - {key: 'd92e10c2d489', frames: 7270..7270, about: earth-share}
  - {key: '29f3907638f4', frames: 7270..7270, about: city-pit-odds}
  - {key: 'bbff26489987', frames: 7270..7270, about: "hazards, city = 1"}
  - {key: 'a3ce99ea510e', frames: 7271..7300, about: "city-message, pit = yes"}
  - {key: '25fa5ca0a5d1', frames: 7271..7970, about: "city-messages, dark = no"}
  - {key: 'bfe2505dace6', frames: 7271..7970, about: message-order--2}
  - {key: '126d176b83ab', frames: 7271..7970, about: message-gap-shown}
