"""The sizes past which input is refused. docs/limits.md explains them."""

PASTE_BYTES = 20 * 1024 * 1024
FIGHTERS = 50
ROUNDS = 1000
DOCUMENT_BYTES = 1024 * 1024
DOCUMENT_DEPTH = 40
DOCUMENT_NODES = 100_000
NUMBER_DIGITS = 9
DICE = 30
SIDES = 1000
