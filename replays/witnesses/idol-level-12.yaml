format: 1
about: the idol of level 12 is carried out
begins: {like: fidelity/replays/ice-seed-2.txt, until: 1765}
shows:
  - {key: '2ec6dee33456', frames: 2276..2276, about: "ice-idol-in-each-row, row = 1"}
  - {key: '0e497cdc0879', frames: 2276..2276, about: ice-altar-odds}
  - {key: '04da3c65e408', frames: 2276..2276, about: "ice-idol-room, area = ice-caves"}
  - {key: '8037144f34df', frames: 2276..2276, about: ice-idol-odds}
  - {key: '8790fbc715ce', frames: 2276..2276, about: ice-side-rooms}
  - {key: 'edfb40f97952', frames: 2477..2572, about: "infobox-value, area = ice-caves, later = 3"}
replay: |
  frames 2573
  1765 release Z
  1772 release left
  1772 press right
  1782 release right
  1784 press right
  1787 release right
  1789 press right
  1792 release right
  2207 press up
  2208 release up
  2241 press X
  2243 release X
  2276 press X
  2277 release X
  2277 press shift
  2277 press left
  2288 release shift
  2288 release left
  2289 press right
  2289 press Z
  2299 release Z
  2302 release right
  2302 press left
  2303 press shift
  2303 press Z
  2313 release Z
  2317 release shift
  2318 press shift
  2318 press Z
  2328 release Z
  2329 release shift
  2330 press shift
  2330 press Z
  2340 release Z
  2351 release shift
  2352 press shift
  2352 press Z
  2362 release shift
  2362 release left
  2362 release Z
  2362 press down
  2367 press X
  2369 release down
  2369 release X
  2370 press right
  2377 release right
  2377 press left
  2384 release left
  2384 press shift
  2384 press right
  2395 release shift
  2395 release right
  2410 press shift
  2410 press right
  2421 release shift
  2421 release right
  2421 press left
  2428 release left
  2428 press right
  2435 release right
  2436 press left
  2436 press Z
  2446 release Z
  2449 release left
  2449 press shift
  2449 press right
  2460 release shift
  2460 release right
  2481 press up
  2542 release up
