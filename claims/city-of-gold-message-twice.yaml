format: 2
page: city-of-gold-message-twice
scenes:
  opening:
    about: a level is left to show its opening messages, with the player out of harm's way
    scene: plain-level
    with: {level: 15, city: true, pit: true}
    steps: [start, play: emptied, wait: 440]
claims:
  lead > The City of Gold's:
    id: pit-city
    scene: opening
    measure:
      shown: list(when(global.messageTimer > 0), global.message)
      one: first(call(draw_text, is_message(arg2)), arg2)
      two: first(after(call(draw_text, is_message(arg2)), nth(write(global.message), 2)), arg2)
      three: first(after(call(draw_text, is_message(arg2)), nth(write(global.message), 3)), arg2)
      own: count(when(global.messageTimer > 0 and string_pos("CITY OF GOLD", global.message) > 0))
      gap: steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))
      next_gap: steps(nth(when(global.messageTimer > 0), 2), nth(when(global.messageTimer > 0), 3))
      second_lines: count(frames(global.messageTimer > 0 and global.message2 != ""))
    expect: [own == $2, one == two, 'has(three, "KALI")', items(shown) == 3, gap == next_gap, second_lines == 0]
  A level that's two:
    - {like: pit-city, with: {level: 6, city: false, pit: false, graveyard: true, dark: "yes"}, expect: [items(shown) == $2, one == $4, two == $5]}
  The City of Gold can:
    {like: pit-city, expect: [one == $3, two == $3, 'has(three, "KALI")', items(shown) == $4]}
  IT'S THE LEGENDARY CITY OF GOLD shows then the / caption > IT'S THE LEGENDARY CITY:
    clip: quirks/city-message-twice
    expect:
      - first(call(draw_text, is_message(arg2)), arg2) == $1
      - first(after(call(draw_text, is_message(arg2)), nth(write(global.message), 2)), arg2) == $1
      - first(after(call(draw_text, is_message(arg2)), nth(write(global.message), 3)), arg2) == $4
      - steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2)) == $2
      - steps(nth(when(global.messageTimer > 0), 2), nth(when(global.messageTimer > 0), 3)) == $3
  caption > The City of Gold's: {clip: quirks/city-message-twice, expect: 'count(when(global.messageTimer > 0 and string_pos("CITY OF GOLD", global.message) > 0)) == $1'}
  loads as a sacrifice pit / The City of Gold loads and: {clip: quirks/city-message-twice, expect: ever(global.cityOfGold and global.sacrificePit and isLevel())}
  The player's alarm:
    scene: opening
    expect: 'count(within(nth(write(global.message), 1), "objects/oPlayer1/alarm_0.gml:1-64")) == 1'
  For the City of Gold it:
    - {like: pit-city, unit: steps, expect: ['one == "IT''S THE LEGENDARY CITY OF GOLD!"', gap == $2, second_lines == 0]}
    - {scene: opening, expect: 'last(within(write(oPlayer1.alarm), "objects/oPlayer1/alarm_0.gml:52-58"), arg1) == $1'}
    - {like: pit-city, with: {pit: false}, expect: [items(shown) == 1, own == 1]}
  But alarm: {scene: opening, expect: 'has(first(within(write(global.message), "objects/oPlayer1/alarm_1.gml:1-48")), "CITY OF GOLD")'}
  So it shows the:
    - {like: pit-city, unit: steps, expect: [one == two, next_gap == $2, 'three == "I CAN HEAR PRAYERS TO KALI!"', items(shown) == 3, second_lines == 0]}
    - {scene: opening, expect: ['last(within(write(oPlayer1.alarm), "objects/oPlayer1/alarm_1.gml:36-42"), arg1) == $1', 'has(first(within(write(global.message), "objects/oPlayer1/alarm_4.gml:7-12")), "KALI")']}
  On a dark City alarm / On a dark City the ($1, $1, $2):
    {like: pit-city, with: {dark: "yes"}, expect: ['has(one, "SEE A THING")', 'has(two, "CITY OF GOLD")', own == $3, 'has(three, "KALI")']}
  Level generation rolls the / Every Temple level rolls:
    - feature-odds(sacrifice-pit, level: temple).odds == $1
    - &odds
      scene: city
      with: {dark: "no"}
      rolls: roll("scripts/scrLevelGen.gml:71")
      measure: {pit: global.sacrificePit, built: "count(write(oTemple.treasure, string(it) == \"Big Ruby\")) > 0"}
      expect: [odds(pit and built) == $1, pit == built]
  Reproducing it > so about one City: *odds
  The replay of the:
    replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
    frames: 7271..7720
    measure:
      city: 7271 + count(before(frames(), write(global.message, string_pos("CITY OF GOLD", it) > 0)))
      again: 7271 + count(before(frames(), nth(write(global.message, string_pos("CITY OF GOLD", it) > 0), 2)))
      kali: 7271 + count(before(frames(), write(global.message, string_pos("KALI", it) > 0)))
    expect: [city == $2, again == $3, kali == $4]
  The spelunky ai port / and the oracle's fingerprint: {unchecked: it is about the port's own files and tests}
  Its second message should:
    - level-message(sacrifice-pit).message == $2
    - {like: pit-city, expect: [one == two, three == $2]}
  The pit's comes only: {like: pit-city, unit: steps, expect: [next_gap == $1, 'has(three, "KALI")']}
