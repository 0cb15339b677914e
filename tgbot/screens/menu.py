"""The commands, in the order in which menus and /help list them."""

from typing import NamedTuple

from tgbot.locales import Say


class Command(NamedTuple):
    name: str
    portuguese: str
    in_private: bool = True

    def spelled(self, say: Say) -> str:
        return self.portuguese if say.language.startswith("pt") else self.name


COMMANDS = (
    Command("play", "jogar"),
    Command("hand", "mao"),
    Command("table", "mesa"),
    Command("stats", "estatisticas"),
    Command("challenges", "desafios"),
    Command("ranking", "ranking"),
    Command("shop", "loja"),
    Command("rules", "regras"),
    Command("settings", "config"),
    Command("leave", "sair"),
    Command("end", "terminar"),
    Command("kick", "expulsar", in_private=False),
    Command("notify", "avisar", in_private=False),
    Command("replay", "rever"),
    Command("forget", "esquecer"),
    Command("help", "ajuda"),
    Command("start", "start"),
)
