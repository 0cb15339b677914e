## Invitations

invite-usage = Envía /invite para jugar por parejas, o /invite individual para jugar sin equipos.

## The lobby in one's own chat

role-host = <i>{ app-host }</i>
role-guest = <i>por invitación</i>
invite-link = Quien abra este enlace tendrá asiento:
invite-link-full = La mesa está llena. Si queda un asiento libre, será de quien abra este enlace:
invite-waits = <i>La mesa espera { $time } como mucho.</i>
invite-expired = Nadie empezó, así que la mesa se cerró y su enlace ya no sirve.
invite-message = ¡Ven a jugar al Mau-Mau conmigo!
invite-hint-host = La mesa es tuya. Pulsa Empezar cuando lleguen tus amigos, y la máquina ocupa los asientos libres.
invite-hint-partner = { $mark } elige a tu pareja.
invite-hint-rivals = Con Buscar rivales, la otra persona es tu pareja contra desconocidos, con las reglas normales.
invite-hint-guest = Ya tienes asiento. Cuando { $name } empiece la partida, tus cartas llegarán aquí.
invite-hint-rematch = Es una revancha, así que quien tenga asiento puede Empezar. { $name } asigna los asientos.
invite-hint-visitor = Estás en la mesa de un grupo, por invitación. Cuando alguien del grupo empiece la partida, tus cartas llegarán aquí.
rematch-open-here = 🔁 Tu mesa quiere la revancha. Te guardo el asiento { $time }.
guest-left = Ya no estás en esa mesa. /invite abre una tuya, y /play reparte al momento.
guest-removed = Te expulsaron de esa mesa. /invite abre una tuya, y /play reparte al momento.
guest-seated = Ya tienes asiento.
saved-for-later = Guardado. La mesa abierta mantiene su ritmo: alguien en ella ya tiene asiento en otra con el nuevo.
host-only = Solo puede hacerlo quien organiza la mesa.
button-share = Enviar el enlace
button-remove-guest = Expulsar a alguien

## A link that gives no seat

invitation-needed = Esa mesa es solo por invitación. Pide el enlace a quien la organiza.
link-dead = Ese enlace ya no funciona: su mesa se cerró.
link-started = Esa partida ya empezó.
link-full = Esa mesa está llena.
link-guests-off = El grupo de esa mesa ya no admite invitados.
link-banned = El grupo de esa mesa te vetó, así que no puedes entrar por invitación.
link-instead = Puedes jugar ya contra la máquina, o abrir una mesa e invitar a tus amigos.
button-invite-friends = Invitar a amigos

## A group's guests

guest-link = Envía este enlace a quien quieras invitar. Da un asiento en la mesa de tu grupo, hasta que empiece la partida.
guest-link-sent = El enlace de la invitación va por privado.
guests-off = Las mesas del grupo no admiten invitados. Quien lo administra puede permitirlos en /settings.
guests-need-lobby = Para invitar a alguien, siéntate en una mesa que no haya empezado. /play abre una.
guests-instead = En una mesa tuya entra quien tú invites.
guests-wait = La revancha debe abrirla alguien del grupo. Cuando lo haga, te aviso aquí.
members-only = Solo puede hacerlo quien es del grupo.
button-invite-guest = Invitar a alguien de fuera
option-guests = Invitados: { $value }
guests-allowed = Permitidos
guests-not-allowed = Prohibidos
about-guests = Si quien tiene asiento puede traer con /invite a alguien de fuera del grupo. Esa persona ve el nombre del grupo y de quienes juegan, y nada del chat.

## Votes with no admin to ask

ask-kick-whom-host = ¿A quién hay que expulsar? No podrá volver a esta mesa.
ask-kick-whom-vote = ¿A quién hay que expulsar? Decide la mayoría del resto de la mesa.
kick-too-few = Un solo voto solo expulsa a quien está ausente. Puedes pedir que acabe la partida con /end, o dejarla con /leave.
