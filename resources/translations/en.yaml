score: SCORE
best: BEST
move_count: Move {{.Count}}
daily_move_count: Daily · move {{.Count}}
intro: "Drag, or press an arrow key, to slide all the tiles. Two with the same number join: 2 and 2 make 4."
intro_short: Swipe to slide
intro_next: Join two {{.Value}}s to make {{.Tile}}. Get to {{.Goal}} before the board fills up!
intro_next_short: Join two {{.Value}}s
intro_tap: Drag across the board, or press an arrow key.
undo: Undo
redo: Redo
new: New
new_game: New game
empty: empty
close: Close
dismiss: Dismiss
chosen: chosen
auto: Auto
"on": "On"
"off": "Off"
less: "{{.Name}}: less"
more: "{{.Name}}: more"
milliseconds: "{{.Count}} ms"
seconds: "{{.Count}} s"
percent: "{{.Count}}%"
date: "{{.Year}}-{{.Month}}-{{.Day}}"
sentences: "{{.Value}} {{.Other}}"

won.title: You made {{.Tile}}!
won.detail: How far can you take it?
won.keep_going: Keep going
over.title: Game over
over.detail: No moves left · {{.Score}} points
over.lost: No moves left. You made a {{.Tile}} tile and {{.Score}} points.
over.best: New best!
over.review: Ask the coach

help.title: How to play
help.rules: >-
  Swipe, drag or press an arrow key to push every tile that way. Two tiles with the same number
  merge into their sum, which is added to your score. A new 2 or 4 appears after each move.
help.goal: >-
  Make a 2048 tile to win, then keep going. The game ends when nothing can move.
  It helps to keep your largest tile in one corner.
help.saving_title: Nothing is lost
help.saving: >-
  Every move is saved as you play. Undo goes back as far as you like, even past New game.
  Each board size keeps its own game and its own best score.
help.keys: Keys
help.move: Move
help.confirm: Press the coloured button
help.back: Close or dismiss
help.browse: Get around a screen
help.quit: Quit
help.about: Tilewise {{.Version}} · MIT licence · no network, no account, no ads
key.arrows: Arrow keys
key.keypad: Keypad 8 4 2 6
key.backspace: Backspace
key.enter: Enter
key.space: Space
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: Settings
settings.theme: Theme
settings.theme_hint: Auto follows your system's light or dark look.
settings.language: Language
settings.language_hint: Auto follows your system.
settings.player: Your name
settings.player_hint: Goes into the records of your games.
settings.size: Board size
settings.size_hint: Each size keeps its own game.
settings.goal: Tile that wins
settings.goal_hint: From the next game.
settings.four_chance: Chance of a 4
settings.four_chance_hint: From the next game. Only games at 10% set a best score.
settings.motion: Motion
settings.animation: Animation
settings.animation_hint: With it off, nothing moves.
settings.slide: Slide
settings.slide_hint: How long tiles travel.
settings.pop: Pop
settings.pop_hint: How long a merge or a new tile takes.
settings.pop_scale: Pop size
settings.pop_scale_hint: How far a merged tile swells.
settings.window: Window
settings.scale: Scale
settings.scale_hint: How large everything is drawn. Auto follows your system.
settings.input: Input
settings.swipe_distance: Swipe distance
settings.swipe_distance_hint: How far a swipe goes before it counts.
settings.key_repeat: Key repeat
settings.key_repeat_hint: Whether a held key keeps moving.
settings.arrows: Arrows on the screen
settings.arrows_hint: Play 2048 by tapping, with one hand or a mouse.
settings.coach: Coach
settings.coach_hint: Stops you before a costly move. The game counts as helped.
settings.clock: Clock
settings.clock_hint: Shows your time, and that to each large tile.
clock.split: "{{.Tile}} in {{.Value}}"
clock.level: "{{.Tile}} in {{.Value}}, level with your best"
clock.ahead: "{{.Tile}} in {{.Value}}, {{.Other}} under your best"
clock.behind: "{{.Tile}} in {{.Value}}, {{.Other}} over your best"
settings.file: These settings, and themes of your own, live in {{.Path}}
theme.auto: Auto
theme.classic: Classic
theme.dark: Dark
theme.contrast: Contrast
theme.colorblind: Colour-safe
theme.garden: Garden
theme.neon: Neon

