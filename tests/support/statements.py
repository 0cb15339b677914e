"""SQLAlchemy compiles a statement once for each engine, and each test makes new engines."""

from functools import partial

from storage import engines


class _ByKindOfDatabase(dict):
    """A cache whose keys name the kind of database, in place of one engine's own dialect."""

    def get(self, key):
        dialect, *rest = key
        return super().get((type(dialect), *rest))

    def __setitem__(self, key, compiled):
        dialect, *rest = key
        super().__setitem__((type(dialect), *rest), compiled)


def compile_each_once():
    """From now on, every engine in this process shares what the others have compiled."""
    options = {"compiled_cache": _ByKindOfDatabase()}
    engines.create_async_engine = partial(engines.create_async_engine, execution_options=options)
