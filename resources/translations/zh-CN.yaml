# Simplified Chinese, model-translated.
# The player is 你, often left out. Quotes are “”, punctuation is full-width, and a space parts Chinese from digits and Latin letters.
# tile: 方块; board: 棋盘; cell: 格, 格子; position: 局面; game: 局, 对局; deal: 开局
# move: 步, 走法; play: 玩, 走 (not 下, a direction); merge: 合并; make a tile: 合成; corner: 角落
# line: 排 (in a record: 分支); full line: 满排; row: 行; column: 列; chain: 数字链
# coach: 教练; habit: 习惯; review: 复盘; hint: 提示; help in a game: 辅助; good player: 熟练玩家
# chance of something: 概率; the chance, by itself: 胜算; accuracy: 准确率; rating: 等级分
# puzzle: 习题, 题; lesson: 课程; drill: 残局训练; Learn: 学习; Explore: 推演
# records: 记录; saved game: 存档; replay: 回放; backup: 备份; code: 对局码
# Match-3: 三消; level: 关卡; candy: 糖果; swap: 交换; match: 消除, 连线
# jelly: 果冻; stone: 石块; cage: 笼子; moss: 苔藓; fruit: 水果; basket: 篮子; hole: 缺口
# special: 特殊糖果; stripe: 条纹糖; bomb: 炸弹糖; rainbow: 彩虹糖
# Auto: 自动; bot: 机器人; Undo: 撤销; Redo: 重做; daily: 每日一局 (2048), 每日关卡 (Match-3), 每日挑战 (either)
# inaccuracy: 欠佳; mistake: 失误; blunder: 败着
# file: 文件; folder: 文件夹; save: 保存; settings: 设置; menu: 菜单

score: 得分
best: 最高分
move_count: 第 {{.Count}} 步
daily_move_count: 每日 · 第 {{.Count}} 步
intro: 拖动或按方向键，所有方块会一起滑动。两个相同的数字会合并：2 和 2 变成 4。
intro_short: 滑一下试试
intro_next: 合并两个 {{.Value}}，得到 {{.Tile}}。在棋盘填满之前合成 {{.Goal}} 吧！
intro_next_short: 合并两个 {{.Value}}
intro_tap: 请在棋盘上拖动，或按方向键。
undo: 撤销
redo: 重做
new: 新局
new_game: 新游戏
empty: 空
close: 关闭
dismiss: 知道了
chosen: 已选
auto: 自动
"on": 开
"off": 关
less: "{{.Name}}：减小"
more: "{{.Name}}：增大"
milliseconds: "{{.Count}} 毫秒"
seconds: "{{.Count}} 秒"
percent: "{{.Count}}%"
date: "{{.Year}}-{{.Month}}-{{.Day}}"
sentences: "{{.Value}}{{.Other}}"

won.title: 你合成了 {{.Tile}}！
won.detail: 还能走多远？
won.keep_going: 继续挑战
over.title: 游戏结束
over.detail: 无路可走 · {{.Score}} 分
over.lost: 无路可走了。你合成了 {{.Tile}}，拿下 {{.Score}} 分。
over.best: 新纪录！
over.review: 请教练复盘

help.title: 玩法说明
help.rules: 滑动、拖动或按方向键，把所有方块推向一边。两个数字相同的方块会合并，合成的数字计入得分。每走一步，都会出现一个新的 2 或 4。
help.goal: 合成 2048 即获胜，之后还可以继续。无法移动时游戏结束。小窍门：把最大的方块留在角落。
help.saving_title: 进度不会丢失
help.saving: 每一步都会自动保存。撤销不限次数，开了新游戏也能撤回。每种棋盘大小都有各自的对局和最高分。
help.keys: 按键
help.move: 移动
help.confirm: 按下彩色按钮
help.back: 关闭页面或消息
help.browse: 在页面中移动
help.quit: 退出
help.about: Tilewise {{.Version}} · MIT 许可证 · 不联网、无账号、无广告
key.arrows: 方向键
key.keypad: 小键盘 8 4 2 6
key.backspace: 退格键
key.enter: 回车键
key.space: 空格键
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: 设置
settings.theme: 主题
settings.theme_hint: “自动”跟随系统的浅色或深色外观。
settings.language: 语言
settings.language_hint: “自动”跟随系统。
settings.player: 你的名字
settings.player_hint: 会写入你的对局记录。
settings.size: 棋盘大小
settings.size_hint: 每种大小的对局分开保存。
settings.goal: 获胜方块
settings.goal_hint: 从下一局开始生效。
settings.four_chance: 出现 4 的概率
settings.four_chance_hint: 从下一局开始生效。只有设为 10% 的对局才计入最高分。
settings.motion: 动效
settings.animation: 动画
settings.animation_hint: 关闭后画面不再有动效。
settings.slide: 滑动
settings.slide_hint: 方块移动的时长。
settings.pop: 弹出
settings.pop_hint: 方块合并或出现的时长。
settings.pop_scale: 弹出幅度
settings.pop_scale_hint: 方块合并时放大多少。
settings.window: 窗口
settings.scale: 缩放
settings.scale_hint: 界面的显示大小。“自动”跟随系统。
settings.input: 操作
settings.swipe_distance: 滑动距离
settings.swipe_distance_hint: 滑动多远才算一步。
settings.key_repeat: 按键连发
settings.key_repeat_hint: 按住不放时是否连续移动。
settings.arrows: 屏幕方向键
settings.arrows_hint: 点按即可玩 2048，适合单手或只用鼠标。
settings.coach: 教练
settings.coach_hint: 快走错时拦住你。对局会记为用过辅助。
settings.clock: 计时
settings.clock_hint: 显示总用时，以及合成各个大方块的用时。
clock.split: "{{.Tile}} 用时 {{.Value}}"
clock.level: "{{.Tile}} 用时 {{.Value}}，与最佳持平"
clock.ahead: "{{.Tile}} 用时 {{.Value}}，比最佳快 {{.Other}}"
clock.behind: "{{.Tile}} 用时 {{.Value}}，比最佳慢 {{.Other}}"
settings.file: 这些设置和你自己的主题保存在 {{.Path}}
theme.auto: 自动
theme.classic: 经典
theme.dark: 深色
theme.contrast: 高对比度
theme.colorblind: 色觉友好
theme.garden: 花园
theme.neon: 霓虹

notice.set_aside: 一个存档已损坏，无法使用。它已另存为 {{.Path}}
notice.recovered: 有一局存档已损坏，能恢复的走法都已恢复。损坏的文件保留为 {{.Path}}
notice.newer: 此文件来自更新版本的 Tilewise，未作改动：{{.Path}}
notice.unreadable: 无法读取存档（{{.Value}}）：{{.Path}}
notice.not_saving: 进度暂时无法保存。磁盘是否已满，或 {{.Path}} 为只读？你可以继续玩，恢复后会自动补存。
notice.rescued: "无法写入 {{.Folder}}。磁盘是否已满或只读？你的走法暂存在 {{.Path}}，之后会自动放回。"
notice.vanished: "存放对局的文件夹已被移动或删除，因此为当前对局重新建了一个。要找回其他对局，请打开备份，或把旧文件夹里的文件复制到 {{.Path}}"
notice.online_only: "有些对局只存在 iCloud 里，下载之后才会出现。请在访达中为这个文件夹选择“保留已下载”：{{.Path}}"
notice.doubtful: "存档已打开，但{{.Value}}：{{.Path}}"
notice.opened_with_doubt: "记录已打开，但{{.Value}}。"
notice.forked: 同一局在两个地方有了不同的走法，两个版本都已保留在记录里。
notice.caught_up: 已同步到你最新的对局
notice.restored: 一个存档被较旧的副本覆盖了，你之后走的每一步都已恢复。
notice.full: 本局已达到 5,000,000 步的上限。
notice.faults: "{{.Fault}}（运行“tilewise config check”可查看全部 {{.Count}} 处错误）"
notice.setting_waits: 此项设置暂时无法写入 {{.Path}}，恢复后会自动补存。
notice.setting_unsaved: 此项设置仅在退出前有效，因为无法写入 {{.Path}}

