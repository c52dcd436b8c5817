# Spanish, for Spain and Latin America alike ("tú"). This translation is a model's.
#
# Glossary
#   piece: pieza; brick (3D): bloque; well: pozo; board: tablero; stack: pila; gap, slot: hueco; outline: silueta
#   row: línea; line of fruit: trío; layer: capa; clear: limpiar; burst: reventar; pick: recoger; chain: cadena
#   stone: piedra; garbage: basura; hold: reserva, reservar; queue: cola; bag: bolsa; lock: fijarse
#   turn: girar; in 3D, tip: volcar, spin: rotar, roll: rodar; lower: bajar; drop: soltar
#   game, match: partida; round: ronda; race: carrera; best: récord; replay: repetición; hint: pista
#   Journey: Viaje; stage: etapa; puzzle: puzle; opener: apertura; review: análisis; settings: ajustes
#   leaderboard: ranking; ranked run: clasificatoria; rank: puesto; room: sala; seat: lugar; host: anfitrión (host in a tag)
#   Kept: T-spin, spin, combo, back-to-back, perfect clear, soft drop, hard drop, kick, finesse, DAS, ARR, PPS, APM,
#   fumen, bot, rating, and the openers' names
#   $name may be "Tú", so it is never the subject of a verb in a game's ending.

## editor

editor-title = Editor: { $mode }
editor-open = Abrir en el editor
editor-from-here = Editar desde aquí
editor-return = Volver al editor
editor-keep-solution = Guardar la solución
editor-no-room = La primera pieza no tiene espacio para salir
editor-not-kept = La posición del editor se perderá al salir: { $cause }

does-move = Mover
does-paint = Pintar
does-erase = Borrar
does-tools = Útiles
does-board = Tablero
does-take-out = Quitar
does-edit = Editar

tool-undo = Deshacer
tool-redo = Rehacer
tool-mirror = Espejo
tool-clear = Vaciar
tool-copy = Copiar
tool-paste = Pegar
tool-rules = Reglas
tool-puzzle = Puzle
tool-try = Probar

editor-layer = Capa { $low } de { $all }
editor-rows = Líneas { $low } a { $high }
editor-page = Pág. { $page } de { $all }
editor-hold = Reserva
editor-add = Añadir
editor-queue = { $count ->
    [0] Cola
   *[other] Cola de { $count }
}
    .empty = Elegir piezas
editor-pieces = Cola
    .hold = Cola y reserva
editor-more-shapes = Más
editor-pieces-note = La forma va a la casilla iluminada. Tras estas piezas, el modo reparte las suyas.
editor-pieces-fruit = La forma va a la casilla iluminada. Elige una de sus frutas para cambiarla.

editor-about-well = Haz clic o arrastra para pintar. Pintar una casilla de su mismo color la borra. Las teclas 0 a 8 eligen pincel.
editor-about-well-solid = Una capa desde arriba, con la de abajo al trasluz. Re Pág, Av Pág y la rueda cambian de capa.
editor-about-brush = El pincel con que pintas. También se elige con las teclas 0 a 8.
editor-about-pieces = Las piezas que salen primero. Luego el modo reparte las suyas.
editor-about-height = También con Re Pág, Av Pág y la rueda.
editor-about-page = Las otras páginas del fumen. También se pasan con la coma y el punto.
editor-about-undo = Deshace el último cambio, como Ctrl+Z.
editor-about-redo = Rehace el cambio, como Ctrl+Y.
editor-about-mirror = Invierte izquierda y derecha, en tablero y piezas. También con F.
editor-about-clear = Vacía el tablero y conserva las piezas.
editor-about-copy = Copia la posición como fumen o, si no cabe en uno, como archivo de partida. También con Ctrl+C.
editor-about-paste = Pega un fumen o un archivo de partida, como Ctrl+V.
editor-about-rules = El modo, plano o 3D, y sus opciones.
editor-about-puzzle = Dale un objetivo y un título, y guárdalo con tus puzles.
editor-about-try = La juegas ya, como con T. El menú de pausa te trae de vuelta.

editor-rules = Reglas
    .note = Se omiten las casillas y piezas que no caben en estas reglas. Deshacer las recupera.
editor-mode = Modo
editor-gravity = Gravedad
    .note = Sin gravedad, la pieza te espera.

editor-puzzle = Puzle
editor-untitled = Mi puzle
editor-needs-goal = Antes dale un objetivo: limpiar algo o vaciar el tablero.
goal-not-asked = No
goal-row-rows = Líneas a limpiar
goal-row-layers = Capas a limpiar
goal-row-chain = Largo de la cadena
goal-row-t-spin = Líneas del T-spin
goal-row-empty = Vaciar el tablero
goal-row-pieces = Máximo de piezas
editor-title-field = Título
    .advice = Su nombre en la lista de puzles.
    .does = Listo
editor-lesson-field = Lección
    .advice = Se ve junto al tablero. Si está vacía, indica el objetivo.
    .does = Listo
editor-solve = Probar
    .note = Resuélvelo una vez y podrás guardar tus teclas como la solución que verán los demás.
editor-save = Guardar
    .note = Lo guarda en Puzles, con los tuyos.
editor-save-new = Guardar como otro
    .note = Lo guarda como puzle nuevo y deja el anterior como está.
editor-copy-file = Copiar archivo
    .note = Copia su archivo de partida, con objetivo y todo, para que otra persona lo pegue.
editor-saved = Se guardó { $title } en tus puzles
editor-not-saved = No se guardó el puzle: { $cause }

asks = Con { $pieces ->
    [one] una pieza
   *[other] { $pieces } piezas
}, { $tasks }.
asks-both = { $first } y { $second }
asks-rows = limpia { $count ->
    [one] una línea
   *[other] { $count } líneas
}
asks-layers = limpia { $count ->
    [one] una capa
   *[other] { $count } capas
}
asks-chain = haz una cadena de { $count }
asks-t-spin = haz un T-spin de { $count ->
    [one] una línea
   *[other] { $count } líneas
}
asks-empty = vacía el tablero

copied-fumen = Copiado como fumen
copied-file = Copiado como archivo
paste-fumen = { $pages ->
    [one] Fumen abierto
   *[other] Abierto un fumen de { $pages } páginas
}
paste-file = Archivo abierto
paste-nothing = No hay fumen ni partida en el portapapeles
paste-bad-fumen = Fumen no válido: { $cause }
paste-bad-file = No se puede abrir ese archivo: { $cause }
bad-file = { $name }: { $cause }

own-puzzles = Los tuyos
own-new = Nueva posición
    .note = Abre el editor con un tablero vacío, para practicar una posición o crear un puzle.
own-carry-on = Seguir editando
    .note = Abre el editor como lo dejaste.
own-paste = Pegar un fumen
    .note = Abre el fumen o el archivo de partida del portapapeles.
own-card = Tu puzle
own-edit = Editar
own-delete = Borrar
    .question = ¿Borrarlo?
    .no = Dejarlo
own-no-goal = Una posición sin objetivo.
own-unreadable = Ilegible
own-not-listed = No se pueden listar tus puzles: { $cause }
own-not-deleted = No se borró el puzle: { $cause }

## journey

menu-journey = Viaje
does-stage = Etapa
does-garden = Jardín
garden-lane = Senda Frutal
    .short = Senda
garden-vineyard = El Viñedo
    .short = Viñedo
garden-walls = Jardín Amurallado
    .short = Muros
garden-glasshouse = El Invernadero
    .short = Vivero
garden-terraces = Terrazas de Luna
    .short = Terrazas
stage-numbered = { $number }. { $name }
stage-shut = Supera una de las dos etapas anteriores para abrirla.
stage-rules = Etapa { $number }, con reglas de { $mode }
stage-start = Jugar
stage-next = Siguiente
stage-again = Otra vez
stage-skip = Saltar esta etapa
stage-guide = Guíame al empezar
stage-hint = Dame una pista
stage-to-map = Mapa
stage-won-1 = ¡Hecho!
stage-won-2 = ¡Muy bien!
stage-won-3 = ¡Perfecto!
stage-new-best = { $took }: ¡nuevo récord!
stage-next-star = Para otra estrella: { $mark }
stage-lost-pieces = Sin piezas
stage-lost-full = El pozo se llenó
stage-left = { $label }: { $value }.
stage-quote = { $name }: “{ $words }”
figure-stars = Estrellas
figure-pieces-left = Quedan piezas
figure-stack = Altura
figure-stack-touch = Pila
figure-stones-in-touch = Piedras en
figure-stones-in = Piedras tras
    .value = { $count } más

goal-pick = Recoge { $shown } { $fruit }
    .left = Por recoger
goal-lines = Limpia { $shown } { $lines }
    .left = Por limpiar
goal-score = Logra { $shown } puntos
    .left = Faltan puntos
goal-tSpins = { $count ->
        [one] Haz un T-spin
       *[other] Haz { $shown } T-spins
    }
    .left = Faltan T-spins
goal-survive = Aguanta { $shown } piezas
    .left = Faltan piezas
goal-chain = Haz una cadena de { $shown }
    .left = Mejor cadena
goal-burst = Revienta { $shown } a la vez
    .left = Máximo a la vez
goal-atOnce = Limpia { $shown } { $lines } a la vez
    .left = Máx. a la vez
goal-combo = Haz un combo de { $shown }
    .left = Mejor combo
goal-free = Desentierra la fruta
    .left = Enterradas
goal-stones = Quita todas las piedras
    .left = Piedras
goal-empty = Vacía el pozo
    .left = Aún en el pozo
goal-win = Vence a { $name }
    .left = Margen rival
goal-fruit = frutas
    .g = uvas
    .a = manzanas
    .b = bananas
    .p = peras
    .o = naranjas
goal-rows = { $count ->
        [one] línea
       *[other] líneas
    }
goal-layers = { $count ->
        [one] capa
       *[other] capas
    }

mark-finish = por terminar
measure-pieces = { $count ->
        [one] Con una pieza
       *[other] Con { $count } piezas
    }
    .mark = { $count ->
        [one] con una pieza
       *[other] con hasta { $count } piezas
    }
    .spare = { $count ->
        [0] Estrellas
        [one] Si acabas con esta
       *[other] Si acabas en { $count }
    }
measure-seconds = En { $time }
    .mark = en { $time } máx.
    .spare = Si acabas en { $time }
measure-height = Tu pila llegó a altura { $count }
    .mark = altura máxima de { $count }
    .spare = Sin pasar de { $count }
    .spare-touch = Hasta { $count }

coach-left = Izquierda
coach-right = Derecha
coach-away = Aléjalo
coach-toward = Acércalo
coach-soft = Baja
coach-hard = Suelta
coach-hold = Reserva
coach-astray = Eso salió distinto. Sigue o empieza de nuevo.
coach-again = Reiniciar
coach-no-room = Aquí no puede girar. Antes muévela un poco.

stage-first-pick = Primer fruto
    .lesson = Alinea tres frutas iguales y revientan. Así se recoge la fruta.
    .hint = Suelta cada pieza en su silueta blanca, para que su fruta caiga junto a otras iguales.
    .piece1 = ¡Dos manzanas, y otra abajo!
    .piece2 = Ahora, peras con peras.
    .piece3 = Esta coincide por los dos lados.
