"""The scratchpad: roles, trees and Pair for typed text, with or without a folder."""
