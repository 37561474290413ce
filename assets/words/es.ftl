### Todo lo que dice QBF, en un español que sirve tanto en España como en América.
### This translation is model-made.
###
### Se tutea, sin suponer el género de quien juega. Rojo y Azul son nombres propios, sin artículo, como Negro y Blanco
### en el go. Una ficha se «conquista», y de quién es ahora se dice con «de»: «la raíz es de Azul».
###
### Glosario
### root = raíz
### checker = ficha
### square = casilla
### bud = brote
### branch = rama
### tip = punta
### parent = madre
### child = hija
### grow from = crecer desde
### claim = conquistar, conquista
### claim back = reconquistar
### close = cerrar
### open = abrir, abierta
### fill = ocupar
### guard = proteger
### settle, settled = asegurar, asegurada
### lit = iluminada
### dead end = callejón sin salida
### staircase, step = escalera, peldaño
### waiting move = jugada de espera
### poisoned = envenenado
### long diagonal = gran diagonal
### mirror, twin = espejo, gemela
### switch = cambio, cambiar (de color)
### game, move = partida, jugada
### resign = abandonar
### opponent, friend (online) = rival
### computer = la máquina
### hint = pista
### rating = puntuación
### record = registro
### grove = bosque
### review = revisión, revisar
### analysis = análisis
### turning point = momento clave
### puzzle = problema
### run = contrarreloj
### streak = racha
### backup = copia de seguridad
### relay = repetidor
### seat = puesto
### challenge = reto
### stranger = persona desconocida
### slow game = partida lenta
### live = en vivo
### queue, queued move = programar, jugada programada
### lobby = sala
### claim the win = reclamar la victoria

language-name = Español

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } y { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Rojo
-blue = Azul
-master = Maestro
colour-red = { -red }
    .feminine = roja
colour-blue = { -blue }
    .feminine = azul
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
move-switch = cambio
move-resign = abandono

## Settings

theme-felt = Tapete
theme-night = Noche
theme-paper = Papel
toggle-show-owners = Mostrar dueños
toggle-confirm-moves = Confirmar jugadas
toggle-sound = Sonido
toggle-colour-blind = Formas para daltonismo
toggle-reduced-motion = Menos animaciones
toggle-coach = Entrenador: avisar si mi jugada pierde
toggle-show-settled = Mostrar ramas aseguradas
toggle-mark-root-takers = Marcar las jugadas que conquistan la raíz
toggle-show-closing = Tachar los brotes que cierra la jugada
pace-slow = Lento
pace-steady = Normal
pace-fast = Rápido
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = Más
close = Cerrar
cancel = Cancelar
save = Guardar
back = Atrás
home = Inicio

## Keys

key-enter = Enter
key-escape = Esc
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Ctrl+{ $letter }
    }

## Home

home-tab = Jugar
home-pitch = Haz crecer el árbol. Conquista su raíz. Un juego de Mark Steere.
home-next-theme = Cambiar al tema { $theme }
home-play = Jugar contra { $opponent }
home-continue = Continuar contra { $opponent }
home-challenge = Retar a { $opponent }
home-set-up = Elige el tablero, la apertura y quién empieza
home-character = { $level ->
        [1] Acaba de empezar. Le gusta crecer desde tu última ficha.
        [2] Entusiasta. Adora conquistar la raíz y solo piensa al final.
        [3] Sin prisas. Se extiende y le gusta abrir brotes nuevos.
        [4] Inquieto. Busca el borde y despierta a media partida.
        [5] Astuto. Le gusta cerrar brotes y planea desde el principio.
        [6] Firme. Prefiere jugar cerca de la raíz y rara vez falla.
        [7] Atenta. Mide cada jugada y le gusta crecer a lo alto.
       *[8] Si ve una victoria, ya no la suelta.
    }
home-stars = { $won } de { $all } estrellas
home-next-star = Gana en { $board }
home-rating-on = { $points } en { $board }
home-all-stars = Ya tienes las tres estrellas
home-lesson = Aprende: { $chapter }
home-lesson-why = { $opponent } no para de ganar. Esta lección te ayudará.
home-convert = Remata a { -master }
home-convert-detail = Desde una posición ganada
home-even-detail = Se adapta a tu puntuación
home-invite = Invitar a alguien
home-invite-detail = Sin crear una cuenta
home-other-games = Otras partidas
home-other-games-detail = Juega aquí o mira
home-last-game = Abrir la última partida

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Te toca
home-discard = { $solo ->
        [yes] Descartar la partida contra { $game }
       *[no] Descartar la partida: { $game }
    }
home-discard-title = ¿Descartar esta partida?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] La partida ya está en marcha, así que contará como derrota y bajará tu puntuación.
       *[no] No podrás recuperarla.
    }

## New game

new-game = Nueva partida
new-game-start = Empezar
new-game-kind = Modo
new-game-computer = Máquina
new-game-even = Rival a medida
new-game-even-detail = La máquina juega con tu misma puntuación, así que deberías ganar más o menos la mitad de las partidas.
new-game-friend = Dos personas
new-game-watch = Solo mirar
new-game-two-people = Dos personas se turnan en esta pantalla.
new-game-opponent = Rival
new-game-first-player = Primer jugador
new-game-second-player = Segundo jugador
new-game-first-move = Primera jugada
new-game-you-start = Empiezas tú
new-game-opponent-starts = Empieza { $opponent }
new-game-board = Tablero
new-game-opening = Apertura
new-game-empty = Tablero vacío
new-game-dealt = Sorteada
new-game-dealt-detail = Las primeras jugadas ya vienen hechas y es difícil saber quién va ganando. La revancha repite la apertura con los colores cambiados.
new-game-convert = Posición ganada
new-game-convert-detail = Tienes una victoria demostrada y { -master } se defiende. Cada posición es más difícil que la anterior, y ninguna puntúa. { $count ->
        [0] Aún no has superado ninguna en este tablero.
       *[other] Has superado { $count } en este tablero.
    }
new-game-clock = Reloj: minutos + segundos por jugada
new-game-no-clock = No
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Tu puntuación
rating-none = Termina una partida contra la máquina, sin ayuda, para tener puntuación.
rating-recent = { $days ->
        [one] { $change } en { $days } día
       *[other] { $change } en { $days } días
    }
rating-graph = Gráfico de tu puntuación, de { $first } a { $now }
rating-provisional = { $count ->
        [one] Provisional, tras una partida.
       *[other] Provisional, tras { $count } partidas.
    }
rating-settled = Tras { $count } partidas. Tu récord es { $best }.

## Record

record = Registro
record-dialog-share = Compartir
record-dialog-copy = Copiar
record-dialog-save = Guardar archivo
record-dialog-picture = Guardar imagen
record-dialog-paste = Pegar
record-dialog-open = Abrir archivo
record-dialog-copy-key = Copiar el registro
record-dialog-paste-key = Pegar un registro
record-dialog-empty = Pega o abre un registro, un enlace o un archivo de Abstract Play.
record-dialog-pending = Tu jugada en { $square } no se incluirá hasta que la confirmes.

## Opening a record, a link or a backup

opening-refused = No se pudo leer
opening-nothing-changed = Tus partidas siguen como estaban.
opening-online-copy = Es una copia de una de tus partidas en línea, así que no tiene pistas.
opening-choose = { $count ->
        [one] Este archivo tiene una partida
       *[other] Elige una de las { $count } partidas
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. No se pudo leer esta partida
opening-archive-empty = Este archivo no contiene partidas.
opening-archive-too-large = Este archivo supera los { $megabytes } MB, el máximo que lee QBF.
opening-page = Página { $page } de { $pages }
opening-page-back = Página anterior
opening-page-on = Página siguiente
opening-page-far-back = Retroceder { $count } partidas
opening-page-far-on = Avanzar { $count } partidas

## Settings

settings = Ajustes
settings-theme = Tema
settings-master-time = Tiempo de reflexión de { -master }
settings-pace = Ritmo entre dos máquinas
settings-online = Juego en línea
settings-flipped = { $on ->
        [yes] Opción activada: { $setting }.
       *[no] Opción desactivada: { $setting }.
    }

## Backup

backup = Copia de seguridad
backup-save = Guardar copia
backup-load = Cargar copia
backup-loaded = Se cargó la copia de seguridad. Sus partidas están en Inicio.
backup-too-large = Esta copia de seguridad supera los { $megabytes } MB, el máximo que lee QBF.
backup-damaged = Esta copia de seguridad está dañada o incompleta.
backup-newer = Esta copia de seguridad es de una versión más reciente de QBF.
backup-part-unknown = Parte de esta copia de seguridad está dañada o es de una versión más reciente de QBF.
backup-no-room-title = Esta copia no cabe
backup-no-room = Ocupa unos { $needed } kB y a este navegador le quedan { $free } kB. Elimina partidas o análisis para hacer espacio, o cárgala en la versión de escritorio.
backup-deleted-title = Antes de cargar la copia
backup-deleted = { $count ->
        [one] En uno de los dos dispositivos se eliminó una partida o un análisis. ¿Quieres conservarlo aquí?
       *[other] En uno de los dos dispositivos se eliminaron { $count } partidas o análisis. ¿Quieres conservarlos aquí?
    }
backup-keep-deleted = { $count ->
        [one] Conservarlo
       *[other] Conservarlos
    }
backup-leave-deleted = { $count ->
        [one] Eliminarlo
       *[other] Eliminarlos
    }
backup-what = Guarda tus partidas, tu progreso y tus ajustes en un solo archivo, y cárgalo en cualquier dispositivo.
backup-adds = Lo que cargues se suma a lo que ya hay. Si se eliminó una partida en alguno de los dispositivos, tú eliges si se recupera.
backup-is-private = No compartas el archivo: quien lo tenga podrá jugar tus partidas en línea.
backup-forgets-on-closing = Guarda una copia de seguridad antes de irte. Al cerrarse, este navegador borra lo que guarda QBF.
backup-forgets-after-a-week = Guarda una copia de seguridad de vez en cuando. Tras siete días sin visitas, este navegador borra lo que guarda QBF.

## When saving fails

saving-stopped = No se está guardando.
saving-strip = No se guarda. Ver por qué
saving-strip-forgets = Este navegador borra tus partidas
saving-strip-may-forget = Tus partidas podrían borrarse
saving-nearly-full = Queda poco espacio
saving-advice-nearly-full = Todo se sigue guardando, pero a este navegador le queda poco espacio. Guarda una copia de seguridad y luego elimina algunas partidas de tu bosque o algunos análisis. Tus resultados seguirán contando.
saving-title = No se está guardando
saving-title-again = Ya se puede guardar
saving-all-saved = Todo está guardado.
saving-set-aside = Apartarlos
saving-advice-damage = Aparta los datos dañados para volver a guardar. Se conservarán con otro nombre, y lo que se haya podido leer seguirá en el juego.
saving-advice-retry = Puedes seguir jugando. QBF sigue intentándolo y lo guardará todo en cuanto pueda.
saving-advice-backup = Puedes seguir jugando. Para conservar tus partidas y tu progreso, guarda una copia de seguridad antes de salir.

## Rules

rules = Reglas
rules-title = Cómo se juega
rules-goal-heading = El objetivo
rules-goal = Con tu rival haces crecer un mismo árbol de fichas. Si al final de la partida la raíz es tuya, ganas. No hay empates.
rules-growing-heading = Cómo crece el árbol
rules-growing =
    { -red } empieza colocando la raíz, dos fichas apiladas, en cualquier casilla. Después, por turnos, cada cual coloca una ficha de su color en un brote. Nadie puede pasar.

    Un brote es una casilla vacía que tiene justo encima, debajo o al lado una sola ficha, del color que sea. Tu nueva ficha crece desde esa otra.
rules-claiming-heading = La conquista
rules-claiming =
    Crece desde una ficha rival para conquistarla. La conquista puede propagarse hacia la raíz, y el disco de cada anillo negro indica de quién es ahora la ficha.

    Ve desde las puntas hacia dentro. Una ficha roja es de { -red }, salvo que alguna de las que crecen desde ella sea de { -blue }: entonces es de { -blue }. Con las azules pasa lo mismo, pero al revés. Así que, para reconquistar una ficha de tu color, deben ser tuyas todas las que crecen desde ella.
rules-switch-heading = El cambio
rules-switch = En vez de colocar su primera ficha, { -blue } puede cambiar de color y seguir la partida con { -red }. Quien colocó la raíz pasa a ser { -blue } y juega a continuación. Por eso no conviene elegir una raíz fuerte, sino una difícil de valorar.
rules-settled-heading = Fichas aseguradas
rules-settled =
    Una ficha asegurada ya no se puede conquistar. Una ficha queda asegurada cuando ningún brote la toca y todas las que crecen desde ella están aseguradas.

    Una ficha roja también queda asegurada en cuanto una de las que crecen desde ella lo está para { -blue }; y una azul, en cuanto una lo está para { -red }.
rules-end-heading = El final
rules-end = La partida termina cuando no quedan brotes, o antes, en cuanto la raíz queda asegurada.
rules-credit = QBF es un juego de Mark Steere. En «Acerca de» hay un enlace a su reglamento.

## Keys

keys = Teclas
keys-row = { $keys }: { $action }
keys-moving =
    Usa las flechas para moverte por el tablero y Tab para pasar de un botón a otro. Enter coloca una ficha o pulsa un botón, y Esc cancela. { $apple ->
        [yes] Ctrl+Cmd+F activa la pantalla completa.
       *[no] F11 activa la pantalla completa.
    }

## About

about = Acerca de
about-title = Acerca de QBF
about-designer = Mark Steere diseñó QBF (Quantified Boolean Formula, «fórmula booleana cuantificada») en noviembre de 2026, en colaboración con Claude, un modelo de IA creado por Anthropic. Cualquiera puede programarlo, siempre que conserve el nombre y las reglas y reconozca su autoría.
about-name = Si lees cada ficha roja como un Y lógico y cada azul como un O, el árbol es una fórmula booleana, verdadera cuando la raíz es de { -red }.
about-edition = Esta edición, versión { $version }, es obra de los colaboradores de QBF y tiene licencia MIT. Su código, y las imágenes y los sonidos que este produce, se crearon con IA generativa. Está hecha con Bevy y egui.
about-fonts = Las tipografías son Inter, Fraunces y Literata, de sus respectivos Project Authors, y Noto Sans CJK, de Adobe, todas con licencia SIL Open Font License. Los iconos son Lucide, de Lucide Contributors, con licencia ISC.
about-site = Juegos de Mark Steere: marksteeregames.com
about-rule-sheet = Su reglamento de QBF (PDF)

## The board

confirm-move = Confirmar { $square }
board-branches = { $count ->
        [one] La rama de la raíz
       *[other] Las ramas de la raíz
    }
board-branch = { $settled ->
        [yes] La rama de { $square } es de { $owner } y está asegurada
       *[no] La rama de { $square } es de { $owner }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] La raíz es de { $owner }, que la conquistó a través de la ficha hija { $child }.
       *[no] { $square } es de { $owner }, que la conquistó a través de la ficha hija { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] La raíz es de { $owner } porque también lo es su única hija, { $children }.
           *[other] La raíz es de { $owner } porque también lo son todas sus hijas: { $children }.
        }
       *[no] { $count ->
            [1] { $square } es de { $owner } porque también lo es su única hija, { $children }.
           *[other] { $square } es de { $owner } porque también lo son todas sus hijas: { $children }.
        }
    }
