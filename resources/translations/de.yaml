# German, model-translated.
# The player is "du", never with a gendered form. Quotes are „…“, and a direction in a sentence is quoted.
# tile: Kachel (by its number: die 512); board: Brett; cell: Feld; position: Stellung
# move: Zug; game: Spiel; score: Punkte; best score: Rekord
# merge: verschmelzen, Fusion; corner: Ecke; edge: Rand; chain: Kette
# line: Reihe (a variation: Variante); row: Zeile; column: Spalte
# coach: Coach; habit: Gewohnheit; review: Analyse; hint: Tipp; chance: Chance
# puzzle: Rätsel; lesson: Lektion; drill: Training; rating: Wertung; streak: Serie
# records: Verlauf; a record: Spielstand; replay: Replay; backup: Backup
# Learn: Lernen; Explore: Erkunden; Undo: Zurück; Redo: Vor; Auto: Auto
# daily game: Tagesspiel; daily level: Tageslevel; theme: Design
# level: das Level; map: Karte; candy: das Bonbon; jelly: das Gelee
# special: das Extra; stripe: Streifen; bomb: Bombe; rainbow: Regenbogen; blast: Explosion
# swap: tauschen, Tausch; match: die Kombi, kombinieren; clear: abräumen
# stone: Stein; cage: Käfig; moss: Moos; fruit: Frucht, Obst; basket: Korb
# inaccuracy: Ungenauigkeit; mistake: Fehler; blunder: Patzer; accuracy: Genauigkeit (after a figure: genau)
score: PUNKTE
best: REKORD
move_count: Zug {{.Count}}
daily_move_count: Tagesspiel · Zug {{.Count}}
intro: "Wische oder drücke eine Pfeiltaste, um alle Kacheln zu schieben. Gleiche verschmelzen: Aus 2 und 2 wird 4."
intro_short: Wisch übers Brett
intro_next: Aus {{.Value}} und {{.Value}} wird {{.Tile}}. Schaff die {{.Goal}}, bevor das Brett voll ist!
intro_next_short: Schieb {{.Value}} auf {{.Value}}
intro_tap: Ziehe übers Brett oder drücke eine Pfeiltaste.
undo: Zurück
redo: Vor
new: Neu
new_game: Neues Spiel
empty: leer
close: Schließen
dismiss: Ausblenden
chosen: gewählt
auto: Auto
"on": An
"off": Aus
less: "{{.Name}}: weniger"
more: "{{.Name}}: mehr"
milliseconds: "{{.Count}} ms"
seconds: "{{.Count}} s"
percent: "{{.Count}} %"
date: "{{.Day}}.{{.Month}}.{{.Year}}"
sentences: "{{.Value}} {{.Other}}"

won.title: "{{.Tile}} geschafft!"
won.detail: Wie weit kommst du noch?
won.keep_going: Weiterspielen
over.title: Spiel vorbei
over.detail: {one: "Kein Zug mehr · {{.Score}} Punkt", other: "Kein Zug mehr · {{.Score}} Punkte"}
over.lost: {one: "Nichts geht mehr. Du hast die {{.Tile}} geschafft und {{.Score}} Punkt geholt.", other: "Nichts geht mehr. Du hast die {{.Tile}} geschafft und {{.Score}} Punkte geholt."}
over.best: Neuer Rekord!
over.review: Coach fragen

help.title: So geht’s
help.rules: Wische, ziehe mit der Maus oder drücke eine Pfeiltaste, und alle Kacheln rutschen in diese Richtung. Zwei mit gleicher Zahl verschmelzen, und ihre Summe bekommst du als Punkte. Nach jedem Zug erscheint eine neue 2 oder 4.
help.goal: Mit der 2048 hast du gewonnen und kannst weiterspielen. Das Spiel endet, wenn sich nichts mehr bewegen lässt. Halte deine größte Kachel am besten in einer Ecke.
help.saving_title: Nichts geht verloren
help.saving: Jeder Zug wird sofort gespeichert. „Zurück“ reicht, so weit du willst, sogar über „Neues Spiel“ hinaus. Jede Brettgröße hat ihr eigenes Spiel und ihren eigenen Rekord.
help.keys: Tasten
help.move: Schieben
help.confirm: Farbigen Knopf drücken
help.back: Schließen, ausblenden
help.browse: In der Ansicht bewegen
help.quit: Beenden
help.about: Tilewise {{.Version}} · MIT-Lizenz · ohne Netz, ohne Konto, ohne Werbung
key.arrows: Pfeiltasten
key.keypad: Num 8 4 2 6
key.backspace: Rücktaste
key.enter: Enter
key.space: Leertaste
key.ctrl: Strg
key.shift: Umschalt
key.esc: Esc
key.del: Entf
key.home: Pos1
key.end: Ende
key.page_up: Bild auf
key.page_down: Bild ab

settings.title: Optionen
settings.theme: Design
settings.theme_hint: „Auto“ ist hell oder dunkel wie dein System.
settings.language: Sprache
settings.language_hint: „Auto“ folgt dem System.
settings.player: Dein Name
settings.player_hint: Steht in deinen Spielständen.
settings.size: Brettgröße
settings.size_hint: Jede hat ihr eigenes Spiel.
settings.goal: Zielkachel
settings.goal_hint: Ab dem nächsten Spiel.
settings.four_chance: Chance auf eine 4
settings.four_chance_hint: Ab dem nächsten Spiel. Rekorde zählen nur bei 10 %.
settings.motion: Bewegung
settings.animation: Animation
settings.animation_hint: Ohne sie steht alles still.
settings.slide: Gleiten
settings.slide_hint: Dauer des Gleitens.
settings.pop: Plopp
settings.pop_hint: Dauer für Fusionen und neue Kacheln.
settings.pop_scale: Plopp-Größe
settings.pop_scale_hint: Wie weit Kacheln anschwellen.
settings.window: Fenster
settings.scale: Zoom
settings.scale_hint: Wie groß alles erscheint. „Auto“ folgt dem System.
settings.input: Eingabe
settings.swipe_distance: Wischstrecke
settings.swipe_distance_hint: Wie weit du wischen musst.
settings.key_repeat: Tasten halten
settings.key_repeat_hint: Gedrückt halten wiederholt den Zug.
settings.arrows: Bildschirmpfeile
settings.arrows_hint: 2048 per Tippen, einhändig oder mit der Maus.
settings.coach: Coach
settings.coach_hint: Stoppt dich vor teuren Zügen. Zählt als Hilfe.
settings.clock: Uhr
settings.clock_hint: Deine Zeit, auch bis zu jeder großen Kachel.
clock.split: "{{.Tile}} in {{.Value}}"
clock.level: "{{.Tile}} in {{.Value}}, genau deine Bestzeit"
clock.ahead: "{{.Tile}} in {{.Value}}, {{.Other}} unter Bestzeit"
clock.behind: "{{.Tile}} in {{.Value}}, {{.Other}} über Bestzeit"
settings.file: Diese Optionen und deine eigenen Designs stehen in {{.Path}}
theme.auto: Auto
theme.classic: Klassisch
theme.dark: Dunkel
theme.contrast: Kontrast
theme.colorblind: Farbsicher
theme.garden: Garten
theme.neon: Neon

