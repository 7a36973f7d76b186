# Russian, model-translated.
# The player is addressed as вы (lower case), with no gendered forms. Quotes are «», and ё is written. No space before %.
# tile: плитка; board: поле; cell: ячейка; row: ряд; column: столбец; swipe: свайп
# move: ход; game (one played): партия; deal: расклад; score: счёт; points: очки; best score: рекорд
# merge: слияние, соединить; corner: угол; edge: край; line: линия (a variation: вариант); chain: цепочка
# coach: тренер; habit: привычка; review: разбор; hint: подсказка (its button: Совет); chance: шанс; accuracy: точность
# puzzle: задача; lesson: урок; drill: этюд; endgame: эндшпиль; streak: серия
# Learn: Учёба; Explore: Анализ; replay: повтор; Undo: Отмена; Redo: Вернуть
# records: история; a record: запись; backup: резервная копия (short: копия)
# daily game: партия дня; daily level: уровень дня
# Match-3: 3 в ряд; level: уровень; goal: цель; tip: совет; Map: Карта
# candy: конфета; a match: тройка; swap: обмен, поменять местами; blast: взрыв
# special: бонус; stripe: полоска; bomb: бомба; rainbow: радуга
# jelly: желе; stone: камень; banded: окованный; cage: клетка; moss: мох; fruit: фрукт; basket: корзина; hole: дыра
# Auto: Авто; the editor's bot: бот
# inaccuracy: неточность; mistake: ошибка; blunder: зевок
score: СЧЁТ
best: РЕКОРД
move_count: Ход {{.Count}}
daily_move_count: Партия дня · ход {{.Count}}
intro: "Сдвигайте плитки свайпом или стрелками. Две одинаковые сливаются в одну: 2 и 2 дают 4."
intro_short: Сдвиньте плитки
intro_next: Соедините две плитки {{.Value}} — получится {{.Tile}}. Соберите {{.Goal}}, пока на поле есть место!
intro_next_short: Сложите {{.Value}} и {{.Value}}
intro_tap: Проведите по полю или нажмите стрелку.
undo: Отмена
redo: Вернуть
new: Новая
new_game: Новая игра
empty: пусто
close: Закрыть
dismiss: Скрыть
chosen: выбрано
auto: Авто
"on": Вкл.
"off": Выкл.
less: "{{.Name}}: меньше"
more: "{{.Name}}: больше"
milliseconds: "{{.Count}} мс"
seconds: "{{.Count}} с"
percent: "{{.Count}}%"
date: "{{.Day}}.{{.Month}}.{{.Year}}"
sentences: "{{.Value}} {{.Other}}"

won.title: Есть {{.Tile}}!
won.detail: А дальше сможете?
won.keep_going: Продолжить
over.title: Конец игры
over.detail: {one: "Ходов нет · {{.Score}} очко", few: "Ходов нет · {{.Score}} очка", many: "Ходов нет · {{.Score}} очков", other: "Ходов нет · {{.Score}} очка"}
over.lost: {one: "Ходов больше нет. У вас плитка {{.Tile}} и {{.Score}} очко.", few: "Ходов больше нет. У вас плитка {{.Tile}} и {{.Score}} очка.", many: "Ходов больше нет. У вас плитка {{.Tile}} и {{.Score}} очков.", other: "Ходов больше нет. У вас плитка {{.Tile}} и {{.Score}} очка."}
over.best: Это рекорд!
over.review: К тренеру

help.title: Как играть
help.rules: Свайпом, мышью или стрелками сдвигайте все плитки в одну сторону. Две одинаковые сливаются в одну, и их сумма идёт вам в счёт. После каждого хода появляется новая двойка или четвёрка.
help.goal: Для победы соберите плитку 2048, а потом можно играть дальше. Партия кончается, когда ходить некуда. Самую крупную плитку лучше держать в одном углу.
help.saving_title: Ничего не пропадёт
help.saving: Каждый ход сразу сохраняется. Отменить можно сколько угодно ходов и даже начало новой партии. У каждого размера поля своя партия и свой рекорд.
help.keys: Клавиши
help.move: Ход
help.confirm: Нажать цветную кнопку
help.back: Закрыть или скрыть
help.browse: Перемещаться по экрану
help.quit: Выйти
help.about: Tilewise {{.Version}} · лицензия MIT · без сети, аккаунта и рекламы
key.arrows: Стрелки
key.keypad: Num 8 4 2 6
key.backspace: Backspace
key.enter: Enter
key.space: Пробел
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: Настройки
settings.theme: Тема
settings.theme_hint: «Авто» — светлая или тёмная, как в системе.
settings.language: Язык
settings.language_hint: «Авто» — как в системе.
settings.player: Ваше имя
settings.player_hint: Попадёт в записи ваших партий.
settings.size: Размер поля
settings.size_hint: У каждого размера своя партия.
settings.goal: Победная плитка
settings.goal_hint: Со следующей партии.
settings.four_chance: Шанс четвёрки
settings.four_chance_hint: С новой партии. Рекорды — только при 10%.
settings.motion: Движение
settings.animation: Анимация
settings.animation_hint: Без неё всё неподвижно.
settings.slide: Сдвиг
settings.slide_hint: Время движения плиток.
settings.pop: Пульсация
settings.pop_hint: Время слияния и появления плитки.
settings.pop_scale: Сила пульсации
settings.pop_scale_hint: Рост плитки при слиянии.
settings.window: Окно
settings.scale: Масштаб
settings.scale_hint: Размер всего на экране. «Авто» — как в системе.
settings.input: Управление
settings.swipe_distance: Длина свайпа
settings.swipe_distance_hint: С какой длины свайп считается ходом.
settings.key_repeat: Автоповтор
settings.key_repeat_hint: Зажатая клавиша повторяет ход.
settings.arrows: Стрелки на экране
settings.arrows_hint: Для игры в 2048 одной рукой или мышью.
settings.coach: Тренер
settings.coach_hint: Удержит от плохого хода. Считается помощью.
settings.clock: Часы
settings.clock_hint: Время партии и каждой крупной плитки.
clock.split: "{{.Tile}} за {{.Value}}"
clock.level: "{{.Tile}} за {{.Value}}, вровень с рекордом"
clock.ahead: "{{.Tile}} за {{.Value}}, на {{.Other}} лучше рекорда"
clock.behind: "{{.Tile}} за {{.Value}}, на {{.Other}} хуже рекорда"
settings.file: Эти настройки и ваши темы хранятся в {{.Path}}
theme.auto: Авто
theme.classic: Классика
theme.dark: Тёмная
theme.contrast: Контраст
theme.colorblind: Дальтонизм
theme.garden: Сад
theme.neon: Неон

notice.set_aside: "Файл сохранения повреждён и не открылся. Он оставлен здесь: {{.Path}}"
notice.recovered: "Сохранённая партия была повреждена. Все уцелевшие ходы восстановлены, а повреждённый файл оставлен здесь: {{.Path}}"
notice.newer: "Этот файл создан в более новой версии Tilewise и оставлен как есть: {{.Path}}"
notice.unreadable: "Не удалось прочитать сохранение: {{.Value}}. Файл: {{.Path}}"
notice.not_saving: "Ходы не сохраняются. Может быть, диск заполнен или папка {{.Path}} закрыта для записи? Играйте дальше: всё сохранится при первой возможности."
notice.rescued: Не удаётся записать в {{.Folder}}. Диск заполнен или закрыт для записи? Пока ваши ходы хранятся в {{.Path}}, а потом сами вернутся на место.
notice.vanished: Папка с вашими партиями перемещена или удалена, и для этой партии она создана заново. Чтобы вернуть остальные, откройте резервную копию или скопируйте файлы из старой папки в {{.Path}}
notice.online_only: Часть партий есть только в iCloud и появится здесь после загрузки. В Finder выберите «Оставить в загрузках» для {{.Path}}
notice.doubtful: "Партия открыта, но с оговоркой: {{.Value}}. Файл: {{.Path}}"
notice.opened_with_doubt: "Запись открыта, но с оговоркой: {{.Value}}."
notice.forked: Одну партию продолжили по-разному в двух местах. Обе версии есть в истории.
notice.caught_up: Загружены ваши последние ходы
notice.restored: Сохранённую партию заменила её старая копия. Все ваши последующие ходы восстановлены.
notice.full: В этой партии достигнут предел — 5 000 000 ходов.
notice.faults: "{{.Fault}} (всего ошибок: {{.Count}}, список покажет «tilewise config check»)"
notice.setting_waits: Настройку пока не удалось записать в {{.Path}}. Она сохранится при первой возможности.
notice.setting_unsaved: "Настройка действует только до выхода: её не удалось записать в {{.Path}}"