board-childless = { $root ->
        [yes] La raíz es de { $owner } porque nada crece desde ella.
       *[no] { $square } es de { $owner } porque nada crece desde ella.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Tablero
board-square-owned = ficha { FORM($colour, "feminine") }, ahora de { $owner }
board-square-checker = ficha { FORM($colour, "feminine") }
board-square-open = abierta
board-square-empty = vacía
board-square-lit = { $contents }, iluminada

## The board from the keyboard

board-cursor-show = Ir al tablero
board-cursor-left = Ir a la izquierda en el tablero
board-cursor-right = Ir a la derecha en el tablero
board-cursor-up = Subir en el tablero
board-cursor-down = Bajar en el tablero
board-choose = Elegir { $square }
board-back-out = Salir del tablero

## The tree view

tree-view = Vista de árbol
tree-view-close = Cerrar la vista de árbol
tree-view-legend = Roja = Y, azul = O. V (verdadero) es de { -red }, y F (falso), de { -blue }.
tree-view-no-root = Coloca la raíz para empezar el árbol.
tree-view-no-owners = Activa «Mostrar dueños» para ver el árbol.
tree-view-and = Y
tree-view-or = O
tree-view-true = verd.
tree-view-false = falso
tree-view-gate = { $square }: { $operator }, ahora de { $owner }

## A game's tree

finale-show-position = Ver la posición
finale-show-tree = Ver el árbol de la partida

## The grove

grove-tab = Tú
grove-title = Tu bosque
grove-motto = Cada partida que terminas, convertida en árbol.
grove-empty = Aquí irá tu primer árbol
grove-empty-detail = Termina una partida para plantarlo. Se guardan todas las que terminas.
grove-play = Jugar contra { $opponent }
grove-count = { $count ->
        [one] Una partida, convertida en árbol.
       *[other] { $count } partidas, cada una convertida en árbol.
    }
grove-count-of = { $count } de { $all }
grove-newer = Más recientes
grove-older = Más antiguas
grove-won = Victoria
grove-lost = Derrota
grove-day = { $days ->
        [0] hoy
        [1] ayer
       *[other] hace { $days } días
    }
grove-counts = sí cuenta
grove-helped = con ayuda
grove-earlier = anterior
grove-repeated = copia, cuenta una vez
grove-online = en línea
grove-number = partida{"\u00a0"}{ $number }
grove-record = Tu historial contra cada rival
grove-tally = { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }
grove-no-score = Sin resultados
grove-next = Siguiente
grove-what-counts = Una partida cuenta si la juegas sin pistas, sin deshacer, sin revisarla antes del final y sin cambiar de jugador.
grove-earlier-games = { $count ->
        [one] Tu historial incluye también una partida anterior.
       *[other] Tu historial incluye también { $count } partidas anteriores.
    }

grove-filter = Filtrar
grove-filter-title = ¿Qué partidas?
grove-filter-opponent = Rival
grove-filter-board = Tablero
grove-filter-result = Resultado
grove-filter-any = Todos
grove-filter-online = En línea
grove-filter-here = En persona
grove-filter-watched = Observadas
grove-filter-show = Mostrarlas
grove-filter-clear = Mostrar todas
grove-none-match = Ninguna de tus partidas coincide.
grove-select = Elegir
grove-select-all = Todas
grove-select-none = Ninguna
grove-select-done = Listo
grove-selected = { $count ->
        [0] Elige las partidas que quieras guardar o eliminar.
        [one] Una partida elegida.
       *[other] { $count } partidas elegidas.
    }
grove-save = Guardar archivo
grove-too-many-to-save = Estas partidas superan los { $megabytes } MB, el máximo que lee QBF. Guarda menos cada vez.
grove-delete = Eliminar
grove-delete-title = { $count ->
        [one] ¿Eliminar esta partida?
       *[other] ¿Eliminar estas { $count } partidas?
    }
grove-delete-text = { $count ->
        [one] Perderás sus jugadas y su árbol. El resultado seguirá contando.
       *[other] Perderás sus jugadas y sus árboles. Los resultados seguirán contando.
    }
grove-deleted = { $count ->
        [one] Se eliminó la partida.
       *[other] Se eliminaron { $count } partidas.
    }

tree-truth = { $red ->
        [yes] V
       *[no] F
    }

## A game

game-seat-to-move = Juega { $colour }
game-seat-won = Ganó { $colour }
game-clock = Reloj de { $colour }: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Te toca
       *[no] Juega { $colour }
    }
game-call-newcomer = { $you ->
        [yes] Te toca: elige un brote
       *[no] Juega { $colour }: elige un brote
    }
game-call-root = { $you ->
        [yes] Coloca la raíz donde quieras
       *[no] { $colour }, coloca la raíz donde quieras
    }
game-call-switch = ¿Cambias a { -red } o sigues con { -blue }?
game-thinking = { $name } está pensando…
game-paused = En pausa. Juega { $colour }
game-pending = ¿Jugar en { $square }?
game-pending-root = ¿Colocar la raíz en { $square }?
game-pending-claim = { $owner } conquistaría la raíz.
game-pending-no-claim = La raíz seguiría siendo de { $owner }.

## A game: what has happened

game-aim = Ganas si al final la raíz es tuya.
game-placed-root = { $you ->
        [yes] Colocaste la raíz en { $square }.
       *[no] { $name } colocó la raíz en { $square }.
    }
game-switched = { $you ->
        [yes] Cambiaste a { -red }.
       *[no] { $name } cambió a { -red }.
    }
game-is-blue-now = { $you ->
        [yes] Ahora eres { -blue }.
       *[no] { $name } es ahora { -blue }.
    }
game-played = { $you ->
        [yes] Jugaste { $square }.
       *[no] { $name } jugó { $square }.
    }
game-claimed-root = { $you ->
        [yes] Jugaste { $square } y conquistaste la raíz.
       *[no] { $name } jugó { $square } y conquistó la raíz.
    }
game-root-through = La raíz es de { $owner } gracias a { $branches }.
game-claim-one = { $count ->
        [one] Conquista esa rama y tendrás la raíz.
       *[other] Conquista una de esas ramas y tendrás la raíz.
    }
game-claim-one-or-grow = { $count ->
        [one] Conquista esa rama o empieza otra.
       *[other] Conquista una de esas ramas o empieza otra.
    }
game-claim-all = { $count ->
        [one] Conquista esa rama y tendrás la raíz.
        [2] Conquista ambas ramas y tendrás la raíz.
       *[other] Conquista todas esas ramas y tendrás la raíz.
    }

## A game: tips for a newcomer

game-tip-root = Desde ella crecerá un árbol de fichas. Ganas si al final la raíz es tuya.
game-tip-switch = Empezar da ventaja, así que, solo esta vez, puedes quedarte con esta raíz roja en lugar de jugar.
game-tip-claim = { $name } conquistó { $parent } al hacer crecer { $child } desde ella: mira su anillo. Haz lo mismo: crece desde una ficha rival para conquistarla.
game-tip-buds = Un brote es una casilla verde que toca una sola ficha. Una conquista puede propagarse de ficha en ficha hasta la raíz.
game-tip-bands = La franja de cada rama indica de quién es, y las de borde grueso deciden la raíz. Crece desde la punta de una para conquistarla.
game-tip-closed = Ya nadie puede jugar en { $square }, porque toca más de una ficha. Intenta cerrar una casilla que necesite tu rival.
game-tip-settled = Una rama que ya no se puede conquistar está asegurada. A { -blue } le basta asegurar una rama de la raíz para ganar. { -red } las necesita todas.
game-first-switch = { $name } quiere tu raíz
game-first-switch-why = Empezar da ventaja, así que el segundo jugador puede, una sola vez, cambiar de color en lugar de jugar.
game-first-switch-what = { $name } prefiere tu raíz y cambia a { -red }. Ahora eres { -blue } y te toca. Crece desde la raíz para conquistarla.
game-first-switch-answer = Jugar con { -blue }

## A game: tools

game-switch = Cambiar a { -red }
game-stay = Seguir con { -blue }
game-undo = Deshacer
game-hint-because = Pista: { $why }
game-redo = Rehacer
game-hint = Pista
game-resign = Abandonar
game-review = Revisar
game-pause = Pausa
game-resume = Reanudar
game-step = Avanzar
game-pace = Ritmo: { $pace }
game-players = Jugadores
game-change-player = Cambiar quién juega con { $colour }
game-who-plays = Quién juega con { $colour }
game-person = Una persona

game-undo-question = ¿Deshacer tu jugada?
game-hint-question = ¿Pedir una pista?
game-review-question = ¿Revisar antes del final?
game-players-question = ¿Cambiar de jugador?
game-stops-counting = Podrás seguir jugando, pero esta partida ya no contará para las estrellas ni para tu puntuación.
game-resign-question = ¿Abandonar la partida?
game-resign-warning = { $name } ganará.

## A game: hints and the coach

game-hint-coming = { -master } está buscando una pista…
game-hint-switch = Pista: cambia a { -red }.
game-hint-stay = Pista: sigue con { -blue }.
game-hint-root = Pista: juega { $square }. Tiene en cuenta que tu rival puede cambiar de color.
game-hint-play = Pista: juega { $square }.
game-hint-wins = Está demostrado que gana.
game-hint-loses = Contra un juego perfecto pierdes, pero así resistes más.
game-coach-threw-away = { $switch ->
        [yes] El cambio dejó escapar la victoria
       *[no] { $square } dejó escapar la victoria
    }
game-coach-had-a-win = Ahora la máquina puede forzar la victoria.
game-coach-refutes = Ahora la máquina puede forzar la victoria, empezando por { $reply }.
game-coach-loses = { $square } pierde en el acto
game-coach-other-moves = Tienes otra jugada con la que la partida sigue.
game-coach-cost = Si rectificas, esta partida no contará para las estrellas ni para tu puntuación.
game-take-back = Rectificar
game-play-on = Seguir

## A game: looking back

game-look-back = Ver jugadas anteriores
game-look-at = Ver { $played }
game-switched-root = { $square }*
game-first-move = Inicio de la partida
game-previous-move = Jugada anterior
game-next-move = Jugada siguiente
game-latest-move = Volver a la partida
game-looking-back = { $number ->
        [0] Repasando el inicio
       *[other] Repasando la jugada { $number } de { $total }
    }
game-return-to-move = Te toca. Vuelve a la partida para jugar.
game-nothing-changes = Repasar no cambia nada en la partida.

## A game: the end

game-resigned = { $you ->
        [yes] Abandonaste.
       *[no] { $name } abandonó.
    }
game-out-of-time = { $you ->
        [yes] Te quedaste sin tiempo.
       *[no] { $name } se quedó sin tiempo.
    }
game-one-settled = { $you ->
        [yes] Tu rama de { $square } está asegurada, así que la raíz es tuya para siempre.
       *[no] { $colour } tiene asegurada la rama de { $square }, así que la raíz es suya para siempre.
    }
game-all-settled = { $you ->
        [yes] Todas las ramas están aseguradas y son tuyas, así que la raíz también.
       *[no] Todas las ramas están aseguradas y son de { $colour }, así que la raíz también.
    }
game-no-buds = { $you ->
        [yes] No quedan brotes y la raíz es tuya.
       *[no] No quedan brotes y la raíz es de { $colour }.
    }
game-was-helped = Para las estrellas y tu puntuación solo cuentan las partidas que juegas desde el principio y sin ayuda.
game-new-star = ¡Nueva estrella!
game-last-star = ¡Las tres estrellas!
game-first-rating = Tu primera puntuación
game-first-rating-line = Tu primera puntuación es { $points }
game-tree-tap = Toca el árbol para ver el tablero.
game-rating-change = Puntuación { $change }
game-rating-line = Puntuación: { $points } ({ $change })
game-play-next = Retar a { $name } en { $board }
game-play-even-again = Otra con Rival a medida
game-next-position = Siguiente posición
game-same-position = Intentarlo sin ayuda
game-turning-point = Ver el momento clave
game-rematch = Revancha
game-share = Compartir
game-share-title = Compartir esta partida
game-share-picture = Una imagen
game-share-picture-detail = El árbol que creció en esta partida
game-share-moves = Las jugadas
game-share-moves-detail = Un texto que abre la partida en QBF

## A game that begins a few moves in

game-dealt = Las primeras jugadas se sortearon para dar un comienzo parejo. No hay cambio de color.
game-convert-help = Podrás seguir jugando, pero solo pasarás a la siguiente posición si ganas sin ayuda.
game-convert = Desde aquí puedes ganar, haga lo que haga { -master }. Descubre cómo.

## A game with a friend elsewhere

game-waiting-for = Esperando a { $name }
game-waiting-to-be-joined = Esperando a que alguien se una
game-waiting-for-seat = Esperando a que te den el puesto
game-watching = Estás mirando. Juega { $colour }
game-nobody-joined = Aún no se ha unido nadie.
game-move-waiting = Tu jugada está pendiente.
game-move-kept = Se enviará en cuanto se pueda.
game-move-sent = Jugada enviada.
game-move-seen = Tu rival vio tu jugada.
game-not-sent = Aún no se ha enviado.
game-friend-asks-back = { $name } pide deshacer una jugada
game-asked-back = Pediste deshacer una jugada.
game-allowed-back = Aceptaste deshacer una jugada.
game-refused-back = { $name } no aceptó deshacer la jugada.
game-friend-resigning = { $name } abandonó. Haz cualquier jugada para ganar.
game-friend-here = { $name } está aquí.
game-friend-away = { $name } parece estar ausente.
game-friend-left = { $name } se fue.
game-overdue = Te quedaste sin tiempo. La partida terminará cuando un repetidor confirme que no has jugado en otro dispositivo.
game-late = Te quedaste sin tiempo. { $name } puede reclamar la victoria, así que juega ya.
game-friend-late = { $name } se quedó sin tiempo.
game-friend-just-late = { $name } se quedó sin tiempo. En unos minutos podrás reclamar la victoria, si un repetidor lo confirma.
game-first-move-soon = Haz tu primera jugada antes de un minuto o la partida se anulará.
game-may-leave = Puedes cerrar QBF. La partida empezará cuando vuelva quien la creó.
game-end-not-sent = Se avisará a tu rival en cuanto haya conexión con un repetidor.
game-called-off = Se anuló la partida
game-called-off-by = { $name } la anuló, así que nadie gana.
game-called-off-by-you = La anulaste, así que nadie gana.
game-invitation-withdrawn = Quien te invitó retiró la invitación.
game-no-result = Nadie gana.
game-offered-rematch = Ofreciste la revancha.
game-friend-offers-rematch = { $name } ofrece la revancha.
game-greeted = { $name }: «{ $greeting }»

game-move-back = Deshacer
game-allow = Aceptar
game-refuse = Rechazar
game-try-again = Reintentar
game-send-by-hand = Enviar a mano
game-win-on-time = Ganar por tiempo
game-invitation = Invitación
game-show-invitation = Ver la invitación
game-call-off = Anular
game-call-off-question = ¿Anular esta partida?
game-call-off-warning = Nadie gana ni pierde, y la invitación deja de funcionar.
game-free-seat = Liberar el puesto
game-free-seat-question = ¿Dar el puesto a otra persona?
game-free-seat-warning = Quien lo ocupa ahora solo podrá mirar. Jugará la próxima persona que se una con tu invitación.
game-invite-anew = Invitar a alguien
game-greet = Saludar
game-greet-title = Enviar un saludo
game-offer-rematch = Ofrecer revancha
game-rematch-offered = Revancha ofrecida
game-accept-rematch = Aceptar la revancha

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Elige ya un brote para programar tu próxima jugada.
game-pending-queue = ¿Programar { $square } como próxima jugada?
game-pending-queue-detail = Se jugará en cuanto te toque.
game-queued = Tu próxima jugada, { $square }, queda programada mientras no cierres QBF.
game-queued-played = { $name } jugó { $theirs } y después se hizo tu jugada programada, { $square }.
game-queued-illegal = Se descartó tu jugada programada, { $square }, porque esa casilla ya no está abierta.
game-queued-overtaken = Se descartó tu jugada programada, { $square }. Elige de nuevo.
game-cancel-queued = Cancelar { $square }
board-square-queued = abierta, tu jugada programada

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = Vas ganando { $won }–{ $lost }.
game-score-level = Marcador igualado: { $won }–{ $lost }.
game-score-behind = { $name } va ganando { $lost }–{ $won }.
game-seat-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }

## Players and saving

player-computer = { $level ->
        [1] Semilla
        [2] Retoño
        [3] Arbolito
        [4] Abedul
        [5] Arce
        [6] Roble
        [7] Secuoya
       *[8] { -master }
    }
player-even = Rival a medida
player-you = { $object ->
        [yes] tú
       *[no] Tú
    }
    .who = you
player-friend = { $object ->
        [yes] tu rival
       *[no] Tu rival
    }
player-numbered = Jugador { $number }
players-in-turn = { $first }, luego { $second }
    .who = several
players-versus = { $first } vs. { $second }
result-beat = { $you ->
        [yes] Venciste a { $loser }
       *[no] { FORM($winner, "who") ->
            [several] Victoria: { $winner }. Derrota: { $loser }
           *[other] { FORM($loser, "who") ->
                [you] { $winner } te venció
                [several] Victoria: { $winner }. Derrota: { $loser }
               *[other] { $winner } venció a { $loser }
            }
        }
    }
result-by-resignation = por abandono
result-on-time = por tiempo

## Online play

## Why something has not been sent

unsent-sending = Enviando…
unsent-not-seated = Quien creó la partida aún no sabe que te uniste.
unsent-device-clock = Comprueba la fecha y la hora de este dispositivo: según un repetidor, están mal.
unsent-connecting = Conectando…
unsent-refused = Un repetidor rechazó el envío sin decir por qué.
unsent-refused-because = Un repetidor rechazó el envío: «{ $words }»
unsent-unreachable = No hay conexión con ningún repetidor.
unsent-needs-newer = Actualiza QBF para seguir. Tu rival tiene una versión más reciente, incompatible con esta.

## Why something cannot be done now

refusal-unknown-game = Esa partida ya no está en este dispositivo.
refusal-watching = En esta partida solo estás mirando.
refusal-not-your-turn = No es tu turno.
refusal-not-over = La partida aún no ha terminado.
refusal-repeated = Eso ya lo hiciste.
refusal-no-move-back = No tienes jugadas que deshacer, o ya se deshicieron las { $limit } que permite la partida.
refusal-not-asked = Nadie está pidiendo deshacer una jugada.
refusal-time-left = A tu rival aún le queda tiempo.
refusal-time-gone = Te quedaste sin tiempo.
refusal-unconfirmed = Espera a que un repetidor confirme que tu rival no ha jugado.
refusal-late = Te quedaste sin tiempo. Aún podrás jugar cuando un repetidor confirme que tu rival no ha reclamado la victoria.
refusal-begun = Ya es tarde para eso: la partida está en marcha.
refusal-left = No puede haber revancha, porque uno de los dos se fue.

