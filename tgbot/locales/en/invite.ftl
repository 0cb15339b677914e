## Invitations

invite-usage = Send /invite for pairs, or /invite individual for each for themselves.

## The lobby in one's own chat

role-host = <i>{ app-host }</i>
role-guest = <i>guest</i>
invite-link = Whoever opens this link gets a seat:
invite-link-full = The table is full. If a seat comes free, this link gives it:
invite-waits = <i>The lobby waits for up to { $time }.</i>
invite-expired = Nobody started, so the lobby has closed and its link no longer works.
invite-message = Come and play Mau-Mau with me!
invite-hint-host = You are the host. Tap Start when your friends are here, and computers take the free seats.
# $mark is 🤝, which is on the buttons with the guests' names.
invite-hint-partner = { $mark } chooses your partner.
invite-hint-rivals = Find rivals makes you two partners against strangers, under the usual rules.
invite-hint-guest = You have a seat. When { $name } starts the match, your cards will come here.
invite-hint-rematch = It's a rematch, so anyone seated can Start. { $name } arranges the seats.
invite-hint-visitor = You are a guest at a group's table. When a member starts the match, your cards will come here.
rematch-open-here = 🔁 Your table wants a rematch. Your seat is kept for { $time }.
guest-left = You are no longer at that table. /invite opens one of your own, and /play deals at once.
guest-removed = You were removed from that table. /invite opens one of your own, and /play deals at once.
guest-seated = You have a seat.
saved-for-later = Saved. The open lobby keeps its pace: one of its players already has a seat at the new one.
host-only = Only the host can do that.
button-share = Share the link
button-remove-guest = Remove a guest

## A link that gives no seat

invitation-needed = That table is by invitation. Ask its host for the link.
link-dead = That link no longer works: its table has closed.
link-started = That match has already started.
link-full = That table is full.
link-guests-off = That table's group no longer takes guests.
link-banned = That table's group has banned you, so you can't be its guest.
link-instead = You can play computers now, or open a table and invite your friends.
button-invite-friends = Invite friends

## A group's guests

guest-link = Send this link to your guest. It gives a seat at your group's table, until the match starts.
guest-link-sent = The link for your guest is in our private chat.
guests-off = The group's tables take no guests. Its admins can allow them in /settings.
guests-need-lobby = To invite a guest, take a seat at a table that has not started. /play opens one.
guests-instead = A table of your own is open to anyone you invite.
guests-wait = A member has to open the rematch. When one does, I will tell you here.
members-only = Only the group's members can do that.
# A label of up to 30 letters.
button-invite-guest = Invite a guest
option-guests = Guests: { $value }
# This and the next are labels of up to 11 letters.
guests-allowed = Allowed
guests-not-allowed = Not allowed
about-guests = Whether a seated member may /invite someone from outside the group. A guest sees the names of the group and the players, and nothing of the chat.

## Votes with no admin to ask

ask-kick-whom-host = Who should be removed? They will not be able to come back to this table.
ask-kick-whom-vote = Who should be removed? It takes a majority of the other players.
kick-too-few = One vote removes only someone who is away. You can ask to /end the match, or /leave it.
