### The guides, the lesson, hints and privacy.

## Guides

welcome =
    🌈 <b>Welcome to Mau-Mau!</b>

    { welcome-pitch }

    Play now against computers, find people to play, or add me to a group and send /play there.
welcome-pitch = Be first to play all your cards. Stack +2s, bluff with a +4, and don't forget to press Última.
# $bot is the bot's username.
welcome-group =
    🌈 <b>Mau-Mau is here!</b>
    Send /play@{ $bot } to open a table. Each player gets their cards in private, and computers fill any empty seats.
help = <b>Mau-Mau commands</b>
help-more =
    /play is for two pairs. For 2–10 players, each for themselves, send
    <code>/play individual</code>
help-at-a-table =
    <b>At the table</b>
    /hand shows your cards again, /end closes the table with no result, and /kick removes a player.
not-understood = I only understand commands. Try /play, or /help.
unknown-command = I don't know that command. /help lists mine.
# $name is a command.
unknown-nearest = I don't know that command. Did you mean /{ $name }?
rules-deck =
    <b>The deck: 108 cards</b>
    ×2 means two copies of each.
    = 20 means 20 points each.
    🔴 red · 🔷 blue
    💚 green · ⭐ yellow
    ⊘ Skip · ⇄ Reverse · 🌈 Wild
rules = <b>How to play Mau-Mau</b>
rules-pairs = Four play in two pairs, with seven cards each.
rules-individual = From 2 to 10 play, each for themselves, with seven cards each.
rules-target = The first to { $target } points wins.
rules-one-round = One round decides the match.
rules-turn =
    <b>On your turn</b>
    Play a card with the same colour, number or symbol as the one on the table.
rules-draw-one = Or draw one: if it fits, you may play it.
rules-draw-until-fit = Or draw until a card fits, and then play it or keep it.
rules-cards =
    <b>Special cards</b>
    ⊘ The next player loses their turn.
    ⇄ Play changes direction.
    +2 The next player draws two and loses their turn, or answers with a +2 and passes the whole debt on.
    🌈 Fits anything, and names the colour.
    🌈+4 The same, and the next player draws four and loses their turn.
rules-stacking = A +4 can always answer a +2 or a +4, and passes the whole debt on.
rules-duel = With two players, ⇄ works as ⊘.
rules-bluffing =
    <b>Bluffing</b>
    A +4 is honest only if you had no other card to play. The next player may challenge it. If it was a bluff, you draw the four and they play on. If it was honest, they draw six.
rules-stacking-is-honest = A +4 that answers a debt can't be challenged.
rules-ultima =
    <b>Última</b>
    Down to one card? Press Última before anyone else does, or draw two. To be safe, press it on your turn, while you still hold two. After a press for nothing, you can't catch anyone for two seconds.
rules-scoring-pairs =
    <b>Scoring</b>
    Play your last card, and your team scores the opponents' hands.
rules-scoring-with-partner =
    <b>Scoring</b>
    Play your last card, and your team scores the opponents' hands and your partner's.
rules-scoring-individual =
    <b>Scoring</b>
    Play your last card, and you score all the other hands.
rules-values =
    0–9: face value
    ⊘ ⇄ +2: 20 points
    🌈 🌈+4: 50 points
rules-blocked = If nothing is left to draw and nobody plays a card, the round is blocked: the side with the fewest points in hand wins it. In a tie, nobody scores.
rules-without-teams =
    <b>Each for themselves</b>
    For 2 to 10 players. A round's winner scores all the other hands. { rules-duel }
rules-clock =
    <b>Silence and leaving</b>
    You have { $time } a turn. When it runs out, you draw and pass. After two such turns in a row a computer plays until you are back. With everyone away the match pauses, and closes with no result if nobody returns. Leaving, or making fewer than half of your moves, counts as a loss and earns nothing.
rules-no-clock =
    <b>Silence and leaving</b>
    Here, against computers, your turns have no clock. The match waits a week for you, then closes with no result. Leaving counts as a loss and earns nothing. With other people, each turn has a clock.
button-play = Play
button-to-challenges = 🎯 Challenges
button-to-ranking = 🏆 Ranking
button-to-shop = 🛍 Shop
button-to-history = 📜 History
button-to-export = 📦 Export
button-to-forget = 🗑 Forget me
# A label of up to 30 letters.
button-to-report = 🚩 Report someone

## /start, and next steps

welcome-new =
    🌈 <b>Welcome to Mau-Mau!</b>

    { welcome-pitch }

    New to it? One guided round teaches you the game.
# $challenge is a `challenge-…` text, and $progress a number.
next-challenge = Next up in /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 From now on you meet experts, unless you have chosen a level in /settings.
about-level-private = If you choose none, it is Simple until your first win, and Expert after it.

## /learn. `$move` is the button to tap. `$partner` names the reader's partner, and `$next` and
## `$previous` the two rivals.