## Greetings

greeting-hello = ¡Hola!
greeting-good-luck = ¡Suerte!
greeting-nice-move = ¡Buena jugada!
greeting-back-later = Vuelvo luego.
greeting-good-game = ¡Buena partida!
greeting-thanks = ¡Gracias!

## What is wrong with an invitation or a relay's address

invitation-missing = Esto no es una invitación.
invitation-damaged = Pide la invitación otra vez y cópiala entera. Esta está incompleta o dañada.
invitation-newer = Actualiza QBF para unirte. Esta invitación es de una versión más reciente.
invitation-bad-relay = Esta invitación indica un repetidor que no se puede usar. { $cause }
relay-malformed = «{ $text }» no es una dirección de repetidor, que tiene esta forma: wss://relay.example.org.
relay-unencrypted = «{ $text }» no usa cifrado. Usa wss:// para todo repetidor que no esté en este dispositivo.
relay-too-long = La dirección de un repetidor tiene como máximo { $limit } caracteres.
relay-count = Una partida necesita entre 1 y { $limit } repetidores.

## Play a friend

online-play-a-friend = Invitar a alguien
online-invite-or-paste = Invita a alguien, esté donde esté, o pega una invitación que hayas recibido.
online-board = Tablero
online-first-move = Primera jugada
online-you-start = Empiezas tú
online-friend-starts = Empieza tu rival
online-add-name = Poner tu nombre
online-name = Nombre: { $name }
online-name-prompt = Tu nombre, si quieres
online-relays = Repetidores
online-privacy = Las jugadas van cifradas. Los repetidores que las transmiten pueden ver tu dirección IP y cuándo juegas.
online-invite = Invitar
online-paste = Pegar
online-no-key = Inténtalo de nuevo. Este dispositivo no pudo crear una clave secreta para la partida ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minutos por persona, de { $least } a { $most }
pace-increment = Segundos extra por jugada, de { $least } a { $most }
pace-less = Menos
pace-more = Más
pace-or-days = O una partida lenta, con plazo por jugada
pace-days =
    { $days ->
        [one] 1 día
       *[other] { $days } días
    }

## Sending an invitation

online-invite-a-friend = Invitar a alguien
online-invite-to-watch = Invitar a alguien a mirar
online-share = Compartir
online-copy-link = Copiar enlace
online-copy-text = Copiar texto
online-qr-code = La invitación como código QR
online-send-the-link = Envía el enlace o deja que escaneen el código con un teléfono.
online-send-the-text = Envía el texto para que lo peguen en QBF.
online-first-to-join-plays = Juega la primera persona que se una; las demás pueden mirar.
online-anyone-can-watch = Cualquiera que tenga la invitación puede mirar.
online-keeps-trying = QBF sigue intentándolo.
online-notify = Avisarme cuando me toque
online-done = Listo
online-letter = ¡Juega a QBF conmigo! Copia este mensaje y, en el juego, elige «Invitar a alguien» y «Pegar». { $invitation }

## Accepting one

online-invited = Te invitan a jugar
online-untimed = Sin reloj
online-dealt = Apertura sorteada
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move =
    { $days ->
        [one] 1 día por jugada
       *[other] { $days } días por jugada
    }
online-the-game-in-brief = Turno a turno crece un árbol de fichas. Conquista su raíz para ganar.
online-its-relays = Esta partida usa { $relays }.
online-join = Unirse
online-watch = Mirar

## An online game's card

online-card-invitation = Tu invitación
online-card-numbered = { $title } ({ $number })
online-card-online = en línea
online-card-remove = Quitar «{ $title }»
online-badge-watching = Mirando
online-badge-called-off = Anulada
online-badge-unsent = Sin enviar
online-badge-rematch = ¿Revancha?
online-badge-won = Ganaste
online-badge-lost = Perdiste
online-badge-your-move = Te toca
online-badge-move-back = ¿Deshacer?
online-badge-claim = Reclamar victoria
online-badge-waiting = Esperando
online-remove-question = ¿Quitar esta partida en línea?
online-remove-watched = Para volver a verla, abre su invitación.
online-remove-invitation = La invitación dejará de funcionar y se avisará a quien la abra.
online-remove-called-off = Se anuló, así que no se pierde nada.
online-remove-unbegun = La partida se anulará y se avisará a tu rival.
online-remove-unfinished = Equivale a abandonar, así que ganará tu rival.
online-remove-finished = Seguirá en tu bosque, pero ya no podrá haber revancha.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days =
    { $days ->
        [one] Queda 1 día
       *[other] Quedan { $days } días
    }
countdown-hours =
    { $hours ->
        [one] Queda 1 h
       *[other] Quedan { $hours } h
    }
countdown-minutes =
    { $minutes ->
        [one] Queda 1 min
       *[other] Quedan { $minutes } min
    }
countdown-over = Sin tiempo

## While a clock runs

online-strip-your-move = Te toca en línea: { $time }
online-strip-their-move = Corre el reloj en tu partida en línea
online-may-sleep = No dejes que se apague la pantalla.

## Going on with a game on another device

online-continue-elsewhere = Continuar en otro dispositivo
online-private = No lo compartas. Quien lo tenga podrá jugar en tu nombre.
online-private-how = Ábrelo en tu otro dispositivo o navegador. Después podrás jugar desde cualquiera de los dos.
online-private-letter = Mi puesto en una partida de QBF. Para ocuparlo, elige «Invitar a alguien» y «Pegar». { $invitation }
online-forget = Olvidarla en este dispositivo
online-forget-question = ¿Olvidar aquí esta partida?
online-forget-warning = La partida sigue. Ábrela antes en tu otro dispositivo o perderás tu puesto.
online-continue-here = ¿Continuar aquí tu partida?
online-continue-explained = Este enlace guarda tu puesto en una partida en línea. Las jugadas llegarán enseguida.
online-continue = Continuar

## Relays

relays-title = Juego en línea
relays-explained = Las partidas en línea pasan por repetidores: servidores públicos que mantienen otras personas. Tus invitaciones usan estos:
relays-set-by = Esta lista viene de { $option }, así que no se puede cambiar aquí.
relays-change = Cambiar
relays-prompt = Repetidores, separados por espacios
relays-unchanged = La lista no ha cambiado.
relays-use-usual = Restablecer
relays-use-usual-question = ¿Volver a los repetidores habituales?
relays-use-usual-warning = Se borrará tu lista. Las partidas empezadas conservan sus repetidores.

## News of the game on the screen

news-seat-taken = Otra persona se unió antes, así que estás mirando. Antes de empezar, quien te invitó puede elegir «Más» y «Liberar el puesto».
news-unseated = Quien te invitó liberó el puesto para otra persona, así que estás mirando.
news-taken-back = La partida volvió a una jugada anterior.
news-resumed = Acaba de llegar una jugada hecha a tiempo, así que la partida sigue.
news-rematch-began = Comienza la revancha. Empieza quien jugó en segundo lugar la vez anterior.

## Notifications

call-your-move = Te toca contra { $friend }
call-ready = { $friend } ya puede jugar
call-move-back = { $friend } pide deshacer una jugada
call-called-off = Se anuló tu partida con { $friend }
call-rematch = { $friend } ofrece la revancha

## Find an opponent

lobby-find = Buscar rival
lobby-find-detail = En vivo o en varios días
lobby-who-sees-what = Juegas con una persona desconocida, bajo un nombre inventado. Cualquiera puede mirar. Los repetidores, servidores públicos que transmiten la partida, ven tu dirección IP. Tu rival no.
lobby-unrated = Estas partidas no puntúan.
lobby-your-relays = Solo se usan tus repetidores: { $relays }.
lobby-replaces = Esto sustituye a tu reto en espera: { $terms }.
lobby-find-a-game = Buscar partida
lobby-browse = Explorar

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Buscando rival…
lobby-asking = Aceptando el reto de { $name }…
lobby-listed = Tu reto está en espera
lobby-stuck = No hay conexión con la sala
lobby-fell-through = La última partida no llegó a jugarse.
lobby-your-alias = Los demás te ven como { $name }.
lobby-waits-in-view = Deja QBF a la vista y te avisará cuando llegue alguien.
lobby-waits-for-days =
    { $days ->
        [one] Puedes cerrar QBF. Vuelve en un día como mucho para ver quién lo aceptó.
       *[other] Puedes cerrar QBF. Vuelve en { $days } días como mucho para ver quién lo aceptó.
    }
lobby-play-meanwhile = Jugar contra la máquina
lobby-slow-too = Buscar también partida lenta
lobby-withdraw = Retirar
lobby-lapsed = No llegó nadie, así que se retiró tu reto.
lobby-go-to-game = Ir a la partida
lobby-come-soon = Tu rival esperará un minuto tu primera jugada. Si juegas contra la máquina, esa partida se guarda hasta que vuelvas.

## The lists

lobby-reading = Consultando los repetidores…
lobby-challenges = Retos abiertos
lobby-no-challenges = Ahora mismo no espera nadie más.
lobby-games = Partidas para mirar
lobby-no-games = Ahora mismo no se juega ninguna.
lobby-more = Hay { $count } más.
lobby-play = Jugar
lobby-leave-challenge = Dejar un reto
lobby-gone = Ese reto ya no está disponible.

## A waiting challenge's card

lobby-card = Tu reto
lobby-badge-looking = Buscando
lobby-card-withdraw = Retirar tu reto: { $terms }
lobby-withdraw-question = ¿Retirar este reto?
lobby-withdraw-warning = Nadie podrá aceptarlo. Puedes dejar otro cuando quieras.
lobby-alias =
    { $animal ->
        [badger] Tejón
        [bear] Oso
        [beaver] Castor
        [bee] Abeja
        [crane] Delfín
        [cricket] Grillo
        [deer] Gacela
        [dove] Golondrina
        [falcon] Halcón
        [firefly] Luciérnaga
        [fox] Panda
        [frog] Koala
        [hare] Liebre
        [hedgehog] Erizo
        [heron] Garza
        [lark] Alondra
        [lynx] Lince
        [magpie] Colibrí
        [otter] Nutria
        [owl] Búho
        [raven] Tucán
        [squirrel] Ardilla
        [swan] Cisne
       *[wolf] Lobo
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] Aquí cometiste una imprecisión
       *[no] Aquí { $colour } cometió una imprecisión
    }
review-mistake = { $you ->
        [yes] Aquí cometiste un error
       *[no] Aquí { $colour } cometió un error
    }
review-blunder = { $you ->
        [yes] Aquí cometiste un error grave
       *[no] Aquí { $colour } cometió un error grave
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] Podías haber ganado con el cambio.
           *[no] Podías haber ganado con { $better }.
        }
       *[no] { $switch ->
            [yes] { $colour } podía haber ganado con el cambio.
           *[no] { $colour } podía haber ganado con { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] La máquina habría cambiado de color.
       *[no] La máquina habría jugado { $better }.
    }
review-proven-loss = { $switch ->
        [yes] Está demostrado que esta jugada pierde; el cambio quizá habría ganado.
       *[no] Está demostrado que esta jugada pierde; { $better } quizá habría ganado.
    }
review-chance-fell = { $you ->
        [yes] Tus posibilidades bajaron del { $before }{"\u00a0"}% al { $after }{"\u00a0"}%.
       *[no] Las posibilidades de { $colour } bajaron del { $before }{"\u00a0"}% al { $after }{"\u00a0"}%.
    }
review-forced-win = { $winner } puede forzar la victoria.
review-chance = { $leader } tiene un { $percent }{"\u00a0"}% de posibilidades.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = Con esta raíz, { $winner } puede forzar la victoria.
review-root-favours = Con esta raíz, la máquina da a { $leader } un { $percent }{"\u00a0"}% de posibilidades.
review-root-is-picked = El otro jugador puede elegir ese color.

## A move that changed no result, beside the others

review-only-switch = Seguir con { -blue } pierde contra un juego perfecto.
review-only-win = { $others ->
        [one] El otro brote pierde contra un juego perfecto.
       *[other] Los otros { $others } brotes pierden contra un juego perfecto.
    }
review-kept-the-win = { $lost ->
        [one] Mantuvo la victoria, y está demostrado que uno de los { $buds } brotes pierde.
       *[other] Mantuvo la victoria, y está demostrado que { $lost } de los { $buds } brotes pierden.
    }
review-far-tougher = { $opponent } ya podía forzar la victoria, pero le cuesta mucho más tras { $toughest }, la defensa más tenaz.
review-toughest = { $opponent } podía forzar la victoria, y esta era la defensa más tenaz.

## What decided a game

review-cause-root = La raíz decidió la partida
review-cause-root-favours = La raíz favorece a { $leader }
review-cause-switch = La clave fue la elección de color
review-cause-move = Este fue el momento clave
review-cause-drift = No hubo una sola jugada decisiva
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] Cambiaste a { -red }, y la revisión no te encuentra ningún fallo.
           *[no] Seguiste con { -blue }, y la revisión no te encuentra ningún fallo.
        }
        [opponent] { $switched ->
            [yes] Tu rival cambió a { -red }, y la revisión no le encuentra ningún fallo.
           *[no] Tu rival siguió con { -blue }, y la revisión no le encuentra ningún fallo.
        }
       *[other] { $switched ->
            [yes] El segundo jugador cambió a { -red }, y la revisión no le encuentra ningún fallo.
           *[no] El segundo jugador siguió con { -blue }, y la revisión no le encuentra ningún fallo.
        }
    }
review-story-every-root = En { $size }, quien coloca la raíz siempre pierde contra un juego perfecto.
review-story-open-root = Es mejor poner la raíz en { $open }, donde ningún color tiene una victoria demostrada.
review-story-drift = La revisión no encuentra ningún fallo importante de { $behind }. { $leader } lleva ventaja desde que se jugó { $square }.
review-story-dealt = La apertura sorteada favorecía a { $leader }, y la revisión no encuentra ningún fallo importante de { $behind }.
review-story-time = Después, { $loser } se quedó sin tiempo.

## The screen of a review or an analysis

analysis = Análisis
analysis-review = Revisión
analysis-graph = { $complete ->
        [yes] Gráfico de quién iba ganando. Púlsalo para ir al momento clave.
       *[no] Gráfico de quién iba ganando, aún sin terminar.
    }
analysis-seeking = Buscando el momento clave…
analysis-made-it-easy = { $you ->
        [yes] Diste facilidades con { $played }
       *[no] { $colour } dio facilidades con { $played }
    }
analysis-only-win = { $switch ->
        [yes] ¡Solo se ganaba con el cambio!
       *[no] ¡{ $played } era la única jugada ganadora!
    }
analysis-was-best = { $you ->
        [yes] Tu mejor jugada: { $played }
       *[no] La mejor jugada de { $colour }: { $played }
    }
analysis-toughest = La defensa más tenaz es { $square }.
analysis-may-switch = Ahora el segundo jugador elige color: sigue con { -blue } y juega, o cambia a { -red }.
analysis-now-you-are = Ahora eres { $colour }.
analysis-now-placer-is-blue = Quien colocó la raíz es ahora { -blue }.
analysis-follow-the-numbers = Sigue los números para ver una línea mejor.
analysis-waiting-move = Una jugada de espera crece desde una rama asegurada, así que no puede conquistar la raíz.
analysis-won = Ganó { $winner }
analysis-place-the-root = Coloca la raíz donde quieras
analysis-root-values = Cada valor indica las posibilidades de { -red } con la raíz ahí. Pero el otro jugador puede cambiar a { -red }, así que la mejor raíz es una equilibrada.
analysis-to-move = { $switch ->
        [yes] { $mover } juega o cambia
       *[no] Juega { $mover }
    }
analysis-note-shown = Nota: { $note }
analysis-value = { $percent }%
analysis-value-win = gana
analysis-value-loss = pier.
analysis-move = Ronda { $round }: { $played }{ $sign }

analysis-key-ahead = Ventaja de { $colour }
analysis-key-guess = Sin demostrar
analysis-key-mistake = Error (?)
analysis-key-easy = Dio facilidades (↓)
analysis-key-only-win = Única ganadora (!)

analysis-summary = Resumen
analysis-summary-cause = Así fue la partida
analysis-accuracy = { $percent }{"\u00a0"}% de precisión
analysis-no-choices = Sin jugadas que valorar
analysis-working = Revisando…
analysis-best-move = Mejor jugada: { $played }
analysis-accuracy-meaning = La precisión es el porcentaje de decisiones de un jugador que no fueron errores ni dieron facilidades en una partida perdida.

