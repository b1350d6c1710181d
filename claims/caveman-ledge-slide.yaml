format: 2
page: caveman-ledge-slide
subject: oCaveman
claims:
  Cavemen sliding off ledges is / The next time it walks / When it sets off:
    - &again
      scene: ledge-walk
      each: {way: [0, 1], phase: [0, 1, 2]}
      steps: [wait: 60]
      measure:
        past: first(after(frames(any(oCaveman, status == WALK)), mark("stopped")), any(oCaveman, y == 64 and (x < 96 or x > 176)))
        second_walk: count(after(frames(any(oCaveman, status == WALK and y == 64)), mark("stopped")))
      expect: [past, second_walk == 1, change(total(oCaveman, y)) > 32]
  A Caveman walks back: at-obstacle(Caveman|Hawkman|Yeti, obstacle: ledge).stops
  Only the Caveman's stop: [*again, not at-obstacle(Hawkman|Yeti, obstacle: ledge).falls]
  A Caveman and a#1 / The Hawkman stops dead#1 / caption > A caveman slides off / caption > A caveman and a / caption > The hawkman stops dead:
    clip: quirks/caveman-ledge-slide
    expect: &both
      - ever(any(oCaveman, status == IDLE and was(status) == WALK) and any(oHawkman, status == IDLE and was(status) == WALK))
      - never(any(oHawkman, was(status) == IDLE and x != was(x)) or moves(oHawkman, down))
      - ever(any(oCaveman, was(status) == IDLE and x != was(x)))
      - count(before(frames(any(oCaveman, status == IDLE and was(status) == WALK)), when(moves(oCaveman, down)))) == 2
      - ever(any(oCaveman, was(yVel) > 2) and grounded(oCaveman))
  The replay of the: {replay: fidelity/replays/enemy-caveman-ledge-slide.txt, frames: 241..340, expect: *both}
  Walking a Caveman tests / But the line that:
    scene: ledge-walk
    each: {way: [0, 1]}
    expect: ["first(after(write(oCaveman.xVel), write(oCaveman.status, it == IDLE))) == 0", "abs(first(nth(after(write(oCaveman.xVel), write(oCaveman.status, it == IDLE)), 2))) > 1"]
  Its friction takes:
    scene: ledge-walk
    each: {way: [0, 1]}
    measure:
      loss: most(changes(frames(any(oCaveman, xVel != 0)), total(oCaveman, abs(xVel))), -it)
      slowest: least(frames(any(oCaveman, xVel != 0)), total(oCaveman, abs(xVel)))
      at_rest: total(oCaveman, xVel)
    expect: [loss == $1, at_rest == $2, slowest >= $3, slowest - loss <= $3, 'literal("objects/oCaveman/step.gml:200", 1) == $3']
  so it stands with:
    id: slide
    scene: ledge-walk
    each: {way: [0, 1], phase: [0, 1, 2, 3, 4, 5]}
    measure:
      slid: sum(after(frames(), mark("stopped")), total(oCaveman, abs(x - was(x))))
      from: most(after(write(oCaveman.xVel), write(oCaveman.status, it == IDLE)), abs(it))
    expect: [from == $1, across(sum(slid) / runs()) == $2, "any(oCaveman, y == 64 and (x < 96 or x > 176))"]
  A Caveman that reaches: {like: slide, expect: across(sum(slid) / runs()) == $1}
  The Hawkman and the Yeti:
    - scene: ledge-walk
      each: {who: [hawkman, yeti], way: [0, 1]}
      expect: ["first(frames(any(walker, self.status == 0)), total(walker, abs(self.xVel))) == $3", 'sum(after(frames(), mark("stopped")), total(walker, abs(x - was(x)))) == 0']
  So they stop dead / They walk with the:
    scene: ledge-walk
    each: {who: [hawkman, yeti], way: [0, 1]}
    expect: ["ever(any(walker, self.status == 0))", 'sum(after(frames(), mark("stopped")), total(walker, abs(x - was(x)))) == 0']
  Watch any Caveman on:
    - *again
    - scene: ledge-walk
      steps: [do: way = 1, {wait: 60, until: "any(oCaveman, status == WALK)"}, wait: 20, do: oCaveman.facing = 0, {wait: 90, until: "any(oCaveman, status == IDLE)"}, wait: 18]
      expect: moves(down)
      <<: &walked-back {known: "after a stop it sets off either way, and one that has walked back comes to the edge afresh", finding: second-ledge-stop,
                        words: its second at the same edge takes it off, says: A Caveman that walks back in between stays on the ledge at its second stop.}
    - <<: *walked-back
      scene: ledge-walk
      steps: [do: way = 1, {until: "any(oCaveman, status == IDLE and x > 150)"}, do: way = 0, {until: "any(oCaveman, status == IDLE and x < 110)"}, wait: 18]
      expect: moves(down)
  It comes down on:
    - *again
    - {scene: ledge-walk, expect: moves(down), caveat: One that walks back in between stays on the ledge at its second stop.,
       steps: [do: way = 1, {until: "any(oCaveman, status == IDLE and x > 150)"}, do: way = 0, {until: "any(oCaveman, status == IDLE and x < 110)"}, wait: 18]}
  The spelunky ai port: {unchecked: "it is about the port and its documents, not the game"}
