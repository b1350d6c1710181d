# Walking monsters at a ledge.
format: 1

scenes:
  ledge-walk:
    about: >
      The `walker` (`who`: caveman, hawkman or yeti) that never stops at random sets off `way` (0 is left) on a platform, stops at its edge, and stands for 18
      steps. `phase` shifts the clock, which decides how its moves are rounded.
    level: "@1\n11\n0\n0\n00000111111\n0\n0\n1111111111111111111"
    with: {who: caveman, way: 0, phase: 0}
    steps:
      - {force: 'roll("objects/oCaveman/step.gml:109")', to: 2}
      - {force: 'roll("objects/oHawkman/step.gml:108")', to: 2}
      - {force: 'roll("objects/oYeti/step.gml:88")', to: 2}
      - {force: 'roll("objects/oCaveman/step.gml:66")', to: way}
      - {force: 'roll("objects/oHawkman/step.gml:65")', to: way}
      - {force: 'roll("objects/oYeti/step.gml:62")', to: way}
      - do: walker = oCaveman; if (who == "hawkman") walker = oHawkman; if (who == "yeti") walker = oYeti
      - wait: 1 + phase
      - do: instance_create(136, 64, walker)
      - wait: 3
      - start
      - {wait: 90, until: "any(walker, self.status == 0)"}
      - mark: stopped
      - wait: 18
