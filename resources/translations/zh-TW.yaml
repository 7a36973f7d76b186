# Traditional Chinese (Taiwan), model-translated.
# The player is 你, often left out. Quotes are 「」, punctuation is full-width, and a space parts Chinese from digits and Latin letters.
# tile: 方塊; board: 盤面; cell: 格; position: 局面; game: 局, 遊戲; deal: 開局
# move: 步, 走法; merge: 合併; make a tile: 合成; corner: 角落
# line: 排 (in Explore: 變化); row: 列, 橫列; column: 欄, 直欄; chain: 數字鏈
# coach: 教練; habit: 習慣; review: 覆盤; hint: 提示; good player: 高手
# chance: 機率 (of reaching the goal, on its own: 勝算); accuracy: 準確率; rating: 積分
# puzzle: 謎題, 題; lesson: 課程; drill: 特訓; Learn: 學習; Explore: 探索
# records: 紀錄; replay: 重播; backup: 備份; code: 代碼
# Match-3: 三消; level: 關卡; candy: 糖果; swap: 交換; match: 連線, 消除
# jelly: 果凍; stone: 石頭; cage: 籠子; moss: 青苔; fruit: 水果; basket: 籃子
# special: 特殊糖果; stripe: 條紋糖; bomb: 炸彈; rainbow: 彩虹糖
# Auto: 自動; bot: 機器人; Undo: 復原; Redo: 重做
# inaccuracy: 小失誤; mistake: 失誤; blunder: 大失誤
# file: 檔案; folder: 資料夾; save: 儲存; settings: 設定; menu: 選單; screen: 螢幕

score: 分數
best: 最高分
move_count: 第 {{.Count}} 步
daily_move_count: 每日 · 第 {{.Count}} 步
intro: 拖曳或按方向鍵，所有方塊就會一起滑動。數字相同就能合併：2 加 2 變成 4。
intro_short: 滑一下試試
intro_next: 把兩個 {{.Value}} 合成 {{.Tile}}。趁盤面還沒塞滿，衝到 {{.Goal}} 吧！
intro_next_short: 合併兩個 {{.Value}}
intro_tap: 請在盤面上拖曳，或按方向鍵。
undo: 復原
redo: 重做
new: 新遊戲
new_game: 新遊戲
empty: 空格
close: 關閉
dismiss: 知道了
chosen: 已選取
auto: 自動
"on": 開
"off": 關
less: "{{.Name}}：減少"
more: "{{.Name}}：增加"
milliseconds: "{{.Count}} 毫秒"
seconds: "{{.Count}} 秒"
percent: "{{.Count}}%"
date: "{{.Year}}/{{.Month}}/{{.Day}}"
sentences: "{{.Value}}{{.Other}}"

won.title: 合成 {{.Tile}} 了！
won.detail: 你還能走多遠呢？
won.keep_going: 繼續玩
over.title: 遊戲結束
over.detail: 無路可走 · {{.Score}} 分
over.lost: 無路可走了。你合成了 {{.Tile}}，總分 {{.Score}}。
over.best: 刷新最高分！
over.review: 問問教練

help.title: 玩法說明
help.rules: 滑動、拖曳或按方向鍵，把所有方塊推往同一個方向。兩個數字相同的方塊會相加合併，合出多少就得多少分。每走一步，都會冒出一個新的 2 或 4。
help.goal: 合成 2048 就獲勝，之後還能繼續玩。所有方塊都動不了時，遊戲就結束。小訣竅：把最大的方塊固定在一個角落。
help.saving_title: 進度不怕遺失
help.saving: 每一步都會自動儲存。「復原」想退幾步都可以，就算按了「新遊戲」也退得回去。每種盤面大小都有各自的進度和最高分。
help.keys: 按鍵
help.move: 移動
help.confirm: 按下彩色按鈕
help.back: 關閉畫面或訊息
help.browse: 在畫面中移動
help.quit: 結束程式
help.about: Tilewise {{.Version}} · MIT 授權 · 免連網、免帳號、無廣告
key.arrows: 方向鍵
key.keypad: 數字鍵盤 8 4 2 6
key.backspace: Backspace
key.enter: Enter
key.space: 空白鍵
key.ctrl: Ctrl
key.shift: Shift
key.esc: Esc
key.del: Del
key.home: Home
key.end: End
key.page_up: Page Up
key.page_down: Page Down

settings.title: 設定
settings.theme: 主題
settings.theme_hint: 「自動」會配合系統的淺色或深色外觀。
settings.language: 語言
settings.language_hint: 「自動」會依照系統設定。
settings.player: 你的名字
settings.player_hint: 會寫進你的遊戲紀錄。
settings.size: 盤面大小
settings.size_hint: 每種大小的進度分開儲存。
settings.goal: 獲勝方塊
settings.goal_hint: 下一局起生效。
settings.four_chance: 出現 4 的機率
settings.four_chance_hint: 下一局起生效。設為 10% 才計入最高分。
settings.motion: 動態效果
settings.animation: 動畫
settings.animation_hint: 關閉後不播放任何動畫。
settings.slide: 滑動
settings.slide_hint: 方塊滑動的時間。
settings.pop: 彈跳
settings.pop_hint: 方塊合併或出現的時間。
settings.pop_scale: 彈跳幅度
settings.pop_scale_hint: 方塊合併時放大多少。
settings.window: 視窗
settings.scale: 縮放
settings.scale_hint: 整個畫面的大小。「自動」會依照系統設定。
settings.input: 操作
settings.swipe_distance: 滑動距離
settings.swipe_distance_hint: 要滑多遠才算一步。
settings.key_repeat: 按住連發
settings.key_repeat_hint: 按住按鍵時是否連續移動。
settings.arrows: 螢幕方向鍵
settings.arrows_hint: 單手或用滑鼠，點一點就能玩 2048。
settings.coach: 教練
settings.coach_hint: 會在你走錯前攔住你。該局會標為有輔助。
settings.clock: 計時
settings.clock_hint: 顯示總時間與合成大方塊的時間。
clock.split: 合成 {{.Tile}} 用時 {{.Value}}
clock.level: 合成 {{.Tile}} 用時 {{.Value}}，追平最佳成績
clock.ahead: 合成 {{.Tile}} 用時 {{.Value}}，比最佳快 {{.Other}}
clock.behind: 合成 {{.Tile}} 用時 {{.Value}}，比最佳慢 {{.Other}}
settings.file: 這些設定和你的自訂主題都存放在 {{.Path}}
theme.auto: 自動
theme.classic: 經典
theme.dark: 深色
theme.contrast: 高對比
theme.colorblind: 色盲友善
theme.garden: 花園
theme.neon: 霓虹

notice.set_aside: 有個存檔已損毀，無法使用。原檔保留為 {{.Path}}
notice.recovered: 有一局的存檔損毀，能救回的進度都救回來了。損毀的檔案保留為 {{.Path}}
notice.newer: 這個檔案來自較新版的 Tilewise，因此維持原樣：{{.Path}}
notice.unreadable: 有個存檔無法讀取：{{.Value}}。檔案：{{.Path}}
notice.not_saving: 目前無法儲存進度。是磁碟滿了，還是 {{.Path}} 設成唯讀？你可以繼續玩，等恢復正常就會補存。
notice.rescued: 無法寫入 {{.Folder}}。是磁碟滿了，還是設成唯讀？進度先暫存在 {{.Path}}，之後會自動搬回去。
notice.vanished: 存放遊戲的資料夾被移動或刪除了，已為這一局重新建立。要找回其他各局，請開啟備份，或把舊資料夾裡的檔案複製到 {{.Path}}
notice.online_only: 有幾局只存在 iCloud，下載後才會出現。請在 Finder 中對這個資料夾選擇「保留下載項目」：{{.Path}}
notice.doubtful: 存檔已開啟，但有個問題：{{.Value}}。檔案：{{.Path}}
notice.opened_with_doubt: 紀錄已開啟，但有個問題：{{.Value}}。
notice.forked: 同一局在兩個地方玩出了不同的走法，兩個版本都留在紀錄裡。
notice.caught_up: 已同步到最新進度
notice.restored: 有個存檔被換回了舊版本，你後來走的每一步都已補回。
notice.full: 這一局已達 5,000,000 步的上限。
notice.faults: "{{.Fault}}（執行「tilewise config check」可列出全部 {{.Count}} 個錯誤）"
notice.setting_waits: 這項設定暫時無法寫入 {{.Path}}，之後會盡快補存。
notice.setting_unsaved: 這項設定只維持到結束程式為止，因為無法寫入 {{.Path}}

