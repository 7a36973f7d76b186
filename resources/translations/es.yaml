# Spanish, model-translated.
# Neutral between Spain and Latin America. The player is tú, with no gendered forms.
# Quotes are « », also round a direction in a sentence. No space comes before %.
# tile: ficha (by its number: el 512); board: tablero; cell: casilla; game: partida
# move: jugada; merge: unir, unión; swipe, slide: deslizar; press: pulsar; tap: tocar
# corner: esquina; edge: borde; line: línea (in Explore: variante); chain: cadena
# coach: tutor; habit: hábito; review: análisis, analizar; hint: pista
# chance: probabilidad (prob. where tight); accuracy: precisión; rating: rango
# puzzle: reto; lesson: lección; drill: ejercicio; try: intento; streak: racha
# records: historial; a record: registro; replay: repetición; deal: reparto
# best score: récord; score: puntos, puntuación; goal: meta
# backup: copia de seguridad, copia; file: archivo; link: enlace
# level: nivel; candy: dulce; jelly: gelatina; special: especial
# swap: intercambiar, intercambio; match: combinar, combinación; blast: explosión
# stripe: rayado; bomb: bomba; rainbow: arcoíris
# stone: piedra; cage: jaula; moss: musgo; fruit: fruta; basket: cesta; hole: hueco
# Auto: Auto; Learn: el Aula; Explore: Explorar; Settings: Ajustes; Undo: Deshacer
# inaccuracy: imprecisión; mistake: error; blunder: error grave; any of them: fallo

score: PUNTOS
best: RÉCORD
move_count: Jugada {{.Count}}
daily_move_count: Diaria · jugada {{.Count}}
intro: "Arrastra o pulsa una flecha para deslizar todas las fichas. Dos iguales se unen: 2 y 2 dan 4."
intro_short: Desliza las fichas
intro_next: Une dos fichas de {{.Value}} y forma un {{.Tile}}. ¡Llega a {{.Goal}} antes de que se llene el tablero!
intro_next_short: Une dos {{.Value}}
intro_tap: Arrastra por el tablero o pulsa una flecha.
undo: Deshacer
redo: Rehacer
new: Nueva
new_game: Nueva partida
empty: vacía
close: Cerrar
dismiss: Descartar
chosen: opción elegida
auto: Auto
"on": Sí
"off": "No"
less: "{{.Name}}: menos"
more: "{{.Name}}: más"
milliseconds: "{{.Count}} ms"
seconds: "{{.Count}} s"
percent: "{{.Count}}%"
date: "{{.Day}}/{{.Month}}/{{.Year}}"
sentences: "{{.Value}} {{.Other}}"

won.title: ¡Llegaste a {{.Tile}}!
won.detail: ¿Hasta dónde podrás llegar?
won.keep_going: Continuar
over.title: Fin del juego
over.detail: {one: "Sin jugadas · {{.Score}} punto", other: "Sin jugadas · {{.Score}} puntos"}
over.lost: {one: "No quedan jugadas. Lograste la ficha {{.Tile}} y {{.Score}} punto.", other: "No quedan jugadas. Lograste la ficha {{.Tile}} y {{.Score}} puntos."}
over.best: ¡Nuevo récord!
over.review: Pedir consejo

help.title: Cómo jugar
help.rules: Desliza, arrastra o pulsa una flecha para empujar todas las fichas hacia ese lado. Dos fichas con el mismo número se unen en una con la suma, y ganas esos puntos. Tras cada jugada aparece un 2 o un 4.
help.goal: Forma una ficha de 2048 para ganar, y luego sigue jugando. La partida termina cuando nada puede moverse. Conviene tener tu ficha mayor siempre en la misma esquina.
help.saving_title: Nada se pierde
help.saving: Cada jugada se guarda al instante. Con Deshacer retrocedes cuanto quieras, incluso tras pulsar Nueva partida. Cada tamaño de tablero tiene su propia partida y su propio récord.
help.keys: Teclas
help.move: Mover
help.confirm: Pulsar el botón de color
help.back: Cerrar o descartar
help.browse: Recorrer una pantalla
help.quit: Salir
help.about: Tilewise {{.Version}} · licencia MIT · sin red, sin cuenta, sin anuncios
key.arrows: Flechas
key.keypad: Num. 8 4 2 6
key.backspace: Retroceso
key.enter: Intro
key.space: Espacio
key.ctrl: Ctrl
key.shift: Mayús
key.esc: Esc
key.del: Supr
key.home: Inicio
key.end: Fin
key.page_up: Re Pág
key.page_down: Av Pág

settings.title: Ajustes
settings.theme: Tema
settings.theme_hint: Auto usa el modo claro u oscuro del sistema.
settings.language: Idioma
settings.language_hint: Auto usa el del sistema.
settings.player: Tu nombre
settings.player_hint: Se guarda con tus partidas.
settings.size: Tablero
settings.size_hint: Cada tamaño tiene su partida.
settings.goal: Ficha ganadora
settings.goal_hint: Para nuevas partidas.
settings.four_chance: Prob. de un 4
settings.four_chance_hint: En la próxima partida. Solo hay récord con el 10%.
settings.motion: Efectos
settings.animation: Animación
settings.animation_hint: Sin ella, nada se mueve.
settings.slide: Recorrido
settings.slide_hint: Lo que tarda una ficha en llegar.
settings.pop: Rebote
settings.pop_hint: Lo que tarda en unirse o aparecer.
settings.pop_scale: Amplitud
settings.pop_scale_hint: Cuánto crece la ficha al unirse.
settings.window: Ventana
settings.scale: Escala
settings.scale_hint: El tamaño de todo. Auto usa la escala del sistema.
settings.input: Controles
settings.swipe_distance: Gesto mínimo
settings.swipe_distance_hint: Cuánto hay que deslizar para mover.
settings.key_repeat: Repetir tecla
settings.key_repeat_hint: Al mantenerla, repite la jugada.
settings.arrows: Flechas en pantalla
settings.arrows_hint: Juega al 2048 con un toque o con un clic.
settings.coach: Tutor
settings.coach_hint: Te frena ante una mala jugada. Cuenta como ayuda.
settings.clock: Reloj
settings.clock_hint: Tu tiempo, en total y por ficha grande.
clock.split: "{{.Tile}} en {{.Value}}"
clock.level: "{{.Tile}} en {{.Value}}, igual que tu récord"
clock.ahead: "{{.Tile}} en {{.Value}}, {{.Other}} menos que tu récord"
clock.behind: "{{.Tile}} en {{.Value}}, {{.Other}} más que tu récord"
settings.file: Estos ajustes y tus propios temas están en {{.Path}}
theme.auto: Auto
theme.classic: Clásico
theme.dark: Oscuro
theme.contrast: Contraste
theme.colorblind: Daltonismo
theme.garden: Jardín
theme.neon: Neón