analysis-first = Primera jugada
analysis-previous = Jugada anterior
analysis-next = Jugada siguiente
analysis-last = Última jugada
analysis-try = { $switch ->
        [yes] Probar el cambio
       *[no] Probar { $better }
    }
analysis-as-played = Ir a la partida
analysis-next-mistake = Siguiente error
analysis-best-defence = Mejor defensa
analysis-switch = Cambiar a { -red }
analysis-exit = Salir
analysis-values = Valores
analysis-note = Nota
analysis-play-on = Jugar
analysis-moves = Jugadas
analysis-turning-point = Momento clave
analysis-promote = Hacer línea principal

analysis-delete-line = Eliminar esta línea
analysis-delete-line-title = ¿Eliminar esta línea?
analysis-delete-line-text = { $switch ->
        [yes] Perderás el cambio, todas las jugadas posteriores y sus notas.
       *[no] Perderás { $played }, todas las jugadas posteriores y sus notas.
    }
analysis-delete-note = Eliminar la nota
analysis-delete-note-title = ¿Eliminar esta nota?
analysis-play-on-title = Jugar desde aquí
analysis-play-on-text = Elige rival. Serás { $colour } en una partida nueva, y las demás quedarán como están.
analysis-play-on-against = Jugar contra { $opponent }

## The list of analyses

analysis-invitation = Juega con los dos colores y mira cuánto vale cada jugada. Para analizar una de tus partidas, ábrela y pulsa «Revisar».
analysis-start-empty = Empezar con el tablero vacío
analysis-kept = Tus análisis
analysis-from-empty-board = Desde el tablero vacío
analysis-delete = Eliminar «{ $name }»
analysis-delete-title = ¿Eliminar este análisis?
analysis-delete-text = Perderás las variantes y las notas de «{ $name }».

## Retrying a review's mistakes

retry = Corregir
retry-heading = { $count ->
        [0] Corrige tus errores
       *[other] Error { $number } de { $count }
    }
retry-finding = Buscando tus errores…
retry-none = La revisión no encontró errores que corregir.
retry-ask = Busca una jugada mejor para { $colour }
retry-played = { $kind ->
        [switch] En la partida, { $colour } cambió de color.
        [resign] En la partida, { $colour } abandonó.
       *[square] En la partida, { $colour } jugó { $played }.
    }
retry-checking = Comprobando…
retry-mended = ¡Bien visto!
retry-same = Esa es la jugada de la partida
retry-no-better = Esa no es mejor
retry-look-again = Vuelve a mirar o pide la solución.
retry-answer = { $switch ->
        [yes] La solución es cambiar
       *[no] La solución es { $better }
    }
retry-reveal = Ver la solución
retry-again = Reintentar
retry-skip = Saltar
retry-next = { $last ->
        [yes] Terminar
       *[no] Siguiente error
    }
retry-finished = Ese era el último. Corregiste { $mended } de { $count }.

## What the commands of qbf-engine print

command-check-key = R, B: ficha roja o azul que es de su color. r, b: ficha conquistada por el otro color. [ ]: la raíz. +: un brote.
command-check-switched = Los jugadores cambiaron de color.
command-check-empty = { -red } debe colocar la raíz.
command-check-to-move = Juega { $mover }. La raíz es de { $owner }.
command-check-resigned = Gana { $winner }: { $loser } abandonó.
command-check-timed-out = Gana { $winner }: { $loser } se quedó sin tiempo.
command-check-no-bud = Gana { $winner }: no quedan casillas abiertas.
command-check-settled = Gana { $winner }: la raíz está asegurada.
command-review-fault = { $turned ->
        [yes] { $verdict }, y fue el momento clave: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = El momento clave fue la jugada { $number }.
command-review-side = { $colour }: { $accuracy }{"\u00a0"}% de precisión.
command-review-best = La mejor fue la jugada { $number }, { $played }. { $praise }
command-solve-over = Ganó { $winner }
command-solve-wins = Gana { $winner }, con { $best }
command-solve-loses = Gana { $winner }; { $best } es lo que más resiste
command-solve-unproven = sin demostrar

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } aseguró la raíz y ganó.
        [instead] En cambio, { $square } asegura la raíz y gana.
       *[now] { $square } asegura la raíz y gana.
    }
reason-loses = { $voice ->
        [past] { $square } dejó la raíz asegurada para { $winner }.
        [instead] En cambio, { $square } deja la raíz asegurada para { $winner }.
       *[now] { $square } deja la raíz asegurada para { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } fue una jugada de espera.
        [instead] En cambio, { $square } es una jugada de espera.
       *[now] { $square } es una jugada de espera.
    }
reason-claims-root = { $voice ->
        [past] { $square } conquistó la raíz.
        [instead] En cambio, { $square } conquista la raíz.
       *[now] { $square } conquista la raíz.
    }
reason-claims = { $voice ->
        [past] { $square } conquistó { $claimed }.
        [instead] En cambio, { $square } conquista { $claimed }.
       *[now] { $square } conquista { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } creció desde la raíz.
        [instead] En cambio, { $square } crece desde la raíz.
       *[now] { $square } crece desde la raíz.
    }
reason-grows = { $voice ->
        [past] { $square } creció desde { $parent }.
        [instead] En cambio, { $square } crece desde { $parent }.
       *[now] { $square } crece desde { $parent }.
    }
reason-closes = { $voice ->
        [past] Cerró { $squares }.
       *[now] Cierra { $squares }.
    }
reason-threatens = { $voice ->
        [past] Amenazaba con ganar en { $squares }.
       *[now] Amenaza con ganar en { $squares }.
    }
reason-stops = { $voice ->
        [past] Impidió que { $opponent } ganara en { $win }.
       *[now] Impide que { $opponent } gane en { $win }.
    }
reason-settles = { $voice ->
        [past] Aseguró { $checker } para { $mover }.
       *[now] Asegura { $checker } para { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] Dejó a { $opponent } sin brotes donde esperar.
            [one] Dejó un brote donde esperar.
           *[other] Dejó { $count } brotes donde esperar.
        }
       *[now] { $count ->
            [0] Deja a { $opponent } sin brotes donde esperar.
            [one] Deja un brote donde esperar.
           *[other] Deja { $count } brotes donde esperar.
        }
    }
reason-guards = { $voice ->
        [past] Impidió que { $opponent } conquistara la raíz en su turno.
       *[now] Impide que { $opponent } conquiste la raíz en su turno.
    }
reason-opens-nothing = { $voice ->
        [past] No abrió ningún brote nuevo.
       *[now] No abre ningún brote nuevo.
    }
reason-but-allows-win = { $voice ->
        [past] Pero permitió a { $opponent } ganar en { $win }.
       *[now] Pero permite a { $opponent } ganar en { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } abandonó.
       *[now] { $mover } abandona.
    }
reason-illegal = Aquí no se puede jugar { $played }.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] La raíz, en { $root }, está en una gran diagonal.
       *[no] La raíz, en { $root }, está fuera de las grandes diagonales.
    }
reason-switch = { $voice ->
        [past] Con el cambio, los jugadores intercambiaron sus colores.
       *[now] Con el cambio, los jugadores intercambian sus colores.
    } { reason-root }
reason-missed-switch = { $square } dejó pasar la única ocasión de cambiar de color y jugar con { -red }. { reason-root }
reason-wrong-switch = El cambio dejó al otro jugador con { -blue } y con la jugada { $square } a su alcance. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square } permitió a { $opponent } ganar en { $win }.
reason-missed-win = { $square } dejó que la partida siguiera.
reason-closed-better = { $square } cerró { $better } para siempre.
reason-allowed-wait = { $square } dejó a { $opponent } una jugada de espera en { $reply }.
reason-allowed-root = { $square } permitió a { $opponent } conquistar la raíz con { $reply }.
reason-allowed-claim = { $square } permitió a { $opponent } conquistar { $claimed } con { $reply }.
reason-allowed-settling = { $square } permitió a { $opponent } asegurar { $settled } con { $reply }.
reason-allowed-threat = { $square } permitió a { $opponent } jugar { $reply }, y contra eso no hay defensa.
reason-left-root = { $square } dejó la raíz en manos de { $opponent }.
reason-is-better = { $square } es mejor.
reason-shows-later = La diferencia solo se nota unas jugadas después.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } no dejó jugadas de espera.
            [one] { $square } dejó una jugada de espera, un número impar.
           *[other] { $odd ->
                [yes] { $square } dejó { $count } jugadas de espera, un número impar.
               *[no] { $square } dejó { $count } jugadas de espera, un número par.
            }
        }
       *[instead] { $count ->
            [0] En cambio, { $square } no deja jugadas de espera.
            [one] En cambio, { $square } deja una jugada de espera, un número impar.
           *[other] { $odd ->
                [yes] En cambio, { $square } deja { $count } jugadas de espera, un número impar.
               *[no] En cambio, { $square } deja { $count } jugadas de espera, un número par.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } dejó la última jugada de espera para { $last }.
       *[instead] En cambio, { $square } deja la última jugada de espera para { $last }.
    }
reason-left-open = { $square } dejó { $reply } abierta para { $opponent }.
reason-opened = { $square } abrió { $reply } para { $opponent }.

## What is on a square

reason-square-free = { $square } está libre. La raíz puede ir en cualquier casilla.
reason-square-root = { $square } es la raíz.
reason-square-checker = { $red ->
        [yes] { $square } es una ficha roja. Creció desde { $parent }.
       *[no] { $square } es una ficha azul. Creció desde { $parent }.
    }
reason-square-bud = { $square } es un brote. Crece desde { $parent }.
reason-square-closed = { $square } está cerrada porque toca más de una ficha.
reason-square-apart = { $square } no toca ninguna ficha, así que ahí aún no puede crecer nada.

## What came of a try at an exercise

exercise-wins-too = Así también se gana.
exercise-answered = { $forced ->
        [yes] Ahora { $opponent } puede forzar la victoria.
       *[no] { $opponent } tenía respuesta.
    }
exercise-other-parent = Tu ficha creció desde otra: { $parent }.
exercise-root-not-claimed = La raíz sigue siendo de { $opponent }.
exercise-root-claimed-back = { $opponent } aún podía conquistar la raíz, y lo hizo con { $reply }.
exercise-not-settled = La raíz aún no está asegurada, así que la partida sigue.
exercise-other-square = { $square } no es la casilla que buscamos. Inténtalo de nuevo y tendrás una pista.
exercise-root-solved = La raíz en { $root } está resuelta: desde ahí, { $winner } puede forzar la victoria.
exercise-root-unsolved = La raíz en { $root } sigue sin resolver, así que nadie sabe con certeza quién gana desde ahí.
exercise-switched = Cambiaste, así que ahora te toca a ti proteger esa raíz.
exercise-stayed = Seguiste con { -blue }, así que esa raíz sigue siendo de tu rival.

## The Learn tab, and its cards on home

learn = Aprender
learn-rules = Las reglas
learn-course = Cómo ganar
learn-larger-boards = En tableros más grandes
learn-start = Empezar
learn-continue = Continuar
learn-up-next = Siguiente
learn-all-done = Terminaste todas las lecciones
learn-all-done-detail = Abre cualquier capítulo para repasarlo.
learn-done = Hecho
learn-count = { $done } de { $all }
learn-exercises-done = { $done } de { $all } ejercicios hechos
learn-offer = ¿No conoces QBF?
learn-offer-detail = Aprende las reglas en cinco minutos
learn-no-thanks = No, gracias
learn-continue-rules = Aprende las reglas
learn-continue-course = Aprende a ganar
learn-next-is = Siguiente: { $chapter }

## An exercise