stage-a-good-turn = Un buen giro
    .lesson = Tres en columna también revientan. Gira la pieza para elegir qué punta va abajo.
    .hint = Pon cada pieza de pie: la manzana por el hueco de las manzanas y la pera por el de las peras.
    .piece1 = Que baje primero la manzana.
    .piece2 = La pera está en la otra punta.
stage-up-the-stairs = Escalera arriba
    .lesson = Las diagonales también cuentan.
    .hint = A cada escalera le falta la fruta de abajo: una uva a la izquierda y una naranja a la derecha.
    .piece1 = Completa la diagonal de uvas.
    .piece2 = Te toca: completa las naranjas.
stage-dominoes = Dominó
    .lesson = La fruta de encima cae tanto como reventó debajo, y puede reventar también: una cadena.
    .hint = Empieza por las manzanas de la izquierda. La pera caerá junto a las otras peras.
    .piece1 = Revienta las manzanas y mira qué cae.
stage-pear-picking = Tiempo de peras
    .lesson = Aquí las piezas caen solas y salen en cualquier lugar y posición. Solo cuentan las peras.
    .hint = Junta peras con peras, aunque solo sean dos. Revienta otras frutas para que no crezca la pila.
stage-stone-by-stone = Piedra a piedra
    .lesson = Las piedras no combinan, pero una línea llena de pared a pared se limpia, tenga lo que tenga.
    .hint = Llena la línea de arriba con la pieza larga. Luego mete la siguiente de punta en el hueco que queda.
    .piece1 = Llena la línea de pared a pared.
    .piece2 = Te toca: tapa el último hueco.
stage-buried-treasure = Tesoro enterrado
    .lesson = Hay fruta atrapada bajo estas piedras. Llena sus líneas de pared a pared para liberarla.
    .hint = Juega en el centro, sin tapar las piedras. No revientes fruta: abre las líneas que estás llenando.
stage-fruit-salad = Tutifruti
    .lesson = En la cocina piden bananas y naranjas, y no aceptan unas por otras.
    .hint = Deja las bananas a un lado y las naranjas al otro, para que cada una llegue con compañía.
stage-bumper-crop = Gran cosecha
    .lesson = Una pieza puede completar varios tríos a la vez. Las líneas llenas no cuentan. Aquí nada cae.
    .hint = No gires la primera pieza. Suéltala en la parte izquierda del hoyo, donde completa dos tríos.
stage-molehills = Toperas
    .lesson = Cada cuatro piezas sube una línea de piedras. No llegues arriba.
    .hint = Revienta algo con cada pieza que puedas, y no tapes el hueco de la línea de piedras más alta.
stage-the-long-fuse = La mecha larga
    .lesson = Este montón es casi una cadena. Complétala con una pieza y enciéndela con otra.
    .hint = Busca pares con una tercera fruta igual justo encima: son los eslabones. No revientes nada con la primera pieza.
stage-pip = Pepita
    .lesson = Las líneas y las cadenas meten piedras en el pozo rival. Pepita vive en las nubes y nunca ordena.
    .hint = Las líneas llenas envían piedras, y también cada paso de una cadena tras el primero. Juega bajo y deja que Pepita falle.
    .greets = ¡Ay! ¿Ya empezamos? Estaba mirando una nube.
    .loses = ¡Qué divertido! ¿De dónde salió tanta piedra?
    .wins = ¿Gané? Voy a contárselo a la nube.
stage-windfalls = Fruta caída
    .lesson = En Cosecha la pieza se deshace al posarse, y la fruta suelta cae todo lo que puede.
    .hint = Acuesta la pieza sobre la torre, con la manzana fuera del borde. La manzana caerá con las demás.
    .piece1 = Deja la manzana fuera del borde.
stage-up-your-sleeve = Un as en la manga
    .lesson = Puedes reservar una pieza y recuperarla cuando quieras.
    .hint = Reserva la primera. Las manzanas que siguen unen ambos pares.
    .piece1 = Ahora no sirve. Cámbiala por otra.
stage-nutcracker = Cascanueces
    .lesson = Aquí las líneas no se limpian. La fruta, al reventar, rompe las piedras vecinas.
    .hint = Mete cada pieza de pie en un hueco, con la fruta que coincide abajo.
    .piece1 = Revienta las manzanas entre las piedras.
    .piece2 = Te toca: las peras.
stage-bunches = Racimos
    .lesson = La silueta ilumina la fruta que reventaría. Solo cuentan las uvas.
    .hint = Deja las uvas arriba, al alcance de las siguientes. Reserva las piezas que no traigan uvas.
stage-set-the-trap = La trampa
    .lesson = Las cadenas se construyen. Primero añade fruta sin reventarla, y luego enciéndelo todo.
    .hint = Busca fruta que formaría un trío si se fuera la de debajo. No revientes nada con la primera pieza.
    .piece1 = Primero, otro eslabón.
    .piece2 = Ahora enciéndela.
stage-cold-store = La despensa
    .lesson = La fruta del año pasado está bajo un suelo de piedra. Rómpelo.
    .hint = Un trío acostado sobre las piedras rompe tres de ellas. Avanza de un lado al otro.
stage-market-day = Día de feria
    .lesson = Un trío suelto da 30. El cuarto paso de una cadena da dieciséis veces más.
    .hint = No revientes enseguida. Apila pares sobre pares un rato, y luego revienta por abajo.
stage-gleaning = Ni una miga
    .lesson = No dejes nada. Bastan dos piezas.
    .hint = Cuenta cada fruta, en el pozo y por venir. Todas deben irse alineadas de tres en tres o más.
stage-hailstorm = Granizada
    .lesson = Cada cinco piezas llueven piedras.
    .hint = Revienta abajo y junto a las piedras. Lo que construyas se entierra pronto: haz cadenas cortas.
stage-avalanche = Avalancha
    .lesson = Toda la ladera está por caer. Basta una pieza.
    .hint = Pasea la pieza por la ladera y mira la silueta: numera cada paso de la cadena.
stage-from-seed = Desde cero
    .lesson = Un pozo vacío, y nadie que te prepare la cadena.
    .hint = Pon dos frutas iguales en columna, otra distinta encima y luego la tercera. Al reventar la del medio, se juntan.
stage-vera = Vera Parra
    .lesson = Las cadenas lanzan piedras a tu rival y anulan las que te esperan. Vera lo guarda todo para una gran cadena.
    .hint = Ataca pronto: una cadena de dos o tres entierra la que ella prepara.
    .greets = Silencio, cielo. Cultivo algo especial.
    .loses = ¡Enterrada! Y ya casi estaba madura.
    .wins = Lo bueno viene en racimos, cielo.
stage-mind-the-gap = Ojo al hueco
    .lesson = Aquí no hay fruta y el color da igual. Solo cuentan las líneas.
    .hint = Cada pieza encaja justo en el hueco más alto. La última entra de punta.
    .piece1 = Llena la de arriba.
    .piece2 = El cuadrado completa dos líneas más.
    .piece3 = Te toca. ¿Dónde encaja esta?
stage-four-at-once = Cuatro de golpe
    .lesson = Las líneas valen mucho más juntas. Deja una columna libre para la pieza larga.
    .hint = El cuadrado completa el muro. Luego pon la pieza larga de pie, pegada a la derecha.
    .piece1 = Completa el muro, salvo una columna.
    .piece2 = Ahora la larga, de pie.
stage-spadework = Pico y pala
    .lesson = Mantén la pila plana por arriba y no dejes huecos debajo.
    .hint = Antes de soltar, mira la silueta: si queda un hueco debajo, prueba otro giro u otro lugar.
stage-jigsaw = A medida
    .lesson = Estas cuatro piezas llenan justo el marco.
    .hint = La pieza larga va acostada al fondo, y el cuadrado, centrado sobre ella.
stage-garden-path = El sendero
    .lesson = Cinco de ancho: las líneas llegan rápido, y los líos también.
    .hint = Mira la pieza siguiente antes de colocar esta, y déjale un lugar.
stage-the-old-wall = El viejo muro
    .lesson = Desmonta el muro desde arriba, línea a línea.
    .hint = Nunca tapes el próximo hueco. Pon las piezas que no encajen lo más lejos que puedas.
stage-crooked-mile = Camino torcido
    .lesson = Solo piezas torcidas, y ni una larga a la vista.
    .hint = Pon los zigzags de pie, cada uno sobre sus iguales. Arregla los escalones con la T.
stage-pinwheel = Molinete
    .lesson = Cuatro iguales forman un cuadrado. ¿Cómo?
    .hint = Cada T da la espalda a un lado distinto. Empieza con una en el suelo, punta arriba.
stage-downhill = Cuesta abajo
    .lesson = Las piezas caen cuatro veces más rápido. Decide pronto.
    .hint = Elige lugar mientras la pieza aún está en Próxima. Muévela primero y gírala mientras baja.
stage-the-long-wait = La larga espera
    .lesson = Esta vez levanta tú el muro, y limpia cuatro líneas de golpe.
    .hint = Deja vacía la columna derecha y llena las otras siete sin huecos hasta que salga una pieza larga.
stage-high-tide = Marea alta
    .lesson = El suelo sube cada seis piezas. No dejes de cavar.
    .hint = No basta con limpiar tus propias líneas. Llega hasta las piedras y no tapes sus huecos.
stage-old-bartlett = Don Perales
    .lesson = Cada línea que limpias sube en su pozo. Es muy lento, pero nunca coloca mal una pieza.
    .hint = No va a fallar, así que gánale en ritmo: haz más líneas de las que pueda cavar.
    .greets = Sesenta años llevo con este muro. No hay prisa.
    .loses = Vaya, vaya. La prisa sirve de algo, al final.
    .wins = Sin prisa y sin pausa, joven. Sin prisa.
stage-save-it = Para más tarde
    .lesson = Con las reglas modernas puedes reservar una pieza y recuperarla cuando quieras.
    .hint = Reserva la primera pieza y usa la larga. Luego reserva otra vez para recuperar la primera.
    .piece1 = Esta todavía no encaja.
    .piece2 = Ahora recupera la primera.
stage-under-the-eaves = Bajo el alero
    .lesson = Aquí una pieza aún puede deslizarse tras posarse.
    .hint = Baja el primer cuadrado hasta el suelo sin soltarlo, y deslízalo a la izquierda bajo el techo.
    .piece1 = Bájala y deslízala bajo el techo.
    .piece2 = Las otras dos bajan rectas.
stage-the-twist = El giro
    .lesson = Girando, una T entra en un hueco donde nunca podría caer. Eso es un T-spin.
    .hint = Pon la T de pie, bájala del todo y gírala otra vez para que apunte hacia abajo.
    .piece1 = De pie, hasta abajo, y gira otra vez.
stage-quick-march = Paso ligero
    .lesson = Contra el reloj. Suelta cada pieza en cuanto esté en su lugar.
    .hint = Mantén una dirección para llegar a la pared, y termina siempre soltando.
stage-potting-up = Trasplante
    .lesson = Cava a través de las piedras. Reserva las piezas que estorben.
    .hint = Mira dónde está el próximo hueco y apila al otro lado. Una pieza de pie entra mejor.
