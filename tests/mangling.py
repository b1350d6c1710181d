"""Damages a sample in a few places, which reaches deeper into a parser than random text does."""

from hypothesis import strategies as st

SCRAPS = st.text("\"'\\#@.!=<>+-*[]{},: \t\n019eEx_“²\0", max_size=4) | st.text(max_size=2)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 6)) :]
    return text