notice.set_aside: Un archivo guardado estaba dañado y no se pudo usar. Se conserva como {{.Path}}
notice.recovered: Una partida guardada estaba dañada; se recuperaron todas las jugadas posibles. El archivo dañado se conserva como {{.Path}}
notice.newer: "Este archivo es de un Tilewise más reciente y se deja intacto: {{.Path}}"
notice.unreadable: "No se pudo leer el archivo guardado {{.Path}}: {{.Value}}"
notice.not_saving: "Tus jugadas no se están guardando. ¿El disco está lleno o {{.Path}} es de solo lectura? Puedes seguir jugando: se guardarán en cuanto sea posible."
notice.rescued: No se puede escribir en {{.Folder}}. ¿El disco está lleno o es de solo lectura? Por ahora tus jugadas se guardan en {{.Path}}, y volverán solas a su lugar.
notice.vanished: La carpeta de tus partidas se movió o se eliminó, así que se creó de nuevo para esta partida. Para recuperar las demás, abre una copia de seguridad o copia los archivos de la carpeta anterior en {{.Path}}
notice.online_only: Algunas de tus partidas solo están en iCloud y no aparecerán aquí hasta que se descarguen. En el Finder, elige mantener la descarga de {{.Path}}
notice.doubtful: "Se abrió la partida guardada {{.Path}}, con un aviso: {{.Value}}"
notice.opened_with_doubt: "Se abrió el registro, con un aviso: {{.Value}}."
notice.forked: Una partida siguió dos caminos en dos lugares distintos. Ambas versiones están en tu historial.
notice.caught_up: Ya tienes aquí tu última partida
notice.restored: Una partida guardada había vuelto a una copia anterior. Ya tiene de nuevo tus últimas jugadas.
notice.full: Esta partida llegó al límite de 5 millones de jugadas.
notice.faults: "{{.Fault}} («tilewise config check» muestra los {{.Count}} errores)"
notice.setting_waits: Este cambio aún no se pudo guardar en {{.Path}}. Se guardará en cuanto sea posible.
notice.setting_unsaved: Este cambio solo dura hasta que salgas, porque no se pudo guardar en {{.Path}}

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, línea {{.Line}}: {{.What}}"
fault.the_file: el archivo
fault.unreadable: "no se puede leer el archivo: {{.Value}}"
fault.too_large: el archivo ocupa más de 1 MB
fault.too_many_aliases: sus alias generan más de 100 000 valores
fault.not_yaml: esto no es YAML; mira si aquí o justo encima faltan dos puntos, comillas o un corchete, si la sangría está mal o si sobra un carácter
fault.tab_indent: la sangría de la línea lleva un tabulador; usa espacios
fault.no_break_space: la línea tiene un espacio duro o ancho, algo común al copiar de una página web; escribe uno normal
fault.code_fence: la línea empieza con ```, algo común al copiar de un chat o una guía; quita todas las líneas así
fault.second_document: aquí empieza un segundo documento; quita el ---
fault.unknown_key: "{{.Key}} no es una clave conocida; aquí valen {{.Choices}}"
fault.repeated_key: "{{.Key}} aparece dos veces"
fault.not_a_section: "{{.Key}} debe contener líneas del tipo clave: valor, con un espacio tras los dos puntos"
fault.bad_value: "{{.Key}} es «{{.Value}}», pero solo admite: {{.Allowed}}"
fault.bad_colour: "{{.Key}} es «{{.Value}}», pero debe ser un color como \"#edc22e\""
fault.bad_backdrop: "{{.Key}} es «{{.Value}}», pero debe ser scenes o plain"
fault.unquoted_colour: "YAML toma {{.Value}} por un comentario; ponlo entre comillas: \"{{.Value}}\""
fault.bad_tile: «{{.Value}}» no es una ficha; usa una potencia de dos, como 2048
fault.unknown_theme: no existe el tema «{{.Value}}»; los temas son {{.Choices}}
fault.reserved_name: un tema no puede llamarse «{{.Value}}»; elige otro nombre
fault.repeated_theme: el tema «{{.Value}}» está definido dos veces
fault.theme_loop: "los temas heredan unos de otros en bucle: {{.Value}}"
allowed.language: auto, {{.Languages}} o {{.LastLanguage}}
allowed.player: una línea de 40 caracteres como máximo
allowed.window.scale: auto, o un número de 0.5 a 4, como 1.5 o 150%
allowed.board.size: 4, 5 o 6
allowed.board.goal: una potencia de dos entre 8 y 137438953472, como 2048
allowed.board.four_chance: un número de 0 a 1, como 0.1
allowed.board.clock: true o false
allowed.animation.enabled: true o false
allowed.animation.slide: un tiempo de 0 a 2s, como 100ms
allowed.animation.pop: un tiempo de 0 a 2s, como 120ms
allowed.animation.pop_scale: un número de 1 a 2, como 1.15
allowed.input.swipe_distance: un número de 1 a 500
allowed.input.key_repeat: true o false
allowed.input.arrows: true o false
allowed.coach.live: true o false
allowed.coach.in_drills: true o false
allowed.match3.rule: lines o groups
allowed.match3.nudge: true o false
fault.missing_key: falta {{.Key}}
fault.bad_level: "{{.Key}} es «{{.Value}}», pero solo admite: {{.Allowed}}"
fault.bad_shape: "el tablero debe tener, bajo «board: |», de 6 a 9 filas de igual largo, con 6 a 9 casillas cada una"
fault.bad_cell: "«{{.Value}}» no es una casilla; usa . R G B Y P O * # o ##, con h, v o b tras un color y ~ para la gelatina, o _ para un hueco; con «rules: 2», también F, U, M, -, y c tras un color o un punto"
fault.standing_match: el tablero empieza con una combinación hecha
fault.no_move: en el tablero no cabe ninguna combinación
fault.unfillable_cell: ningún color puede ir en la fila {{.Row}}, columna {{.Column}} sin formar una combinación; cambia esa casilla o un dulce alineado con ella
fault.dotted_number: "{{.Key}} es «{{.Value}}», y el punto se lee como decimal; escribe los miles sin punto"
fault.bad_goals: "un nivel necesita de 1 a 4 metas: puntos, colores que reunir de entre los suyos, gelatina, musgo, fruta, o piedras o jaulas sin superar las de su tablero"
fault.taken_level: un nivel no puede llamarse «{{.Value}}»; cambia el nombre de su archivo
fault.no_exit: el nivel tiene fruta, pero su tablero no tiene ninguna cesta (U) con una casilla encima
fault.later_rules: "la fruta, las cestas, las jaulas, el musgo, las casillas vacías y la meta de piedras necesitan la línea «rules: 2»"
allowed.level.colours: 4, 5 o 6
allowed.level.moves: un número entero de 1 a 999
allowed.level.score: un número entero hasta 1000000000
allowed.level.collect: un número entero hasta 9999
allowed.level.stars: tres puntuaciones de menor a mayor, como [2000, 4000, 6000]
allowed.sound.volume: un número de 0 a 1, como 0.5 o 50%
allowed.sound.muted: true o false
allowed.level.rules: 1 o 2
allowed.level.stones: un número entero, sin superar las que hay en el tablero
allowed.level.cages: un número entero, sin superar las que hay en el tablero
allowed.level.fruit: un número entero hasta 9999
allowed.level.pointer: dos casillas vecinas, como 3,3 4,3, cuyo intercambio combine dulces indicados en el tablero
allowed.level.shows: hasta cuatro casillas entre comillas, como "F U"

twenty48: "2048"
match3: Match-3
moves: JUGADAS
moves_made: JUGADA
hint: Pista
retry: Repetir
map: Mapa
level.number: Nivel {{.Count}}
level.endless: Sin fin
level.endless_tip: "Récord: {{.Score}}"
level.own: Tus niveles
level.own_short: Tuyos
level.daily_short: Diario
level.lines: "Regla: líneas"
level.no_stars: Sin estrellas
level.go_on: Seguir
level.continue: Continuar
level.moves_left: {one: "Queda {{.Count}} jugada", other: "Quedan {{.Count}} jugadas"}
level.done: Superado
level.won_with_extra: Con jugadas extra no ganas estrellas.
level.lost_go_on: Llevas el {{.Count}}%. ¿Sigues con {{.Total}} jugadas más, sin ganar estrellas?
level.own_hint: Son archivos de {{.Path}}, y también puedes crearlos a mano.
level.stars: "{{.Count}} de {{.Total}} estrellas"
level.play: Jugar
level.won: ¡Nivel superado!
level.next: Siguiente
level.lost: Sin jugadas
level.lost_detail: Completaste el {{.Count}}%.
level.unplayable: Este nivel no se puede generar con la regla «Grupos», así que se juega con «Líneas».
level.daily: Nivel diario
level.all: Todos los niveles
level.groups: "Regla: grupos"
level.won_next: {one: "{{.Score}} punto · otra estrella con {{.Total}}", other: "{{.Score}} puntos · otra estrella con {{.Total}}"}
level.close: ¡Por poco!
level.stuck: No hay intercambios
level.last_moves: Quedan 5 jugadas
level.goals_met: ¡Metas logradas!
level.shuffling: "Sin salida: mezclando"
level.points: {one: "{{.Score}} punto", other: "{{.Score}} puntos"}
level.first_edition: Primera edición
goal.score: {one: "Falta {{.Count}} punto", other: "Faltan {{.Count}} puntos"}
goal.colour: "{{.Name}}: {{.Count}} por reunir"
goal.jelly: {one: "{{.Count}} gelatina por quitar", other: "{{.Count}} gelatinas por quitar"}
goal.stones: {one: "{{.Count}} piedra por romper", other: "{{.Count}} piedras por romper"}
goal.cages: {one: "{{.Count}} jaula por abrir", other: "{{.Count}} jaulas por abrir"}
goal.moss: {one: "{{.Count}} musgo por quitar", other: "{{.Count}} musgos por quitar"}
goal.fruit: {one: "{{.Count}} fruta por bajar", other: "{{.Count}} frutas por bajar"}
candy.red: rojo
candy.green: verde
candy.blue: azul
candy.yellow: amarillo
candy.purple: morado
candy.orange: naranja
candy.row: rayado de fila, {{.Name}}
candy.column: rayado de columna, {{.Name}}
candy.bomb: bomba de color {{.Name}}
candy.rainbow: arcoíris
candy.blocker: piedra
candy.strong: piedra reforzada
candy.hole: hueco
candy.on_jelly: "{{.Name}} sobre gelatina"
candy.caged: "{{.Name}} en una jaula"
candy.moss: musgo
candy.fruit: fruta
candy.exit: cesta
settings.rule: Qué combina
settings.rule_hint: Tres en línea o tres que se toquen. En la próxima partida.
settings.lines: Líneas
settings.groups: Grupos
settings.nudge: Sugerencia
settings.nudge_hint: Si tardas mucho, señala un intercambio cualquiera. No cuenta como pista.
settings.sound: Sonido
settings.volume: Volumen
settings.volume_hint: En 0, el juego no suena.
help.match3_rules: "Intercambia dos dulces vecinos para alinear tres o más del mismo color: arrastra uno, o toca uno y luego el otro. Logra las metas del nivel antes de quedarte sin jugadas. Las que sobran se vuelven puntos, y los puntos dan estrellas."
help.stripe: Cuatro en línea forman un rayado, que barre una fila o una columna.
help.bomb: Una L o una T forma una bomba, que barre todo a su alrededor.
help.rainbow: Cinco en línea forman un arcoíris. Intercámbialo con un dulce para quitar todos los de ese color.
help.jelly: La gelatina se va al quitar el dulce que tiene encima. La de borde ondulado tiene dos capas.
help.stone: La piedra frena los dulces hasta que la rompe una explosión o una combinación a su lado. La reforzada necesita dos golpes.
help.match3_specials: Intercambia dos especiales entre sí y verás algo aún más grande.
help.swap: Intercambiar dulces
help.switch: El otro juego
key.swap: Espacio y una flecha

autoplay: Auto
autoplay.stop: Parar
autoplay.fastest: Máx.
hint.compare: Comparar
hint.try: Prueba «{{.Name}}»
hint.any: Aquí vale cualquier jugada.
hint.because: "Prueba «{{.Name}}». {{.Value}}"
direction.up: Arriba
direction.down: Abajo
direction.left: Izquierda
direction.right: Derecha
grade.best: La mejor
grade.tie: Equivalente
grade.good: Buena
grade.inaccuracy: Imprecisión
grade.mistake: Error
grade.blunder: Error grave
help.autoplay: Activar Auto, en 2048
help.live: Jugar con o sin tutor
help.speed: Velocidad de Auto
help.coach: «Pista» muestra la mejor jugada; púlsala otra vez para comparar las cuatro. «Tutor» te ayuda a seguir un hábito y te frena ante una mala jugada; si insistes, te deja hacerla. «Auto», en el menú, juega por ti hasta que pulses una tecla o toques el tablero. Si Auto ha jugado, la partida no cuenta para tu récord.

record.daily: diaria
record.typed: posición editada
record.extra: {one: "{{.Count}} jugada extra", other: "{{.Count}} jugadas extra"}
record.imported: importada
record.branch: reintento
record.friend: ajena
record.own: tuya
record.solver: {one: "{{.Count}} jugada de Auto", other: "{{.Count}} jugadas de Auto"}
record.hints: {one: "{{.Count}} pista", other: "{{.Count}} pistas"}
record.cleared: Nivel {{.Name}} superado
record.not_cleared: Nivel {{.Name}} sin superar
record.accuracy: precisión {{.Count}}%
record.moves: {one: "{{.Count}} jugada", other: "{{.Count}} jugadas"}
record.undos: {one: "{{.Count}} jugada deshecha", other: "{{.Count}} jugadas deshechas"}
record.first: primer {{.Tile}}
record.groups: "regla: grupos"
record.daily_not_cleared: Sin superar
record.daily_of: diaria del {{.Value}}
records.title: Historial
records.games: Partidas
records.statistics: Estadísticas
records.loading: Leyendo tus partidas…
records.none: Aún no hay partidas. Aquí verás todas las que juegues.
records.apart: "Sin clasificar: Auto, posición editada u otras reglas"
records.count: PARTIDAS
records.wins: GANADAS
records.mean: PROMEDIO
records.scores: Evolución de los puntos
records.accuracy: Evolución de la precisión
records.made: {one: "Fichas logradas en tu última partida", other: "Fichas logradas en tus últimas {{.Count}} partidas"}
records.first: "Primer {{.Tile}}: {{.Value}}"
records.costs: Tus fallos más costosos
records.rolling: Promedio de las últimas {{.Count}} · {{.Value}}
records.real: No cuentan las partidas que jugó Auto, las que editaste, reintentaste o abandonaste pronto, ni las de otras apps hasta que las marques como tuyas.
records.no_statistics: Termina una partida sin Auto y verás aquí tu progreso.
records.no_match: No hay partidas de ese tipo.
records.slot_before: Nivel anterior
records.slot_after: Nivel siguiente
records.too_few: Cuando tengas tres partidas, verás aquí un gráfico.
records.game_number: Partida {{.Count}}
sort.score: "Orden: puntos"
sort.date: "Orden: fecha"
filter.all: "Ver: todas"
filter.real: "Ver: válidas"
filter.won: "Ver: ganadas"
filter.unfinished: "Ver: sin terminar"
filter.daily: "Ver: diarias"
filter.others: "Ver: de otros"
menu.title: Menú
menu.daily: Partida diaria
menu.daily_hint: Hoy, igual para todos
menu.streak: {one: "{{.Count}} día de racha", other: "{{.Count}} días seguidos"}
menu.replay: Esta partida
menu.replay_hint: Mírala desde cualquier jugada
menu.share: Compartir partida
menu.receive: Abrir partida
menu.code: Copiar su código
menu.position: Copiar el tablero
menu.position_hint: Como texto
menu.export: Guardar partida
menu.export_hint: En un archivo para compartir
menu.no_export: Antes haz una jugada
menu.verse: Guardar para 2048verse
menu.verse_hint: Para las apps de su comunidad
menu.no_verse: "No se puede: {{.Value}}"
menu.picture: Guardar imagen
menu.picture_hint: El tablero y los puntos
menu.paste: Pegar
menu.paste_hint: Código, tablero o repetición
dialog.save: Guardar como
menu.import: Abrir archivo
menu.import_hint: De Tilewise o de otro 2048
menu.settings_hint: Tema, idioma y más
menu.help_hint: Reglas, tutor y teclas
notice.crashed: La última vez, Tilewise se cerró por un error. Tus partidas están a salvo. Los detalles están en {{.Path}}
notice.copied: "Copiado: {{.Value}}"
notice.saved: "Guardado: {{.Path}}"
notice.not_saved: "No se pudo guardar {{.Path}}: {{.Value}}"
notice.added: {one: "La partida ya está en tu historial, con {{.Score}} punto.", other: "La partida ya está en tu historial, con {{.Score}} puntos."}
notice.further: {one: "Sus últimas jugadas se sumaron a tu partida guardada, que ahora tiene {{.Score}} punto.", other: "Sus últimas jugadas se sumaron a tu partida guardada, que ahora tiene {{.Score}} puntos."}
notice.beside: Siguió un camino distinto al de tu partida guardada. Ambas están en tu historial.
notice.known: Esa partida ya estaba en tu historial.
notice.reading: {one: "Leyendo {{.Count}} archivo…", other: "Leyendo {{.Count}} archivos…"}
notice.packing: Creando tu copia…
notice.merging: Importando la copia… {{.Count}}%
notice.no_backup: "No se pudo crear la copia de seguridad: {{.Value}}."
notice.merge_failed: "No se pudo importar toda la copia: {{.Value}}. No se perdió nada; ábrela de nuevo para añadir el resto."
notice.not_lasting: Este navegador podría borrar tus partidas. Protégelas con una copia de seguridad.
notice.own_storage: ¿Jugabas en Safari? Esta app empieza sin esas partidas. Guarda allí una copia de seguridad desde el menú y ábrela aquí.
notice.own: Esta partida ya cuenta como tuya para tus estadísticas y retos.
notice.not_own: Esta partida ya no cuenta como tuya.
notice.refused: "No se cambió nada: {{.Value}}."
notice.failed: "No funcionó: {{.Value}}"
notice.first: ¡Tu primer {{.Tile}}!
notice.progress_mended: Un archivo de tu progreso en el Aula estaba dañado. Sus respuestas completas se guardaron de nuevo, y el archivo se conserva como {{.Path}}
notice.parked: Tu otra partida te espera en el historial.
notice.muted: Sin sonido
notice.unmuted: Con sonido
notice.copied_link: Se copió un enlace a {{.Value}}
notice.downloading: Descargando lo necesario. Solo hace falta una vez, y puedes seguir jugando.
notice.no_download: Hay una descarga pendiente, que seguirá en cuanto tengas conexión. Si ya la tienes, recarga la página.
notice.auto: "Está jugando Auto: esta partida no contará para tu récord."
notice.new_game: Con Deshacer vuelves a la partida anterior.
notice.level_kept: El nivel se guardó en «Tus niveles».
notice.copied_level: Copiado. Tus amigos pueden pegarlo en Tilewise.
notice.not_shared: "No se puede compartir el nivel: {{.Value}}."
notice.first_try: Solo cuenta el primer intento. Con Pista o Deshacer, lleva un *.
notice.playing_from: Volviste a la jugada {{.Count}}. La partida original se conserva.
notice.copied_board: Tablero copiado
notice.copied_result: "Resultado copiado: pégalo en un chat"
notice.other_day: Esta es la partida del {{.Value}}. Tu primer intento cuenta para esa fecha, pero no para la racha.
notice.no_date: Este enlace no lleva una fecha que Tilewise pueda leer.
imports.title: Importación
imports.added_card: NUEVAS
imports.known_card: REPETIDAS
imports.refused_card: FALLIDAS
imports.in_play: {one: "Un archivo era una posición, un código o una partida guardada, y ahora es la partida en curso.", other: "{{.Count}} archivos eran posiciones, códigos o partidas guardadas. El último es ahora la partida en curso, y los demás se conservan."}
imports.remarks: Qué salió mal
imports.why_refused: "Se rechazó {{.Path}}: {{.Value}}."
imports.why_left_out: "El archivo {{.Path}} de la copia no se pudo importar entero: {{.Value}}."
imports.why_doubtful: "Se importó {{.Path}}, con un aviso: {{.Value}}."
imports.more: Y {{.Count}} más.
imports.records_hint: Abre una partida y analízala
imports.mark: Las jugué yo
imports.mark_hint: Contarán en tus estadísticas
imports.marked: Ya son tuyas
imports.marked_hint: Pulsa otra vez para anularlo
imports.merged: Las partidas, los récords, las estrellas y el progreso de la copia ya están aquí, junto con todo lo que tenías.
imports.merged_part: Parte de la copia no se pudo importar. El resto ya está aquí, junto con todo lo que tenías.
imports.settings: ¿Usar también sus ajustes?
imports.settings_hint: Reemplaza {{.Count}} de los tuyos
imports.settings_taken: Ajustes aplicados
imports.settings_taken_hint: Puedes cambiarlos en Ajustes

unsaved.title: Aún sin guardar
unsaved.games: {one: "{{.Count}} partida", other: "{{.Count}} partidas"}
unsaved.detail: "Las últimas jugadas de {{.Games}} no se pudieron guardar en {{.Path}}: {{.Value}}. Si sales ahora, se perderán."
unsaved.elsewhere: Guardar aparte
unsaved.elsewhere_hint: En otro disco o memoria USB
unsaved.retry: Reintentar
unsaved.retry_hint: Tras liberar espacio
unsaved.stay: Seguir jugando
unsaved.stay_hint: Se guardará cuando se pueda
unsaved.lose: Salir sin guardar
unsaved.lose_hint: Pierdes esas jugadas
unsaved.rescued_title: Guardado aparte
unsaved.rescued: Ahora tienes {{.Games}} en {{.Path}}. Cuando vuelva a haber espacio, usa «Compartir o abrir partida», en el menú, para retomar desde tu última jugada.
unsaved.quit: Salir
unsaved.quit_hint: Nada se pierde
unsaved.detail_answers: "Tus últimas respuestas en el Aula no se pudieron guardar en {{.Path}}: {{.Value}}. Si sales ahora, se perderán."
unsaved.rescued_answers: Tu progreso en el Aula está en {{.Path}}. Cuando vuelva a haber espacio, mueve ese archivo JSON a la carpeta «progress» de {{.Folder}}.

refusal.foreign: no es un registro, código o posición de Tilewise, ni una partida de 2048verse, andstatus/game2048, GNOME 2048 o el juego web, ni una lista de tableros
refusal.level_text: el texto del nivel está incompleto o alterado; vuelve a copiarlo entero
refusal.level_size: un nivel compartido puede ocupar {{.Count}} KB como máximo
refusal.level_words: un nivel compartido admite hasta {{.Count}} caracteres en el nombre y {{.Total}} en el consejo
refusal.unknown_form: el formato es desconocido; sirve un registro de Tilewise, una repetición de 2048verse o andstatus/game2048, o una lista con un tablero completo por línea
refusal.log_line: "la línea {{.Line}} no es un tablero: {{.What}}"
refusal.log_head: la línea {{.Line}} no es un tablero, así que la partida empieza después
refusal.log_no_move: el tablero de la línea {{.Line}} no resulta del anterior con una jugada y una ficha nueva
refusal.move_time: no se puede leer el tiempo de la jugada {{.Move}}
refusal.times: hay más tiempos que jugadas
refusal.empty: no contiene nada
refusal.several: contiene más de una partida; impórtalas de una en una o en archivos separados
refusal.code: el código no pasa la verificación, así que tiene una errata
refusal.code_shape: "el código no pasa la verificación, así que tiene una errata: debe tener tres partes, como 4-77G78PZP-EQ"
refusal.newer: se guardó con una versión más reciente de Tilewise
refusal.size: el tablero es de {{.Value}}, y Tilewise solo admite 4×4, 5×5 y 6×6
refusal.score: la puntuación es {{.Value}}, imposible en una partida
refusal.gnome: "una partida de GNOME 2048 de {{.Rows}}×{{.Rows}} tiene {{.Rows}} filas y una puntuación; líneas que hay aquí tras la primera: {{.Lines}}"
refusal.web: no es un estado completo del juego web
refusal.web_grid: la cuadrícula no es el cuadrado que indica
refusal.name: el nombre del jugador tiene más de {{.Most}} caracteres
refusal.endless: su nivel sin fin no es el de Tilewise
refusal.no_moves: el registro no tiene jugadas; su código o su posición iniciarían la misma partida
refusal.board_long: el tablero ocupa más de {{.Most}} bytes
refusal.board_missing: "falta el tablero; escríbelo así: 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: un tablero tiene 16, 25 o 36 casillas; este tiene {{.Cells}}
refusal.board_several: hay más de un tablero, o uno que no es cuadrado
refusal.board_blanks: "podrían ser dos tableros: {{.Value}} si cuentan las casillas en blanco, y {{.Other}} si no"
refusal.board_tabs: los tabuladores podrían ser casillas en blanco de un tablero al que le falta una fila, o simples separadores en uno de {{.Value}}; escribe 0 en cada casilla vacía
refusal.board_gap: la línea vacía podría ser una fila de casillas en blanco o no ser una fila; escribe 0 en cada casilla vacía
refusal.board_margins: las filas o columnas en blanco podrían ser parte del tablero o solo su margen; escribe 0 en cada casilla vacía
refusal.exponent: "{{.Value}} representa una ficha demasiado grande para un tablero de ese tamaño"
refusal.board_ragged: un tablero de {{.Rows}} filas necesita {{.Rows}} casillas en cada una; la fila {{.Row}} tiene {{.Cells}}
refusal.board_total: las fichas suman 2^43 o más, algo imposible en una partida
refusal.board_size: el tablero es de {{.Rows}}×{{.Rows}}, pero el tamaño indicado es {{.Size}}
refusal.board_empty: el tablero está vacío, y una partida necesita al menos una ficha
refusal.tile: "{{.Value}}, en la fila {{.Row}}, no es una ficha: usa 0 o una potencia de dos entre 2 y 4398046511104"
refusal.notation: el tablero {{.Value}} no está escrito como en un registro, con comas entre las fichas y una barra entre las filas
refusal.start_score: ninguna partida puede tener una puntuación de {{.Value}}
refusal.rules_size: el tamaño del tablero es {{.Value}}, y debe ser de 4 a 6
refusal.rules_goal: la meta es {{.Value}}, y debe ser una potencia de dos entre 8 y 137438953472
refusal.rules_chance: la probabilidad de un 4 no está entre 0 y 1
refusal.shape: un tablero de Match-3 tiene de 6 a 9 filas de igual largo, separadas por /, con 6 a 9 casillas cada una
refusal.cell: "{{.Value}}, en la fila {{.Row}}, no es una casilla: usa R, G, B, Y, P u O, con h, v, b o c si quieres, o bien *, #, ##, M, F, U o -, y después hasta tres ~; o _ para un hueco"
refusal.standing_match: el tablero empieza con una combinación hecha
refusal.no_move: en el tablero no cabe ninguna combinación
refusal.gap: ningún color puede ir en la fila {{.Row}}, columna {{.Column}} sin formar una combinación
refusal.goals: "un nivel necesita de 1 a 4 metas: puntos, colores que reunir de entre los que reparte, gelatina, musgo, fruta, o piedras o jaulas sin superar las que tiene"
refusal.rule: la regla es {{.Value}}, y debe ser lines o groups
refusal.colours: un nivel tiene de 4 a 6 colores, no {{.Value}}
refusal.level: un nivel debe tener nombre y de 1 a 999 jugadas
refusal.too_many: una partida admite 5 millones de jugadas como máximo
refusal.cut: el contenido está incompleto
refusal.syntax: no es un archivo de Tilewise, porque deja de ser JSON en el byte {{.Byte}}
refusal.not_record: no es un registro de Tilewise
refusal.field: el campo {{.Value}} tiene un tipo de valor incorrecto
refusal.time: "{{.Value}} no es una fecha y hora como 2026-12-25T18:30:00Z"
refusal.value: la semilla o alguna de las fechas no está escrita como debe, entre comillas
refusal.letter: la jugada {{.Move}} es {{.Value}}, y debe ser U, D, L o R
refusal.illegal: la jugada {{.Move}} es imposible
refusal.no_slide: la jugada {{.Move}} es imposible, porque no mueve ninguna ficha
refusal.taken: la jugada {{.Move}} es imposible, porque su ficha nueva cae en una casilla ocupada
refusal.off_board: la jugada {{.Move}} es imposible, porque su ficha nueva cae fuera del tablero
refusal.new_tile: la jugada {{.Move}} es imposible, porque su ficha nueva no es un 2 ni un 4
refusal.no_tile: la jugada {{.Move}} no tiene ficha nueva
refusal.given: la jugada {{.Move}} no está escrita como una dirección y una ficha nueva
refusal.given_start: solo una partida de 2048 sin semilla puede tener fichas prefijadas
refusal.start_tiles: las fichas iniciales deben ser de 2 o de 4, cada una en su casilla
refusal.cut_move: el contenido se corta en la jugada {{.Move}}
refusal.verse_digit: la jugada {{.Move}} contiene {{.Value}}, que no existe en las repeticiones de 2048verse
refusal.verse_end: no está claro dónde termina la repetición, porque lo que sigue podría ser una jugada; quítalo o pon la repetición entre acentos graves
refusal.verse_older_size: empieza con {{.Value}}, pero el formato antiguo de 2048verse solo admite 4×4
refusal.verse_game: no es una partida de 2048
refusal.verse_start: empezó en una posición editada
refusal.verse_one_tile: empezó con una ficha, no con dos
refusal.andstatus_type: es un archivo de andstatus/game2048 de tipo {{.Value}}, y solo se puede leer "GameRecord:2"
refusal.andstatus_head: la primera parte no es como la escribe andstatus/game2048
refusal.final_board: las jugadas no llevan al tablero final, así que quizá falte una parte
refusal.loaded: tras la jugada {{.Move}} se carga una posición nueva, así que la partida empieza ahí
refusal.line_start: una variante empieza en la jugada {{.Move}} de {{.Total}}
refusal.kept_list: las variantes guardadas no son una lista
refusal.history: tiene registradas más de {{.Most}} sesiones
refusal.kept_end: la variante guardada {{.Line}} no termina como se indica
refusal.no_rules: no indica las reglas
refusal.seed: la semilla no genera el primer tablero
refusal.id: no tiene un ID válido
refusal.origin: "{{.Value}} no es un origen"
refusal.cursor: el cursor está en la jugada {{.Move}} de {{.Total}}
refusal.count: hay un contador menor que 0
refusal.outcome: las jugadas no dan el tablero y los puntos indicados
refusal.peak: las jugadas no dan la puntuación máxima indicada
refusal.index: menciona una partida que no puede existir
refusal.null: el campo {{.Value}} es null y se lee como si no estuviera
refusal.null_chance: el campo "four_chance" es null y se lee como {{.Value}}
refusal.large: ocupa más de {{.Most}} MB
refusal.missing: no existe ese archivo o carpeta
refusal.forbidden: no hay permiso de acceso
refusal.read_only: el disco es de solo lectura
refusal.full: el disco está lleno
refusal.busy: otro programa está usando el archivo
refusal.folder: es una carpeta, no un archivo
refusal.changed: otro programa cambió el archivo mientras tanto
refusal.system: el sistema no permitió leer o escribir el archivo ({{.Value}})
refusal.progress: no es un archivo de progreso completo
refusal.review: no es un análisis completo
refusal.not_backup: el archivo zip no contiene una copia de seguridad de Tilewise, o le falta casi toda
refusal.backup_files: contiene más de {{.Most}} archivos
refusal.backup_unpacked: ocupa más de {{.Most}} MB al descomprimirse, o tiene un archivo de más de {{.Each}} MB
refusal.backup_name: contiene el nombre {{.Value}}, que apunta fuera de su carpeta
refusal.backup_damaged: el archivo está dañado
refusal.backup_missing: falta esa parte del archivo zip
refusal.backup_theme: ese tema tiene un error
refusal.no_exit: el nivel tiene fruta, pero ninguna cesta con una casilla encima
refusal.edition: la fruta, las cestas, las jaulas, el musgo, las casillas vacías y la meta de piedras necesitan la segunda versión de las reglas

replay.title: Repetición
replay.back: Atrás
replay.forward: Avanzar
replay.play: Ver
replay.pause: Pausa
replay.position: Jugada {{.Count}} de {{.Total}}
replay.score: {one: "{{.Score}} punto", other: "{{.Score}} puntos"}
replay.chart: Gráfico de la partida, en la jugada {{.Count}} de {{.Total}}
replay.retry: Retomar aquí
replay.delete: Eliminar
replay.delete_title: ¿Eliminar la partida?
replay.delete_detail: La partida y sus puntos se perderán para siempre.
replay.keep: Cancelar
replay.own_long: Esta partida la jugué yo
replay.claim: Marcar como tuya
replay.own: Tuya
review.start: Analizar
review.cancel: Cancelar
review.progress: Analizando {{.Count}}%
review.accuracy: {one: "Precisión {{.Count}}% · {{.Score}} punto", other: "Precisión {{.Count}}% · {{.Score}} puntos"}
review.previous: Anterior
review.next: Próxima
review.previous_long: Jugada clave anterior
review.next_long: Próxima jugada clave
review.verdict: Jugada {{.Count}} · {{.Grade}}
replay.scores: Puntos
review.summary: "En total: imprecisiones (?!) {{.Inaccuracies}}, errores (?) {{.Mistakes}}, errores graves (??) {{.Blunders}}"
review.key: Clave
review.list: Momentos clave y fallos
review.show_notes: Notas del tutor
review.none: Aquí no hay ninguno.
review.whole: Completa
review.whole_short: Todo
review.stretch: Hasta {{.Tile}}
review.zoom_in: Acercar
review.zoom_out: Alejar
practice.start: Practicar
practice.stop: Listo
practice.title: Retos
practice.ask: Busca la mejor jugada
practice.how: Solo hay una jugada buena. Desliza o pulsa una flecha.
practice.right: "{{.Name}}: ¡bien visto!"
practice.wrong: Esa no es
practice.again: Reintentar
practice.best: La solución es «{{.Name}}»
practice.answer: Ver la solución
practice.finish: Terminar
practice.result: Acertaste {{.Count}} de {{.Total}} al primer intento.
practice.next: Siguiente
practice.start_these: {one: "Practicar", other: "Practicar las {{.Count}}"}
practice.position: Posición {{.Count}} de {{.Total}}
practice.once_more: Otra vez, en espejo
practice.sound: Es casi tan buena como la mejor.
practice.compare: Comparar jugadas
practice.play_best: Jugar la mejor
practice.result_returning: Acertaste {{.Count}} de {{.Total}} al primer intento. Lo que fallaste vuelve mañana.
practice.done: Ronda terminada
practice.look: Volver a ver
practice.more: Más retos
practice.next_lesson: Otra lección
practice.begin: Te toca
practice.make: Juega hasta formar un {{.Tile}}
practice.make_in_corner: Forma un {{.Tile}} sin perder la esquina
practice.reach_corner: Lleva la ficha mayor a una esquina
practice.play_out: Juega por tu cuenta. Las fichas salen al azar, y el tutor te frena antes de un fallo.
practice.moves_left: {one: "Queda {{.Count}} jugada", other: "Quedan {{.Count}} jugadas"}
practice.met: ¡Lo lograste!
practice.stuck: Tablero bloqueado
practice.out_of_moves: Sin jugadas
practice.other_tiles: En cada intento salen otras fichas.
practice.goes_on: Así podría seguir
practice.how_game: Esta posición es de una partida real. Desliza o pulsa una flecha.
practice.follow: Sigue la flecha
practice.follow_how: Desliza o usa las teclas
practice.follow_now: Por ahora, elige «{{.Best}}»
practice.followed: Esa es la idea
practice.followed_next: Ahora busca tú las jugadas.
practice.move: Jugada {{.Count}} de {{.Total}}
practice.skip: Saltar
practice.once_again: Otra vez
practice.finished: Lección terminada
practice.unfinished: Aún sin terminar
practice.solved: Llevas {{.Count}} de {{.Total}} pasos, y no tendrás que repetir lo hecho.
practice.rest: Intentar el resto
practice.rating: Tu rango es {{.Value}}
practice.rating_moved: Tu rango es {{.Value}} ({{.Count}})
practice.score: "Aciertos: {{.Count}} de {{.Total}}"
practice.today: Retos de hoy
practice.of_date: Retos del {{.Value}}
practice.tomorrow: Mañana habrá cinco nuevos.
practice.other_day: Solo los retos de hoy suman a la racha.
practice.for_fun: Ya respondido · no cuenta
practice.dots: "{{.Count}} bien, {{.Value}} mal, {{.Total}} por resolver"
practice.use_it: Ahora aplícalo en una partida.
practice.up_next: "A continuación: «{{.Name}}»."
practice.solved_before: Esta vez, {{.Count}} de {{.Total}}. La lección sigue contando como terminada.
practice.early: Son los de mañana y cuentan para ese día.
practice.needs_corner: Además, tu ficha mayor debe quedar en una esquina. En cada intento salen otras fichas.
practice.bring_back: Tu ficha mayor salió de su esquina. Haz que vuelva cuanto antes.
practice.forced: Ahora ninguna jugada conserva tu esquina. Desliza a lo largo del borde y vuelve enseguida.
help.statistics: Estadísticas, en el historial
help.clipboard: Copiar la posición; pegar
help.replay_title: En una repetición
help.replay: Todas tus partidas están en el historial. Abre una para volver a verla. En 2048, el tutor te muestra dónde se decidió y te deja practicar tus errores.
help.step: Paso a paso; saltar
help.mistakes: Ir a una jugada clave
help.review: Practicar, o cancelar el análisis
help.faults: Ver los fallos de un tipo
help.zoom: Siguiente tramo; acercar; alejar
help.goal_of_chances: Elegir la meta
help.move_list: Lista de jugadas; subir y bajar por ella
help.pace: Cuándo se evalúa un ejercicio
help.give_up: Girar un ejercicio, abandonarlo o reintentarlo
key.sideways: Izq., Der.
key.upright: Arriba, Abajo

chance.of_tile: Prob. de {{.Tile}}
chance.of_living: Prob. de durar {{.Count}} jugadas
chance.of_merge: Prob. de unir el {{.Tile}}
chance.of_living_short: Durar {{.Count}} jugadas
chance.at_least: al menos {{.Chance}}
chance.then: "{{.Chance}}, luego {{.Next}}"
chance.played: "{{.Chance}} · elegida"
chance.of_a_good_player: Prob. de {{.Tile}} para un buen jugador
chance.own: Tu prob. de {{.Tile}}
chance.theirs: Prob. de {{.Tile}} para este jugador
chance.of_arrows: "Flechas: prob. de {{.Tile}} para un buen jugador. Prueba una."
verdict.forced: «{{.Played}}» era la única jugada.
verdict.best: «{{.Played}}» era la mejor jugada.
verdict.tie: «{{.Played}}» era tan buena como la mejor jugada.
verdict.good: «{{.Played}}» estaba bien, pero «{{.Best}}» era algo mejor.
verdict.worse: «{{.Best}}» te deja más probabilidades que «{{.Played}}».
verdict.line: "«{{.Best}}» es mejor, aunque no por una razón sencilla. Tras «{{.Played}}», lo más probable es que siga así: {{.Line}}."
verdict.next_goal: Ambas jugadas llegan a {{.Tile}}, así que lo que decide es la probabilidad de llegar a {{.Next}}. {{.Value}}
verdict.comma: ", "
verdict.luck: La ficha nueva cayó mal. La probabilidad de un buen jugador bajó del {{.Chance}} al {{.Left}}.
verdict.save: «{{.Played}}» salvó la partida. Con la segunda mejor jugada, la probabilidad baja {{.Points}} puntos.
verdict.luck_forced: La ficha nueva cayó mal y solo dejó «{{.Name}}». La probabilidad de un buen jugador bajó del {{.Chance}} al {{.Left}}.
verdict.own_cause: "{{.Slip}} Un buen jugador se repondría pronto, pero esta partida ya no remontó."
slip.death: Con «{{.Played}}» pierdes, salga lo que salga.
slip.risk_surely: Con «{{.Played}}» pierdes casi seguro.
slip.risk: Con «{{.Played}}» puedes perder.
slip.danger: «{{.Played}}» puede dejarte pronto sin salida.
slip.crowd: «{{.Played}}» te deja pocas uniones.
slip.corner: «{{.Played}}» saca el {{.Tile}} de su esquina.
slip.return: «{{.Played}}» no lleva el {{.Tile}} a la esquina.
slip.forced: «{{.Played}}» arriesga la esquina del {{.Tile}}.
slip.lift: «{{.Played}}» aleja del borde tus fichas grandes.
slip.unlock: «{{.Played}}» abre la línea llena del {{.Tile}}.
slip.jam: «{{.Played}}» deja atascada la línea del {{.Tile}}.
slip.trap: «{{.Played}}» encierra el {{.Tile}} entre fichas mayores.
slip.free: «{{.Played}}» no libera el {{.Tile}} atrapado.
slip.chain: «{{.Played}}» deja el {{.Tile}} fuera de la cadena.
slip.middle: «{{.Played}}» deja el {{.Tile}} en el centro.
slip.merge: «{{.Played}}» no une dos fichas de {{.Tile}}.
slip.apart: «{{.Played}}» retrasa la unión de dos {{.Tile}}.
slip.worse: «{{.Played}}» complica mucho el tablero.
reason.risk_surely: Con «{{.Played}}» pierdes casi seguro. «{{.Best}}» arriesga menos.
reason.risk: "Con «{{.Played}}» pierdes la partida el {{.Odds}} de las veces. «{{.Best}}» arriesga menos."
reason.danger: {one: "«{{.Played}}» te deja sin espacio. Pierdes sin remedio en {{.Count}} jugada el {{.Odds}} de las veces; tras «{{.Best}}», el {{.BetterOdds}}.", other: "«{{.Played}}» te deja sin espacio. Pierdes sin remedio en {{.Count}} jugadas o menos el {{.Odds}} de las veces; tras «{{.Best}}», el {{.BetterOdds}}."}
reason.corner: «{{.Played}}» saca el {{.Tile}} de su esquina. «{{.Best}}» lo mantiene en una.
reason.return: {one: "Tras «{{.Best}}», el {{.Tile}} puede llegar a una esquina en {{.Count}} jugada el {{.BetterOdds}} de las veces; tras «{{.Played}}», el {{.Odds}}.", other: "Tras «{{.Best}}», el {{.Tile}} puede llegar a una esquina en {{.Count}} jugadas o menos el {{.BetterOdds}} de las veces; tras «{{.Played}}», el {{.Odds}}."}
reason.return_surely: {one: "Tras «{{.Best}}», el {{.Tile}} puede llegar a una esquina en {{.Count}} jugada. Tras «{{.Played}}», no.", other: "Tras «{{.Best}}», el {{.Tile}} puede llegar a una esquina en {{.Count}} jugadas o menos. Tras «{{.Played}}», no."}
reason.forced: "«{{.Played}}» arriesga la esquina del {{.Tile}}: la ficha nueva te obliga a sacarlo el {{.Odds}} de las veces."
reason.unlock: «{{.Played}}» abre la línea llena del {{.Tile}}. «{{.Best}}» la mantiene cerrada, y así no puede moverse.
reason.jam: «{{.Played}}» deja atascada la línea del {{.Tile}}. Sus fichas están desordenadas; «{{.Best}}» la desatasca.
reason.trap: «{{.Played}}» encierra el {{.Tile}} entre fichas mayores. «{{.Best}}», no.
reason.free: «{{.Played}}» deja el {{.Tile}} atrapado entre fichas mayores. «{{.Best}}» le da espacio.
reason.chain: «{{.Played}}» deja el {{.Tile}} fuera de la cadena. «{{.Best}}» lo mantiene en ella.
reason.merge: «{{.Played}}» deja sin unir dos fichas de {{.Tile}}. El tablero está muy lleno, y «{{.Best}}» libera ese espacio.
reason.apart: {one: "«{{.Played}}» retrasa la unión de dos fichas de {{.Tile}}. Tras «{{.Best}}», pueden unirse en {{.Count}} jugada el {{.BetterOdds}} de las veces; tras «{{.Played}}», el {{.Odds}}.", other: "«{{.Played}}» retrasa la unión de dos fichas de {{.Tile}}. Tras «{{.Best}}», pueden unirse en {{.Count}} jugadas o menos el {{.BetterOdds}} de las veces; tras «{{.Played}}», el {{.Odds}}."}
reason.apart_surely: {one: "Tras «{{.Best}}», dos fichas de {{.Tile}} pueden unirse en {{.Count}} jugada. Tras «{{.Played}}», no.", other: "Tras «{{.Best}}», dos fichas de {{.Tile}} pueden unirse en {{.Count}} jugadas o menos. Tras «{{.Played}}», no."}
reason.return_now: «{{.Best}}» lleva el {{.Tile}} a una esquina. «{{.Played}}» lo deja fuera.
moment.luck: Mala suerte
moment.save: Salva la partida
moment.death: Pierde la partida
moment.risk: Depende de la suerte
moment.danger: Agota el espacio
moment.corner: Deja la esquina
moment.return: No va a la esquina
moment.forced: Arriesga la esquina
moment.unlock: Abre la línea llena
moment.jam: Deja una línea atascada
moment.trap: Atrapa el {{.Tile}}
moment.free: Deja atrapado el {{.Tile}}
moment.chain: Rompe la cadena
moment.merge: Deja pasar una unión
moment.apart: Tarda en unir dos {{.Tile}}
story.play: La partida empezó a complicarse en la jugada {{.Count}}.
story.luck: La mala suerte decidió la partida en la jugada {{.Count}}.
story.faded: "Ninguna jugada decidió la partida: el tablero se fue llenando poco a poco."
story.open: La partida no remonta desde la jugada {{.Count}}.
story.undecided: Por ahora, ninguna jugada ha decidido la partida.
story.clean: Por ahora no hay ningún error.
story.gamble: "{{.Value}} El remate fue un riesgo innecesario en la jugada {{.Count}}."
story.hasty_blunder: "{{.Value}} Los errores graves llegaron con prisa: {{.Count}} s, frente a {{.Other}} s en las demás jugadas."
story.hasty_mistake: "{{.Value}} Los errores llegaron con prisa: {{.Count}} s, frente a {{.Other}} s en las demás jugadas."
figure.played: Elegida · {{.Chance}}
figure.later: {one: "{{.Count}} jugada después", other: "{{.Count}} jugadas después"}
figure.better: Mejor · {{.Chance}}
figure.new_tile: La ficha nueva
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: Ficha {{.Tile}}
review.turned: Jugada {{.Count}} · {{.Grade}} · Decisiva
review.turned_quietly: Jugada {{.Count}} · Decisiva
replay.start: Inicio
replay.end: {one: "Final · {{.Score}} punto", other: "Final · {{.Score}} puntos"}
replay.so_far: {one: "Por ahora · {{.Score}} punto", other: "Por ahora · {{.Score}} puntos"}
replay.reading: Jugada {{.Count}} · {{.Value}}
replay.resume: Continuar
replay.deal: Jugar este reparto
replay.you: Tú
replay.friend: Rival
replay.rival: {one: "{{.Name}}: {{.Score}} punto con el mismo reparto, frente a {{.Total}} de esta partida.", other: "{{.Name}}: {{.Score}} puntos con el mismo reparto, frente a {{.Total}} de esta partida."}
replay.line: "(Línea fina) {{.Value}}"
explore.title: Explorar
explore.try: Probar
explore.follow: Colocar
explore.edit: Editar
explore.best: Mejor jugada
explore.begin: Empezar partida desde aquí
explore.clear: Vaciar
explore.try_title: Prueba jugadas
explore.try_how: Desliza o pulsa una flecha. Tu partida no cambia.
explore.follow_title: Sigue una partida externa
explore.follow_how: Haz aquí la misma jugada y coloca la ficha que salió allí.
explore.place: ¿Dónde salió la ficha?
explore.place_how: Toca su casilla, y otra vez si es un 4. O usa las flechas y pulsa 2 o 4.
explore.stuck: No hay jugadas
explore.stuck_how: Edita el tablero para seguir.
explore.edit_how: Toca una casilla y luego una ficha, o escribe su número. Arrastra una ficha para moverla o sacarla del tablero.
explore.next_move: Próxima jugada
explore.goal: Meta
explore.by_best_play: con juego perfecto
explore.by_good_player: para un buen jugador
explore.moves: Jugadas
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: En vez de «{{.Name}}»
explore.other_tile: Con otra ficha nueva
explore.opened: La posición que abriste
explore.entered: El tablero que creaste
explore.back_to_entry: Volver al tablero que creaste
explore.best_is: "La mejor es «{{.Name}}»: {{.Chance}}"
explore.veiled: Es de tu partida en curso
explore.veiled_how: Ver sus probabilidades cuenta como una pista. Probar jugadas u otros tableros no cuenta.
explore.unveil: Ver probabilidades
positions.title: Posiciones
positions.name: Nombre
positions.keep: Guardar tablero
positions.how: Ponle nombre al tablero y se guardará con tu progreso.
positions.kept: Se guardó «{{.Name}}».
positions.dropped: Eliminada
drill.title: Ejercicios
drill.eight: Ocho casillas libres
drill.eight_hint: Finales cortos de alto nivel. Ocho fichas grandes quedan fijas y juegas en el resto. Cada jugada se evalúa con exactitud.
drill.ten: Diez casillas libres
drill.ten_hint: Más largos, con seis fichas grandes. Los evalúa el tutor.
drill.own: Tus posiciones
drill.own_hint: Para practicar un final tuyo, ábrelo en Explorar.
drill.snake: Serpiente al {{.Tile}}
drill.block: Bloque al {{.Tile}}
drill.position: Tu posición al {{.Tile}}
drill.merge: Une el {{.Tile}}
drill.start: Practicar
drill.hopeless: Ninguna tabla le da opciones a esta posición, así que no sirve de ejercicio.
drill.untried: Sin intentar
drill.unfinished: Sigue con tu intento
drill.brief: "{{.Share}} conservado · ganaste {{.Count}} de {{.Total}} · juego perfecto: {{.Best}} o más"
drill.free_cells: {one: "Final en {{.Count}} casilla", other: "Final en {{.Count}} casillas"}
drill.each_move: Evaluar cada jugada
drill.at_the_end: Solo al final
drill.aim_merge: Une el {{.Tile}} sin mover las fichas mayores
drill.aim: Juega hasta el {{.Tile}}
drill.turn: Girar el tablero
drill.wrecked: Casi no quedan opciones. Las próximas jugadas no cuentan.
drill.how: No se puede deshacer. Si sales, el intento te espera.
drill.how_often: Desde aquí, el juego perfecto gana al menos el {{.Best}} de las veces. No se puede deshacer. Si sales, el intento te espera.
drill.strip: Prob. conservada
drill.share: Queda el {{.Share}}
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "Mejor: {{.Name}}"
drill.cells: {one: "{{.Count}} casilla", other: "{{.Count}} casillas"}
drill.give_up: Abandonar
drill.given_up: Abandonado
drill.broken: Se movió una ficha grande
drill.weighing: El tutor está evaluando tus últimas jugadas.
drill.kept: Conservaste el {{.Share}} de la probabilidad.
drill.kept_so_far: Conservabas el {{.Share}} de la probabilidad. Cuenta como derrota, con un 0%.
drill.lucky: Conservaste el {{.Share}} de la probabilidad, y la suerte te sonrió.
drill.unlucky: Conservaste el {{.Share}} de la probabilidad, así que fue mala suerte.
drill.rate: Aquí has ganado {{.Count}} de {{.Total}}, el {{.Value}}. El juego perfecto gana al menos el {{.Best}} de las veces.
positions.unnamed: Posición con {{.Tile}}
menu.explore_hint: Prueba jugadas y posiciones
menu.autoplay_hint: Mira cómo juega por ti
menu.calendar_hint: Tu primer intento, día a día
menu.share_or_open: Compartir o abrir partida
menu.share_or_open_hint: Imágenes, códigos y repeticiones
menu.backup_hint: Llévate todo a otro dispositivo
backup.title: Copia de seguridad
backup.detail: Un solo archivo con tus partidas, récords, estrellas, progreso y ajustes. Guárdalo en un lugar seguro o ábrelo en otro teléfono, equipo o navegador.
backup.save: Guardar una copia
backup.save_hint: Todo en un archivo zip
backup.open: Abrir una copia
backup.open_hint: Solo añade, no borra nada
menu.mute_hint: Pulsa para silenciarlo
menu.unmute_hint: Pulsa para activarlo
key.digits: Su número
help.coach_title: Tutor
help.habits: Tras una partida, el tutor aprende cómo juegas, prueba ocho hábitos con un doble tuyo y te dice cuál rinde más. El gráfico de tu probabilidad también sale de ese doble.
help.chance: "La cifra de una jugada indica con qué frecuencia un buen jugador, que a veces se equivoca, llega desde ahí a tu próxima meta: 2048, luego 4096, etc. En 5×5 y 6×6, la meta es durar 200 jugadas más. «Al menos» señala un final calculado para el juego perfecto."
help.grades: "Cada jugada se califica por la probabilidad que pierde: 5 puntos porcentuales suponen una imprecisión (?!); 10, un error (?), y 30, un error grave (??). Arriesgar la partida sin necesidad siempre cuenta en contra, igual que perder gran parte de una probabilidad ya baja."
help.accuracy: La precisión dice cómo elegiste en los momentos importantes. Con un 100%, no cediste nada. Quien llega a 256 ronda el 55%; quien llega a 1024, el 80%, y quien llega a 4096 supera el 90%.
help.explore: En Explorar puedes probar jugadas o crear cualquier tablero con las probabilidades a la vista. Solo cuenta como pista ver las de la partida en curso.
help.explore_title: En Explorar
help.editor_title: En el editor de niveles
help.editor: Entra en «Mapa» y luego en «Tuyos» para crear un nivel de Match-3 y compartirlo. Cada cambio se guarda al instante.
help.paint: Elegir una casilla; pintarla; vaciarla
help.brush: Otro pincel
help.ends: Inicio; final
help.notes: Desplazar las notas
help.own: Marcar como tuya una partida externa
help.try: Mover, o elegir una casilla
help.best: Hacer la mejor jugada
help.steps: Atrás; avanzar; inicio; final
help.modes: Probar, colocar o editar
help.set_tile: Poner, duplicar, dividir o quitar una ficha
help.sort: Ordenar el historial
help.filter: Filtrar el historial
help.remedy: La lección para este error
help.learn_title: En el Aula
help.learn: El Aula muestra tu ruta de hábitos y el próximo paso. Tiene una lección por hábito, cinco retos al día, retos según tu rango y otros sacados de los errores de tus partidas.
help.answer: Responder
help.other_button: Pulsar el otro botón
help.mute: Quitar o poner el sonido
help.fruit: La fruta cae y se intercambia, pero nunca combina. Bájala hasta una cesta.
help.cage: Un dulce enjaulado no se mueve. Libéralo combinándolo donde está o con una explosión.
help.moss: El musgo se rompe como la piedra, y crece tras cada jugada que no lo rompa.
help.pairs: Parejas de especiales
help.obstacles: Obstáculos
help.two_stripes: Dos rayados barren una fila y una columna.
help.stripe_and_bomb: Un rayado y una bomba barren tres filas y tres columnas.
help.two_bombs: Dos bombas barren un área de cinco por cinco.
help.rainbow_and_stripe: Con un rayado, el arcoíris convierte los dulces de ese color en rayados y los hace estallar.
help.rainbow_and_bomb: Con una bomba, los convierte en bombas.
help.two_rainbows: Dos arcoíris barren todo el tablero.
help.play_hint: Usar la pista, en Match-3
help.slot: Elegir un nivel, en el historial
help.full_screen: Pantalla completa

learn.title: Aula
learn.lessons: Lecciones
learn.lesson: "Lección: {{.Name}}"
learn.start: Iniciar
learn.due: {one: "{{.Count}} reto pendiente", other: "{{.Count}} retos pendientes"}
learn.looking: Buscando retos
learn.from_games: Tus errores, para corregirlos
learn.solved: "{{.Count}} de {{.Total}}"
learn.next: Siguiente · {{.Count}} de {{.Total}}
learn.finished: Terminada · {{.Count}} de {{.Total}}
learn.five: Cinco retos
learn.today: Hoy
learn.solve: Resolver
learn.go_on: Seguir
learn.result: Resultado
learn.begun: en curso
learn.played: jugado
learn.rating: RANGO EN RETOS
learn.usual_tile: TU FICHA HABITUAL
learn.was: antes {{.Tile}}
learn.way: Tu camino al {{.Tile}}
learn.rise: Antes {{.Count}} de 10, ahora {{.Total}} de 10
learn.kept: {one: "Lo cumples {{.Count}} vez de cada 10", other: "Lo cumples {{.Count}} veces de cada 10"}
learn.learned: Aprendido
learn.later: Después
learn.next_lesson: Siguiente · una lección breve
learn.alone: Juega una partida sin ayuda
learn.alone_hint: Así verás lo que aprendiste
learn.coached_hint: Usa tu hábito en una partida
learn.rated_hint: Elegidos según tu rango
learn.advanced: Con fichas grandes
learn.first_lesson: Lo básico, antes de los hábitos
learn.daily: "{{.Name}} diario"
learn.own: {one: "{{.Count}} reto de tus partidas", other: "{{.Count}} retos de tus partidas"}
cost.risk: Arriesgar la partida
cost.danger: Agotar el espacio
cost.corner: Dejar la esquina
cost.return: No ir a la esquina
cost.forced: Arriesgar la esquina
cost.unlock: Abrir la línea llena
cost.jam: Dejar una línea atascada
cost.trap: Atrapar una ficha
cost.free: Dejar una ficha atrapada
cost.chain: Romper la cadena
cost.merge: Dejar pasar una unión
cost.apart: Retrasar una unión

habit.room.title: Sal del apuro
habit.room.rule: Con el tablero casi lleno, elige la jugada que deje uniones caiga donde caiga la ficha.
habit.hold.title: Cuida la esquina
habit.hold.rule: Mantén tu ficha mayor en su esquina, con sus vecinas grandes. Si se sale, haz que vuelva.
habit.spare.title: Reserva una jugada
habit.spare.rule: Mantén tu ficha mayor en una esquina y resérvate siempre una jugada que no la saque.
habit.three.title: Usa tres direcciones
habit.three.rule: Aleja del borde tus fichas grandes solo si no hay otra jugada.
habit.chain.title: Forma la cadena
habit.chain.rule: Pon tu ficha mayor en una esquina y elige la jugada que alinee tras ella las siguientes en tamaño.
habit.merge.title: Prepara tus uniones
habit.merge.rule: Busca la mayor pareja de fichas iguales que puedas juntar y elige la jugada que las una más pronto.
habit.edge.title: Despeja el centro
habit.edge.rule: Mantén las fichas de 32 o más en los bordes, lejos del centro.
habit.trap.title: No atrapes fichas
habit.trap.rule: Elige la jugada que encierre menos fichas pequeñas entre otras mayores.
habit.next: "Próximo hábito: {{.Name}}"
habit.open: Tu próximo hábito
habit.caption: TU PRÓXIMO HÁBITO
habit.thinking: El tutor está estudiando tu juego
habit.none: No necesitas otro hábito
habit.none_detail: Ganarás más puliendo jugadas concretas. Mira dónde se decidió esta partida y practica sus errores.
habit.made: Llegaste a {{.Tile}}
habit.usual: {one: "{{.Score}} punto · sueles hacer {{.Value}}", other: "{{.Score}} puntos · sueles hacer {{.Value}}"}
habit.move: Jugada {{.Count}}
habit.other_game: En otra partida
habit.chart: Tu prob. de la próxima meta
habit.yours: "Tú: {{.Name}}"
habit.better: "Mejor: {{.Name}}"
habit.kept: Cumples este hábito
habit.kept_coached: Con ayuda lo cumpliste
habit.in_ten: "{{.Count}} de cada 10 veces"
habit.expect: {one: "Sin ayuda, harás cerca de {{.Score}} punto por partida con este hábito, y {{.Value}} sin él.", other: "Sin ayuda, harás unos {{.Score}} puntos por partida con este hábito, y {{.Value}} sin él."}
habit.points: {one: "{{.Score}} punto", other: "{{.Score}} puntos"}
habit.alone: Solo una partida sin ayuda demuestra que lo aprendiste.
habit.improved: "Vas mejorando: {{.Name}}"
habit.learned: "Aprendido: {{.Name}}"
habit.rise: Antes, {{.Count}} de cada 10; ahora, {{.Total}} de cada 10.
habit.rise_last: En tu última partida lo cumpliste {{.Total}} de cada 10 veces; antes, {{.Count}}.
habit.moves: Ver jugadas
habit.play: Jugar con el tutor
habit.history: Evolución de hábitos
habit.history_how: Con qué frecuencia cumpliste cada uno en las partidas sin ayuda.
coach.button: Tutor
coach.watching: Vigilando tus jugadas
coach.run: {one: "{{.Count}} jugada de racha", other: "{{.Count}} jugadas seguidas"}
coach.wait: espera
coach.again: Prueba otra, o repite «{{.Played}}» para jugarla.
coach.pause: Tómate un momento y luego elige.
coach.begun: El aro marca tu esquina. El tutor te frena ante una mala jugada.

calendar.title: Calendario
calendar.play: Jugar la de hoy
calendar.resume: Seguir la partida de hoy
calendar.play_again: Repetir la de hoy, por gusto
calendar.month: "{{.Name}} de {{.Value}}"
calendar.months: Enero Febrero Marzo Abril Mayo Junio Julio Agosto Septiembre Octubre Noviembre Diciembre
calendar.weekdays: lun mar mié jue vie sáb dom
calendar.earlier: Mes anterior
calendar.later: Mes siguiente
calendar.result: {one: "llegaste a {{.Tile}} con {{.Score}} punto", other: "llegaste a {{.Tile}} con {{.Score}} puntos"}
calendar.legend: Solo cuenta el primer intento de cada día. Un * indica ayuda de Pista, Deshacer, el tutor o Auto. Los tres puntos indican una partida sin terminar.

praise.good: ¡Qué bien!
praise.better: ¡Genial!
praise.best: ¡Espectacular!

chapter.shop: La dulcería
chapter.shop_1: Dulces en la vitrina
chapter.shop_2: Árboles de caramelo
chapter.shop_3: Banderines
chapter.shop_4: Globos
chapter.quarry: La cantera
chapter.quarry_1: Cristales
chapter.quarry_2: Una vagoneta
chapter.quarry_3: Una grúa
chapter.quarry_4: Una cascada
chapter.castle: El castillo
chapter.castle_1: Banderas
chapter.castle_2: Rosales
chapter.castle_3: Cisnes
chapter.castle_4: Un dragón
chapter.orchard: El huerto
chapter.orchard_1: Flores
chapter.orchard_2: Manzanas
chapter.orchard_3: Colmenas
chapter.orchard_4: Faroles
chapter.aviary: El aviario
chapter.aviary_1: Aves cantoras
chapter.aviary_2: Una fuente
chapter.aviary_3: Flamencos
chapter.aviary_4: Un pavo real
chapter.forest: El viejo bosque
chapter.forest_1: Hongos
chapter.forest_2: Campanillas
chapter.forest_3: Un búho
chapter.forest_4: Un ciervo
chapter.next: "Próximo: {{.Name}}"
chapter.new: "Novedad: {{.Name}}"
chapter.missing: {one: "falta {{.Count}} estrella", other: "faltan {{.Count}} estrellas"}
chapter.alive: Este lugar está lleno de vida
chapter.look: Ir a ver
chapter.earlier: Lugar anterior
chapter.later: Lugar siguiente
shelf.build: Crear un nivel
shelf.build_hint: Píntalo, y el bot lo probará
shelf.paste: Pegar un nivel
shelf.paste_hint: Texto o enlace recibido
shelf.open: Abrir archivo
shelf.open_hint: Un nivel recibido
shelf.unfinished: Sin terminar
editor.unnamed: Mi nivel
editor.edit: Editar
editor.try: Probar
editor.goals: Metas
editor.goals_title: Metas y más
editor.board: Tablero
editor.share: Compartir el nivel
editor.link: Copiar enlace
editor.link_hint: Abre el nivel en un navegador
editor.text: Copiar texto
editor.text_hint: Para pegar en Tilewise
editor.file: Guardar archivo
editor.file_hint: Para abrir en Tilewise o editar a mano
editor.delete_title: ¿Eliminar el nivel?
editor.delete_detail: Se perderá para siempre. Sus partidas seguirán en tu historial.
editor.brush: "Pincel: {{.Name}}"
editor.how: Repinta una casilla para borrarla. En las vacías sale un dulce al azar.
editor.no_proposal: Cuando gane el bot
editor.kept_beside: Este nivel se cambió en otro lugar mientras tanto. Esa versión se guardó como «{{.Name}}».
editor.any_candy: borrador
editor.jelly_1: gelatina
editor.jelly_2: gelatina doble
editor.jelly_3: gelatina triple
editor.cage: jaula
editor.row_stripe: rayado de fila
editor.column_stripe: rayado de columna
editor.bomb: bomba
editor.moves: Jugadas
editor.score: Puntos
editor.collect: "Reunir: {{.Name}}"
editor.stones: Romper piedras
editor.cages: Abrir jaulas
editor.fruit: Fruta en total
editor.rows: Filas
editor.columns: Columnas
editor.colours: Colores
editor.name: Nombre
editor.tip: Consejo antes de empezar
editor.stars: {one: "Dos estrellas con {{.Score}} punto, y tres con {{.Total}}.", other: "Dos estrellas con {{.Score}} puntos, y tres con {{.Total}}."}
editor.with_stars: Estrellas con {{.Score}} y {{.Total}}
editor.take_proposal: Usar las jugadas del bot
editor.take_moves: {one: "Dar {{.Count}} jugada, según el bot", other: "Dar {{.Count}} jugadas, según el bot"}
editor.take_stars: Ajustar estrellas a mis jugadas
editor.playing: El bot lo está jugando…
editor.easy: "Fácil: el bot gana el {{.Value}} de las veces."
editor.medium: "Medio: el bot gana el {{.Value}} de las veces."
editor.hard: "Difícil: el bot gana el {{.Value}} de las veces."
editor.very_hard: "Muy difícil: el bot gana el {{.Value}} de las veces."
editor.needs_moves: {one: "El bot no ganó nunca. Necesitaría {{.Count}} jugada.", other: "El bot no ganó nunca. Necesitaría {{.Count}} jugadas."}
editor.never_won: {one: "El bot no ganó nunca, ni con {{.Count}} jugada.", other: "El bot no ganó nunca, ni con {{.Count}} jugadas."}
editor.fault_match: Algunos de tus dulces ya combinan.
editor.fault_no_move: En el tablero no cabe ninguna combinación.
editor.fault_cell: En la fila {{.Row}}, columna {{.Column}}, cualquier dulce combinaría al instante.
editor.fault_no_exit: La fruta necesita una cesta con una casilla encima.
editor.fault_goals: Debe tener de una a cuatro metas. La gelatina, el musgo y la fruta cuentan como una meta cada uno.

browser.help.saving: Cada jugada se guarda al instante en este navegador; si borras los datos del sitio, pierdes tus partidas. Con Deshacer retrocedes cuanto quieras, incluso tras pulsar Nueva partida. Cada tamaño de tablero tiene su propia partida y su propio récord.
browser.menu.code: Copiar su enlace
browser.notice.not_saving: "Tus jugadas no se están guardando: el almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando; se guardarán en cuanto sea posible."
browser.notice.setting_unsaved: Este cambio solo dura hasta que salgas de la página.
browser.notice.setting_waits: El navegador aún no ha guardado este cambio.
browser.settings.file: Estos ajustes se guardan en este navegador. Para usar temas propios necesitas la app de escritorio.
browser.notice.set_aside: Un archivo guardado estaba dañado y no se pudo usar.
browser.notice.recovered: Una partida guardada estaba dañada y sigue desde su última jugada válida.
browser.notice.newer: Un archivo guardado es de un Tilewise más reciente y se deja intacto. Recarga la página para actualizar.
browser.notice.progress_mended: Un archivo de tu progreso en el Aula estaba dañado. Sus respuestas completas se guardaron de nuevo.
browser.refusal.full: el almacenamiento del navegador está lleno

lesson.corner.title: Elige una esquina
lesson.corner.idea: Tu ficha mayor estorba menos en una esquina. Llévala a la que marca el aro y mantenla ahí.
lesson.corner.ask: ¿Qué jugada deja tu ficha mayor en la esquina del aro?
lesson.hold.idea: "A veces hay que deslizar en sentido contrario a tu esquina. Hazlo a lo largo de una línea llena: como no puede moverse, la esquina queda en su lugar."
lesson.hold.ask: ¿Qué jugada deja tu ficha mayor donde está?
lesson.lock.title: Llena la línea
lesson.lock.idea: "Una línea llena y sin parejas no se mueve. Mantén llena y en orden la de tu ficha mayor. Novedad: eso puede importar más que «Prepara tus uniones», «Forma la cadena» y «Usa tres direcciones»."
lesson.lock.ask: Deja fija tu línea de fichas grandes, salga lo que salga.
lesson.chain.idea: Mantén cada ficha grande junto a la que le sigue en tamaño. Así, una unión en el extremo pequeño recorre toda la cadena.
lesson.chain.ask: Desde tu esquina, ¿qué jugada ordena mejor las fichas de mayor a menor?
lesson.merge.idea: Busca tu mayor pareja de fichas iguales. Únelas si puedes; si no, pon una junto a la otra para unirlas en la próxima jugada.
lesson.merge.ask: Cuida tu esquina. ¿Qué jugada une antes la mayor pareja?
lesson.room.idea: Con el tablero casi lleno, mira dónde caerá la ficha nueva. Elige la jugada que te deje una unión, salga la que salga.
lesson.room.ask: Queda poco espacio. ¿Qué jugada te deja uniones, salga lo que salga?
lesson.trap.idea: Una ficha pequeña rodeada de otras mayores no puede unirse con nada. No la tapes con una grande y acércale una igual.
lesson.trap.ask: Cuida tu esquina. ¿Qué jugada deja libres las fichas pequeñas?
lesson.return.title: Recupera la esquina
lesson.return.idea: "Perder la esquina no es perder la partida. Deja quieta la ficha mayor, saca la pequeña de la esquina y vuelve a entrar. Novedad: eso puede importar más que «Prepara tus uniones»."
lesson.return.ask: "La ficha mayor salió de su esquina. ¿Qué jugada le abre una, la que sea?"
lesson.snake.title: Haz la serpiente
lesson.snake.idea: "Pasado el 2048, la cadena no cabe en una línea. Dóblala al final y vuelve por la segunda, como una serpiente. Novedad: no romperla puede importar más que «Prepara tus uniones»."
lesson.snake.ask: La cadena ya sigue por la segunda línea. ¿Qué jugada no la rompe?
lesson.endgame.title: Las últimas ocho casillas
lesson.endgame.idea: "Antes de cada gran ficha, la cadena ocupa medio tablero. Déjala quieta y forma su último eslabón en las ocho casillas restantes. Novedad: calcular las jugadas importa más que «Prepara tus uniones», «Forma la cadena» y «No atrapes fichas»."
lesson.endgame.ask: "Solo tienes ocho casillas. Calcula: ¿qué jugada lleva a la próxima unión?"
lesson.three.idea: Si alejas del borde tus fichas grandes, las pequeñas se cuelan detrás. Evita esa dirección, aunque tu esquina no corra peligro.
lesson.three.ask: ¿Qué jugada cuida tu esquina y deja las fichas grandes en su borde?
lesson.spare.idea: Un bloque compacto de fichas no puede moverse hacia su esquina. Si una ficha nueva lo completa, tendrás que abandonarla. Deja un espacio o una pareja.
lesson.spare.ask: ¿Qué jugada te deja después otra segura, caiga donde caiga la ficha?
lesson.edge.idea: Una ficha grande en el centro impide que las pequeñas se junten. Únela o llévala a un borde.
lesson.edge.ask: Cuida tu esquina. ¿Qué jugada deja el centro sin fichas de 32 o más?

level.1.name: Primeros pasos
level.1.tip: Intercambia dos vecinos y alinea tres de un color. Arrastra uno, o toca uno y luego otro.
level.2.name: Coleccionista
level.2.tip: Reúne los dulces que pide la meta. Si combinas abajo, se mueve más el tablero.
level.3.name: A rayas
level.3.tip: Cuatro en línea forman un rayado. Combínalo y barrerá toda su fila o columna.
level.4.name: Bombas
level.4.tip: Una L o una T forma una bomba. Combínala y barrerá cuanto la rodea.
level.5.name: Arcoíris
level.5.tip: Cinco en línea dan un arcoíris, que barre el color con que lo intercambies.
level.6.name: Gelatina
level.6.tip: Combina sobre cada gelatina para quitarla.
level.7.name: Dúo explosivo
level.7.tip: Intercambia dos especiales y la explosión será mayor. Cada pareja tiene su efecto.
level.8.name: A todo color
level.8.tip: Con seis colores cuesta más combinar. En las cascadas, cada oleada vale más.
level.9.name: Ojo con el hueco
level.9.tip: Los dulces cruzan los huecos al caer, pero no al combinarse.
level.10.name: Piedras
level.10.tip: Las piedras frenan los dulces. Combina a su lado y rómpelas todas para ganar.
level.11.name: Doble ración
level.11.tip: La gelatina espesa tiene dos capas. Quita ambas.
level.12.name: Dura de roer
level.12.tip: "Piedra reforzada: dos golpes o explosiones."
level.13.name: Dulce corazón
level.13.tip: Este corazón es de piedra y esconde gelatina. Los dulces entran por los lados.
level.14.name: Puro azúcar
level.14.tip: Con cuatro colores abundan los especiales. Júntalos y dinamita la ladera.
level.15.name: El muro
level.15.tip: Nada cruza el muro. Ábrete paso y lloverán dulces sobre la gelatina de abajo.
level.16.name: Cuatro esquinas
level.16.tip: Cada esquina está tapiada. Ábrela y ataca su gelatina siempre que puedas.
level.17.name: Tres vetas
level.17.tip: Tres vetas de piedra y tres colores que extraer. Usa un arcoíris en el que más falte.
level.18.name: Reloj de arena
level.18.tip: El cuello está tapado. Ábrelo y se llenará la mitad de abajo.
level.19.name: Gemelos
level.19.tip: Un gemelo tiene piedras, y el otro, gelatina. Un rayado de fila cruza el hueco.
level.20.name: Pico y pala
level.20.tip: Excava en la roca. Cada piedra que rompes da más espacio a los dulces.
level.21.name: Ajedrezado
level.21.tip: Piedras y gelatina se alternan. Busca jugadas que ataquen ambas a la vez.
level.22.name: Rosquilla
level.22.tip: "El aro es estrecho y de corteza dura: aquí mandan las explosiones."
level.23.name: Tesoro oculto
level.23.tip: Las piedras apresan el arcoíris. Desentiérralo y piensa antes de usarlo.
level.24.name: La escalera
level.24.tip: Hay gelatina bajo la escalera. Rompe un peldaño para que entren los dulces.
level.25.name: Pilares
level.25.tip: Los pilares parten la sala en tres. Derríbalos para combinar en fila.
level.26.name: La armería
level.26.tip: Hay especiales tras las piedras. Libéralos y júntalos para sumar puntos.
level.27.name: Mariposa
level.27.tip: Un cuerpo de piedra separa las alas. No descuides ninguna.
level.28.name: La bóveda
level.28.tip: La bóveda está vacía hasta que la abras. Usa una bomba junto al muro.
level.29.name: Mar de gelatina
level.29.tip: La gelatina rodea el peñón. Limpia los bordes mientras te sobren jugadas.
level.30.name: Encrucijada
level.30.tip: Tres caminos con portón. Los especiales del centro llegan a todos.
level.31.name: A pan y agua
level.31.tip: Seis colores en un calabozo. Que cada jugada valga por dos.
level.32.name: Islas
level.32.tip: Solo una explosión alcanza las torres de las islas. Derriba seis.
level.33.name: Fortaleza
level.33.tip: Desmóntala desde arriba, fila a fila, hasta llegar a la gelatina del patio.
level.34.name: Puente levadizo
level.34.tip: La torre está cerrada y vacía. Rompe el puente de arriba o el portón lateral.
level.35.name: Diamante
level.35.tip: Gelatina espesa engastada en piedra y seis colores. Junta los especiales.
level.36.name: El torreón
level.36.tip: Asalta las dos torres y, tras el portón, la sala del trono.
level.37.name: Fruta madura
level.37.tip: Quita los dulces bajo la fruta para que caiga en una cesta.
level.38.name: El manzano
level.38.tip: Las cestas están bajo el tronco. Mueve la fruta de lado para que caiga en ellas.
level.39.name: Fruta con hueso
level.39.tip: Cada fruta está sobre una piedra. Rompe la piedra y caerá.
level.40.name: Mermelada
level.40.tip: Baja la fruta por el frasco y quita la gelatina de paso. Las explosiones no la dañan.
level.41.name: Paso al lado
level.41.tip: Las cestas laterales están más cerca. Cambia la fruta por un dulce que combine.
level.42.name: Prensa de sidra
level.42.tip: Dos losas cruzan la prensa. Un rayado de columna atraviesa las dos.
level.43.name: Terrazas
level.43.tip: Cada terraza tiene sus cestas. Cuanto más alta la cesta, más corto el viaje.
level.44.name: Cerezas
level.44.tip: El tablero son dos cerezas estrechas. Planea cada caída y reúne rojos de paso.
level.45.name: La parra
level.45.tip: Todo un racimo de golpe. La fruta no combina, así que estorba hasta que la recoges.
level.46.name: Entre espinas
level.46.tip: Seis colores y piedras como espinas. Juega justo bajo la fruta.
level.47.name: El granero
level.47.tip: Hay fruta tras la piedra en ambos extremos. Abre cada desván y hazla bajar.
level.48.name: Gran cosecha
level.48.tip: Las cestas tienen tapas de piedra. Rómpelas para meter la fruta y reúne amarillos de paso.
level.49.name: Primer vuelo
level.49.tip: Un dulce enjaulado no se mueve. Combínalo para romper su jaula.
level.50.name: De rama en rama
level.50.tip: Las jaulas frenan los dulces, como la piedra. Combinar al lado no las abre.
level.51.name: Jaula de oro
level.51.tip: Abre los barrotes y llega a la gelatina. También valen las explosiones.
level.52.name: Canarios
level.52.tip: Los canarios son amarillos. Intercambia un arcoíris con un amarillo y libéralos a todos.
level.53.name: El nido
level.53.tip: Huevos enjaulados en un nido de piedra. Abre cada jaula para quitar su gelatina.
level.54.name: El comedero
level.54.tip: La fruta reposa sobre una mesa de jaulas. Ábrelas y pasará.
level.55.name: Gansos salvajes
level.55.tip: Dos bandadas vuelan en V y casi nada pasa. Rompe sus filas donde puedas.
level.56.name: El búho
level.56.tip: Cada ojo es una bomba rodeada de jaulas. Hazla estallar y las abrirá.
level.57.name: Tortolitos
level.57.tip: Un ave es roja, y la otra, verde. Libera cada lado con su color.
level.58.name: El palomar
level.58.tip: Las jaulas cierran el piso de abajo. Ábrelas y caerán dulces en los nidos de gelatina.
level.59.name: Pavo real
level.59.tip: Seis colores y un ojo enjaulado por pluma. Si no puedes combinar, usa especiales.
level.60.name: La gran fuga
level.60.tip: Abre todas las jaulas, rompe el portón y llévate la fruta.
level.61.name: Primer musgo
level.61.tip: Combina junto al musgo y quítalo todo. Si una jugada no lo rompe, crece.
level.62.name: Tronco caído
level.62.tip: El musgo también frena los dulces. Corta el tronco y llega a la gelatina.
level.63.name: El hongo
level.63.tip: El musgo trepa por el tallo mientras limpias los lunares. Frénalo.
level.64.name: Anillo de hadas
level.64.tip: El musgo crece hacia dentro y hacia fuera. Entra antes de que tape la gelatina.
level.65.name: Déjalo dormir
level.65.tip: El musgo encerrado no crece. Abre una guarida y límpiala antes de pasar a otra.
level.66.name: Moras silvestres
level.66.tip: El musgo cubre las cestas. Quítalo para que pueda caer la fruta.
level.67.name: El pantano
level.67.tip: El musgo esconde gelatina. Quítalo y, antes de que rebrote, limpia la gelatina.
level.68.name: Telaraña
level.68.tip: El musgo acecha en una red de jaulas, y se escapa a medida que la rompes.
level.69.name: El viejo roble
level.69.tip: Musgo y piedra aferran las raíces. Cava tronco abajo y hacia los lados.
level.70.name: El arroyo
level.70.tip: Un arroyo de gelatina corre entre musgo. Contén una orilla mientras limpias la otra.
level.71.name: Ruinas perdidas
level.71.tip: La fruta quedó sobre un arco en ruinas. Abre las jaulas de abajo y contén el musgo.
level.72.name: Alma del bosque
level.72.tip: "Piedra, jaulas, musgo, gelatina y fruta: todo lo que aprendiste, a la vez."

first_level.8.tip: Con seis colores cuesta más combinar. En cascada, cada oleada vale más.
first_level.10.tip: Combina junto a una piedra y rómpela. Debajo hay gelatina.
first_level.11.tip: "La gelatina de borde grueso tiene dos capas: quita las dos."
first_level.13.tip: Los rayados llegan donde no puedes combinar.
first_level.14.tip: Con cuatro colores abundan los especiales. Júntalos.
first_level.15.tip: Ábrete paso hasta la gelatina de abajo.
first_level.16.tip: Las esquinas son lo más difícil. No dejes pasar ninguna ocasión.
first_level.17.name: Tutifruti
first_level.17.tip: Tres colores a la vez. Usa el arcoíris en el que más falte.
first_level.18.tip: Si combinas abajo, también se mueve lo de arriba.
first_level.19.tip: Un rayado de fila cruza el hueco.
first_level.20.tip: Cada piedra que rompes da más espacio a los dulces.
first_level.21.name: Damas
first_level.21.tip: Busca jugadas que quiten dos gelatinas a la vez.
first_level.22.tip: "El aro es estrecho: aquí mandan las explosiones."
first_level.23.tip: Libera el arcoíris y piensa antes de usarlo.
first_level.24.tip: Sube desde el primer peldaño.
first_level.25.tip: Rompe antes los pilares para combinar en fila.
first_level.26.name: Por el récord
first_level.26.tip: Las cascadas y las parejas de especiales dan más puntos.
first_level.27.tip: Vigila las dos alas.
first_level.28.tip: Ábrela con una bomba junto al muro.
first_level.29.tip: Todo es gelatina. Limpia los bordes mientras sobren jugadas.
first_level.30.tip: Los especiales del centro llegan a cada brazo.
first_level.31.tip: Seis colores y poco espacio. Que cada jugada valga doble.
first_level.32.tip: Solo una explosión llega a las islas.
first_level.33.tip: Desmóntala desde arriba, fila a fila.
first_level.34.name: La cosecha
first_level.34.tip: Cuatro colores que reunir entre las piedras.
first_level.35.tip: Gelatina espesa y seis colores. Junta los especiales.
first_level.36.name: Gran final
first_level.36.tip: Todo lo que aprendiste, a la vez.

daily.date: "{{.Value}} {{.Name}}"
daily.date_with_year: "{{.Value}} {{.Name}} {{.Total}}"
daily.months: ene feb mar abr may jun jul ago sep oct nov dic
daily.retry: Intento extra · no cuenta
daily.copy: Copiar resultado
daily.helped: con ayuda
daily.made: {one: "Ficha {{.Tile}}, {{.Score}} punto", other: "Ficha {{.Tile}}, {{.Score}} puntos"}
daily.of: Partida del {{.Value}}

merit.danger: Reduce el riesgo de quedarte sin salida.
merit.crowd: Te deja más uniones.
merit.corner: Mantiene tu ficha mayor en su esquina.
merit.return: Le abre al {{.Tile}} el camino a una esquina.
merit.forced: Es más probable que te deje una jugada que conserve la esquina.
merit.lift: Mantiene tus fichas grandes en su borde.
merit.unlock: Mantiene llena la línea del {{.Tile}}.
merit.jam: Desatasca la línea del {{.Tile}}.
merit.trap: Mantiene libre el {{.Tile}}.
merit.free: Libera el {{.Tile}} atrapado.
merit.chain: Deja el {{.Tile}} en la cadena.
merit.middle: Mantiene el {{.Tile}} fuera del centro.
merit.merge: Une dos fichas de {{.Tile}}.
merit.apart: Prepara la unión de dos fichas de {{.Tile}}.
merit.better: Te da la mayor probabilidad.
merit.return_now: Deja el {{.Tile}} en la esquina.

toolkit.open: Abrir
toolkit.save: Guardar
toolkit.cancel: Cancelar
toolkit.file_name: Nombre del archivo
toolkit.new_folder: Nueva carpeta
toolkit.create: Crear
toolkit.name: Nombre
toolkit.parent: Carpeta superior
toolkit.hidden: Ver archivos ocultos
toolkit.replace: ¿Reemplazar este archivo?
toolkit.is_folder: Ya hay una carpeta con ese nombre. Elige otro.
toolkit.yes: Sí
toolkit.no: "No"
toolkit.ok: Aceptar
toolkit.error: Error
toolkit.cut: Cortar
toolkit.copy: Copiar
toolkit.paste: Pegar
toolkit.select_all: Seleccionar todo

start.no_graphics: Tilewise necesita OpenGL 2.1, y este equipo no lo tiene. Actualiza el controlador de gráficos, activa los gráficos 3D si usas una máquina virtual o juega en un navegador.

page.loading: Cargando
page.no_script: Tilewise necesita JavaScript.
page.stuck: Recarga la página, por favor.
page.no_wasm: Tilewise necesita WebAssembly, que en este navegador falta o está desactivado.
page.no_webgl: Tilewise necesita WebGL, que en este navegador falta o está desactivado.
page.too_old: Este navegador es demasiado antiguo para Tilewise. Actualízalo, por favor.
page.no_download: No se pudo descargar Tilewise. ¿Tienes conexión?
page.no_memory: No hay memoria suficiente para Tilewise. Cierra otras pestañas o apps y vuelve a intentarlo. Tus partidas guardadas están a salvo.
page.crashed: Tilewise se detuvo. Tus partidas guardadas están a salvo.
page.again: Reintentar
page.copy: "Copia esto:"
page.paste: "Pégalo aquí:"

package.generic_name: Juegos de fichas
package.summary: Desliza y combina fichas, con tus partidas siempre a salvo
package.description: Con Tilewise juegas al 2048 en tableros de 4×4 a 6×6. Su tutor analiza tus partidas y convierte tus errores en retos, y además hay lecciones y pistas. Match-3 tiene niveles, y ambos juegos traen una partida diaria. Cada jugada se guarda. Funciona sin conexión, sin cuenta y sin anuncios.
package.keywords: 2048;match;combinar;puzle;puzzle;rompecabezas;fichas;
package.record: Partida de Tilewise