quiz-you-are = Eres { $colour }
quiz-try-again = Reintentar
quiz-skip = Saltar
quiz-show-question = ¿Ver la solución?
quiz-answer-is = La solución es { $square }
learn-lessons = Lecciones
learn-leave = Salir de la lección
learn-in-short = En resumen
learn-all-lessons = Ver lecciones
learn-show-me = Solución
learn-show-warning = Este ejercicio no contará como hecho hasta que vuelvas y lo resuelvas por tu cuenta.
learn-answer-switch = La solución es cambiar
learn-answer-stay = La solución es seguir con { -blue }
learn-answer-detail = Pruébalo y verás por qué.
learn-switch = Cambiar a { -red }
learn-stay = Seguir con { -blue }
learn-right = ¡Eso es!
learn-right-shown = Eso es. Vuelve luego y hazlo sin ayuda.
learn-wrong = No del todo
learn-next = Siguiente
learn-next-lesson = Siguiente lección
learn-next-chapter = Siguiente capítulo
learn-play = Jugar contra { $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = Toca una casilla para colocar la raíz
lesson-ask-grow = Toca un brote verde para crecer ahí
lesson-ask-closed = Toca una casilla vacía junto a dos fichas
lesson-ask-parent = Toca la madre de la ficha iluminada
lesson-ask-child = Crece desde la ficha iluminada
lesson-ask-claim-back = Reconquista la raíz
lesson-ask-claim-child = Conquista la hija que es de Azul
lesson-ask-claim-far = Conquista la raíz a distancia
lesson-ask-stop-blue = Impide que Azul conquiste la raíz
lesson-ask-settle = Conquista la raíz para siempre
lesson-ask-switch = ¿Cambias a Rojo o sigues con Azul?
lesson-ask-win-now = Gana en una jugada
lesson-ask-win-in-two = Gana en dos jugadas
lesson-ask-find = Encuentra la jugada ganadora
lesson-ask-find-any = Encuentra una jugada ganadora
lesson-ask-threat = Toca el brote donde Azul ganaría en el acto
lesson-ask-guard = Pon la raíz a salvo por un turno
lesson-ask-claim-guard = Conquista la raíz de modo que siga siendo tuya
lesson-ask-waiting = Toca el brote que es una jugada de espera
lesson-ask-red-root = Coloca una raíz buena para Rojo
lesson-ask-blue-root = Coloca una raíz buena para Azul
lesson-ask-solved-root = Coloca una raíz resuelta a favor de Rojo
lesson-ask-unsolved-root = Coloca una raíz aún sin resolver
lesson-ask-toward-edge = Crece hacia el borde más cercano
lesson-ask-staircase-end = Toca donde tus peldaños llegarían al borde
lesson-ask-to-corner = Empieza la escalera que acaba en una esquina
lesson-ask-copy = Copia la última jugada en el espejo
lesson-ask-no-twin = Juega en el único brote sin gemelo

## The root and its buds

lesson-open-squares-title = La raíz y sus brotes
lesson-open-squares-summary = Coloca la raíz y mira por dónde puede crecer el árbol.
lesson-open-squares-1-teach = Con tu rival haces crecer un mismo árbol, ficha a ficha. La primera es la raíz, y toda la partida es una lucha por ella.
lesson-open-squares-1-praise = Esa es la raíz. Los brotes verdes que la rodean indican por dónde puede crecer el árbol.
lesson-open-squares-1-nudge = Sirve cualquier casilla.
lesson-open-squares-2-teach = En cada turno se pone una ficha. Un brote es una casilla vacía con una sola ficha al lado, roja o azul. Las diagonales no cuentan.
lesson-open-squares-2-praise = Tu ficha abrió brotes nuevos. Los brotes son los mismos para los dos jugadores, y nadie puede pasar.
lesson-open-squares-2-nudge = Sirve cualquier brote verde.
lesson-open-squares-3-teach = En una casilla con dos fichas al lado no sale brote. Decimos que está cerrada. Por eso las ramas nunca se juntan.
lesson-open-squares-3-praise = Las dos casillas iluminadas están cerradas, así que nadie podrá jugar nunca en ellas.
lesson-open-squares-3-nudge = Mira justo a la izquierda o a la derecha de la raíz.

## Parents and children

lesson-parents-title = Madres e hijas
lesson-parents-summary = Cada ficha crece desde otra.
lesson-parents-1-teach = Cada ficha crece desde la que tenía al lado al colocarse. Esa es su madre, y una ramita las une.
lesson-parents-1-praise = Las fichas iluminadas son madre e hija. Desde cualquier ficha, ve de madre en madre y llegarás a la raíz.
lesson-parents-1-nudge = Sigue la ramita un paso hacia la raíz.
lesson-parents-2-teach = Una ficha sin hijas es una punta. Puedes crecer desde cualquier punta, incluso desde las de tu rival. Al hacerlo, fíjate en el pequeño disco que lleva esta.
lesson-parents-2-praise = Su disco se volvió rojo. Sigue siendo una ficha azul, pero ahora es tuya. ¡La conquistaste!
lesson-parents-2-nudge = Elige un brote justo al lado de la ficha iluminada.

## Claiming

lesson-claiming-title = La conquista
lesson-claiming-summary = Crece desde una ficha rival para conquistarla.
lesson-claiming-1-teach = Crece desde una ficha rival para conquistarla. Eso hizo la ficha iluminada con la raíz, que ahora tiene el disco azul. Si al final la raíz es tuya, ganas.
lesson-claiming-1-praise = Conquistaste la ficha de Azul y así deshiciste su conquista. La raíz vuelve a ser tuya.
lesson-claiming-1-nudge = Elige un brote justo al lado de la ficha iluminada.
lesson-claiming-2-teach = Una ficha de tu color solo es tuya mientras lo sean todas sus hijas. De las tres hijas de la raíz solo una es de Azul, y con eso basta.
lesson-claiming-2-praise = Ahora las tres hijas iluminadas son tuyas, así que la raíz también.
lesson-claiming-2-nudge = Busca el disco azul junto a la raíz y crece desde esa ficha.

## Claims travel

lesson-chains-title = Conquistas en cadena
lesson-chains-summary = Una conquista se propaga de hija a madre, hasta la raíz.
lesson-chains-1-teach = Una conquista se propaga de hija a madre. { -fact(id: 1, says: "La ficha iluminada es de Azul") }; por eso lo es su madre, y por eso lo es la raíz.
lesson-chains-1-praise = Tu conquista pasó por las dos fichas iluminadas y llegó a la raíz. Una jugada lejana puede decidir la partida.
lesson-chains-1-nudge = Crece desde la ficha iluminada.

## Closing buds

lesson-closing-title = Cerrar brotes
lesson-closing-summary = Juega junto a un brote y nadie podrá usarlo.
lesson-closing-1-teach = { -fact(id: 1, says: "La raíz es tuya") }, pero Azul podría conquistarla en el brote iluminado. Pon una ficha junto a ese brote para cerrarlo.
lesson-closing-1-praise = { -fact(id: 2, says: "Cerraste la casilla iluminada") }, y Azul no tiene otra entrada. Así se defiende: cerrando brotes.
lesson-closing-1-nudge = Juega junto al brote iluminado, no en él.

## How a game ends

lesson-early-end-title = Cómo termina la partida
lesson-early-end-summary = Cuando ya nadie puede conquistar la raíz, la partida termina.
lesson-early-end-1-teach = Una punta sin brotes al lado ya no se puede conquistar. Decimos que está asegurada. Toda ficha conquistada por una asegurada también lo está.
lesson-early-end-1-praise = Nada puede crecer desde tu ficha, así que su conquista de la raíz es para siempre. La raíz está asegurada y { -fact(id: 1, says: "ganaste") }.
lesson-early-end-1-nudge = Busca un brote de la raíz que no deje espacio para crecer.
lesson-early-end-2-teach = Para asegurar una ficha de tu color, déjala sin brotes y asegura todas sus hijas a tu favor. Una ya se volvió de madera. Falta la iluminada.
lesson-early-end-2-praise = La raíz está asegurada, así que los demás brotes dan igual y { -fact(id: 1, says: "ganaste") }. La partida también termina cuando no quedan brotes.
lesson-early-end-2-nudge = Conquista la ficha iluminada desde una casilla donde ya no pueda crecer nada.

## The switch

lesson-switch-title = El cambio
lesson-switch-summary = Azul puede cambiar de color, así que a Rojo le conviene una raíz equilibrada.
lesson-switch-1-teach = Una vez colocada la raíz, Azul puede cambiar de color y pasar a ser Rojo. Una raíz en la esquina tiene pocos lados que proteger.
lesson-switch-1-praise = Desde una esquina, { -fact(id: 1, says: "Rojo puede forzar la victoria") }, y ahora Rojo eres tú. A tu rival le toca jugar con Azul.
lesson-switch-1-nudge = Una raíz en la esquina es buena para Rojo.
lesson-switch-2-teach = Cambiar no es obligatorio. Esta raíz no está en ninguna de las dos líneas de esquina a esquina, y eso la hace difícil de proteger.
lesson-switch-2-praise = Aquí { -fact(id: 1, says: "Azul puede forzar la victoria") }. Por eso, cuando coloques la raíz, elige una difícil de valorar. ¡Ya sabes todas las reglas!
lesson-switch-2-nudge = Esta raíz es buena para Azul.

## Dead ends

lesson-dead-ends-title = Callejones sin salida
lesson-dead-ends-summary = Una ficha que no abre brotes nunca se puede conquistar. Busca una en cada turno.
lesson-dead-ends-1-teach = Busca un callejón sin salida: un brote donde tu ficha no abriría ningún otro. Nada puede crecer desde ella, así que es tuya para siempre.
lesson-dead-ends-1-praise = Tu ficha { -fact(id: 1, says: "no abrió ningún brote nuevo") }, así que Rojo nunca podrá conquistarla. A Azul le basta una hija así de la raíz, de modo que { -fact(id: 2, says: "ganaste") }.
lesson-dead-ends-1-nudge = Mira junto a la raíz.
lesson-dead-ends-2-teach = Un callejón sin salida también sirve para proteger tus fichas. { -fact(id: 1, says: "La ficha iluminada es tuya") }, pero Rojo aún podría conquistarla desde un brote.
lesson-dead-ends-2-praise = Ocupaste su último brote y { -fact(id: 2, says: "no abriste ninguno nuevo") }. Ahora { -fact(id: 3, says: "la ficha iluminada está asegurada") } a tu favor y { -fact(id: 4, says: "ganaste") }.
lesson-dead-ends-2-nudge = ¿Qué brote usaría Rojo? Adelántate.
lesson-dead-ends-3-teach = Con Rojo necesitas todas las hijas de la raíz. { -fact(id: 1, says: "Las fichas iluminadas ya están aseguradas") } a tu favor, así que solo falta una hija.
lesson-dead-ends-3-praise = { -fact(id: 2, says: "Conquistaste la ficha iluminada") } y { -fact(id: 3, says: "no abriste ningún brote nuevo") }. Era la última rama, así que { -fact(id: 4, says: "ganaste") }.
lesson-dead-ends-3-nudge = Dale a la última hija una hija que no pueda tener otras.
lesson-dead-ends-4-teach = Busca callejones sin salida también fuera de las esquinas. Un brote lo es si todas las casillas vacías de al lado ya tocan alguna ficha.
lesson-dead-ends-4-praise = { -fact(id: 1, says: "Cerraste las casillas iluminadas") } y { -fact(id: 2, says: "no abriste ningún brote nuevo") }. Esa conquista es para siempre, y a la raíz no le quedan lados libres.
lesson-dead-ends-4-nudge = Busca un brote cuyas casillas vecinas vacías ya sean todas brotes.
lesson-dead-ends-5-teach = Ataca una hilera de un solo color: conquista la última ficha y caerán todas. Basta un callejón sin salida junto a cualquiera de ellas.
lesson-dead-ends-5-praise = { -fact(id: 1, says: "Conquistaste las fichas iluminadas") } de un golpe y { -fact(id: 2, says: "no abriste ningún brote nuevo") }. La raíz es tuya para siempre, pase lo que pase en el resto del tablero.
lesson-dead-ends-5-nudge = Baja desde la raíz por la hilera roja.

## Settling by closing

lesson-settling-title = Cerrar para asegurar
lesson-settling-summary = Pon una ficha a salvo cerrando su último brote desde una casilla vecina.
lesson-settling-1-teach = Protege tu ficha iluminada: la raíz depende de ella. Azul podría conquistarla desde el brote iluminado. No hace falta ocuparlo; basta con cerrarlo.
lesson-settling-1-praise = { -fact(id: 1, says: "Cerraste la casilla iluminada") }, así que ahí no puede crecer nada. Ahora { -fact(id: 2, says: "las fichas iluminadas están aseguradas") } y { -fact(id: 3, says: "ganaste") }.
lesson-settling-1-nudge = Juega junto al brote iluminado, no en él.
lesson-settling-2-teach = Cierra un brote cuando quieras acabar la lucha. Ocuparlo suele abrir otros, y la lucha sigue.
lesson-settling-2-praise = { -fact(id: 1, says: "Cerraste la casilla iluminada") }, el último acceso a la punta que tienes junto a la raíz. Esa punta está a salvo para siempre, así que { -fact(id: 2, says: "ganaste") }.
lesson-settling-2-nudge = Tu punta de e7 tiene un solo brote. Ciérralo.
lesson-settling-3-teach = Encárgate del último brote de la raíz, la única esperanza de Azul. { -fact(id: 1, says: "La ficha iluminada está asegurada") } a tu favor. Un brote se puede cerrar desde cualquier rama.
lesson-settling-3-praise = { -fact(id: 2, says: "Cerraste la casilla iluminada") }. La raíz no puede tener más hijas y la única que tiene es tuya, así que { -fact(id: 3, says: "ganaste") }.
lesson-settling-3-nudge = ¿Qué brote está junto a la casilla a5?
lesson-settling-4-teach = Sigue tu conquista desde la raíz hasta la punta donde nace. Esa es la punta que debes proteger.
lesson-settling-4-praise = { -fact(id: 1, says: "Cerraste la casilla iluminada") }, junto a tu punta. Ahora { -fact(id: 2, says: "las fichas iluminadas están aseguradas") }, y con ellas la raíz.
lesson-settling-4-nudge = La punta que importa es c1.
lesson-settling-5-teach = Olvida la rama larga, que es de Rojo para siempre. Tu ficha iluminada tiene dos brotes, y una sola jugada puede cerrar ambos.
lesson-settling-5-praise = { -fact(id: 1, says: "Cerraste las casillas iluminadas") } a la vez. Tu ficha creció en una rama que ya no cuenta, y aun así { -fact(id: 2, says: "ganaste") }.
lesson-settling-5-nudge = Busca el brote que toca a la vez d7 y e6.

## Stopping threats

lesson-threats-title = Parar amenazas
lesson-threats-summary = Pregúntate qué haría tu rival si le tocara jugar. Luego ocupa ese brote o ciérralo.
lesson-threats-1-teach = Antes de jugar, imagina que le toca a Azul. Tu rival también busca callejones sin salida.
lesson-threats-1-praise = { -fact(id: 1, says: "Azul amenaza con ganar en el brote iluminado") }. Está justo al lado de la raíz, y { -fact(id: 2, says: "ese brote es un callejón sin salida") }. Compruébalo en cada turno.
lesson-threats-1-nudge = Mira el lado libre de la raíz.
lesson-threats-2-teach = Mira las otras ramas de la raíz antes de luchar por la iluminada. La forma más sencilla de parar una amenaza es jugar tú ahí.
lesson-threats-2-praise = { -fact(id: 1, says: "Azul amenazaba con ganar en a1") }, un callejón sin salida. Te adelantaste, y ahora { -fact(id: 2, says: "amenazas con ganar en a4 y en c4") }.
lesson-threats-2-nudge = ¿Dónde jugaría Azul si le tocara?
lesson-threats-3-teach = Comprueba cada callejón sin salida junto a las fichas rojas de las que depende la raíz. Una amenaza puede estar lejos de la última jugada.
lesson-threats-3-praise = { -fact(id: 1, says: "Azul amenazaba con ganar en f7") }. Ahora { -fact(id: 2, says: "g7 está asegurada") } a tu favor y { -fact(id: 3, says: "amenazas con ganar en e3") }.
lesson-threats-3-nudge = Mira la esquina superior derecha.
lesson-threats-4-teach = Elige con cuidado: { -fact(id: 1, says: "Azul amenaza con ganar en cualquiera de los dos brotes iluminados") }. Ocupar un brote cierra los de al lado, y eso puede ayudar a Azul.
lesson-threats-4-praise = { -fact(id: 2, says: "Cerraste a5") } y { -fact(id: 3, says: "conquistaste la raíz") }. Si hubieras jugado en a5, a7 habría quedado asegurada y { -fact(id: 4, says: "Azul habría ganado") }.
lesson-threats-4-nudge = Cierra a5 en vez de ocuparla.
lesson-threats-5-teach = Cuidado con las jugadas que cierran un brote que necesitas. La raíz es de Rojo por la ficha iluminada, y solo queda un brote para conquistarla.
lesson-threats-5-praise = { -fact(id: 1, says: "Rojo amenazaba con ganar en cualquiera de las dos casillas iluminadas") }, cerrando tu brote. { -fact(id: 2, says: "Conquistaste la raíz") } a tiempo y { -fact(id: 3, says: "cerraste las casillas iluminadas") }.
lesson-threats-5-nudge = Usa tu brote antes de que Rojo lo cierre.

## Claim and close

lesson-claim-and-close-title = Conquistar y cerrar
lesson-claim-and-close-summary = Conquista la raíz con una jugada que además cierre un brote que necesita tu rival.
lesson-claim-and-close-1-teach = Hay dos brotes que conquistarían la ficha iluminada y, con ella, la raíz. Elige el que además sirve para otra cosa.
lesson-claim-and-close-1-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste b1") }, el único lado que le quedaba, así que { -fact(id: 3, says: "puedes forzar la victoria") }. Tras a3, { -fact(id: 4, says: "Azul podría forzar la victoria") }.
lesson-claim-and-close-1-nudge = ¿Qué conquista protege también el lado libre de la raíz?
lesson-claim-and-close-2-teach = Reconquista y, de paso, ciérrale un brote a Rojo. Su última jugada no cerró nada, y esa es tu oportunidad.
lesson-claim-and-close-2-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste la casilla iluminada") }, por donde Rojo quería atacar. Ahora { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-claim-and-close-2-nudge = Rojo querría jugar c3. Conquista la raíz y cierra ese brote.
lesson-claim-and-close-3-teach = Elige la conquista que deje menos respuestas a Rojo. Puedes atacar cualquier ficha roja de la que dependa la raíz.
lesson-claim-and-close-3-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste la casilla iluminada") }. Ahora Rojo tiene que conquistar tu nueva ficha, y { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-claim-and-close-3-nudge = Puedes conquistar a4 directamente.
lesson-claim-and-close-4-teach = Conquistar y cerrar también sirve para defender. { -fact(id: 1, says: "Azul amenaza con ganar en cualquiera de los dos brotes iluminados") }, cerrando tu única entrada.
lesson-claim-and-close-4-praise = { -fact(id: 2, says: "Conquistaste la raíz") }, { -fact(id: 3, says: "cerraste la casilla iluminada") } y { -fact(id: 4, says: "no abriste ningún brote nuevo") }, todo en una jugada. Ahora { -fact(id: 5, says: "puedes forzar la victoria") }.
lesson-claim-and-close-4-nudge = Conquista a7 mientras puedas.
lesson-claim-and-close-5-teach = Mira los tres brotes de la esquina inferior izquierda. Quien juegue ahí primero decide cuáles siguen abiertos.
lesson-claim-and-close-5-praise = { -fact(id: 3, says: "Azul amenazaba con ganar en b1") }, pero { -fact(id: 1, says: "conquistaste la raíz") } y { -fact(id: 2, says: "cerraste b1") }. Ahora { -fact(id: 4, says: "amenazas con ganar en c1 y en c5") }.
lesson-claim-and-close-5-nudge = La raíz es de Azul por a2. Conquístala y cierra un brote.

## The staircase

lesson-staircase-title = La escalera
lesson-staircase-summary = Si ambos conquistan y cierran, la rama sube como una escalera. Mira de quién será el último peldaño.
lesson-staircase-1-teach = Azul acaba de conquistar tu ficha iluminada. Responde con un giro: conquista la punta de Azul y cierra el brote que hay junto a tu ficha.
lesson-staircase-1-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste la casilla iluminada") }. Si hubieras seguido recto, estaría abierta y { -fact(id: 3, says: "Azul podría forzar la victoria") }.
lesson-staircase-1-nudge = Conquista la punta de Azul por un lado.
lesson-staircase-2-teach = Gira otra vez. Cada peldaño fuerza el siguiente, así que la rama crece como una escalera, con tus fichas en una misma diagonal.
lesson-staircase-2-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste e4") }. Sigue tu diagonal con la vista: acaba en la esquina, en g7.
lesson-staircase-2-nudge = No salgas de la diagonal.
lesson-staircase-3-teach = Lee la escalera hasta el final antes de jugar. El borde está cerca: mira de quién será el último peldaño.
lesson-staircase-3-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste f5") }. Si Azul sigue por f7, { -fact(id: 3, says: "ganas en g7") }. Si sigue por g6, también { -fact(id: 4, says: "ganas en g7") }.
lesson-staircase-3-nudge = Sube un peldaño más por la diagonal.
lesson-staircase-4-teach = Termina la escalera. Quedan dos brotes, y cada uno cierra el otro. El último peldaño es un callejón sin salida.
lesson-staircase-4-praise = { -fact(id: 1, says: "No abriste ningún brote nuevo") }, así que toda la escalera quedó asegurada. Por eso es tan fuerte una raíz en una línea de esquina a esquina.
lesson-staircase-4-nudge = Conquista la punta de Azul.
lesson-staircase-5-teach = Rojo siguió recto en vez de girar. Cuando tu rival se salte un peldaño, conquista y cierra tú en su lugar.
lesson-staircase-5-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste la casilla iluminada") }, el peldaño que Rojo se saltó. Ahora { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-staircase-5-nudge = Conquista la punta de Rojo y, de paso, cierra f6.

## Guarding the root

lesson-holding-title = Proteger la raíz
lesson-holding-summary = Busca jugadas tras las cuales la raíz sea tuya y no puedan reconquistarla en una sola jugada.
lesson-holding-1-teach = Busca una jugada que impida a Azul conquistar la raíz en su turno. Conquistarla es fácil. Que la conquista dure un turno cuesta mucho más.
lesson-holding-1-praise = { -fact(id: 1, says: "Cerraste f7") }, y ahora dos de tus fichas conquistan g6. Azul no puede deshacer ambas conquistas en una jugada, así que { -fact(id: 2, says: "puedes forzar la victoria") }.
lesson-holding-1-nudge = Cierra el último brote de la raíz.
lesson-holding-2-teach = Haz una segunda conquista en otra rama. { -fact(id: 1, says: "La raíz es tuya") } por la ficha iluminada, pero Rojo podría conquistar esa ficha en su turno.
lesson-holding-2-praise = { -fact(id: 2, says: "Conquistaste la ficha iluminada") }, así que la raíz es tuya por partida doble. Rojo solo puede responder en una rama, y { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-holding-2-nudge = Conquista otra hija de la raíz.
lesson-holding-3-teach = Refuerza la conquista de la que depende la raíz. Dale a la ficha iluminada otra hija roja, y Azul tendrá dos conquistas que deshacer.
lesson-holding-3-praise = Reforzaste tu conquista y { -fact(id: 1, says: "cerraste la casilla iluminada") }, el lado libre de la raíz. Azul no tiene por dónde entrar, y { -fact(id: 2, says: "puedes forzar la victoria") }.
lesson-holding-3-nudge = Hay una jugada que refuerza la conquista y además cierra un brote.
lesson-holding-4-teach = Abre tan pocos brotes como puedas, porque cada uno es una vía de reconquista. Aquí hay cinco jugadas que conquistan la raíz.
lesson-holding-4-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "no abriste ningún brote nuevo") }, así que Azul no tiene por dónde entrar. Ahora { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-holding-4-nudge = ¿Cuál de las cinco abre menos brotes?
lesson-holding-5-teach = Si dudas, juega hacia un borde o una esquina, donde una ficha abre pocos brotes. En el centro puede abrir tres.
lesson-holding-5-praise = { -fact(id: 1, says: "Conquistaste la raíz") }, { -fact(id: 2, says: "cerraste a2") } y { -fact(id: 3, says: "no abriste ningún brote nuevo") }. Tras b3, Azul habría tenido tres formas de reconquistarla.
lesson-holding-5-nudge = La raíz es de Azul por b1.

## Two threats at once

lesson-two-threats-title = La doble amenaza
lesson-two-threats-summary = Crea dos amenazas que no se puedan parar con una sola jugada, y aprovecha la que quede.
lesson-two-threats-1-teach = Busca una jugada que convierta brotes en callejones sin salida. Una amenaza se puede parar; dos a la vez, a menudo no.
lesson-two-threats-1-praise = Ahora { -fact(id: 1, says: "amenazas con ganar en a6 y en a7") }. Si Rojo ocupa a7, cierra a6 y asegura tu ficha de a5, así que { -fact(id: 2, says: "ganas en el acto") }.
lesson-two-threats-1-nudge = Convierte la esquina en un callejón sin salida.
lesson-two-threats-2-teach = Ataca la hilera de tres fichas de Azul: cualquier hija roja que esté a salvo las conquista todas. La ficha iluminada del extremo tiene tres brotes.
lesson-two-threats-2-praise = { -fact(id: 1, says: "Conquistaste la raíz") }, y ahora { -fact(id: 2, says: "amenazas con ganar en cualquiera de los dos brotes iluminados") }. Azul solo puede parar una amenaza.
lesson-two-threats-2-nudge = De los tres brotes, juega en el del medio.
lesson-two-threats-3-teach = Conquista una punta de frente, y los brotes de sus dos lados se vuelven amenazas. Verás esta forma una y otra vez.
lesson-two-threats-3-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "amenazas con ganar en a3 y en c3") }. Si Azul ocupa a3, { -fact(id: 3, says: "ganas en c3") }.
lesson-two-threats-3-nudge = Conquista b3 de frente.
lesson-two-threats-4-teach = Amenaza a la vez con ocupar un brote y con cerrarlo. Sin su último brote, tu ficha iluminada estaría a salvo para siempre.
lesson-two-threats-4-praise = Ahora { -fact(id: 1, says: "amenazas con ganar en cualquiera de los dos brotes iluminados") }: una jugada ocupa tu último brote y la otra lo cierra. Rojo no puede parar las dos.
lesson-two-threats-4-nudge = Juega de modo que f1 se convierta en brote.
lesson-two-threats-5-teach = Crea amenazas alejadas entre sí: son las más difíciles de parar. Tienes opciones en dos ramas distintas.
lesson-two-threats-5-praise = { -fact(id: 1, says: "Conquistaste b1") } y { -fact(id: 2, says: "cerraste d3") }. Ahora { -fact(id: 3, says: "amenazas con ganar en b4 y en e1") }, en lados opuestos del árbol.
lesson-two-threats-5-nudge = Busca una jugada que ayude tanto a c3 como a la fila de abajo.
lesson-two-threats-6-teach = Defiéndete con una jugada que cree sus propias amenazas. Ya conoces esta posición: { -fact(id: 1, says: "Azul amenaza con ganar en el brote iluminado") }.
lesson-two-threats-6-praise = { -fact(id: 2, says: "Cerraste a7") }, y ahora { -fact(id: 3, says: "amenazas con ganar en b5 y en d7") }. Azul solo puede parar una amenaza.
lesson-two-threats-6-nudge = Cierra el brote iluminado en vez de ocuparlo.

