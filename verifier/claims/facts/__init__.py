"""Facts: named measurements, written once as data and valid for any thing that they suit."""