stage-keep-it-going = Que no pare
    .lesson = Limpia una línea con cada pieza, una tras otra. Eso es un combo.
    .hint = Cada pieza debe completar una línea. Si esta no puede, quizá la de reserva sí.
stage-best-in-show = Primer premio
    .lesson = Puntúan las líneas limpiadas juntas, y un 50% más si haces cuatro dos veces seguidas.
    .hint = De una en una no llegarás. Deja una columna libre y ten una pieza larga en reserva.
stage-spotless = Impecable
    .lesson = Tres de las próximas cuatro piezas llenan justo este rincón.
    .hint = Sobra una pieza: déjala en la reserva. Las líneas que limpies por el camino dejan espacio a las demás.
stage-cloudburst = Chaparrón
    .lesson = Las piezas caen casi al instante, pero tienes medio segundo para deslizarlas.
    .hint = Mantén más alto el centro de la pila, para que las piezas puedan bajar a ambos lados.
stage-twice-twisted = Doble giro
    .lesson = Un T-spin necesita un techo sobre una esquina del hueco. Haz dos.
    .hint = Reserva la T. Pon un cuadrado que sobresalga una casilla sobre el hueco, y mete la T debajo girándola.
stage-undertow = Resaca
    .lesson = El suelo sube cada cuatro piezas, y las piezas van rápido.
    .hint = Limpia cuantas líneas puedas, aunque sea de una en una, y nunca tapes el hueco de arriba.
stage-zest = Gajo
    .lesson = Dos líneas o más a la vez envían piedras y anulan las que vienen hacia ti. Gajo es rápido y descuidado.
    .hint = Una línea sola no envía nada. Espera a que Gajo se enrede y envía cuatro de golpe.
    .greets = ¿Empezamos? Estoy listo desde ayer. ¡Vamos!
    .loses = ¿Demasiado rápido, yo? Eso no existe. ¡Otra!
    .wins = ¡Visto y no visto!
stage-depth = A lo profundo
    .lesson = Ahora el pozo tiene fondo. Cúbrelo entero y la capa se limpia.
    .hint = El mapa Desde arriba muestra los huecos. Lleva cada bloque sobre la zona dorada antes de soltarlo.
    .piece1 = Lleva el bloque sobre el hueco dorado.
    .piece2 = Queda un hueco.
stage-weathervane = Veleta
    .lesson = Al rotar un bloque, gira sin inclinarse.
    .hint = Los dos huecos van de atrás adelante. Rota cada bloque una vez.
    .piece1 = Este hueco va en otro sentido.
    .piece2 = Te toca: rótalo, llévalo y suéltalo.
stage-fence-post = El poste
    .lesson = Vuelca o rueda un bloque para acostarlo o ponerlo de pie.
    .hint = Vuelca el cuadrado en la capa de arriba. Luego rueda el largo y déjalo de pie sobre el hueco.
    .piece1 = Acuesta el cuadrado.
    .piece2 = Pon este de pie.
stage-six-bricks = Seis bloques
    .lesson = Los seis primeros bloques cubren justo este suelo, si van todos acostados.
    .hint = Pon los bloques grandes en las esquinas, y cuida que el resto se pueda cubrir de dos en dos.
stage-flowerpot = Maceta
    .lesson = Un pozo diminuto, y ahora los bloques caen solos.
    .hint = Completa primero la capa más baja. Un bloque puede sobresalir, si no deja huecos debajo.
stage-apple-loft = El granero
    .lesson = Vuelve la fruta, en tríos: a lo ancho, a lo alto o de atrás adelante. Las diagonales no cuentan.
    .hint = Lo más fácil de ver es una columna. Pon manzana sobre manzana.
stage-root-cellar = El sótano
    .lesson = Tres suelos de piedra, cada uno con sus huecos.
    .hint = Llena los huecos del suelo de arriba y deja lo que sobre en la pared del fondo, lejos de los huecos de abajo.
stage-double-decker = Dos pisos
    .lesson = Limpia dos capas con un solo bloque.
    .hint = Deja un hueco de dos capas de hondo y llena todo lo demás. Luego mete un bloque de pie.
stage-cider-press = El lagar
    .lesson = Un bloque bien puesto hace reventar todo este montón.
    .hint = Gira la vista para ver todos los lados. Un trío que revienta abajo hace caer más fruta.
stage-knot-garden = Laberinto
    .lesson = Algunos de estos bloques están retorcidos y no quedan planos los gires como los gires.
    .hint = Apoya en el suelo tres cubos del bloque retorcido y deja que el cuarto asome junto a una pared.
stage-groundswell = Mar de fondo
    .lesson = Cada cinco bloques sube un suelo de piedra.
    .hint = Cada suelo nuevo tiene un hueco. Limpia rápido tus capas para llegar a él.
stage-captain-plantain = Capitán Banano
    .lesson = Cada capa que limpias sube en su bodega. Lleva un ritmo constante y rara vez falla.
    .hint = Dos capas a la vez envían dos. Mantén bajo tu pozo y no lo pienses demasiado.
    .greets = Cuarenta años estibando. ¡Ojo con las esquinas, grumete!
    .loses = ¡Hundido! Los jardines son tuyos, grumete. Los cinco.
    .wins = Con orden se llega a puerto. ¡Vuelve a bordo!

## leaderboards

servers = Elegir servidor
    .note = Cada servidor tiene sus propios rankings y ratings.
servers-other = Otro servidor…
server-address = Dirección del servidor
    .advice = Escribe o pega la dirección de un servidor, como example.org:7447. Pídesela a quien lo administra.
    .does = Ir
    .unreadable = Eso no es una dirección.
server-asking = Consultando…
server-wait = Un momento
server-cut = Interrumpida
    .lost = El servidor ya no tiene esta partida. Puede que se haya reiniciado.
server-retry = Reintentar

quick-match = Duelo rápido
    .note = Juega un versus contra alguien de tu nivel.
quick-find = Buscar rival
    .note = Cada ronda cambia tu rating. Tienes uno por cada tipo de reglas.
quick-waiting = Buscando un rival de tu nivel…
    .bot = Aún no hay nadie. Juega con un bot, sin rating. La búsqueda sigue, y tu rival tomará su lugar.
quick-rating = Reglas: { $rules }, tu rating: { $rating }
quick-stop = No buscar más
quick-bot = Jugar con Bot { $strength } mientras
quick-meanwhile = Buscando rival { $time }
quick-meanwhile-touch = { $time }
quick-found = Tu rival es { $name }.
quick-rated = Tu rating sube { $size } y queda en { $rating }.
    .same = Tu rating sigue en { $rating }.
    .down = Tu rating baja { $size } y queda en { $rating }.
quick-rematch = Revancha
    .over = Fin del duelo. La revancha también puntúa.
    .wanted = Tu rival quiere la revancha.
    .asked = Esperando a que tu rival acepte la revancha…
    .gone = El duelo terminó y tu rival se fue.
quick-alone = ¿Otro?
quick-another = Buscar otro rival

boards = Rankings
    .note = Lo mejor de cada juego, con sus repeticiones. Juega una clasificatoria para entrar.
board-play = Jugar clasificatoria
board-name = Tu nombre
    .advice = Escribe un nombre para jugar. Cualquiera lo verá en los rankings de este servidor, con tus repeticiones.
    .does = Jugar
board-daily = Reto de hoy
board-who = Personas
    .bots = Bots
board-rating = Rating
board-page = Puestos { $first } a { $last }
board-empty = Aún no hay nadie
    .more = No hay más
board-rank = puesto { $rank }
    .beyond = fuera del top { $rank }
board-own = Tu récord: { $merit }, { $rank }
    .none = Aún no tienes clasificatorias aquí.
board-own-try = Primer intento de hoy: { $merit }, { $rank }
    .none = Solo cuenta tu primera clasificatoria del día.
board-own-rating = Tu rating: { $merit }, { $rank }
    .none = Un duelo rápido te da un rating.
does-watch = Ver
does-copy-link = Copiar link

replay-link = Repetición
    .fetching = Cargando la repetición…
    .missing = No está

run = Clasificatoria
run-waiting = El servidor reparte tus piezas…
run-caption = Clasificatoria. No tiene pausa.
    .daily = Cuenta tu primer intento. No tiene pausa.
run-menu = Menú
    .note = La clasificatoria no se pausa
    .back = Seguir jugando
    .restart = Reiniciar
    .leave = Abandonar
run-rank = Puesto { $rank }
    .asking = Pidiendo tu puesto al servidor…
    .unfinished = Solo clasifica quien alcanza el objetivo.
    .nothing = Solo clasifica una partida con puntos.
    .unknown = No se puede pedir tu puesto al servidor.
    .late = El servidor aún no clasificó esta partida.
    .stands = No es récord. { $own }
    .spent = Este intento no cuenta. { $own }
run-top-ten = Top 10 de este servidor
run-copy = Copiar su link
run-to-board = Ranking

public-rooms = Salas públicas
    .note = Salas abiertas a todos, de dos a ocho jugadores. No afectan al rating.
public-open = Abrir sala pública
    .note = Aparece aquí y cualquiera puede entrar. Tú eliges el juego.
public-none = Aún no hay salas
    .note = Si alguien abre una sala pública, aparecerá aquí.
    .unknown = No se pueden listar las salas
public-room = { $mode }, { $taken } de { $seats }
    .playing = { $mode }, en juego
    .open = { $game }. Hay un lugar libre.
    .full = { $game }. Mirarás hasta que haya lugar.

identity = Tú en este servidor
    .note = Juega como tú en otro dispositivo, o borra tus datos.
identity-name = Aquí eres
    .note = Se toma de Tu nombre, en el menú En línea, desde tu próxima clasificatoria.
    .none = Aún no has jugado aquí
    .unknown = No se sabe quién eres aquí
    .how = No hay cuentas. El servidor te conoce en tu primera clasificatoria o duelo rápido.
identity-show = Ver un código
    .note = Úsalo en otro dispositivo o navegador para ser allí el mismo jugador.
    .advice = En el otro dispositivo, ve a { $server }, Tú en este servidor, Usar código. Sirve una vez, durante { $minutes } min. Quien lo use podrá jugar como tú.
    .failed = Sin código
identity-enter = Usar código
    .note = Sé el mismo jugador que en un dispositivo donde ya jugaste.
    .advice = Escribe el que da Ver un código en tu otro dispositivo.
    .does = Usar
    .unreadable = Un código tiene ocho letras y cifras, como CFHJ-KL23.
    .done = Ahora juegas aquí como { $name }.
identity-delete = Borrar mis datos
    .note = Quita de este servidor tu nombre, puntos, ratings y clasificatorias.
    .sure = ¿Seguro?
    .advice = Tu nombre, puntos, ratings y clasificatorias de allí se borran para siempre, en todos tus dispositivos. Tus Récords se quedan.
    .no = No, dejarlos
    .yes = Sí, borrarlos
    .done = Se borraron tus datos de este servidor.

## menus

language = es
notation = 1.234,5
    .thousands = .
    .decimal = ,
    .date = { $day }/{ $month }/{ $year }
    .short-date = { $day }/{ $month }
game-name = Windfall
game-tagline = Fruta que cae, en 2D y en 3D