notice.set_aside: A saved file was damaged and could not be used. It is kept as {{.Path}}
notice.recovered: A saved game was damaged, and has every move that could be recovered. The damaged file is kept as {{.Path}}
notice.newer: "This file comes from a newer Tilewise, and is left untouched: {{.Path}}"
notice.unreadable: "A saved file could not be read, because {{.Value}}: {{.Path}}"
notice.not_saving: Your moves are not being saved. Is the disk full, or {{.Path}} read-only? You can play on, and saving will catch up when it can.
notice.rescued: "{{.Folder}} cannot be written. Is the disk full, or read-only? Your moves are kept in {{.Path}} for now, and go back by themselves."
notice.vanished: "The folder with your games has been moved or deleted, so it was made again for this game. To get the others back, open a backup, or copy the old one’s files into {{.Path}}"
notice.online_only: "Some of your games are only in iCloud, and are missing here until they are downloaded. In the Finder, choose Keep Downloaded for {{.Path}}"
notice.doubtful: "A saved game was opened, but {{.Value}}: {{.Path}}"
notice.opened_with_doubt: "The record was opened, but {{.Value}}."
notice.forked: A game was played two ways, in two places. Both versions are in your records.
notice.caught_up: Caught up with your latest game
notice.restored: A saved game had been set back to an older copy. Your later moves are in it again.
notice.full: This game has reached the limit of 5,000,000 moves.
notice.faults: "{{.Fault}} (“tilewise config check” lists all {{.Count}} mistakes)"
notice.setting_waits: This choice could not be written to {{.Path}} yet. It will be as soon as it can.
notice.setting_unsaved: This choice lasts only until you quit, as it could not be written to {{.Path}}

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, line {{.Line}}: {{.What}}"
fault.the_file: the file
fault.unreadable: "the file cannot be read: {{.Value}}"
fault.too_large: the file is larger than 1 MB
fault.too_many_aliases: its aliases expand to more than 100,000 values
fault.not_yaml: this is not YAML; look here or just above for a missing colon, quote or bracket, a wrong indent or a stray character
fault.tab_indent: the line is indented with a tab; use spaces
fault.no_break_space: the line has a no-break or wide space, as text copied from a web page may; type a plain one
fault.code_fence: the line begins with ```, as text copied from a chat or a guide may; remove each such line
fault.second_document: a second document begins here; remove the ---
fault.unknown_key: "{{.Key}} is not a known key; the keys here are {{.Choices}}"
fault.repeated_key: "{{.Key}} is given twice"
fault.not_a_section: "{{.Key}} must hold lines of the form key: value, with a space after each colon"
fault.bad_value: '{{.Key}} is "{{.Value}}", but must be {{.Allowed}}'
fault.bad_colour: '{{.Key}} is "{{.Value}}", but must be a colour such as "#edc22e"'
fault.bad_backdrop: "{{.Key}} is \"{{.Value}}\", but must be scenes or plain"
fault.unquoted_colour: 'YAML takes {{.Value}} for a comment; put it in quotes: "{{.Value}}"'
fault.bad_tile: '"{{.Value}}" is not a tile; use a power of two, such as 2048'
fault.unknown_theme: 'there is no theme "{{.Value}}"; the themes are {{.Choices}}'
fault.reserved_name: 'a theme cannot be named "{{.Value}}"; choose another name'
fault.repeated_theme: 'the theme "{{.Value}}" is defined twice'
fault.theme_loop: "themes extend each other in a loop: {{.Value}}"
allowed.language: auto, {{.Languages}} or {{.LastLanguage}}
allowed.player: one line of at most 40 characters
allowed.window.scale: auto, or a number from 0.5 to 4, such as 1.5 or 150%
allowed.board.size: 4, 5 or 6
allowed.board.goal: a power of two from 8 to 137438953472, such as 2048
allowed.board.four_chance: a number from 0 to 1, such as 0.1
allowed.board.clock: true or false
allowed.animation.enabled: true or false
allowed.animation.slide: a time from 0 to 2s, such as 100ms
allowed.animation.pop: a time from 0 to 2s, such as 120ms
allowed.animation.pop_scale: a number from 1 to 2, such as 1.15
allowed.input.swipe_distance: a number from 1 to 500
allowed.input.key_repeat: true or false
allowed.input.arrows: true or false
allowed.coach.live: true or false
allowed.coach.in_drills: true or false
allowed.match3.rule: lines or groups
allowed.match3.nudge: true or false
fault.missing_key: "{{.Key}} is missing"
fault.bad_level: '{{.Key}} is "{{.Value}}", but must be {{.Allowed}}'
fault.bad_shape: "the board must have 6 to 9 rows, each with the same 6 to 9 cells, under “board: |”"
fault.bad_cell: '"{{.Value}}" is not a cell; use . R G B Y P O * # or ##, with h, v or b after a colour and ~ for jelly, or _ for a hole; with “rules: 2” also F, U, M, -, and c after a colour or a dot'
fault.standing_match: the board starts with a match
fault.no_move: the board has no room for a match
fault.unfillable_cell: no colour can fill the cell in row {{.Row}}, column {{.Column}} without making a match; change it, or a candy in line with it
fault.dotted_number: '{{.Key}} is "{{.Value}}", where the dot is read as a decimal point; for thousands, leave it out'
fault.bad_goals: "a level needs 1 to 4 goals: a score, colours to collect from among its own, jelly, moss, fruit, or no more stones or cages than its board has"
fault.taken_level: 'a level cannot be called "{{.Value}}"; rename its file'
fault.no_exit: the level has fruit, but its board has no basket (U) with a cell over it
fault.later_rules: "fruit, baskets, cages, moss, empty cells and a goal of stones need the line “rules: 2”"
allowed.level.colours: 4, 5 or 6
allowed.level.moves: a whole number from 1 to 999
allowed.level.score: a whole number up to 1000000000
allowed.level.collect: a whole number up to 9999
allowed.level.stars: three rising scores, such as [2000, 4000, 6000]
allowed.sound.volume: a number from 0 to 1, such as 0.5 or 50%
allowed.sound.muted: true or false
allowed.level.rules: 1 or 2
allowed.level.stones: a whole number, up to as many as the board has
allowed.level.cages: a whole number, up to as many as the board has
allowed.level.fruit: a whole number up to 9999
allowed.level.pointer: two neighbouring cells, such as 3,3 4,3, whose swap matches among the candies that the board names
allowed.level.shows: up to four cells in quotes, such as "F U"

twenty48: "2048"
match3: Match-3
moves: MOVES
moves_made: MOVE
hint: Hint
retry: Retry
map: Map
level.number: Level {{.Count}}
level.endless: Endless
level.endless_tip: Best {{.Score}}
level.own: Your levels
level.own_short: Yours
level.daily_short: Daily
level.lines: Lines rule
level.no_stars: No stars
level.go_on: Go on
level.continue: Continue
level.moves_left: {one: "{{.Count}} move left", other: "{{.Count}} moves left"}
level.done: Cleared
level.won_with_extra: With extra moves, so for no stars.
level.lost_go_on: "You got {{.Count}}% of the way. Go on with {{.Total}} more moves, for no stars?"
level.own_hint: "Each is a file in {{.Path}}, which you may also write by hand."
level.stars: "{{.Count}} of {{.Total}} stars"
level.play: Play
level.won: Level cleared!
level.next: Next level
level.lost: Out of moves
level.lost_detail: "You got {{.Count}}% of the way."
level.unplayable: This level cannot be dealt under the rule “groups”, so it is played under “lines”.
level.daily: Daily level
level.all: All levels
level.groups: Groups rule
level.won_next: "{{.Score}} points · next star at {{.Total}}"
level.close: So close!
level.stuck: No swap is left
level.last_moves: 5 moves left
level.goals_met: Goals met!
level.shuffling: "No swap: shuffling"
level.points: "{{.Score}} points"
level.first_edition: First edition
goal.score: {one: "{{.Count}} point to go", other: "{{.Count}} points to go"}
goal.colour: "{{.Count}} {{.Name}} to collect"
goal.jelly: {one: "{{.Count}} jelly to clear", other: "{{.Count}} jelly to clear"}
goal.stones: {one: "{{.Count}} stone to break", other: "{{.Count}} stones to break"}
goal.cages: {one: "{{.Count}} cage to open", other: "{{.Count}} cages to open"}
goal.moss: {one: "{{.Count}} moss to clear", other: "{{.Count}} moss to clear"}
goal.fruit: {one: "{{.Count}} fruit to bring down", other: "{{.Count}} fruit to bring down"}
candy.red: red
candy.green: green
candy.blue: blue
candy.yellow: yellow
candy.purple: purple
candy.orange: orange
candy.row: "{{.Name}} row stripe"
candy.column: "{{.Name}} column stripe"
candy.bomb: "{{.Name}} bomb"
candy.rainbow: rainbow
candy.blocker: stone
candy.strong: banded stone
candy.hole: hole
candy.on_jelly: "{{.Name}} on jelly"
candy.caged: "{{.Name}} in a cage"
candy.moss: moss
candy.fruit: fruit
candy.exit: basket
settings.rule: What matches
settings.rule_hint: Three in a line, or any three that touch. From the next game.
settings.lines: Lines
settings.groups: Groups
settings.nudge: Nudge
settings.nudge_hint: Points out a swap after a long pause. It is any swap, and counts as no hint.
settings.sound: Sound
settings.volume: Volume
settings.volume_hint: At 0, the game is silent.
help.match3_rules: >-
  Swap two neighbours to line up three or more of a colour: drag one, or tap one and then the other.
  Meet a level's goals before the moves run out. Moves left over become points, and points earn stars.
help.stripe: Four in a line make a stripe, which clears a row or a column.
help.bomb: An L or a T makes a bomb, which clears all around it.
help.rainbow: Five in a line make a rainbow. Swap it with a candy to clear that colour.
help.jelly: Jelly goes when a candy on it is cleared. The fluted kind has two layers.
help.stone: A stone holds candies up until a match beside it, or a blast, breaks it. A banded one takes two hits.
help.match3_specials: Swap two specials with each other for something bigger.
help.swap: Swap candies
help.switch: Other game
key.swap: Space, then an arrow

autoplay: Auto
autoplay.stop: Stop
autoplay.fastest: Max
hint.compare: Compare
hint.try: "Try {{.Name}}"
hint.any: Any move is fine here.
hint.because: "Try {{.Name}}. {{.Value}}"
direction.up: Up
direction.down: Down
direction.left: Left
direction.right: Right
grade.best: Best
grade.tie: As good
grade.good: Good
grade.inaccuracy: Inaccuracy
grade.mistake: Mistake
grade.blunder: Blunder
help.autoplay: Let Auto play 2048
help.live: Coach on or off
help.speed: Its speed
help.coach: Hint shows the best move. Press it again to compare all four. Coach keeps you to one habit, and stops you before a costly move; the same move again plays it. Auto, in the menu, plays for you until you press a key or touch the board. A game in which it has moved does not count for your best score.

record.daily: daily
record.typed: set position
record.extra: {one: "{{.Count}} extra move", other: "{{.Count}} extra moves"}
record.imported: imported
record.branch: tried again
record.friend: friend
record.own: yours
record.solver: {one: "{{.Count}} move by Auto", other: "{{.Count}} moves by Auto"}
record.hints: {one: "{{.Count}} hint", other: "{{.Count}} hints"}
record.cleared: Level {{.Name}} cleared
record.not_cleared: Level {{.Name}} not cleared
record.accuracy: accuracy {{.Count}}%
record.moves: {one: "{{.Count}} move", other: "{{.Count}} moves"}
record.undos: {one: "{{.Count}} undo", other: "{{.Count}} undos"}
record.first: first {{.Tile}}
record.groups: groups rule
record.daily_not_cleared: Not cleared
record.daily_of: daily of {{.Value}}
records.title: Records
records.games: Games
records.statistics: Statistics
records.loading: Reading your games…
records.none: No games here yet. Each one that you play shows up.
records.apart: "Not ranked: Auto, a set position or other rules"
records.count: GAMES
records.wins: WON
records.mean: AVERAGE
records.scores: Score over time
records.accuracy: Accuracy over time
records.made: {one: "Tiles made in your last game", other: "Tiles made in your last {{.Count}} games"}
records.first: First {{.Tile}} on {{.Value}}
records.costs: Your costliest faults
records.rolling: Average of last {{.Count}} · {{.Value}}
records.real: "Left out: games that Auto played, that you set up, tried again or soon gave up, and other apps' replays until you mark them as yours."
records.no_statistics: Play a game to its end without Auto, and your progress shows here.
records.no_match: No game here is of that kind.
records.slot_before: The level before
records.slot_after: The level after
records.too_few: A chart shows here once you have three games.
records.game_number: Game {{.Count}}
sort.score: "Sort: score"
sort.date: "Sort: date"
filter.all: "Show: all"
filter.real: "Show: counted"
filter.won: "Show: won"
filter.unfinished: "Show: unfinished"
filter.daily: "Show: daily"
filter.others: "Show: others'"
menu.title: Menu
menu.daily: Daily game
menu.daily_hint: The same for everyone today
menu.streak: {one: "{{.Count}} day in a row", other: "{{.Count}} days in a row"}
menu.replay: This game
menu.replay_hint: Watch it again, from any move
menu.share: Share this game
menu.receive: Open a game
menu.code: Copy its code
menu.position: Copy the board
menu.position_hint: As text
menu.export: Save the game
menu.export_hint: As a file that a friend can open
menu.no_export: Not before its first move
menu.verse: Save for 2048verse
menu.verse_hint: A replay for its community's tools
menu.no_verse: "No, as {{.Value}}"
menu.picture: Save a picture
menu.picture_hint: The board and the score
menu.paste: Paste
menu.paste_hint: A code, a board or a replay
dialog.save: Save as
menu.import: Open a file
menu.import_hint: From Tilewise or another 2048
menu.settings_hint: Theme, language and more
menu.help_hint: Rules, the coach and keys
notice.crashed: Tilewise crashed last time. Your games are kept, and the details are in {{.Path}}
notice.copied: Copied {{.Value}}
notice.saved: Saved {{.Path}}
notice.not_saved: "{{.Path}} could not be written: {{.Value}}"
notice.added: "The game is in your records, with {{.Score}} points."
notice.further: "Its later moves are in your saved game, which now has {{.Score}} points."
notice.beside: It went another way than your saved game. Both are in your records.
notice.known: That game is in your records already.
notice.reading: {one: "Reading {{.Count}} file…", other: "Reading {{.Count}} files…"}
notice.packing: Making your backup…
notice.merging: Bringing in the backup… {{.Count}}%
notice.no_backup: "No backup could be made, because {{.Value}}."
notice.merge_failed: "Not all of the backup could be brought in, because {{.Value}}. Nothing is lost, and opening it again adds the rest."
notice.not_lasting: This browser may delete your games. A backup keeps them safe.
notice.own_storage: Played in Safari before? This app starts without those games. Save a backup there, from the menu, and open it here.
notice.own: This game is now yours, for your statistics and puzzles.
notice.not_own: This game is no longer marked as yours.
notice.refused: "Nothing was changed, because {{.Value}}."
notice.failed: "That did not work: {{.Value}}"
notice.first: Your first {{.Tile}}!
notice.progress_mended: A file of your progress in Learn was damaged. Every whole answer in it is saved again, and the file is kept as {{.Path}}
notice.parked: Your other game is in the records, to play on later.
notice.muted: Sound off
notice.unmuted: Sound on
notice.copied_link: Copied a link to {{.Value}}
notice.downloading: Downloading what this needs. It happens only once, and you can play on.
notice.no_download: This needs a download that has not come yet. It will go on once you are online. If you are, reload the page.
notice.auto: Auto is playing, so this game will not count for your best.
notice.new_game: Undo brings your last game back.
notice.level_kept: The level is kept under “Your levels”.
notice.copied_level: Copied. A friend can paste it into Tilewise.
notice.not_shared: "The level cannot be shared, because {{.Value}}."
notice.first_try: Your first try counts. Hints and Undo mark it with a *.
notice.playing_from: You are back at move {{.Count}}. The game itself is kept.
notice.copied_board: Copied the board
notice.copied_result: Copied your result, to paste in a chat
notice.other_day: "This is the game of {{.Value}}. Your first try counts for that date, but not for a streak."
notice.no_date: This link has no date in it that Tilewise can read.
imports.title: Brought in
imports.added_card: NEW
imports.known_card: KNOWN
imports.refused_card: REFUSED
imports.in_play: {one: "One file was a position, a code or a save, and is now the game in play.", other: "{{.Count}} files were positions, codes or saves. The last is now the game in play, and the others are kept."}
imports.remarks: What went wrong
imports.why_refused: "{{.Path}} was refused, because {{.Value}}."
imports.why_left_out: "{{.Path}} in the backup could not be taken whole, because {{.Value}}."
imports.why_doubtful: "{{.Path}} was taken, but {{.Value}}."
imports.more: {one: "And {{.Count}} more.", other: "And {{.Count}} more."}
imports.records_hint: Open a game to review it
imports.mark: I played these
imports.mark_hint: Count them in your statistics
imports.marked: Marked as yours
imports.marked_hint: Press again to take that back
imports.merged: The backup’s games, bests, stars and progress are here now, with all that you had.
imports.merged_part: Some of the backup could not be taken. The rest is here now, with all that you had.
imports.settings: Use its settings too?
imports.settings_hint: {one: "That replaces {{.Count}} of yours", other: "That replaces {{.Count}} of yours"}
imports.settings_taken: Its settings are yours
imports.settings_taken_hint: Change any of them in Settings

unsaved.title: Not saved yet
unsaved.games: {one: "{{.Count}} game", other: "{{.Count}} games"}
unsaved.detail: "The last moves of {{.Games}} could not be written to {{.Path}}, because {{.Value}}. If you quit now, they are lost."
unsaved.elsewhere: Save elsewhere
unsaved.elsewhere_hint: On another disk or a USB stick
unsaved.retry: Try again
unsaved.retry_hint: Once you have made room
unsaved.stay: Keep playing
unsaved.stay_hint: Saving catches up when it can
unsaved.lose: Quit anyway
unsaved.lose_hint: Those moves are lost
unsaved.rescued_title: Saved elsewhere
unsaved.rescued: "You now have {{.Games}} in {{.Path}}. Once there is room again, “Share or open a game” in the menu takes you back to your last move."
unsaved.quit: Quit
unsaved.quit_hint: Nothing is lost
unsaved.detail_answers: "Your latest answers in Learn could not be written to {{.Path}}, because {{.Value}}. If you quit now, they are lost."
unsaved.rescued_answers: "Your progress in Learn is in {{.Path}}. Once there is room again, move that JSON file into the folder “progress” in {{.Folder}}."

refusal.foreign: it is not a Tilewise record, code or position, nor a game of 2048verse, andstatus/game2048, GNOME 2048 or the web game, nor a log of boards
refusal.level_text: the level's text is cut short or changed; copy all of it again
refusal.level_size: "a level that is passed on may have {{.Count}} KB at most"
refusal.level_words: "a level that is passed on may have {{.Count}} characters in its name, and {{.Total}} in its tip"
refusal.unknown_form: its form is not known; a game can be a Tilewise record, a replay of 2048verse or andstatus/game2048, or a log with one whole board on each line
refusal.log_line: "its line {{.Line}} is not a board: {{.What}}"
refusal.log_head: "its line {{.Line}} is not a board, so the game begins after it"
refusal.log_no_move: "the board on line {{.Line}} does not follow from the one before by one move and one new tile"
refusal.move_time: "the time of move {{.Move}} cannot be read"
refusal.times: it has more times than moves
refusal.empty: "it is empty"
refusal.several: "it holds more than one game; bring them in one by one, or as files of their own"
refusal.code: "the code's check fails, so it has a typing mistake"
refusal.code_shape: "the code's check fails, so it has a typing mistake: it has three parts, like 4-77G78PZP-EQ"
refusal.newer: "it was saved by a newer version of Tilewise"
refusal.size: "its board is {{.Value}}, and Tilewise plays only 4×4, 5×5 and 6×6"
refusal.score: "its score is {{.Value}}, which no game can have"
refusal.gnome: "a GNOME 2048 save of {{.Rows}}×{{.Rows}} has {{.Rows}} rows and a score; this has {{.Lines}} lines after the first"
refusal.web: "it is not a whole state of the web game"
refusal.web_grid: "its grid is not the square that it says"
refusal.name: "its player's name is longer than {{.Most}} characters"
refusal.endless: "its endless level is not Tilewise's own"
refusal.no_moves: "the record has no moves; its code or its position would begin the same game"
refusal.board_long: "the board is longer than {{.Most}} bytes"
refusal.board_missing: "the board is missing: write it like 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: "a board has 16, 25 or 36 cells; this has {{.Cells}}"
refusal.board_several: "it holds more than one board, or one that is not square"
refusal.board_blanks: "it could be two boards: {{.Value}} if its blank cells count, and {{.Other}} if they do not"
refusal.board_tabs: "its tabs could be blank cells of a board that has lost a row, or only spacing in one of {{.Value}}; write 0 in each empty cell"
refusal.board_gap: "its empty line could be a row of blank cells, or no row at all; write 0 in each empty cell"
refusal.board_margins: "its blank rows or columns could be part of the board, or only around it; write 0 in each empty cell"
refusal.exponent: "{{.Value}} stands for a larger tile than a board of its size can make"
refusal.board_ragged: "a board of {{.Rows}} rows needs {{.Rows}} cells in each; row {{.Row}} has {{.Cells}}"
refusal.board_total: "the tiles add up to 2^43 or more, which no game can reach"
refusal.board_size: "the board is {{.Rows}}×{{.Rows}}, but the size is {{.Size}}"
refusal.board_empty: "the board is empty, and a game needs at least one tile"
refusal.tile: "{{.Value}} in row {{.Row}} is not a tile: use 0 or a power of two from 2 to 4398046511104"
refusal.notation: 'the board {{.Value}} is not written as a record writes it, with commas between tiles and a slash between rows'
refusal.start_score: "no game can have a score of {{.Value}}"
refusal.rules_size: "the board size is {{.Value}}, not 4 to 6"
refusal.rules_goal: "the goal is {{.Value}}, not a power of two from 8 to 137438953472"
refusal.rules_chance: "the chance of a 4 is not between 0 and 1"
refusal.shape: "a match-3 board has 6 to 9 rows split by /, each with the same 6 to 9 cells"
refusal.cell: "{{.Value}} in row {{.Row}} is not a cell: use R, G, B, Y, P or O with an optional h, v, b or c, or *, #, ##, M, F, U or -, then up to three ~; or _ for a hole"
refusal.standing_match: "the board starts with a match"
refusal.no_move: "the board has no room for a match"
refusal.gap: "no colour can fill row {{.Row}}, column {{.Column}} without making a match"
refusal.goals: "a level needs 1 to 4 goals: a score, colours to collect that it deals, jelly, moss, fruit, or no more stones or cages than it has"
refusal.rule: "the rule is {{.Value}}, not lines or groups"
refusal.colours: "a level has 4 to 6 colours, not {{.Value}}"
refusal.level: "a level has a name and 1 to 999 moves"
refusal.too_many: "a game holds at most 5,000,000 moves"
refusal.cut: "it is cut short"
refusal.syntax: "it is not a Tilewise file, as it stops being JSON at byte {{.Byte}}"
refusal.not_record: "it is not a Tilewise record"
refusal.field: "its field {{.Value}} holds the wrong kind of value"
refusal.time: "{{.Value}} is not a time such as 2026-12-25T18:30:00Z"
refusal.value: "its seed or one of its times is not written as it must be, in quotes"
refusal.letter: "move {{.Move}} is {{.Value}}, which is not U, D, L or R"
refusal.illegal: "move {{.Move}} cannot be played"
refusal.no_slide: "move {{.Move}} cannot be played, as it slides no tile"
refusal.taken: "move {{.Move}} cannot be played, as its new tile is on a cell that is taken"
refusal.off_board: "move {{.Move}} cannot be played, as its new tile is off the board"
refusal.new_tile: "move {{.Move}} cannot be played, as its new tile is neither a 2 nor a 4"
refusal.no_tile: "move {{.Move}} has no new tile"
refusal.given: "move {{.Move}} is not written as a direction and a new tile"
refusal.given_start: "only a 2048 game that no seed has dealt can have given tiles"
refusal.start_tiles: "its starting tiles are not 2s and 4s, each on a cell of its own"
refusal.cut_move: "it is cut short in move {{.Move}}"
refusal.verse_digit: "move {{.Move}} has {{.Value}}, which no 2048verse replay has"
refusal.verse_end: "it is not clear where the replay ends, as what follows it could be a move; take that away, or put the replay between backticks"
refusal.verse_older_size: "it begins with {{.Value}}, but the older form of 2048verse holds only 4×4"
refusal.verse_game: "it is not a game of 2048"
refusal.verse_start: "it began from a set position"
refusal.verse_one_tile: "it began with one tile, not two"
refusal.andstatus_type: "it is a file of andstatus/game2048 of the type {{.Value}}, and only \"GameRecord:2\" can be read"
refusal.andstatus_head: "its first part is not as andstatus/game2048 writes it"
refusal.final_board: "its moves do not lead to its final board, so it may be cut short"
refusal.loaded: "a new position is set after its move {{.Move}}, so the game here begins there"
refusal.line_start: "a line starts at move {{.Move}} of {{.Total}}"
refusal.kept_list: "its kept lines are not a list"
refusal.history: "its history has more than {{.Most}} sittings"
refusal.kept_end: "kept line {{.Line}} does not end as stated"
refusal.no_rules: "it names no rules"
refusal.seed: "its seed does not deal its first board"
refusal.id: "it has no valid ID"
refusal.origin: "{{.Value}} is not an origin"
refusal.cursor: "its cursor is at move {{.Move}} of {{.Total}}"
refusal.count: "it has a count below 0"
refusal.outcome: "its moves do not give its stated board and score"
refusal.peak: "its moves do not give its stated peak score"
refusal.index: "it names a game that cannot exist"
refusal.null: "its field {{.Value}} is null, and is read as if it were left out"
refusal.null_chance: "its field \"four_chance\" is null, and is read as {{.Value}}"
refusal.large: "it is larger than {{.Most}} MB"
refusal.missing: "there is no such file or folder"
refusal.forbidden: "access to it is not allowed"
refusal.read_only: "the disk is read-only"
refusal.full: "the disk is full"
refusal.busy: "another program is holding it"
refusal.folder: "it is a folder, not a file"
refusal.changed: "it was changed by another program meanwhile"
refusal.system: "the system would not read or write it ({{.Value}})"
refusal.progress: "it is not a whole file of progress"
refusal.review: "it is not a whole review"
refusal.not_backup: "it is a zip file with no Tilewise backup in it, or too little of one"
refusal.backup_files: "it has more than {{.Most}} files"
refusal.backup_unpacked: "it unpacks to more than {{.Most}} MB, or has a file of more than {{.Each}} MB"
refusal.backup_name: "the name {{.Value}} in it leads out of its folder"
refusal.backup_damaged: "it is damaged"
refusal.backup_missing: "that part of the zip file is missing"
refusal.backup_theme: "that theme has a mistake"
refusal.no_exit: "the level has fruit, but no basket with a cell over it"
refusal.edition: "fruit, baskets, cages, moss, empty cells and a goal of stones need the second rules"

replay.title: Replay
replay.back: Back
replay.forward: Forward
replay.play: Play
replay.pause: Pause
replay.position: Move {{.Count}} of {{.Total}}
replay.score: "{{.Score}} points"
replay.chart: "Chart of the game, at move {{.Count}} of {{.Total}}"
replay.retry: Play from here
replay.delete: Delete
replay.delete_title: Delete this game?
replay.delete_detail: The game and its score will be gone for good.
replay.keep: Keep it
replay.own_long: I played this game
replay.claim: Mark as yours
replay.own: Yours
review.start: Review
review.cancel: Cancel
review.progress: Reviewing {{.Count}}%
review.accuracy: Accuracy {{.Count}}% · {{.Score}} points
review.previous: Previous
review.next: Next
review.previous_long: Previous key move
review.next_long: Next key move
review.verdict: "Move {{.Count}} · {{.Grade}}"
replay.scores: Score
review.summary: "In all: inaccuracies (?!) {{.Inaccuracies}}, mistakes (?) {{.Mistakes}}, blunders (??) {{.Blunders}}"
review.key: Key
review.list: Key moments and faults
review.show_notes: The coach's notes
review.none: There are none here.
review.whole: Whole game
review.whole_short: All
review.stretch: "To {{.Tile}}"
review.zoom_in: Zoom in
review.zoom_out: Zoom out
practice.start: Practise
practice.stop: Done
practice.title: Puzzles
practice.ask: Find the best move
practice.how: Only one move is good here. Swipe, or press an arrow key.
practice.right: "{{.Name}}: well found!"
practice.wrong: Not this one
practice.again: Try again
practice.best: The answer is {{.Name}}
practice.answer: Show the answer
practice.finish: Finish
practice.result: You found {{.Count}} of {{.Total}} at the first try.
practice.next: Next
practice.start_these: {one: "Practise it", other: "Practise these {{.Count}}"}
practice.position: Position {{.Count}} of {{.Total}}
practice.once_more: Once more, mirrored
practice.sound: It is nearly as good as the best move.
practice.compare: Compare moves
practice.play_best: Play the best
practice.result_returning: You found {{.Count}} of {{.Total}} at the first try. What you missed comes back tomorrow.
practice.done: Round finished
practice.look: Look again
practice.more: More puzzles
practice.next_lesson: Next lesson
practice.begin: Your turn
practice.make: "Play it out: make a {{.Tile}}"
practice.make_in_corner: "Make a {{.Tile}}, and keep a corner"
practice.reach_corner: Get the largest tile into a corner
practice.play_out: Play on your own. New tiles come at random, and the coach stops you before a slip.
practice.moves_left: {one: "{{.Count}} move left", other: "{{.Count}} moves left"}
practice.met: You did it!
practice.stuck: No move is left
practice.out_of_moves: Out of moves
practice.other_tiles: Each try gets different tiles.
practice.goes_on: One way that it could go on
practice.how_game: This position comes from real play. Swipe, or press an arrow key.
practice.follow: Follow the arrow
practice.follow_how: Swipe, or use the keys
practice.follow_now: For now, go {{.Best}}
practice.followed: That is the idea
practice.followed_next: Now find the moves yourself.
practice.move: Move {{.Count}} of {{.Total}}
practice.skip: Skip
practice.once_again: Once more
practice.finished: Lesson finished
practice.unfinished: Not finished yet
practice.solved: "{{.Count}} of {{.Total}} steps are done, and stay done."
practice.rest: Try the rest
practice.rating: Your rating is {{.Value}}
practice.rating_moved: Your rating is {{.Value}} ({{.Count}})
practice.score: "{{.Count}} of {{.Total}} right"
practice.today: Today's puzzles
practice.of_date: Puzzles of {{.Value}}
practice.tomorrow: Five new ones come tomorrow.
practice.other_day: Only today's puzzles add to a streak.
practice.for_fun: Answered before · does not count
practice.dots: "{{.Count}} right, {{.Value}} wrong, {{.Total}} to go"
practice.use_it: Now use it in a whole game.
practice.up_next: "Next comes “{{.Name}}”."
practice.solved_before: "{{.Count}} of {{.Total}} this time. The lesson stays finished."
practice.early: These are tomorrow's, and count for that day.
practice.needs_corner: Your biggest tile also has to be in a corner. Each try gets different tiles.
practice.bring_back: Your biggest tile is out of its corner. Bring it back as soon as you can.
practice.forced: No move keeps your corner now. Slide along its edge, and then straight back.
help.statistics: Statistics, in the records
help.clipboard: Copy the position; paste
help.replay_title: In a replay
help.replay: Every game is in your records. Open one to watch it again. In 2048 the coach shows where it turned, and lets you practise your mistakes.
help.step: Step; jump
help.mistakes: Go to a key move
help.review: Practise, or cancel the review
help.faults: List the faults of a grade
help.zoom: Next stretch; zoom in; zoom out
help.goal_of_chances: Choose the goal
help.move_list: The list of moves; up and down in it
help.pace: When a drill is weighed
help.give_up: Turn a drill, give it up, or try again
key.sideways: Left, Right
key.upright: Up, Down

chance.of_tile: Chance of {{.Tile}}
chance.of_living: Chance of {{.Count}} more moves
chance.of_merge: "Chance of merging the {{.Tile}}"
chance.of_living_short: To last {{.Count}} moves
chance.at_least: at least {{.Chance}}
chance.then: "{{.Chance}}, then {{.Next}}"
chance.played: "{{.Chance}} · played"
chance.of_a_good_player: A good player's chance of {{.Tile}}
chance.own: Your chance of {{.Tile}}
chance.theirs: This player's chance of {{.Tile}}
chance.of_arrows: "Arrows: a good player's chance of {{.Tile}}. Tap one to try it."
verdict.forced: "{{.Played}} was the only move."
verdict.best: "{{.Played}} was the best move."
verdict.tie: "{{.Played}} was as good as any move."
verdict.good: "{{.Played}} was sound, and {{.Best}} a little better."
verdict.worse: "{{.Best}} keeps more of the chance than {{.Played}}."
verdict.line: "{{.Best}} is better, though for no one simple reason. After {{.Played}}, play is likely to go {{.Line}}."
verdict.next_goal: "Both moves make {{.Tile}}, so the chance of {{.Next}} decides. {{.Value}}"
verdict.comma: ", "
verdict.luck: The new tile fell badly. It took a good player's chance from {{.Chance}} to {{.Left}}.
verdict.save: "{{.Played}} held the game. The next best move loses {{.Points}} points of the chance."
verdict.luck_forced: The new tile fell badly, and left only {{.Name}}. That took a good player's chance from {{.Chance}} to {{.Left}}.
verdict.own_cause: "{{.Slip}} A good player would soon get over that, but this game never did."
slip.death: "{{.Played}} ends the game, whichever tile comes."
slip.risk_surely: "{{.Played}} will almost surely end the game."
slip.risk: "{{.Played}} may end the game."
slip.danger: "{{.Played}} may leave you stuck in a few moves."
slip.crowd: "{{.Played}} leaves you too few merges."
slip.corner: "{{.Played}} lets the {{.Tile}} out of its corner."
slip.return: "{{.Played}} leaves the {{.Tile}} out of the corner."
slip.forced: After {{.Played}}, the {{.Tile}} may be forced out.
slip.lift: "{{.Played}} pushes away from your big tiles."
slip.unlock: "{{.Played}} unlocks the full line of the {{.Tile}}."
slip.jam: "{{.Played}} leaves the line of the {{.Tile}} jammed."
slip.trap: "{{.Played}} traps the {{.Tile}} among larger tiles."
slip.free: "{{.Played}} leaves the {{.Tile}} trapped among larger tiles."
slip.chain: "{{.Played}} leaves the {{.Tile}} out of the chain."
slip.middle: "{{.Played}} leaves the {{.Tile}} in the middle."
slip.merge: "{{.Played}} passes over merging two {{.Tile}}s."
slip.apart: "{{.Played}} puts off merging two {{.Tile}}s."
slip.worse: "{{.Played}} makes the board much harder."
reason.risk_surely: "{{.Played}} will almost surely end the game. {{.Best}} is safer."
reason.risk: "{{.Played}} may end the game. It does so {{.Odds}} of the time, and {{.Best}} is safer."
reason.danger: {one: "{{.Played}} runs out of room. The game must end within {{.Count}} move {{.Odds}} of the time, and {{.BetterOdds}} after {{.Best}}.", other: "{{.Played}} runs out of room. The game must end within {{.Count}} moves {{.Odds}} of the time, and {{.BetterOdds}} after {{.Best}}."}
reason.corner: "{{.Played}} lets the {{.Tile}} out of its corner. {{.Best}} keeps it in a corner."
reason.return: {one: "The {{.Tile}} can reach a corner within {{.Count}} move {{.BetterOdds}} of the time after {{.Best}}, and {{.Odds}} after {{.Played}}.", other: "The {{.Tile}} can reach a corner within {{.Count}} moves {{.BetterOdds}} of the time after {{.Best}}, and {{.Odds}} after {{.Played}}."}
reason.return_surely: {one: "After {{.Best}}, the {{.Tile}} can be in a corner within {{.Count}} move. After {{.Played}} it cannot.", other: "After {{.Best}}, the {{.Tile}} can be in a corner within {{.Count}} moves. After {{.Played}} it cannot."}
reason.forced: "After {{.Played}}, the {{.Tile}} may be forced out. The new tile does that {{.Odds}} of the time."
reason.unlock: "{{.Played}} unlocks the full line of the {{.Tile}}. {{.Best}} leaves it locked, so that it cannot shift."
reason.jam: "{{.Played}} leaves the line of the {{.Tile}} jammed. Its tiles are out of order, and {{.Best}} loosens it."
reason.trap: "{{.Played}} traps the {{.Tile}} among larger tiles. {{.Best}} does not."
reason.free: "{{.Played}} leaves the {{.Tile}} trapped among larger tiles. {{.Best}} gives it room."
reason.chain: "{{.Played}} leaves the {{.Tile}} out of the chain. {{.Best}} keeps it linked."
reason.merge: "{{.Played}} passes over merging two {{.Tile}}s. The board is crowded, and {{.Best}} frees that room."
reason.apart: {one: "{{.Played}} puts off merging two {{.Tile}}s. They can merge within {{.Count}} move {{.BetterOdds}} of the time after {{.Best}}, and {{.Odds}} after {{.Played}}.", other: "{{.Played}} puts off merging two {{.Tile}}s. They can merge within {{.Count}} moves {{.BetterOdds}} of the time after {{.Best}}, and {{.Odds}} after {{.Played}}."}
reason.apart_surely: {one: "After {{.Best}}, two {{.Tile}}s can merge within {{.Count}} move. After {{.Played}} they cannot.", other: "After {{.Best}}, two {{.Tile}}s can merge within {{.Count}} moves. After {{.Played}} they cannot."}
reason.return_now: "{{.Best}} puts the {{.Tile}} in a corner. {{.Played}} leaves it out."
moment.luck: Bad luck
moment.save: Good save
moment.death: Ends the game
moment.risk: Bets on one tile
moment.danger: Runs out of room
moment.corner: Leaves the corner
moment.return: Misses the corner
moment.forced: Risks a forced move
moment.unlock: Unlocks the full line
moment.jam: "Leaves a line jammed"
moment.trap: Traps the {{.Tile}}
moment.free: "Leaves the {{.Tile}} trapped"
moment.chain: Breaks the chain
moment.merge: Passes over a merge
moment.apart: "Puts off merging {{.Tile}}s"
story.play: The game began to go at move {{.Count}}.
story.luck: The game turned on bad luck at move {{.Count}}.
story.faded: "No one move lost this game: the board slowly filled up."
story.open: The game has not recovered from move {{.Count}}.
story.undecided: No one move has decided the game so far.
story.clean: There has been no mistake so far.
story.gamble: "{{.Value}} The last straw was a needless risk at move {{.Count}}."
story.hasty_blunder: "{{.Value}} The blunders came fast: in {{.Count}} s, against {{.Other}} s for other moves."
story.hasty_mistake: "{{.Value}} The mistakes came fast: in {{.Count}} s, against {{.Other}} s for other moves."
figure.played: Played · {{.Chance}}
figure.later: {one: "Then {{.Count}} move on", other: "Then {{.Count}} moves on"}
figure.better: Better · {{.Chance}}
figure.new_tile: The new tile
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: Made {{.Tile}}
review.turned: Move {{.Count}} · {{.Grade}} · Turning point
review.turned_quietly: Move {{.Count}} · Turning point
replay.start: Start
replay.end: The end · {{.Score}} points
replay.so_far: So far · {{.Score}} points
replay.reading: Move {{.Count}} · {{.Value}}
replay.resume: Play on
replay.deal: Play this deal
replay.you: You
replay.friend: Friend
replay.rival: "{{.Name}}, on the same deal, made {{.Score}} points to this game's {{.Total}}."
replay.line: "Thin line: {{.Value}}"
explore.title: Explore
explore.try: Try moves
explore.follow: Place tiles
explore.edit: Edit
explore.best: Best move
explore.begin: Start a game from here
explore.clear: Clear
explore.try_title: Try any move
explore.try_how: Swipe or press an arrow. Your game stays as it is.
explore.follow_title: Follow a game elsewhere
explore.follow_how: Make the same move here, and then place the tile that came there.
explore.place: Where is the new tile?
explore.place_how: Tap its cell, and tap again for a 4. Or use the arrow keys, and press 2 or 4.
explore.stuck: No move here
explore.stuck_how: Edit the board to go on.
explore.edit_how: Tap a cell and then a tile, or type its number. Drag a tile to move it, or off the board to remove it.
explore.next_move: The next move
explore.goal: Goal
explore.by_best_play: with best play
explore.by_good_player: for a good player
explore.moves: Moves
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: "In place of {{.Name}}"
explore.other_tile: With another new tile
explore.opened: The position that you opened
explore.entered: The board that you entered
explore.back_to_entry: Back to the board that you entered
explore.best_is: "The best move is {{.Name}}: {{.Chance}}"
explore.veiled: This is from your game in play
explore.veiled_how: To see its chances counts as one hint. Trying moves and other boards is free.
explore.unveil: Show the chances
positions.title: Positions
positions.name: Name
positions.keep: Keep this board
positions.how: Give the board a name, and it is kept with your progress.
positions.kept: "“{{.Name}}” is kept."
positions.dropped: Deleted
drill.title: Drills
drill.eight: Eight free cells
drill.eight_hint: Short endgames for strong players. Eight large tiles stand still, and you play in the other cells. Each move is weighed exactly.
drill.ten: Ten free cells
drill.ten_hint: Longer ones with six large tiles, weighed by the coach's figures.
drill.own: Your positions
drill.own_hint: To drill a late position of your own, open it in Explore.
drill.snake: "Snake to {{.Tile}}"
drill.block: "Block to {{.Tile}}"
drill.position: "Your position to {{.Tile}}"
drill.merge: "Merge the {{.Tile}}"
drill.start: Drill it
drill.hopeless: No table gives this position a chance, so it makes no drill.
drill.untried: Not tried yet
drill.unfinished: Go on with your try
drill.brief: "{{.Share}} kept · won {{.Count}} of {{.Total}} · best play {{.Best}} or more"
drill.free_cells: {one: "Endgame in {{.Count}} cell", other: "Endgame in {{.Count}} cells"}
drill.each_move: Weigh each move
drill.at_the_end: Only at the end
drill.aim_merge: "Merge the {{.Tile}}, and keep the larger tiles still"
drill.aim: "Play it out to {{.Tile}}"
drill.turn: Turn the board
drill.wrecked: Almost no chance is left. Further moves do not count.
drill.how: There is no undo. If you leave, the try waits for you.
drill.how_often: "Best play wins at least {{.Best}} from this start. There is no undo. If you leave, the try waits for you."
drill.strip: Your share of the chance
drill.share: "{{.Share}} kept"
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "{{.Name}} is better"
drill.cells: {one: "{{.Count}} cell", other: "{{.Count}} cells"}
drill.give_up: Give up
drill.given_up: Given up
drill.broken: A large tile has moved
drill.weighing: The coach is weighing your last moves.
drill.kept: "Your moves kept {{.Share}} of the chance."
drill.kept_so_far: "Your moves had kept {{.Share}} of the chance. It counts as a loss, with nothing kept."
drill.lucky: "Your moves kept {{.Share}} of the chance, and the tiles were kind."
drill.unlucky: "Your moves kept {{.Share}} of the chance, so this was bad luck."
drill.rate: "You have won {{.Count}} of {{.Total}} here, or {{.Value}}. Best play wins at least {{.Best}}."
positions.unnamed: "Position with {{.Tile}}"
menu.explore_hint: Try moves, or set up a board
menu.autoplay_hint: Watch the solver play this game
menu.calendar_hint: Your first try, day by day
menu.share_or_open: Share or open a game
menu.share_or_open_hint: Pictures, codes and replay files
menu.backup_hint: Take everything to another device
backup.title: Backup
backup.detail: One file holds your games, bests, stars, progress and settings. Keep it somewhere safe, or open it on another phone, computer or browser.
backup.save: Save a backup
backup.save_hint: Everything, in one zip file
backup.open: Open a backup
backup.open_hint: It only adds to what is here
menu.mute_hint: Press to switch it off
menu.unmute_hint: Press to switch it on
key.digits: Its number
help.coach_title: Coach
help.habits: After a game, the coach learns how you play, tries eight habits on a copy of you, and names the one that gains most. The chart of your own chance comes from that copy too.
help.chance: "The figure for a move is how often a good player, who still makes mistakes, gets to your next goal from there: 2048, then 4096, and so on. On 5×5 and 6×6 the goal is to last 200 more moves. “At least” marks an endgame that is worked out for perfect play."
help.grades: "A move is graded by the chance that it gives up: 5 percentage points make an inaccuracy (?!), 10 a mistake (?) and 30 a blunder (??). A needless risk of ending the game always counts against a move, and so does giving up much of a small chance."
help.accuracy: Accuracy says how well you chose when it mattered. At 100% you gave up nothing. Players who get to 256 have about 55%, to 1024 about 80%, and to 4096 over 90%.
help.explore: Explore lets you try moves, or set up any board, with the chances on show. Only seeing those of the game in play counts as a hint.
help.explore_title: In Explore
help.editor_title: In the level editor
help.editor: Under Map, then Yours, you can build a level of match-3 and pass it on. Each change is saved at once.
help.paint: Choose a cell; paint it; empty it
help.brush: Another brush
help.ends: Start; end
help.notes: Scroll the notes
help.own: Mark a game from elsewhere as yours
help.try: Move, or choose a cell
help.best: Play the best move
help.steps: Back; forward; start; end
help.modes: Try, place or edit
help.set_tile: Set, double, halve or remove a tile
help.sort: Sort the records
help.filter: Filter the records
help.remedy: The lesson for this mistake
help.learn_title: In Learn
help.learn: Learn shows your path of habits, and one thing to do next. It has a lesson for each habit, five puzzles for each day, rated puzzles, and puzzles from the mistakes in your own games.
help.answer: Answer
help.other_button: Press the other button
help.mute: Sound off, or on again
help.fruit: Fruit falls and swaps, but never matches. Bring it down onto a basket.
help.cage: A caged candy cannot move. Match it where it stands, or blast it, to set it free.
help.moss: Moss breaks like a stone, and spreads after each move that breaks none.
help.pairs: Pairs
help.obstacles: In the way
help.two_stripes: Two stripes clear a row and a column.
help.stripe_and_bomb: A stripe and a bomb clear three rows and three columns.
help.two_bombs: Two bombs clear five by five.
help.rainbow_and_stripe: A rainbow turns all of a stripe's colour into stripes, and sets them off.
help.rainbow_and_bomb: With a bomb, it turns them into bombs.
help.two_rainbows: Two rainbows clear the whole board.
help.play_hint: Play the hint, in match-3
help.slot: Choose a level, in the records
help.full_screen: Full screen

learn.title: Learn
learn.lessons: Lessons
learn.lesson: "Lesson: {{.Name}}"
learn.start: Start
learn.due: {one: "{{.Count}} puzzle is due", other: "{{.Count}} puzzles are due"}
learn.looking: Looking for puzzles
learn.from_games: Your own mistakes, to try again
learn.solved: "{{.Count}} of {{.Total}}"
learn.next: Next for you · {{.Count}} of {{.Total}}
learn.finished: Done · {{.Count}} of {{.Total}}
learn.five: Five puzzles
learn.today: Today
learn.solve: Solve
learn.go_on: Go on
learn.result: Result
learn.begun: begun
learn.played: played
learn.rating: PUZZLE RATING
learn.usual_tile: YOUR USUAL TILE
learn.was: was {{.Tile}}
learn.way: Your way to {{.Tile}}
learn.rise: "{{.Count}} in 10, and now {{.Total}} in 10"
learn.kept: {one: "You keep it {{.Count}} time in 10", other: "You keep it {{.Count}} times in 10"}
learn.learned: Learned
learn.later: Later
learn.next_lesson: Next for you · a short lesson
learn.alone: Play a game on your own
learn.alone_hint: It shows what you have learned
learn.coached_hint: Use your habit in a whole game
learn.rated_hint: Picked to suit your rating
learn.advanced: With large tiles
learn.first_lesson: A first lesson, before the habits
learn.daily: Daily {{.Name}}
learn.own: {one: "{{.Count}} puzzle from your games", other: "{{.Count}} puzzles from your games"}
cost.risk: Risking game over
cost.danger: Running out of room
cost.corner: Leaving the corner
cost.return: Missing the corner
cost.forced: Risking a forced move
cost.unlock: Unlocking the full line
cost.jam: Leaving a line jammed
cost.trap: Trapping a tile
cost.free: Leaving a tile trapped
cost.chain: Breaking the chain
cost.merge: Passing over a merge
cost.apart: Putting off a merge

habit.room.title: Survive a full board
habit.room.rule: When the board is nearly full, pick the move that leaves merges wherever the new tile lands.
habit.hold.title: Hold the corner
habit.hold.rule: Keep your biggest tile in its corner with its big neighbours, and bring it back if it slips out.
habit.spare.title: Keep a move to spare
habit.spare.rule: Keep your biggest tile in a corner, and always leave yourself a next move that keeps it there.
habit.three.title: Use three directions
habit.three.rule: Push away from the edge with your big tiles only when nothing else moves.
habit.chain.title: Build the chain
habit.chain.rule: Put your biggest tile in a corner, and pick the move that keeps the next biggest ones in a line from it.
habit.merge.title: Line up your merges
habit.merge.rule: Find your biggest pair of equal tiles that can meet, and pick the move that merges them soonest.
habit.edge.title: Keep the middle clear
habit.edge.rule: Keep tiles of 32 and more on the edges, and out of the middle.
habit.trap.title: Leave no tile trapped
habit.trap.rule: Pick the move that walls in the fewest small tiles among bigger ones.
habit.next: "Next habit: {{.Name}}"
habit.open: Your next habit
habit.caption: YOUR NEXT HABIT
habit.thinking: The coach is looking at your play
habit.none: No new habit would help you
habit.none_detail: You have more to gain from single moves. Look at where this game turned, and practise its mistakes.
habit.made: You made {{.Tile}}
habit.usual: "{{.Score}} points · your usual is {{.Value}}"
habit.move: Move {{.Count}}
habit.other_game: In another game
habit.chart: Your chance of your next tile
habit.yours: "You: {{.Name}}"
habit.better: "Better: {{.Name}}"
habit.kept: You keep this habit
habit.kept_coached: With help you kept it
habit.in_ten: {one: "{{.Count}} time in 10", other: "{{.Count}} times in 10"}
habit.expect: On your own, expect about {{.Score}} points a game with it, and {{.Value}} without.
habit.points: "{{.Score}} points"
habit.alone: Only a game without help can show that you have learned it.
habit.improved: "Getting better: {{.Name}}"
habit.learned: "Learned: {{.Name}}"
habit.rise: It was {{.Count}} in 10, and is now {{.Total}} in 10.
habit.rise_last: Your last game kept it {{.Total}} times in 10, up from {{.Count}}.
habit.moves: Every move
habit.play: Play with the coach
habit.history: Habits over time
habit.history_how: How often you kept each one, in games without help.
coach.button: Coach
coach.watching: Watching for mistakes
coach.run: {one: "{{.Count}} move in a row", other: "{{.Count}} moves in a row"}
coach.wait: wait
coach.again: Try another way, or {{.Played}} again to play it.
coach.pause: Stop for a moment, and then choose.
coach.begun: The ring marks your corner. The coach stops you before a costly move.

calendar.title: Daily results
calendar.play: Play today's game
calendar.resume: Go on with today's game
calendar.play_again: Play today's again, for fun
calendar.month: "{{.Name}} {{.Value}}"
calendar.months: January February March April May June July August September October November December
calendar.weekdays: Mon Tue Wed Thu Fri Sat Sun
calendar.earlier: The month before
calendar.later: The month after
calendar.result: made {{.Tile}} with {{.Score}} points
calendar.legend: Your first try at each day counts. A * marks help from Hint, Undo, the coach or Auto. Three dots mark an unfinished game.

praise.good: Lovely!
praise.better: Splendid!
praise.best: Spectacular!

chapter.shop: The sweet shop
chapter.shop_1: Sweets in the window
chapter.shop_2: Lollipop trees
chapter.shop_3: Bunting
chapter.shop_4: Balloons
chapter.quarry: The quarry
chapter.quarry_1: Crystals
chapter.quarry_2: A mine cart
chapter.quarry_3: A crane
chapter.quarry_4: A waterfall
chapter.castle: The castle
chapter.castle_1: Flags
chapter.castle_2: Rose bushes
chapter.castle_3: Swans
chapter.castle_4: A dragon
chapter.orchard: The orchard
chapter.orchard_1: Blossom
chapter.orchard_2: Apples
chapter.orchard_3: Beehives
chapter.orchard_4: Lanterns
chapter.aviary: The aviary
chapter.aviary_1: Songbirds
chapter.aviary_2: A fountain
chapter.aviary_3: Flamingos
chapter.aviary_4: A peacock
chapter.forest: The old forest
chapter.forest_1: Toadstools
chapter.forest_2: Bluebells
chapter.forest_3: An owl
chapter.forest_4: A deer
chapter.next: "Next: {{.Name}}"
chapter.new: "New here: {{.Name}}"
chapter.missing: {one: "{{.Count}} more star", other: "{{.Count}} more stars"}
chapter.alive: This place is full of life
chapter.look: Take a look
chapter.earlier: The place before
chapter.later: The place after
shelf.build: Build a level
shelf.build_hint: Paint it, and let the bot try it
shelf.paste: Paste a level
shelf.paste_hint: A friend's text or link
shelf.open: Open a file
shelf.open_hint: A friend's level file
shelf.unfinished: Unfinished
editor.unnamed: My level
editor.edit: Edit
editor.try: Try it
editor.goals: Goals
editor.goals_title: Goals and more
editor.board: Board
editor.share: Share this level
editor.link: Copy a link
editor.link_hint: It opens the level in a browser
editor.text: Copy as text
editor.text_hint: To paste into Tilewise
editor.file: Save as a file
editor.file_hint: To open in Tilewise, or to edit by hand
editor.delete_title: Delete this level?
editor.delete_detail: It will be gone for good. Its games stay in your records.
editor.brush: "Brush: {{.Name}}"
editor.how: Paint a cell again to wipe it. An empty cell gets any candy.
editor.no_proposal: Once the bot has won
editor.kept_beside: "This level was changed elsewhere meanwhile. That version is kept as “{{.Name}}”."
editor.any_candy: eraser
editor.jelly_1: jelly
editor.jelly_2: double jelly
editor.jelly_3: triple jelly
editor.cage: cage
editor.row_stripe: row stripe
editor.column_stripe: column stripe
editor.bomb: bomb
editor.moves: Moves
editor.score: Score
editor.collect: "Collect {{.Name}}"
editor.stones: Break stones
editor.cages: Open cages
editor.fruit: Fruit in all
editor.rows: Rows
editor.columns: Columns
editor.colours: Colours
editor.name: Name
editor.tip: A tip before the first move
editor.stars: "Two stars take {{.Score}} points, and three take {{.Total}}."
editor.with_stars: "Stars at {{.Score}} and {{.Total}}"
editor.take_proposal: Use the bot's moves
editor.take_moves: {one: "Use the bot's {{.Count}} move", other: "Use the bot's {{.Count}} moves"}
editor.take_stars: Fit the stars to my moves
editor.playing: The bot is playing it…
editor.easy: "Easy: the bot wins {{.Value}} of its games."
editor.medium: "Medium: the bot wins {{.Value}} of its games."
editor.hard: "Hard: the bot wins {{.Value}} of its games."
editor.very_hard: "Very hard: the bot wins {{.Value}} of its games."
editor.needs_moves: {one: "The bot never won. It would take {{.Count}} move.", other: "The bot never won. It would take {{.Count}} moves."}
editor.never_won: {one: "The bot never won, even with {{.Count}} move.", other: "The bot never won, even with {{.Count}} moves."}
editor.fault_match: Some of your candies already match.
editor.fault_no_move: The board has no room for a match.
editor.fault_cell: "Any candy in row {{.Row}}, column {{.Column}} would match at once."
editor.fault_no_exit: Fruit needs a basket, with a cell over it.
editor.fault_goals: It needs one to four goals. Jelly, moss and fruit each count as one.

browser.help.saving: Every move is saved in this browser as you play, and clearing its site data deletes your games. Undo goes back as far as you like, even past New game. Each board size keeps its own game and its own best score.
browser.menu.code: Copy a link to it
browser.notice.not_saving: Your moves are not being saved, as this browser's storage is full or blocked. You can play on, and saving will catch up when it can.
browser.notice.setting_unsaved: This choice lasts only until you leave the page.
browser.notice.setting_waits: This browser has not stored this choice yet.
browser.settings.file: These settings are kept in this browser. Themes of your own need the desktop app.
browser.notice.set_aside: A saved file was damaged and could not be used.
browser.notice.recovered: A saved game was damaged, and goes on from its last sound move.
browser.notice.newer: A saved file comes from a newer Tilewise, and is left untouched. Reload the page to update.
browser.notice.progress_mended: A file of your progress in Learn was damaged. Every whole answer in it is saved again.
browser.refusal.full: this browser's storage is full

# A lesson names no direction, as its boards may be turned.
lesson.corner.title: Choose a corner
lesson.corner.idea: Your biggest tile is least in the way in a corner. Push toward the ringed corner until it is there, and then keep it there.
lesson.corner.ask: Which move has your biggest tile in the ringed corner?
lesson.hold.idea: Sometimes you have to push away from your corner. Then push along a full line, because a full line cannot shift and the corner stays put.
lesson.hold.ask: Which move leaves your biggest tile where it is?
lesson.lock.title: Keep the line full
lesson.lock.idea: "A full line with no pair in it cannot shift. Keep the line of your largest tile full, and in order. New here: that can come before “Line up your merges”, “Build the chain” and “Use three directions”."
lesson.lock.ask: Keep the line of large tiles still, now and after the new tile.
lesson.chain.idea: Keep each large tile next to the one above it in size. Then one merge at the small end runs all the way up the chain.
lesson.chain.ask: Start at your corner. Which move makes the best run of ever smaller tiles?
lesson.merge.idea: Find your biggest pair of equal tiles. Merge them if you can, or else slide one next to the other, so that your next move does.
lesson.merge.ask: Keep your corner. Which move merges the biggest pair soonest?
lesson.room.idea: On a nearly full board, look where the new tile will land. Choose the move that leaves you a merge whichever tile comes.
lesson.room.ask: The board is nearly full. Which move leaves you merges, whatever comes?
lesson.trap.idea: A small tile with only bigger ones around it can merge with nothing. Put no big tile on top of it, and feed it a tile of its own size.
lesson.trap.ask: Keep your corner. Which move leaves the small tiles free to merge?
lesson.return.title: Win the corner back
lesson.return.idea: "A lost corner is not a lost game. Hold the largest tile still, clear the small one out of the corner, and slide back in. New here: that can come before “Line up your merges”."
lesson.return.ask: "The largest tile is out of its corner. Any corner will do: which move opens one?"
lesson.snake.title: Wind the snake
lesson.snake.idea: "Past 2048 the chain outgrows one line. Turn it at the far end and run it back along the second, like a snake. New here: keeping it linked can come before “Line up your merges”."
lesson.snake.ask: The second line is part of the chain now. Which move keeps it linked?
lesson.endgame.title: The last eight cells
lesson.endgame.idea: "Before each great tile, the chain fills half the board. Hold it still, and build its last link in the eight cells left. New here: count moves out, as that beats “Line up your merges”, “Build the chain” and “Leave no tile trapped”."
lesson.endgame.ask: "Only eight cells are yours. Count it out: which move leads to the next merge?"
lesson.three.idea: Pushing away from the edge with your big tiles lifts them, and small ones slip in under them. Leave that direction out, even when your corner would be safe.
lesson.three.ask: Keep your corner, and lift no big tile off its edge. Which move does both?
lesson.spare.idea: A solid block of tiles cannot move toward its corner. If one new tile could complete such a block, your next move would pull the corner out. Leave a gap or a pair.
lesson.spare.ask: Which move leaves you a safe next move, wherever the new tile lands?
lesson.edge.idea: A big tile in the middle keeps small ones from meeting. Merge it, or slide it to an edge.
lesson.edge.ask: Keep your corner. Which move leaves no tile of 32 or more in the middle?

# A level is also found by its name, so each needs one of its own.
level.1.name: First swaps
level.1.tip: Swap two neighbours to line up three of a colour. Drag one, or tap one and then the other.
level.2.name: Collector
level.2.tip: Clear the candies that the goal shows. Matches low down shake up more of the board.
level.3.name: Stripes
level.3.tip: Four in a line make a striped candy. Match it to clear its whole row or column.
level.4.name: Bombs
level.4.tip: An L or a T makes a bomb. Match it to clear the cells all around it.
level.5.name: Rainbows
level.5.tip: Five in a line make a rainbow. Swap it with any candy to clear that colour.
level.6.name: Jelly
level.6.tip: Clear a candy on each jelly to wipe it away.
level.7.name: Better together
level.7.tip: Swap two specials with each other for a bigger blast. Every pair does something else.
level.8.name: Full palette
level.8.tip: A sixth colour makes matches scarcer. Each wave of a cascade scores more than the last.
level.9.name: Mind the gap
level.9.tip: Candies fall straight past holes, but no match can cross one.
level.10.name: Stones
level.10.tip: Stones hold candies up. Match beside one to break it, and break them all to win.
level.11.name: Thick jelly
level.11.tip: Solid jelly has two layers, and takes two clears.
level.12.name: Iron bands
level.12.tip: A banded stone takes two hits. Blasts count too.
level.13.name: Sweetheart
level.13.tip: This heart has a core of stone, with jelly under it. Candies slide in round the sides.
level.14.name: Sugar rush
level.14.tip: With four colours, specials come easily. Pair them up and blast the slope away.
level.15.name: The wall
level.15.tip: Nothing gets past the wall. Break through, and candies will pour onto the jelly below.
level.16.name: Four corners
level.16.tip: Each corner is walled off. Open it first, then take every chance at its jelly.
level.17.name: Three seams
level.17.tip: Three seams of stone and three colours to mine. Spend a rainbow on the one that lags.
level.18.name: Hourglass
level.18.tip: The neck is blocked. Open it, and the lower half will fill.
level.19.name: Twins
level.19.tip: One twin has stones where the other has jelly. A stripe that clears a row crosses the gap.
level.20.name: Quarry
level.20.tip: Dig down through the rock. Each stone that you break gives the candies more room.
level.21.name: Chequers
level.21.tip: Stones and jelly take turns. Look for matches that deal with both at once.
level.22.name: Doughnut
level.22.tip: The ring is narrow and has a hard crust, so blasts matter more than matches.
level.23.name: Buried treasure
level.23.tip: The stones hold the rainbow fast. Dig it out, and think before you spend it.
level.24.name: Staircase
level.24.tip: There is jelly in the cellar under the stairs. Break a step to let the candies in.
level.25.name: Pillars
level.25.tip: The pillars part the hall into three. Pull them down, so that rows can match.
level.26.name: The armoury
level.26.tip: Specials lie ready behind the stones. Free them and pair them up for points.
level.27.name: Butterfly
level.27.tip: A body of stone keeps the wings apart. Keep both of them in view.
level.28.name: The vault
level.28.tip: The vault stands empty until you crack it. A bomb beside the wall opens it fast.
level.29.name: Jelly sea
level.29.tip: Jelly all round the castle rock. Do the edges while you have moves to spare.
level.30.name: Crossroads
level.30.tip: Three roads end at a gate. Specials made in the middle reach them all.
level.31.name: Slim pickings
level.31.tip: Six colours and a cramped dungeon. Make every move count twice.
level.32.name: Islands
level.32.tip: Only a blast can reach the watchtowers on the islands. Knock down any six.
level.33.name: Fortress
level.33.tip: Take it apart from the top, a course at a time, to reach the jelly in the yard.
level.34.name: Drawbridge
level.34.tip: The gatehouse is shut and empty. Break the bridge above it, or the gate at its side.
level.35.name: Diamond
level.35.tip: Thick jelly in a stone setting, and six colours. Save specials to pair them.
level.36.name: The keep
level.36.tip: Storm the two towers, and then the throne room behind the gate.
level.37.name: Windfall
level.37.tip: Clear the candies under a fruit to bring it down into a basket.
level.38.name: Apple tree
level.38.tip: The baskets stand under the trunk. Swap a fruit sideways to keep it over them.
level.39.name: Stone fruit
level.39.tip: Each fruit sits on a stone shelf. Break the shelf, and down it comes.
level.40.name: Jam jar
level.40.tip: Drop fruit through the jam, and wipe the jelly on the way. No blast can harm a fruit.
level.41.name: Side step
level.41.tip: The side baskets are nearer. Swap a fruit aside with a candy that makes a match.
level.42.name: Cider press
level.42.tip: Two slabs lie across the press. A stripe that clears a column cuts through both.
level.43.name: Terraces
level.43.tip: Each terrace has its own baskets. The higher the basket, the shorter the trip.
level.44.name: Cherries
level.44.tip: The board parts into two narrow cherries. Plan each drop, and pick red on the way.
level.45.name: Grapevine
level.45.tip: A whole bunch at once. Fruit matches nothing, so it crowds the board until it is picked.
level.46.name: Prickly pear
level.46.tip: Six colours, and stones like prickles. Work close under the fruit.
level.47.name: Apple store
level.47.tip: Fruit is stored behind stone at both ends. Open each loft, then see its fruit down.
level.48.name: Full crop
level.48.tip: The baskets have stone lids. Break them to bring in the fruit, and gather yellow as you go.
level.49.name: First flight
level.49.tip: A caged candy cannot move. Make it part of a match to break its cage.
level.50.name: Perches
level.50.tip: Cages hold candies up, as stones do. A match beside a cage does not open it.
level.51.name: Birdcage
level.51.tip: Open the bars to get at the jelly between them. Blasts break cages too.
level.52.name: Canaries
level.52.tip: Every canary is yellow. Swap a rainbow with yellow, and all their cages open at once.
level.53.name: The nest
level.53.tip: The eggs are caged in a nest of stone. Jelly under a cage waits until the cage is open.
level.54.name: Bird table
level.54.tip: The fruit rests on a table of cages. Open them to let it through.
level.55.name: Wild geese
level.55.tip: Two flocks fly in a V, and little gets past them. Break the lines where you can.
level.56.name: The owl
level.56.tip: Each eye is a bomb in a ring of cages. Set one off, and it opens the cages round it.
level.57.name: Lovebirds
level.57.tip: One bird is red and one is green. Free each side with its own colour.
level.58.name: Dovecote
level.58.tip: The lower floor is shut off by cages. Open them, and candies will fill the jelly nests.
level.59.name: Peacock
level.59.tip: Six colours, and a caged eye on every feather. Specials open what matches cannot.
level.60.name: Great escape
level.60.tip: Open every cage, break the gate and bring the fruit out with you.
level.61.name: First moss
level.61.tip: Match beside moss to clear it. If a move clears none, it spreads. Clear it all.
level.62.name: Fallen log
level.62.tip: Moss holds candies up, too. Cut through the log to reach the jelly beneath it.
level.63.name: Toadstool
level.63.tip: Moss climbs the stalk while you wipe the spots. Keep it down as you go.
level.64.name: Fairy ring
level.64.tip: The ring of moss grows both ways. Break in before it covers the jelly.
level.65.name: Let it sleep
level.65.tip: Walled-in moss cannot spread. Open one den at a time, and clear it before the next.
level.66.name: Wild berries
level.66.tip: Moss has grown over the baskets. Clear it before the fruit can land.
level.67.name: The bog
level.67.tip: There is jelly under the moss. Clear the moss, and wipe the jelly before it grows back.
level.68.name: Cobweb
level.68.tip: Moss sits at the heart of a web of cages, and creeps out as the web breaks.
level.69.name: The old oak
level.69.tip: Moss and stone grip the roots. Dig down the trunk and out to both sides.
level.70.name: Forest brook
level.70.tip: A brook of jelly winds between mossy banks. Hold back one bank while you clear the other.
level.71.name: Lost ruins
level.71.tip: The fruit is stranded on a ruined arch. Open the cages under it, and keep the moss back.
level.72.name: Forest's heart
level.72.tip: "Stone, cage, moss, jelly and fruit: everything that you have learned, all at once."

# The first edition, where it differs. To rename one of levels 1 to 36, first put its old name here.
first_level.8.tip: A sixth colour makes matches scarcer. Each wave of a cascade scores more.
first_level.10.tip: A match beside a stone breaks it. There is jelly under these.
first_level.11.tip: Jelly with a thick rim has two layers, and takes two clears.
first_level.13.tip: Stripes reach the places where no match fits.
first_level.14.tip: With four colours, specials come easily. Pair them up.
first_level.15.tip: Break through to reach the jelly below.
first_level.16.tip: Corners are the hardest cells to clear. Take every chance there.
first_level.17.name: Fruit salad
first_level.17.tip: Three colours at once. A rainbow is best spent on the one that lags.
first_level.18.tip: Matches in the lower half move the upper half too.
first_level.19.tip: A stripe that clears a row crosses the gap.
first_level.20.tip: Each stone that you break gives the candies more room.
first_level.21.name: Checkers
first_level.21.tip: Look for matches that cover two jellies at once.
first_level.22.tip: The ring is narrow, so blasts matter more than matches.
first_level.23.tip: Free the rainbow, and think before you spend it.
first_level.24.tip: Work from the bottom step up.
first_level.25.tip: Open the pillars first, so that rows can match.
first_level.26.name: High score
first_level.26.tip: Long cascades and paired specials are where the points are.
first_level.27.tip: Keep both wings in view.
first_level.28.tip: A bomb beside the wall opens it fast.
first_level.29.tip: Jelly everywhere. Do the edges while you have moves to spare.
first_level.30.tip: Specials made in the middle reach all four arms.
first_level.31.tip: Six colours and little room. Make every move count twice.
first_level.32.tip: Only a blast can reach an island.
first_level.33.tip: Take it apart from the top, a course at a time.
first_level.34.name: Harvest
first_level.34.tip: Four colours to gather, and stones in the way.
first_level.35.tip: Thick jelly and six colours. Save specials to pair them.
first_level.36.name: Grand finale
first_level.36.tip: Everything that you have learned, all at once.

daily.date: "{{.Value}} {{.Name}}"
daily.date_with_year: "{{.Value}} {{.Name}} {{.Total}}"
daily.months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
daily.retry: Extra try · does not count
daily.copy: Copy result
daily.helped: with help
daily.made: "{{.Tile}} tile, {{.Score}} points"
daily.of: The game of {{.Value}}

merit.danger: It is less likely to leave you stuck.
merit.crowd: It leaves you more merges.
merit.corner: It keeps your biggest tile in its corner.
merit.return: It gives the {{.Tile}} a better way into a corner.
merit.forced: It is likelier to leave you a move that keeps the corner.
merit.lift: It keeps your big tiles on their edge.
merit.unlock: It keeps the line of the {{.Tile}} full.
merit.jam: It loosens the jammed line of the {{.Tile}}.
merit.trap: It keeps the {{.Tile}} free.
merit.free: It frees the trapped {{.Tile}}.
merit.chain: It has the {{.Tile}} in the chain.
merit.middle: It keeps the {{.Tile}} out of the middle.
merit.merge: It merges two {{.Tile}}s.
merit.apart: It brings on a merge of two {{.Tile}}s.
merit.better: It gives you the best chance.
merit.return_now: It has the {{.Tile}} in the corner.

# The dialog for files, and a text field's menu.
toolkit.open: Open
toolkit.save: Save
toolkit.cancel: Cancel
toolkit.file_name: Enter a file name
toolkit.new_folder: New folder
toolkit.create: Create
toolkit.name: Name
toolkit.parent: Parent folder
toolkit.hidden: Show hidden files
toolkit.replace: Replace this file?
toolkit.is_folder: A folder has that name. Choose another.
toolkit.yes: Yes
toolkit.no: No
toolkit.ok: OK
toolkit.error: Error
toolkit.cut: Cut
toolkit.copy: Copy
toolkit.paste: Paste
toolkit.select_all: Select all

# Where no window can be opened.
start.no_graphics: Tilewise needs OpenGL 2.1, which this computer does not offer. Update your graphics driver, switch on 3D graphics in a virtual machine, or play in a browser.

# The page that loads the app in a browser. These have no gaps.
page.loading: Loading
page.no_script: Tilewise needs JavaScript.
page.stuck: Please reload the page.
page.no_wasm: Tilewise needs WebAssembly, which this browser lacks or has turned off.
page.no_webgl: Tilewise needs WebGL, which this browser lacks or has turned off.
page.too_old: This browser is too old for Tilewise. Please update it.
page.no_download: Tilewise could not be downloaded. Are you online?
page.no_memory: There is not enough memory for Tilewise. Close other tabs or apps, and try again. Your saved games are kept.
page.crashed: Tilewise has stopped. Your saved games are kept.
page.again: Try again
page.copy: "Copy this:"
page.paste: "Paste it here:"

# What a software centre, a launcher and a file manager show. These have no gaps either.
package.generic_name: Tile Puzzles
package.summary: Slide and match tiles, and never lose a game
package.description: Tilewise plays 2048 on boards of 4×4 to 6×6. Its coach reviews your games and makes puzzles of your mistakes, and there are lessons and hints. Match-3 has levels, and both games have a daily one. Every move is saved. It is offline, with no account and no ads.
package.keywords: 2048;match;puzzle;tiles;
package.record: Tilewise game
