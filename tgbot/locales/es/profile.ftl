### The bot's profile and menus.

bot-about = Mau-Mau, el juego de cartas portugués. Juega con tu gente en un grupo, o contra la máquina.
bot-description =
    Mau-Mau es un juego de cartas rápido que viene de Portugal: sigue el color o el número, encadena los +2, haz un farol con un +4 y pulsa Última antes que nadie.

    Juega por parejas o sin equipos, en un grupo o aquí mismo contra la máquina.
language-name = Español

command-play = Jugar una partida
command-table = Ver la mesa
command-stats = Nivel, retos, ranking, tienda e historial
command-rules = Cómo se juega
command-settings = Idioma y reglas de la casa
command-leave = Dejar mi asiento
command-notify = Avisarme de la próxima partida
command-help = Ayuda
command-privacy = Mis datos: verlos, exportarlos o borrarlos
command-admin = Actividad, personas, mesas y mantenimiento
command-ban = Vetar a alguien: id, plazo como 7d, motivo
command-unban = Quitar un veto, por id
command-invite = Invitar a amigos con un enlace
command-quick = Jugar con desconocidos
command-tournament = Organizar un torneo