menu-play = Jugar
menu-continue = Continuar { $mode }
menu-daily = Reto diario
menu-online = En línea
menu-puzzles = Puzles
menu-records = Récords
menu-settings = Ajustes
menu-quit = Salir
menu-open-file = Abrir una partida
menu-back = Atrás
menu-other-games = Otros juegos
part-missing = No se pudo cargar. Inténtalo de nuevo.

does-choose = Elegir
does-go = Ir
does-back = Atrás
does-open = Abrir
does-change = Cambiar
does-options = Opciones
does-play = Jugar
does-continue = Continuar
does-add = Añadir otra
does-remove = Quitar una
does-use = Usar
does-done = Listo
does-paste = Pegar
does-forget = Olvidar
does-bring-forward = Destacar un tablero
does-pause = Pausa
does-step = Paso
does-skip = Saltar
does-speed = Ritmo
does-take-over = Jugar aquí

modes-title = Elige un juego
modes-play = Jugar { $mode }
modes-so-far = Por ahora
modes-continue = Seguir la partida guardada
modes-guide = Cómo jugar
modes-race = Carrera…
modes-players = Jugadores…
modes-left-player = Jugador izq.
modes-right-player = Jugador der.
modes-practice = Práctica
    .off = No
    .on = Sí
    .weightless = Sin gravedad
    .notice = Práctica: deshacer y pistas, pero sin récord.
best = Récord
best-none = Aún no hay
guide-title = Cómo jugar: { $mode }

group-flat = 2D
group-solid = 3D
group-modern = Moderno
group-rivals = Rivales
custom-open = Reglas propias…
custom-title = Reglas propias: { $mode }
custom-changed = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
}
custom-standard = Reglas estándar
    .help = Restablece todas las reglas de abajo. Con otras reglas, los récords van aparte.
custom-saved = Reglas que guardaste. Sirven en todo modo moderno y en versus.
custom-in-force = En uso
custom-save = Guardar reglas…
    .help = Las guarda con un nombre, para este modo y los demás.
custom-name = Ponles un nombre
    .advice = Si ya hay otras con ese nombre, se reemplazan.
    .does = Guardar
    .full = Ya hay { $most } guardadas. Olvida alguna antes.

seats-versus = ¿Quién juega?
seats-race = Carrera de { $mode }
seats-count = Jugadores
seats-seat = Jugador { $number }
seats-advice = Dos personas pueden compartir el teclado; las demás necesitan mando. Cada una tiene su manejo en Ajustes.
seats-advice-touch = Una persona juega en la pantalla. Las demás necesitan teclado o mando, o pueden unirse en línea.
seat-person = Persona
seat-keys-touch = Persona
seat-keys = Teclado
seat-gamepad = Mando
seat-bot1 = Bot 1, fácil
seat-bot2 = Bot 2
seat-bot3 = Bot 3
seat-bot4 = Bot 4
seat-bot5 = Bot 5, difícil

seat-engine = Motor
name-engine = Motor
rival-engine = Un motor
engine-needs-modern = Un motor solo juega con reglas modernas. Cambia las reglas o quién juega.
engine-needs-standard = Un motor no admite la regla propia "{ $rule }". Restablécela o cambia quién juega.
engine-stand-in = No hay motor, así que { $bot } juega en su lugar.

## modes

mode-fruit = Fruta
    .blurb = Alinea tres frutas iguales, como sea, o llena una línea.
    .before = Cada pieza está hecha de fruta. Muévela y gírala mientras cae.
    .during = Tres iguales en fila, columna o diagonal revientan. Una línea llena, también.
    .after = Lo de encima cae. Si forma otro trío, la cadena da más puntos.
mode-harvest = Cosecha
    .blurb = Fruta para hacer cadenas. Apílala y reviéntala toda de golpe.
    .before = Las piezas se deshacen al caer. Los aros marcan qué fruta reventaría.
    .during = Tres iguales alineadas revientan y rompen las piedras vecinas.
    .after = Lo que cae puede reventar también. Cada paso da mucho más que el anterior.
mode-classic = Clásico
    .blurb = Siete formas. Llena una línea y desaparece.
    .before = Mueve y gira cada pieza mientras cae. La silueta muestra dónde quedará.
    .during = Una línea sin huecos desaparece. Varias a la vez dan mucho más.
    .after = Acelera cada diez líneas. Termina cuando una pieza no cabe.
mode-box = Caja
    .blurb = Llena una caja en 3D. Cubre una capa y desaparece.
    .before = Las flechas mueven el bloque según lo ves. La copia de cristal marca dónde caerá.
    .during = Cubre una capa entera y desaparece. El mapa muestra los huecos.
    .after = Limpia suficientes capas para ganar. Arrastra con el ratón para ver por detrás.
    .before-touch = Arrastra para mover el bloque según lo ves. La copia de cristal marca dónde caerá.
    .after-touch = Limpia suficientes capas para ganar. Arrastra con dos dedos para ver por detrás.
mode-can = Lata
    .blurb = Una lata de cristal de cien capas. Llena una y desaparece.
    .before = Los bloques caen cien capas. Guíate por la copia de cristal, que marca dónde.
    .during = Cien cubos forman una capa, y una capa llena desaparece.
    .after = La vista estrecha del lado muestra toda la lata. Aléjate para verla entera.
mode-orchard = Huerto
    .blurb = Fruta en 3D. Alinea tres a lo ancho, largo o alto, o llena una capa.
    .before = Cada cubo es una fruta. Mueve el bloque y gíralo en cualquier eje.
    .during = Tres iguales en recta revientan: a lo ancho, a lo largo o a lo alto.
    .after = Lo de encima cae y puede iniciar una cadena. Las capas llenas también se van.
mode-marathon = Maratón
    .blurb = Reglas modernas, con reserva y spins. Acelera cada diez líneas.
    .before = Las piezas salen en bolsas de siete. Ves las próximas cinco y puedes reservar una.
    .during = Cuatro líneas a la vez, los spins y los combos dan más puntos.
    .after = Acelera cada diez líneas. Una pieza posada aún se mueve medio segundo.
mode-sprint = Sprint
    .blurb = Limpia las líneas a toda velocidad.
    .before = Solo cuenta el reloj. Apila plano y deja una columna libre.
    .during = Cada línea te acerca a la meta, sea una sola o sean cuatro.
    .after = Usa las mínimas teclas. Cada pieza que lleva más es un fallo de finesse.
mode-ultra = Ultra
    .blurb = Puntúa al máximo en dos minutos.
    .before = Tienes dos minutos. Cuentan los puntos, no las líneas.
    .during = Las jugadas difíciles seguidas son back-to-back y dan un 50% más.
    .after = Vaciar todo el tablero da un gran premio.
mode-dig = Cavar
    .blurb = Cava las líneas grises lo más rápido que puedas.
    .before = El pozo empieza con líneas grises, cada una con un hueco.
    .during = Llena el hueco de arriba para limpiar su línea. No tapes el siguiente.
    .after = Suben más desde abajo hasta que las caves todas.
mode-master = Maestro
    .blurb = Las piezas caen en cuanto salen. Puntúa para subir del grado 9 a GM.
    .before = Cada pieza cae al instante. Deslízala y gírala por la pila antes de que se fije.
    .during = Mantén alto el centro, para que las piezas lleguen a los lados.
    .after = Cada diez líneas hay menos espera. Los puntos dan grados, durante 200 líneas.
mode-survival = Aguante
    .blurb = Suben líneas grises, cada vez más rápido. Aguanta lo que puedas.
    .before = Las líneas grises suben por tiempo, incluso mientras cae una pieza.
    .during = Llena sus huecos para limpiarlas. Aquí eso no da puntos, pero sí espacio.
    .after = Cada línea que aguantas da 100, y la siguiente llega antes.
mode-zen = Zen
    .blurb = No se pierde. Sigue de un día para otro.
    .before = Reglas modernas, a un ritmo que nunca sube.
    .during = Los puntos y las líneas se suman mientras juegues.
    .after = Si el pozo se llena, se vacía solo. Sal cuando quieras y retómalo luego.
mode-versus = Versus
    .blurb = Reta a un amigo o a un bot. Lo que limpias le sube a tu rival.
    .before = Los dos reciben las mismas piezas, y nadie espera al otro.
    .during = Cada línea que limpias va al otro lado.
    .after = Le sube a tu rival al instante. Quien se queda sin espacio pierde la ronda.

option-level = Nivel inicial
option-kicks = Wall kicks
option-size = Ancho y fondo
option-height = Altura
option-bricks = Bloques
option-rules = Reglas
option-rounds = Rondas a ganar
option-left-level = Nivel del jugador izq.
option-right-level = Nivel del jugador der.
option-rows = Líneas a limpiar
option-dig = Líneas a cavar
option-layers = Capas a limpiar
option-previews = Próximas
    .help = Cuántas de las próximas piezas se ven.
option-hold = Reserva
    .help = Si se puede guardar una pieza para luego.
option-width = Ancho
    .help = Cuántas columnas tiene el pozo.
option-randomizer = Reparto
    .help = Las piezas salen en bolsas mezcladas, con una o dos de cada forma, o al puro azar.
option-rotation = Rotación
    .help = En SRS+, los kicks de la I son iguales a ambos lados.
option-spins = Spins
    .help = Qué formas puntúan spins. Salvo la T, deben acabar el giro sin poder subir ni ir a los lados.
option-lock-delay = Lock delay
    .help = Cuánto reposa una pieza antes de fijarse.
option-garbage-delay = Espera de basura
    .help = Cuánto espera un ataque antes de subir.
option-garbage-cap = Tope de basura
    .help = Máximo de líneas que suben tras una pieza.
option-garbage-mess = Desorden de basura
    .help = Probabilidad de que el hueco se mueva de una línea del ataque a la siguiente.
option-sudden-death = Más ataque tras
    .help = Desde entonces cada limpieza envía una línea más, y otra más cada diez segundos.

option-is = { $option }: { $value }
list-separator = ,{ " " }
value-true = Sí
value-false = No
value-same = Igual
value-endless = Sin fin
value-instant = Infinito
value-classic = Clásico
value-fruit = Fruta
value-harvest = Cosecha
value-modern = Moderno
value-box = Caja
value-flat = Planos
value-solid = Sólidos
value-can = Lata
value-soma = Soma
value-never = Nunca
value-bag7 = Bolsa de 7
value-bag14 = Bolsa de 14
value-random = Al azar
value-srs = SRS
value-srs-plus = SRS+
value-t = Solo T
value-all = Todas
value-none = Ninguna
unit-seconds = { $value } s
unit-percent = { $value }%
unit-ms = { $value } ms
unit-times = { $value }×

## online

online-host = Crear sala
    .note = Abre una sala en este equipo, para cualquiera de tu red. Se cierra cuando sales.
    .home = Abre una sala en este servidor, para quien tenga su link.
online-join = Unirse a sala
    .note = Escribe o pega el link o el código que te dio un amigo.
    .advice = Escribe o pega el link o código de una sala, o el link de una repetición. La dirección de un servidor abre allí una sala.
    .does = Unirse
    .searching = Buscando esa sala…
    .unknown = No hay sala con ese código en esta red ni en los servidores que has usado. Pide el link completo.
    .unreadable = Eso no es un link ni un código. Un código tiene ocho letras y cifras, como CFHJ-KL23.
