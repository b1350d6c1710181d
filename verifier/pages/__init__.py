"""Page readers: every format gives the same sentences, footnotes and positions."""
