"""What a bot works out once in its life, and hundreds of tests' bots would each work out again."""

from functools import cache, partial

from storage import engines
from tgbot.chat.updates import routes


class _ByKindOfDatabase(dict):
    """A cache whose keys name the kind of database, in place of one engine's own dialect."""

    def get(self, key):
        dialect, *rest = key
        return super().get((type(dialect), *rest))

    def __setitem__(self, key, compiled):
        dialect, *rest = key
        super().__setitem__((type(dialect), *rest), compiled)


def work_each_out_once():
    """From now on, this process keeps its compiled SQL and its handlers' types."""
    options = {"compiled_cache": _ByKindOfDatabase()}
    engines.create_async_engine = partial(engines.create_async_engine, execution_options=options)
    routes.get_type_hints = cache(routes.get_type_hints)
