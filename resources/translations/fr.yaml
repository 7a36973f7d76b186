# French, model-translated.
# The player is « vous », with no gendered forms. Quotes are « », the apostrophe is ’, and U+00A0 stands before : ; ? ! % and inside « ».
# tile: tuile (le 512); board: grille; cell: case; move: coup; game: partie; deal: tirage
# merge: fusion, fusionner; corner: coin; edge: bord; chain: chaîne
# line: ligne (in Explore: variante); row: rangée; column: colonne
# coach: coach; habit: réflexe; review: analyse; hint: indice; chance: chances
# puzzle: défi; lesson: leçon; drill: exercice; endgame: finale; rating: cote; streak: série
# records: historique; a record: partie enregistrée; best score: record; replay: replay
# backup: sauvegarde; save: enregistrer; Settings: Réglages
# Learn: École; Explore: Explorer; Map: Carte; Undo: Annuler; daily: du jour
# Auto: Auto; the bot: le robot
# inaccuracy: imprécision; mistake: erreur; blunder: gaffe; fault: faute; accuracy: précision
# level: niveau; goal: objectif; candy: bonbon; jelly: gelée; swap: échange, échanger
# match: combinaison, combiner (in a line: aligner); blast: explosion
# special: bonus; stripe: bonbon rayé, rayé; bomb: bombe; rainbow: arc-en-ciel
# stone: pierre (banded: cerclée); cage: cage; moss: mousse; fruit: fruit; basket: panier
score: SCORE
best: RECORD
move_count: Coup {{.Count}}
daily_move_count: Du jour · coup {{.Count}}
intro: "Balayez la grille ou appuyez sur une flèche : tout glisse. Deux tuiles égales fusionnent : 2 et 2 font 4."
intro_short: Balayez l’écran
intro_next: Fusionnez deux {{.Value}} pour faire {{.Tile}}. Atteignez {{.Goal}} avant que la grille soit pleine !
intro_next_short: Fusionnez les {{.Value}}
intro_tap: Balayez la grille ou appuyez sur une flèche.
undo: Annuler
redo: Rétablir
new: Nouvelle
new_game: Nouvelle partie
empty: vide
close: Fermer
dismiss: Masquer
chosen: sélection
auto: Auto
"on": Oui
"off": Non
less: "{{.Name}} : moins"
more: "{{.Name}} : plus"
milliseconds: "{{.Count}} ms"
seconds: "{{.Count}} s"
percent: "{{.Count}} %"
date: "{{.Day}}/{{.Month}}/{{.Year}}"
sentences: "{{.Value}} {{.Other}}"

won.title: "{{.Tile}}, bravo !"
won.detail: Jusqu’où irez-vous ?
won.keep_going: Continuer
over.title: Fin de partie
over.detail: {one: "Plus aucun coup · {{.Score}} point", other: "Plus aucun coup · {{.Score}} points"}
over.lost: {one: "Plus aucun coup. Vous avez atteint {{.Tile}} et marqué {{.Score}} point.", other: "Plus aucun coup. Vous avez atteint {{.Tile}} et marqué {{.Score}} points."}
over.best: Record battu !
over.review: Avis du coach

help.title: Comment jouer
help.rules: Balayez la grille ou appuyez sur une flèche pour pousser toutes les tuiles dans ce sens. Deux tuiles égales fusionnent, et leur somme s’ajoute à votre score. Un 2 ou un 4 apparaît après chaque coup.
help.goal: "Formez une tuile 2048 pour gagner, puis continuez. La partie s’arrête quand plus rien ne bouge. Un conseil : gardez votre plus grosse tuile dans un coin."
help.saving_title: Rien ne se perd
help.saving: Chaque coup est aussitôt enregistré. « Annuler » remonte aussi loin que vous voulez, même après « Nouvelle partie ». Chaque taille de grille a sa partie et son record.
help.keys: Touches
help.move: Jouer un coup
help.confirm: Activer le bouton coloré
help.back: Fermer ou masquer
help.browse: Parcourir un écran
help.quit: Quitter
help.about: Tilewise {{.Version}} · licence MIT · sans réseau, sans compte, sans pub
key.arrows: Flèches
key.keypad: Pavé num. 8 4 2 6
key.backspace: Retour arrière
key.enter: Entrée
key.space: Espace
key.ctrl: Ctrl
key.shift: Maj
key.esc: Échap
key.del: Suppr
key.home: Début
key.end: Fin
key.page_up: Page préc.
key.page_down: Page suiv.

settings.title: Réglages
settings.theme: Thème
settings.theme_hint: Auto suit le mode clair ou sombre du système.
settings.language: Langue
settings.language_hint: Auto suit votre système.
settings.player: Votre nom
settings.player_hint: Enregistré avec vos parties.
settings.size: Grille
settings.size_hint: Chaque taille a sa partie.
settings.goal: Tuile gagnante
settings.goal_hint: Dès la prochaine partie.
settings.four_chance: Fréquence des 4
settings.four_chance_hint: Dès la prochaine partie. Les records se font à 10 %.
settings.motion: Effets
settings.animation: Animation
settings.animation_hint: Sans elle, rien ne bouge.
settings.slide: Glissement
settings.slide_hint: Durée du déplacement.
settings.pop: Rebond
settings.pop_hint: Durée d’une fusion ou apparition.
settings.pop_scale: Taille du rebond
settings.pop_scale_hint: Gonflement à la fusion.
settings.window: Fenêtre
settings.scale: Échelle
settings.scale_hint: Taille de l’affichage. Auto suit votre système.
settings.input: Commandes
settings.swipe_distance: Longueur du geste
settings.swipe_distance_hint: Distance minimale d’un balayage.
settings.key_repeat: Répétition
settings.key_repeat_hint: Maintenir une touche répète le coup.
settings.arrows: Flèches à l’écran
settings.arrows_hint: Pour jouer à 2048 d’une main ou à la souris.
settings.coach: Coach
settings.coach_hint: Vous arrête avant un coup coûteux. Compte comme une aide.
settings.clock: Chrono
settings.clock_hint: Temps total et à chaque grosse tuile.
clock.split: "{{.Tile}} en {{.Value}}"
clock.level: "{{.Tile}} en {{.Value}}, record égalé"
clock.ahead: "{{.Tile}} en {{.Value}}, record battu de {{.Other}}"
clock.behind: "{{.Tile}} en {{.Value}}, à {{.Other}} de votre record"
settings.file: Ces réglages et vos propres thèmes se trouvent dans {{.Path}}
theme.auto: Auto
theme.classic: Classique
theme.dark: Sombre
theme.contrast: Contraste
theme.colorblind: Daltonisme
theme.garden: Jardin
theme.neon: Néon

notice.set_aside: Un fichier enregistré était endommagé et inutilisable. Il est conservé sous {{.Path}}
notice.recovered: "Une partie était endommagée : tous les coups lisibles ont été récupérés. Le fichier endommagé est conservé sous {{.Path}}"
notice.newer: "Ce fichier vient d’une version plus récente de Tilewise et reste intact : {{.Path}}"
notice.unreadable: "Lecture impossible d’un fichier enregistré : {{.Value}}. Fichier : {{.Path}}"
notice.not_saving: "Vos coups ne sont pas enregistrés. Le disque est-il plein, ou {{.Path}} en lecture seule ? Vous pouvez continuer : tout sera enregistré dès que possible."
notice.rescued: Impossible d’écrire dans {{.Folder}}. Le disque est-il plein ou en lecture seule ? Vos coups attendent dans {{.Path}} et reviendront tout seuls à leur place.
notice.vanished: Le dossier de vos parties a été déplacé ou supprimé, puis recréé pour celle-ci. Pour retrouver les autres, ouvrez une sauvegarde ou copiez les fichiers de l’ancien dossier dans {{.Path}}
notice.online_only: Certaines de vos parties ne sont que dans iCloud et manqueront ici jusqu’à leur téléchargement. Dans le Finder, choisissez « Conserver le téléchargement » pour {{.Path}}
notice.doubtful: "Une partie a été ouverte, avec une réserve : {{.Value}}. Fichier : {{.Path}}"
notice.opened_with_doubt: "La partie a été ouverte, avec une réserve : {{.Value}}."
notice.forked: Une partie a été jouée de deux façons, à deux endroits. Les deux versions sont dans votre historique.
notice.caught_up: Votre dernière partie est à jour
notice.restored: Une partie avait été remplacée par une copie plus ancienne. Vos derniers coups y sont de nouveau.
notice.full: Cette partie a atteint la limite de 5 000 000 de coups.
notice.faults: "{{.Fault}} (« tilewise config check » liste les {{.Count}} erreurs)"
notice.setting_waits: Ce choix n’a pas encore pu être écrit dans {{.Path}}. Il le sera dès que possible.
notice.setting_unsaved: Ce choix sera oublié à la fermeture, car il n’a pas pu être écrit dans {{.Path}}

