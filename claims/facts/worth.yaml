# What treasure pays.
format: 2

groups:
  idol: [golden-idol, crystal-skull]

facts:
  worth:
    about: the money that one treasure brings, with what is still being counted in
    for: [treasure, scarab]
    parameters:
      area:
        choices: {mines: in the Mines, jungle: in the Jungle, ice-caves: in the Ice Caves, temple: in the Temple,
                  olmecs-lair: in Olmec's Lair}
        sets: {"0": [mines], "1": [jungle], "2": [ice-caves], "3": [temple], "4": [olmecs-lair]}
        default: mines
    scene: arena
    with: {level: 2}
    steps:
      - do: stand($object, 0)
      - {wait: 200, until: 'number($object, y > 0) == 0'}
    variants:
      - {when: {area: jungle}, with: {level: 5}}
      - {when: {area: ice-caves}, with: {level: 9}}
      - {when: {area: temple}, with: {level: 14}}
      - {when: {area: olmecs-lair}, with: {level: 16}}
      - when: {thing: idol}
        steps:
          - do: "with (stand($object, 0)) trigger = false; instance_create(240, 144, oExit)"
          - play: pick-up
          - {hold: right, wait: 60, until: 'number($object, y > 0) == 0'}
      - {when: {thing: [idol, scarab], area: olmecs-lair}, skip: none is there}
      - {when: {thing: scarab, area: ice-caves}, skip: none is there}
      - when: {thing: [big-gem, diamond, gold-bar, gold-bars], area: mines}
        level: |
          1111111
          1000001
          10@00?1
          1111111
        tiles: {"?": $tile}
        steps: [{hold: right, wait: 200, until: global.collect + global.money > 0}]
    measure:
      gained: change(global.money + global.collect)
      _taken: ever(goes($object))
    needs: _taken
    results:
      gained:
        unit: dollars
        says: $a brings {} $area_words.
        words: [worth, value, pays, money]

  collect-delay:
    about: how long a new treasure lies on the player before he takes it
    for: [treasure]
    except: [idol]
    scene: arena
    steps:
      - do: stand($object, 0)
      - {wait: 200, until: 'number($object, y > 0) == 0'}
    measure:
      wait: steps(start(), frames(goes($object)))
      _taken: ever(goes($object))
    needs: _taken
    results:
      wait:
        unit: steps
        says: The player can collect $a {} after it appears.
        words: [collect, collected, collectable, appears, wait]
      at-once:
        unit: yes/no
        is: wait <= 1
        says: The player can collect $a as soon as it appears.
        says-not: The player cannot collect $a as soon as it appears.
        words: [at once, no wait]
        control: collect-delay(Gold Chunk).at-once

stats:
  "*.value": "worth(area: mines).gained"
  "*.value-by-area": "worth(area: $at).gained"
  "*.collect-delay": collect-delay.wait
  scarab.value-mines: "worth(Scarab, area: mines).gained"
  scarab.value-jungle: "worth(Scarab, area: jungle).gained"
  scarab.value-temple: "worth(Scarab, area: temple).gained"
