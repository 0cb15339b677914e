## /start, and next steps

welcome-new =
    🌈 <b>Welcome to Mau-Mau!</b>

    Be first to play all your cards. Stack +2s, bluff with a +4, and don't forget to press Última.

    New to it? One guided round teaches you the game.
help-rest = <b>All the rest</b>
button-play-anyone = Quick match
next-challenge = Next up in /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 From now on you meet experts, unless you have chosen a level in /settings.
about-level-private = How well the computers play. If you choose none, it is Simple until your first win, and Expert after it.

## /learn. `$move` is the button to tap. `$next` and `$previous` are the rivals, named by where
## they sit at the deal.

button-learn = 🎓 Learn in 2 minutes
button-leave-lesson = Leave the lesson
button-resume-lesson = Back to the lesson
lesson-elsewhere = 🎓 The lesson is one guided round, in our private chat.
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
lesson-challenge = Accept, and you draw four. But a +4 is honest only if nothing else fitted, and { $next } has plenty of cards. Tap { $move }: if it's a bluff, they draw the four. If not, you draw six.
lesson-bluff = You were right, so you play on. Now try a bluff: your 💚1 fits, but nobody knows that. A 🌈 names the colour, so choose your last card's. Tap { $move }.
lesson-call = One card left! Press { $move } now: if a rival beats you to it, you draw two. In a match you can also press it just before you play.
lesson-out = Your bluff went unchallenged. Tap { $move } to win the round.
lesson-another-move = The rules allow that too, but this lesson goes on with { $move }.
lesson-no-ultima = Última is for someone's last card, and this is not the moment. Tap { $move }.
lesson-scoring =
    Whichever of you goes out, your pair scores both rivals' cards: numbers at face value, ⊘ ⇄ +2 at 20, 🌈 at 50. What { $partner } still holds costs nothing. The first pair to { $target } wins the match.
lesson-done = 🏅 <b>{ $title }</b> · You are ready for a real match.
lesson-left = You have left the lesson. /learn starts it over, whenever you like.
achievement-lesson = Quick Study
achievement-lesson-goal = finish the lesson, /learn

## Hint. Each reason is a toast, after the move's label.

button-hint = Hint
hint-likely-bluff = That +4 is probably a bluff.
hint-worth-the-risk = It may be honest, but the risk is worth taking.
hint-likely-honest = That +4 is probably honest.
hint-not-worth-the-risk = It may be a bluff, but being wrong costs too much.
hint-nothing-fits = Nothing fits.
hint-no-answer = You have no card that passes the debt on.
hint-avoids-bluff = Your +4 would be a bluff.
hint-better-later = What fits now will be worth more later.
hint-goes-out = It wins the round.
hint-passes-debt = It passes the whole debt on.
hint-bluff = A bluff, but one worth trying.
hint-honest-four = It is no bluff, so it is safe to play.
hint-drawn-fits = The card you drew fits.
hint-only-fit = It is the only card that fits.
hint-trades-well = The trade leaves you fewer cards.
hint-stops-rival = It costs a rival their turn.
hint-saves-wild = It saves your 🌈 for later.
hint-sheds-points = It gets rid of more points.
hint-keeps-colour = You hold more of that colour.
hint-empties-colour = It is your last of that colour.
hint-has-twin = You have another just like it.
hint-suits-partner = Your partner is likelier to follow it.
hint-foils-rivals = Your rivals are less likely to follow it.
hint-on-balance = All things weighed, it is the best.

## The daily reminder

button-remind = Daily reminder
button-no-reminder = No reminder
button-keep-reminding = 🔔 Keep reminding me
button-stop-reminding = 🔕 Stop reminders
reminder = 🌈 <b>Time for a round?</b> Today's challenges:
reminder-last = The others went unanswered, so this is my last reminder.
reminder-on = 🔔 I will remind you at about this time, on days when you have not played. If { $count } in a row go unanswered, I stop.
reminder-off = 🔕 No more reminders.
reminder-where = You can change that in /challenges.