online-ranked = Duelo rápido y rankings
    .note = En un servidor: busca rival, compite o entra en una sala pública.
online-nearby = Unirse a { $name }
    .empty = Unirse a sala vacía
    .note = Una sala de tu red.
online-nobody = Aún no hay salas en esta red
    .note = Si alguien cerca abre una sala, aparecerá aquí.
online-server = Crear en { $server }
    .note = Abre una sala en ese servidor, que sigue si te vas.
online-name = Tu nombre
    .note = Lo que ven los demás en una sala, y lo que figura en tus récords.
    .advice = Escribe tu nombre.
    .does = Guardar
online-menu = Menú
    .note = Una ronda en línea no se pausa
    .back = Volver a la ronda
online-no-pause = Una ronda en línea no se pausa. Sigue mientras no estás.
online-next-round = La próxima ronda empieza enseguida.
online-to-lobby = Volver a la sala
line-down = Sin conexión. Reintentando durante { $seconds } s, mientras tu tablero sigue en juego.

lobby-title = Sala
lobby-opening = Abriendo sala…
lobby-connecting = Conectando…
lobby-code = Código
lobby-ready = ¡A jugar!
lobby-unready = Todavía no
lobby-watch = Ver la ronda
lobby-copy = Copiar el link
lobby-copied = Link copiado. Envíaselo a un amigo.
lobby-say = Decir algo…
lobby-game = Elegir el juego…
lobby-bot = Añadir bot…
lobby-remove = Quitar jugador…
lobby-stand = Solo mirar
lobby-sit = Participar
lobby-leave = Salir de la sala
lobby-state = En espera
    .seats = Faltan jugadores. Invita a un amigo o añade un bot.
    .ready = Empieza cuando todos estén listos.
    .playing = Hay una partida en curso.
    .closing = El servidor se está cerrando y no iniciará más rondas.
    .down = Sin conexión. Reintentando…
choice-mode = Juego
member-host = { $name } (host)
member-free = Lugar libre
member-ready = Listo
member-unready = No listo
member-playing = Jugando
member-watching = Mirando
member-queueing = En cola
member-away = Ausente
member-more = y { $count } más
bots = Añadir bot
    .note = Siempre está listo
removal = Quitar
    .note = Sale de la sala al instante
closing = ¿Salir?
    .note = La sala se cierra para todos
    .stay = Seguir
    .close = Cerrar la sala
phrases = Decir
    .note = Lo ven todos en la sala
phrase-said = { $name }: { $phrase }
phrase-hello = ¡Hola!
phrase-goodLuck = ¡Suerte!
phrase-wellPlayed = ¡Bien jugado!
phrase-nice = ¡Qué buena!
phrase-oops = ¡Uy!
phrase-thanks = ¡Gracias!
phrase-again = ¿Otra?
phrase-wait = Un momento
phrase-bye = ¡Adiós!

failure-unreachable = Nada responde en esa dirección: { $cause }
failure-notAServer = Lo que responde en esa dirección no es un servidor de Windfall.
failure-noSuchRoom = Ese servidor no tiene esa sala.
failure-refused = El servidor se negó: { $cause }
failure-noIdentity = No se puede usar la clave que te identifica ante un servidor: { $cause }
failure-cannotHost = No se puede abrir una sala en este equipo: { $cause }
failure-cannotBrowse = No se puede buscar en esta red: { $cause }

refusal-updateClient = Actualiza tu juego: usa la versión { $client } del juego en línea, y el servidor la { $server }.
refusal-updateServer = Hay que actualizar el servidor: usa la versión { $server } del juego en línea, y tú la { $client }.
refusal-noSuchRoom = Esa sala no existe. Quizá se cerró, o el código está mal escrito.
refusal-roomFull = Esa sala está llena.
refusal-serverFull = Ese servidor está lleno. Prueba más tarde.
refusal-tooManyConnections = Ese servidor tiene demasiadas conexiones desde tu dirección.
refusal-tooManyTries = Demasiados códigos erróneos desde tu dirección. Espera un minuto.
refusal-tooManyMessages = El servidor cerró la conexión: tu juego le envió demasiados datos.
refusal-messageTooLarge = El servidor cerró la conexión: un mensaje era demasiado grande.
refusal-readsTooSlowly = El servidor cerró la conexión porque iba demasiado lenta.
refusal-serverClosing = La sala se cerró.
refusal-badMessage = Tu juego y el servidor no lograron entenderse.
refusal-removed = El anfitrión te sacó de la sala.
refusal-seatLost = Estuviste fuera demasiado tiempo y perdiste tu lugar.
refusal-replaced = Tu lugar se retomó desde otro sitio.
refusal-unreachable = No se puede llegar a la sala. Revisa el link y tu conexión.
refusal-lineLost = La conexión se perdió y no volvió a tiempo.
refusal-left = Saliste de la sala.
refusal-clockBehind = Tu juego se atrasó respecto al servidor, y algunas teclas no contaron.
refusal-clockAhead = Tu juego se adelantó al servidor, y algunas teclas no contaron.
refusal-garbageIgnored = La basura te llegó tarde, y el servidor corrigió tu tablero.
refusal-badKeys = El servidor rechazó algunas teclas y corrigió tu tablero.
refusal-hostOnly = Solo puede hacerlo el anfitrión.
refusal-matchInPlay = Hay que esperar a que acabe la partida.
refusal-peopleStillPlaying = Aún hay gente jugando esta ronda.
refusal-badGame = El servidor no tiene ese juego.
refusal-noFreeSeat = No quedan lugares.
refusal-seatsTaken = Hay { $taken } lugares ocupados. Antes quita a alguien.
refusal-noSuchMember = Ese jugador ya se fue.
refusal-tooManyBots = El servidor no puede con más bots.
refusal-tooManyPhrases = Espera un momento para decir más.
refusal-outOfStep = Tu copia de esa ronda difiere de la del servidor, que es la que vale.

## play

panel-next = Próxima
panel-hold = Reserva
panel-keys = Teclas
panel-above = Desde arriba
panel-above-touch = Arriba
panel-gaps = Huecos
panel-turns = Giros
advice-camera = Arrastra para mirar, rueda para zoom
advice-map = Punto: hueco tapado
advice-inside = Dentro de capa { $layer }
touch-inside = Capa
brick-height = { $layers ->
    [one] El bloque está a { $layers } capa
   *[other] El bloque está a { $layers } capas
}
hint-hold-first = Reserva ya
perfect-within-reach = Perfect clear en { $pieces }
perfect-ask-how = La pista dice cómo
perfect-missing = No se pudo cargar la búsqueda de perfect clears

figure-score = Puntos
    .best = Puntos · máx. { $best }
    .beaten = Puntos · ¡récord!
figure-level = Nivel
figure-rows = Líneas
figure-layers = Capas
figure-chain = Mejor cadena
figure-chain-touch = Cadena máx.
figure-time = Tiempo
    .best = Tiempo · mín. { $best }
figure-time-left = Quedan
figure-pieces = Piezas
figure-pace = Piezas/s
figure-pace-touch = PPS
figure-attack-pace = Ataque/min
figure-attack-pace-touch = APM
figure-back-to-back = B2B
figure-combo = Combo
figure-grade = Grado
figure-next-row = Sube en
figure-presses = Teclas/pieza
figure-faults = Fallos de finesse
figure-picked = Fruta recogida
figure-attack = Ataque
figure-wins = Ganadas
figure-rounds-won = Victorias
figure-round-score = Puntos de la ronda
chart-pace = Piezas por segundo

clear-1 = Simple
clear-2 = Doble
clear-3 = Triple
clear-4 = Quad
clear-5 = Derrumbe
spin-mini = Mini { $shape }-spin { $multiple }
spin-full = { $shape }-spin { $multiple }
callout-chain = Cadena ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = El suelo sube en { $seconds }
attacks-grow = Más ataque en { $seconds }
    .by = Limpiar envía +{ $rows }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-back
callout-emptied = ¡All clear!
callout-layers = { $layers ->
        [one] ¡Capa!
       *[other] ¡{ $layers } capas!
    }
knock-out = K.O.
callout-level = Nivel { $level }

name-you = Tú
name-left = Izquierda
name-right = Derecha
name-player = Jugador { $number }
name-recording = Grabación
name-again = { $name } ({ $number })
name-guest = Invitado
name-away = { $name } (ausente)
name-bot = Bot { $strength }{ $letter }
    .letters = abcdefgh
seat-out = Fuera
seat-finished = Terminó
place =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] { $place }.º
    }
aim-aimInTurn = Atacas a todos por turno
aim-aimAttacker = Atacas a tu último atacante
aim-aimLeader = Atacas al líder

countdown-continue = Tu partida sigue en
hold-to-quit = Mantén { $key }: salir
hold-to-restart = Mantén { $key }: reiniciar
sound-off = Sin sonido
sound-on = Con sonido
lighting-flat = Luz plana (normales de cara)
lighting-smooth = Luz suave (normales de vértice promediadas)
bot-forfeit = { $name } falló y se retira: { $cause }
only-bots = Solo quedan bots. Míralos, o pausa para terminar la ronda.

paused = Pausa
pause-resume = Seguir
pause-restart = Reiniciar
pause-end-round = Acabar la ronda
pause-show-hint = Ver una pista
pause-hide-hint = Ocultar pista
pause-find-clears = Ver perfect clears
pause-hide-clears = Ocultar perfect clears
saved-so-far = { $mode }, todo guardado
not-saved-full = Sin guardar: el disco está lleno
not-saved-readOnly = Sin guardar: disco de solo lectura
not-saved-busy = Aún sin guardar: archivo en uso
not-saved-newer = Sin guardar: archivo de una versión más nueva
not-saved-other = Sin guardar: no se puede escribir el archivo

ending-over = Se acabó
ending-best = ¡Nuevo récord!
ending-draw = Empate
ending-round = { $name }: ¡ronda ganada!
ending-match = { $name }: ¡partida ganada!
ending-race = { $name }: ¡carrera ganada!
ending-time = ¡Tiempo!
    .cause = Aguantaste hasta el final.
ending-goal = ¡Lo lograste!
    .rows = Líneas hechas: { $count }
    .layers = Capas hechas: { $count }
loss-blocked = { $name }: sin espacio para otra pieza.
loss-lockedOut = { $name }: pieza fijada sobre el borde.
loss-buried = { $name }: la basura desbordó el pozo.
loss-resigned = { $name }: abandono.

result-next-round = Otra ronda
result-rematch = Revancha
result-again = Otra vez
result-watch = Ver la repetición
result-add-name = Poner nombre
    .selected = Pon un nombre con { $key }
    .selected-touch = Poner nombre
result-change-name = Cambiar nombre
    .selected = Cambia el nombre con { $key }
    .selected-touch = Cambiar nombre
result-typing = Escribe tu nombre o elige letras con las flechas. Enter lo guarda.
top-ten = Top 10
top-ten-missed = Top 10 (esta partida no entra)
rivals = Rondas ganadas y perdidas
    .won = Gan.
    .lost = Perd.
    .drawn = Emp.