fault.at: "{{.Source}}：{{.What}}"
fault.at_line: "{{.Source}} 第 {{.Line}} 行：{{.What}}"
fault.the_file: 文件
fault.unreadable: 无法读取文件：{{.Value}}
fault.too_large: 文件大于 1 MB
fault.too_many_aliases: 别名展开后超过 100,000 个值
fault.not_yaml: 这不是有效的 YAML；请检查此处或上一行是否缺少冒号、引号或括号，缩进是否有误，或有无多余字符
fault.tab_indent: 此行用了制表符缩进，请改用空格
fault.no_break_space: 此行含有不换行空格或全角空格（常见于从网页复制的文字），请改用普通空格
fault.code_fence: 此行以 ``` 开头（常见于从聊天或说明中复制的文字），请删除所有这样的行
fault.second_document: 这里开始了第二个文档，请删除 ---
fault.unknown_key: "{{.Key}} 不是已知的键，此处可用的键有 {{.Choices}}"
fault.repeated_key: "{{.Key}} 出现了两次"
fault.not_a_section: "{{.Key}} 的内容须写成 key: value 的形式，冒号后要有空格"
fault.bad_value: "{{.Key}} 的值是“{{.Value}}”，应为{{.Allowed}}"
fault.bad_colour: '{{.Key}} 的值是“{{.Value}}”，应为颜色，例如 "#edc22e"'
fault.bad_backdrop: "{{.Key}} 的值是“{{.Value}}”，应为 scenes 或 plain"
fault.unquoted_colour: 'YAML 把 {{.Value}} 当成了注释，请加上引号："{{.Value}}"'
fault.bad_tile: “{{.Value}}”不是方块，请使用 2 的幂，例如 2048
fault.unknown_theme: 没有名为“{{.Value}}”的主题，可用的主题有 {{.Choices}}
fault.reserved_name: 主题不能命名为“{{.Value}}”，请换一个名字
fault.repeated_theme: 主题“{{.Value}}”定义了两次
fault.theme_loop: 主题循环继承：{{.Value}}
allowed.language: " auto、{{.Languages}} 或 {{.LastLanguage}}"
allowed.player: 不超过 40 个字符的一行文字
allowed.window.scale: " auto，或 0.5 到 4 之间的数，例如 1.5 或 150%"
allowed.board.size: " 4、5 或 6"
allowed.board.goal: " 8 到 137438953472 之间 2 的幂，例如 2048"
allowed.board.four_chance: " 0 到 1 之间的数，例如 0.1"
allowed.board.clock: " true 或 false"
allowed.animation.enabled: " true 或 false"
allowed.animation.slide: " 0 到 2s 之间的时长，例如 100ms"
allowed.animation.pop: " 0 到 2s 之间的时长，例如 120ms"
allowed.animation.pop_scale: " 1 到 2 之间的数，例如 1.15"
allowed.input.swipe_distance: " 1 到 500 之间的数"
allowed.input.key_repeat: " true 或 false"
allowed.input.arrows: " true 或 false"
allowed.coach.live: " true 或 false"
allowed.coach.in_drills: " true 或 false"
allowed.match3.rule: " lines 或 groups"
allowed.match3.nudge: " true 或 false"
fault.missing_key: "缺少 {{.Key}}"
fault.bad_level: "{{.Key}} 的值是“{{.Value}}”，应为{{.Allowed}}"
fault.bad_shape: "棋盘须写在“board: |”之下，有 6 到 9 行，每行格数相同，为 6 到 9 格"
fault.bad_cell: "“{{.Value}}”不是有效的格子；请使用 . R G B Y P O * # 或 ##，颜色后可加 h、v、b，用 ~ 表示果冻，用 _ 表示缺口；写了“rules: 2”还可用 F、U、M、-，以及在颜色或点后加 c"
fault.standing_match: 棋盘一开始就有可消除的糖果
fault.no_move: 棋盘上没有可以消除的空间
fault.unfillable_cell: 第 {{.Row}} 行第 {{.Column}} 列的格子放任何颜色都会直接消除；请修改它，或与它同行同列的糖果
fault.dotted_number: "{{.Key}} 是“{{.Value}}”，其中的点被当作小数点；若指千位，请去掉这个点"
fault.bad_goals: 关卡须有 1 到 4 个目标：分数、收集本关已有的颜色、果冻、苔藓、水果，或不多于棋盘上数量的石块、笼子
fault.taken_level: 关卡不能命名为“{{.Value}}”，请重命名文件
fault.no_exit: 关卡里有水果，就需要篮子（U），且篮子上方要有格子
fault.later_rules: "水果、篮子、笼子、苔藓、空格和石块目标都需要加上一行“rules: 2”"
allowed.level.colours: " 4、5 或 6"
allowed.level.moves: " 1 到 999 之间的整数"
allowed.level.score: 不超过 1000000000 的整数
allowed.level.collect: 不超过 9999 的整数
allowed.level.stars: 三个递增的分数，例如 [2000, 4000, 6000]
allowed.sound.volume: " 0 到 1 之间的数，例如 0.5 或 50%"
allowed.sound.muted: " true 或 false"
allowed.level.rules: " 1 或 2"
allowed.level.stones: 整数，且不多于棋盘上的数量
allowed.level.cages: 整数，且不多于棋盘上的数量
allowed.level.fruit: 不超过 9999 的整数
allowed.level.pointer: 两个相邻的格子，例如 3,3 4,3，且交换后棋盘上写明的糖果能够消除
allowed.level.shows: 用引号括起的最多四个格子，例如 "F U"

twenty48: "2048"
match3: 三消
moves: 步数
moves_made: 已走
hint: 提示
retry: 重来
map: 地图
level.number: 第 {{.Count}} 关
level.endless: 无尽模式
level.endless_tip: 最高分 {{.Score}}
level.own: 你的关卡
level.own_short: 自制
level.daily_short: 每日
level.lines: 连线规则
level.no_stars: 不计星
level.go_on: 继续
level.continue: 继续
level.moves_left: {other: "还剩 {{.Count}} 步"}
level.done: 已通关
level.won_with_extra: 用了额外步数，所以不计星。
level.lost_go_on: "已完成 {{.Count}}%。要再走 {{.Total}} 步吗？这样不计星。"
level.own_hint: "每个关卡都是 {{.Path}} 中的一个文件，也可以手写。"
level.stars: "{{.Count}} / {{.Total}} 颗星"
level.play: 开始
level.won: 过关！
level.next: 下一关
level.lost: 步数用完了
level.lost_detail: "已完成 {{.Count}}%。"
level.unplayable: 本关无法按“相连”规则生成棋盘，已改用“连线”规则。
level.daily: 每日关卡
level.all: 全部关卡
level.groups: 相连规则
level.won_next: "{{.Score}} 分 · 下一颗星 {{.Total}} 分"
level.close: 就差一点！
level.stuck: 没有可交换的糖果了
level.last_moves: 还剩 5 步
level.goals_met: 目标达成！
level.shuffling: 无法交换，正在重排
level.points: "{{.Score}} 分"
level.first_edition: 第一版
goal.score: 还差 {{.Count}} 分
goal.colour: 还需收集 {{.Count}} 颗{{.Name}}糖果
goal.jelly: 还需清除 {{.Count}} 层果冻
goal.stones: 还需打碎 {{.Count}} 个石块
goal.cages: 还需打开 {{.Count}} 个笼子
goal.moss: 还需清除 {{.Count}} 块苔藓
goal.fruit: 还需运下 {{.Count}} 个水果
candy.red: 红色
candy.green: 绿色
candy.blue: 蓝色
candy.yellow: 黄色
candy.purple: 紫色
candy.orange: 橙色
candy.row: "{{.Name}}横条纹糖"
candy.column: "{{.Name}}竖条纹糖"
candy.bomb: "{{.Name}}炸弹糖"
candy.rainbow: 彩虹糖
candy.blocker: 石块
candy.strong: 铁箍石块
candy.hole: 缺口
candy.on_jelly: "果冻上的{{.Name}}"
candy.caged: 笼中的{{.Name}}
candy.moss: 苔藓
candy.fruit: 水果
candy.exit: 篮子
settings.rule: 消除规则
settings.rule_hint: 三颗连成一线，或任意三颗相连。从下一局开始生效。
settings.lines: 连线
settings.groups: 相连
settings.nudge: 停顿提醒
settings.nudge_hint: 停顿较久时指出一步可行的交换。它未必最好，也不算提示。
settings.sound: 声音
settings.volume: 音量
settings.volume_hint: 调到 0 即为静音。
help.match3_rules: 交换相邻的两颗糖果，让三颗或更多同色的连成一线：可以拖动，也可以先后点两颗。在步数用完前完成关卡目标。剩余步数会变成分数，分数越高星星越多。
help.stripe: 四连生成条纹糖，可消除一整行或一整列。
help.bomb: L 形或 T 形生成炸弹糖，可消除周围一圈。
help.rainbow: 五连生成彩虹糖，与哪种颜色交换，就消除哪种颜色。
help.jelly: 果冻上的糖果被消除时，果冻随之消失。带花边的果冻有两层。
help.stone: 石块会托住上方的糖果，在旁边消除或用爆炸可以打碎它。带铁箍的要打两次。
help.match3_specials: 两颗特殊糖果互换，威力更大。
help.swap: 交换糖果
help.switch: 切换游戏
key.swap: 空格键，再按方向键

autoplay: 自动
autoplay.stop: 停止
autoplay.fastest: 最快
hint.compare: 比较
hint.try: 试试走“{{.Name}}”
hint.any: 这里怎么走都可以。
hint.because: "试试走“{{.Name}}”。{{.Value}}"
direction.up: 上
direction.down: 下
direction.left: 左
direction.right: 右
grade.best: 最佳
grade.tie: 一样好
grade.good: 不错
grade.inaccuracy: 欠佳
grade.mistake: 失误
grade.blunder: 败着
help.autoplay: 自动玩 2048
help.live: 开关教练
help.speed: 调整自动速度
help.coach: "“提示”会显示最佳走法，再按一次可以比较四个方向。“教练”陪你练一个习惯，并在你快走错时拦住你；坚持要走，就再走一次同样的方向。菜单里的“自动”会替你走，按任意键或点一下棋盘即可接手。用过“自动”的对局不计入最高分。"

record.daily: 每日一局
record.typed: 自定局面
record.extra: {other: "加了 {{.Count}} 步"}
record.imported: 导入
record.branch: 重试
record.friend: 朋友
record.own: 你的
record.solver: 自动 ×{{.Count}}
record.hints: 提示 ×{{.Count}}
record.cleared: 关卡 {{.Name}} 已通关
record.not_cleared: 关卡 {{.Name}} 未通关
record.accuracy: 准确率 {{.Count}}%
record.moves: "{{.Count}} 步"
record.undos: 撤销 ×{{.Count}}
record.first: 首个 {{.Tile}}
record.groups: 相连规则
record.daily_not_cleared: 未通关
record.daily_of: "{{.Value}} 的每日一局"
records.title: 记录
records.games: 对局
records.statistics: 统计
records.loading: 正在读取对局…
records.none: 这里还没有对局。你玩的每一局都会显示在这里。
records.apart: 不计排名：用过“自动”、自定局面或其他规则
records.count: 局数
records.wins: 胜率
records.mean: 平均分
records.scores: 得分走势
records.accuracy: 准确率走势
records.made: "最近 {{.Count}} 局合成的方块"
records.first: "{{.Value}} 首次合成 {{.Tile}}"
records.costs: 代价最大的失误
records.rolling: "最近 {{.Count}} 局平均 · {{.Value}}"
records.real: 不计入：用过“自动”、自定局面、重试或很快放弃的对局，以及从其他应用导入、尚未标为你的对局。
records.no_statistics: 不借助“自动”玩完一局，你的进步就会显示在这里。
records.no_match: 没有符合条件的对局。
records.slot_before: 上一关
records.slot_after: 下一关
records.too_few: 满三局之后，这里会显示走势图。
records.game_number: 第 {{.Count}} 局
sort.score: 排序：得分
sort.date: 排序：日期
filter.all: 显示：全部
filter.real: 显示：计入统计
filter.won: 显示：获胜
filter.unfinished: 显示：未完成
filter.daily: 显示：每日一局
filter.others: 显示：他人的
menu.title: 菜单
menu.daily: 每日一局
menu.daily_hint: 今天大家的挑战都一样
menu.streak: "已连续 {{.Count}} 天"
menu.replay: 回看本局
menu.replay_hint: 从任意一步回看
menu.share: 分享本局
menu.receive: 打开对局
menu.code: 复制对局码
menu.position: 复制局面
menu.position_hint: 文字形式的棋盘
menu.export: 保存对局
menu.export_hint: 存成文件，朋友也能打开
menu.no_export: 走出第一步之后才能保存
menu.verse: 存为 2048verse 回放
menu.verse_hint: 供社区工具读取
menu.no_verse: "不能保存：{{.Value}}"
menu.picture: 保存图片
menu.picture_hint: 棋盘和得分
menu.paste: 粘贴
menu.paste_hint: 对局码、局面或回放
dialog.save: 另存为
menu.import: 打开文件
menu.import_hint: 来自 Tilewise、2048verse 等
menu.settings_hint: 主题、语言等
menu.help_hint: 规则、教练和按键
notice.crashed: Tilewise 上次意外退出了。对局都已保留，详情见 {{.Path}}
notice.copied: 已复制 {{.Value}}
notice.saved: 已保存 {{.Path}}
notice.not_saved: "无法写入 {{.Path}}：{{.Value}}"
notice.added: "这一局已加入你的记录，得分 {{.Score}}。"
notice.further: "后续的走法已并入你的存档，现在得分 {{.Score}}。"
notice.beside: 它与你的存档走法不同，两个版本都已保留在记录里。
notice.known: 这一局已经在你的记录里了。
notice.reading: "正在读取 {{.Count}} 个文件…"
notice.packing: 正在生成备份…
notice.merging: 正在导入备份… {{.Count}}%
notice.no_backup: "无法生成备份：{{.Value}}。"
notice.merge_failed: "备份未能全部导入：{{.Value}}。没有丢失任何内容，再次打开即可补上其余部分。"
notice.not_lasting: 浏览器可能会删除你的对局，备份一下更安心。
notice.own_storage: 之前在 Safari 里玩过？那些对局不会自动带过来。请在那边的菜单里保存备份，再到这里打开。
notice.own: 已标为你的对局，将用于统计和习题。
notice.not_own: 这一局不再标为你的对局。
notice.refused: "未作任何改动，因为{{.Value}}。"
notice.failed: "操作失败：{{.Value}}"
notice.first: 你的第一个 {{.Tile}}！
notice.progress_mended: 一个学习进度文件已损坏。其中完好的答题记录都已重新保存，原文件保留为 {{.Path}}
notice.parked: 另一局已存入记录，以后可以接着玩。
notice.muted: 声音已关闭
notice.unmuted: 声音已打开
notice.copied_link: 已复制 {{.Value}} 的链接
notice.downloading: 正在下载所需的文件，只需下载一次。你可以继续玩。
notice.no_download: 所需的文件还没有下载，联网后会自动继续。如果已经联网，请刷新页面。
notice.auto: 已开启“自动”，本局不计入最高分。
notice.new_game: “撤销”可以找回上一局。
notice.level_kept: 关卡已存入“你的关卡”。
notice.copied_level: 已复制。朋友可以把它粘贴到 Tilewise 中。
notice.not_shared: "无法分享此关卡：{{.Value}}"
notice.first_try: 只有第一次尝试计入成绩。用了提示或撤销会标上 *。
notice.playing_from: 回到了第 {{.Count}} 步。原来的对局仍然保留。
notice.copied_board: 已复制局面
notice.copied_result: 已复制成绩，可以粘贴到聊天里
notice.other_day: 这是 {{.Value}}的每日挑战。第一次尝试记为那天的成绩，但不计入连续天数。
notice.no_date: 这个链接里没有 Tilewise 能识别的日期。
imports.title: 导入结果
imports.added_card: 新加入
imports.known_card: 已存在
imports.refused_card: 未导入
imports.in_play: "有 {{.Count}} 个文件是局面、对局码或存档。最后一个现为当前对局，其余均已保留。"
imports.remarks: 遇到的问题
imports.why_refused: "{{.Path}} 未能导入：{{.Value}}。"
imports.why_left_out: "备份中的 {{.Path}} 未能完整导入：{{.Value}}。"
imports.why_doubtful: "{{.Path}} 已导入，但{{.Value}}。"
imports.more: "另有 {{.Count}} 个。"
imports.records_hint: 打开一局即可复盘
imports.mark: 这些是我玩的
imports.mark_hint: 把它们计入你的统计
imports.marked: 已标记为你的对局
imports.marked_hint: 再按一次可取消
imports.merged: 备份中的对局、最高分、星星和学习进度都已导入，原有的内容也都还在。
imports.merged_part: 备份中有一部分无法导入。其余内容都已导入，原有的内容也都还在。
imports.settings: 同时使用备份里的设置？
imports.settings_hint: {other: "会替换你的 {{.Count}} 项设置"}
imports.settings_taken: 已使用备份里的设置
imports.settings_taken_hint: 可随时在设置中更改

unsaved.title: 尚未保存
unsaved.games: {other: "{{.Count}} 局游戏"}
unsaved.detail: "{{.Games}}的最后几步无法写入 {{.Path}}：{{.Value}}。现在退出，这些进度就会丢失。"
unsaved.elsewhere: 另存到别处
unsaved.elsewhere_hint: 其他磁盘或 U 盘
unsaved.retry: 重试
unsaved.retry_hint: 腾出空间之后
unsaved.stay: 继续玩
unsaved.stay_hint: 恢复后会自动补存
unsaved.lose: 仍然退出
unsaved.lose_hint: 这些进度会丢失
unsaved.rescued_title: 已另存
unsaved.rescued: "{{.Games}}已保存在 {{.Path}}。腾出空间后，在菜单中选择“分享或打开对局”，即可从最后一步继续。"
unsaved.quit: 退出
unsaved.quit_hint: 不会丢失任何进度
unsaved.detail_answers: "你在“学习”中最新的答题记录未能写入 {{.Path}}：{{.Value}}。现在退出会丢失这些记录。"
unsaved.rescued_answers: "你的学习进度已保存在 {{.Path}}。有空间之后，把这个 JSON 文件移到 {{.Folder}} 中的“progress”文件夹即可。"

refusal.foreign: 它不是 Tilewise 的记录、对局码或局面，不是 2048verse、andstatus/game2048、GNOME 2048 或网页版 2048 的对局，也不是棋盘日志
refusal.level_text: 关卡文本不完整或已被改动，请重新完整复制
refusal.level_size: "分享的关卡不能超过 {{.Count}} KB"
refusal.level_words: "分享的关卡，名称最多 {{.Count}} 个字符，提示语最多 {{.Total}} 个字符"
refusal.unknown_form: 无法识别它的格式；对局可以是 Tilewise 记录、2048verse 或 andstatus/game2048 的回放，或每行一个完整棋盘的日志
refusal.log_line: "第 {{.Line}} 行不是棋盘：{{.What}}"
refusal.log_head: "第 {{.Line}} 行不是棋盘，所以对局从它之后开始"
refusal.log_no_move: "第 {{.Line}} 行的棋盘无法由上一个棋盘经一步加一个新方块得到"
refusal.move_time: "第 {{.Move}} 步的用时无法读取"
refusal.times: 它的用时记录条数多于步数
refusal.empty: "它是空的"
refusal.several: "其中不止一局；请逐个导入，或各存为一个文件"
refusal.code: "对局码校验不通过，输入有误"
refusal.code_shape: "对局码校验不通过，输入有误：它由三部分组成，例如 4-77G78PZP-EQ"
refusal.newer: "它来自更新版本的 Tilewise"
refusal.size: "它的棋盘是 {{.Value}}，而 Tilewise 只支持 4×4、5×5 和 6×6"
refusal.score: "它的得分是 {{.Value}}，任何对局都不可能如此"
refusal.gnome: "{{.Rows}}×{{.Rows}} 的 GNOME 2048 存档应有 {{.Rows}} 行方块和一行得分，而它首行之后有 {{.Lines}} 行"
refusal.web: "它不是网页版 2048 的完整存档"
refusal.web_grid: "它的棋盘与所写的大小不符"
refusal.name: "玩家名字超过了 {{.Most}} 个字符"
refusal.endless: "它的无尽关卡不是 Tilewise 自带的"
refusal.no_moves: "这份记录一步也没有走；用它的对局码或局面即可开始同一局"
refusal.board_long: "棋盘文本超过了 {{.Most}} 字节"
refusal.board_missing: "缺少棋盘：请写成 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8 的形式"
refusal.board_cells: "棋盘应有 16、25 或 36 格，而它有 {{.Cells}} 格"
refusal.board_several: "其中不止一个棋盘，或棋盘不是正方形"
refusal.board_blanks: "它可能是两种棋盘：算上空白格是 {{.Value}}，不算则是 {{.Other}}"
refusal.board_tabs: "其中的制表符可能是缺了一行的棋盘里的空白格，也可能只是 {{.Value}} 棋盘里的间隔；请在每个空白格里写 0"
refusal.board_gap: "其中的空行可能是一行空白格，也可能不算一行；请在每个空白格里写 0"
refusal.board_margins: "它的空白行或列既可能属于棋盘，也可能只是留白；请在每个空白格里写 0"
refusal.exponent: "{{.Value}} 代表的方块超出了这种大小的棋盘所能合成的范围"
refusal.board_ragged: "{{.Rows}} 行的棋盘每行应有 {{.Rows}} 格，而第 {{.Row}} 行有 {{.Cells}} 格"
refusal.board_total: "方块之和达到了 2^43，任何对局都不可能如此"
refusal.board_size: "棋盘是 {{.Rows}}×{{.Rows}}，而规则中的大小是 {{.Size}}"
refusal.board_empty: "棋盘是空的，而对局至少需要一个方块"
refusal.tile: "第 {{.Row}} 行的 {{.Value}} 不是方块：请使用 0，或 2 到 4398046511104 之间的 2 的幂"
refusal.notation: '棋盘 {{.Value}} 不符合记录的写法：数字之间用逗号，行之间用斜杠'
refusal.start_score: "任何对局都不可能有 {{.Value}} 分"
refusal.rules_size: "棋盘大小是 {{.Value}}，而不是 4 到 6"
refusal.rules_goal: "目标是 {{.Value}}，而不是 8 到 137438953472 之间的 2 的幂"
refusal.rules_chance: "出现 4 的概率不在 0 到 1 之间"
refusal.shape: "三消棋盘应有 6 到 9 行（用 / 分隔），每行格数相同，为 6 到 9 格"
refusal.cell: "第 {{.Row}} 行的 {{.Value}} 不是有效的格子：请使用 R、G、B、Y、P 或 O（后面可加 h、v、b 或 c），或 *、#、##、M、F、U、-，再加最多三个 ~；缺口用 _"
refusal.standing_match: "棋盘开局就有可消除的连线"
refusal.no_move: "棋盘上没有可以消除的空间"
refusal.gap: "第 {{.Row}} 行第 {{.Column}} 列放任何颜色都会直接消除"
refusal.goals: "关卡需要 1 到 4 个目标：分数、收集本关会出现的颜色、果冻、苔藓、水果，或不多于现有数量的石块、笼子"
refusal.rule: "规则是 {{.Value}}，而不是 lines 或 groups"
refusal.colours: "关卡应有 4 到 6 种颜色，而不是 {{.Value}} 种"
refusal.level: "关卡应有名称，步数为 1 到 999"
refusal.too_many: "一局最多 5,000,000 步"
refusal.cut: "文件不完整"
refusal.syntax: "它不是 Tilewise 文件：从第 {{.Byte}} 字节起不是有效的 JSON"
refusal.not_record: "它不是 Tilewise 的记录"
refusal.field: "它的字段 {{.Value}} 的值类型不对"
refusal.time: "{{.Value}} 不是 2026-12-25T18:30:00Z 这样的时间"
refusal.value: "它的种子或某个时间的写法不对，应写在引号里"
refusal.letter: "第 {{.Move}} 步是 {{.Value}}，而不是 U、D、L 或 R"
refusal.illegal: "第 {{.Move}} 步无法走出"
refusal.no_slide: "第 {{.Move}} 步无法走出：没有方块移动"
refusal.taken: "第 {{.Move}} 步无法走出：新方块所在的格子已被占用"
refusal.off_board: "第 {{.Move}} 步无法走出：新方块在棋盘之外"
refusal.new_tile: "第 {{.Move}} 步无法走出：新方块既不是 2 也不是 4"
refusal.no_tile: "第 {{.Move}} 步没有新方块"
refusal.given: "第 {{.Move}} 步没有写成一个方向加一个新方块"
refusal.given_start: "只有不由种子生成的 2048 对局才能带有给定的方块"
refusal.start_tiles: "它的初始方块不是各占一格的 2 或 4"
refusal.cut_move: "它在第 {{.Move}} 步处被截断"
refusal.verse_digit: "第 {{.Move}} 步含有 {{.Value}}，2048verse 回放中没有这个字符"
refusal.verse_end: "无法确定回放到哪里结束，因为其后的内容也可能是一步棋；请删去它，或把回放放在反引号之间"
refusal.verse_older_size: "它以 {{.Value}} 开头，但 2048verse 的旧格式只能记录 4×4"
refusal.verse_game: "它不是 2048 对局"
refusal.verse_start: "它始于自定局面"
refusal.verse_one_tile: "它开局只有一个方块，而不是两个"
refusal.andstatus_type: "它是 andstatus/game2048 的 {{.Value}} 类文件，而只有 \"GameRecord:2\" 可以读取"
refusal.andstatus_head: "它的开头部分不符合 andstatus/game2048 的写法"
refusal.final_board: "它的走法得不到其终局棋盘，文件可能不完整"
refusal.loaded: "它在第 {{.Move}} 步之后另摆了局面，因此这里的对局从那里开始"
refusal.line_start: "有一条分支从第 {{.Move}} 步开始，而总共只有 {{.Total}} 步"
refusal.kept_list: "它保留的分支不是列表"
refusal.history: "它的历史记录超过 {{.Most}} 项"
refusal.kept_end: "保留的第 {{.Line}} 条分支与所写的结局不符"
refusal.no_rules: "它没有写明规则"
refusal.seed: "它的种子生成不了所写的开局"
refusal.id: "它没有有效的 ID"
refusal.origin: "{{.Value}} 不是有效的来源"
refusal.cursor: "它停在第 {{.Move}} 步，而总共只有 {{.Total}} 步"
refusal.count: "它有一项计数小于 0"
refusal.outcome: "按它的走法得不到所写的棋盘和得分"
refusal.peak: "按它的走法得不到所写的最高分"
refusal.index: "它指向一局不可能存在的对局"
refusal.null: "它的字段 {{.Value}} 是 null，已按未填写处理"
refusal.null_chance: "它的字段 \"four_chance\" 是 null，已按 {{.Value}} 处理"
refusal.large: "它超过了 {{.Most}} MB"
refusal.missing: "文件或文件夹不存在"
refusal.forbidden: "没有访问权限"
refusal.read_only: "磁盘为只读"
refusal.full: "磁盘已满"
refusal.busy: "它正被另一个程序占用"
refusal.folder: "它是文件夹，不是文件"
refusal.changed: "它刚被另一个程序改动了"
refusal.system: "系统拒绝读写（{{.Value}}）"
refusal.progress: "它不是完整的学习进度文件"
refusal.review: "它不是完整的复盘文件"
refusal.not_backup: "这个 zip 文件里没有 Tilewise 备份，或备份残缺太多"
refusal.backup_files: "其中的文件超过 {{.Most}} 个"
refusal.backup_unpacked: "它解压后超过 {{.Most}} MB，或其中有文件超过 {{.Each}} MB"
refusal.backup_name: "其中的文件名 {{.Value}} 指向文件夹之外"
refusal.backup_damaged: "它已损坏"
refusal.backup_missing: "压缩包里缺少这一部分"
refusal.backup_theme: "这个主题有错误"
refusal.no_exit: "关卡里有水果，就需要篮子，且篮子上方要有格子"
refusal.edition: "水果、篮子、笼子、苔藓、空格和石块目标需要第二版规则"

replay.title: 回放
replay.back: 上一步
replay.forward: 下一步
replay.play: 播放
replay.pause: 暂停
replay.position: 第 {{.Count}}/{{.Total}} 步
replay.score: "{{.Score}} 分"
replay.chart: "对局走势图，第 {{.Count}} 步，共 {{.Total}} 步"
replay.retry: 从这里继续
replay.delete: 删除
replay.delete_title: 删除这一局？
replay.delete_detail: 这一局和它的得分都将无法恢复。
replay.keep: 保留
replay.own_long: 这一局是我玩的
replay.claim: 标为你的
replay.own: 你的对局
review.start: 复盘
review.cancel: 取消
review.progress: 复盘中 {{.Count}}%
review.accuracy: 准确率 {{.Count}}% · {{.Score}} 分
review.previous: 上一处
review.next: 下一处
review.previous_long: 上一个关键步
review.next_long: 下一个关键步
review.verdict: "第 {{.Count}} 步 · {{.Grade}}"
replay.scores: 得分
review.summary: 本局合计：欠佳（?!）{{.Inaccuracies}}，失误（?）{{.Mistakes}}，败着（??）{{.Blunders}}
review.key: 关键
review.list: 关键时刻与失误
review.show_notes: 教练的讲解
review.none: 没有这类走法。
review.whole: 整局
review.whole_short: 全部
review.stretch: "到 {{.Tile}}"
review.zoom_in: 放大
review.zoom_out: 缩小
practice.start: 练习
practice.stop: 完成
practice.title: 习题
practice.ask: 找出最佳的一步
practice.how: 这里只有一步是好棋。滑动或按方向键。
practice.right: "“{{.Name}}”，找对了！"
practice.wrong: 这一步不对
practice.again: 再试一次
practice.best: 答案是“{{.Name}}”
practice.answer: 显示答案
practice.finish: 结束
practice.result: 共 {{.Total}} 题，首次答对 {{.Count}} 题。
practice.next: 下一题
practice.start_these: "练习 {{.Count}} 道题"
practice.position: 第 {{.Count}} 题，共 {{.Total}} 题
practice.once_more: 镜像翻转，再来一次
practice.sound: 这一步和最佳的一步差不多好。
practice.compare: 比较走法
practice.play_best: 走最佳一步
practice.result_returning: 共 {{.Total}} 题，首次答对 {{.Count}} 题。答错的题明天会再出现。
practice.done: 本轮结束
practice.look: 再看看
practice.more: 更多习题
practice.next_lesson: 下一课
practice.begin: 轮到你了
practice.make: "实战：合成一个 {{.Tile}}"
practice.make_in_corner: "合成一个 {{.Tile}}，并守住角落"
practice.reach_corner: 把最大的方块送进角落
practice.play_out: 这回自己走。新方块随机出现，快走错时教练会拦住你。
practice.moves_left: "还剩 {{.Count}} 步"
practice.met: 你做到了！
practice.stuck: 无路可走了
practice.out_of_moves: 步数用完了
practice.other_tiles: 每次尝试的新方块都不同。
practice.goes_on: 一种可能的后续
practice.how_game: 这个局面来自实战。滑动或按方向键。
practice.follow: 跟着箭头走
practice.follow_how: 滑动或按方向键
practice.follow_now: 现在先走“{{.Best}}”
practice.followed: 就是这个道理
practice.followed_next: 接下来，自己找出该怎么走。
practice.move: 第 {{.Count}} 步，共 {{.Total}} 步
practice.skip: 跳过
practice.once_again: 再来一遍
practice.finished: 课程完成
practice.unfinished: 还没完成
practice.solved: 共 {{.Total}} 题，已完成 {{.Count}} 题，进度会保留。
practice.rest: 做完剩下的
practice.rating: 你的等级分是 {{.Value}}
practice.rating_moved: 你的等级分是 {{.Value}}（{{.Count}}）
practice.score: "{{.Total}} 题答对 {{.Count}} 题"
practice.today: 今日习题
practice.of_date: "{{.Value}}的习题"
practice.tomorrow: 明天还有五道新题。
practice.other_day: 只有当天的习题才计入连续天数。
practice.for_fun: 已经答过 · 不计成绩
practice.dots: 答对 {{.Count}}，答错 {{.Value}}，还剩 {{.Total}}
practice.use_it: 现在玩一整局，把它用上吧。
practice.up_next: 下一课是“{{.Name}}”。
practice.solved_before: 这次 {{.Total}} 题完成了 {{.Count}} 题。课程仍算已完成。
practice.early: 这是明天的习题，成绩记在明天。
practice.needs_corner: 最大的方块还必须在角落里。每次尝试的新方块都不同。
practice.bring_back: 最大的方块离开了角落。尽快把它送回去。
practice.forced: 现在怎么走都守不住角落。先沿着边滑开，再马上滑回来。
help.statistics: 在记录中查看统计
help.clipboard: 复制局面；粘贴
help.replay_title: 回放时
help.replay: 每一局都保存在记录里，打开即可回放。在 2048 中，教练会指出转折点，并让你练习走错的几步。
help.step: 单步；跳转
help.mistakes: 跳到关键步
help.review: 练习，或取消复盘
help.faults: 按等级列出失误
help.zoom: 下一阶段；放大；缩小
help.goal_of_chances: 选择目标
help.move_list: 走法列表；在其中上下移动
help.pace: 残局训练何时点评
help.give_up: 残局训练：转动棋盘、放弃或重试
key.sideways: 左、右
key.upright: 上、下

chance.of_tile: 合成 {{.Tile}} 的概率
chance.of_living: 再撑 {{.Count}} 步的概率
chance.of_merge: "合并 {{.Tile}} 的概率"
chance.of_living_short: 再撑 {{.Count}} 步
chance.at_least: 至少 {{.Chance}}
chance.then: "{{.Chance}}，之后 {{.Next}}"
chance.played: "{{.Chance}} · 实战"
chance.of_a_good_player: 熟练玩家合成 {{.Tile}} 的概率
chance.own: 你合成 {{.Tile}} 的概率
chance.theirs: 这位玩家合成 {{.Tile}} 的概率
chance.of_arrows: 箭头上是熟练玩家合成 {{.Tile}} 的概率，点一下可试走。
verdict.forced: 只有“{{.Played}}”可走。
verdict.best: "“{{.Played}}”是最佳的一步。"
verdict.tie: "“{{.Played}}”是最佳的走法之一。"
verdict.good: "“{{.Played}}”不错，“{{.Best}}”略好一些。"
verdict.worse: 走“{{.Best}}”比走“{{.Played}}”胜算更大。
verdict.line: "“{{.Best}}”更好，但原因一两句话说不清。走“{{.Played}}”之后，很可能接着走：{{.Line}}。"
verdict.next_goal: "两种走法都能合成 {{.Tile}}，所以要看合成 {{.Next}} 的概率。{{.Value}}"
verdict.comma: 、
verdict.luck: 新方块落得不巧，熟练玩家的胜算从 {{.Chance}} 跌到了 {{.Left}}。
verdict.save: "“{{.Played}}”守住了局面。即使是次佳的走法，胜算也会少 {{.Points}} 个百分点。"
verdict.luck_forced: 新方块落得不巧，只剩“{{.Name}}”可走，熟练玩家的胜算从 {{.Chance}} 跌到了 {{.Left}}。
verdict.own_cause: "{{.Slip}}熟练玩家很快就能挽回，但这一局再也没缓过来。"
slip.death: 走“{{.Played}}”，无论来什么方块，对局都会结束。
slip.risk_surely: 走“{{.Played}}”，对局几乎一定会结束。
slip.risk: 走“{{.Played}}”，对局可能直接结束。
slip.danger: 走“{{.Played}}”，几步之内就可能无路可走。
slip.crowd: 走“{{.Played}}”，能合并的方块就太少了。
slip.corner: 走“{{.Played}}”会让 {{.Tile}} 离开角落。
slip.return: 走“{{.Played}}”，{{.Tile}} 还是进不了角落。
slip.forced: 走“{{.Played}}”之后，{{.Tile}} 可能被迫离开角落。
slip.lift: 走“{{.Played}}”会把大方块推离边缘。
slip.unlock: 走“{{.Played}}”会让 {{.Tile}} 所在的满排松动。
slip.jam: 走“{{.Played}}”，{{.Tile}} 那一排仍会卡住。
slip.trap: 走“{{.Played}}”，{{.Tile}} 会被更大的方块困住。
slip.free: 走“{{.Played}}”，{{.Tile}} 仍被更大的方块困住。
slip.chain: 走“{{.Played}}”，{{.Tile}} 就接不上数字链。
slip.middle: 走“{{.Played}}”会把 {{.Tile}} 留在棋盘中间。
slip.merge: 走“{{.Played}}”会错过两个 {{.Tile}} 的合并。
slip.apart: 走“{{.Played}}”会耽误两个 {{.Tile}} 的合并。
slip.worse: 走“{{.Played}}”会让局面困难得多。
reason.risk_surely: "走“{{.Played}}”，对局几乎一定会结束。“{{.Best}}”更安全。"
reason.risk: "走“{{.Played}}”，对局可能直接结束。概率为 {{.Odds}}，走“{{.Best}}”更安全。"
reason.danger: "走“{{.Played}}”，空间就不够了。{{.Count}} 步之内无路可走的概率是 {{.Odds}}，走“{{.Best}}”则是 {{.BetterOdds}}。"
reason.corner: "走“{{.Played}}”会让 {{.Tile}} 离开角落。走“{{.Best}}”能守住角落。"
reason.return: "走“{{.Best}}”，{{.Tile}} 在 {{.Count}} 步之内进入角落的概率是 {{.BetterOdds}}，走“{{.Played}}”只有 {{.Odds}}。"
reason.return_surely: "走“{{.Best}}”，{{.Tile}} 在 {{.Count}} 步之内就能进入角落，走“{{.Played}}”则不能。"
reason.forced: "走“{{.Played}}”之后，{{.Tile}} 可能被迫离开角落。新方块造成这种局面的概率是 {{.Odds}}。"
reason.unlock: "走“{{.Played}}”会让 {{.Tile}} 所在的满排松动。走“{{.Best}}”能锁住这一排，不让它滑动。"
reason.jam: "走“{{.Played}}”，{{.Tile}} 那一排仍会卡住。这一排顺序不对，走“{{.Best}}”能把它松开。"
reason.trap: "走“{{.Played}}”，{{.Tile}} 会被更大的方块困住。走“{{.Best}}”则不会。"
reason.free: "走“{{.Played}}”，{{.Tile}} 仍被更大的方块困住。走“{{.Best}}”能给它腾出空间。"
reason.chain: "走“{{.Played}}”，{{.Tile}} 就接不上数字链。走“{{.Best}}”能保持相连。"
reason.merge: "走“{{.Played}}”会错过两个 {{.Tile}} 的合并。棋盘已经很挤，走“{{.Best}}”能腾出空位。"
reason.apart: "走“{{.Played}}”会耽误两个 {{.Tile}} 的合并。走“{{.Best}}”，{{.Count}} 步之内能合并的概率是 {{.BetterOdds}}，走“{{.Played}}”只有 {{.Odds}}。"
reason.apart_surely: "走“{{.Best}}”，{{.Count}} 步之内就能合并两个 {{.Tile}}，走“{{.Played}}”则不能。"
reason.return_now: "“{{.Best}}”能把 {{.Tile}} 送进角落，“{{.Played}}”则不能。"
moment.luck: 运气不佳
moment.save: 成功解围
moment.death: 直接输掉
moment.risk: 把胜负押在新方块上
moment.danger: 空间耗尽
moment.corner: 离开角落
moment.return: 没能回到角落
moment.forced: 可能被迫离角
moment.unlock: 松开了满排
moment.jam: "卡住的一排没有松开"
moment.trap: 困住了 {{.Tile}}
moment.free: "没能救出 {{.Tile}}"
moment.chain: 数字链断开
moment.merge: 错过合并
moment.apart: "耽误了 {{.Tile}} 的合并"
story.play: 局势从第 {{.Count}} 步开始变差。
story.luck: 第 {{.Count}} 步运气不佳，是本局的转折点。
story.faded: 这局不是输在某一步上，而是棋盘渐渐满了。
story.open: 第 {{.Count}} 步的损失至今没有挽回。
story.undecided: 到目前为止，还没有哪一步决定胜负。
story.clean: 到目前为止没有失误。
story.gamble: "{{.Value}}第 {{.Count}} 步的无谓冒险成了最后一根稻草。"
story.hasty_blunder: "{{.Value}}败着都走得太急：每步只用 {{.Count}} 秒，其他每步用 {{.Other}} 秒。"
story.hasty_mistake: "{{.Value}}失误的几步都走得太急：每步只用 {{.Count}} 秒，其他每步用 {{.Other}} 秒。"
figure.played: 实战 · {{.Chance}}
figure.later: "再走 {{.Count}} 步"
figure.better: 更好 · {{.Chance}}
figure.new_tile: 新方块
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: 合成了 {{.Tile}}
review.turned: 第 {{.Count}} 步 · {{.Grade}} · 转折点
review.turned_quietly: 第 {{.Count}} 步 · 转折点
replay.start: 起点
replay.end: 终局 · {{.Score}} 分
replay.so_far: 目前 · {{.Score}} 分
replay.reading: 第 {{.Count}} 步 · {{.Value}}
replay.resume: 继续玩
replay.deal: 玩同一开局
replay.you: 你
replay.friend: 朋友
replay.rival: "{{.Name}} 在同一开局得 {{.Score}} 分，本局得 {{.Total}} 分。"
replay.line: "细线：{{.Value}}"
explore.title: 推演
explore.try: 试走
explore.follow: 放置方块
explore.edit: 编辑
explore.best: 最佳一步
explore.begin: 从这里开一局
explore.clear: 清空
explore.try_title: 随意试走
explore.try_how: 滑动或按方向键。你的对局保持不变。
explore.follow_title: 同步别处的对局
explore.follow_how: 在这里走同样的一步，再放上那边出现的方块。
explore.place: 新方块在哪里？
explore.place_how: 点一下它所在的格子，再点一下变成 4。也可以用方向键移过去，按 2 或 4。
explore.stuck: 无路可走
explore.stuck_how: 编辑棋盘后可以继续。
explore.edit_how: 先点格子再点方块，或直接输入数字。拖动方块可以移动，拖出棋盘即可删除。
explore.next_move: 下一步
explore.goal: 目标
explore.by_best_play: 按最佳走法
explore.by_good_player: 按熟练玩家算
explore.moves: 走法
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: "代替“{{.Name}}”"
explore.other_tile: 新方块不同
explore.opened: 你打开的局面
explore.entered: 你摆出的棋盘
explore.back_to_entry: 回到你摆出的棋盘
explore.best_is: "最佳走法是“{{.Name}}”：{{.Chance}}"
explore.veiled: 这是你正在进行的对局
explore.veiled_how: 查看胜算会记一次提示。试走和查看其他棋盘不算。
explore.unveil: 显示胜算
positions.title: 局面
positions.name: 名称
positions.keep: 保存当前棋盘
positions.how: 给棋盘起个名字，它会和你的进度一起保存。
positions.kept: "已保存“{{.Name}}”。"
positions.dropped: 已删除
drill.title: 残局训练
drill.eight: 八个活动格
drill.eight_hint: 为高手准备的短残局。八个大方块保持不动，只用其余格子。每一步都有精确评估。
drill.ten: 十个活动格
drill.ten_hint: 有六个大方块的较长残局，按教练的估值评估。
drill.own: 你的局面
drill.own_hint: 要训练自己的残局，请在“推演”中打开它。
drill.snake: "蛇形合成 {{.Tile}}"
drill.block: "块形合成 {{.Tile}}"
drill.position: "自选局面：合成 {{.Tile}}"
drill.merge: "合并 {{.Tile}}"
drill.start: 训练此局面
drill.hopeless: 残局库显示这个局面毫无胜算，无法用来训练。
drill.untried: 尚未尝试
drill.unfinished: 继续上次的尝试
drill.brief: "保住 {{.Share}} · {{.Total}} 局胜 {{.Count}} 局 · 最佳走法至少 {{.Best}}"
drill.free_cells: "{{.Count}} 格残局"
drill.each_move: 每步点评
drill.at_the_end: 结束时点评
drill.aim_merge: "合并 {{.Tile}}，并保持更大的方块不动"
drill.aim: "一直走到合成 {{.Tile}}"
drill.turn: 转动棋盘
drill.wrecked: 几乎没有胜算了，之后的走法不再计入。
drill.how: 不能撤销。中途离开，进度也会保留。
drill.how_often: "从这个开局起，最佳走法的胜率至少为 {{.Best}}。不能撤销。中途离开，进度也会保留。"
drill.strip: 你保住的胜算
drill.share: "保住 {{.Share}}"
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: "“{{.Name}}”更好"
drill.cells: "{{.Count}} 格"
drill.give_up: 放弃
drill.given_up: 已放弃
drill.broken: 大方块移动了
drill.weighing: 教练正在评估你的最后几步。
drill.kept: "你的走法保住了 {{.Share}} 的胜算。"
drill.kept_so_far: "你的走法此前保住了 {{.Share}} 的胜算。这局记为失败，保住的胜算记为零。"
drill.lucky: "你的走法保住了 {{.Share}} 的胜算，而且运气不错。"
drill.unlucky: "你的走法保住了 {{.Share}} 的胜算，这次只是运气不好。"
drill.rate: "你在这里 {{.Total}} 局胜 {{.Count}} 局，胜率 {{.Value}}。最佳走法的胜率至少为 {{.Best}}。"
positions.unnamed: "含 {{.Tile}} 的局面"
menu.explore_hint: 试走，或摆一个局面
menu.autoplay_hint: 看电脑接着走这一局
menu.calendar_hint: 每天第一次尝试的成绩
menu.share_or_open: 分享或打开对局
menu.share_or_open_hint: 图片、对局码和回放文件
menu.backup_hint: 把全部内容带到另一台设备
backup.title: 备份
backup.detail: 你的对局、最高分、星星、学习进度和设置，都在这一个文件里。可以妥善保存，也可以在别的手机、电脑或浏览器里打开。
backup.save: 保存备份
backup.save_hint: 全部内容，一个 zip 文件
backup.open: 打开备份
backup.open_hint: 只会添加，不会删除
menu.mute_hint: 点按即可关闭
menu.unmute_hint: 点按即可打开
key.digits: 输入数字
help.coach_title: 教练
help.habits: 对局结束后，教练会学习你的走法，在你的“分身”上试验八个习惯，再告诉你哪个最有帮助。你的胜算走势图也来自这个分身。
help.chance: 每一步旁的数字就是胜算：水平不错但也会犯错的熟练玩家，从那里达成下一个目标的概率。目标先是 2048，然后是 4096，依此类推；在 5×5 和 6×6 上则是再撑 200 步。“至少”表示这是按完美走法算出的残局。
help.grades: 每一步按损失的胜算评级：5 个百分点是欠佳（?!），10 个是失误（?），30 个是败着（??）。无谓地冒输掉的风险，或者胜算本就不大却又损失不少，都至少算作欠佳。
help.accuracy: 准确率表示你在关键时刻选得有多好，100% 表示胜算毫无损失。能合成 256 的玩家约为 55%，1024 约为 80%，4096 则在 90% 以上。
help.explore: 在“推演”中可以试走，或摆出任意棋盘，同时查看胜算。只有查看当前对局的胜算才记为提示。
help.explore_title: 推演时
help.editor_title: 在关卡编辑器中
help.editor: 在“地图”的“自制”中，可以制作三消关卡并分享。每次改动都会立即保存。
help.paint: 选择格子；涂画；清空
help.brush: 换画笔
help.ends: 开局；终局
help.notes: 滚动讲解
help.own: 把别处的对局标记为自己的
help.try: 走棋，或选择格子
help.best: 走最佳一步
help.steps: 后退；前进；开头；末尾
help.modes: 试走、放置方块或编辑
help.set_tile: 设置、加倍、减半或删除方块
help.sort: 记录排序
help.filter: 筛选记录
help.remedy: 针对这处失误的课程
help.learn_title: 在“学习”中
help.learn: “学习”会列出你要逐个养成的习惯，并推荐下一步做什么。每个习惯都有一节课，还有每天五道习题、分级习题，以及用你自己的失误出的习题。
help.answer: 作答
help.other_button: 按另一个按钮
help.mute: 关闭或重新打开声音
help.fruit: 水果会下落，也能交换，但不能消除。把它运到篮子上。
help.cage: 笼中的糖果不能移动。让它参与消除，或用爆炸打到它，就能放它出来。
help.moss: 苔藓和石块一样可以打碎。只要有一步没打到苔藓，它就会蔓延。
help.pairs: 组合
help.obstacles: 障碍
help.two_stripes: 两颗条纹糖清除一行和一列。
help.stripe_and_bomb: 条纹糖加炸弹糖清除三行和三列。
help.two_bombs: 两颗炸弹糖清除 5×5 的范围。
help.rainbow_and_stripe: 彩虹糖把与条纹糖同色的糖果都变成条纹糖，并全部引爆。
help.rainbow_and_bomb: 换成炸弹糖，就都变成炸弹糖。
help.two_rainbows: 两颗彩虹糖清除整个棋盘。
help.play_hint: 三消：按提示走
help.slot: 在记录中选择关卡
help.full_screen: 全屏

learn.title: 学习
learn.lessons: 课程
learn.lesson: "课程：{{.Name}}"
learn.start: 开始
learn.due: "{{.Count}} 道习题待做"
learn.looking: 正在寻找习题
learn.from_games: 走错的地方，再练一遍
learn.solved: "{{.Count}} / {{.Total}}"
learn.next: 推荐 · {{.Count}} / {{.Total}}
learn.finished: 已完成 · {{.Count}} / {{.Total}}
learn.five: 五道习题
learn.today: 今天
learn.solve: 开始
learn.go_on: 继续
learn.result: 结果
learn.begun: 已开始
learn.played: 已完成
learn.rating: 习题等级分
learn.usual_tile: 通常能合成
learn.was: 原为 {{.Tile}}
learn.way: 通往 {{.Tile}} 之路
learn.rise: 原来 10 次中做到 {{.Count}} 次，现在 {{.Total}} 次
learn.kept: 10 次中做到 {{.Count}} 次
learn.learned: 已掌握
learn.later: 以后再学
learn.next_lesson: 推荐 · 一节短课
learn.alone: 独立玩一局
learn.alone_hint: 看看你学会了多少
learn.coached_hint: 在整局里练习你的习惯
learn.rated_hint: 按你的等级分挑选
learn.advanced: 进阶：大方块
learn.first_lesson: 入门第一课，先打好基础
learn.daily: 每日{{.Name}}
learn.own: 你的 {{.Count}} 道实战错题
cost.risk: 冒直接输掉的风险
cost.danger: 空间耗尽
cost.corner: 离开角落
cost.return: 没能回到角落
cost.forced: 可能被迫离角
cost.unlock: 松开满排
cost.jam: 任由一排卡住
cost.trap: 困住方块
cost.free: 没能救出方块
cost.chain: 数字链断开
cost.merge: 错过合并
cost.apart: 耽误合并

habit.room.title: 满盘求生
habit.room.rule: 棋盘快满时，要保证走完后无论新方块落在哪里，都还能合并。
habit.hold.title: 守住角落
habit.hold.rule: 把最大的方块和它旁边的大方块留在角落，滑出去了就送回来。
habit.spare.title: 给自己留一步
habit.spare.rule: 把最大的方块留在角落，并始终留好一步不会带走它的后路。
habit.three.title: 只用三个方向
habit.three.rule: 除非别无选择，不要把大方块推离它们靠着的那条边。
habit.chain.title: 排好数字链
habit.chain.rule: 把最大的方块放在角落，让其余大方块从它开始，由大到小排成一串。
habit.merge.title: 为合并做准备
habit.merge.rule: 在能碰到一起的相同方块中找出最大的一对，尽快合并它们。
habit.edge.title: 让中间空出来
habit.edge.rule: 把 32 及更大的方块留在边上，不要放在中间。
habit.trap.title: 不让方块被困
habit.trap.rule: 每一步都尽量别让小方块被大方块围住。
habit.next: 下一个习惯：{{.Name}}
habit.open: 你的下一个习惯
habit.caption: 你的下一个习惯
habit.thinking: 教练正在研究你的走法
habit.none: 暂时没有要练的新习惯
habit.none_detail: 琢磨具体的走法，收获会更大。看看这局的转折点，再练练走错的几步。
habit.made: 你合成了 {{.Tile}}
habit.usual: "{{.Score}} 分 · 你通常是 {{.Value}} 分"
habit.move: 第 {{.Count}} 步
habit.other_game: 另一局中
habit.chart: 你合成下一个大方块的概率
habit.yours: 你走了“{{.Name}}”
habit.better: 更好：“{{.Name}}”
habit.kept: 这个习惯你做到了
habit.kept_coached: 有辅助时你做到了
habit.in_ten: 10 次中的 {{.Count}} 次
habit.expect: 独立玩时，有这个习惯每局约得 {{.Score}} 分，没有则约 {{.Value}} 分。
habit.points: "{{.Score}} 分"
habit.alone: 只有不用辅助的对局，才能证明你掌握了。
habit.improved: 有进步：{{.Name}}
habit.learned: 已掌握：{{.Name}}
habit.rise: 原来 10 次中做到 {{.Count}} 次，现在是 {{.Total}} 次。
habit.rise_last: 上一局 10 次中做到 {{.Total}} 次，原来是 {{.Count}} 次。
habit.moves: 逐步复盘
habit.play: 和教练一起玩
habit.history: 习惯的变化
habit.history_how: 在不用辅助的对局中，每个习惯你做到的比例。
coach.button: 教练
coach.watching: 留意失误
coach.run: 连续 {{.Count}} 步
coach.wait: 等等
coach.again: 换个方向，或再走一次“{{.Played}}”确认。
coach.pause: 先停一下，再做选择。
coach.begun: 圈出的就是你的角落。快走错时，教练会拦住你。

calendar.title: 每日成绩
calendar.play: 开始今天这一局
calendar.resume: 继续今天这一局
calendar.play_again: 再玩一次（不计成绩）
calendar.month: "{{.Value}} 年 {{.Name}} 月"
calendar.months: 1 2 3 4 5 6 7 8 9 10 11 12
calendar.weekdays: 一 二 三 四 五 六 日
calendar.earlier: 上个月
calendar.later: 下个月
calendar.result: 合成 {{.Tile}}，得 {{.Score}} 分
calendar.legend: 每天只有第一次尝试计入成绩。* 表示用了提示、撤销、教练或自动，三个点表示还没玩完。

praise.good: 漂亮！
praise.better: 太棒了！
praise.best: 精彩绝伦！

chapter.shop: 糖果店
chapter.shop_1: 橱窗里的糖果
chapter.shop_2: 棒棒糖树
chapter.shop_3: 彩旗
chapter.shop_4: 气球
chapter.quarry: 采石场
chapter.quarry_1: 水晶
chapter.quarry_2: 矿车
chapter.quarry_3: 吊车
chapter.quarry_4: 瀑布
chapter.castle: 城堡
chapter.castle_1: 旗帜
chapter.castle_2: 玫瑰丛
chapter.castle_3: 天鹅
chapter.castle_4: 小龙
chapter.orchard: 果园
chapter.orchard_1: 满树繁花
chapter.orchard_2: 苹果
chapter.orchard_3: 蜂箱
chapter.orchard_4: 灯笼
chapter.aviary: 鸟舍
chapter.aviary_1: 小鸟
chapter.aviary_2: 喷泉
chapter.aviary_3: 火烈鸟
chapter.aviary_4: 孔雀
chapter.forest: 古森林
chapter.forest_1: 蘑菇
chapter.forest_2: 风铃草
chapter.forest_3: 猫头鹰
chapter.forest_4: 小鹿
chapter.next: "即将解锁：{{.Name}}"
chapter.new: "已解锁：{{.Name}}"
chapter.missing: {other: "还差 {{.Count}} 颗星"}
chapter.alive: 这里已经生机勃勃
chapter.look: 去看看
chapter.earlier: 上一处
chapter.later: 下一处
shelf.build: 制作关卡
shelf.build_hint: 画出棋盘，让机器人试玩
shelf.paste: 粘贴关卡
shelf.paste_hint: 朋友发来的文本或链接
shelf.open: 打开文件
shelf.open_hint: 朋友发来的关卡文件
shelf.unfinished: 未完成
editor.unnamed: 我的关卡
editor.edit: 编辑
editor.try: 试玩
editor.goals: 目标
editor.goals_title: 目标及其他
editor.board: 棋盘
editor.share: 分享此关卡
editor.link: 复制链接
editor.link_hint: 在浏览器中打开此关卡
editor.text: 复制为文本
editor.text_hint: 可粘贴到 Tilewise 中
editor.file: 保存为文件
editor.file_hint: 可在 Tilewise 中打开，或手动编辑
editor.delete_title: 删除此关卡？
editor.delete_detail: 关卡将被永久删除，对局仍留在记录中。
editor.brush: "画笔：{{.Name}}"
editor.how: 再涂一次即可擦除。空格会随机放入糖果。
editor.no_proposal: 等机器人获胜后可用
editor.kept_beside: "此关卡在别处被改动过，那个版本已另存为“{{.Name}}”。"
editor.any_candy: 橡皮
editor.jelly_1: 果冻
editor.jelly_2: 双层果冻
editor.jelly_3: 三层果冻
editor.cage: 笼子
editor.row_stripe: 横条纹
editor.column_stripe: 竖条纹
editor.bomb: 炸弹
editor.moves: 步数
editor.score: 得分
editor.collect: "收集{{.Name}}"
editor.stones: 打碎石块
editor.cages: 打开笼子
editor.fruit: 水果总数
editor.rows: 行数
editor.columns: 列数
editor.colours: 颜色数
editor.name: 名称
editor.tip: 开局前的提示语
editor.stars: "两星需要 {{.Score}} 分，三星需要 {{.Total}} 分。"
editor.with_stars: "两星 {{.Score}} 分，三星 {{.Total}} 分"
editor.take_proposal: 采用机器人建议的步数
editor.take_moves: {other: "采用机器人建议的 {{.Count}} 步"}
editor.take_stars: 按我的步数设定星级
editor.playing: 机器人正在试玩…
editor.easy: "简单：机器人的胜率为 {{.Value}}。"
editor.medium: "中等：机器人的胜率为 {{.Value}}。"
editor.hard: "困难：机器人的胜率为 {{.Value}}。"
editor.very_hard: "极难：机器人的胜率为 {{.Value}}。"
editor.needs_moves: {other: "机器人从未获胜，它需要 {{.Count}} 步。"}
editor.never_won: {other: "即使有 {{.Count}} 步，机器人也从未获胜。"}
editor.fault_match: 你画的糖果中已有可消除的组合。
editor.fault_no_move: 棋盘上没有可供消除的空间。
editor.fault_cell: "第 {{.Row}} 行第 {{.Column}} 列放任何糖果都会立即消除。"
editor.fault_no_exit: 水果需要篮子，且篮子上方要有格子。
editor.fault_goals: 需要一到四个目标。果冻、苔藓和水果各算一个。

browser.help.saving: 每一步都会自动保存在这个浏览器里，清除网站数据会删除你的对局。撤销不限次数，开了新游戏也能撤回。每种棋盘大小都有各自的对局和最高分。
browser.menu.code: 复制对局链接
browser.notice.not_saving: 浏览器的存储空间已满或被禁用，你的走法没有保存。你可以继续玩，一旦可以保存就会自动补上。
browser.notice.setting_unsaved: 此设置只在离开页面前有效。
browser.notice.setting_waits: 浏览器还没有保存此设置。
browser.settings.file: 这些设置保存在这个浏览器里。自制主题需要使用桌面版。
browser.notice.set_aside: 一个存档已损坏，无法使用。
browser.notice.recovered: 一个存档已损坏，游戏从最后完好的一步继续。
browser.notice.newer: 一个存档来自更新版本的 Tilewise，未作改动。请刷新页面以更新。
browser.notice.progress_mended: 一个学习进度文件已损坏。其中完好的答题记录都已重新保存。
browser.refusal.full: 浏览器的存储空间已满

lesson.corner.title: 选定一个角
lesson.corner.idea: 最大的方块放在角落里最不挡路。朝圈出的角落推，把它送进去，然后让它一直待在那里。
lesson.corner.ask: 哪一步能让最大的方块待在圈出的角落里？
lesson.hold.idea: 有时你不得不往远离角落的方向推。这时要顺着填满的那一排推，因为满排不会滑动，角落就不会丢。
lesson.hold.ask: 哪一步能让最大的方块留在原位？
lesson.lock.title: 保持满排
lesson.lock.idea: 一排填满且没有相邻的对子，就不会滑动。把最大方块所在的一排填满，并按大小排好。注意：这有时比“为合并做准备”“排好数字链”和“只用三个方向”更要紧。
lesson.lock.ask: 让大方块那一排保持不动，新方块出现之后也是如此。
lesson.chain.idea: 让每个大方块都挨着比它大一级的方块。这样，在小的一端合并一次，就能一路合并到头。
lesson.chain.ask: 从角落看起。哪一步能把方块由大到小排得最好？
lesson.merge.idea: 找到最大的一对相同方块。能合并就合并，否则先把它们挪到一起，下一步再合并。
lesson.merge.ask: 守住角落。哪一步能让最大的一对最快合并？
lesson.room.idea: 棋盘快满时，先看新方块会落在哪里。要保证走完之后，不管来什么方块都还能合并。
lesson.room.ask: 棋盘快满了。走哪一步，不管来什么方块都还能合并？
lesson.trap.idea: 小方块四周都是更大的方块，就无法合并。别用大方块压住它，送一个同样大小的方块过去。
lesson.trap.ask: 守住角落。哪一步能让小方块还能合并？
lesson.return.title: 夺回角落
lesson.return.idea: 丢了角落不等于输了。先稳住最大的方块，再把角落里的小方块清走，然后滑回去。注意：这有时比“为合并做准备”更要紧。
lesson.return.ask: 最大的方块离开了角落。哪一步能腾出角落？哪个角都行。
lesson.snake.title: 盘成蛇形
lesson.snake.idea: 过了 2048，一排就放不下数字链了。让它在远端拐弯，沿第二排折回来，像蛇一样。注意：保持相连有时比“为合并做准备”更要紧。
lesson.snake.ask: 现在第二排也是数字链的一部分。哪一步不会让它断开？
lesson.endgame.title: 最后八格
lesson.endgame.idea: 每次合成超大方块之前，数字链都会占去半个棋盘。让它保持不动，在剩下的八格里合出最后一环。注意：要一步步算清，这比“为合并做准备”“排好数字链”和“不让方块被困”更要紧。
lesson.endgame.ask: 你只有八个格子可用。仔细算一算：哪一步能接上下一次合并？
lesson.three.idea: 把大方块推离它们靠着的那条边，小方块就会趁机钻进去。即使角落安全，也别用这个方向。
lesson.three.ask: 既要守住角落，又不让大方块离开边缘，该走哪一步？
lesson.spare.idea: 方块挤成严实的一整块，就无法再朝角落移动。如果只差一个新方块就会这样，下一步就可能被迫离开角落。记得留一个空位或一个对子。
lesson.spare.ask: 走哪一步，不管新方块落在哪里，下一步都有安全的走法？
lesson.edge.idea: 大方块待在中间，会挡住小方块相遇。把它合并掉，或者滑到边上。
lesson.edge.ask: 守住角落。哪一步能让中间没有 32 或更大的方块？

level.1.name: 初次交换
level.1.tip: 交换相邻的两颗糖果，让三颗同色的连成一线。可以拖动，也可以先后点两颗。
level.2.name: 收集糖果
level.2.tip: 消除目标所示的糖果。在下方消除，更容易引发连锁。
level.3.name: 条纹糖
level.3.tip: 四颗连成一线会生成条纹糖。消除它，就能清掉一整行或一整列。
level.4.name: 炸弹糖
level.4.tip: 连成 L 形或 T 形会生成炸弹糖。消除它，就能炸掉周围一圈。
level.5.name: 彩虹糖
level.5.tip: 五颗连成一线会生成彩虹糖。把它和任意糖果交换，就能清掉那种颜色。
level.6.name: 果冻
level.6.tip: 在每块果冻上消除一次糖果，就能把它擦掉。
level.7.name: 强强联手
level.7.tip: 把两颗特殊糖果互换，威力更大。每种组合的效果都不同。
level.8.name: 六色糖果
level.8.tip: 多了第六种颜色，消除变难了。连锁的每一波得分都更高。
level.9.name: 小心缺口
level.9.tip: 糖果会穿过缺口落下，但消除不能跨过缺口。
level.10.name: 石块
level.10.tip: 石块会托住糖果。在旁边消除就能打碎它，全部打碎即可过关。
level.11.name: 双层果冻
level.11.tip: 实心的果冻有两层，需要消除两次。
level.12.name: 铁箍石块
level.12.tip: 带铁箍的石块要打两次，爆炸也算。
level.13.name: 甜心
level.13.tip: 这颗心有个石头芯，下面藏着果冻。糖果会从两侧滑进去。
level.14.name: 糖果狂欢
level.14.tip: 只有四种颜色，特殊糖果很容易出现。把它们凑成对，炸平这道石坡。
level.15.name: 石墙
level.15.tip: 石墙挡住了所有糖果。打通它，糖果就会落到下面的果冻上。
level.16.name: 四角
level.16.tip: 四个角都被石块围住了。先打开，再抓住机会擦掉果冻。
level.17.name: 三道矿脉
level.17.tip: 三道矿脉，三种颜色。哪种差得多，就把彩虹糖用在哪种上。
level.18.name: 沙漏
level.18.tip: 沙漏的细颈堵住了。打通它，下半部就会填满。
level.19.name: 双子岛
level.19.tip: 一座岛上是石块，另一座岛上是果冻。横向的条纹糖可以越过缺口。
level.20.name: 采石场
level.20.tip: 一路往下挖。每打碎一个石块，糖果就多一分空间。
level.21.name: 棋盘格
level.21.tip: 石块和果冻交错排列。找一找能一举两得的消除。
level.22.name: 甜甜圈
level.22.tip: 圆环很窄，还有一层硬壳，爆炸比普通消除更管用。
level.23.name: 宝藏
level.23.tip: 彩虹糖被石块牢牢围住。把它挖出来，想好了再用。
level.24.name: 阶梯
level.24.tip: 楼梯下的地窖里有果冻。打碎一级台阶，让糖果流进去。
level.25.name: 石柱
level.25.tip: 石柱把大厅隔成了三段。推倒它们，横向才能连线。
level.26.name: 军械库
level.26.tip: 石块后面存着特殊糖果。把它们放出来凑成对，才能拿高分。
level.27.name: 蝴蝶
level.27.tip: 石头身体隔开了两只翅膀，两边都要照顾到。
level.28.name: 金库
level.28.tip: 金库撬开之前是空的。在墙边引爆炸弹糖，开得最快。
level.29.name: 果冻海
level.29.tip: 城堡的礁石四周全是果冻。趁步数充裕，先清边缘。
level.30.name: 十字路口
level.30.tip: 三条路的尽头各有一道石门。在中间做出特殊糖果，三处都能打到。
level.31.name: 精打细算
level.31.tip: 六种颜色，地牢又窄。每一步都要一举两得。
level.32.name: 孤岛
level.32.tip: 只有爆炸才能打到孤岛上的哨塔。打掉任意六座即可。
level.33.name: 堡垒
level.33.tip: 从上往下一层一层拆，才能够到院子里的果冻。
level.34.name: 吊桥
level.34.tip: 门楼紧闭，里面空空的。打碎上面的吊桥，或者侧面的石门。
level.35.name: 钻石
level.35.tip: 石托里镶着双层果冻，还有六种颜色。留着特殊糖果凑成对。
level.36.name: 主楼
level.36.tip: 先攻下两座塔楼，再打进城门后的王座厅。
level.37.name: 落果
level.37.tip: 消除水果下面的糖果，让它落进篮子里。
level.38.name: 苹果树
level.38.tip: 篮子都在树干下面。左右交换水果，让它对准篮子。
level.39.name: 石上果
level.39.tip: 每个水果都搁在石台上。打碎石台，它就会掉下来。
level.40.name: 果酱罐
level.40.tip: 让水果穿过果酱，顺路擦掉果冻。爆炸伤不到水果。
level.41.name: 横挪一步
level.41.tip: 两侧的篮子更近。找一颗换过来能消除的糖果，把水果挪到旁边。
level.42.name: 榨汁机
level.42.tip: 榨汁机里横着两层石板。竖向的条纹糖能一次打穿两层。
level.43.name: 梯田
level.43.tip: 每层梯田都有自己的篮子。篮子越高，路就越短。
level.44.name: 樱桃
level.44.tip: 棋盘分成两颗窄窄的樱桃。想好每个水果怎么落，顺路收集红色糖果。
level.45.name: 葡萄藤
level.45.tip: 一整串水果一起来。水果不能消除，摘下之前只会占地方。
level.46.name: 仙人掌果
level.46.tip: 六种颜色，石块像刺一样挡路。紧贴着水果下方消除。
level.47.name: 果窖
level.47.tip: 两边的石阁里都存着水果。先打开石阁，再把水果送下去。
level.48.name: 满载而归
level.48.tip: 篮子上压着石盖。打碎石盖才能收下水果，顺便收集黄色糖果。
level.49.name: 初次飞翔
level.49.tip: 笼子里的糖果不能移动。让它参与消除，就能打开笼子。
level.50.name: 栖木
level.50.tip: 笼子和石块一样会托住糖果。只在旁边消除是打不开笼子的。
level.51.name: 鸟笼
level.51.tip: 打开栏杆，才好擦掉中间的果冻。爆炸也能打开笼子。
level.52.name: 金丝雀
level.52.tip: 金丝雀都是黄色的。把彩虹糖和黄色糖果交换，所有笼子会一起打开。
level.53.name: 鸟巢
level.53.tip: 石巢里的蛋都关在笼子里。笼子打开后，才能擦掉下面的果冻。
level.54.name: 喂鸟台
level.54.tip: 水果搁在一排笼子上。打开笼子，让它落下去。
level.55.name: 雁阵
level.55.tip: 两队大雁排成人字，糖果很难穿过。找机会冲散队形。
level.56.name: 猫头鹰
level.56.tip: 每只眼睛都是一颗被笼子围住的炸弹糖。引爆它，就能炸开周围的笼子。
level.57.name: 相思鸟
level.57.tip: 一只红，一只绿。用各自的颜色打开两边的笼子。
level.58.name: 鸽舍
level.58.tip: 下层被笼子封住了。打开笼子，糖果才会落进果冻窝里。
level.59.name: 孔雀
level.59.tip: 六种颜色，每根羽毛上都有一个笼子。消除打不开的，就交给特殊糖果。
level.60.name: 大逃亡
level.60.tip: 打开所有笼子，撞开石门，把水果也一起带走。
level.61.name: 初见苔藓
level.61.tip: 在苔藓旁边消除就能清掉它。只要有一步没清到，它就会蔓延。全部清光吧。
level.62.name: 倒木
level.62.tip: 苔藓也会托住糖果。把倒木切开，才能够到下面的果冻。
level.63.name: 毒蘑菇
level.63.tip: 擦菌盖上的果冻时，苔藓会顺着菌柄往上爬。两头都要顾到。
level.64.name: 仙女环
level.64.tip: 苔藓环会向里向外生长。趁它还没盖住果冻，快点打进去。
level.65.name: 别吵醒它
level.65.tip: 被石块围住的苔藓不会蔓延。一次只打开一处，清完再开下一处。
level.66.name: 野莓
level.66.tip: 苔藓盖住了篮子。清掉它，水果才能落进去。
level.67.name: 沼泽
level.67.tip: 苔藓下面有果冻。清掉苔藓，趁它还没长回来擦掉果冻。
level.68.name: 蛛网
level.68.tip: 苔藓盘踞在笼子织成的网中央。网一破，它就会爬出来。
level.69.name: 老橡树
level.69.tip: 苔藓和石块缠住了树根。顺着树干往下挖，再向两边清。
level.70.name: 林间小溪
level.70.tip: 果冻小溪流过长满苔藓的两岸。清理一边时，也要压住另一边。
level.71.name: 失落遗迹
level.71.tip: 水果困在残破的拱门上。打开下面的笼子，同时挡住苔藓。
level.72.name: 森林之心
level.72.tip: 石块、笼子、苔藓、果冻和水果：把学到的本领全都用上吧。

first_level.8.tip: 多了第六种颜色，消除变难了。连锁的每一波得分都更高。
first_level.10.tip: 在石块旁边消除就能打碎它。这些石块下面有果冻。
first_level.11.tip: 粗边的果冻有两层，需要消除两次。
first_level.13.tip: 放不下三连的角落，可以用条纹糖清除。
first_level.14.tip: 只有四种颜色，特殊糖果很容易出现。把它们凑成对吧。
first_level.15.tip: 打通石墙，才能够到下面的果冻。
first_level.16.tip: 角落最难消除，有机会就别错过。
first_level.17.name: 水果沙拉
first_level.17.tip: 同时收集三种颜色。哪种差得多，就把彩虹糖用在哪种上。
first_level.18.tip: 在下半部消除，也会带动上半部。
first_level.19.tip: 横向的条纹糖可以越过缺口。
first_level.20.tip: 每打碎一个石块，糖果就多一分空间。
first_level.21.name: 棋盘格
first_level.21.tip: 找一找能同时盖住两块果冻的消除。
first_level.22.tip: 圆环很窄，爆炸比普通消除更管用。
first_level.23.tip: 把彩虹糖挖出来，想好了再用。
first_level.24.tip: 从最低的一级开始往上清。
first_level.25.tip: 先打通石柱，横向才能连线。
first_level.26.name: 高分挑战
first_level.26.tip: 长连锁和特殊糖果的组合才是得分关键。
first_level.27.tip: 两边的翅膀都要照顾到。
first_level.28.tip: 在墙边引爆炸弹糖，开得最快。
first_level.29.tip: 到处都是果冻。趁步数充裕，先清边缘。
first_level.30.tip: 在中间做出特殊糖果，四个方向都能打到。
first_level.31.tip: 六种颜色，空间又小。每一步都要一举两得。
first_level.32.tip: 只有爆炸才能打到孤岛。
first_level.33.tip: 从上往下，一层一层拆。
first_level.34.name: 大丰收
first_level.34.tip: 要收集四种颜色，还有石块挡路。
first_level.35.tip: 双层果冻加六种颜色。留着特殊糖果凑成对。
first_level.36.name: 终极挑战
first_level.36.tip: 把学到的本领全都用上吧。

daily.date: "{{.Name}} 月 {{.Value}} 日"
daily.date_with_year: "{{.Total}} 年 {{.Name}} 月 {{.Value}} 日"
daily.months: 1 2 3 4 5 6 7 8 9 10 11 12
daily.retry: 再次尝试 · 不计成绩
daily.copy: 复制成绩
daily.helped: 用过辅助
daily.made: 合成 {{.Tile}}，{{.Score}} 分
daily.of: "{{.Value}}的每日挑战"

merit.danger: 这一步不容易让你无路可走。
merit.crowd: 这样能合并的方块更多。
merit.corner: 这一步让最大的方块留在角落里。
merit.return: 这样 {{.Tile}} 更容易进入角落。
merit.forced: 这样下一步更有把握守住角落。
merit.lift: 这样大方块不会离开边缘。
merit.unlock: 这样 {{.Tile}} 那一排仍是满的。
merit.jam: 这样 {{.Tile}} 那一排就不再卡住。
merit.trap: 这样 {{.Tile}} 不会被困住。
merit.free: 这一步能救出被困的 {{.Tile}}。
merit.chain: 这样 {{.Tile}} 就能接上数字链。
merit.middle: 这样 {{.Tile}} 不会留在中间。
merit.merge: 这一步能合并两个 {{.Tile}}。
merit.apart: 这样两个 {{.Tile}} 能更快合并。
merit.better: 这一步胜算最大。
merit.return_now: 这一步让 {{.Tile}} 待在角落里。

toolkit.open: 打开
toolkit.save: 保存
toolkit.cancel: 取消
toolkit.file_name: 请输入文件名
toolkit.new_folder: 新建文件夹
toolkit.create: 创建
toolkit.name: 名称
toolkit.parent: 上一级
toolkit.hidden: 显示隐藏文件
toolkit.replace: 要替换此文件吗？
toolkit.is_folder: 已有同名文件夹，请换一个名称。
toolkit.yes: 是
toolkit.no: 否
toolkit.ok: 确定
toolkit.error: 错误
toolkit.cut: 剪切
toolkit.copy: 复制
toolkit.paste: 粘贴
toolkit.select_all: 全选

start.no_graphics: Tilewise 需要 OpenGL 2.1，但这台电脑不支持。请更新显卡驱动，在虚拟机中开启 3D 图形，或改用浏览器版。

page.loading: 正在加载
page.no_script: Tilewise 需要 JavaScript。
page.stuck: 请刷新页面。
page.no_wasm: Tilewise 需要 WebAssembly，但此浏览器不支持或已将其关闭。
page.no_webgl: Tilewise 需要 WebGL，但此浏览器不支持或已将其关闭。
page.too_old: 此浏览器版本过旧，无法运行 Tilewise，请先更新。
page.no_download: 无法下载 Tilewise，请检查网络连接。
page.no_memory: 内存不足，无法运行 Tilewise。请关闭其他标签页或应用后重试。已保存的对局都还在。
page.crashed: Tilewise 已停止运行，已保存的对局都还在。
page.again: 重试
page.copy: 请复制：
page.paste: 请粘贴到这里：

package.generic_name: 方块益智游戏
package.summary: 滑动、消除方块，进度永不丢失
package.description: Tilewise 可以玩 4×4 到 6×6 的 2048。教练会复盘你的对局，把失误变成习题，还有课程和提示。三消设有关卡，两款游戏都有每日挑战。每一步都会保存。可离线使用，无需账号，没有广告。
package.keywords: 2048;三消;消除;益智;方块;
package.record: Tilewise 游戏记录
