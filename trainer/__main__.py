"""Train the master. Stop it at any time; the same command carries on."""

import argparse
from pathlib import Path

import numpy as np

from core.computers.master import network
from tgbot.cli.common import keep_numpy_to_one_thread
from tgbot.cli.simulate import cores
from trainer.training import LAP, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    add = parser.add_argument
    add("--millions", type=float, default=75, help="turns to learn from (default: %(default)s)")
    add("--jobs", type=int, default=cores(), help="processes (default: one for each core)")
    add("--checkpoint", type=Path, default=Path("master.checkpoint"), help="(default: %(default)s)")
    add("--out", type=Path, default=network.FILE, help="the weights (default: the master's own)")
    args = parser.parse_args()
    if args.millions * 1e6 < LAP or args.jobs < 1:
        parser.error(f"give at least {LAP / 1e6} millions, and one job")
    keep_numpy_to_one_thread()  # In the workers, which inherit it.
    try:
        weights = train(args.checkpoint, int(args.millions * 1e6), args.jobs)
    except KeyboardInterrupt:
        raise SystemExit(f"Saved {args.checkpoint}. The same command carries on.") from None
    # Half the precision takes half the space, and is what the benchmarks measure.
    np.savez(args.out, **{name: one.half().numpy() for name, one in weights.items()})
    print(f"Wrote {args.out}. Measure it with: python -m tests.benchmarks.computers")


if __name__ == "__main__":
    main()