fault.at: "{{.Source}}：{{.What}}"
fault.at_line: "{{.Source}} 第 {{.Line}} 行：{{.What}}"
fault.the_file: 檔案
fault.unreadable: 無法讀取檔案：{{.Value}}
fault.too_large: 檔案超過 1 MB
fault.too_many_aliases: 別名展開後超過 100,000 個值
fault.not_yaml: 這不是有效的 YAML；請檢查這裡或前幾行是否漏了冒號、引號或括號，或有縮排錯誤、多餘的字元
fault.tab_indent: 這一行用了 Tab 縮排，請改用空格
fault.no_break_space: 這一行有不換行空格或全形空格，可能是從網頁複製來的；請改用半形空格
fault.code_fence: 這一行以 ``` 開頭，可能是從聊天訊息或教學複製來的；請刪除所有這樣的行
fault.second_document: 這裡開始了第二份文件，請刪除 ---
fault.unknown_key: 無法辨識項目 {{.Key}}；這裡可用的項目有 {{.Choices}}
fault.repeated_key: "{{.Key}} 重複出現"
fault.not_a_section: "{{.Key}} 底下每一行都必須是 key: value 的格式，半形冒號後要空一格"
fault.bad_value: "{{.Key}} 的值是「{{.Value}}」，但必須是：{{.Allowed}}"
fault.bad_colour: "{{.Key}} 的值是「{{.Value}}」，但必須是色碼，例如 \"#edc22e\""
fault.bad_backdrop: "{{.Key}} 的值是「{{.Value}}」，但必須是 scenes 或 plain"
fault.unquoted_colour: YAML 會把 {{.Value}} 當成註解，請加上引號："{{.Value}}"
fault.bad_tile: 「{{.Value}}」不是方塊；請用 2 的次方，例如 2048
fault.unknown_theme: 沒有「{{.Value}}」這個主題；可用的主題有 {{.Choices}}
fault.reserved_name: 主題不能命名為「{{.Value}}」，請換個名稱
fault.repeated_theme: 主題「{{.Value}}」重複定義
fault.theme_loop: 主題互相繼承，形成循環：{{.Value}}
allowed.language: auto、{{.Languages}} 或 {{.LastLanguage}}
allowed.player: 一行文字，最多 40 個字元
allowed.window.scale: auto，或 0.5 到 4 的數字，例如 1.5 或 150%
allowed.board.size: 4、5 或 6
allowed.board.goal: 8 到 137438953472 之間的 2 的次方，例如 2048
allowed.board.four_chance: 0 到 1 的數字，例如 0.1
allowed.board.clock: true 或 false
allowed.animation.enabled: true 或 false
allowed.animation.slide: 0 到 2s 的時間，例如 100ms
allowed.animation.pop: 0 到 2s 的時間，例如 120ms
allowed.animation.pop_scale: 1 到 2 的數字，例如 1.15
allowed.input.swipe_distance: 1 到 500 的數字
allowed.input.key_repeat: true 或 false
allowed.input.arrows: true 或 false
allowed.coach.live: true 或 false
allowed.coach.in_drills: true 或 false
allowed.match3.rule: lines 或 groups
allowed.match3.nudge: true 或 false
fault.missing_key: 缺少 {{.Key}}
fault.bad_level: "{{.Key}} 的值是「{{.Value}}」，但必須是：{{.Allowed}}"
fault.bad_shape: "盤面要寫在「board: |」底下，共 6 到 9 列，每列 6 到 9 格且格數相同"
fault.bad_cell: "「{{.Value}}」不是有效的格子；請用 . R G B Y P O * # 或 ##，顏色後可加 h、v 或 b，~ 代表果凍，_ 代表空洞；有「rules: 2」時還可用 F、U、M、-，以及在顏色或句點後加 c"
fault.standing_match: 盤面一開始就有連線
fault.no_move: 盤面沒有空間可以連線
fault.unfillable_cell: 第 {{.Row}} 列第 {{.Column}} 欄不管放什麼顏色都會連線；請修改這一格，或同一排的糖果
fault.dotted_number: "{{.Key}} 的值是「{{.Value}}」，其中的點會被當成小數點；如果是千分位，請省略"
fault.bad_goals: 關卡需要 1 到 4 個目標：分數、收集本關有的顏色、果凍、青苔、水果，或不超過盤面數量的石頭或籠子
fault.taken_level: 關卡不能叫做「{{.Value}}」，請將檔案重新命名
fault.no_exit: 關卡有水果，但缺少籃子（U），或籃子上方沒有格子
fault.later_rules: "要使用水果、籃子、籠子、青苔、空格或石頭目標，必須加上一行「rules: 2」"
allowed.level.colours: 4、5 或 6
allowed.level.moves: 1 到 999 的整數
allowed.level.score: 不超過 1000000000 的整數
allowed.level.collect: 不超過 9999 的整數
allowed.level.stars: 三個由低到高的分數，例如 [2000, 4000, 6000]
allowed.sound.volume: 0 到 1 的數字，例如 0.5 或 50%
allowed.sound.muted: true 或 false
allowed.level.rules: 1 或 2
allowed.level.stones: 不超過盤面上數量的整數
allowed.level.cages: 不超過盤面上數量的整數
allowed.level.fruit: 不超過 9999 的整數
allowed.level.pointer: 相鄰的兩格，例如 3,3 4,3，且交換後能讓盤面指定的糖果連線
allowed.level.shows: 用引號括住的格子，最多四個，例如 "F U"

twenty48: "2048"
match3: 三消
moves: 步數
moves_made: 步數
hint: 提示
retry: 重玩
map: 地圖
level.number: 第 {{.Count}} 關
level.endless: 無盡模式
level.endless_tip: 最高 {{.Score}} 分
level.own: 你的關卡
level.own_short: 自製
level.daily_short: 每日
level.lines: 直線規則
level.no_stars: 不計星星
level.go_on: 加步數
level.continue: 繼續
level.moves_left: 剩 {{.Count}} 步
level.done: 已過關
level.won_with_extra: 用了額外步數，所以沒有星星。
level.lost_go_on: 完成了 {{.Count}}%。要放棄星星，加 {{.Total}} 步繼續嗎？
level.own_hint: 每關都是 {{.Path}} 裡的一個檔案，也可以自己編寫。
level.stars: "{{.Count}} / {{.Total}} 顆星"
level.play: 開始
level.won: 過關！
level.next: 下一關
level.lost: 步數用完了
level.lost_detail: 完成了 {{.Count}}%。
level.unplayable: 這一關無法用「相連」規則開局，因此改用「直線」規則。
level.daily: 每日關卡
level.all: 所有關卡
level.groups: 相連規則
level.won_next: "{{.Score}} 分 · 下顆星要 {{.Total}} 分"
level.close: 就差一點！
level.stuck: 沒得交換了
level.last_moves: 最後 5 步
level.goals_met: 目標達成！
level.shuffling: 沒得換，重新洗牌
level.points: "{{.Score}} 分"
level.first_edition: 初版
goal.score: 還差 {{.Count}} 分
goal.colour: 還要收集 {{.Count}} 顆{{.Name}}糖果
goal.jelly: 還要清除 {{.Count}} 個果凍
goal.stones: 還要打碎 {{.Count}} 塊石頭
goal.cages: 還要打開 {{.Count}} 個籠子
goal.moss: 還要清除 {{.Count}} 片青苔
goal.fruit: 還要把 {{.Count}} 顆水果送進籃子
candy.red: 紅色
candy.green: 綠色
candy.blue: 藍色
candy.yellow: 黃色
candy.purple: 紫色
candy.orange: 橘色
candy.row: "{{.Name}}橫條紋糖"
candy.column: "{{.Name}}直條紋糖"
candy.bomb: "{{.Name}}炸彈"
candy.rainbow: 彩虹糖
candy.blocker: 石頭
candy.strong: 鐵箍石頭
candy.hole: 空洞
candy.on_jelly: 果凍上的{{.Name}}
candy.caged: 籠子裡的{{.Name}}
candy.moss: 青苔
candy.fruit: 水果
candy.exit: 籃子
settings.rule: 消除規則
settings.rule_hint: 三顆成一直線，或任三顆相連。下一局起生效。
settings.lines: 直線
settings.groups: 相連
settings.nudge: 小提醒
settings.nudge_hint: 停太久會隨便指一組能換的糖果，不算提示。
settings.sound: 音效
settings.volume: 音量
settings.volume_hint: 設為 0 就是靜音。
help.match3_rules: 交換相鄰的兩顆糖果，讓三顆以上同色的連成一線：可以直接拖曳，也可以先點一顆再點另一顆。請在步數用完前達成關卡目標。剩下的步數會換成分數，分數越高星星越多。
help.stripe: 四顆連成一線會變出條紋糖，能消除一整個橫列或直欄。
help.bomb: 排成 L 形或 T 形會變出炸彈，能炸掉周圍一圈。
help.rainbow: 五顆連成一線會變出彩虹糖。和任一顆糖果交換，就能消除所有同色糖果。
help.jelly: 消除果凍上的糖果，果凍就會消失。有花邊的果凍有兩層。
help.stone: 石頭會擋住掉落的糖果，在旁邊消除或用爆炸就能打碎。有鐵箍的要打兩次。
help.match3_specials: 把兩顆特殊糖果互換，威力更驚人。
help.swap: 交換糖果
help.switch: 切換遊戲
key.swap: 空白鍵，再按方向鍵

autoplay: 自動
autoplay.stop: 停止
autoplay.fastest: 最快
hint.compare: 比較
hint.try: 試試「{{.Name}}」
hint.any: 現在怎麼走都可以。
hint.because: "試試「{{.Name}}」。{{.Value}}"
direction.up: 往上
direction.down: 往下
direction.left: 往左
direction.right: 往右
grade.best: 最佳
grade.tie: 一樣好
grade.good: 不錯
grade.inaccuracy: 小失誤
grade.mistake: 失誤
grade.blunder: 大失誤
help.autoplay: 讓「自動」玩 2048
help.live: 開啟或關閉教練
help.speed: 代玩速度
help.coach: 「提示」會告訴你最佳走法，再按一次可比較四個方向。「教練」會陪你專心練一個習慣，並在你走錯前攔住你；如果仍想那樣走，再走一次就行了。選單裡的「自動」會替你玩，直到你按鍵或碰觸盤面為止。只要它代走過一步，那一局就不計入最高分。

record.daily: 每日
record.typed: 自訂局面
record.extra: 加了 {{.Count}} 步
record.imported: 匯入
record.branch: 重新挑戰
record.friend: 朋友
record.own: 你玩的
record.solver: 自動代走 {{.Count}} 步
record.hints: 提示 {{.Count}} 次
record.cleared: 關卡 {{.Name}} 已過關
record.not_cleared: 關卡 {{.Name}} 未過關
record.accuracy: 準確率 {{.Count}}%
record.moves: "{{.Count}} 步"
record.undos: 復原 {{.Count}} 次
record.first: 首次合成 {{.Tile}}
record.groups: 相連規則
record.daily_not_cleared: 未過關
record.daily_of: "{{.Value}} 的每日挑戰"
records.title: 紀錄
records.games: 遊戲
records.statistics: 統計
records.loading: 正在讀取紀錄…
records.none: 還沒有紀錄。玩過的每一局都會出現在這裡。
records.apart: 不列入排名：自動代玩、自訂局面或其他規則
records.count: 局數
records.wins: 勝率
records.mean: 平均
records.scores: 分數走勢
records.accuracy: 準確率走勢
records.made: 最近 {{.Count}} 局合成的方塊
records.first: "{{.Value}} 首次合成 {{.Tile}}"
records.costs: 代價最高的失誤
records.rolling: 最近 {{.Count}} 局平均 · {{.Value}}
records.real: 自動代玩、自訂局面、重新挑戰或很快就放棄的遊戲都不計入。其他程式的重播，要標為你玩的才會計入。
records.no_statistics: 不用「自動」，自己玩完一局，這裡就會顯示你的進步。
records.no_match: 沒有這一類的遊戲。
records.slot_before: 上一關
records.slot_after: 下一關
records.too_few: 玩滿三局就會顯示圖表。
records.game_number: 第 {{.Count}} 局
sort.score: 排序：分數
sort.date: 排序：日期
filter.all: 顯示：全部
filter.real: 顯示：計入統計
filter.won: 顯示：獲勝
filter.unfinished: 顯示：未完成
filter.daily: 顯示：每日
filter.others: 顯示：別人的
menu.title: 選單
menu.daily: 每日挑戰
menu.daily_hint: 今天大家的題目都一樣
menu.streak: 連續 {{.Count}} 天
menu.replay: 這一局
menu.replay_hint: 從任何一步開始重看
menu.share: 分享這一局
menu.receive: 開啟遊戲
menu.code: 複製代碼
menu.position: 複製盤面
menu.position_hint: 純文字格式
menu.export: 儲存這一局
menu.export_hint: 存成朋友也能開啟的檔案
menu.no_export: 至少要先走一步
menu.verse: 存成 2048verse 格式
menu.verse_hint: 重播檔，可用於該社群的工具
menu.no_verse: 無法使用：{{.Value}}
menu.picture: 儲存圖片
menu.picture_hint: 盤面和分數
menu.paste: 貼上
menu.paste_hint: 代碼、盤面或重播
dialog.save: 另存新檔
menu.import: 開啟檔案
menu.import_hint: 來自 Tilewise 或其他 2048
menu.settings_hint: 主題、語言等
menu.help_hint: 規則、教練與按鍵
notice.crashed: Tilewise 上次當掉了。你的遊戲都還在，詳細資訊請見 {{.Path}}
notice.copied: 已複製 {{.Value}}
notice.saved: 已儲存 {{.Path}}
notice.not_saved: 無法寫入 {{.Path}}：{{.Value}}
notice.added: 這一局已加入紀錄，共 {{.Score}} 分。
notice.further: 後續的走法已併入你的存檔，目前是 {{.Score}} 分。
notice.beside: 這一局的走法和你的存檔不同，兩者都留在紀錄裡。
notice.known: 這一局已經在紀錄裡了。
notice.reading: 正在讀取 {{.Count}} 個檔案…
notice.packing: 正在建立備份…
notice.merging: 正在匯入備份… {{.Count}}%
notice.no_backup: 無法建立備份：{{.Value}}。
notice.merge_failed: 備份沒能全部匯入：{{.Value}}。資料都還在，再開啟一次就會補上其餘部分。
notice.not_lasting: 這個瀏覽器可能會刪除你的遊戲，備份一下比較安心。
notice.own_storage: 之前在 Safari 玩過嗎？那些遊戲不會自動帶過來。請先在那邊從選單儲存備份，再到這裡開啟。
notice.own: 已標為你玩的，這一局會用於統計和謎題。
notice.not_own: 這一局不再標為你玩的。
notice.refused: 沒有做任何變更：{{.Value}}。
notice.failed: 操作失敗：{{.Value}}
notice.first: 你的第一個 {{.Tile}}！
notice.progress_mended: 「學習」有個進度檔損毀了。其中完整的作答都已重新儲存，原檔保留為 {{.Path}}
notice.parked: 另一局已收進紀錄，之後可以接著玩。
notice.muted: 音效已關閉
notice.unmuted: 音效已開啟
notice.copied_link: 已複製 {{.Value}} 的連結
notice.downloading: 正在下載需要的資料。只要下載這一次，你可以繼續玩。
notice.no_download: 需要的資料還沒下載完，連上網路後就會繼續。如果已經連線，請重新整理網頁。
notice.auto: 「自動」正在代玩，這一局不計入最高分。
notice.new_game: 按「復原」就能回到上一局。
notice.level_kept: 關卡已存到「你的關卡」。
notice.copied_level: 已複製，朋友貼到 Tilewise 就能玩。
notice.not_shared: 無法分享這個關卡：{{.Value}}。
notice.first_try: 成績以第一次為準。用了提示或復原會標上 *。
notice.playing_from: 已回到第 {{.Count}} 步，原本那一局仍會保留。
notice.copied_board: 已複製盤面
notice.copied_result: 已複製成績，可以貼到聊天室
notice.other_day: 這是 {{.Value}}的挑戰。第一次的成績會記在那一天，但不算連續天數。
notice.no_date: 這個連結裡沒有 Tilewise 看得懂的日期。
imports.title: 匯入結果
imports.added_card: 新增
imports.known_card: 已有
imports.refused_card: 未匯入
imports.in_play: 有 {{.Count}} 個檔案是局面、代碼或存檔。全都已保留，目前進行的是最後匯入的那一局。
imports.remarks: 遇到的問題
imports.why_refused: 無法匯入 {{.Path}}：{{.Value}}。
imports.why_left_out: 備份中的 {{.Path}} 無法完整匯入：{{.Value}}。
imports.why_doubtful: 已匯入 {{.Path}}，但有個問題：{{.Value}}。
imports.more: 還有 {{.Count}} 個。
imports.records_hint: 點開一局來覆盤
imports.mark: 這些是我玩的
imports.mark_hint: 計入你的統計
imports.marked: 已標為你玩的
imports.marked_hint: 再按一次即可取消
imports.merged: 備份裡的遊戲、最高分、星星和進度都已匯入，原有的資料也都還在。
imports.merged_part: 備份有一部分無法匯入，其餘都已匯入，原有的資料也都還在。
imports.settings: 也要套用它的設定嗎？
imports.settings_hint: 會取代你的 {{.Count}} 項設定
imports.settings_taken: 已套用備份的設定
imports.settings_taken_hint: 隨時可到「設定」修改

unsaved.title: 尚未儲存
unsaved.games: "{{.Count}} 局遊戲"
unsaved.detail: 有 {{.Games}}的最後幾步無法寫入 {{.Path}}：{{.Value}}。現在結束的話，這幾步就會遺失。
unsaved.elsewhere: 存到別處
unsaved.elsewhere_hint: 其他磁碟或隨身碟
unsaved.retry: 再試一次
unsaved.retry_hint: 請先清出空間
unsaved.stay: 繼續玩
unsaved.stay_hint: 恢復正常後會補存
unsaved.lose: 仍要結束
unsaved.lose_hint: 那幾步會遺失
unsaved.rescued_title: 已存到別處
unsaved.rescued: 已將 {{.Games}}存到 {{.Path}}。等有空間後，用選單裡的「分享或開啟遊戲」就能回到最後一步。
unsaved.quit: 結束
unsaved.quit_hint: 不會遺失任何進度
unsaved.detail_answers: 你最近在「學習」的作答無法寫入 {{.Path}}：{{.Value}}。現在結束的話，這些作答就會遺失。
unsaved.rescued_answers: 「學習」的進度已存到 {{.Path}}。等有空間後，請把這個 JSON 檔移到 {{.Folder}} 裡的「progress」資料夾。

refusal.foreign: 內容不是 Tilewise 的紀錄、代碼或局面，不是 2048verse、andstatus/game2048、GNOME 2048 或網頁版的遊戲，也不是盤面記錄檔
refusal.level_text: 關卡文字不完整或被改過，請重新複製全部內容
refusal.level_size: 分享的關卡不能超過 {{.Count}} KB
refusal.level_words: 分享的關卡名稱最多 {{.Count}} 個字元，小訣竅最多 {{.Total}} 個字元
refusal.unknown_form: 格式無法辨識；可以讀取的有 Tilewise 紀錄、2048verse 或 andstatus/game2048 的重播，以及每行一個完整盤面的記錄檔
refusal.log_line: 第 {{.Line}} 行不是盤面：{{.What}}
refusal.log_head: 第 {{.Line}} 行不是盤面，所以這一局從它之後開始
refusal.log_no_move: 第 {{.Line}} 行的盤面，無法由前一個盤面走一步再加一個新方塊得到
refusal.move_time: 無法讀取第 {{.Move}} 步的時間
refusal.times: 時間的筆數比步數還多
refusal.empty: 內容是空的
refusal.several: 內容不只一局；請逐一匯入，或分成不同的檔案
refusal.code: 代碼驗證失敗，應該是打錯字了
refusal.code_shape: 代碼驗證失敗，應該是打錯字了；代碼共有三段，例如 4-77G78PZP-EQ
refusal.newer: 這是較新版的 Tilewise 儲存的
refusal.size: 盤面是 {{.Value}}，但 Tilewise 只支援 4×4、5×5 和 6×6
refusal.score: 分數是 {{.Value}}，不可能有這種分數
refusal.gnome: "{{.Rows}}×{{.Rows}} 的 GNOME 2048 存檔應有 {{.Rows}} 列和一個分數，但這個檔案在第一行之後有 {{.Lines}} 行"
refusal.web: 這不是完整的網頁版遊戲狀態
refusal.web_grid: 格子不是它所標示的正方形
refusal.name: 玩家名字超過 {{.Most}} 個字元
refusal.endless: 其中的無盡模式不是 Tilewise 內建的
refusal.no_moves: 紀錄裡一步也沒有；用它的代碼或局面就能開始同一局
refusal.board_long: 盤面超過 {{.Most}} 個位元組
refusal.board_missing: 缺少盤面，請寫成像 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8 這樣
refusal.board_cells: 盤面應有 16、25 或 36 格，這個卻有 {{.Cells}} 格
refusal.board_several: 盤面不只一個，或不是正方形
refusal.board_blanks: 盤面有兩種可能：空白格算進去是 {{.Value}}，不算則是 {{.Other}}
refusal.board_tabs: 其中的 Tab 可能是少了一列的盤面裡的空白格，也可能只是 {{.Value}} 盤面裡的間隔；請在每個空格填 0
refusal.board_gap: 其中的空行可能是一整列空白格，也可能不算一列；請在每個空格填 0
refusal.board_margins: 空白的列或欄可能是盤面的一部分，也可能只是周圍的留白；請在每個空格填 0
refusal.exponent: "{{.Value}} 代表的方塊太大，這種大小的盤面合不出來"
refusal.board_ragged: "{{.Rows}} 列的盤面每列要有 {{.Rows}} 格，但第 {{.Row}} 列有 {{.Cells}} 格"
refusal.board_total: 方塊總和達到 2^43 以上，不可能玩到這麼大
refusal.board_size: 盤面是 {{.Rows}}×{{.Rows}}，大小卻標示為 {{.Size}}
refusal.board_empty: 盤面是空的，至少要有一個方塊才能玩
refusal.tile: 第 {{.Row}} 列的 {{.Value}} 不是方塊，請用 0，或 2 到 4398046511104 之間的 2 的次方
refusal.notation: 盤面 {{.Value}} 不符合紀錄的寫法；方塊之間要用逗號，列與列之間要用斜線
refusal.start_score: 分數不可能是 {{.Value}}
refusal.rules_size: 盤面大小是 {{.Value}}，不在 4 到 6 之間
refusal.rules_goal: 目標是 {{.Value}}，不是 8 到 137438953472 之間的 2 的次方
refusal.rules_chance: 出現 4 的機率不在 0 到 1 之間
refusal.shape: 三消盤面應有 6 到 9 列，以 / 分隔，每列 6 到 9 格且格數相同
refusal.cell: 第 {{.Row}} 列的 {{.Value}} 不是有效的格子；請用 R、G、B、Y、P 或 O（可加 h、v、b 或 c），或 *、#、##、M、F、U、-，後面最多接三個 ~；空洞則用 _
refusal.standing_match: 盤面一開始就有連線
refusal.no_move: 盤面沒有空間可以連線
refusal.gap: 第 {{.Row}} 列第 {{.Column}} 欄不管放什麼顏色都會連線
refusal.goals: 關卡需要 1 到 4 個目標：分數、收集本關有的顏色、果凍、青苔、水果，或不超過現有數量的石頭或籠子
refusal.rule: 規則是 {{.Value}}，不是 lines 或 groups
refusal.colours: 關卡應有 4 到 6 種顏色，不能是 {{.Value}} 種
refusal.level: 關卡要有名稱，步數要在 1 到 999 之間
refusal.too_many: 一局最多只能有 5,000,000 步
refusal.cut: 內容不完整
refusal.syntax: 這不是 Tilewise 的檔案，從第 {{.Byte}} 個位元組起就不是 JSON
refusal.not_record: 這不是 Tilewise 的紀錄
refusal.field: 欄位 {{.Value}} 的資料類型不對
refusal.time: "{{.Value}} 不是像 2026-12-25T18:30:00Z 這樣的時間"
refusal.value: 種子碼或某個時間的寫法不對，必須加上引號
refusal.letter: 第 {{.Move}} 步是 {{.Value}}，不是 U、D、L 或 R
refusal.illegal: 第 {{.Move}} 步不能走
refusal.no_slide: 第 {{.Move}} 步不能走，因為沒有方塊會移動
refusal.taken: 第 {{.Move}} 步不能走，因為新方塊的位置已經有方塊了
refusal.off_board: 第 {{.Move}} 步不能走，因為新方塊在盤面外
refusal.new_tile: 第 {{.Move}} 步不能走，因為新方塊不是 2 也不是 4
refusal.no_tile: 第 {{.Move}} 步沒有新方塊
refusal.given: 第 {{.Move}} 步沒有寫成方向加新方塊的格式
refusal.given_start: 只有未使用種子碼的 2048 遊戲才能指定方塊
refusal.start_tiles: 起始方塊必須是 2 或 4，而且各占一格
refusal.cut_move: 內容在第 {{.Move}} 步中斷了
refusal.verse_digit: 第 {{.Move}} 步含有 {{.Value}}，2048verse 的重播不會有這個內容
refusal.verse_end: 看不出重播在哪裡結束，因為後面的文字也可能是一步；請刪掉那些文字，或用反引號把重播括起來
refusal.verse_older_size: 開頭是 {{.Value}}，但 2048verse 的舊格式只支援 4×4
refusal.verse_game: 這一局不是 2048
refusal.verse_start: 這一局是從自訂局面開始的
refusal.verse_one_tile: 這一局開始時只有一個方塊，而不是兩個
refusal.andstatus_type: 這是 andstatus/game2048 的 {{.Value}} 類型檔案，但只能讀取「GameRecord:2」
refusal.andstatus_head: 開頭部分不符合 andstatus/game2048 的格式
refusal.final_board: 照這些走法走不到最終盤面，內容可能不完整
refusal.loaded: 第 {{.Move}} 步之後換了新局面，所以這一局從那裡開始
refusal.line_start: 有個變化從第 {{.Move}} 步開始，但全局共 {{.Total}} 步
refusal.kept_list: 保留的變化不是清單格式
refusal.history: 遊玩歷程超過 {{.Most}} 段
refusal.kept_end: 保留的第 {{.Line}} 個變化，結果與記載不符
refusal.no_rules: 沒有註明規則
refusal.seed: 種子碼與起始盤面不符
refusal.id: 沒有有效的 ID
refusal.origin: "{{.Value}} 不是有效的來源"
refusal.cursor: 目前位置在第 {{.Move}} 步，但全局共 {{.Total}} 步
refusal.count: 有個計數小於 0
refusal.outcome: 實際走出的盤面和分數與記載不符
refusal.peak: 實際走出的最高分數與記載不符
refusal.index: 其中提到一局不可能存在的遊戲
refusal.null: 欄位 {{.Value}} 是 null，已視為未填
refusal.null_chance: 欄位「four_chance」是 null，已視為 {{.Value}}
refusal.large: 大小超過 {{.Most}} MB
refusal.missing: 找不到這個檔案或資料夾
refusal.forbidden: 沒有存取權限
refusal.read_only: 磁碟是唯讀的
refusal.full: 磁碟已滿
refusal.busy: 其他程式正在使用它
refusal.folder: 這是資料夾，不是檔案
refusal.changed: 其他程式剛好修改了它
refusal.system: 系統無法讀寫（{{.Value}}）
refusal.progress: 這不是完整的進度檔
refusal.review: 這不是完整的覆盤資料
refusal.not_backup: 這個 zip 檔裡沒有 Tilewise 備份，或備份缺漏太多
refusal.backup_files: 檔案超過 {{.Most}} 個
refusal.backup_unpacked: 解壓縮後超過 {{.Most}} MB，或有單一檔案超過 {{.Each}} MB
refusal.backup_name: 其中的名稱 {{.Value}} 指向資料夾之外
refusal.backup_damaged: 內容已損毀
refusal.backup_missing: zip 檔裡缺少這個部分
refusal.backup_theme: 這個主題有錯誤
refusal.no_exit: 關卡有水果，但缺少籃子，或籃子上方沒有格子
refusal.edition: 水果、籃子、籠子、青苔、空格和石頭目標都需要第二版規則

replay.title: 重播
replay.back: 後退
replay.forward: 前進
replay.play: 播放
replay.pause: 暫停
replay.position: 第 {{.Count}} / {{.Total}} 步
replay.score: "{{.Score}} 分"
replay.chart: 本局走勢圖，目前在第 {{.Count}} 步，共 {{.Total}} 步
replay.retry: 從這裡開始玩
replay.delete: 刪除
replay.delete_title: 要刪除這一局嗎？
replay.delete_detail: 這一局和它的分數都會永久刪除。
replay.keep: 保留
replay.own_long: 這一局是我玩的
replay.claim: 標為我玩的
replay.own: 我玩的
review.start: 覆盤
review.cancel: 取消
review.progress: 覆盤中 {{.Count}}%
review.accuracy: 準確率 {{.Count}}% · {{.Score}} 分
review.previous: 上一個
review.next: 下一個
review.previous_long: 上一個關鍵步
review.next_long: 下一個關鍵步
review.verdict: 第 {{.Count}} 步 · {{.Grade}}
replay.scores: 分數
review.summary: 總計：小失誤（?!）{{.Inaccuracies}} 次、失誤（?）{{.Mistakes}} 次、大失誤（??）{{.Blunders}} 次
review.key: 關鍵
review.list: 關鍵時刻與失誤
review.show_notes: 教練講評
review.none: 這裡一個也沒有。
review.whole: 整局
review.whole_short: 全部
review.stretch: 到 {{.Tile}}
review.zoom_in: 放大
review.zoom_out: 縮小
practice.start: 練習
practice.stop: 完成
practice.title: 謎題
practice.ask: 找出最佳走法
practice.how: 這裡只有一種好走法。請滑動或按方向鍵。
practice.right: "{{.Name}}：好眼力！"
practice.wrong: 不是這一步
practice.again: 再試一次
practice.best: 答案是「{{.Name}}」
practice.answer: 看答案
practice.finish: 結束
practice.result: 共 {{.Total}} 題，一次就答對的有 {{.Count}} 題。
practice.next: 下一題
practice.start_these: 練習這 {{.Count}} 題
practice.position: 第 {{.Count}} / {{.Total}} 題
practice.once_more: 翻轉後再來一次
practice.sound: 這一步和最佳走法差不多好。
practice.compare: 比較走法
practice.play_best: 照最佳走法走
practice.result_returning: 共 {{.Total}} 題，一次就答對的有 {{.Count}} 題。答錯的明天會再出現。
practice.done: 這一輪完成了
practice.look: 再看一次
practice.more: 更多謎題
practice.next_lesson: 下一課
practice.begin: 換你了
practice.make: 實戰：合成 {{.Tile}}
practice.make_in_corner: 合成 {{.Tile}}，並守住角落
practice.reach_corner: 把最大的方塊送進角落
practice.play_out: 自己玩玩看。新方塊會隨機出現，教練會在你走錯前攔住你。
practice.moves_left: 剩 {{.Count}} 步
practice.met: 你做到了！
practice.stuck: 無路可走了
practice.out_of_moves: 步數用完了
practice.other_tiles: 每次出現的方塊都不一樣。
practice.goes_on: 接下來可能這樣走
practice.how_game: 這個局面出自實戰。請滑動或按方向鍵。
practice.follow: 跟著箭頭走
practice.follow_how: 滑動或按方向鍵
practice.follow_now: 這次先「{{.Best}}」
practice.followed: 就是這樣
practice.followed_next: 接下來換你自己找。
practice.move: 第 {{.Count}} / {{.Total}} 步
practice.skip: 略過
practice.once_again: 再來一次
practice.finished: 課程完成
practice.unfinished: 尚未完成
practice.solved: "{{.Total}} 個步驟已完成 {{.Count}} 個，進度會保留。"
practice.rest: 挑戰剩下的
practice.rating: 你的積分：{{.Value}}
practice.rating_moved: 你的積分：{{.Value}}（{{.Count}}）
practice.score: "{{.Total}} 題答對 {{.Count}} 題"
practice.today: 今日謎題
practice.of_date: "{{.Value}}的謎題"
practice.tomorrow: 明天會有五道新題目。
practice.other_day: 只有當天的謎題才算連續天數。
practice.for_fun: 已作答過 · 不計分
practice.dots: 答對 {{.Count}} 題，答錯 {{.Value}} 題，還剩 {{.Total}} 題
practice.use_it: 現在就用它玩完一整局吧。
practice.up_next: 接下來是「{{.Name}}」。
practice.solved_before: 這次答對 {{.Count}} / {{.Total}} 題，這一課仍算已完成。
practice.early: 這些是明天的題目，成績會記在明天。
practice.needs_corner: 最大的方塊還得待在角落才行。每次出現的方塊都不一樣。
practice.bring_back: 最大的方塊離開角落了，盡快把它帶回去。
practice.forced: 現在怎麼走都守不住角落。先沿著邊滑開，再馬上滑回來。
help.statistics: 統計（在紀錄中）
help.clipboard: 複製局面；貼上
help.replay_title: 重播時
help.replay: 每一局都會留在紀錄裡，點開就能重看。如果是 2048，教練還會指出轉捩點，讓你練習走錯的地方。
help.step: 逐步；跳轉
help.mistakes: 跳到關鍵步
help.review: 練習，或取消覆盤
help.faults: 列出同一級的失誤
help.zoom: 下一段；放大；縮小
help.goal_of_chances: 選擇目標
help.move_list: 走法清單；上下選取
help.pace: 特訓的評分時機
help.give_up: 旋轉、放棄或重試特訓
key.sideways: 左、右
key.upright: 上、下

chance.of_tile: 合成 {{.Tile}} 的機率
chance.of_living: 再撐 {{.Count}} 步的機率
chance.of_merge: 合併 {{.Tile}} 的機率
chance.of_living_short: 撐過 {{.Count}} 步
chance.at_least: 至少 {{.Chance}}
chance.then: "{{.Chance}}，之後 {{.Next}}"
chance.played: "{{.Chance}} · 實戰"
chance.of_a_good_player: 高手合成 {{.Tile}} 的機率
chance.own: 你合成 {{.Tile}} 的機率
chance.theirs: 這位玩家合成 {{.Tile}} 的機率
chance.of_arrows: 箭頭：高手合成 {{.Tile}} 的機率。點一下就能試走。
verdict.forced: 「{{.Played}}」是唯一的走法。
verdict.best: 「{{.Played}}」是最佳走法。
verdict.tie: 「{{.Played}}」不輸其他任何走法。
verdict.good: 「{{.Played}}」很穩，「{{.Best}}」又更好一點。
verdict.worse: 「{{.Best}}」的勝算比「{{.Played}}」高。
verdict.line: 「{{.Best}}」比較好，但原因很難一句話說清楚。「{{.Played}}」之後，多半會接著{{.Line}}。
verdict.next_goal: 兩種走法都能合成 {{.Tile}}，所以要比 {{.Next}} 的機率。{{.Value}}
verdict.comma: 、
verdict.luck: 新方塊來得不巧，就算是高手，勝算也從 {{.Chance}} 掉到 {{.Left}}。
verdict.save: 「{{.Played}}」穩住了這一局。就算是次佳走法，勝算也會少 {{.Points}} 個百分點。
verdict.luck_forced: 新方塊來得不巧，只剩「{{.Name}}」可走。就算是高手，勝算也從 {{.Chance}} 掉到 {{.Left}}。
verdict.own_cause: "{{.Slip}}高手很快就能化解，但這一局始終沒救回來。"
slip.death: 「{{.Played}}」之後，不管來什麼都是死局。
slip.risk_surely: 「{{.Played}}」幾乎一定會讓遊戲結束。
slip.risk: 「{{.Played}}」可能讓遊戲結束。
slip.danger: 「{{.Played}}」可能幾步內就卡死。
slip.crowd: 「{{.Played}}」之後，合併的機會太少。
slip.corner: 「{{.Played}}」會讓 {{.Tile}} 離開角落。
slip.return: 「{{.Played}}」沒把 {{.Tile}} 送回角落。
slip.forced: 「{{.Played}}」之後，{{.Tile}} 可能被逼出角落。
slip.lift: 「{{.Played}}」會把大方塊推離邊緣。
slip.unlock: 「{{.Played}}」會鬆開 {{.Tile}} 那一整排。
slip.jam: 「{{.Played}}」沒能疏通 {{.Tile}} 那一排。
slip.trap: 「{{.Played}}」會讓 {{.Tile}} 被大方塊困住。
slip.free: 「{{.Played}}」沒救出被大方塊困住的 {{.Tile}}。
slip.chain: 「{{.Played}}」會讓 {{.Tile}} 脫離數字鏈。
slip.middle: 「{{.Played}}」會把 {{.Tile}} 留在中央。
slip.merge: 「{{.Played}}」會錯過兩個 {{.Tile}} 的合併。
slip.apart: 「{{.Played}}」會讓兩個 {{.Tile}} 更晚合併。
slip.worse: 「{{.Played}}」會讓局面難走很多。
reason.risk_surely: 「{{.Played}}」幾乎一定會讓遊戲結束。「{{.Best}}」比較安全。
reason.risk: 「{{.Played}}」有 {{.Odds}} 的機率讓遊戲結束。「{{.Best}}」比較安全。
reason.danger: 「{{.Played}}」會讓空間不夠用，有 {{.Odds}} 的機率撐不過 {{.Count}} 步，「{{.Best}}」則是 {{.BetterOdds}}。
reason.corner: 「{{.Played}}」會讓 {{.Tile}} 離開角落。「{{.Best}}」能把它留在角落。
reason.return: 「{{.Best}}」之後，{{.Tile}} 有 {{.BetterOdds}} 的機率能在 {{.Count}} 步內進角落，「{{.Played}}」則是 {{.Odds}}。
reason.return_surely: 「{{.Best}}」之後，{{.Tile}} 能在 {{.Count}} 步內進角落。「{{.Played}}」就辦不到。
reason.forced: 「{{.Played}}」之後，新方塊有 {{.Odds}} 的機率把 {{.Tile}} 逼出角落。
reason.unlock: 「{{.Played}}」會鬆開 {{.Tile}} 那一整排。「{{.Best}}」能讓它繼續鎖住，不會滑動。
reason.jam: 「{{.Played}}」沒能疏通 {{.Tile}} 那一排。那排方塊的順序亂了，「{{.Best}}」能把它解開。
reason.trap: 「{{.Played}}」會讓 {{.Tile}} 被大方塊困住。「{{.Best}}」就不會。
reason.free: 「{{.Played}}」沒救出被大方塊困住的 {{.Tile}}。「{{.Best}}」能替它騰出空間。
reason.chain: 「{{.Played}}」會讓 {{.Tile}} 脫離數字鏈。「{{.Best}}」能讓它繼續連著。
reason.merge: 「{{.Played}}」會錯過兩個 {{.Tile}} 的合併。盤面很擠，「{{.Best}}」正好能騰出空間。
reason.apart: 「{{.Played}}」會讓兩個 {{.Tile}} 更晚合併。「{{.Best}}」之後有 {{.BetterOdds}} 的機率能在 {{.Count}} 步內合併，「{{.Played}}」則是 {{.Odds}}。
reason.apart_surely: 「{{.Best}}」之後，兩個 {{.Tile}} 能在 {{.Count}} 步內合併。「{{.Played}}」就辦不到。
reason.return_now: 「{{.Best}}」能把 {{.Tile}} 送進角落，「{{.Played}}」就辦不到。
moment.luck: 運氣不好
moment.save: 化險為夷
moment.death: 直接出局
moment.risk: 賭下一個方塊
moment.danger: 空間不夠
moment.corner: 離開角落
moment.return: 沒回角落
moment.forced: 恐被逼出角落
moment.unlock: 鬆開整排
moment.jam: 放任整排卡住
moment.trap: 困住 {{.Tile}}
moment.free: 沒救出 {{.Tile}}
moment.chain: 弄斷數字鏈
moment.merge: 錯過合併
moment.apart: 延誤 {{.Tile}} 的合併
story.play: 這一局從第 {{.Count}} 步開始走下坡。
story.luck: 第 {{.Count}} 步運氣不好，局勢就此逆轉。
story.faded: 這一局不是輸在哪一步，而是盤面慢慢塞滿了。
story.open: 第 {{.Count}} 步之後，局勢一直沒有好轉。
story.undecided: 目前還沒有哪一步決定勝負。
story.clean: 到目前為止都沒有失誤。
story.gamble: "{{.Value}}第 {{.Count}} 步不必要的冒險，成了最後一根稻草。"
story.hasty_blunder: "{{.Value}}大失誤都走得很急：只想了 {{.Count}} 秒，其他步則是 {{.Other}} 秒。"
story.hasty_mistake: "{{.Value}}失誤都走得很急：只想了 {{.Count}} 秒，其他步則是 {{.Other}} 秒。"
figure.played: 實戰 · {{.Chance}}
figure.later: 再過 {{.Count}} 步
figure.better: 更好 · {{.Chance}}
figure.new_tile: 新方塊
figure.direction: "{{.Name}} · {{.Chance}}"
review.made: 合成 {{.Tile}}
review.turned: 第 {{.Count}} 步 · {{.Grade}} · 轉捩點
review.turned_quietly: 第 {{.Count}} 步 · 轉捩點
replay.start: 起點
replay.end: 終局 · {{.Score}} 分
replay.so_far: 目前 · {{.Score}} 分
replay.reading: 第 {{.Count}} 步 · {{.Value}}
replay.resume: 接著玩
replay.deal: 玩同一開局
replay.you: 你
replay.friend: 朋友
replay.rival: 同樣的開局，{{.Name}} 拿了 {{.Score}} 分，這一局是 {{.Total}} 分。
replay.line: 細線：{{.Value}}
explore.title: 探索
explore.try: 試走
explore.follow: 放置方塊
explore.edit: 編輯
explore.best: 最佳走法
explore.begin: 從這裡開新局
explore.clear: 清空
explore.try_title: 隨意試走
explore.try_how: 滑動或按方向鍵，不會影響你的遊戲。
explore.follow_title: 跟著別處的遊戲走
explore.follow_how: 在這裡走同一步，再把那邊出現的新方塊放上來。
explore.place: 新方塊在哪裡？
explore.place_how: 點一下那一格，再點一下會變成 4。也可以用方向鍵選格子，再按 2 或 4。
explore.stuck: 無路可走
explore.stuck_how: 編輯盤面後才能繼續。
explore.edit_how: 先點格子，再點方塊或輸入數字。拖曳可以移動方塊，拖出盤面就會移除。
explore.next_move: 下一步
explore.goal: 目標
explore.by_best_play: 以最佳走法計算
explore.by_good_player: 以高手水準計算
explore.moves: 走法
explore.move: "{{.Count}}. {{.Name}}"
explore.in_place_of: 取代「{{.Name}}」
explore.other_tile: 換一個新方塊
explore.opened: 你開啟的局面
explore.entered: 你輸入的盤面
explore.back_to_entry: 回到你輸入的盤面
explore.best_is: 最佳走法是「{{.Name}}」：{{.Chance}}
explore.veiled: 這是你正在玩的那一局
explore.veiled_how: 查看機率會算一次提示。試走或看其他盤面則不算。
explore.unveil: 顯示機率
positions.title: 局面
positions.name: 名稱
positions.keep: 收藏這個盤面
positions.how: 替盤面取個名字，就會和你的進度一起儲存。
positions.kept: 已收藏「{{.Name}}」。
positions.dropped: 已刪除
drill.title: 特訓
drill.eight: 八格殘局
drill.eight_hint: 給高手的短殘局。八個大方塊不動，只用其餘格子來走。每一步都會精確評分。
drill.ten: 十格殘局
drill.ten_hint: 有六個大方塊的長殘局，依教練的估算評分。
drill.own: 你的局面
drill.own_hint: 想特訓自己的後期局面，請用「探索」開啟。
drill.snake: 蛇形衝 {{.Tile}}
drill.block: 方陣衝 {{.Tile}}
drill.position: 你的局面衝 {{.Tile}}
drill.merge: 合併 {{.Tile}}
drill.start: 開始特訓
drill.hopeless: 殘局庫裡查不到這個局面的勝算，無法用來特訓。
drill.untried: 還沒挑戰過
drill.unfinished: 繼續上次的挑戰
drill.brief: 保住 {{.Share}} · {{.Total}} 局 {{.Count}} 勝 · 最佳走法至少 {{.Best}}
drill.free_cells: "{{.Count}} 格殘局"
drill.each_move: 每步評分
drill.at_the_end: 結束才評分
drill.aim_merge: 合併 {{.Tile}}，別動到更大的方塊
drill.aim: 一路玩到 {{.Tile}}
drill.turn: 旋轉盤面
drill.wrecked: 幾乎沒有機會了，之後的走法不再計分。
drill.how: 不能復原。中途離開的話，回來可以接著玩。
drill.how_often: 從這裡開始，最佳走法的勝率至少有 {{.Best}}。不能復原。中途離開的話，回來可以接著玩。
drill.strip: 你保住的勝算
drill.share: 保住 {{.Share}}
drill.cost: "{{.Played}} –{{.Points}}"
drill.better: 「{{.Name}}」更好
drill.cells: "{{.Count}} 格"
drill.give_up: 放棄
drill.given_up: 已放棄
drill.broken: 大方塊移位了
drill.weighing: 教練正在替最後幾步評分。
drill.kept: 你的走法保住了 {{.Share}} 的勝算。
drill.kept_so_far: 你的走法原本保住了 {{.Share}} 的勝算。這次算落敗，以零計算。
drill.lucky: 你的走法保住了 {{.Share}} 的勝算，方塊也很給面子。
drill.unlucky: 你的走法保住了 {{.Share}} 的勝算，這次只是運氣不好。
drill.rate: 這項特訓你 {{.Total}} 局贏了 {{.Count}} 局，勝率 {{.Value}}。最佳走法的勝率至少有 {{.Best}}。
positions.unnamed: 有 {{.Tile}} 的局面
menu.explore_hint: 試走幾步，或自己擺盤面
menu.autoplay_hint: 看電腦怎麼玩這一局
menu.calendar_hint: 每天第一次挑戰的成績
menu.share_or_open: 分享或開啟遊戲
menu.share_or_open_hint: 圖片、代碼和重播檔
menu.backup_hint: 把所有資料帶到其他裝置
backup.title: 備份
backup.detail: 遊戲、最高分、星星、進度和設定，全都存在一個檔案裡。你可以妥善保管，或在其他手機、電腦或瀏覽器上開啟。
backup.save: 儲存備份
backup.save_hint: 全部存成一個 zip 檔
backup.open: 開啟備份
backup.open_hint: 只會新增，不會覆蓋
menu.mute_hint: 按一下即可關閉
menu.unmute_hint: 按一下即可開啟
key.digits: 方塊的數字
help.coach_title: 教練
help.habits: 一局結束後，教練會學你的玩法，讓你的分身試過八個習慣，再挑出幫助最大的一個。你自己的機率圖也是由這個分身算出來的。
help.chance: 每個走法上的數字，是一位偶爾也會失誤的高手從那裡達成下個目標的機率，也就是勝算。目標先是 2048，再來是 4096，依此類推；5×5 和 6×6 則是再撐 200 步。標示「至少」的，是已經按完美走法算過的殘局。
help.grades: 每一步依損失多少勝算來評等：少 5 個百分點是小失誤（?!），10 個是失誤（?），30 個是大失誤（??）。沒必要卻冒著遊戲結束的風險，或是勝算已經很低還丟掉一大截，也一律會拉低評等。
help.accuracy: 準確率代表你在緊要關頭選得多好，100% 就是毫無損失。玩到 256 的人大約是 55%，到 1024 約 80%，到 4096 則超過 90%。
help.explore: 在「探索」裡可以一邊看機率，一邊試走或擺出任何盤面。只有查看進行中那一局的機率才算用了提示。
help.explore_title: 探索時
help.editor_title: 編輯關卡時
help.editor: 從「地圖」進入「自製」，就能設計三消關卡並分享出去。每次修改都會立即儲存。
help.paint: 選格子；塗上；清空
help.brush: 切換筆刷
help.ends: 開頭；結尾
help.notes: 捲動講評
help.own: 把匯入的遊戲標為你玩的
help.try: 移動，或選格子
help.best: 照最佳走法走
help.steps: 後退；前進；開頭；結尾
help.modes: 試走、放置或編輯
help.set_tile: 設定、加倍、減半或移除方塊
help.sort: 排序紀錄
help.filter: 篩選紀錄
help.remedy: 這個失誤的對應課程
help.learn_title: 學習時
help.learn: 「學習」會列出你養成習慣的進度，並建議下一件該做的事。裡面有每個習慣的課程、每日五題、積分謎題，還有用你自己的失誤出的題目。
help.answer: 作答
help.other_button: 按下另一個按鈕
help.mute: 關閉或開啟音效
help.fruit: 水果會掉落，也能交換，但不會連線。把它往下送進籃子吧。
help.cage: 籠子裡的糖果不能移動。讓它在原地連線，或用爆炸打開籠子。
help.moss: 青苔和石頭一樣能打掉，但只要有一步沒打到，它就會蔓延。
help.pairs: 組合技
help.obstacles: 障礙物
help.two_stripes: 兩顆條紋糖能消除一列加一欄。
help.stripe_and_bomb: 條紋糖加炸彈能消除三列加三欄。
help.two_bombs: 兩顆炸彈能炸掉 5×5 的範圍。
help.rainbow_and_stripe: 彩虹糖加條紋糖，會把同色糖果全變成條紋糖並引爆。
help.rainbow_and_bomb: 改配炸彈，就全變成炸彈。
help.two_rainbows: 兩顆彩虹糖能清空整個盤面。
help.play_hint: 照提示走（三消）
help.slot: 選擇關卡（在紀錄中）
help.full_screen: 全螢幕

learn.title: 學習
learn.lessons: 課程
learn.lesson: 課程：{{.Name}}
learn.start: 開始
learn.due: 有 {{.Count}} 題該複習了
learn.looking: 正在找題目
learn.from_games: 重新挑戰你走錯的地方
learn.solved: "{{.Count}} / {{.Total}}"
learn.next: 接著學 · {{.Count}} / {{.Total}}
learn.finished: 已完成 · {{.Count}} / {{.Total}}
learn.five: 每日五題
learn.today: 今天
learn.solve: 解題
learn.go_on: 繼續
learn.result: 成績
learn.begun: 進行中
learn.played: 已玩過
learn.rating: 解題積分
learn.usual_tile: 平常玩到
learn.was: 之前是 {{.Tile}}
learn.way: 邁向 {{.Tile}} 之路
learn.rise: 每 10 次做到 {{.Count}} 次，進步到 {{.Total}} 次
learn.kept: 每 10 次做到 {{.Count}} 次
learn.learned: 已養成
learn.later: 之後再學
learn.next_lesson: 接著學 · 簡短課程
learn.alone: 自己玩一局
learn.alone_hint: 看看你學會了多少
learn.coached_hint: 把習慣用在一整局裡
learn.rated_hint: 依你的積分挑選
learn.advanced: 大方塊進階
learn.first_lesson: 養成習慣前的第一課
learn.daily: 每日{{.Name}}
learn.own: "{{.Count}} 題出自你的實戰"
cost.risk: 冒險一搏
cost.danger: 空間不夠
cost.corner: 離開角落
cost.return: 沒回角落
cost.forced: 恐被逼出角落
cost.unlock: 鬆開整排
cost.jam: 放任整排卡住
cost.trap: 困住方塊
cost.free: 沒救出方塊
cost.chain: 弄斷數字鏈
cost.merge: 錯過合併
cost.apart: 延誤合併

habit.room.title: 滿盤求生
habit.room.rule: 盤面快滿時，要確保不管新方塊落在哪，都還能合併。
habit.hold.title: 守住角落
habit.hold.rule: 讓最大的方塊和身旁的大方塊守在角落，跑出來就帶回去。
habit.spare.title: 留一步退路
habit.spare.rule: 把最大的方塊留在角落，並隨時留一步不會動到它的走法。
habit.three.title: 只用三個方向
habit.three.rule: 除非其他方向都動不了，否則別把大方塊推離邊緣。
habit.chain.title: 串起數字鏈
habit.chain.rule: 最大的方塊放角落，其他大方塊緊跟著它，由大到小排好。
habit.merge.title: 對齊再合併
habit.merge.rule: 在能湊成一對的方塊裡找出最大的，用最快的走法合併。
habit.edge.title: 中央保持淨空
habit.edge.rule: 32 以上的方塊都靠邊放，別留在中央。
habit.trap.title: 別困住方塊
habit.trap.rule: 被大方塊困住的小方塊越少越好，照這點挑走法。
habit.next: 下一個習慣：{{.Name}}
habit.open: 你的下一個習慣
habit.caption: 你的下一個習慣
habit.thinking: 教練正在研究你的玩法
habit.none: 你不需要再練新習慣了
habit.none_detail: 從個別走法下手會進步更多。看看這一局的轉捩點，再練習走錯的地方。
habit.made: 你合成了 {{.Tile}}
habit.usual: "{{.Score}} 分 · 平常約 {{.Value}} 分"
habit.move: 第 {{.Count}} 步
habit.other_game: 在另一局
habit.chart: 你達成下個目標的機率
habit.yours: 你：{{.Name}}
habit.better: 更好：{{.Name}}
habit.kept: 你做到這個習慣的頻率
habit.kept_coached: 有輔助時做到的頻率
habit.in_ten: 10 次有 {{.Count}} 次
habit.expect: 自己玩的話，有這個習慣每局約可拿 {{.Score}} 分，沒有的話約 {{.Value}} 分。
habit.points: "{{.Score}} 分"
habit.alone: 不靠輔助玩一局，才看得出你是否真的養成了。
habit.improved: 有進步：{{.Name}}
habit.learned: 已養成：{{.Name}}
habit.rise: 原本每 10 次做到 {{.Count}} 次，現在是 {{.Total}} 次。
habit.rise_last: 上一局每 10 次做到 {{.Total}} 次，比之前的 {{.Count}} 次進步了。
habit.moves: 逐步覆盤
habit.play: 和教練一起玩
habit.history: 習慣的變化
habit.history_how: 不靠輔助時，你做到各個習慣的頻率。
coach.button: 教練
coach.watching: 正在幫你留意失誤
coach.run: 連續做到 {{.Count}} 步
coach.wait: 等等
coach.again: 換個方向，或再「{{.Played}}」一次來確認。
coach.pause: 先停一下，想好再走。
coach.begun: 圈起來的是你的角落。走錯之前，教練會攔住你。

calendar.title: 每日成績
calendar.play: 開始今日挑戰
calendar.resume: 繼續今日挑戰
calendar.play_again: 再玩一次，不計成績
calendar.month: "{{.Value}} 年 {{.Name}} 月"
calendar.months: 1 2 3 4 5 6 7 8 9 10 11 12
calendar.weekdays: 一 二 三 四 五 六 日
calendar.earlier: 上個月
calendar.later: 下個月
calendar.result: 合成 {{.Tile}}，拿下 {{.Score}} 分
calendar.legend: 每天的成績以第一次為準。* 表示用過提示、復原、教練或自動，三個點表示還沒玩完。

praise.good: 漂亮！
praise.better: 太棒了！
praise.best: 超級精彩！

chapter.shop: 糖果店
chapter.shop_1: 櫥窗裡的糖果
chapter.shop_2: 棒棒糖樹
chapter.shop_3: 三角彩旗
chapter.shop_4: 氣球
chapter.quarry: 採石場
chapter.quarry_1: 水晶
chapter.quarry_2: 礦車
chapter.quarry_3: 吊車
chapter.quarry_4: 瀑布
chapter.castle: 城堡
chapter.castle_1: 旗幟
chapter.castle_2: 玫瑰花叢
chapter.castle_3: 天鵝
chapter.castle_4: 飛龍
chapter.orchard: 果園
chapter.orchard_1: 滿樹花開
chapter.orchard_2: 蘋果
chapter.orchard_3: 蜂窩
chapter.orchard_4: 燈籠
chapter.aviary: 鳥園
chapter.aviary_1: 唱歌的小鳥
chapter.aviary_2: 噴水池
chapter.aviary_3: 紅鶴
chapter.aviary_4: 孔雀
chapter.forest: 古老森林
chapter.forest_1: 蘑菇
chapter.forest_2: 藍鈴花
chapter.forest_3: 貓頭鷹
chapter.forest_4: 小鹿
chapter.next: 下一個：{{.Name}}
chapter.new: 新登場：{{.Name}}
chapter.missing: 還差 {{.Count}} 顆星
chapter.alive: 這裡已經一片生機盎然
chapter.look: 去看看
chapter.earlier: 上一站
chapter.later: 下一站
shelf.build: 設計關卡
shelf.build_hint: 畫好後讓機器人試玩
shelf.paste: 貼上關卡
shelf.paste_hint: 朋友給的文字或連結
shelf.open: 開啟檔案
shelf.open_hint: 朋友給的關卡檔
shelf.unfinished: 未完成
editor.unnamed: 我的關卡
editor.edit: 編輯
editor.try: 試玩
editor.goals: 目標
editor.goals_title: 目標與其他設定
editor.board: 盤面
editor.share: 分享這個關卡
editor.link: 複製連結
editor.link_hint: 可在瀏覽器中開啟關卡
editor.text: 複製成文字
editor.text_hint: 可貼到 Tilewise
editor.file: 存成檔案
editor.file_hint: 可用 Tilewise 開啟或手動編輯
editor.delete_title: 要刪除這個關卡嗎？
editor.delete_detail: 關卡會永久刪除，玩過的紀錄仍會保留。
editor.brush: 筆刷：{{.Name}}
editor.how: 同一格再塗一次就會擦掉。空格會隨機放入糖果。
editor.no_proposal: 要等機器人先過關
editor.kept_beside: 這個關卡剛才在別處被修改過，那個版本已保留為「{{.Name}}」。
editor.any_candy: 橡皮擦
editor.jelly_1: 果凍
editor.jelly_2: 雙層果凍
editor.jelly_3: 三層果凍
editor.cage: 籠子
editor.row_stripe: 橫條紋糖
editor.column_stripe: 直條紋糖
editor.bomb: 炸彈
editor.moves: 步數
editor.score: 分數
editor.collect: 收集{{.Name}}
editor.stones: 打碎石頭
editor.cages: 打開籠子
editor.fruit: 水果總數
editor.rows: 橫列數
editor.columns: 直欄數
editor.colours: 顏色數
editor.name: 名稱
editor.tip: 開始前的小訣竅
editor.stars: 兩顆星要 {{.Score}} 分，三顆星要 {{.Total}} 分。
editor.with_stars: 星星門檻：{{.Score}} 和 {{.Total}}
editor.take_proposal: 採用機器人建議的步數
editor.take_moves: 採用機器人建議的 {{.Count}} 步
editor.take_stars: 依我的步數調整星星
editor.playing: 機器人試玩中…
editor.easy: 簡單：機器人的過關率是 {{.Value}}。
editor.medium: 普通：機器人的過關率是 {{.Value}}。
editor.hard: 困難：機器人的過關率是 {{.Value}}。
editor.very_hard: 超難：機器人的過關率是 {{.Value}}。
editor.needs_moves: 機器人一次都沒過關，大概需要 {{.Count}} 步。
editor.never_won: 就算給 {{.Count}} 步，機器人也過不了關。
editor.fault_match: 有些糖果已經連線了。
editor.fault_no_move: 盤面沒有空間可以連線。
editor.fault_cell: 第 {{.Row}} 列第 {{.Column}} 欄不管放什麼糖果都會立刻連線。
editor.fault_no_exit: 有水果就要有籃子，籃子上方還要有格子。
editor.fault_goals: 需要一到四個目標。果凍、青苔和水果各算一個。

browser.help.saving: 每一步都會自動存在這個瀏覽器裡，清除網站資料就會刪掉你的遊戲。「復原」想退幾步都可以，就算按了「新遊戲」也退得回去。每種盤面大小都有各自的進度和最高分。
browser.menu.code: 複製連結
browser.notice.not_saving: 瀏覽器的儲存空間已滿或遭到封鎖，目前無法儲存進度。你可以繼續玩，等恢復正常就會補存。
browser.notice.setting_unsaved: 這項設定只維持到離開網頁為止。
browser.notice.setting_waits: 瀏覽器還沒儲存這項設定。
browser.settings.file: 這些設定都存在這個瀏覽器裡。自訂主題需要使用電腦版。
browser.notice.set_aside: 有個存檔已損毀，無法使用。
browser.notice.recovered: 有一局的存檔損毀，會從最後完好的一步繼續。
browser.notice.newer: 有個存檔來自較新版的 Tilewise，因此維持原樣。請重新整理網頁來更新。
browser.notice.progress_mended: 「學習」有個進度檔損毀了。其中完整的作答都已重新儲存。
browser.refusal.full: 瀏覽器的儲存空間已滿

lesson.corner.title: 選定角落
lesson.corner.idea: 最大的方塊放在角落最不擋路。把它推到圈起來的角落，然後讓它一直待在那裡。
lesson.corner.ask: 哪一步能讓最大的方塊待在圈起來的角落？
lesson.hold.idea: 有時不得不往角落的反方向推。這時就順著填滿的那一排推：整排滿了就不會滑動，角落也就守得住。
lesson.hold.ask: 哪一步不會動到最大的方塊？
lesson.lock.title: 整排填滿
lesson.lock.idea: 一排只要填滿又沒有成對的方塊，就不會滑動。把最大方塊所在的那一排填滿，並依序排好。新觀念：這有時比「對齊再合併」、「串起數字鏈」和「只用三個方向」更優先。
lesson.lock.ask: 讓大方塊那一排不動，新方塊出現後也一樣。
lesson.chain.idea: 讓每個大方塊都緊鄰比它大一級的方塊。這樣只要小的那頭一合併，就能沿著數字鏈一路合上去。
lesson.chain.ask: 從角落看起，哪一步最能讓方塊由大到小排好？
lesson.merge.idea: 找出最大的一對相同方塊。能合併就合併，不然先讓它們靠在一起，下一步再合併。
lesson.merge.ask: 守住角落。哪一步能最快合併最大的一對？
lesson.room.idea: 盤面快滿時，先看新方塊會落在哪裡。選一個不管來什麼方塊都還能合併的走法。
lesson.room.ask: 盤面快滿了。哪一步不管來什麼都還能合併？
lesson.trap.idea: 小方塊四周都是大方塊，就沒有對象可以合併。別再拿大方塊壓住它，送一個同樣大小的過去吧。
lesson.trap.ask: 守住角落。哪一步能讓小方塊還有機會合併？
lesson.return.title: 奪回角落
lesson.return.idea: 丟了角落不代表輸了。先穩住最大的方塊，把角落的小方塊清走，再滑回去。新觀念：這有時比「對齊再合併」更優先。
lesson.return.ask: 最大的方塊離開角落了。哪一步能空出任一個角落？
lesson.snake.title: 蛇形排列
lesson.snake.idea: 過了 2048，一排就放不下數字鏈了。讓它在盡頭轉彎，像蛇一樣沿著第二排繞回來。新觀念：不讓鏈斷掉，有時比「對齊再合併」更優先。
lesson.snake.ask: 第二排也是數字鏈的一部分了。哪一步不會弄斷它？
lesson.endgame.title: 最後八格
lesson.endgame.idea: 每次要合成超大方塊前，數字鏈都會占掉半個盤面。穩住它，用剩下的八格做出最後一環。新觀念：一步步算清楚，比「對齊再合併」、「串起數字鏈」和「別困住方塊」更重要。
lesson.endgame.ask: 只有八格能用。算算看，哪一步能帶來下次合併？
lesson.three.idea: 把大方塊推離邊緣，小方塊就會趁機鑽到它們底下。就算角落很安全，也別用那個方向。
lesson.three.ask: 守住角落，也別讓大方塊離開邊緣。哪一步能兼顧？
lesson.spare.idea: 方塊擠成完整的矩形，就無法再往角落推。如果一個新方塊就能補成這種形狀，下一步就會被迫離開角落。記得留個空隙，或留一對相同的方塊。
lesson.spare.ask: 哪一步不管新方塊落在哪，都留有安全的退路？
lesson.edge.idea: 大方塊卡在中央，小方塊就碰不到彼此。把它合併掉，或滑到邊上。
lesson.edge.ask: 守住角落。哪一步能讓中央沒有 32 以上的方塊？

level.1.name: 小試身手
level.1.tip: 交換相鄰的糖果，讓三顆同色連成一線。用拖的，或點一顆再點另一顆。
level.2.name: 小小收藏家
level.2.tip: 消除目標指定的糖果。越往下方消除，盤面變動越大。
level.3.name: 條紋登場
level.3.tip: 四顆一線會變出條紋糖。讓它連線，就能消除整列或整欄。
level.4.name: 炸彈來了
level.4.tip: 排成 L 形或 T 形會變出炸彈。讓它連線，就能炸掉周圍一圈。
level.5.name: 雨後彩虹
level.5.tip: 五顆一線會變出彩虹糖。和任一顆糖果交換，就能消光同色糖果。
level.6.name: 軟嫩果凍
level.6.tip: 消除果凍上的糖果，就能清掉果凍。
level.7.name: 最佳拍檔
level.7.tip: 兩顆特殊糖果互換，威力更大。每種組合效果都不同。
level.8.name: 五顏六色
level.8.tip: 多了第六種顏色，更難連線了。連鎖消除一波比一波高分。
level.9.name: 小心空洞
level.9.tip: 糖果會直接穿過空洞往下掉，但連線不能跨過空洞。
level.10.name: 絆腳石
level.10.tip: 石頭會擋住糖果。在旁邊消除就能打碎，全部打碎就過關。
level.11.name: 厚切果凍
level.11.tip: 厚實的果凍有兩層，要消除兩次。
level.12.name: 鐵箍頑石
level.12.tip: 鐵箍石頭要打兩次，爆炸也算。
level.13.name: 甜蜜愛心
level.13.tip: 愛心的中間是石頭，底下藏著果凍。糖果會從兩側滑進去。
level.14.name: 糖分爆表
level.14.tip: 只有四種顏色，特殊糖果很好做。兩兩組合，炸平斜坡吧。
level.15.name: 銅牆鐵壁
level.15.tip: 什麼都過不了這道牆。打穿它，糖果就會落到下方的果凍上。
level.16.name: 四個角落
level.16.tip: 每個角落都被牆圍住了。先打通，再把握機會清果凍。
level.17.name: 三條礦脈
level.17.tip: 三條礦脈，三種顏色等你開採。彩虹糖留給缺最多的顏色。
level.18.name: 時光沙漏
level.18.tip: 瓶頸堵住了。打通它，下半部就會填滿。
level.19.name: 雙胞胎
level.19.tip: 一邊是石頭，另一邊是果凍。橫條紋糖能跨過中間的空隙。
level.20.name: 開山採石
level.20.tip: 往岩層底下挖吧。每打碎一塊石頭，糖果就多一點空間。
level.21.name: 西洋棋盤
level.21.tip: 石頭和果凍交錯排列。找找能一舉兩得的連線。
level.22.name: 甜甜圈
level.22.tip: 圈圈很窄，外皮又硬，爆炸比連線更管用。
level.23.name: 地底寶藏
level.23.tip: 彩虹糖被石頭卡住了。把它挖出來，想清楚再用。
level.24.name: 步步高升
level.24.tip: 樓梯下的地窖裡有果凍。打碎一階，讓糖果掉進去。
level.25.name: 擎天石柱
level.25.tip: 石柱把大廳隔成三間。推倒它們，橫向才能連線。
level.26.name: 軍火庫
level.26.tip: 石頭後面備好了特殊糖果。放出來兩兩組合，大賺分數。
level.27.name: 蝴蝶飛飛
level.27.tip: 石頭身體隔開了兩片翅膀，兩邊都要顧到。
level.28.name: 破解金庫
level.28.tip: 金庫撬開前都是空的。在牆邊引爆炸彈最快。
level.29.name: 果凍海洋
level.29.tip: 城堡的岩石四周全是果凍。趁步數還夠，先清邊緣。
level.30.name: 十字路口
level.30.tip: 三條路的盡頭都有門。中央做出的特殊糖果全都打得到。
level.31.name: 精打細算
level.31.tip: 六種顏色，加上狹窄的地牢。每一步都要當兩步用。
level.32.name: 跳島之旅
level.32.tip: 只有爆炸才打得到島上的瞭望台。打倒任意六座。
level.33.name: 固若金湯
level.33.tip: 從上往下一層層拆，才碰得到中庭的果凍。
level.34.name: 放下吊橋
level.34.tip: 門樓緊閉，裡面空無一物。打破上方的橋，或側邊的門。
level.35.name: 閃亮鑽石
level.35.tip: 厚果凍鑲在石座裡，還有六種顏色。特殊糖果留著組合。
level.36.name: 直搗王城
level.36.tip: 先攻下兩座高塔，再殺進大門後的王座廳。
level.37.name: 瓜熟蒂落
level.37.tip: 消除水果下方的糖果，讓它掉進籃子。
level.38.name: 蘋果樹下
level.38.tip: 籃子在樹幹底下。左右交換水果，讓它對準籃子。
level.39.name: 石上結果
level.39.tip: 每顆水果都放在石架上。打碎架子，它就掉下來了。
level.40.name: 果醬罐
level.40.tip: 讓水果穿過果醬，順路清掉果凍。爆炸傷不了水果。
level.41.name: 借過一下
level.41.tip: 兩側的籃子比較近。用能連線的糖果，把水果換到旁邊。
level.42.name: 現榨蘋果汁
level.42.tip: 榨汁機上橫著兩塊石板。直條紋糖能一次打穿。
level.43.name: 層層梯田
level.43.tip: 每層梯田都有自己的籃子。籃子越高，路程越短。
level.44.name: 櫻桃成雙
level.44.tip: 盤面分成兩顆窄窄的櫻桃。想好怎麼掉，順路收集紅色。
level.45.name: 葡萄成串
level.45.tip: 一次來一整串。水果不會連線，採收前會一直占位子。
level.46.name: 帶刺仙人掌
level.46.tip: 六種顏色，石頭像刺一樣多。盡量在水果正下方消除。
level.47.name: 蘋果倉庫
level.47.tip: 水果存放在兩端的石頭後面。打開閣樓，再把水果送下來。
level.48.name: 滿載而歸
level.48.tip: 籃子蓋著石蓋。打碎它才能收水果，順便收集黃色。
level.49.name: 初次展翅
level.49.tip: 籠子裡的糖果不能移動。讓它連線，就能打開籠子。
level.50.name: 枝頭歇腳
level.50.tip: 籠子和石頭一樣會擋住糖果。在旁邊消除是打不開的。
level.51.name: 籠中鳥
level.51.tip: 打開欄杆，才清得到中間的果凍。爆炸也能打開籠子。
level.52.name: 金絲雀
level.52.tip: 金絲雀都是黃色的。拿彩虹糖和黃色交換，籠子就會一次全開。
level.53.name: 溫暖鳥巢
level.53.tip: 蛋被關在石頭巢裡。籠子打開後，才能清底下的果凍。
level.54.name: 小鳥餐桌
level.54.tip: 水果擱在籠子排成的桌上。打開籠子讓它通過。
level.55.name: 雁行千里
level.55.tip: 兩群雁排成人字，幾乎什麼都過不去。找機會衝散隊形。
level.56.name: 貓頭鷹
level.56.tip: 兩隻眼睛都是被籠子圍住的炸彈。一引爆，周圍的籠子就開了。
level.57.name: 愛情鳥
level.57.tip: 一隻紅，一隻綠。用各自的顏色把牠們放出來。
level.58.name: 鴿子的家
level.58.tip: 樓下被籠子封住了。打開後，糖果就會填滿果凍鳥巢。
level.59.name: 孔雀開屏
level.59.tip: 六種顏色，每根羽毛上都有籠子。連線打不開的，交給特殊糖果。
level.60.name: 遠走高飛
level.60.tip: 打開所有籠子，打破大門，帶著水果一起逃。
level.61.name: 青苔初現
level.61.tip: 在青苔旁消除就能清掉它。一步沒清到就會蔓延，全部清光吧。
level.62.name: 倒下的大樹
level.62.tip: 青苔也會擋住糖果。切開樹幹，才碰得到底下的果凍。
level.63.name: 點點蘑菇
level.63.tip: 你忙著擦斑點時，青苔會沿著菇柄往上爬。記得隨手清。
level.64.name: 精靈之環
level.64.tip: 這圈青苔會往內外生長。趁它還沒蓋住果凍，趕快攻進去。
level.65.name: 別吵醒它
level.65.tip: 被圍住的青苔不會蔓延。一次開一窩，清完再開下一窩。
level.66.name: 野莓飄香
level.66.tip: 籃子長滿了青苔。先清乾淨，水果才進得去。
level.67.name: 深陷泥沼
level.67.tip: 青苔底下有果凍。清掉青苔，趁它還沒長回來消除果凍。
level.68.name: 蜘蛛網
level.68.tip: 青苔躲在籠子織成的網中央，網一破就會爬出來。
level.69.name: 老橡樹
level.69.tip: 青苔和石頭纏住了樹根。沿著樹幹往下，再往兩側挖。
level.70.name: 林間小溪
level.70.tip: 果凍小溪流過長滿青苔的兩岸。先守住一岸，再清另一岸。
level.71.name: 失落的遺跡
level.71.tip: 水果困在殘破的拱門上。打開底下的籠子，同時擋住青苔。
level.72.name: 森林之心
level.72.tip: 石頭、籠子、青苔、果凍和水果：學過的全部一起上場。

first_level.8.tip: 多了第六種顏色，更難連線了。連鎖越多波，分數越高。
first_level.10.tip: 在石頭旁消除就能打碎它。這些石頭底下有果凍。
first_level.11.tip: 厚邊的果凍有兩層，要消除兩次。
first_level.13.tip: 連線到不了的地方，就交給條紋糖。
first_level.14.tip: 只有四種顏色，特殊糖果很好做。兩兩組合吧。
first_level.15.tip: 打穿它，才碰得到下方的果凍。
first_level.16.tip: 角落最難清，一有機會就別放過。
first_level.17.name: 水果拼盤
first_level.17.tip: 一次收集三種顏色。彩虹糖最好留給缺最多的顏色。
first_level.18.tip: 在下半部消除，上半部也會跟著動。
first_level.19.tip: 橫條紋糖能跨過中間的空隙。
first_level.20.tip: 每打碎一塊石頭，糖果就多一點空間。
first_level.21.name: 跳格子
first_level.21.tip: 找找能一次清掉兩個果凍的連線。
first_level.22.tip: 圈圈很窄，爆炸比連線更管用。
first_level.23.tip: 把彩虹糖放出來，想清楚再用。
first_level.24.tip: 從最底下那一階往上清。
first_level.25.tip: 先打通石柱，橫向才能連線。
first_level.26.name: 衝高分
first_level.26.tip: 長連鎖和特殊糖果組合，才是得分關鍵。
first_level.27.tip: 兩片翅膀都要顧到。
first_level.28.tip: 在牆邊引爆炸彈最快。
first_level.29.tip: 到處都是果凍。趁步數還夠，先清邊緣。
first_level.30.tip: 中央做出的特殊糖果，四條路都打得到。
first_level.31.tip: 六種顏色，空間又小。每一步都要當兩步用。
first_level.32.tip: 只有爆炸才打得到小島。
first_level.33.tip: 從上往下，一層一層拆。
first_level.34.name: 豐收季
first_level.34.tip: 要收集四種顏色，還有石頭擋路。
first_level.35.tip: 厚果凍加六種顏色。特殊糖果留著組合。
first_level.36.name: 壓軸好戲
first_level.36.tip: 學過的全部一起上場。

daily.date: "{{.Name}} 月 {{.Value}} 日"
daily.date_with_year: "{{.Total}} 年 {{.Name}} 月 {{.Value}} 日"
daily.months: 1 2 3 4 5 6 7 8 9 10 11 12
daily.retry: 額外挑戰 · 不計成績
daily.copy: 複製成績
daily.helped: 有輔助
daily.made: 合成 {{.Tile}}，{{.Score}} 分
daily.of: "{{.Value}}的挑戰"

merit.danger: 這樣比較不會卡死。
merit.crowd: 這樣合併的機會比較多。
merit.corner: 這樣最大的方塊能留在角落。
merit.return: 這樣 {{.Tile}} 更容易進角落。
merit.forced: 這樣下一步更有機會守住角落。
merit.lift: 這樣大方塊不會離開邊緣。
merit.unlock: 這樣 {{.Tile}} 那一排會一直是滿的。
merit.jam: 這樣能疏通 {{.Tile}} 那一排。
merit.trap: 這樣 {{.Tile}} 不會被困住。
merit.free: 這樣能救出被困住的 {{.Tile}}。
merit.chain: 這樣 {{.Tile}} 能接在數字鏈上。
merit.middle: 這樣 {{.Tile}} 不會卡在中央。
merit.merge: 這樣能合併兩個 {{.Tile}}。
merit.apart: 這樣兩個 {{.Tile}} 能更快合併。
merit.better: 這樣勝算最高。
merit.return_now: 這樣 {{.Tile}} 就在角落了。

toolkit.open: 開啟
toolkit.save: 儲存
toolkit.cancel: 取消
toolkit.file_name: 輸入檔案名稱
toolkit.new_folder: 新增資料夾
toolkit.create: 建立
toolkit.name: 名稱
toolkit.parent: 上一層資料夾
toolkit.hidden: 顯示隱藏檔案
toolkit.replace: 要取代這個檔案嗎？
toolkit.is_folder: 已有同名的資料夾，請換個名稱。
toolkit.yes: 是
toolkit.no: 否
toolkit.ok: 確定
toolkit.error: 錯誤
toolkit.cut: 剪下
toolkit.copy: 複製
toolkit.paste: 貼上
toolkit.select_all: 全選

start.no_graphics: Tilewise 需要 OpenGL 2.1，但這部電腦不支援。請更新顯示卡驅動程式、在虛擬機器中開啟 3D 繪圖，或改用瀏覽器玩。

page.loading: 載入中
page.no_script: Tilewise 需要 JavaScript。
page.stuck: 請重新整理網頁。
page.no_wasm: Tilewise 需要 WebAssembly，但這個瀏覽器不支援或已停用。
page.no_webgl: Tilewise 需要 WebGL，但這個瀏覽器不支援或已停用。
page.too_old: 瀏覽器版本太舊，無法執行 Tilewise，請先更新。
page.no_download: 無法下載 Tilewise。網路有連上嗎？
page.no_memory: 記憶體不足，無法執行 Tilewise。請關閉其他分頁或應用程式後再試一次。你的存檔都還在。
page.crashed: Tilewise 已停止運作。你的存檔都還在。
page.again: 再試一次
page.copy: 請複製這段內容：
page.paste: 請貼在這裡：

package.generic_name: 方塊益智遊戲
package.summary: 滑方塊、消糖果，每一局都不遺失
package.description: Tilewise 可以在 4×4 到 6×6 的盤面上玩 2048。教練會替你覆盤，把你的失誤變成謎題，還有課程和提示。三消有各種關卡，兩款遊戲都有每日挑戰。每一步都會自動儲存。可離線遊玩，免帳號、無廣告。
package.keywords: 2048;三消;消除;益智;方塊;
package.record: Tilewise 遊戲紀錄