# A label of up to 30 letters.
button-learn = 🎓 Learn in 2 minutes
# This and the next have up to 30 letters.
button-leave-lesson = Leave the lesson
button-resume-lesson = Back to the lesson
lesson-elsewhere = 🎓 The lesson is one guided round, in our private chat.
# $step and $steps are numbers.
lesson-heading = 🎓 <b>Lesson</b> · step { $step } of { $steps }
lesson-intro = You and { $partner } are a pair. The numbers above are everyone's cards, and the first to have none wins the round.
lesson-cards = Your cards: { $cards }
lesson-colour = A card fits if it has the colour of the one on the table. Tap { $move }.
lesson-number = No red left. But the same number fits too, and changes the colour. Tap { $move }.
lesson-draw = No blue and no 7. When nothing fits, you take a card. Tap { $move }.
lesson-keep = A 🌈+4 fits anything, and the next player draws four. You may play a card that you have just drawn, but keep this one for later: tap { $move }.
lesson-chain = A +2 makes you draw two and lose your turn, unless you answer with any +2. Tap { $move }, and { $next } owes four.
lesson-skip = A ⊘ costs the next player their turn. Skip { $next }: tap { $move }.
lesson-reverse = A ⇄ turns the direction of play. Tap { $move }, and watch the arrows.
lesson-catch = { $previous } has one card left, and has not called. Press { $move } first, and they draw two!
lesson-unaided = Now on your own: play a card that matches by colour or number.
# Like each step, it is plain text of 200 characters at most.
lesson-challenge = Accept, and you draw four. But a +4 is honest only if nothing else fitted, and { $next } has plenty of cards. Tap { $move }: if it's a bluff, they draw the four. If not, you draw six.
lesson-bluff = You were right, so you play on. Now try a bluff: your 💚1 fits, but nobody knows that. A 🌈 names the colour, so choose your last card's. Tap { $move }.
lesson-call = One card left! Press { $move } now: if a rival beats you to it, you draw two. In a match you can also press it just before you play.
lesson-out = Your bluff went unchallenged. Tap { $move } to win the round.
lesson-another-move = The rules allow that too, but this lesson goes on with { $move }.
lesson-no-ultima = Última is for someone's last card, and this is not the moment. Tap { $move }.
lesson-scoring =
    Whichever of you goes out, your pair scores both rivals' cards: numbers at face value, ⊘ ⇄ +2 at 20, 🌈 at 50. What { $partner } still holds costs nothing. The first pair to { $target } wins the match.
# $title is `achievement-lesson`.
lesson-done = 🏅 <b>{ $title }</b> · You are ready for a real match.
lesson-left = You have left the lesson. /learn starts it over, whenever you like.
achievement-lesson = Quick Study
achievement-lesson-goal = finish the lesson

## Hint. Each reason is a toast, after the move's label.

# A label of up to 8 letters.
button-hint = Hint
hint-likely-bluff = That +4 is probably a bluff.
hint-worth-the-risk = It may be honest, but the risk is worth taking.
hint-likely-honest = That +4 is probably honest.
hint-not-worth-the-risk = It may be a bluff, but being wrong costs too much.
hint-nothing-fits = Nothing fits.
hint-no-answer = You have no card that passes the debt on.
hint-avoids-bluff = Your +4 would be a bluff.
hint-keeps-fit = It keeps the card that fits for later.
hint-goes-out = It wins the round.
hint-passes-debt = It passes the whole debt on.
hint-bluff = A bluff, but one worth trying.
hint-honest-four = It is no bluff, so it is safe to play.
hint-drawn-fits = The card you drew fits.
hint-only-fit = It is the only card that fits.
hint-sheds-a-card = It leaves you one card fewer, where drawing would add one.
hint-trades-well = The trade leaves you fewer cards.
hint-stops-rival = It costs a rival their turn.
hint-turns-away = It turns play away from the rival with the fewest cards.
hint-saves-wild = It saves your 🌈 for later.
hint-sheds-points = It gets rid of more points.
hint-keeps-colour = It leaves you more of that colour.
hint-empties-colour = It is your last of that colour.
hint-has-twin = You have another just like it.
hint-suits-partner = Your partner is likelier to follow it.
hint-foils-rivals = Your rivals are less likely to follow it.
hint-on-balance = All things weighed, it is the best.
hint-call = ☝️ Press Última first.

## /privacy and /export

private-only = That is for our private chat. Ask me for it there.
privacy-what =
    🔒 <b>What I keep</b>
    Your Telegram id, first name and language; your settings, results, coins and purchases; and your matches, with their moves and groups. No usernames or phone numbers, and no message once I have handled it.
    Other players see your name and scores. /ranking can hide your name on the global boards and in quick matches.
privacy-how-long =
    <b>For how long</b>
    Your name and progress stay until you erase them.
privacy-for-good = A group's finished matches stay for good, without your id once you erase your data.
privacy-days = A finished match's moves are deleted after { $days ->
    [one] { $days } day
   *[other] { $days } days
}.
privacy-measures = If the host bans you, replaces your name or erases your data, a note of that stays, with your id and any reason given.
privacy-reports = A report holds who sent it, about whom, why and when. Until the host deals with it, it also keeps its match, and it stays even if you erase your data: with your id if it is about you, and without if you sent it. Nobody is told who reported them. A report also keeps you two out of each other's quick matches.
privacy-rights =
    /export sends you a copy of your data.
    /forget erases it.
# $contact is an address.
privacy-contact =
    <b>Whom to ask</b>
    The bot's host: { $contact }
privacy-no-contact =
    <b>Whom to ask</b>
    The bot's host, who has left no contact here. Look in the bot's profile, or ask whoever showed you the bot.
export = Your data. /privacy explains it, /replay sends your last match's moves, and /forget erases it.
export-too-often = You can have your data { $limit } times an hour. Your last file is above; for a newer one, ask again later.