fault.at: "{{.Source}} : {{.What}}"
fault.at_line: "{{.Source}}, ligne {{.Line}} : {{.What}}"
fault.the_file: le fichier
fault.unreadable: "le fichier est illisible : {{.Value}}"
fault.too_large: le fichier dépasse 1 Mo
fault.too_many_aliases: ses alias produisent plus de 100 000 valeurs
fault.not_yaml: ce n’est pas du YAML ; cherchez ici ou juste au-dessus un deux-points, un guillemet ou un crochet manquant, une mauvaise indentation ou un caractère en trop
fault.tab_indent: la ligne est indentée par une tabulation ; utilisez des espaces
fault.no_break_space: la ligne contient une espace insécable ou large, peut-être copiée d’une page web ; tapez une espace normale
fault.code_fence: la ligne commence par ```, peut-être copié d’une discussion ou d’un guide ; supprimez toutes les lignes de ce type
fault.second_document: un second document commence ici ; supprimez le ---
fault.unknown_key: la clé {{.Key}} est inconnue ; les clés possibles ici sont {{.Choices}}
fault.repeated_key: la clé {{.Key}} figure deux fois
fault.not_a_section: "{{.Key}} doit contenir des lignes de la forme « clé: valeur », avec une espace après chaque deux-points"
fault.bad_value: "{{.Key}} vaut « {{.Value}} », mais doit être {{.Allowed}}"
fault.bad_colour: "{{.Key}} vaut « {{.Value}} », mais doit être une couleur comme \"#edc22e\""
fault.bad_backdrop: "{{.Key}} vaut « {{.Value}} », mais doit être scenes ou plain"
fault.unquoted_colour: "YAML prend {{.Value}} pour un commentaire ; ajoutez des guillemets droits : \"{{.Value}}\""
fault.bad_tile: « {{.Value}} » n’est pas une tuile ; utilisez une puissance de deux, comme 2048
fault.unknown_theme: le thème « {{.Value}} » n’existe pas ; les thèmes sont {{.Choices}}
fault.reserved_name: un thème ne peut pas s’appeler « {{.Value}} » ; choisissez un autre nom
fault.repeated_theme: le thème « {{.Value}} » est défini deux fois
fault.theme_loop: "des thèmes héritent les uns des autres en boucle : {{.Value}}"
allowed.language: auto, {{.Languages}} ou {{.LastLanguage}}
allowed.player: une ligne de 40 caractères au plus
allowed.window.scale: auto, ou un nombre de 0.5 à 4, comme 1.5 ou 150%
allowed.board.size: 4, 5 ou 6
allowed.board.goal: une puissance de deux de 8 à 137438953472, comme 2048
allowed.board.four_chance: un nombre de 0 à 1, comme 0.1
allowed.board.clock: true ou false
allowed.animation.enabled: true ou false
allowed.animation.slide: une durée de 0 à 2s, comme 100ms
allowed.animation.pop: une durée de 0 à 2s, comme 120ms
allowed.animation.pop_scale: un nombre de 1 à 2, comme 1.15
allowed.input.swipe_distance: un nombre de 1 à 500
allowed.input.key_repeat: true ou false
allowed.input.arrows: true ou false
allowed.coach.live: true ou false
allowed.coach.in_drills: true ou false
allowed.match3.rule: lines ou groups
allowed.match3.nudge: true ou false
fault.missing_key: il manque {{.Key}}
fault.bad_level: "{{.Key}} vaut « {{.Value}} », mais doit être {{.Allowed}}"
fault.bad_shape: "la grille doit avoir 6 à 9 rangées de même longueur, de 6 à 9 cases, sous « board: | »"
fault.bad_cell: "« {{.Value}} » n’est pas une case ; utilisez . R G B Y P O * # ou ##, avec h, v ou b après une couleur et ~ pour la gelée, ou _ pour un trou ; avec « rules: 2 », également F, U, M, -, et c après une couleur ou un point"
fault.standing_match: la grille contient une combinaison dès le départ
fault.no_move: la grille n’a de place pour aucune combinaison
fault.unfillable_cell: aucune couleur ne peut remplir la case en rangée {{.Row}}, colonne {{.Column}} sans former de combinaison ; modifiez-la, ou changez un bonbon aligné avec elle
fault.dotted_number: "{{.Key}} vaut « {{.Value}} », où le point est lu comme une virgule décimale ; pour les milliers, retirez-le"
fault.bad_goals: "un niveau doit avoir 1 à 4 objectifs : un score, des couleurs à récolter parmi les siennes, de la gelée, de la mousse, des fruits, ou des pierres et des cages dans la limite de sa grille"
fault.taken_level: un niveau ne peut pas s’appeler « {{.Value}} » ; renommez son fichier
fault.no_exit: le niveau a des fruits, mais aucun panier (U) surmonté d’une case
fault.later_rules: "les fruits, paniers, cages, mousses, cases vides et objectifs de pierres exigent la ligne « rules: 2 »"
allowed.level.colours: 4, 5 ou 6
allowed.level.moves: un entier de 1 à 999
allowed.level.score: un entier jusqu’à 1000000000
allowed.level.collect: un entier jusqu’à 9999
allowed.level.stars: une liste de trois scores croissants, comme [2000, 4000, 6000]
allowed.sound.volume: un nombre de 0 à 1, comme 0.5 ou 50%
allowed.sound.muted: true ou false
allowed.level.rules: 1 ou 2
allowed.level.stones: un entier, au plus égal au nombre de pierres de la grille
allowed.level.cages: un entier, au plus égal au nombre de cages de la grille
allowed.level.fruit: un entier jusqu’à 9999
allowed.level.pointer: une paire de cases voisines, comme 3,3 4,3, dont l’échange combine des bonbons indiqués dans la grille
allowed.level.shows: une suite de quatre cases au plus, entre guillemets droits, comme "F U"

twenty48: "2048"
match3: Match-3
moves: COUPS
moves_made: COUP
hint: Indice
retry: Rejouer
map: Carte
level.number: Niveau {{.Count}}
level.endless: Sans fin
level.endless_tip: "Record : {{.Score}}"
level.own: Mes niveaux
level.own_short: Perso
level.daily_short: Du jour
level.lines: Règle Lignes
level.no_stars: Sans étoile
level.go_on: Prolonger
level.continue: Reprendre
level.moves_left: {one: "Encore {{.Count}} coup", other: "Encore {{.Count}} coups"}
level.done: Réussi
level.won_with_extra: Avec des coups en plus, donc sans étoile.
level.lost_go_on: Vous en êtes à {{.Count}} %. Prolonger de {{.Total}} coups, sans étoile à la clé ?
level.own_hint: Chacun est un fichier de {{.Path}}, que vous pouvez aussi écrire à la main.
level.stars: {one: "{{.Count}} étoile sur {{.Total}}", other: "{{.Count}} étoiles sur {{.Total}}"}
level.play: Jouer
level.won: Niveau réussi !
level.next: Niveau suivant
level.lost: Coups épuisés
level.lost_detail: Vous avez fait {{.Count}} % du chemin.
level.unplayable: "Ce niveau ne se prête pas à la règle « Groupes » : il se joue donc avec la règle « Lignes »."
level.daily: Niveau du jour
level.all: Tous les niveaux
level.groups: Règle Groupes
level.won_next: {one: "{{.Score}} point · prochaine étoile à {{.Total}}", other: "{{.Score}} points · prochaine étoile à {{.Total}}"}
level.close: Presque !
level.stuck: Plus aucun échange
level.last_moves: Encore 5 coups
level.goals_met: C’est gagné !
level.shuffling: "Bloqué : on mélange"
level.points: {one: "{{.Score}} point", other: "{{.Score}} points"}
level.first_edition: Première édition
goal.score: {one: "Encore {{.Count}} point", other: "Encore {{.Count}} points"}
goal.colour: "{{.Name}} : {{.Count}} à récolter"
goal.jelly: {one: "{{.Count}} gelée à enlever", other: "{{.Count}} gelées à enlever"}
goal.stones: {one: "{{.Count}} pierre à casser", other: "{{.Count}} pierres à casser"}
goal.cages: {one: "{{.Count}} cage à ouvrir", other: "{{.Count}} cages à ouvrir"}
goal.moss: {one: "{{.Count}} mousse à enlever", other: "{{.Count}} mousses à enlever"}
goal.fruit: {one: "{{.Count}} fruit à faire tomber", other: "{{.Count}} fruits à faire tomber"}
candy.red: rouge
candy.green: vert
candy.blue: bleu
candy.yellow: jaune
candy.purple: violet
candy.orange: orange
candy.row: "{{.Name}}, rayé horizontal"
candy.column: "{{.Name}}, rayé vertical"
candy.bomb: "{{.Name}}, bombe"
candy.rainbow: arc-en-ciel
candy.blocker: pierre
candy.strong: pierre cerclée
candy.hole: trou
candy.on_jelly: "{{.Name}} sur gelée"
candy.caged: "{{.Name}} en cage"
candy.moss: mousse
candy.fruit: fruit
candy.exit: panier
settings.rule: Combinaisons
settings.rule_hint: Trois alignés ou qui se touchent. Dès la prochaine partie.
settings.lines: Lignes
settings.groups: Groupes
settings.nudge: Suggestion
settings.nudge_hint: Montre un échange quelconque après une longue pause. Ce n’est pas un indice.
settings.sound: Son
settings.volume: Volume
settings.volume_hint: À 0, le jeu est muet.
help.match3_rules: "Échangez deux bonbons voisins pour en aligner au moins trois de même couleur : faites-en glisser un, ou touchez l’un puis l’autre. Atteignez les objectifs avant d’épuiser vos coups. Les coups restants rapportent des points, et les points, des étoiles."
help.stripe: Quatre bonbons alignés donnent un rayé, qui vide une rangée ou une colonne.
help.bomb: Un L ou un T donne une bombe, qui souffle tout autour d’elle.
help.rainbow: Cinq bonbons alignés donnent un arc-en-ciel. Échangez-le avec un bonbon pour éliminer toute sa couleur.
help.jelly: La gelée part avec le bonbon posé dessus. La gelée cannelée a deux couches.
help.stone: Une pierre retient les bonbons jusqu’à ce qu’une combinaison voisine ou une explosion la casse. Cerclée, elle cède au second choc.
help.match3_specials: Échangez deux bonus entre eux pour frapper plus fort.
help.swap: Échanger des bonbons
help.switch: Autre jeu
key.swap: Espace, puis une flèche

autoplay: Auto
autoplay.stop: Arrêter
autoplay.fastest: Max
hint.compare: Comparer
hint.try: Jouez « {{.Name}} »
hint.any: Ici, tout coup convient.
hint.because: "Jouez « {{.Name}} ». {{.Value}}"
direction.up: Haut
direction.down: Bas
direction.left: Gauche
direction.right: Droite
grade.best: Meilleur
grade.tie: Aussi bon
grade.good: Bon
grade.inaccuracy: Imprécision
grade.mistake: Erreur
grade.blunder: Gaffe
help.autoplay: Laisser Auto jouer à 2048
help.live: Avec ou sans coach
help.speed: Sa vitesse
help.coach: « Indice » montre le meilleur coup. Appuyez de nouveau pour comparer les quatre. « Coach » vous fait travailler un réflexe et vous arrête avant un coup coûteux ; refaites ce coup pour le jouer quand même. « Auto », dans le menu, joue à votre place jusqu’à ce que vous touchiez le clavier ou la grille. Une partie où il a joué ne compte pas pour votre record.

record.daily: du jour
record.typed: position créée
record.extra: {one: "{{.Count}} coup en plus", other: "{{.Count}} coups en plus"}
record.imported: importée
record.branch: rejouée
record.friend: ami
record.own: à vous
record.solver: {one: "{{.Count}} coup d’Auto", other: "{{.Count}} coups d’Auto"}
record.hints: {one: "{{.Count}} indice", other: "{{.Count}} indices"}
record.cleared: Niveau {{.Name}} réussi
record.not_cleared: Niveau {{.Name}} non réussi
record.accuracy: précision {{.Count}} %
record.moves: {one: "{{.Count}} coup", other: "{{.Count}} coups"}
record.undos: {one: "{{.Count}} annulation", other: "{{.Count}} annulations"}
record.first: premier {{.Tile}}
record.groups: règle Groupes
record.daily_not_cleared: Non réussi
record.daily_of: partie du {{.Value}}
records.title: Historique
records.games: Parties
records.statistics: Statistiques
records.loading: Lecture des parties…
records.none: Aucune partie pour l’instant. Les vôtres s’afficheront ici.
records.apart: "Hors classement : Auto, position créée ou autres règles"
records.count: PARTIES
records.wins: GAGNÉES
records.mean: MOYENNE
records.scores: Évolution du score
records.accuracy: Évolution de la précision
records.made: {one: "Tuiles de votre dernière partie", other: "Tuiles de vos {{.Count}} dernières parties"}
records.first: Premier {{.Tile}} le {{.Value}}
records.costs: Vos fautes les plus coûteuses
records.rolling: Moyenne sur {{.Count}} · {{.Value}}
records.real: Sont exclues les parties jouées par Auto, issues d’une position créée, rejouées ou vite abandonnées, et celles d’autres applis tant que vous ne les marquez pas comme vôtres.
records.no_statistics: Terminez une partie sans Auto pour voir vos progrès ici.
records.no_match: Aucune partie de ce type.
records.slot_before: Niveau précédent
records.slot_after: Niveau suivant
records.too_few: Un graphique s’affichera ici après trois parties.
records.game_number: Partie {{.Count}}
sort.score: "Tri : score"
sort.date: "Tri : date"
filter.all: "Voir : tout"
filter.real: "Voir : comptées"
filter.won: "Voir : gagnées"
filter.unfinished: "Voir : en cours"
filter.daily: "Voir : du jour"
filter.others: "Voir : d’autrui"
menu.title: Menu
menu.daily: Partie du jour
menu.daily_hint: Tirage du jour, commun à tous
menu.streak: {one: "{{.Count}} jour de suite", other: "{{.Count}} jours de suite"}
menu.replay: Cette partie
menu.replay_hint: À revoir, coup par coup
menu.share: Partager la partie
menu.receive: Ouvrir une partie
menu.code: Copier son code
menu.position: Copier la grille
menu.position_hint: En texte
menu.export: Exporter la partie
menu.export_hint: Un fichier à envoyer à vos amis
menu.no_export: Pas avant le premier coup
menu.verse: Exporter pour 2048verse
menu.verse_hint: Un replay pour ses outils
menu.no_verse: "Impossible : {{.Value}}"
menu.picture: Exporter une image
menu.picture_hint: La grille et le score
menu.paste: Coller
menu.paste_hint: Code, grille ou replay
dialog.save: Enregistrer sous
menu.import: Ouvrir un fichier
menu.import_hint: De Tilewise ou d’un autre 2048
menu.settings_hint: Thème, langue, etc.
menu.help_hint: Règles, coach et touches
notice.crashed: Tilewise a planté la dernière fois. Vos parties sont conservées, et les détails sont dans {{.Path}}
notice.copied: "Copié : {{.Value}}"
notice.saved: "Enregistré : {{.Path}}"
notice.not_saved: "Impossible d’écrire {{.Path}} : {{.Value}}"
notice.added: {one: "La partie est dans votre historique, avec {{.Score}} point.", other: "La partie est dans votre historique, avec {{.Score}} points."}
notice.further: {one: "Ses derniers coups ont rejoint votre partie, qui compte maintenant {{.Score}} point.", other: "Ses derniers coups ont rejoint votre partie, qui compte maintenant {{.Score}} points."}
notice.beside: Elle a pris un autre chemin que votre partie. Les deux sont dans votre historique.
notice.known: Cette partie est déjà dans votre historique.
notice.reading: {one: "Lecture de {{.Count}} fichier…", other: "Lecture de {{.Count}} fichiers…"}
notice.packing: Sauvegarde en cours…
notice.merging: Import de la sauvegarde… {{.Count}} %
notice.no_backup: "Sauvegarde impossible : {{.Value}}."
notice.merge_failed: "La sauvegarde n’a été importée qu’en partie : {{.Value}}. Rien n’est perdu, rouvrez-la pour ajouter le reste."
notice.not_lasting: Ce navigateur peut effacer vos parties. Une sauvegarde les met à l’abri.
notice.own_storage: Vous jouiez dans Safari ? Cette appli démarre sans ces parties. Dans Safari, créez une sauvegarde depuis le menu du jeu, puis ouvrez-la ici.
notice.own: Cette partie est désormais la vôtre, pour vos statistiques et vos défis.
notice.not_own: Cette partie n’est plus marquée comme vôtre.
notice.refused: "Rien n’a été modifié : {{.Value}}."
notice.failed: "Cela n’a pas marché : {{.Value}}"
notice.first: Votre premier {{.Tile}} !
notice.progress_mended: Un fichier de vos progrès à l’École était endommagé. Toutes ses réponses intactes ont été réenregistrées, et il est conservé sous {{.Path}}
notice.parked: Votre autre partie vous attend dans l’historique.
notice.muted: Son coupé
notice.unmuted: Son activé
notice.copied_link: Lien vers {{.Value}} copié
notice.downloading: Téléchargement en cours. Il n’a lieu qu’une fois, et vous pouvez continuer à jouer.
notice.no_download: Il manque un téléchargement, qui reprendra dès que vous serez en ligne. Si vous l’êtes déjà, rechargez la page.
notice.auto: "Auto joue : cette partie ne comptera pas pour votre record."
notice.new_game: « Annuler » ramène la partie précédente.
notice.level_kept: Le niveau est rangé dans « Mes niveaux ».
notice.copied_level: Copié. Vos amis peuvent le coller dans Tilewise.
notice.not_shared: "Impossible de partager ce niveau : {{.Value}}."
notice.first_try: Seul le premier essai compte. « Indice » et « Annuler » le marquent d’un *.
notice.playing_from: Vous revoilà au coup {{.Count}}. La partie d’origine est conservée.
notice.copied_board: Grille copiée
notice.copied_result: Bilan copié, à coller dans une discussion
notice.other_day: C’est la partie du {{.Value}}. Votre premier essai compte pour cette date, mais pas pour une série.
notice.no_date: Ce lien ne contient aucune date lisible par Tilewise.
imports.title: Importation
imports.added_card: AJOUTS
imports.known_card: DÉJÀ LÀ
imports.refused_card: REFUS
imports.in_play: {one: "Un fichier était une position, un code ou une partie à reprendre : c’est maintenant la partie en cours.", other: "{{.Count}} fichiers étaient des positions, des codes ou des parties à reprendre. Le dernier devient la partie en cours, les autres sont conservés."}
imports.remarks: Problèmes rencontrés
imports.why_refused: "{{.Path}} a été refusé : {{.Value}}."
imports.why_left_out: "Dans la sauvegarde, {{.Path}} n’a pas pu être importé en entier : {{.Value}}."
imports.why_doubtful: "{{.Path}} a été importé, avec une réserve : {{.Value}}."
imports.more: {one: "Et {{.Count}} autre.", other: "Et {{.Count}} autres."}
imports.records_hint: Pour analyser une partie
imports.mark: Ce sont mes parties
imports.mark_hint: Pour vos statistiques
imports.marked: Marquées comme vôtres
imports.marked_hint: Appuyez encore pour annuler
imports.merged: Les parties, records, étoiles et progrès de la sauvegarde s’ajoutent à ce que vous aviez déjà.
imports.merged_part: Certains éléments de la sauvegarde n’ont pas pu être importés. Le reste s’ajoute à ce que vous aviez déjà.
imports.settings: Importer les réglages ?
imports.settings_hint: Remplace {{.Count}} des vôtres
imports.settings_taken: Réglages importés
imports.settings_taken_hint: Modifiables dans Réglages

unsaved.title: Non enregistré
unsaved.games: {one: "{{.Count}} partie", other: "{{.Count}} parties"}
unsaved.detail: "Vos derniers coups ({{.Games}}) n’ont pas pu être écrits dans {{.Path}} : {{.Value}}. Si vous quittez maintenant, ils seront perdus."
unsaved.elsewhere: Enregistrer ailleurs
unsaved.elsewhere_hint: Autre disque ou clé USB
unsaved.retry: Réessayer
unsaved.retry_hint: Après avoir libéré de la place
unsaved.stay: Continuer
unsaved.stay_hint: Enregistré dès que possible
unsaved.lose: Quitter quand même
unsaved.lose_hint: En perdant ces coups
unsaved.rescued_title: Enregistré ailleurs
unsaved.rescued: Vous avez maintenant {{.Games}} dans {{.Path}}. Quand il y aura de la place, « Partager ou ouvrir », dans le menu, vous ramènera à votre dernier coup.
unsaved.quit: Quitter
unsaved.quit_hint: Rien n’est perdu
unsaved.detail_answers: "Vos dernières réponses à l’École n’ont pas pu être écrites dans {{.Path}} : {{.Value}}. Si vous quittez maintenant, elles seront perdues."
unsaved.rescued_answers: Vos progrès à l’École sont dans {{.Path}}. Quand il y aura de la place, déplacez ce fichier JSON dans le dossier « progress » de {{.Folder}}.

refusal.foreign: ce n’est ni une partie, un code ou une position Tilewise, ni une partie de 2048verse, andstatus/game2048, GNOME 2048 ou du jeu web, ni un journal de grilles
refusal.level_text: le texte du niveau est tronqué ou modifié ; recopiez-le en entier
refusal.level_size: un niveau partagé ne peut pas dépasser {{.Count}} Ko
refusal.level_words: un niveau partagé est limité à {{.Count}} caractères pour son nom et à {{.Total}} pour son conseil
refusal.unknown_form: le format est inconnu ; il faut une partie Tilewise, un replay de 2048verse ou andstatus/game2048, ou un journal avec une grille entière par ligne
refusal.log_line: "la ligne {{.Line}} n’est pas une grille : {{.What}}"
refusal.log_head: la ligne {{.Line}} n’est pas une grille, la partie commence donc après
refusal.log_no_move: la grille de la ligne {{.Line}} ne découle pas de la précédente par un coup et une nouvelle tuile
refusal.move_time: le temps du coup {{.Move}} est illisible
refusal.times: il y a plus de temps notés que de coups
refusal.empty: le contenu est vide
refusal.several: il y a plusieurs parties ; importez-les une par une, ou dans des fichiers séparés
refusal.code: le code est invalide et contient une faute de frappe
refusal.code_shape: le code est invalide et contient une faute de frappe ; il faut trois blocs, comme 4-77G78PZP-EQ
refusal.newer: le fichier vient d’une version plus récente de Tilewise
refusal.size: la grille fait {{.Value}}, or Tilewise ne joue qu’en 4×4, 5×5 et 6×6
refusal.score: le score est de {{.Value}}, ce qui est impossible
refusal.gnome: "une partie GNOME 2048 en {{.Rows}}×{{.Rows}} compte {{.Rows}} rangées et un score ; lignes trouvées après la première : {{.Lines}}"
refusal.web: ce n’est pas un état complet du jeu web
refusal.web_grid: la grille n’est pas le carré annoncé
refusal.name: le nom du joueur dépasse {{.Most}} caractères
refusal.endless: ce niveau sans fin n’est pas celui de Tilewise
refusal.no_moves: la partie n’a aucun coup ; son code ou sa position suffirait à la lancer
refusal.board_long: la grille dépasse {{.Most}} octets
refusal.board_missing: "il manque la grille ; écrivez-la ainsi : 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: une grille a 16, 25 ou 36 cases ; celle-ci en a {{.Cells}}
refusal.board_several: il y a plusieurs grilles, ou une grille qui n’est pas carrée
refusal.board_blanks: "deux grilles sont possibles : {{.Value}} si les cases vides comptent, {{.Other}} sinon"
refusal.board_tabs: les tabulations peuvent être les cases vides d’une grille à laquelle il manque une rangée, ou un simple espacement dans une grille de {{.Value}} ; écrivez 0 dans chaque case vide
refusal.board_gap: la ligne vide peut être une rangée de cases vides, ou rien du tout ; écrivez 0 dans chaque case vide
refusal.board_margins: les rangées ou colonnes vides peuvent faire partie de la grille, ou seulement l’entourer ; écrivez 0 dans chaque case vide
refusal.exponent: "{{.Value}} désigne une tuile trop grosse pour une grille de cette taille"
refusal.board_ragged: chaque rangée doit avoir autant de cases qu’il y a de rangées ({{.Rows}}) ; la rangée {{.Row}} en a {{.Cells}}
refusal.board_total: la somme des tuiles atteint 2^43 ou plus, ce qui est impossible en jeu
refusal.board_size: la grille fait {{.Rows}}×{{.Rows}}, mais la taille indiquée est {{.Size}}
refusal.board_empty: la grille est vide, or il faut au moins une tuile
refusal.tile: "{{.Value}}, en rangée {{.Row}}, n’est pas une tuile ; utilisez 0 ou une puissance de deux de 2 à 4398046511104"
refusal.notation: la grille {{.Value}} n’est pas écrite comme dans une partie enregistrée, avec des virgules entre les tuiles et une barre oblique entre les rangées
refusal.start_score: aucune partie ne peut avoir un score de {{.Value}}
refusal.rules_size: la taille de la grille est {{.Value}}, au lieu de 4 à 6
refusal.rules_goal: l’objectif est {{.Value}}, au lieu d’une puissance de deux de 8 à 137438953472
refusal.rules_chance: la fréquence des 4 n’est pas comprise entre 0 et 1
refusal.shape: une grille de match-3 a 6 à 9 rangées séparées par /, toutes de même longueur, de 6 à 9 cases
refusal.cell: "{{.Value}}, en rangée {{.Row}}, n’est pas une case ; utilisez R, G, B, Y, P ou O suivi ou non de h, v, b ou c, ou bien *, #, ##, M, F, U ou -, puis jusqu’à trois ~ ; ou _ pour un trou"
refusal.standing_match: la grille contient une combinaison dès le départ
refusal.no_move: la grille n’a de place pour aucune combinaison
refusal.gap: aucune couleur ne peut remplir la case en rangée {{.Row}}, colonne {{.Column}} sans former de combinaison
refusal.goals: "un niveau doit avoir 1 à 4 objectifs : un score, des couleurs à récolter parmi les siennes, de la gelée, de la mousse, des fruits, ou des pierres et des cages dans la limite de sa grille"
refusal.rule: la règle est {{.Value}}, au lieu de lines ou groups
refusal.colours: un niveau a 4 à 6 couleurs, et non {{.Value}}
refusal.level: un niveau doit avoir un nom et 1 à 999 coups
refusal.too_many: une partie compte au plus 5 000 000 de coups
refusal.cut: le contenu est tronqué
refusal.syntax: ce n’est pas un fichier Tilewise, car le JSON s’interrompt à l’octet {{.Byte}}
refusal.not_record: ce n’est pas une partie Tilewise
refusal.field: le champ {{.Value}} contient une valeur du mauvais type
refusal.time: "{{.Value}} n’est pas une date de la forme 2026-12-25T18:30:00Z"
refusal.value: la graine ou l’une des dates n’est pas écrite comme il faut, entre guillemets
refusal.letter: le coup {{.Move}} est {{.Value}}, au lieu de U, D, L ou R
refusal.illegal: le coup {{.Move}} est injouable
refusal.no_slide: le coup {{.Move}} est injouable, car il ne déplace aucune tuile
refusal.taken: le coup {{.Move}} est injouable, car sa nouvelle tuile tombe sur une case occupée
refusal.off_board: le coup {{.Move}} est injouable, car sa nouvelle tuile est hors de la grille
refusal.new_tile: le coup {{.Move}} est injouable, car sa nouvelle tuile n’est ni un 2 ni un 4
refusal.no_tile: le coup {{.Move}} n’a pas de nouvelle tuile
refusal.given: le coup {{.Move}} n’est pas noté par une direction et une nouvelle tuile
refusal.given_start: seule une partie de 2048 sans graine peut avoir des tuiles imposées
refusal.start_tiles: les tuiles de départ ne sont pas des 2 et des 4 sur des cases distinctes
refusal.cut_move: la partie est tronquée au coup {{.Move}}
refusal.verse_digit: le coup {{.Move}} contient {{.Value}}, qui n’existe dans aucun replay 2048verse
refusal.verse_end: la fin du replay est incertaine, car la suite pourrait être un coup ; retirez-la, ou placez le replay entre accents graves
refusal.verse_older_size: le replay commence par {{.Value}}, mais l’ancien format de 2048verse ne gère que le 4×4
refusal.verse_game: ce n’est pas une partie de 2048
refusal.verse_start: la partie vient d’une position créée
refusal.verse_one_tile: la partie a commencé avec une tuile au lieu de deux
refusal.andstatus_type: c’est un fichier andstatus/game2048 de type {{.Value}}, or seul « GameRecord:2 » est lisible
refusal.andstatus_head: le début ne suit pas le format andstatus/game2048
refusal.final_board: les coups ne mènent pas à la grille finale, la partie est peut-être tronquée
refusal.loaded: une nouvelle position est définie après le coup {{.Move}}, la partie commence donc là
refusal.line_start: une variante commence au coup {{.Move}} sur {{.Total}}
refusal.kept_list: les variantes conservées ne forment pas une liste
refusal.history: la partie compte plus de {{.Most}} séances
refusal.kept_end: la variante conservée {{.Line}} ne finit pas comme indiqué
refusal.no_rules: aucune règle n’est indiquée
refusal.seed: la graine ne donne pas la grille de départ
refusal.id: il n’y a pas d’identifiant valide
refusal.origin: "{{.Value}} n’est pas une origine"
refusal.cursor: le curseur est au coup {{.Move}} sur {{.Total}}
refusal.count: un compteur est inférieur à 0
refusal.outcome: les coups ne donnent pas la grille et le score indiqués
refusal.peak: les coups ne donnent pas le score maximal indiqué
refusal.index: le fichier désigne une partie qui ne peut pas exister
refusal.null: le champ {{.Value}} vaut null et est considéré comme absent
refusal.null_chance: le champ « four_chance » vaut null et est lu comme {{.Value}}
refusal.large: la taille dépasse {{.Most}} Mo
refusal.missing: ce fichier ou dossier n’existe pas
refusal.forbidden: l’accès est refusé
refusal.read_only: le disque est en lecture seule
refusal.full: le disque est plein
refusal.busy: un autre programme utilise le fichier
refusal.folder: c’est un dossier, pas un fichier
refusal.changed: un autre programme a modifié le fichier entre-temps
refusal.system: le système a refusé la lecture ou l’écriture ({{.Value}})
refusal.progress: ce n’est pas un fichier de progrès complet
refusal.review: ce n’est pas une analyse complète
refusal.not_backup: ce fichier zip ne contient pas de sauvegarde Tilewise, ou trop peu pour servir
refusal.backup_files: la sauvegarde contient plus de {{.Most}} fichiers
refusal.backup_unpacked: la sauvegarde décompressée dépasse {{.Most}} Mo, ou contient un fichier de plus de {{.Each}} Mo
refusal.backup_name: le nom {{.Value}} mène hors du dossier de la sauvegarde
refusal.backup_damaged: le fichier est endommagé
refusal.backup_missing: cette portion du fichier zip est manquante
refusal.backup_theme: ce thème contient une erreur
refusal.no_exit: le niveau a des fruits, mais aucun panier surmonté d’une case
refusal.edition: les fruits, paniers, cages, mousses, cases vides et objectifs de pierres exigent la version 2 des règles

replay.title: Replay
replay.back: Reculer
replay.forward: Avancer
replay.play: Lecture
replay.pause: Pause
replay.position: Coup {{.Count}} sur {{.Total}}
replay.score: {one: "{{.Score}} point", other: "{{.Score}} points"}
replay.chart: Courbe de la partie, au coup {{.Count}} sur {{.Total}}
replay.retry: Rejouer d’ici
replay.delete: Supprimer
replay.delete_title: Supprimer la partie ?
replay.delete_detail: La partie et son score seront perdus pour de bon.
replay.keep: Garder
replay.own_long: J’ai joué cette partie
replay.claim: C’est la mienne
replay.own: La mienne
review.start: Analyser
review.cancel: Annuler
review.progress: "Analyse : {{.Count}} %"
review.accuracy: {one: "Précis à {{.Count}} % · {{.Score}} point", other: "Précis à {{.Count}} % · {{.Score}} points"}
review.previous: Préc.
review.next: Suiv.
review.previous_long: Coup clé précédent
review.next_long: Coup clé suivant
review.verdict: Coup {{.Count}} · {{.Grade}}
replay.scores: Score
review.summary: "Au total : imprécisions (?!) {{.Inaccuracies}}, erreurs (?) {{.Mistakes}}, gaffes (??) {{.Blunders}}"
review.key: Clés
review.list: Moments clés et fautes
review.show_notes: Les notes du coach
review.none: Rien à signaler ici.
review.whole: Partie entière
review.whole_short: Tout
review.stretch: Vers {{.Tile}}
review.zoom_in: Zoomer
review.zoom_out: Dézoomer
practice.start: S’exercer
practice.stop: Fermer
practice.title: Défis
practice.ask: Trouvez le meilleur coup
practice.how: Un seul coup est bon ici. Balayez ou appuyez sur une flèche.
practice.right: "{{.Name}} : bien vu !"
practice.wrong: Pas celui-là
practice.again: Réessayer
practice.best: "Solution : {{.Name}}"
practice.answer: Voir la solution
practice.finish: Terminer
practice.result: "Bonnes réponses au premier essai : {{.Count}} sur {{.Total}}."
practice.next: Suivant
practice.start_these: {one: "S’exercer", other: "S’exercer ({{.Count}})"}
practice.position: Position {{.Count}} sur {{.Total}}
practice.once_more: Encore, en miroir
practice.sound: Ce coup vaut presque le meilleur.
practice.compare: Comparer
practice.play_best: Jouer le meilleur
practice.result_returning: "Bonnes réponses au premier essai : {{.Count}} sur {{.Total}}. Les défis manqués reviendront demain."
practice.done: Manche terminée
practice.look: Revoir
practice.more: Autres défis
practice.next_lesson: Leçon suivante
practice.begin: À vous
practice.make: À vous de former un {{.Tile}}
practice.make_in_corner: Formez un {{.Tile}} en gardant un coin
practice.reach_corner: Amenez la plus grosse tuile dans un coin
practice.play_out: À vous de jouer. Les tuiles arrivent au hasard, et le coach vous arrête avant un faux pas.
practice.moves_left: {one: "Encore {{.Count}} coup", other: "Encore {{.Count}} coups"}
practice.met: Bravo !
practice.stuck: Plus aucun coup
practice.out_of_moves: Coups épuisés
practice.other_tiles: Les tuiles changent à chaque essai.
practice.goes_on: Une suite possible
practice.how_game: Position tirée d’une vraie partie. Balayez ou appuyez sur une flèche.
practice.follow: Suivez la flèche
practice.follow_how: Au doigt ou au clavier
practice.follow_now: Ici, jouez « {{.Best}} »
practice.followed: Voilà l’idée
practice.followed_next: À vous de trouver les coups.
practice.move: Coup {{.Count}} sur {{.Total}}
practice.skip: Passer
practice.once_again: Encore une fois
practice.finished: Leçon terminée
practice.unfinished: Pas encore fini
practice.solved: {one: "{{.Count}} étape sur {{.Total}} est acquise pour de bon.", other: "{{.Count}} étapes sur {{.Total}} sont acquises pour de bon."}
practice.rest: Tenter le reste
practice.rating: "Votre cote : {{.Value}}"
practice.rating_moved: "Votre cote : {{.Value}} ({{.Count}})"
practice.score: {one: "{{.Count}} réussi sur {{.Total}}", other: "{{.Count}} réussis sur {{.Total}}"}
practice.today: Défis du jour
practice.of_date: Défis du {{.Value}}
practice.tomorrow: Cinq nouveaux défis demain.
practice.other_day: Seuls les défis du jour prolongent une série.
practice.for_fun: Déjà tenté · ne compte pas
practice.dots: "Réussis : {{.Count}}, manqués : {{.Value}}, restants : {{.Total}}"
practice.use_it: Passez à la pratique dans une vraie partie.
practice.up_next: "À suivre : « {{.Name}} »."
practice.solved_before: "{{.Count}} sur {{.Total}} cette fois. La leçon reste acquise."
practice.early: Ce sont ceux de demain, et ils compteront pour demain.
practice.needs_corner: Votre plus grosse tuile doit aussi être dans un coin. Les tuiles changent à chaque essai.
practice.bring_back: Votre plus grosse tuile a quitté son coin. Ramenez-la dès que possible.
practice.forced: Aucun coup ne garde votre coin. Glissez le long du bord, puis revenez aussitôt.
help.statistics: Statistiques, dans l’historique
help.clipboard: Copier la position ; coller
help.replay_title: Dans un replay
help.replay: Toutes vos parties sont dans l’historique. Ouvrez-en une pour la revoir. Au 2048, le coach montre où elle a basculé et vous fait retravailler vos erreurs.
help.step: Pas à pas ; sauter
help.mistakes: Aller à un coup clé
help.review: S’exercer, ou annuler l’analyse
help.faults: Lister les fautes d’un type
help.zoom: Phase suivante ; zoomer ; dézoomer
help.goal_of_chances: Choisir l’objectif
help.move_list: Liste des coups ; la parcourir
help.pace: Quand évaluer un exercice
help.give_up: "Exercice : pivoter, abandonner ou réessayer"
key.sideways: Gauche, Droite
key.upright: Haut, Bas

chance.of_tile: Chances de {{.Tile}}
chance.of_living: {one: "Chances de tenir {{.Count}} coup", other: "Chances de tenir {{.Count}} coups"}
chance.of_merge: Chances de fusionner le {{.Tile}}
chance.of_living_short: {one: "Tenir {{.Count}} coup", other: "Tenir {{.Count}} coups"}
chance.at_least: au moins {{.Chance}}
chance.then: "{{.Chance}}, puis {{.Next}}"
chance.played: "{{.Chance}} · joué"
chance.of_a_good_player: Chances de {{.Tile}} pour un bon joueur
chance.own: Vos chances d’atteindre {{.Tile}}
chance.theirs: Ses chances d’atteindre {{.Tile}}
chance.of_arrows: "Flèches : chances de {{.Tile}} pour un bon joueur. Essayez-en une."
verdict.forced: « {{.Played}} » était le seul coup.
verdict.best: « {{.Played}} » était le meilleur coup.
verdict.tie: Aucun coup ne valait mieux que « {{.Played}} ».
verdict.good: « {{.Played}} » était correct, « {{.Best}} » un peu meilleur.
verdict.worse: « {{.Best}} » laisse plus de chances que « {{.Played}} ».
verdict.line: "« {{.Best}} » est meilleur, sans raison simple. Suite probable après « {{.Played}} » : {{.Line}}."
verdict.next_goal: "Les deux coups mènent à {{.Tile}} : ce sont les chances de {{.Next}} qui tranchent. {{.Value}}"
verdict.comma: ", "
verdict.luck: La nouvelle tuile est mal tombée. Les chances d’un bon joueur sont passées de {{.Chance}} à {{.Left}}.
verdict.save: « {{.Played}} » a sauvé la partie. Le deuxième meilleur coup aurait fait chuter les chances de {{.Points}} points.
verdict.luck_forced: La nouvelle tuile est mal tombée et n’a laissé que « {{.Name}} ». Les chances d’un bon joueur sont passées de {{.Chance}} à {{.Left}}.
verdict.own_cause: "{{.Slip}} Un bon joueur aurait vite redressé la barre, mais cette partie ne s’en est pas remise."
slip.death: « {{.Played}} » est fatal, quoi qu’il arrive.
slip.risk_surely: « {{.Played}} » perd presque à coup sûr.
slip.risk: « {{.Played}} » peut être fatal.
slip.danger: « {{.Played}} » peut vous bloquer sous peu.
slip.crowd: « {{.Played}} » laisse trop peu de fusions.
slip.corner: « {{.Played}} » sort le {{.Tile}} de son coin.
slip.return: « {{.Played}} » laisse le {{.Tile}} hors du coin.
slip.forced: « {{.Played}} » risque de déloger le {{.Tile}}.
slip.lift: « {{.Played}} » décolle vos grosses tuiles du bord.
slip.unlock: « {{.Played}} » déverrouille la ligne du {{.Tile}}.
slip.jam: « {{.Played}} » laisse la ligne du {{.Tile}} coincée.
slip.trap: « {{.Played}} » piège le {{.Tile}} entre de grosses tuiles.
slip.free: « {{.Played}} » laisse le {{.Tile}} cerné de grosses tuiles.
slip.chain: « {{.Played}} » laisse le {{.Tile}} hors de la chaîne.
slip.middle: « {{.Played}} » laisse le {{.Tile}} au centre.
slip.merge: « {{.Played}} » rate la fusion des {{.Tile}}.
slip.apart: « {{.Played}} » retarde la fusion des {{.Tile}}.
slip.worse: « {{.Played}} » complique beaucoup la suite.
reason.risk_surely: « {{.Played}} » perd presque à coup sûr. « {{.Best}} » est plus prudent.
reason.risk: « {{.Played}} » peut être fatal. Cela arrive dans {{.Odds}} des cas, et « {{.Best}} » est plus prudent.
reason.danger: {one: "« {{.Played}} » vous laisse à l’étroit. La partie est perdue d’ici {{.Count}} coup dans {{.Odds}} des cas, contre {{.BetterOdds}} après « {{.Best}} ».", other: "« {{.Played}} » vous laisse à l’étroit. La partie est perdue d’ici {{.Count}} coups dans {{.Odds}} des cas, contre {{.BetterOdds}} après « {{.Best}} »."}
reason.corner: « {{.Played}} » sort le {{.Tile}} de son coin. « {{.Best}} » le garde dans un coin.
reason.return: {one: "Le {{.Tile}} peut rejoindre un coin d’ici {{.Count}} coup dans {{.BetterOdds}} des cas après « {{.Best}} », contre {{.Odds}} après « {{.Played}} ».", other: "Le {{.Tile}} peut rejoindre un coin d’ici {{.Count}} coups dans {{.BetterOdds}} des cas après « {{.Best}} », contre {{.Odds}} après « {{.Played}} »."}
reason.return_surely: {one: "Après « {{.Best}} », le {{.Tile}} peut rejoindre un coin d’ici {{.Count}} coup. Après « {{.Played}} », c’est impossible.", other: "Après « {{.Best}} », le {{.Tile}} peut rejoindre un coin d’ici {{.Count}} coups. Après « {{.Played}} », c’est impossible."}
reason.forced: « {{.Played}} » risque de déloger le {{.Tile}}. La nouvelle tuile vous y force dans {{.Odds}} des cas.
reason.unlock: « {{.Played}} » déverrouille la ligne du {{.Tile}}. Avec « {{.Best}} », elle reste pleine et ne peut pas bouger.
reason.jam: « {{.Played}} » laisse la ligne du {{.Tile}} coincée. Ses tuiles sont en désordre, et « {{.Best}} » la décoince.
reason.trap: « {{.Played}} » piège le {{.Tile}} entre des tuiles plus grosses. « {{.Best}} » l’évite.
reason.free: « {{.Played}} » laisse le {{.Tile}} piégé entre des tuiles plus grosses. « {{.Best}} » lui donne de l’air.
reason.chain: « {{.Played}} » laisse le {{.Tile}} hors de la chaîne. « {{.Best}} » le garde relié.
reason.merge: « {{.Played}} » rate la fusion de deux {{.Tile}}. La grille est encombrée, et « {{.Best}} » fait de la place.
reason.apart: {one: "« {{.Played}} » retarde la fusion des {{.Tile}}. Elle est possible d’ici {{.Count}} coup dans {{.BetterOdds}} des cas après « {{.Best}} », contre {{.Odds}} après « {{.Played}} ».", other: "« {{.Played}} » retarde la fusion des {{.Tile}}. Elle est possible d’ici {{.Count}} coups dans {{.BetterOdds}} des cas après « {{.Best}} », contre {{.Odds}} après « {{.Played}} »."}
reason.apart_surely: {one: "Après « {{.Best}} », deux {{.Tile}} peuvent fusionner d’ici {{.Count}} coup. Après « {{.Played}} », c’est impossible.", other: "Après « {{.Best}} », deux {{.Tile}} peuvent fusionner d’ici {{.Count}} coups. Après « {{.Played}} », c’est impossible."}
reason.return_now: « {{.Best}} » place le {{.Tile}} dans un coin. « {{.Played}} » le laisse dehors.
moment.luck: Malchance
moment.save: Beau sauvetage
moment.death: Coup fatal
moment.risk: Pari sur une tuile
moment.danger: Manque de place
moment.corner: Quitte le coin
moment.return: Manque le coin
moment.forced: Risque un coup forcé
moment.unlock: Déverrouille la ligne
moment.jam: Laisse une ligne coincée
moment.trap: Piège le {{.Tile}}
moment.free: Laisse le {{.Tile}} piégé
moment.chain: Brise la chaîne
moment.merge: Rate une fusion
moment.apart: Retarde la fusion des {{.Tile}}
story.play: La partie a basculé au coup {{.Count}}.
story.luck: La malchance a fait basculer la partie au coup {{.Count}}.
story.faded: "Aucun coup n’a fait perdre la partie à lui seul : la grille s’est remplie peu à peu."
story.open: La partie ne s’est pas remise du coup {{.Count}}.
story.undecided: Aucun coup n’a encore été décisif.
story.clean: Aucune erreur jusqu’ici.
story.gamble: "{{.Value}} Un risque inutile au coup {{.Count}} a fait le reste."
story.hasty_blunder: "{{.Value}} Les gaffes ont été jouées vite : en {{.Count}} s, contre {{.Other}} s pour les autres coups."
story.hasty_mistake: "{{.Value}} Les erreurs ont été jouées vite : en {{.Count}} s, contre {{.Other}} s pour les autres coups."
figure.played: Joué · {{.Chance}}
figure.later: {one: "{{.Count}} coup plus tard", other: "{{.Count}} coups plus tard"}
figure.better: Mieux · {{.Chance}}
figure.new_tile: Nouvelle tuile
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: "{{.Tile}} atteint"
review.turned: Coup {{.Count}} · {{.Grade}} · Tournant
review.turned_quietly: Coup {{.Count}} · Tournant
replay.start: Début
replay.end: {one: "Fin · {{.Score}} point", other: "Fin · {{.Score}} points"}
replay.so_far: {one: "En cours · {{.Score}} point", other: "En cours · {{.Score}} points"}
replay.reading: Coup {{.Count}} · {{.Value}}
replay.resume: Reprendre
replay.deal: Jouer ce tirage
replay.you: Vous
replay.friend: Ami
replay.rival: {one: "{{.Name}} : {{.Score}} point sur le même tirage, contre {{.Total}} dans cette partie.", other: "{{.Name}} : {{.Score}} points sur le même tirage, contre {{.Total}} dans cette partie."}
replay.line: Trait fin · {{.Value}}
explore.title: Explorer
explore.try: Essayer
explore.follow: Placer
explore.edit: Modifier
explore.best: Meilleur coup
explore.begin: Lancer une partie d’ici
explore.clear: Vider
explore.try_title: Essayez un coup
explore.try_how: Balayez ou appuyez sur une flèche. Votre partie reste intacte.
explore.follow_title: Suivre une partie externe
explore.follow_how: Jouez ici le même coup, puis placez la tuile apparue là-bas.
explore.place: Où est la nouvelle tuile ?
explore.place_how: Touchez sa case, deux fois pour un 4. Ou utilisez les flèches, puis tapez 2 ou 4.
explore.stuck: Aucun coup ici
explore.stuck_how: Modifiez la grille pour continuer.
explore.edit_how: Touchez une case puis une tuile, ou tapez sa valeur. Faites glisser une tuile pour la déplacer, ou hors de la grille pour l’ôter.
explore.next_move: Le coup suivant
explore.goal: Objectif
explore.by_best_play: avec un jeu parfait
explore.by_good_player: pour un bon joueur
explore.moves: Coups
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: Au lieu de « {{.Name}} »
explore.other_tile: Avec une autre nouvelle tuile
explore.opened: La position ouverte
explore.entered: La grille saisie
explore.back_to_entry: Revenir à la grille saisie
explore.best_is: "Le meilleur coup est « {{.Name}} » : {{.Chance}}"
explore.veiled: C’est votre partie en cours
explore.veiled_how: Voir ses chances compte pour un indice. Essayer des coups ou d’autres grilles ne coûte rien.
explore.unveil: Voir les chances
positions.title: Positions
positions.name: Nom
positions.keep: Garder cette grille
positions.how: Nommez la grille pour la conserver avec vos progrès.
positions.kept: "C’est enregistré : « {{.Name}} »."
positions.dropped: Supprimée
drill.title: Exercices
drill.eight: Huit cases libres
drill.eight_hint: Finales courtes, niveau expert. Huit grosses tuiles sont fixes, vous jouez autour. Chaque coup est évalué exactement.
drill.ten: Dix cases libres
drill.ten_hint: Finales plus longues, à six grosses tuiles, évaluées par le coach.
drill.own: Vos positions
drill.own_hint: Ouvrez une finale dans Explorer pour vous y exercer.
drill.snake: Serpent vers {{.Tile}}
drill.block: Bloc vers {{.Tile}}
drill.position: Position vers {{.Tile}}
drill.merge: Fusionner le {{.Tile}}
drill.start: S’exercer
drill.hopeless: "Aucune table ne laisse de chance à cette position : impossible d’en faire un exercice."
drill.untried: Pas encore tenté
drill.unfinished: Reprendre votre essai
drill.brief: {one: "{{.Share}} gardés · {{.Count}} gagné sur {{.Total}} · jeu parfait : {{.Best}} ou plus", other: "{{.Share}} gardés · {{.Count}} gagnés sur {{.Total}} · jeu parfait : {{.Best}} ou plus"}
drill.free_cells: {one: "Finale sur {{.Count}} case", other: "Finale sur {{.Count}} cases"}
drill.each_move: Évaluer chaque coup
drill.at_the_end: Seulement à la fin
drill.aim_merge: Fusionnez le {{.Tile}} sans bouger les plus grosses tuiles
drill.aim: Allez jusqu’à {{.Tile}}
drill.turn: Pivoter la grille
drill.wrecked: Il ne reste presque aucune chance. Les coups suivants ne comptent pas.
drill.how: Impossible d’annuler. Si vous partez, l’essai vous attendra.
drill.how_often: D’ici, le jeu parfait gagne dans au moins {{.Best}} des cas. Impossible d’annuler. Si vous partez, l’essai vous attendra.
drill.strip: Part des chances
drill.share: "{{.Share}} gardés"
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "Mieux : {{.Name}}"
drill.cells: {one: "{{.Count}} case", other: "{{.Count}} cases"}
drill.give_up: Abandonner
drill.given_up: Abandon
drill.broken: Une grosse tuile a bougé
drill.weighing: Le coach évalue vos derniers coups.
drill.kept: Vos coups ont conservé {{.Share}} des chances.
drill.kept_so_far: Vos coups avaient conservé {{.Share}} des chances. L’essai compte comme une défaite, avec 0 % des chances.
drill.lucky: Vos coups ont conservé {{.Share}} des chances, et le tirage vous a souri.
drill.unlucky: "Vos coups ont conservé {{.Share}} des chances : vous avez joué de malchance."
drill.rate: Ici, vous avez gagné {{.Count}} fois sur {{.Total}}, soit {{.Value}}. Le jeu parfait gagne dans au moins {{.Best}} des cas.
positions.unnamed: Position avec {{.Tile}}
menu.explore_hint: Tester des coups, des grilles
menu.autoplay_hint: Regarder l’ordinateur jouer
menu.calendar_hint: Vos premiers essais, jour par jour
menu.share_or_open: Partager ou ouvrir
menu.share_or_open_hint: Images, codes et replays
menu.backup_hint: Pour changer d’appareil
backup.title: Sauvegarde
backup.detail: Un seul fichier réunit vos parties, records, étoiles, progrès et réglages. Gardez-le en lieu sûr, ou ouvrez-le sur un autre téléphone, ordinateur ou navigateur.
backup.save: Créer une sauvegarde
backup.save_hint: Tout dans un fichier zip
backup.open: Ouvrir une sauvegarde
backup.open_hint: Ajoute sans rien effacer
menu.mute_hint: Appuyez pour le couper
menu.unmute_hint: Appuyez pour l’activer
key.digits: Sa valeur
help.coach_title: Coach
help.habits: Après une partie, le coach étudie votre jeu, teste huit réflexes sur votre double virtuel et retient le plus payant. La courbe de vos chances vient aussi de ce double.
help.chance: "Le chiffre d’un coup indique à quelle fréquence un bon joueur, qui n’est pas infaillible, atteint ensuite votre prochain objectif : 2048, puis 4096, etc. En 5×5 et 6×6, l’objectif est de tenir 200 coups de plus. « Au moins » signale une finale calculée pour un jeu parfait."
help.grades: "Un coup est noté selon les chances qu’il fait perdre : 5 points de pourcentage pour une imprécision (?!), 10 pour une erreur (?) et 30 pour une gaffe (??). Risquer inutilement la fin de la partie est toujours pénalisé, tout comme gâcher l’essentiel de chances déjà minces."
help.accuracy: La précision mesure vos choix dans les moments qui comptent. À 100 %, vous n’avez rien cédé. Elle avoisine 55 % chez ceux qui atteignent 256, 80 % pour 1024, et dépasse 90 % pour 4096.
help.explore: « Explorer » permet d’essayer des coups ou de créer n’importe quelle grille, en affichant les chances. Seules celles de la partie en cours comptent pour un indice.
help.explore_title: Dans Explorer
help.editor_title: Dans l’éditeur de niveaux
help.editor: Dans « Carte », puis « Perso », créez un niveau de match-3 et partagez-le. Chaque modification est aussitôt enregistrée.
help.paint: Choisir une case ; la peindre ; la vider
help.brush: Autre pinceau
help.ends: Début ; fin
help.notes: Faire défiler les notes
help.own: Marquer une partie importée comme vôtre
help.try: Jouer, ou choisir une case
help.best: Jouer le meilleur coup
help.steps: Reculer ; avancer ; début ; fin
help.modes: Essayer, placer ou modifier
help.set_tile: Poser, doubler, diviser ou ôter une tuile
help.sort: Trier l’historique
help.filter: Filtrer l’historique
help.remedy: La leçon sur cette erreur
help.learn_title: À l’École
help.learn: L’École montre votre parcours de réflexes et la prochaine étape. Vous y trouverez une leçon par réflexe, cinq défis par jour, des défis cotés et d’autres tirés de vos propres erreurs.
help.answer: Répondre
help.other_button: Activer l’autre bouton
help.mute: Couper ou remettre le son
help.fruit: Un fruit tombe et s’échange, mais ne se combine jamais. Faites-le descendre dans un panier.
help.cage: Un bonbon en cage ne bouge pas. Combinez-le sur place ou touchez-le d’une explosion pour le libérer.
help.moss: La mousse se casse comme une pierre, et s’étend après chaque coup qui l’épargne.
help.pairs: Duos
help.obstacles: Obstacles
help.two_stripes: Deux rayés vident une rangée et une colonne.
help.stripe_and_bomb: Un rayé et une bombe vident trois rangées et trois colonnes.
help.two_bombs: Deux bombes vident un carré de cinq sur cinq.
help.rainbow_and_stripe: L’arc-en-ciel change en rayés tous les bonbons de la couleur du rayé, et les déclenche.
help.rainbow_and_bomb: Avec une bombe, il les change en bombes.
help.two_rainbows: Deux arcs-en-ciel vident toute la grille.
help.play_hint: Jouer l’indice, au match-3
help.slot: Choisir un niveau, dans l’historique
help.full_screen: Plein écran

learn.title: École
learn.lessons: Leçons
learn.lesson: "Leçon : {{.Name}}"
learn.start: Lancer
learn.due: {one: "{{.Count}} défi à revoir", other: "{{.Count}} défis à revoir"}
learn.looking: Recherche de défis
learn.from_games: Vos erreurs, à retravailler
learn.solved: "{{.Count}} sur {{.Total}}"
learn.next: À suivre · {{.Count}} sur {{.Total}}
learn.finished: Fini · {{.Count}} sur {{.Total}}
learn.five: Cinq défis
learn.today: Aujourd’hui
learn.solve: Jouer
learn.go_on: Continuer
learn.result: Résultat
learn.begun: en cours
learn.played: joué
learn.rating: COTE AUX DÉFIS
learn.usual_tile: TUILE HABITUELLE
learn.was: "avant : {{.Tile}}"
learn.way: En route vers {{.Tile}}
learn.rise: De {{.Count}} à {{.Total}} fois sur 10
learn.kept: Appliqué {{.Count}} fois sur 10
learn.learned: Acquis
learn.later: Plus tard
learn.next_lesson: À suivre · une courte leçon
learn.alone: Jouer une partie sans aide
learn.alone_hint: Pour mesurer vos acquis
learn.coached_hint: Votre réflexe, en vraie partie
learn.rated_hint: Choisis selon votre cote
learn.advanced: Grosses tuiles
learn.first_lesson: Une leçon avant les réflexes
learn.daily: "{{.Name}} du jour"
learn.own: {one: "{{.Count}} défi tiré de vos parties", other: "{{.Count}} défis tirés de vos parties"}
cost.risk: Risquer la défaite
cost.danger: Manquer de place
cost.corner: Quitter le coin
cost.return: Manquer le coin
cost.forced: Risquer un coup forcé
cost.unlock: Déverrouiller la ligne
cost.jam: Laisser une ligne coincée
cost.trap: Piéger une tuile
cost.free: Laisser une tuile piégée
cost.chain: Briser la chaîne
cost.merge: Rater une fusion
cost.apart: Retarder une fusion

habit.room.title: Survivre à l’étroit
habit.room.rule: Grille presque pleine ? Jouez le coup qui laisse des fusions, où que tombe la tuile.
habit.hold.title: Tenir le coin
habit.hold.rule: Gardez la plus grosse tuile au coin avec ses grosses voisines. Si elle en sort, ramenez-la.
habit.spare.title: Garder un coup en réserve
habit.spare.rule: Gardez la plus grosse tuile dans un coin, et ayez toujours un coup qui l’y laisse.
habit.three.title: Jouer trois directions
habit.three.rule: Ne décollez vos grosses tuiles du bord que si rien d’autre ne bouge.
habit.chain.title: Former la chaîne
habit.chain.rule: Mettez la plus grosse tuile dans un coin, puis alignez les suivantes par ordre décroissant.
habit.merge.title: Préparer ses fusions
habit.merge.rule: Repérez la plus grosse paire de tuiles pouvant se rejoindre, et fusionnez-la au plus vite.
habit.edge.title: Dégager le centre
habit.edge.rule: Gardez les tuiles de 32 et plus aux bords, hors du centre.
habit.trap.title: Ne piéger aucune tuile
habit.trap.rule: Enfermez le moins possible de petites tuiles parmi les grosses.
habit.next: "À travailler : {{.Name}}"
habit.open: Prochain réflexe
habit.caption: PROCHAIN RÉFLEXE
habit.thinking: Le coach étudie votre jeu
habit.none: Aucun réflexe à ajouter
habit.none_detail: Vous progresserez davantage coup par coup. Voyez où cette partie a basculé, et retravaillez vos erreurs.
habit.made: "{{.Tile}} atteint"
habit.usual: {one: "{{.Score}} point · d’habitude : {{.Value}}", other: "{{.Score}} points · d’habitude : {{.Value}}"}
habit.move: Coup {{.Count}}
habit.other_game: Autre partie
habit.chart: Vos chances pour la tuile suivante
habit.yours: "Vous : {{.Name}}"
habit.better: "Mieux : {{.Name}}"
habit.kept: Vous avez ce réflexe
habit.kept_coached: Appliqué avec aide
habit.in_ten: "{{.Count}} fois sur 10"
habit.expect: {one: "Sans aide, comptez environ {{.Score}} point par partie avec ce réflexe, contre {{.Value}} sinon.", other: "Sans aide, comptez environ {{.Score}} points par partie avec ce réflexe, contre {{.Value}} sinon."}
habit.points: {one: "{{.Score}} point", other: "{{.Score}} points"}
habit.alone: Seule une partie sans aide peut prouver qu’il est acquis.
habit.improved: "En progrès : {{.Name}}"
habit.learned: "Acquis : {{.Name}}"
habit.rise: Vous passez de {{.Count}} à {{.Total}} fois sur 10.
habit.rise_last: Appliqué {{.Total}} fois sur 10 à la dernière partie, contre {{.Count}} avant.
habit.moves: Coup par coup
habit.play: Jouer avec le coach
habit.history: Évolution des réflexes
habit.history_how: La fréquence de chacun dans vos parties sans aide.
coach.button: Coach
coach.watching: Je guette les erreurs
coach.run: {one: "{{.Count}} coup de suite", other: "{{.Count}} coups de suite"}
coach.wait: stop
coach.again: Changez, ou refaites « {{.Played}} » pour valider.
coach.pause: Prenez un instant, puis choisissez.
coach.begun: L’anneau marque votre coin. Le coach vous arrête avant un coup coûteux.

calendar.title: Calendrier
calendar.play: Jouer la partie du jour
calendar.resume: Reprendre la partie du jour
calendar.play_again: La rejouer, pour le plaisir
calendar.month: "{{.Name}} {{.Value}}"
calendar.months: Janvier Février Mars Avril Mai Juin Juillet Août Septembre Octobre Novembre Décembre
calendar.weekdays: lun. mar. mer. jeu. ven. sam. dim.
calendar.earlier: Mois précédent
calendar.later: Mois suivant
calendar.result: {one: "{{.Tile}} atteint avec {{.Score}} point", other: "{{.Tile}} atteint avec {{.Score}} points"}
calendar.legend: "Seul le premier essai du jour compte. Un * signale une aide : Indice, Annuler, le coach ou Auto. Trois points signalent une partie en cours."

praise.good: Joli !
praise.better: Superbe !
praise.best: Sensationnel !

chapter.shop: La confiserie
chapter.shop_1: une belle vitrine
chapter.shop_2: des sucettes
chapter.shop_3: des fanions
chapter.shop_4: des ballons
chapter.quarry: La carrière
chapter.quarry_1: des cristaux
chapter.quarry_2: un wagonnet
chapter.quarry_3: une grue
chapter.quarry_4: une cascade
chapter.castle: Le château
chapter.castle_1: des drapeaux
chapter.castle_2: des rosiers
chapter.castle_3: des cygnes
chapter.castle_4: un dragon
chapter.orchard: Le verger
chapter.orchard_1: des fleurs
chapter.orchard_2: des pommes
chapter.orchard_3: des ruches
chapter.orchard_4: des lampions
chapter.aviary: La volière
chapter.aviary_1: des passereaux
chapter.aviary_2: une fontaine
chapter.aviary_3: des flamants
chapter.aviary_4: un paon
chapter.forest: La vieille forêt
chapter.forest_1: des amanites
chapter.forest_2: des jacinthes
chapter.forest_3: un hibou
chapter.forest_4: un cerf
chapter.next: "À venir : {{.Name}}"
chapter.new: "Du nouveau : {{.Name}}"
chapter.missing: {one: "Encore {{.Count}} étoile", other: "Encore {{.Count}} étoiles"}
chapter.alive: Ce lieu déborde de vie
chapter.look: Aller voir
chapter.earlier: Lieu précédent
chapter.later: Lieu suivant
shelf.build: Créer un niveau
shelf.build_hint: Dessinez-le, le robot le teste
shelf.paste: Coller un niveau
shelf.paste_hint: Le texte ou le lien d’un ami
shelf.open: Ouvrir un fichier
shelf.open_hint: Le niveau d’un ami
shelf.unfinished: Inachevé
editor.unnamed: Mon niveau
editor.edit: Modifier
editor.try: Tester
editor.goals: Objectifs
editor.goals_title: Objectifs et options
editor.board: Grille
editor.share: Partager ce niveau
editor.link: Copier un lien
editor.link_hint: À ouvrir dans un navigateur
editor.text: Copier en texte
editor.text_hint: À coller dans Tilewise
editor.file: Exporter le fichier
editor.file_hint: À ouvrir dans Tilewise ou à retoucher
editor.delete_title: Supprimer ce niveau ?
editor.delete_detail: Il sera perdu pour de bon. Ses parties restent dans l’historique.
editor.brush: "Pinceau : {{.Name}}"
editor.how: Repeignez une case pour l’effacer. Vide, elle reçoit un bonbon au hasard.
editor.no_proposal: Quand le robot aura gagné
editor.kept_beside: Ce niveau a été modifié ailleurs entre-temps. L’autre version est conservée sous « {{.Name}} ».
editor.any_candy: gomme
editor.jelly_1: gelée
editor.jelly_2: gelée double
editor.jelly_3: gelée triple
editor.cage: cage
editor.row_stripe: rayé horizontal
editor.column_stripe: rayé vertical
editor.bomb: bombe
editor.moves: Coups
editor.score: Score
editor.collect: "Récolte : {{.Name}}"
editor.stones: Pierres à casser
editor.cages: Cages à ouvrir
editor.fruit: Fruits en tout
editor.rows: Rangées
editor.columns: Colonnes
editor.colours: Couleurs
editor.name: Nom
editor.tip: Un conseil avant le premier coup
editor.stars: {one: "Deux étoiles à {{.Score}} point, trois à {{.Total}}.", other: "Deux étoiles à {{.Score}} points, trois à {{.Total}}."}
editor.with_stars: Étoiles à {{.Score}} et {{.Total}}
editor.take_proposal: Coups du robot
editor.take_moves: {one: "{{.Count}} coup, comme le robot", other: "{{.Count}} coups, comme le robot"}
editor.take_stars: Adapter les étoiles à mes coups
editor.playing: Le robot le teste…
editor.easy: "Facile : le robot gagne {{.Value}} de ses parties."
editor.medium: "Moyen : le robot gagne {{.Value}} de ses parties."
editor.hard: "Difficile : le robot gagne {{.Value}} de ses parties."
editor.very_hard: "Très difficile : le robot gagne {{.Value}} de ses parties."
editor.needs_moves: {one: "Le robot n’a jamais gagné. Il lui faudrait {{.Count}} coup.", other: "Le robot n’a jamais gagné. Il lui faudrait {{.Count}} coups."}
editor.never_won: {one: "Le robot n’a jamais gagné, même avec {{.Count}} coup.", other: "Le robot n’a jamais gagné, même avec {{.Count}} coups."}
editor.fault_match: Des bonbons forment déjà une combinaison.
editor.fault_no_move: Pas de place pour une combinaison.
editor.fault_cell: En rangée {{.Row}}, colonne {{.Column}}, tout bonbon se combinerait aussitôt.
editor.fault_no_exit: Il faut aux fruits un panier surmonté d’une case.
editor.fault_goals: Il faut un à quatre objectifs. Gelée, mousse et fruits comptent chacun pour un.

browser.help.saving: "Chaque coup est aussitôt enregistré dans ce navigateur : effacer les données du site supprime vos parties. « Annuler » remonte aussi loin que vous voulez, même après « Nouvelle partie ». Chaque taille de grille a sa partie et son record."
browser.menu.code: Copier son lien
browser.notice.not_saving: "Vos coups ne sont pas enregistrés, car le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer : tout sera enregistré dès que possible."
browser.notice.setting_unsaved: Ce choix sera oublié quand vous quitterez la page.
browser.notice.setting_waits: Ce navigateur n’a pas encore enregistré ce choix.
browser.settings.file: Ces réglages sont conservés dans ce navigateur. Pour créer vos thèmes, il faut l’appli de bureau.
browser.notice.set_aside: Un fichier enregistré était endommagé et inutilisable.
browser.notice.recovered: Une partie était endommagée et reprend à son dernier coup intact.
browser.notice.newer: Un fichier vient d’une version plus récente de Tilewise et reste intact. Rechargez la page pour mettre le jeu à jour.
browser.notice.progress_mended: Un fichier de vos progrès à l’École était endommagé. Toutes ses réponses intactes ont été réenregistrées.
browser.refusal.full: le stockage de ce navigateur est plein

lesson.corner.title: Choisir un coin
lesson.corner.idea: C’est dans un coin que votre plus grosse tuile gêne le moins. Poussez-la jusqu’au coin marqué d’un anneau, puis ne l’en sortez plus.
lesson.corner.ask: Quel coup met la plus grosse tuile dans le coin marqué ?
lesson.hold.idea: "Il faut parfois pousser à l’opposé de votre coin. Poussez alors le long d’une ligne pleine : elle ne peut pas bouger, et le coin reste en place."
lesson.hold.ask: Quel coup laisse la plus grosse tuile en place ?
lesson.lock.title: Garder la ligne pleine
lesson.lock.idea: "Une ligne pleine et sans paire ne peut pas bouger. Gardez celle de votre plus grosse tuile pleine et en ordre. Nouveau : cela peut passer avant « Préparer ses fusions », « Former la chaîne » et « Jouer trois directions »."
lesson.lock.ask: Figez la ligne des grosses tuiles, à ce coup comme au suivant.
lesson.chain.idea: Gardez chaque grosse tuile à côté de celle qui la dépasse d’un cran. Une seule fusion au petit bout remonte alors toute la chaîne.
lesson.chain.ask: Partez du coin. Quel coup donne la meilleure suite décroissante ?
lesson.merge.idea: Repérez votre plus grosse paire de tuiles égales. Fusionnez-les si possible ; sinon, rapprochez-les pour y arriver au coup suivant.
lesson.merge.ask: Gardez le coin. Quel coup fusionne au plus tôt la plus grosse paire ?
lesson.room.idea: Sur une grille presque pleine, regardez où tombera la nouvelle tuile. Choisissez le coup qui vous laisse une fusion dans tous les cas.
lesson.room.ask: "Grille presque pleine : quel coup laisse des fusions, quoi qu’il arrive ?"
lesson.trap.idea: Cernée par de plus grosses, une petite tuile ne peut plus fusionner. Ne la recouvrez pas d’une grosse tuile, et amenez-lui sa jumelle.
lesson.trap.ask: Gardez le coin. Quel coup laisse les petites tuiles fusionner ?
lesson.return.title: Reprendre le coin
lesson.return.idea: "Coin perdu n’est pas partie perdue. Immobilisez la plus grosse tuile, chassez la petite du coin, puis reprenez la place. Nouveau : cela peut passer avant « Préparer ses fusions »."
lesson.return.ask: La plus grosse tuile est délogée. Quel coup lui ouvre un coin, n’importe lequel ?
lesson.snake.title: Dérouler le serpent
lesson.snake.idea: "Après 2048, la chaîne ne tient plus sur une ligne. Faites-la tourner au bout et revenir par la deuxième, comme un serpent. Nouveau : la garder reliée peut passer avant « Préparer ses fusions »."
lesson.snake.ask: La deuxième ligne prolonge la chaîne. Quel coup la garde reliée ?
lesson.endgame.title: Les huit dernières cases
lesson.endgame.idea: "Avant chaque tuile géante, la chaîne occupe la moitié de la grille. Immobilisez-la et formez son dernier maillon dans les huit cases restantes. Nouveau : calculez vos coups, cela prime sur « Préparer ses fusions », « Former la chaîne » et « Ne piéger aucune tuile »."
lesson.endgame.ask: "Vous n’avez que huit cases. Calculez : quel coup mène à la fusion suivante ?"
lesson.three.idea: Pousser à l’opposé du bord de vos grosses tuiles les décolle, et des petites se glissent dessous. Évitez cette direction, même quand votre coin ne risque rien.
lesson.three.ask: Quel coup garde le coin sans décoller de grosse tuile du bord ?
lesson.spare.idea: Un bloc compact ne peut pas glisser vers son coin. Si une nouvelle tuile vient le compléter, votre prochain coup vous fera quitter le coin. Laissez un trou ou une paire.
lesson.spare.ask: Quel coup laisse une suite sûre, où que tombe la nouvelle tuile ?
lesson.edge.idea: Au centre, une grosse tuile empêche les petites de se rejoindre. Fusionnez-la ou poussez-la vers un bord.
lesson.edge.ask: Gardez le coin. Quel coup ne laisse au centre aucune tuile de 32 ou plus ?

level.1.name: Premiers pas
level.1.tip: Échangez deux bonbons pour en aligner trois identiques. Glissez, ou touchez l’un puis l’autre.
level.2.name: La collection
level.2.tip: Récoltez les bonbons demandés. Combiner en bas remue davantage la grille.
level.3.name: Rayures
level.3.tip: Quatre alignés donnent un rayé. Combinez-le pour vider sa rangée ou sa colonne.
level.4.name: Badaboum
level.4.tip: Un L ou un T donne une bombe. Combinez-la pour tout souffler autour.
level.5.name: Arcs-en-ciel
level.5.tip: Cinq alignés font un arc-en-ciel. Échangez-le pour éliminer une couleur.
level.6.name: Gelée
level.6.tip: Combinez sur chaque gelée pour l’enlever.
level.7.name: Duo de choc
level.7.tip: Échangez deux bonus entre eux pour frapper plus fort. Chaque duo a son effet.
level.8.name: Toute la palette
level.8.tip: À six couleurs, on combine moins. En cascade, chaque vague rapporte un peu plus.
level.9.name: Gare aux trous
level.9.tip: Un trou laisse passer les bonbons, mais coupe les alignements.
level.10.name: Cailloux
level.10.tip: Les pierres retiennent les bonbons. Combinez à côté pour toutes les casser.
level.11.name: Double couche
level.11.tip: "Gelée épaisse : deux couches, deux passages."
level.12.name: Cercles de fer
level.12.tip: Une pierre cerclée cède au second choc, explosions comprises.
level.13.name: Joli cœur
level.13.tip: Ce cœur de pierre cache de la gelée. Les bonbons s’y glissent par les côtés.
level.14.name: Pic de sucre
level.14.tip: À quatre couleurs, les bonus pleuvent. Associez-les et faites sauter la pente.
level.15.name: Le mur
level.15.tip: Rien ne passe le mur. Percez-le, et les bonbons se déverseront sur la gelée.
level.16.name: Quatre coins
level.16.tip: Chaque coin est muré. Ouvrez-le, puis visez sa gelée à la moindre occasion.
level.17.name: Trois filons
level.17.tip: Trois filons, trois couleurs à extraire. Gardez l’arc-en-ciel pour celle qui traîne.
level.18.name: Sablier
level.18.tip: Le goulot est bouché. Ouvrez-le pour remplir le bas.
level.19.name: Jumeaux
level.19.tip: Un jumeau a des pierres, l’autre de la gelée. Un rayé horizontal franchit le vide.
level.20.name: Coups de pioche
level.20.tip: Creusez la roche. Chaque pierre cassée fait de la place aux bonbons.
level.21.name: Échiquier
level.21.tip: Pierres et gelée alternent. Cherchez à toucher les deux à la fois.
level.22.name: Donut
level.22.tip: "L’anneau est étroit, sa croûte dure : misez surtout sur les explosions."
level.23.name: Trésor enfoui
level.23.tip: L’arc-en-ciel est pris dans la pierre. Dégagez-le, et usez-en à bon escient.
level.24.name: Escalier
level.24.tip: La cave sous l’escalier cache de la gelée. Cassez une marche pour y entrer.
level.25.name: Piliers
level.25.tip: Les piliers coupent la salle en trois. Abattez-les pour libérer les rangées.
level.26.name: L’arsenal
level.26.tip: Des bonus attendent derrière les pierres. Libérez-les et marquez en duo.
level.27.name: Papillon
level.27.tip: Un corps de pierre sépare les ailes. Surveillez les deux.
level.28.name: Chambre forte
level.28.tip: Close, la chambre forte reste vide. Une bombe près du mur l’ouvre vite.
level.29.name: Mer de gelée
level.29.tip: La gelée cerne le rocher. Nettoyez les bords tant qu’il reste des coups.
level.30.name: Carrefour
level.30.tip: Trois routes sont barrées. Du centre, les bonus les atteignent toutes.
level.31.name: Au pain sec
level.31.tip: Six couleurs, un cachot exigu. Faites d’une pierre deux coups.
level.32.name: Archipel
level.32.tip: Seule une explosion atteint les tours des îles. Abattez-en six, au choix.
level.33.name: Forteresse
level.33.tip: Démontez le fort par le haut, rang par rang, jusqu’à la gelée de la cour.
level.34.name: Pont-levis
level.34.tip: Le châtelet est clos et vide. Cassez le pont au-dessus ou la porte latérale.
level.35.name: Diamant
level.35.tip: Gelée épaisse sertie de pierre, six couleurs. Gardez vos bonus pour des duos.
level.36.name: Le donjon
level.36.tip: Prenez les deux tours, puis la salle du trône derrière la porte.
level.37.name: Fruits mûrs
level.37.tip: Ôtez les bonbons sous un fruit pour qu’il tombe dans un panier.
level.38.name: Pommier
level.38.tip: Les paniers sont sous le tronc. Décalez les fruits pour rester dans l’axe.
level.39.name: Fruits à noyau
level.39.tip: Chaque fruit repose sur une dalle. Cassez-la, et le voilà qui tombe.
level.40.name: Pot de confiture
level.40.tip: Descendez les fruits en ôtant la gelée au passage. Ils résistent aux explosions.
level.41.name: Pas de côté
level.41.tip: Les paniers latéraux sont plus près. Décalez un fruit grâce à une combinaison.
level.42.name: Le pressoir
level.42.tip: Deux dalles barrent le pressoir. Un rayé vertical les traverse toutes les deux.
level.43.name: Terrasses
level.43.tip: Chaque terrasse a ses paniers. Plus ils sont hauts, plus le trajet est court.
level.44.name: Temps des cerises
level.44.tip: "Deux cerises étroites : calculez chaque chute, et récoltez du rouge en chemin."
level.45.name: Vendanges
level.45.tip: "Toute une grappe ! Les fruits ne se combinent pas : ils encombrent jusqu’à la récolte."
level.46.name: Qui s’y frotte
level.46.tip: Six couleurs, des pierres en épines. Jouez juste sous les fruits.
level.47.name: Grenier à pommes
level.47.tip: Des fruits sont murés aux deux bouts. Ouvrez chaque grenier, puis descendez-les.
level.48.name: Belle récolte
level.48.tip: Cassez le couvercle de pierre des paniers, rentrez les fruits et récoltez du jaune.
level.49.name: Premier envol
level.49.tip: Un bonbon en cage ne bouge pas. Combinez-le pour briser sa cage.
level.50.name: Perchoirs
level.50.tip: Les cages aussi retiennent les bonbons. Combiner à côté ne les ouvre pas.
level.51.name: Cage dorée
level.51.tip: Ouvrez les barreaux pour atteindre la gelée. Une explosion marche aussi.
level.52.name: Canaris
level.52.tip: "Tous les canaris sont jaunes. Échangez un arc-en-ciel avec du jaune : tout s’ouvre."
level.53.name: Le nid
level.53.tip: Des œufs en cage dans un nid de pierre. Ouvrez une cage pour atteindre sa gelée.
level.54.name: Mangeoire
level.54.tip: Les fruits reposent sur des cages. Ouvrez-leur le passage.
level.55.name: Oies sauvages
level.55.tip: Deux vols en V ne laissent presque rien passer. Rompez leurs rangs.
level.56.name: La chouette
level.56.tip: Chaque œil est une bombe entourée de cages. Déclenchez-la pour les ouvrir.
level.57.name: Inséparables
level.57.tip: Un oiseau rouge, un vert. Libérez chacun avec sa propre couleur.
level.58.name: Pigeonnier
level.58.tip: Des cages ferment l’étage du bas. Ouvrez-les pour remplir les nids de gelée.
level.59.name: La roue du paon
level.59.tip: Six couleurs, un œil en cage par plume. Les bonus ouvrent ce qui résiste.
level.60.name: La grande évasion
level.60.tip: Ouvrez chaque cage, cassez la porte et filez avec les fruits.
level.61.name: Première mousse
level.61.tip: Combinez près de la mousse pour l’ôter, sinon elle s’étend. N’en laissez pas.
level.62.name: Tronc couché
level.62.tip: La mousse aussi retient les bonbons. Percez le tronc jusqu’à la gelée.
level.63.name: Champignon
level.63.tip: La mousse grimpe au pied pendant que vous ôtez les pois. Freinez-la.
level.64.name: Cercle des fées
level.64.tip: L’anneau de mousse s’étend. Percez-le avant qu’il couvre la gelée.
level.65.name: Mousse qui dort
level.65.tip: Emmurée, la mousse ne s’étend pas. Ouvrez et nettoyez une tanière à la fois.
level.66.name: Baies sauvages
level.66.tip: La mousse couvre les paniers. Ôtez-la pour y déposer les fruits.
level.67.name: La tourbière
level.67.tip: La mousse cache de la gelée. Ôtez l’une, puis l’autre avant que ça repousse.
level.68.name: Toile d’araignée
level.68.tip: Au cœur d’une toile de cages, la mousse se faufile par chaque brèche.
level.69.name: Le vieux chêne
level.69.tip: Mousse et pierre tiennent les racines. Creusez le tronc, puis les côtés.
level.70.name: Le ruisseau
level.70.tip: La gelée coule entre deux rives moussues. Contenez l’une en nettoyant l’autre.
level.71.name: Ruines perdues
level.71.tip: Les fruits sont perchés sur une arche. Ouvrez les cages dessous et contenez la mousse.
level.72.name: Cœur de la forêt
level.72.tip: "Pierre, cage, mousse, gelée et fruits : tout ce que vous avez appris, à la fois."

first_level.8.tip: À six couleurs, on combine moins. En cascade, chaque vague rapporte plus.
first_level.10.tip: Combinez près d’une pierre pour la casser. Gelée dessous !
first_level.11.tip: "La gelée à bord épais a deux couches : passez deux fois."
first_level.13.tip: Les rayés vont là où rien ne se combine.
first_level.14.tip: À quatre couleurs, les bonus pleuvent. Associez-les.
first_level.15.tip: Percez jusqu’à la gelée du dessous.
first_level.16.tip: Les coins sont les plus durs à vider. Saisissez chaque occasion.
first_level.17.name: Salade de fruits
first_level.17.tip: Trois couleurs à la fois. Gardez l’arc-en-ciel pour celle qui traîne.
first_level.18.tip: Combiner en bas fait aussi bouger le haut.
first_level.19.tip: Un rayé horizontal franchit le vide.
first_level.20.tip: Chaque pierre cassée fait de la place aux bonbons.
first_level.21.name: Damier
first_level.21.tip: Cherchez à toucher deux gelées à la fois.
first_level.22.tip: "L’anneau est étroit : misez surtout sur les explosions."
first_level.23.tip: Libérez l’arc-en-ciel, et usez-en à bon escient.
first_level.24.tip: Partez de la marche du bas.
first_level.25.tip: Abattez les piliers pour libérer les rangées.
first_level.26.name: Pluie de points
first_level.26.tip: Longues cascades et duos de bonus rapportent gros.
first_level.27.tip: Un œil sur chaque aile !
first_level.28.tip: Une bombe près du mur l’ouvre vite.
first_level.29.tip: Gelée partout ! Videz les bords tant qu’il reste des coups.
first_level.30.tip: Du centre, les bonus atteignent les quatre bras.
first_level.31.tip: Six couleurs, peu de place. Chaque coup doit payer double.
first_level.32.tip: Seule une explosion atteint les îles.
first_level.33.tip: Démontez le fort par le haut, rang par rang.
first_level.34.name: Moisson
first_level.34.tip: Quatre couleurs à récolter parmi les pierres.
first_level.35.tip: Gelée épaisse, six couleurs. Jouez vos bonus en duo.
first_level.36.name: Bouquet final
first_level.36.tip: Tout ce que vous avez appris, à la fois.

daily.date: "{{.Value}} {{.Name}}"
daily.date_with_year: "{{.Value}} {{.Name}} {{.Total}}"
daily.months: janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
daily.retry: Autre essai · ne compte pas
daily.copy: Copier le bilan
daily.helped: avec aide
daily.made: {one: "Tuile {{.Tile}}, {{.Score}} point", other: "Tuile {{.Tile}}, {{.Score}} points"}
daily.of: Partie du {{.Value}}

merit.danger: Vous risquez moins le blocage.
merit.crowd: Vous gardez davantage de fusions.
merit.corner: Votre plus grosse tuile reste dans son coin.
merit.return: Le {{.Tile}} rejoindra plus facilement un coin.
merit.forced: Vous aurez plus souvent un coup qui garde le coin.
merit.lift: Vos grosses tuiles restent sur leur bord.
merit.unlock: La ligne du {{.Tile}} reste pleine.
merit.jam: Ce coup décoince la ligne du {{.Tile}}.
merit.trap: Le {{.Tile}} reste libre.
merit.free: Ce coup libère le {{.Tile}} piégé.
merit.chain: Le {{.Tile}} est ainsi dans la chaîne.
merit.middle: Le {{.Tile}} évite ainsi le centre.
merit.merge: Deux {{.Tile}} fusionnent aussitôt.
merit.apart: Ce coup prépare la fusion de deux {{.Tile}}.
merit.better: Ce coup offre les meilleures chances.
merit.return_now: Le {{.Tile}} est ainsi dans le coin.

toolkit.open: Ouvrir
toolkit.save: Enregistrer
toolkit.cancel: Annuler
toolkit.file_name: Nom du fichier
toolkit.new_folder: Nouveau dossier
toolkit.create: Créer
toolkit.name: Nom
toolkit.parent: Dossier parent
toolkit.hidden: Voir les fichiers cachés
toolkit.replace: Remplacer ce fichier ?
toolkit.is_folder: Un dossier porte déjà ce nom. Choisissez-en un autre.
toolkit.yes: Oui
toolkit.no: Non
toolkit.ok: OK
toolkit.error: Erreur
toolkit.cut: Couper
toolkit.copy: Copier
toolkit.paste: Coller
toolkit.select_all: Tout sélectionner

start.no_graphics: Tilewise a besoin d’OpenGL 2.1, absent de cet ordinateur. Mettez à jour votre pilote graphique, activez la 3D si c’est une machine virtuelle, ou jouez dans un navigateur.

page.loading: Chargement
page.no_script: Tilewise a besoin de JavaScript.
page.stuck: Veuillez recharger la page.
page.no_wasm: Tilewise a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
page.no_webgl: Tilewise a besoin de WebGL, absent ou désactivé dans ce navigateur.
page.too_old: Ce navigateur est trop ancien pour Tilewise. Veuillez le mettre à jour.
page.no_download: Impossible de télécharger Tilewise. Êtes-vous en ligne ?
page.no_memory: La mémoire manque pour Tilewise. Fermez d’autres onglets ou applis, puis réessayez. Vos parties sont conservées.
page.crashed: Tilewise s’est arrêté. Vos parties sont conservées.
page.again: Réessayer
page.copy: "Copiez ceci :"
page.paste: "Collez ici :"

package.generic_name: Jeux de tuiles
package.summary: Glissez, alignez, et retrouvez toutes vos parties
package.description: Tilewise, c’est 2048 sur des grilles de 4×4 à 6×6. Son coach analyse vos parties et fait de vos erreurs des défis, avec des leçons et des indices. Le match-3 se joue par niveaux, et les deux jeux ont leur partie du jour. Chaque coup est enregistré. Hors ligne, sans compte et sans pub.
package.keywords: 2048;match;puzzle;tuiles;casse-tête;réflexion;bonbons;
package.record: Partie Tilewise
