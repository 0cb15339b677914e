## Invitations

invite-usage = Envia /convidar para jogar em pares, ou /convidar individual para cada um por si.

## The lobby in one's own chat

role-host = <i>{ app-host }</i>
role-guest = <i>por convite</i>
invite-link = Quem abrir este link fica com um lugar:
invite-link-full = A mesa está cheia. Se vagar um lugar, fica para quem abrir este link:
invite-waits = <i>A mesa espera no máximo { $time }.</i>
invite-expired = Ninguém começou, por isso a mesa fechou e o link já não funciona.
invite-message = Anda jogar Mau-Mau comigo!
invite-hint-host = A mesa é tua. Toca em Começar quando os teus amigos chegarem, e o computador ocupa os lugares que sobrarem.
invite-hint-partner = { $mark } escolhe o teu par.
invite-hint-rivals = Com Procurar rivais, jogam em par contra desconhecidos, com as regras normais.
invite-hint-guest = Já tens lugar. Quando { $name } começar a partida, as cartas chegam-te aqui.
invite-hint-rematch = É uma desforra, por isso quem tem lugar pode Começar. { $name } distribui os lugares.
invite-hint-visitor = Estás na mesa de um grupo, por convite. Quando alguém do grupo começar a partida, as cartas chegam-te aqui.
rematch-open-here = 🔁 A tua mesa quer desforra. O teu lugar fica guardado { $time }.
guest-left = Já não estás nessa mesa. /convidar abre uma só tua, e /jogar dá logo as cartas.
guest-removed = Tiraram-te dessa mesa. /convidar abre uma só tua, e /jogar dá logo as cartas.
guest-seated = Já tens lugar.
saved-for-later = Guardado. A mesa que está aberta mantém o ritmo: alguém nela já tem um lugar noutra mesa com o novo.
host-only = Só quem organiza a mesa pode fazer isso.
button-share = Partilhar o link
button-remove-guest = Expulsar alguém

## A link that gives no seat

invitation-needed = Essa mesa é só por convite. Pede o link a quem a organiza.
link-dead = Esse link já não funciona: a mesa fechou.
link-started = Essa partida já começou.
link-full = Essa mesa está cheia.
link-guests-off = O grupo dessa mesa já não aceita convidados.
link-banned = O grupo dessa mesa baniu-te, por isso não podes entrar por convite.
link-instead = Podes jogar já contra o computador, ou abrir uma mesa e convidar os teus amigos.
button-invite-friends = Convidar amigos

## A group's guests

guest-link = Envia este link a quem queres convidar. Dá um lugar na mesa do teu grupo, até a partida começar.
guest-link-sent = O link do convite seguiu em privado.
guests-off = As mesas do grupo não aceitam convidados. Quem o administra pode permiti-los em /config.
guests-need-lobby = Para convidares alguém, senta-te numa mesa que ainda não tenha começado. /jogar abre uma.
guests-instead = Numa mesa só tua entra quem tu convidares.
guests-wait = A desforra tem de ser aberta por alguém do grupo. Quando isso acontecer, aviso-te aqui.
members-only = Só quem é do grupo pode fazer isso.
button-invite-guest = Convidar alguém de fora
option-guests = Convidados: { $value }
guests-allowed = Aceites
guests-not-allowed = Não aceites
about-guests = Se quem tem lugar pode /convidar alguém de fora do grupo. Essa pessoa vê o nome do grupo e de quem joga, e nada da conversa.

## Votes with no admin to ask

ask-kick-whom-host = Quem queres expulsar? Não poderá voltar a esta mesa.
ask-kick-whom-vote = Quem queres expulsar? Decide a maioria dos restantes.
kick-too-few = Um só voto só expulsa quem está ausente. Podes pedir para /terminar a partida, ou /sair dela.