fault.at: "{{.Source}}: {{.What}}"
fault.at_line: "{{.Source}}, строка {{.Line}}: {{.What}}"
fault.the_file: файл
fault.unreadable: "файл не читается: {{.Value}}"
fault.too_large: файл больше 1 МБ
fault.too_many_aliases: псевдонимы в файле дают больше 100 000 значений
fault.not_yaml: это не YAML; поищите здесь или чуть выше пропущенное двоеточие, кавычку или скобку, неверный отступ или лишний символ
fault.tab_indent: отступ сделан табуляцией, а нужны пробелы
fault.no_break_space: в строке есть неразрывный или широкий пробел, как бывает в тексте с сайта; замените его обычным
fault.code_fence: строка начинается с ```, как бывает в тексте из чата или руководства; удалите все такие строки
fault.second_document: здесь начинается второй документ; удалите ---
fault.unknown_key: неизвестный ключ {{.Key}}; здесь допустимы {{.Choices}}
fault.repeated_key: ключ {{.Key}} указан дважды
fault.not_a_section: "{{.Key}} должен содержать строки вида «ключ: значение», с пробелом после двоеточия"
fault.bad_value: "для {{.Key}} указано «{{.Value}}», а допустимо: {{.Allowed}}"
fault.bad_colour: для {{.Key}} указано «{{.Value}}», а нужен цвет, например "#edc22e"
fault.bad_backdrop: "для {{.Key}} указано «{{.Value}}», а допустимо: scenes или plain"
fault.unquoted_colour: "YAML считает {{.Value}} комментарием; добавьте кавычки: \"{{.Value}}\""
fault.bad_tile: «{{.Value}}» — не плитка; нужна степень двойки, например 2048
fault.unknown_theme: "темы «{{.Value}}» нет; есть такие: {{.Choices}}"
fault.reserved_name: тему нельзя назвать «{{.Value}}»; выберите другое название
fault.repeated_theme: тема «{{.Value}}» описана дважды
fault.theme_loop: "темы наследуют друг друга по кругу: {{.Value}}"
allowed.language: auto, {{.Languages}} или {{.LastLanguage}}
allowed.player: одна строка не длиннее 40 символов
allowed.window.scale: auto или число от 0.5 до 4, например 1.5 или 150%
allowed.board.size: 4, 5 или 6
allowed.board.goal: степень двойки от 8 до 137438953472, например 2048
allowed.board.four_chance: число от 0 до 1, например 0.1
allowed.board.clock: true или false
allowed.animation.enabled: true или false
allowed.animation.slide: время от 0 до 2s, например 100ms
allowed.animation.pop: время от 0 до 2s, например 120ms
allowed.animation.pop_scale: число от 1 до 2, например 1.15
allowed.input.swipe_distance: число от 1 до 500
allowed.input.key_repeat: true или false
allowed.input.arrows: true или false
allowed.coach.live: true или false
allowed.coach.in_drills: true или false
allowed.match3.rule: lines или groups
allowed.match3.nudge: true или false
fault.missing_key: не хватает ключа {{.Key}}
fault.bad_level: "для {{.Key}} указано «{{.Value}}», а допустимо: {{.Allowed}}"
fault.bad_shape: "под «board: |» нужно поле из 6–9 рядов одной длины, по 6–9 ячеек"
fault.bad_cell: "«{{.Value}}» — не ячейка; допустимы . R G B Y P O * # или ##, с h, v или b после цвета и ~ для желе, либо _ для дыры; при «rules: 2» также F, U, M, - и c после цвета или точки"
fault.standing_match: на поле с самого начала есть тройка
fault.no_move: на поле нет места для тройки
fault.unfillable_cell: в ряду {{.Row}}, столбце {{.Column}} любой цвет сразу даёт тройку; измените эту ячейку или конфету на одной линии с ней
fault.dotted_number: для {{.Key}} указано «{{.Value}}», и точка читается как десятичная; тысячи пишите без неё
fault.bad_goals: "уровню нужно от 1 до 4 целей: очки, конфеты его цветов, желе, мох, фрукты, камни или клетки (не больше, чем есть на поле)"
fault.taken_level: уровень нельзя назвать «{{.Value}}»; переименуйте его файл
fault.no_exit: на уровне есть фрукты, но нет корзины (U) с ячейкой над ней
fault.later_rules: "для фруктов, корзин, клеток, мха, пустых ячеек и цели «камни» нужна строка «rules: 2»"
allowed.level.colours: 4, 5 или 6
allowed.level.moves: целое число от 1 до 999
allowed.level.score: целое число до 1000000000
allowed.level.collect: целое число до 9999
allowed.level.stars: три счёта по возрастанию, например [2000, 4000, 6000]
allowed.sound.volume: число от 0 до 1, например 0.5 или 50%
allowed.sound.muted: true или false
allowed.level.rules: 1 или 2
allowed.level.stones: целое число, не больше числа камней на поле
allowed.level.cages: целое число, не больше числа клеток на поле
allowed.level.fruit: целое число до 9999
allowed.level.pointer: две соседние ячейки, например 3,3 4,3, обмен которых даёт тройку из заданных на поле конфет
allowed.level.shows: до четырёх ячеек в кавычках, например "F U"

twenty48: "2048"
match3: 3 в ряд
moves: ХОДЫ
moves_made: ХОД
hint: Совет
retry: Заново
map: Карта
level.number: Уровень {{.Count}}
level.endless: Без конца
level.endless_tip: "Рекорд: {{.Score}}"
level.own: Ваши уровни
level.own_short: Ваши
level.daily_short: Сегодня
level.lines: Режим линий
level.no_stars: Без звёзд
level.go_on: Доиграть
level.continue: Продолжить
level.moves_left: {one: "Остался {{.Count}} ход", few: "Осталось {{.Count}} хода", many: "Осталось {{.Count}} ходов", other: "Осталось {{.Count}} хода"}
level.done: Пройден
level.won_with_extra: С добавочными ходами, без звёзд.
level.lost_go_on: Пройдено {{.Count}}%. Доиграть без звёзд, добавив ходы (+{{.Total}})?
level.own_hint: Это файлы в {{.Path}}, их можно писать и вручную.
level.stars: "Звёзды: {{.Count}} из {{.Total}}"
level.play: Играть
level.won: Уровень пройден!
level.next: Дальше
level.lost: Ходы кончились
level.lost_detail: Пройдено {{.Count}}% пути.
level.unplayable: В режиме групп этот уровень не разложить, поэтому он идёт в режиме линий.
level.daily: Уровень дня
level.all: Все уровни
level.groups: Режим групп
level.won_next: {one: "{{.Score}} очко · новая звезда — за {{.Total}}", few: "{{.Score}} очка · новая звезда — за {{.Total}}", many: "{{.Score}} очков · новая звезда — за {{.Total}}", other: "{{.Score}} очка · новая звезда — за {{.Total}}"}
level.close: Почти вышло!
level.stuck: Обменов больше нет
level.last_moves: Осталось 5 ходов
level.goals_met: Всё собрано!
level.shuffling: "Нет обменов: тасуем"
level.points: {one: "{{.Score}} очко", few: "{{.Score}} очка", many: "{{.Score}} очков", other: "{{.Score}} очка"}
level.first_edition: Первое издание
goal.score: {one: "Набрать ещё {{.Count}} очко", few: "Набрать ещё {{.Count}} очка", many: "Набрать ещё {{.Count}} очков", other: "Набрать ещё {{.Count}} очка"}
goal.colour: "Собрать ещё {{.Count}}, цвет: {{.Name}}"
goal.jelly: "Убрать желе: ещё {{.Count}}"
goal.stones: {one: "Разбить ещё {{.Count}} камень", few: "Разбить ещё {{.Count}} камня", many: "Разбить ещё {{.Count}} камней", other: "Разбить ещё {{.Count}} камня"}
goal.cages: {one: "Открыть ещё {{.Count}} клетку", few: "Открыть ещё {{.Count}} клетки", many: "Открыть ещё {{.Count}} клеток", other: "Открыть ещё {{.Count}} клетки"}
goal.moss: "Убрать мох: ещё {{.Count}}"
goal.fruit: {one: "Спустить ещё {{.Count}} фрукт", few: "Спустить ещё {{.Count}} фрукта", many: "Спустить ещё {{.Count}} фруктов", other: "Спустить ещё {{.Count}} фрукта"}
candy.red: красный
candy.green: зелёный
candy.blue: синий
candy.yellow: жёлтый
candy.purple: фиолетовый
candy.orange: оранжевый
candy.row: полоска на ряд, {{.Name}}
candy.column: полоска на столбец, {{.Name}}
candy.bomb: бомба, {{.Name}}
candy.rainbow: радуга
candy.blocker: камень
candy.strong: окованный камень
candy.hole: дыра
candy.on_jelly: "{{.Name}} на желе"
candy.caged: "{{.Name}} в клетке"
candy.moss: мох
candy.fruit: фрукт
candy.exit: корзина
settings.rule: Что собирать
settings.rule_hint: Три в линию или любые три смежные. С новой партии.
settings.lines: Линии
settings.groups: Группы
settings.nudge: Намёк
settings.nudge_hint: После долгой паузы покажет случайный обмен. Подсказкой не считается.
settings.sound: Звук
settings.volume: Громкость
settings.volume_hint: При 0 игра молчит.
help.match3_rules: "Меняйте местами соседние конфеты, чтобы выстроить в линию хотя бы три одного цвета: перетащите одну или нажмите обе по очереди. Выполните цели уровня, пока есть ходы. Лишние ходы станут очками, а очки принесут звёзды."
help.stripe: "Четыре в линию дают полоску: она убирает ряд или столбец."
help.bomb: "Фигура Г или Т даёт бомбу: она убирает всё вокруг."
help.rainbow: Пять в линию дают радугу. Поменяйте её с конфетой, и весь этот цвет исчезнет.
help.jelly: Желе исчезает вместе с конфетой на нём. У рифлёного два слоя.
help.stone: Камень не даёт конфетам падать, пока его не разобьёт тройка рядом или взрыв. Окованному нужно два удара.
help.match3_specials: Поменяйте местами два бонуса — выйдет ещё мощнее.
help.swap: Поменять конфеты
help.switch: Другая игра
key.swap: Пробел, затем стрелка

autoplay: Авто
autoplay.stop: Стоп
autoplay.fastest: Макс.
hint.compare: Сравнить
hint.try: Лучше «{{.Name}}»
hint.any: Здесь годится любой ход.
hint.because: "Лучше «{{.Name}}». {{.Value}}"
direction.up: Вверх
direction.down: Вниз
direction.left: Влево
direction.right: Вправо
grade.best: Лучший
grade.tie: Не хуже
grade.good: Хороший
grade.inaccuracy: Неточность
grade.mistake: Ошибка
grade.blunder: Зевок
help.autoplay: Включить «Авто» в 2048
help.live: "Тренер: вкл. или выкл."
help.speed: Скорость «Авто»
help.coach: «Совет» подсказывает лучший ход, а при повторном нажатии сравнивает все четыре. «Тренер» следит за одной привычкой и останавливает вас перед плохим ходом; чтобы всё же сделать этот ход, повторите его. «Авто» в меню играет за вас, пока вы не нажмёте клавишу или не коснётесь поля. Рекорд в партии с «Авто» не засчитывается.

record.daily: партия дня
record.typed: своя позиция
record.extra: {one: "{{.Count}} добавочный ход", few: "{{.Count}} добавочных хода", many: "{{.Count}} добавочных ходов", other: "{{.Count}} добавочных хода"}
record.imported: импорт
record.branch: переигровка
record.friend: от друга
record.own: ваша
record.solver: {one: "{{.Count}} ход «Авто»", few: "{{.Count}} хода «Авто»", many: "{{.Count}} ходов «Авто»", other: "{{.Count}} хода «Авто»"}
record.hints: {one: "{{.Count}} подсказка", few: "{{.Count}} подсказки", many: "{{.Count}} подсказок", other: "{{.Count}} подсказки"}
record.cleared: Уровень {{.Name}} пройден
record.not_cleared: Уровень {{.Name}} не пройден
record.accuracy: точность {{.Count}}%
record.moves: {one: "{{.Count}} ход", few: "{{.Count}} хода", many: "{{.Count}} ходов", other: "{{.Count}} хода"}
record.undos: {one: "{{.Count}} отмена", few: "{{.Count}} отмены", many: "{{.Count}} отмен", other: "{{.Count}} отмены"}
record.first: впервые {{.Tile}}
record.groups: режим групп
record.daily_not_cleared: Не пройден
record.daily_of: партия дня {{.Value}}
records.title: История
records.games: Партии
records.statistics: Статистика
records.loading: Читаем ваши партии…
records.none: Пока пусто. Здесь появится каждая ваша партия.
records.apart: "Вне зачёта: «Авто», своя позиция, другие правила"
records.count: ПАРТИИ
records.wins: ПОБЕДЫ
records.mean: В СРЕДНЕМ
records.scores: Как менялся счёт
records.accuracy: Как менялась точность
records.made: Плитки в последних партиях ({{.Count}})
records.first: "Впервые {{.Tile}}: {{.Value}}"
records.costs: Самые дорогие ошибки
records.rolling: Среднее за последние {{.Count}} · {{.Value}}
records.real: Не учтены партии с «Авто», со своей позиции, переигранные и быстро брошенные, а также повторы из других приложений, не отмеченные как ваши.
records.no_statistics: Доиграйте партию до конца без «Авто», и здесь появятся ваши успехи.
records.no_match: Таких партий здесь нет.
records.slot_before: Предыдущий уровень
records.slot_after: Следующий уровень
records.too_few: График появится после трёх партий.
records.game_number: Партия {{.Count}}
sort.score: По счёту
sort.date: По дате
filter.all: Все партии
filter.real: Зачётные
filter.won: Победы
filter.unfinished: Недоигранные
filter.daily: Партии дня
filter.others: Чужие
menu.title: Меню
menu.daily: Партия дня
menu.daily_hint: Сегодня у всех одно задание
menu.streak: {one: "{{.Count}} день подряд", few: "{{.Count}} дня подряд", many: "{{.Count}} дней подряд", other: "{{.Count}} дня подряд"}
menu.replay: Эта партия
menu.replay_hint: Пересмотреть с любого хода
menu.share: Поделиться партией
menu.receive: Открыть партию
menu.code: Копировать код
menu.position: Копировать поле
menu.position_hint: Текстом
menu.export: Сохранить партию
menu.export_hint: В файл, который откроет друг
menu.no_export: Сначала сделайте ход
menu.verse: Сохранить для 2048verse
menu.verse_hint: Повтор для программ сообщества
menu.no_verse: "Нельзя: {{.Value}}"
menu.picture: Сохранить картинку
menu.picture_hint: Поле и счёт
menu.paste: Вставить
menu.paste_hint: Код, поле или повтор
dialog.save: Сохранить как
menu.import: Открыть файл
menu.import_hint: Из Tilewise или другой 2048
menu.settings_hint: Тема, язык и прочее
menu.help_hint: Правила, тренер, клавиши
notice.crashed: В прошлый раз в Tilewise случился сбой. Ваши партии целы, подробности — в {{.Path}}
notice.copied: "Скопировано: {{.Value}}"
notice.saved: "Сохранено: {{.Path}}"
notice.not_saved: "Не удалось записать {{.Path}}: {{.Value}}"
notice.added: {one: "Партия добавлена в историю: {{.Score}} очко.", few: "Партия добавлена в историю: {{.Score}} очка.", many: "Партия добавлена в историю: {{.Score}} очков.", other: "Партия добавлена в историю: {{.Score}} очка."}
notice.further: {one: "Новые ходы добавлены в вашу сохранённую партию. Теперь в ней {{.Score}} очко.", few: "Новые ходы добавлены в вашу сохранённую партию. Теперь в ней {{.Score}} очка.", many: "Новые ходы добавлены в вашу сохранённую партию. Теперь в ней {{.Score}} очков.", other: "Новые ходы добавлены в вашу сохранённую партию. Теперь в ней {{.Score}} очка."}
notice.beside: Эта партия пошла иначе, чем сохранённая у вас. Обе есть в истории.
notice.known: Эта партия уже есть в истории.
notice.reading: {one: "Читаем {{.Count}} файл…", few: "Читаем {{.Count}} файла…", many: "Читаем {{.Count}} файлов…", other: "Читаем {{.Count}} файла…"}
notice.packing: Создаём резервную копию…
notice.merging: Загружаем резервную копию… {{.Count}}%
notice.no_backup: "Не удалось создать резервную копию: {{.Value}}."
notice.merge_failed: "Резервная копия загрузилась не вся: {{.Value}}. Ничего не пропало: откройте её снова, и добавится остальное."
notice.not_lasting: Браузер может удалить ваши партии. Их сбережёт резервная копия.
notice.own_storage: Раньше играли в Safari? Тех партий здесь нет. Сохраните там через меню резервную копию и откройте её здесь.
notice.own: "Теперь это ваша партия: она пойдёт в статистику и задачи."
notice.not_own: Эта партия больше не считается вашей.
notice.refused: "Ничего не изменилось: {{.Value}}."
notice.failed: "Не получилось: {{.Value}}"
notice.first: Впервые {{.Tile}}!
notice.progress_mended: "Файл с прогрессом в «Учёбе» был повреждён. Все уцелевшие ответы сохранены заново, а сам файл оставлен здесь: {{.Path}}"
notice.parked: Прежняя партия ждёт в истории, её можно доиграть.
notice.muted: Звук выключен
notice.unmuted: Звук включён
notice.copied_link: "Ссылка скопирована: {{.Value}}"
notice.downloading: Загружаем нужные данные. Это только один раз, а пока можно играть.
notice.no_download: Нужные данные ещё не загрузились. Загрузка продолжится, когда появится сеть. Если сеть есть, обновите страницу.
notice.auto: Играет «Авто», поэтому рекорд не будет засчитан.
notice.new_game: «Отмена» вернёт прошлую партию.
notice.level_kept: Уровень сохранён в разделе «Ваши уровни».
notice.copied_level: Скопировано. Друг сможет вставить это в Tilewise.
notice.not_shared: "Уровнем нельзя поделиться: {{.Value}}."
notice.first_try: В зачёт идёт первая попытка. За подсказки и отмены — пометка *.
notice.playing_from: Вы вернулись к ходу {{.Count}}. Сама партия сохранена.
notice.copied_board: Поле скопировано
notice.copied_result: Результат скопирован, можно вставить в чат
notice.other_day: Это партия за {{.Value}}. Первая попытка идёт в зачёт того дня, но не в серию.
notice.no_date: В этой ссылке нет даты, понятной Tilewise.
imports.title: Загружено
imports.added_card: НОВЫЕ
imports.known_card: УЖЕ ЕСТЬ
imports.refused_card: НЕ ПРИНЯТО
imports.in_play: "Файлов с позицией, кодом или сохранением: {{.Count}}. Последний стал текущей партией, и ничего не пропало."
imports.remarks: Что пошло не так
imports.why_refused: "Файл {{.Path}} не принят: {{.Value}}."
imports.why_left_out: "Файл {{.Path}} из копии не удалось взять целиком: {{.Value}}."
imports.why_doubtful: "Файл {{.Path}} принят с оговоркой: {{.Value}}."
imports.more: И ещё {{.Count}}.
imports.records_hint: Выберите, что разобрать
imports.mark: Это мои партии
imports.mark_hint: Учесть их в статистике
imports.marked: Отмечены как ваши
imports.marked_hint: Нажмите снова, чтобы отменить
imports.merged: Партии, рекорды, звёзды и прогресс из копии добавлены ко всему, что у вас было.
imports.merged_part: Часть копии взять не удалось. Остальное добавлено ко всему, что у вас было.
imports.settings: Перенести настройки?
imports.settings_hint: {one: "Изменится {{.Count}} настройка", few: "Изменятся {{.Count}} настройки", many: "Изменятся {{.Count}} настроек", other: "Изменятся {{.Count}} настройки"}
imports.settings_taken: Настройки перенесены
imports.settings_taken_hint: Их можно менять в «Настройках»

unsaved.title: Не сохранено
unsaved.games: {one: "{{.Count}} партия", few: "{{.Count}} партии", many: "{{.Count}} партий", other: "{{.Count}} партии"}
unsaved.detail: "Последние ходы ({{.Games}}) не удалось записать в {{.Path}}: {{.Value}}. Если выйти сейчас, они пропадут."
unsaved.elsewhere: В другое место
unsaved.elsewhere_hint: На другой диск или флешку
unsaved.retry: Повторить
unsaved.retry_hint: Когда освободите место
unsaved.stay: Играть дальше
unsaved.stay_hint: Сохраним, как только сможем
unsaved.lose: Всё же выйти
unsaved.lose_hint: Эти ходы пропадут
unsaved.rescued_title: Копия сохранена
unsaved.rescued: Теперь в {{.Path}} есть {{.Games}}. Когда появится место, выберите в меню «Поделиться или открыть», чтобы вернуться к последнему ходу.
unsaved.quit: Выйти
unsaved.quit_hint: Всё сохранено
unsaved.detail_answers: "Последние ответы в «Учёбе» не удалось записать в {{.Path}}: {{.Value}}. Если выйти сейчас, они пропадут."
unsaved.rescued_answers: Ваш прогресс в «Учёбе» сохранён в {{.Path}}. Когда появится место, перенесите этот файл JSON в папку «progress» в {{.Folder}}.

refusal.foreign: это не запись, код или позиция Tilewise, не партия из 2048verse, andstatus/game2048, GNOME 2048 или веб-игры и не журнал позиций
refusal.level_text: текст уровня обрезан или изменён; скопируйте его заново целиком
refusal.level_size: передать можно уровень не больше {{.Count}} КБ
refusal.level_words: {one: "для передачи название уровня должно быть не длиннее {{.Count}} символа, а совет — не длиннее {{.Total}}", few: "для передачи название уровня должно быть не длиннее {{.Count}} символов, а совет — не длиннее {{.Total}}", many: "для передачи название уровня должно быть не длиннее {{.Count}} символов, а совет — не длиннее {{.Total}}", other: "для передачи название уровня должно быть не длиннее {{.Count}} символа, а совет — не длиннее {{.Total}}"}
refusal.unknown_form: формат неизвестен; подойдёт запись Tilewise, повтор из 2048verse или andstatus/game2048 либо журнал с целым полем в каждой строке
refusal.log_line: "в строке {{.Line}} не поле: {{.What}}"
refusal.log_head: в строке {{.Line}} не поле, поэтому партия начинается после неё
refusal.log_no_move: поле в строке {{.Line}} не получается из предыдущего одним ходом и одной новой плиткой
refusal.move_time: не читается время хода {{.Move}}
refusal.times: отметок времени больше, чем ходов
refusal.empty: внутри пусто
refusal.several: здесь несколько партий; добавьте их по одной или отдельными файлами
refusal.code: код не прошёл проверку, в нём опечатка
refusal.code_shape: код не прошёл проверку, в нём опечатка; частей должно быть три, как в 4-77G78PZP-EQ
refusal.newer: файл сохранён в более новой версии Tilewise
refusal.size: размер поля — {{.Value}}, а в Tilewise есть только 4×4, 5×5 и 6×6
refusal.score: указан счёт {{.Value}}, а такого не бывает
refusal.gnome: "в сохранении GNOME 2048 для поля {{.Rows}}×{{.Rows}} должны быть ряды ({{.Rows}}) и счёт, а здесь строк после первой: {{.Lines}}"
refusal.web: это неполное сохранение веб-игры
refusal.web_grid: размер сетки не совпадает с указанным
refusal.name: имя игрока слишком длинное (символов — не больше {{.Most}})
refusal.endless: этот бесконечный уровень не из Tilewise
refusal.no_moves: в записи нет ходов; ту же партию можно начать по её коду или позиции
refusal.board_long: запись поля длиннее {{.Most}} байт
refusal.board_missing: "поле не указано; запишите его так: 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8"
refusal.board_cells: на поле должно быть 16, 25 или 36 ячеек, а здесь их {{.Cells}}
refusal.board_several: здесь несколько полей или поле не квадратное
refusal.board_blanks: "поле читается двояко: {{.Value}}, если считать пустые ячейки, и {{.Other}}, если нет"
refusal.board_tabs: табуляции могут быть и пустыми ячейками поля без одного ряда, и просто отступами в поле {{.Value}}; поставьте 0 в каждой пустой ячейке
refusal.board_gap: неясно, означает ли пустая строка ряд пустых ячеек; поставьте 0 в каждой пустой ячейке
refusal.board_margins: неясно, входят ли в поле пустые ряды и столбцы по краям; поставьте 0 в каждой пустой ячейке
refusal.exponent: "{{.Value}} означает плитку крупнее, чем можно собрать на таком поле"
refusal.board_ragged: рядов на поле {{.Rows}}, и ячеек в каждом должно быть {{.Rows}}, а в ряду {{.Row}} их {{.Cells}}
refusal.board_total: сумма плиток — 2^43 или больше, а такого не бывает
refusal.board_size: поле — {{.Rows}}×{{.Rows}}, а указан размер {{.Size}}
refusal.board_empty: поле пустое, а для партии нужна хотя бы одна плитка
refusal.tile: "{{.Value}} в ряду {{.Row}} — не плитка; нужен 0 или степень двойки от 2 до 4398046511104"
refusal.notation: "поле {{.Value}} записано не по форме: между плитками нужны запятые, а между рядами — косая черта"
refusal.start_score: счёта {{.Value}} в партии быть не может
refusal.rules_size: размер поля — {{.Value}}, а должен быть от 4 до 6
refusal.rules_goal: цель — {{.Value}}, а нужна степень двойки от 8 до 137438953472
refusal.rules_chance: шанс четвёрки должен быть от 0 до 1
refusal.shape: в «3 в ряд» поле состоит из 6–9 рядов одной длины, по 6–9 ячеек; ряды разделяет знак /
refusal.cell: "{{.Value}} в ряду {{.Row}} — не ячейка; допустимы R, G, B, Y, P или O (можно с h, v, b или c) либо *, #, ##, M, F, U или -, затем до трёх ~; для дыры — _"
refusal.standing_match: на поле с самого начала есть тройка
refusal.no_move: на поле нет места для тройки
refusal.gap: в ряду {{.Row}}, столбце {{.Column}} любой цвет сразу даёт тройку
refusal.goals: "уровню нужно от 1 до 4 целей: очки, конфеты его цветов, желе, мох, фрукты, камни или клетки (не больше, чем есть на поле)"
refusal.rule: указан режим {{.Value}}, а нужен lines или groups
refusal.colours: на уровне бывает от 4 до 6 цветов, а не {{.Value}}
refusal.level: уровню нужны название и от 1 до 999 ходов
refusal.too_many: в партии может быть не больше 5 000 000 ходов
refusal.cut: данные обрываются
refusal.syntax: это не файл Tilewise, формат JSON нарушен на байте {{.Byte}}
refusal.not_record: это не запись Tilewise
refusal.field: у ключа {{.Value}} значение не того типа
refusal.time: "{{.Value}} — не время вида 2026-12-25T18:30:00Z"
refusal.value: зерно генератора или одна из отметок времени записаны не по форме; нужны кавычки
refusal.letter: ход {{.Move}} записан как {{.Value}}, а нужно U, D, L или R
refusal.illegal: ход {{.Move}} невозможен
refusal.no_slide: ход {{.Move}} невозможен, он не сдвигает ни одной плитки
refusal.taken: ход {{.Move}} невозможен, его новая плитка попадает в занятую ячейку
refusal.off_board: ход {{.Move}} невозможен, его новая плитка выходит за поле
refusal.new_tile: ход {{.Move}} невозможен, его новая плитка — не 2 и не 4
refusal.no_tile: у хода {{.Move}} нет новой плитки
refusal.given: ход {{.Move}} должен состоять из направления и новой плитки
refusal.given_start: задавать плитки можно только в партии 2048 без зерна генератора
refusal.start_tiles: начальные плитки должны быть двойками и четвёрками, каждая в своей ячейке
refusal.cut_move: запись обрывается на ходу {{.Move}}
refusal.verse_digit: в записи хода {{.Move}} стоит {{.Value}}, а в повторах 2048verse такого не бывает
refusal.verse_end: "неясно, где кончается повтор: текст после него похож на ход; уберите его или заключите повтор в обратные кавычки"
refusal.verse_older_size: в начале стоит {{.Value}}, но старый формат 2048verse бывает только для 4×4
refusal.verse_game: это не партия в 2048
refusal.verse_start: партия начата со своей позиции
refusal.verse_one_tile: партия начата с одной плитки, а не с двух
refusal.andstatus_type: это файл andstatus/game2048 типа {{.Value}}, а читается только «GameRecord:2»
refusal.andstatus_head: начало файла не такое, как у andstatus/game2048
refusal.final_board: ходы не приводят к итоговому полю; возможно, запись обрезана
refusal.loaded: после хода {{.Move}} задана новая позиция, поэтому партия начинается с неё
refusal.line_start: вариант начинается с хода {{.Move}} из {{.Total}}
refusal.kept_list: сохранённые варианты записаны не списком
refusal.history: в записи слишком много сеансов игры (предел — {{.Most}})
refusal.kept_end: сохранённый вариант {{.Line}} кончается не так, как указано
refusal.no_rules: не указаны правила
refusal.seed: зерно генератора не даёт такого начального поля
refusal.id: нет правильного ID
refusal.origin: неизвестный источник {{.Value}}
refusal.cursor: курсор стоит на ходу {{.Move}} из {{.Total}}
refusal.count: один из счётчиков меньше 0
refusal.outcome: ходы не дают указанных поля и счёта
refusal.peak: ходы не дают указанного наибольшего счёта
refusal.index: указана партия, которой не может быть
refusal.null: ключ {{.Value}} равен null и считается пропущенным
refusal.null_chance: ключ «four_chance» равен null и читается как {{.Value}}
refusal.large: размер больше {{.Most}} МБ
refusal.missing: такого файла или папки нет
refusal.forbidden: нет доступа
refusal.read_only: диск закрыт для записи
refusal.full: диск заполнен
refusal.busy: файл занят другой программой
refusal.folder: это папка, а не файл
refusal.changed: файл тем временем изменила другая программа
refusal.system: система отказала в чтении или записи ({{.Value}})
refusal.progress: файл прогресса неполный
refusal.review: разбор неполный
refusal.not_backup: в этом zip-архиве нет резервной копии Tilewise или от неё осталось слишком мало
refusal.backup_files: слишком много файлов (предел — {{.Most}})
refusal.backup_unpacked: после распаковки выходит больше {{.Most}} МБ или есть файл больше {{.Each}} МБ
refusal.backup_name: имя {{.Value}} в архиве ведёт за пределы его папки
refusal.backup_damaged: файл повреждён
refusal.backup_missing: этой части zip-архива не хватает
refusal.backup_theme: в этой теме ошибка
refusal.no_exit: на уровне есть фрукты, но нет корзины с ячейкой над ней
refusal.edition: для фруктов, корзин, клеток, мха, пустых ячеек и цели «камни» нужна вторая версия правил

replay.title: Повтор
replay.back: Назад
replay.forward: Вперёд
replay.play: Пуск
replay.pause: Пауза
replay.position: Ход {{.Count}} из {{.Total}}
replay.score: {one: "{{.Score}} очко", few: "{{.Score}} очка", many: "{{.Score}} очков", other: "{{.Score}} очка"}
replay.chart: График партии, ход {{.Count}} из {{.Total}}
replay.retry: Играть отсюда
replay.delete: Удалить
replay.delete_title: Удалить партию?
replay.delete_detail: Партия и её счёт исчезнут навсегда.
replay.keep: Оставить
replay.own_long: Это моя партия
replay.claim: Считать моей
replay.own: Ваша
review.start: Разбор
review.cancel: Прервать
review.progress: "Разбор: {{.Count}}%"
review.accuracy: {one: "Точность {{.Count}}% · {{.Score}} очко", few: "Точность {{.Count}}% · {{.Score}} очка", many: "Точность {{.Count}}% · {{.Score}} очков", other: "Точность {{.Count}}% · {{.Score}} очка"}
review.previous: Пред.
review.next: След.
review.previous_long: Предыдущий важный ход
review.next_long: Следующий важный ход
review.verdict: Ход {{.Count}} · {{.Grade}}
replay.scores: Счёт
review.summary: "Всего: неточностей (?!) — {{.Inaccuracies}}, ошибок (?) — {{.Mistakes}}, зевков (??) — {{.Blunders}}"
review.key: Суть
review.list: Важные моменты и ошибки
review.show_notes: Заметки тренера
review.none: Здесь таких нет.
review.whole: Вся партия
review.whole_short: Всё
review.stretch: До {{.Tile}}
review.zoom_in: Крупнее
review.zoom_out: Мельче
practice.start: Задачи
practice.stop: Готово
practice.title: Задачи
practice.ask: Найдите лучший ход
practice.how: Хороший ход здесь один. Сделайте его свайпом или стрелкой.
practice.right: "{{.Name}}: отлично!"
practice.wrong: Не тот ход
practice.again: Ещё раз
practice.best: "Ответ: «{{.Name}}»"
practice.answer: Показать ответ
practice.finish: Завершить
practice.result: С первой попытки решено {{.Count}} из {{.Total}}.
practice.next: Дальше
practice.start_these: Задачи ({{.Count}})
practice.position: Позиция {{.Count}} из {{.Total}}
practice.once_more: Ещё раз, зеркально
practice.sound: Этот ход почти не хуже лучшего.
practice.compare: Сравнить ходы
practice.play_best: Лучший ход
practice.result_returning: С первой попытки решено {{.Count}} из {{.Total}}. Что не вышло, повторим завтра.
practice.done: Раунд окончен
practice.look: К задачам
practice.more: Ещё задачи
practice.next_lesson: Следующий урок
practice.begin: Ваш ход
practice.make: "Доиграйте: соберите {{.Tile}}"
practice.make_in_corner: Соберите {{.Tile}}, удержав угол
practice.reach_corner: Загоните крупнейшую плитку в угол
practice.play_out: Играйте сами. Новые плитки случайны, а от промаха удержит тренер.
practice.moves_left: {one: "Остался {{.Count}} ход", few: "Осталось {{.Count}} хода", many: "Осталось {{.Count}} ходов", other: "Осталось {{.Count}} хода"}
practice.met: Получилось!
practice.stuck: Ходить некуда
practice.out_of_moves: Ходы кончились
practice.other_tiles: В каждой попытке плитки разные.
practice.goes_on: Возможное продолжение
practice.how_game: Позиция из настоящей партии. Ходите свайпом или стрелкой.
practice.follow: Ходите по стрелке
practice.follow_how: Свайп или стрелки
practice.follow_now: Сейчас — «{{.Best}}»
practice.followed: В этом и суть
practice.followed_next: Теперь ищите ходы сами.
practice.move: Ход {{.Count}} из {{.Total}}
practice.skip: Пропустить
practice.once_again: Ещё раз
practice.finished: Урок пройден
practice.unfinished: Ещё не пройден
practice.solved: "Пройдено шагов: {{.Count}} из {{.Total}}. Они засчитаны."
practice.rest: Пройти остальное
practice.rating: "Ваш рейтинг: {{.Value}}"
practice.rating_moved: "Ваш рейтинг: {{.Value}} ({{.Count}})"
practice.score: Верно {{.Count}} из {{.Total}}
practice.today: Задачи дня
practice.of_date: Задачи за {{.Value}}
practice.tomorrow: Завтра будет пять новых.
practice.other_day: В серию идут только сегодняшние задачи.
practice.for_fun: Ответ уже был · вне зачёта
practice.dots: "Верно: {{.Count}}, неверно: {{.Value}}, осталось: {{.Total}}"
practice.use_it: Теперь примените это в партии.
practice.up_next: Дальше — «{{.Name}}».
practice.solved_before: На этот раз {{.Count}} из {{.Total}}. Урок остаётся пройденным.
practice.early: Это завтрашние задачи, на завтра они и зачтутся.
practice.needs_corner: Нужно ещё, чтобы крупнейшая плитка стояла в углу. В каждой попытке плитки разные.
practice.bring_back: Крупнейшая плитка ушла из угла. Верните её как можно скорее.
practice.forced: Сейчас угол не удержать. Сдвиньте плитки вдоль края и сразу верните обратно.
help.statistics: Статистика (в истории)
help.clipboard: Копировать позицию; вставить
help.replay_title: В повторе
help.replay: Все партии хранятся в истории, и любую можно пересмотреть. В 2048 тренер покажет, где случился перелом, и даст отработать ошибки.
help.step: Шаг; прыжок
help.mistakes: К важному ходу
help.review: Отработать ошибки или прервать разбор
help.faults: Список ошибок одного вида
help.zoom: Следующий отрезок; крупнее; мельче
help.goal_of_chances: Выбрать цель
help.move_list: Список ходов; вверх и вниз по нему
help.pace: Когда оценивать этюд
help.give_up: Повернуть этюд, сдаться или повторить
key.sideways: Влево, вправо
key.upright: Вверх, вниз

chance.of_tile: Шанс на {{.Tile}}
chance.of_living: {one: "Шанс ещё на {{.Count}} ход", few: "Шанс ещё на {{.Count}} хода", many: "Шанс ещё на {{.Count}} ходов", other: "Шанс ещё на {{.Count}} хода"}
chance.of_merge: Шанс соединить {{.Tile}}
chance.of_living_short: {one: "Выстоять {{.Count}} ход", few: "Выстоять {{.Count}} хода", many: "Выстоять {{.Count}} ходов", other: "Выстоять {{.Count}} хода"}
chance.at_least: не менее {{.Chance}}
chance.then: "{{.Chance}}, затем {{.Next}}"
chance.played: "{{.Chance}} · сыграно"
chance.of_a_good_player: Шанс сильного игрока на {{.Tile}}
chance.own: Ваш шанс на {{.Tile}}
chance.theirs: Шанс этого игрока на {{.Tile}}
chance.of_arrows: Стрелки — шанс сильного игрока на {{.Tile}}. Нажмите любую.
verdict.forced: «{{.Played}}» — единственный ход.
verdict.best: «{{.Played}}» — лучший ход.
verdict.tie: «{{.Played}}» не хуже любого другого хода.
verdict.good: «{{.Played}}» — неплохо, но «{{.Best}}» чуть лучше.
verdict.worse: «{{.Best}}» оставляет больше шансов, чем «{{.Played}}».
verdict.line: "«{{.Best}}» лучше, хотя в двух словах этого не объяснить. Вероятное продолжение после «{{.Played}}»: {{.Line}}."
verdict.next_goal: Оба хода дают {{.Tile}}, так что решает шанс на {{.Next}}. {{.Value}}
verdict.comma: ", "
verdict.luck: "Новая плитка легла неудачно: шанс сильного игрока упал с {{.Chance}} до {{.Left}}."
verdict.save: Ход «{{.Played}}» спас партию. Любой другой снижает шанс минимум на {{.Points}} п. п.
verdict.luck_forced: Новая плитка легла неудачно, и остался только ход «{{.Name}}». Шанс сильного игрока упал с {{.Chance}} до {{.Left}}.
verdict.own_cause: "{{.Slip}} Сильный игрок быстро бы это исправил, но в этой партии не удалось."
slip.death: «{{.Played}}» — проигрыш при любой новой плитке.
slip.risk_surely: «{{.Played}}» — почти верный проигрыш.
slip.risk: «{{.Played}}» грозит проигрышем.
slip.danger: «{{.Played}}» грозит скорым тупиком.
slip.crowd: «{{.Played}}» оставляет мало слияний.
slip.corner: «{{.Played}}» уводит {{.Tile}} из угла.
slip.return: «{{.Played}}» оставляет {{.Tile}} вне угла.
slip.forced: После «{{.Played}}» {{.Tile}} может лишиться угла.
slip.lift: «{{.Played}}» — ход от края с крупными плитками.
slip.unlock: «{{.Played}}» размыкает полную линию с {{.Tile}}.
slip.jam: «{{.Played}}» оставляет затор в линии с {{.Tile}}.
slip.trap: «{{.Played}}» запирает {{.Tile}} среди крупных плиток.
slip.free: «{{.Played}}» оставляет {{.Tile}} взаперти.
slip.chain: «{{.Played}}» оставляет {{.Tile}} вне цепочки.
slip.middle: «{{.Played}}» оставляет {{.Tile}} в центре.
slip.merge: «{{.Played}}» упускает слияние двух {{.Tile}}.
slip.apart: «{{.Played}}» отдаляет слияние двух {{.Tile}}.
slip.worse: «{{.Played}}» сильно портит позицию.
reason.risk_surely: «{{.Played}}» — почти верный проигрыш. «{{.Best}}» надёжнее.
reason.risk: «{{.Played}}» ведёт к проигрышу в {{.Odds}} случаев. «{{.Best}}» надёжнее.
reason.danger: {one: "После «{{.Played}}» не хватает места. Риск проиграть за {{.Count}} ход — {{.Odds}}, а после «{{.Best}}» — {{.BetterOdds}}.", few: "После «{{.Played}}» не хватает места. Риск проиграть за {{.Count}} хода — {{.Odds}}, а после «{{.Best}}» — {{.BetterOdds}}.", many: "После «{{.Played}}» не хватает места. Риск проиграть за {{.Count}} ходов — {{.Odds}}, а после «{{.Best}}» — {{.BetterOdds}}.", other: "После «{{.Played}}» не хватает места. Риск проиграть за {{.Count}} хода — {{.Odds}}, а после «{{.Best}}» — {{.BetterOdds}}."}
reason.corner: «{{.Played}}» уводит {{.Tile}} из угла, а «{{.Best}}» оставляет в углу.
reason.return: {one: "Шанс поставить {{.Tile}} в угол за {{.Count}} ход: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", few: "Шанс поставить {{.Tile}} в угол за {{.Count}} хода: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", many: "Шанс поставить {{.Tile}} в угол за {{.Count}} ходов: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", other: "Шанс поставить {{.Tile}} в угол за {{.Count}} хода: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}»."}
reason.return_surely: {one: "После «{{.Best}}» плитку {{.Tile}} можно поставить в угол за {{.Count}} ход, а после «{{.Played}}» — нет.", few: "После «{{.Best}}» плитку {{.Tile}} можно поставить в угол за {{.Count}} хода, а после «{{.Played}}» — нет.", many: "После «{{.Best}}» плитку {{.Tile}} можно поставить в угол за {{.Count}} ходов, а после «{{.Played}}» — нет.", other: "После «{{.Best}}» плитку {{.Tile}} можно поставить в угол за {{.Count}} хода, а после «{{.Played}}» — нет."}
reason.forced: "После «{{.Played}}» угол под угрозой: в {{.Odds}} случаев новая плитка вынудит увести из него {{.Tile}}."
reason.unlock: «{{.Played}}» размыкает полную линию с плиткой {{.Tile}}. После «{{.Best}}» линия останется полной и не сдвинется.
reason.jam: "«{{.Played}}» оставляет затор в линии с плиткой {{.Tile}}: числа идут не по порядку. «{{.Best}}» помогает его разобрать."
reason.trap: «{{.Played}}» запирает {{.Tile}} среди крупных плиток, а «{{.Best}}» — нет.
reason.free: «{{.Played}}» оставляет {{.Tile}} взаперти среди крупных плиток, а «{{.Best}}» открывает выход.
reason.chain: «{{.Played}}» оставляет {{.Tile}} вне цепочки, а «{{.Best}}» — в цепочке.
reason.merge: «{{.Played}}» упускает слияние двух плиток {{.Tile}}. На поле тесно, а «{{.Best}}» освобождает место.
reason.apart: {one: "«{{.Played}}» отдаляет слияние двух плиток {{.Tile}}. Шанс соединить их за {{.Count}} ход: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", few: "«{{.Played}}» отдаляет слияние двух плиток {{.Tile}}. Шанс соединить их за {{.Count}} хода: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", many: "«{{.Played}}» отдаляет слияние двух плиток {{.Tile}}. Шанс соединить их за {{.Count}} ходов: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}».", other: "«{{.Played}}» отдаляет слияние двух плиток {{.Tile}}. Шанс соединить их за {{.Count}} хода: {{.BetterOdds}} после «{{.Best}}» и {{.Odds}} после «{{.Played}}»."}
reason.apart_surely: {one: "После «{{.Best}}» две плитки {{.Tile}} можно соединить за {{.Count}} ход, а после «{{.Played}}» — нет.", few: "После «{{.Best}}» две плитки {{.Tile}} можно соединить за {{.Count}} хода, а после «{{.Played}}» — нет.", many: "После «{{.Best}}» две плитки {{.Tile}} можно соединить за {{.Count}} ходов, а после «{{.Played}}» — нет.", other: "После «{{.Best}}» две плитки {{.Tile}} можно соединить за {{.Count}} хода, а после «{{.Played}}» — нет."}
reason.return_now: «{{.Best}}» ставит {{.Tile}} в угол, а «{{.Played}}» — нет.
moment.luck: Не повезло
moment.save: Спасение
moment.death: Конец партии
moment.risk: Ставка на удачу
moment.danger: Не хватает места
moment.corner: Уход из угла
moment.return: Мимо угла
moment.forced: Риск вынужденного хода
moment.unlock: Линия разомкнута
moment.jam: Затор в линии
moment.trap: Запирает {{.Tile}}
moment.free: Оставляет {{.Tile}} взаперти
moment.chain: Разрыв цепочки
moment.merge: Упущено слияние
moment.apart: Отложено слияние {{.Tile}}
story.play: Партия пошла под откос с {{.Count}}-го хода.
story.luck: Всё решило невезение на {{.Count}}-м ходу.
story.faded: "Рокового хода не было: поле заполнялось понемногу."
story.open: После {{.Count}}-го хода позиция так и не выправилась.
story.undecided: Решающего хода пока не было.
story.clean: Пока ни одной ошибки.
story.gamble: "{{.Value}} Последней каплей стал лишний риск на {{.Count}}-м ходу."
story.hasty_blunder: "{{.Value}} Вы спешили: на зевки уходило {{.Count}} с, а на другие ходы — {{.Other}} с."
story.hasty_mistake: "{{.Value}} Вы спешили: на ошибочные ходы уходило {{.Count}} с, а на другие — {{.Other}} с."
figure.played: Сыграно · {{.Chance}}
figure.later: {one: "Через {{.Count}} ход", few: "Через {{.Count}} хода", many: "Через {{.Count}} ходов", other: "Через {{.Count}} хода"}
figure.better: Лучше · {{.Chance}}
figure.new_tile: Новая плитка
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: Собрано {{.Tile}}
review.turned: Ход {{.Count}} · {{.Grade}} · Перелом
review.turned_quietly: Ход {{.Count}} · Перелом
replay.start: Начало
replay.end: {one: "Конец · {{.Score}} очко", few: "Конец · {{.Score}} очка", many: "Конец · {{.Score}} очков", other: "Конец · {{.Score}} очка"}
replay.so_far: {one: "Пока · {{.Score}} очко", few: "Пока · {{.Score}} очка", many: "Пока · {{.Score}} очков", other: "Пока · {{.Score}} очка"}
replay.reading: Ход {{.Count}} · {{.Value}}
replay.resume: Доиграть
replay.deal: Сыграть расклад
replay.you: Вы
replay.friend: Друг
replay.rival: {one: "{{.Name}}: {{.Score}} очко на том же раскладе против {{.Total}} в этой партии.", few: "{{.Name}}: {{.Score}} очка на том же раскладе против {{.Total}} в этой партии.", many: "{{.Name}}: {{.Score}} очков на том же раскладе против {{.Total}} в этой партии.", other: "{{.Name}}: {{.Score}} очка на том же раскладе против {{.Total}} в этой партии."}
replay.line: Тонкая линия — {{.Value}}
explore.title: Анализ
explore.try: Пробовать
explore.follow: Ставить
explore.edit: Править
explore.best: Лучший ход
explore.begin: Начать партию отсюда
explore.clear: Стереть
explore.try_title: Пробуйте любой ход
explore.try_how: Ходите свайпом или стрелками. Партия не изменится.
explore.follow_title: Партия из другой игры
explore.follow_how: Повторите здесь ход и поставьте плитку, которая выпала там.
explore.place: Где новая плитка?
explore.place_how: Нажмите на её ячейку, для четвёрки — дважды. Или выберите ячейку стрелками и нажмите 2 или 4.
explore.stuck: Ходить некуда
explore.stuck_how: Измените поле, чтобы продолжить.
explore.edit_how: Выберите ячейку, а затем плитку или введите число. Плитку можно перетащить, а чтобы убрать — вынести за поле.
explore.next_move: Следующий ход
explore.goal: Цель
explore.by_best_play: при лучшей игре
explore.by_good_player: у сильного игрока
explore.moves: Ходы
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: Вместо «{{.Name}}»
explore.other_tile: С другой новой плиткой
explore.opened: Исходная позиция
explore.entered: Введённая вами позиция
explore.back_to_entry: Вернуться к введённой позиции
explore.best_is: "Лучший ход — «{{.Name}}»: {{.Chance}}"
explore.veiled: Это из вашей текущей партии
explore.veiled_how: Просмотр шансов считается подсказкой. Пробовать ходы и другие позиции можно свободно.
explore.unveil: Показать шансы
positions.title: Позиции
positions.name: Название
positions.keep: Сохранить позицию
positions.how: Назовите позицию, и она сохранится с вашим прогрессом.
positions.kept: "Сохранено: «{{.Name}}»."
positions.dropped: Удалено
drill.title: Этюды
drill.eight: Восемь ячеек
drill.eight_hint: Короткие эндшпили для опытных. Восемь крупных плиток стоят на месте, вы играете в остальных ячейках. Оценка ходов точная.
drill.ten: Десять ячеек
drill.ten_hint: Подлиннее, с шестью крупными плитками. Оценивает тренер.
drill.own: Ваши позиции
drill.own_hint: Для этюда откройте свой эндшпиль в «Анализе».
drill.snake: Змейка до {{.Tile}}
drill.block: Блок до {{.Tile}}
drill.position: Свой этюд до {{.Tile}}
drill.merge: Соедините {{.Tile}}
drill.start: В этюд
drill.hopeless: По таблицам шансов здесь нет, так что этюда не выйдет.
drill.untried: Попыток не было
drill.unfinished: Продолжить попытку
drill.brief: Сохранено {{.Share}} · побед {{.Count}} из {{.Total}} · при лучшей игре от {{.Best}}
drill.free_cells: {one: "Эндшпиль в {{.Count}} ячейке", few: "Эндшпиль в {{.Count}} ячейках", many: "Эндшпиль в {{.Count}} ячейках", other: "Эндшпиль в {{.Count}} ячейки"}
drill.each_move: Оценивать сразу
drill.at_the_end: Только в конце
drill.aim_merge: Соедините {{.Tile}}, не сдвигая плитки крупнее
drill.aim: Доиграйте до {{.Tile}}
drill.turn: Повернуть поле
drill.wrecked: Шансов почти нет. Дальше ходы не учитываются.
drill.how: Отмены нет. Если выйдете, попытка вас дождётся.
drill.how_often: Шанс при лучшей игре — не менее {{.Best}}. Отмены нет. Если выйдете, попытка вас дождётся.
drill.strip: Запас шансов
drill.share: Сохранено {{.Share}}
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: Лучше «{{.Name}}»
drill.cells: {one: "{{.Count}} ячейка", few: "{{.Count}} ячейки", many: "{{.Count}} ячеек", other: "{{.Count}} ячейки"}
drill.give_up: Сдаться
drill.given_up: Вы сдались
drill.broken: Крупная плитка сдвинулась
drill.weighing: Тренер оценивает последние ходы.
drill.kept: Вы сохранили {{.Share}} шансов.
drill.kept_so_far: "Вы сохраняли {{.Share}} шансов, но это поражение: в зачёт идёт ноль."
drill.lucky: Вы сохранили {{.Share}} шансов, и с плитками повезло.
drill.unlucky: Вы сохранили {{.Share}} шансов, так что просто не повезло.
drill.rate: "Ваши победы здесь: {{.Count}} из {{.Total}}, то есть {{.Value}}. При лучшей игре — не менее {{.Best}}."
positions.unnamed: Позиция с {{.Tile}}
menu.explore_hint: Пробные ходы и свои позиции
menu.autoplay_hint: Партию продолжит компьютер
menu.calendar_hint: Первые попытки по дням
menu.share_or_open: Поделиться или открыть
menu.share_or_open_hint: Картинки, коды и файлы повторов
menu.backup_hint: Перенос на другое устройство
backup.title: Резервная копия
backup.detail: Партии, рекорды, звёзды, прогресс и настройки — в одном файле. Храните его в надёжном месте или откройте на другом телефоне, компьютере или в браузере.
backup.save: Сохранить копию
backup.save_hint: Всё в одном zip-файле
backup.open: Открыть копию
backup.open_hint: Дополнит, ничего не стирая
menu.mute_hint: Выключить звук
menu.unmute_hint: Включить звук
key.digits: Число плитки
help.coach_title: Тренер
help.habits: После партии тренер изучает вашу игру, проверяет восемь привычек на вашем двойнике и называет самую полезную. График вашего шанса тоже строится по двойнику.
help.chance: "Число у хода показывает, как часто сильный, но не безупречный игрок дойдёт отсюда до вашей следующей цели: 2048, затем 4096 и так далее. На 5×5 и 6×6 цель — выстоять ещё 200 ходов. Словами «не менее» отмечен эндшпиль, просчитанный для идеальной игры."
help.grades: "Ход оценивается по тому, насколько он снижает шанс: 5 процентных пунктов — неточность (?!), 10 — ошибка (?), 30 — зевок (??). Лишний риск проиграть всегда портит оценку, как и потеря значительной части небольшого шанса."
help.accuracy: Точность показывает, насколько верно вы ходили в важные моменты. 100% значит, что вы ничего не упустили. У тех, кто доходит до 256, она около 55%, до 1024 — около 80%, до 4096 — выше 90%.
help.explore: В «Анализе» можно пробовать ходы и расставлять любые позиции, видя шансы. Подсказкой считается только просмотр шансов в текущей партии.
help.explore_title: В «Анализе»
help.editor_title: В редакторе уровней
help.editor: Нажмите «Карта», затем «Ваши», чтобы создать уровень «3 в ряд» и поделиться им. Все правки сразу сохраняются.
help.paint: Выбрать ячейку; закрасить; очистить
help.brush: Другая кисть
help.ends: В начало; в конец
help.notes: Листать заметки
help.own: Отметить загруженную партию как свою
help.try: Сделать ход или выбрать ячейку
help.best: Сыграть лучший ход
help.steps: Назад; вперёд; в начало; в конец
help.modes: Пробовать, ставить или править
help.set_tile: Задать плитку, удвоить, разделить, убрать
help.sort: Порядок в истории
help.filter: Фильтр истории
help.remedy: Урок по этой ошибке
help.learn_title: В «Учёбе»
help.learn: «Учёба» показывает ваш путь от привычки к привычке и следующий шаг. Здесь есть урок по каждой привычке, пять задач на каждый день, задачи на рейтинг и задачи из ваших собственных ошибок.
help.answer: Ответить
help.other_button: Нажать другую кнопку
help.mute: Выключить или включить звук
help.fruit: Фрукт падает и меняется местами с конфетами, но в тройки не входит. Спустите его в корзину.
help.cage: Конфету в клетке не сдвинуть. Чтобы освободить её, соберите с ней тройку или заденьте взрывом.
help.moss: Мох убирается как камень и разрастается после каждого хода, который его не задел.
help.pairs: Пары
help.obstacles: Препятствия
help.two_stripes: Две полоски убирают ряд и столбец.
help.stripe_and_bomb: Полоска и бомба убирают три ряда и три столбца.
help.two_bombs: Две бомбы убирают квадрат пять на пять.
help.rainbow_and_stripe: Радуга с полоской превращает все конфеты того же цвета в полоски и взрывает их.
help.rainbow_and_bomb: А с бомбой — превращает их в бомбы.
help.two_rainbows: Две радуги очищают всё поле.
help.play_hint: Ход по совету в «3 в ряд»
help.slot: Выбрать уровень (в истории)
help.full_screen: Во весь экран

learn.title: Учёба
learn.lessons: Уроки
learn.lesson: "Урок: {{.Name}}"
learn.start: Начать
learn.due: {one: "Вас ждёт {{.Count}} задача", few: "Вас ждут {{.Count}} задачи", many: "Вас ждут {{.Count}} задач", other: "Вас ждут {{.Count}} задачи"}
learn.looking: Ищем задачи
learn.from_games: Работа над вашими ошибками
learn.solved: "{{.Count}} из {{.Total}}"
learn.next: Следующий шаг · {{.Count}} из {{.Total}}
learn.finished: Готово · {{.Count}} из {{.Total}}
learn.five: Пять задач
learn.today: Сегодня
learn.solve: Решать
learn.go_on: Дальше
learn.result: Итог
learn.begun: начато
learn.played: сыграно
learn.rating: РЕЙТИНГ В ЗАДАЧАХ
learn.usual_tile: ОБЫЧНАЯ ПЛИТКА
learn.was: было {{.Tile}}
learn.way: Ваш путь к {{.Tile}}
learn.rise: Было {{.Count}} из 10, стало {{.Total}} из 10
learn.kept: {one: "Получается {{.Count}} раз из 10", few: "Получается {{.Count}} раза из 10", many: "Получается {{.Count}} раз из 10", other: "Получается {{.Count}} раза из 10"}
learn.learned: Освоено
learn.later: Позже
learn.next_lesson: Следующий шаг · короткий урок
learn.alone: Сыграйте партию сами
learn.alone_hint: Она покажет, что вы освоили
learn.coached_hint: Примените привычку в партии
learn.rated_hint: По вашему рейтингу
learn.advanced: С крупными плитками
learn.first_lesson: Первый урок, ещё до привычек
learn.daily: "Сегодня: {{.Name}}"
learn.own: {one: "{{.Count}} задача из ваших партий", few: "{{.Count}} задачи из ваших партий", many: "{{.Count}} задач из ваших партий", other: "{{.Count}} задачи из ваших партий"}
cost.risk: Риск проигрыша
cost.danger: Нехватка места
cost.corner: Уход из угла
cost.return: Ход мимо угла
cost.forced: Риск вынужденного хода
cost.unlock: Разомкнутая линия
cost.jam: Затор в линии
cost.trap: Запирание плитки
cost.free: Плитка осталась взаперти
cost.chain: Разрыв цепочки
cost.merge: Упущенное слияние
cost.apart: Отложенное слияние

habit.room.title: Выживайте в тесноте
habit.room.rule: Когда на поле тесно, ходите так, чтобы слияния остались, куда бы ни легла новая плитка.
habit.hold.title: Держите угол
habit.hold.rule: Держите крупнейшую плитку в углу, а крупные — рядом. Если она уйдёт, верните её.
habit.spare.title: Имейте ход в запасе
habit.spare.rule: Держите крупнейшую плитку в углу и всегда оставляйте ход, который её не сдвинет.
habit.three.title: Ходите в три стороны
habit.three.rule: Ходите от края с крупными плитками, только если других ходов нет.
habit.chain.title: Стройте цепочку
habit.chain.rule: Поставьте крупнейшую плитку в угол и ходите так, чтобы следующие шли от неё по убыванию.
habit.merge.title: Готовьте слияния
habit.merge.rule: Найдите самую крупную пару, которую можно свести, и соедините её как можно скорее.
habit.edge.title: Не занимайте центр
habit.edge.rule: Держите плитки от 32 и выше по краям, а не в центре.
habit.trap.title: Не запирайте плитки
habit.trap.rule: Ходите так, чтобы меньше мелких плиток застревало среди крупных.
habit.next: "Привычка: {{.Name}}"
habit.open: Новая привычка
habit.caption: ВАША НОВАЯ ПРИВЫЧКА
habit.thinking: Тренер изучает вашу игру
habit.none: Новая привычка вам не нужна
habit.none_detail: Вам больше даст разбор отдельных ходов. Посмотрите, где случился перелом, и отработайте ошибки.
habit.made: Вы собрали {{.Tile}}
habit.usual: {one: "{{.Score}} очко · обычно у вас {{.Value}}", few: "{{.Score}} очка · обычно у вас {{.Value}}", many: "{{.Score}} очков · обычно у вас {{.Value}}", other: "{{.Score}} очка · обычно у вас {{.Value}}"}
habit.move: Ход {{.Count}}
habit.other_game: В другой партии
habit.chart: Ваш шанс на следующую плитку
habit.yours: "Вы: {{.Name}}"
habit.better: "Лучше: {{.Name}}"
habit.kept: Вам это удаётся
habit.kept_coached: Не без помощи, но вышло
habit.in_ten: {one: "{{.Count}} раз из 10", few: "{{.Count}} раза из 10", many: "{{.Count}} раз из 10", other: "{{.Count}} раза из 10"}
habit.expect: {one: "С этой привычкой вы сами будете набирать примерно {{.Score}} очко за партию, а без неё — {{.Value}}.", few: "С этой привычкой вы сами будете набирать примерно {{.Score}} очка за партию, а без неё — {{.Value}}.", many: "С этой привычкой вы сами будете набирать примерно {{.Score}} очков за партию, а без неё — {{.Value}}.", other: "С этой привычкой вы сами будете набирать примерно {{.Score}} очка за партию, а без неё — {{.Value}}."}
habit.points: {one: "{{.Score}} очко", few: "{{.Score}} очка", many: "{{.Score}} очков", other: "{{.Score}} очка"}
habit.alone: Освоена ли привычка, покажет только партия без помощи.
habit.improved: "Уже лучше: {{.Name}}"
habit.learned: "Освоено: {{.Name}}"
habit.rise: Было {{.Count}} из 10, а стало {{.Total}} из 10.
habit.rise_last: В последней партии — {{.Total}} из 10, а было {{.Count}}.
habit.moves: Все ходы
habit.play: Играть с тренером
habit.history: Как менялись привычки
habit.history_how: Как часто вы им следовали в партиях без помощи.
coach.button: Тренер
coach.watching: Слежу за ошибками
coach.run: {one: "{{.Count}} ход подряд", few: "{{.Count}} хода подряд", many: "{{.Count}} ходов подряд", other: "{{.Count}} хода подряд"}
coach.wait: стоп
coach.again: Выберите другой ход или повторите «{{.Played}}».
coach.pause: Не спешите, подумайте и выберите.
coach.begun: Ваш угол обведён. Тренер остановит вас перед плохим ходом.

calendar.title: Итоги по дням
calendar.play: Сыграть партию дня
calendar.resume: Продолжить партию дня
calendar.play_again: Сыграть ещё раз, для души
calendar.month: "{{.Name}} {{.Value}}"
calendar.months: Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
calendar.weekdays: Пн Вт Ср Чт Пт Сб Вс
calendar.earlier: Предыдущий месяц
calendar.later: Следующий месяц
calendar.result: {one: "плитка {{.Tile}}, {{.Score}} очко", few: "плитка {{.Tile}}, {{.Score}} очка", many: "плитка {{.Tile}}, {{.Score}} очков", other: "плитка {{.Tile}}, {{.Score}} очка"}
calendar.legend: В зачёт идёт первая попытка дня. Знак * — игра с подсказкой, отменой, тренером или «Авто». Три точки — партия не доиграна.

praise.good: Здорово!
praise.better: Блестяще!
praise.best: Потрясающе!

chapter.shop: Кондитерская
chapter.shop_1: Сласти на витрине
chapter.shop_2: Деревья-леденцы
chapter.shop_3: Флажки
chapter.shop_4: Шарики
chapter.quarry: Каменоломня
chapter.quarry_1: Кристаллы
chapter.quarry_2: Вагонетка
chapter.quarry_3: Кран
chapter.quarry_4: Водопад
chapter.castle: Замок
chapter.castle_1: Знамёна
chapter.castle_2: Кусты роз
chapter.castle_3: Лебеди
chapter.castle_4: Дракон
chapter.orchard: Фруктовый сад
chapter.orchard_1: Цветение
chapter.orchard_2: Яблоки
chapter.orchard_3: Ульи
chapter.orchard_4: Фонарики
chapter.aviary: Птичий парк
chapter.aviary_1: Певчие птицы
chapter.aviary_2: Фонтан
chapter.aviary_3: Фламинго
chapter.aviary_4: Павлин
chapter.forest: Дремучий лес
chapter.forest_1: Мухоморы
chapter.forest_2: Колокольчики
chapter.forest_3: Сова
chapter.forest_4: Олень
chapter.next: "Далее: {{.Name}}"
chapter.new: "Новинка: {{.Name}}"
chapter.missing: {one: "ещё {{.Count}} звезда", few: "ещё {{.Count}} звезды", many: "ещё {{.Count}} звёзд", other: "ещё {{.Count}} звезды"}
chapter.alive: Здесь кипит жизнь
chapter.look: Взглянуть
chapter.earlier: Предыдущее место
chapter.later: Следующее место
shelf.build: Создать уровень
shelf.build_hint: Нарисуйте, а бот проверит
shelf.paste: Вставить уровень
shelf.paste_hint: Текст или ссылка друга
shelf.open: Открыть файл
shelf.open_hint: Файл уровня от друга
shelf.unfinished: Черновик
editor.unnamed: Мой уровень
editor.edit: Править
editor.try: Сыграть
editor.goals: Цели
editor.goals_title: Цели и прочее
editor.board: Поле
editor.share: Поделиться уровнем
editor.link: Копировать ссылку
editor.link_hint: Откроет уровень в браузере
editor.text: Копировать текст
editor.text_hint: Для вставки в Tilewise
editor.file: Сохранить в файл
editor.file_hint: Для Tilewise или ручной правки
editor.delete_title: Удалить уровень?
editor.delete_detail: Он исчезнет навсегда, но партии останутся в истории.
editor.brush: "Кисть: {{.Name}}"
editor.how: Закрасьте ячейку снова, чтобы стереть. В пустую попадёт любая конфета.
editor.no_proposal: После победы бота
editor.kept_beside: Этот уровень тем временем изменили в другом месте. Та версия сохранена как «{{.Name}}».
editor.any_candy: ластик
editor.jelly_1: желе
editor.jelly_2: двойное желе
editor.jelly_3: тройное желе
editor.cage: клетка
editor.row_stripe: полоска на ряд
editor.column_stripe: полоска на столбец
editor.bomb: бомба
editor.moves: Ходы
editor.score: Очки
editor.collect: "Собрать: {{.Name}}"
editor.stones: Разбить камни
editor.cages: Открыть клетки
editor.fruit: Всего фруктов
editor.rows: Ряды
editor.columns: Столбцы
editor.colours: Цвета
editor.name: Название
editor.tip: Совет перед первым ходом
editor.stars: {one: "Две звезды — за {{.Score}} очко, три — за {{.Total}}.", few: "Две звезды — за {{.Score}} очка, три — за {{.Total}}.", many: "Две звезды — за {{.Score}} очков, три — за {{.Total}}.", other: "Две звезды — за {{.Score}} очка, три — за {{.Total}}."}
editor.with_stars: Звёзды за {{.Score}} и {{.Total}}
editor.take_proposal: Ходов — как у бота
editor.take_moves: {one: "Как у бота: {{.Count}} ход", few: "Как у бота: {{.Count}} хода", many: "Как у бота: {{.Count}} ходов", other: "Как у бота: {{.Count}} хода"}
editor.take_stars: Звёзды под мои ходы
editor.playing: Бот играет…
editor.easy: "Легко: у бота {{.Value}} побед."
editor.medium: "Средне: у бота {{.Value}} побед."
editor.hard: "Сложно: у бота {{.Value}} побед."
editor.very_hard: "Очень сложно: у бота {{.Value}} побед."
editor.needs_moves: {one: "Бот ни разу не выиграл. Ему нужен {{.Count}} ход.", few: "Бот ни разу не выиграл. Ему нужно {{.Count}} хода.", many: "Бот ни разу не выиграл. Ему нужно {{.Count}} ходов.", other: "Бот ни разу не выиграл. Ему нужно {{.Count}} хода."}
editor.never_won: {one: "Бот ни разу не выиграл, даже за {{.Count}} ход.", few: "Бот ни разу не выиграл, даже за {{.Count}} хода.", many: "Бот ни разу не выиграл, даже за {{.Count}} ходов.", other: "Бот ни разу не выиграл, даже за {{.Count}} хода."}
editor.fault_match: На поле уже есть готовая тройка.
editor.fault_no_move: На поле нет места для тройки.
editor.fault_cell: Любая конфета в ряду {{.Row}}, столбце {{.Column}} сразу даст тройку.
editor.fault_no_exit: Фруктам нужна корзина с ячейкой над ней.
editor.fault_goals: Нужно от одной до четырёх целей. Желе, мох и фрукты — тоже цели.

browser.help.saving: Каждый ход сразу сохраняется в этом браузере. Если очистить данные сайта, партии пропадут. Отменить можно сколько угодно ходов и даже начало новой партии. У каждого размера поля своя партия и свой рекорд.
browser.menu.code: Копировать ссылку
browser.notice.not_saving: "Ходы не сохраняются: хранилище браузера заполнено или недоступно. Играйте дальше: всё сохранится при первой возможности."
browser.notice.setting_unsaved: Настройка действует, только пока открыта страница.
browser.notice.setting_waits: Браузер ещё не сохранил эту настройку.
browser.settings.file: Настройки хранятся в этом браузере. Для своих тем нужно приложение для компьютера.
browser.notice.set_aside: Файл сохранения повреждён и не открылся.
browser.notice.recovered: Сохранённая партия была повреждена и продолжится с последнего уцелевшего хода.
browser.notice.newer: Файл сохранения создан в более новой версии Tilewise и оставлен как есть. Обновите страницу, чтобы её получить.
browser.notice.progress_mended: Файл с прогрессом в «Учёбе» был повреждён. Все уцелевшие ответы сохранены заново.
browser.refusal.full: хранилище браузера заполнено

lesson.corner.title: Выберите угол
lesson.corner.idea: В углу крупнейшая плитка мешает меньше всего. Двигайте её к обведённому углу, а потом держите там.
lesson.corner.ask: Как поставить крупнейшую плитку в обведённый угол?
lesson.hold.idea: "Иногда приходится ходить прочь от угла. Тогда ходите вдоль полной линии: она не сдвинется, и угол устоит."
lesson.hold.ask: Какой ход не сдвинет крупнейшую плитку?
lesson.lock.title: Держите линию полной
lesson.lock.idea: "Полная линия без пар не сдвигается. Держите линию с крупнейшей плиткой полной и по порядку. Новое: это бывает важнее привычек «Готовьте слияния», «Стройте цепочку» и «Ходите в три стороны»."
lesson.lock.ask: Не дайте линии крупных плиток сдвинуться сейчас и ходом позже.
lesson.chain.idea: Ставьте каждую крупную плитку рядом со следующей по величине. Тогда одно слияние в хвосте пробежит по всей цепочке.
lesson.chain.ask: Начните с угла. Какой ход лучше выстроит плитки по убыванию?
lesson.merge.idea: Найдите самую крупную пару одинаковых плиток. Соедините их, а если нельзя — поставьте рядом, чтобы соединить следующим ходом.
lesson.merge.ask: Держите угол. Как быстрее соединить крупнейшую пару?
lesson.room.idea: Когда поле почти заполнено, смотрите, куда ляжет новая плитка. Ходите так, чтобы слияние осталось, что бы ни выпало.
lesson.room.ask: На поле тесно. Какой ход оставит слияния, что бы ни выпало?
lesson.trap.idea: Мелкой плитке в окружении крупных не с чем слиться. Не накрывайте её крупной и подведите к ней такую же.
lesson.trap.ask: Держите угол. Какой ход не помешает мелким плиткам слиться?
lesson.return.title: Верните угол
lesson.return.idea: "Потерять угол — ещё не проиграть. Удержите крупнейшую плитку на месте, уберите из угла мелкую и вернитесь туда. Новое: это бывает важнее привычки «Готовьте слияния»."
lesson.return.ask: "Крупнейшая плитка не в углу. Подойдёт любой угол: как его освободить?"
lesson.snake.title: Заверните змейку
lesson.snake.idea: "После 2048 цепочке мало одной линии. Заверните её у дальнего края и ведите обратно по второй, змейкой. Новое: целая цепочка бывает важнее привычки «Готовьте слияния»."
lesson.snake.ask: Вторая линия теперь часть цепочки. Какой ход её не порвёт?
lesson.endgame.title: Последние восемь ячеек
lesson.endgame.idea: "Перед каждой огромной плиткой цепочка занимает полполя. Не сдвигайте её и стройте последнее звено в оставшихся восьми ячейках. Новое: расчёт ходов важнее привычек «Готовьте слияния», «Стройте цепочку» и «Не запирайте плитки»."
lesson.endgame.ask: "У вас лишь восемь ячеек. Рассчитайте: какой ход ведёт к слиянию?"
lesson.three.idea: Если ходить от края с крупными плитками, они отрываются от него, и под них проскальзывают мелкие. Не ходите так, даже если углу ничего не грозит.
lesson.three.ask: Какой ход удержит угол и не оторвёт крупные плитки от края?
lesson.spare.idea: Сплошной блок плиток не сдвинуть в сторону его угла. Если новая плитка достроит такой блок, следующим ходом придётся уйти из угла. Оставляйте просвет или пару.
lesson.spare.ask: Как сохранить безопасный ход, куда бы ни легла новая плитка?
lesson.edge.idea: Крупная плитка в центре мешает мелким встретиться. Соедините её с такой же или сдвиньте к краю.
lesson.edge.ask: Держите угол. Как не оставить в центре плиток от 32 и выше?

level.1.name: Первые шаги
level.1.tip: Меняйте соседние конфеты, собирая три одного цвета. Тяните одну или нажмите обе.
level.2.name: Коллекционер
level.2.tip: Собирайте конфеты, указанные в цели. Тройки внизу сильнее встряхивают поле.
level.3.name: Полоски
level.3.tip: Четыре в линию дают полоску. В тройке она уберёт весь ряд или столбец.
level.4.name: Бомбы
level.4.tip: Фигура Г или Т даёт бомбу. В тройке она взорвёт всё вокруг.
level.5.name: Радуги
level.5.tip: Пять в линию дают радугу. Поменяйте её с конфетой, и этот цвет исчезнет.
level.6.name: Желе
level.6.tip: Уберите конфету — исчезнет и желе под ней.
level.7.name: Вместе веселее
level.7.tip: Поменяйте местами два бонуса — взрыв будет мощнее. У каждой пары он свой.
level.8.name: Вся палитра
level.8.tip: С шестым цветом троек меньше. Каждая волна каскада дороже предыдущей.
level.9.name: Не оступитесь
level.9.tip: Конфеты пролетают дыры, но тройку через дыру не собрать.
level.10.name: Камни
level.10.tip: Камни держат конфеты. Тройка рядом разбивает камень. Разбейте их все.
level.11.name: Густое желе
level.11.tip: "У густого желе два слоя: убирайте его дважды."
level.12.name: Железные оковы
level.12.tip: Окованному камню нужно два удара. Взрывы в счёт.
level.13.name: Сердечко
level.13.tip: Внутри сердечка камень, а под ним желе. Конфеты скатываются с боков.
level.14.name: Сладкая жизнь
level.14.tip: Цветов четыре, и бонусов полно. Соединяйте их и снесите склон.
level.15.name: Стена
level.15.tip: Стена не пускает конфеты. Пробейте её, и они посыплются на желе.
level.16.name: Четыре угла
level.16.tip: Все углы замурованы. Вскройте их и при любом случае убирайте желе.
level.17.name: Три жилы
level.17.tip: Три каменные жилы и три цвета. Тратьте радугу на тот, что отстаёт.
level.18.name: Песочные часы
level.18.tip: Горлышко забито. Пробейте его, и низ заполнится.
level.19.name: Близнецы
level.19.tip: У одного камни, у другого желе. Полоска на ряд бьёт через разрыв.
level.20.name: Карьер
level.20.tip: Копайте вглубь. С каждым разбитым камнем конфетам просторнее.
level.21.name: Шахматка
level.21.tip: Камни и желе чередуются. Ищите тройки, что заденут и то и другое.
level.22.name: Пончик
level.22.tip: Кольцо узкое, а корочка твёрдая, так что взрывы важнее троек.
level.23.name: Клад
level.23.tip: Радуга зажата камнями. Откопайте её и потратьте с умом.
level.24.name: Лестница
level.24.tip: В погребе под лестницей желе. Разбейте ступеньку и впустите конфеты.
level.25.name: Колонны
level.25.tip: Колонны делят зал натрое. Снесите их, чтобы собирать ряды.
level.26.name: Арсенал
level.26.tip: За камнями ждут бонусы. Достаньте их и соединяйте ради очков.
level.27.name: Бабочка
level.27.tip: Каменное тельце разделяет крылья. Следите за обоими.
level.28.name: Сейф
level.28.tip: Сейф пуст, пока его не вскрыть. Бомба у стенки справится быстро.
level.29.name: Море желе
level.29.tip: Вокруг скалы сплошное желе. Чистите края, пока ходов много.
level.30.name: Перекрёсток
level.30.tip: Три дороги ведут к воротам. Бонусы из центра достанут до всех.
level.31.name: Негусто
level.31.tip: Шесть цветов и тесная темница. Ходите с двойной пользой.
level.32.name: Острова
level.32.tip: Башни на островах достанет только взрыв. Снесите любые шесть.
level.33.name: Крепость
level.33.tip: Разбирайте её сверху, ряд за рядом, до желе во дворе.
level.34.name: Подъёмный мост
level.34.tip: Сторожка заперта и пуста. Разбейте мост над ней или ворота сбоку.
level.35.name: Алмаз
level.35.tip: Густое желе в каменной оправе и шесть цветов. Копите бонусы для пар.
level.36.name: Цитадель
level.36.tip: Возьмите две башни, а затем тронный зал за воротами.
level.37.name: Яблокопад
level.37.tip: Уберите конфеты под фруктом, и он упадёт в корзину.
level.38.name: Яблонька
level.38.tip: Корзины стоят под стволом. Сдвигайте фрукты вбок, чтобы попасть в них.
level.39.name: С косточкой
level.39.tip: Фрукты лежат на каменных полках. Разбейте полку — фрукт упадёт.
level.40.name: Варенье
level.40.tip: Спускайте фрукты сквозь варенье, убирая желе. Взрывы им не страшны.
level.41.name: Шаг в сторону
level.41.tip: Боковые корзины ближе. Меняйте фрукт с конфетой, которая даст тройку.
level.42.name: Соковыжималка
level.42.tip: Поперёк лежат две плиты. Полоска на столбец пробьёт обе.
level.43.name: Террасы
level.43.tip: У каждой террасы свои корзины. Чем выше корзина, тем короче путь.
level.44.name: Вишенки
level.44.tip: Поле делится на две узкие вишенки. Планируйте спуск и собирайте красные.
level.45.name: Виноград
level.45.tip: Целая гроздь разом. Фрукты не входят в тройки и мешают, пока их не соберёшь.
level.46.name: Кактус
level.46.tip: Шесть цветов и камни-колючки. Играйте прямо под фруктами.
level.47.name: Амбар
level.47.tip: Фрукты спрятаны за камнями с двух сторон. Вскройте чердаки и спустите их.
level.48.name: Богатый урожай
level.48.tip: На корзинах каменные крышки. Разбейте их, спустите фрукты и собирайте жёлтые.
level.49.name: Первый полёт
level.49.tip: Конфету в клетке не сдвинуть. Тройка с ней откроет клетку.
level.50.name: Жёрдочки
level.50.tip: Клетки держат конфеты, как камни. Тройка рядом клетку не откроет.
level.51.name: За решёткой
level.51.tip: Ломайте прутья, чтобы добраться до желе. Взрывы тоже годятся.
level.52.name: Канарейки
level.52.tip: Все канарейки жёлтые. Поменяйте радугу с жёлтой — и все клетки откроются.
level.53.name: Гнездо
level.53.tip: В каменном гнезде яйца в клетках. Желе под клеткой не убрать, пока она цела.
level.54.name: Кормушка
level.54.tip: Фрукты лежат на клетках. Откройте их, чтобы дать дорогу.
level.55.name: Гуси-лебеди
level.55.tip: Две стаи летят клином, мимо не проскочить. Ломайте строй где можете.
level.56.name: Сова
level.56.tip: Каждый глаз — бомба в кольце клеток. Взорвите её, и они откроются.
level.57.name: Неразлучники
level.57.tip: Одна птичка красная, другая зелёная. Освободите каждую её цветом.
level.58.name: Голубятня
level.58.tip: Нижний этаж закрыт клетками. Откройте их, и конфеты упадут в гнёзда с желе.
level.59.name: Павлин
level.59.tip: Шесть цветов, на каждом пере глазок в клетке. Нет тройки — выручит бонус.
level.60.name: Большой побег
level.60.tip: Откройте все клетки, разбейте ворота и прихватите фрукты.
level.61.name: Первый мох
level.61.tip: Тройка рядом убирает мох. Не задели за ход — он растёт. Уберите весь.
level.62.name: Бурелом
level.62.tip: Мох тоже держит конфеты. Прорубите бревно до желе под ним.
level.63.name: Мухомор
level.63.tip: Пока вы стираете пятнышки, мох ползёт по ножке. Сдержите его.
level.64.name: Ведьмин круг
level.64.tip: Мох растёт внутрь и наружу. Прорвитесь, пока он не накрыл желе.
level.65.name: Не буди лихо
level.65.tip: Замурованный мох не растёт. Вскрывайте и чистите берлоги по одной.
level.66.name: Лесные ягоды
level.66.tip: Корзины заросли мхом. Уберите его, чтобы фрукты упали.
level.67.name: Болото
level.67.tip: Подо мхом желе. Уберите мох, а потом желе, пока оно снова не заросло.
level.68.name: Паутина
level.68.tip: Мох сидит в паутине из клеток и выползает, когда она рвётся.
level.69.name: Старый дуб
level.69.tip: Корни скованы мхом и камнем. Копайте вдоль ствола и в стороны.
level.70.name: Лесной ручей
level.70.tip: Ручей из желе вьётся меж мшистых берегов. Один берег чистите, другой сдерживайте.
level.71.name: Забытые руины
level.71.tip: Фрукты застряли на старой арке. Откройте клетки под ними и сдержите мох.
level.72.name: Сердце леса
level.72.tip: "Камни, клетки, мох, желе и фрукты: всё, чему вы научились, разом."

first_level.8.tip: С шестым цветом троек меньше. Каждая волна каскада всё дороже.
first_level.10.tip: Тройка рядом разбивает камень. Под этими — желе.
first_level.11.tip: "У желе с толстой каймой два слоя: убирайте его дважды."
first_level.13.tip: Полоски достают туда, где тройку не собрать.
first_level.14.tip: Цветов четыре, и бонусов полно. Соединяйте их.
first_level.15.tip: Пробейтесь вниз, к желе.
first_level.16.tip: Углы очистить труднее всего. Не упускайте случая.
first_level.17.name: Фруктовый салат
first_level.17.tip: Три цвета сразу. Радугу лучше тратить на тот, что отстаёт.
first_level.18.tip: Тройки внизу сдвигают и верхнюю половину.
first_level.19.tip: Полоска на ряд бьёт через разрыв.
first_level.20.tip: С каждым разбитым камнем конфетам просторнее.
first_level.21.name: Шашки
first_level.21.tip: Ищите тройки, что накроют сразу два желе.
first_level.22.tip: Кольцо узкое, так что взрывы важнее троек.
first_level.23.tip: Освободите радугу и потратьте её с умом.
first_level.24.tip: Начните с нижней ступеньки.
first_level.25.tip: Сперва пробейте колонны, чтобы собирать ряды.
first_level.26.name: На рекорд
first_level.26.tip: Больше всего очков дают длинные каскады и пары бонусов.
first_level.27.tip: Помните про оба крыла.
first_level.28.tip: Бомба у стенки быстро его вскроет.
first_level.29.tip: Желе повсюду. Чистите края, пока ходов много.
first_level.30.tip: Бонусы из центра бьют во все четыре стороны.
first_level.31.tip: Шесть цветов и мало места. Ходите с двойной пользой.
first_level.32.tip: Остров достанет только взрыв.
first_level.33.tip: Разбирайте её сверху, ряд за рядом.
first_level.34.name: Жатва
first_level.34.tip: Соберите четыре цвета. На пути — камни.
first_level.35.tip: Густое желе и шесть цветов. Копите бонусы для пар.
first_level.36.name: Большой финал
first_level.36.tip: Всё, чему вы научились, разом.

daily.date: "{{.Value}} {{.Name}}"
daily.date_with_year: "{{.Value}} {{.Name}} {{.Total}}"
daily.months: янв фев мар апр мая июн июл авг сен окт ноя дек
daily.retry: Ещё попытка · вне зачёта
daily.copy: Итог в буфер
daily.helped: не без помощи
daily.made: {one: "Плитка {{.Tile}}, {{.Score}} очко", few: "Плитка {{.Tile}}, {{.Score}} очка", many: "Плитка {{.Tile}}, {{.Score}} очков", other: "Плитка {{.Tile}}, {{.Score}} очка"}
daily.of: Партия за {{.Value}}

merit.danger: Это снижает риск тупика.
merit.crowd: Слияний остаётся больше.
merit.corner: Крупнейшая плитка остаётся в углу.
merit.return: Так плитке {{.Tile}} проще попасть в угол.
merit.forced: Так больше шансов удержать угол следующим ходом.
merit.lift: Крупные плитки остаются у края.
merit.unlock: Линия с плиткой {{.Tile}} остаётся полной.
merit.jam: Это ослабляет затор в линии с плиткой {{.Tile}}.
merit.trap: Плитка {{.Tile}} остаётся свободной.
merit.free: Это освобождает запертую плитку {{.Tile}}.
merit.chain: Так плитка {{.Tile}} стоит в цепочке.
merit.middle: Плитка {{.Tile}} не занимает центр.
merit.merge: Две плитки {{.Tile}} сливаются в одну.
merit.apart: Это приближает слияние двух плиток {{.Tile}}.
merit.better: Так у вас больше всего шансов.
merit.return_now: Так плитка {{.Tile}} окажется в углу.

toolkit.open: Открыть
toolkit.save: Сохранить
toolkit.cancel: Отмена
toolkit.file_name: Введите имя файла
toolkit.new_folder: Новая папка
toolkit.create: Создать
toolkit.name: Имя
toolkit.parent: На папку выше
toolkit.hidden: Показать скрытые файлы
toolkit.replace: Заменить этот файл?
toolkit.is_folder: Папка с таким именем уже есть. Выберите другое имя.
toolkit.yes: Да
toolkit.no: Нет
toolkit.ok: ОК
toolkit.error: Ошибка
toolkit.cut: Вырезать
toolkit.copy: Копировать
toolkit.paste: Вставить
toolkit.select_all: Выделить всё

start.no_graphics: Для Tilewise нужен OpenGL 2.1, а на этом компьютере его нет. Обновите видеодрайвер, включите 3D-графику в виртуальной машине или играйте в браузере.

page.loading: Загрузка
page.no_script: Для Tilewise нужен JavaScript.
page.stuck: Пожалуйста, обновите страницу.
page.no_wasm: Для Tilewise нужен WebAssembly, а в этом браузере его нет или он отключён.
page.no_webgl: Для Tilewise нужен WebGL, а в этом браузере его нет или он отключён.
page.too_old: Этот браузер слишком стар для Tilewise. Пожалуйста, обновите его.
page.no_download: Не удалось загрузить Tilewise. Есть ли подключение к сети?
page.no_memory: Для Tilewise не хватает памяти. Закройте другие вкладки или приложения и попробуйте снова. Сохранённые партии целы.
page.crashed: В Tilewise случился сбой. Сохранённые партии целы.
page.again: Повторить
page.copy: "Скопируйте это:"
page.paste: "Вставьте сюда:"

package.generic_name: Головоломки с плитками
package.summary: Двигайте и собирайте плитки — ни одна партия не пропадёт
package.description: Tilewise — это 2048 на полях от 4×4 до 6×6. Тренер разбирает ваши партии и превращает ошибки в задачи, есть уроки и подсказки. В «3 в ряд» вас ждут уровни, и в обеих играх есть партия дня. Каждый ход сохраняется. Без интернета, аккаунта и рекламы.
package.keywords: 2048;три в ряд;головоломка;плитки;
package.record: Партия Tilewise
