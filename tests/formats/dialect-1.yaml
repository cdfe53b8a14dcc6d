dialect: ours
extends: numpy
rules:
  overflow: {pick: saturate, source: Our manual.}
ops:
  argmin:
    rules: {ties: last}