notice.set_aside: Eine gespeicherte Datei war beschädigt und unbrauchbar. Sie liegt jetzt unter {{.Path}}
notice.recovered: Ein Spielstand war beschädigt und enthält nun alle Züge, die zu retten waren. Die beschädigte Datei liegt unter {{.Path}}
notice.newer: "Diese Datei stammt aus einer neueren Tilewise-Version und bleibt unverändert: {{.Path}}"
notice.unreadable: "Die gespeicherte Datei {{.Path}} ließ sich nicht lesen: {{.Value}}."
notice.not_saving: Deine Züge werden nicht gespeichert. Ist der Datenträger voll oder {{.Path}} schreibgeschützt? Spiel ruhig weiter, das Speichern wird nachgeholt, sobald es geht.
notice.rescued: In {{.Folder}} lässt sich nichts speichern. Ist der Datenträger voll oder schreibgeschützt? Deine Züge liegen vorerst in {{.Path}} und wandern von selbst zurück.
notice.vanished: Der Ordner mit deinen Spielen wurde verschoben oder gelöscht und ist für dieses Spiel neu angelegt worden. Um die anderen zurückzuholen, öffne ein Backup oder kopiere die alten Dateien nach {{.Path}}
notice.online_only: Einige deiner Spiele liegen nur in iCloud und fehlen hier, bis sie geladen sind. Wähle im Finder „Geladen lassen“ für {{.Path}}
notice.doubtful: "Der Spielstand {{.Path}} wurde geöffnet, aber: {{.Value}}."
notice.opened_with_doubt: "Der Spielstand wurde geöffnet, aber: {{.Value}}."
notice.forked: Ein Spiel wurde an zwei Orten verschieden fortgesetzt. Beide Fassungen stehen im Verlauf.
notice.caught_up: Dein Spiel ist auf dem neuesten Stand
notice.restored: Ein Spielstand war auf eine ältere Kopie zurückgesetzt. Deine späteren Züge sind wieder da.
notice.full: Dieses Spiel hat die Grenze von 5.000.000 Zügen erreicht.
notice.faults: "{{.Fault}} („tilewise config check“ zeigt alle {{.Count}} Fehler)"
notice.setting_waits: Diese Auswahl ließ sich noch nicht in {{.Path}} speichern. Das wird nachgeholt, sobald es geht.
notice.setting_unsaved: Diese Auswahl gilt nur bis zum Beenden, denn sie ließ sich nicht in {{.Path}} speichern.

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, Zeile {{.Line}}: {{.What}}"
fault.the_file: Die Datei
fault.unreadable: "Die Datei ist nicht lesbar: {{.Value}}"
fault.too_large: Die Datei ist größer als 1 MB
fault.too_many_aliases: Die Aliase ergeben mehr als 100.000 Werte
fault.not_yaml: Das ist kein YAML; hier oder knapp darüber fehlt ein Doppelpunkt, ein Anführungszeichen oder eine Klammer, die Einrückung stimmt nicht oder ein Zeichen ist zu viel
fault.tab_indent: Die Zeile ist mit einem Tabulator eingerückt; nimm Leerzeichen
fault.no_break_space: Die Zeile enthält ein geschütztes oder breites Leerzeichen, vielleicht von einer Webseite kopiert; tippe ein normales
fault.code_fence: Die Zeile beginnt mit ```, vielleicht aus einem Chat oder einer Anleitung kopiert; entferne alle solchen Zeilen
fault.second_document: Hier beginnt ein zweites Dokument; entferne das ---
fault.unknown_key: "{{.Key}} ist kein bekannter Schlüssel; hier gibt es: {{.Choices}}"
fault.repeated_key: "{{.Key}} kommt doppelt vor"
fault.not_a_section: "{{.Key}} muss Zeilen der Form „Schlüssel: Wert“ enthalten, mit einem Leerzeichen nach jedem Doppelpunkt"
fault.bad_value: "{{.Key}} ist „{{.Value}}“, erlaubt ist aber: {{.Allowed}}"
fault.bad_colour: "{{.Key}} ist „{{.Value}}“, muss aber eine Farbe wie \"#edc22e\" sein"
fault.bad_backdrop: "{{.Key}} ist „{{.Value}}“, muss aber scenes oder plain sein"
fault.unquoted_colour: "YAML hält {{.Value}} für einen Kommentar; setze den Wert in Anführungszeichen: \"{{.Value}}\""
fault.bad_tile: „{{.Value}}“ ist keine Kachel; nimm eine Zweierpotenz wie 2048
fault.unknown_theme: "Es gibt kein Design „{{.Value}}“; zur Wahl stehen: {{.Choices}}"
fault.reserved_name: Ein Design darf nicht „{{.Value}}“ heißen; wähle einen anderen Namen
fault.repeated_theme: Das Design „{{.Value}}“ ist doppelt definiert
fault.theme_loop: "Designs erweitern einander im Kreis: {{.Value}}"
allowed.language: auto, {{.Languages}} oder {{.LastLanguage}}
allowed.player: eine Zeile mit höchstens 40 Zeichen
allowed.window.scale: auto oder eine Zahl von 0.5 bis 4, etwa 1.5 oder 150%
allowed.board.size: 4, 5 oder 6
allowed.board.goal: eine Zweierpotenz von 8 bis 137438953472, etwa 2048
allowed.board.four_chance: eine Zahl von 0 bis 1, etwa 0.1
allowed.board.clock: true oder false
allowed.animation.enabled: true oder false
allowed.animation.slide: eine Dauer von 0 bis 2s, etwa 100ms
allowed.animation.pop: eine Dauer von 0 bis 2s, etwa 120ms
allowed.animation.pop_scale: eine Zahl von 1 bis 2, etwa 1.15
allowed.input.swipe_distance: eine Zahl von 1 bis 500
allowed.input.key_repeat: true oder false
allowed.input.arrows: true oder false
allowed.coach.live: true oder false
allowed.coach.in_drills: true oder false
allowed.match3.rule: lines oder groups
allowed.match3.nudge: true oder false
fault.missing_key: "{{.Key}} fehlt"
fault.bad_level: "{{.Key}} ist „{{.Value}}“, erlaubt ist aber: {{.Allowed}}"
fault.bad_shape: "Das Brett braucht unter „board: |“ 6 bis 9 gleich lange Zeilen mit je 6 bis 9 Feldern"
fault.bad_cell: "„{{.Value}}“ ist kein Feld; nimm . R G B Y P O * # oder ##, mit h, v oder b nach einer Farbe und ~ für Gelee, oder _ für ein Loch; mit „rules: 2“ auch F, U, M, - sowie c nach einer Farbe oder einem Punkt"
fault.standing_match: Auf dem Brett liegt schon zu Beginn eine Kombi
fault.no_move: Auf dem Brett ist kein Platz für eine Kombi
fault.unfillable_cell: In Zeile {{.Row}}, Spalte {{.Column}} ergäbe jede Farbe sofort eine Kombi; ändere das Feld oder ein Bonbon in derselben Reihe
fault.dotted_number: "{{.Key}} ist „{{.Value}}“, und der Punkt gilt hier als Komma; lass ihn bei Tausendern weg"
fault.bad_goals: "Ein Level braucht 1 bis 4 Ziele: Punkte, Farben, die darin vorkommen, Gelee, Moos, Obst oder höchstens so viele Steine oder Käfige, wie das Brett hat"
fault.taken_level: Ein Level darf nicht „{{.Value}}“ heißen; benenne die Datei um
fault.no_exit: Das Level hat Obst, aber keinen Korb (U) mit einem Feld darüber
fault.later_rules: "Obst, Körbe, Käfige, Moos, leere Felder und Steine als Ziel brauchen die Zeile „rules: 2“"
allowed.level.colours: 4, 5 oder 6
allowed.level.moves: eine ganze Zahl von 1 bis 999
allowed.level.score: eine ganze Zahl bis 1000000000
allowed.level.collect: eine ganze Zahl bis 9999
allowed.level.stars: eine Liste mit drei steigenden Punktzahlen, etwa [2000, 4000, 6000]
allowed.sound.volume: eine Zahl von 0 bis 1, etwa 0.5 oder 50%
allowed.sound.muted: true oder false
allowed.level.rules: 1 oder 2
allowed.level.stones: eine ganze Zahl, höchstens die Zahl der Steine auf dem Brett
allowed.level.cages: eine ganze Zahl, höchstens die Zahl der Käfige auf dem Brett
allowed.level.fruit: eine ganze Zahl bis 9999
allowed.level.pointer: ein Paar Nachbarfelder, etwa 3,3 4,3, deren Tausch mit den vorgegebenen Bonbons eine Kombi ergibt
allowed.level.shows: eine Folge von bis zu vier Feldern in Anführungszeichen, etwa "F U"

twenty48: "2048"
match3: Match-3
moves: ZÜGE
moves_made: ZUG
hint: Tipp
retry: Nochmal
map: Karte
level.number: Level {{.Count}}
level.endless: Endlos
level.endless_tip: Rekord {{.Score}}
level.own: Deine Level
level.own_short: Eigene
level.daily_short: Heute
level.lines: Reihenregel
level.no_stars: Ohne Sterne
level.go_on: Weiter
level.continue: Fortsetzen
level.moves_left: {one: "Noch {{.Count}} Zug", other: "Noch {{.Count}} Züge"}
level.done: Geschafft
level.won_with_extra: Mit Zusatzzügen, daher ohne Sterne.
level.lost_go_on: "Du hast {{.Count}} % geschafft. {{.Total}} Züge mehr, dafür keine Sterne?"
level.own_hint: Jedes ist eine Datei in {{.Path}}, auch von Hand änderbar.
level.stars: "Sterne: {{.Count}} von {{.Total}}"
level.play: Spielen
level.won: Level geschafft!
level.next: Nächstes Level
level.lost: Keine Züge mehr
level.lost_detail: Du hast {{.Count}} % geschafft.
level.unplayable: Dieses Level geht nicht mit der Regel „Gruppen“, darum gilt hier „Reihen“.
level.daily: Tageslevel
level.all: Alle Level
level.groups: Gruppenregel
level.won_next: {one: "{{.Score}} Punkt · nächster Stern ab {{.Total}}", other: "{{.Score}} Punkte · nächster Stern ab {{.Total}}"}
level.close: Ganz knapp!
level.stuck: Kein Tausch mehr
level.last_moves: Noch 5 Züge
level.goals_met: Ziele erfüllt!
level.shuffling: "Kein Tausch: Es wird gemischt"
level.points: {one: "{{.Score}} Punkt", other: "{{.Score}} Punkte"}
level.first_edition: Erste Ausgabe
goal.score: {one: "Noch {{.Count}} Punkt", other: "Noch {{.Count}} Punkte"}
goal.colour: Noch {{.Count}}-mal {{.Name}} sammeln
goal.jelly: Noch {{.Count}}-mal Gelee
goal.stones: {one: "Noch {{.Count}} Stein knacken", other: "Noch {{.Count}} Steine knacken"}
goal.cages: {one: "Noch {{.Count}} Käfig öffnen", other: "Noch {{.Count}} Käfige öffnen"}
goal.moss: Noch {{.Count}}-mal Moos
goal.fruit: {one: "Noch {{.Count}} Frucht ernten", other: "Noch {{.Count}} Früchte ernten"}
candy.red: Rot
candy.green: Grün
candy.blue: Blau
candy.yellow: Gelb
candy.purple: Lila
candy.orange: Orange
candy.row: Querstreifen in {{.Name}}
candy.column: Längsstreifen in {{.Name}}
candy.bomb: Bombe in {{.Name}}
candy.rainbow: Regenbogen
candy.blocker: Stein
candy.strong: Panzerstein
candy.hole: Loch
candy.on_jelly: "{{.Name}} auf Gelee"
candy.caged: "{{.Name}} im Käfig"
candy.moss: Moos
candy.fruit: Frucht
candy.exit: Korb
settings.rule: Was zählt
settings.rule_hint: Drei in einer Reihe oder drei, die sich berühren. Ab dem nächsten Spiel.
settings.lines: Reihen
settings.groups: Gruppen
settings.nudge: Stupser
settings.nudge_hint: Zeigt nach langer Pause irgendeinen Tausch. Zählt nicht als Tipp.
settings.sound: Ton
settings.volume: Lautstärke
settings.volume_hint: Bei 0 bleibt es still.
help.match3_rules: "Tausche zwei Nachbarn, sodass drei oder mehr einer Farbe in einer Reihe liegen: Ziehe ein Bonbon oder tippe beide nacheinander an. Erfülle die Ziele, bevor die Züge ausgehen. Übrige Züge werden zu Punkten, und Punkte bringen Sterne."
help.stripe: Vier in einer Reihe ergeben einen Streifen, der eine Zeile oder Spalte abräumt.
help.bomb: Ein L oder T ergibt eine Bombe, die ringsum alles abräumt.
help.rainbow: Fünf in einer Reihe ergeben einen Regenbogen. Tausche ihn mit einem Bonbon, um dessen Farbe abzuräumen.
help.jelly: Gelee verschwindet, wenn du ein Bonbon darauf abräumst. Geriffeltes hat zwei Schichten.
help.stone: Ein Stein hält Bonbons auf, bis ihn eine Kombi daneben oder eine Explosion knackt. Ein Panzerstein braucht zwei Treffer.
help.match3_specials: Tausche zwei Extras miteinander, dann kracht es richtig.
help.swap: Bonbons tauschen
help.switch: Anderes Spiel
key.swap: Leertaste, dann Pfeil

autoplay: Auto
autoplay.stop: Stopp
autoplay.fastest: Max.
hint.compare: Vergleich
hint.try: "Tipp: {{.Name}}"
hint.any: Hier passt jeder Zug.
hint.because: "Tipp: {{.Name}}. {{.Value}}"
direction.up: Hoch
direction.down: Runter
direction.left: Links
direction.right: Rechts
grade.best: Bestzug
grade.tie: Gleich gut
grade.good: Gut
grade.inaccuracy: Ungenauigkeit
grade.mistake: Fehler
grade.blunder: Patzer
help.autoplay: Auto spielen lassen (2048)
help.live: Coach an oder aus
help.speed: Tempo von Auto
help.coach: „Tipp“ zeigt den besten Zug. Drücke noch einmal, um alle vier zu vergleichen. Der Coach übt mit dir eine Gewohnheit und stoppt dich vor teuren Zügen; willst du den Zug trotzdem, wiederhole ihn. „Auto“ im Menü spielt für dich, bis du eine Taste drückst oder das Brett berührst. Ein Spiel, in dem Auto gezogen hat, zählt nicht für deinen Rekord.

record.daily: Tagesspiel
record.typed: eigene Stellung
record.extra: {one: "{{.Count}} Zusatzzug", other: "{{.Count}} Zusatzzüge"}
record.imported: importiert
record.branch: neu versucht
record.friend: Gast
record.own: von dir
record.solver: {one: "{{.Count}} Zug von Auto", other: "{{.Count}} Züge von Auto"}
record.hints: {one: "{{.Count}} Tipp", other: "{{.Count}} Tipps"}
record.cleared: Level {{.Name}} geschafft
record.not_cleared: Level {{.Name}} nicht geschafft
record.accuracy: "{{.Count}} % genau"
record.moves: {one: "{{.Count}} Zug", other: "{{.Count}} Züge"}
record.undos: "{{.Count}}× zurück"
record.first: erste {{.Tile}}
record.groups: Gruppenregel
record.daily_not_cleared: Nicht geschafft
record.daily_of: Tagesspiel vom {{.Value}}
records.title: Verlauf
records.games: Spiele
records.statistics: Statistik
records.loading: Spiele werden geladen…
records.none: Noch keine Spiele. Sobald du spielst, landen sie hier.
records.apart: "Ohne Rang: Auto, eigene Stellung oder andere Regeln"
records.count: SPIELE
records.wins: GEWONNEN
records.mean: SCHNITT
records.scores: Punkte im Trend
records.accuracy: Genauigkeit im Trend
records.made: {one: "Erreichte Kacheln im letzten Spiel", other: "Erreichte Kacheln in den letzten {{.Count}} Spielen"}
records.first: Erste {{.Tile}} am {{.Value}}
records.costs: Deine teuersten Fehler
records.rolling: Schnitt der letzten {{.Count}} · {{.Value}}
records.real: "Nicht mitgezählt: Spiele, die Auto gespielt hat oder die du aufgebaut, neu versucht oder früh aufgegeben hast, und Replays anderer Apps, bis du sie als deine markierst."
records.no_statistics: Beende ein Spiel ohne Auto, dann siehst du hier deinen Fortschritt.
records.no_match: Kein Spiel passt zu diesem Filter.
records.slot_before: Voriges Level
records.slot_after: Nächstes Level
records.too_few: Ab drei Spielen siehst du hier ein Diagramm.
records.game_number: Spiel {{.Count}}
sort.score: Nach Punkten
sort.date: Nach Datum
filter.all: Alle Spiele
filter.real: Nur gewertete
filter.won: Nur Siege
filter.unfinished: Nur offene
filter.daily: Tagesspiele
filter.others: Von anderen
menu.title: Menü
menu.daily: Tagesspiel
menu.daily_hint: Heute für alle gleich
menu.streak: {one: "{{.Count}} Tag in Folge", other: "{{.Count}} Tage in Folge"}
menu.replay: Dieses Spiel
menu.replay_hint: Ab jedem Zug nochmal ansehen
menu.share: Spiel teilen
menu.receive: Spiel öffnen
menu.code: Code kopieren
menu.position: Brett kopieren
menu.position_hint: Als Text
menu.export: Spiel speichern
menu.export_hint: Als Datei zum Weitergeben
menu.no_export: Erst nach dem ersten Zug
menu.verse: Für 2048verse speichern
menu.verse_hint: Replay für die Tools der Community
menu.no_verse: "Geht nicht: {{.Value}}"
menu.picture: Bild speichern
menu.picture_hint: Brett und Punkte
menu.paste: Einfügen
menu.paste_hint: Code, Brett oder Replay
dialog.save: Speichern als
menu.import: Datei öffnen
menu.import_hint: Aus Tilewise oder 2048-Apps
menu.settings_hint: Design, Sprache und mehr
menu.help_hint: Regeln, Coach und Tasten
notice.crashed: Tilewise ist letztes Mal abgestürzt. Deine Spiele sind noch da, Details stehen in {{.Path}}
notice.copied: "Kopiert: {{.Value}}"
notice.saved: "Gespeichert: {{.Path}}"
notice.not_saved: "{{.Path}} ließ sich nicht speichern: {{.Value}}"
notice.added: {one: "Das Spiel steht mit {{.Score}} Punkt in deinem Verlauf.", other: "Das Spiel steht mit {{.Score}} Punkten in deinem Verlauf."}
notice.further: {one: "Die späteren Züge sind jetzt in deinem Spielstand. Er hat nun {{.Score}} Punkt.", other: "Die späteren Züge sind jetzt in deinem Spielstand. Er hat nun {{.Score}} Punkte."}
notice.beside: Das Spiel lief anders als dein gespeichertes. Beide stehen im Verlauf.
notice.known: Dieses Spiel steht schon in deinem Verlauf.
notice.reading: {one: "{{.Count}} Datei wird gelesen…", other: "{{.Count}} Dateien werden gelesen…"}
notice.packing: Backup wird erstellt…
notice.merging: Backup wird eingelesen… {{.Count}} %
notice.no_backup: "Das Backup ließ sich nicht erstellen: {{.Value}}."
notice.merge_failed: "Das Backup ließ sich nicht ganz einlesen: {{.Value}}. Nichts ist verloren. Öffne es noch einmal, dann kommt der Rest dazu."
notice.not_lasting: Dieser Browser könnte deine Spiele löschen. Mit einem Backup sind sie sicher.
notice.own_storage: Schon in Safari gespielt? Diese App startet ohne die Spiele von dort. Speichere dort im Menü ein Backup und öffne es hier.
notice.own: Dieses Spiel zählt jetzt für deine Statistik und deine Rätsel.
notice.not_own: Dieses Spiel ist nicht mehr als deins markiert.
notice.refused: "Es wurde nichts geändert: {{.Value}}."
notice.failed: "Das hat nicht geklappt: {{.Value}}"
notice.first: Deine erste {{.Tile}}!
notice.progress_mended: Eine Datei mit deinem Fortschritt in „Lernen“ war beschädigt. Alle vollständigen Antworten sind neu gespeichert. Die Datei liegt unter {{.Path}}
notice.parked: Dein anderes Spiel wartet im Verlauf auf dich.
notice.muted: Ton aus
notice.unmuted: Ton an
notice.copied_link: Link zu {{.Value}} kopiert
notice.downloading: Die nötigen Daten werden einmalig geladen. Du kannst weiterspielen.
notice.no_download: Dafür fehlt noch ein Download. Es geht weiter, sobald du online bist. Bist du es schon, lade die Seite neu.
notice.auto: Auto spielt, darum zählt dieses Spiel nicht für deinen Rekord.
notice.new_game: „Zurück“ holt dein letztes Spiel wieder.
notice.level_kept: Du findest das Level unter „Deine Level“.
notice.copied_level: Kopiert. Andere können es in Tilewise einfügen.
notice.not_shared: "Das Level lässt sich nicht teilen: {{.Value}}."
notice.first_try: Dein erster Versuch zählt. Mit „Tipp“ oder „Zurück“ bekommt er ein *.
notice.playing_from: Du bist wieder bei Zug {{.Count}}. Das Original bleibt erhalten.
notice.copied_board: Brett kopiert
notice.copied_result: Ergebnis kopiert, bereit für den Chat
notice.other_day: "Das Spiel vom {{.Value}}: Dein erster Versuch zählt für diesen Tag, aber nicht für eine Serie."
notice.no_date: Dieser Link enthält kein Datum, das Tilewise lesen kann.
imports.title: Importiert
imports.added_card: NEU
imports.known_card: BEKANNT
imports.refused_card: ABGELEHNT
imports.in_play: {one: "Eine Datei war eine Stellung, ein Code oder ein Spielstand und ist jetzt dein laufendes Spiel.", other: "{{.Count}} Dateien waren Stellungen, Codes oder Spielstände. Die letzte ist jetzt dein laufendes Spiel, die anderen bleiben erhalten."}
imports.remarks: Was schiefging
imports.why_refused: "{{.Path}} wurde abgelehnt: {{.Value}}."
imports.why_left_out: "{{.Path}} aus dem Backup ließ sich nicht ganz übernehmen: {{.Value}}."
imports.why_doubtful: "{{.Path}} wurde übernommen, aber: {{.Value}}."
imports.more: Und {{.Count}} mehr.
imports.records_hint: Spiel zur Analyse öffnen
imports.mark: Das sind meine
imports.mark_hint: In deiner Statistik mitzählen
imports.marked: Als deine markiert
imports.marked_hint: Erneut drücken hebt das auf
imports.merged: Spiele, Rekorde, Sterne und Fortschritt aus dem Backup sind jetzt hier, dazu alles, was du schon hattest.
imports.merged_part: Ein Teil des Backups ließ sich nicht übernehmen. Der Rest ist jetzt hier, dazu alles, was du schon hattest.
imports.settings: Auch die Optionen laden?
imports.settings_hint: Ersetzt {{.Count}} deiner Optionen
imports.settings_taken: Optionen übernommen
imports.settings_taken_hint: Unter „Optionen“ änderbar

unsaved.title: Nicht gespeichert
unsaved.games: {one: "{{.Count}} Spiel", other: "{{.Count}} Spiele"}
unsaved.detail: "Für {{.Games}} ließen sich die letzten Züge nicht in {{.Path}} speichern: {{.Value}}. Wenn du jetzt beendest, gehen sie verloren."
unsaved.elsewhere: Woanders speichern
unsaved.elsewhere_hint: Anderes Laufwerk, USB-Stick
unsaved.retry: Neuer Versuch
unsaved.retry_hint: Sobald wieder Platz ist
unsaved.stay: Weiterspielen
unsaved.stay_hint: Speichern wird nachgeholt
unsaved.lose: Trotzdem beenden
unsaved.lose_hint: Diese Züge gehen verloren
unsaved.rescued_title: Woanders gespeichert
unsaved.rescued: Du hast jetzt {{.Games}} in {{.Path}}. Sobald wieder Platz ist, kommst du mit „Spiel teilen oder öffnen“ im Menü zu deinem letzten Zug zurück.
unsaved.quit: Beenden
unsaved.quit_hint: Alles gesichert
unsaved.detail_answers: "Deine letzten Antworten in „Lernen“ ließen sich nicht in {{.Path}} speichern: {{.Value}}. Wenn du jetzt beendest, gehen sie verloren."
unsaved.rescued_answers: Dein Fortschritt in „Lernen“ liegt in {{.Path}}. Sobald wieder Platz ist, verschiebe diese JSON-Datei in den Ordner „progress“ in {{.Folder}}.

refusal.foreign: Das ist weder ein Spielstand, ein Code oder eine Stellung aus Tilewise noch ein Spiel aus 2048verse, andstatus/game2048, GNOME 2048 oder dem Webspiel und auch kein Brettprotokoll
refusal.level_text: Der Text des Levels ist abgeschnitten oder verändert; kopiere ihn noch einmal ganz
refusal.level_size: Ein geteiltes Level darf höchstens {{.Count}} KB groß sein
refusal.level_words: Ein geteiltes Level darf höchstens {{.Count}} Zeichen im Namen und {{.Total}} im Hinweis haben
refusal.unknown_form: Das Format ist unbekannt; möglich sind ein Tilewise-Spielstand, ein Replay aus 2048verse oder andstatus/game2048 oder ein Protokoll mit einem ganzen Brett pro Zeile
refusal.log_line: "Zeile {{.Line}} ist kein Brett: {{.What}}"
refusal.log_head: Zeile {{.Line}} ist kein Brett, darum beginnt das Spiel erst danach
refusal.log_no_move: Das Brett in Zeile {{.Line}} ergibt sich nicht durch einen Zug und eine neue Kachel aus dem vorigen
refusal.move_time: Die Zeit von Zug {{.Move}} ist nicht lesbar
refusal.times: Es gibt mehr Zeiten als Züge
refusal.empty: Es steht nichts darin
refusal.several: Darin steckt mehr als ein Spiel; importiere sie nacheinander oder als einzelne Dateien
refusal.code: Die Prüfsumme stimmt nicht, der Code hat also einen Tippfehler
refusal.code_shape: Die Prüfsumme stimmt nicht, der Code hat also einen Tippfehler; er besteht aus drei Teilen, etwa 4-77G78PZP-EQ
refusal.newer: Das wurde mit einer neueren Tilewise-Version gespeichert
refusal.size: Das Brett hat die Größe {{.Value}}, Tilewise kann aber nur 4×4, 5×5 und 6×6
refusal.score: Die Punktzahl {{.Value}} ist in keinem Spiel möglich
refusal.gnome: "Ein Spielstand aus GNOME 2048 mit {{.Rows}}×{{.Rows}} hat {{.Rows}} Zeilen und eine Punktzahl; Zeilen nach der ersten gibt es hier aber: {{.Lines}}"
refusal.web: Das ist kein vollständiger Stand des Webspiels
refusal.web_grid: Das Raster ist nicht das angegebene Quadrat
refusal.name: Der Name ist länger als {{.Most}} Zeichen
refusal.endless: Das Endlos-Level ist nicht das von Tilewise
refusal.no_moves: Der Spielstand hat keine Züge; sein Code oder seine Stellung startet dasselbe Spiel
refusal.board_long: Das Brett ist länger als {{.Most}} Byte
refusal.board_missing: "Das Brett fehlt; schreib es so: 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: Ein Brett hat 16, 25 oder 36 Felder, dieses aber {{.Cells}}
refusal.board_several: Das ist mehr als ein Brett, oder es ist nicht quadratisch
refusal.board_blanks: "Zwei Bretter sind denkbar: {{.Value}}, wenn die leeren Felder zählen, sonst {{.Other}}"
refusal.board_tabs: Die Tabulatoren könnten leere Felder eines Bretts sein, dem eine Zeile fehlt, oder nur Abstände in einem der Größe {{.Value}}; schreib 0 in jedes leere Feld
refusal.board_gap: Die Leerzeile könnte für leere Felder stehen oder gar nicht zum Brett gehören; schreib 0 in jedes leere Feld
refusal.board_margins: Die leeren Zeilen oder Spalten könnten zum Brett gehören oder es nur umgeben; schreib 0 in jedes leere Feld
refusal.exponent: "{{.Value}} steht für eine größere Kachel, als auf diesem Brett möglich ist"
refusal.board_ragged: Ein Brett mit {{.Rows}} Zeilen braucht je {{.Rows}} Felder; Zeile {{.Row}} hat {{.Cells}}
refusal.board_total: Die Kacheln ergeben zusammen 2^43 oder mehr, und das erreicht kein Spiel
refusal.board_size: Das Brett hat {{.Rows}}×{{.Rows}} Felder, als Größe ist aber {{.Size}} angegeben
refusal.board_empty: Das Brett ist leer, ein Spiel braucht aber mindestens eine Kachel
refusal.tile: "{{.Value}} in Zeile {{.Row}} ist keine Kachel; nimm 0 oder eine Zweierpotenz von 2 bis 4398046511104"
refusal.notation: Das Brett {{.Value}} ist nicht wie in einem Spielstand notiert, mit Kommas zwischen den Kacheln und Schrägstrichen zwischen den Zeilen
refusal.start_score: Kein Spiel kann die Punktzahl {{.Value}} haben
refusal.rules_size: Die Brettgröße ist {{.Value}} statt 4 bis 6
refusal.rules_goal: Das Ziel ist {{.Value}} und damit keine Zweierpotenz von 8 bis 137438953472
refusal.rules_chance: Die Chance auf eine 4 liegt nicht zwischen 0 und 1
refusal.shape: Ein Match-3-Brett hat 6 bis 9 gleich lange, durch / getrennte Zeilen mit je 6 bis 9 Feldern
refusal.cell: "{{.Value}} in Zeile {{.Row}} ist kein Feld; nimm R, G, B, Y, P oder O, wahlweise mit h, v, b oder c, oder *, #, ##, M, F, U oder -, danach bis zu drei ~; oder _ für ein Loch"
refusal.standing_match: Auf dem Brett liegt schon zu Beginn eine Kombi
refusal.no_move: Auf dem Brett ist kein Platz für eine Kombi
refusal.gap: In Zeile {{.Row}}, Spalte {{.Column}} ergäbe jede Farbe sofort eine Kombi
refusal.goals: "Ein Level braucht 1 bis 4 Ziele: Punkte, Farben, die darin vorkommen, Gelee, Moos, Obst oder höchstens so viele Steine oder Käfige, wie es hat"
refusal.rule: Die Regel ist {{.Value}} statt lines oder groups
refusal.colours: Ein Level hat 4 bis 6 Farben, nicht {{.Value}}
refusal.level: Ein Level braucht einen Namen und 1 bis 999 Züge
refusal.too_many: Ein Spiel fasst höchstens 5.000.000 Züge
refusal.cut: Das Ende fehlt
refusal.syntax: Das ist keine Tilewise-Datei, denn ab Byte {{.Byte}} ist es kein JSON mehr
refusal.not_record: Das ist kein Tilewise-Spielstand
refusal.field: Der Eintrag {{.Value}} enthält die falsche Art von Wert
refusal.time: "{{.Value}} ist keine Zeitangabe wie 2026-12-25T18:30:00Z"
refusal.value: Der Seed oder eine Zeitangabe steht nicht wie verlangt in Anführungszeichen
refusal.letter: Zug {{.Move}} ist {{.Value}} statt U, D, L oder R
refusal.illegal: Zug {{.Move}} ist nicht möglich
refusal.no_slide: Zug {{.Move}} ist nicht möglich, weil er keine Kachel bewegt
refusal.taken: Zug {{.Move}} ist nicht möglich, weil die neue Kachel auf einem besetzten Feld liegt
refusal.off_board: Zug {{.Move}} ist nicht möglich, weil die neue Kachel außerhalb des Bretts liegt
refusal.new_tile: Zug {{.Move}} ist nicht möglich, weil die neue Kachel weder eine 2 noch eine 4 ist
refusal.no_tile: Zug {{.Move}} hat keine neue Kachel
refusal.given: Zug {{.Move}} ist nicht als Richtung und neue Kachel notiert
refusal.given_start: Nur ein 2048-Spiel ohne Seed kann vorgegebene Kacheln haben
refusal.start_tiles: Die Startkacheln sind nicht lauter Zweien und Vieren auf je einem eigenen Feld
refusal.cut_move: Das Spiel bricht in Zug {{.Move}} ab
refusal.verse_digit: Zug {{.Move}} enthält {{.Value}}, was in keinem 2048verse-Replay vorkommt
refusal.verse_end: Das Ende des Replays ist unklar, denn was danach kommt, könnte ein Zug sein; entferne es oder setze das Replay in Backticks
refusal.verse_older_size: Am Anfang steht {{.Value}}, das ältere Format von 2048verse kennt aber nur 4×4
refusal.verse_game: Das ist kein 2048-Spiel
refusal.verse_start: Das Spiel begann mit einer eigenen Stellung
refusal.verse_one_tile: Das Spiel begann mit einer Kachel statt mit zweien
refusal.andstatus_type: Das ist eine Datei aus andstatus/game2048 vom Typ {{.Value}}, lesbar ist aber nur "GameRecord:2"
refusal.andstatus_head: Der erste Teil ist nicht so, wie andstatus/game2048 ihn schreibt
refusal.final_board: Die Züge führen nicht zur Endstellung, vielleicht fehlt das Ende
refusal.loaded: Nach Zug {{.Move}} wird eine neue Stellung aufgebaut, darum beginnt das Spiel dort
refusal.line_start: Eine Variante beginnt bei Zug {{.Move}} von {{.Total}}
refusal.kept_list: Die gespeicherten Varianten sind keine Liste
refusal.history: Das Spiel hat mehr als {{.Most}} Sitzungen
refusal.kept_end: Die gespeicherte Variante {{.Line}} endet nicht wie angegeben
refusal.no_rules: Es sind keine Regeln angegeben
refusal.seed: Der Seed ergibt nicht die Startstellung
refusal.id: Eine gültige ID fehlt
refusal.origin: "{{.Value}} ist keine gültige Herkunft"
refusal.cursor: Der Cursor steht bei Zug {{.Move}} von {{.Total}}
refusal.count: Ein Zähler liegt unter 0
refusal.outcome: Die Züge ergeben nicht das angegebene Brett und die angegebenen Punkte
refusal.peak: Die Züge ergeben nicht die angegebene Höchstpunktzahl
refusal.index: Darin steht ein Spiel, das es nicht geben kann
refusal.null: Der Eintrag {{.Value}} ist null und gilt als weggelassen
refusal.null_chance: Der Eintrag "four_chance" ist null und wird als {{.Value}} gelesen
refusal.large: Die Datei ist größer als {{.Most}} MB
refusal.missing: Die Datei oder den Ordner gibt es nicht
refusal.forbidden: Der Zugriff ist nicht erlaubt
refusal.read_only: Der Datenträger ist schreibgeschützt
refusal.full: Der Datenträger ist voll
refusal.busy: Ein anderes Programm blockiert die Datei
refusal.folder: Das ist ein Ordner, keine Datei
refusal.changed: Ein anderes Programm hat die Datei inzwischen geändert
refusal.system: Das System verweigert das Lesen oder Schreiben ({{.Value}})
refusal.progress: Das ist keine vollständige Fortschrittsdatei
refusal.review: Das ist keine vollständige Analyse
refusal.not_backup: Die ZIP-Datei enthält kein Tilewise-Backup oder zu wenig davon
refusal.backup_files: Das Backup enthält mehr als {{.Most}} Dateien
refusal.backup_unpacked: Das Backup ist entpackt größer als {{.Most}} MB oder enthält eine Datei über {{.Each}} MB
refusal.backup_name: Der Name {{.Value}} darin führt aus dem Ordner hinaus
refusal.backup_damaged: Die Datei ist beschädigt
refusal.backup_missing: Dieser Teil der ZIP-Datei fehlt
refusal.backup_theme: Dieses Design hat einen Fehler
refusal.no_exit: Das Level hat Obst, aber keinen Korb mit einem Feld darüber
refusal.edition: Obst, Körbe, Käfige, Moos, leere Felder und Steine als Ziel brauchen die zweite Regelfassung

replay.title: Replay
replay.back: Zurück
replay.forward: Vor
replay.play: Start
replay.pause: Pause
replay.position: Zug {{.Count}} von {{.Total}}
replay.score: {one: "{{.Score}} Punkt", other: "{{.Score}} Punkte"}
replay.chart: Diagramm des Spiels, bei Zug {{.Count}} von {{.Total}}
replay.retry: Ab hier spielen
replay.delete: Löschen
replay.delete_title: Spiel löschen?
replay.delete_detail: Das Spiel und seine Punkte sind dann für immer weg.
replay.keep: Behalten
replay.own_long: Das habe ich gespielt
replay.claim: Das ist meins
replay.own: Deins
review.start: Analyse
review.cancel: Abbruch
review.progress: Analyse {{.Count}} %
review.accuracy: {one: "{{.Count}} % genau · {{.Score}} Punkt", other: "{{.Count}} % genau · {{.Score}} Punkte"}
review.previous: Früher
review.next: Später
review.previous_long: Voriger Schlüsselzug
review.next_long: Nächster Schlüsselzug
review.verdict: Zug {{.Count}} · {{.Grade}}
replay.scores: Punkte
review.summary: "Insgesamt: Ungenauigkeiten (?!) {{.Inaccuracies}}, Fehler (?) {{.Mistakes}}, Patzer (??) {{.Blunders}}"
review.key: Fokus
review.list: Schlüsselzüge und Fehler
review.show_notes: Notizen vom Coach
review.none: Hier gibt es keine.
review.whole: Ganzes Spiel
review.whole_short: Alle
review.stretch: Bis {{.Tile}}
review.zoom_in: Größer
review.zoom_out: Kleiner
practice.start: Üben
practice.stop: Fertig
practice.title: Rätsel
practice.ask: Finde den besten Zug
practice.how: Nur ein Zug ist hier gut. Wische oder drücke eine Pfeiltaste.
practice.right: "{{.Name}}: gut gesehen!"
practice.wrong: Leider nicht
practice.again: Nochmal
practice.best: "Die Lösung: {{.Name}}"
practice.answer: Lösung zeigen
practice.finish: Fertig
practice.result: Du hast {{.Count}} von {{.Total}} auf Anhieb gelöst.
practice.next: Weiter
practice.start_these: {one: "Fehler üben", other: "{{.Count}} Fehler üben"}
practice.position: Stellung {{.Count}} von {{.Total}}
practice.once_more: Nochmal, gespiegelt
practice.sound: Fast so gut wie der beste Zug.
practice.compare: Züge vergleichen
practice.play_best: Bestzug spielen
practice.result_returning: Du hast {{.Count}} von {{.Total}} auf Anhieb gelöst. Der Rest kommt morgen wieder.
practice.done: Runde beendet
practice.look: Nochmal ansehen
practice.more: Mehr Rätsel
practice.next_lesson: Nächste Lektion
practice.begin: Jetzt du
practice.make: Spiel weiter bis zur {{.Tile}}
practice.make_in_corner: Schaff die {{.Tile}}, halte die Ecke
practice.reach_corner: Bring die größte Kachel in eine Ecke
practice.play_out: Jetzt spielst du selbst. Neue Kacheln kommen zufällig, und der Coach stoppt dich vor Fehlern.
practice.moves_left: {one: "Noch {{.Count}} Zug", other: "Noch {{.Count}} Züge"}
practice.met: Geschafft!
practice.stuck: Nichts geht mehr
practice.out_of_moves: Keine Züge mehr
practice.other_tiles: Jeder Versuch bringt andere Kacheln.
practice.goes_on: So könnte es weitergehen
practice.how_game: Die Stellung stammt aus einem echten Spiel. Wische oder drücke eine Pfeiltaste.
practice.follow: Folge dem Pfeil
practice.follow_how: Wischen oder Tasten
practice.follow_now: Spiel erst mal „{{.Best}}“
practice.followed: Genau so geht’s
practice.followed_next: Jetzt finde die Züge selbst.
practice.move: Zug {{.Count}} von {{.Total}}
practice.skip: Überspringen
practice.once_again: Noch einmal
practice.finished: Lektion geschafft
practice.unfinished: Noch nicht fertig
practice.solved: "Geschaffte Schritte: {{.Count}} von {{.Total}}. Sie bleiben abgehakt."
practice.rest: Rest versuchen
practice.rating: "Deine Wertung: {{.Value}}"
practice.rating_moved: "Deine Wertung: {{.Value}} ({{.Count}})"
practice.score: "{{.Count}} von {{.Total}} richtig"
practice.today: Rätsel des Tages
practice.of_date: Rätsel vom {{.Value}}
practice.tomorrow: Morgen gibt es fünf neue.
practice.other_day: Für die Serie zählen nur die heutigen Rätsel.
practice.for_fun: Schon beantwortet · zählt nicht
practice.dots: "{{.Count}} richtig, {{.Value}} falsch, {{.Total}} offen"
practice.use_it: Wende es jetzt in einem ganzen Spiel an.
practice.up_next: Danach kommt „{{.Name}}“.
practice.solved_before: Diesmal {{.Count}} von {{.Total}}. Die Lektion bleibt geschafft.
practice.early: Das sind die Rätsel von morgen. Sie zählen für diesen Tag.
practice.needs_corner: Deine größte Kachel muss außerdem in einer Ecke liegen. Jeder Versuch bringt andere Kacheln.
practice.bring_back: Deine größte Kachel ist aus der Ecke gerutscht. Hol sie schnell zurück.
practice.forced: Jetzt hält kein Zug die Ecke. Schieb am Rand entlang und gleich wieder zurück.
help.statistics: Statistik (Verlauf)
help.clipboard: Stellung kopieren; einfügen
help.replay_title: Im Replay
help.replay: Jedes Spiel steht in deinem Verlauf. Öffne eins, um es noch einmal anzusehen. Bei 2048 zeigt dir der Coach, wo es gekippt ist, und übt mit dir an deinen Fehlern.
help.step: Schritt; Sprung
help.mistakes: Zu einem Schlüsselzug
help.review: Üben oder Analyse abbrechen
help.faults: Fehler einer Stufe auflisten
help.zoom: Nächster Abschnitt; größer; kleiner
help.goal_of_chances: Ziel wählen
help.move_list: Zugliste; darin auf und ab
help.pace: Bewertung im Training umschalten
help.give_up: "Training: Brett drehen, aufgeben, wiederholen"
key.sideways: Links, Rechts
key.upright: Hoch, Runter

chance.of_tile: Chance auf {{.Tile}}
chance.of_living: {one: "Chance auf {{.Count}} weiteren Zug", other: "Chance auf {{.Count}} weitere Züge"}
chance.of_merge: Chance auf Fusion der {{.Tile}}
chance.of_living_short: {one: "{{.Count}} Zug überstehen", other: "{{.Count}} Züge überstehen"}
chance.at_least: mind. {{.Chance}}
chance.then: "{{.Chance}}, dann {{.Next}}"
chance.played: "{{.Chance}} · gespielt"
chance.of_a_good_player: Chance auf {{.Tile}} bei gutem Spiel
chance.own: Deine Chance auf {{.Tile}}
chance.theirs: Chance auf {{.Tile}} in diesem Spiel
chance.of_arrows: "Pfeile: Chance auf {{.Tile}} bei gutem Spiel. Tippe einen an."
verdict.forced: „{{.Played}}“ war der einzige Zug.
verdict.best: „{{.Played}}“ war der beste Zug.
verdict.tie: Kein Zug war besser als „{{.Played}}“.
verdict.good: „{{.Played}}“ war solide, „{{.Best}}“ etwas besser.
verdict.worse: „{{.Best}}“ wahrt mehr Chancen als „{{.Played}}“.
verdict.line: "„{{.Best}}“ ist besser, auch wenn es dafür keinen einfachen Grund gibt. Nach „{{.Played}}“ geht es wohl so weiter: {{.Line}}."
verdict.next_goal: Beide Züge schaffen die {{.Tile}}, also entscheidet die Chance auf {{.Next}}. {{.Value}}
verdict.comma: ", "
verdict.luck: Die neue Kachel fiel ungünstig. Die Chance bei gutem Spiel sank von {{.Chance}} auf {{.Left}}.
verdict.save: „{{.Played}}“ hat das Spiel gerettet. Der zweitbeste Zug kostet {{.Points}} Prozentpunkte.
verdict.luck_forced: Die neue Kachel fiel ungünstig, es blieb nur „{{.Name}}“. Die Chance bei gutem Spiel sank so von {{.Chance}} auf {{.Left}}.
verdict.own_cause: "{{.Slip}} Wer gut spielt, steckt das schnell weg, doch hier ging es danach nie mehr bergauf."
slip.death: „{{.Played}}“ beendet das Spiel, egal was kommt.
slip.risk_surely: „{{.Played}}“ ist fast sicher das Ende.
slip.risk: „{{.Played}}“ kann das Spiel beenden.
slip.danger: Nach „{{.Played}}“ droht bald eine Sackgasse.
slip.crowd: „{{.Played}}“ lässt dir zu wenige Fusionen.
slip.corner: „{{.Played}}“ zieht die {{.Tile}} aus der Ecke.
slip.return: „{{.Played}}“ holt die {{.Tile}} nicht in die Ecke.
slip.forced: „{{.Played}}“ gefährdet die Ecke der {{.Tile}}.
slip.lift: „{{.Played}}“ löst große Kacheln vom Rand.
slip.unlock: „{{.Played}}“ öffnet die volle Reihe der {{.Tile}}.
slip.jam: „{{.Played}}“ lässt die {{.Tile}}er-Reihe verklemmt.
slip.trap: „{{.Played}}“ sperrt die {{.Tile}} ein.
slip.free: „{{.Played}}“ lässt die {{.Tile}} eingesperrt.
slip.chain: „{{.Played}}“ trennt die {{.Tile}} von der Kette.
slip.middle: „{{.Played}}“ lässt die {{.Tile}} in der Mitte.
slip.merge: „{{.Played}}“ verpasst die {{.Tile}}er-Fusion.
slip.apart: „{{.Played}}“ verzögert die {{.Tile}}er-Fusion.
slip.worse: „{{.Played}}“ macht es viel schwerer.
reason.risk_surely: „{{.Played}}“ ist fast sicher das Ende. „{{.Best}}“ ist weniger riskant.
reason.risk: „{{.Played}}“ riskiert das Aus. Dazu kommt es in {{.Odds}} der Fälle, „{{.Best}}“ ist sicherer.
reason.danger: {one: "Nach „{{.Played}}“ wird es eng. Das Spiel endet zu {{.Odds}} spätestens in {{.Count}} Zug, nach „{{.Best}}“ zu {{.BetterOdds}}.", other: "Nach „{{.Played}}“ wird es eng. Das Spiel endet zu {{.Odds}} spätestens in {{.Count}} Zügen, nach „{{.Best}}“ zu {{.BetterOdds}}."}
reason.corner: „{{.Played}}“ zieht die {{.Tile}} aus der Ecke. „{{.Best}}“ hält sie in einer Ecke.
reason.return: {one: "Nach „{{.Best}}“ schafft es die {{.Tile}} zu {{.BetterOdds}} in {{.Count}} Zug in eine Ecke, nach „{{.Played}}“ zu {{.Odds}}.", other: "Nach „{{.Best}}“ schafft es die {{.Tile}} zu {{.BetterOdds}} in {{.Count}} Zügen in eine Ecke, nach „{{.Played}}“ zu {{.Odds}}."}
reason.return_surely: {one: "Nach „{{.Best}}“ kann die {{.Tile}} in {{.Count}} Zug in einer Ecke sein. Nach „{{.Played}}“ nicht.", other: "Nach „{{.Best}}“ kann die {{.Tile}} in {{.Count}} Zügen in einer Ecke sein. Nach „{{.Played}}“ nicht."}
reason.forced: „{{.Played}}“ gefährdet die Ecke der {{.Tile}}. In {{.Odds}} der Fälle zwingt die neue Kachel sie heraus.
reason.unlock: „{{.Played}}“ öffnet die volle Reihe der {{.Tile}}. Nach „{{.Best}}“ bleibt sie fest und kann nicht verrutschen.
reason.jam: „{{.Played}}“ lässt die Reihe der {{.Tile}} verklemmt. Ihre Kacheln liegen durcheinander, „{{.Best}}“ löst die Blockade.
reason.trap: „{{.Played}}“ sperrt die {{.Tile}} zwischen größeren Kacheln ein. Mit „{{.Best}}“ bleibt sie frei.
reason.free: „{{.Played}}“ lässt die {{.Tile}} zwischen größeren Kacheln eingesperrt. „{{.Best}}“ verschafft ihr Luft.
reason.chain: „{{.Played}}“ trennt die {{.Tile}} von der Kette. „{{.Best}}“ hält den Anschluss.
reason.merge: „{{.Played}}“ verpasst die Fusion zweier {{.Tile}}er. Auf dem Brett ist es eng, und „{{.Best}}“ schafft Platz.
reason.apart: {one: "„{{.Played}}“ verzögert die Fusion zweier {{.Tile}}er. Nach „{{.Best}}“ klappt sie zu {{.BetterOdds}} in {{.Count}} Zug, nach „{{.Played}}“ zu {{.Odds}}.", other: "„{{.Played}}“ verzögert die Fusion zweier {{.Tile}}er. Nach „{{.Best}}“ klappt sie zu {{.BetterOdds}} in {{.Count}} Zügen, nach „{{.Played}}“ zu {{.Odds}}."}
reason.apart_surely: {one: "Nach „{{.Best}}“ können zwei {{.Tile}}er in {{.Count}} Zug verschmelzen. Nach „{{.Played}}“ nicht.", other: "Nach „{{.Best}}“ können zwei {{.Tile}}er in {{.Count}} Zügen verschmelzen. Nach „{{.Played}}“ nicht."}
reason.return_now: „{{.Best}}“ bringt die {{.Tile}} in eine Ecke. Nach „{{.Played}}“ bleibt sie draußen.
moment.luck: Pech
moment.save: Gut gerettet
moment.death: Beendet das Spiel
moment.risk: Setzt auf eine Kachel
moment.danger: Es wird zu eng
moment.corner: Verlässt die Ecke
moment.return: Verpasst die Ecke
moment.forced: Riskiert Zugzwang
moment.unlock: Öffnet die volle Reihe
moment.jam: Reihe bleibt verklemmt
moment.trap: Sperrt die {{.Tile}} ein
moment.free: Lässt die {{.Tile}} eingesperrt
moment.chain: Zerreißt die Kette
moment.merge: Verpasst eine Fusion
moment.apart: Verzögert {{.Tile}}er-Fusion
story.play: Ab Zug {{.Count}} ging es bergab.
story.luck: Bei Zug {{.Count}} kippte das Spiel durch Pech.
story.faded: "Kein einzelner Zug war schuld: Das Brett lief langsam voll."
story.open: Der Rückschlag von Zug {{.Count}} wirkt noch nach.
story.undecided: Bisher hat kein einzelner Zug das Spiel entschieden.
story.clean: Bisher gab es keinen Fehler.
story.gamble: "{{.Value}} Den Rest gab dem Spiel ein unnötiges Risiko bei Zug {{.Count}}."
story.hasty_blunder: "{{.Value}} Die Patzer kamen hastig: nach {{.Count}} s statt der sonst üblichen {{.Other}} s."
story.hasty_mistake: "{{.Value}} Die Fehler kamen hastig: nach {{.Count}} s statt der sonst üblichen {{.Other}} s."
figure.played: Gespielt · {{.Chance}}
figure.later: {one: "{{.Count}} Zug später", other: "{{.Count}} Züge später"}
figure.better: Besser · {{.Chance}}
figure.new_tile: Die neue Kachel
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: "{{.Tile}} erreicht"
review.turned: Zug {{.Count}} · {{.Grade}} · Wendepunkt
review.turned_quietly: Zug {{.Count}} · Wendepunkt
replay.start: Anfang
replay.end: {one: "Ende · {{.Score}} Punkt", other: "Ende · {{.Score}} Punkte"}
replay.so_far: {one: "Bisher · {{.Score}} Punkt", other: "Bisher · {{.Score}} Punkte"}
replay.reading: Zug {{.Count}} · {{.Value}}
replay.resume: Fortsetzen
replay.deal: Nachspielen
replay.you: Du
replay.friend: Gast
replay.rival: {one: "{{.Name}}: {{.Score}} Punkt mit denselben Kacheln. In diesem Spiel sind es {{.Total}}.", other: "{{.Name}}: {{.Score}} Punkte mit denselben Kacheln. In diesem Spiel sind es {{.Total}}."}
replay.line: "Dünne Linie: {{.Value}}"
explore.title: Erkunden
explore.try: Ziehen
explore.follow: Setzen
explore.edit: Ändern
explore.best: Bester Zug
explore.begin: Spiel von hier starten
explore.clear: Leeren
explore.try_title: Probier Züge aus
explore.try_how: Wische oder drücke einen Pfeil. Dein Spiel bleibt, wie es ist.
explore.follow_title: Externes Spiel verfolgen
explore.follow_how: Mach hier denselben Zug und setze dann die Kachel, die dort kam.
explore.place: Wo ist die neue Kachel?
explore.place_how: Tippe auf ihr Feld, für eine 4 zweimal. Oder nimm die Pfeiltasten und drücke 2 oder 4.
explore.stuck: Hier geht nichts
explore.stuck_how: Ändere das Brett, dann geht es weiter.
explore.edit_how: Tippe ein Feld und dann eine Kachel an oder gib ihre Zahl ein. Zieh Kacheln auf ein anderes Feld oder vom Brett.
explore.next_move: Der nächste Zug
explore.goal: Ziel
explore.by_best_play: optimal gespielt
explore.by_good_player: bei gutem Spiel
explore.moves: Züge
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: Statt „{{.Name}}“
explore.other_tile: Mit anderer neuer Kachel
explore.opened: Die geöffnete Stellung
explore.entered: Dein eingegebenes Brett
explore.back_to_entry: Zurück zum eingegebenen Brett
explore.best_is: "Bester Zug ist „{{.Name}}“: {{.Chance}}"
explore.veiled: Aus deinem laufenden Spiel
explore.veiled_how: Ein Blick auf die Chancen zählt als ein Tipp. Züge und andere Bretter kannst du frei ausprobieren.
explore.unveil: Chancen zeigen
positions.title: Stellungen
positions.name: Name
positions.keep: Brett speichern
positions.how: Gib dem Brett einen Namen, dann wird es mit deinem Fortschritt gespeichert.
positions.kept: „{{.Name}}“ ist gespeichert.
positions.dropped: Gelöscht
drill.title: Training
drill.eight: Acht freie Felder
drill.eight_hint: Kurze Endspiele für Profis. Acht große Kacheln stehen still, du spielst auf dem Rest. Jeder Zug wird exakt bewertet.
drill.ten: Zehn freie Felder
drill.ten_hint: Längere Endspiele mit sechs großen Kacheln, vom Coach bewertet.
drill.own: Deine Stellungen
drill.own_hint: Um ein eigenes Endspiel zu trainieren, öffne es in „Erkunden“.
drill.snake: Schlange bis {{.Tile}}
drill.block: Block bis {{.Tile}}
drill.position: Deine Stellung bis {{.Tile}}
drill.merge: Verschmilz die {{.Tile}}
drill.start: Trainieren
drill.hopeless: Keine Tabelle gibt dieser Stellung eine Chance, sie taugt also nicht zum Training.
drill.untried: Nicht versucht
drill.unfinished: Versuch fortsetzen
drill.brief: "{{.Share}} gewahrt · Siege: {{.Count}} von {{.Total}} · optimal mind. {{.Best}}"
drill.free_cells: {one: "Endspiel auf {{.Count}} Feld", other: "Endspiel auf {{.Count}} Feldern"}
drill.each_move: Jeden Zug bewerten
drill.at_the_end: Erst am Ende
drill.aim_merge: Verschmilz die {{.Tile}}, ohne größere Kacheln zu bewegen
drill.aim: Spiel weiter bis zur {{.Tile}}
drill.turn: Brett drehen
drill.wrecked: Es bleibt kaum eine Chance. Weitere Züge zählen nicht.
drill.how: Hier gibt es kein Zurück. Wenn du gehst, wartet der Versuch auf dich.
drill.how_often: Optimal gespielt gewinnst du von hier zu mindestens {{.Best}}. Es gibt kein Zurück. Wenn du gehst, wartet der Versuch auf dich.
drill.strip: Deine Chance
drill.share: "{{.Share}} gewahrt"
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "Besser: {{.Name}}"
drill.cells: {one: "{{.Count}} Feld", other: "{{.Count}} Felder"}
drill.give_up: Aufgeben
drill.given_up: Aufgegeben
drill.broken: Große Kachel verrutscht
drill.weighing: Der Coach bewertet deine letzten Züge.
drill.kept: Deine Züge haben {{.Share}} der Chance gewahrt.
drill.kept_so_far: Deine Züge hatten {{.Share}} der Chance gewahrt. Der Versuch zählt aber als Niederlage mit 0 %.
drill.lucky: Deine Züge haben {{.Share}} der Chance gewahrt, und die Kacheln meinten es gut.
drill.unlucky: Deine Züge haben {{.Share}} der Chance gewahrt, es war also Pech.
drill.rate: Du hast hier {{.Count}} von {{.Total}} gewonnen, also {{.Value}}. Optimal gespielt wären es mindestens {{.Best}}.
positions.unnamed: Stellung mit {{.Tile}}
menu.explore_hint: Züge testen, Brett aufbauen
menu.autoplay_hint: Der Computer spielt für dich
menu.calendar_hint: Dein erster Versuch je Tag
menu.share_or_open: Spiel teilen oder öffnen
menu.share_or_open_hint: Bilder, Codes und Replays
menu.backup_hint: Alles auf ein anderes Gerät bringen
backup.title: Backup
backup.detail: Eine Datei enthält deine Spiele, Rekorde, Sterne, Fortschritte und Optionen. Bewahre sie sicher auf oder öffne sie auf einem anderen Handy oder Computer oder in einem anderen Browser.
backup.save: Backup speichern
backup.save_hint: Alles in einer ZIP-Datei
backup.open: Backup öffnen
backup.open_hint: Ergänzt nur, löscht nichts
menu.mute_hint: Zum Ausschalten drücken
menu.unmute_hint: Zum Einschalten drücken
key.digits: Ihre Zahl
help.coach_title: Coach
help.habits: Nach einem Spiel lernt der Coach, wie du spielst, testet acht Gewohnheiten an einer Kopie von dir und nennt dir die nützlichste. Auch die Kurve deiner eigenen Chance stammt von dieser Kopie.
help.chance: "Die Zahl an einem Zug sagt, wie oft man von dort mit gutem, aber nicht fehlerfreiem Spiel dein nächstes Ziel erreicht: 2048, dann 4096 und so weiter. Auf 5×5 und 6×6 ist das Ziel, 200 weitere Züge zu überstehen. Ein „mind.“ steht bei Endspielen, die für perfektes Spiel durchgerechnet sind."
help.grades: "Ein Zug wird danach bewertet, wie viel Chance er verschenkt: 5 Prozentpunkte sind eine Ungenauigkeit (?!), 10 ein Fehler (?) und 30 ein Patzer (??). Abzug gibt es immer, wenn ein Zug unnötig das Spielende riskiert oder viel von einer kleinen Chance verschenkt."
help.accuracy: Die Genauigkeit sagt, wie gut du gewählt hast, als es darauf ankam. Bei 100 % hast du nichts verschenkt. Wer die 256 schafft, hat etwa 55 %, bei der 1024 sind es etwa 80 % und bei der 4096 über 90 %.
help.explore: In „Erkunden“ probierst du Züge aus oder baust beliebige Bretter auf und siehst dabei die Chancen. Als Tipp zählt das nur bei deinem laufenden Spiel.
help.explore_title: In „Erkunden“
help.editor_title: Im Level-Editor
help.editor: Unter „Karte“ und dann „Eigene“ kannst du ein Match-3-Level bauen und weitergeben. Jede Änderung wird sofort gespeichert.
help.paint: Feld wählen; bemalen; leeren
help.brush: Anderer Pinsel
help.ends: Anfang; Ende
help.notes: In Notizen blättern
help.own: Importiertes Spiel als deins markieren
help.try: Schieben oder Feld wählen
help.best: Besten Zug spielen
help.steps: Zurück; vor; Anfang; Ende
help.modes: Ziehen, setzen, ändern
help.set_tile: Kachel setzen, verdoppeln, halbieren, entfernen
help.sort: Verlauf sortieren
help.filter: Verlauf filtern
help.remedy: Die Lektion zu diesem Fehler
help.learn_title: In „Lernen“
help.learn: „Lernen“ zeigt deinen Weg durch die Gewohnheiten und was als Nächstes dran ist. Dort gibt es zu jeder Gewohnheit eine Lektion, täglich fünf Rätsel, Rätsel mit Wertung und Rätsel aus deinen eigenen Fehlern.
help.answer: Antworten
help.other_button: Den anderen Knopf drücken
help.mute: Ton aus oder wieder an
help.fruit: Obst fällt und lässt sich tauschen, bildet aber nie Kombis. Bring es nach unten in einen Korb.
help.cage: Ein Bonbon im Käfig sitzt fest. Befreie es mit einer Kombi an Ort und Stelle oder mit einer Explosion.
help.moss: Moos knackst du wie Steine. Nach jedem Zug, der keins trifft, wuchert es weiter.
help.pairs: Paare
help.obstacles: Hindernisse
help.two_stripes: Zwei Streifen räumen eine Zeile und eine Spalte ab.
help.stripe_and_bomb: Streifen und Bombe räumen drei Zeilen und drei Spalten ab.
help.two_bombs: Zwei Bomben räumen fünf mal fünf Felder ab.
help.rainbow_and_stripe: Ein Regenbogen macht alle Bonbons in der Farbe des Streifens zu Streifen und zündet sie.
help.rainbow_and_bomb: Mit einer Bombe macht er sie zu Bomben.
help.two_rainbows: Zwei Regenbögen räumen das ganze Brett ab.
help.play_hint: Tipp spielen (Match-3)
help.slot: Level wählen (Verlauf)
help.full_screen: Vollbild

learn.title: Lernen
learn.lessons: Lektionen
learn.lesson: "Lektion: {{.Name}}"
learn.start: Start
learn.due: {one: "{{.Count}} Rätsel ist fällig", other: "{{.Count}} Rätsel sind fällig"}
learn.looking: Rätsel werden gesucht
learn.from_games: Mach es diesmal besser
learn.solved: "{{.Count}} von {{.Total}}"
learn.next: Jetzt dran · {{.Count}} von {{.Total}}
learn.finished: Fertig · {{.Count}} von {{.Total}}
learn.five: Fünf Rätsel
learn.today: Heute
learn.solve: Lösen
learn.go_on: Weiter
learn.result: Ergebnis
learn.begun: begonnen
learn.played: gespielt
learn.rating: RÄTSELWERTUNG
learn.usual_tile: ÜBLICHE KACHEL
learn.was: vorher {{.Tile}}
learn.way: Dein Weg zur {{.Tile}}
learn.rise: Erst {{.Count}} von 10, jetzt {{.Total}} von 10
learn.kept: Klappt in {{.Count}} von 10 Fällen
learn.learned: Gelernt
learn.later: Später
learn.next_lesson: Jetzt dran · eine kurze Lektion
learn.alone: Spiel mal ohne Hilfe
learn.alone_hint: So zeigt sich, was du kannst
learn.coached_hint: Übe die Gewohnheit im Spiel
learn.rated_hint: Passend zu deiner Wertung
learn.advanced: Mit großen Kacheln
learn.first_lesson: Eine Lektion zum Einstieg
learn.daily: Tages-{{.Name}}
learn.own: "{{.Count}} Rätsel aus deinen Spielen"
cost.risk: Spielende riskiert
cost.danger: Zu eng gespielt
cost.corner: Ecke verlassen
cost.return: Ecke verpasst
cost.forced: Zugzwang riskiert
cost.unlock: Volle Reihe geöffnet
cost.jam: Reihe verklemmt gelassen
cost.trap: Kachel eingesperrt
cost.free: Kachel nicht befreit
cost.chain: Kette zerrissen
cost.merge: Fusion verpasst
cost.apart: Fusion verzögert

habit.room.title: Meistere volle Bretter
habit.room.rule: Wird es eng, zieh so, dass dir Fusionen bleiben, egal wo die neue Kachel landet.
habit.hold.title: Halte die Ecke
habit.hold.rule: Halte die größte Kachel samt großen Nachbarn in der Ecke. Rutscht sie raus, hol sie zurück.
habit.spare.title: Spar dir einen Zug auf
habit.spare.rule: Halte die größte Kachel in einer Ecke und lass dir immer einen Zug, bei dem sie dort bleibt.
habit.three.title: Nutze drei Richtungen
habit.three.rule: Schieb nur dann vom Rand mit den großen Kacheln weg, wenn sonst nichts geht.
habit.chain.title: Bau die Kette
habit.chain.rule: Bring die größte Kachel in eine Ecke und zieh so, dass sich die nächstgrößeren daran aufreihen.
habit.merge.title: Plane deine Fusionen
habit.merge.rule: Such das größte Paar, das zusammenkommen kann, und verschmilz es so bald wie möglich.
habit.edge.title: Halte die Mitte frei
habit.edge.rule: Kacheln ab 32 gehören an den Rand, nicht in die Mitte.
habit.trap.title: Sperr keine Kachel ein
habit.trap.rule: Zieh so, dass große Kacheln möglichst wenige kleine einsperren.
habit.next: "Übe jetzt: {{.Name}}"
habit.open: Nächste Gewohnheit
habit.caption: NÄCHSTE GEWOHNHEIT
habit.thinking: Der Coach schaut sich dein Spiel an
habit.none: Keine neue Gewohnheit nötig
habit.none_detail: Bei einzelnen Zügen ist mehr zu holen. Sieh dir an, wo dieses Spiel gekippt ist, und übe an den Fehlern.
habit.made: "{{.Tile}} geschafft"
habit.usual: {one: "{{.Score}} Punkt · sonst meist {{.Value}}", other: "{{.Score}} Punkte · sonst meist {{.Value}}"}
habit.move: Zug {{.Count}}
habit.other_game: In einem anderen Spiel
habit.chart: Deine Chance auf die nächste Kachel
habit.yours: "Du: {{.Name}}"
habit.better: "Besser: {{.Name}}"
habit.kept: Du hältst dich daran
habit.kept_coached: Mit Hilfe klappte es
habit.in_ten: "{{.Count}} von 10 Mal"
habit.expect: {one: "Ohne Hilfe schaffst du mit dieser Gewohnheit etwa {{.Score}} Punkt pro Spiel, sonst {{.Value}}.", other: "Ohne Hilfe schaffst du mit dieser Gewohnheit etwa {{.Score}} Punkte pro Spiel, sonst {{.Value}}."}
habit.points: {one: "{{.Score}} Punkt", other: "{{.Score}} Punkte"}
habit.alone: Ob die Gewohnheit sitzt, zeigt nur ein Spiel ohne Hilfe.
habit.improved: "Schon besser: {{.Name}}"
habit.learned: "Gelernt: {{.Name}}"
habit.rise: Erst waren es {{.Count}} von 10, jetzt sind es {{.Total}} von 10.
habit.rise_last: Im letzten Spiel klappte es {{.Total}} von 10 Mal, vorher {{.Count}}.
habit.moves: Zug für Zug
habit.play: Mit Coach spielen
habit.history: Gewohnheiten im Trend
habit.history_how: Wie oft du dich ohne Hilfe daran gehalten hast.
coach.button: Coach
coach.watching: Achtet auf Fehler
coach.run: {one: "{{.Count}} Zug in Folge", other: "{{.Count}} Züge in Folge"}
coach.wait: Moment!
coach.again: Zieh anders oder bestätige mit „{{.Played}}“.
coach.pause: Halte kurz inne und wähle dann.
coach.begun: Der Ring zeigt deine Ecke. Der Coach stoppt dich vor teuren Zügen.

calendar.title: Tagesergebnisse
calendar.play: Tagesspiel starten
calendar.resume: Tagesspiel fortsetzen
calendar.play_again: Zum Spaß nochmal spielen
calendar.month: "{{.Name}} {{.Value}}"
calendar.months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
calendar.weekdays: Mo Di Mi Do Fr Sa So
calendar.earlier: Voriger Monat
calendar.later: Nächster Monat
calendar.result: {one: "{{.Tile}} erreicht, mit {{.Score}} Punkt", other: "{{.Tile}} erreicht, mit {{.Score}} Punkten"}
calendar.legend: Pro Tag zählt dein erster Versuch. Ein * steht für Hilfe durch „Tipp“, „Zurück“, den Coach oder Auto, drei Punkte für ein offenes Spiel.

praise.good: Prima!
praise.better: Großartig!
praise.best: Sensationell!

chapter.shop: Der Naschladen
chapter.shop_1: Süßes im Schaufenster
chapter.shop_2: Lollibäume
chapter.shop_3: Wimpel
chapter.shop_4: Luftballons
chapter.quarry: Der Steinbruch
chapter.quarry_1: Kristalle
chapter.quarry_2: Eine Lore
chapter.quarry_3: Ein Kran
chapter.quarry_4: Ein Wasserfall
chapter.castle: Die Burg
chapter.castle_1: Fahnen
chapter.castle_2: Rosenbüsche
chapter.castle_3: Schwäne
chapter.castle_4: Ein Drache
chapter.orchard: Der Obstgarten
chapter.orchard_1: Blüten
chapter.orchard_2: Äpfel
chapter.orchard_3: Bienenkörbe
chapter.orchard_4: Lampions
chapter.aviary: Die Voliere
chapter.aviary_1: Singvögel
chapter.aviary_2: Ein Brunnen
chapter.aviary_3: Flamingos
chapter.aviary_4: Ein Pfau
chapter.forest: Der alte Wald
chapter.forest_1: Fliegenpilze
chapter.forest_2: Glockenblumen
chapter.forest_3: Eine Eule
chapter.forest_4: Ein Reh
chapter.next: "Bald: {{.Name}}"
chapter.new: "Neu hier: {{.Name}}"
chapter.missing: {one: "noch {{.Count}} Stern", other: "noch {{.Count}} Sterne"}
chapter.alive: Hier ist alles voller Leben
chapter.look: Ansehen
chapter.earlier: Voriger Ort
chapter.later: Nächster Ort
shelf.build: Level bauen
shelf.build_hint: Du malst, der Bot testet
shelf.paste: Level einfügen
shelf.paste_hint: Aus Text oder Link
shelf.open: Datei öffnen
shelf.open_hint: Geteilte Leveldatei
shelf.unfinished: Unfertig
editor.unnamed: Mein Level
editor.edit: Ändern
editor.try: Testen
editor.goals: Ziele
editor.goals_title: Ziele und mehr
editor.board: Brett
editor.share: Level teilen
editor.link: Link kopieren
editor.link_hint: Öffnet das Level im Browser
editor.text: Text kopieren
editor.text_hint: Zum Einfügen in Tilewise
editor.file: Datei speichern
editor.file_hint: Zum Öffnen oder Bearbeiten
editor.delete_title: Level löschen?
editor.delete_detail: Es ist dann für immer weg. Seine Spiele bleiben im Verlauf.
editor.brush: "Pinsel: {{.Name}}"
editor.how: Erneutes Bemalen leert ein Feld. Leere Felder bekommen irgendein Bonbon.
editor.no_proposal: Sobald der Bot gewinnt
editor.kept_beside: Dieses Level wurde inzwischen woanders geändert. Die andere Fassung bleibt als „{{.Name}}“ erhalten.
editor.any_candy: Radierer
editor.jelly_1: Gelee
editor.jelly_2: Doppelgelee
editor.jelly_3: Dreifachgelee
editor.cage: Käfig
editor.row_stripe: Querstreifen
editor.column_stripe: Längsstreifen
editor.bomb: Bombe
editor.moves: Züge
editor.score: Punkte
editor.collect: "{{.Name}} sammeln"
editor.stones: Steine knacken
editor.cages: Käfige öffnen
editor.fruit: Obst insgesamt
editor.rows: Zeilen
editor.columns: Spalten
editor.colours: Farben
editor.name: Name
editor.tip: Hinweis vor dem ersten Zug
editor.stars: {one: "Zwei Sterne gibt es ab {{.Score}} Punkt, drei ab {{.Total}}.", other: "Zwei Sterne gibt es ab {{.Score}} Punkten, drei ab {{.Total}}."}
editor.with_stars: Sterne ab {{.Score}} und {{.Total}}
editor.take_proposal: Zugzahl vom Bot nehmen
editor.take_moves: {one: "{{.Count}} Zug übernehmen", other: "{{.Count}} Züge übernehmen"}
editor.take_stars: Sterne an Zugzahl anpassen
editor.playing: Der Bot spielt gerade…
editor.easy: "Leicht: Der Bot gewinnt {{.Value}} seiner Spiele."
editor.medium: "Mittel: Der Bot gewinnt {{.Value}} seiner Spiele."
editor.hard: "Schwer: Der Bot gewinnt {{.Value}} seiner Spiele."
editor.very_hard: "Sehr schwer: Der Bot gewinnt {{.Value}} seiner Spiele."
editor.needs_moves: {one: "Der Bot hat nie gewonnen. Er bräuchte {{.Count}} Zug.", other: "Der Bot hat nie gewonnen. Er bräuchte {{.Count}} Züge."}
editor.never_won: {one: "Der Bot hat nie gewonnen, selbst mit {{.Count}} Zug nicht.", other: "Der Bot hat nie gewonnen, selbst mit {{.Count}} Zügen nicht."}
editor.fault_match: Einige Bonbons bilden schon eine Kombi.
editor.fault_no_move: Auf dem Brett ist kein Platz für eine Kombi.
editor.fault_cell: In Zeile {{.Row}}, Spalte {{.Column}} ergäbe jedes Bonbon sofort eine Kombi.
editor.fault_no_exit: Obst braucht einen Korb mit einem Feld darüber.
editor.fault_goals: Nötig sind ein bis vier Ziele. Gelee, Moos und Obst zählen je als eins.

browser.help.saving: Jeder Zug wird sofort in diesem Browser gespeichert. Löschst du die Websitedaten, sind deine Spiele weg. „Zurück“ reicht, so weit du willst, sogar über „Neues Spiel“ hinaus. Jede Brettgröße hat ihr eigenes Spiel und ihren eigenen Rekord.
browser.menu.code: Link kopieren
browser.notice.not_saving: Deine Züge werden nicht gespeichert, weil der Speicher dieses Browsers voll oder gesperrt ist. Spiel ruhig weiter, das Speichern wird nachgeholt, sobald es geht.
browser.notice.setting_unsaved: Diese Auswahl gilt nur, bis du die Seite verlässt.
browser.notice.setting_waits: Der Browser hat diese Auswahl noch nicht gespeichert.
browser.settings.file: Diese Optionen bleiben in diesem Browser gespeichert. Für eigene Designs brauchst du die Desktop-App.
browser.notice.set_aside: Eine gespeicherte Datei war beschädigt und unbrauchbar.
browser.notice.recovered: Ein Spielstand war beschädigt. Es geht beim letzten intakten Zug weiter.
browser.notice.newer: Eine gespeicherte Datei stammt aus einer neueren Tilewise-Version und bleibt unverändert. Lade die Seite neu, um zu aktualisieren.
browser.notice.progress_mended: Eine Datei mit deinem Fortschritt in „Lernen“ war beschädigt. Alle vollständigen Antworten sind neu gespeichert.
browser.refusal.full: Der Speicher dieses Browsers ist voll

lesson.corner.title: Wähle eine Ecke
lesson.corner.idea: In einer Ecke stört deine größte Kachel am wenigsten. Schieb sie in die markierte Ecke und halte sie dort.
lesson.corner.ask: Nach welchem Zug liegt die größte Kachel in der markierten Ecke?
lesson.hold.idea: "Manchmal musst du von deiner Ecke wegschieben. Tu das entlang einer vollen Reihe: Sie kann nicht verrutschen, und die Ecke bleibt, wie sie ist."
lesson.hold.ask: Welcher Zug lässt die größte Kachel, wo sie ist?
lesson.lock.title: Halte die Reihe voll
lesson.lock.idea: "Eine volle Reihe ohne Paar kann nicht verrutschen. Halte die Reihe deiner größten Kachel voll und geordnet. Neu: Das kann wichtiger sein als „Plane deine Fusionen“, „Bau die Kette“ und „Nutze drei Richtungen“."
lesson.lock.ask: Die große Reihe muss fest bleiben, auch nach der neuen Kachel.
lesson.chain.idea: Halte jede große Kachel neben der nächstgrößeren. Dann läuft eine Fusion am kleinen Ende durch die ganze Kette.
lesson.chain.ask: "Von der Ecke aus immer kleiner: Welcher Zug ordnet die Kacheln am besten?"
lesson.merge.idea: Such dein größtes Paar gleicher Kacheln. Verschmilz es, wenn es geht. Sonst schieb die beiden nebeneinander, damit es im nächsten Zug klappt.
lesson.merge.ask: Halte die Ecke. Welcher Zug vereint das größte Paar am schnellsten?
lesson.room.idea: Achte bei fast vollem Brett darauf, wo die neue Kachel landen kann. Wähle den Zug, nach dem dir in jedem Fall eine Fusion bleibt.
lesson.room.ask: Das Brett ist fast voll. Welcher Zug lässt dir in jedem Fall Fusionen?
lesson.trap.idea: Eine kleine Kachel zwischen lauter größeren kann mit nichts verschmelzen. Deck sie nicht mit einer großen zu, sondern füttere sie mit ihresgleichen.
lesson.trap.ask: Halte die Ecke. Welcher Zug lässt den Kleinen Platz für Fusionen?
lesson.return.title: Hol die Ecke zurück
lesson.return.idea: "Ecke verloren heißt nicht Spiel verloren. Lass die größte Kachel liegen, räum die kleine aus der Ecke und rutsch wieder hinein. Neu: Das kann wichtiger sein als „Plane deine Fusionen“."
lesson.return.ask: Die größte Kachel ist herausgerutscht. Welcher Zug macht irgendeine Ecke frei?
lesson.snake.title: Leg die Schlange
lesson.snake.idea: "Nach der 2048 wird die Kette zu lang für eine Reihe. Bieg am Ende ab und führ sie in der zweiten zurück, wie eine Schlange. Neu: Sie zusammenzuhalten kann wichtiger sein als „Plane deine Fusionen“."
lesson.snake.ask: Die zweite Reihe gehört nun zur Kette. Welcher Zug hält sie zusammen?
lesson.endgame.title: Die letzten acht Felder
lesson.endgame.idea: "Vor jeder Riesenkachel füllt die Kette das halbe Brett. Lass sie liegen und bau ihr letztes Glied auf den übrigen acht Feldern. Neu: Rechne die Züge durch, das schlägt „Plane deine Fusionen“, „Bau die Kette“ und „Sperr keine Kachel ein“."
lesson.endgame.ask: "Dir bleiben acht Felder. Rechne nach: Welcher Zug führt zur nächsten Fusion?"
lesson.three.idea: Schiebst du vom Rand mit deinen großen Kacheln weg, lösen sie sich, und kleine rutschen dahinter. Lass diese Richtung aus, selbst wenn deine Ecke sicher wäre.
lesson.three.ask: Halte die Ecke und lass die Großen am Rand. Welcher Zug schafft beides?
lesson.spare.idea: Ein geschlossener Block kann nicht weiter in seine Ecke rutschen. Macht eine neue Kachel so einen Block komplett, musst du im nächsten Zug die Ecke aufgeben. Lass eine Lücke oder ein Paar.
lesson.spare.ask: Welcher Zug lässt dir einen sicheren Folgezug, egal was kommt?
lesson.edge.idea: Eine große Kachel in der Mitte steht den kleinen im Weg. Verschmilz sie oder schieb sie an den Rand.
lesson.edge.ask: Halte die Ecke. Welcher Zug lässt keine Kachel ab 32 in der Mitte?

level.1.name: Erster Tausch
level.1.tip: Tausche Nachbarn, um drei einer Farbe aufzureihen. Ziehe einen oder tippe beide an.
level.2.name: Sammelfieber
level.2.tip: Sammle die Bonbons, die das Ziel zeigt. Kombis weit unten wirbeln mehr auf.
level.3.name: Streifen
level.3.tip: Vier in Reihe ergeben einen Streifen. In einer Kombi leert er Zeile oder Spalte.
level.4.name: Bomben
level.4.tip: Ein L oder T ergibt eine Bombe. In einer Kombi räumt sie ringsum ab.
level.5.name: Regenbögen
level.5.tip: Fünf in Reihe ergeben einen Regenbogen. Tausche ihn, um eine Farbe abzuräumen.
level.6.name: Gelee
level.6.tip: Räum auf jedem Gelee ein Bonbon ab.
level.7.name: Gemeinsam stark
level.7.tip: Tausche zwei Extras miteinander, dann kracht es richtig. Jedes Paar wirkt anders.
level.8.name: Kunterbunt
level.8.tip: Mit sechs Farben sind Kombis rarer. Jede Welle einer Kaskade bringt mehr Punkte.
level.9.name: Mut zur Lücke
level.9.tip: Bonbons fallen durch Löcher hindurch, doch Kombis enden dort.
level.10.name: Steine
level.10.tip: Steine halten Bonbons auf. Knack sie alle mit Kombis daneben, um zu gewinnen.
level.11.name: Dickes Gelee
level.11.tip: "Festes Gelee hat zwei Schichten: Räum zweimal ab."
level.12.name: Eisenbänder
level.12.tip: Panzersteine brauchen zwei Treffer. Explosionen zählen mit.
level.13.name: Herzblatt
level.13.tip: Dieses Herz hat einen Kern aus Stein, darunter Gelee. Bonbons rutschen seitlich nach.
level.14.name: Zuckerrausch
level.14.tip: Bei vier Farben gibt es viele Extras. Spreng den Hang mit Paaren weg.
level.15.name: Die Mauer
level.15.tip: An der Mauer kommt nichts vorbei. Brich durch, dann regnet es Bonbons aufs Gelee.
level.16.name: Vier Ecken
level.16.tip: Jede Ecke ist zugemauert. Öffne sie und nutze jede Chance auf ihr Gelee.
level.17.name: Drei Adern
level.17.tip: Drei Steinadern, drei Farben zum Schürfen. Hinkt eine hinterher, hilft der Regenbogen.
level.18.name: Sanduhr
level.18.tip: Der Hals ist zu. Öffne ihn, und das untere Glas füllt sich.
level.19.name: Zwillinge
level.19.tip: Ein Zwilling hat Steine, der andere Gelee. Ein Querstreifen reicht über die Lücke.
level.20.name: Steinbruch
level.20.tip: Grab dich durch den Fels. Jeder geknackte Stein schafft Platz für Bonbons.
level.21.name: Schachbrett
level.21.tip: Steine und Gelee wechseln sich ab. Such Kombis, die beides treffen.
level.22.name: Donut
level.22.tip: "Der Ring ist schmal, die Kruste hart: Explosionen bringen mehr als Kombis."
level.23.name: Schatzsuche
level.23.tip: Der Regenbogen steckt im Gestein. Grab ihn aus und setze ihn klug ein.
level.24.name: Kellertreppe
level.24.tip: Im Keller unter der Treppe liegt Gelee. Knack eine Stufe und lass Bonbons hinein.
level.25.name: Säulenhalle
level.25.tip: Die Säulen dritteln die Halle. Reiß sie ein, dann klappen Kombis auch quer.
level.26.name: Rüstkammer
level.26.tip: Hinter den Steinen warten Extras. Befreie sie und punkte mit Paaren.
level.27.name: Schmetterling
level.27.tip: Ein Leib aus Stein trennt die Flügel. Behalte beide im Blick.
level.28.name: Der Tresor
level.28.tip: Der Tresor bleibt leer, bis du ihn knackst. Am schnellsten geht’s mit einer Bombe.
level.29.name: Geleemeer
level.29.tip: Gelee rings um den Burgfels. Räum die Ränder, solange die Züge reichen.
level.30.name: Kreuzung
level.30.tip: Drei Wege enden an einem Tor. Extras aus der Mitte erreichen alle.
level.31.name: Schmale Kost
level.31.tip: Sechs Farben, ein enges Verlies. Jeder Zug muss sitzen.
level.32.name: Inseln
level.32.tip: Nur Explosionen erreichen die Wachtürme der Inseln. Stürze sechs davon.
level.33.name: Festung
level.33.tip: Trag sie von oben Schicht für Schicht ab, bis zum Gelee im Hof.
level.34.name: Zugbrücke
level.34.tip: Das Torhaus ist zu und leer. Knack die Brücke darüber oder das Tor daneben.
level.35.name: Diamant
level.35.tip: Dickes Gelee, in Stein gefasst, und sechs Farben. Spar Extras für Paare.
level.36.name: Bergfried
level.36.tip: Stürme beide Türme und dann den Thronsaal hinter dem Tor.
level.37.name: Fallobst
level.37.tip: Räum die Bonbons unter einer Frucht ab, bis sie im Korb landet.
level.38.name: Apfelbaum
level.38.tip: Die Körbe stehen unterm Stamm. Tausche Obst seitwärts, bis es darüber ist.
level.39.name: Steinobst
level.39.tip: Jede Frucht liegt auf einem Steinsims. Knack ihn, schon fällt sie.
level.40.name: Einmachglas
level.40.tip: Lass Obst durchs Glas fallen und räum dabei Gelee ab. Obst übersteht jede Explosion.
level.41.name: Zur Seite!
level.41.tip: Die äußeren Körbe sind näher. Tausche Obst mit einer Kombi zur Seite.
level.42.name: Mostpresse
level.42.tip: Zwei Platten liegen quer in der Presse. Ein Längsstreifen trifft beide.
level.43.name: Terrassen
level.43.tip: Jede Terrasse hat eigene Körbe. Je höher der Korb, desto kürzer der Weg.
level.44.name: Kirschen
level.44.tip: Das Brett teilt sich in zwei schmale Kirschen. Plane gut und pflück dabei Rot.
level.45.name: Weinrebe
level.45.tip: Eine ganze Traube auf einmal. Obst bildet keine Kombis und steht bis zur Ernte im Weg.
level.46.name: Kaktusfeige
level.46.tip: Sechs Farben und Steine wie Stacheln. Bleib dicht unterm Obst.
level.47.name: Apfelspeicher
level.47.tip: An beiden Enden lagert Obst hinter Stein. Öffne die Speicher und hol es herab.
level.48.name: Reiche Ernte
level.48.tip: Die Körbe haben Deckel aus Stein. Knack sie, ernte das Obst und sammle dabei Gelb.
level.49.name: Flügge
level.49.tip: Ein Bonbon im Käfig sitzt fest. Als Teil einer Kombi kommt es frei.
level.50.name: Sitzstangen
level.50.tip: Käfige halten Bonbons auf wie Steine. Eine Kombi daneben öffnet sie nicht.
level.51.name: Vogelkäfig
level.51.tip: Öffne die Gitter, dazwischen liegt Gelee. Auch Explosionen helfen.
level.52.name: Kanarienvögel
level.52.tip: Sie alle sind gelb. Tausche einen Regenbogen mit Gelb, und ihre Käfige springen auf.
level.53.name: Das Nest
level.53.tip: Die Eier liegen vergittert im Steinnest. Ans Gelee kommst du erst bei offenem Käfig.
level.54.name: Futterplatz
level.54.tip: Das Obst ruht auf Käfigen. Öffne sie, damit es durchfällt.
level.55.name: Wildgänse
level.55.tip: Zwei Schwärme fliegen im V und lassen wenig durch. Brich die Reihen auf.
level.56.name: Die Eule
level.56.tip: Jedes Auge ist eine Bombe im Käfigring. Zünde sie, und die Käfige gehen auf.
level.57.name: Turteltauben
level.57.tip: Eine ist rot, eine grün. Befreie jede Seite mit ihrer eigenen Farbe.
level.58.name: Taubenschlag
level.58.tip: Käfige versperren die untere Etage. Öffne sie, dann füllen Bonbons die Geleenester.
level.59.name: Pfauenrad
level.59.tip: Sechs Farben, auf jeder Feder ein Käfig. Wo Kombis nicht reichen, helfen Extras.
level.60.name: Ausgeflogen
level.60.tip: Öffne alle Käfige, knack das Tor und nimm das Obst mit.
level.61.name: Erstes Moos
level.61.tip: Kombis daneben räumen Moos ab. Trifft ein Zug keins, wuchert es. Weg damit!
level.62.name: Baumstamm
level.62.tip: Auch Moos hält Bonbons auf. Brich durch den Stamm zum Gelee darunter.
level.63.name: Fliegenpilz
level.63.tip: Während du die Tupfen putzt, klettert Moos am Stiel. Halte es kurz.
level.64.name: Hexenring
level.64.tip: Der Moosring wächst nach innen und außen. Knack ihn, ehe er das Gelee bedeckt.
level.65.name: Nicht wecken!
level.65.tip: Eingemauertes Moos wuchert nicht. Öffne und leere eine Höhle nach der anderen.
level.66.name: Waldbeeren
level.66.tip: Moos bedeckt die Körbe. Räum es ab, damit das Obst landen kann.
level.67.name: Das Moor
level.67.tip: Unterm Moos liegt Gelee. Räum das Moos ab und dann das Gelee, ehe es wieder zuwächst.
level.68.name: Spinnennetz
level.68.tip: Mitten im Netz aus Käfigen sitzt Moos. Reißt das Netz, kriecht es heraus.
level.69.name: Die alte Eiche
level.69.tip: Moos und Stein halten die Wurzeln. Grab am Stamm hinab, dann seitwärts.
level.70.name: Waldbach
level.70.tip: Ein Geleebach fließt zwischen Moosufern. Halte eins in Schach und räum das andere ab.
level.71.name: Alte Ruinen
level.71.tip: Das Obst liegt auf einem Torbogen. Öffne die Käfige darunter und halte das Moos fern.
level.72.name: Herz des Waldes
level.72.tip: "Stein, Käfig, Moos, Gelee und Obst: alles, was du gelernt hast, auf einmal."

first_level.8.tip: Mit sechs Farben sind Kombis rarer. Jede Kaskadenwelle bringt mehr.
first_level.10.tip: Kombis daneben knacken Steine. Unter diesen liegt Gelee.
first_level.11.tip: "Gelee mit dickem Rand hat zwei Schichten: Räum zweimal ab."
first_level.13.tip: Streifen treffen, wo keine Kombi passt.
first_level.14.tip: Bei vier Farben gibt es viele Extras. Bilde Paare.
first_level.15.tip: Brich durch zum Gelee darunter.
first_level.16.tip: Ecken sind am schwersten abzuräumen. Nutze dort jede Chance.
first_level.17.name: Obstsalat
first_level.17.tip: Drei Farben zugleich. Nimm den Regenbogen für die, die zurückliegt.
first_level.18.tip: Kombis unten bewegen auch die obere Hälfte.
first_level.19.tip: Ein Querstreifen reicht über die Lücke.
first_level.20.tip: Jeder geknackte Stein schafft Platz für Bonbons.
first_level.21.name: Damebrett
first_level.21.tip: Such Kombis, die zwei Geleefelder treffen.
first_level.22.tip: Im schmalen Ring bringen Explosionen mehr als Kombis.
first_level.23.tip: Befreie den Regenbogen und setze ihn klug ein.
first_level.24.tip: Arbeite dich von unten hoch.
first_level.25.tip: Knack erst die Säulen, dann geht es auch quer.
first_level.26.name: Punktejagd
first_level.26.tip: Lange Kaskaden und Paare von Extras bringen die Punkte.
first_level.27.tip: Achte auf beide Flügel.
first_level.28.tip: Eine Bombe an der Wand knackt den Tresor.
first_level.29.tip: Überall Gelee. Räum die Ränder, solange die Züge reichen.
first_level.30.tip: Extras aus der Mitte erreichen alle vier Arme.
first_level.31.tip: Sechs Farben, wenig Platz. Jeder Zug muss sitzen.
first_level.32.tip: Nur Explosionen erreichen Inseln.
first_level.33.tip: Trag die Festung von oben Schicht für Schicht ab.
first_level.34.name: Erntezeit
first_level.34.tip: Vier Farben zum Sammeln und Steine im Weg.
first_level.35.tip: Dickes Gelee, sechs Farben. Spar Extras für Paare.
first_level.36.name: Großes Finale
first_level.36.tip: Alles, was du gelernt hast, auf einmal.

daily.date: "{{.Value}}. {{.Name}}"
daily.date_with_year: "{{.Value}}. {{.Name}} {{.Total}}"
daily.months: Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
daily.retry: Zusatzversuch · zählt nicht
daily.copy: Ergebnis kopieren
daily.helped: mit Hilfe
daily.made: {one: "Kachel {{.Tile}}, {{.Score}} Punkt", other: "Kachel {{.Tile}}, {{.Score}} Punkte"}
daily.of: Das Spiel vom {{.Value}}

merit.danger: Das senkt die Gefahr festzustecken.
merit.crowd: Dir bleiben mehr Fusionen.
merit.corner: Deine größte Kachel bleibt in der Ecke.
merit.return: So kommt die {{.Tile}} leichter in eine Ecke.
merit.forced: So bleibt dir eher ein Zug, der die Ecke hält.
merit.lift: Deine großen Kacheln bleiben am Rand.
merit.unlock: Die Reihe der {{.Tile}} bleibt voll.
merit.jam: Das lockert die verklemmte Reihe der {{.Tile}}.
merit.trap: Die {{.Tile}} wird nicht eingesperrt.
merit.free: Das befreit die eingesperrte {{.Tile}}.
merit.chain: Die {{.Tile}} hat Anschluss an die Kette.
merit.middle: Das hält die {{.Tile}} aus der Mitte fern.
merit.merge: Dabei verschmelzen zwei {{.Tile}}er.
merit.apart: Das bereitet die Fusion zweier {{.Tile}}er vor.
merit.better: So hast du die beste Chance.
merit.return_now: Damit liegt die {{.Tile}} in der Ecke.

toolkit.open: Öffnen
toolkit.save: Speichern
toolkit.cancel: Abbrechen
toolkit.file_name: Dateinamen eingeben
toolkit.new_folder: Neuer Ordner
toolkit.create: Anlegen
toolkit.name: Name
toolkit.parent: Eine Ebene höher
toolkit.hidden: Versteckte Dateien
toolkit.replace: Diese Datei ersetzen?
toolkit.is_folder: So heißt schon ein Ordner. Wähle einen anderen Namen.
toolkit.yes: Ja
toolkit.no: Nein
toolkit.ok: OK
toolkit.error: Fehler
toolkit.cut: Ausschneiden
toolkit.copy: Kopieren
toolkit.paste: Einfügen
toolkit.select_all: Alles wählen

start.no_graphics: Tilewise braucht OpenGL 2.1, das dieser Computer nicht bietet. Aktualisiere den Grafiktreiber, schalte in einer virtuellen Maschine die 3D-Grafik ein oder spiele im Browser.

page.loading: Wird geladen
page.no_script: Tilewise braucht JavaScript.
page.stuck: Bitte lade die Seite neu.
page.no_wasm: Tilewise braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
page.no_webgl: Tilewise braucht WebGL. In diesem Browser fehlt es oder ist ausgeschaltet.
page.too_old: Dieser Browser ist zu alt für Tilewise. Bitte aktualisiere ihn.
page.no_download: Tilewise ließ sich nicht laden. Bist du online?
page.no_memory: Der Arbeitsspeicher reicht nicht für Tilewise. Schließe andere Tabs oder Apps und versuch es noch einmal. Deine Spielstände bleiben erhalten.
page.crashed: Tilewise ist abgestürzt. Deine Spielstände bleiben erhalten.
page.again: Neuer Versuch
page.copy: "Kopiere das:"
page.paste: "Hier einfügen:"

package.generic_name: Knobelspiele
package.summary: Kacheln schieben und kombinieren, jedes Spiel bleibt gespeichert
package.description: Tilewise ist 2048 auf Brettern von 4×4 bis 6×6. Der Coach analysiert deine Spiele und macht Rätsel aus deinen Fehlern, dazu gibt es Lektionen und Tipps. Match-3 hat Level, und beide Spiele bieten jeden Tag eine neue Aufgabe. Jeder Zug wird gespeichert. Alles offline, ohne Konto und ohne Werbung.
package.keywords: 2048;Match;Puzzle;Rätsel;Kacheln;Knobeln;
package.record: Tilewise-Spiel
