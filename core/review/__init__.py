"""A finished match gone over again: its story, and where the master can judge, a verdict.

A chance is a share from 0 to 1 of winning the match. What a move costs is a share of that.
"""