## A second front

lesson-second-front-title = Un segundo frente
lesson-second-front-summary = Azul necesita una rama de la raíz; Rojo, todas. Por eso Azul abre nuevos frentes.
lesson-second-front-1-teach = Aparta la vista de la última jugada. Con Azul solo necesitas una rama de la raíz, y puede ser una nueva.
lesson-second-front-1-praise = Esa esquina estuvo libre todo el tiempo, y { -fact(id: 1, says: "ganaste") }. Si hubieras subido a f6, { -fact(id: 2, says: "Rojo podría forzar la victoria") }.
lesson-second-front-1-nudge = Olvida la escalera. Mira la raíz.
lesson-second-front-2-teach = No luches donde Rojo es fuerte. Ya conquistó la ficha iluminada y está cerca de asegurarla.
lesson-second-front-2-praise = Tu nueva rama { -fact(id: 1, says: "conquistó la raíz") } y { -fact(id: 2, says: "cerró la casilla iluminada") }. Ahora Rojo lucha en dos frentes, y { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-second-front-2-nudge = La raíz tiene un lado libre.
lesson-second-front-3-teach = Empieza de cero. Esta escalera dobló la esquina y favorece a Rojo, pero una raíz en el centro tiene cuatro lados.
lesson-second-front-3-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste la casilla iluminada") }. Aunque la rama vieja siga siendo de Rojo, { -fact(id: 3, says: "puedes forzar la victoria") } con esta.
lesson-second-front-3-nudge = Deja en paz la rama vieja.
lesson-second-front-4-teach = Con Rojo, protege todas las ramas, hasta las más tranquilas. Tu ficha iluminada es hija de la raíz, así que Azul puede abrir ahí un frente.
lesson-second-front-4-praise = { -fact(id: 1, says: "Azul amenazaba con ganar en a5") }. Te adelantaste y { -fact(id: 2, says: "cerraste a6") }. Ahora { -fact(id: 3, says: "a4 está asegurada") } y { -fact(id: 4, says: "puedes forzar la victoria") }.
lesson-second-front-4-nudge = Pon a salvo la ficha iluminada.
lesson-second-front-5-teach = Si la raíz tiene un lado libre, atiéndelo primero. { -fact(id: 1, says: "La raíz es de Azul") } por la ficha iluminada, pero esa lucha puede esperar.
lesson-second-front-5-praise = Ocupaste el último lado de la raíz y { -fact(id: 2, says: "cerraste d7 y f7") }. Solo queda un frente, y { -fact(id: 3, says: "amenazas con ganar en g7") }.
lesson-second-front-5-nudge = Cuenta los lados de la raíz. ¿Cuál sigue libre?

## The last word

lesson-last-word-title = La última palabra
lesson-last-word-summary = Solo cuenta la última conquista. Antes de jugar, mira qué brotes abriría tu ficha.
lesson-last-word-1-teach = Mira qué abriría cada jugada. Aquí varias conquistan la raíz, pero algunas están envenenadas: le abren a tu rival un callejón sin salida.
lesson-last-word-1-praise = { -fact(id: 1, says: "No abriste ningún brote nuevo") }, y { -fact(id: 2, says: "puedes forzar la victoria") }. Jugar a6 o b7 abre la esquina, y entonces { -fact(id: 3, says: "Azul gana en a7") }.
lesson-last-word-1-nudge = No le abras la esquina a Azul.
lesson-last-word-2-teach = Repasa los brotes uno por uno. Pregúntate qué abriría cada uno y qué podría hacer Rojo ahí.
lesson-last-word-2-praise = { -fact(id: 1, says: "Cerraste d6") }, y a Rojo solo le quedan malas jugadas. Jugar en d6 parece igual de bueno, pero entonces { -fact(id: 2, says: "Rojo gana en c6") }.
lesson-last-word-2-nudge = Cierra d6.
lesson-last-word-3-teach = Déjale a tu rival solo un brote envenenado. Nadie puede pasar, así que tendrá que jugar en él.
lesson-last-word-3-praise = { -fact(id: 1, says: "Cerraste f1") }, así que { -fact(id: 2, says: "d1 es el único brote") }. Rojo tiene que jugar ahí, y entonces { -fact(id: 3, says: "ganas en e1") }.
lesson-last-word-3-nudge = Déjale a Rojo solo d1.
lesson-last-word-4-teach = Busca la jugada tranquila, aunque la raíz siga siendo de Rojo por ahora. Tres de estos cuatro brotes le abren a Rojo un callejón sin salida.
lesson-last-word-4-praise = { -fact(id: 1, says: "No abriste ningún brote nuevo") }, así que el veneno es para Rojo. Si juega a7, responde b7 y { -fact(id: 2, says: "ganas") }. Si juega g7, responde f7 y { -fact(id: 3, says: "ganas") }.
lesson-last-word-4-nudge = Busca la jugada que no abre ningún brote nuevo.
lesson-last-word-5-teach = En un pasillo estrecho todas las jugadas son forzadas. Cuéntalas: mía, tuya, mía. ¿Quién tiene ahí la última palabra?
lesson-last-word-5-praise = El pasillo lo terminas tú: a2, a1, b1. Luego Azul tiene que jugar g7, y { -fact(id: 1, says: "ganas en g6") }. Si empiezas por g7, { -fact(id: 2, says: "Azul gana en g6") }.
lesson-last-word-5-nudge = g7 conquista la raíz, pero ¿qué abre?

## Waiting moves

lesson-waiting-moves-title = Jugadas de espera
lesson-waiting-moves-summary = Jugar en una rama asegurada no conquista la raíz, pero sí cierra los brotes vecinos. Hazlo cuando las demás jugadas estén envenenadas.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "La ficha iluminada está asegurada") }, así que jugar en su rama no conquista la raíz. Gasta un turno y cierra los brotes vecinos. Lo llamamos jugada de espera.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "El brote iluminado es la única jugada de espera") }. En el tablero, estos brotes se ven huecos. Son lo más parecido a pasar.
lesson-waiting-moves-1-nudge = Sigue la rama que empieza en la ficha iluminada.
lesson-waiting-moves-2-teach = Evita el brote iluminado, que está envenenado. Abre un callejón sin salida, y quien lo ocupe decide la partida.
lesson-waiting-moves-2-praise = Esperaste, y ahora { -fact(id: 1, says: "a7 es el único brote") }. Azul tiene que jugar ahí, y entonces { -fact(id: 2, says: "ganas en a6") }.
lesson-waiting-moves-2-nudge = Deja que sea Azul quien juegue en el brote iluminado.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "La raíz es tuya") }, así que basta con no estropearlo. Uno de los dos brotes lo haría.
lesson-waiting-moves-3-praise = Esa { -fact(id: 2, says: "fue una jugada de espera") }. Rojo tiene que jugar f1, y entonces { -fact(id: 3, says: "ganas en g1") }.
lesson-waiting-moves-3-nudge = ¿Qué brote le abriría a Rojo un callejón sin salida?
lesson-waiting-moves-4-teach = Ten paciencia. { -fact(id: 1, says: "La raíz es de Azul") } y podrías conquistarla ahora mismo. Lo difícil es esperar.
lesson-waiting-moves-4-praise = Ahora Azul tiene que jugar g7, y { -fact(id: 2, says: "ganas en f7") }. Si conquistas tú la raíz con g7, { -fact(id: 3, says: "Azul gana en f7") }.
lesson-waiting-moves-4-nudge = Conquistar la raíz abre f7. ¿Quién la ocuparía?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "Los brotes iluminados son las únicas jugadas de espera") }, y parece que hay una para cada cual. Pero mira qué le hace cada una a la otra.
lesson-waiting-moves-5-praise = { -fact(id: 2, says: "Cerraste g2") }, así que los dos brotes eran una sola jugada. Azul tiene que jugar a2 o b1, y entonces { -fact(id: 3, says: "ganas en a1") }.
lesson-waiting-moves-5-nudge = Dos brotes contiguos son una sola jugada de espera.

## Counting waiting moves

lesson-counting-title = Contar jugadas de espera
lesson-counting-summary = Cuando todo lo demás esté envenenado, cuenta las jugadas de espera y deja un número par.
lesson-counting-1-teach = Haz tú la última jugada de espera. Quien se quede sin ellas tendrá que jugar en el brote iluminado, que está envenenado. Tres brotes seguidos pueden ser una jugada o dos.
lesson-counting-1-praise = { -fact(id: 1, says: "Cerraste a5 y a7") }, así que { -fact(id: 2, says: "no queda ninguna jugada de espera") }. Rojo tiene que jugar g2, y entonces { -fact(id: 3, says: "ganas en g1") }.
lesson-counting-1-nudge = Gasta los tres con una sola ficha.
lesson-counting-2-teach = Cuenta también los brotes que abriría una jugada de espera. Aquí el brote envenenado es el iluminado.
lesson-counting-2-praise = { -fact(id: 1, says: "Cerraste f7") }, así que g7 nunca se abre y { -fact(id: 2, says: "no queda ninguna jugada de espera") }. Si hubieras jugado f7, { -fact(id: 3, says: "Azul podría forzar la victoria") }.
lesson-counting-2-nudge = Una de las dos le daría a Azul una jugada de espera.
lesson-counting-3-teach = Si no puedes agotar las jugadas de espera, deja dos: una para tu rival y la última para ti.
lesson-counting-3-praise = Ahora { -fact(id: 1, says: "quedan dos jugadas de espera") }: a6 para Azul y luego a7 para ti. Azul tiene que jugar a1, y { -fact(id: 2, says: "ganas en a2") }.
lesson-counting-3-nudge = Cuenta cuántas quedarían tras cada jugada de espera.
lesson-counting-4-teach = Deja un número par de jugadas de espera. Busca primero el brote envenenado y luego prueba mentalmente cada jugada de espera.
lesson-counting-4-praise = Ahora { -fact(id: 1, says: "quedan dos jugadas de espera") }: b7 y luego a7. Tras a6 solo { -fact(id: 2, says: "queda una jugada de espera") }, y { -fact(id: 3, says: "Rojo podría forzar la victoria") }.
lesson-counting-4-nudge = g7 está envenenada. Deja exactamente dos.
lesson-counting-5-teach = Cuenta jugadas, no brotes. Un brote suelto es una jugada, y dos contiguos, también.
lesson-counting-5-praise = Los brotes iluminados se cierran entre sí, así que { -fact(id: 1, says: "quedan dos jugadas de espera") }, no tres. La última es tuya, y { -fact(id: 2, says: "puedes forzar la victoria") }.
lesson-counting-5-nudge = c6 está envenenada. ¿Qué abriría a2?
lesson-counting-6-teach = Cuenta las jugadas de espera de cada zona y súmalas. El pasillo que empieza en el brote iluminado da para tres jugadas.
lesson-counting-6-praise = { -fact(id: 1, says: "Cerraste g5") } y { -fact(id: 2, says: "abriste g7") }. Con las tres del pasillo, { -fact(id: 3, says: "quedan cuatro jugadas de espera") }, y { -fact(id: 4, says: "puedes forzar la victoria") }.
lesson-counting-6-nudge = Deja arriba un número impar, para sumarlo a esas tres.

## The root and the switch

