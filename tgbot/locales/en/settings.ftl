## Settings

settings-group = ⚙️ <b>Group settings</b> · admins only
settings-private = ⚙️ <b>Your settings</b> · for this chat, and tables you host
# Follows the pace: Normal · 45 s a turn.
settings-turn = { $time } a turn
settings-apply = A match keeps the rules that it started with.
# $count of $total are switched on.
settings-rules = House rules: { $count } of { $total }
# Labels of up to 13 letters, since each gets an emoji.
button-settings-target = Target
button-settings-pace = Pace
button-settings-level = Level
button-settings-rules = House rules
button-settings-language = Language
button-page-back = ◀ Back
about-target = The points that win a match.
about-pace-group = How long each player has to move. Slow is a match over days, which you can play beside a live one.
about-pace-private = Against computers your turns have no clock. Relaxed gives you longer to press Última. The pace also sets the turns at the tables that you open with /invite.
about-level = How well the computers play. A person's partner is never weaker than Expert.
about-language-group = Automatic is the language of whoever opens the table.
about-language-private = Automatic is your language in Telegram.
settings-topics-all = Topics: all
settings-topics-here = Topics: { $count }, including this one
settings-topics-elsewhere = Topics: { $count }, not including this one
button-settings-topics = Topics
# Topics are those of a Telegram forum. These four have up to 28 letters.
button-topics-here = Keep to this topic
button-topics-not-here = Not in this topic
button-topics-all = All topics
button-topics-go = Go to the game
about-topics = I can keep to the topics you choose, and stay quiet in the rest. To add another, send /settings there.
topics-last = First choose another topic, by sending /settings there.
other-topics = This group's admins keep the game to other topics.
house-rules = <b>{ button-settings-rules }</b>
option-target = Target: { $value }
option-pace = Pace: { $value }
option-level = Computers: { $value }
option-language = Language: { $value }
option-arrangers = A table's rules are set by: { $value }
about-arrangers = Whether whoever opens a table may set its pace, target and house rules, or only admins.
# This and the paces are labels of up to 14 letters.
target-one-round = 1 round
pace-fast = Fast
pace-normal = Normal
pace-relaxed = Relaxed
pace-slow = Slow
# The computers' levels are labels of up to 8 letters.
computers-random = Random
computers-rule = Simple
computers-expert = Expert
computers-master = Master
# Each rule has a label of up to 13 letters, and a sentence.
rule-stack-fours = +4 stacks
rule-stack-fours-explained = A +4 can answer a +2 or a +4. Such an answer can't be challenged.
rule-draw-until-fit = Draw until fit
rule-draw-until-fit-explained = When you draw, you keep drawing until a card fits.
rule-no-bluffing = No bluffing
rule-no-bluffing-explained = No bluffing: a +4 only when nothing else fits, and no challenges.
rule-partner-scores = Partner's too
rule-partner-scores-explained = The winning team also scores the partner's cards.
rule-seven-zero = 7 swaps, 0 turns
rule-seven-zero-explained = A 7 swaps hands with a player you choose. A 0 moves every hand on one seat.
# A label of up to 14 letters.
button-language-auto = Automatic
