"""One party's share of a group that has several tables."""

from tgbot.playground.standin.chats import Feed


class Corner(Feed):
    """The messages that name any of its people."""

    def __init__(self, group, people):
        super().__init__(group._hub, group.title, group.waiters)
        self.id = group.id
        self._group = group
        self._names = [person.name for person in people]

    @property
    def messages(self):
        messages = self._group.messages
        return [one for one in messages if any(name in one.text for name in self._names)]
