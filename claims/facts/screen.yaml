# What goes on moving at the screen's edges, and beyond them.
format: 2

facts:
  view-edge:
    about: a monster that is about to move is put just inside, just outside and well outside each edge of the screen
    for: [scarab, spider]
    scene: at-view-edge
    each: {form: [$object], edge: [left, right, top, bottom], beyond: [-8, 2, 24]}
    steps: [do: made.counter = 0, wait: 4]
    measure: {acted: moves($object), still: stays($object)}
    variants:
      - when: {thing: spider}
        each: {form: [oSpider, oSpiderHang]}
        steps: [do: 'made.yVel = 1 - 2 * (edge == "bottom")', wait: 1]
        measure: {acted: goes(oSpiderHang) or moves(oSpider), still: not (goes(oSpiderHang) or moves(oSpider))}
    results:
      only-near:
        unit: yes/no
        is: (beyond < 8 and acted) or (beyond > 8 and still)
        says: $a acts while it is on the screen or just off it, and not farther out.
        says-not: $a does not act just while it is on the screen or near it.
        words: [only, on screen]

  off-screen:
    about: a loose thing is let go in the air, to the right of the screen
    for: [jar, rock, rope]
    parameters:
      out: {choices: {near: 20 to 80 pixels off the screen, far: 120 pixels off the screen}, default: near}
    scene: arena
    each: {gap: [20, 24, 80]}
    steps: [do: "thing = instance_create(view_xview[0] + view_wview[0] + gap, 100, $object)", wait: 2, start, wait: 4]
    measure: {fell: "total(thing, y) - first(start(), total(thing, y))"}
    variants:
      - {when: {out: far}, each: {gap: [120]}, measure: {asleep: count(call(instance_deactivate_region)) > 0 and not instance_exists(thing)}}
    results:
      falls:
        unit: yes/no
        is: fell > 4
        says: $a falls while it is $out_words.
        says-not: $a does not fall while it is $out_words.
        words: [keeps moving, off the screen]
        control: "off-screen(Jar, out: near).falls"
      still:
        unit: yes/no
        is: fell == 0
        says: $a stays still while it is $out_words.
        says-not: $a does not stay still while it is $out_words.
        words: [stops, off the screen]
        control: "off-screen(Rock, out: near).still"
      asleep: {unit: yes/no, says: The level puts $a to sleep once it is $out_words., words: [sleep]}