lesson-root-and-switch-title = La raíz y el cambio
lesson-root-and-switch-summary = En 7×7, elige Rojo si la raíz está en una línea de esquina a esquina, y Azul si no.
lesson-root-and-switch-1-teach = Piensa dónde acabaría una escalera que salga de la raíz. Rojo necesita que acabe en una esquina. Las dos líneas de esquina a esquina son las grandes diagonales.
lesson-root-and-switch-1-praise = En este tablero, { -fact(id: 1, says: "Rojo puede forzar la victoria desde las grandes diagonales") }, y { -fact(id: 2, says: "Azul puede forzarla con cualquier otra raíz") }.
lesson-root-and-switch-1-nudge = Imagina una X de esquina a esquina.
lesson-root-and-switch-2-teach = Con Azul, mira primero dónde está la raíz. El centro parece expuesto, con un brote en cada uno de sus cuatro lados.
lesson-root-and-switch-2-praise = El centro está en las dos grandes diagonales, así que { -fact(id: 1, says: "Rojo puede forzar la victoria") }. No es fácil, pero conviene ser Rojo.
lesson-root-and-switch-2-nudge = ¿Está la raíz en una línea de esquina a esquina?
lesson-root-and-switch-3-teach = Decide si el borde es lo bastante seguro para Rojo. Ahí la raíz solo tiene tres lados que proteger.
lesson-root-and-switch-3-praise = Esta raíz está fuera de las grandes diagonales, así que { -fact(id: 1, says: "Azul puede forzar la victoria") }. Empieza por el brote iluminado y busca callejones sin salida por el borde.
lesson-root-and-switch-3-nudge = ¿Está la raíz en una línea de esquina a esquina?
lesson-root-and-switch-4-teach = Mira las dos grandes diagonales. Es fácil olvidar la que baja de izquierda a derecha.
lesson-root-and-switch-4-praise = La raíz está en la línea iluminada, así que { -fact(id: 1, says: "Rojo puede forzar la victoria") }. Elegiste el mejor color antes de la primera lucha.
lesson-root-and-switch-4-nudge = Sigue la línea de a7 a g1.
lesson-root-and-switch-5-teach = Fíjate bien, porque estar cerca no basta. A un paso de la diagonal, la escalera acaba en el borde y no en la esquina.
lesson-root-and-switch-5-praise = La raíz está junto a la diagonal, no en ella, así que { -fact(id: 1, says: "Azul puede forzar la victoria") }. El brote iluminado es una forma de empezar.
lesson-root-and-switch-5-nudge = La diagonal pasa por b2 y c3.
lesson-root-and-switch-6-teach = Cuando tú colocas la raíz, tu rival elige el color. Si siempre cambia, puedes elegir ser Azul.
lesson-root-and-switch-6-praise = Si cambia, el color bueno es para ti: { -fact(id: 1, says: "Azul puede forzar la victoria con la raíz fuera de las grandes diagonales") }. En 9×9, b2 parece la raíz más equilibrada.
lesson-root-and-switch-6-nudge = Evita las dos grandes diagonales.

## Roots on larger boards

lesson-big-roots-title = Raíces en tableros grandes
lesson-big-roots-summary = Las grandes diagonales aún parecen lo mejor para Rojo. Distingue las raíces resueltas de las que solo son una buena apuesta.
lesson-big-roots-1-teach = Una raíz está resuelta cuando una máquina ha comprobado todas las defensas. En 9×9 lo están casi todas, pero solo ocho a favor de Rojo. Las más sencillas son las que tienen menos lados que proteger.
lesson-big-roots-1-praise = En 9×9, { -fact(id: 1, says: "Rojo puede forzar la victoria desde las esquinas") }. Según una demostración mucho más larga, { -fact(id: 2, says: "Rojo también puede forzarla desde c3, c7, g3 y g7") }.
lesson-big-roots-1-nudge = Ve hasta el extremo de una gran diagonal.
lesson-big-roots-2-teach = Esta raíz parece fuerte, tan cerca del centro. Pero mira las grandes diagonales antes de elegir, igual que en 7×7.
lesson-big-roots-2-praise = Queda a una casilla de las dos líneas iluminadas. También en 9×9, { -fact(id: 1, says: "Azul puede forzar la victoria con la raíz fuera de las grandes diagonales") }.
lesson-big-roots-2-nudge = ¿Está la raíz en una línea de esquina a esquina?
lesson-big-roots-3-teach = Seguiste con Azul, y la raíz tiene cuatro brotes para elegir. Un buen comienzo es llevar la lucha al borde, donde hay menos espacio.
lesson-big-roots-3-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "puedes forzar la victoria") }. El camino es largo, pero así empieza la demostración de la máquina.
lesson-big-roots-3-nudge = El borde izquierdo está a solo dos casillas.
lesson-big-roots-4-teach = Una raíz en la esquina parece encerrada, con solo dos brotes. Pero esos son también los dos únicos lados que Rojo tiene que proteger.
lesson-big-roots-4-praise = Una esquina está en una gran diagonal, y con esta no hay que adivinar: { -fact(id: 1, says: "Rojo puede forzar la victoria") }.
lesson-big-roots-4-nudge = ¿A quién favorecían las grandes diagonales en 7×7?
lesson-big-roots-5-teach = Cuando tú colocas la raíz, tu rival elige el color. Si está resuelta, le basta con quedarse con el mejor. Plantéale un problema de verdad.
lesson-big-roots-5-praise = En 9×9, { -fact(id: 1, says: "las casillas iluminadas son las únicas raíces sin resolver") }. Para la máquina, { -fact(id: 2, says: "b2 parece la más equilibrada") }, junto con b8, h2 y h8.
lesson-big-roots-5-nudge = Quédate en una gran diagonal, junto a una esquina o cerca del centro.
lesson-big-roots-6-teach = En un tablero grande la vista engaña, así que cuenta. Una raíz está en una gran diagonal si queda a igual distancia de sus dos bordes más cercanos.
lesson-big-roots-6-praise = Dos casillas por un lado y tres por el otro: queda fuera, así que { -fact(id: 1, says: "Azul puede forzar la victoria") }.
lesson-big-roots-6-nudge = Cuenta las casillas iluminadas de la derecha y luego las de abajo.

## Reading a staircase

lesson-long-staircase-title = Leer una escalera
lesson-long-staircase-summary = No cuentes los peldaños. Sigue tu diagonal con la vista y mira dónde llega al borde.
lesson-long-staircase-1-teach = No hace falta leer una escalera jugada a jugada. Todos tus peldaños caen en una diagonal. Los dos siguientes están iluminados: basta con prolongar esa línea.
lesson-long-staircase-1-praise = Si Azul sigue subiendo, acaba así. Tu peldaño de la esquina { -fact(id: 1, says: "no abrió ningún brote nuevo") }, de modo que { -fact(id: 2, says: "ganaste") }.
lesson-long-staircase-1-nudge = Después vienen g7 y h6. Sigue en esa dirección.
lesson-long-staircase-2-teach = Lee la escalera y confía en tu lectura. El final aún queda lejos, pero mira adónde lleva tu diagonal.
lesson-long-staircase-2-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste e4") }, camino de i1. Azul puede dejar la escalera, pero aun así { -fact(id: 3, says: "puedes forzar la victoria") }.
lesson-long-staircase-2-nudge = Tu diagonal acaba en una esquina, así que no la dejes.
lesson-long-staircase-3-teach = El primer peldaño marca la dirección. Los dos brotes iluminados conquistan y cierran, pero inician escaleras distintas. Lee cada una hasta el borde.
lesson-long-staircase-3-praise = Si Azul sigue subiendo, la esquina es para ti. Entonces { -fact(id: 1, says: "g4 queda asegurada") } y { -fact(id: 2, says: "es tuya") } para siempre. El otro camino acaba en e1.
lesson-long-staircase-3-nudge = Traza una línea desde la raíz por cada brote iluminado.
lesson-long-staircase-4-teach = No todas las escaleras acaban en una esquina. Vuelve a seguir la diagonal de tus fichas rojas y mira adónde va esta.
lesson-long-staircase-4-praise = No es una esquina, así que ahí tu peldaño { -fact(id: 1, says: "abrió i8") } y { -fact(id: 2, says: "la partida sigue") }. Por sí sola, esta escalera no asegura nada.
lesson-long-staircase-4-nudge = Tus próximos peldaños son f4 y g5. Sigue en esa dirección.
lesson-long-staircase-5-teach = La escalera llegó al borde y Azul conquistó tu último peldaño. Ahí arriba no quedan brotes que cerrar, así que vuelve a mirar todo el árbol.
lesson-long-staircase-5-praise = { -fact(id: 1, says: "Conquistaste la raíz") } y { -fact(id: 2, says: "cerraste b1") }, y { -fact(id: 3, says: "puedes forzar la victoria") }. Si hubieras seguido hasta i9, { -fact(id: 4, says: "Azul podría forzar la victoria") }.
lesson-long-staircase-5-nudge = Conquista y cierra al pie de la escalera.
lesson-long-staircase-6-teach = Otras fichas pueden hacer de esquina. Tu nueva escalera llega al borde cerca de la ficha iluminada. ¿Abriría algún brote tu peldaño ahí?
lesson-long-staircase-6-praise = Ahora { -fact(id: 1, says: "puedes forzar la victoria") }. Si Azul sigue subiendo, acaba así: tu peldaño de d9 { -fact(id: 2, says: "no abrió ningún brote nuevo") }, de modo que { -fact(id: 3, says: "ganaste") }.
lesson-long-staircase-6-nudge = Sube el siguiente peldaño de la diagonal que va de h5 a d9.

## The mirror

lesson-mirror-title = El espejo
lesson-mirror-summary = Con la raíz en una gran diagonal, las ramas gemelas tienen dueños opuestos. Por eso a Azul le conviene copiar.
lesson-mirror-1-teach = Imagina un espejo en la diagonal iluminada. Cada casilla de un lado tiene su gemela en el otro. Hasta ahora has respondido a cada jugada en la casilla gemela.
lesson-mirror-1-praise = Fácil, pero mira: { -fact(id: 1, says: "la raíz es de Azul") }. Las ramas gemelas tienen dueños opuestos y Rojo necesita las dos, así que { -fact(id: 2, says: "copiar hasta el final pierde") }.
lesson-mirror-1-nudge = Ve desde d7 directo al espejo y avanza otro tanto.
lesson-mirror-2-teach = Con Rojo tienes que dejar de copiar a tiempo. Busca una jugada que Azul no pueda imitar. Un brote en la línea del espejo no tiene gemelo.
lesson-mirror-2-praise = { -fact(id: 1, says: "No abriste ningún brote nuevo") } y { -fact(id: 2, says: "ganaste") }. Si hubieras copiado una vez más, en i8, { -fact(id: 3, says: "Azul podría forzar la victoria") }.
lesson-mirror-2-nudge = Hay dos brotes en la línea del espejo. Uno es un callejón sin salida.
lesson-mirror-3-teach = Ahora eres Azul, y Rojo acaba de dejar de copiarte. Invierte los papeles: haz que todos los brotes vuelvan a ser simétricos y le toque a Rojo.
lesson-mirror-3-praise = Esa { -fact(id: 1, says: "fue una jugada de espera") }. Ahora Rojo tiene que jugar primero. Te basta una de dos ramas gemelas, así que { -fact(id: 2, says: "puedes forzar la victoria copiando") }.
lesson-mirror-3-nudge = Solo hay un brote en la línea del espejo.
lesson-mirror-4-teach = En un espejo, a quien juega primero lo copian. Busca la jugada sobrante que le cede el turno a Rojo. Puede abrir brotes nuevos, siempre que sean gemelos.
lesson-mirror-4-praise = { -fact(id: 1, says: "Abriste e6 y f5") }, que son gemelas, como a8 y h1. Elija la que elija Rojo, { -fact(id: 2, says: "puedes forzar la victoria copiando") }.
lesson-mirror-4-nudge = Deja en paz las gemelas y juega en la línea del espejo.
lesson-mirror-5-teach = Todos los brotes eran simétricos hasta que Rojo jugó a7. No abras otro frente. Limítate a restablecer el espejo.
lesson-mirror-5-praise = Respondiste en la gemela de a7, y { -fact(id: 1, says: "puedes forzar la victoria copiando") }. Las gemelas nunca se tocan, así que la jugada de Rojo nunca puede cerrar la tuya.
lesson-mirror-5-nudge = Ve desde a7 directo al espejo y avanza otro tanto.
lesson-mirror-6-teach = El espejo funciona en cualquier tablero, por mucho espacio que quede. Los brotes eran simétricos antes de la jugada de Rojo, así que no necesitas calcular nada.
lesson-mirror-6-praise = Ahora { -fact(id: 1, says: "puedes forzar la victoria copiando") }. Este es un final posible: Rojo eligió cada jugada, tú respondiste en su gemela y { -fact(id: 2, says: "ganaste") }.
lesson-mirror-6-nudge = Ve desde i3 directo al espejo y avanza otro tanto.

## The Puzzles tab

puzzles = Problemas
puzzle-fetching = Descargando los problemas…
puzzle-not-fetched = No llegaron los problemas
puzzle-file-missing = No se pudieron descargar. Comprueba tu conexión. Una vez descargados, también funcionan sin ella.
puzzle-file-damaged = El archivo que envió este sitio está dañado en la línea { $line }.
puzzle-your-rating = Tu puntuación en problemas
puzzle-total = { $solved ->
        [0] { $all } problemas por resolver
       *[other] Resueltos: { $solved } de { $all }
    }