rival-against = Rival: { $rival }
rival-tally = { $wins } gan., { $losses } perd.
rival-person = Una persona
rival-remote = Gente en línea
rival-recording = Una grabación
rival-bot1 = Bot 1
rival-bot2 = Bot 2
rival-bot3 = Bot 3
rival-bot4 = Bot 4
rival-bot5 = Bot 5
rival-bot1-paced = Bot 1, ritmo fijo
rival-bot2-paced = Bot 2, ritmo fijo
rival-bot3-paced = Bot 3, ritmo fijo
rival-bot4-paced = Bot 4, ritmo fijo
rival-bot5-paced = Bot 5, ritmo fijo

replay-over = Aquí la partida ya acabó. Retrocede un poco para jugar tú.

## progress

daily-play = Jugar el reto de hoy
daily-continue = Seguir con el reto de hoy
daily-again = Repetirlo, por gusto
daily-copy = Copiar resultado
daily-copied = Resultado copiado. Envíaselo a un amigo.
daily-advice = Tres minutos y las mismas piezas para todos. Solo cuenta tu primer intento.
    .played = Ya usaste el intento de hoy. Habrá otro reto a medianoche UTC.
daily-caption = Este es el intento que cuenta. Reiniciar lo termina.
    .again = Por gusto: vale tu primer intento.
daily-streak =
    { $days ->
        [0] Aún sin racha
        [one] Racha: 1 día
       *[other] Racha: { $days } días
    }
    .short =
        { $days ->
            [one] 1 día
           *[other] { $days } días
        }
daily-share = Windfall, { $date }: { $mode }
    .score = Puntos: { $score }
    .chain = Mejor cadena: { $chain }
    .rows = Líneas: { $lines }
    .layers = Capas: { $lines }

medal-1 = Bronce
    .won = ¡Medalla de bronce!
    .best = ¡Nuevo récord, y bronce!
medal-2 = Plata
    .won = ¡Medalla de plata!
    .best = ¡Nuevo récord, y plata!
medal-3 = Oro
    .won = ¡Medalla de oro!
    .best = ¡Nuevo récord, y oro!

profile = Perfil
profile-games = Partidas jugadas
profile-time = Tiempo jugado
    .value = { $hours } h { $minutes } min
profile-lines = Líneas y capas hechas
profile-fruit = Fruta recogida
profile-chain = Mejor cadena
profile-stars = Estrellas
profile-medals = Medallas
profile-streak = Retos diarios seguidos
profile-best = Récord en { $mode }
profile-chart = Minutos jugados por día

records-show = Ver
    .rivals = Rondas ganadas y perdidas
    .best = Top 10
    .all = Todas
records-options = Opciones
records-standard = Estándar
records-seed = Semilla: { $seed }
records-date = Fecha
records-name = Nombre
records-newer = Más recientes
records-older = Más antiguas
records-unfinished = (sin acabar)
records-unranked = (no cuenta)
progress =
    { $games ->
        [one] Progreso en una partida
       *[other] Progreso en { $games } partidas
    }
    .rate =
        { $games ->
            [one] Puntos por minuto, una partida
           *[other] Puntos por minuto, { $games } partidas
        }
progress-none = Sin partidas
record-note = { $mode }, { $date }
record-unseen = Si la ves, ya no clasifica
record-continue = Continuar
record-watch = Ver
record-race = Retarla
record-export = Exportar
record-exported = Guardada en { $path }

## puzzles

puzzles-solved = Resuelto
puzzle-end-solved = ¡Resuelto!
puzzle-end-failed = Casi
puzzle-end-next = Siguiente
puzzle-end-again = Reintentar
puzzle-end-solution = Ver una solución

puzzle-three-in-a-row = Tres en fila
    .lesson = Tres iguales revientan. Lleva la pieza a la izquierda y suelta su manzana junto a las otras dos.
puzzle-stand-it-up = Ponla de pie
    .lesson = Las columnas también cuentan, y la fruta gira con la pieza. Revienta las bananas con una pieza.
puzzle-on-the-slant = En diagonal
    .lesson = Un trío puede ir de esquina a esquina. Completa la diagonal de uvas con una pieza.
puzzle-knock-on = Carambola
    .lesson = La fruta de encima cae y puede reventar a su vez. Haz una cadena de dos con una pieza.
puzzle-pull-the-rug = Fuera alfombra
    .lesson = Una línea llena se va, con piedras y todo. Llena una para juntar las peras: una cadena de dos.
puzzle-lay-the-fuse = Pon la mecha
    .lesson = No revientes aún. Pon el eslabón que falta con una pieza y enciende una cadena de tres.
puzzle-clean-sweep = Limpieza total
    .lesson = Hay justo tres de cada fruta. Coloca las dos piezas para que no quede nada.
puzzle-first-twist = Primer giro
    .lesson = Apunta la T a la derecha, bájala hasta el hueco sin soltarla y gírala hacia abajo: un T-spin de dos líneas.
puzzle-raise-the-roof = Pon el techo
    .lesson = Un T-spin necesita un saliente. Tapa un extremo del hueco con la O y encaja la T girando: dos líneas.
puzzle-not-yet = Aún no
    .lesson = La T llegó muy pronto. Resérvala, completa el hueco con la Z y haz un T-spin doble.
puzzle-lift-the-lid = Quita la tapa
    .lesson = El resto de una pieza puede ser el saliente. Limpia la línea de arriba con la J y haz un T-spin doble.
puzzle-down-the-chimney = Por la chimenea
    .lesson = Un giro bloqueado empuja la T abajo. Deslízala bajo el gancho, punta arriba, y gira: un T-spin triple.
puzzle-hang-the-hook = Pon el gancho
    .lesson = Un triple necesita un gancho sobre el hueco. Hazlo con la S y luego haz un T-spin triple.
puzzle-double-then-triple = Doble y luego triple
    .lesson = Engancha la L sobre el hueco. Gira una T hasta el fondo para un doble, y remata con un T-spin triple.
puzzle-quarter-turn = Cuarto de giro
    .lesson = Rota el bloque como la aguja de una brújula y suéltalo en la zanja para limpiar la capa.
puzzle-on-end = De pie
    .lesson = Rueda el bloque hasta ponerlo de pie y busca el hueco: tres capas a la vez.
puzzle-lay-it-flat = Acuéstalo
    .lesson = Un bloque plano tiene dos caras. Acuesta este sobre la que encaja en el hueco y limpia la capa.
puzzle-one-leg-down = Una pata abajo
    .lesson = Ve eje por eje: apunta una pata hacia abajo y luego rota las otras. Limpia las dos capas.
puzzle-front-to-back = Hacia el fondo
    .lesson = Los tríos también van hacia el fondo. Gira la uva hacia el hueco para iniciar una cadena de dos.
puzzle-left-hand-right-hand = Zurdo y diestro
    .lesson = Ningún giro convierte un bloque en su reflejo. Busca el lugar de cada uno y vacía la caja.

## racing

race-pace = Ritmo
race-ghost = Récord
race-splits = Parciales
    .against = Parciales vs. récord
race-split = En { $mark }
race-gap = Igualas tu récord.
    .faster = { $seconds } s menos que tu récord anterior.
    .slower = { $seconds } s más que tu récord.
    .more = { $points } más que tu récord anterior.
    .fewer = A { $points } de tu récord.

result-figures = Estadísticas
count-game = La partida
count-clears = Limpiezas
count-none = Limpiezas
    .rows-1 = Simples
    .rows-2 = Dobles
    .rows-3 = Triples
    .rows-4 = Quads
    .rows-5 = Derrumbes
count-full = Spins
    .rows-0 = Spins sin líneas
    .rows-1 = Spins simples
    .rows-2 = Spins dobles
    .rows-3 = Spins triples
    .rows-4 = Spins quad
    .rows-5 = Spins derrumbe
count-mini = Mini spins
    .rows-0 = Minis sin líneas
    .rows-1 = Minis simples
    .rows-2 = Minis dobles
    .rows-3 = Minis triples
    .rows-4 = Minis quad
    .rows-5 = Minis derrumbe
count-chain = Cadenas
    .steps-1 = Sin cadena
    .steps-2 = Cadenas de 2
    .steps-3 = Cadenas de 3
    .steps-4 = Cadenas de 4
    .steps-5 = Cadenas de 5 o más
count-emptied = All clears
count-combo = Mejor combo
count-back-to-back = Mejor back-to-back

does-faults = Fallos
does-fault = Fallo
does-retry = Repetir
does-more = Más
replay-whose = ¿Qué tablero?
fault = Fallo { $number } de { $count }
    .named = Fallo { $number } de { $count }: { $name }
fault-pressed = Usaste: { $keys }
fault-shortest = Bastaba: { $keys }
fault-key = { $key } ×{ $times }
    .held = Mantener { $key }
    .none = Solo { $drop }

## review

review-open = Analizar partida
review = Análisis
    .note = ¿Qué quieres repasar?
review-seat = { $name }
    .own = Tus jugadas
review-faults = Fallos de finesse
does-review = Análisis
does-mistake = Error
does-piece = Pieza
does-compare = Comparar

review-accuracy = Precisión
    .named = Precisión: { $name }
review-progress = Van { $done } de { $count }
review-failed = El análisis se detuvo: { $cause }
review-empty = No se colocó ninguna pieza: no hay nada que analizar.
review-no-mistakes = Una partida sin errores.
review-graph = Cómo iba la posición
review-move = Pieza { $number } de { $count }, en { $time }
review-legend = Jugada
    .better = Mejor
    .held = Mejor, con la reserva
    .unheld = Mejor, sin la reserva
review-better = Mejor
    .better = Aquí es donde podía ir.
    .held = Reserva primero y pon esta pieza aquí.
    .unheld = No uses la reserva y pon esta pieza aquí.

grade-best = Óptima
    .count = Óptimas
    .note = No había nada mejor a la vista.
grade-good = Buena
    .count = Buenas
    .note = Sólida, y cerca de la mejor.
grade-inaccuracy = Imprecisión
    .count = Imprecisas
grade-mistake = Error
    .count = Errores
grade-blunder = Error grave
    .count = Graves

reason-covers =
    { $count ->
        [1] Tapa un hueco.
       *[other] Tapa { $count } casillas vacías.
    }
reason-leaves-covered = Deja tapado un hueco que tenía arreglo.
reason-buries = Entierra aún más un hueco.
reason-height = Apila muy cerca del borde.
reason-shaft = Deja un hueco hondo y estrecho.
reason-bumps = Deja la superficie irregular.
reason-spoils-slot = Arruina el hueco de un T-spin.
reason-spends-t =
    { $count ->
        [1] Gasta la T, cuando un T-spin limpiaba una línea.
       *[other] Gasta la T, cuando un T-spin limpiaba { $count } líneas.
    }
reason-misses-spin =
    { $count ->
        [1] Deja pasar un spin de una línea.
       *[other] Deja pasar un spin de { $count } líneas.
    }
reason-misses-slot = Deja pasar un hueco de T-spin.
reason-misses-rows =
    { $count ->
        [1] Podía limpiar una línea.
       *[other] Podía limpiar { $count } líneas.
    }
