"""All that can be asked of a table. A command gives the next state, and has no other effect."""

from tgbot.tables.stored import Command
from tgbot.tables.table import Table

TableCommand = Command[Table]
