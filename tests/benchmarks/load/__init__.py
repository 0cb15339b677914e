"""`maumau run` under load, against the stand-in. The measures are in docs/performance.md.

python -m tests.benchmarks.load [--seconds N] [--against REVISION] [SCENARIO ...]
"""
