### The bot's profile and menus. Every start reads them in each language, so they stand apart.

# Up to 120 characters.
bot-about = Mau-Mau, the Portuguese card game. Play with friends in a group, or against computers.
# Up to 512 characters.
bot-description =
    Mau-Mau is a quick card game from Portugal: match the colour or the number, stack +2s, bluff a +4, and be first to press Última.

    Play in pairs or each for themselves, in a group or right here against computers.
# The language's own name for itself. A label of up to 10 letters.
language-name = English

# The menu's lines. A phone shows about 35 letters of each.
command-play = Play a match
command-table = Show the table again
command-stats = My level, challenges, ranking, shop and history
command-rules = How to play
command-settings = Language and house rules
command-leave = Give up my seat
command-notify = Tell me of the next match here
command-help = Help
command-privacy = My data: see, export or erase it
command-admin = Activity, people, tables and maintenance
command-ban = Ban someone: id, term such as 7d, reason
command-unban = Lift a ban, by id
command-invite = Invite friends with a link
command-quick = Play with strangers
command-tournament = Hold a tournament
