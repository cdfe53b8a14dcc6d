summary: Two of the planted Python faults together. The selftest sets the options.
adapter: python/both.py
wrap: both
options: {first: sound, second: sound, marks: ""}