reason-misses-layers =
    { $count ->
        [1] Podía limpiar una capa.
       *[other] Podía limpiar { $count } capas.
    }
reason-misses-burst = Podía reventar { $count } frutas.
reason-misses-chain = Deja pasar una cadena de { $count }.
reason-breaks-chain = Rompe una cadena de { $count }.
reason-shorter-chain = Podía preparar una cadena de { $count }.
reason-next-clear = La próxima pieza limpiará menos.
reason-next-piece = No deja buen lugar a la próxima pieza.

## settings

settings-sound = Sonido
settings-picture = Imagen
settings-racing = Carreras
settings-handling = Manejo
settings-language = Idioma
    .auto = El del sistema
    .chosen = En uso
    .help = Las traducciones son de un modelo de lenguaje y ningún hablante nativo las ha revisado.
    .missing = No se pudo cargar ese idioma
settings-keys = Teclas
    .help = Elige las teclas y los botones del mando, y mira cuáles llegan.
settings-try = Probar
    .help = Juega en el pozo pequeño con estos valores. Cada partida conserva los del inicio.
    .running = Juega con las teclas de reglas modernas. { $key } termina.
settings-person = Para
    .value = Persona { $number }
    .help = Las personas se cuentan desde la izquierda. Todas usan los valores de la primera hasta que los cambien.

setting-music = Música
    .help = El volumen de la música.
setting-effects = Efectos
    .help = El volumen de los efectos.
setting-muted = Silencio
    .help = Lo silencia todo.
setting-fullScreen = Pant. completa
    .help = Ocupa todo el monitor.
setting-vsync = Vsync
    .help = Espera al monitor: sin cortes de imagen, pero con algo más de retardo.
setting-width = Ancho
    .help = El último ancho de la ventana; con 0 elige el juego.
setting-height = Alto
    .help = El último alto de la ventana; con 0 elige el juego.
setting-landingOutline = Silueta de caída
    .help = Muestra dónde caería la pieza.
setting-smoothLighting = Luz 3D suave
    .help = Ilumina con normales de vértice promediadas, no con las de cara.
setting-hollowBricks = Bloques huecos
    .help = Dibuja los bloques 3D como jaulas que dejan ver a través.
setting-patterns = Piezas con tramas
    .help = Marca cada forma, y cada capa en 3D, por si cuesta distinguir los colores.
setting-reducedMotion = Menos movimiento
    .help = Sin salpicaduras, deslices, giros ni vaivenes.
setting-plainTiles = Piezas lisas
    .help = Cuadros planos y sin brillo, para leer rápido la pila.
setting-callouts = Rótulos
    .help = Palabras y puntos al limpiar, como "T-spin".
setting-countdown = Cuenta atrás
    .help = Los segundos que se cuentan antes de una contrarreloj o de una partida de varios; 0 empieza ya.
setting-ghost = Fantasma del récord
    .help = Muestra el tablero de tu récord junto al tuyo en Sprint, Cavar y Ultra.
setting-speed = Ritmo bots
    .help = Las piezas por segundo que coloca todo bot, sea cual sea su nivel; 0 deja a cada uno su ritmo.
    .value = { $speed } piezas/s
    .own = Por nivel
setting-language = El idioma de la ventana:
setting-engine = Un bot que habla el Tetris Bot Protocol, para jugar en versus en escritorio. Se ejecuta en la carpeta de este archivo.
setting-das = DAS
    .help = Cuánto se mantiene una dirección hasta que se repite.
setting-arr = ARR
    .help = El tiempo entre repeticiones; 0 va a la pared.
setting-softFactor = Soft drop
    .help = Reglas modernas: cuántas veces más rápido cae con soft drop.
setting-dasCut = DAS cut
    .help = Reglas modernas: pausa en la repetición tras un giro o una pieza nueva.
setting-initialTurn = Pregiro
    .help = Reglas modernas: mantener un giro gira también la próxima pieza.
setting-initialHold = Prerreserva
    .help = Reglas modernas: mantener Reservar reserva también la próxima pieza.
setting-softGuard = Soft drop seguro
    .help = Reglas modernas: hay que repetir el soft drop con cada pieza.
setting-hardGuard = Hard drop seguro
    .help = Reglas modernas: tiempo en que se ignora el hard drop tras fijarse sola una pieza.

scheme-flat = Fruta, Clásico
scheme-modern = Moderno, Cosecha
scheme-solid = 3D
scheme-flatLeft = Versus: izq.
scheme-flatRight = Versus: der.
scheme-modernLeft = Versus moderno: izq.
scheme-modernRight = Versus moderno: der.
scheme-solidLeft = Versus 3D: izq.
scheme-solidRight = Versus 3D: der.
scheme-aiming = Versus de tres o más
scheme-general = Generales

keys-title = Teclas: { $scheme }
keys-held = Pulsadas
keys-advice = Mantén varias teclas a la vez para ver si tu teclado las envía todas.
keys-listening = Pulsa una tecla o botón
keys-none = Ninguna
keys-reset = Restablecer las teclas
keys-displaced = En estos juegos { $key } ya no es "{ $control }". Queda el menú de Esc.
keys-swapped = { $key } era "{ $control }", así que se intercambiaron.
keys-swapped-other = { $key } era "{ $control }" del otro jugador, así que se intercambiaron.
keys-taken = { $key } era "{ $control }", y ya no lo es.
keys-needed = "{ $control }" solo tiene { $key }. Cambia eso primero.

control-left = Izquierda
control-right = Derecha
control-away = Al fondo
control-toward = Hacia ti
control-soft = Bajar
control-hard = Soltar
control-ccw = Girar izq.
    .solid = Rodar izq.
control-cw = Girar der.
    .solid = Rodar der.
control-flip = Girar 180°
control-hold = Reservar
control-ccwX = Volcar acá
control-cwX = Volcar allá
control-ccwY = Rotar der.
control-cwY = Rotar izq.
control-aim = Apuntar
control-aimRight = Apuntar, jugador der.
control-swingLeft = Girar vista izq.
control-swingRight = Girar vista der.
control-inside = Ver dentro
control-above = Ver desde arriba
control-home = Vista inicial
control-zoomIn = Acercar
control-zoomOut = Alejar
control-lighting = Luz
control-hollow = Bloques huecos
control-pause = Pausa
control-restart = Reiniciar
control-quit = Salir
control-mute = Silencio
control-fullScreen = Pant. completa
control-undo = Deshacer
control-redo = Rehacer
control-hint = Pista

help-move = Mover
help-tip = Volcar
help-spin = Rotar
help-roll = Rodar
help-swing = Girar vista
help-views = Arriba/inicio
help-hollow = Huecos
help-menu = Menú
help-held = { $does } (mantén)

touch-view = Vista
touch-above = Arriba
touch-home = Inicio
gesture-drag = Arrastra
gesture-dragLeft = Mueve izq.
gesture-dragRight = Mueve der.
gesture-dragUp = Mueve arriba
gesture-dragDown = Mueve abajo
gesture-flickUp = Lanza arriba
gesture-flickDown = Lanza abajo
gesture-tapLeft = Toca izq.
gesture-tapRight = Toca der.
gesture-button = Botón
gesture-two = Dos dedos
gesture-pinch = Pellizca
help-turn-and-drop = Girar y soltar
help-look = Mirar
help-zoom = Zoom
gestures = Arrastra: mover. Toca: girar. Lanza abajo: soltar.
    .solid = Arrastra: mover. Toca: rotar. Dos dedos: mirar.

key-ArrowLeft = ←
    .name = Flecha izq.
key-ArrowRight = →
    .name = Flecha der.
key-ArrowUp = ↑
    .name = Flecha arriba
key-ArrowDown = ↓
    .name = Flecha abajo
key-Escape = Esc
key-Enter = Enter
key-Space = Espacio
key-Tab = Tab
key-Backspace = Retroceso
key-Delete = Supr
key-Insert = Insert
key-Home = Inicio
key-End = Fin
key-PageUp = RePág
key-PageDown = AvPág
key-ShiftLeft = Shift izq
key-ShiftRight = Shift der
key-ControlLeft = Ctrl izq
key-ControlRight = Ctrl der
key-numpad = Num { $key }

button-name = Mando { $pad } { $button }
button-rawButton = Botón { $number }
button-rawAxisPlus = Eje { $number } +
button-rawAxisMinus = Eje { $number } -
button-Left = ←
    .name = Izquierda
button-Right = →
    .name = Derecha
button-Up = ↑
    .name = Arriba
button-Down = ↓
    .name = Abajo
button-Start = Start
button-Back = Back
button-Guide = Guía
button-LeftThumb = L3
button-RightThumb = R3
button-StickLeft = Stick izq.
button-StickRight = Stick der.
button-StickUp = Stick arriba
button-StickDown = Stick abajo

## system

stored-cannot-store = Puedes jugar, pero quizá no se guarden récords ni ajustes. { $path }: { $cause }
stored-export-failed = No se puede escribir { $path }: { $cause }
stored-settings-damaged = El archivo de ajustes estaba dañado; se conserva como { $aside }
stored-settings-newer = { $path } es de un Windfall más nuevo y se deja como está; no se guardarán cambios
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = El historial estaba dañado; se conserva como { $aside }
stored-recording-missing = No se puede leer esa partida: falta su grabación
stored-recording-unreadable = No se puede leer esa partida: { $cause }

browser-cannot-store = Puedes jugar, pero este navegador no guardará tus récords ni ajustes.
browser-bad-address = No se entendió la dirección: { $cause }
browser-cannot = una página no puede hacerlo, pero sí unirse con el link de una sala
page-loading = Cargando…
page-field = Texto
page-no-script = El juego necesita JavaScript. Permítelo en esta página y recarga.
page-certificate = El juego necesita una conexión segura, y este equipo creó su propio certificado para ella, así que el navegador avisará de que la conexión no es privada. Elige Configuración avanzada o Mostrar detalles, y continúa al sitio.
    .go = Ir al juego
page-insecure = El juego necesita una conexión segura. Ábrelo en una dirección que empiece por https.
page-no-gpu = Este navegador no puede mostrar Windfall
    .advice = El juego necesita WebGPU. Abre esta dirección en un Chrome, Edge, Firefox o Safari actualizado, y comprueba en sus ajustes que la aceleración gráfica esté activada.
page-native = Si tienes Windfall instalado, puedes usarlo en su lugar:
page-fault = Windfall se detuvo
    .advice = Recarga la página para seguir. Si vuelve a pasar, actualiza el navegador.

scores-page = Ranking: { $mode }
    .daily = Reto diario
    .people = Personas
    .bots = Bots
    .rank = Puesto
    .name = Nombre
    .score = Puntos
    .time = Tiempo
    .rating = Rating
    .replay = Repetición
    .watch = Ver
    .empty = Aún no hay nadie. Busca clasificatorias y duelos rápidos en el menú En línea del juego.
    .earlier = Anterior
    .later = Siguiente
    .play = Jugar Windfall

## training

training-openers = Aperturas
training-finesse = Finesse
training-leave = Volver a la lista
training-percent = { $percent }%
training-no-rate = -
training-count = { $successes } de { $tries }

step-left = Toque izq.
    .held = Mantén a la izquierda
