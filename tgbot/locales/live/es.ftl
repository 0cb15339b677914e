live-too-late = La mesa ya había avanzado, así que no cambió nada.
live-bad-request = No pude leer eso, así que no cambió nada. Cierra la app y vuelve a abrirla.
live-needs-chat = Todavía no puedo escribirte. Abre nuestro chat privado, toca Iniciar y vuelve aquí.
live-seat-gone = Ya no tienes asiento en esa mesa.
live-seated-here = Ya tienes asiento en esta mesa.
live-ultima-partner = Eso atraparía a tu pareja, así que no hice nada. Si es lo que quieres, espera 2 segundos y pulsa otra vez.
live-ultima-missed = Ahora no hay nadie a quien atrapar. Tras pulsar en vano, no puedes atrapar a nadie durante 2 segundos.
live-quick-delayed = Has abandonado varias partidas rápidas en el último día, así que esperas más.
