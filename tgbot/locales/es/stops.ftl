stop-unloaded = No se pudo cargar la mesa. Inténtalo de nuevo, o juega en el chat con el bot, que tiene el juego completo.
stop-unreachable = La mesa no logra conectarse, y sigue intentándolo. Puede que esta red la bloquee. Puedes jugar en el chat con el bot, que tiene el juego completo.
stop-too-old = La mesa necesita un sistema o navegador más reciente: al menos iOS 16.2 o Chrome 111. Juega en el chat con el bot, que tiene el juego completo.
stop-expired = La sesión que Telegram dio a esta mesa ha caducado. Juega en el chat con el bot, que tiene el juego completo, y vuelve a probar la mesa más tarde.
stop-signed-out = Para jugar, abre la mesa desde el chat del bot en Telegram.
stop-elsewhere = Tu mesa está abierta en otro sitio.
stop-banned = Quien gestiona el bot te vetó, así que no puedes jugar.

stop-play-here = Jugar aquí
stop-try-again = Reintentar
stop-to-chat = Volver al chat