step-right = Toque der.
    .held = Mantén a la derecha
step-cw = Gira der.
step-ccw = Gira izq.
step-flip = Gira 180°
step-soft = Bájala del todo
step-hard = Suelta
step-hold = Usa la reserva
step-repeated = { $does } × { $count }

opener-tki = TKI 3
    .lesson = Un T-spin doble con la primera bolsa. Pide una I temprana, acostada en el suelo.
opener-mko = MKO
    .lesson = J y L forman el hueco. Guarda la T hasta que otra S o Z lo teche, y haz un T-spin doble.
opener-dt-cannon = DT Cannon
    .lesson = Dos bolsas forman una torre, que da un T-spin doble y luego uno triple.
opener-albatross = Albatross
    .lesson = Un T-spin doble en el aire con una O temprana, y uno triple con la segunda bolsa.
opener-hachispin = Hachispin
    .lesson = Un T-spin simple con una O temprana, y uno triple con la segunda bolsa.
opener-perfect-clear = Perfect Clear Opener
    .lesson = Construye ambos lados y guarda la I. Cuatro piezas que llenen el hueco vaciarán el pozo.
opener-mirrored = { $name }, en espejo
opener-rate = Éxito
opener-count = Hechas
opener-record = Hechas: { $count }.
    .memory = De memoria: { $count }.
opener-built = ¡Hecha!
opener-missed = Casi
opener-strayed = Esa { $shape } va en otro lugar.
opener-no-spin = Eso no fue un { $spin }.
opener-stuck = Desde aquí ya no se puede terminar.
opener-same-bag = La misma bolsa
opener-new-bag = Otra bolsa
opener-outlines = Siluetas
opener-hide-outlines = Ocultar las siluetas
opener-show-outlines = Mostrar las siluetas

drill-all = Todas
    .lesson = Cada lugar del suelo, con las mínimas teclas. Si fallas, ves las teclas y se repite.
drill-o = O
    .lesson = La O nunca necesita giro. Mantén hasta la pared y vuelve con un toque.
drill-i = I
    .lesson = La I de pie queda en una u otra columna central, según cómo la gires.
drill-sz = S y Z
    .lesson = Gira hacia el lado al que vas y ahorra un toque.
drill-tlj = T, L y J
    .lesson = Para la columna junto a la pared, ve primero a la pared y gira allí.
drill-title = Finesse: { $name }
drill-lesson = Suelta la pieza en su silueta con las mínimas teclas. Mantener hasta la pared cuenta como una.
drill-streak = Racha
drill-best-streak = Mejor racha
drill-rate = Bien: { $count }
drill-record = Bien: { $count }. Mejor racha: { $streak }.
drill-elsewhere = Ahí no. Es así:
drill-held = Aquí, sin reserva. Así:
drill-wasteful =
    { $count ->
        [one] Una tecla
       *[other] { $count } teclas
    }, y { $fewest ->
        [0] no hacía falta ninguna:
        [one] basta con una:
       *[other] basta con { $fewest }:
    }

## causes

cause-line = línea { $line }: { $fault }
cause-game = partida { $game }: { $fault }
cause-until = en ms, hasta 24 horas: { $fault }
cause-last-time = el último tiempo: { $fault }
cause-unless = si no es "instant": { $fault }
cause-out-of-order = debe ir por orden de tiempo, pero { $ms } va después de { $earlier }
cause-must-be = se esperaba { $wanted }, no { $given }
cause-number-or-word = un número entero de { $min } a { $max } o { $word }
cause-number = un número entero de { $min } a { $max }
cause-switch = true o false
cause-one-line = una línea de 1 a { $most } caracteres
cause-choice = uno de estos: { $choices }
cause-text = un texto entre comillas
cause-short-text = un máximo de { $most } caracteres
cause-address = una dirección web
cause-seats = una lista de { $min } a { $max } lugares
cause-addresses = una lista de hasta { $most } direcciones
cause-sets = una lista de hasta { $most } conjuntos
cause-list-of = una lista de { $count }
cause-list = una lista
cause-object = un objeto
cause-nothing = un valor ausente
cause-the-text = el texto { $text }
cause-rule-set = algo como { $example }, con un nombre de hasta { $most } caracteres
cause-wide = un ancho de { $width } casillas
cause-layer = una capa de { $depth } filas de { $width } casillas unidas con "/"
cause-high = una altura máxima de { $height }
cause-letters = un grupo de { $count } letras de entre { $letters }
cause-flat-cell = casilla desconocida { $cell }; valen ".", "#", las frutas { $fruits }, las piezas { $shapes } y "="
cause-solid-cell = casilla desconocida { $cell }; valen ".", "#" y las letras de la A a la Z
cause-allowed = { $fault }; se admite: { $names }
cause-key-names = { $fault }; las teclas tienen nombres como { $one }, { $another } y { $third }
cause-guess = { $fault } (¿querías decir { $guess }?)
cause-required = es obligatorio
cause-absent = falta
cause-unknown-field = campo desconocido: { $given }
cause-unknown-mode = modo desconocido: { $given }
cause-unknown-action = acción desconocida: { $given }
cause-unknown-shape = pieza desconocida: { $given }
cause-unknown-key = tecla desconocida: { $given }
cause-unknown-seat = lugar desconocido: { $given }
cause-unknown-language = idioma desconocido: { $given }
cause-unknown-rule = regla desconocida: { $given }
cause-unknown-option = opción desconocida en { $mode }: { $given }
cause-not-toml = { $text } no es TOML válido
cause-misplaced = { $name } va debajo de [{ $table }]
cause-not-table = debe ser una tabla, escrita [{ $table }]
cause-twice = sustituye al valor de la línea { $line }
cause-flooded = tiene { $most } errores o más, así que puede haber otros
cause-key-taken = { $key } ya es la tecla de { $control }
cause-not-utf8-letter = tiene una letra que no es UTF-8; guarda el archivo como UTF-8
cause-backslash = debe ser una sola línea; pon las rutas con \ entre 'comillas simples'
cause-on-keys = como mucho { $most } lugares pueden ser "keys"
cause-engine-seat = solo versus tiene un lugar para "engine"
cause-empty = está vacío; un archivo de partida es JSON como { $example }
cause-not-utf8 = no es texto en UTF-8; guárdalo como UTF-8
cause-fence = empieza con una marca de código; borra las líneas de acentos graves
cause-comment = empieza con un comentario, que JSON no admite; bórralo
cause-not-json = no es JSON válido: { $words }
cause-nested = supera el límite de { $most } niveles de anidación
cause-too-large = supera el límite de { $most } MiB
cause-too-long = supera el límite de { $most } caracteres
cause-many-games = supera el límite de { $most } partidas
cause-many-players = supera el límite de { $most } jugadores
cause-many-pieces = supera el límite de { $most } piezas
cause-many-entries = supera el límite de { $most } elementos
cause-not-one-game = contiene { $count } partidas, y solo se puede abrir una
cause-newer = { $format } es más nuevo que este Windfall, que lee el formato { $known }; actualízalo
cause-solo-mode = necesita un modo de un jugador
cause-solo-game = necesita una partida de un jugador
cause-for-points = necesita un modo que se juegue a puntos
cause-needs-format = necesita "format": { $format }
cause-no-chains = este modo no tiene fruta, así que no hay cadenas
cause-no-spins = solo las reglas modernas tienen T-spins
cause-no-goal = no pide nada; indica al menos uno de estos: { $names }
cause-no-fruit = este modo no tiene fruta; quita el campo
cause-no-hold = estas reglas no tienen reserva; quita el campo
cause-held-place = el modo coloca la pieza reservada; quita el campo
cause-needs-at = necesita también "at", o el modo elige la orientación
cause-own-attack = el lugar { $seat } no puede atacarse a sí mismo
cause-names = debe nombrar a { $seats } jugadores, no a { $count }
cause-race-garbage = en una carrera no hay
cause-fumen-version = es de una versión que no se puede leer
cause-fumen-damaged = está cortado o dañado; vuelve a copiarlo entero
cause-not-file = no es un archivo
cause-not-history = no es un historial de partidas
cause-newer-history = es de una versión más nueva (formato { $format }) y se deja como está
cause-held = otra copia del juego lo está usando
cause-bad-key = está dañada; restáurala, o bórrala para empezar de nuevo
cause-full = el disco está lleno
cause-denied = permiso denegado
cause-read-only = el disco es de solo lectura
cause-missing = no existe ese archivo o carpeta
cause-not-folder = no es una carpeta
cause-folder = es una carpeta
cause-locked = la base de datos está en uso
cause-exists = ya existe un archivo con ese nombre
cause-forbidden = operación no permitida
cause-read-only-database = la base de datos es de solo lectura
cause-closed-database = no se puede abrir la base de datos
cause-disk = error al leer o escribir en el disco
cause-refused = conexión rechazada
cause-no-name = no se conoce ese nombre
cause-no-way = no hay acceso a la red
cause-timed-out = se agotó el tiempo de espera
cause-no-fetch = la petición falló
cause-no-network = este equipo no está en ninguna red
cause-no-lookup = ahora no se puede buscar ese nombre
cause-no-route = no hay ruta hasta ese equipo
cause-reset = el otro extremo cortó la conexión
cause-cut-off = la conexión se cerró antes de la respuesta
cause-stopping = el servidor se está deteniendo
cause-server-failed = el servidor ha fallado
cause-server-full = el servidor está lleno: su límite de salas es { $most }
cause-many-rooms = demasiadas salas desde tu dirección: el límite es { $most }
cause-many-requests = demasiadas peticiones: el límite es { $most } por minuto
cause-many-guesses = demasiados códigos erróneos: el límite es { $most } por minuto
cause-no-database = la base de datos no responde; prueba de nuevo en un momento
cause-no-cluster = el almacén del clúster no responde; prueba de nuevo en un momento
cause-stranger = aún no has jugado aquí
cause-bad-code = ese código es erróneo, ya se usó o ha caducado
cause-no-game = ninguna partida tiene ese identificador
cause-no-worker = no se puede cargar su worker
cause-protocol = incumplió el protocolo: { $fault }
cause-untyped = { $line } no es un objeto JSON con "type"
cause-out-of-turn = { $type } llegó a destiempo
cause-long-line = una línea supera { $most } MiB
cause-impossible = dio una jugada imposible: { $shape } ({ $facing }, x { $x }, y { $y }) { $fault }
cause-not-dealt = no es una pieza que se pueda jugar ahora
cause-no-fit = no cabe
cause-hangs = queda en el aire
cause-unreached = no se puede alcanzar
cause-with-words = { $fault }: "{ $words }"
cause-not-started-as = no se pudo iniciar: { $words }
cause-not-started = no se pudo iniciar
cause-killed = lo terminó la señal { $signal }
cause-exited = terminó con el estado { $status }
cause-slow = tardó más de { $seconds } s en dar una jugada
cause-silent = no dijo { $word } en { $seconds } s
cause-no-move = no tiene ninguna jugada
cause-declines = no quiere jugar, y da el motivo { $reason }
cause-chatters = no deja de escribir sin que se le pida
cause-in-file = { $fault } ({ $path })
at-place = { $place }: { $fault }
