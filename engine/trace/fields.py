"""The names in a frame, and which of them the first runners lacked."""

REALS = (
    "x", "y", "xprevious", "yprevious", "hspeed", "vspeed", "speed", "direction", "gravity", "friction",
    "image_index", "image_speed", "image_xscale", "image_yscale", "image_angle", "image_alpha", "depth",
)  # fmt: skip
LATER_FIELDS = ("image_angle", "image_alpha", "image_blend")
FIRST_REALS = tuple(name for name in REALS if name not in LATER_FIELDS)
FIRST_BUILTINS = tuple(f"view_{side}view[0]" for side in "hwxy")

UNCHANGING_BUILTINS = {
    f"{name}[{slot}]": value
    for name, value in (("view_angle", 0.0), ("background_blend", float(0xFFFFFF)), ("background_alpha", 1.0))
    for slot in range(8)
}
"""The runtime has no way to change these, so it does not store them."""