puzzle-next = Otro problema
puzzle-by-grade = Por dificultad
puzzle-by-idea = Por idea: elige una para practicar
puzzle-count = { $solved } de { $all }
puzzle-grade = { $grade ->
        [1] Básico
        [2] Fácil
        [3] Medio
        [4] Difícil
       *[5] Diabólico
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Tus ideas más fuertes y más débiles
puzzle-idea-rating = Puntuación { $rating }
puzzle-idea-scale = El punto es tu puntuación en esa idea. La marca es tu puntuación general en problemas, { $rating }.
puzzle-practise = Practicar «{ $idea }»
puzzle-mistakes = Tus errores
puzzle-mistakes-none = Nada por corregir
puzzle-mistakes-due = { $count } por corregir
puzzle-mistakes-next = { $days ->
        [1] Mañana habrá más
       *[other] Más en { $days } días
    }
puzzle-mistakes-left = { $count ->
        [0] Todo listo por hoy
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
puzzle-mistakes-done = Hoy no toca ninguno. Cada error vuelve al cabo de un día o más, para ver si aprendiste la lección.
puzzle-mistakes-empty = Aquí volverán las victorias que se te escapen en tus partidas y los problemas que falles.
puzzle-comes-back = { $days ->
        [1] Este volverá mañana.
       *[other] Este volverá dentro de { $days } días.
    }
puzzle-learned = Este ya lo aprendiste, así que no volverá.

## The three-minute run

puzzle-run = Contrarreloj de 3 min
puzzle-run-best = { $best ->
        [0] Gánale al reloj
       *[other] Récord: { $best }
    }
puzzle-run-rules = En cada problema, busca solo la jugada ganadora. Al tercer fallo se acaba la contrarreloj. El tiempo empieza a correr cuando juegas.
puzzle-run-score = Aciertos: { $score }
puzzle-run-strikes = Fallos: { $strikes } de { $most }
puzzle-run-right = ¡Correcto!
puzzle-run-answer = Aquí la jugada ganadora era { $square }.
puzzle-run-over = { $time ->
        [yes] ¡Tiempo! Aciertos: { $score }
       *[no] Tres fallos. Aciertos: { $score }
    }
puzzle-run-record = ¡Es tu nuevo récord!
puzzle-run-to-beat = { $best ->
        [0] Los primeros son los más fáciles, así que míralos bien.
       *[other] Tu récord es { $best }.
    }
puzzle-run-again = Otra vez
puzzle-run-ended = Se acabó. Aciertos: { $score }
puzzle-run-end = Terminar
puzzle-run-leave-question = ¿Terminar la contrarreloj?
puzzle-run-leave-warning = Los aciertos que llevas cuentan igualmente.

## The daily puzzle

puzzle-daily = Problema del día
puzzle-daily-solved = Resuelto hoy
puzzle-daily-shown = Mañana habrá otro
puzzle-streak = { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
puzzle-share = Compartir
puzzle-shared = { $slips ->
        [0] Problema del día de QBF, { $date }: resuelto sin fallos.
        [one] Problema del día de QBF, { $date }: resuelto tras 1 fallo.
       *[other] Problema del día de QBF, { $date }: resuelto tras { $slips } fallos.
    } Días seguidos: { $days }.
puzzle-calendar = Calendario
puzzle-streak-now = { $days ->
        [0] Resuelve cada uno en su día para hacer racha.
        [one] Tu racha es de 1 día.
       *[other] Tu racha es de { $days } días.
    }
puzzle-month-earlier = Mes anterior
puzzle-month-later = Mes siguiente
puzzle-month-solved = Resueltos en su día: { $solved }. Resueltos después: { $late }.
puzzle-play-day = Jugar el del { $date }
puzzle-day-solved = Resuelto
puzzle-day-late = Resuelto después
puzzle-day-shown = Solución vista
puzzle-date = { $month ->
        [1] { $day } de enero
        [2] { $day } de febrero
        [3] { $day } de marzo
        [4] { $day } de abril
        [5] { $day } de mayo
        [6] { $day } de junio
        [7] { $day } de julio
        [8] { $day } de agosto
        [9] { $day } de septiembre
        [10] { $day } de octubre
        [11] { $day } de noviembre
       *[other] { $day } de diciembre
    }
puzzle-month = { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[other] Diciembre de { $year }
    }
puzzle-weekday = { $day ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[other] Do
    }

## A puzzle

puzzle = Problema
puzzle-task = { $colour } juega y gana
puzzle-task-detail = Encuentra la única jugada que gana.
puzzle-task-again = Aquí te equivocaste antes. Encuentra una jugada que gane.
puzzle-task-late = Este era el problema del { $date }, así que no contará para tu racha.
puzzle-task-hold = { $colour } juega y resiste
puzzle-task-hold-detail = { $opponent } debería ganar, pero haz que le cueste. Encuentra la defensa que más resiste.
puzzle-task-choose = ¿Cambias o sigues con { -blue }?
puzzle-task-choose-detail = { -red } ya colocó la raíz. Elige el color que gana con juego perfecto.
puzzle-task-judge = Juega { $colour }. ¿Quién gana?
puzzle-task-judge-detail = La casilla de la raíz dice quién ganaba. ¿Lo echó a perder la última jugada?
puzzle-task-count = La escalera de { -red } debe acabar en una esquina, así que necesita la raíz en una gran diagonal: a igual distancia de sus dos bordes más cercanos.
puzzle-side-wins = Gana { $side }
puzzle-switch = Cambiar a { -red }
puzzle-stay = Seguir con { -blue }
puzzle-no-move = Aquí no hay que buscar una jugada. Elige un color con los botones.
puzzle-hollow-buds = También puedes jugar en un brote hueco. No conquista la raíz, pero sí cierra los brotes vecinos.
puzzle-crosses = Una cruz señala un brote que se cierra.
puzzle-keep-going = Bien. Continúa
puzzle-answered = { $opponent } respondió en { $reply }. Aún puedes forzar la victoria.
puzzle-replied = { $opponent } respondió en { $reply }.
puzzle-copy = Cada brote tenía su casilla gemela al otro lado de la línea discontinua, así que copiar gana.
puzzle-still-there = Aún puedes forzar la victoria.
puzzle-looking = Buscando la solución…
puzzle-thinking = { $opponent } está pensando…
puzzle-loses = Esa jugada pierde
puzzle-loses-sooner = Esa jugada pierde antes
puzzle-wins-next-turn = Ahora { $opponent } gana como muy tarde en el próximo turno, hagas lo que hagas.
puzzle-wrong-side = Ese color pierde
puzzle-ended = Puso fin a la partida, y la raíz es de { $opponent }.
puzzle-solved = ¡Resuelto!
puzzle-solved-daily = { $days ->
        [one] ¡Resuelto! Empiezas una racha
       *[other] ¡Resuelto! Ya van { $days } días seguidos
    }
puzzle-solved-late = ¡Resuelto! Era el problema del { $date }
puzzle-solved-shown = Resuelto tras ver la solución
puzzle-held = Cualquier otra jugada pierde en dos turnos como mucho.
puzzle-mirrored = Después de eso, cada brote tenía su casilla gemela, así que a { -blue } le bastaba copiar para ganar.
puzzle-climbed = Era un peldaño de una escalera.
puzzle-show-why = Ver por qué
puzzle-twins = Así cada brote tiene su casilla gemela, con la misma letra. { -blue } gana copiando.
puzzle-stairs-top = Es el último peldaño de la escalera iluminada.
puzzle-stairs-won = Si ambos siguen subiendo la escalera, ganas en { $top }.
puzzle-stairs-lost = Deja la escalera a tiempo, porque subir hasta { $top } pierde.
puzzle-stairs-open = Este peldaño conserva tu victoria, aunque la escalera acaba en { $top } sin asegurar la raíz.
puzzle-stairs-lit = La escalera está iluminada hasta donde ha llegado.
puzzle-can-wait = La raíz ya es tuya, así que puedes esperar.
puzzle-root-on = En { $size }, { -red } puede forzar la victoria con cualquier raíz en una gran diagonal, como { $root }.
puzzle-root-corner = En { $size }, { -red } puede forzar la victoria desde una esquina como { $root }, donde acaba una gran diagonal.
puzzle-root-off = En { $size }, { -blue } puede forzar la victoria contra cualquier raíz fuera de las grandes diagonales, como { $root }.
puzzle-first-move = Una forma de ganar es empezar por { $square }.
puzzle-last-move-kept = La última jugada de { $winner } conservó esa victoria.
puzzle-has-winning-move = { $winner } aún tiene una jugada ganadora.
puzzle-root-thrown = Así que ganaba { $loser }, hasta que { $square } lo echó a perder.
puzzle-missed-move = { $square } habría conservado la victoria
puzzle-rating-brief = Tu puntuación: { $rating } ({ $change })
puzzle-rating-same = Tu puntuación sigue en { $rating }.
puzzle-left = Ese problema cuenta como fallo, así que tu puntuación queda en { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Tu puntuación sube { $by } y queda en { $rating }.
       *[no] Tu puntuación baja { $by } y queda en { $rating }.
    }
puzzle-play-it-out = Jugar el resto
puzzle-best-play = { $winner } gana con juego perfecto
puzzle-playing-out = La máquina juega con los dos colores.
puzzle-played-out = La máquina jugó con los dos colores y ganó { $winner }.
puzzle-hint = Pista
puzzle-hint-question = ¿Pedir una pista?
puzzle-hint-warning = Si lo resuelves, tu puntuación quedará en { $hinted } en vez de { $clean }. Dejarlo contará como fallo.
puzzle-hint-cost = Sin la pista sería { $clean }.
puzzle-hint-root = Una raíz en una línea discontinua favorece a { -red }. Cualquier otra, a { -blue }.
puzzle-hint-last-move = Eso dice quién ganaba. Ahora revisa la última jugada.
puzzle-hint-stairs = Sigue la escalera iluminada. ¿Qué brote es su siguiente peldaño, y dónde acabaría?
puzzle-hint-mirror = La línea discontinua es un espejo. Juega de modo que cada brote tenga su casilla gemela al otro lado.
puzzle-shortlist = Compara { $squares }. Una es la correcta.
puzzle-answer = Solución
puzzle-play-answer = Juégala para seguir.
puzzle-show-warning = No contará como resuelto, pero tendrás otra oportunidad en «Tus errores».
puzzle-show-cost = Tu puntuación pasará de { $before } a { $after }.
puzzle-show-warning-daily = El problema de hoy no contará como resuelto, y eso corta la racha.
puzzle-show-warning-mistake = Esta posición volverá mañana.
puzzle-learn-idea = Aprender la idea
puzzle-lesson = Lección
puzzle-review = Revisar

## Records

clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = la casilla está fuera del tablero de { $size }
illegal-taken = la casilla está ocupada
illegal-touches-none = la casilla no toca ninguna ficha
illegal-touches-several = la casilla toca más de una ficha
illegal-switch = el cambio solo se permite justo después de colocar la raíz
illegal-game-over = la partida ya terminó

## Why a record cannot be read

unread-too-large = la entrada supera 1 MB, demasiado para un registro
unread-not-text = no es un archivo de texto, así que no puede ser un registro
unread-no-game = no se encontró ninguna partida: se esperaban jugadas como «e5 d5», un enlace o un JSON de Abstract Play
unread-several-games = aquí hay más de una partida: pásalas de una en una
unread-other-game = es un registro de «{ $name }», no de QBF
unread-bad-size = tamaño «{ $text }»: el tamaño del tablero debe ser 7, 9, 11 o 13
unread-notation = no se entiende el encabezado «Notation: { $name }»: la única notación es «variations and notes»
unread-two-sizes = el registro indica dos tamaños de tablero, { $first } y { $second }
unread-other-size = el tamaño de tablero del registro es { $own }, pero se pidió { $asked }
unread-json = no se puede leer el JSON: { $detail }
unread-json-stack = no se puede leer el JSON: su «stack» no empieza con el tablero vacío
unread-json-variant = no se puede leer el JSON: la variante «{ $name }» es desconocida
unread-json-switch = no se puede leer el JSON: «{ $text }» no indica si los jugadores cambiaron de color
unread-json-unknown = no se entiende este JSON: no tiene «moves» ni es el estado de una partida de Abstract Play
unread-archive = aquí hay más de una partida: el archivo contiene { $games } partidas de QBF, así que pásalas de una en una
unread-archive-too-large = el archivo contiene { $games } partidas de QBF, y se pueden leer { $limit } como máximo
unread-archive-of-others = { $games ->
        [one] la única partida de este archivo no es de QBF
       *[other] ninguna de las { $games } partidas de este archivo es de QBF
    }
unread-unpaired = en las variantes y notas hay un «{ $mark }» sin su pareja
unread-move = jugada { $number } en orden de juego, «{ $text }»: { $cause }
unread-move-of-variation = jugada { $number } de una variante, «{ $text }»: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = no es una jugada (una jugada es una casilla, como e5, o bien swap o resign)
bad-move-interruption = no es una jugada, aunque después vienen más
bad-move-off-assumed-board = la casilla está fuera del tablero de 9×9 (no se indicó el tamaño, así que se supuso 9)
bad-move-stray-number = no es una jugada ni el número de la siguiente
bad-move-misnumbered = lleva el número { $number }, así que antes falta o sobra una jugada
bad-move-resigns-out-of-turn = solo puede abandonar quien tiene el turno, que es { $colour }
bad-move-timeout-out-of-turn = solo puede perder por tiempo quien tiene el turno, que es { $colour }
bad-move-timeout-in-variation = solo se puede perder por tiempo en la partida misma

## The limits of variations

variations-unknown-position = esa posición no está entre las variantes
variations-too-many-moves = las variantes admiten { $limit } jugadas como máximo
variations-note-too-long = una nota admite { $limit } caracteres como máximo, y todas juntas, { $total }

## What the reader assumed or left out

reading-size-assumed = no se indicó el tamaño del tablero, así que se supone 9×9
reading-size-guessed = el { $side } anterior a la primera jugada se tomó como tamaño del tablero
reading-skipped = { $lines ->
        [one] no se leyó «{ $text }» como jugadas
       *[other] { $lines } líneas, entre ellas «{ $text }», no se leyeron como jugadas
    }
reading-labelled = lo que sigue a «{ $label }» se leyó como jugadas
reading-link-cut-short = el enlace termina en «…», así que pueden faltar las últimas jugadas
reading-stopped = la partida se interrumpió ({ $why }), así que se deja como estaba
reading-resigned-out-of-turn = { $loser } abandonó en el turno de { $mover }, así que la partida se deja como estaba
reading-result-differs = el registro dice que gana { $winner }, pero sus jugadas no lo confirman
reading-exploration-left-out = solo se leyó la línea principal, no las demás líneas del Playground
reading-games-left-out = { $games ->
        [one] se omitió una partida del archivo: { $cause }
       *[other] se omitieron { $games } partidas del archivo. En la primera, { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = Copiado al portapapeles.
clipboard-empty = Copia algo primero. No hay texto en el portapapeles.
file-saved = Guardado como { $file }.
file-not-saved = No se pudo guardar el archivo: { $cause }.
file-nothing-saved = No se guardó nada.
file-not-opened = No se pudo abrir { $file }: { $cause }.
file-no-chooser = Pega el texto del archivo. Este escritorio no tiene selector de archivos.

## Why nothing can be saved

storage-denied = Este navegador no permite guardar datos aquí.
storage-full = El almacenamiento está lleno o bloqueado.
store-no-folder = Inicia QBF con --data-dir. No se encontró una carpeta personal donde guardar.
store-in-use = QBF ya está abierto. Cierra la otra ventana y esta podrá guardar.
store-not-copied = No se pudo leer { $file } porque falló la copia: { $cause }.
store-damaged = { $file } está dañado.
store-not-open = No se pudieron abrir los datos guardados.
store-not-written = No se pudieron escribir los datos. Puede que el disco esté lleno.
store-read-only = No se puede escribir en { $folder }: { $cause }.
store-part-newer = { $part ->
        [games] Tus partidas se guardaron con una versión más reciente de QBF y se dejan como están.
        [analyses] Tus análisis se guardaron con una versión más reciente de QBF y se dejan como están.
        [settings] Tus ajustes se guardaron con una versión más reciente de QBF y se dejan como están.
       *[other] Parte de tu progreso se guardó con una versión más reciente de QBF y se deja como está.
    }
store-part-damaged = { $part ->
        [games] Los datos de tus partidas están dañados y se dejan como están.
        [analyses] Los datos de tus análisis están dañados y se dejan como están.
        [settings] Los datos de tus ajustes están dañados y se dejan como están.
       *[other] Parte de tu progreso guardado está dañada y se deja como está.
    }
store-set-aside = Los datos dañados se conservan como { $place }.
store-not-set-aside = No se pudieron apartar los datos dañados. { $reason }

## Closing a text box that has something new in it

draft-title = ¿Guardar lo que escribiste?
draft-discard = Descartar
draft-resume = Seguir escribiendo

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = no hay pantalla en la que abrir una ventana (qbf-engine no la necesita)
start-bad-display = no se pudo abrir la pantalla. ¿Está en marcha el servidor gráfico y están instaladas sus bibliotecas? [{ $cause }]
start-no-graphics = no se encontró un sistema gráfico compatible. QBF necesita { $system ->
        [windows] DirectX 12 o Vulkan
        [macos] Metal
       *[other] Vulkan u OpenGL 3.3
    }. Actualiza el controlador gráfico o juega en un navegador.
start-failed = QBF no puede iniciarse: { $fault }

## Languages

language = Idioma
language-model-made = Las traducciones las hizo un modelo de IA a partir del inglés, y pueden tener errores.
language-coming = Descargando { $language }…
language-not-fetched = No se pudo descargar { $language }. Comprueba tu conexión y vuelve a elegirlo.
language-unknown = QBF no tiene el idioma que pide este enlace.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, un juego de Mark Steere
page-description = Haz crecer el árbol. Conquista su raíz. Un juego de mesa sin azar ni empates, contra la máquina o con tus amistades.
page-preview = Una partida de QBF convertida en un árbol en flor
page-picture = Un árbol de fichas rojas y azules crece en el tablero
page-pitch = Haz crecer el árbol. Conquista su raíz.
page-credit = Un juego de Mark Steere
page-loading = Cargando el juego
page-rule = Crece desde una ficha rival para conquistarla. Las conquistas se propagan hacia dentro, y ganas si al final la raíz es tuya.
page-canvas = Tablero de QBF. Usa las flechas para moverte, Enter para colocar una ficha y Tab para llegar a los botones. El signo de interrogación muestra las teclas.
page-moves = Jugadas
page-invitation = Invitación
page-away = El teclado ya no controla el juego. Vuelve con Tab o haz clic en él.
page-no-script = Activa JavaScript y recarga la página. QBF lo necesita.
page-open-title = Abrir una partida o una copia de seguridad
page-record = Registro
page-paste-here = Pega aquí una invitación, un registro, un enlace o un JSON de Abstract Play.
page-text-to-share = Texto para compartir
page-reload = Recargar
page-open = Abrir
page-choose-file = Elegir archivo
page-share = Compartir
page-copy = Copiar
page-send = Enviar…
page-done = Listo
page-save = Guardar
page-cancel = Cancelar
page-too-old = Actualiza tu navegador y comprueba que WebGL2 y WebAssembly estén activados. Safari debe ser 16.4 o posterior.
page-no-graphics = Activa la aceleración gráfica o prueba otro navegador. QBF necesita WebGL2.
page-not-downloaded = No se pudo descargar el juego. Comprueba tu conexión y recarga la página.
page-not-started = No se pudo descargar o iniciar el juego ({ $cause }). Comprueba tu conexión y recarga la página.
page-crashed = Algo falló dentro del juego. Recarga la página para seguir.
page-graphics-lost-again = Cierra otras pestañas y recarga la página para seguir. El navegador desactiva los gráficos una y otra vez.
page-graphics-lost-offline = El navegador desactivó los gráficos. El juego seguirá cuando vuelvas a tener conexión.
page-copied = Copiado al portapapeles.
page-copy-by-hand = Selecciona el texto y cópialo a mano.
page-press-copy = Pulsa «Copiar», o selecciona el texto y cópialo a mano.
page-share-text = Copia esto y envíalo.
page-share-record = Envía este registro a alguien. Podrá abrirlo con «Registro» y luego «Pegar».
page-share-link = Para jugar con alguien, basta intercambiar este enlace en cada turno. Contiene toda la partida.
page-downloaded = Busca { $file } en tus descargas.
page-file-not-opened = No se pudo abrir ese archivo.
page-call = ● { $news } – QBF
page-no-notifications = En su lugar oirás un sonido. Este navegador no permite notificaciones aquí.
