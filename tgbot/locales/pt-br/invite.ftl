## Invitations

invite-usage = Mande /convidar para jogar em duplas, ou /convidar individual para cada um por si.

## The lobby in one's own chat

role-host = <i>{ app-host }</i>
role-guest = <i>por convite</i>
invite-link = Quem abrir este link ganha um lugar:
invite-link-full = A mesa está cheia. Se vagar um lugar, ele fica com quem abrir este link:
invite-waits = <i>A mesa espera por até { $time }.</i>
invite-expired = Ninguém começou, então a mesa fechou e o link não vale mais.
invite-message = Vem jogar Mau-Mau comigo!
invite-hint-host = A mesa é sua. Toque em Começar quando seus amigos chegarem, e o computador completa as vagas.
invite-hint-partner = { $mark } escolhe a sua dupla.
invite-hint-rivals = Com Buscar rivais, vocês jogam em dupla contra desconhecidos, com as regras normais.
invite-hint-guest = Você está na mesa. Quando { $name } começar a partida, suas cartas chegam aqui.
invite-hint-rematch = É uma revanche, então quem está na mesa pode Começar. { $name } arruma os lugares.
invite-hint-visitor = Você está na mesa de um grupo, por convite. Quando alguém do grupo começar a partida, suas cartas chegam aqui.
rematch-open-here = 🔁 Sua mesa quer revanche. Seu lugar fica guardado por { $time }.
guest-left = Você não está mais nessa mesa. /convidar abre uma só sua, e /jogar dá as cartas na hora.
guest-removed = Tiraram você dessa mesa. /convidar abre uma só sua, e /jogar dá as cartas na hora.
guest-seated = Você está na mesa.
saved-for-later = Salvo. A mesa que está aberta mantém o ritmo: alguém nela já tem lugar em outra mesa com o novo.
host-only = Só quem organiza a mesa pode fazer isso.
button-share = Enviar o link
button-remove-guest = Tirar alguém

## A link that gives no seat

invitation-needed = Essa mesa é só por convite. Peça o link a quem organiza.
link-dead = Esse link não funciona mais: a mesa fechou.
link-started = Essa partida já começou.
link-full = Essa mesa está cheia.
link-guests-off = O grupo dessa mesa não aceita mais convidados.
link-banned = O grupo dessa mesa baniu você, então não dá para entrar por convite.
link-instead = Você pode jogar agora contra o computador, ou abrir uma mesa e convidar seus amigos.
button-invite-friends = Convidar amigos

## A group's guests

guest-link = Mande este link para quem você quer convidar. Ele dá um lugar na mesa do seu grupo, até a partida começar.
guest-link-sent = O link do convite está no privado.
guests-off = As mesas do grupo não aceitam convidados. Quem é admin pode liberar em /config.
guests-need-lobby = Para convidar alguém, sente em uma mesa que ainda não começou. /jogar abre uma.
guests-instead = Em uma mesa só sua entra quem você convidar.
guests-wait = Alguém do grupo precisa abrir a revanche. Quando abrir, eu aviso aqui.
members-only = Só quem é do grupo pode fazer isso.
button-invite-guest = Convidar alguém de fora
option-guests = Convidados: { $value }
guests-allowed = Permitidos
guests-not-allowed = Proibidos
about-guests = Se quem está na mesa pode /convidar alguém de fora do grupo. Essa pessoa vê o nome do grupo e de quem joga, e nada da conversa.

## Votes with no admin to ask

ask-kick-whom-host = Quem você quer expulsar? Essa pessoa não vai poder voltar a esta mesa.
ask-kick-whom-vote = Quem você quer expulsar? Precisa da maioria das outras pessoas na mesa.
kick-too-few = Com um único voto, só dá para expulsar quem está ausente. Você pode pedir para /terminar a partida, ou /sair dela.
