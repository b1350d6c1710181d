"""A short guide for an agent, or a person, who edits a page of the wiki."""

GUIDE = "docs/wikiproof.md"
GUIDE_TEXT = """\
# Checking a page's facts

wikiproof plays the game to check what the wiki says. When you edit a page:

1. **Ask for the facts.** Numbers in the code often differ from play, so do not copy them from the source.

       wikiproof facts THING                # what the game does, with the lines that carry each result
       wikiproof facts --cite PATH:LINES    # what those lines bring about

2. **Write the sentence**, with the value that was measured in play, and cite the lines that carry it. Write "any",
   "only", "always" or "never" only if the facts show no exception.

3. **Check it.**

       wikiproof check --cite PATH:LINES "The sentence."    # exit status 0 passes, 1 fails, 3 cannot tell
       wikiproof verify --changed origin/main               # all that your change broke, mended or added

- **`fail`:** change the underlined words. `wikiproof fix PAGE` shows the replacement where it is known.
- **`stale`:** you reworded a sentence that has claims. Read them in `claims/SLUG.yaml`, change them to fit, and run
  `wikiproof accept PAGE --all`.
- **`unchecked`:** no claim covers the words. `wikiproof extract PAGE` adds a key for them. Put under it the line that
  `wikiproof facts` printed, and accept it.

Never change a claim so that a wrong sentence passes, and never edit a `.lock` file. Add `--json` to any of these
commands for output that a program can read.
"""
